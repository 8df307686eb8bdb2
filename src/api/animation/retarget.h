#ifndef MARROW_API_RETARGET_H
#define MARROW_API_RETARGET_H

// ---- Retargeting: the clips of one body on another ----------------------------------------------

#include "humanoid.h"

typedef struct marrow_node_pair {
    marrow_index source, target;
} marrow_node_pair;

// Zeroed: both scenes are humanoids, which marrow_find_humanoid finds.
typedef struct marrow_retarget_options {
    const marrow_humanoid *source_humanoid, *target_humanoid; // NULL: found

    // Each target node rotates from its rest pose as its source node does. On their own, pairs
    // retarget any creature. If a humanoid is given too, they add to it: a tail, say.
    const marrow_node_pair *pairs;
    size_t pair_count;

    uint64_t max_keys; // in all channels of one clip; 0: the default of marrow_limits.max_keys
} marrow_retarget_options;

// How the clips of one scene move the body of another. It is read-only.
typedef struct marrow_retargeter {
    const marrow_scene *source, *target;
    marrow_humanoid source_humanoid, target_humanoid; // as used; without parts for pairs alone
    marrow_index root; // the target's node that gets the travel: for marrow_extract_root_motion
} marrow_retargeter;

// The scenes may differ in axes and unit, and must outlive the result. Returns NULL on failure; for
// a scene that is no humanoid, with MARROW_ERROR_WRONG_RIG.
MARROW_API marrow_retargeter *marrow_create_retargeter(const marrow_scene *source,
                                                       const marrow_scene *target,
                                                       const marrow_retarget_options *options,
                                                       const marrow_allocator *allocator,
                                                       marrow_error *error);
MARROW_API void marrow_free_retargeter(marrow_retargeter *retargeter);

// Makes a clip of the source into an ordinary clip of the target, with the same start and duration.
// The target's limbs point as the source's do, it keeps its own bone lengths and scales, its travel
// is scaled to its legs, and feet that stand on the ground stay there. The result poses the whole
// body and is never additive. Morph weights and pointer channels are left out.
//
// Free it with marrow_free_clip. Returns NULL on failure.
MARROW_API marrow_clip *marrow_retarget_clip(const marrow_retargeter *retargeter,
                                             const marrow_clip *clip,
                                             const marrow_allocator *allocator,
                                             marrow_error *error);

#endif // MARROW_API_RETARGET_H
