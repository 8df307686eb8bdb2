// Deforms each mesh of a posed scene, and writes it as OBJ.
#include "obj.h"

#include "obj_text.h"
#include "system/process.h"

#include <stdlib.h>
#include <string.h>

// The vertices that some primitives use. A set may be shared by many meshes that each use a little
// of it, so only these are skinned and written.
typedef struct selection {
    marrow_vertex_set set; // over the arrays below
    uint32_t *sources;     // each one's place in the whole set
    uint32_t *places;      // the reverse; stale for a vertex that is not selected
    float *positions, *normals, *weights;
    uint16_t *joints;
} selection;

typedef struct obj_writer {
    const marrow_scene *scene;
    const marrow_pose *pose;
    FILE *stream;
    obj_counts written;
    selection used;
    marrow_deformed deformed;
    marrow_mat4 *palette;
    marrow_index palette_skin;
} obj_writer;

// Primitives in a row that share a vertex set.
typedef struct primitive_run {
    const marrow_primitive *primitives;
    size_t count;
    const marrow_vertex_set *set;
} primitive_run;

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static bool allocate_buffers(obj_writer *writer) {
    const marrow_scene *scene = writer->scene;
    size_t vertices = 1, influences = 1, joints = 1;
    for (size_t i = 0; i < scene->vertex_set_count; i++) {
        const marrow_vertex_set *set = &scene->vertex_sets[i];
        vertices = larger(vertices, set->vertex_count);
        influences = larger(influences, set->vertex_count * set->influence_count);
    }
    for (size_t i = 0; i < scene->skin_count; i++)
        joints = larger(joints, scene->skins[i].joint_count);

    selection *used = &writer->used;
    used->sources = calloc(vertices, sizeof(uint32_t));
    used->places = calloc(vertices, sizeof(uint32_t));
    used->positions = calloc(vertices, 3 * sizeof(float));
    used->normals = calloc(vertices, 3 * sizeof(float));
    used->weights = calloc(influences, sizeof(float));
    used->joints = calloc(influences, sizeof(uint16_t));
    writer->deformed.positions = calloc(vertices, 3 * sizeof(float));
    writer->deformed.normals = calloc(vertices, 3 * sizeof(float));
    writer->deformed.capacity = vertices;
    writer->palette = calloc(joints, sizeof(marrow_mat4));
    return used->sources && used->places && used->positions && used->normals && used->weights &&
           used->joints && writer->deformed.positions && writer->deformed.normals &&
           writer->palette;
}

static void free_buffers(obj_writer *writer) {
    free(writer->used.sources);
    free(writer->used.places);
    free(writer->used.positions);
    free(writer->used.normals);
    free(writer->used.weights);
    free(writer->used.joints);
    free(writer->deformed.positions);
    free(writer->deformed.normals);
    free(writer->palette);
}

static size_t list_used_vertices(const primitive_run *run, selection *used) {
    uint32_t count = 0;
    for (size_t p = 0; p < run->count; p++) {
        for (size_t i = 0; i < run->primitives[p].index_count; i++) {
            const uint32_t vertex = run->primitives[p].indices[i];
            if (used->places[vertex] < count && used->sources[used->places[vertex]] == vertex)
                continue;
            used->places[vertex] = count;
            used->sources[count++] = vertex;
        }
    }
    return count;
}

// Copies the selected items, of `size` bytes each, and returns `to`; or NULL if there are none.
static void *gather(const selection *used, const void *from, size_t size, void *to) {
    if (!from)
        return NULL;
    for (size_t i = 0; i < used->set.vertex_count; i++)
        memcpy((char *)to + i * size, (const char *)from + used->sources[i] * size, size);
    return to;
}

static void select_vertices(obj_writer *writer, const marrow_instance *instance,
                            const primitive_run *run) {
    const marrow_vertex_set *set = run->set;
    const float *positions = set->positions, *normals = set->normals;
    if (set->target_count > 0) {
        marrow_morph_vertices(set, writer->pose->weights + instance->first_weight,
                              writer->scene->meshes[instance->mesh].morph_count, &writer->deformed);
        positions = writer->deformed.positions;
        normals = normals ? writer->deformed.normals : NULL;
    }
    selection *used = &writer->used;
    used->set = (marrow_vertex_set){.vertex_count = list_used_vertices(run, used)};
    used->set.positions = gather(used, positions, 3 * sizeof(float), used->positions);
    used->set.normals = gather(used, normals, 3 * sizeof(float), used->normals);
    if (instance->skin != MARROW_NONE) {
        const size_t count = set->influence_count;
        used->set.influence_count = set->influence_count;
        used->set.palette_size = set->palette_size;
        used->set.joints = gather(used, set->joints, count * sizeof(uint16_t), used->joints);
        used->set.weights = gather(used, set->weights, count * sizeof(float), used->weights);
    }
}

static bool is_mirror(const marrow_mat4 *matrix) {
    const float *m = matrix->m;
    return m[0] * ((double)m[5] * m[10] - (double)m[6] * m[9]) -
               m[4] * ((double)m[1] * m[10] - (double)m[2] * m[9]) +
               m[8] * ((double)m[1] * m[6] - (double)m[2] * m[5]) <
           0;
}

// A skinned mesh is mirrored when most of its weight lies on matrices that mirror.
static bool is_mirrored(const marrow_vertex_set *set, const marrow_mat4 *palette) {
    if (set->influence_count == 0)
        return is_mirror(palette);
    double mirrored = 0;
    for (size_t i = 0; i < set->vertex_count * set->influence_count; i++)
        if (set->weights[i] > 0 && is_mirror(&palette[set->joints[i]]))
            mirrored += set->weights[i];
    return 2 * mirrored > (double)set->vertex_count;
}

static bool write_vertices(const obj_writer *writer, const marrow_vertex_set *whole) {
    const selection *used = &writer->used;
    const size_t count = used->set.vertex_count;
    bool is_finite = true;
    for (size_t i = 0; i < count && is_finite; i++)
        is_finite = write_obj_numbers(writer->stream, "v", writer->deformed.positions + 3 * i, 3);
    for (size_t i = 0; i < count && is_finite && whole->texcoords; i++) {
        const float *uv = whole->texcoords + 2 * (size_t)used->sources[i];
        is_finite = write_obj_numbers(writer->stream, "vt", (const float[]){uv[0], 1 - uv[1]}, 2);
    }
    for (size_t i = 0; i < count && is_finite && whole->normals; i++)
        is_finite = write_obj_numbers(writer->stream, "vn", writer->deformed.normals + 3 * i, 3);
    if (!is_finite)
        complain("the pose puts a vertex beyond the range of a float");
    return is_finite;
}

static void write_elements(const obj_writer *writer, const primitive_run *run, bool reverse) {
    static const size_t corner_counts[] = {
        [MARROW_TOPOLOGY_TRIANGLES] = 3, [MARROW_TOPOLOGY_LINES] = 2, [MARROW_TOPOLOGY_POINTS] = 1};
    for (size_t p = 0; p < run->count; p++) {
        const marrow_primitive *primitive = &run->primitives[p];
        const size_t count = corner_counts[primitive->topology];
        for (size_t i = 0; i + count <= primitive->index_count; i += count) {
            uint32_t corners[3];
            for (size_t k = 0; k < count; k++) {
                const size_t corner = reverse && count == 3 ? (3 - k) % 3 : k;
                corners[k] = writer->used.places[primitive->indices[i + corner]];
            }
            write_obj_element(writer->stream, corners, count, &writer->written,
                              run->set->texcoords != NULL, run->set->normals != NULL);
        }
    }
}

// Writes the selected vertices as `palette` places them, and the run's elements over them.
static bool write_placed(obj_writer *writer, const primitive_run *run, const marrow_mat4 *palette,
                         size_t palette_size) {
    const marrow_vertex_set *used = &writer->used.set;
    marrow_skin_vertices(used, NULL, palette, palette_size, &writer->deformed);
    if (!write_vertices(writer, run->set))
        return false;
    write_elements(writer, run, is_mirrored(used, palette));
    writer->written.positions += used->vertex_count;
    writer->written.texcoords += run->set->texcoords ? used->vertex_count : 0;
    writer->written.normals += run->set->normals ? used->vertex_count : 0;
    return !ferror(writer->stream) && !is_interrupted();
}

static bool write_run(obj_writer *writer, const marrow_instance *instance,
                      const primitive_run *run) {
    select_vertices(writer, instance, run);
    if (writer->used.set.influence_count > 0) {
        const size_t joints = writer->scene->skins[instance->skin].joint_count;
        if (writer->palette_skin != instance->skin)
            marrow_fill_palette(writer->scene, instance->skin, writer->pose, writer->palette,
                                joints);
        writer->palette_skin = instance->skin;
        return write_placed(writer, run, writer->palette, joints);
    }
    const marrow_mat4 *world = &writer->pose->worlds[instance->node];
    if (instance->copy_count == 0)
        return write_placed(writer, run, world, 1);
    for (size_t i = 0; i < instance->copy_count; i++) {
        const marrow_mat4 place = marrow_compose(world, &instance->copies[i]);
        if (!write_placed(writer, run, &place, 1))
            return false;
    }
    return true;
}

static bool write_instance(obj_writer *writer, const marrow_instance *instance) {
    const marrow_scene *scene = writer->scene;
    const marrow_mesh *mesh = &scene->meshes[instance->mesh];
    const char *name = scene->nodes[instance->node].name;
    write_obj_name(writer->stream, *name ? name : mesh->name);
    for (size_t first = 0, end = 0; first < mesh->primitive_count; first = end) {
        const marrow_index set = mesh->primitives[first].vertex_set;
        while (end < mesh->primitive_count && mesh->primitives[end].vertex_set == set)
            end++;
        const primitive_run run = {mesh->primitives + first, end - first, &scene->vertex_sets[set]};
        if (!write_run(writer, instance, &run))
            return false;
    }
    return true;
}

// Collada's <visibility> is an editor's hint, which other importers ignore, and so does the OBJ.
// Such a node keeps the hint in its extras, also once it is converted.
static bool is_left_out(const marrow_node *node) {
    return node->is_hidden && !strstr(node->extras.json, "\"visibility\":\"");
}

static bool write_tree(obj_writer *writer, size_t root) {
    const marrow_scene *scene = writer->scene;
    for (size_t i = root; i <= root + scene->nodes[root].descendant_count; i++) {
        const marrow_node *node = &scene->nodes[i];
        if (is_left_out(node)) {
            i += node->descendant_count;
            continue;
        }
        for (size_t k = 0; k < node->instance_count; k++)
            if (!write_instance(writer, &scene->instances[node->first_instance + k]))
                return false;
    }
    return true;
}

bool write_obj(const marrow_scene *scene, const marrow_pose *pose, FILE *stream) {
    obj_writer writer = {.scene = scene, .pose = pose, .stream = stream};
    writer.palette_skin = MARROW_NONE;
    bool is_written = allocate_buffers(&writer);
    if (!is_written)
        complain("out of memory");
    const marrow_subscene *shown = &scene->subscenes[scene->default_subscene];
    for (size_t i = 0; i < shown->root_count && is_written; i++)
        is_written = write_tree(&writer, shown->roots[i]);
    free_buffers(&writer);
    return is_written;
}
