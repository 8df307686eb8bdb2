// Makes a vertex set of a primitive's attributes, once for all primitives that have the same.
#include "formats/gltf/mesh/vertices.h"

#include "formats/gltf/document/fields.h"
#include "formats/gltf/mesh/morphs.h"

static bool mrw_gltf_read_streams(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                  marrow_vertex_set *vertices) {
    gltf->streams.count = 0;
    for (size_t i = 0; i < geometry->own_count; i++) {
        const mrw_gltf_attribute *attribute = &geometry->attributes[i];
        if (attribute->kind > MARROW_ATTRIBUTE_CUSTOM)
            continue;
        if (attribute->kind == MARROW_ATTRIBUTE_TANGENT &&
            !mrw_gltf_find_attribute(geometry, MARROW_ATTRIBUTE_NORMAL, 0)) {
            MRW_CHECK(MRW_GLTF_WARN(gltf, "attributes.TANGENT", MARROW_WARNING_SKIPPED,
                                    "skipped: tangents mean nothing without normals"));
            continue;
        }
        marrow_stream stream;
        mrw_gltf_form form;
        MRW_CHECK(mrw_gltf_plan_stream(gltf, attribute, vertices->vertex_count, &stream, &form));
        stream.values = mrw_gltf_floats(gltf, attribute->accessor, form);
        MRW_CHECK(stream.values && MRW_APPEND(gltf->context, &gltf->streams, stream));
    }
    vertices->streams = gltf->streams.items;
    vertices->stream_count = gltf->streams.count;
    return true;
}

// ---- Influences ----

// Writes a set's four joints for each vertex into rows of `influence_count`.
static bool mrw_gltf_copy_joints(mrw_gltf *gltf, const marrow_accessor *accessor,
                                 const marrow_vertex_set *vertices, uint16_t *joints) {
    uint32_t *wide = (uint32_t *)mrw_alloc(gltf->context, accessor->count, 4 * sizeof(uint32_t));
    MRW_CHECK(wide && mrw_work(gltf->context, (uint64_t)accessor->count * 8));
    uint32_t bits = mrw_unpack_integers(accessor, gltf->views.items, 4, wide) ? 0 : UINT32_MAX;
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        for (size_t k = 0; k < 4; k++) {
            joints[i * vertices->influence_count + k] = (uint16_t)wide[i * 4 + k];
            bits |= wide[i * 4 + k];
        }
    }
    mrw_free(gltf->context, wide);
    return bits <= UINT16_MAX ||
           MRW_GLTF_INVALID(gltf, "attributes", "a joint is no whole number from 0 to 65535");
}

static const mrw_gltf_attribute *mrw_gltf_weights_of(const mrw_gltf_geometry *geometry,
                                                     const mrw_gltf_attribute *joints) {
    return joints->kind == MARROW_ATTRIBUTE_JOINTS
               ? mrw_gltf_find_attribute(geometry, MARROW_ATTRIBUTE_WEIGHTS, joints->set)
               : NULL;
}

// Counts the sets that have both joints and weights.
static bool mrw_gltf_count_influences(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                      marrow_vertex_set *vertices) {
    size_t halves = 0;
    for (size_t i = 0; i < geometry->own_count; i++) {
        halves += geometry->attributes[i].kind > MARROW_ATTRIBUTE_CUSTOM;
        if (mrw_gltf_weights_of(geometry, &geometry->attributes[i]))
            vertices->influence_count += 4;
    }
    return halves == vertices->influence_count / 2 ||
           MRW_GLTF_WARN(gltf, "attributes", MARROW_WARNING_INVALID,
                         "skipped joints that have no weights, or weights that have no joints");
}

// Reads one set into the rows from `column` on. The only set is used in place where it can be.
static bool mrw_gltf_read_influence_set(mrw_gltf *gltf, const mrw_gltf_attribute *joints,
                                        const mrw_gltf_attribute *weights, size_t column,
                                        marrow_vertex_set *vertices) {
    mrw_context *context = gltf->context;
    const size_t count = vertices->vertex_count, width = vertices->influence_count;
    marrow_stream stream;
    mrw_gltf_form form;
    MRW_CHECK(mrw_gltf_plan_stream(gltf, joints, count, &stream, &form) &&
              mrw_gltf_plan_stream(gltf, weights, count, &stream, &form));
    const float *values = mrw_gltf_floats(gltf, weights->accessor, form);
    MRW_CHECK(values);
    if (column == 0)
        vertices->weights = width == 4 ? values
                                       : (const float *)mrw_push(context, MARROW_LIFETIME_BULK,
                                                                 count, width * sizeof(float));
    MRW_CHECK(vertices->weights);
    for (size_t i = 0; width > 4 && i < count; i++)
        memcpy(MRW_EDIT(float, vertices->weights) + i * width + column, values + i * 4,
               4 * sizeof(float));

    const marrow_accessor *accessor = &gltf->accessors.items[joints->accessor];
    if (width == 4 && accessor->component == MARROW_ACCESSOR_UINT16 &&
        accessor->type == MARROW_ACCESSOR_VEC4) {
        vertices->joints = (const uint16_t *)mrw_packed_bytes(accessor, gltf->views.items);
        if (vertices->joints)
            return true;
    }
    if (column == 0)
        vertices->joints = (const uint16_t *)mrw_push(context, MARROW_LIFETIME_BULK, count,
                                                      width * sizeof(uint16_t));
    return vertices->joints && mrw_gltf_copy_joints(gltf, accessor, vertices,
                                                    MRW_EDIT(uint16_t, vertices->joints) + column);
}

static bool mrw_gltf_read_influences(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                     marrow_vertex_set *vertices) {
    MRW_CHECK(mrw_gltf_count_influences(gltf, geometry, vertices));
    for (size_t i = 0, column = 0; column < vertices->influence_count; i++) {
        const mrw_gltf_attribute *joints = &geometry->attributes[i];
        const mrw_gltf_attribute *weights = mrw_gltf_weights_of(geometry, joints);
        if (!weights)
            continue;
        MRW_CHECK(mrw_gltf_read_influence_set(gltf, joints, weights, column, vertices));
        column += 4;
    }
    return true;
}

// ---- The set ----

// The model's bounds come from the data; this only tells the author that the stated ones are wrong.
static bool mrw_gltf_check_range(mrw_gltf *gltf, const mrw_gltf_attribute *attribute,
                                 const marrow_vertex_set *vertices) {
    const marrow_accessor *accessor = &gltf->accessors.items[attribute->accessor];
    if (!accessor->min || !accessor->max || attribute->kind >= MARROW_ATTRIBUTE_CUSTOM)
        return true;
    const marrow_stream *stream = marrow_find_stream(vertices, attribute->kind, attribute->set);
    const bool is_raw = accessor->component == MARROW_ACCESSOR_FLOAT ||
                        (attribute->kind == MARROW_ATTRIBUTE_POSITION && !accessor->is_normalized);
    if (!stream || !is_raw || accessor->count != vertices->vertex_count)
        return true;

    const marrow_bounds *box = &vertices->bounds;
    mrw_range range = {{box->min.x, box->min.y, box->min.z}, {box->max.x, box->max.y, box->max.z}};
    if (attribute->kind != MARROW_ATTRIBUTE_POSITION)
        range = mrw_find_range(stream->values, vertices->vertex_count, stream->components);
    bool is_same = true;
    for (size_t i = 0; i < MRW_MIN(stream->components, marrow_count_components(accessor->type));
         i++)
        is_same = is_same && range.low[i] == accessor->min[i] && range.high[i] == accessor->max[i];
    if (is_same)
        return true;
    mrw_gltf_enter(gltf, "attributes");
    return mrw_gltf_leave(gltf, MRW_GLTF_WARN(gltf, attribute->key, MARROW_WARNING_INVALID,
                                              "the accessor's min and max do not match its data"));
}

// Spells out the attributes, so that equal lists give equal text.
static bool mrw_gltf_make_key(mrw_gltf *gltf, const mrw_gltf_geometry *geometry, mrw_str *key) {
    gltf->key.count = 0;
    for (size_t i = 0; i < geometry->attribute_count; i++) {
        const mrw_gltf_attribute *attribute = &geometry->attributes[i];
        const uint32_t numbers[] = {attribute->target, attribute->accessor};
        const size_t size = strlen(attribute->key) + 1;
        MRW_CHECK(MRW_RESERVE(gltf->context, &gltf->key, sizeof numbers + size));
        memcpy(gltf->key.items + gltf->key.count, numbers, sizeof numbers);
        memcpy(gltf->key.items + gltf->key.count + sizeof numbers, attribute->key, size);
        gltf->key.count += sizeof numbers + size;
    }
    *key = mrw_str_make(mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD,
                                     mrw_str_make(gltf->key.items, gltf->key.count)),
                        gltf->key.count);
    return key->data != NULL;
}

bool mrw_gltf_get_vertex_set(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                             marrow_index *index) {
    mrw_str key = MRW_ZERO;
    MRW_CHECK(mrw_gltf_make_key(gltf, geometry, &key));
    marrow_index *known = mrw_map_slot(gltf->context, &gltf->vertex_set_by_key, 0, key);
    MRW_CHECK(known);
    *index = *known;
    if (*known != MARROW_NONE)
        return true;

    marrow_vertex_set vertices = MRW_ZERO;
    vertices.vertex_count = gltf->accessors.items[geometry->attributes[0].accessor].count;
    MRW_CHECK(mrw_gltf_read_streams(gltf, geometry, &vertices) &&
              mrw_gltf_read_influences(gltf, geometry, &vertices) &&
              mrw_gltf_read_targets(gltf, geometry, &vertices));
    *index = *known = marrow_add_vertex_set(gltf->builder, &vertices);
    MRW_CHECK(*index != MARROW_NONE);
    for (size_t i = 0; i < geometry->own_count; i++)
        MRW_CHECK(mrw_gltf_check_range(gltf, &geometry->attributes[i],
                                       mrw_added_vertex_set(gltf->builder, *index)));
    return true;
}
