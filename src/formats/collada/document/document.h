// The files of a load as one compact tree, with their lists of numbers already parsed.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H
#define MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/array.h"
#include "base/memory/map.h"
#include "formats/collada/document/names.h"

// What has been made of an element so far. The element's name says which member applies, and each
// starts as MARROW_NONE.
typedef union mrw_dae_made {
    marrow_index last_placement;  // <node>, <visual_scene>: in mrw_dae_reader.placements
    marrow_index mesh;            // <geometry>, <controller>: in mrw_dae_meshes.meshes
    marrow_index last_weight_run; // <source> of morph weights: in mrw_dae_reader.weight_runs
    marrow_index stride; // <float_array>: that of the accessor after it, if that takes it all
    marrow_index packed_source; // <accessor>: in mrw_dae_reader.packed_sources
    marrow_index curve;         // <sampler>: in mrw_dae_animation.curves
    marrow_index material;      // <material>: among those that are read but not yet bound
    marrow_index bindings;      // <bind_material>: set once its symbols are indexed
    marrow_index image;         // <image>, and a <texture> that has made a map: in the builder
    marrow_index camera, light; // in the builder
} mrw_dae_made;

// Elements lie in one array, in document order. Unknown ones are left out, except inside an <extra>
// or a shader. So is <technique_common>, whose children become its parent's, and so are most
// accessors: see `stride` above.
typedef struct mrw_dae_element {
    const char *attributes; // packed: see MRW_DAE_LAST_ATTRIBUTE. NULL when there are none.
    union {
        const char *text; // trimmed and terminated
        const float *floats;
        const uint32_t *indices;
        uint64_t unnamed_slots;  // <accessor>: a bit for each number of an item that is skipped
        uint32_t transforms_end; // <node>: how far on its last transform ends; 0 if it has none
    } content;
    uint32_t count;  // characters or numbers of the content; for an <accessor>, those of an item
    uint32_t size;   // elements in its subtree, itself included
    uint32_t parent; // how many elements back that lies; 0 for a root
    uint32_t line;
    mrw_dae_made made;
    uint16_t document;
    uint8_t name;     // an mrw_dae_name
    bool is_deformed; // <geometry>, <controller>: it is part of some controller's mesh
} mrw_dae_element;

// A packed attribute is a byte for its name, its size, its text and a NUL.
#define MRW_DAE_LAST_ATTRIBUTE 255 // in place of a name: no more follow
#define MRW_DAE_LONG_ATTRIBUTE 255 // in place of a one-byte size: a uint32_t follows

typedef struct mrw_dae_document {
    const char *path;
    size_t root; // in mrw_dae_tree.elements
} mrw_dae_document;

typedef struct mrw_dae_tree {
    mrw_context *context;
    MRW_ARRAY(mrw_dae_document) documents;
    MRW_ARRAY(mrw_dae_element) elements; // does not move once all documents are read

    // The elements' attributes and contents. Those of sources, inputs and index lists are raw data,
    // which can be a quarter of a load's memory and is freed before the keys are made. Floats never
    // are, since curves point into them.
    mrw_arena raw_data, other_data;

    mrw_indices links;             // elements that may refer to another file
    mrw_map document_by_reference; // tagged with the document that refers
    mrw_map element_by_id;
    bool has_local_ids; // sources and the like are in element_by_id too
    mrw_chars scratch;
} mrw_dae_tree;

// Makes an element the place of errors and warnings.
MRW_INLINE mrw_context *mrw_dae_at(const mrw_dae_tree *tree, const mrw_dae_element *element) {
    tree->context->file = tree->documents.items[element->document].path;
    tree->context->line = element->line;
    return tree->context;
}

MRW_INLINE uint32_t mrw_dae_number(const mrw_dae_tree *tree, const mrw_dae_element *element) {
    return (uint32_t)(element - tree->elements.items);
}

// For setting `made` and `is_deformed`, which are all that changes after parsing.
MRW_INLINE mrw_dae_element *mrw_dae_edit(mrw_dae_tree *tree, const mrw_dae_element *element) {
    return &tree->elements.items[mrw_dae_number(tree, element)];
}

MRW_INLINE const mrw_dae_element *mrw_dae_root(const mrw_dae_tree *tree, size_t document) {
    return &tree->elements.items[tree->documents.items[document].root];
}

// The calls that follow, except mrw_dae_next, take NULL for an element that is absent.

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

// Terminated; `data` is NULL when the element lacks it.
MRW_INLINE mrw_str mrw_dae_attribute(const mrw_dae_element *element, mrw_dae_name name) {
    const char *at = element ? element->attributes : NULL;
    while (at && (uint8_t)*at != MRW_DAE_LAST_ATTRIBUTE) {
        const char *text = at + 2;
        uint32_t size = (uint8_t)at[1];
        if (size == MRW_DAE_LONG_ATTRIBUTE) {
            memcpy(&size, text, sizeof size);
            text += sizeof size;
        }
        if ((uint8_t)*at == name)
            return mrw_str_make(text, size);
        at = text + size + 1;
    }
    return mrw_str_make(NULL, 0);
}

#endif // MRW_FORMATS_COLLADA_DOCUMENT_DOCUMENT_H
