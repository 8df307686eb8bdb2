// Placing the hips, and keeping planted feet on the ground.
//
// The point on which the source's sole rolls, its heel or its ball, is scaled into the target's
// space as the hips' travel is. The same point of the target's sole goes there, so it stands still
// whenever the source's does. No frame depends on another, so a loop stays a loop.
#include "anim/ik/limb.h"
#include "anim/retarget/retargeter.h"
#include "base/sort.h"

// Lengths, as fractions of the leg.
#define MRW_FOOT_PLANTED 0.06F   // a sole that is lower follows the source's exactly
#define MRW_FOOT_FREE 0.3F       // one that is higher just follows its leg
#define MRW_SHORTEST_SOLE 0.13F  // from the ankle to the ball; also that of a foot without toes
#define MRW_LONGEST_SOLE 0.3F    // a toe joint that lies further ahead marks the tip
#define MRW_DEEPEST_CROUCH 0.15F // the hips sink no more than this to let a foot reach its place
#define MRW_WIDEST_STEP 0.18F    // a foot slides sooner than be pulled further from under its leg
#define MRW_GROUND_RANGE 0.25F   // clips whose feet come this near to a height walk on it

// Within this sine of flat, a foot's pivot moves smoothly from the heel to the ball.
#define MRW_FLAT_FOOT_SINE 0.05F

// A foot of the source, in the target's space.
typedef struct mrw_footing {
    marrow_quat motion;
    float roll;        // where the pivot is: 0 at the heel, 1 at the ball
    marrow_vec3 pivot; // the lowest point of the sole
    float lift;        // of the pivot above the ground
} mrw_footing;

static marrow_vec3 mrw_ankle_to_pivot(const mrw_retargeter *retargeter, const mrw_footing *footing,
                                      mrw_sole sole) {
    const marrow_vec3 heel = mrw_vec3_scale(retargeter->up, -sole.depth);
    return mrw_quat_rotate(
        footing->motion, mrw_vec3_add_scaled(heel, retargeter->front, footing->roll * sole.length));
}

static mrw_footing mrw_read_footing(const mrw_retargeter *retargeter, const mrw_poser *source,
                                    const mrw_leg *leg) {
    mrw_footing footing = MRW_ZERO;
    footing.motion = mrw_source_motion(retargeter, source, &leg->source_foot);
    const float pitch =
        mrw_vec3_dot(mrw_quat_rotate(footing.motion, retargeter->front), retargeter->up);
    footing.roll = mrw_clamp((1 - pitch / MRW_FLAT_FOOT_SINE) / 2, 0, 1);
    const marrow_vec3 ankle = mrw_vec3_add(
        mrw_retarget_point(retargeter, mrw_posed_position(source, leg->source_foot.node)),
        mrw_quat_rotate(footing.motion, leg->source_ankle));
    footing.pivot = mrw_vec3_add(ankle, mrw_ankle_to_pivot(retargeter, &footing, leg->source_sole));
    footing.lift =
        mrw_vec3_dot(mrw_vec3_sub(footing.pivot, retargeter->target_home), retargeter->up);
    return footing;
}

// ---- Before the frames

static mrw_sole mrw_measure_sole(const mrw_figure *figure, int side, float scale) {
    const int foot = mrw_sided(MRW_FOOT, side);
    const float ahead = mrw_vec3_dot(mrw_neutral_line(figure, foot, foot + 1), figure->front);
    const float length = mrw_clamp(ahead, MRW_SHORTEST_SOLE * figure->leg_length,
                                   MRW_LONGEST_SOLE * figure->leg_length);
    const mrw_sole sole = {scale * figure->ankle_height,
                           mrw_has_part(figure, foot) ? scale * length : 0};
    return sole;
}

static float mrw_hip_width(const mrw_figure *figure) {
    return mrw_vec3_length(
        mrw_neutral_line(figure, MARROW_BODY_RIGHT_UPPER_LEG, MARROW_BODY_LEFT_UPPER_LEG));
}

// Motion capture often rests with its hips at the origin, yet walks on height 0. So the ground is
// the rest pose's, or else height 0, if the lowest foot of the median clip is near it. Failing
// both, feet that go below the rest pose's ground show the true one, and others are in the air.
static bool mrw_find_clip_ground(mrw_planner *planner) {
    mrw_retargeter *result = planner->result;
    mrw_figure *source = &planner->source;
    float lowest[MRW_SURVEY_CLIPS];
    size_t count = 0;
    for (size_t i = 1; i < mrw_survey_size(source->scene); i++) {
        MRW_CHECK(mrw_poser_survey(planner->context, &source->poser, i));
        if ((i - 1) % MRW_SURVEY_FRAMES == 0)
            lowest[count++] = FLT_MAX;
        for (int side = 0; side < 2; side++)
            lowest[count - 1] =
                fminf(lowest[count - 1],
                      mrw_read_footing(result, &source->poser, &result->legs[side]).lift);
    }
    MRW_CHECK(mrw_sort_by_float(planner->context, lowest, count, sizeof *lowest));
    const float lift = count > 0 ? lowest[count / 2] / fabsf(result->scale) : 0;
    const float to_zero = -mrw_vec3_dot(source->home, source->up);
    const float range = MRW_GROUND_RANGE * source->leg_length;
    float rise = lift < -range ? lift : 0;
    if (fabsf(lift - to_zero) < MRW_MIN(range, fabsf(lift)))
        rise = to_zero;
    result->source_home = mrw_vec3_add_scaled(source->home, source->up, rise);
    return true;
}

bool mrw_plan_legs(mrw_planner *planner) {
    mrw_retargeter *result = planner->result;
    const mrw_figure *source = &planner->source, *target = &planner->target;
    const float scale = fabsf(result->scale);
    result->left = target->left;
    result->up = target->up;
    result->front = target->front;
    result->leg_length = target->leg_length;
    for (int side = 0; side < 2; side++) {
        const int thigh = mrw_sided(MRW_THIGH, side), foot = thigh + 2;
        const int source_end = mrw_has_part(source, foot) ? foot : foot - 1;
        const marrow_index *nodes = target->humanoid->nodes;
        mrw_leg *leg = &result->legs[side];
        leg->thigh = planner->joint_of[nodes[thigh]];
        leg->shin = planner->joint_of[nodes[thigh + 1]];
        leg->source_thigh = source->humanoid->nodes[thigh];
        leg->source_foot = mrw_plan_source(planner, source->humanoid->nodes[source_end]);
        leg->source_ankle = mrw_retarget_vector(result, mrw_neutral_line(source, source_end, foot));
        leg->source_sole = mrw_measure_sole(source, side, scale);
        leg->sole = mrw_measure_sole(target, side, 1);
        leg->extra_width = (mrw_hip_width(target) - scale * mrw_hip_width(source)) *
                           (side == MRW_LEFT ? 0.5F : -0.5F);
    }
    return mrw_find_clip_ground(planner);
}

// ---- A frame

static mrw_limb mrw_posed_leg(const mrw_retargeter *retargeter, const mrw_leg *leg,
                              const mrw_joint_state *states) {
    const mrw_joint_state *thigh = &states[leg->thigh], *shin = &states[leg->shin];
    const marrow_vec3 bone = mrw_quat_rotate(shin->motion, retargeter->joints[leg->shin].bone);
    const mrw_limb limb = {thigh->position, shin->position, mrw_vec3_add(shin->position, bone),
                           mrw_quat_rotate(thigh->motion, retargeter->front)};
    return limb;
}

// Puts the point between the thighs where the source's is, allowing for the ankles' heights.
static void mrw_place_hips(const mrw_retargeter *retargeter, const mrw_poser *source,
                           mrw_joint_state *states) {
    const mrw_leg *legs = retargeter->legs;
    const marrow_vec3 theirs =
        mrw_vec3_lerp(mrw_posed_position(source, legs[0].source_thigh),
                      mrw_posed_position(source, legs[1].source_thigh), 0.5F);
    const marrow_vec3 goal =
        mrw_vec3_add_scaled(mrw_retarget_point(retargeter, theirs), retargeter->up,
                            legs[0].sole.depth - legs[0].source_sole.depth);
    const marrow_vec3 ours =
        mrw_vec3_lerp(states[legs[0].thigh].position, states[legs[1].thigh].position, 0.5F);
    marrow_vec3 *body = &states[retargeter->body].position;
    *body = mrw_vec3_add(*body, mrw_vec3_sub(goal, ours));
    if (retargeter->body > 0) {
        const marrow_vec3 travel = mrw_vec3_sub(goal, retargeter->target_home);
        states[0].position =
            mrw_vec3_add(retargeter->joints[0].offset, mrw_vec3_reject(travel, retargeter->up));
    }
    mrw_place_joints(retargeter, states);
}

// Where the ankle must be for the sole to follow the source's. Differences in hip width and in the
// length of the sole are laid along the foot's own heading, which stays fixed while it is planted.
static marrow_vec3 mrw_planted_ankle(const mrw_retargeter *retargeter, const mrw_leg *leg,
                                     const mrw_footing *footing, marrow_vec3 ankle,
                                     float uprightness) {
    const marrow_vec3 left =
        mrw_vec3_reject(mrw_quat_rotate(footing->motion, retargeter->left), retargeter->up);
    // The same turned by 90 degrees, which unlike the toes still shows the heading on tiptoe.
    const marrow_vec3 front =
        mrw_vec3_add_scaled(mrw_vec3_scale(retargeter->front, mrw_vec3_dot(left, retargeter->left)),
                            retargeter->left, -mrw_vec3_dot(left, retargeter->front));
    marrow_vec3 pivot = mrw_vec3_add_scaled(footing->pivot, left, leg->extra_width);
    pivot = mrw_vec3_add_scaled(pivot, front,
                                footing->roll * (leg->sole.length - leg->source_sole.length));
    const marrow_vec3 goal =
        mrw_vec3_sub(pivot, mrw_ankle_to_pivot(retargeter, footing, leg->sole));
    const marrow_vec3 step = mrw_vec3_reject(mrw_vec3_sub(goal, ankle), retargeter->up);
    const float excess =
        mrw_vec3_length(step) - MRW_WIDEST_STEP * retargeter->leg_length * uprightness;
    return mrw_vec3_add_scaled(goal, mrw_vec3_normalize(step), -fmaxf(excess, 0));
}

// The most that the hip may rise for the leg to reach `goal`; negative if it must sink.
static float mrw_spare_height(const mrw_limb *limb, marrow_vec3 goal, marrow_vec3 up) {
    const float reach =
        mrw_vec3_distance(limb->upper, limb->middle) + mrw_vec3_distance(limb->middle, limb->end);
    const marrow_vec3 to_hip = mrw_vec3_sub(limb->upper, goal), aside = mrw_vec3_reject(to_hip, up);
    return sqrtf(fmaxf(reach * reach - mrw_vec3_dot(aside, aside), 0)) - mrw_vec3_dot(to_hip, up);
}

static void mrw_bend_leg(const mrw_retargeter *retargeter, const mrw_leg *leg, marrow_vec3 goal,
                         mrw_joint_state *states) {
    const mrw_limb limb = mrw_posed_leg(retargeter, leg, states);
    // The knee keeps its side of the leg. The bend that is added goes forwards, since a nearly
    // straight knee may point anywhere. It grows with the square root of the correction.
    const marrow_vec3 thigh = mrw_vec3_sub(limb.middle, limb.upper);
    const marrow_vec3 side =
        mrw_vec3_reject(thigh, mrw_vec3_normalize(mrw_vec3_sub(limb.end, limb.upper)));
    const float added = sqrtf(mrw_vec3_distance(goal, limb.end) * retargeter->leg_length) / 2;
    const mrw_limb_solution solution =
        mrw_solve_limb(&limb, goal, mrw_vec3_add_scaled(side, limb.straight_bend, added), 0);

    // Each bone swings the shortest way, so that it keeps the source's roll.
    const marrow_vec3 new_thigh = mrw_quat_rotate(solution.upper_rotation, thigh);
    const marrow_vec3 new_shin = mrw_vec3_sub(solution.end, mrw_vec3_add(limb.upper, new_thigh));
    states[leg->thigh].motion =
        mrw_quat_mul(mrw_quat_between(thigh, new_thigh), states[leg->thigh].motion);
    states[leg->shin].motion = mrw_quat_mul(
        mrw_quat_between(mrw_vec3_sub(limb.end, limb.middle), new_shin), states[leg->shin].motion);
}

void mrw_plant_feet(const mrw_retargeter *retargeter, const mrw_poser *source,
                    mrw_joint_state *states) {
    const marrow_vec3 up = retargeter->up;
    const float length = retargeter->leg_length;
    mrw_place_hips(retargeter, source, states);

    // The hips rise with the ankles that carry them, so that the knees bend as the source's do, but
    // never so far that a planted foot is out of reach.
    marrow_vec3 goals[2];
    float weights[2], rise = 0, support = 0, most_rise = length;
    for (int side = 0; side < 2; side++) {
        const mrw_leg *leg = &retargeter->legs[side];
        const mrw_footing footing = mrw_read_footing(retargeter, source, leg);
        const mrw_limb limb = mrw_posed_leg(retargeter, leg, states);
        const float freedom = mrw_clamp((fabsf(footing.lift) / length - MRW_FOOT_PLANTED) /
                                            (MRW_FOOT_FREE - MRW_FOOT_PLANTED),
                                        0, 1);
        weights[side] = 1 - freedom * freedom * (3 - 2 * freedom);
        const float uprightness =
            mrw_clamp(mrw_vec3_dot(mrw_vec3_sub(limb.upper, limb.end), up) / length, 0, 1);
        goals[side] = mrw_planted_ankle(retargeter, leg, &footing, limb.end, uprightness);
        rise += weights[side] * uprightness * mrw_vec3_dot(mrw_vec3_sub(goals[side], limb.end), up);
        support += weights[side] * uprightness;
        const float spare = fmaxf(mrw_spare_height(&limb, goals[side], up),
                                  -MRW_DEEPEST_CROUCH * length * uprightness);
        most_rise = fminf(most_rise, spare + (1 - weights[side]) * MRW_DEEPEST_CROUCH * length);
    }
    marrow_vec3 *body = &states[retargeter->body].position;
    *body = mrw_vec3_add_scaled(*body, up, fminf(rise / fmaxf(support, 1), most_rise));
    mrw_place_joints(retargeter, states);
    for (int side = 0; side < 2; side++) {
        const mrw_leg *leg = &retargeter->legs[side];
        const marrow_vec3 ankle = mrw_posed_leg(retargeter, leg, states).end;
        if (weights[side] > 0)
            mrw_bend_leg(retargeter, leg, mrw_vec3_lerp(ankle, goals[side], weights[side]), states);
    }
    mrw_place_joints(retargeter, states);
}
