#ifndef MARROW_API_COMPRESS_H
#define MARROW_API_COMPRESS_H

// ---- Compressed clips ---------------------------------------------------------------------------

#include "pose.h"

// Zeroed: the defaults. The model's size is the diagonal of `scene->bounds`, or in a scene without
// meshes that of its nodes at rest.
typedef struct marrow_compress_options {
    // How far, at any time, a node or a point `reach` along one of its axes may be in model space
    // from where the clip puts it. In the scene's units; 0: 0.05% of the model's size.
    float tolerance;
    float reach;            // about as far as skin lies from its joint; 0: a twentieth of the size
    float weight_tolerance; // how far a morph weight may be off; 0: 0.0005
} marrow_compress_options;

// A clip in a form that is smaller and faster to sample. It has no pointer into the scene.
typedef struct marrow_compressed_clip {
    // The clip's name, start, duration, flags and rig, and the nodes that it moves from rest. It
    // has no channels or extras: it is for marrow_wrap_time, marrow_fill_clip_mask and their like.
    const marrow_clip *info;
    const void *bytes; // all of it as one block, the same for every machine: write this to a file
    size_t size;
} marrow_compressed_clip;

// Compresses all that a clip does to a pose, so not its pointer channels. Returns NULL on failure.
MARROW_API marrow_compressed_clip *marrow_compress_clip(const marrow_scene *scene,
                                                        const marrow_clip *clip,
                                                        const marrow_compress_options *options,
                                                        const marrow_allocator *allocator,
                                                        marrow_error *error);

// Checks all the `bytes` that were saved from a compressed clip of this scene's rig, and uses them
// in place: they may have any alignment, and must stay unchanged until the result is freed.
// Returns NULL on failure.
MARROW_API marrow_compressed_clip *marrow_open_compressed_clip(const marrow_scene *scene,
                                                               const void *bytes, size_t size,
                                                               const marrow_allocator *allocator,
                                                               marrow_error *error);
MARROW_API void marrow_free_compressed_clip(marrow_compressed_clip *clip);

// As marrow_sample_clip, but every time costs the same, whichever came before it.
MARROW_API marrow_status marrow_sample_compressed_clip(const marrow_scene *scene,
                                                       const marrow_compressed_clip *clip,
                                                       double time, marrow_playback playback,
                                                       marrow_pose *pose);

#endif // MARROW_API_COMPRESS_H
