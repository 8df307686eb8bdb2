// The rules for geometry: vertex buffers, and the attributes of each vertex.
#include "formats/ogre/xml/vertices.h"

#include "formats/ogre/xml/values.h"

typedef struct mrw_ogre_layout {
    mrw_ogre_name flag, element;
    uint32_t components;
    float absent[4]; // the value of a vertex that has none
} mrw_ogre_layout;

// By mrw_ogre_semantic.
static const mrw_ogre_layout mrw_ogre_layouts[] = {
    {MRW_OGRE_XML_POSITIONS, MRW_OGRE_XML_POSITION, 3, {0, 0, 0, 0}},
    {MRW_OGRE_XML_NORMALS, MRW_OGRE_XML_NORMAL, 3, {0, 0, 0, 0}},
    {MRW_OGRE_XML_TANGENTS, MRW_OGRE_XML_TANGENT, 4, {0, 0, 0, 0}},
    {MRW_OGRE_XML_BINORMALS, MRW_OGRE_XML_BINORMAL, 3, {0, 0, 0, 0}},
    {MRW_OGRE_XML_COLOURS_DIFFUSE, MRW_OGRE_XML_COLOUR_DIFFUSE, 4, {1, 1, 1, 1}},
    {MRW_OGRE_XML_COLOURS_SPECULAR, MRW_OGRE_XML_COLOUR_SPECULAR, 4, {0, 0, 0, 1}},
    {MRW_OGRE_XML_TEXTURE_COORDS, MRW_OGRE_XML_TEXCOORD, 2, {0, 0, 0, 0}},
};

static const mrw_ogre_layout *mrw_ogre_layout_of(size_t semantic) {
    return &mrw_ogre_layouts[MRW_MIN(semantic, (size_t)MRW_OGRE_TEXCOORDS)];
}

// The new item has the value for absent, and room for four floats. NULL after a failure.
static inline float *mrw_ogre_add_item(mrw_context *context, mrw_ogre_stream *stream,
                                       size_t semantic) {
    mrw_floats *values = &stream->values;
    if (!MRW_RESERVE(context, values, 4))
        return NULL;
    float *item = values->items + values->count;
    values->count += stream->components;
    return (float *)memcpy(item, mrw_ogre_layout_of(semantic)->absent, 4 * sizeof(float));
}

MRW_RARE static bool mrw_ogre_resize_stream(mrw_context *context, mrw_ogre_stream *stream,
                                            size_t semantic, size_t count) {
    const size_t size = count * stream->components;
    while (stream->values.count < size)
        MRW_CHECK(mrw_ogre_add_item(context, stream, semantic));
    stream->values.count = size;
    return true;
}

static bool mrw_ogre_start_geometry(mrw_ogre_parser *parser) {
    mrw_ogre_document *document = parser->document;
    mrw_ogre_geometry **owner = parser->element->name == MRW_OGRE_XML_SHAREDGEOMETRY
                                    ? &document->shared_geometry
                                    : &MRW_OGRE_LAST(document->submeshes)->geometry;
    if (*owner)
        return mrw_ogre_skip_repeated(parser);
    *owner = mrw_ogre_new_geometry(parser->context);
    MRW_CHECK(*owner);
    parser->geometry = *owner;
    return mrw_ogre_open_tally(parser, MRW_OGRE_XML_VERTEXCOUNT);
}

// Makes a stream as long as the positions, or drops it if no vertex has a value.
static bool mrw_ogre_settle_stream(mrw_context *context, mrw_ogre_geometry *geometry,
                                   size_t semantic) {
    mrw_ogre_stream *stream = &geometry->streams[semantic];
    const size_t count = geometry->vertex_count, given = stream->given;
    if (stream->components == 0 ||
        (given == count && given * stream->components == stream->values.count))
        return true;
    if (given == 0)
        stream->components = 0;
    return mrw_ogre_resize_stream(context, stream, semantic, count) &&
           mrw_warn(context, MARROW_WARNING_COUNT, "there are %zu <%s> for %zu vertices", given,
                    mrw_ogre_spelling(mrw_ogre_layout_of(semantic)->element), count);
}

static bool mrw_ogre_end_geometry(mrw_ogre_parser *parser) {
    mrw_ogre_geometry *geometry = parser->geometry;
    parser->context->line = geometry->line;
    for (size_t i = 0; i < MRW_OGRE_SEMANTIC_COUNT; i++) {
        if (geometry->vertex_count == 0 && geometry->streams[i].given > 0)
            return MRW_FAIL(parser->context, MARROW_ERROR_INVALID,
                            "the geometry has no <vertexbuffer> with positions");
        MRW_CHECK(mrw_ogre_settle_stream(parser->context, geometry, i));
    }
    return mrw_ogre_close_tally(parser, geometry->vertex_count, "vertices");
}

// A kind's digit gives its dimensions, and one without is a colour. One dimension is kept as two.
static bool mrw_ogre_shape_texcoords(mrw_ogre_parser *parser, mrw_ogre_name name,
                                     mrw_ogre_stream *stream) {
    static const char kinds[] =
        "1 2 3 4 float1 float2 float3 float4 half1 half2 half3 half4 short1 short2 short3 short4 "
        "ushort1 ushort2 ushort3 ushort4 short2_snorm short4_snorm short2_norm short4_norm "
        "ushort2_norm ushort4_norm byte4 ubyte4 byte4_snorm byte4_norm ubyte4_norm colour "
        "colour_argb colour_abgr";
    size_t place = SIZE_MAX;
    MRW_CHECK(mrw_ogre_optional_word(parser, name, kinds, &place));
    mrw_str kind = place == SIZE_MAX ? mrw_str_of("2") : mrw_ogre_text(parser, name);
    while (kind.size > 0 && !mrw_is_digit(kind.data[0]))
        kind = mrw_str_skip(kind, 1);
    const uint32_t dimensions = kind.size > 0 ? (uint32_t)(kind.data[0] - '0') : 4;
    stream->is_colour = kind.size == 0;
    stream->components = MRW_MAX(dimensions, 2);
    stream->required = MRW_MIN(dimensions, 2);
    return true;
}

static bool mrw_ogre_announce_texcoords(mrw_ogre_parser *parser) {
    mrw_ogre_geometry *geometry = parser->geometry;
    uint32_t count = 0;
    MRW_CHECK(mrw_ogre_optional_index(parser, MRW_OGRE_XML_TEXTURE_COORDS, &count));
    for (uint32_t i = 0; i < count; i++) {
        if (geometry->texcoord_sets == MRW_OGRE_MAX_TEXCOORD_SETS)
            return mrw_warn(parser->context, MARROW_WARNING_SKIPPED,
                            "texture coordinates after the eighth set are ignored");
        mrw_ogre_stream *stream =
            &geometry->streams[MRW_OGRE_TEXCOORDS + geometry->texcoord_sets++];
        const mrw_ogre_name kind = (mrw_ogre_name)(MRW_OGRE_XML_DIMENSIONS_0 + i);
        MRW_CHECK(mrw_ogre_shape_texcoords(parser, kind, stream));
        parser->buffer.streams[MRW_OGRE_TEXCOORDS + i] = stream;
    }
    return true;
}

// With the four floats that mrw_ogre_add_item writes at a time.
static bool mrw_ogre_make_room(mrw_ogre_parser *parser) {
    for (size_t i = 0; i < MRW_OGRE_SEMANTIC_COUNT; i++) {
        mrw_ogre_stream *stream = parser->buffer.streams[i];
        if (!stream)
            continue;
        const size_t size = mrw_ogre_expected_items(parser) * stream->components + 4;
        MRW_CHECK(MRW_RESERVE(parser->context, &stream->values, size));
    }
    return true;
}

static bool mrw_ogre_start_buffer(mrw_ogre_parser *parser) {
    memset(&parser->buffer, 0, sizeof parser->buffer);
    for (size_t i = 0; i < MRW_OGRE_TEXCOORDS; i++) {
        const mrw_ogre_layout *layout = &mrw_ogre_layouts[i];
        mrw_ogre_stream *stream = &parser->geometry->streams[i];
        bool is_announced = false;
        MRW_CHECK(mrw_ogre_optional_flag(parser, layout->flag, &is_announced));
        if (!is_announced)
            continue;
        if (stream->components > 0) {
            MRW_CHECK(mrw_warn(parser->context, MARROW_WARNING_DUPLICATE,
                               "a second buffer of %s is ignored",
                               mrw_ogre_spelling(layout->flag)));
            continue;
        }
        stream->components = layout->components;
        stream->required = 3; // a tangent's w is optional
        stream->is_colour = i >= MRW_OGRE_DIFFUSE_COLOURS;
        parser->buffer.streams[i] = stream;
    }
    return mrw_ogre_announce_texcoords(parser) && mrw_ogre_make_room(parser);
}

static bool mrw_ogre_start_vertex(mrw_ogre_parser *parser) {
    parser->buffer.vertex_count++;
    parser->buffer.next_texcoord = 0;
    return true;
}

static bool mrw_ogre_end_vertex(mrw_ogre_parser *parser) {
    const mrw_ogre_stream *positions = parser->buffer.streams[MRW_OGRE_POSITIONS];
    if (!positions)
        return true;
    parser->geometry->vertex_count++;
    return positions->given == parser->buffer.vertex_count ||
           MRW_FAIL(parser->context, MARROW_ERROR_INVALID, "<vertex> has no <position>");
}

// Reads the open vertex's item of one stream, whose components have these attributes.
static bool mrw_ogre_read_item(mrw_ogre_parser *parser, size_t semantic,
                               const mrw_ogre_name *attributes) {
    const mrw_ogre_buffer *buffer = &parser->buffer;
    mrw_ogre_stream *stream = semantic < MRW_OGRE_SEMANTIC_COUNT ? buffer->streams[semantic] : NULL;
    if (!stream)
        return mrw_warn(parser->context, MARROW_WARNING_SKIPPED,
                        "a <%s> that its <vertexbuffer> does not announce is ignored",
                        parser->element->spelling);
    const size_t first = (buffer->vertex_count - 1) * stream->components;
    if (stream->values.count > first)
        return mrw_ogre_skip_repeated(parser);
    if (stream->values.count < first)
        MRW_CHECK(
            mrw_ogre_resize_stream(parser->context, stream, semantic, buffer->vertex_count - 1));
    float *item = mrw_ogre_add_item(parser->context, stream, semantic);
    MRW_CHECK(item);
    stream->given++;
    if (stream->is_colour) {
        item[3] = 1;
        return mrw_ogre_colour(parser, attributes[0], item);
    }
    return mrw_ogre_floats(parser, attributes, stream->components, stream->required, item);
}

static bool mrw_ogre_read_vector(mrw_ogre_parser *parser) {
    static const mrw_ogre_name attributes[] = {MRW_OGRE_XML_X, MRW_OGRE_XML_Y, MRW_OGRE_XML_Z,
                                               MRW_OGRE_XML_W};
    size_t semantic = MRW_OGRE_POSITIONS;
    while ((int)mrw_ogre_layouts[semantic].element != parser->element->name)
        semantic++;
    return mrw_ogre_read_item(parser, semantic, attributes);
}

static bool mrw_ogre_read_vertex_colour(mrw_ogre_parser *parser) {
    static const mrw_ogre_name attributes[4] = {MRW_OGRE_XML_VALUE};
    const bool is_diffuse = parser->element->name == MRW_OGRE_XML_COLOUR_DIFFUSE;
    return mrw_ogre_read_item(
        parser, is_diffuse ? MRW_OGRE_DIFFUSE_COLOURS : MRW_OGRE_SPECULAR_COLOURS, attributes);
}

static bool mrw_ogre_read_texcoord(mrw_ogre_parser *parser) {
    static const mrw_ogre_name attributes[] = {MRW_OGRE_XML_U, MRW_OGRE_XML_V, MRW_OGRE_XML_W,
                                               MRW_OGRE_XML_X};
    return mrw_ogre_read_item(parser, MRW_OGRE_TEXCOORDS + parser->buffer.next_texcoord++,
                              attributes);
}

void mrw_ogre_add_vertex_rules(mrw_ogre_parser *parser) {
    static const mrw_ogre_rule rules[] = {
        {MRW_OGRE_XML_MESH, MRW_OGRE_XML_SHAREDGEOMETRY, mrw_ogre_start_geometry,
         mrw_ogre_end_geometry},
        {MRW_OGRE_XML_SUBMESH, MRW_OGRE_XML_GEOMETRY, mrw_ogre_start_geometry,
         mrw_ogre_end_geometry},
        {MRW_OGRE_XML_SHAREDGEOMETRY, MRW_OGRE_XML_VERTEXBUFFER, mrw_ogre_start_buffer, NULL},
        {MRW_OGRE_XML_GEOMETRY, MRW_OGRE_XML_VERTEXBUFFER, mrw_ogre_start_buffer, NULL},
        {MRW_OGRE_XML_VERTEXBUFFER, MRW_OGRE_XML_VERTEX, mrw_ogre_start_vertex,
         mrw_ogre_end_vertex},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_POSITION, mrw_ogre_read_vector, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_NORMAL, mrw_ogre_read_vector, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_TANGENT, mrw_ogre_read_vector, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_BINORMAL, mrw_ogre_read_vector, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_COLOUR_DIFFUSE, mrw_ogre_read_vertex_colour, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_COLOUR_SPECULAR, mrw_ogre_read_vertex_colour, NULL},
        {MRW_OGRE_XML_VERTEX, MRW_OGRE_XML_TEXCOORD, mrw_ogre_read_texcoord, NULL},
    };
    mrw_ogre_add_rules(parser, rules, MRW_COUNT_OF(rules));
}
