// The JSON of glTF files: its spellings, its faults, and what is passed on as text.
#include "gltf_writer.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

static void assert_json(const char *actual, const char *expected) {
    assert_string_equal(actual, with_double_quotes(expected));
}

static void assert_syntax_error(const char *text, uint32_t line, const char *words) {
    const marrow_memory_file file = text_file("a.gltf", with_double_quotes(text));
    marrow_error error;
    assert_null(try_load_files(&file, 1, NULL, &error));
    assert_error(&error, MARROW_ERROR_SYNTAX, words);
    assert_int_equal(error.line, line);
}

static const char *nest(size_t depth, const char *inner) {
    char *brackets = calloc(2, depth + 1);
    memset(brackets, '[', depth);
    memset(brackets + depth + 1, ']', depth);
    const char *text = format_text("%s%s%s", brackets, inner, brackets + depth + 1);
    free(brackets);
    return text;
}

TEST(keys_come_in_any_order_and_the_last_duplicate_wins) {
    marrow_scene *scene = load_text(
        "a.txt",
        with_double_quotes("\r\n {'nodes':[{}], 'scenes' :\t[ {'nodes':[1]} ]\r\n,"
                           "'n\\u006fdes':[{'Name':'x'} , {'name':'a','n\\u0061me':'b'}],"
                           "'skins':null,'unknown':[1,'x'],'asset':{'version':'2.1'}} \n"),
        NULL);
    assert_no_warnings(scene);
    assert_int_equal(scene->node_count, 2);
    assert_string_equal(scene->nodes[0].name, "");
    assert_string_equal(scene->nodes[scene->subscenes[0].roots[0]].name, "b");
    marrow_free(scene);
}

TEST(byte_order_marks_utf16_and_trailing_nuls_load) {
    const char *text = write_gltf("'nodes':[{'name':'hip'}]");
    for (size_t form = 0; form < 3; form++) {
        static const char *const marks[] = {"\xEF\xBB\xBF", "\xFF\xFE", "\xFE\xFF"};
        char bytes[256] = {0};
        size_t size = strlen(marks[form]);
        memcpy(bytes, marks[form], size);
        for (const char *c = text; *c; c++, size += form ? 2 : 1)
            bytes[size + form / 2] = *c;
        const marrow_memory_file file = {"a.gltf", bytes, size + 4};
        marrow_scene *scene = load_files(&file, 1, NULL);
        assert_string_equal(scene->nodes[0].name, "hip");
        marrow_free(scene);
    }
}

TEST(strings_are_unescaped_wherever_they_fall_in_a_block) {
    for (int padding = 0; padding < 34; padding++) {
        marrow_scene *scene = load_gltf(
            format_text("'nodes':[{'name':'%*s]}\\'[\\\\'},{'name':'\\\\\\'{'}]", padding, ""),
            NULL);
        assert_string_equal(scene->nodes[0].name, format_text("%*s]}\"[\\", padding, ""));
        assert_string_equal(scene->nodes[1].name, "\\\"{");
        marrow_free(scene);
    }
}

TEST(broken_text_is_mended) {
    marrow_scene *scene =
        load_gltf("'nodes':[{'name':'\\ud83d\\ude00\\uD83D'},{'name':'caf\xE9'}]", NULL);
    assert_string_equal(scene->nodes[0].name, "\xF0\x9F\x98\x80\xEF\xBF\xBD");
    assert_string_equal(scene->nodes[1].name, "caf\xC3\xA9");
    marrow_free(scene);
    scene = load_text("a.gltf", format_text("%s stale]}", write_gltf("'nodes':[{}]")), NULL);
    assert_warning(scene, MARROW_WARNING_TEXT, "after the end");
    marrow_free(scene);
}

TEST(floats_are_rounded_once_in_any_locale) {
    setlocale(LC_ALL, "de_DE.UTF-8"); // where it is installed
    // The first lies just above the middle of two floats; as a double it would be the middle.
    marrow_scene *scene = load_gltf("'nodes':[{'translation':[1.0000000596046447753906250000001"
                                    "0000000000000000000000000000000000000,-25E-2,1e+2]}]",
                                    NULL);
    setlocale(LC_ALL, "C");
    assert_true(scene->nodes[0].transform.translation.x == 1.00000012F);
    assert_floats(&scene->nodes[0].transform.translation, 1, -0.25F, 100);
    marrow_free(scene);
}

TEST(integers_may_be_spelled_as_floats) {
    marrow_scene *scene =
        load_gltf("'nodes':[{'children':[1.0,0.2e1,300E-2,"
                  "4.000000000000000000000]},{},{},{},{}],'scenes':[{'nodes':[-0]}]",
                  NULL);
    assert_int_equal(scene->nodes[0].child_count, 4);
    marrow_free(scene);
    static const char *const faults[] = {"0.5",
                                         "1e30",
                                         "1000000000000000000000",
                                         "'1'",
                                         "1.0000000000000000000001",
                                         "18446744073709551617"};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_gltf_fails(format_text("'nodes':[{'children':[%s]},{}]", faults[i]), NULL,
                          MARROW_ERROR_INVALID, "nodes[0].children[0]", "expected an index");
}

TEST(numbers_that_are_not_finite_give_way) {
    marrow_scene *scene = load_repaired_gltf(
        "'nodes':[{'scale':[NaN,-Infinity,1e999],'extras':[1.#INF, 2,nan],'name':'n'}]",
        MARROW_WARNING_NUMBER, "finite");
    assert_floats(&scene->nodes[0].transform.scale, 1, 1, 1);
    assert_json(scene->nodes[0].extras.json, "[null, 2,null]");
    marrow_free(scene);
}

TEST(values_of_the_wrong_type_are_ignored_or_refused) {
    marrow_scene *scene = load_repaired_gltf(
        "'nodes':[{'name':7,'scale':2,'translation':[1,2],'extensions':[],'children':{},"
        "'mesh':-1,'camera':null}],'materials':[{'doubleSided':1},{'doubleSided':'yes'}]",
        MARROW_WARNING_INVALID, "ignored 7: expected a string");
    assert_string_equal(assert_warning(scene, MARROW_WARNING_COUNT, "3 numbers")->path,
                        "nodes[0].translation");
    assert_warning(scene, MARROW_WARNING_REFERENCE, "-1");
    assert_floats(&scene->nodes[0].transform, 1, 2, 0, 0, 0, 0, 1, 1, 1, 1);
    assert_true(scene->materials[0].is_double_sided && !scene->materials[1].is_double_sided);
    marrow_free(scene);
    assert_gltf_fails("'nodes':3", NULL, MARROW_ERROR_INVALID, "nodes", "expected an array");
    assert_gltf_fails("'nodes':[{},3]", NULL, MARROW_ERROR_INVALID, "nodes[1]", "an object");
    assert_gltf_fails("'nodes':[{'children':3}]", NULL, MARROW_ERROR_INVALID, "nodes[0].children",
                      "expected an array");
}

TEST(syntax_errors_name_their_line) {
#define HEAD "{'asset':{'version':'2.0'},\n'nodes':[\n{},\n"
    assert_syntax_error(HEAD "{'name':'a'\n'mesh':0}]}", 5, "missing or misplaced");
    assert_syntax_error(HEAD "{'name':'a',}]}", 4, "missing or misplaced");
    assert_syntax_error(HEAD "{'name':'a\\q'}]}", 4, "missing or misplaced");
    assert_syntax_error(HEAD "{\n'mesh':1x}]}", 5, "expected a value");
    assert_syntax_error(HEAD "{'mesh':1e+}]}", 4, "expected a value");
    assert_syntax_error(HEAD "{'name':'a,'mesh':0},\n{},\n{}\n]}", 4, "expected a value");
    assert_syntax_error(HEAD "{'mesh':0\n],\n'scenes':[]}", 5, "missing or misplaced");
    assert_syntax_error(HEAD "{}\n{}]}", 5, "expected `,` or `]`");
    assert_syntax_error(HEAD "]}", 4, "comma must not");
    assert_syntax_error(HEAD "{}]\n'scene':0}", 5, "expected `,` or `}`");
    assert_syntax_error(HEAD "{}],\nscene:0}", 5, "expected a key");
    assert_syntax_error(HEAD "{}],\n'scene' 0}", 5, "expected `:`");
    assert_syntax_error(HEAD "{}]},\n'scene':0}", 5, "ends before");
    assert_syntax_error(HEAD "{}],\n'unknown':{'a' 1}}", 5, "missing or misplaced");
    assert_syntax_error(HEAD "{'name':'a", 4, "ends inside a string");
    assert_syntax_error(HEAD "{'scale':[1,\n2", 5, "ends too early");
}

TEST(comments_and_trailing_commas_are_named) {
    static const char *const faults[][2] = {{"// A cube\n{}", "no comments"},
                                            {"{'asset':{/* none */}}", "no comments"},
                                            {"{'asset':{},\n}", "comma must not"},
                                            {"{'nodes':[{},]}", "comma must not"}};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_text_fails("model.gltf", with_double_quotes(faults[i][0]), NULL, MARROW_ERROR_SYNTAX,
                          faults[i][1]);
}

TEST(objects_of_one_shape_keep_their_own_values) {
    const char *nodes = "";
    for (size_t i = 0; i < 60; i++)
        nodes = format_text("%s,{'name':'n%zu','translation':[%zu,0,0]}", nodes, i / 2 % 11, i);
    marrow_scene *scene = load_gltf(format_text("'nodes':[%s]", nodes + 1), NULL);
    for (size_t i = 0; i < 60; i++) {
        assert_string_equal(scene->nodes[i].name, format_text("n%zu", i / 2 % 11));
        assert_near(scene->nodes[i].transform.translation.x, i, 0);
    }
    marrow_free(scene);
}

TEST(items_of_one_shape_keep_their_own_values_and_their_faults) {
    marrow_scene *scene = load_gltf("'extensions':{'KHR_lights_punctual':{'lights':[{'type':'point'"
                                    ",'name':'a','color':[1,2,3]},"
                                    "{'type':'point','name':'','color':[4,5,6]}, {'type':'point' , "
                                    "'name' :'c','color':[7,8,9]},"
                                    "{'type':'point','name':'\\u0064','color':[0,0,1]},{'type':'"
                                    "point','name':'e','extras':[1,[2],[3]]},"
                                    "{'type':'point','name':'f','extras':[40,[50],[60]]}]}}",
                                    NULL);
    static const char *const names[] = {"a", "", "c", "d", "e", "f"};
    for (size_t i = 0; i < 6; i++)
        assert_string_equal(scene->lights[i].name, names[i]);
    assert_floats(&scene->lights[2].color, 7, 8, 9);
    assert_string_equal(scene->lights[5].extras.json, "[40,[50],[60]]");
    marrow_free(scene);
    static const char *const faults[] = {"[,]",           "[,,]",      "[1,1,]",
                                         "[1,,1]",        "[1 1,1 1]", "[{'a':1},{'a':1}}",
                                         "['a':1,'a':1]", "[:,:]",     "{1,1}"};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++)
        assert_syntax_error(
            format_text("{'asset':{'version':'2.0'},'extras':{'a':[1,\n1,\n1],'b':%s}}", faults[i]),
            3, "broken JSON");
}

TEST(a_file_cut_anywhere_is_refused) {
    const char *text = write_gltf(PRIMITIVE("'attributes':{" TRIANGLE "},'extras':'\\'\\\\'"));
    for (size_t size = 1; size < strlen(text); size++) {
        char *cut = malloc(size); // of the exact size, for the address sanitiser
        memcpy(cut, text, size);
        const marrow_options options = {.borrow_memory = true};
        marrow_error error;
        assert_null(marrow_load_memory(cut, size, NULL, &options, &error));
        assert_int_equal(error.code, MARROW_ERROR_SYNTAX);
        free(cut);
    }
}

TEST(deep_nesting_is_checked_without_recursion) {
    marrow_scene *scene = load_gltf(
        format_text("'nodes':[{'extras':%s,'name':'deep'}]", nest(2000, "{'a':1}")), NULL);
    assert_json(scene->nodes[0].extras.json, nest(2000, "{'a':1}"));
    assert_string_equal(scene->nodes[0].name, "deep");
    marrow_free(scene);
    assert_gltf_fails(format_text("'extras':{'a':%s}", nest(100, "1 2")), NULL, MARROW_ERROR_SYNTAX,
                      "extras", "broken JSON");
    assert_syntax_error(format_text("{'extras':{'a':%.50s", nest(100, "")), 1, "ends too early");
    const marrow_options options = {.limits.max_depth = 50};
    assert_gltf_fails(format_text("'extras':%s", nest(50, "")), &options, MARROW_ERROR_LIMIT, "",
                      "max_depth");
}

TEST(the_tree_that_cjson_would_make_counts_as_memory) {
    const char *items = repeat_text("0,[],", 10000); // neighbours differ, so none is left out
    const marrow_options options = {.limits.max_memory = 3000000};
    assert_gltf_fails(format_text("'extras':[%s0]", items), &options, MARROW_ERROR_LIMIT, "extras",
                      "max_memory");
}

static void assert_respelt(const char *written, const char *strict, marrow_warning_code code) {
    marrow_scene *scene =
        load_repaired_gltf(format_text("'nodes':[{'extras':%s}]", written), code,
                           code == MARROW_WARNING_TEXT ? "escaped" : "no JSON number");
    assert_json(scene->nodes[0].extras.json, strict);
    marrow_free(scene);
}

TEST(extras_are_strict_json) {
    assert_respelt("[06,-00.5,1.,002.e3,0,-0,10,1e05,'06']", "[6,-0.5,1,2e3,0,-0,10,1e05,'06']",
                   MARROW_WARNING_NUMBER);
    assert_respelt(nest(40, "NaN"), nest(40, "null"), MARROW_WARNING_NUMBER);
    assert_respelt("{'a\tb':'\\\\\n\\u00e9'}", "{'a\\u0009b':'\\\\\\u000a\\u00e9'}",
                   MARROW_WARNING_TEXT);
    assert_respelt("{'uri':'data:;base64,\\q\\u12'}", "{'uri':'data:;base64,\\u005cq\\u005cu12'}",
                   MARROW_WARNING_TEXT);
}

TEST(a_nul_does_not_cut_extras_short) {
    static const char text[] = "{\"asset\":{\"version\":\"2.0\"},\"extras\":[\"a\0b\",1]}";
    marrow_scene *scene = marrow_load_memory(text, sizeof text - 1, NULL, NULL, NULL);
    assert_non_null(scene);
    assert_json(scene->extras.json, "['a\\u0000b',1]");
    marrow_free(scene);
}

TEST(extras_reach_every_object_as_they_were_written) {
    marrow_scene *scene = load_gltf(
        "'asset':{'version':'2.0','extras':1},'extras':{ 'level': 1.50, 'uri':'data:;base64,AA' },"
        "'scenes':[{'extras':2}],'nodes':[{'extras':'a\\nb'}],'skins':[{'joints':[0],'extras':3}],"
        "'meshes':[{'extras':4,'primitives':[{'extras':5,'attributes':{" TRIANGLE "}}]}],"
        "'materials':[{'extras':6,'normalTexture':{'index':0,'extras':7}}],"
        "'textures':[{'extras':8,'sampler':0}],'samplers':[{'extras':9}],"
        "'images':[{'extras':10,'uri':'a.png'}],'cameras':[{'extras':11,'perspective':{}}],"
        "'animations':[{'extras':12,'samplers':[{'input':@f1(0),'output':@f3(0 0 0)}],"
        "'channels':[{'extras':13,'sampler':0,'target':{'node':0,'path':'scale'}}]}],"
        "'extensions':{'KHR_lights_punctual':{'lights':[{'extras':14}]},"
        "'KHR_materials_variants':{'variants':[{'extras':15}]}}",
        NULL);
    const marrow_extras *numbered[] = {&scene->asset.extras,
                                       &scene->subscenes[0].extras,
                                       &scene->skins[0].extras,
                                       &scene->meshes[0].extras,
                                       &scene->meshes[0].primitives[0].extras,
                                       &scene->materials[0].extras,
                                       &scene->materials[0].maps[0].extras,
                                       &scene->textures[0].extras,
                                       &scene->textures[0].sampler.extras,
                                       &scene->images[0].extras,
                                       &scene->cameras[0].extras,
                                       &scene->clips[0].extras,
                                       &scene->clips[0].channels[0].extras,
                                       &scene->lights[0].extras,
                                       &scene->variants[0].extras};
    for (size_t i = 0; i < 15; i++)
        assert_string_equal(numbered[i]->json, format_text("%zu", i + 1));
    assert_json(scene->extras.json, "{ 'level': 1.50, 'uri':'data:;base64,AA' }");
    assert_json(scene->nodes[0].extras.json, "'a\\nb'");
    assert_int_equal(scene->extras.extension_count, 0);
    marrow_free(scene);
}

TEST(unknown_extensions_and_metadata_are_passed_on) {
    marrow_scene *scene = load_gltf(
        "'extensionsUsed':['ACME_body','KHR_xmp_json_ld'],'extensionsRequired':['KHR_xmp_json_ld'],"
        "'extensions':{'KHR_xmp_json_ld':{'packets':[{'dc:title':'t'}]}},"
        "'nodes':[{'extensions':{'ACME_body':{},'KHR_node_visibility':{'extras':1},"
        "'ACME_body':{'mass': 2}}}]",
        NULL);
    assert_string_equal(scene->extras.extensions[0].name, "KHR_xmp_json_ld");
    assert_json(scene->extras.extensions[0].json, "{'packets':[{'dc:title':'t'}]}");
    assert_int_equal(scene->nodes[0].extras.extension_count, 1);
    assert_string_equal(scene->nodes[0].extras.extensions[0].name, "ACME_body");
    assert_json(scene->nodes[0].extras.extensions[0].json, "{'mass': 2}");
    assert_int_equal(scene->asset.extension_used_count, 2);
    assert_string_equal(scene->asset.extensions_required[0], "KHR_xmp_json_ld");
    assert_string_equal(assert_warning(scene, MARROW_WARNING_SKIPPED, "no object")->path,
                        "nodes[0].extensions.KHR_node_visibility.extras");
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_come_in_any_order_and_the_last_duplicate_wins),
        cmocka_unit_test(byte_order_marks_utf16_and_trailing_nuls_load),
        cmocka_unit_test(strings_are_unescaped_wherever_they_fall_in_a_block),
        cmocka_unit_test(broken_text_is_mended),
        cmocka_unit_test(floats_are_rounded_once_in_any_locale),
        cmocka_unit_test(integers_may_be_spelled_as_floats),
        cmocka_unit_test(numbers_that_are_not_finite_give_way),
        cmocka_unit_test(values_of_the_wrong_type_are_ignored_or_refused),
        cmocka_unit_test(syntax_errors_name_their_line),
        cmocka_unit_test(comments_and_trailing_commas_are_named),
        cmocka_unit_test(objects_of_one_shape_keep_their_own_values),
        cmocka_unit_test(items_of_one_shape_keep_their_own_values_and_their_faults),
        cmocka_unit_test(a_file_cut_anywhere_is_refused),
        cmocka_unit_test(deep_nesting_is_checked_without_recursion),
        cmocka_unit_test(the_tree_that_cjson_would_make_counts_as_memory),
        cmocka_unit_test(extras_are_strict_json),
        cmocka_unit_test(a_nul_does_not_cut_extras_short),
        cmocka_unit_test(extras_reach_every_object_as_they_were_written),
        cmocka_unit_test(unknown_extensions_and_metadata_are_passed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
