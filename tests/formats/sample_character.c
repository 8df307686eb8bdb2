// The sample character is the same figure, with the same motion, in every format.
#include "support.h"

#include <math.h>
#include <string.h>

enum {
    JOINT_COUNT = 15,
    TRIANGLE_COUNT = 457,
    MAX_VERTICES = 3 * TRIANGLE_COUNT,
    KEYS_PER_SECOND = 8
};

static const char *const files[] = {"character.glb", "character.gltf", "character.dae",
                                    "character.mesh.xml"};
#define FILE_COUNT (sizeof files / sizeof *files)

typedef struct figure {
    float positions[MAX_VERTICES][3], normals[MAX_VERTICES][3], texcoords[MAX_VERTICES][2];
    size_t count;
} figure;

static const marrow_clip *clip_named(const marrow_scene *scene, const char *name) {
    marrow_index index = marrow_find_clip(scene, name);
    assert_int_not_equal(index, MARROW_NONE);
    return &scene->clips[index];
}

// A NULL `clip` gives the rest pose.
static marrow_pose *create_posed(const marrow_scene *scene, const char *clip, double time) {
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    assert_non_null(pose);
    if (clip)
        assert_int_equal(
            marrow_sample_clip(scene, clip_named(scene, clip), time, MARROW_PLAY_CLAMPED, pose),
            MARROW_OK);
    assert_int_equal(marrow_compute_world(scene, NULL, pose), MARROW_OK);
    return pose;
}

static void pose_figure(const marrow_scene *scene, const char *clip, double time, figure *posed) {
    const marrow_vertex_set *vertices = &scene->vertex_sets[0];
    marrow_pose *pose = create_posed(scene, clip, time);
    marrow_mat4 palette[JOINT_COUNT];
    marrow_deformed output = {*posed->positions, *posed->normals, NULL, MAX_VERTICES};
    assert_int_equal(marrow_fill_palette(scene, 0, pose, palette, JOINT_COUNT), MARROW_OK);
    assert_int_equal(marrow_skin_vertices(vertices, NULL, palette, JOINT_COUNT, &output),
                     MARROW_OK);
    posed->count = vertices->vertex_count;
    memcpy(posed->texcoords, vertices->texcoords, posed->count * sizeof *posed->texcoords);
    marrow_free_pose(pose);
}

static bool are_near(const float *a, const float *b, size_t count, float tolerance) {
    for (size_t i = 0; i < count; i++)
        if (!(fabsf(a[i] - b[i]) <= tolerance))
            return false;
    return true;
}

// Each format has its own order of vertices.
static size_t count_unmatched(const figure *a, const figure *b) {
    size_t unmatched = 0;
    for (size_t i = 0; i < a->count; i++) {
        bool is_found = false;
        for (size_t j = 0; j < b->count && !is_found; j++)
            is_found = are_near(a->positions[i], b->positions[j], 3, 1e-4F) &&
                       are_near(a->normals[i], b->normals[j], 3, 2e-3F) &&
                       are_near(a->texcoords[i], b->texcoords[j], 2, 1e-5F);
        unmatched += !is_found;
    }
    return unmatched;
}

static void assert_same_in_all_formats(const char *clip, int seconds) {
    static figure expected, actual;
    marrow_scene *reference = load_sample(files[0], NULL);
    for (size_t i = 1; i < FILE_COUNT; i++) {
        marrow_scene *scene = load_sample(files[i], NULL);
        for (int key = 0; key <= seconds * KEYS_PER_SECOND; key++) {
            pose_figure(reference, clip, (double)key / KEYS_PER_SECOND, &expected);
            pose_figure(scene, clip, (double)key / KEYS_PER_SECOND, &actual);
            size_t count =
                count_unmatched(&expected, &actual) + count_unmatched(&actual, &expected);
            if (count)
                fail_msg("%s: %zu vertices differ at key %d", files[i], count, key);
        }
        marrow_free(scene);
    }
    marrow_free(reference);
}

static marrow_vec3 joint_position(const marrow_scene *scene, const char *joint, const char *clip,
                                  double time) {
    marrow_index node = marrow_find_node(scene, joint);
    assert_int_not_equal(node, MARROW_NONE);
    marrow_pose *pose = create_posed(scene, clip, time);
    const float *world = pose->worlds[node].m;
    marrow_vec3 position = {world[12], world[13], world[14]};
    marrow_free_pose(pose);
    return position;
}

TEST(every_format_has_the_same_parts) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        marrow_scene *scene = load_sample(files[i], NULL);
        assert_no_warnings(scene);
        assert_int_equal(scene->instance_count, 1);
        assert_int_equal(scene->vertex_set_count, 1);
        assert_int_equal(scene->meshes[0].primitives[0].index_count, 3 * TRIANGLE_COUNT);
        assert_int_equal(scene->skins[0].joint_count, JOINT_COUNT);
        assert_int_equal(scene->clip_count, 5);
        assert_near(clip_named(scene, "walk")->duration, 1, 1e-6);
        assert_near(clip_named(scene, "wave")->duration, 2, 1e-6);
        assert_near(scene->bounds.max.y, 1.48, 1e-3);

        const marrow_material *material = &scene->materials[scene->instances[0].materials[0]];
        const marrow_map *map = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
        assert_string_equal(material->name, "character");
        assert_non_null(map);
        assert_int_equal(scene->images[scene->textures[map->texture].image].type, MARROW_IMAGE_PNG);
        marrow_free(scene);
    }
}

TEST(the_rest_pose_has_the_same_vertices) {
    assert_same_in_all_formats(NULL, 0);
}

TEST(the_walk_has_the_same_vertices) {
    assert_same_in_all_formats("walk", 1);
}

TEST(the_wave_has_the_same_vertices) {
    assert_same_in_all_formats("wave", 2);
}

TEST(the_other_clips_have_the_same_vertices) {
    assert_same_in_all_formats("idle", 2);
    assert_same_in_all_formats("run", 1);
    assert_same_in_all_formats("attack", 1);
}

TEST(the_walk_ends_as_it_began_one_stride_ahead) {
    static figure first, last;
    for (size_t i = 0; i < FILE_COUNT; i++) {
        marrow_scene *scene = load_sample(files[i], NULL);
        pose_figure(scene, "walk", 0, &first);
        pose_figure(scene, "walk", 1, &last);
        for (size_t j = 0; j < first.count; j++)
            first.positions[j][2] += 0.7F;
        assert_floats_near(last.positions, first.positions, 3 * first.count, 1e-4);
        marrow_free(scene);
    }
}

TEST(the_wave_raises_the_right_hand_above_the_neck) {
    for (size_t i = 0; i < FILE_COUNT; i++) {
        marrow_scene *scene = load_sample(files[i], NULL);
        marrow_vec3 at_rest = joint_position(scene, "hand_r", NULL, 0);
        assert_floats_near(&at_rest, ((const float[]){-0.5F, 0.66F, 0}), 3, 1e-4);
        assert_true(joint_position(scene, "hand_r", "wave", 1).y >
                    joint_position(scene, "head", "wave", 1).y);
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_has_the_same_parts),
        cmocka_unit_test(the_rest_pose_has_the_same_vertices),
        cmocka_unit_test(the_walk_has_the_same_vertices),
        cmocka_unit_test(the_wave_has_the_same_vertices),
        cmocka_unit_test(the_other_clips_have_the_same_vertices),
        cmocka_unit_test(the_walk_ends_as_it_began_one_stride_ahead),
        cmocka_unit_test(the_wave_raises_the_right_hand_above_the_neck),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
