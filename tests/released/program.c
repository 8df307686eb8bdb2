// A program written against marrow 1.0, with a model and a golden file stored by that release.
// Never edit this folder: if the test fails, the library has broken its promise to users.
//
//     program character.glb character.golden
#include "marrow.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define REQUIRE_OK(call) REQUIRE((call) == MARROW_OK)

enum {
    JOINTS = 13,
    MOST_VERTICES = 1024,
    MOST_BYTES = 1 << 16
};

static void require(bool holds, const char *condition, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s\n", line, condition);
        exit(1);
    }
}

static bool is_at(const float *point, float x, float y, float z) {
    return fabsf(point[0] - x) < 0.01F && fabsf(point[1] - y) < 0.01F &&
           fabsf(point[2] - z) < 0.01F;
}

static size_t read_file(const char *path, char *bytes) {
    FILE *file = fopen(path, "rb");
    REQUIRE(file != NULL);
    const size_t size = fread(bytes, 1, MOST_BYTES - 1, file);
    fclose(file);
    bytes[size] = '\0';
    return size;
}

static void check_stored_data(const marrow_scene *scene, const char *golden_path) {
    static char golden[MOST_BYTES], dump[MOST_BYTES];
    const size_t size = read_file(golden_path, golden);
    REQUIRE(marrow_dump_scene(scene, dump, sizeof dump) == size && strcmp(dump, golden) == 0);
    REQUIRE(scene->rig == UINT64_C(0x76E55CE3B98CCE5C));
}

static void check_waving(const marrow_scene *scene, const marrow_clip *wave) {
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    const marrow_layer layer = {.pose = pose, .weight = 0.5F};
    REQUIRE_OK(marrow_sample_clip(scene, wave, 3, MARROW_PLAY_LOOPED, pose));
    REQUIRE_OK(marrow_blend_poses(scene, &layer, 1, NULL, pose));
    REQUIRE_OK(marrow_compute_world(scene, NULL, pose));
    REQUIRE(is_at(pose->worlds[marrow_find_node(scene, "hand_r")].m + 12, -0.39F, 1.02F, 0.04F));
    marrow_free_pose(pose);
}

static void check_clips(const marrow_scene *scene) {
    const marrow_clip *wave = &scene->clips[marrow_find_clip(scene, "wave")];
    const marrow_bake_options baking = {.rate = 8};
    marrow_binding *binding = marrow_create_binding(scene, scene, NULL, NULL);
    marrow_clip *bound = marrow_bind_clip(binding, wave, NULL, NULL);
    marrow_clip *baked = marrow_bake_clip(scene, wave, &baking, NULL, NULL);
    check_waving(scene, wave);
    check_waving(scene, bound);
    check_waving(scene, baked);
    marrow_free_clip(baked);
    marrow_free_clip(bound);
    marrow_free_binding(binding);

    const marrow_root_motion_options travel = {.with_height = true};
    marrow_root_motion *walk =
        marrow_extract_root_motion(scene, &scene->clips[marrow_find_clip(scene, "walk")],
                                   marrow_find_node(scene, "hips"), &travel, NULL, NULL);
    marrow_transform step;
    REQUIRE_OK(marrow_measure_root_motion(walk, 0, 2, MARROW_PLAY_LOOPED, &step));
    REQUIRE(is_at(marrow_compose(NULL, &step).m + 12, 0, 0, 1.4F));
    marrow_free_root_motion(walk);
}

static void check_drawing(const marrow_scene *scene) {
    marrow_draw draw;
    size_t count = 0;
    REQUIRE_OK(marrow_list_draws(scene, NULL, &draw, 1, &count));
    REQUIRE(count == 1 && scene->skins[draw.skin].joint_count == JOINTS);

    static float positions[MOST_VERTICES][3];
    const marrow_deformed skinned = {.positions = *positions, .capacity = MOST_VERTICES};
    const marrow_vertex_set *vertices = &scene->vertex_sets[draw.vertex_set];
    const marrow_transform place = {{5, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}};
    const marrow_mat4 root = marrow_compose(NULL, &place);
    marrow_mat4 palette[JOINTS];
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    REQUIRE_OK(marrow_compute_world(scene, &root, pose));
    REQUIRE_OK(marrow_fill_palette(scene, draw.skin, pose, palette, JOINTS));
    REQUIRE_OK(marrow_skin_vertices(vertices, NULL, palette, JOINTS, &skinned));
    const float *rest = vertices->positions;
    REQUIRE(is_at(positions[0], rest[0] + 5, rest[1], rest[2]));
    marrow_free_pose(pose);

    marrow_pixels *pixels = marrow_decode_image(&scene->images[0], NULL, NULL);
    REQUIRE(pixels && pixels->width == 512 && pixels->height == 256);
    marrow_free_pixels(pixels);
}

static void check_options(const char *path) {
    static char bytes[MOST_BYTES];
    const marrow_memory_file file = {"hero.glb", bytes, read_file(path, bytes)};
    marrow_options options = {.memory_files = &file,
                              .memory_file_count = 1,
                              .conventions = marrow_preset_conventions(MARROW_PRESET_UNREAL),
                              .generate_tangents = true,
                              .strict = true};
    marrow_scene *scene = marrow_load_file("hero.glb", &options, NULL);
    REQUIRE(scene && scene->vertex_sets[0].tangents && fabsf(scene->bounds.max.z - 148) < 0.1F);
    marrow_free(scene);

    marrow_error error;
    options.limits.max_nodes = 3;
    REQUIRE(!marrow_load_file("hero.glb", &options, &error) && error.code == MARROW_ERROR_LIMIT);
    REQUIRE(!marrow_load_file("none.glb", &options, &error));
    REQUIRE(strcmp(marrow_status_name(error.code), "not_found") == 0);
}

static marrow_verdict probe_square(void *user, const char *path, const uint8_t *head, size_t size) {
    (void)user, (void)path;
    return size == 6 && memcmp(head, "square", 6) == 0 ? MARROW_VERDICT_YES : MARROW_VERDICT_NO;
}

static bool read_square(void *user, marrow_builder *builder, marrow_input *input) {
    (void)user, (void)input;
    static const float positions[] = {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0};
    static const uint32_t corners[] = {0, 1, 2, 3}, sizes[] = {4};
    const marrow_face_stream stream = {
        .stream = {.attribute = MARROW_ATTRIBUTE_POSITION, .components = 3, .values = positions},
        .item_count = 4};
    const marrow_faces faces = {.streams = &stream,
                                .stream_count = 1,
                                .corners = corners,
                                .corner_count = 4,
                                .column_count = 1,
                                .face_sizes = sizes,
                                .face_count = 1};
    marrow_vertex_set vertices = {0};
    marrow_primitive primitive = marrow_default_primitive();
    marrow_set_faces(builder, &faces, &vertices, &primitive, NULL);
    primitive.vertex_set = marrow_add_vertex_set(builder, &vertices);

    const marrow_mesh mesh = {.primitives = &primitive, .primitive_count = 1};
    const marrow_node node = marrow_default_node();
    marrow_instance instance = marrow_default_instance();
    instance.mesh = marrow_add_mesh(builder, &mesh);
    instance.node = marrow_add_node(builder, &node);
    return marrow_add_instance(builder, &instance) != MARROW_NONE;
}

static void check_own_format(void) {
    const marrow_format format = {"square", probe_square, read_square, NULL};
    const marrow_options options = {.formats = &format, .format_count = 1};
    marrow_scene *scene = marrow_load_memory("square", 6, NULL, &options, NULL);
    REQUIRE(scene && scene->meshes[0].primitives[0].index_count == 6);
    REQUIRE(is_at(&scene->bounds.max.x, 1, 1, 0));
    marrow_free(scene);
}

int main(int argc, char **argv) {
    REQUIRE(argc == 3 && marrow_abi_version() == MARROW_ABI_VERSION);
    marrow_scene *scene = marrow_load_file(argv[1], NULL, NULL);
    REQUIRE(scene && scene->warning_count == 0);
    check_stored_data(scene, argv[2]);
    check_clips(scene);
    check_drawing(scene);
    marrow_free(scene);
    check_options(argv[1]);
    check_own_format();
    return 0;
}
