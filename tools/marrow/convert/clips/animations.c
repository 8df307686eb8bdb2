// Clips as animations. Keys that channels share in the model are made and written once.
#include "edits.h"
#include "keys.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct clip_writer {
    converter *job;
    clip_window window;
    json channels; // the items
    json samplers;
    size_t count;
} clip_writer;

typedef struct key_sampler {
    bool is_written;
    marrow_index input, output;
    marrow_interpolation interpolation;
} key_sampler;

// ---- Samplers

// Appends all that a sampler's keys take from a channel, by their addresses.
static void describe_source(bytes *source, const clip_window *window,
                            const marrow_channel *channel) {
    const float last = channel->times[channel->key_count - 1];
    const float times[] = {window->start, window->lasts ? window->end : fminf(window->end, last),
                           window->delay};
    const uintptr_t keys[] = {(uintptr_t)channel->times,
                              (uintptr_t)channel->values,
                              channel->key_count,
                              channel->components,
                              channel->property,
                              channel->interpolation,
                              window->lasts};
    append(source, times, sizeof times);
    append(source, keys, sizeof keys);
}

// The sampler for what `source` describes, which it frees. It lasts until the next call.
static key_sampler *find_sampler(converter *job, bytes *source) {
    key_sampler *found = table_item(&job->key_sources, source->data, source->size,
                                    &job->key_samplers, sizeof *found);
    free(source->data);
    return found;
}

// Adds the plan's times, and frees it.
static key_sampler finish_sampler(converter *job, const key_plan *plan, marrow_index output) {
    const accessor times = {.values = plan->times.data,
                            .count = plan->count,
                            .width = 1,
                            .component = COMPONENT_FLOAT,
                            .has_bounds = true,
                            .role = ROLE_KEY_TIMES};
    const key_sampler made = {true, add_accessor(&job->glb, &times), output, plan->interpolation};
    free_key_plan(plan);
    return made;
}

// Writes a channel and its sampler. `pointer` counts only without a node.
static void write_channel(clip_writer *writer, const marrow_channel *source,
                          const key_sampler *keys, marrow_index node, const char *pointer) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights", "pointer"};
    static const char *const interpolations[] = {"LINEAR", "STEP", "CUBICSPLINE"};
    json *out = &writer->samplers;
    json_object(out, NULL);
    json_size(out, "input", keys->input);
    json_size(out, "output", keys->output);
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

// glTF animates a truth value as bytes.
static marrow_index add_values(glb_file *glb, const key_plan *plan, const marrow_channel *channel,
                               bool is_flag) {
    float *values = read_keys(plan, channel);
    accessor output = {.values = values,
                       .count = plan->count * plan->parts,
                       .width = channel->components,
                       .component = is_flag ? COMPONENT_U8 : COMPONENT_FLOAT,
                       .role = role_of_values(plan)};
    if (is_flag)
        for (size_t i = 0; i < output.count * output.width; i++)
            ((uint8_t *)values)[i] = values[i] != 0;
    const marrow_index added = add_accessor(glb, &output);
    free(values);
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
        bytes source = {0};
        describe_source(&source, &writer->window, channel);
        append(&source, &kind, sizeof kind);
        key_sampler *keys = find_sampler(job, &source);
        if (!keys->is_written) {
            const key_plan plan = plan_keys(&channel, 1, &writer->window);
            *keys = finish_sampler(job, &plan,
                                   add_values(&job->glb, &plan, channel, kind == POINTER_FLAG));
        }
        write_channel(writer, channel, keys, channel->node, (const char *)pointer.data);
    }
    free(pointer.data);
}

// ---- Morph weights

// `drivers` has the channel, or NULL, for each weight of the holder's node.
static bytes list_runs(const marrow_channel *const *drivers, size_t first, size_t count) {
    bytes runs = {0};
    for (size_t start = first, end = first; start < first + count; start = end) {
        const marrow_channel *channel = drivers[start];
        while (end < first + count && drivers[end] == channel)
            end++;
        const weight_run run = {channel, channel ? start - channel->first_weight : 0, end - start};
        append(&runs, &run, sizeof run);
    }
    return runs;
}

// Writes the part of a node's weights that belongs to the mesh on `holder`.
static void write_held_weights(clip_writer *writer, const marrow_channel *const *drivers,
                               marrow_index holder) {
    converter *job = writer->job;
    const marrow_instance *instance = job->nodes[holder].instance;
    const bytes list =
        list_runs(drivers, instance->first_weight - job->scene->nodes[instance->node].first_weight,
                  job->scene->meshes[instance->mesh].morph_count);
    const weight_run *runs = ITEMS(list, weight_run);
    const size_t run_count = ITEM_COUNT(list, weight_run);
    const marrow_channel **channels = allocate(run_count, sizeof(const marrow_channel *));
    size_t count = 0;
    bytes source = {0};
    for (size_t i = 0, place = 0; i < run_count; place += runs[i++].count) {
        const size_t shape[] = {runs[i].channel != NULL, runs[i].first, runs[i].count};
        append(&source, shape, sizeof shape);
        if (runs[i].channel)
            describe_source(&source, &writer->window, channels[count++] = runs[i].channel);
        else
            append(&source, instance->weights + place, runs[i].count * sizeof(float));
    }
    key_sampler *keys = find_sampler(job, &source);
    if (count > 0 && !keys->is_written) {
        const key_plan plan = plan_keys(channels, count, &writer->window);
        *keys = finish_sampler(job, &plan,
                               add_weights(&job->glb, &plan, runs, run_count, instance->weights));
    }
    if (count > 0)
        write_channel(writer, channels[0], keys, holder, NULL);
    free(channels);
    free(list.data);
}

// glTF moves all the weights of a mesh in one channel. Where ours overlap, the last counts.
static void write_node_weights(clip_writer *writer, const marrow_channel *const *channels,
                               size_t count) {
    const converter *job = writer->job;
    const marrow_index node = channels[0]->node;
    const marrow_channel **drivers =
        allocate(job->scene->nodes[node].weight_count, sizeof(const marrow_channel *));
    for (size_t i = 0; i < count; i++)
        for (size_t k = 0; k < channels[i]->components; k++)
            drivers[channels[i]->first_weight + k] = channels[i];
    for (marrow_index i = node; i != MARROW_NONE; i = job->nodes[i].next_holder)
        if (job->nodes[i].instance)
            write_held_weights(writer, drivers, i);
    free(drivers);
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
static clip_window window_of(converter *job, const planned_clip *planned) {
    const marrow_clip *clip = &planned->clip;
    clip_window window = {.start = clip->start,
                          .end = marrow_wrap_time(clip, INFINITY, MARROW_PLAY_CLAMPED),
                          .delay = clip->start < 0 || planned->starts_at_zero ? -clip->start : 0,
                          .lasts = true};
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (window.end - channel->times[channel->key_count - 1] <= 1e-6F * clip->duration)
            window.lasts = false;
    }
    if (window.delay > 0 && !planned->starts_at_zero)
        warn(&job->losses, "clip \"%s\" starts before 0, and is moved %g s later", clip->name,
             (double)window.delay);
    return window;
}

// An animation must have a channel. This one keeps the name and length of a clip that has none.
static void hold_first_node(clip_writer *writer) {
    static const float times[] = {-FLT_MAX}; // before any window
    const marrow_channel still = {.property = MARROW_PROPERTY_TRANSLATION,
                                  .components = 3,
                                  .key_count = 1,
                                  .times = times,
                                  .values = &writer->job->nodes[0].transform.translation.x,
                                  .extras.json = ""};
    writer->window.lasts = true;
    write_single(writer, &still);
}

// An engine needs the travel that was taken out, to move the character at that speed.
static void write_clip_attachments(converter *job, json *out, const planned_clip *planned) {
    json travel = {0};
    if (planned->has_travel) {
        json_object(&travel, NULL);
        json_floats(&travel, "translation", &planned->travel.translation, 3);
        json_floats(&travel, "rotation", &planned->travel.rotation, 4);
        json_end(&travel);
    }
    json_object(out, "extensions");
    end_extensions(job, out, &planned->clip.extras);
    write_extras(out, &planned->clip.extras, "rootMotion", &travel);
    free(travel.text.data);
}

void write_clip(converter *job, const planned_clip *planned) {
    const marrow_clip *clip = &planned->clip;
    const char *name = clip->name;
    clip_writer writer = {.job = job, .window = window_of(job, planned)};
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
    write_clip_attachments(job, out, planned);
    end_item(&job->glb, LIST_ANIMATIONS);
    free(writer.channels.text.data);
    free(writer.samplers.text.data);
}
