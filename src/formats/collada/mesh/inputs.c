// A primitive's inputs, and the vertex streams that they become.
#include "formats/collada/mesh/geometry.h"

#ifndef MARROW_NO_COLLADA

enum {
    MRW_DAE_MAX_COMPONENTS = 16
};

// By role. Binormals only give tangents their sign, and are no stream.
static const struct {
    const char *semantic;
    marrow_attribute attribute;
    float fallback[MRW_DAE_MAX_COMPONENTS];
} mrw_dae_roles[] = {
    {"POSITION", MARROW_ATTRIBUTE_POSITION, {0}},
    {"NORMAL", MARROW_ATTRIBUTE_NORMAL, {0}},
    {"TEXTANGENT", MARROW_ATTRIBUTE_TANGENT, {0, 0, 0, 1}},
    {"TANGENT", MARROW_ATTRIBUTE_TANGENT, {0, 0, 0, 1}},
    {"TEXBINORMAL", MARROW_ATTRIBUTE_TANGENT, {0}},
    {"BINORMAL", MARROW_ATTRIBUTE_TANGENT, {0}},
    {"TEXCOORD", MARROW_ATTRIBUTE_TEXCOORD, {0}},
    {"COLOR", MARROW_ATTRIBUTE_COLOR, {1, 1, 1, 1}},
    {"", MARROW_ATTRIBUTE_CUSTOM, {0}},
};

static mrw_str mrw_dae_semantic(const mrw_dae_element *input) {
    return mrw_dae_attribute(input, MRW_DAE_SEMANTIC);
}

static mrw_dae_role mrw_dae_role_of(mrw_str semantic) {
    size_t role = 0;
    while (role < MRW_DAE_ROLE_OTHER && !mrw_str_is(semantic, mrw_dae_roles[role].semantic))
        role++;
    return mrw_str_is(semantic, "UV") ? MRW_DAE_ROLE_TEXCOORD : (mrw_dae_role)role;
}

// Inserts an input in order. `shared` is the one with the offset: itself, or VERTEX.
static bool mrw_dae_add_input(mrw_dae_reader *reader, const mrw_dae_element *element,
                              const mrw_dae_element *shared, mrw_dae_primitive *primitive) {
    mrw_dae_attribute_input input = MRW_ZERO;
    input.element = element;
    input.role = mrw_dae_role_of(mrw_dae_semantic(element));
    MRW_CHECK(mrw_dae_read_index(reader->tree, shared, MRW_DAE_OFFSET, &input.offset));
    if (input.role > MRW_DAE_ROLE_NORMAL)
        MRW_CHECK(mrw_dae_read_index(reader->tree, element, MRW_DAE_SET, &input.set));
    primitive->corners.stride = MRW_MAX(primitive->corners.stride, (size_t)input.offset + 1);
    MRW_CHECK(mrw_dae_read_source(reader, element, &input.source));
    if (!input.source.element)
        return true;
    if (input.source.items.count == 0 && input.role != MRW_DAE_ROLE_POSITION) {
        primitive->empty_input = element;
        return true;
    }

    MRW_CHECK(mrw_work(reader->context, 32 * (uint64_t)primitive->inputs.count));
    MRW_CHECK(MRW_RESERVE(reader->context, &primitive->inputs, 1));
    mrw_dae_attribute_input *place = primitive->inputs.items + primitive->inputs.count++;
    for (; place > primitive->inputs.items &&
           (place[-1].role != input.role ? place[-1].role > input.role : place[-1].set > input.set);
         place--)
        *place = place[-1];
    *place = input;
    return true;
}

// Gives each input a column of the weld. Those with one offset share it.
static bool mrw_dae_assign_columns(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    mrw_indices *columns = &primitive->columns;
    columns->count = primitive->picked.count = 0;
    for (size_t i = 0; i < primitive->inputs.count; i++) {
        mrw_dae_attribute_input *input = &primitive->inputs.items[i];
        while (input->column < columns->count && columns->items[input->column] != input->offset)
            input->column++;
        if (input->column == columns->count)
            MRW_CHECK(MRW_APPEND(reader->context, columns, input->offset));
        mrw_column_items picked = {input->column, input->source.items};
        picked.items.width = MRW_MIN(picked.items.width, (size_t)MRW_DAE_MAX_COMPONENTS);
        MRW_CHECK(input->column == 0 || MRW_APPEND(reader->context, &primitive->picked, picked));
    }
    primitive->welder.picked = primitive->picked.items;
    primitive->welder.picked_count = primitive->picked.count;
    primitive->corners.columns = columns->items;
    primitive->corners.column_count = columns->count;
    primitive->corners.position_count = primitive->inputs.items[0].source.items.count;
    return true;
}

// A primitive's own inputs come first, so that its normals count before those of <vertices>.
bool mrw_dae_read_inputs(mrw_dae_reader *reader, const mrw_dae_element *element,
                         const mrw_dae_element *vertices, mrw_dae_primitive *primitive) {
    primitive->inputs.count = 0;
    primitive->empty_input = NULL;
    primitive->corners.stride = 1;
    const mrw_dae_element *vertex = NULL;
    MRW_DAE_EACH_NAMED (input, element, MRW_DAE_INPUT) {
        if (mrw_str_is(mrw_dae_semantic(input), "VERTEX"))
            vertex = input;
        else
            MRW_CHECK(
                mrw_dae_add_input(reader, input, element == vertices ? NULL : input, primitive));
    }
    const mrw_dae_element *named =
        mrw_dae_follow(reader->tree, vertex, MRW_DAE_SOURCE, MRW_DAE_VERTICES);
    if (vertex) {
        MRW_DAE_EACH_NAMED (input, named ? named : vertices, MRW_DAE_INPUT)
            MRW_CHECK(mrw_dae_add_input(reader, input, vertex, primitive));
    }
    if (primitive->inputs.count > 0 && primitive->inputs.items[0].role == MRW_DAE_ROLE_POSITION)
        return mrw_dae_assign_columns(reader, primitive);
    primitive->inputs.count = 0;
    return mrw_ok(reader->context);
}

// Returns how many indices were out of range.
static size_t mrw_dae_gather(const mrw_dae_primitive *primitive,
                             const mrw_dae_attribute_input *input, size_t components, float *out) {
    mrw_items items = input->source.items;
    if (mrw_dae_roles[input->role].attribute == MARROW_ATTRIBUTE_TANGENT)
        items.width = MRW_MIN(items.width, 3);
    return mrw_gather(&primitive->welder, input->column, &items,
                      mrw_dae_roles[input->role].fallback, components, out);
}

static bool mrw_dae_add_stream(mrw_dae_reader *reader, mrw_dae_primitive *primitive,
                               const mrw_dae_attribute_input *input, uint32_t set) {
    mrw_context *context = mrw_dae_at(reader->tree, primitive->element);
    marrow_stream stream = MRW_ZERO;
    stream.attribute = mrw_dae_roles[input->role].attribute;
    stream.set = set;
    stream.components = mrw_attribute_components(stream.attribute);
    if (input->role == MRW_DAE_ROLE_OTHER) {
        stream.name = mrw_dae_semantic(input->element).data;
        stream.components =
            (uint32_t)MRW_MIN(input->source.items.width, (size_t)MRW_DAE_MAX_COMPONENTS);
    }
    float *values = (float *)mrw_push(context, MARROW_LIFETIME_BULK, primitive->welder.vertex_count,
                                      stream.components * sizeof(float));
    stream.values = values;
    MRW_CHECK(values && MRW_APPEND(context, &primitive->streams, stream));
    MRW_CHECK(MRW_APPEND(context, &primitive->stream_inputs, input));
    const size_t strays = mrw_dae_gather(primitive, input, stream.components, values);
    if (strays == 0)
        return true;
    if (input->role == MRW_DAE_ROLE_NORMAL)
        mrw_fill_missing_normals(&primitive->welder, input->column, input->source.items.count,
                                 &primitive->result, primitive->streams.items[0].values, values);
    return mrw_warn_times(context, MARROW_WARNING_REFERENCE, strays,
                          "a %.*s index is outside source \"%.*s\" (%zu items)",
                          MRW_SHOW(mrw_dae_semantic(input->element)),
                          MRW_SHOW(mrw_dae_attribute(input->source.element, MRW_DAE_ID)),
                          input->source.items.count);
}

// The values of the first stream of that attribute, or NULL.
static float *mrw_dae_stream_values(const mrw_dae_primitive *primitive,
                                    marrow_attribute attribute) {
    for (size_t i = 0; i < primitive->streams.count; i++) {
        if (primitive->streams.items[i].attribute == attribute)
            return MRW_EDIT(float, primitive->streams.items[i].values);
    }
    return NULL;
}

static bool mrw_dae_sign_tangents(mrw_dae_reader *reader, const mrw_dae_primitive *primitive,
                                  const mrw_dae_attribute_input *input) {
    const float *normals = mrw_dae_stream_values(primitive, MARROW_ATTRIBUTE_NORMAL);
    float *tangents = mrw_dae_stream_values(primitive, MARROW_ATTRIBUTE_TANGENT);
    if (!normals || !tangents)
        return true;
    const size_t count = primitive->welder.vertex_count;
    float *binormals = (float *)mrw_alloc(reader->context, count, 3 * sizeof(float));
    MRW_CHECK(binormals);
    mrw_dae_gather(primitive, input, 3, binormals);
    for (size_t i = 0; i < count; i++) {
        const marrow_vec3 expected =
            mrw_vec3_cross(mrw_vec3_load(normals + 3 * i), mrw_vec3_load(tangents + 4 * i));
        tangents[4 * i + 3] = mrw_vec3_dot(expected, mrw_vec3_load(binormals + 3 * i)) < 0 ? -1 : 1;
    }
    mrw_free(reader->context, binormals);
    return true;
}

// The input among the first `count` that does the same job as this one, or NULL.
static const mrw_dae_attribute_input *mrw_dae_rival(const mrw_dae_primitive *primitive,
                                                    size_t count,
                                                    const mrw_dae_attribute_input *input) {
    static const int jobs[] = {0, 1, 2, 2, 3, 3, 4, 5, 6};
    for (size_t i = count; i-- > 0;) {
        const mrw_dae_attribute_input *other = &primitive->inputs.items[i];
        if (jobs[other->role] == jobs[input->role] &&
            (input->role != MRW_DAE_ROLE_OTHER ||
             mrw_str_equal(mrw_dae_semantic(other->element), mrw_dae_semantic(input->element))))
            return other;
    }
    return NULL;
}

bool mrw_dae_gather_positions(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    primitive->streams.count = primitive->stream_inputs.count = 0;
    return mrw_dae_add_stream(reader, primitive, &primitive->inputs.items[0], 0);
}

bool mrw_dae_gather_attributes(mrw_dae_reader *reader, mrw_dae_primitive *primitive) {
    MRW_CHECK(!primitive->empty_input ||
              mrw_warn(mrw_dae_at(reader->tree, primitive->empty_input), MARROW_WARNING_REFERENCE,
                       "the %.*s input is left out: its indices are outside an empty source",
                       MRW_SHOW(mrw_dae_semantic(primitive->empty_input))));
    uint32_t set = 0;
    for (size_t i = 1; i < primitive->inputs.count; i++) {
        const mrw_dae_attribute_input *input = &primitive->inputs.items[i];
        const mrw_dae_attribute_input *rival = mrw_dae_rival(primitive, i, input);
        const bool has_sets =
            input->role == MRW_DAE_ROLE_TEXCOORD || input->role == MRW_DAE_ROLE_COLOR;
        const mrw_str semantic = mrw_dae_semantic(input->element);
        set = rival ? set + 1 : 0;
        if ((rival && !has_sets) || semantic.size == 0)
            MRW_CHECK((rival && rival->source.element == input->source.element) ||
                      mrw_warn(mrw_dae_at(reader->tree, input->element), MARROW_WARNING_SKIPPED,
                               "a further \"%.*s\" input is skipped", MRW_SHOW(semantic)));
        else if (input->role == MRW_DAE_ROLE_TEXBINORMAL || input->role == MRW_DAE_ROLE_BINORMAL)
            MRW_CHECK(mrw_dae_sign_tangents(reader, primitive, input));
        else
            MRW_CHECK(mrw_dae_add_stream(reader, primitive, input, set));
    }
    return true;
}

#endif // MARROW_NO_COLLADA
