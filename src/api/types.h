#ifndef MARROW_API_TYPES_H
#define MARROW_API_TYPES_H

// ---- Version and basic types --------------------------------------------------------------------

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MARROW_VERSION_MAJOR 1
#define MARROW_VERSION_MINOR 1
#define MARROW_VERSION_PATCH 0

// Rises whenever the layout of a public struct changes. See marrow_abi_version.
#define MARROW_ABI_VERSION 2

// Stands before every public function. Define it to export or import them your own way.
#ifndef MARROW_API
#define MARROW_API
#endif

// A place in one of a scene's arrays, or MARROW_NONE.
typedef uint32_t marrow_index;
#define MARROW_NONE 0xFFFFFFFFU

typedef struct marrow_vec2 {
    float x, y;
} marrow_vec2;

typedef struct marrow_vec3 {
    float x, y, z;
} marrow_vec3;

typedef struct marrow_vec4 {
    float x, y, z, w;
} marrow_vec4;

// A rotation, of length 1.
typedef struct marrow_quat {
    float x, y, z, w;
} marrow_quat;

// Column-major, for column vectors: the translation is m[12], m[13], m[14].
typedef struct marrow_mat4 {
    float m[16];
} marrow_mat4;

// The top three rows of an affine matrix, row by row: the translation is m[3], m[7], m[11].
typedef struct marrow_mat3x4 {
    float m[12];
} marrow_mat3x4;

// Scales, then rotates, then translates.
typedef struct marrow_transform {
    marrow_vec3 translation;
    marrow_quat rotation;
    marrow_vec3 scale;
} marrow_transform;

// A box along the axes. An empty one has min.x > max.x.
typedef struct marrow_bounds {
    marrow_vec3 min, max;
} marrow_bounds;

typedef struct marrow_extension {
    const char *name; // "OMI_physics_body"
    const char *json;
} marrow_extension;

// What a file attaches to an object for the application.
typedef struct marrow_extras {
    const char *json;                   // glTF's `extras`, Collada's user properties; or ""
    const marrow_extension *extensions; // those that marrow does not interpret
    size_t extension_count;
} marrow_extras;

// Where marrow's memory comes from. Zeroed: malloc, realloc and free.
// Blocks must be aligned as malloc's are. Sizes are never 0, and `block` is never NULL.
typedef struct marrow_allocator {
    void *(*allocate)(void *user, size_t size);
    void *(*reallocate)(void *user, void *block, size_t old_size, size_t size); // may be NULL
    void (*release)(void *user, void *block, size_t size);
    void *user;
} marrow_allocator;

#endif // MARROW_API_TYPES_H
