// The sample character as OgreXMLConverter wrote it.
#include "ogre_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static marrow_memory_file read_sample(const char *name) {
    const int capacity = 1 << 16;
    char *bytes = (char *)format_text("%*s", capacity, "");
    FILE *file = fopen(format_text("%s/%s", SAMPLE_MODELS, name), "rb");
    assert_non_null(file);
    const size_t size = fread(bytes, 1, (size_t)capacity, file);
    assert_true(feof(file));
    fclose(file);
    return (marrow_memory_file){name, bytes, size};
}

TEST(it_is_the_same_figure_as_its_xml) {
    marrow_scene *binary = load_sample("character.mesh", NULL);
    marrow_scene *xml = load_sample("character.mesh.xml", NULL);
    const marrow_vertex_set *ours = binary->vertex_sets, *theirs = xml->vertex_sets;
    const marrow_primitive *faces = xml->meshes[0].primitives;
    assert_no_warnings(binary);
    assert_non_null(strstr(binary->dependencies[1].path, "character.skeleton"));
    assert_null(strstr(binary->dependencies[1].path, ".xml"));
    assert_int_equal(ours->vertex_count, theirs->vertex_count);
    assert_floats_near(ours->positions, theirs->positions, 3 * ours->vertex_count, 1e-6);
    assert_floats_near(ours->normals, theirs->normals, 3 * ours->vertex_count, 1e-6);
    assert_floats_near(ours->texcoords, theirs->texcoords, 2 * ours->vertex_count, 1e-6);
    assert_floats_near(ours->weights, theirs->weights, ours->influence_count * ours->vertex_count,
                       1e-5);
    assert_memory_equal(binary->meshes[0].primitives[0].indices, faces->indices,
                        faces->index_count * sizeof(uint32_t));
    assert_string_equal(binary->images[0].path, xml->images[0].path);
    assert_int_equal(binary->node_count, xml->node_count);
    assert_int_equal(binary->clip_count, xml->clip_count);
    for (size_t i = 0; i < xml->clip_count; i++) {
        marrow_pose *actual = ogre_pose_at(binary, xml->clips[i].name, 0.3F);
        marrow_pose *expected = ogre_pose_at(xml, xml->clips[i].name, 0.3F);
        assert_floats_near(actual->locals, expected->locals,
                           xml->node_count * sizeof(marrow_transform) / sizeof(float), 1e-5);
        marrow_free_pose(actual);
        marrow_free_pose(expected);
    }
    marrow_free(binary);
    marrow_free(xml);
}

TEST(any_allocation_or_read_may_fail) {
    const marrow_memory_file files[] = {read_sample("character.mesh"),
                                        read_sample("character.skeleton"),
                                        read_sample("character.material")};
    assert_faults_are_clean(files, 3, &(marrow_options){.generate_tangents = true});
}

// Only the submesh names, in the last few bytes, follow the bounds.
TEST(the_mesh_cut_short_is_an_error_with_its_byte) {
    const marrow_memory_file whole = read_sample("character.mesh");
    for (size_t size = 30; size + 40 < whole.size; size += 7) {
        void *copy = memcpy(malloc(size), whole.data, size);
        const marrow_memory_file file = {whole.path, copy, size};
        marrow_error error;
        assert_null(marrow_load_file(
            file.path, &(marrow_options){.memory_files = &file, .memory_file_count = 1}, &error));
        assert_error(&error, MARROW_ERROR_SYNTAX, "character.mesh: byte ");
        free(copy);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_same_figure_as_its_xml),
        cmocka_unit_test(any_allocation_or_read_may_fail),
        cmocka_unit_test(the_mesh_cut_short_is_an_error_with_its_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
