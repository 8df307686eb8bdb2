// KHR_draco_mesh_compression: with no decoder, with a stand-in, and with Draco if it is built in.
#include "gltf_writer.h"
#include "marrow_decoders.h"

#include <string.h>

#define EMPTY(component, type, count)                                                              \
    "@{'componentType':" #component ",'type':'" type "','count':" #count "}"
#define DRACO(ids)                                                                                 \
    "'extensions':{'KHR_draco_mesh_compression':{'bufferView':0,'attributes':{" ids "}}}"
#define STREAM "'extras':$B(1 2 3 4),"
#define QUAD_ACCESSORS                                                                             \
    "'attributes':{'POSITION':" EMPTY(5126, "VEC3", 4) "},'indices':" EMPTY(5123, "SCALAR", 6)
#define QUAD QUAD_ACCESSORS "," DRACO("'POSITION':7")
#define EXTENSION_PATH "meshes[0].primitives[0].extensions.KHR_draco_mesh_compression"

// ---- A stand-in, which decodes anything to a quad whose attribute 7 counts up from 0

typedef struct stand_in {
    marrow_status status;
    size_t index_count;
    int open_count;
} stand_in;

static marrow_status open_quad(void *user, const uint8_t *data, size_t size, size_t max_count,
                               marrow_draco_mesh *mesh) {
    stand_in *decoder = user;
    assert_true(size == 4 && data[3] == 4 && max_count > 4);
    *mesh = (marrow_draco_mesh){decoder, 4, decoder->index_count};
    decoder->open_count += decoder->status == MARROW_OK;
    return decoder->status;
}

static void read_quad_indices(void *user, const marrow_draco_mesh *mesh, uint32_t *indices) {
    assert_ptr_equal(mesh->handle, user);
    memcpy(indices, (const uint32_t[]){0, 1, 2, 0, 2, 3}, 6 * sizeof *indices);
}

static bool read_quad_attribute(void *user, const marrow_draco_mesh *mesh, uint32_t id,
                                marrow_accessor_component component, uint32_t components,
                                void *values) {
    (void)user;
    if (id != 7 || component != MARROW_ACCESSOR_FLOAT)
        return false;
    for (size_t i = 0; i < mesh->vertex_count * components; i++)
        ((float *)values)[i] = (float)i;
    return true;
}

static void close_quad(void *user, const marrow_draco_mesh *mesh) {
    (void)mesh;
    ((stand_in *)user)->open_count--;
}

static marrow_options with_stand_in(stand_in *decoder) {
    return (marrow_options){
        .gltf.draco = {open_quad, read_quad_indices, read_quad_attribute, close_quad, decoder}};
}

TEST(without_a_decoder_the_fallback_is_used_or_the_load_fails) {
    assert_gltf_fails(STREAM PRIMITIVE(QUAD), NULL, MARROW_ERROR_UNSUPPORTED, EXTENSION_PATH,
                      "KHR_draco_mesh_compression needs a decoder");
    assert_gltf_fails(PRIMITIVE("'attributes':{" TRIANGLE
                                "},'indices':" EMPTY(5123, "SCALAR", 3) "," DRACO("'POSITION':7")),
                      NULL, MARROW_ERROR_UNSUPPORTED, EXTENSION_PATH, "marrow_use_decoders");

    marrow_scene *scene =
        load_gltf(PRIMITIVE("'attributes':{" TRIANGLE "}," DRACO("'POSITION':7")), NULL);
    assert_no_warnings(scene);
    assert_floats(scene->vertex_sets[0].positions, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    marrow_free(scene);
}

TEST(decoded_attributes_join_plain_ones_and_are_shared) {
    stand_in decoder = {MARROW_OK, 6, 0};
    marrow_options options = with_stand_in(&decoder);
    options.gltf.keep_buffers = true;
    const char *body = format_text(
        STREAM "'meshes':[{'primitives':[{'attributes':{'POSITION':%s,'_ID':@f1(5 6 7 8)},"
               "'indices':%s,%s},{'attributes':{'POSITION':0,'_ID':1},'indices':2,'mode':5,%s}]}]",
        EMPTY(5126, "VEC3", 4), EMPTY(5123, "SCALAR", 6), DRACO("'POSITION':7"),
        DRACO("'POSITION':7"));
    marrow_scene *scene = load_gltf(body, &options);
    assert_no_warnings(scene);
    assert_int_equal(decoder.open_count, 0);
    assert_int_equal(scene->vertex_set_count, 1);
    assert_floats(scene->vertex_sets[0].positions + 9, 9, 10, 11);
    assert_floats(marrow_find_custom_stream(scene->vertex_sets, "_ID")->values, 5, 6, 7, 8);
    const marrow_primitive *primitives = scene->meshes[0].primitives;
    assert_indices(primitives[0].indices, 0, 1, 2, 0, 2, 3);
    assert_ptr_equal(primitives[1].indices, primitives[0].indices);

    float kept[12];
    assert_int_equal(scene->accessor_count, 3);
    assert_int_equal(marrow_read_floats(scene->accessors, scene->buffer_views,
                                        scene->buffer_view_count, kept, 12, NULL),
                     MARROW_OK);
    assert_floats(kept + 9, 9, 10, 11);
    marrow_free(scene);
}

TEST(an_accessor_may_be_read_both_before_and_after_it_is_decoded) {
    stand_in decoder = {MARROW_OK, 6, 0};
    const marrow_options options = with_stand_in(&decoder);
    const char *body = format_text(
        STREAM "'meshes':[{'primitives':[{'mode':0,'attributes':{'POSITION':%s}},"
               "{'attributes':{'POSITION':0},%s},{'mode':0,'attributes':{'POSITION':0,'_ID':0}}]}]",
        EMPTY(5126, "VEC4", 1), DRACO("'POSITION':7"));
    // Positions cannot point into VEC4s, so they are converted, and the result is remembered.
    marrow_scene *scene = load_gltf(body, &options);
    assert_warning(scene, MARROW_WARNING_COUNT, "states 1 vertices, and Draco has 4");
    assert_int_equal(scene->vertex_sets[0].vertex_count, 1);
    assert_floats(scene->vertex_sets[2].positions + 9, 12, 13, 14);
    marrow_free(scene);
}

TEST(a_point_cloud_needs_no_triangles) {
    stand_in decoder = {MARROW_OK, 0, 0};
    const marrow_options options = with_stand_in(&decoder);
    const char *body = format_text(STREAM PRIMITIVE("'mode':0,'attributes':{'POSITION':%s},%s"),
                                   EMPTY(5126, "VEC3", 4), DRACO("'POSITION':7"));
    marrow_scene *scene = load_gltf(body, &options);
    assert_int_equal(scene->meshes[0].primitives[0].topology, MARROW_TOPOLOGY_POINTS);
    assert_indices(scene->meshes[0].primitives[0].indices, 0, 1, 2, 3);
    marrow_free(scene);
    assert_gltf_fails(STREAM PRIMITIVE(QUAD), &options, MARROW_ERROR_INVALID, EXTENSION_PATH,
                      "no triangles");
    assert_int_equal(decoder.open_count, 0);
}

TEST(faults_name_their_path) {
    stand_in decoder = {MARROW_OK, 6, 0};
    const marrow_options options = with_stand_in(&decoder);
    assert_gltf_fails(STREAM PRIMITIVE(QUAD_ACCESSORS "," DRACO("'POSITION':8")), &options,
                      MARROW_ERROR_INVALID, EXTENSION_PATH ".attributes.POSITION",
                      "no attribute 8");
    assert_gltf_fails(
        STREAM PRIMITIVE("'extensions':{'KHR_draco_mesh_compression':{'bufferView':0}}"), &options,
        MARROW_ERROR_INVALID, EXTENSION_PATH ".attributes", "is missing");
    decoder.status = MARROW_ERROR_INVALID;
    assert_gltf_fails(STREAM PRIMITIVE(QUAD), &options, MARROW_ERROR_INVALID, EXTENSION_PATH,
                      "could not be decoded");
    decoder.status = MARROW_ERROR_LIMIT;
    assert_gltf_fails(STREAM PRIMITIVE(QUAD), &options, MARROW_ERROR_LIMIT, EXTENSION_PATH,
                      "limits.max_work");
    assert_int_equal(decoder.open_count, 0);
}

// ---- The adapter

// A quad of 2 x 1 from Draco 1.5.5's encoder. Attribute 7 is the position, as floats; attribute 3
// a colour, as bytes: red where x is 2, green where y is 1.
static const char sequential_quad[] =
    "RFJBQ08CAgEAAAACBAEAAQIAAgMBAgAJAwAHAgIEAAMAAQAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAIA/AAAA"
    "AAAAAAAAAIA/AAAAAAABAQADAwEwARADADSCGCIAAAAAAP8AAAA=";
static const char edgebreaker_quad_with_metadata[] =
    "RFJBQ08CAgEBAIAAAQFhBAEAAAAAAAQCAQIAAAEf/wER/wERAv8AAAAAAAEACQMABwABAgIEAAMBAAAAAAAAAAAAAAAA"
    "AAAAQAAAgD8AAAAAAAAAAAAAgD8AAAAAAAAAQAAAAAAAAAAAAQEBAAMDATABEAMAKII4AgAAAAAA/wAAAA==";
static const char corners_only[] =
    "RFJBQ08CAwAAAAAEAAAAAQIACQMABwICBAADAAEAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAABAAACAPwAAAAAAAAAA"
    "AACAPwAAAAAAAQEAAwMBMAEQAwA0ghgiAAAAAAD/AAAA";

static const char *write_encoded(const char *base64, size_t size, int mode, int position_type,
                                 int color_id) {
    return format_text(
        "'buffers':[{'byteLength':%zu,'uri':'data:;base64,%s'}],"
        "'bufferViews':[{'buffer':0,'byteLength':%zu}],"
        "'meshes':[{'primitives':[{'mode':%d,'attributes':{"
        "'POSITION':@{'componentType':%d,'type':'VEC3','count':4},"
        "'COLOR_0':@{'componentType':5121,'normalized':true,'type':'VEC4','count':4}}," DRACO(
            "'POSITION':7,'COLOR_0':%d") "}]}]",
        size, base64, size, mode, position_type, color_id);
}

static marrow_options with_draco(void) {
    marrow_options options = {0};
    marrow_use_decoders(NULL);
    marrow_use_decoders(&options);
    if (!options.gltf.draco.open)
        skip();
    return options;
}

TEST(draco_decodes_meshes_and_point_clouds) {
    const marrow_options options = with_draco();
    const char *const bodies[] = {
        write_encoded(sequential_quad, 107, 4, MARROW_ACCESSOR_FLOAT, 3),
        write_encoded(sequential_quad, 107, 4, MARROW_ACCESSOR_INT16, 3),
        write_encoded(edgebreaker_quad_with_metadata, 130, 4, MARROW_ACCESSOR_FLOAT, 3),
        write_encoded(corners_only, 102, 0, MARROW_ACCESSOR_FLOAT, 3)};
    for (size_t i = 0; i < 4; i++) {
        marrow_scene *scene = load_gltf(bodies[i], &options);
        assert_no_warnings(scene);
        const marrow_vertex_set *vertices = scene->vertex_sets;
        assert_floats(&vertices->bounds, 0, 0, 0, 2, 1, 0);
        for (size_t k = 0; k < 4; k++) {
            const float *position = vertices->positions + 3 * k;
            assert_floats(vertices->colors + 4 * k, position[0] / 2, position[1], 0, 1);
        }
        const marrow_primitive *primitive = scene->meshes[0].primitives;
        assert_int_equal(primitive->index_count, i < 3 ? 6 : 4);
        for (size_t k = 0; i < 3 && k < 6; k += 3) {
            const float *a = vertices->positions + 3 * (size_t)primitive->indices[k];
            const float *b = vertices->positions + 3 * (size_t)primitive->indices[k + 1];
            const float *c = vertices->positions + 3 * (size_t)primitive->indices[k + 2];
            assert_near((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 2, 0);
        }
        marrow_free(scene);
    }
}

TEST(draco_refuses_damaged_data_and_counts_beyond_the_limit) {
    const marrow_options options = with_draco();
    static const size_t cuts[] = {4, 11, 12, 22, 23, 60};
    for (size_t i = 0; i < sizeof cuts / sizeof *cuts; i++)
        assert_gltf_fails(write_encoded(edgebreaker_quad_with_metadata, cuts[i], 4, 5126, 3),
                          &options, MARROW_ERROR_INVALID, EXTENSION_PATH, "could not be decoded");
    assert_gltf_fails(write_encoded(sequential_quad, 107, 4, 5126, 9), &options,
                      MARROW_ERROR_INVALID, EXTENSION_PATH ".attributes.COLOR_0", "no attribute 9");

    const char billions_of_points[] = "DRACO\2\3\0\0\0\0\377\377\377\177";
    assert_gltf_fails(write_encoded(to_base64(billions_of_points, 15), 15, 0, 5126, 3), &options,
                      MARROW_ERROR_LIMIT, EXTENSION_PATH ".attributes", "limits.max_work");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_a_decoder_the_fallback_is_used_or_the_load_fails),
        cmocka_unit_test(decoded_attributes_join_plain_ones_and_are_shared),
        cmocka_unit_test(an_accessor_may_be_read_both_before_and_after_it_is_decoded),
        cmocka_unit_test(a_point_cloud_needs_no_triangles),
        cmocka_unit_test(faults_name_their_path),
        cmocka_unit_test(draco_decodes_meshes_and_point_clouds),
        cmocka_unit_test(draco_refuses_damaged_data_and_counts_beyond_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
