#ifndef MARROW_API_DRAW_H
#define MARROW_API_DRAW_H

// ---- What to draw -------------------------------------------------------------------------------

#include "../animation/pose.h"

// Zeroed: the default subscene at rest, at its finest, with its own materials.
typedef struct marrow_draw_options {
    const marrow_subscene *subscene; // one of the scene's
    const marrow_variant *variant;   // likewise
    const marrow_pose *pose;         // whose world matrices place the draws

    // The level of detail for every group, or one for each of marrow_scene.lod_groups. A level past
    // a group's last means the last; MARROW_NONE draws nothing of it.
    uint32_t lod_level;
    const uint32_t *lod_levels;

    bool keep_copies;    // one draw for all GPU copies of an instance, not one for each
    bool list_collision; // the collision shapes, instead of what is seen
} marrow_draw_options;

// One draw call: scene->meshes[mesh].primitives[primitive], on its vertex set.
typedef struct marrow_draw {
    marrow_index node;
    marrow_index instance;
    marrow_index mesh; // the instance's, or a level of detail in its place
    marrow_index primitive;
    marrow_index vertex_set;
    marrow_index material; // or MARROW_NONE
    marrow_index skin;     // MARROW_NONE unless the vertices have influences
    marrow_index copy;     // of the instance's copies, which `world` includes; or MARROW_NONE
    marrow_mat4 world;     // the identity with a skin, whose palette leads to world space
    bool is_mirrored;      // by `world`, or by most of the skin's joints: swap front and back faces
} marrow_draw;

// Lists the draws in the order of the nodes, without hidden ones, and sets `count`. With NULL
// `draws` it only counts; MARROW_ERROR_TOO_SMALL sets `count` too. `options` may be NULL. It never
// allocates, and works after marrow_release_bulk_data.
MARROW_API marrow_status marrow_list_draws(const marrow_scene *scene,
                                           const marrow_draw_options *options, marrow_draw *draws,
                                           size_t capacity, size_t *count);

// The level for a distance, coverage or size, as the group's metric has it. MARROW_NONE when the
// object is too small for the last level; 0 when the metric is unstated.
MARROW_API uint32_t marrow_choose_lod(const marrow_lod_group *group, float measure);

#endif // MARROW_API_DRAW_H
