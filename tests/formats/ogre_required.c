// Ogre XML that lacks what the format requires, or has a word that it does not know.
#include "ogre_text.h"

#include <string.h>

// NOLINTBEGIN(bugprone-macro-parentheses): string literals are joined
#define OF_BONE(keys)                                                                              \
    SKELETON(PLAIN_BONE(0, "a"), ANIMATION("clip", 1, TRACKS(TRACK("bone='a'", keys))))
#define WITH_BUFFER(flags, children)                                                               \
    MESH(SUBMESH("", GEOMETRY(CORNERS BUFFER(flags, VERTEX(children) VERTEX(children)              \
                                                        VERTEX(children)))),                       \
         "")
// NOLINTEND(bugprone-macro-parentheses)

static const char sound_mesh[] = MESH(
    SUBMESH("", "<textures><texture alias='a' name='b'/></textures>" FACES(FACE(0, 1, 2)) GEOMETRY(
                    BUFFER("positions='true' colours_diffuse='true' texture_coords='1'", "%s"))
                    WEIGHTS(WEIGHT(0, 0, 1))),
    LINK "<submeshnames><submeshname name='a' index='0'/></submeshnames>"
         "<levelofdetail><lodgenerated value='1'><lodfacelist submeshindex='0'>" FACE(
             0, 1, 2) "</lodfacelist></lodgenerated></levelofdetail>"
                      "<poses><pose target='submesh'><poseoffset index='0' x='0' y='0' z='0' "
                      "nx='0' ny='0' nz='0'/></pose></poses>" ANIMATION(
                          "clip", 1,
                          TRACKS(TRACK("target='submesh' type='pose'",
                                       KEY(0, "<poseref poseindex='0'/>")))));

static const char sound_skeleton[] = SKELETON(
    "<bone name='a'>" POSITION(0, 0, 0) TURN("rotation", 0, 1, 0, 0) "<scale factor='1'/></bone>",
    ANIMATION("clip", 1,
              BASE("", 0) TRACKS(TRACK(
                  "bone='a'", KEY(0, "<translate" XYZ(0, 0, 0) "/>" TURN("rotate", 0, 1, 0, 0))))));

static marrow_status load_strictly(const char *mesh, const char *skeleton) {
    const marrow_memory_file files[] = {text_file("m.mesh.xml", mesh),
                                        text_file("m.skeleton.xml", skeleton)};
    const marrow_options options = {.strict = true, .memory_files = files, .memory_file_count = 2};
    marrow_error error;
    marrow_free(marrow_load_file(files[0].path, &options, &error));
    return error.code;
}

TEST(no_required_attribute_can_be_left_out_in_silence) {
    const char *texts[] = {
        format_text(
            sound_mesh,
            repeat_text(
                VERTEX(POSITION(0, 0, 0) "<colour_diffuse value='1 1 1'/><texcoord u='0' v='0'/>"),
                3)),
        sound_skeleton};
    assert_int_equal(load_strictly(texts[0], texts[1]), MARROW_OK);
    for (size_t i = 0; i < 2; i++) {
        for (const char *at = strchr(texts[i], '='); at; at = strchr(at + 1, '=')) {
            const char *changed = format_text("%.*s_%s", (int)(at - texts[i]), texts[i], at);
            const char *tag = at;
            while (*tag != '<')
                tag--;
            // A buffer's flags are optional, and what they do not announce is a skipped part.
            if (strncmp(tag, "<vertexbuffer", strlen("<vertexbuffer")) != 0 &&
                load_strictly(i == 0 ? changed : texts[0], i == 1 ? changed : texts[1]) ==
                    MARROW_OK)
                fail_msg("no fault is found in %.60s", changed + (tag - texts[i]));
        }
    }
}

TEST(warnings_name_the_element_and_what_it_lacks) {
    static const char *const cases[][2] = {
        {MESH(SUBMESH("", FACES("\n<face v1='1' v2='2'/>") GEOMETRY(CORNERS)), ""),
         ":2: <face> has no v3"},
        {"<mesh/>", "<mesh> has no <submeshes>"},
        {"<skeleton/>", "<skeleton> has no <bones>"},
        {SKELETON(BONE(0, "a", POSITION(0, 0, 0)), ""), "<bone> has no <rotation>"},
        {SKELETON(BONE(0, "a", "<rotation qw='1'/>"), ""), "<rotation> has no <axis>"},
        {OF_BONE(KEY(0, "<rotate angle='1'></rotate>")), "<rotate> has no <axis>"},
        {SKELETON(PLAIN_BONE(0, "a"), ANIMATION("clip", 1, TRACKS("<track bone='a'/>"))),
         "<track> has no <keyframes>"},
        {"<skeleton blendmode='additive'><bones/></skeleton>",
         "<skeleton> blendmode \"additive\" is not known"},
        {MESH(SUBMESH("usesharedvertices='maybe'", TRIANGLE), ""),
         "usesharedvertices \"maybe\" is not known"},
        {MESH(SUBMESH("", TRIANGLE), "<poses><pose target='body'/></poses>"),
         "target \"body\" is not known"},
        {WITH_BUFFER("texture_coords='1' texture_coord_dimensions_0='vec3'",
                     "<texcoord u='0' v='0'/>"),
         "\"vec3\" is not known"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_ogre_warns(cases[i][0], NULL, MARROW_WARNING_INVALID, cases[i][1]);
}

TEST(of_two_parts_of_a_transform_the_first_counts) {
    marrow_scene *scene =
        load_ogre(NULL, SKELETON(BONE(0, "a", POSITION(1, 0, 0) POSITION(2, 0, 0)), ""));
    assert_floats(&scene->nodes[0].transform, 1, 0, 0);
    assert_warning(scene, MARROW_WARNING_DUPLICATE, "a second <position>");
    marrow_free(scene);
}

TEST(a_tangent_frame_among_the_texture_coordinates_keeps_its_four_numbers) {
    marrow_scene *scene =
        load_ogre(WITH_BUFFER("texture_coords='2' texture_coord_dimensions_0='short4_snorm' "
                              "texture_coord_dimensions_1='float1'",
                              "<texcoord u='0.1' v='0.2' w='0.3' x='-0.4'/><texcoord u='5'/>"),
                  NULL);
    const marrow_stream *streams = scene->vertex_sets[0].streams;
    assert_floats(streams[1].values, 0.1F, 0.2F);
    assert_string_equal(streams[2].name, "_TEXCOORD_0_W");
    assert_floats(streams[2].values, 0.3F, -0.4F);
    assert_floats(streams[3].values, 5, 0);
    assert_no_warnings(scene);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_required_attribute_can_be_left_out_in_silence),
        cmocka_unit_test(warnings_name_the_element_and_what_it_lacks),
        cmocka_unit_test(of_two_parts_of_a_transform_the_first_counts),
        cmocka_unit_test(a_tangent_frame_among_the_texture_coordinates_keeps_its_four_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
