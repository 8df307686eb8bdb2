// Every input takes part in the weld, even one that then makes no stream.
#include "formats/collada/mesh/inputs.h"

// By role. Of inputs with the same `purpose` only the first counts, unless they have sets.
static const struct {
    const char *semantic;
    marrow_attribute attribute;
    mrw_dae_role purpose;
    size_t usual_width; // for a source that states none
} mrw_dae_roles[] = {
    {"POSITION", MARROW_ATTRIBUTE_POSITION, MRW_DAE_ROLE_POSITION, 3},
    {"NORMAL", MARROW_ATTRIBUTE_NORMAL, MRW_DAE_ROLE_NORMAL, 3},
    {"TEXTANGENT", MARROW_ATTRIBUTE_TANGENT, MRW_DAE_ROLE_TANGENT, 3},
    {"TANGENT", MARROW_ATTRIBUTE_TANGENT, MRW_DAE_ROLE_TANGENT, 3},
    {"TEXBINORMAL", MARROW_ATTRIBUTE_CUSTOM, MRW_DAE_ROLE_BINORMAL, 3},
    {"BINORMAL", MARROW_ATTRIBUTE_CUSTOM, MRW_DAE_ROLE_BINORMAL, 3},
    {"TEXCOORD", MARROW_ATTRIBUTE_TEXCOORD, MRW_DAE_ROLE_TEXCOORD, 2},
    {"COLOR", MARROW_ATTRIBUTE_COLOR, MRW_DAE_ROLE_COLOR, 3},
    {"", MARROW_ATTRIBUTE_CUSTOM, MRW_DAE_ROLE_OTHER, 1},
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
                              const mrw_dae_element *shared, mrw_dae_inputs *inputs) {
    mrw_dae_attribute_input input = MRW_ZERO;
    input.element = element;
    input.role = mrw_dae_role_of(mrw_dae_semantic(element));
    MRW_CHECK(!shared || mrw_dae_read_offset(reader->tree, shared, &input.offset));
    if (input.role > MRW_DAE_ROLE_NORMAL)
        MRW_CHECK(mrw_dae_read_index(reader->tree, element, MRW_DAE_SET, &input.set));
    inputs->stride = MRW_MAX(inputs->stride, (size_t)input.offset + 1);
    MRW_CHECK(mrw_dae_read_vectors(reader, element, mrw_dae_roles[input.role].usual_width,
                                   &input.source));
    if (!input.source.element)
        return true;
    if (input.source.items.count == 0 && input.role != MRW_DAE_ROLE_POSITION) {
        inputs->empty_input = element;
        return true;
    }

    MRW_CHECK(mrw_work(reader->context, 32 * (uint64_t)inputs->list.count));
    MRW_CHECK(MRW_RESERVE(reader->context, &inputs->list, 1));
    mrw_dae_attribute_input *place = inputs->list.items + inputs->list.count++;
    for (; place > inputs->list.items &&
           (place[-1].role != input.role ? place[-1].role > input.role : place[-1].set > input.set);
         place--)
        *place = place[-1];
    *place = input;
    return true;
}

// The nearest earlier input with the same purpose, or NULL.
static const mrw_dae_attribute_input *mrw_dae_earlier_alike(const mrw_dae_inputs *inputs,
                                                            const mrw_dae_attribute_input *input) {
    for (const mrw_dae_attribute_input *other = input; other > inputs->list.items;) {
        other--;
        if (mrw_dae_roles[other->role].purpose == mrw_dae_roles[input->role].purpose &&
            (input->role != MRW_DAE_ROLE_OTHER ||
             mrw_str_equal(mrw_dae_semantic(other->element), mrw_dae_semantic(input->element))))
            return other;
    }
    return NULL;
}

// Appends an input's attribute and stream. One that is skipped gets a stream of no components.
static bool mrw_dae_describe_stream(mrw_context *context, mrw_dae_inputs *inputs, size_t which) {
    const mrw_dae_attribute_input *input = &inputs->list.items[which];
    const mrw_dae_role purpose = mrw_dae_roles[input->role].purpose;
    const bool is_direction = purpose == MRW_DAE_ROLE_TANGENT || purpose == MRW_DAE_ROLE_BINORMAL;
    mrw_corner_attribute attribute = {input->source.items, input->offset};
    attribute.items.width =
        MRW_MIN(attribute.items.width, is_direction ? 3 : (size_t)MRW_MAX_COMPONENTS);
    marrow_stream stream = MRW_ZERO;
    stream.attribute = mrw_dae_roles[input->role].attribute;
    stream.name = mrw_dae_semantic(input->element).data;
    stream.components = mrw_attribute_components(stream.attribute);
    if (stream.attribute == MARROW_ATTRIBUTE_CUSTOM)
        stream.components = is_direction ? 3 : (uint32_t)attribute.items.width;
    const bool is_repeated = mrw_dae_earlier_alike(inputs, input) != NULL;
    if (is_repeated && (purpose == MRW_DAE_ROLE_TEXCOORD || purpose == MRW_DAE_ROLE_COLOR))
        stream.set = inputs->streams.items[which - 1].set + 1;
    else if (is_repeated || !stream.name || !*stream.name)
        stream.components = 0;
    return MRW_APPEND(context, &inputs->attributes, attribute) &&
           MRW_APPEND(context, &inputs->streams, stream) &&
           MRW_APPEND(context, &inputs->missing_counts, 0);
}

// A primitive's own inputs come first, so that its normals count before those of <vertices>.
bool mrw_dae_read_inputs(mrw_dae_reader *reader, const mrw_dae_element *element,
                         const mrw_dae_element *vertices, mrw_dae_inputs *inputs) {
    inputs->list.count = 0;
    inputs->empty_input = NULL;
    inputs->stride = 1;
    const mrw_dae_element *vertex = NULL;
    MRW_DAE_EACH_NAMED (input, element, MRW_DAE_INPUT) {
        if (mrw_str_is(mrw_dae_semantic(input), "VERTEX"))
            vertex = input;
        else
            MRW_CHECK(mrw_dae_add_input(reader, input, element == vertices ? NULL : input, inputs));
    }
    const mrw_dae_element *named =
        mrw_dae_follow(reader->tree, vertex, MRW_DAE_SOURCE, MRW_DAE_VERTICES);
    if (vertex) {
        MRW_DAE_EACH_NAMED (input, named ? named : vertices, MRW_DAE_INPUT)
            MRW_CHECK(mrw_dae_add_input(reader, input, vertex, inputs));
    }
    if (inputs->list.count > 0 && inputs->list.items[0].role != MRW_DAE_ROLE_POSITION)
        inputs->list.count = 0;
    return mrw_ok(reader->context);
}

bool mrw_dae_describe_streams(mrw_context *context, mrw_dae_inputs *inputs) {
    inputs->attributes.count = inputs->streams.count = inputs->missing_counts.count = 0;
    for (size_t i = 0; i < inputs->list.count; i++)
        MRW_CHECK(mrw_dae_describe_stream(context, inputs, i));
    return true;
}

// Binormals are no stream of the model's. They only give the tangents their signs.
static void mrw_dae_sign_tangents(const marrow_vertex_set *vertices, const float *binormals) {
    const marrow_stream *normals = marrow_find_stream(vertices, MARROW_ATTRIBUTE_NORMAL, 0);
    const marrow_stream *tangents = marrow_find_stream(vertices, MARROW_ATTRIBUTE_TANGENT, 0);
    for (size_t i = 0; normals && tangents && i < vertices->vertex_count; i++) {
        float *tangent = MRW_EDIT(float, tangents->values + 4 * i);
        const marrow_vec3 expected =
            mrw_vec3_cross(mrw_vec3_load(normals->values + 3 * i), mrw_vec3_load(tangent));
        tangent[3] = mrw_vec3_dot(expected, mrw_vec3_load(binormals + 3 * i)) < 0 ? -1 : 1;
    }
}

bool mrw_dae_finish_streams(mrw_dae_reader *reader, const mrw_dae_element *element,
                            mrw_dae_inputs *inputs, marrow_vertex_set *vertices) {
    MRW_CHECK(!inputs->empty_input ||
              mrw_warn(mrw_dae_at(reader->tree, inputs->empty_input), MARROW_WARNING_REFERENCE,
                       "the %.*s input is left out: its indices are outside an empty source",
                       MRW_SHOW(mrw_dae_semantic(inputs->empty_input))));
    vertices->stream_count = 0;
    for (size_t i = 0; i < inputs->list.count; i++) {
        const mrw_dae_attribute_input *input = &inputs->list.items[i];
        const marrow_stream stream = inputs->streams.items[i];
        const mrw_str semantic = mrw_dae_semantic(input->element);
        if (stream.components == 0) {
            const mrw_dae_attribute_input *earlier = mrw_dae_earlier_alike(inputs, input);
            MRW_CHECK((earlier && earlier->source.element == input->source.element) ||
                      mrw_warn(mrw_dae_at(reader->tree, input->element), MARROW_WARNING_SKIPPED,
                               "a further \"%.*s\" input is skipped", MRW_SHOW(semantic)));
        } else if (mrw_dae_roles[input->role].purpose == MRW_DAE_ROLE_BINORMAL) {
            mrw_dae_sign_tangents(vertices, stream.values);
        } else {
            MRW_CHECK(mrw_warn_times(mrw_dae_at(reader->tree, element), MARROW_WARNING_REFERENCE,
                                     inputs->missing_counts.items[i],
                                     "a %.*s index is outside source \"%.*s\" (%zu items)",
                                     MRW_SHOW(semantic),
                                     MRW_SHOW(mrw_dae_attribute(input->source.element, MRW_DAE_ID)),
                                     input->source.items.count));
            inputs->list.items[vertices->stream_count] = *input;
            inputs->streams.items[vertices->stream_count++] = stream;
        }
    }
    inputs->list.count = vertices->stream_count;
    return true;
}
