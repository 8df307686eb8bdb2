// Loading a fuzzer's input, and using whatever loads.
#include "fuzz.h"
#include "promises.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_FILES = 8,
    LONGEST_PATH = 64,
    MOST_ITEMS = 4, // of each kind that are used
    MOST_VERTICES = 4096,
    MOST_NODES = 512
};

void require(bool condition, const char *message) {
    if (condition)
        return;
    fprintf(stderr, "finding: %s\n", message);
    abort();
}

static size_t at_most(size_t count) {
    return count < MOST_ITEMS ? count : MOST_ITEMS;
}

// The limits are far below the defaults, so that a greedy input does not slow the search.
static marrow_options choose_options(size_t choice) {
    marrow_options options = {.limits = {.max_memory = 1 << 24,
                                         .max_work = 1 << 23,
                                         .max_nodes = 4096,
                                         .max_keys = 1 << 13,
                                         .max_pixels = 1 << 16,
                                         .max_unzipped_bytes = 1 << 20},
                              .strict = choice % 17 == 0,
                              .borrow_memory = choice % 2,
                              .skip_meshes = choice % 29 == 0,
                              .skip_materials = choice % 31 == 0,
                              .skip_clips = choice % 37 == 0,
                              .gltf.keep_buffers = choice % 7 == 0};
    if (choice % 3 == 0) {
        options.conventions = marrow_preset_conventions((marrow_preset)(choice % 5));
        options.generate_normals = choice % 2 ? MARROW_NORMALS_FLAT : MARROW_NORMALS_SMOOTH;
        options.generate_tangents = options.decode_images = true;
        options.max_influences = 2;
        options.detail_sizes = choice % 4 ? MARROW_DETAIL_SIZES_AUTO : MARROW_DETAIL_SIZES_ALWAYS;
    }
    return options;
}

static void use_clip(const marrow_scene *scene, const marrow_binding *binding,
                     const marrow_clip *clip, marrow_pose *pose) {
    const double times[] = {-1, clip->start + 0.3 * clip->duration, 1e9};
    for (size_t i = 0; i < 3; i++)
        require(!marrow_sample_clip(scene, clip, times[i], (marrow_playback)(i % 2), pose),
                "sample");
    const marrow_bake_options baking = {.rate = 2, .max_keys = 2048};
    marrow_free_clip(marrow_bake_clip(scene, clip, &baking, NULL, NULL));
    marrow_free_clip(marrow_bind_clip(binding, clip, NULL, NULL));
}

static void use_instance(const marrow_scene *scene, const marrow_instance *instance,
                         const marrow_pose *pose) {
    static float positions[3 * MOST_VERTICES], normals[3 * MOST_VERTICES],
        tangents[4 * MOST_VERTICES];
    static marrow_mat4 palette[MOST_NODES];
    static const marrow_vertex_field fields[] = {
        {.attribute = MARROW_ATTRIBUTE_NORMAL, .type = MARROW_PACK_SNORM8, .components = 4},
        {.attribute = MARROW_ATTRIBUTE_WEIGHTS,
         .type = MARROW_PACK_UNORM8,
         .components = 4,
         .offset = 4},
        {.attribute = MARROW_ATTRIBUTE_TEXCOORD,
         .type = MARROW_PACK_HALF,
         .components = 2,
         .offset = 8}};
    const marrow_vertex_layout layout = {fields, 3, 12};
    const marrow_deformed output = {positions, normals, tangents, MOST_VERTICES};
    const marrow_mesh *mesh = &scene->meshes[instance->mesh];
    marrow_fill_palette(scene, instance->skin, pose, palette, MOST_NODES);
    for (size_t i = 0; i < at_most(mesh->primitive_count); i++) {
        const marrow_vertex_set *set = &scene->vertex_sets[mesh->primitives[i].vertex_set];
        marrow_morph_vertices(set, pose->weights + instance->first_weight, mesh->morph_count,
                              &output);
        marrow_skin_vertices(set, &output, palette, MOST_NODES, &output);
        marrow_pack_vertices(set, &layout, positions, sizeof positions, NULL);
        marrow_pack_indices(&mesh->primitives[i], 0, MARROW_PACK_UINT16, normals, sizeof normals,
                            NULL);
    }
}

// Retargets a scene's first clip onto the scene itself, as a humanoid and by a pair.
static void use_retargeting(const marrow_scene *scene) {
    const marrow_node_pair pair = {0, 0};
    for (size_t pair_count = 0; pair_count < 2; pair_count++) {
        const marrow_retarget_options options = {
            .pairs = &pair, .pair_count = pair_count, .max_keys = 2048};
        marrow_retargeter *retargeter =
            marrow_create_retargeter(scene, scene, &options, NULL, NULL);
        if (retargeter && scene->clip_count > 0)
            marrow_free_clip(marrow_retarget_clip(retargeter, scene->clips, NULL, NULL));
        marrow_free_retargeter(retargeter);
    }
}

static void use_culling(const marrow_scene *scene, const marrow_pose *pose) {
    marrow_joint_boxes *boxes = marrow_create_joint_boxes(scene, 0, NULL, NULL);
    marrow_bounds bounds;
    require(!marrow_compute_culling_bounds(boxes, pose, &bounds), "compute culling bounds");
    marrow_free_joint_boxes(boxes);
}

static void use_scene(marrow_scene *scene) {
    static marrow_draw draws[64];
    marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
    marrow_binding *binding = marrow_create_binding(scene, scene, NULL, NULL);
    require(pose, "create a pose");
    for (size_t i = 0; i < at_most(scene->clip_count); i++)
        use_clip(scene, binding, &scene->clips[i], pose);
    const marrow_layer layer = {.pose = pose, .weight = 0.5F};
    require(!marrow_blend_poses(scene, &layer, 1, NULL, pose), "blend");
    require(!marrow_compute_world(scene, NULL, pose), "compute world matrices");
    for (size_t i = 0; i < at_most(scene->instance_count); i++)
        use_instance(scene, &scene->instances[i], pose);
    marrow_free_skeleton(marrow_create_skeleton(scene, 0, MARROW_SKELETON_SHARED, NULL, NULL));
    use_retargeting(scene);
    use_culling(scene, pose);
    marrow_release_bulk_data(scene);
    size_t count = 0;
    marrow_list_draws(scene, &(marrow_draw_options){.pose = pose, .lod_level = 1}, draws, 64,
                      &count);
    marrow_free_binding(binding);
    marrow_free_pose(pose);
}

void exercise_files(const marrow_memory_file *files, size_t count, size_t choice) {
    marrow_options options = choose_options(choice);
    options.memory_files = files;
    options.memory_file_count = count;
    marrow_error error;
    marrow_scene *scene = marrow_load_file(files[0].path, &options, &error);
    require(!scene == (error.code != MARROW_OK), "a scene or an error");
    require(scene || (error.file[0] && error.message[0]), "an error names its file");
    require(error.code != MARROW_ERROR_ARGUMENT, error.message);
    const char *broken = scene ? find_broken_promise(scene) : NULL;
    require(!broken, broken);
    if (scene && scene->node_count <= MOST_NODES)
        use_scene(scene);
    marrow_free(scene);
}

static const uint8_t *find_bytes(const uint8_t *at, const uint8_t *end, const char *text) {
    const size_t size = strlen(text);
    for (; (at = memchr(at, text[0], (size_t)(end - at))) != NULL; at++) {
        if ((size_t)(end - at) >= size && memcmp(at, text, size) == 0)
            return at;
    }
    return end;
}

void exercise_bundle(const char *path, const uint8_t *data, size_t size) {
    static const char divider[] = "\n==> ";
    marrow_memory_file files[MOST_FILES];
    char paths[MOST_FILES][LONGEST_PATH];
    size_t count = 0;
    for (const uint8_t *end = data + size; count < MOST_FILES;) {
        const uint8_t *stop = find_bytes(data, end, divider);
        // A block of its own lets the sanitizer see a read past the file's end.
        const size_t file_size = (size_t)(stop - data);
        void *copy = malloc(file_size + !file_size);
        require(copy, "memory");
        files[count++] = (marrow_memory_file){path, memcpy(copy, data, file_size), file_size};
        const uint8_t *name = stop == end ? end : stop + strlen(divider);
        data = find_bytes(name, end, "\n");
        if (data == end || count == MOST_FILES)
            break;
        snprintf(paths[count], LONGEST_PATH, "%.*s", (int)(data++ - name), (const char *)name);
        path = paths[count];
    }
    exercise_files(files, count, size);
    for (size_t i = 0; i < count; i++)
        free((void *)files[i].data);
}
