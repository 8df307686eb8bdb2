// Inheritance: a block of a script together with all that its parents give it.
#ifndef MRW_FORMATS_OGRE_MATERIAL_INHERIT_H
#define MRW_FORMATS_OGRE_MATERIAL_INHERIT_H

#include "formats/ogre/material/library.h"

typedef struct mrw_ogre_statement_list {
    const mrw_ogre_statement *statement;
    struct mrw_ogre_statement_list *next;
} mrw_ogre_statement_list;

typedef struct mrw_ogre_block {
    const mrw_ogre_statement *head;
    mrw_str name;
    struct mrw_ogre_block *enclosing, *first_child, *next;
    mrw_ogre_statement_list *layers;    // the blocks whose properties it has; later ones override
    mrw_ogre_statement_list *variables; // its `set`s; the first of a name counts

    // These are used only while parents are merged.
    mrw_ogre_statement_list **own_layers; // where they start, after the inherited ones
    struct mrw_ogre_block *overrider;     // of a parent's child: the heir's child that matches it
    size_t first_candidate; // of an unnamed child: the first of the parent's that it may override
    bool has_inherited;
} mrw_ogre_block;

// A top-level block as Ogre's compiler makes it. It lasts as long as the load; NULL after a
// failure.
MRW_API const mrw_ogre_block *mrw_ogre_resolve(mrw_ogre_library *library,
                                               const mrw_ogre_statement *statement);

// The first block with this keyword among `block`, which may be NULL, and its later siblings.
MRW_API const mrw_ogre_block *mrw_ogre_next_block(const mrw_ogre_block *block, const char *keyword);

// NOLINTBEGIN(bugprone-macro-parentheses)
#define MRW_OGRE_EACH_BLOCK(child, block, keyword)                                                 \
    for (const mrw_ogre_block *child = mrw_ogre_next_block((block)->first_child, keyword); child;  \
         child = mrw_ogre_next_block(child->next, keyword))
// NOLINTEND(bugprone-macro-parentheses)

// The `set` of a variable in the block or in those around it. NULL if there is none, and after a
// failure.
MRW_API const mrw_ogre_statement *mrw_ogre_find_variable(mrw_context *context,
                                                         const mrw_ogre_block *block, mrw_str name);

// The work of passing over one statement or word, for mrw_work.
#define MRW_OGRE_STATEMENT_STEPS 32U

#endif // MRW_FORMATS_OGRE_MATERIAL_INHERIT_H
