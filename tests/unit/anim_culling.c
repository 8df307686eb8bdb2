// Bounds from a box for each joint, held against the bounds of every vertex.
#include "rigs.h"

#include "base/maths.h"

enum {
    JOINTS = 6,
    VERTICES = 24,
    INFLUENCES = 3,
    MORPHS = 2
};

static void fill_random(uint64_t *seed, float *values, size_t count, float reach) {
    for (size_t i = 0; i < count; i++)
        values[i] = random_between(seed, -reach, reach);
}

static marrow_transform random_transform(uint64_t *seed) {
    marrow_transform transform;
    fill_random(seed, &transform.translation.x, 3, 3);
    fill_random(seed, &transform.scale.x, 3, 2);
    transform.rotation = random_rotation(seed);
    return transform;
}

// Points with a dense and a sparse morph: skinned, on a node, or as GPU copies.
static marrow_scene *make_random_scene(uint64_t *seed, bool is_skinned, size_t copy_count) {
    marrow_builder *builder = marrow_create_builder(NULL);
    marrow_index joints[JOINTS];
    marrow_mat4 inverse_binds[JOINTS];
    marrow_transform copies[JOINTS];
    for (size_t i = 0; i < JOINTS; i++) {
        const marrow_index parent = i ? random_next(seed) % (uint32_t)i : MARROW_NONE;
        joints[i] = add_node_at(builder, "joint", parent, 0, 1, 0);
        copies[i] = random_transform(seed);
        inverse_binds[i] = marrow_compose(NULL, &copies[i]);
    }
    float values[1 + MORPHS][3 * VERTICES];
    marrow_stream streams[1 + MORPHS];
    for (size_t i = 0; i <= MORPHS; i++) {
        fill_random(seed, values[i], MRW_COUNT_OF(values[i]), 1);
        streams[i] = (marrow_stream){MARROW_ATTRIBUTE_POSITION, 0, 3, NULL, values[i]};
    }
    const marrow_morph_target targets[MORPHS] = {{0, NULL, VERTICES, &streams[1], 1},
                                                 {1, (const uint32_t[]){3, 20}, 2, &streams[2], 1}};
    marrow_vertex_set vertices = {VERTICES, streams, 1, .targets = targets, .target_count = MORPHS};
    marrow_influence influences[VERTICES * INFLUENCES];
    for (uint32_t i = 0; i < VERTICES * INFLUENCES; i++) {
        influences[i] =
            (marrow_influence){.vertex = i / INFLUENCES, .joint = random_next(seed) % JOINTS};
        influences[i].weight = i % INFLUENCES == 0 || random_next(seed) % 2 ? 1 : 0;
    }
    marrow_set_influences(builder, influences, MRW_COUNT_OF(influences), 0, &vertices);

    marrow_primitive primitive = marrow_default_primitive();
    primitive.vertex_set = marrow_add_vertex_set(builder, &vertices);
    marrow_set_indices(builder, MARROW_INDICES_POINTS, NULL, VERTICES, &primitive);
    const marrow_morph morphs[MORPHS] = {{"dense", 0}, {"sparse", 0}};
    const marrow_mesh mesh = {
        .primitives = &primitive, .primitive_count = 1, .morphs = morphs, .morph_count = MORPHS};
    const marrow_skin skin = {.joints = joints,
                              .inverse_binds = inverse_binds,
                              .joint_count = JOINTS,
                              .root = MARROW_NONE};
    marrow_instance instance = {
        .mesh = marrow_add_mesh(builder, &mesh), .copies = copies, .copy_count = copy_count};
    instance.skin = is_skinned ? marrow_add_skin(builder, &skin) : MARROW_NONE;
    for (instance.node = 1; instance.node <= 2; instance.node++)
        marrow_add_instance(builder, &instance);
    return finish_scene(builder);
}

// Returns how many times as long the quick box's diagonal is.
static float assert_holds_every_vertex(const marrow_scene *scene, const marrow_joint_boxes *boxes,
                                       const marrow_pose *pose) {
    marrow_bounds exact, quick;
    assert_ok(marrow_compute_bounds(scene, 0, pose, &exact));
    assert_ok(marrow_compute_culling_bounds(boxes, pose, &quick));
    marrow_bounds both = quick;
    mrw_bounds_add_box(&both, &exact, NULL);
    assert_memory_equal(&both, &quick, sizeof both);
    return mrw_vec3_length(mrw_vec3_sub(quick.max, quick.min)) /
           mrw_vec3_length(mrw_vec3_sub(exact.max, exact.min));
}

TEST(the_bounds_are_never_too_small) {
    uint64_t seed = 1;
    for (size_t round = 0; round < 120; round++) {
        marrow_scene *scene = make_random_scene(&seed, round % 2, round % 3 * 2);
        marrow_joint_boxes *boxes = marrow_create_joint_boxes(scene, 0, NULL, NULL);
        marrow_pose *pose = pose_at(scene, NULL, 0);
        assert_holds_every_vertex(scene, boxes, pose);
        for (size_t frame = 0; frame < 20; frame++) {
            for (size_t i = 0; i < pose->node_count; i++)
                pose->locals[i] = random_transform(&seed);
            pose->locals[0].translation.x *= frame % 4 ? 1.0F : 1e6F;
            fill_random(&seed, pose->weights, pose->weight_count, frame % 2 ? 1.0F : 9.0F);
            assert_ok(marrow_compute_world(scene, NULL, pose));
            assert_holds_every_vertex(scene, boxes, pose);
        }
        marrow_free_pose(pose);
        marrow_free_joint_boxes(boxes);
        marrow_free(scene);
    }
}

TEST(the_bounds_of_a_character_are_close_and_outlast_its_vertices) {
    marrow_scene *scene = load_sample("character.glb", NULL);
    marrow_joint_boxes *boxes = marrow_create_joint_boxes(scene, 0, NULL, NULL);
    marrow_pose *pose = pose_at(scene, &scene->clips[0], 0.3);
    assert_true(assert_holds_every_vertex(scene, boxes, pose) < 1.15F);

    marrow_bounds before, after;
    marrow_error error;
    assert_ok(marrow_compute_culling_bounds(boxes, pose, &before));
    marrow_release_bulk_data(scene);
    assert_null(marrow_create_joint_boxes(scene, 0, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "before marrow_release_bulk_data");
    marrow_free(scene);
    assert_ok(marrow_compute_culling_bounds(boxes, pose, &after));
    assert_memory_equal(&before, &after, sizeof after);
    marrow_free_pose(pose);
    marrow_free_joint_boxes(boxes);
}

TEST(a_scene_without_meshes_has_empty_bounds_and_fits_no_other_pose) {
    marrow_scene *bare = load_sample("character.skeleton.xml", NULL),
                 *other = load_sample("character.glb", NULL);
    marrow_joint_boxes *boxes = marrow_create_joint_boxes(bare, 0, NULL, NULL);
    marrow_pose *pose = pose_at(bare, NULL, 0), *foreign = pose_at(other, NULL, 0);
    marrow_bounds bounds;
    assert_ok(marrow_compute_culling_bounds(boxes, pose, &bounds));
    assert_true(bounds.min.x > bounds.max.x);
    assert_int_equal(marrow_compute_culling_bounds(boxes, foreign, &bounds),
                     MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_compute_culling_bounds(NULL, pose, &bounds), MARROW_ERROR_ARGUMENT);
    assert_null(marrow_create_joint_boxes(bare, 1, NULL, NULL));
    marrow_free_pose(foreign);
    marrow_free_pose(pose);
    marrow_free_joint_boxes(boxes);
    marrow_free(other);
    marrow_free(bare);
}

static bool create_boxes(const void *scene, const marrow_allocator *allocator,
                         marrow_error *error) {
    marrow_joint_boxes *boxes = marrow_create_joint_boxes(scene, 0, allocator, error);
    const bool is_made = boxes != NULL;
    marrow_free_joint_boxes(boxes);
    return is_made;
}

TEST(making_boxes_survives_failing_allocations) {
    uint64_t seed = 2;
    marrow_scene *scene = make_random_scene(&seed, true, 0);
    assert_survives_failing_allocations(create_boxes, scene);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bounds_are_never_too_small),
        cmocka_unit_test(the_bounds_of_a_character_are_close_and_outlast_its_vertices),
        cmocka_unit_test(a_scene_without_meshes_has_empty_bounds_and_fits_no_other_pose),
        cmocka_unit_test(making_boxes_survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
