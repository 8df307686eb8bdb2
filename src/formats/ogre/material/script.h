// Material scripts: their statements, the files that hold them, and inheritance.
#ifndef MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H
#define MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H

#include "build/front_end.h"

typedef struct mrw_ogre_script mrw_ogre_script;

// A property, or the head of a block: `[abstract] keyword [name] [: parent]`.
typedef struct mrw_ogre_statement {
    mrw_ogre_script *script;
    uint32_t line;
    size_t first_word, word_count; // in the script's words; the first is the keyword
    size_t size;                   // itself and all the statements within it, which follow it
    bool is_block, is_abstract;
    uint64_t visit; // the last walk through parents that passed it
} mrw_ogre_statement;

struct mrw_ogre_script {
    const char *path;
    MRW_ARRAY(mrw_str) words; // without quotes
    MRW_ARRAY(mrw_ogre_statement) statements;
    mrw_indices imports; // statements

    // Held back until the script turns out to be needed.
    const char *fault; // the first, or NULL
    uint32_t fault_line;
    size_t depth;
};

// Ogre ends a name at a space or a colon, but exporters write both unquoted.
typedef struct mrw_ogre_head {
    mrw_str name;       // as Ogre reads it
    mrw_str whole_name; // as such an exporter means it
    mrw_str parent;
    bool is_parent_doubtful; // it may be the rest of the name: "Child:Parent"
} mrw_ogre_head;

// ---- script.c

// Accepts any text, which must outlast the script: it fails only for want of memory.
MRW_API bool mrw_ogre_parse_script(mrw_context *context, mrw_str text, mrw_ogre_script *script);

// Empty past the last.
MRW_API mrw_str mrw_ogre_word(const mrw_ogre_statement *statement, size_t index);
MRW_API mrw_ogre_head mrw_ogre_head_of(const mrw_ogre_statement *block);

// ---- library.c

// The scripts that a mesh can see. Each is read only when a name is not in those read so far.
typedef struct mrw_ogre_library {
    mrw_context *context;
    mrw_files *files;
    const char *mesh_path;
    mrw_str mesh_stem;
    bool is_started, is_listed;
    mrw_listing unread; // the rest of the mesh's folder
    MRW_ARRAY(mrw_ogre_script *) scripts;
    size_t imported_scripts; // how many of them have had all their imports read
    mrw_map script_by_path;
    mrw_map script_by_reference;                 // tagged with the folder that it is seen from
    MRW_ARRAY(mrw_ogre_statement *) definitions; // top-level blocks and variables
    mrw_map definition_by_name;                  // tagged with the keyword and the script
    uint64_t visits;
    MRW_ARRAY(const mrw_ogre_statement *) variables; // the `set`s in force, innermost last
} mrw_ogre_library;

// These set `found` to NULL when there is no such thing.
MRW_API bool mrw_ogre_find_material(mrw_ogre_library *library, mrw_str name,
                                    mrw_ogre_statement **found);
MRW_API bool mrw_ogre_find_parent(mrw_ogre_library *library, const mrw_ogre_statement *block,
                                  mrw_ogre_statement **found);

// A top-level statement of one script, or with NULL of any that has been read.
MRW_API mrw_ogre_statement *mrw_ogre_look_up(const mrw_ogre_library *library,
                                             const mrw_ogre_script *script, mrw_str keyword,
                                             mrw_str name);

// ---- inherit.c

// A block after inheritance: the blocks that make it up, of which each overrides those before it.
typedef MRW_ARRAY(mrw_ogre_statement *) mrw_ogre_block;
typedef MRW_ARRAY(mrw_ogre_block) mrw_ogre_blocks;

// Appends a statement's ancestors, and then the statement.
MRW_API bool mrw_ogre_inherit(mrw_ogre_library *library, mrw_ogre_statement *statement,
                              mrw_ogre_block *block);

// Fills an empty array with the blocks of one keyword within a block.
MRW_API bool mrw_ogre_find_children(mrw_ogre_library *library, const mrw_ogre_block *block,
                                    const char *keyword, mrw_ogre_blocks *children);
MRW_API void mrw_ogre_release_blocks(mrw_context *context, mrw_ogre_blocks *blocks);

enum {
    MRW_OGRE_MAX_VALUES = 24
};

// A statement with its variables filled in.
typedef struct mrw_ogre_property {
    const mrw_ogre_statement *statement;
    mrw_str name;
    mrw_str values[MRW_OGRE_MAX_VALUES]; // empty past `count`
    size_t count;
} mrw_ogre_property;

typedef bool (*mrw_ogre_visitor)(void *user, const mrw_ogre_property *property);

// Puts the block's variables in force, then visits its other statements, each as the current
// place. To leave the block, restore the count of the library's `variables`.
MRW_API bool mrw_ogre_enter_block(mrw_ogre_library *library, const mrw_ogre_block *block,
                                  mrw_ogre_visitor visit, void *user);

#endif // MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H
