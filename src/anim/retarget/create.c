// Making a retargeter: relating the two scenes' spaces, and pairing their joints.
#include "anim/bind/binding.h"
#include "anim/pose/pose.h"
#include "anim/retarget/retargeter.h"
#include "base/diagnostics.h"

// Paired nodes show which way a creature faces only if this much of their spread is horizontal.
#define MRW_LEAST_HEADING_SHARE 0.02

// Relates the spaces so that the figures' homes, fronts and sides coincide.
static void mrw_relate_spaces(mrw_planner *planner, float scale) {
    const mrw_figure *source = &planner->source, *target = &planner->target;
    // A change of handedness is a rotation times -1.
    const float sign = source->handedness * target->handedness < 0 ? -1.0F : 1.0F;
    const marrow_vec3 from[2] = {source->up, source->front};
    const marrow_vec3 to[2] = {mrw_vec3_scale(target->up, sign),
                               mrw_vec3_scale(target->front, sign)};
    planner->result->rotation = mrw_align_directions(from, to, mrw_quat_identity());
    planner->result->scale = sign * scale;
    planner->result->source_home = source->home;
    planner->result->target_home = target->home;
}

static bool mrw_take_humanoid(mrw_context *context, mrw_figure *figure,
                              const marrow_humanoid *given, const char *who) {
    if (!given)
        return mrw_find_figure(context, figure, who);
    *figure->humanoid = *given;
    figure->humanoid->doubts[sizeof given->doubts - 1] = '\0';
    return mrw_check_humanoid(context, figure->scene, given, who) &&
           mrw_measure_figure(context, figure, who);
}

// For creatures, the paired nodes' rest positions give the ratio of sizes, by their spread, and the
// quarter turn about the up axis that best lays one creature onto the other.
static void mrw_relate_creatures(mrw_planner *planner, const marrow_node_pair *pairs,
                                 size_t count) {
    mrw_figure *source = &planner->source, *target = &planner->target;
    source->home = mrw_rest_position(source->scene, pairs[0].source);
    target->home = mrw_rest_position(target->scene, pairs[0].target);
    mrw_relate_spaces(planner, 1);
    double source_spread = 0, target_spread = 0, cosine = 0, sine = 0;
    for (size_t i = 1; i < count; i++) {
        const marrow_vec3 from = mrw_retarget_vector(
            planner->result,
            mrw_vec3_sub(mrw_rest_position(source->scene, pairs[i].source), source->home));
        const marrow_vec3 to =
            mrw_vec3_sub(mrw_rest_position(target->scene, pairs[i].target), target->home);
        source_spread += mrw_vec3_length(from);
        target_spread += mrw_vec3_length(to);
        cosine += mrw_vec3_dot(mrw_vec3_reject(from, target->up), to);
        sine += mrw_vec3_dot(mrw_vec3_cross(from, to), target->up);
    }
    // Pairs that lie almost on one vertical line show no heading.
    const bool has_heading = hypot(sine, cosine) * (double)count >
                             MRW_LEAST_HEADING_SHARE * source_spread * target_spread;
    const double turn = has_heading ? round(atan2(sine, cosine) / (MRW_PI / 2)) * (MRW_PI / 2) : 0;
    mrw_face_figure(target,
                    mrw_quat_rotate(mrw_quat_from_axis_angle(target->up, turn), target->front));
    const float units =
        source->scene->conventions.meters_per_unit / target->scene->conventions.meters_per_unit;
    mrw_relate_spaces(planner, source_spread > 0 && target_spread > 0
                                   ? (float)(target_spread / source_spread)
                                   : units);
}

// Returns the source of each node of the target, or NULL after a failure.
static marrow_index *mrw_index_pairs(mrw_planner *planner, const marrow_retarget_options *options) {
    const marrow_scene *target = planner->target.scene;
    marrow_index *sources =
        mrw_push_none(planner->context, MARROW_LIFETIME_LOAD, target->node_count);
    for (size_t i = 0; i < options->pair_count && mrw_ok(planner->context); i++) {
        const marrow_node_pair *pair = options->pairs ? &options->pairs[i] : NULL;
        if (!pair || pair->source >= planner->source.scene->node_count ||
            pair->target >= target->node_count)
            mrw_set_error(planner->context, MARROW_ERROR_ARGUMENT,
                          "pair %lu has a node that is not there", (unsigned long)i);
        else if (sources[pair->target] != MARROW_NONE)
            mrw_set_error(planner->context, MARROW_ERROR_ARGUMENT,
                          "the target's node \"%.*s\" is in two pairs",
                          MRW_SHOW(mrw_str_of(target->nodes[pair->target].name)));
        else
            sources[pair->target] = pair->source;
    }
    return mrw_ok(planner->context) ? sources : NULL;
}

// A paired node with no driven ancestor also travels as its source does, from where it rests.
static bool mrw_plan_pairs(mrw_planner *planner, const marrow_index *sources) {
    for (marrow_index node = 0; node < planner->target.scene->node_count; node++) {
        if (sources[node] != MARROW_NONE)
            MRW_CHECK(
                mrw_drive_node(planner, node, sources[node], mrw_find_carrier(planner, node)));
    }
    return true;
}

static bool mrw_plan(mrw_planner *planner, const marrow_scene *source, const marrow_scene *target,
                     const marrow_retarget_options *options) {
    mrw_context *context = planner->context;
    if (!source || !target)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "a scene is NULL");
    context->input_size += mrw_survey_input(source) + mrw_survey_input(target);
    mrw_retargeter *result = planner->result =
        (mrw_retargeter *)mrw_object_create(context, sizeof *result);
    planner->joint_of = mrw_push_none(context, MARROW_LIFETIME_LOAD, target->node_count);
    MRW_CHECK(result && planner->joint_of);
    result->api.source = source;
    result->api.target = target;
    result->max_keys = options->max_keys;
    MRW_CHECK(mrw_figure_init(context, source, &result->api.source_humanoid, &planner->source));
    MRW_CHECK(mrw_figure_init(context, target, &result->api.target_humanoid, &planner->target));
    const marrow_index *paired = mrw_index_pairs(planner, options);
    MRW_CHECK(paired);

    if (options->pair_count > 0 && !options->source_humanoid && !options->target_humanoid) {
        mrw_relate_creatures(planner, options->pairs, options->pair_count);
    } else {
        MRW_CHECK(
            mrw_take_humanoid(context, &planner->source, options->source_humanoid, "the source"));
        MRW_CHECK(
            mrw_take_humanoid(context, &planner->target, options->target_humanoid, "the target"));
        mrw_relate_spaces(planner, planner->target.leg_length / planner->source.leg_length);
        MRW_CHECK(mrw_plan_humanoid(planner));
    }
    return mrw_plan_pairs(planner, paired) && mrw_finish_joints(planner);
}

marrow_retargeter *marrow_create_retargeter(const marrow_scene *source, const marrow_scene *target,
                                            const marrow_retarget_options *options,
                                            const marrow_allocator *allocator,
                                            marrow_error *error) {
    const marrow_retarget_options defaults = MRW_ZERO;
    mrw_context context;
    mrw_anim_begin(&context, allocator, NULL);
    mrw_planner planner = MRW_ZERO;
    planner.context = &context;
    mrw_plan(&planner, source, target, options ? options : &defaults);
    return (marrow_retargeter *)mrw_context_finish(&context, planner.result, error);
}

void marrow_free_retargeter(marrow_retargeter *retargeter) {
    mrw_object_free(retargeter);
}
