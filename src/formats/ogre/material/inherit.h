// Inheritance and variables: what a block of a script amounts to.
#ifndef MRW_FORMATS_OGRE_MATERIAL_INHERIT_H
#define MRW_FORMATS_OGRE_MATERIAL_INHERIT_H

#include "formats/ogre/material/library.h"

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

#endif // MRW_FORMATS_OGRE_MATERIAL_INHERIT_H
