// Loading the sample character: failures, skips, limits, memory, progress and cancel.
#include "base/bytes.h"
#include "promises.h"
#include "samples.h"

#include <stdlib.h>
#include <string.h>

static marrow_scene *load_model(size_t model, const marrow_options *options) {
    marrow_error error;
    marrow_scene *scene = marrow_load_file(sample_files()[model].path, options, &error);
    assert_string_equal(error.message, "");
    assert_null(find_broken_promise(scene));
    return scene;
}

TEST(a_file_that_is_no_model_gives_its_name_and_the_cause) {
    marrow_error error;
    assert_null(marrow_load_file("no/such.glb", NULL, &error));
    assert_error(&error, MARROW_ERROR_NOT_FOUND, "no/such.glb: no such file");
    assert_string_equal(error.file, "no/such.glb");
    assert_null(marrow_load_file("no/such.glb", NULL, NULL));
    assert_text_fails("a.dae", "", NULL, MARROW_ERROR_UNKNOWN_FORMAT, "a.dae: the file is empty");
    assert_text_fails(
        "a.dae", "v 0 0 0", NULL, MARROW_ERROR_UNKNOWN_FORMAT,
        "a.dae: the content is of no known format (built-in formats: gltf, collada, ogre)");
    assert_text_fails("a.glb", "version https://git-lfs.github.com/spec/v1", NULL,
                      MARROW_ERROR_UNKNOWN_FORMAT, "git lfs pull");
}

TEST(wrong_arguments_are_errors) {
    counting_heap heap = {0};
    marrow_options options[4] = {
        {.allocator = counting_allocator(&heap)},
        {.memory_files = &(marrow_memory_file){NULL, NULL, 0}, .memory_file_count = 1},
        {.formats = &(marrow_format){0}, .format_count = 1},
        {.conventions = {.right = MARROW_AXIS_POSITIVE_Y}}};
    options[0].allocator.release = NULL;
    const marrow_memory_file *glb = sample_files();
    marrow_error error;
    for (size_t i = 0; i < 4; i++) {
        assert_null(marrow_load_memory(glb->data, glb->size, NULL, &options[i], &error));
        assert_int_equal(error.code, MARROW_ERROR_ARGUMENT);
    }
    assert_null(marrow_load_file(NULL, NULL, &error));
    assert_int_equal(error.code, MARROW_ERROR_ARGUMENT);
    assert_null(marrow_load_memory(NULL, 1, NULL, NULL, &error));
    assert_int_equal(error.code, MARROW_ERROR_ARGUMENT);
    marrow_free(NULL);
    marrow_release_bulk_data(NULL);
}

TEST(the_content_tells_the_format_whatever_the_name) {
    static const char *const formats[] = {"gltf", "gltf", "collada", "ogre"};
    const marrow_options options = sample_options();
    for (size_t i = 0; i < SAMPLE_MODEL_COUNT; i++) {
        const marrow_memory_file *file = &sample_files()[i];
        marrow_scene *scene =
            marrow_load_memory(file->data, file->size, "HERO.OBJ", &options, NULL);
        assert_non_null(scene);
        assert_string_equal(scene->asset.format, formats[i]);
        assert_int_equal(scene->skin_count, 1);
        marrow_free(scene);
    }
}

TEST(what_is_skipped_is_absent_and_the_rest_is_there) {
    for (size_t i = 0; i < (size_t)16 * SAMPLE_MODEL_COUNT; i++) {
        marrow_options options = sample_options();
        options.skip_meshes = i & 1;
        options.skip_materials = i & 2;
        options.skip_images = i & 4;
        options.skip_clips = i & 8;
        marrow_scene *scene = load_model(i / 16, &options);
        assert_int_equal(scene->mesh_count, !options.skip_meshes);
        assert_int_equal(scene->material_count, !options.skip_materials);
        assert_int_equal(scene->clip_count, options.skip_clips ? 0 : 5);
        assert_int_not_equal(marrow_find_node(scene, "hand_r"), MARROW_NONE);
        assert_int_equal(scene->image_count && (scene->images[0].data || scene->images[0].path[0]),
                         !options.skip_materials && !options.skip_images);
        assert_no_warnings(scene);
        marrow_free(scene);
    }
}

TEST(each_limit_is_named_when_it_is_passed) {
    static const struct {
        marrow_limits limits;
        const char *name;
    } cases[] = {{{.max_bytes_read = 1000}, "max_bytes_read"},
                 {{.max_memory = 20000}, "max_memory"},
                 {{.max_work = 1000}, "max_work"},
                 {{.max_depth = 2}, "max_depth"},
                 {{.max_nodes = 5}, "max_nodes"},
                 {{.max_linked_files = 1}, "max_linked_files"}};
    for (size_t model = 1; model < SAMPLE_MODEL_COUNT; model++) {
        // The Collada file links to one file only.
        for (size_t i = 0; i < sizeof cases / sizeof *cases - (model == 2); i++) {
            marrow_options options = sample_options();
            options.limits = cases[i].limits;
            marrow_error error;
            marrow_free(marrow_load_file(sample_files()[model].path, &options, &error));
            assert_error(&error, MARROW_ERROR_LIMIT, cases[i].name);
        }
    }
}

TEST(bulk_data_can_go_while_the_scene_still_poses) {
    for (size_t model = 0; model < SAMPLE_MODEL_COUNT; model++) {
        counting_heap heap = {0};
        marrow_options options = sample_options();
        options.allocator = counting_allocator(&heap);
        marrow_scene *scene = load_model(model, &options);
        const marrow_vertex_set *set = scene->vertex_sets;
        const size_t before = heap.held;
        marrow_release_bulk_data(scene);
        assert_true(heap.held + set->vertex_count * 8 * sizeof(float) < before);
        assert_true(!scene->has_bulk_data && !set->positions && !set->streams[0].values &&
                    !set->weights);
        assert_true(!scene->meshes[0].primitives[0].indices && !scene->images[0].data);

        marrow_mat4 palette[16];
        marrow_pose *pose = marrow_create_pose(scene, NULL, NULL);
        assert_int_equal(marrow_sample_clip(scene, scene->clips, 0.3, MARROW_PLAY_LOOPED, pose),
                         MARROW_OK);
        assert_int_equal(marrow_fill_palette(scene, 0, pose, palette, 16), MARROW_OK);
        marrow_free_pose(pose);
        marrow_free(scene);
        assert_int_equal(heap.held, 0);
    }
}

TEST(a_load_from_memory_copies_unless_told_to_borrow) {
    const marrow_memory_file *glb = sample_files();
    for (int borrows = 0; borrows < 2; borrows++) {
        const marrow_options options = {.borrow_memory = borrows};
        marrow_scene *scene = marrow_load_memory(glb->data, glb->size, NULL, &options, NULL);
        const uintptr_t offset = (uintptr_t)scene->vertex_sets[0].positions - (uintptr_t)glb->data;
        assert_int_equal(offset < glb->size, borrows && mrw_host_is_little_endian());
        marrow_free(scene);
    }
}

typedef struct watcher {
    size_t calls, cancel_at;
    float last;
} watcher;

static bool watch(void *user, float fraction) {
    watcher *seen = user;
    assert_true(fraction >= seen->last && fraction <= 1);
    seen->last = fraction;
    return ++seen->calls != seen->cancel_at;
}

TEST(progress_rises_to_one_and_any_call_can_cancel) {
    for (size_t model = 0; model < SAMPLE_MODEL_COUNT; model++) {
        counting_heap heap = {0};
        watcher seen = {0};
        marrow_options options = sample_options();
        options.allocator = counting_allocator(&heap);
        options.progress = watch;
        options.progress_user = &seen;
        marrow_free(load_model(model, &options));
        assert_near(seen.last, 1, 0);
        for (size_t at = seen.calls; at > 0; at--) {
            marrow_error error;
            seen = (watcher){.cancel_at = at};
            assert_null(marrow_load_file(sample_files()[model].path, &options, &error));
            assert_int_equal(error.code, MARROW_ERROR_CANCELLED);
            assert_int_equal(seen.calls, at);
            assert_int_equal(heap.held, 0);
        }
    }
}

static bool cancel_past_a_fifth(void *user, float fraction) {
    *(float *)user = fraction;
    return fraction < 0.2F;
}

TEST(a_cancel_is_obeyed_within_a_big_file) {
    static const char *const parts[][3] = {
        {"{\"asset\":{\"version\":\"2.0\"},\"cameras\":[",
         "{\"type\":\"perspective\",\"perspective\":{\"yfov\":1,\"znear\":1}},", "{}]}"},
        {"<COLLADA><library_geometries><geometry><mesh><source><float_array>", "0.25 1.5 ",
         "</float_array>"},
        {"<mesh><submeshes><submesh><faces>", "<face v1='0' v2='0' v3='0'/>", "</faces>"}};
    enum {
        SIZE = 12 << 20
    };
    char *text = malloc(SIZE + 256);
    for (size_t i = 0; i < 3; i++) {
        size_t size = 0;
        for (size_t part = 0; part < 3; part += part != 1 || size > SIZE) {
            memcpy(text + size, parts[i][part], strlen(parts[i][part]));
            size += strlen(parts[i][part]);
        }
        float reached = 0;
        const marrow_options options = {.progress = cancel_past_a_fifth, .progress_user = &reached};
        marrow_error error;
        assert_null(marrow_load_memory(text, size, NULL, &options, &error));
        assert_error(&error, MARROW_ERROR_CANCELLED, "");
        assert_near(reached, 0.25, 0.05);
    }
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_no_model_gives_its_name_and_the_cause),
        cmocka_unit_test(wrong_arguments_are_errors),
        cmocka_unit_test(the_content_tells_the_format_whatever_the_name),
        cmocka_unit_test(what_is_skipped_is_absent_and_the_rest_is_there),
        cmocka_unit_test(each_limit_is_named_when_it_is_passed),
        cmocka_unit_test(bulk_data_can_go_while_the_scene_still_poses),
        cmocka_unit_test(a_load_from_memory_copies_unless_told_to_borrow),
        cmocka_unit_test(progress_rises_to_one_and_any_call_can_cancel),
        cmocka_unit_test(a_cancel_is_obeyed_within_a_big_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
