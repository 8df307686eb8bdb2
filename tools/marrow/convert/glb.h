// A GLB file in memory: its top-level arrays, its one buffer and the extensions that it uses.
#ifndef CONVERT_GLB_H
#define CONVERT_GLB_H

#include "json.h"

#include <stdio.h>

typedef enum glb_list {
    LIST_SCENES,
    LIST_NODES,
    LIST_MESHES,
    LIST_SKINS,
    LIST_ANIMATIONS,
    LIST_CAMERAS,
    LIST_MATERIALS,
    LIST_TEXTURES,
    LIST_SAMPLERS,
    LIST_IMAGES,
    LIST_ACCESSORS,
    LIST_VIEWS,
    LIST_COUNT
} glb_list;

// Zeroed: empty.
typedef struct glb_file {
    json lists[LIST_COUNT]; // the items, without brackets around them
    marrow_index counts[LIST_COUNT];
    bytes buffer;
    table offsets;                             // in `buffer`, by the hash and size of what is there
    table shared_accessors;                    // those with a role
    json extensions_used, extensions_required; // likewise
    table extension_needs;
} glb_file;

// Opens the next object of a list, whose index is glb->counts[list] before the call. Several lists
// may have one open. end_item returns the index.
json *begin_item(glb_file *glb, glb_list list);
marrow_index end_item(glb_file *glb, glb_list list);

// Lists an extension as used, and returns its name.
const char *use_extension(glb_file *glb, const char *name);
const char *require_extension(glb_file *glb, const char *name);
bool is_extension_used(glb_file *glb, const char *name);

typedef enum component_type {
    COMPONENT_U8 = 5121,
    COMPONENT_U16 = 5123,
    COMPONENT_U32 = 5125,
    COMPONENT_FLOAT = 5126
} component_type;

typedef enum view_target {
    TARGET_NONE,
    TARGET_VERTICES = 34962,
    TARGET_INDICES = 34963
} view_target;

// Equal accessors of one role are one accessor. glTF forbids some uses to share one.
typedef enum accessor_role {
    ROLE_NONE, // never shared
    ROLE_KEY_TIMES,
    ROLE_KEY_VALUES,
    ROLE_SPLINE_VALUES
} accessor_role;

typedef struct accessor {
    const void *values; // tightly packed
    size_t count;       // at least 1
    uint32_t width;     // 1 to 4, 9 or 16
    component_type component;
    view_target target;
    accessor_role role;
    bool has_bounds; // for floats: states the least and the greatest

    // With these, rising, `values` has only their elements, and all others are zero.
    const uint32_t *sparse_indices;
    size_t sparse_count;
} accessor;

bool is_accessor_width(uint32_t width);

// For an accessor of `count` elements, of which `nonzero` are not 0.
bool is_worth_sparse(size_t count, size_t nonzero, size_t element_size);

// These copy the data into the buffer, unless the same bytes are there, and return the index.
marrow_index add_view(glb_file *glb, const void *data, size_t size, view_target target);
marrow_index add_accessor(glb_file *glb, const accessor *source);
marrow_index add_floats(glb_file *glb, const void *values, size_t count, uint32_t width,
                        view_target target);

// Adds the lists to `root`, the open top-level object, and closes it. Complains and returns false
// if the file would be too large.
bool finish_glb(const glb_file *glb, json *root);
void write_glb(const glb_file *glb, const json *root, FILE *stream);
void free_glb(glb_file *glb);

#endif
