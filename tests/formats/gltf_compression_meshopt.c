// EXT_ and KHR_meshopt_compression: with no decoder, with a stand-in, and with meshoptimizer if it
// is built in.
#include "gltf_writer.h"
#include "marrow_decoders.h"

#include <string.h>

#ifdef MARROW_WITH_MESHOPTIMIZER
#include <meshoptimizer.h>
#endif

#define NO_FALLBACK "'extensions':{'EXT_meshopt_compression':{'fallback':true}}"
#define EXTENSION_PATH "bufferViews[0].extensions.EXT_meshopt_compression"

static const float triangle[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};

// One compressed view, with `fallback` as the members of the buffer that it stands for.
typedef struct packed_view {
    const void *data;
    size_t size, decoded_size;
    const char *layout;
    const char *fallback;  // NULL: NO_FALLBACK
    const char *extension; // NULL: EXT_meshopt_compression
} packed_view;

static const char *write_view(packed_view view, const char *more) {
    return format_text(
        "'buffers':[{'byteLength':%zu,'uri':'data:;base64,%s'},{'byteLength':%zu,%s}],"
        "'bufferViews':[{'buffer':1,'byteLength':%zu,'extensions':{'%s':"
        "{'buffer':0,'byteLength':%zu,%s}}}]%s",
        view.size, to_base64(view.data, view.size), view.decoded_size,
        view.fallback ? view.fallback : NO_FALLBACK, view.decoded_size,
        view.extension ? view.extension : "EXT_meshopt_compression", view.size, view.layout, more);
}

static const char *write_triangle(packed_view view) {
    return write_view(view, "," PRIMITIVE("'attributes':{'POSITION':@{'bufferView':0,"
                                          "'componentType':5126,'type':'VEC3','count':3}}"));
}

static packed_view triangle_view(void) {
    return (packed_view){.data = "data",
                         .size = 4,
                         .decoded_size = sizeof triangle,
                         .layout = "'mode':'ATTRIBUTES','count':3,'byteStride':12"};
}

static void assert_gives_triangle(packed_view view, const marrow_options *options) {
    marrow_scene *scene = load_gltf(write_triangle(view), options);
    assert_no_warnings(scene);
    assert_memory_equal(scene->vertex_sets[0].positions, triangle, sizeof triangle);
    marrow_free(scene);
}

static const char *plain_triangle(void) {
    return format_text("'uri':'data:;base64,%s'", to_base64(FILE_BYTES(triangle), sizeof triangle));
}

// ---- A stand-in, whose user data is the status to return

static marrow_status decode_triangle(void *user, const marrow_meshopt_view *view, void *bytes) {
    assert_true(view->size == 4 && view->count == 3 && view->stride == 12);
    assert_memory_equal(view->data, "data", 4);
    if (*(const marrow_status *)user == MARROW_OK)
        memcpy(bytes, FILE_BYTES(triangle), sizeof triangle);
    return *(const marrow_status *)user;
}

TEST(without_a_decoder_the_fallback_is_used_or_the_load_fails) {
    packed_view view = triangle_view();
    assert_gltf_fails(write_triangle(view), NULL, MARROW_ERROR_UNSUPPORTED, EXTENSION_PATH,
                      "EXT_meshopt_compression needs a decoder");
    view.fallback = plain_triangle();
    assert_gives_triangle(view, NULL);
}

TEST(with_a_decoder_the_fallback_is_not_even_opened) {
    marrow_status status = MARROW_OK;
    marrow_options options = {.gltf.meshopt = {decode_triangle, &status}};
    packed_view view = triangle_view();
    assert_gives_triangle(view, &options);
    view.fallback = "'uri':'absent.bin','extensions':{'KHR_meshopt_compression':{'fallback':true}}";
    view.extension = "KHR_meshopt_compression";
    options.gltf.keep_buffers = true;
    assert_gives_triangle(view, &options);
}

TEST(a_codec_that_is_too_new_falls_back_or_says_what_it_needs) {
    marrow_status status = MARROW_ERROR_UNSUPPORTED;
    const marrow_options options = {.gltf.meshopt = {decode_triangle, &status}};
    packed_view view = triangle_view();
    assert_gltf_fails(write_triangle(view), &options, status, EXTENSION_PATH, "meshoptimizer 1.0");
    view.fallback = plain_triangle();
    assert_gives_triangle(view, &options);
    status = MARROW_ERROR_INVALID;
    assert_gltf_fails(write_triangle(view), &options, status, EXTENSION_PATH, "damaged");
}

TEST(a_layout_that_breaks_the_rules_never_reaches_the_decoder) {
    static const char *const faults[][2] = {
        {"'count':3,'byteStride':12", "mode"},
        {"'mode':'ATTRIBUTES','filter':'SINE','count':3,'byteStride':12", "filter"},
        {"'mode':'ATTRIBUTES','count':2,'byteStride':12", "count"},
        {"'mode':'ATTRIBUTES','count':6,'byteStride':6", "byteStride"},
        {"'mode':'ATTRIBUTES','count':1,'byteStride':260", "byteStride"},
        {"'mode':'ATTRIBUTES','filter':'OCTAHEDRAL','count':3,'byteStride':12", "byteStride"},
        {"'mode':'ATTRIBUTES','filter':'QUATERNION','count':9,'byteStride':4", "byteStride"},
        {"'mode':'TRIANGLES','count':10,'byteStride':4", "byteStride"},
        {"'mode':'INDICES','filter':'EXPONENTIAL','count':9,'byteStride':4", "byteStride"},
        {"'mode':'ATTRIBUTES','count':3,'byteStride':12,'byteOffset':1", "byteLength"}};
    const marrow_options options = {.gltf.meshopt = {decode_triangle, NULL}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        packed_view view = triangle_view();
        view.layout = faults[i][0];
        assert_gltf_fails(write_triangle(view), &options, MARROW_ERROR_INVALID,
                          format_text(EXTENSION_PATH ".%s", faults[i][1]), "");
    }
}

// ---- The adapter

#ifdef MARROW_WITH_MESHOPTIMIZER
static uint8_t encoded[1024];

static marrow_options with_meshoptimizer(void) {
    marrow_options options = {.gltf.keep_buffers = true};
    marrow_use_decoders(&options);
    return options;
}

static packed_view encode_vertices(const void *bytes, size_t count, size_t stride,
                                   const char *filter) {
    return (packed_view){
        .data = encoded,
        .size = meshopt_encodeVertexBuffer(encoded, sizeof encoded, bytes, count, stride),
        .decoded_size = count * stride,
        .layout = format_text("'mode':'ATTRIBUTES','filter':'%s','count':%zu,'byteStride':%zu",
                              filter, count, stride)};
}

static void assert_decodes_to(packed_view view, marrow_accessor_component component,
                              const float *expected, size_t count) {
    const marrow_options options = with_meshoptimizer();
    marrow_scene *scene = load_gltf(write_view(view, ""), &options);
    const marrow_accessor accessor = {.component = component,
                                      .is_normalized = component <= MARROW_ACCESSOR_INT16,
                                      .count = count};
    float values[8];
    assert_int_equal(marrow_read_floats(&accessor, scene->buffer_views, 1, values, 8, NULL),
                     MARROW_OK);
    assert_floats_near(values, expected, count, 0.005);
    marrow_free(scene);
}

TEST(meshoptimizer_decodes_every_mode) {
    const marrow_options options = with_meshoptimizer();
    packed_view view = encode_vertices(triangle, 3, 12, "NONE");
    assert_gives_triangle(view, &options);
    view.size--;
    assert_gltf_fails(write_triangle(view), &options, MARROW_ERROR_INVALID, EXTENSION_PATH,
                      "damaged");

    const unsigned indices[] = {0, 1, 2, 2, 1, 3};
    const float expected[] = {0, 1, 2, 2, 1, 3};
    view.size = meshopt_encodeIndexBuffer(encoded, sizeof encoded, indices, 6);
    view.layout = "'mode':'TRIANGLES','count':6,'byteStride':2";
    view.decoded_size = 12;
    assert_decodes_to(view, MARROW_ACCESSOR_UINT16, expected, 6);
    view.size = meshopt_encodeIndexSequence(encoded, sizeof encoded, indices, 5);
    view.layout = "'mode':'INDICES','count':5,'byteStride':4";
    view.decoded_size = 20;
    assert_decodes_to(view, MARROW_ACCESSOR_UINT32, expected, 5);
}

TEST(meshoptimizer_undoes_every_filter) {
    const float normal[] = {0.6F, 0, -0.8F, 1}, rotation[] = {0, 0.6F, 0, 0.8F};
    int16_t filtered[4];
    meshopt_encodeFilterOct(filtered, 1, 8, 16, normal);
    assert_decodes_to(encode_vertices(filtered, 1, 8, "OCTAHEDRAL"), MARROW_ACCESSOR_INT16, normal,
                      4);
    meshopt_encodeFilterQuat(filtered, 1, 8, 16, rotation);
    assert_decodes_to(encode_vertices(filtered, 1, 8, "QUATERNION"), MARROW_ACCESSOR_INT16,
                      rotation, 4);
    const uint32_t powers[] = {0x02000003, 0xFF000005}; // 3 * 2^2 and 5 * 2^-1
    assert_decodes_to(encode_vertices(powers, 1, 8, "EXPONENTIAL"), MARROW_ACCESSOR_FLOAT,
                      (const float[]){12, 2.5F}, 2);
}

TEST(the_newer_codec_and_filter_need_meshoptimizer_1) {
    const marrow_options options = with_meshoptimizer();
#if MESHOPTIMIZER_VERSION >= 1000
    const float color[] = {0.2F, 0.4F, 0.8F, 1};
    uint8_t filtered[4];
    meshopt_encodeFilterColor(filtered, 1, 4, 8, color);
    assert_decodes_to(encode_vertices(filtered, 1, 4, "COLOR"), MARROW_ACCESSOR_UINT8, color, 4);
    const packed_view view = encode_vertices(triangle, 3, 12, "NONE");
    assert_int_equal(encoded[0], 0xA1);
    assert_gives_triangle(view, &options);
#else
    assert_gltf_fails(write_triangle(encode_vertices(triangle, 9, 4, "COLOR")), &options,
                      MARROW_ERROR_UNSUPPORTED, EXTENSION_PATH, "meshoptimizer 1.0");
    const packed_view view = encode_vertices(triangle, 3, 12, "NONE");
    encoded[0] = 0xA1;
    assert_gltf_fails(write_triangle(view), &options, MARROW_ERROR_UNSUPPORTED, EXTENSION_PATH,
                      "meshoptimizer 1.0");
#endif
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_decoder_the_fallback_is_used_or_the_load_fails),
        cmocka_unit_test(with_a_decoder_the_fallback_is_not_even_opened),
        cmocka_unit_test(a_codec_that_is_too_new_falls_back_or_says_what_it_needs),
        cmocka_unit_test(a_layout_that_breaks_the_rules_never_reaches_the_decoder),
#ifdef MARROW_WITH_MESHOPTIMIZER
        cmocka_unit_test(meshoptimizer_decodes_every_mode),
        cmocka_unit_test(meshoptimizer_undoes_every_filter),
        cmocka_unit_test(the_newer_codec_and_filter_need_meshoptimizer_1),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
