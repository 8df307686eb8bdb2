// Binary skeletons, and links between files of either kind.
#include "ogre_bytes.h"
#include "ogre_text.h"

#define TWO_BONES                                                                                  \
    "{2000=48 'tip' u16 1 f32 1 0 0 0 0 0 1 3 3 3 } {2000=36 'root' u16 0 f32 0 0 0 0 0 2 0 } "    \
    "{3000 u16 1 0 }"
#define WAVE                                                                                       \
    "{4000 'wave' f32 2 {4100 u16 1 {4110 f32 2 0 0 0 1 0 4 0 2 2 2 } {4110 f32 0 0 0 0 1 0 0 0 "  \
    "} } }"
#define SKINNED                                                                                    \
    "{3000 u8 1 {5000 u32 3" THREE_POSITIONS "} {4000 '' u8 1 u32 0 u8 0 } {6000 'm.skeleton' }"   \
    "{7000 u32 2 u16 0 f32 1 } {7000 u32 0 u16 %d f32 1 }" BOUNDS "}"

TEST(bones_and_keys_have_a_scale_if_their_length_says_so) {
    for (int is_big_endian = 0; is_big_endian < 2; is_big_endian++) {
        const marrow_memory_file file =
            ogre_skeleton(is_big_endian, "{1010 u16 1 }" TWO_BONES WAVE);
        marrow_scene *scene = load_files(&file, 1, NULL);
        marrow_pose *pose = ogre_pose_at(scene, "wave", 1);
        assert_string_equal(scene->nodes[1].name, "tip");
        assert_floats(scene->nodes[1].world.m + 12, -1, 0, 0);
        assert_floats(&pose->locals[1], 1, 2, 0, 0, 0, 0, 1, 4.5F, 4.5F, 4.5F);
        assert_true(scene->clips[0].is_cumulative);
        assert_no_warnings(scene);
        marrow_free_pose(pose);
        marrow_free(scene);
    }
}

TEST(clips_are_lent_and_may_be_additive) {
    const marrow_memory_file files[] = {
        ogre_skeleton(false, TWO_BONES "{5000 'more.skeleton' f32 0.5 }"),
        ogre_file(
            "more.skeleton", "Serializer_v1.10", true,
            TWO_BONES WAVE
            "{4000 'nod' f32 1 {4010 'wave' f32 1 } {4100 u16 1 {4110 f32 0 0 0 0 1 0 8 0 } } }")};
    marrow_scene *scene = load_files(files, 2, NULL);
    marrow_pose *pose = ogre_pose_at(scene, "nod", 0);
    assert_true(scene->clips[1].is_additive);
    assert_floats(&pose->locals[1], 1, 3, 0);
    marrow_free_pose(pose);
    marrow_free(scene);
}

TEST(a_mesh_finds_a_skeleton_of_either_kind_and_prefers_its_own) {
    const marrow_memory_file meshes[] = {
        ogre_mesh("v1.20", false, format_text(SKINNED, 0)),
        text_file("m.mesh.xml", MESH(SUBMESH("", TRIANGLE WEIGHTS(WEIGHT(0, 0, 1))), LINK))};
    const marrow_memory_file skeletons[] = {
        ogre_skeleton(false, BONE_CHUNK(0, "binary", "0 0 0")),
        text_file("m.skeleton.xml", SKELETON(PLAIN_BONE(0, "xml"), ""))};
    for (size_t kind = 0; kind < 2; kind++) {
        const marrow_memory_file files[] = {meshes[kind], skeletons[1 - kind], skeletons[kind]};
        for (size_t count = 2; count <= 3; count++) {
            marrow_scene *scene = load_files(files, count, NULL);
            assert_string_equal(scene->nodes[0].name,
                                (count == 3) == (kind == 1) ? "xml" : "binary");
            assert_int_equal(scene->instances[0].skin, 0);
            assert_no_warnings(scene);
            marrow_free(scene);
        }
    }
}

TEST(faults_name_their_file_and_byte) {
    marrow_memory_file files[] = {ogre_mesh("v1.20", false, format_text(SKINNED, 2)),
                                  ogre_skeleton(false, TWO_BONES)};
    assert_files_fail(files, 2, NULL, MARROW_ERROR_INVALID, "m.mesh: byte 124: bone index 2");
    files[1] = ogre_skeleton(false, TWO_BONES "{3000 u16 0 7 }");
    assert_files_fail(files, 2, NULL, MARROW_ERROR_INVALID,
                      "m.skeleton: byte 124: the hierarchy has bone 7");
    files[1] = ogre_file("m.skeleton", "MeshSerializer_v1.8", false, "");
    assert_files_fail(files, 2, NULL, MARROW_ERROR_INVALID, "a mesh, not a skeleton");

    files[0] = ogre_skeleton(false, "{1010 u16 2 }" BONE_CHUNK(0, "a", "nan 0 0") WAVE);
    marrow_scene *scene = load_files(files, 1, NULL);
    assert_warning(scene, MARROW_WARNING_INVALID, "blend mode 2");
    assert_int_equal(assert_warning(scene, MARROW_WARNING_NUMBER, "byte 29: a number")->line, 0);
    assert_warning(scene, MARROW_WARNING_REFERENCE, "the track of bone 1");
    marrow_free(scene);
}

TEST(a_cut_inside_a_clip_is_reported) {
    marrow_memory_file file = ogre_skeleton(false, TWO_BONES "{4000=22 'a' f32 1 }");
    marrow_scene *overstated = load_files(&file, 1, NULL);
    assert_no_warnings(overstated);
    marrow_free(overstated);
    file = ogre_skeleton(false, TWO_BONES WAVE);
    while (--file.size > ogre_skeleton(false, TWO_BONES).size) {
        marrow_error error;
        marrow_scene *scene = try_load_files(&file, 1, NULL, &error);
        if (scene)
            assert_warning(scene, MARROW_WARNING_COUNT, "may be cut short");
        else
            assert_error(&error, MARROW_ERROR_SYNTAX, "m.skeleton: byte ");
        marrow_free(scene);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bones_and_keys_have_a_scale_if_their_length_says_so),
        cmocka_unit_test(clips_are_lent_and_may_be_additive),
        cmocka_unit_test(a_mesh_finds_a_skeleton_of_either_kind_and_prefers_its_own),
        cmocka_unit_test(faults_name_their_file_and_byte),
        cmocka_unit_test(a_cut_inside_a_clip_is_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
