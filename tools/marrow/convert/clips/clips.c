// Clips as animations.
#include "convert/converter.h"
#include "keys.h"

#include <math.h>
#include <string.h>

typedef struct clip_writer {
    converter *job;
    track window;  // what all tracks of the clip have in common
    json channels; // the items
    json samplers;
    size_t count;
} clip_writer;

static marrow_index get_times(converter *job, const key_list *keys) {
    marrow_index *written = table_slot(&job->times, keys->times.data, keys->times.size);
    if (*written == MARROW_NONE)
        *written = add_accessor(&job->glb, &(accessor){.values = keys->times.data,
                                                       .count = keys->count,
                                                       .width = 1,
                                                       .component = COMPONENT_FLOAT,
                                                       .has_bounds = true});
    return *written;
}

// Writes a channel and its sampler. `pointer` counts only without a node.
static void write_channel(clip_writer *writer, const marrow_channel *source, const key_list *keys,
                          marrow_index output, marrow_index node, const char *pointer) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights", "pointer"};
    static const char *const interpolations[] = {"LINEAR", "STEP", "CUBICSPLINE"};
    json *out = &writer->samplers;
    json_object(out, NULL);
    json_size(out, "input", get_times(writer->job, keys));
    json_size(out, "output", output);
    json_string(out, "interpolation", interpolations[keys->interpolation]);
    json_end(out);

    out = &writer->channels;
    json_object(out, NULL);
    json_size(out, "sampler", writer->count++);
    json_object(out, "target");
    json_index(out, "node", node);
    json_string(out, "path", paths[source->property]);
    if (node == MARROW_NONE) {
        json_object(out, "extensions");
        json_object(out, use_extension(&writer->job->glb, "KHR_animation_pointer"));
        json_string(out, "pointer", pointer);
        json_end(out);
        json_end(out);
    }
    json_end(out);
    write_attachments(writer->job, out, &source->extras);
    json_end(out);
    writer->window.lasts = false;
}

static void free_keys(const key_list *keys) {
    free(keys->times.data);
    free(keys->values.data);
}

static size_t count_values(const key_list *keys) {
    return keys->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 * keys->count : keys->count;
}

// glTF animates a truth value as bytes.
static marrow_index add_flags(glb_file *glb, const key_list *keys) {
    const size_t count = keys->values.size / sizeof(float);
    uint8_t *flags = allocate(count, 1);
    for (size_t i = 0; i < count; i++)
        flags[i] = ((const float *)(void *)keys->values.data)[i] != 0;
    const marrow_index added = add_accessor(
        glb, &(accessor){.values = flags, .count = count, .width = 1, .component = COMPONENT_U8});
    free(flags);
    return added;
}

static void write_single(clip_writer *writer, const marrow_channel *channel) {
    converter *job = writer->job;
    bytes pointer = {0};
    pointer_kind kind = POINTER_NUMBERS;
    if (channel->property == MARROW_PROPERTY_POINTER)
        kind = translate_pointer(job, channel, &pointer);
    if (kind == POINTER_LOST) {
        warn(&job->losses, "the animation of %s is left out", channel->pointer);
    } else {
        track source = writer->window;
        source.channels = &channel;
        source.channel_count = 1;
        source.width = channel->components;
        const key_list keys = make_keys(&source);
        const marrow_index output =
            kind == POINTER_FLAG ? add_flags(&job->glb, &keys)
                                 : add_floats(&job->glb, keys.values.data, count_values(&keys),
                                              channel->components, TARGET_NONE);
        write_channel(writer, channel, &keys, output, channel->node, (const char *)pointer.data);
        free_keys(&keys);
    }
    free(pointer.data);
}

// ---- Morph weights

// Writes the part of a node's weights that belongs to the mesh on `holder`.
static void write_held_weights(clip_writer *writer, const track *source, const key_list *keys,
                               marrow_index holder) {
    converter *job = writer->job;
    const marrow_instance *instance = job->nodes[holder].instance;
    const size_t width = job->scene->meshes[instance->mesh].morph_count;
    const size_t first = instance->first_weight - job->scene->nodes[instance->node].first_weight;
    bool is_moved = false;
    for (size_t i = 0; i < source->channel_count && !is_moved; i++) {
        const marrow_channel *channel = source->channels[i];
        is_moved = width > 0 && channel->first_weight < first + width &&
                   first < (size_t)channel->first_weight + channel->components;
    }
    if (!is_moved)
        return;
    const size_t count = count_values(keys);
    float *values = allocate(count, width * sizeof *values);
    for (size_t i = 0; i < count; i++)
        memcpy(values + i * width, keys->values.data + (i * source->width + first) * sizeof *values,
               width * sizeof *values);
    const marrow_index output = add_floats(&job->glb, values, count * width, 1, TARGET_NONE);
    write_channel(writer, source->channels[0], keys, output, holder, NULL);
    free(values);
}

// glTF moves all the weights of a mesh in one channel.
static void write_node_weights(clip_writer *writer, const marrow_channel *const *channels,
                               size_t count) {
    const converter *job = writer->job;
    const marrow_node *node = &job->scene->nodes[channels[0]->node];
    track source = writer->window;
    source.channels = channels;
    source.channel_count = count;
    source.width = node->weight_count;
    source.rest = job->scene->weights + node->first_weight;
    const key_list keys = make_keys(&source);
    for (marrow_index i = channels[0]->node; i != MARROW_NONE; i = job->nodes[i].next_holder)
        if (job->nodes[i].instance)
            write_held_weights(writer, &source, &keys, i);
    free_keys(&keys);
}

// By node, and then in the clip's order.
static int compare_channels(const void *first, const void *second) {
    const marrow_channel *a = *(const marrow_channel *const *)first;
    const marrow_channel *b = *(const marrow_channel *const *)second;
    if (a->node != b->node)
        return a->node < b->node ? -1 : 1;
    return (a > b) - (a < b);
}

static void write_channels(clip_writer *writer, const marrow_clip *clip) {
    const marrow_channel **weights = allocate(clip->channel_count, sizeof(const marrow_channel *));
    size_t count = 0;
    for (size_t i = 0; i < clip->channel_count; i++) {
        if (clip->channels[i].property == MARROW_PROPERTY_WEIGHTS)
            weights[count++] = &clip->channels[i];
        else
            write_single(writer, &clip->channels[i]);
    }
    qsort(weights, count, sizeof(const marrow_channel *), compare_channels);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && weights[end]->node == weights[first]->node)
            end++;
        write_node_weights(writer, weights + first, end - first);
    }
    free(weights);
}

// ---- The clip

// An animation is as long as its keys, and those start at 0 or later.
static track window_of(converter *job, const marrow_clip *clip, const char *name) {
    track window = {.start = clip->start,
                    .end = marrow_wrap_time(clip, INFINITY, MARROW_PLAY_CLAMPED),
                    .delay = clip->start < 0 ? -clip->start : 0,
                    .lasts = true};
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (window.end - channel->times[channel->key_count - 1] <= 1e-6F * clip->duration)
            window.lasts = false;
    }
    if (window.delay > 0)
        warn(&job->losses, "clip \"%s\" starts before 0, and is moved %g s later", name,
             (double)window.delay);
    return window;
}

// An animation must have a channel. This one keeps the name and length of a clip that has none.
static void hold_first_node(clip_writer *writer) {
    const marrow_vec3 rest = writer->job->nodes[0].transform.translation;
    const marrow_channel still = {.property = MARROW_PROPERTY_TRANSLATION,
                                  .components = 3,
                                  .key_count = 1,
                                  .times = &writer->window.start,
                                  .values = (const float[]){rest.x, rest.y, rest.z},
                                  .extras.json = ""};
    writer->window.lasts = true;
    write_single(writer, &still);
}

void write_clip(converter *job, const marrow_clip *clip, const char *name) {
    clip_writer writer = {.job = job, .window = window_of(job, clip, name)};
    write_channels(&writer, clip);
    if (writer.count == 0 && job->node_count == 0) {
        warn(&job->losses, "clip \"%s\" moves nothing, and is left out", name);
        return;
    }
    if (writer.count == 0)
        hold_first_node(&writer);
    if (clip->is_additive)
        warn(&job->losses, "clip \"%s\" is additive, which glTF cannot say; its keys are absolute",
             name);
    if (clip->is_cumulative)
        warn(&job->losses, "the clips are meant to be summed, not averaged, which glTF cannot say");

    json *out = begin_item(&job->glb, LIST_ANIMATIONS);
    json_name(out, name);
    json_items(out, "channels", &writer.channels);
    json_items(out, "samplers", &writer.samplers);
    write_attachments(job, out, &clip->extras);
    end_item(&job->glb, LIST_ANIMATIONS);
    free(writer.channels.text.data);
    free(writer.samplers.text.data);
}
