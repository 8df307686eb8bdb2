// Ogre's material scripts: their syntax, inheritance, variables, and the search for them.
#include "ogre_text.h"

#include <string.h>

#define RED " { technique { pass { diffuse 1 0 0 } } }\n"
#define BLUE " { technique { pass { diffuse 0 0 1 } } }\n"
#define USING(material)                                                                            \
    text_file("art/m.mesh.xml", MESH(SUBMESH("material='" material "'", TRIANGLE), ""))

static void assert_red(marrow_scene *scene) {
    assert_floats(&scene->materials[0].phong.diffuse, 1, 0, 0);
    marrow_free(scene);
}

static void assert_red_and_quiet(marrow_scene *scene) {
    assert_no_warnings(scene);
    assert_red(scene);
}

static bool was_read(const marrow_scene *scene, const char *path) {
    for (size_t i = 0; i < scene->dependency_count; i++) {
        if (strcmp(scene->dependencies[i].path, path) == 0)
            return scene->dependencies[i].was_found;
    }
    return false;
}

TEST(layout_and_comments_do_not_matter) {
    static const char *const scripts[] = {
        "material M{technique{pass{diffuse 1 0 0}}}",
        "\xEF\xBB\xBFmaterial \"M\"\r\n{\r\ntechnique\r{\rpass // {\r{ diffuse 1 /* } */ 0 0\r}}}",
        "/* material M {\n} */ vertex_program P glsl { default_params { x } }material M" RED,
        "material M and more" BLUE "material M" RED "material M" BLUE,
        "material M and more" RED,
        "material P" RED "material M:P {}",
        "material P" RED "material M: P {}",
        "abstract pass P { diffuse 1 0 0 } material M { technique { pass:P {} } }",
        "material P" RED "material M :\nP {}",
        "material M\n:P\n{}\nabstract material P" RED,
    };
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        assert_red_and_quiet(load_ogre_script(scripts[i]));
}

TEST(names_may_have_spaces_colons_and_stray_bytes) {
    static const char *const names[][2] = {{"Old wall", "\"Old wall\""},
                                           {"Old wall", "Old wall"},
                                           {"body:teeth:white", "body:teeth:white"},
                                           {"caf\xC3\xA9", "caf\xE9"}};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        const marrow_memory_file files[] = {
            text_file("m.mesh.xml",
                      format_text(MESH(SUBMESH("material='%s'", TRIANGLE), ""), names[i][0])),
            text_file("m.material", format_text("material %s" RED, names[i][1]))};
        assert_red_and_quiet(load_files(files, 2, NULL));
    }
}

TEST(faults_are_survived_and_reported) {
    static const char *const cases[][2] = {
        {"material A {\ntechnique {\nmaterial M" RED, "m.material:2: a block is not closed"},
        {"material M { technique { pass { diffuse 1 0 0", "a block is not closed"},
        {"\n} { } material M" RED, "m.material:2: a `}` closes nothing"},
        {"material \"M\n" RED, "a quote is not closed"},
        {"material M" RED "/* and", "m.material:2: a comment is not closed"},
        {"material M : N" RED "material N : M" BLUE, "inherits from itself"},
        {"material M { set $a \"$a $a\"\n technique { pass { diffuse 1 0 0\n ambient $a } } }",
         "a malformed `ambient`"},
        {"material M { technique { pass { diffuse 1 0 0\n difuse 0 1 0 } } }",
         "m.material:2: Ogre knows no `difuse`"},
        {"material M { technique { pass { diffuse 1 0 0 } pas { } } }", "Ogre knows no `pas`"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre_script(cases[i][0]);
        assert_warning(scene, MARROW_WARNING_INVALID, cases[i][1]);
        assert_red(scene);
    }
}

// The expected orders and values in the next three tests are those of Ogre 1.12's own compiler.
TEST(blocks_override_by_name_by_wildcard_and_by_order) {
    static const char *const cases[][2] = {
        {"texture_unit { tex_coord_set 1 } texture_unit { tex_coord_set 2 }", "a1 b0 c2"},
        {"texture_unit *p*er* { tex_coord_set 3 } texture_unit x* { tex_coord_set 4 }", "a0 b3 c0"},
        {"texture_unit * { tex_coord_set 5 }", "a5 b5 c5"},
        {"texture_unit top.layer { } texture_unit { tex_coord_set 1 }", "a0 b0 c1"},
        {"texture_unit new { texture d } texture_unit top.layer { }", "a0 d0 b0 c0"},
        {"texture_unit new { texture d }", "a0 b0 c0 d0"},
        {"abstract texture_unit hidden { texture d }", "a0 b0 c0"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre_script(
            format_text("material P { technique { pass { texture_unit { texture a }\n"
                        "  texture_unit top.layer { texture b } texture_unit { texture c } } } }\n"
                        "material M : P { technique { pass { %s } } }",
                        cases[i][0]));
        const char *found = "";
        for (size_t k = 0; k < scene->materials[0].map_count; k++) {
            const marrow_map *map = &scene->materials[0].maps[k];
            found = format_text("%s %s%u", found,
                                scene->images[scene->textures[map->texture].image].uri,
                                (unsigned)map->texcoord_set);
        }
        assert_string_equal(found + 1, cases[i][1]);
        marrow_free(scene);
    }
}

TEST(a_block_may_have_several_parents) {
    static const char *const scripts[] = {
        "abstract pass A { diffuse 1 0 0 } abstract pass B { lighting on }\n material M { "
        "technique { pass : A B { } } }",
        "abstract pass A { diffuse 0 1 0 } abstract pass B { diffuse 1 0 0 }\n material M { "
        "technique { pass : A B { } } }",
        "material A" RED "material B" BLUE "material M : A B { }",
        "material A" BLUE "material B" RED "material M : A B { technique { pass { } } }",
        "abstract pass A { diffuse 1 0 0 } material P" BLUE
        "material M : P { technique { pass : A { } } }",
        "abstract technique Tint { pass * { diffuse 1 0 0 } }\n abstract technique T { pass Main { "
        "diffuse 0 1 0 } }\n material M { technique : Tint T { } }"};
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        assert_red_and_quiet(load_ogre_script(scripts[i]));
}

TEST(a_parents_variable_is_only_a_default) {
    static const char *const scripts[] = {
        "set $c \"1 0 0\"\n material M { technique { pass { diffuse $c } } }",
        ("material P { set $c \"0 1 0\"\n technique { pass { diffuse $c } } }\n"
         "material M : P { set $c \"1 0 0\" }"),
        "material M { set $r 0\n technique { pass { diffuse $r 0 0\n set $r 1 } } }",
        "abstract pass P { set $r 0\n diffuse $r 0 0 }\n material M { set $r 1\n technique { pass "
        ": P { } } }",
        "set $r 0\n abstract pass P { set $r 1\n diffuse $r 0 0 }\n material M { technique { pass "
        ": P { } } }",
        "material P { technique { pass { set $r 1\n diffuse $r 0 0 } } }\n material M : P { set $r "
        "0 }",
        "material M { set $r \"1\" set $c \"$r 0 0\" technique { pass { diffuse $c } } }",
    };
    for (size_t i = 0; i < sizeof scripts / sizeof *scripts; i++)
        assert_red_and_quiet(load_ogre_script(scripts[i]));
}

TEST(parents_come_from_imports_before_the_folder) {
    const marrow_memory_file files[] = {
        USING("M"),
        text_file("art/m.material", "import Other from \"a.material\"\n"
                                    "import M from \"lib/base.os\"\n material M : M {}"),
        text_file("art/a.material", "material M" BLUE),
        text_file("art/lib/base.os", "import * from \"../m.material\"\n"
                                     "import * from \"deep.os\"\n material M : Deep {}"),
        text_file("art/lib/deep.os", "import * from \"deeper.os\""),
        text_file("art/lib/deeper.os", "material Deep" RED)};
    assert_red_and_quiet(load_files(files, 6, NULL));
}

TEST(a_parent_may_be_in_any_script_or_missing) {
    const marrow_memory_file files[] = {
        USING("M"),
        text_file("art/m.material", "import * from \"gone.material\"\n material M : P {}"),
        text_file("art/z.material", "material P" RED)};
    assert_red(load_files(files, 3, NULL));
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "gone.material");
    assert_warning(scene, MARROW_WARNING_MISSING_FILE,
                   "m.material:2: no script defines the parent");
    marrow_free(scene);
}

TEST(scripts_are_read_only_until_the_name_is_found) {
    const marrow_memory_file files[] = {USING("Wood"),
                                        text_file("art/a.material", "}} \"material {{ /*"),
                                        text_file("art/b.MATERIAL", "material Wood" RED),
                                        text_file("art/c.material", "material Wood" BLUE),
                                        text_file("art/Wood.material", "material Wood" RED),
                                        text_file("art/m.material", "material Wood" RED)};
    const char *const last_read[] = {"art/b.MATERIAL", "art/Wood.material", "art/m.material"};
    const char *const unread[] = {"art/c.material", "art/a.material", "art/Wood.material"};
    for (size_t i = 0; i < 3; i++) {
        marrow_scene *scene = load_files(files, 4 + i, &(marrow_options){.strict = true});
        assert_true(was_read(scene, last_read[i]));
        assert_false(was_read(scene, unread[i]));
        assert_red_and_quiet(scene);
    }
}

TEST(the_option_names_the_script) {
    const marrow_memory_file files[] = {USING("M"), text_file("art/m.material", "material M" BLUE),
                                        text_file("all.txt", "material M" RED)};
    marrow_options options = {.ogre.material_path = "all.txt"};
    assert_red_and_quiet(load_files(files, 3, &options));
    assert_files_fail(files, 2, &options, MARROW_ERROR_NOT_FOUND, "all.txt");

    options.skip_materials = true;
    marrow_scene *scene = load_files(files, 2, &options);
    assert_int_equal(scene->material_count, 0);
    marrow_free(scene);
}

TEST(an_unknown_material_keeps_its_name_and_is_white) {
    const marrow_memory_file files[] = {
        USING("Set/M"), text_file("art/a.material", "abstract material Set/M" RED),
        text_file("art/b.material", ""), text_file("art/c.material", "")};
    marrow_scene *scene = load_files(files, 4, &(marrow_options){.limits.max_linked_files = 2});
    assert_string_equal(scene->materials[0].name, "Set/M");
    assert_floats(&scene->materials[0].base_color, 1, 1, 1, 1);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "m.mesh.xml:1: no script defines material");
    marrow_free(scene);

    scene = load_ogre(MESH(SUBMESH("material='BaseWhiteNoLighting'", TRIANGLE), ""), NULL);
    assert_true(scene->materials[0].is_unlit);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(a_missing_material_may_be_in_ogre_nexts_json) {
    const marrow_memory_file files[] = {USING("M"), text_file("art/all.material.json", "{}")};
    marrow_scene *scene = load_files(files, 2, NULL);
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "all.material.json\" may have it");
    marrow_free(scene);
}

TEST(blender2ogres_placeholder_needs_no_script) {
    marrow_scene *scene =
        load_ogre(MESH(SUBMESH("material='_missing_material_'", TRIANGLE), ""), NULL);
    assert_floats(&scene->materials[0].base_color, 1, 1, 1, 1);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(parents_that_double_at_each_step_end_at_a_limit) {
    const char *script = "material M : P0 P0 { }\n material P40 { }\n";
    for (int i = 0; i < 40; i++)
        script = format_text("%smaterial P%d : P%d P%d { }\n", script, i, i + 1, i + 1);
    const marrow_memory_file files[] = {USING("M"), text_file("art/m.material", script)};
    assert_files_fail(files, 2, &(marrow_options){.limits.max_work = 1000000}, MARROW_ERROR_LIMIT,
                      "max_work");
}

TEST(nesting_is_limited) {
    const marrow_memory_file files[] = {
        USING("M"), text_file("art/m.material", "material M {{{{{{{{{}}}}}}}}}")};
    assert_files_fail(files, 2, &(marrow_options){.limits.max_depth = 8}, MARROW_ERROR_LIMIT,
                      "max_depth");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(layout_and_comments_do_not_matter),
        cmocka_unit_test(names_may_have_spaces_colons_and_stray_bytes),
        cmocka_unit_test(faults_are_survived_and_reported),
        cmocka_unit_test(blocks_override_by_name_by_wildcard_and_by_order),
        cmocka_unit_test(a_block_may_have_several_parents),
        cmocka_unit_test(a_parents_variable_is_only_a_default),
        cmocka_unit_test(parents_come_from_imports_before_the_folder),
        cmocka_unit_test(a_parent_may_be_in_any_script_or_missing),
        cmocka_unit_test(scripts_are_read_only_until_the_name_is_found),
        cmocka_unit_test(the_option_names_the_script),
        cmocka_unit_test(an_unknown_material_keeps_its_name_and_is_white),
        cmocka_unit_test(a_missing_material_may_be_in_ogre_nexts_json),
        cmocka_unit_test(blender2ogres_placeholder_needs_no_script),
        cmocka_unit_test(parents_that_double_at_each_step_end_at_a_limit),
        cmocka_unit_test(nesting_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
