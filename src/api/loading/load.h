#ifndef MARROW_API_LOAD_H
#define MARROW_API_LOAD_H

// ---- Loading ------------------------------------------------------------------------------------

#include "../model/scene.h"
#include "collada.h"
#include "files.h"
#include "gltf.h"
#include "ogre.h"

// Past one of these a load fails with MARROW_ERROR_LIMIT. 0 means the default, UINT64_MAX no limit.
// Some defaults grow with "input", the bytes of the files opened so far, so that a large model
// loads and a small file cannot ask for much. What an archive, Draco or meshopt unpacks counts as
// input too, up to 15 times the files' own size.
typedef struct marrow_limits {
    uint64_t max_bytes_read;     // all files together; 4 GiB
    uint64_t max_memory;         // held at one time; 1 GiB + 64 x input
    uint64_t max_work;           // steps of about a nanosecond; 2^30 + 256 x input
    uint64_t max_depth;          // of nested XML elements, JSON values or script blocks; 2^17
    uint64_t max_nodes;          // after instancing; 2,000,000 + input / 16
    uint64_t max_keys;           // made by resampling; 16,000,000 + input
    uint64_t max_pixels;         // in one decoded image; 2^26 (8192 x 8192) + 16 x input
    uint64_t max_unzipped_bytes; // 256 MiB + 64 x the files' own size
    uint64_t max_linked_files;   // opened besides the model; 50,000
} marrow_limits;

// What to do for triangles that have no normals.
typedef enum marrow_normals {
    MARROW_NORMALS_NONE,
    MARROW_NORMALS_FLAT,
    MARROW_NORMALS_SMOOTH // up to crease_angle
} marrow_normals;

// Whether a number that ends a node's name is a Torque3D detail size ("Mesh300", "Col-1").
typedef enum marrow_detail_sizes {
    MARROW_DETAIL_SIZES_AUTO, // where the file has Torque's marker nodes
    MARROW_DETAIL_SIZES_ALWAYS,
    MARROW_DETAIL_SIZES_NEVER
} marrow_detail_sizes;

typedef struct marrow_format marrow_format;

// Zero it, then set what you need. Nothing here has to outlive the load, except the allocator.
typedef struct marrow_options {
    marrow_allocator allocator;
    marrow_limits limits;
    bool strict; // a repair is an error

    // Told how far the load is, from 0 to 1 and never falling. Return false to cancel.
    bool (*progress)(void *user, float fraction);
    void *progress_user;

    // Where files come from: the table if there is one, else the callbacks, else the disk.
    const marrow_memory_file *memory_files;
    size_t memory_file_count;
    marrow_file_system file_system;
    const char *asset_root; // references stay in it, and it is searched; NULL: the model's folder
    bool borrow_memory;     // the scene may point into your bytes: keep them while it has bulk data

    bool skip_meshes;    // with their instances, morphs and levels of detail
    bool skip_materials; // with textures and images
    bool skip_images;    // keep their names, but look for no file and keep no bytes
    bool skip_clips;

    marrow_conventions conventions; // to convert to
    bool keep_conventions;          // leave the file's own instead

    marrow_normals generate_normals;
    float crease_angle;      // radians; a sharper edge stays hard. 0: 60 degrees
    bool generate_tangents;  // MikkTSpace's, for triangles with normals and UVs but no tangents
    uint32_t max_influences; // keep a vertex's heaviest; 0: all
    bool decode_images;      // fill marrow_image.pixels
    marrow_detail_sizes detail_sizes;

    const marrow_format *formats; // front-ends of your own, asked before the built-in ones
    size_t format_count;

    marrow_gltf_options gltf;
    marrow_collada_options collada;
    marrow_ogre_options ogre;

    // Where to look first for a linked file that is not where the model says. They may lie outside
    // the asset root, and references may reach anything in or below them.
    const char *const *search_folders;
    size_t search_folder_count;

    marrow_source_conventions source_conventions; // to convert from, in place of the file's
} marrow_options;

// The MARROW_ABI_VERSION that the library was built with. A program that links a shared marrow
// compares the two before any other call.
MARROW_API uint32_t marrow_abi_version(void);

// Loads a model and the files that it links to. The content tells the format, not the name.
// With `memory_files` or a `file_system`, the model too comes from there. Returns NULL on failure.
MARROW_API marrow_scene *marrow_load_file(const char *path, const marrow_options *options,
                                          marrow_error *error);

// The same for a model in memory. `path` names it in messages, and links are followed from there.
// With a NULL `path` they are followed only into a table or callbacks of yours, never to the disk.
MARROW_API marrow_scene *marrow_load_memory(const void *data, size_t size, const char *path,
                                            const marrow_options *options, marrow_error *error);

// Frees what a GPU upload has made needless: vertices, indices, morph deltas, images' bytes and
// pixels, and kept buffers. Their pointers become NULL and has_bulk_data false; vertex and index
// counts, bounds and all else stay. No other thread may use the scene meanwhile.
MARROW_API void marrow_release_bulk_data(marrow_scene *scene);

// Frees a scene and all that it points to. NULL is fine, here and in every marrow_free_ call.
MARROW_API void marrow_free(marrow_scene *scene);

#endif // MARROW_API_LOAD_H
