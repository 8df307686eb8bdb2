#ifndef MARROW_API_BIND_H
#define MARROW_API_BIND_H

// ---- Clips and skins from other files -----------------------------------------------------------

#include "pose.h"

// Whether two files hold one rig. If not, a bound clip looks wrong: retarget it instead.
typedef enum marrow_fit {
    MARROW_FIT_SAME_RIG,
    MARROW_FIT_OTHER_LENGTHS, // a bound clip would give the target the source's bone lengths
    MARROW_FIT_FEW_MATCHES    // under half of the joints of each file have a match
} marrow_fit;

// How the nodes of one scene drive those of another file of the same rig.
typedef struct marrow_binding {
    const marrow_scene *source;       // has the clips, or the pose
    const marrow_scene *target;       // is moved by them
    const marrow_index *target_nodes; // for each node of the source; MARROW_NONE: it has no match
    const marrow_index *source_nodes; // the same for each node of the target
    size_t match_count;               // at least 1
    marrow_fit fit;
    size_t resized_count; // matched bones whose lengths differ by over 5%, apart from the unit

    // Yours to set: how many keys marrow_bind_clip may resample for one clip. 0: as the
    // default of marrow_limits.max_keys, which is over ten minutes of 100 joints.
    uint64_t max_keys;
} marrow_binding;

// Matches nodes by name: exactly, then whatever the case and punctuation, then without prefixes
// such as "mixamorig:" and "mixamorig_". It then works out how the two files differ in unit, in
// each joint's axes and in the nodes above and between the joints.
//
// Both scenes must outlive the binding. Returns NULL on failure: MARROW_ERROR_ARGUMENT if they are
// in different axes, and MARROW_ERROR_WRONG_RIG if no name matches.
MARROW_API marrow_binding *marrow_create_binding(const marrow_scene *source,
                                                 const marrow_scene *target,
                                                 const marrow_allocator *allocator,
                                                 marrow_error *error);
MARROW_API void marrow_free_binding(marrow_binding *binding);

// Makes a clip of the source into one of the target, which needs neither the binding nor the source
// afterwards. Where the files do not differ, its keys are exact copies. Pointer channels are left
// out. A clip that would move nothing fails with MARROW_ERROR_WRONG_RIG.
MARROW_API marrow_clip *marrow_bind_clip(const marrow_binding *binding, const marrow_clip *clip,
                                         const marrow_allocator *allocator, marrow_error *error);

// Frees a clip from marrow_bind_clip or marrow_bake_clip; never one of a scene's own.
MARROW_API void marrow_free_clip(marrow_clip *clip);

// For armour and hair: puts the target's joints where the source pose has its own, and copies morph
// weights. It sets the world matrices of `driven`, in place of marrow_compute_world; a node without
// a match follows its parent by its local transform.
MARROW_API marrow_status marrow_drive_pose(const marrow_binding *binding, const marrow_pose *pose,
                                           marrow_pose *driven);

#endif // MARROW_API_BIND_H
