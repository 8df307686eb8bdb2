// What the two forms of `marrow info` share.
#ifndef INFO_H
#define INFO_H

#include "info_humanoid.h"

// Over a scene's meshes, less those that only a level of detail uses. Shared vertices count once.
typedef struct scene_totals {
    size_t primitives, vertices, triangles, lines, points, joints;
} scene_totals;

size_t element_count(const marrow_primitive *primitive);
const char *topology_name(marrow_topology topology);
const char *attribute_name(marrow_attribute attribute);
const char *slot_name(marrow_slot slot);
const char *alpha_mode_name(marrow_alpha_mode mode);
const char *light_type_name(marrow_light_type type);
const char *projection_name(marrow_projection projection);

// The path at which a map's image was found, else its URI or name.
const char *image_label(const marrow_scene *scene, marrow_index image);

void print_info_text(const marrow_scene *scene, const char *path, const scene_totals *totals,
                     const humanoid_report *humanoid);
void print_info_json(const marrow_scene *scene, const scene_totals *totals,
                     const humanoid_report *humanoid);

#endif
