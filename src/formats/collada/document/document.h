// The files of a load as one compact tree, with lists of numbers already parsed.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H
#define MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/map.h"
#include "formats/collada/document/names.h"
#include "formats/collada/document/store.h"
#include "io/files/input.h"

#ifndef MARROW_NO_COLLADA

// Elements lie in one array in document order. <technique_common> is left out, so that its children
// are its parent's, and so are plain accessors, and all that the reader does not know, except
// inside an <extra>.
typedef struct mrw_dae_element {
    const char *attributes; // each is a name's byte, a size, text and NUL; then a byte 255
    union {
        const char *text; // trimmed and terminated
        const float *floats;
        const uint32_t *indices;
        const uint8_t *small_indices;
        uint64_t unnamed_slots; // of an <accessor>: a bit for each number that its params skip
    } content;
    // Of the content. An <accessor> counts its params' slots, and a <node> the elements up to the
    // end of its transforms.
    uint32_t count;
    uint32_t size;   // of its subtree, itself included
    uint32_t parent; // how far back that lies; 0 for a root
    uint32_t line;
    marrow_index memo; // what was made of it, or MARROW_NONE
    uint16_t document;
    uint8_t name;
    bool has_small_indices; // only ever a <p>
} mrw_dae_element;

#define MRW_DAE_LAST_ATTRIBUTE 255
#define MRW_DAE_LONG_ATTRIBUTE 255 // a size is a byte below this, or this and then a uint32_t

typedef struct mrw_dae_document {
    const char *path;
    size_t root;
} mrw_dae_document;

typedef struct mrw_dae_tree {
    mrw_context *context;
    MRW_ARRAY(mrw_dae_document) documents;
    MRW_ARRAY(mrw_dae_element) elements; // does not move once all documents are read
    mrw_dae_store raw_data;              // all of such elements but floats, which curves point into
    mrw_dae_store lasting;               // the rest
    mrw_indices links;                   // elements that may refer to another file
    mrw_map document_by_reference;       // tagged with the document that refers
    mrw_map element_by_id;
    bool has_local_ids;                   // sources and the like are in element_by_id too
    uint32_t census[MRW_DAE_FOREIGN + 1]; // how many elements have each name
    mrw_chars scratch;
} mrw_dae_tree;

// ---- parse.c

// Appends a document to the tree.
MRW_API bool mrw_dae_parse(mrw_dae_tree *tree, marrow_input *input);

// ---- references.c

// Reads a document, and all that it refers to.
MRW_API bool mrw_dae_read_documents(mrw_dae_tree *tree, marrow_input *input);

// The element of that name which a URI or a bare id in `from` leads to. Any array does for
// MRW_DAE_FLOAT_ARRAY. NULL when there is none, and after a failure.
MRW_API const mrw_dae_element *mrw_dae_find(mrw_dae_tree *tree, const mrw_dae_element *from,
                                            mrw_str reference, mrw_dae_name name);

// The same for the URI in an attribute, with a warning when it leads nowhere.
MRW_API const mrw_dae_element *mrw_dae_follow(mrw_dae_tree *tree, const mrw_dae_element *from,
                                              mrw_dae_name attribute, mrw_dae_name name);

// ---- document.c. All that take an element and return something of it accept NULL.

// Leaves the elements of raw data empty. Their ids must not be looked up afterwards.
MRW_API void mrw_dae_release_raw_data(mrw_dae_tree *tree);
MRW_API void mrw_dae_release_tree(mrw_dae_tree *tree);

// How many elements have a name of that kind.
MRW_API size_t mrw_dae_count_named(const mrw_dae_tree *tree, bool (*is_of_kind)(int name));

// Makes an element the place of errors and warnings.
MRW_INLINE mrw_context *mrw_dae_at(const mrw_dae_tree *tree, const mrw_dae_element *element) {
    tree->context->file = tree->documents.items[element->document].path;
    tree->context->line = element->line;
    return tree->context;
}

MRW_INLINE uint32_t mrw_dae_number(const mrw_dae_tree *tree, const mrw_dae_element *element) {
    return (uint32_t)(element - tree->elements.items);
}

MRW_INLINE void mrw_dae_remember(mrw_dae_tree *tree, const mrw_dae_element *element, size_t memo) {
    tree->elements.items[mrw_dae_number(tree, element)].memo = (marrow_index)memo;
}

MRW_INLINE const mrw_dae_element *mrw_dae_root(const mrw_dae_tree *tree, size_t document) {
    return &tree->elements.items[tree->documents.items[document].root];
}

MRW_INLINE const mrw_dae_element *mrw_dae_parent(const mrw_dae_element *element) {
    return element && element->parent ? element - element->parent : NULL;
}

MRW_INLINE const mrw_dae_element *mrw_dae_first(const mrw_dae_element *parent) {
    return parent && parent->size > 1 ? parent + 1 : NULL;
}

MRW_INLINE const mrw_dae_element *mrw_dae_next(const mrw_dae_element *child) {
    const mrw_dae_element *parent = child - child->parent;
    return child->parent + child->size < parent->size ? child + child->size : NULL;
}

// The first of that name among an element and its later siblings.
MRW_INLINE const mrw_dae_element *mrw_dae_seek(const mrw_dae_element *element, mrw_dae_name name) {
    while (element && element->name != name)
        element = mrw_dae_next(element);
    return element;
}

MRW_INLINE const mrw_dae_element *mrw_dae_child(const mrw_dae_element *parent, mrw_dae_name name) {
    return mrw_dae_seek(mrw_dae_first(parent), name);
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define MRW_DAE_EACH(child, parent)                                                                \
    for (const mrw_dae_element *child = mrw_dae_first(parent); child; child = mrw_dae_next(child))

#define MRW_DAE_EACH_NAMED(child, parent, name)                                                    \
    for (const mrw_dae_element *child = mrw_dae_child(parent, name); child;                        \
         child = mrw_dae_seek(mrw_dae_next(child), name))
// NOLINTEND(bugprone-macro-parentheses)

// Whether a place in an element's `attributes` holds one more.
MRW_INLINE bool mrw_dae_is_attribute(const char *at) {
    return at && (uint8_t)*at != MRW_DAE_LAST_ATTRIBUTE;
}

// Returns its text, and moves on to the next.
MRW_INLINE mrw_str mrw_dae_unpack(const char **at) {
    const char *text = *at + 2;
    uint32_t size = (uint8_t)text[-1];
    if (size == MRW_DAE_LONG_ATTRIBUTE) {
        memcpy(&size, text, sizeof size);
        text += sizeof size;
    }
    *at = text + size + 1;
    return mrw_str_make(text, size);
}

// Terminated; `data` is NULL when the element lacks it.
MRW_INLINE mrw_str mrw_dae_attribute(const mrw_dae_element *element, mrw_dae_name name) {
    for (const char *at = element ? element->attributes : NULL; mrw_dae_is_attribute(at);) {
        const bool is_wanted = (uint8_t)*at == name;
        const mrw_str text = mrw_dae_unpack(&at);
        if (is_wanted)
            return text;
    }
    return mrw_str_make(NULL, 0);
}

// Fails if the content is too long for its count.
MRW_API bool mrw_dae_set_count(mrw_context *context, mrw_dae_element *element, size_t count);

// Of an element that holds text.
MRW_API mrw_str mrw_dae_text(const mrw_dae_element *element);

// Its name, else its id, else its sid.
MRW_API const char *mrw_dae_label(const mrw_dae_element *element);

// The <input> child with that semantic.
MRW_API const mrw_dae_element *mrw_dae_input(const mrw_dae_element *parent, const char *semantic);

// These leave their results as they are where the element, the attribute or a number is missing.
MRW_API bool mrw_dae_read_index(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                mrw_dae_name attribute, uint32_t *value);
MRW_API bool mrw_dae_read_float(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                mrw_dae_name attribute, float *value);
MRW_API bool mrw_dae_read_floats(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                 float *values, size_t count);

// Warns if the element's `count` attribute says otherwise.
MRW_API bool mrw_dae_check_count(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                 size_t count);

// The place of a word in a table, whatever its letter case; or `count`.
MRW_API size_t mrw_dae_keyword(mrw_str word, const char *const *keywords, size_t count);
#define MRW_DAE_KEYWORD(word, keywords) mrw_dae_keyword(word, keywords, MRW_COUNT_OF(keywords))

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H
