#ifndef MARROW_API_SKELETON_H
#define MARROW_API_SKELETON_H

// ---- Skeletons and baked clips: the form in which engines store them ----------------------------

#include "bind.h"

// Entry i of its palette is the world matrix of the skeleton's joints[i] times inverse_binds[i].
typedef struct marrow_skeleton_skin {
    marrow_index skin; // in the scene
    const marrow_index *joints;
    const marrow_mat4 *inverse_binds;
    size_t joint_count;
} marrow_skeleton_skin;

// The joints of skins with all the nodes above and between them, depth first. Each of the four
// arrays has an item for each joint. It has no pointer into the scene.
typedef struct marrow_skeleton {
    const char *const *names;
    const marrow_index *parents;  // earlier joints, or MARROW_NONE
    const marrow_transform *rest; // relative to the parent
    const marrow_index *nodes;    // in the scene
    size_t joint_count;
    const marrow_skeleton_skin *skins; // in the scene's order
    size_t skin_count;
    uint64_t rig;
} marrow_skeleton;

typedef enum marrow_skeleton_scope {
    MARROW_SKELETON_ONE_SKIN,
    MARROW_SKELETON_SHARED // also the skins that share a joint with it, and with those in turn
} marrow_skeleton_scope;

// The skeleton of scene->skins[skin]. Returns NULL on failure.
MARROW_API marrow_skeleton *marrow_create_skeleton(const marrow_scene *scene, marrow_index skin,
                                                   marrow_skeleton_scope scope,
                                                   const marrow_allocator *allocator,
                                                   marrow_error *error);
MARROW_API void marrow_free_skeleton(marrow_skeleton *skeleton);

// Zeroed: every node, 30 frames a second.
typedef struct marrow_bake_options {
    const marrow_skeleton *skeleton; // the joints to bake; NULL: the scene's nodes
    float rate;        // frames a second, raised just enough for a frame to fall on the clip's end
    uint64_t max_keys; // in all channels together; 0: 16,000,000 + 16 x the clip's own
} marrow_bake_options;

// Samples a clip into linear channels that all share one array of evenly spaced times. Channels
// 3 j, 3 j + 1 and 3 j + 2 are the translation, rotation and scale of joint j, whether it moves or
// not, and a rotation keeps its sign from frame to frame. After those comes a channel with all the
// morph weights of each node whose weights the clip moves.
//
// The result is a clip like any other. Free it with marrow_free_clip. Returns NULL on failure.
MARROW_API marrow_clip *marrow_bake_clip(const marrow_scene *scene, const marrow_clip *clip,
                                         const marrow_bake_options *options,
                                         const marrow_allocator *allocator, marrow_error *error);

#endif // MARROW_API_SKELETON_H
