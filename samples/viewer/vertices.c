// Packs a vertex set into the viewer's own vertex struct, and tells OpenGL of its layout.
#include "vertices.h"

#include "arguments.h"
#include "shaders.h"

typedef struct vertex {
    float position[3];
    int16_t normal[4], tangent[4];
    float texcoords[2][2];
    float color[4];
    uint16_t joints[MAX_INFLUENCES], weights[MAX_INFLUENCES];
} vertex;

// A zero normal makes the shader use the triangle's, and a zero tangent ignore the normal map.
static const float absent[4] = {0};

#define FIELD(kind, stored, count, member, ...)                                                    \
    {                                                                                              \
        .attribute = MARROW_ATTRIBUTE_##kind, .type = MARROW_PACK_##stored, .components = (count), \
        .offset = offsetof(vertex, member), __VA_ARGS__                                            \
    }

static const marrow_vertex_field fields[LOCATION_COUNT] = {
    [LOCATION_POSITION] = FIELD(POSITION, FLOAT, 3, position, .set = 0),
    [LOCATION_NORMAL] = FIELD(NORMAL, SNORM16, 3, normal, .fallback = absent),
    [LOCATION_TANGENT] = FIELD(TANGENT, SNORM16, 4, tangent, .fallback = absent),
    [LOCATION_TEXCOORD_0] = FIELD(TEXCOORD, FLOAT, 2, texcoords[0], .set = 0),
    [LOCATION_TEXCOORD_1] = FIELD(TEXCOORD, FLOAT, 2, texcoords[1], .set = 1),
    [LOCATION_COLOR] = FIELD(COLOR, FLOAT, 4, color, .set = 0),
    [LOCATION_JOINTS] = FIELD(JOINTS, UINT16, MAX_INFLUENCES, joints, .set = 0),
    [LOCATION_WEIGHTS] = FIELD(WEIGHTS, UNORM16, MAX_INFLUENCES, weights, .set = 0),
};

// A buffer of morphed vertices holds all positions, then all normals, then all tangents.
enum {
    MORPHED_NORMALS = 3, // floats a vertex before them
    MORPHED_TANGENTS = 6,
    MORPHED_FLOATS = 10
};

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

static void describe_field(GLuint location) {
    static const GLenum types[] = {
        [MARROW_PACK_FLOAT] = GL_FLOAT,
        [MARROW_PACK_SNORM16] = GL_SHORT,
        [MARROW_PACK_UNORM16] = GL_UNSIGNED_SHORT,
        [MARROW_PACK_UINT16] = GL_UNSIGNED_SHORT,
    };
    const marrow_vertex_field *field = &fields[location];
    const void *offset = buffer_offset(field->offset);
    GLint size = (GLint)field->components;
    glEnableVertexAttribArray(location);
    if (field->type == MARROW_PACK_UINT16)
        glVertexAttribIPointer(location, size, types[field->type], sizeof(vertex), offset);
    else
        glVertexAttribPointer(location, size, types[field->type], GL_TRUE, sizeof(vertex), offset);
}

static void describe_morphed(GLuint location, size_t first_float) {
    glVertexAttribPointer(location, (GLint)fields[location].components, GL_FLOAT, GL_FALSE, 0,
                          buffer_offset(first_float * sizeof(float)));
}

// Binds a buffer and returns fresh storage for it, to be filled and then unmapped.
static void *map_buffer(GLuint buffer, size_t size, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, NULL, usage);
    return glMapBuffer(GL_ARRAY_BUFFER, GL_READ_WRITE);
}

static void add_morphed_buffer(const marrow_vertex_set *vertices, gpu_vertices *uploaded) {
    glGenBuffers(1, &uploaded->morphed);
    glBindBuffer(GL_ARRAY_BUFFER, uploaded->morphed);
    describe_morphed(LOCATION_POSITION, 0);
    if (vertices->normals)
        describe_morphed(LOCATION_NORMAL, MORPHED_NORMALS * vertices->vertex_count);
    if (vertices->tangents)
        describe_morphed(LOCATION_TANGENT, MORPHED_TANGENTS * vertices->vertex_count);
}

bool upload_vertices(const marrow_vertex_set *vertices, gpu_vertices *uploaded) {
    glGenVertexArrays(1, &uploaded->array);
    glBindVertexArray(uploaded->array);
    if (vertices->vertex_count == 0)
        return true;

    size_t size = vertices->vertex_count * sizeof(vertex);
    glGenBuffers(1, &uploaded->packed);
    void *mapped = map_buffer(uploaded->packed, size, GL_STATIC_DRAW);
    if (!mapped)
        return FAIL("no room on the GPU for %zu vertices", vertices->vertex_count);
    marrow_vertex_layout layout = {fields, LOCATION_COUNT, sizeof(vertex)};
    marrow_error error;
    marrow_pack_vertices(vertices, &layout, mapped, size, &error);
    glUnmapBuffer(GL_ARRAY_BUFFER);
    if (error.code != MARROW_OK)
        return FAIL("%s", error.message);

    for (GLuint location = 0; location < LOCATION_COUNT; location++)
        describe_field(location);
    if (vertices->target_count)
        add_morphed_buffer(vertices, uploaded);
    return true;
}

void morph_vertices(const marrow_vertex_set *vertices, const float *weights, size_t weight_count,
                    const gpu_vertices *uploaded) {
    size_t count = vertices->vertex_count;
    float *mapped =
        map_buffer(uploaded->morphed, count * MORPHED_FLOATS * sizeof(float), GL_STREAM_DRAW);
    if (!mapped)
        return;
    marrow_deformed output = {mapped, mapped + MORPHED_NORMALS * count,
                              mapped + MORPHED_TANGENTS * count, count};
    marrow_morph_vertices(vertices, weights, weight_count, &output);
    glUnmapBuffer(GL_ARRAY_BUFFER);
}

void free_vertices(gpu_vertices *uploaded) {
    glDeleteVertexArrays(1, &uploaded->array);
    glDeleteBuffers(1, &uploaded->packed);
    glDeleteBuffers(1, &uploaded->morphed);
}
