// The file gives influences by position, so vertices find theirs through their position index.
#include "formats/collada/mesh/skin.h"

const mrw_dae_element *mrw_dae_joint_input(const mrw_dae_element *skin) {
    const mrw_dae_element *input = mrw_dae_input(mrw_dae_child(skin, MRW_DAE_JOINTS), "JOINT");
    return input ? input : mrw_dae_input(mrw_dae_child(skin, MRW_DAE_VERTEX_WEIGHTS), "JOINT");
}

static bool mrw_dae_read_bind_shape(mrw_dae_reader *reader, mrw_dae_skin *skin) {
    const mrw_dae_element *element = mrw_dae_child(skin->element, MRW_DAE_BIND_SHAPE_MATRIX);
    skin->bind_shape = mrw_mat4_identity();
    if (!element || element->count == 0)
        return true;
    if (element->count >= 12) {
        const marrow_mat4 matrix = mrw_dae_matrix(element->content.floats);
        if (mrw_mat4_determinant(&matrix) != 0) {
            skin->bind_shape = matrix;
            return true;
        }
    }
    return mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_INVALID,
                    "<bind_shape_matrix> is incomplete or singular, and is ignored");
}

// Reads where the indices of an influence lie in <v>.
static bool mrw_dae_read_pair_layout(mrw_dae_reader *reader, const mrw_dae_element *table,
                                     mrw_dae_skin *skin) {
    const mrw_dae_element *joint = mrw_dae_input(table, "JOINT");
    const mrw_dae_element *weight = mrw_dae_input(table, "WEIGHT");
    skin->stride = 1;
    skin->joint_offset = skin->weight_offset = 0;
    MRW_DAE_EACH_NAMED (input, table, MRW_DAE_INPUT) {
        uint32_t offset = 0;
        MRW_CHECK(mrw_dae_read_offset(reader->tree, input, &offset));
        skin->stride = MRW_MAX(skin->stride, (size_t)offset + 1);
        if (input == joint)
            skin->joint_offset = offset;
        if (input == weight)
            skin->weight_offset = offset;
    }
    mrw_dae_source weights;
    MRW_CHECK(mrw_dae_read_source(reader, weight, &weights));
    skin->weights = weights.items;
    return true;
}

// The weights may name their joints in a list of their own; nearly always it is the skin's.
static bool mrw_dae_place_joints(mrw_dae_reader *reader, const mrw_dae_element *table,
                                 mrw_dae_skin *skin) {
    mrw_context *context = reader->context;
    mrw_dae_names *names = &reader->names;
    const mrw_dae_element *input = mrw_dae_joint_input(skin->element);
    const mrw_dae_element *own_input = mrw_dae_input(table, "JOINT");
    MRW_CHECK(mrw_dae_read_names(reader, input, NULL));
    skin->joint_count = names->count;
    skin->joint_places.count = 0;
    if (!mrw_str_equal(mrw_dae_attribute(input, MRW_DAE_SOURCE),
                       mrw_dae_attribute(own_input, MRW_DAE_SOURCE))) {
        mrw_map places = MRW_ZERO;
        for (marrow_index i = 0; i < names->count; i++)
            MRW_CHECK(mrw_map_add(context, &places, 0, names->items[i], i));
        MRW_CHECK(mrw_dae_read_names(reader, own_input, NULL));
        for (size_t i = 0; i < names->count; i++)
            MRW_CHECK(
                MRW_APPEND(context, &skin->joint_places, mrw_map_get(&places, 0, names->items[i])));
        mrw_map_release(context, &places);
    }
    const bool has_own_list = skin->joint_places.count > 0;
    for (uint32_t i = 0; !has_own_list && i < skin->joint_count; i++)
        MRW_CHECK(MRW_APPEND(context, &skin->joint_places, i));
    return true;
}

bool mrw_dae_read_skin(mrw_dae_reader *reader, const mrw_dae_element *element, mrw_dae_skin *skin) {
    const mrw_dae_element *table = mrw_dae_child(element, MRW_DAE_VERTEX_WEIGHTS);
    const mrw_dae_element *counts = mrw_dae_child(table, MRW_DAE_VCOUNT);
    const mrw_dae_element *pairs = mrw_dae_child(table, MRW_DAE_V);
    skin->element = element;
    MRW_CHECK(mrw_dae_read_bind_shape(reader, skin) &&
              mrw_dae_read_pair_layout(reader, table, skin));
    MRW_CHECK(mrw_dae_place_joints(reader, table, skin));

    const size_t position_count = counts ? counts->count : 0;
    const size_t pair_count = pairs ? pairs->count / skin->stride : 0;
    skin->pairs = pairs ? pairs->content.indices : NULL;
    skin->starts.count = 0;
    MRW_CHECK(mrw_work(reader->context, position_count));
    MRW_CHECK(MRW_RESERVE(reader->context, &skin->starts, position_count + 1));
    uint64_t total = 0;
    for (size_t i = 0; i <= position_count; i++) {
        skin->starts.items[skin->starts.count++] = (uint32_t)MRW_MIN(total, pair_count);
        total += i < position_count ? counts->content.indices[i] : 0;
    }
    MRW_CHECK(mrw_dae_check_count(reader->tree, table, position_count));
    return total == pair_count ||
           mrw_warn(mrw_dae_at(reader->tree, table), MARROW_WARNING_COUNT,
                    "<vcount> does not add up to the %zu influences of <v>", pair_count);
}

// Appends the influences of one vertex, and counts the pairs that have an index out of range.
static bool mrw_dae_add_influences(mrw_context *context, mrw_dae_skin *skin, uint32_t vertex,
                                   size_t position, size_t *out_of_range) {
    const bool is_listed = position + 1 < skin->starts.count;
    const size_t first = is_listed ? skin->starts.items[position] : 0;
    const size_t end = is_listed ? skin->starts.items[position + 1] : 0;
    MRW_CHECK(mrw_work(context, 4 * (uint64_t)(end - first)));
    bool has_weight = false;
    for (size_t i = first; i < end; i++) {
        const uint32_t *pair = skin->pairs + i * skin->stride;
        const uint32_t joint = pair[skin->joint_offset], index = pair[skin->weight_offset];
        const bool is_static = joint == MARROW_NONE; // -1 in the file
        const uint32_t place =
            joint < skin->joint_places.count ? skin->joint_places.items[joint] : MARROW_NONE;
        if (index >= skin->weights.count || (place == MARROW_NONE && !is_static)) {
            ++*out_of_range;
            continue;
        }
        const marrow_influence influence = {vertex, is_static ? (uint32_t)skin->joint_count : place,
                                            skin->weights.values[index * skin->weights.stride]};
        MRW_CHECK(MRW_APPEND(context, &skin->influences, influence));
        has_weight = has_weight || influence.weight > 0;
        skin->needs_static_joint = skin->needs_static_joint || (is_static && influence.weight > 0);
    }
    skin->needs_static_joint = skin->needs_static_joint || !has_weight;
    return true;
}

// Transforms directions so that they keep their lengths, and their morph deltas in step.
static void mrw_dae_transform_directions(const marrow_mat4 *matrix, const marrow_stream *stream,
                                         const marrow_vertex_set *vertices) {
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        float *value = MRW_EDIT(float, stream->values + i * stream->components);
        const marrow_vec3 moved = mrw_mat4_direction(matrix, mrw_vec3_load(value));
        const float length = mrw_vec3_length(moved);
        const float factor = length > 0 ? mrw_vec3_length(mrw_vec3_load(value)) / length : 0;
        mrw_vec3_store(mrw_vec3_scale(moved, factor), value);
        for (size_t k = 0; k < vertices->target_count; k++) {
            const marrow_morph_target *target = &vertices->targets[k];
            for (size_t s = 0; s < target->stream_count; s++) {
                if (target->streams[s].attribute != stream->attribute)
                    continue;
                float *delta = MRW_EDIT(float, target->streams[s].values + 3 * i);
                mrw_vec3_store(
                    mrw_vec3_scale(mrw_mat4_direction(matrix, mrw_vec3_load(delta)), factor),
                    delta);
            }
        }
    }
}

static void mrw_dae_move_positions(const marrow_mat4 *matrix, const marrow_vertex_set *vertices) {
    float *positions = MRW_EDIT(float, vertices->streams[0].values);
    for (size_t i = 0; i < vertices->vertex_count; i++)
        mrw_vec3_store(mrw_mat4_point(matrix, mrw_vec3_load(positions + 3 * i)), positions + 3 * i);
    for (size_t k = 0; k < vertices->target_count; k++) {
        const marrow_stream *stream = &vertices->targets[k].streams[0];
        float *deltas = MRW_EDIT(float, stream->values);
        for (size_t i = 0;
             stream->attribute == MARROW_ATTRIBUTE_POSITION && i < vertices->vertex_count; i++)
            mrw_vec3_store(mrw_mat4_direction(matrix, mrw_vec3_load(deltas + 3 * i)),
                           deltas + 3 * i);
    }
}

static bool mrw_dae_is_identity(const marrow_mat4 *matrix) {
    for (size_t i = 0; i < 16; i++)
        MRW_CHECK(matrix->m[i] == (i % 5 == 0 ? 1.0F : 0.0F));
    return true;
}

// Moves the vertices by the bind shape matrix, so that the inverse binds need not include it.
static void mrw_dae_apply_bind_shape(const marrow_mat4 *matrix, marrow_primitive *primitive,
                                     const marrow_vertex_set *vertices) {
    const marrow_mat4 for_normals = mrw_mat4_for_normals(matrix);
    const bool mirrors = mrw_mat4_determinant(matrix) < 0;
    mrw_dae_move_positions(matrix, vertices);
    for (size_t s = 1; s < vertices->stream_count; s++) {
        const marrow_stream *stream = &vertices->streams[s];
        if (stream->attribute == MARROW_ATTRIBUTE_NORMAL)
            mrw_dae_transform_directions(&for_normals, stream, vertices);
        if (stream->attribute != MARROW_ATTRIBUTE_TANGENT)
            continue;
        mrw_dae_transform_directions(matrix, stream, vertices);
        for (size_t i = 0; mirrors && i < vertices->vertex_count; i++)
            MRW_EDIT(float, stream->values)[4 * i + 3] *= -1;
    }
    uint32_t *indices = MRW_EDIT(uint32_t, primitive->indices);
    const bool rewinds = mirrors && primitive->topology == MARROW_TOPOLOGY_TRIANGLES;
    for (size_t i = 0; rewinds && i < primitive->index_count; i += 3) {
        const uint32_t second = indices[i + 1];
        indices[i + 1] = indices[i + 2];
        indices[i + 2] = second;
    }
}

bool mrw_dae_skin_primitive(mrw_dae_reader *reader, mrw_dae_skin *skin,
                            mrw_dae_primitive *primitive) {
    marrow_vertex_set *vertices = &primitive->vertices;
    mrw_context *context = mrw_dae_at(reader->tree, skin->element);
    if (!mrw_dae_is_identity(&skin->bind_shape))
        mrw_dae_apply_bind_shape(&skin->bind_shape, &primitive->result, vertices);
    const size_t listed = skin->starts.count - 1,
                 positions = primitive->inputs.list.items[0].source.count;
    MRW_CHECK(listed >= positions ||
              mrw_warn(context, MARROW_WARNING_COUNT,
                       "<skin> has weights for %zu of %zu positions; the others do not move",
                       listed, positions));
    size_t out_of_range = 0;
    skin->influences.count = 0;
    for (uint32_t i = 0; i < vertices->vertex_count; i++)
        MRW_CHECK(mrw_dae_add_influences(context, skin, i, primitive->position_indices[i],
                                         &out_of_range));
    MRW_CHECK(mrw_warn_times(context, MARROW_WARNING_REFERENCE, out_of_range,
                             "<v> has a joint or weight that is outside its source"));
    return marrow_set_influences(reader->builder, skin->influences.items, skin->influences.count,
                                 (uint32_t)skin->joint_count, vertices);
}
