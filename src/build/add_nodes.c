// Adding nodes and what they hold: instances, skins, cameras, lights, and the groups they form.
#include "base/decompose.h"
#include "build/builder.h"
#include "build/scan.h"

enum {
    MRW_MOST_JOINTS = 65536,
    MRW_WARNING_STEPS = 128 // of work: an accessor without data gives millions of zero rotations
};

// The error in a rotation's squared length that quantising, or printing few digits, can explain.
#define MRW_ROTATION_ROUNDING 0.05F

static bool mrw_keep_transform(marrow_builder *builder, marrow_transform *transform) {
    MRW_CHECK(mrw_require_finite(builder, transform, sizeof *transform, "a transform"));
    return mrw_keep_rotation(builder, &transform->rotation);
}

bool mrw_keep_rotation(marrow_builder *builder, marrow_quat *rotation) {
    const float error = fabsf(mrw_quat_dot(*rotation, *rotation) - 1);
    if (error > MRW_ROTATION_TOLERANCE)
        *rotation = mrw_quat_normalize(*rotation);
    return error <= MRW_ROTATION_ROUNDING ||
           (mrw_work(&builder->context, MRW_WARNING_STEPS) &&
            mrw_warn(&builder->context, MARROW_WARNING_INVALID,
                     "a rotation whose length is not 1 is normalised"));
}

static bool mrw_keep_node(marrow_builder *builder, marrow_node *node) {
    node->children = NULL;
    node->child_count = node->descendant_count = node->instance_count = node->weight_count = 0;
    node->lod_group = MARROW_NONE;
    node->lod_level = 0;
    return mrw_spend(&builder->context, MRW_LIMIT_NODES, 1) &&
           mrw_keep_string(builder, &node->name) && mrw_keep_string(builder, &node->source_id) &&
           mrw_keep_transform(builder, &node->transform) && mrw_keep_extras(builder, &node->extras);
}

marrow_index marrow_add_node(marrow_builder *builder, const marrow_node *node) {
    MRW_RETURN_ADDED(builder, nodes, marrow_node, node, mrw_keep_node);
}

bool marrow_set_node_matrix(marrow_builder *builder, marrow_index node, const marrow_mat4 *matrix) {
    MRW_CHECK(mrw_accepts(builder, matrix));
    MRW_CHECK(mrw_require_index(builder, node, builder->nodes.count, "node"));
    MRW_CHECK(mrw_require_finite(builder, matrix, sizeof *matrix, "a node's matrix"));
    marrow_transform *transform = &builder->nodes.items[node].transform;
    const bool shears = mrw_decompose(matrix, transform) > MRW_SHEAR_TOLERANCE;
    if (!shears && mrw_map_get(&builder->shear_by_node, node, mrw_str_of(NULL)) == MARROW_NONE)
        return true;
    marrow_index *slot =
        mrw_map_slot(&builder->context, &builder->shear_by_node, node, mrw_str_of(NULL));
    MRW_CHECK(slot);
    *slot = MARROW_NONE;
    if (!shears)
        return true;
    marrow_transform outer;
    *transform = mrw_transform_identity();
    mrw_decompose_sheared(matrix, &outer, &transform->rotation);
    *slot = (marrow_index)builder->shears.count;
    return MRW_APPEND(&builder->context, &builder->shears, outer);
}

static bool mrw_keep_subscene(marrow_builder *builder, marrow_subscene *subscene) {
    subscene->roots = MRW_COPY_ARRAY(builder, marrow_index, subscene->roots, subscene->root_count);
    return subscene->roots && mrw_keep_string(builder, &subscene->name) &&
           mrw_keep_extras(builder, &subscene->extras);
}

marrow_index marrow_add_subscene(marrow_builder *builder, const marrow_subscene *subscene,
                                 bool is_default) {
    if (mrw_accepts(builder, subscene) && is_default)
        builder->scene.default_subscene = (marrow_index)builder->subscenes.count;
    MRW_RETURN_ADDED(builder, subscenes, marrow_subscene, subscene, mrw_keep_subscene);
}

static bool mrw_keep_copies(marrow_builder *builder, marrow_instance *instance) {
    if (instance->copy_count == 0) {
        instance->copies = NULL;
        instance->copy_streams = NULL;
        instance->copy_stream_count = 0;
        return true;
    }
    marrow_transform *copies =
        MRW_COPY_ARRAY(builder, marrow_transform, instance->copies, instance->copy_count);
    instance->copies = copies;
    MRW_CHECK(copies && mrw_work(&builder->context, mrw_product(instance->copy_count, 50)));
    for (size_t i = 0; i < instance->copy_count; i++)
        MRW_CHECK(mrw_keep_transform(builder, &copies[i]));
    return mrw_keep_streams(builder, MARROW_LIFETIME_SCENE, instance->copy_count, false,
                            &instance->copy_streams, instance->copy_stream_count);
}

static bool mrw_keep_instance(marrow_builder *builder, marrow_instance *instance) {
    MRW_CHECK(mrw_require_index(builder, instance->mesh, builder->meshes.count, "mesh"));
    const marrow_mesh *mesh = &builder->meshes.items[instance->mesh];
    instance->materials =
        instance->materials
            ? MRW_COPY_ARRAY(builder, marrow_index, instance->materials, mesh->primitive_count)
            : builder->mesh_materials.items[instance->mesh];
    MRW_CHECK(instance->materials);
    if (instance->weights) {
        instance->weights = mrw_keep_floats(builder, MARROW_LIFETIME_LOAD, instance->weights,
                                            mesh->morph_count, 1, "morph weights");
        MRW_CHECK(instance->weights);
    }
    return mrw_keep_copies(builder, instance);
}

marrow_index marrow_add_instance(marrow_builder *builder, const marrow_instance *instance) {
    MRW_RETURN_ADDED(builder, instances, marrow_instance, instance, mrw_keep_instance);
}

static bool mrw_keep_inverse_bind(marrow_builder *builder, marrow_mat4 *matrix) {
    const float *m = matrix->m;
    if (!mrw_all_finite(m, 16)) {
        *matrix = mrw_mat4_identity();
        return mrw_warn(&builder->context, MARROW_WARNING_NUMBER,
                        "an inverse bind matrix that is not finite is read as the identity");
    }
    const float error = fabsf(m[3]) + fabsf(m[7]) + fabsf(m[11]) + fabsf(m[15] - 1);
    matrix->m[3] = matrix->m[7] = matrix->m[11] = 0;
    matrix->m[15] = 1;
    return error < 1e-3F || mrw_warn(&builder->context, MARROW_WARNING_INVALID,
                                     "the last row of an inverse bind matrix is set to 0 0 0 1");
}

static bool mrw_keep_skin(marrow_builder *builder, marrow_skin *skin) {
    mrw_context *context = &builder->context;
    if (skin->joint_count == 0 || skin->joint_count > MRW_MOST_JOINTS) {
        return MRW_FAIL(context, MARROW_ERROR_INVALID, "a skin has %zu joints, and needs 1 to %d",
                        skin->joint_count, MRW_MOST_JOINTS);
    }
    marrow_mat4 *binds = MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_mat4, skin->joint_count);
    MRW_CHECK(binds);
    for (size_t i = 0; i < skin->joint_count; i++) {
        binds[i] = skin->inverse_binds ? skin->inverse_binds[i] : mrw_mat4_identity();
        MRW_CHECK(mrw_keep_inverse_bind(builder, &binds[i]));
    }
    skin->inverse_binds = binds;
    skin->joints = MRW_COPY_ARRAY(builder, marrow_index, skin->joints, skin->joint_count);
    return skin->joints && mrw_keep_string(builder, &skin->name) &&
           mrw_keep_extras(builder, &skin->extras);
}

marrow_index marrow_add_skin(marrow_builder *builder, const marrow_skin *skin) {
    MRW_RETURN_ADDED(builder, skins, marrow_skin, skin, mrw_keep_skin);
}

static bool mrw_keep_camera(marrow_builder *builder, marrow_camera *camera) {
    return MRW_REQUIRE_FINITE(builder, camera, x_fov, up, "a camera") &&
           MRW_REQUIRE_ENUM(builder, camera->projection, MARROW_PROJECTION_ORTHOGRAPHIC) &&
           mrw_keep_string(builder, &camera->name) && mrw_keep_extras(builder, &camera->extras);
}

marrow_index marrow_add_camera(marrow_builder *builder, const marrow_camera *camera) {
    MRW_RETURN_ADDED(builder, cameras, marrow_camera, camera, mrw_keep_camera);
}

static bool mrw_keep_light(marrow_builder *builder, marrow_light *light) {
    return MRW_REQUIRE_FINITE(builder, light, color, up, "a light") &&
           MRW_REQUIRE_ENUM(builder, light->type, MARROW_LIGHT_AMBIENT) &&
           mrw_keep_string(builder, &light->name) && mrw_keep_extras(builder, &light->extras);
}

marrow_index marrow_add_light(marrow_builder *builder, const marrow_light *light) {
    MRW_RETURN_ADDED(builder, lights, marrow_light, light, mrw_keep_light);
}

static bool mrw_keep_lod_group(marrow_builder *builder, marrow_lod_group *group) {
    group->levels = MRW_COPY_ARRAY(builder, marrow_lod_level, group->levels, group->level_count);
    MRW_CHECK(group->levels);
    for (size_t i = 0; i < group->level_count; i++)
        MRW_CHECK(MRW_REQUIRE_FINITE(builder, &group->levels[i], threshold, threshold, "a level"));
    return MRW_REQUIRE_ENUM(builder, group->metric, MARROW_LOD_PIXEL_COUNT) &&
           mrw_keep_string(builder, &group->name);
}

marrow_index marrow_add_lod_group(marrow_builder *builder, const marrow_lod_group *group) {
    MRW_RETURN_ADDED(builder, lod_groups, marrow_lod_group, group, mrw_keep_lod_group);
}
