#ifndef MARROW_API_CULLING_H
#define MARROW_API_CULLING_H

// ---- Bounds for culling -------------------------------------------------------------------------

#include "pose.h"

// A box for each joint or node that moves vertices. It has no pointer into the scene, and serves
// every character made from it.
typedef struct marrow_joint_boxes marrow_joint_boxes;

// Measures what a subscene shows. It reads vertices, so call it before marrow_release_bulk_data.
// Returns NULL on failure.
MARROW_API marrow_joint_boxes *marrow_create_joint_boxes(const marrow_scene *scene,
                                                         marrow_index subscene,
                                                         const marrow_allocator *allocator,
                                                         marrow_error *error);
MARROW_API void marrow_free_joint_boxes(marrow_joint_boxes *boxes);

// A box in world space that holds marrow_compute_bounds's, for any pose and any morph weights. It
// visits no vertex, and so is far quicker and somewhat larger.
MARROW_API marrow_status marrow_compute_culling_bounds(const marrow_joint_boxes *boxes,
                                                       const marrow_pose *pose,
                                                       marrow_bounds *bounds);

#endif // MARROW_API_CULLING_H
