// A figure: its axes, and where its parts are.
#include "anim/humanoid/figure.h"

#include "base/memory/memory.h"

void mrw_face_figure(mrw_figure *figure, marrow_vec3 front) {
    figure->front = mrw_vec3_normalize(mrw_vec3_reject(front, figure->up));
    figure->left = mrw_vec3_scale(mrw_vec3_cross(figure->up, figure->front), figure->handedness);
}

void mrw_take_rest_pose(mrw_figure *figure) {
    for (size_t i = 0; i < figure->scene->node_count; i++)
        figure->to_neutral[i] = mrw_quat_identity();
}

bool mrw_figure_init(mrw_context *context, const marrow_scene *scene, marrow_humanoid *humanoid,
                     mrw_figure *figure) {
    memset(figure, 0, sizeof *figure);
    figure->scene = scene;
    figure->humanoid = humanoid;
    mrw_clear_humanoid(humanoid);
    figure->left = mrw_axis_direction(scene->conventions.right);
    figure->up = mrw_axis_direction(scene->conventions.up);
    figure->front = mrw_axis_direction(scene->conventions.front);
    figure->handedness = mrw_vec3_dot(mrw_vec3_cross(figure->left, figure->up), figure->front);
    figure->rest = MRW_ALLOC(context, marrow_quat, scene->node_count);
    figure->to_neutral = MRW_ALLOC(context, marrow_quat, scene->node_count);
    MRW_CHECK(figure->rest && figure->to_neutral && mrw_poser_init(context, scene, &figure->poser));
    memcpy(figure->rest, figure->poser.rotations, scene->node_count * sizeof *figure->rest);
    mrw_take_rest_pose(figure);
    return true;
}

marrow_vec3 mrw_neutral_offset(const mrw_figure *figure, marrow_index from, marrow_index to,
                               bool is_rigid) {
    const marrow_scene *scene = figure->scene;
    const bool follows_nodes = !is_rigid && mrw_is_within(scene, to, from);
    marrow_vec3 offset = mrw_vec3(0, 0, 0);
    while (to != from) {
        const marrow_index above = follows_nodes ? scene->nodes[to].parent : from;
        const marrow_vec3 bone =
            mrw_vec3_sub(mrw_rest_position(scene, to), mrw_rest_position(scene, above));
        offset = mrw_vec3_add(offset, mrw_quat_rotate(figure->to_neutral[above], bone));
        to = above;
    }
    return offset;
}

marrow_vec3 mrw_posed_direction(const mrw_figure *figure, int from, int to) {
    if (!mrw_has_part(figure, from) || !mrw_has_part(figure, to))
        return mrw_vec3(0, 0, 0);
    const marrow_index *nodes = figure->humanoid->nodes;
    return mrw_vec3_normalize(mrw_vec3_sub(mrw_posed_position(&figure->poser, nodes[to]),
                                           mrw_posed_position(&figure->poser, nodes[from])));
}

void mrw_place_parts(mrw_figure *figure) {
    const marrow_index *nodes = figure->humanoid->nodes;
    marrow_vec3 *points = figure->points;
    points[MARROW_BODY_HIPS] = mrw_rest_position(figure->scene, nodes[MARROW_BODY_HIPS]);
    for (int part = 1; part < MARROW_BODY_PART_COUNT; part++) {
        const int parent = mrw_parent_part(figure->humanoid, part), kind = mrw_unsided(part);
        if (mrw_has_part(figure, part))
            points[part] =
                mrw_vec3_add(points[parent], mrw_neutral_offset(figure, nodes[parent], nodes[part],
                                                                kind == MRW_THIGH));
        else if (kind == MRW_FOOT || kind == MRW_HAND)
            points[part] = mrw_vec3_lerp(points[part - 2], points[part - 1], 2);
        else
            points[part] = points[parent];
    }
}
