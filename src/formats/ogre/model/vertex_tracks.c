// Pose and morph tracks as channels of weights: one for each morph, with only the keys it needs.
#include "formats/ogre/model/vertex_tracks.h"

#include "formats/ogre/model/tracks.h"

// The weight of one morph through one animation. It is 0 in the keys that do not refer to it.
typedef struct mrw_ogre_curve {
    const mrw_ogre_track *track; // that moves it; NULL: none yet
    mrw_floats times, weights;
    size_t last_key; // the last that referred to it
    float base;      // what an additive animation subtracts
} mrw_ogre_curve;

typedef struct mrw_ogre_curves {
    mrw_ogre_model *model;
    mrw_context *context;
    mrw_ogre_curve *by_morph;
    mrw_indices moved;  // the morphs whose curves have a track
    mrw_indices based;  // and a base
    const float *zeros; // one for each morph; made when first needed
} mrw_ogre_curves;

static bool mrw_ogre_add_point(mrw_context *context, mrw_ogre_curve *curve, size_t key,
                               float weight) {
    return MRW_APPEND(context, &curve->times, curve->track->vertex_keys.items[key].time) &&
           MRW_APPEND(context, &curve->weights, weight);
}

static bool mrw_ogre_add_ref(mrw_ogre_curves *curves, const mrw_ogre_track *track, size_t key,
                             mrw_ogre_pose_ref ref) {
    mrw_context *context = curves->context;
    mrw_ogre_curve *curve = &curves->by_morph[ref.pose];
    const float weight = ref.influence - curve->base;
    size_t next = 0; // the first key that the curve has not passed
    if (!curve->track) {
        curve->track = track;
        MRW_CHECK(MRW_APPEND(context, &curves->moved, ref.pose));
    } else if (curve->track != track) {
        return mrw_warn(context, MARROW_WARNING_DUPLICATE,
                        "two tracks refer to pose %u; the first is used", (unsigned)ref.pose);
    } else if (curve->last_key == key) {
        curve->weights.items[curve->weights.count - 1] += weight;
        return true;
    } else {
        next = curve->last_key + 1;
        if (next < key)
            MRW_CHECK(mrw_ogre_add_point(context, curve, next++, 0));
    }
    if (next < key)
        MRW_CHECK(mrw_ogre_add_point(context, curve, key - 1, 0));
    curve->last_key = key;
    return mrw_ogre_add_point(context, curve, key, weight);
}

static marrow_channel mrw_ogre_weight_channel(const mrw_ogre_model *model, marrow_index first,
                                              uint32_t count) {
    marrow_channel channel = MRW_ZERO;
    channel.node = model->mesh_node;
    channel.property = MARROW_PROPERTY_WEIGHTS;
    channel.first_weight = first;
    channel.components = count;
    return channel;
}

// Turns a curve into a channel, and empties it for the next animation.
static bool mrw_ogre_flush_curve(mrw_ogre_curves *curves, marrow_index morph, mrw_ogre_clip *clip) {
    mrw_context *context = curves->context;
    mrw_ogre_curve *curve = &curves->by_morph[morph];
    if (curve->last_key + 1 < curve->track->vertex_keys.count)
        MRW_CHECK(mrw_ogre_add_point(context, curve, curve->last_key + 1, 0));
    marrow_channel channel = mrw_ogre_weight_channel(curves->model, morph, 1);
    channel.key_count = curve->times.count;
    channel.times = (const float *)mrw_adopt(context, MARROW_LIFETIME_SCENE, curve->times.items,
                                             channel.key_count, sizeof(float));
    channel.values = (const float *)mrw_adopt(context, MARROW_LIFETIME_SCENE, curve->weights.items,
                                              channel.key_count, sizeof(float));
    memset(curve, 0, sizeof *curve);
    return channel.times && channel.values && MRW_APPEND(context, &clip->channels, channel);
}

static bool mrw_ogre_hold_at_zero(mrw_ogre_curves *curves, marrow_index first, marrow_index end,
                                  mrw_ogre_clip *clip) {
    if (first == end)
        return true;
    if (!curves->zeros)
        curves->zeros = MRW_PUSH_ZEROED(curves->context, MARROW_LIFETIME_SCENE, float,
                                        curves->model->morphs.count);
    marrow_channel channel = mrw_ogre_weight_channel(curves->model, first, end - first);
    channel.key_count = 1;
    channel.times = channel.values = curves->zeros;
    return curves->zeros && mrw_work(curves->context, end - first) &&
           MRW_APPEND(curves->context, &clip->channels, channel);
}

// A morph track states its geometry's whole shape, so it turns off the keys of the other tracks.
static bool mrw_ogre_silence_other_keys(mrw_ogre_curves *curves, const mrw_ogre_track *track,
                                        mrw_ogre_clip *clip) {
    const marrow_index all = track->geometry->first_key_morph;
    const marrow_index own = track->vertex_keys.items[0].refs.items[0].pose;
    return mrw_ogre_hold_at_zero(curves, all, own, clip) &&
           mrw_ogre_hold_at_zero(curves, own + (marrow_index)track->vertex_keys.count,
                                 all + track->geometry->key_morph_count, clip);
}

static bool mrw_ogre_trace_track(mrw_ogre_curves *curves, const mrw_ogre_track *track,
                                 mrw_ogre_clip *clip) {
    curves->context->line = track->line;
    if (track->is_morph && track->vertex_keys.count > 0) {
        if (track->geometry->morphed_in == clip->clip.name)
            return mrw_warn(curves->context, MARROW_WARNING_DUPLICATE,
                            "a second morph track of one target is ignored");
        track->geometry->morphed_in = clip->clip.name;
        MRW_CHECK(mrw_ogre_silence_other_keys(curves, track, clip));
    }
    for (size_t i = 0; i < track->vertex_keys.count; i++) {
        const mrw_ogre_vertex_key *key = &track->vertex_keys.items[i];
        for (size_t j = 0; j < key->refs.count; j++)
            MRW_CHECK(mrw_ogre_add_ref(curves, track, i, key->refs.items[j]));
    }
    return true;
}

static bool mrw_ogre_add_to_base(mrw_ogre_curves *curves, const mrw_ogre_vertex_key *key,
                                 float share) {
    MRW_CHECK(mrw_work(curves->context, 4 * (uint64_t)key->refs.count));
    for (size_t i = 0; i < key->refs.count; i++) {
        const mrw_ogre_pose_ref ref = key->refs.items[i];
        curves->by_morph[ref.pose].base += share * ref.influence;
        MRW_CHECK(MRW_APPEND(curves->context, &curves->based, ref.pose));
    }
    return true;
}

static bool mrw_ogre_sample_base(mrw_ogre_curves *curves, const mrw_ogre_animation *base,
                                 float time) {
    MRW_CHECK(mrw_work(curves->context, 16 * (uint64_t)base->tracks.count));
    for (size_t i = 0; i < base->tracks.count; i++) {
        const mrw_ogre_track *track = &base->tracks.items[i];
        const mrw_ogre_vertex_key *keys = track->vertex_keys.items;
        if (track->is_morph || track->vertex_keys.count == 0)
            continue;
        const mrw_ogre_interval at =
            mrw_ogre_find_interval(keys, track->vertex_keys.count, sizeof *keys, time);
        MRW_CHECK(mrw_ogre_add_to_base(curves, &keys[at.from], 1 - at.fraction));
        MRW_CHECK(mrw_ogre_add_to_base(curves, &keys[at.to], at.fraction));
    }
    return true;
}

static bool mrw_ogre_convert_vertex_animation(mrw_ogre_curves *curves,
                                              const mrw_ogre_animation *animation,
                                              mrw_ogre_clip *clip) {
    const mrw_ogre_animation *base = NULL;
    MRW_CHECK(mrw_ogre_find_base(curves->context, curves->model->mesh, animation, &base));
    MRW_CHECK(!base || mrw_ogre_sample_base(curves, base, animation->base_time));
    for (size_t i = 0; i < animation->tracks.count; i++)
        MRW_CHECK(mrw_ogre_trace_track(curves, &animation->tracks.items[i], clip));
    for (size_t i = 0; i < curves->moved.count; i++)
        MRW_CHECK(mrw_ogre_flush_curve(curves, curves->moved.items[i], clip));
    for (size_t i = 0; i < curves->based.count; i++)
        curves->by_morph[curves->based.items[i]].base = 0;
    curves->moved.count = curves->based.count = 0;
    return true;
}

bool mrw_ogre_add_vertex_tracks(mrw_ogre_model *model) {
    mrw_ogre_curves curves = MRW_ZERO;
    curves.model = model;
    curves.context = model->context;
    curves.by_morph = MRW_ALLOC_ZEROED(model->context, mrw_ogre_curve, model->morphs.count);
    MRW_CHECK(curves.by_morph);
    mrw_ogre_go_to(model->context, model->mesh, 0);
    for (size_t i = 0; i < model->mesh->animations.count; i++) {
        const mrw_ogre_animation *animation = &model->mesh->animations.items[i];
        mrw_ogre_clip *clip = mrw_ogre_open_clip(model, animation);
        MRW_CHECK(clip);
        if (model->morphs.count > 0)
            MRW_CHECK(mrw_ogre_convert_vertex_animation(&curves, animation, clip));
    }
    mrw_free(model->context, curves.by_morph);
    return true;
}
