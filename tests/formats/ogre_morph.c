// Ogre's poses, pose tracks and morph tracks.
#include "ogre_text.h"

#define UP VERTEX(NORMAL(0, 0, 1))
// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define LIT(rest)                                                                                  \
    MESH(SUBMESH("usesharedvertices='true'", "") SUBMESH("", TRIANGLE),                            \
         SHARED(CORNERS BUFFER("normals='true'", UP UP UP)) rest)
// NOLINTEND(bugprone-macro-parentheses)
#define OFFSET(vertex, attributes) "<poseoffset index='" #vertex "' " attributes "/>"
#define POSE(target, offsets) "<poses><pose " target ">" offsets "</pose></poses>"
#define TWO_POSES                                                                                  \
    POSE("target='mesh'", OFFSET(0, XYZ(1, 0, 0))) POSE("target='mesh'", OFFSET(1, XYZ(0, 1, 0)))
#define REF(pose, influence) "<poseref poseindex='" #pose "' influence='" #influence "'/>"
#define POSE_TRACK(keys) TRACKS(TRACK("target='mesh' type='pose'", keys))
#define MORPH_TRACK(target, keys) TRACKS(TRACK(target " type='morph'", keys))
#define RAISED(z) POSITION(0, 0, z) POSITION(1, 0, z) POSITION(0, 1, z)

#define assert_weights(scene, clip, time, ...)                                                     \
    do {                                                                                           \
        marrow_pose *sampled = ogre_pose_at(scene, clip, time);                                    \
        assert_floats(sampled->weights, __VA_ARGS__);                                              \
        marrow_free_pose(sampled);                                                                 \
    } while (0)

typedef struct shape {
    float positions[9], normals[9];
} shape;

static shape morphed(const marrow_scene *scene, size_t set, const float *weights) {
    shape result = {0};
    const marrow_vertex_set *vertices = &scene->vertex_sets[set];
    const marrow_deformed output = {result.positions, vertices->normals ? result.normals : NULL,
                                    NULL, 3};
    assert_int_equal(marrow_morph_vertices(vertices, weights, scene->weight_count, &output),
                     MARROW_OK);
    return result;
}

TEST(a_pose_is_a_target_of_its_own_geometry) {
    marrow_scene *scene =
        load_ogre(LIT(POSE("target='submesh' index='1' name='own'", OFFSET(2, "z='5' nx='1'"))
                          POSE("target='mesh' name='shared'",
                               OFFSET(2, "x='9'") OFFSET(0, "y='2' nx='1'") OFFSET(2, "x='3'"))),
                  NULL);
    assert_int_equal(scene->meshes[0].morph_count, 2);
    assert_string_equal(scene->meshes[0].morphs[1].name, "shared");
    assert_int_equal(scene->vertex_sets[0].target_count, 1);
    shape result = morphed(scene, 0, (const float[]){0, 1});
    assert_floats(result.positions, 0, 2, 0, 1, 0, 0, 3, 1, 0);
    assert_floats(result.normals, 1, 0, 0, 0, 0, 1, 0, 0, 1);
    result = morphed(scene, 1, (const float[]){0.5F, 1});
    assert_floats(result.positions, 0, 0, 0, 1, 0, 0, 0, 1, 2.5F);
    assert_warning(scene, MARROW_WARNING_DUPLICATE, "moves a vertex twice");
    marrow_free(scene);
}

TEST(a_pose_that_a_key_lacks_counts_as_zero) {
    marrow_scene *scene = load_ogre(
        LIT(TWO_POSES ANIMATION(
            "talk", 6,
            POSE_TRACK(KEY(5, REF(0, -1) REF(1, 1)) KEY(0, "<poseref poseindex='0'/>") KEY(1, "")
                           KEY(2, "") KEY(3, REF(1, 1) REF(1, 1)) KEY(4, "") KEY(6, "")))),
        NULL);
    assert_weights(scene, "talk", 0.5F, 0.5F, 0);
    assert_weights(scene, "talk", 2, 0, 0);
    assert_weights(scene, "talk", 2.5F, 0, 1);
    assert_weights(scene, "talk", 4.5F, -0.5F, 0.5F);
    assert_weights(scene, "talk", 6, 0, 0);
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(additive_references_lose_the_base) {
    marrow_scene *scene = load_ogre(
        LIT(TWO_POSES ANIMATION("add", 1, BASE("base", 0.5) POSE_TRACK(KEY(0, REF(0, 1))))
                ANIMATION("base", 1,
                          POSE_TRACK("") POSE_TRACK(KEY(0, REF(1, 1)) KEY(1, REF(0, 0.5))))),
        NULL);
    assert_true(scene->clips[0].is_additive);
    assert_weights(scene, "add", 0, 0.75F, 0);
    assert_weights(scene, "base", 0, 0, 1);
    marrow_free(scene);
}

TEST(each_morph_key_is_a_target) {
    marrow_scene *scene = load_ogre(
        LIT(POSE("target='submesh' index='1'", "") ANIMATION(
            "rise", 2,
            MORPH_TRACK("target='mesh'", KEY(0, RAISED(1)) KEY(2, RAISED(3) NORMAL(1, 0, 0) NORMAL(
                                                                      1, 0, 0) NORMAL(1, 0, 0)))
                MORPH_TRACK("target='submesh' index='1'", KEY(0, RAISED(7))))
                ANIMATION("sink", 1, MORPH_TRACK("target='mesh'", KEY(0, RAISED(-1))))),
        NULL);
    assert_string_equal(scene->meshes[0].morphs[2].name, "rise.1");
    marrow_pose *pose = ogre_pose_at(scene, "rise", 1);
    assert_floats(pose->weights, 0, 0.5F, 0.5F, 0, 1);
    shape result = morphed(scene, 0, pose->weights);
    assert_floats(result.positions, 0, 0, 2, 1, 0, 2, 0, 1, 2);
    assert_true(result.normals[0] > 0);
    assert_near(result.normals[0], result.normals[2], 1e-6);

    // Without a reset in between, the other clip's keys must not stay on.
    marrow_sample_clip(scene, &scene->clips[1], 0, MARROW_PLAY_CLAMPED, pose);
    result = morphed(scene, 0, pose->weights);
    assert_floats(result.positions, 0, 0, -1);
    assert_no_warnings(scene);
    marrow_free_pose(pose);
    marrow_free(scene);
}

TEST(animations_of_one_name_are_one_clip) {
    marrow_scene *scene = load_ogre(
        LIT(LINK TWO_POSES ANIMATION("alone", 1, "")
                ANIMATION("both", 2, POSE_TRACK(KEY(0, REF(1, 1))))),
        SKELETON(PLAIN_BONE(0, "a"),
                 ANIMATION("both", 1, TRACKS(TRACK("bone='a'", KEY(0, "<translate x='4'/>"))))));
    marrow_pose *pose = ogre_pose_at(scene, "both", 0);
    assert_int_equal(scene->clip_count, 2);
    assert_near(scene->clips[0].duration, 2, 0);
    assert_floats(&pose->locals[0].translation, 4, 0, 0);
    assert_floats(pose->weights, 0, 1);
    marrow_free_pose(pose);
    marrow_free(scene);
}

TEST(doubtful_tracks_get_warnings) {
    static const struct {
        const char *mesh;
        marrow_warning_code code;
        const char *words;
    } cases[] = {
        {MESH(SUBMESH("", TRIANGLE), TWO_POSES ANIMATION("a", 1, POSE_TRACK(KEY(0, REF(0, 1))))),
         MARROW_WARNING_REFERENCE, "has no vertices"},
        {LIT(TWO_POSES ANIMATION("a", 1,
                                 POSE_TRACK(KEY(0, REF(0, 1))) POSE_TRACK(KEY(0, REF(0, 1))))),
         MARROW_WARNING_DUPLICATE, "pose 0"},
        {LIT(ANIMATION("a", 1, POSE_TRACK(KEY(0, RAISED(1))))), MARROW_WARNING_SKIPPED,
         "<position> in a pose track"},
        {LIT(ANIMATION("a", 1, MORPH_TRACK("target='mesh'", KEY(0, RAISED(1) REF(0, 1))))),
         MARROW_WARNING_SKIPPED, "<poseref> in a morph track"},
        {LIT(ANIMATION("a", 1, MORPH_TRACK("target='mesh'", KEY(0, RAISED(1) RAISED(1))))),
         MARROW_WARNING_COUNT, "6 positions"},
        {LIT(ANIMATION("a", 1,
                       MORPH_TRACK("index='0'", KEY(0, RAISED(1)))
                           MORPH_TRACK("target='mesh'", KEY(0, RAISED(1))))),
         MARROW_WARNING_DUPLICATE, "second morph track"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_ogre_warns(cases[i].mesh, NULL, cases[i].code, cases[i].words);
}

TEST(a_faulty_pose_or_track_costs_only_itself) {
    static const struct {
        const char *part;
        marrow_warning_code code;
        const char *words;
    } cases[] = {
        {"\n" POSE("target='submesh' index='2'", OFFSET(0, XYZ(1, 0, 0))), MARROW_WARNING_REFERENCE,
         ":2: submesh index 2"},
        {POSE("target='mesh'", OFFSET(0, XYZ(1, 0, 0)) "\n" OFFSET(3, XYZ(1, 0, 0))),
         MARROW_WARNING_REFERENCE, ":2: vertex index 3"},
        {POSE("target='mesh'", "\n" OFFSET(-1, XYZ(1, 0, 0))), MARROW_WARNING_NUMBER,
         ":2: <poseoffset> index cannot be"},
        {POSE("target='mesh'", "\n" OFFSET(0, XYZ(1, two, 0))), MARROW_WARNING_NUMBER,
         "\"two\", so the pose is left out"},
        {ANIMATION("a", 1, POSE_TRACK("\n" KEY(0, REF(2, 1)))), MARROW_WARNING_REFERENCE,
         ":2: pose index 2"},
        {ANIMATION("a", 1, "\n" TRACKS(TRACK("type='wave'", ""))), MARROW_WARNING_INVALID,
         ":2: <track> type \"wave\""},
        {ANIMATION("a", 1, MORPH_TRACK("target='mesh'", KEY(soon, RAISED(1)))),
         MARROW_WARNING_NUMBER, "the track is left out"},
        {ANIMATION("a", 1,
                   MORPH_TRACK("target='mesh'", KEY(0, RAISED(1)) "\n" KEY(1, POSITION(0, 0, 0)))),
         MARROW_WARNING_COUNT, ":2: a morph key has 1 positions for 3"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        marrow_scene *scene = load_ogre(format_text(LIT(TWO_POSES "%s"), cases[i].part), NULL);
        assert_int_equal(scene->vertex_sets[0].target_count, 2);
        assert_true(scene->clip_count == 0 || scene->clips[0].channel_count == 0);
        assert_warning(scene, cases[i].code, cases[i].words);
        marrow_free(scene);
    }
}

TEST(morph_keys_take_memory_in_proportion_to_their_number) {
    size_t peaks[2];
    for (size_t i = 0; i < 2; i++) {
        counting_heap heap = {0};
        const size_t count = i == 0 ? 1000 : 10000;
        const char *text = format_text(LIT(ANIMATION("a", 1, MORPH_TRACK("target='mesh'", "%s"))),
                                       repeat_text(KEY(0, RAISED(1)), count));
        marrow_scene *scene = load_text("m.mesh.xml", text,
                                        &(marrow_options){.allocator = counting_allocator(&heap)});
        assert_int_equal(scene->meshes[0].morph_count, count);
        peaks[i] = heap.peak;
        marrow_free(scene);
    }
    assert_true(peaks[1] < 15 * peaks[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pose_is_a_target_of_its_own_geometry),
        cmocka_unit_test(a_pose_that_a_key_lacks_counts_as_zero),
        cmocka_unit_test(additive_references_lose_the_base),
        cmocka_unit_test(each_morph_key_is_a_target),
        cmocka_unit_test(animations_of_one_name_are_one_clip),
        cmocka_unit_test(doubtful_tracks_get_warnings),
        cmocka_unit_test(a_faulty_pose_or_track_costs_only_itself),
        cmocka_unit_test(morph_keys_take_memory_in_proportion_to_their_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
