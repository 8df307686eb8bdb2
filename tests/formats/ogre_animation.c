// Ogre's tracks of bones: absolute keys, additive clips, and links between skeletons.
#include "ogre_text.h"

#define MOVE(x, y, z) "<translate" XYZ(x, y, z) "/>"
#define SCALE(factor) "<scale factor='" #factor "'/>"
#define OF_A(keys) TRACKS(TRACK("bone='a'", keys))
#define RIG(rest) SKELETON(PLAIN_BONE(0, "a"), rest)
#define LENDER(name, scale)                                                                        \
    "<animationlinks><animationlink skeletonName='" name "' scale='" #scale "'/></animationlinks>"

static marrow_transform first_bone_at(const marrow_scene *scene, const char *clip, float time) {
    marrow_pose *pose = ogre_pose_at(scene, clip, time);
    const marrow_transform local = pose->locals[0];
    marrow_free_pose(pose);
    return local;
}

// Translation, rotation and scale.
#define assert_bone(scene, clip, time, ...)                                                        \
    assert_floats((const marrow_transform[]){first_bone_at(scene, clip, time)}, __VA_ARGS__)

TEST(keys_are_offsets_from_the_binding_pose) {
    marrow_scene *scene = load_ogre(
        NULL,
        SKELETON(BONE(0, "a", POSITION(1, 0, 0) TURN("rotation", 1.5707963, 0, 0, 1) SCALE(2)),
                 ANIMATION("go", 3,
                           OF_A(KEY(2, MOVE(4, 0, 0) TURN("rotate", 1.5707963, 1, 0, 0) SCALE(3))
                                    KEY(1, "")))));
    assert_near(scene->clips[0].duration, 3, 0);
    assert_false(scene->clips[0].is_additive || scene->clips[0].is_cumulative);
    assert_bone(scene, "go", 0, 1, 0, 0, 0, 0, 0.707107F, 0.707107F, 2, 2, 2);
    assert_bone(scene, "go", 2.5F, 5, 0, 0, 0.5F, 0.5F, 0.5F, 0.5F, 6, 6, 6);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(rotations_blend_linearly_and_still_parts_have_one_key) {
    marrow_scene *scene = load_ogre(
        NULL, RIG(ANIMATION("go", 1, OF_A(KEY(0, "") KEY(1, TURN("rotate", 3.14159, 0, 1, 0))))));
    assert_bone(scene, "go", 0.25F, 0, 0, 0, 0, 0.316228F, 0, 0.948683F);
    assert_int_equal(scene->clips[0].channel_count, 3);
    assert_int_equal(scene->clips[0].channels[0].key_count, 1);
    assert_int_equal(scene->clips[0].channels[1].interpolation, MARROW_INTERPOLATION_NLERP);
    marrow_free(scene);
}

TEST(keys_are_sorted_stably) {
    marrow_scene *scene = load_ogre(
        NULL, RIG(ANIMATION("go", 4,
                            OF_A(KEY(4, MOVE(5, 0, 0)) KEY(1, MOVE(2, 0, 0)) KEY(3, MOVE(4, 0, 0))
                                     KEY(0, MOVE(1, 0, 0)) KEY(1, MOVE(3, 0, 0))))));
    assert_floats(scene->clips[0].channels[0].times, 0, 1, 1, 3, 4);
    assert_floats(scene->clips[0].channels[0].values, 1, 0, 0, 2, 0, 0, 3, 0, 0, 4, 0, 0, 5, 0, 0);
    marrow_free(scene);
}

TEST(tracks_without_keys_make_no_clip) {
    marrow_scene *scene = load_ogre(NULL, RIG(ANIMATION("still", 0, OF_A(""))));
    assert_int_equal(scene->clip_count, 0);
    assert_warning(scene, MARROW_WARNING_COUNT, "\"still\" has no keys");
    marrow_free(scene);
}

TEST(an_animation_without_tracks_is_an_empty_clip) {
    const char *text = "<skeleton blendmode='cumulative'><bones>" PLAIN_BONE(
        0, "a") "</bones>" ANIMATION("still", 0, TRACKS("")) "</skeleton>";
    marrow_scene *scene = load_ogre(NULL, text);
    assert_int_equal(scene->clips[0].channel_count, 0);
    assert_true(scene->clips[0].is_cumulative);
    assert_no_warnings(scene);
    marrow_free(scene);
    scene = load_text("m.skeleton.xml", text, &(marrow_options){.skip_clips = true});
    assert_int_equal(scene->clip_count, 0);
    marrow_free(scene);
}

TEST(an_additive_clip_loses_its_base) {
    marrow_scene *scene = load_ogre(
        NULL,
        RIG(ANIMATION("base", 4,
                      OF_A(KEY(0, "") KEY(1, "") KEY(3, MOVE(2, 0, 0) SCALE(3)) KEY(4, "")))
                ANIMATION("other", 1, BASE("base", 2) OF_A(KEY(0, MOVE(4, 0, 0) SCALE(5))))
                    ANIMATION("own", 1,
                              BASE("", 0) OF_A(KEY(0, TURN("rotate", 1, 0, 0, 1) SCALE(0))
                                                   KEY(1, TURN("rotate", 2.5707963, 0, 0, 1))))));
    assert_true(scene->clips[1].is_additive);
    assert_bone(scene, "other", 0, 3, 0, 0, 0, 0, 0, 1, 2.5F, 2.5F, 2.5F);
    assert_bone(scene, "own", 1, 0, 0, 0, 0, 0, 0.707107F, 0.707107F, 1, 1, 1);
    marrow_free(scene);
}

TEST(links_lend_clips_by_bone_id) {
    const marrow_memory_file files[] = {
        text_file("m.skeleton.xml",
                  SKELETON(BONE(0, "a", POSITION(0, 1, 0)),
                           LENDER("one.skeleton", 2) LENDER("two.skeleton", 1)
                               LENDER("gone.skeleton", 1) ANIMATION("own", 1, OF_A(KEY(0, ""))))),
        text_file("one.skeleton.xml",
                  SKELETON(PLAIN_BONE(1, "a") BONE(0, "x", POSITION(9, 9, 9)),
                           ANIMATION("own", 7, "") LENDER("two.skeleton", 3)
                               ANIMATION("lent", 1,
                                         TRACKS(TRACK("bone='x'", KEY(0, MOVE(1, 0, 0) SCALE(1.5)))
                                                    TRACK("bone='a'", KEY(0, "")))))),
        text_file("two.skeleton.xml", RIG(ANIMATION("deep", 1, OF_A(KEY(0, MOVE(1, 0, 0))))))};
    marrow_scene *scene = load_files(files, 3, NULL);
    assert_int_equal(scene->clip_count, 3);
    assert_near(scene->clips[0].duration, 1, 0);
    assert_bone(scene, "lent", 0, 2, 1, 0, 0, 0, 0, 1, 2, 2, 2);
    assert_bone(scene, "deep", 0, 2, 1, 0); // by the scale of the first link alone
    assert_warning(scene, MARROW_WARNING_REFERENCE, "one.skeleton.xml:1: the track of \"a\"");
    assert_warning(scene, MARROW_WARNING_MISSING_FILE, "gone.skeleton.xml");
    marrow_free(scene);
}

TEST(a_cycle_of_links_is_an_error) {
    const marrow_memory_file files[] = {
        text_file("m.skeleton.xml", RIG(LENDER("one.skeleton", 1))),
        text_file("one.skeleton.xml", RIG("\n" LENDER("m.skeleton", 1)))};
    assert_files_fail(files, 2, NULL, MARROW_ERROR_INVALID,
                      "one.skeleton.xml:2: the animation links have a cycle");
}

TEST(doubtful_animations_get_warnings) {
    assert_ogre_warns(NULL, RIG(ANIMATION("go", 1, "") ANIMATION("go", 2, "")),
                      MARROW_WARNING_DUPLICATE, "second animation");
    assert_ogre_warns(NULL, RIG(ANIMATION("go", 1, OF_A(KEY(0, "")) OF_A(KEY(1, "")))),
                      MARROW_WARNING_DUPLICATE, "second track");
    assert_ogre_warns(NULL, RIG(ANIMATION("go", 1, BASE("gone", 0))), MARROW_WARNING_REFERENCE,
                      "\"gone\"");
    assert_ogre_warns(NULL, RIG(ANIMATION("go", 1, OF_A(KEY(0, "<scale z='2'/>")))),
                      MARROW_WARNING_APPROXIMATED, "non-uniform");

    marrow_scene *scene = load_ogre(NULL, RIG(ANIMATION("go", -1, OF_A(KEY(0, "") KEY(2, "")))));
    assert_warning(scene, MARROW_WARNING_INVALID, "no valid length");
    assert_near(scene->clips[0].duration, 2, 0);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_are_offsets_from_the_binding_pose),
        cmocka_unit_test(rotations_blend_linearly_and_still_parts_have_one_key),
        cmocka_unit_test(keys_are_sorted_stably),
        cmocka_unit_test(tracks_without_keys_make_no_clip),
        cmocka_unit_test(an_animation_without_tracks_is_an_empty_clip),
        cmocka_unit_test(an_additive_clip_loses_its_base),
        cmocka_unit_test(links_lend_clips_by_bone_id),
        cmocka_unit_test(a_cycle_of_links_is_an_error),
        cmocka_unit_test(doubtful_animations_get_warnings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
