// A good guest: threads, the host's locale, its libraries' globals, its stderr and its stack.
#define _XOPEN_SOURCE 700

#include "samples.h"

#include <cJSON.h>
#include <libxml/parser.h>
#include <locale.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DUMP_SIZE = 1 << 16,
    THREADS = 4
};

typedef struct job {
    marrow_options options;
    const marrow_scene *shared; // to pose meanwhile, or NULL
    char dumps[SAMPLE_MODEL_COUNT][DUMP_SIZE];
    marrow_mat4 palette[16];
} job;

static job *create_job(void) {
    job *made = calloc(1, sizeof *made);
    made->options = sample_options();
    made->options.generate_tangents = made->options.decode_images = true;
    made->options.conventions = marrow_preset_conventions(MARROW_PRESET_UNITY);
    return made;
}

static void *run_job(void *user) {
    job *work = user;
    for (size_t i = 0; i < SAMPLE_MODEL_COUNT; i++) {
        marrow_scene *scene =
            marrow_load_file(work->options.memory_files[i].path, &work->options, NULL);
        if (scene)
            marrow_dump_scene(scene, work->dumps[i], DUMP_SIZE);
        marrow_free(scene);
    }
    marrow_pose *pose = work->shared ? marrow_create_pose(work->shared, NULL, NULL) : NULL;
    for (int frame = 0; pose && frame < 100; frame++) {
        marrow_sample_clip(work->shared, work->shared->clips, frame / 30.0, MARROW_PLAY_LOOPED,
                           pose);
        marrow_compute_world(work->shared, NULL, pose);
        marrow_fill_palette(work->shared, 0, pose, work->palette, 16);
    }
    marrow_free_pose(pose);
    return NULL;
}

static void assert_same_results(job *expected, job *got) {
    for (size_t i = 0; i < SAMPLE_MODEL_COUNT; i++) {
        assert_non_null(strstr(got->dumps[i], "hand_r"));
        assert_string_equal(got->dumps[i], expected->dumps[i]);
    }
    assert_floats_near(got->palette, expected->palette, (size_t)16 * 16, 0);
}

// The first test, so that the threads also race to the libraries' first use.
TEST(threads_load_at_once_and_share_a_scene) {
#ifdef __EMSCRIPTEN__
    skip(); // it is built without threads
#endif
    marrow_scene *shared = load_sample("character.glb", NULL);
    job *jobs[THREADS + 1];
    pthread_t threads[THREADS];
    for (size_t i = 0; i <= THREADS; i++) {
        jobs[i] = create_job();
        jobs[i]->shared = shared;
    }
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, run_job, jobs[i]), 0);
    for (size_t i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    run_job(jobs[THREADS]);
    for (size_t i = 0; i <= THREADS; i++) {
        assert_same_results(jobs[THREADS], jobs[i]);
        free(jobs[i]);
    }
    marrow_free(shared);
}

TEST(a_decimal_comma_locale_changes_nothing) {
    // musl takes any locale's name, and keeps the point.
    if (!setlocale(LC_ALL, "de_DE") || strcmp(localeconv()->decimal_point, ",") != 0)
        skip();
    job *german = create_job(), *plain = create_job();
    run_job(german);
    assert_string_equal(format_text("%.1f", 0.5), "0,5");
    setlocale(LC_ALL, "C");
    run_job(plain);
    assert_same_results(plain, german);
    free(german);
    free(plain);
}

static size_t host_json_allocations, host_xml_errors;

static void *host_json_allocate(size_t size) {
    host_json_allocations++;
    return malloc(size);
}

#if LIBXML_VERSION >= 21200
static void host_xml_error(void *user, const xmlError *error) {
#else
static void host_xml_error(void *user, xmlError *error) {
#endif
    (void)user, (void)error;
    host_xml_errors++;
}

static void load_broken_files(void) {
    static const char *const texts[] = {"<COLLADA><a></b></COLLADA>", "<mesh><x:y/>",
                                        "{\"asset\":{\"version\":\"2.0\",}}",
                                        "<?xml version='1.0' encoding='GBK'?><mesh a='\xFF\xFF'/>",
                                        "<!DOCTYPE mesh [<!ENTITY e 'x'>]><mesh/>"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        marrow_free(marrow_load_memory(texts[i], strlen(texts[i]), NULL, NULL, NULL));
}

TEST(the_hosts_hooks_stay_in_place_and_see_none_of_our_errors) {
    cJSON_InitHooks(&(cJSON_Hooks){host_json_allocate, free});
    xmlSetStructuredErrorFunc(NULL, host_xml_error);
    load_broken_files();
    assert_int_equal(host_xml_errors, 0);
    host_json_allocations = 0;
    cJSON_Delete(cJSON_CreateObject());
    assert_int_equal(host_json_allocations, 1);
    assert_null(xmlReadMemory("<a>", 3, NULL, NULL, 0));
    assert_int_not_equal(host_xml_errors, 0);
    xmlSetStructuredErrorFunc(NULL, NULL);
    cJSON_InitHooks(NULL);
}

#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
TEST(nothing_is_printed) {
    FILE *capture = tmpfile();
    fflush(NULL);
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    dup2(fileno(capture), STDOUT_FILENO);
    dup2(fileno(capture), STDERR_FILENO);
    load_broken_files();
    fflush(NULL);
    dup2(saved[0], STDOUT_FILENO);
    dup2(saved[1], STDERR_FILENO);
    assert_int_equal(lseek(fileno(capture), 0, SEEK_END), 0);
    fclose(capture);
}

static uintptr_t stack_start;

static void *run_job_and_deep_files(void *user) {
    static char deep[1 << 16];
    static const char *const parts[][2] = {{"{\"asset\":{\"version\":\"2.0\"},\"extras\":", "["},
                                           {"<COLLADA><library_nodes>", "<node>"}};
    stack_start = (uintptr_t)__builtin_frame_address(0);
    for (size_t i = 0; i < 2; i++) {
        size_t size = 0;
        for (const char *part = parts[i][0]; size < sizeof deep / 4; part = parts[i][1])
            size += (size_t)sprintf(deep + size, "%s", part);
        for (size_t k = size - strlen(parts[i][0]); i == 0 && k > 0; k--)
            deep[size++] = ']';
        deep[size++] = '}';
        marrow_free(marrow_load_memory(deep, size, NULL, NULL, NULL));
    }
    return run_job(user);
}

// The thread's stack is filled with a pattern, and what is left of it afterwards was not used.
TEST(all_of_it_fits_in_64_kib_of_stack) {
    enum {
        STACK_SIZE = 1 << 21
    };
    if (getenv("MARROW_SANITIZED"))
        skip();
    void *stack = NULL;
    assert_int_equal(posix_memalign(&stack, 1 << 16, STACK_SIZE), 0);
    const uint8_t *deepest = memset(stack, 0xA5, STACK_SIZE);
    job *work = create_job();
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    assert_int_equal(pthread_attr_setstack(&attributes, stack, STACK_SIZE), 0);
    assert_int_equal(pthread_create(&thread, &attributes, run_job_and_deep_files, work), 0);
    assert_int_equal(pthread_join(thread, NULL), 0);
    pthread_attr_destroy(&attributes);
    while (*deepest == 0xA5)
        deepest++;
    print_message("%zu bytes of stack\n", (size_t)(stack_start - (uintptr_t)deepest));
    assert_in_range(stack_start - (uintptr_t)deepest, 1024, 64 * 1024);
    free(work);
    free(stack);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_load_at_once_and_share_a_scene),
        cmocka_unit_test(a_decimal_comma_locale_changes_nothing),
        cmocka_unit_test(the_hosts_hooks_stay_in_place_and_see_none_of_our_errors),
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
        cmocka_unit_test(nothing_is_printed),
        cmocka_unit_test(all_of_it_fits_in_64_kib_of_stack),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
