// Decodes vertex elements of every type that Ogre and ogre-next have.
#include "formats/ogre/binary/elements.h"

typedef enum mrw_ogre_scalar {
    MRW_OGRE_REAL, // of 2, 4 or 8 bytes
    MRW_OGRE_SIGNED,
    MRW_OGRE_UNSIGNED,
    MRW_OGRE_SNORM,
    MRW_OGRE_UNORM,
    MRW_OGRE_ARGB, // these three pack four numbers into 32 bits
    MRW_OGRE_ABGR,
    MRW_OGRE_10_10_10_2
} mrw_ogre_scalar;

typedef struct mrw_ogre_type {
    mrw_ogre_scalar scalar;
    uint8_t scalar_size, components;
} mrw_ogre_type;

#define MRW_OGRE_ONE_TO_FOUR(scalar, size)                                                         \
    {scalar, size, 1}, {scalar, size, 2}, {scalar, size, 3}, {                                     \
        scalar, size, 4                                                                            \
    }

static mrw_ogre_type mrw_ogre_type_of(const mrw_ogre_cursor *cursor, uint32_t type) {
    static const mrw_ogre_type types[] = {
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_REAL, 4),     // 0 to 3
        {MRW_OGRE_ARGB, 1, 4},                      // 4: as the versions that wrote it read it
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_SIGNED, 2),   // 5 to 8
        {MRW_OGRE_UNSIGNED, 1, 4},                  // 9
        {MRW_OGRE_ARGB, 1, 4},                      // 10
        {MRW_OGRE_ABGR, 1, 4},                      // 11
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_REAL, 8),     // 12 to 15
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_UNSIGNED, 2), // 16 to 19
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_SIGNED, 4),   // 20 to 23
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_UNSIGNED, 4), // 24 to 27
        {MRW_OGRE_SIGNED, 1, 4},                    // 28
        {MRW_OGRE_SNORM, 1, 4},                     // 29
        {MRW_OGRE_UNORM, 1, 4},                     // 30
        {MRW_OGRE_SNORM, 2, 2},                     // 31
        {MRW_OGRE_SNORM, 2, 4},                     // 32
        {MRW_OGRE_UNORM, 2, 2},                     // 33
        {MRW_OGRE_UNORM, 2, 4},                     // 34
        {MRW_OGRE_10_10_10_2, 1, 4},                // 35
        MRW_OGRE_ONE_TO_FOUR(MRW_OGRE_REAL, 2),     // 36 to 39
    };
    static const mrw_ogre_type next_types[] = {{MRW_OGRE_REAL, 2, 2}, {MRW_OGRE_REAL, 2, 4}};
    const mrw_ogre_type unknown = {MRW_OGRE_REAL, 0, 0};
    if (cursor->version < MRW_OGRE_NEXT_LEGACY || type < MRW_OGRE_FIRST_DIVERGENT_TYPE)
        return type < MRW_COUNT_OF(types) ? types[type] : unknown;
    type -= MRW_OGRE_FIRST_DIVERGENT_TYPE;
    return type < MRW_COUNT_OF(next_types) ? next_types[type] : unknown;
}

uint32_t mrw_ogre_type_components(const mrw_ogre_cursor *cursor, uint32_t type) {
    return mrw_ogre_type_of(cursor, type).components;
}

uint32_t mrw_ogre_type_size(const mrw_ogre_cursor *cursor, uint32_t type) {
    return mrw_ogre_type_of(cursor, type).scalar_size * mrw_ogre_type_components(cursor, type);
}

bool mrw_ogre_declare(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                      mrw_ogre_element element) {
    if (mrw_ogre_type_size(cursor, element.type) == 0)
        return MRW_FAIL(cursor->context, MARROW_ERROR_UNSUPPORTED,
                        "vertex element type %u is not known", (unsigned)element.type);
    if (declaration->count == MRW_OGRE_MOST_ELEMENTS)
        return MRW_FAIL(cursor->context, MARROW_ERROR_LIMIT, "a vertex has more than %d elements",
                        MRW_OGRE_MOST_ELEMENTS);
    declaration->elements[declaration->count++] = element;
    return mrw_ok(cursor->context);
}

bool mrw_ogre_take_buffer(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                          uint32_t buffer, size_t vertex_count, size_t stride) {
    const uint8_t *vertices = mrw_ogre_take(cursor, vertex_count, stride);
    MRW_CHECK(vertices);
    for (size_t i = 0; i < declaration->count; i++) {
        mrw_ogre_element *element = &declaration->elements[i];
        const size_t end = (size_t)element->offset + mrw_ogre_type_size(cursor, element->type);
        if (element->buffer != buffer)
            continue;
        if (end > stride)
            return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID,
                            "a vertex has %zu bytes, but one of its elements needs %zu", stride,
                            end);
        element->vertices = vertices;
        element->stride = stride;
    }
    return true;
}

static float mrw_ogre_half_to_float(uint32_t bits) {
    const int exponent = (int)(bits >> 10 & 0x1F);
    const uint32_t significand = (bits & 0x3FF) | (exponent > 0 ? 0x400 : 0);
    const float size =
        exponent == 0x1F ? INFINITY : ldexpf((float)significand, MRW_MAX(exponent, 1) - 25);
    return bits >> 15 ? -size : size;
}

// Too large a value becomes an infinity, which the builder reports.
static float mrw_ogre_load_double(const uint8_t *at, bool is_big_endian) {
    const uint64_t first = mrw_ogre_load_u32(at, is_big_endian),
                   second = mrw_ogre_load_u32(at + 4, is_big_endian);
    const uint64_t bits = is_big_endian ? first << 32 | second : second << 32 | first;
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return fabs(value) <= FLT_MAX ? (float)value : INFINITY;
}

// The low `width` bits as a two's complement number.
static float mrw_ogre_signed(uint32_t bits, uint32_t width) {
    const int64_t sign = INT64_C(1) << (width - 1);
    return (float)((bits & (sign - 1)) - (bits & sign));
}

static float mrw_ogre_snorm(uint32_t bits, uint32_t width) {
    return MRW_MAX(mrw_ogre_signed(bits, width) / (float)((1U << (width - 1)) - 1), -1.0F);
}

// Component `k` of the element at `at`.
static float mrw_ogre_component(mrw_ogre_type type, const uint8_t *at, uint32_t k,
                                bool is_big_endian) {
    static const uint8_t argb_shifts[] = {16, 8, 0, 24};
    const bool is_packed = type.scalar >= MRW_OGRE_ARGB;
    const uint32_t size = is_packed ? 4 : type.scalar_size;
    at += is_packed ? 0 : k * size;
    const uint32_t bits = size == 1   ? *at
                          : size == 2 ? mrw_ogre_load_u16(at, is_big_endian)
                                      : mrw_ogre_load_u32(at, is_big_endian);
    switch (type.scalar) {
    case MRW_OGRE_SIGNED: return mrw_ogre_signed(bits, 8 * size);
    case MRW_OGRE_UNSIGNED: return (float)bits;
    case MRW_OGRE_SNORM: return mrw_ogre_snorm(bits, 8 * size);
    case MRW_OGRE_UNORM: return (float)bits / (size == 1 ? 255.0F : 65535.0F);
    case MRW_OGRE_ARGB: return (float)(bits >> argb_shifts[k] & 0xFF) / 255;
    case MRW_OGRE_ABGR: return (float)(bits >> 8 * k & 0xFF) / 255;
    case MRW_OGRE_10_10_10_2: return mrw_ogre_snorm(bits >> 10 * k, k < 3 ? 10 : 2);
    default:
        return size == 2 ? mrw_ogre_half_to_float(bits) : mrw_ogre_load_double(at, is_big_endian);
    }
}

bool mrw_ogre_decode(const mrw_ogre_cursor *cursor, const mrw_ogre_element *element,
                     size_t vertex_count, uint32_t width, float filler, mrw_floats *values) {
    const mrw_ogre_type type = mrw_ogre_type_of(cursor, element->type);
    const bool is_float = type.scalar == MRW_OGRE_REAL && type.scalar_size == 4;
    const bool is_big_endian = cursor->is_big_endian;
    const uint32_t given = MRW_MIN(width, (uint32_t)type.components);
    MRW_CHECK(mrw_work(cursor->context, (uint64_t)vertex_count * width));
    MRW_CHECK(MRW_RESERVE(cursor->context, values, vertex_count * width));
    for (size_t i = 0; i < vertex_count; i++) {
        const uint8_t *at = element->vertices + i * element->stride + element->offset;
        float *item = values->items + values->count + i * width;
        for (uint32_t k = 0; k < given; k++)
            item[k] = is_float ? mrw_ogre_load_float(at + (size_t)4 * k, is_big_endian)
                               : mrw_ogre_component(type, at, k, is_big_endian);
        for (uint32_t k = given; k < width; k++)
            item[k] = filler;
    }
    values->count += vertex_count * width;
    return true;
}

// ogre-next stores a tangent frame as a quaternion that turns +X into the normal and +Y into the
// tangent. A negative w marks a mirrored frame.
static bool mrw_ogre_decode_frames(const mrw_ogre_cursor *cursor, const mrw_ogre_element *element,
                                   mrw_ogre_geometry *geometry) {
    mrw_ogre_stream *normals = &geometry->streams[MRW_OGRE_NORMALS];
    mrw_ogre_stream *tangents = &geometry->streams[MRW_OGRE_TANGENTS];
    const size_t count = geometry->vertex_count;
    tangents->values.count = 0;
    MRW_CHECK(mrw_ogre_decode(cursor, element, count, 4, 0, &tangents->values));
    MRW_CHECK(MRW_RESERVE(cursor->context, &normals->values, 3 * count));
    for (size_t i = 0; i < count; i++) {
        float *tangent = tangents->values.items + 4 * i;
        const marrow_quat frame = mrw_quat_normalize(mrw_quat_load(tangent));
        mrw_vec3_store(mrw_quat_rotate(frame, mrw_vec3(1, 0, 0)), normals->values.items + 3 * i);
        mrw_vec3_store(mrw_quat_rotate(frame, mrw_vec3(0, 1, 0)), tangent);
        tangent[3] = frame.w < 0 ? -1.0F : 1.0F;
    }
    normals->values.count = 3 * count;
    normals->components = 3;
    tangents->components = 4;
    return true;
}

// The stream that a usage fills.
typedef struct mrw_ogre_destination {
    mrw_ogre_usage usage;
    mrw_ogre_semantic semantic;
    const char *name;
    uint32_t least, width; // components that the element must have, and that the stream has
} mrw_ogre_destination;

static bool mrw_ogre_fill_stream(const mrw_ogre_cursor *cursor, mrw_ogre_element element,
                                 const mrw_ogre_destination *to, mrw_ogre_geometry *geometry) {
    const uint32_t components = mrw_ogre_type_components(cursor, element.type);
    const bool is_texcoords = to->usage == MRW_OGRE_FOR_TEXCOORDS;
    const bool is_colour = to->usage == MRW_OGRE_FOR_DIFFUSE || to->usage == MRW_OGRE_FOR_SPECULAR;
    if (is_texcoords && element.set >= MRW_OGRE_MAX_TEXCOORD_SETS)
        return mrw_warn(cursor->context, MARROW_WARNING_SKIPPED,
                        "texture coordinates after the eighth set are ignored");
    mrw_ogre_stream *stream = &geometry->streams[to->semantic + (is_texcoords ? element.set : 0)];
    if (!element.vertices)
        return mrw_warn(cursor->context, MARROW_WARNING_REFERENCE,
                        "the %s are in buffer %u, which is missing", to->name,
                        (unsigned)element.buffer);
    if (stream->components > 0)
        return mrw_warn(cursor->context, MARROW_WARNING_SKIPPED,
                        "a second element of %s is ignored", to->name);
    if (components < to->least)
        return mrw_warn(cursor->context, MARROW_WARNING_SKIPPED, "%s of %u numbers are ignored",
                        to->name, (unsigned)components);

    if (to->usage == MRW_OGRE_FOR_NORMAL && element.type == MRW_OGRE_SHORT4_SNORM &&
        cursor->version >= MRW_OGRE_NEXT_LEGACY)
        return mrw_ogre_decode_frames(cursor, &element, geometry);
    if (is_colour && element.type == MRW_OGRE_UBYTE4)
        element.type = MRW_OGRE_UBYTE4_NORM;
    stream->components = is_texcoords ? MRW_MAX(components, to->width) : to->width;
    MRW_CHECK(mrw_ogre_decode(cursor, &element, geometry->vertex_count, stream->components,
                              is_colour ? 1.0F : 0.0F, &stream->values));
    if (is_texcoords && components == 2 && cursor->version == MRW_OGRE_V1_10) {
        for (size_t i = 1; i < stream->values.count; i += 2)
            stream->values.items[i] = 1 - stream->values.items[i];
    }
    return true;
}

bool mrw_ogre_fill_streams(const mrw_ogre_cursor *cursor, const mrw_ogre_declaration *declaration,
                           mrw_ogre_geometry *geometry) {
    static const mrw_ogre_destination destinations[] = {
        {MRW_OGRE_FOR_POSITION, MRW_OGRE_POSITIONS, "positions", 2, 3},
        {MRW_OGRE_FOR_NORMAL, MRW_OGRE_NORMALS, "normals", 3, 3},
        {MRW_OGRE_FOR_TANGENT, MRW_OGRE_TANGENTS, "tangents", 3, 4},
        {MRW_OGRE_FOR_BINORMAL, MRW_OGRE_BINORMALS, "binormals", 3, 3},
        {MRW_OGRE_FOR_DIFFUSE, MRW_OGRE_DIFFUSE_COLOURS, "colours", 3, 4},
        {MRW_OGRE_FOR_SPECULAR, MRW_OGRE_SPECULAR_COLOURS, "specular colours", 3, 4},
        {MRW_OGRE_FOR_TEXCOORDS, MRW_OGRE_TEXCOORDS, "texture coordinates", 1, 2},
    };
    MRW_CHECK(mrw_ok(cursor->context));
    if (geometry->vertex_count == 0)
        return true;
    cursor->context->line = geometry->line;
    for (size_t i = 0; i < declaration->count; i++) {
        const mrw_ogre_element element = declaration->elements[i];
        if (element.usage < MRW_OGRE_FOR_POSITION || element.usage > MRW_OGRE_FOR_MORE_BONES)
            MRW_CHECK(mrw_warn(cursor->context, MARROW_WARNING_INVALID,
                               "a vertex element of the unknown semantic %u is ignored",
                               (unsigned)element.usage));
        for (size_t k = 0; k < MRW_COUNT_OF(destinations); k++) {
            if (element.usage == (uint32_t)destinations[k].usage)
                MRW_CHECK(mrw_ogre_fill_stream(cursor, element, &destinations[k], geometry));
        }
    }
    if (geometry->streams[MRW_OGRE_POSITIONS].components > 0)
        return true;
    if (cursor->size - cursor->at < MRW_OGRE_CHUNK_HEADER)
        return MRW_FAIL(cursor->context, MARROW_ERROR_SYNTAX,
                        "the file is cut short: it ends before this geometry's positions");
    return MRW_FAIL(cursor->context, MARROW_ERROR_INVALID, "the geometry has no positions");
}
