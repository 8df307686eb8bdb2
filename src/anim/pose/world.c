// From local transforms to world matrices, and from those to palettes.
#include "anim/pose/columns.h"
#include "anim/pose/pose.h"
#include "base/maths.h"

// The local matrices of four nodes, without their translations: [axis][component], a node a lane.
MRW_KERNEL void mrw_compute_axes4(const marrow_transform *locals, const size_t nodes[4],
                                  mrw_f4 axes[3][3]) {
    mrw_f4 q[4], scale[4]; // the scale's x, y and z are in 1 to 3
    MRW_UNROLL
    for (size_t i = 0; i < 4; i++) {
        q[i] = mrw_f4_load((const float *)&locals[nodes[i]] + MRW_ROTATION_FLOATS);
        scale[i] = mrw_f4_load((const float *)&locals[nodes[i]] + MRW_SCALE_FLOATS);
    }
    mrw_f4_transpose(q);
    mrw_f4_transpose(scale);
    const mrw_f4 twice[3] = {mrw_f4_add(q[0], q[0]), mrw_f4_add(q[1], q[1]),
                             mrw_f4_add(q[2], q[2])};
    MRW_UNROLL
    for (size_t i = 0; i < 3; i++) {
        const size_t j = (i + 1) % 3, k = (i + 2) % 3;
        const mrw_f4 squares = mrw_f4_mul_add(q[j], twice[j], mrw_f4_mul(q[k], twice[k]));
        const mrw_f4 product = mrw_f4_mul(q[j], twice[k]), skew = mrw_f4_mul(q[3], twice[i]);
        axes[i][i] = mrw_f4_mul(mrw_f4_sub(mrw_f4_splat(1), squares), scale[1 + i]);
        axes[j][k] = mrw_f4_mul(mrw_f4_add(product, skew), scale[1 + j]);
        axes[k][j] = mrw_f4_mul(mrw_f4_sub(product, skew), scale[1 + k]);
    }
}

// `matrix` times the vector in one lane of its three components.
MRW_KERNEL mrw_f4 mrw_direction_in_lane(const mrw_columns *matrix, const mrw_f4 v[3], size_t lane) {
    const mrw_f4 along_x = mrw_f4_mul(mrw_f4_lane(v[0], lane), matrix->x);
    const mrw_f4 in_plane = mrw_f4_mul_add(mrw_f4_lane(v[1], lane), matrix->y, along_x);
    return mrw_f4_mul_add(mrw_f4_lane(v[2], lane), matrix->z, in_plane);
}

static void mrw_compute_range(const marrow_node *scene_nodes, size_t first, size_t end,
                              const marrow_mat4 *root, marrow_pose *pose) {
    // A copy, as `root` may be one of the matrices that are about to change.
    const marrow_mat4 top = root ? *root : mrw_mat4_identity();
    const marrow_transform *locals = pose->locals;
    marrow_mat4 *worlds = pose->worlds;
    for (; first < end; first += 4) {
        size_t nodes[4];
        mrw_f4 axes[3][3];
        mrw_next_four(first, end, nodes);
        mrw_compute_axes4(locals, nodes, axes);
        MRW_UNROLL
        for (size_t i = 0; i < 4; i++) {
            if (first + i == end)
                return;
            const marrow_index parent = scene_nodes[first + i].parent;
            const mrw_columns above =
                mrw_columns_load(parent == MARROW_NONE ? &top : &worlds[parent]);
            mrw_f4 offset[4];
            mrw_f4_spread(mrw_f4_load((const float *)&locals[first + i]), offset);
            const mrw_f4 columns[3] = {above.x, above.y, above.z};
            const mrw_columns world = {mrw_direction_in_lane(&above, axes[0], i),
                                       mrw_direction_in_lane(&above, axes[1], i),
                                       mrw_direction_in_lane(&above, axes[2], i),
                                       mrw_f4_add(mrw_f4_dot(offset, columns), above.origin)};
            mrw_columns_store(&world, &worlds[first + i]);
        }
    }
}

marrow_status marrow_compute_world(const marrow_scene *scene, const marrow_mat4 *root,
                                   marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    mrw_compute_range(scene->nodes, 0, scene->node_count, root, pose);
    return MARROW_OK;
}

marrow_status marrow_compute_subtree(const marrow_scene *scene, marrow_index node,
                                     const marrow_mat4 *root, marrow_pose *pose) {
    MRW_TRY(mrw_check_pose(scene, pose));
    if (node >= scene->node_count)
        return MARROW_ERROR_ARGUMENT;
    const size_t end = node + scene->nodes[node].descendant_count + 1;
    mrw_compute_range(scene->nodes, node, end, root, pose);
    return MARROW_OK;
}

marrow_mat4 marrow_compose(const marrow_mat4 *parent, const marrow_transform *local) {
    const marrow_mat4 matrix = local ? mrw_mat4_from_transform(local) : mrw_mat4_identity();
    return parent ? mrw_mat4_mul(parent, &matrix) : matrix;
}

static marrow_status mrw_check_palette(const marrow_scene *scene, marrow_index skin,
                                       const marrow_pose *pose, const void *palette,
                                       size_t capacity) {
    MRW_TRY(mrw_check_pose(scene, pose));
    if (skin >= scene->skin_count || !palette)
        return MARROW_ERROR_ARGUMENT;
    return capacity < scene->skins[skin].joint_count ? MARROW_ERROR_TOO_SMALL : MARROW_OK;
}

marrow_status marrow_fill_palette(const marrow_scene *scene, marrow_index skin,
                                  const marrow_pose *pose, marrow_mat4 *palette, size_t capacity) {
    MRW_TRY(mrw_check_palette(scene, skin, pose, palette, capacity));
    const marrow_skin source = scene->skins[skin];
    const marrow_mat4 *worlds = pose->worlds;
    for (size_t i = 0; i < source.joint_count; i++) {
        const mrw_columns entry =
            mrw_columns_mul(&worlds[source.joints[i]], &source.inverse_binds[i]);
        mrw_columns_store(&entry, &palette[i]);
    }
    return MARROW_OK;
}

marrow_status marrow_fill_palette_3x4(const marrow_scene *scene, marrow_index skin,
                                      const marrow_pose *pose, marrow_mat3x4 *palette,
                                      size_t capacity) {
    MRW_TRY(mrw_check_palette(scene, skin, pose, palette, capacity));
    const marrow_skin source = scene->skins[skin];
    const marrow_mat4 *worlds = pose->worlds;
    for (size_t i = 0; i < source.joint_count; i++) {
        const mrw_columns entry =
            mrw_columns_mul(&worlds[source.joints[i]], &source.inverse_binds[i]);
        mrw_f4 rows[4] = {entry.x, entry.y, entry.z, entry.origin};
        mrw_f4_transpose(rows);
        for (size_t row = 0; row < 3; row++)
            mrw_f4_store(rows[row], palette[i].m + 4 * row);
    }
    return MARROW_OK;
}
