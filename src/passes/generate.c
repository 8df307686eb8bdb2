// Generates normals and tangents. A mesh is one surface, whatever its primitives and vertex sets.
#include "base/wide.h"
#include "geometry/tangents/surface.h"
#include "geometry/weld/split.h"
#include "passes/basis.h"
#include "passes/passes.h"

enum {
    MRW_GENERATE_WORK_PER_CORNER = 32
};

// Squared distances between values that may share a vertex. A coarser level of detail makes do
// with those of the finest, up to about 40 degrees, so that it does not copy every vertex.
#define MRW_GENERATE_TOLERANCE 1e-8F
#define MRW_GENERATE_LOD_TOLERANCE 0.5F

typedef struct mrw_generated_set {
    mrw_split split;
    uint32_t *point_of_vertex; // NULL until a primitive needs the set; MARROW_NONE between them
} mrw_generated_set;

typedef struct mrw_generated_mesh {
    const marrow_index *materials; // of an instance, or NULL
    bool is_coarser_level;
} mrw_generated_mesh;

typedef struct mrw_generator {
    marrow_builder *builder;
    mrw_context *context;
    marrow_attribute attribute; // NORMAL or TANGENT
    size_t components;          // of its values
    size_t width;               // of a point of the surface
    bool is_backwards;          // so the surface has two corners of each triangle swapped
    mrw_generated_set *sets;
    mrw_generated_mesh *meshes;
    mrw_floats points;
    mrw_indices corners;
} mrw_generator;

static bool mrw_generate_is_needed(const mrw_generator *generator,
                                   const marrow_primitive *primitive) {
    const marrow_vertex_set *set = &generator->builder->vertex_sets.items[primitive->vertex_set];
    if (primitive->topology != MARROW_TOPOLOGY_TRIANGLES || primitive->index_count == 0)
        return false;
    return generator->attribute == MARROW_ATTRIBUTE_NORMAL
               ? !set->normals
               : !set->tangents && set->normals && set->texcoords;
}

// The place among a primitive's indices of its corner in the surface.
static size_t mrw_generate_place(const mrw_generator *generator, size_t corner) {
    return generator->is_backwards ? corner - corner % 3 + (3 - corner % 3) % 3 : corner;
}

// Those that the material's normal map is sampled with, else the first.
static const float *mrw_generate_texcoords(const marrow_builder *builder,
                                           const marrow_vertex_set *set, marrow_index material) {
    const marrow_map *map =
        material == MARROW_NONE
            ? NULL
            : marrow_find_map(&builder->materials.items[material], MARROW_SLOT_NORMAL);
    const marrow_stream *stream =
        map ? marrow_find_stream(set, MARROW_ATTRIBUTE_TEXCOORD, map->texcoord_set) : NULL;
    return stream ? stream->values : set->texcoords;
}

static bool mrw_generate_add_point(mrw_generator *generator, const marrow_vertex_set *set,
                                   const float *texcoords, size_t vertex) {
    MRW_CHECK(MRW_RESERVE(generator->context, &generator->points, generator->width));
    float *point = generator->points.items + generator->points.count;
    generator->points.count += generator->width;
    memcpy(point, set->positions + 3 * vertex, 3 * sizeof(float));
    if (generator->attribute == MARROW_ATTRIBUTE_TANGENT) {
        const bool v_runs_down =
            generator->builder->scene.conventions.uv_origin == MARROW_UV_TOP_LEFT;
        mrw_vec3_store(mrw_wide_direction(mrw_wide_at(set->normals, vertex)), point + 3);
        point[6] = texcoords[2 * vertex];
        point[7] = v_runs_down ? -texcoords[2 * vertex + 1] : texcoords[2 * vertex + 1];
    }
    for (size_t i = 0; i < generator->width; i++)
        point[i] += 0; // turns -0 into 0
    return true;
}

static bool mrw_generate_gather(mrw_generator *generator, const marrow_primitive *primitive,
                                marrow_index material) {
    mrw_context *context = generator->context;
    const marrow_vertex_set *set = &generator->builder->vertex_sets.items[primitive->vertex_set];
    mrw_generated_set *made = &generator->sets[primitive->vertex_set];
    if (!made->point_of_vertex) {
        made->point_of_vertex = MRW_ALLOC(context, uint32_t, set->vertex_count);
        MRW_CHECK(made->point_of_vertex);
        memset(made->point_of_vertex, 0xFF, set->vertex_count * sizeof(uint32_t));
        MRW_CHECK(mrw_split_init(context, set->vertex_count, generator->components, &made->split));
    }
    if (primitive->index_count >= MARROW_NONE - generator->corners.count)
        return MRW_FAIL(context, MARROW_ERROR_OVERFLOW, "a mesh has 2^32 corners or more");
    MRW_CHECK(mrw_work(context, (uint64_t)primitive->index_count * MRW_GENERATE_WORK_PER_CORNER));
    MRW_CHECK(MRW_RESERVE(context, &generator->corners, primitive->index_count));
    const float *texcoords = mrw_generate_texcoords(generator->builder, set, material);
    for (size_t i = 0; i < primitive->index_count; i++) {
        const uint32_t vertex = primitive->indices[mrw_generate_place(generator, i)];
        if (made->point_of_vertex[vertex] == MARROW_NONE) {
            made->point_of_vertex[vertex] = (uint32_t)(generator->points.count / generator->width);
            MRW_CHECK(mrw_generate_add_point(generator, set, texcoords, vertex));
        }
        generator->corners.items[generator->corners.count++] = made->point_of_vertex[vertex];
    }
    for (size_t i = 0; i < primitive->index_count; i++)
        made->point_of_vertex[primitive->indices[i]] = MARROW_NONE;
    return true;
}

static bool mrw_generate_is_flat(const mrw_generator *generator) {
    return generator->attribute == MARROW_ATTRIBUTE_NORMAL &&
           generator->context->options.generate_normals == MARROW_NORMALS_FLAT;
}

static bool mrw_generate_values(mrw_generator *generator, float *values) {
    const float crease_angle = generator->context->options.crease_angle;
    mrw_surface surface = MRW_ZERO;
    surface.points = generator->points.items;
    surface.width = generator->width;
    surface.point_count = (uint32_t)(generator->points.count / generator->width);
    surface.corners = generator->corners.items;
    surface.corner_count = (uint32_t)generator->corners.count;
    if (generator->attribute == MARROW_ATTRIBUTE_TANGENT)
        return mrw_mikk_tangents(generator->context, &surface, values);
    if (!mrw_generate_is_flat(generator))
        return mrw_smooth_normals(generator->context, &surface,
                                  crease_angle > 0 ? crease_angle : (float)(MRW_PI / 3), values);
    mrw_flat_normals(&surface, values);
    return true;
}

// Hands the values of a primitive's corners to its vertices. Its indices are replaced only if one
// of them changes.
static bool mrw_generate_scatter(mrw_generator *generator, const float *values, float tolerance,
                                 marrow_primitive *primitive) {
    mrw_split *split = &generator->sets[primitive->vertex_set].split;
    uint32_t *indices = NULL;
    for (size_t i = 0; i < primitive->index_count; i++, values += generator->components) {
        const size_t place = mrw_generate_place(generator, i);
        uint32_t vertex = primitive->indices[place];
        MRW_CHECK(mrw_split_assign(generator->context, split, values, tolerance, &vertex));
        if (vertex == primitive->indices[place])
            continue;
        if (!indices) {
            indices = (uint32_t *)mrw_push_copy(generator->context, MARROW_LIFETIME_BULK,
                                                primitive->indices, primitive->index_count,
                                                sizeof *indices);
            MRW_CHECK(indices);
            primitive->indices = indices;
        }
        indices[place] = vertex;
    }
    return true;
}

static bool mrw_generate_for_mesh(mrw_generator *generator, size_t index) {
    const marrow_mesh *mesh = &generator->builder->meshes.items[index];
    const mrw_generated_mesh *use = &generator->meshes[index];
    generator->points.count = generator->corners.count = 0;
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        if (mrw_generate_is_needed(generator, primitive))
            MRW_CHECK(mrw_generate_gather(
                generator, primitive, use->materials ? use->materials[i] : primitive->material));
    }
    if (generator->corners.count == 0)
        return true;
    float *values = (float *)mrw_alloc(generator->context, generator->corners.count,
                                       generator->components * sizeof(float));
    MRW_CHECK(values && mrw_generate_values(generator, values));
    const float tolerance = use->is_coarser_level && !mrw_generate_is_flat(generator)
                                ? MRW_GENERATE_LOD_TOLERANCE
                                : MRW_GENERATE_TOLERANCE;
    const float *next = values;
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        marrow_primitive *primitive = MRW_EDIT(marrow_primitive, &mesh->primitives[i]);
        if (mrw_generate_is_needed(generator, primitive)) {
            MRW_CHECK(mrw_generate_scatter(generator, next, tolerance, primitive));
            next += primitive->index_count * generator->components;
        }
    }
    mrw_free(generator->context, values);
    return true;
}

static bool mrw_generate_extend_streams(mrw_context *context, const marrow_stream *streams,
                                        size_t stream_count, size_t item_count,
                                        const mrw_indices *sources) {
    for (size_t i = 0; sources->count > 0 && i < stream_count; i++) {
        marrow_stream *stream = MRW_EDIT(marrow_stream, &streams[i]);
        stream->values = (const float *)mrw_split_extend(
            context, stream->values, item_count, stream->components * sizeof(float), sources);
        MRW_CHECK(stream->values);
    }
    return true;
}

static bool mrw_generate_extend_target(mrw_context *context, const mrw_split *split,
                                       marrow_morph_target *target) {
    mrw_indices sparse_sources = MRW_ZERO;
    const mrw_indices *sources = target->vertices ? &sparse_sources : &split->sources;
    if (target->vertices) {
        target->vertices = mrw_split_extend_sparse(context, split, target, &sparse_sources);
        MRW_CHECK(target->vertices);
    }
    MRW_CHECK(mrw_generate_extend_streams(context, target->streams, target->stream_count,
                                          target->delta_count, sources));
    target->delta_count += sources->count;
    MRW_RELEASE(context, &sparse_sources);
    return true;
}

// Gives the copies all that their originals have.
static bool mrw_generate_extend_set(mrw_context *context, const mrw_split *split,
                                    marrow_vertex_set *set) {
    const mrw_indices *sources = &split->sources;
    MRW_CHECK(mrw_generate_extend_streams(context, set->streams, set->stream_count,
                                          set->vertex_count, sources));
    if (set->influence_count > 0) {
        set->joints =
            (const uint16_t *)mrw_split_extend(context, set->joints, set->vertex_count,
                                               set->influence_count * sizeof(uint16_t), sources);
        set->weights =
            (const float *)mrw_split_extend(context, set->weights, set->vertex_count,
                                            set->influence_count * sizeof(float), sources);
        MRW_CHECK(set->joints && set->weights);
    }
    for (size_t i = 0; i < set->target_count; i++) {
        if (set->targets[i].delta_count > 0)
            MRW_CHECK(mrw_generate_extend_target(context, split,
                                                 MRW_EDIT(marrow_morph_target, &set->targets[i])));
    }
    set->vertex_count += sources->count;
    return true;
}

// A vertex that no triangle gave a value gets the up axis, or any tangent across its normal.
static void mrw_generate_fill_unused(const mrw_generator *generator, const marrow_vertex_set *set,
                                     float *values) {
    const marrow_vec3 up = mrw_axis_vector(generator->builder->scene.conventions.up);
    for (size_t i = 0; i < set->vertex_count; i++, values += generator->components) {
        if (values[0] != 0 || values[1] != 0 || values[2] != 0)
            continue;
        if (generator->attribute == MARROW_ATTRIBUTE_NORMAL) {
            mrw_vec3_store(up, values);
            continue;
        }
        const mrw_wide normal = mrw_wide_normalize(mrw_wide_at(set->normals, i));
        const mrw_wide axis =
            fabs(normal.x) < 0.9 ? mrw_wide_make(1, 0, 0) : mrw_wide_make(0, 1, 0);
        mrw_vec3_store(mrw_wide_direction(mrw_wide_flatten(axis, normal)), values);
        values[3] = 1;
    }
}

static bool mrw_generate_finish_set(mrw_generator *generator, size_t index) {
    mrw_context *context = generator->context;
    marrow_vertex_set *set = &generator->builder->vertex_sets.items[index];
    mrw_split *split = &generator->sets[index].split;
    mrw_free(context, generator->sets[index].point_of_vertex);
    mrw_generate_fill_unused(generator, set, split->values.items);
    MRW_CHECK(split->sources.count == 0 || mrw_generate_extend_set(context, split, set));

    marrow_stream *streams =
        MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_stream, set->stream_count + 1);
    const float *values = (const float *)mrw_adopt(
        context, MARROW_LIFETIME_BULK, split->values.items, split->values.count, sizeof(float));
    MRW_CHECK(streams && values);
    split->values.items = NULL;
    mrw_split_release(context, split);
    const marrow_stream added = {generator->attribute, 0, (uint32_t)generator->components, "",
                                 values};
    memcpy(streams, set->streams, set->stream_count * sizeof *streams);
    streams[set->stream_count++] = added;
    set->streams = streams;
    mrw_refresh_shortcuts(set);
    return true;
}

static void mrw_generate_note_uses(const marrow_builder *builder, mrw_generated_mesh *meshes) {
    for (size_t i = builder->instances.count; i-- > 0;)
        meshes[builder->instances.items[i].mesh].materials = builder->instances.items[i].materials;
    for (size_t i = 0; i < builder->lod_groups.count; i++) {
        const marrow_lod_group *group = &builder->lod_groups.items[i];
        for (size_t level = 1; level < group->level_count; level++) {
            const marrow_index mesh = group->levels[level].mesh;
            if (mesh != MARROW_NONE && !meshes[mesh].materials)
                meshes[mesh].is_coarser_level = true;
        }
    }
}

MRW_COMPACT static bool mrw_generate(marrow_builder *builder, marrow_attribute attribute) {
    mrw_context *context = &builder->context;
    mrw_generator generator = MRW_ZERO;
    generator.builder = builder;
    generator.context = context;
    generator.attribute = attribute;
    generator.components = mrw_attribute_components(attribute);
    generator.width = attribute == MARROW_ATTRIBUTE_NORMAL ? 3 : 8;
    generator.is_backwards = mrw_winds_backwards(&builder->scene.conventions);
    generator.sets = MRW_ALLOC_ZEROED(context, mrw_generated_set, builder->vertex_sets.count);
    generator.meshes = MRW_ALLOC_ZEROED(context, mrw_generated_mesh, builder->meshes.count);
    MRW_CHECK(generator.sets && generator.meshes);
    mrw_generate_note_uses(builder, generator.meshes);
    for (int coarser = 0; coarser < 2; coarser++) {
        for (size_t i = 0; i < builder->meshes.count; i++) {
            if (generator.meshes[i].is_coarser_level == (coarser == 1))
                MRW_CHECK(mrw_generate_for_mesh(&generator, i));
        }
    }
    MRW_RELEASE(context, &generator.points);
    MRW_RELEASE(context, &generator.corners);
    for (size_t i = 0; i < builder->vertex_sets.count; i++) {
        if (generator.sets[i].point_of_vertex)
            MRW_CHECK(mrw_generate_finish_set(&generator, i));
    }
    mrw_free(context, generator.meshes);
    mrw_free(context, generator.sets);
    return true;
}

bool mrw_generate_normals(marrow_builder *builder) {
    const marrow_options *options = &builder->context.options;
    if (options->generate_normals == MARROW_NORMALS_NONE)
        return true;
    if ((size_t)options->generate_normals > MARROW_NORMALS_SMOOTH ||
        !mrw_is_finite(options->crease_angle) || options->crease_angle < 0)
        return MRW_FAIL(&builder->context, MARROW_ERROR_ARGUMENT,
                        "marrow_options.generate_normals or crease_angle is out of range");
    return mrw_generate(builder, MARROW_ATTRIBUTE_NORMAL);
}

bool mrw_generate_tangents(marrow_builder *builder) {
    return !builder->context.options.generate_tangents ||
           mrw_generate(builder, MARROW_ATTRIBUTE_TANGENT);
}
