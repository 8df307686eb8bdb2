// Versions, GLB files, buffers, views and accessors.
#include "base/bytes.h"
#include "gltf_writer.h"

#include <string.h>

static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 2, 0};

#define GEOMETRY                                                                                   \
    "'bufferViews':[{'buffer':0,'byteLength':36}],"                                                \
    "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3','count':3}]," PRIMITIVE(      \
        "'attributes':{'POSITION':0}")

typedef struct glb {
    uint32_t words[256];
    size_t size;
} glb;

// To or from the file's byte order.
static uint32_t swapped(size_t word) {
    return mrw_load_le32((const uint8_t *)&(uint32_t){(uint32_t)word});
}

static void append(glb *file, const void *bytes, size_t size) {
    memcpy((char *)file->words + file->size, bytes, size);
    file->size += size;
    file->words[2] = swapped(file->size);
}

static void append_chunk(glb *file, const char *type, const void *bytes, size_t size) {
    append(file, &(uint32_t){swapped(size)}, 4);
    append(file, type, 4);
    append(file, bytes, size);
}

// The header and the JSON chunk, whose length is `excess` more than a multiple of 4.
static glb start_glb(const char *body, size_t excess) {
    glb file = {{swapped(0x46546C67), swapped(2), 0}, 12};
    const char *json = format_text("%s        ", write_gltf(body));
    append_chunk(&file, "JSON", json, strlen(json) / 4 * 4 - 4 + excess);
    return file;
}

static glb make_glb(size_t excess) {
    glb file = start_glb("'buffers':[{'byteLength':36}]," GEOMETRY, excess);
    append_chunk(&file, "BIN", FILE_BYTES(corners), sizeof corners);
    return file;
}

static void assert_glb_loads(const glb *file, const char *warning) {
    marrow_scene *scene =
        load_files(&(marrow_memory_file){"a.glb", file->words, file->size}, 1, NULL);
    assert_floats_near(scene->vertex_sets[0].positions, corners, 9, 0);
    assert_int_equal(scene->warning_count, warning ? 1 : 0);
    assert_true(!warning || strstr(scene->warnings[0].message, warning));
    marrow_free(scene);
}

static void assert_glb_fails(const glb *file, marrow_status code, const char *words) {
    assert_files_fail(&(marrow_memory_file){"a.glb", file->words, file->size}, 1, NULL, code,
                      words);
}

TEST(the_asset_is_described) {
    marrow_scene *scene = load_gltf(
        "'asset':{'version':'2.0','minVersion':'2.0','generator':'g','copyright':'c'}", NULL);
    assert_string_equal(scene->asset.format, "gltf");
    assert_string_equal(scene->asset.version, "2.0");
    assert_string_equal(scene->asset.generator, "g");
    assert_string_equal(scene->asset.copyright, "c");
    marrow_free(scene);
    marrow_free(load_repaired_gltf("'asset':{},'scenes':[{}]", MARROW_WARNING_INVALID, "as 2.0"));
    marrow_free(load_repaired_gltf("'asset':{'version':2}", MARROW_WARNING_INVALID, "a string"));
    marrow_free(load_repaired_gltf("'meshes':[]", MARROW_WARNING_INVALID, "not be empty"));
}

TEST(other_versions_are_refused) {
    const marrow_status code = MARROW_ERROR_UNSUPPORTED;
    assert_gltf_fails("'asset':{'version':'1.0'}", NULL, code, "asset.version", "glTF 1.0");
    assert_gltf_fails("'asset':{},'scenes':{'main':{}}", NULL, code, "asset", "glTF 1.0");
    assert_gltf_fails("'asset':{'version':'2.1','minVersion':'2.1'}", NULL, code,
                      "asset.minVersion", "glTF 2.1");
    assert_text_fails("a.json", "{\"name\":1}", NULL, MARROW_ERROR_UNKNOWN_FORMAT, "no glTF");
    glb file = make_glb(0);
    file.words[1] = swapped(1);
    assert_glb_fails(&file, code, "glTF 1.0");
}

TEST(a_required_extension_must_be_known_to_marrow_or_its_user) {
    const char *body = "'extensionsRequired':['KHR_mesh_quantization','ACME_warp']";
    assert_gltf_fails(body, NULL, MARROW_ERROR_UNSUPPORTED, "extensionsRequired[1]", "ACME_warp");
    const char *const own[] = {"ACME_other", "ACME_warp"};
    const marrow_options options = {.gltf = {.own_extensions = own, .own_extension_count = 2}};
    marrow_free(load_gltf(body, &options));
    assert_gltf_fails("'extensionsUsed':'a'", NULL, MARROW_ERROR_INVALID, "extensionsUsed",
                      "array");
    assert_gltf_fails("'extensionsUsed':[1]", NULL, MARROW_ERROR_INVALID, "extensionsUsed", "name");
}

TEST(glb_files_load_as_exporters_write_them) {
    glb file = make_glb(0);
    assert_glb_loads(&file, NULL);
    file.words[2] = swapped(file.size + 8);
    assert_glb_loads(&file, "header states");
    file = make_glb(1);
    assert_glb_loads(&file, "not aligned");

    file = start_glb("'buffers':[{'byteLength':36}]," GEOMETRY, 2);
    append(&file, "  ", 2); // padding that the chunk's length leaves out
    append_chunk(&file, "ACME", "12345678", 8);
    append_chunk(&file, "BIN", FILE_BYTES(corners), sizeof corners);
    assert_glb_loads(&file, "not aligned");

    file = make_glb(0);
    ((char *)file.words)[19 + swapped(file.words[3])] = '\0';
    assert_glb_loads(&file, NULL);
}

TEST(broken_glb_files_are_refused) {
    glb file = make_glb(0);
    for (file.size--; file.size >= 4; file.size--) {
        marrow_error error;
        assert_null(marrow_load_memory(file.words, file.size, NULL, NULL, &error));
        assert_true(error.code == MARROW_ERROR_SYNTAX || strcmp(error.path, "buffers[0].uri") == 0);
    }
    file = make_glb(0);
    file.words[3] = UINT32_MAX;
    assert_glb_fails(&file, MARROW_ERROR_SYNTAX, "cut short");
    file.words[4] = 0;
    assert_glb_fails(&file, MARROW_ERROR_SYNTAX, "not JSON");
    file = start_glb("'buffers':[{'byteLength':40}]," GEOMETRY, 0);
    append_chunk(&file, "BIN", FILE_BYTES(corners), sizeof corners);
    assert_glb_fails(&file, MARROW_ERROR_INVALID, "buffers[0].byteLength");
}

TEST(streams_point_into_borrowed_memory_when_it_is_aligned) {
    const marrow_options options = {.borrow_memory = true};
    for (size_t excess = 0; excess < 2; excess++) {
        const glb file = make_glb(excess);
        marrow_scene *scene = marrow_load_memory(file.words, file.size, NULL, &options, NULL);
        const void *in_file = (const char *)file.words + file.size - sizeof corners;
        assert_int_equal(scene->vertex_sets[0].positions == in_file,
                         excess == 0 && mrw_host_is_little_endian());
        assert_floats_near(scene->vertex_sets[0].positions, corners, 9, 0);
        marrow_free(scene);
    }
}

TEST(linked_buffers_are_read_once_and_only_when_needed) {
    const marrow_memory_file files[] = {
        text_file("a.gltf", write_gltf("'buffers':[{'byteLength':36,'uri':'my%20data.bin'},"
                                       "{'byteLength':8,'uri':'my%20data.bin'},"
                                       "{'byteLength':8,'uri':'unused.bin'}]," GEOMETRY
                                       ",'bufferViews':[{'buffer':0,'byteLength':36},"
                                       "{'buffer':1,'byteLength':8}]")),
        {"my data.bin", FILE_BYTES(corners), sizeof corners}};
    const marrow_options options = {.limits.max_linked_files = 1};
    marrow_scene *scene = load_files(files, 2, &options);
    assert_floats_near(scene->vertex_sets[0].positions, corners, 9, 0);
    marrow_free(scene);
}

TEST(faults_in_buffers_name_their_path) {
    const marrow_status invalid = MARROW_ERROR_INVALID;
#define BUFFER(members) "'buffers':[{" members "}]," GEOMETRY
    assert_gltf_fails(BUFFER("'byteLength':36,'uri':'no.bin'"), NULL, MARROW_ERROR_NOT_FOUND,
                      "buffers[0].uri", "no.bin");
    assert_gltf_fails(BUFFER("'byteLength':36,'uri':'../up.bin'"), NULL, MARROW_ERROR_REFUSED,
                      "buffers[0].uri", "asset_root");
    assert_gltf_fails(BUFFER("'byteLength':36"), NULL, invalid, "buffers[0].uri", "missing");
    assert_gltf_fails(BUFFER("'byteLength':36,'uri':1"), NULL, invalid, "buffers[0].uri", "string");
    assert_gltf_fails(BUFFER("'uri':'a.bin'"), NULL, invalid, "buffers[0].byteLength", "missing");
    assert_gltf_fails(BUFFER("'byteLength':-4"), NULL, invalid, "buffers[0].byteLength", "not -4");
    assert_gltf_fails(BUFFER("'byteLength':36,'uri':'data:;base64,AAAA'"), NULL, invalid,
                      "buffers[0].byteLength", "has 3");
    assert_gltf_fails(BUFFER("'byteLength':36,'uri':'data:;base64,A*AA'"), NULL,
                      MARROW_ERROR_SYNTAX, "buffers[0].uri", "base64");
    assert_gltf_fails(BUFFER("'byteLength':35"), NULL, invalid, "bufferViews[0].byteLength", "fit");
#define USED                                                                                       \
    "'accessors':[{'bufferView':0,'componentType':5126,'type':'VEC3','count':1}]," PRIMITIVE(      \
        "'attributes':{'POSITION':0}")
    assert_gltf_fails(
        USED
        ",'buffers':[{'byteLength':4}],'bufferViews':[{'buffer':0,'byteOffset':8,'byteLength':1}]",
        NULL, invalid, "bufferViews[0].byteOffset", "fit");
    assert_gltf_fails(USED ",'bufferViews':[{'buffer':0}]", NULL, invalid, "bufferViews[0].buffer",
                      "range");
}

TEST(faults_in_accessors_name_their_path) {
    static const char *const faults[][2] = {
        {"'byteOffset':4", "byteOffset"},
        {"'count':3", "count"},
        {"'count':null", "count"},
        {"'bufferView':9", "bufferView"},
        {"'type':'VEC5'", "type"},
        {"'componentType':5130", "componentType"},
        {"'sparse':{'count':1,'values':{'bufferView':0}}", "sparse.indices"},
        {"'sparse':{'count':1,'indices':{'bufferView':$B(2),'componentType':5121},"
         "'values':{'bufferView':0}}",
         "sparse.indices"},
        {"'sparse':{'count':1,'indices':{'bufferView':$B(1),'componentType':5121},"
         "'values':{'bufferView':0,'byteOffset':6}}",
         "sparse.values"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_gltf_fails(
            format_text(PRIMITIVE("'indices':@{'bufferView':$f(1 "
                                  "2),'componentType':5126,'type':'SCALAR','count':2,%s}"),
                        faults[i][0]),
            NULL, MARROW_ERROR_INVALID, format_text("accessors[0].%s", faults[i][1]), "");
}

TEST(a_count_alone_cannot_ask_for_much_memory) {
    assert_gltf_fails(
        PRIMITIVE("'attributes':{'POSITION':@{'componentType':5126,'type':'VEC3','count':2e9}}"),
        NULL, MARROW_ERROR_LIMIT, "meshes[0].primitives[0]", "max_memory");
}

TEST(buffers_views_and_accessors_can_be_kept) {
    const uint16_t ids[] = {0, 0, 7, 0, 9, 0};
    const marrow_memory_file files[] = {
        text_file("a.gltf",
                  write_gltf("'buffers':[{'name':'b','byteLength':12,'uri':'ids.bin','extras':1},"
                             "{'byteLength':2,'uri':'data:,hi'},{'byteLength':2,'uri':'ids.bin'}],"
                             "'bufferViews':[{'name':'v','buffer':0,'byteOffset':4,'byteLength':8,"
                             "'byteStride':4,'target':34962,'extras':2}],"
                             "'accessors':[{'name':'a','bufferView':0,'componentType':5123,"
                             "'type':'SCALAR','count':2,'min':[7],'max':[9],'extras':3}]")),
        {"ids.bin", FILE_BYTES(ids), sizeof ids}};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_int_equal(scene->buffer_count + scene->buffer_view_count + scene->accessor_count, 0);
    marrow_free(scene);

    scene = load_files(files, 2, &(marrow_options){.gltf.keep_buffers = true});
    const marrow_buffer_view *view = scene->buffer_views;
    const marrow_accessor *accessor = scene->accessors;
    assert_int_equal(scene->buffer_count, 3);
    assert_string_equal(format_text("%s %s %s %s%s%s", scene->buffers->name, view->name,
                                    accessor->name, scene->buffers->extras.json, view->extras.json,
                                    accessor->extras.json),
                        "b v a 123");
    assert_string_equal(scene->buffers[0].uri, "ids.bin");
    assert_string_equal(scene->buffers[1].uri, "");
    assert_memory_equal(scene->buffers[1].data, "hi", 2);
    assert_non_null(scene->buffers[2].data);
    assert_ptr_equal(view->data, scene->buffers[0].data + view->offset);
    assert_int_equal(view->target, 34962);
    assert_true(accessor->min[0] == 7 && accessor->max[0] == 9);
    uint32_t values[2];
    assert_int_equal(marrow_read_integers(accessor, view, 1, values, 2, NULL), MARROW_OK);
    assert_indices(values, 7, 9);
    marrow_release_bulk_data(scene);
    assert_null(scene->accessors);
    marrow_free(scene);
}

static bool cancel_half_way(void *user, float fraction) {
    *(float *)user = fraction;
    return fraction < 0.3F;
}

TEST(a_load_can_be_cancelled_among_the_objects) {
    static char nodes[3 * 4000 + 1];
    for (size_t i = 0; i + 1 < sizeof nodes; i++)
        nodes[i] = "{},"[i % 3];
    const char *text = write_gltf(format_text("'nodes':[%s{}]", nodes));
    float last = 0;
    const marrow_options options = {.progress = cancel_half_way, .progress_user = &last};
    marrow_error error;
    assert_null(marrow_load_memory(text, strlen(text), NULL, &options, &error));
    assert_int_equal(error.code, MARROW_ERROR_CANCELLED);
    assert_true(last >= 0.3F && last < 0.5F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_asset_is_described),
        cmocka_unit_test(other_versions_are_refused),
        cmocka_unit_test(a_required_extension_must_be_known_to_marrow_or_its_user),
        cmocka_unit_test(glb_files_load_as_exporters_write_them),
        cmocka_unit_test(broken_glb_files_are_refused),
        cmocka_unit_test(streams_point_into_borrowed_memory_when_it_is_aligned),
        cmocka_unit_test(linked_buffers_are_read_once_and_only_when_needed),
        cmocka_unit_test(faults_in_buffers_name_their_path),
        cmocka_unit_test(faults_in_accessors_name_their_path),
        cmocka_unit_test(a_count_alone_cannot_ask_for_much_memory),
        cmocka_unit_test(buffers_views_and_accessors_can_be_kept),
        cmocka_unit_test(a_load_can_be_cancelled_among_the_objects),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
