// Splitting a clip into tracks, and bounding the values that each takes at any time.
#include "anim/compress/compressor.h"
#include "anim/pose/sample.h"
#include "base/diagnostics.h"
#include "base/maths.h"

// Exporters leave this much rounding in scales of 1, which are stored best if they are exact.
#define MRW_SCALE_ROUNDING 1e-5F

// Drops the keys that have no effect from `start` to `end`.
static marrow_channel mrw_trim_channel(marrow_channel channel, float start, float end) {
    const size_t key_floats = mrw_item_count(&channel) / channel.key_count * channel.components;
    for (; channel.key_count > 1 && channel.times[1] <= start; channel.key_count--) {
        channel.times++;
        channel.values += key_floats;
    }
    while (channel.key_count > 1 && channel.times[channel.key_count - 1] > end &&
           channel.times[channel.key_count - 2] >= end)
        channel.key_count--;
    return channel;
}

// One of the points whose convex hull holds the curve: a key, or for the tangent of a cubic key the
// Bezier control point. Rotations that go the short way are put on the side of `previous`.
static void mrw_hull_point(const marrow_channel *channel, size_t item, const double previous[4],
                           double point[4]) {
    const size_t width = channel->components;
    const float *value = channel->values + item * width, *tangent = value;
    double seconds = 0, dot = 0;
    if (mrw_is_tangent(channel, item)) {
        const size_t key = item / 3;
        const size_t neighbor =
            item % 3 == 0 ? MRW_MAX(key, 1) - 1 : MRW_MIN(key + 1, channel->key_count - 1);
        seconds = (double)channel->times[neighbor] - channel->times[key];
        value = channel->values + (3 * key + 1) * width;
    }
    for (size_t i = 0; i < width; i++)
        dot += value[i] * previous[i];
    const bool flips = channel->property == MARROW_PROPERTY_ROTATION &&
                       channel->interpolation != MARROW_INTERPOLATION_CUBIC && dot < 0;
    for (size_t i = 0; i < width; i++)
        point[i] = (flips ? -value[i] : value[i]) + tangent[i] * seconds / 3;
}

// `first` is any other scale of the same track: between two of opposite signs lies 0.
static void mrw_include_scale(const double scale[3], const float first[3],
                              mrw_node_extent *extent) {
    for (size_t i = 0; i < 3; i++) {
        const double size = fabs(scale[i]);
        extent->scale = MRW_MAX(extent->scale, size);
        extent->low_scale = scale[i] * first[i] > 0 ? MRW_MIN(extent->low_scale, size) : 0;
        extent->is_uniform = extent->is_uniform &&
                             fabs(size - fabs(scale[0])) <= MRW_STILL * size &&
                             scale[i] * scale[0] * first[i] * first[0] >= 0;
    }
}

// Measures a track. For a translation or scale, that also sets its part of `extent`.
static void mrw_measure_track(mrw_track *track, float start, mrw_node_extent *extent) {
    const marrow_channel *channel = &track->channel;
    const float *first = track->first_value;
    mrw_sample_keys(channel, start, &track->key_hint, track->first_value);
    for (size_t i = 0; i < 3 && channel->property == MARROW_PROPERTY_SCALE; i++)
        track->first_value[i] = fabsf(first[i] - 1) < MRW_SCALE_ROUNDING ? 1 : first[i];
    double point[4] = {first[0], first[1], first[2], first[3]}, deviation = 0, largest = 0;
    for (size_t item = 0; item < mrw_item_count(channel); item++) {
        mrw_hull_point(channel, item, point, point);
        double square = 0, square_distance = 0;
        for (size_t i = 0; i < channel->components; i++) {
            square += point[i] * point[i];
            square_distance += (point[i] - first[i]) * (point[i] - first[i]);
            largest = MRW_MAX(largest, fabs(point[i]));
        }
        deviation = MRW_MAX(deviation, sqrt(square_distance));
        if (channel->property == MARROW_PROPERTY_TRANSLATION)
            extent->offset = MRW_MAX(extent->offset, sqrt(square));
        else if (channel->property == MARROW_PROPERTY_SCALE)
            mrw_include_scale(point, first, extent);
    }
    track->deviation = (float)MRW_MIN(deviation, FLT_MAX);
    track->largest =
        channel->property == MARROW_PROPERTY_ROTATION ? 1 : (float)MRW_MIN(largest, FLT_MAX);
}

static mrw_track mrw_make_track(const mrw_compressor *compressor, const marrow_channel *channel,
                                size_t target, mrw_node_extent *extent) {
    const float start = compressor->maker.clip->start;
    mrw_track track;
    memset(&track, 0, sizeof track);
    track.channel = mrw_trim_channel(*channel, start, compressor->end);
    track.property = channel->property;
    track.target = (uint32_t)target;
    mrw_measure_track(&track, start, extent);
    if (compressor->end <= start)
        track.deviation = 0;
    return track;
}

// Makes a track of nlerp keys give the mix before it is normalised. That is a straight line, which
// stays exact when the keys of other tracks cut it into parts.
static bool mrw_straighten_nlerp(mrw_context *context, marrow_channel *channel) {
    if (channel->interpolation != MARROW_INTERPOLATION_NLERP)
        return true;
    float *values = MRW_ALLOC(context, float, 4 * channel->key_count);
    MRW_CHECK(values);
    mrw_f4 previous = mrw_f4_splat(0), side = previous;
    for (size_t i = 0; i < channel->key_count; i++) {
        // Sides are decided as in sampling, which matters for keys that are half a turn apart.
        const mrw_f4 key = mrw_f4_load(channel->values + 4 * i);
        const mrw_f4 dot = mrw_f4_sum(mrw_f4_mul(previous, key));
        side = mrw_f4_flip(side, mrw_f4_if_less(dot, mrw_f4_splat(0), dot));
        mrw_f4_store(mrw_f4_flip(key, side), values + 4 * i);
        previous = key;
    }
    channel->values = values;
    channel->property = MARROW_PROPERTY_WEIGHTS; // which are mixed as plain numbers
    return true;
}

static bool mrw_gather_node_tracks(mrw_compressor *compressor, marrow_index node) {
    mrw_clip_maker *maker = &compressor->maker;
    marrow_transform rest = maker->scene->nodes[node].transform;
    mrw_node_extent *extent = &compressor->extents[node];
    extent->low_scale = DBL_MAX;
    extent->is_uniform = true;
    for (size_t i = 0; i < 3; i++) {
        // A part that the clip leaves alone is measured at rest.
        const marrow_channel *channel = mrw_node_tracks(maker, node)[i];
        marrow_channel held = mrw_linear_channel(node, (marrow_property)i, &compressor->end, 1);
        held.values = mrw_transform_part(&rest, held.property);
        mrw_track track = mrw_make_track(compressor, channel ? channel : &held, node, extent);
        if (channel)
            MRW_CHECK(mrw_straighten_nlerp(&maker->context, &track.channel) &&
                      MRW_APPEND(&maker->context, &compressor->tracks, track));
    }
    return true;
}

// Copies one component of a channel of morph weights into a track of its own.
static bool mrw_gather_weight_track(mrw_compressor *compressor, const marrow_channel *source,
                                    size_t weight) {
    mrw_context *context = &compressor->maker.context;
    const marrow_node *node = &compressor->maker.scene->nodes[source->node];
    const size_t component = weight - node->first_weight - source->first_weight;
    float *values = MRW_ALLOC(context, float, mrw_item_count(source));
    MRW_CHECK(values);
    for (size_t i = 0; i < mrw_item_count(source); i++)
        values[i] = source->values[i * source->components + component];
    marrow_channel channel = *source;
    channel.components = 1;
    channel.values = values;
    mrw_node_extent unused = MRW_ZERO;
    return MRW_APPEND(context, &compressor->tracks,
                      mrw_make_track(compressor, &channel, weight, &unused));
}

bool mrw_gather_tracks(mrw_compressor *compressor) {
    mrw_context *context = &compressor->maker.context;
    const marrow_scene *scene = compressor->maker.scene;
    const marrow_clip *clip = compressor->maker.clip;
    // Where channels overlap, the last one counts, as it does in sampling.
    const marrow_channel **sources =
        MRW_ALLOC_ZEROED(context, const marrow_channel *, scene->weight_count);
    compressor->extents = MRW_ALLOC_ZEROED(context, mrw_node_extent, scene->node_count);
    MRW_CHECK(sources && compressor->extents);
    for (size_t i = 0; i < clip->channel_count; i++) {
        const marrow_channel *channel = &clip->channels[i];
        if (channel->property != MARROW_PROPERTY_WEIGHTS)
            continue;
        const marrow_node *node = &scene->nodes[channel->node];
        if ((uint64_t)channel->first_weight + channel->components > node->weight_count)
            return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                            "the clip moves a morph weight of another rig");
        for (size_t k = 0; k < channel->components; k++)
            sources[(size_t)node->first_weight + channel->first_weight + k] = channel;
    }
    for (marrow_index node = 0; node < scene->node_count; node++)
        MRW_CHECK(mrw_gather_node_tracks(compressor, node));
    for (size_t weight = 0; weight < scene->weight_count; weight++)
        MRW_CHECK(!sources[weight] || mrw_gather_weight_track(compressor, sources[weight], weight));
    return true;
}
