// From local transforms to world matrices, and from those to palettes.
#include "anim/pose/columns.h"
#include "anim/pose/pose.h"
#include "base/maths.h"

// The scaled axes of four transforms: [axis][component][transform].
typedef struct mrw_axes4 {
    float values[3][3][4];
} mrw_axes4;

// Four floats from each of four transforms, with a transform in each lane.
MRW_INLINE void mrw_gather_lanes(const marrow_transform *transforms, size_t offset,
                                 mrw_f4 lanes[4]) {
    for (size_t i = 0; i < 4; i++)
        lanes[i] = mrw_f4_load((const float *)((const char *)&transforms[i] + offset));
    mrw_f4_transpose(lanes);
}

MRW_INLINE void mrw_store_axis(mrw_f4 x, mrw_f4 y, mrw_f4 z, mrw_f4 scale, float axis[3][4]) {
    mrw_f4_store(mrw_f4_mul(x, scale), axis[0]);
    mrw_f4_store(mrw_f4_mul(y, scale), axis[1]);
    mrw_f4_store(mrw_f4_mul(z, scale), axis[2]);
}

MRW_INLINE void mrw_compute_axes4(const marrow_transform *transforms, mrw_axes4 *axes) {
    mrw_f4 q[4], tail[4]; // the tail is the rotation's w, then the scale
    mrw_gather_lanes(transforms, offsetof(marrow_transform, rotation), q);
    mrw_gather_lanes(transforms, offsetof(marrow_transform, scale) - sizeof(float), tail);

    const mrw_f4 x2 = mrw_f4_add(q[0], q[0]), y2 = mrw_f4_add(q[1], q[1]);
    const mrw_f4 z2 = mrw_f4_add(q[2], q[2]), one = mrw_f4_splat(1);
    const mrw_f4 xx = mrw_f4_mul(q[0], x2), yy = mrw_f4_mul(q[1], y2), zz = mrw_f4_mul(q[2], z2);
    const mrw_f4 xy = mrw_f4_mul(q[0], y2), xz = mrw_f4_mul(q[0], z2), yz = mrw_f4_mul(q[1], z2);
    const mrw_f4 wx = mrw_f4_mul(q[3], x2), wy = mrw_f4_mul(q[3], y2), wz = mrw_f4_mul(q[3], z2);
    mrw_store_axis(mrw_f4_sub(one, mrw_f4_add(yy, zz)), mrw_f4_add(xy, wz), mrw_f4_sub(xz, wy),
                   tail[1], axes->values[0]);
    mrw_store_axis(mrw_f4_sub(xy, wz), mrw_f4_sub(one, mrw_f4_add(xx, zz)), mrw_f4_add(yz, wx),
                   tail[2], axes->values[1]);
    mrw_store_axis(mrw_f4_add(xz, wy), mrw_f4_sub(yz, wx), mrw_f4_sub(one, mrw_f4_add(xx, yy)),
                   tail[3], axes->values[2]);
}

static void mrw_compute_range(const marrow_node *nodes, size_t first, size_t end,
                              const marrow_mat4 *root, marrow_pose *pose) {
    // A copy, as `root` may be one of the matrices that are about to change.
    const marrow_mat4 top = root ? *root : mrw_mat4_identity();
    marrow_mat4 *worlds = pose->worlds;
    for (; first < end; first += 4) {
        const size_t count = MRW_MIN(end - first, 4);
        const marrow_transform *locals = pose->locals + first;
        marrow_transform padded[4];
        if (count < 4) {
            for (size_t i = 0; i < 4; i++)
                padded[i] = locals[i < count ? i : 0];
            locals = padded;
        }
        mrw_axes4 axes;
        mrw_compute_axes4(locals, &axes);
        for (size_t i = 0; i < count; i++) {
            const marrow_index parent = nodes[first + i].parent;
            const mrw_columns above =
                mrw_columns_load(parent == MARROW_NONE ? &top : &worlds[parent]);
            const float *lane = (const float *)&axes + i;
            const mrw_columns world = {mrw_columns_direction(&above, lane, 4),
                                       mrw_columns_direction(&above, lane + 12, 4),
                                       mrw_columns_direction(&above, lane + 24, 4),
                                       mrw_columns_point(&above, (const float *)&locals[i])};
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
