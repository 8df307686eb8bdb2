// Fills the user's vertex structs and index buffers.
#include "base/diagnostics.h"
#include "base/wide.h"
#include "scene/quantize.h"

enum {
    MRW_PACK_MAX_COMPONENTS = 16,
    MRW_PACK_MAX_INFLUENCES = 64,
    MRW_PACK_MAX_HALF_JOINT = 2048
};

// The room that a layout has for influences.
typedef struct mrw_pack_slots {
    size_t joints, weights;
    marrow_pack_type weight_type;
} mrw_pack_slots;

static bool mrw_pack_is_normalized(marrow_pack_type type) {
    return mrw_pack_format_of(type)->one > 1;
}

static size_t mrw_pack_field_size(const marrow_vertex_field *field) {
    return field->components * mrw_pack_format_of(field->type)->size;
}

// What is wrong with a field, given those before it; or NULL.
static const char *mrw_pack_check_field(const marrow_vertex_layout *layout, size_t index,
                                        mrw_pack_slots *slots) {
    const marrow_vertex_field *field = &layout->fields[index];
    if ((size_t)field->attribute > MARROW_ATTRIBUTE_WEIGHTS || !mrw_pack_format_of(field->type))
        return "has an unknown attribute or type";
    if (field->components < 1 || field->components > MRW_PACK_MAX_COMPONENTS)
        return "needs 1 to 16 components";
    if (field->offset > layout->stride ||
        mrw_pack_field_size(field) > layout->stride - field->offset)
        return "ends after the stride";
    if (field->attribute == MARROW_ATTRIBUTE_CUSTOM && !field->name)
        return "needs a name";
    for (const marrow_vertex_field *other = layout->fields; other < field; other++) {
        if (field->offset < other->offset + mrw_pack_field_size(other) &&
            other->offset < field->offset + mrw_pack_field_size(field))
            return "overlaps an earlier field";
    }
    if (field->attribute == MARROW_ATTRIBUTE_JOINTS) {
        if (mrw_pack_is_normalized(field->type))
            return "has joints of a normalised type";
        slots->joints += field->components;
    } else if (field->attribute == MARROW_ATTRIBUTE_WEIGHTS) {
        if (field->type >= MARROW_PACK_UINT8 ||
            (slots->weights > 0 && field->type != slots->weight_type))
            return "has weights of an integer type, or of another type than the earlier ones";
        slots->weights += field->components;
        slots->weight_type = field->type;
    }
    return MRW_MAX(slots->joints, slots->weights) > MRW_PACK_MAX_INFLUENCES
               ? "makes more than 64 influences"
               : NULL;
}

static marrow_status mrw_pack_report_overflow(const marrow_vertex_layout *layout, size_t field,
                                              size_t vertex, marrow_error *error) {
    return mrw_report(error, MARROW_ERROR_OVERFLOW, "fields[%zu]: vertex %zu does not fit %s",
                      field, vertex, mrw_pack_format_of(layout->fields[field].type)->name);
}

// Returns how many vertices it packed: fewer than all when the next does not fit.
static size_t mrw_pack_stream(const marrow_vertex_set *vertices, const marrow_vertex_field *field,
                              size_t stride, uint8_t *out) {
    static const float defaults[][4] = {{0, 0, 0, 1}, {0, 0, 1, 0}, {1, 0, 0, 1},
                                        {0, 0, 0, 0}, {1, 1, 1, 1}, {0, 0, 0, 0}};
    const marrow_stream *stream = field->attribute == MARROW_ATTRIBUTE_CUSTOM
                                      ? marrow_find_custom_stream(vertices, field->name)
                                      : marrow_find_stream(vertices, field->attribute, field->set);
    const bool is_direction =
        field->attribute == MARROW_ATTRIBUTE_NORMAL || field->attribute == MARROW_ATTRIBUTE_TANGENT;
    const bool normalizes = stream && is_direction && mrw_pack_is_normalized(field->type);
    const size_t given = stream ? stream->components : 0;
    float item[MRW_PACK_MAX_COMPONENTS] = MRW_ZERO;
    memcpy(item, defaults[field->attribute], sizeof defaults[0]);
    if (field->fallback)
        memcpy(item, field->fallback, field->components * sizeof(float));
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        for (size_t k = 0; k < given; k++)
            item[k] = stream->values[i * given + k];
        if (normalizes)
            mrw_vec3_store(mrw_wide_direction(mrw_wide_at(item, 0)), item);
        if (mrw_quantize(field->type, item, field->components, out + i * stride) <
            field->components)
            return i;
    }
    return vertices->vertex_count;
}

// Lists those of a vertex's influences that have weight, then zeros. False if there is no room.
static bool mrw_pack_gather_influences(const marrow_vertex_set *vertices, size_t vertex,
                                       size_t room, float *joints, float *weights) {
    const size_t first = vertex * vertices->influence_count;
    size_t count = 0;
    memset(joints, 0, room * sizeof *joints);
    memset(weights, 0, room * sizeof *weights);
    weights[0] = 1;
    for (size_t i = first; i < first + vertices->influence_count; i++) {
        if (vertices->weights[i] == 0)
            continue;
        MRW_CHECK(count < room);
        joints[count] = vertices->joints[i];
        weights[count++] = vertices->weights[i];
    }
    return true;
}

// A half would round a large joint to another.
static bool mrw_pack_influence_field(const marrow_vertex_field *field, const float *values,
                                     uint8_t *out) {
    for (size_t i = 0; field->type == MARROW_PACK_HALF && i < field->components; i++)
        MRW_CHECK(values[i] <= MRW_PACK_MAX_HALF_JOINT);
    return mrw_quantize(field->type, values, field->components, out) == field->components;
}

static marrow_status mrw_pack_influences(const marrow_vertex_set *vertices,
                                         const marrow_vertex_layout *layout,
                                         const mrw_pack_slots *slots, uint8_t *out,
                                         marrow_error *error) {
    const size_t room = MRW_MAX(slots->joints, slots->weights);
    float joints[MRW_PACK_MAX_INFLUENCES], weights[MRW_PACK_MAX_INFLUENCES];
    for (size_t vertex = 0; room > 0 && vertex < vertices->vertex_count; vertex++) {
        if (!mrw_pack_gather_influences(vertices, vertex, room, joints, weights))
            return mrw_report(error, MARROW_ERROR_OVERFLOW,
                              "vertex %zu has more than the layout's %zu influences; "
                              "marrow_options.max_influences keeps the heaviest",
                              vertex, room);
        mrw_snap_weights(slots->weight_type, weights, slots->weights);
        const float *next[2] = {joints, weights};
        for (size_t i = 0; i < layout->field_count; i++) {
            const marrow_vertex_field *field = &layout->fields[i];
            if (field->attribute < MARROW_ATTRIBUTE_JOINTS)
                continue;
            const float **values = &next[field->attribute - MARROW_ATTRIBUTE_JOINTS];
            if (!mrw_pack_influence_field(field, *values,
                                          out + vertex * layout->stride + field->offset))
                return mrw_pack_report_overflow(layout, i, vertex, error);
            *values += field->components;
        }
    }
    return mrw_report_ok(error);
}

static marrow_status mrw_pack_check_room(const void *source, size_t count, size_t size,
                                         const void *buffer, size_t capacity, marrow_error *error) {
    if (count > 0 && !source)
        return mrw_report(error, MARROW_ERROR_ARGUMENT, "the scene's bulk data was released");
    if (count > capacity / size)
        return mrw_report(error, MARROW_ERROR_TOO_SMALL,
                          "%zu items of %zu bytes do not fit a buffer of %zu", count, size,
                          capacity);
    return count > 0 && !buffer ? mrw_report(error, MARROW_ERROR_ARGUMENT, "the buffer is NULL")
                                : mrw_report_ok(error);
}

marrow_status marrow_pack_vertices(const marrow_vertex_set *vertices,
                                   const marrow_vertex_layout *layout, void *buffer,
                                   size_t capacity, marrow_error *error) {
    if (!vertices || !layout || !layout->fields || layout->field_count == 0)
        return mrw_report(error, MARROW_ERROR_ARGUMENT, "the vertices or the layout are missing");
    mrw_pack_slots slots = MRW_ZERO;
    for (size_t i = 0; i < layout->field_count; i++) {
        const char *fault = mrw_pack_check_field(layout, i, &slots);
        if (fault)
            return mrw_report(error, MARROW_ERROR_ARGUMENT, "fields[%zu] %s", i, fault);
    }
    if (slots.joints > 0 && slots.weights > 0 && slots.joints != slots.weights)
        return mrw_report(error, MARROW_ERROR_ARGUMENT, "the layout has %zu joints but %zu weights",
                          slots.joints, slots.weights);
    const marrow_status status = mrw_pack_check_room(vertices->positions, vertices->vertex_count,
                                                     layout->stride, buffer, capacity, error);
    if (status != MARROW_OK || vertices->vertex_count == 0)
        return status;
    for (size_t i = 0; i < layout->field_count; i++) {
        const marrow_vertex_field *field = &layout->fields[i];
        if (field->attribute >= MARROW_ATTRIBUTE_JOINTS)
            continue;
        const size_t packed =
            mrw_pack_stream(vertices, field, layout->stride, (uint8_t *)buffer + field->offset);
        if (packed < vertices->vertex_count)
            return mrw_pack_report_overflow(layout, i, packed, error);
    }
    return mrw_pack_influences(vertices, layout, &slots, (uint8_t *)buffer, error);
}

marrow_status marrow_pack_indices(const marrow_primitive *primitive, uint32_t first_vertex,
                                  marrow_pack_type type, void *buffer, size_t capacity,
                                  marrow_error *error) {
    if (!primitive || (type != MARROW_PACK_UINT16 && type != MARROW_PACK_UINT32))
        return mrw_report(error, MARROW_ERROR_ARGUMENT,
                          "packing indices needs a primitive, and uint16 or uint32");
    const mrw_pack_format *format = mrw_pack_format_of(type);
    const uint64_t restart = (uint64_t)format->highest;
    const marrow_status status = mrw_pack_check_room(primitive->indices, primitive->index_count,
                                                     format->size, buffer, capacity, error);
    for (size_t i = 0; status == MARROW_OK && i < primitive->index_count; i++) {
        if ((uint64_t)primitive->indices[i] + first_vertex >= restart)
            return mrw_report(error, MARROW_ERROR_OVERFLOW, "indices[%zu] does not fit %s", i,
                              format->name);
        const uint32_t wide = primitive->indices[i] + first_vertex;
        const uint16_t narrow = (uint16_t)wide;
        if (type == MARROW_PACK_UINT16)
            memcpy((uint8_t *)buffer + i * sizeof narrow, &narrow, sizeof narrow);
        else
            memcpy((uint8_t *)buffer + i * sizeof wide, &wide, sizeof wide);
    }
    return status;
}
