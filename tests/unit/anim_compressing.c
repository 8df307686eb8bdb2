// Compressing clips: the error bound on random rigs, and the cases that strain it.
#include "rigs.h"

#include "base/maths.h"

enum {
    MOST_NODES = 80,
    MOST_KEYS = 150,
    MORPHS = 5
};

static double distance(marrow_vec3 a, marrow_vec3 b) {
    return mrw_vec3_length(mrw_vec3_sub(a, b));
}

// The largest error at a node, or `reach` from it either way along one of its axes.
static double world_error(const marrow_pose *actual, const marrow_pose *expected, double reach) {
    double worst = 0;
    for (size_t node = 0; node < actual->node_count; node++) {
        const marrow_mat4 *got = &actual->worlds[node], *want = &expected->worlds[node];
        for (size_t i = 0; i < 7; i++) {
            const double length = mrw_vec3_length(mrw_mat4_column(want, i % 3));
            float point[3] = {0, 0, 0};
            if (i < 6 && length > 1e-3)
                point[i % 3] = (float)((i < 3 ? reach : -reach) / length);
            const double error = distance(mrw_mat4_point(got, mrw_vec3_load(point)),
                                          mrw_mat4_point(want, mrw_vec3_load(point)));
            assert_true(error < INFINITY); // and no NaN, which fmax would pass over
            worst = fmax(worst, error);
        }
    }
    return worst;
}

typedef struct comparison {
    const marrow_scene *scene;
    const marrow_compressed_clip *compressed;
    marrow_compress_options bounds;
    marrow_pose *actual, *expected;
    double worst; // as a share of the tolerance
} comparison;

static void compare_at(comparison *c, double time, marrow_playback playback) {
    assert_ok(marrow_sample_clip(c->scene, c->scene->clips, time, playback, c->expected));
    assert_ok(marrow_sample_compressed_clip(c->scene, c->compressed, time, playback, c->actual));
    assert_ok(marrow_compute_world(c->scene, NULL, c->expected));
    assert_ok(marrow_compute_world(c->scene, NULL, c->actual));
    const double share = world_error(c->actual, c->expected, c->bounds.reach) / c->bounds.tolerance;
    if (share > 1)
        fail_msg("%g times the tolerance at %.9g s", share, time);
    c->worst = fmax(c->worst, share);
    assert_floats_near(c->actual->weights, c->expected->weights, c->actual->weight_count,
                       c->bounds.weight_tolerance);
}

// Compresses the scene's clip, and compares it with the original at and just before keys, and at
// random times. Returns the largest error as a share of the tolerance, and frees the scene.
static double assert_within(marrow_scene *scene, const marrow_compress_options *options,
                            marrow_compress_options bounds, size_t *size) {
    const marrow_clip *clip = scene->clips;
    marrow_error error;
    marrow_compressed_clip *compressed = marrow_compress_clip(scene, clip, options, NULL, &error);
    assert_string_equal(error.message, "");
    comparison c = {scene, compressed, bounds, pose_at(scene, NULL, 0), pose_at(scene, NULL, 0), 0};
    uint64_t seed = 1;
    for (size_t i = 0; i < 400; i++) {
        const marrow_channel *channel = &clip->channels[random_next(&seed) % clip->channel_count];
        const float key_time = channel->times[random_next(&seed) % channel->key_count];
        compare_at(&c, key_time, MARROW_PLAY_CLAMPED);
        compare_at(&c, nextafterf(key_time, -INFINITY), MARROW_PLAY_CLAMPED);
        compare_at(&c, clip->start + clip->duration * random_between(&seed, -2, 2),
                   MARROW_PLAY_LOOPED);
    }
    compare_at(&c, NAN, MARROW_PLAY_LOOPED);
    compare_at(&c, INFINITY, MARROW_PLAY_CLAMPED);
    if (size)
        *size = compressed->size;
    marrow_free_pose(c.actual);
    marrow_free_pose(c.expected);
    marrow_free_compressed_clip(compressed);
    marrow_free(scene);
    return c.worst;
}

static const marrow_compress_options millimetre = {0.001F, 0.1F, 0.001F};

typedef struct key_store {
    float times[MOST_KEYS], values[3 * MOST_KEYS * MORPHS];
} key_store;

// A random walk that may be still, gentle or wild, at uneven times of which some are jumps.
static marrow_channel random_channel(uint64_t *seed, marrow_index node, marrow_property property,
                                     float start, key_store *keys) {
    static const size_t widths[] = {3, 4, 3, MORPHS - 1}, counts[] = {1, 2, 5, 12, 40, MOST_KEYS};
    static const float strides[] = {0, 1e-6F, 0.002F, 0.05F, 1};
    const bool is_rotation = property == MARROW_PROPERTY_ROTATION;
    const bool is_scale = property == MARROW_PROPERTY_SCALE, is_even = random_next(seed) % 2;
    const marrow_interpolation interpolation = random_next(seed) % (is_rotation ? 4 : 3);
    const size_t width = widths[property],
                 items = interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
    const size_t count = counts[random_next(seed) % (items == 3 ? 4 : 6)];
    const float stride = strides[random_next(seed) % (is_scale ? 4 : 5)];
    float value[4] = {1, 1, 1, 1};
    for (size_t i = 0; i < width && !is_scale; i++)
        value[i] = random_between(seed, -0.3F, 0.3F);
    for (size_t key = 0; key < count; key++) {
        const float share = (float)key + (is_even ? 0 : random_between(seed, 0, 0.9F));
        const bool jumps = key % 2 == 1 && random_next(seed) % 8 == 0;
        keys->times[key] = jumps ? keys->times[key - 1] : start + 3 * share / (float)count;
        for (size_t i = 0; i < width; i++)
            value[i] += random_between(seed, -stride, stride) / (is_scale ? 5.0F : 1.0F);
        if (is_rotation) {
            const float sign = items == 1 && random_next(seed) % 4 == 0 ? -1 : 1;
            mrw_quat_store(mrw_quat_scale(mrw_quat_normalize(mrw_quat_load(value)), sign), value);
        }
        for (size_t i = 0; i < items * width; i++)
            keys->values[key * items * width + i] =
                i / width == items / 2 ? value[i % width] : random_between(seed, -stride, stride);
    }
    marrow_channel channel = make_channel(node, property, interpolation, keys->times, count,
                                          keys->values, count * items * width);
    channel.first_weight = property == MARROW_PROPERTY_WEIGHTS;
    return channel;
}

// A tree with long chains, mirrors and uneven scales, and a clip that plays only some of its keys.
static marrow_scene *random_scene(uint64_t *seed, size_t node_count) {
    static key_store keys[3 * MOST_NODES + 1];
    static marrow_channel channels[3 * MOST_NODES + 1];
    marrow_builder *builder = marrow_create_builder(NULL);
    const float start = random_next(seed) % 2 ? 0 : random_between(seed, -20, 100);
    size_t count = 0;
    for (marrow_index i = 0; i < node_count; i++) {
        marrow_node node = marrow_default_node();
        node.parent = i % 8 && random_next(seed) % 5 ? i - 1 : random_next(seed) % (i / 8 + 1) - 1;
        node.transform.translation.y = random_between(seed, 0, 0.4F);
        node.transform.rotation = random_rotation(seed);
        if (random_next(seed) % 5 == 0)
            node.transform.scale = mrw_vec3(-1.5F, random_between(seed, 0.7F, 2), 1);
        marrow_add_node(builder, &node);
        for (marrow_property property = 0; property <= MARROW_PROPERTY_SCALE; property++) {
            channels[count] = random_channel(seed, i, property, start, &keys[count]);
            count += random_next(seed) % 4 < (property == MARROW_PROPERTY_ROTATION ? 3U : 1U);
        }
    }
    add_morphs(builder, 0, (const char *[]){"a", "b", "c", "d", "e"}, MORPHS);
    channels[count] = random_channel(seed, 0, MARROW_PROPERTY_WEIGHTS, start, &keys[count]);
    const marrow_clip clip = {.start = start + (random_next(seed) % 2 ? 0 : 0.4F),
                              .duration = random_between(seed, 2, 3.5F),
                              .channels = channels,
                              .channel_count = count + 1};
    marrow_add_clip(builder, &clip);
    return finish_scene(builder);
}

TEST(the_error_is_bounded_on_random_rigs) {
    double worst = 0;
    for (uint64_t round = 0; round < 40; round++) {
        uint64_t seed = round;
        const marrow_compress_options options = {powf(10, random_between(&seed, -3, -1)),
                                                 random_between(&seed, 0.02F, 0.5F),
                                                 powf(10, random_between(&seed, -4, -1))};
        marrow_scene *scene = random_scene(&seed, round == 0 ? MOST_NODES : 1 + (size_t)round % 12);
        worst = fmax(worst, assert_within(scene, &options, options, NULL));
    }
    assert_true(worst > 0.5); // the tolerance is used, too
}

TEST(the_defaults_follow_the_size_of_the_model) {
    size_t sizes[3];
    const float units[] = {1, 100, 0.01F};
    for (size_t i = 0; i < 3; i++) {
        const marrow_options options = {.conventions.meters_per_unit = units[i]};
        marrow_scene *scene = load_sample("character.glb", &options);
        const float size = (float)distance(scene->bounds.min, scene->bounds.max);
        const marrow_compress_options bounds = {0.0005F * size, size / 20, 0.0005F};
        assert_true(assert_within(scene, NULL, bounds, &sizes[i]) > 0.1);
        assert_near(sizes[i], sizes[0], (double)sizes[0] / 20);
    }
    // Without meshes, the nodes give the size: 1 to 3 metres.
    const marrow_compress_options bounds = {0.0015F, 0.05F, 0};
    marrow_scene *figure = make_figure((figure_style){.is_clip_only = true});
    assert_true(assert_within(figure, NULL, bounds, NULL) > 0.05);
}

// An arm of a metre below the node that the channels move.
static marrow_scene *make_arm(const marrow_channel *channels, size_t count) {
    marrow_builder *builder = marrow_create_builder(NULL);
    add_morphs(builder, add_node_at(builder, "shoulder", MARROW_NONE, 0, 0, 0),
               (const char *[]){"flex"}, 1);
    add_node_at(builder, "hand", 0, 1, 0, 0);
    add_clip_of(builder, channels, count);
    return finish_scene(builder);
}

TEST(hard_tracks_keep_the_bound) {
    const marrow_channel cases[] = {
        // A teleport that is too far for any number of bits, half turns, and scales through 0.
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 1, 1, 2),
             FLOATS(0, 0, 0, 0.3F, 0, 0, 0, -1e6F, 0, 0, -1e6F, 0)),
        KEYS(0, ROTATION, LINEAR, FLOATS(0, 1, 2, 3, 4),
             FLOATS(0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, -1, 0, -1, 0, 0, 0, 0, 0, 1)),
        KEYS(0, ROTATION, NLERP, FLOATS(0, 1, 2, 3),
             FLOATS(0, 0.6F, 0, 0.8F, -0.0F, -0.0F, -0.0F, -1, 0, 1, 0, 0, 1, 0, 0, 0)),
        KEYS(0, SCALE, LINEAR, FLOATS(0, 1, 2), FLOATS(0, 0, 0, 1, 1, 1, 0, 0, 0)),
        KEYS(0, SCALE, LINEAR, FLOATS(0, 1), FLOATS(1, 1, 1, -1, 2, 1)),
        // Equal keys, between which only the tangents move; and a jump at the very end.
        KEYS(0, TRANSLATION, CUBIC, FLOATS(0, 1),
             FLOATS(0, 0, 0, 0, 0, 0, 4, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0)),
        KEYS(0, WEIGHTS, STEP, FLOATS(0, 0.5F, 1), FLOATS(0, 1, 0.3F)),
        // A clip that has no length.
        KEYS(0, TRANSLATION, LINEAR, FLOATS(0, 0), FLOATS(1, 2, 3, 4, 5, 6)),
    };
    for (size_t i = 0; i < MRW_COUNT_OF(cases); i++)
        assert_within(make_arm(&cases[i], 1), &millimetre, millimetre, NULL);
}

TEST(keys_that_add_nothing_are_removed) {
    static float times[600], moves[3 * 600], turns[4 * 600];
    for (size_t i = 0; i < 600; i++) {
        times[i] = (float)i / 60;
        moves[3 * i] = times[i];
        mrw_quat_store(turn_about(0, 1, 0, 30), turns + 4 * i);
    }
    const marrow_channel channels[] = {KEYS(0, TRANSLATION, LINEAR, times, moves),
                                       KEYS(0, ROTATION, LINEAR, times, turns)};
    size_t size = 0;
    assert_within(make_arm(channels, 2), &millimetre, millimetre, &size);
    assert_in_range(size, 0, sizeof times + 500);
}

TEST(what_a_clip_has_no_channel_for_is_left_alone) {
    const marrow_channel channels[] = {
        KEYS(1, TRANSLATION, LINEAR, FLOATS(0, 1), FLOATS(0, 0, 0, 2, 0, 0)),
        KEYS(0, SCALE, LINEAR, FLOATS(0), FLOATS(1, 1, 1)),
        KEYS(MARROW_NONE, POINTER, LINEAR, FLOATS(0, 1), FLOATS(0, 1))};
    marrow_scene *scene = make_arm(channels, 3);
    marrow_compressed_clip *clip = marrow_compress_clip(scene, scene->clips, NULL, NULL, NULL);
    marrow_pose *pose = pose_at(scene, NULL, 0);
    for (size_t i = 0; i < 20; i++)
        ((float *)pose->locals)[i] = 7;
    pose->weights[0] = 7;
    assert_ok(marrow_sample_compressed_clip(scene, clip, 0.5, MARROW_PLAY_CLAMPED, pose));
    assert_floats(&pose->locals[0], 7, 7, 7, 7, 7, 7, 7, 1, 1, 1);
    assert_floats_near(&pose->locals[1], FLOATS(1, 0, 0, 7, 7, 7, 7, 7, 7, 7), 10, 0.001);
    assert_floats(pose->weights, 7);

    float mask[2] = {0, 0};
    assert_ok(marrow_fill_clip_mask(scene, clip->info, 1, mask, 2));
    assert_floats(mask, 0, 1);
    marrow_free_pose(pose);
    marrow_free_compressed_clip(clip);
    marrow_free(scene);
}

TEST(bad_arguments_are_refused) {
    marrow_scene *scene = make_figure((figure_style){0});
    marrow_scene *other = make_figure((figure_style){.has_spacer = true});
    marrow_error error;
    assert_null(marrow_compress_clip(scene, NULL, NULL, NULL, &error));
    assert_int_equal(error.code, MARROW_ERROR_ARGUMENT);
    assert_null(marrow_compress_clip(other, scene->clips, NULL, NULL, &error));
    assert_error(&error, MARROW_ERROR_WRONG_RIG, "another rig");
    const marrow_compress_options negative = {.reach = -1}, not_a_number = {.tolerance = NAN};
    assert_null(marrow_compress_clip(scene, scene->clips, &negative, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "reach is negative");
    assert_null(marrow_compress_clip(scene, scene->clips, &not_a_number, NULL, &error));
    assert_error(&error, MARROW_ERROR_ARGUMENT, "tolerance is negative or not finite");

    marrow_compressed_clip *clip = marrow_compress_clip(scene, scene->clips, NULL, NULL, NULL);
    marrow_pose *pose = pose_at(other, NULL, 0);
    const marrow_playback looped = MARROW_PLAY_LOOPED;
    assert_int_equal(marrow_sample_compressed_clip(scene, clip, 0, looped, pose),
                     MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_sample_compressed_clip(other, clip, 0, looped, pose),
                     MARROW_ERROR_WRONG_RIG);
    assert_int_equal(marrow_sample_compressed_clip(other, NULL, 0, looped, pose),
                     MARROW_ERROR_ARGUMENT);
    marrow_free_pose(pose);
    marrow_free_compressed_clip(clip);
    marrow_free_compressed_clip(NULL);
    marrow_free(scene);
    marrow_free(other);
}

static bool compress_first_clip(const void *scene, const marrow_allocator *allocator,
                                marrow_error *error) {
    marrow_compressed_clip *clip =
        marrow_compress_clip(scene, ((const marrow_scene *)scene)->clips,
                             &(marrow_compress_options){.tolerance = 0.1F}, allocator, error);
    const bool is_made = clip != NULL;
    marrow_free_compressed_clip(clip);
    return is_made;
}

TEST(compressing_survives_failing_allocations) {
    uint64_t seed = 3;
    marrow_scene *scene = random_scene(&seed, 4);
    assert_survives_failing_allocations(compress_first_clip, scene);
    marrow_free(scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_error_is_bounded_on_random_rigs),
        cmocka_unit_test(the_defaults_follow_the_size_of_the_model),
        cmocka_unit_test(hard_tracks_keep_the_bound),
        cmocka_unit_test(keys_that_add_nothing_are_removed),
        cmocka_unit_test(what_a_clip_has_no_channel_for_is_left_alone),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(compressing_survives_failing_allocations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
