// `marrow check --all-passes`: a model's whole way to the GPU.
#include "all_passes.h"

#include "base/containers.h"

enum {
    INFLUENCES = 4,
    MOST_DRAWS = 1 << 20 // more than these are only counted
};

// Of types that hold the values of any scene.
typedef struct packed_vertex {
    float position[3], texcoord[2], color[4];
    int16_t normal[4], tangent[3];
    uint16_t joints[INFLUENCES];
    uint8_t weights[INFLUENCES];
} packed_vertex;

#define FIELD(what, how, count, member)                                                            \
    {                                                                                              \
        .attribute = (what), .type = (how), .components = (count),                                 \
        .offset = offsetof(packed_vertex, member)                                                  \
    }

static const marrow_vertex_field fields[] = {
    FIELD(MARROW_ATTRIBUTE_POSITION, MARROW_PACK_FLOAT, 3, position),
    FIELD(MARROW_ATTRIBUTE_TEXCOORD, MARROW_PACK_FLOAT, 2, texcoord),
    FIELD(MARROW_ATTRIBUTE_COLOR, MARROW_PACK_FLOAT, 4, color),
    FIELD(MARROW_ATTRIBUTE_NORMAL, MARROW_PACK_SNORM16, 4, normal),
    FIELD(MARROW_ATTRIBUTE_TANGENT, MARROW_PACK_SNORM16, 3, tangent),
    FIELD(MARROW_ATTRIBUTE_JOINTS, MARROW_PACK_UINT16, INFLUENCES, joints),
    FIELD(MARROW_ATTRIBUTE_WEIGHTS, MARROW_PACK_UNORM8, INFLUENCES, weights)};

// One loaded scene on its way, and the first step that failed.
typedef struct trial {
    const marrow_scene *scene;
    marrow_pose *pose;
    void *buffer;
    size_t capacity;
    const char *step;
    marrow_status status;
} trial;

static bool passed(trial *run, const char *step, marrow_status status) {
    run->step = step;
    run->status = status;
    return status == MARROW_OK;
}

static bool make_room(trial *run, size_t count, size_t size) {
    if (count > run->capacity / size) {
        free(run->buffer);
        run->buffer = calloc(count, size);
        run->capacity = run->buffer ? count * size : 0;
    }
    return passed(run, "making a buffer",
                  count <= run->capacity / size ? MARROW_OK : MARROW_ERROR_OUT_OF_MEMORY);
}

static bool pack_vertices(trial *run, const marrow_vertex_set *set) {
    const marrow_vertex_layout layout = {fields, sizeof fields / sizeof *fields,
                                         sizeof(packed_vertex)};
    return make_room(run, set->vertex_count, layout.stride) &&
           passed(run, "packing vertices",
                  marrow_pack_vertices(set, &layout, run->buffer, run->capacity, NULL));
}

static bool pack_indices(trial *run, const marrow_primitive *primitive) {
    const bool is_small = run->scene->vertex_sets[primitive->vertex_set].vertex_count <= UINT16_MAX;
    const marrow_pack_type type = is_small ? MARROW_PACK_UINT16 : MARROW_PACK_UINT32;
    return make_room(run, primitive->index_count, sizeof(uint32_t)) &&
           passed(run, "packing indices",
                  marrow_pack_indices(primitive, 0, type, run->buffer, run->capacity, NULL));
}

static bool pack_scene(trial *run) {
    bool is_ok = true;
    for (size_t i = 0; is_ok && i < run->scene->vertex_set_count; i++)
        is_ok = pack_vertices(run, &run->scene->vertex_sets[i]);
    for (size_t i = 0; i < run->scene->mesh_count; i++) {
        const marrow_mesh *mesh = &run->scene->meshes[i];
        for (size_t k = 0; is_ok && k < mesh->primitive_count; k++)
            is_ok = pack_indices(run, &mesh->primitives[k]);
    }
    return is_ok;
}

static bool pose_scene(trial *run) {
    const marrow_scene *scene = run->scene;
    bool is_ok = true;
    for (size_t i = 0; is_ok && i < scene->clip_count; i++) {
        const marrow_clip *clip = &scene->clips[i];
        const double middle = clip->start + clip->duration / 2.0;
        is_ok = passed(run, "sampling a clip",
                       marrow_sample_clip(scene, clip, middle, MARROW_PLAY_LOOPED, run->pose));
    }
    is_ok = is_ok && passed(run, "posing", marrow_compute_world(scene, NULL, run->pose));
    for (marrow_index i = 0; is_ok && i < scene->skin_count; i++) {
        const size_t count = scene->skins[i].joint_count;
        is_ok = make_room(run, count, sizeof(marrow_mat4)) &&
                passed(run, "filling a palette",
                       marrow_fill_palette(scene, i, run->pose, run->buffer, count));
    }
    return is_ok;
}

static bool deform_vertices(trial *run, const marrow_instance *instance,
                            const marrow_vertex_set *set) {
    const marrow_scene *scene = run->scene;
    const bool is_skinned = instance->skin != MARROW_NONE && set->influence_count > 0;
    const size_t joints = is_skinned ? scene->skins[instance->skin].joint_count : 0;
    const size_t matrix_floats = joints * sizeof(marrow_mat4) / sizeof(float);
    if (!make_room(run, matrix_floats + 3 * set->vertex_count, sizeof(float)))
        return false;
    const marrow_deformed output = {.positions = (float *)run->buffer + matrix_floats,
                                    .capacity = set->vertex_count};
    if (!passed(run, "morphing",
                marrow_morph_vertices(set, run->pose->weights + instance->first_weight,
                                      scene->meshes[instance->mesh].morph_count, &output)))
        return false;
    return !is_skinned ||
           (passed(run, "filling a palette",
                   marrow_fill_palette(scene, instance->skin, run->pose, run->buffer, joints)) &&
            passed(run, "skinning",
                   marrow_skin_vertices(set, &output, run->buffer, joints, &output)));
}

// Each vertex set is deformed once, as its first instance has it: further instances and GPU copies
// would take time in proportion, and show nothing new.
static bool deform_scene(trial *run) {
    const marrow_scene *scene = run->scene;
    bool *is_done = allocate(scene->vertex_set_count, sizeof *is_done);
    bool is_ok = true;
    for (size_t i = 0; is_ok && i < scene->instance_count; i++) {
        const marrow_mesh *mesh = &scene->meshes[scene->instances[i].mesh];
        for (size_t k = 0; is_ok && k < mesh->primitive_count; k++) {
            const marrow_index set = mesh->primitives[k].vertex_set;
            is_ok = is_done[set] ||
                    deform_vertices(run, &scene->instances[i], &scene->vertex_sets[set]);
            is_done[set] = true;
        }
    }
    free(is_done);
    return is_ok;
}

static bool list_draws(trial *run, const marrow_draw_options *options) {
    size_t count = 0;
    if (!passed(run, "counting draws", marrow_list_draws(run->scene, options, NULL, 0, &count)))
        return false;
    return count > MOST_DRAWS ||
           (make_room(run, count, sizeof(marrow_draw)) &&
            passed(run, "listing draws",
                   marrow_list_draws(run->scene, options, run->buffer, count, &count)));
}

static bool draw_scene(trial *run) {
    const marrow_scene *scene = run->scene;
    const marrow_draw_options choices[] = {
        {.pose = run->pose},
        {.lod_level = 1, .variant = scene->variant_count > 0 ? scene->variants : NULL},
        {.lod_level = MARROW_NONE - 1, .subscene = &scene->subscenes[scene->subscene_count - 1]},
        {.list_collision = true, .keep_copies = true}};
    bool is_ok = true;
    for (size_t i = 0; is_ok && i < sizeof choices / sizeof *choices; i++)
        is_ok = list_draws(run, &choices[i]);
    return is_ok;
}

static bool check_scene(const char *path, marrow_scene *scene) {
    marrow_error error;
    trial run = {.scene = scene, .pose = marrow_create_pose(scene, NULL, &error)};
    bool is_ok = passed(&run, "making a pose", error.code) && pack_scene(&run) &&
                 pose_scene(&run) && deform_scene(&run);
    marrow_release_bulk_data(scene);
    is_ok = is_ok && draw_scene(&run);
    if (!is_ok)
        complain("%s: %s failed: %s", path, run.step, marrow_status_name(run.status));
    free(run.buffer);
    marrow_free_pose(run.pose);
    return is_ok;
}

static marrow_scene *load_quietly(const char *path, const marrow_options *options) {
    marrow_error error;
    marrow_scene *scene = marrow_load_file(path, options, &error);
    if (!scene)
        report_error(&error);
    return scene;
}

bool check_all_passes(const char *path, const arguments *given) {
    bool is_ok = true;
    for (int preset = MARROW_PRESET_GLTF; is_ok && preset <= MARROW_PRESET_BLENDER; preset++) {
        const bool is_first = preset == MARROW_PRESET_GLTF;
        marrow_options options = load_options(given);
        options.conventions = marrow_preset_conventions((marrow_preset)preset);
        options.generate_normals = preset % 2 ? MARROW_NORMALS_FLAT : MARROW_NORMALS_SMOOTH;
        options.generate_tangents = true;
        options.max_influences = INFLUENCES;
        options.detail_sizes = is_first ? MARROW_DETAIL_SIZES_AUTO : MARROW_DETAIL_SIZES_ALWAYS;
#ifndef MARROW_NO_IMAGES
        options.decode_images = is_first;
#endif
        marrow_scene *scene =
            is_first ? load_reporting(path, &options) : load_quietly(path, &options);
        is_ok = scene && check_scene(path, scene);
        marrow_free(scene);
    }
    return is_ok;
}
