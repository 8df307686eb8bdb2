// Models in archives: which document is the main one, and where its images are.
#include "collada_text.h"
#include "zip_writer.h"

#include <stdlib.h>

#define PICTURE(uri) TAG(library_images, WITH_ID(image, "i", TAG(init_from, uri)))

static marrow_scene *try_archive(zip_archive zip, marrow_error *error) {
    const marrow_memory_file file = {"m.kmz", zip.bytes, zip.size};
    marrow_scene *scene = try_load_files(&file, 1, NULL, error);
    free(zip.bytes);
    return scene;
}

static marrow_scene *load_archive(zip_archive zip) {
    marrow_error error;
    marrow_scene *scene = try_archive(zip, &error);
    assert_string_equal(error.message, "");
    return scene;
}

TEST(the_kml_of_a_kmz_chooses_among_its_documents) {
    marrow_memory_file entries[] = {
        text_file("doc.kml",
                  "<kml><Icon><href>pin.png</href></Icon><Model><Link><href> models/b%20b.dae "
                  "</href></Link></Model><Model><Link><href>a.dae</href></Link></Model></kml>"),
        text_file("models/b b.dae", COLLADA(SCENE(NODE("named", "")))),
        text_file("a.dae", COLLADA(SCENE(NODE("topmost", ""))))};
    marrow_scene *scene = load_archive(write_zip(entries, 3, true));
    assert_string_equal(scene->nodes[0].name, "named");
    assert_warning(scene, MARROW_WARNING_SKIPPED, "only the first model");
    marrow_free(scene);

    entries[0] = text_file("doc.kml", "<kml><unclosed></kml>");
    scene = load_archive(write_zip(entries, 2, true));
    assert_string_equal(scene->nodes[0].name, "named");
    assert_no_warnings(scene);
    marrow_free(scene);
}

TEST(an_image_is_searched_for_in_the_whole_archive) {
    const marrow_memory_file entries[] = {
        text_file(
            "models/a.dae",
            COLLADA(PICTURE("C:/art/roof.jpg") TAG(
                library_effects,
                WITH_ID(effect, "e",
                        TAG(profile_COMMON,
                            TAG(technique, TAG(lambert, TAG(diffuse, "<texture texture='i'/>"))))))
                        TAG(library_materials, WITH_ID(material, "m", USE(effect, "e"))))),
        text_file("files/v1.x/Roof.JPG", "tiles")};
    marrow_scene *scene = load_archive(widen_zip(write_zip(entries, 2, true)));
    assert_int_equal(scene->images[0].data_size, 5);
    assert_memory_equal(scene->images[0].data, "tiles", 5);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kml_of_a_kmz_chooses_among_its_documents),
        cmocka_unit_test(an_image_is_searched_for_in_the_whole_archive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
