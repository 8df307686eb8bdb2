// Animations, with KHR_animation_pointer.
#include "formats/gltf/scene/animations.h"

#include "base/number/number.h"
#include "formats/gltf/data/accessors.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/scene/nodes.h"

typedef struct mrw_gltf_key_sampler {
    marrow_index input, output;
    marrow_interpolation interpolation;
    bool is_sound;
} mrw_gltf_key_sampler;

typedef struct mrw_gltf_animation {
    marrow_index index;
    mrw_gltf_key_sampler *samplers;
    size_t sampler_count;
} mrw_gltf_animation;

// A channel on its way. Its node is the file's until it is added.
typedef struct mrw_gltf_channel {
    marrow_channel channel;
    bool has_target;
    bool is_one_weight;
} mrw_gltf_channel;

// In the order of marrow_property.
static const char *const mrw_gltf_paths[] = {"translation", "rotation", "scale",
                                             "weights",     "pointer",  NULL};

static bool mrw_gltf_read_key_sampler(mrw_gltf *gltf, const mrw_json *json, void *target) {
    static const char *const names[] = {"LINEAR", "STEP", "CUBICSPLINE", NULL};
    mrw_gltf_animation *animation = (mrw_gltf_animation *)target;
    mrw_gltf_key_sampler *sampler = &animation->samplers[animation->sampler_count++];
    uint32_t interpolation = MARROW_INTERPOLATION_LINEAR;
    sampler->is_sound = false;
    MRW_CHECK(
        mrw_gltf_require_index(gltf, json, "input", gltf->accessor_count, &sampler->input) &&
        mrw_gltf_require_index(gltf, json, "output", gltf->accessor_count, &sampler->output) &&
        mrw_gltf_need(gltf, MRW_GLTF_ACCESSOR, sampler->input) &&
        mrw_gltf_need(gltf, MRW_GLTF_ACCESSOR, sampler->output) &&
        mrw_gltf_get_choice(gltf, json, "interpolation", names, &interpolation));
    sampler->interpolation = (marrow_interpolation)interpolation;
    if (gltf->accessors.items[sampler->input].type != MARROW_ACCESSOR_SCALAR)
        return MRW_GLTF_INVALID(gltf, "input", "the accessor must be SCALAR");
    sampler->is_sound = true;
    return mrw_gltf_note_use(gltf, sampler->input, MRW_GLTF_USE_OTHER) &&
           mrw_gltf_note_use(gltf, sampler->output, MRW_GLTF_USE_OTHER) &&
           mrw_gltf_skip_extras(gltf, json);
}

// ---- Targets ----

// Takes `prefix` and an index off the start of a pointer.
static bool mrw_gltf_take_index(mrw_str *pointer, const char *prefix, marrow_index *index) {
    const mrw_str digits = mrw_str_skip(*pointer, strlen(prefix));
    MRW_CHECK(mrw_str_starts(*pointer, prefix) && digits.size > 0 && mrw_is_digit(digits.data[0]));
    int64_t number = 0;
    const char *end = mrw_scan_integer(digits.data, digits.data + digits.size, &number);
    *index = (marrow_index)MRW_MIN(number, (int64_t)MARROW_NONE);
    *pointer = mrw_str_skip(digits, (size_t)(end - digits.data));
    return true;
}

// Makes an ordinary channel of a pointer to a node's transform or weights.
static bool mrw_gltf_resolve_pointer(mrw_gltf *gltf, mrw_gltf_channel *target) {
    marrow_channel *channel = &target->channel;
    mrw_str rest = mrw_str_of(channel->pointer);
    marrow_index node = MARROW_NONE;
    if (!mrw_gltf_take_index(&rest, "/nodes/", &node))
        return true;
    if (node >= gltf->node_count)
        return MRW_GLTF_INVALID(gltf, "pointer", "node %zu is out of range (%zu items)",
                                (size_t)node, gltf->node_count);
    for (size_t i = 0; i < MARROW_PROPERTY_POINTER; i++)
        if (mrw_str_starts(rest, "/") && mrw_str_is(mrw_str_skip(rest, 1), mrw_gltf_paths[i]))
            channel->property = (marrow_property)i;
    marrow_index weight = 0;
    if (mrw_gltf_take_index(&rest, "/weights/", &weight) && rest.size == 0) {
        channel->property = MARROW_PROPERTY_WEIGHTS;
        channel->first_weight = weight;
        target->is_one_weight = true;
    }
    if (channel->property != MARROW_PROPERTY_POINTER) {
        channel->node = node;
        channel->pointer = NULL;
    }
    return true;
}

static MRW_RARE bool mrw_gltf_read_pointer(mrw_gltf *gltf, const mrw_json *json, void *target) {
    mrw_gltf_channel *channel = (mrw_gltf_channel *)target;
    MRW_CHECK(mrw_gltf_require(gltf, json, "pointer") &&
              mrw_gltf_get_string(gltf, json, "pointer", &channel->channel.pointer));
    channel->has_target = channel->channel.pointer != NULL;
    return mrw_gltf_resolve_pointer(gltf, channel);
}

static bool mrw_gltf_read_channel_target(mrw_gltf *gltf, const mrw_json *json, void *target) {
    mrw_gltf_channel *channel = (mrw_gltf_channel *)target;
    uint32_t path = 0;
    MRW_CHECK(mrw_gltf_require_choice(gltf, json, "path", mrw_gltf_paths, &path));
    channel->channel.property = (marrow_property)path;
    if (path == MARROW_PROPERTY_POINTER)
        return mrw_gltf_read_extension(gltf, json, "KHR_animation_pointer", mrw_gltf_read_pointer,
                                       channel);
    MRW_CHECK(mrw_gltf_get_index(gltf, json, "node", gltf->node_count, &channel->channel.node));
    channel->has_target = channel->channel.node != MARROW_NONE;
    return true;
}

// ---- Keys ----

static size_t mrw_gltf_values_per_key(const marrow_channel *channel) {
    return channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
}

// Sets `components` and `key_count`, from the sizes of the sampler's accessors.
static bool mrw_gltf_measure_keys(mrw_gltf *gltf, const mrw_gltf_key_sampler *sampler,
                                  marrow_channel *channel) {
    const marrow_accessor *output = &gltf->accessors.items[sampler->output];
    const size_t time_count = gltf->accessors.items[sampler->input].count;
    const size_t per_key = mrw_gltf_values_per_key(channel);
    const uint32_t width = marrow_count_components(output->type);
    size_t run = 1; // the elements in one value
    if (channel->property >= MARROW_PROPERTY_WEIGHTS && time_count > 0)
        run = MRW_MAX(output->count / per_key / time_count, 1);
    if (channel->property < MARROW_PROPERTY_WEIGHTS &&
        width != (channel->property == MARROW_PROPERTY_ROTATION ? 4U : 3U))
        return MRW_GLTF_INVALID(gltf, "sampler", "an output of %zu components is no %s",
                                (size_t)width, mrw_gltf_paths[channel->property]);
    if (run > UINT32_MAX / 16)
        return MRW_GLTF_INVALID(gltf, "sampler", "the output has too many numbers for each key");
    channel->components = (uint32_t)run * width;
    channel->key_count = MRW_MIN(time_count, output->count / per_key / run);
    return (channel->key_count == time_count && time_count * per_key * run == output->count) ||
           MRW_GLTF_WARN(gltf, "sampler", MARROW_WARNING_COUNT,
                         "%zu key times do not match %zu output values", time_count, output->count);
}

// Cuts the run of weights to the `room` that the node has for it.
static bool mrw_gltf_fit_weights(mrw_gltf *gltf, mrw_gltf_channel *source, uint32_t room) {
    marrow_channel *channel = &source->channel;
    const uint32_t expected = source->is_one_weight ? 1 : room;
    if (channel->components != expected)
        MRW_CHECK(MRW_GLTF_WARN(gltf, "sampler", MARROW_WARNING_COUNT,
                                "the keys have %zu weights each, and the target has %zu",
                                (size_t)channel->components, (size_t)expected));
    if (channel->components <= expected)
        return true;
    const size_t count = channel->key_count * mrw_gltf_values_per_key(channel);
    const size_t size = expected * sizeof(float);
    float *values = (float *)mrw_push(gltf->context, MARROW_LIFETIME_SCENE, count, size);
    MRW_CHECK(values);
    for (size_t i = 0; i < count; i++)
        memcpy(values + i * expected, channel->values + i * channel->components, size);
    channel->values = values;
    channel->components = expected;
    return true;
}

static bool mrw_gltf_read_keys(mrw_gltf *gltf, const mrw_gltf_key_sampler *sampler,
                               marrow_channel *channel) {
    const marrow_accessor_type type = gltf->accessors.items[sampler->output].type;
    const mrw_gltf_form form = {MARROW_LIFETIME_SCENE, marrow_count_components(type), false, false};
    channel->interpolation = sampler->interpolation;
    MRW_CHECK(mrw_gltf_measure_keys(gltf, sampler, channel));
    channel->times = mrw_gltf_times(gltf, sampler->input);
    channel->values = mrw_gltf_floats(gltf, sampler->output, form);
    return channel->times && channel->values;
}

// ---- Channels ----

static bool mrw_gltf_check_target_is_new(mrw_gltf *gltf, const mrw_gltf_channel *source,
                                         marrow_index clip) {
    if (source->channel.node == MARROW_NONE || source->is_one_weight)
        return true;
    marrow_index *last = &gltf->nodes[source->channel.node].last_clips[source->channel.property];
    const bool is_new = *last != clip + 1;
    *last = clip + 1;
    return is_new || MRW_GLTF_WARN(gltf, "target", MARROW_WARNING_DUPLICATE,
                                   "an earlier channel has the same target");
}

static bool mrw_gltf_read_channel(mrw_gltf *gltf, const mrw_json *json, void *target) {
    const mrw_gltf_animation *animation = (const mrw_gltf_animation *)target;
    mrw_gltf_channel source = MRW_ZERO;
    marrow_channel *channel = &source.channel;
    marrow_index sampler = 0;
    channel->node = MARROW_NONE;
    MRW_CHECK(mrw_gltf_require_index(gltf, json, "sampler", animation->sampler_count, &sampler) &&
              mrw_gltf_require(gltf, json, "target") &&
              mrw_gltf_read_part(gltf, json, "target", mrw_gltf_read_channel_target, &source) &&
              mrw_gltf_get_extras(gltf, json, &channel->extras));
    if (!source.has_target)
        return MRW_GLTF_WARN(gltf, "target", MARROW_WARNING_SKIPPED,
                             "skipped a channel that has no node");
    if (!animation->samplers[sampler].is_sound)
        return true; // it has had its warning

    const bool is_weights = channel->property == MARROW_PROPERTY_WEIGHTS;
    const uint32_t weight_count =
        is_weights ? mrw_gltf_count_weights(gltf, &gltf->nodes[channel->node]) : 0;
    if (is_weights && channel->first_weight >= weight_count)
        return gltf->options->skip_meshes ||
               MRW_GLTF_WARN(gltf, "target", MARROW_WARNING_REFERENCE,
                             "skipped a channel for morph weights that the node does not have");

    MRW_CHECK(mrw_gltf_check_target_is_new(gltf, &source, animation->index) &&
              mrw_gltf_read_keys(gltf, &animation->samplers[sampler], channel));
    if (is_weights && channel->key_count > 0)
        MRW_CHECK(mrw_gltf_fit_weights(gltf, &source, weight_count));
    if (channel->node != MARROW_NONE)
        channel->node = gltf->nodes[channel->node].added;
    return MRW_APPEND(gltf->context, &gltf->channels, *channel);
}

bool mrw_gltf_read_animation(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    const mrw_json *samplers = mrw_json_get(json, "samplers");
    mrw_gltf_animation animation = {index,
                                    MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD,
                                             mrw_gltf_key_sampler, samplers ? samplers->count : 0),
                                    0};
    marrow_clip clip = MRW_ZERO;
    gltf->channels.count = 0;
    MRW_CHECK(
        animation.samplers && mrw_gltf_get_common(gltf, json, &clip.name, &clip.extras) &&
        mrw_gltf_read_optional_parts(gltf, json, "samplers", mrw_gltf_read_key_sampler,
                                     &animation) &&
        mrw_gltf_read_optional_parts(gltf, json, "channels", mrw_gltf_read_channel, &animation));
    if (!mrw_json_first(mrw_json_get(json, "channels")))
        MRW_CHECK(MRW_GLTF_WARN(gltf, "channels", MARROW_WARNING_INVALID,
                                "an animation must have a channel"));
    clip.duration = -1;
    clip.channels = gltf->channels.items;
    clip.channel_count = gltf->channels.count;
    return marrow_add_clip(gltf->builder, &clip) != MARROW_NONE;
}
