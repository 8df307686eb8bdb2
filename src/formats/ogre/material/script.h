// A material script as a flat list of statements.
#ifndef MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H
#define MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H

#include "build/front_end.h"

typedef struct mrw_ogre_script mrw_ogre_script;

// One line of a script. It is a property, or the head of a block:
// `[abstract] keyword [name] [: parent ...]`.
typedef struct mrw_ogre_statement {
    mrw_ogre_script *script;
    uint32_t line;
    size_t first_word, word_count; // in the script's words; the first is the keyword
    size_t size;                   // itself and the statements in its block, which follow it
    bool is_block, is_abstract;
} mrw_ogre_statement;

struct mrw_ogre_script {
    const char *path;
    MRW_ARRAY(mrw_str) words; // without quotes
    MRW_ARRAY(mrw_ogre_statement) statements;
    mrw_indices imports; // which of the statements are `import`s

    // These are reported only if a material uses the script: many scripts are read in vain.
    const char *fault; // the first, or NULL
    uint32_t fault_line;
    size_t depth; // of its most deeply nested block
};

// Ogre ends a name at a space or a colon, but exporters write both unquoted.
typedef struct mrw_ogre_head {
    mrw_str name;            // as Ogre reads it
    mrw_str whole_name;      // as such an exporter means it
    mrw_str parent;          // the first; empty if there is none
    size_t second_parent;    // the word at which any further parents start
    bool is_parent_doubtful; // it may be the rest of the name: "Child:Parent"
} mrw_ogre_head;

// Accepts any text, which must outlast the script: it fails only for want of memory.
MRW_API bool mrw_ogre_parse_script(mrw_context *context, mrw_str text, mrw_ogre_script *script);

// A statement's word, or an empty text past the last.
MRW_API mrw_str mrw_ogre_word(const mrw_ogre_statement *statement, size_t index);
MRW_API mrw_ogre_head mrw_ogre_head_of(const mrw_ogre_statement *block);

// Makes a statement the place of errors and warnings, and the file that images are named from.
MRW_INLINE mrw_context *mrw_ogre_at_statement(mrw_context *context,
                                              const mrw_ogre_statement *statement) {
    context->file = statement->script->path;
    context->line = statement->line;
    return context;
}

#endif // MRW_FORMATS_OGRE_MATERIAL_SCRIPT_H
