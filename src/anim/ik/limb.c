// A limb is a triangle: two bones, and the chord from the upper joint to the end. The solver turns
// the chord towards the target, twists the triangle about it to face the pole, and then opens it.
#include "anim/ik/limb.h"

// A middle joint that is nearer to the chord than this share of the limb's length is too straight
// to tell which way it bends.
#define MRW_LIMB_STRAIGHT 0.01F

// A pole within this many radians of the chord names no side of it.
#define MRW_LIMB_LEAST_POLE_ANGLE 1e-3F

// The direction across the chord in which the limb bends now. As the limb straightens this fades
// to `fallback`, so that noise in a straight limb cannot spin it.
static marrow_vec3 mrw_limb_bend(marrow_vec3 upper_bone, marrow_vec3 chord, float length,
                                 marrow_vec3 fallback) {
    const marrow_vec3 offset = mrw_vec3_reject(upper_bone, chord);
    const float lacking = MRW_MAX(MRW_LIMB_STRAIGHT * length - mrw_vec3_length(offset), 0);
    const marrow_vec3 added = mrw_vec3_scale(mrw_vec3_across(chord, fallback), lacking);
    return mrw_vec3_across(chord, mrw_vec3_add(offset, added));
}

// Over the last `margin` of full reach, the distance approaches it exponentially.
static float mrw_soften_reach(float distance, float reach, float margin) {
    const float excess = distance - (reach - margin);
    if (excess <= 0)
        return distance;
    return margin > 0 ? reach - margin * expf(-excess / margin) : reach;
}

// Where the middle joint lies, from the upper, once the chord is `distance` long.
static marrow_vec3 mrw_place_middle(double upper, double lower, double distance, marrow_vec3 chord,
                                    marrow_vec3 bend) {
    const double along =
        distance > 0 ? (upper * upper - lower * lower + distance * distance) / (2 * distance) : 0;
    const double across = sqrt(MRW_MAX(upper * upper - along * along, 0));
    return mrw_vec3_add(mrw_vec3_scale(chord, (float)along), mrw_vec3_scale(bend, (float)across));
}

mrw_limb_solution mrw_solve_limb(const mrw_limb *limb, marrow_vec3 target, marrow_vec3 pole,
                                 float softness) {
    const marrow_vec3 upper_bone = mrw_vec3_sub(limb->middle, limb->upper);
    const float upper = mrw_vec3_length(upper_bone);
    const float lower = mrw_vec3_length(mrw_vec3_sub(limb->end, limb->middle));
    const float reach = upper + lower;

    // A limb that is folded flat has no chord, and a target at the upper joint no direction.
    marrow_vec3 old_chord = mrw_vec3_normalize(mrw_vec3_sub(limb->end, limb->upper));
    if (mrw_vec3_is_zero(old_chord))
        old_chord = mrw_vec3_across(mrw_vec3_normalize(upper_bone), limb->straight_bend);
    const marrow_vec3 to_target = mrw_vec3_sub(target, limb->upper);
    marrow_vec3 chord = mrw_vec3_direction(to_target);
    if (mrw_vec3_is_zero(chord))
        chord = old_chord;

    const marrow_vec3 old_bend = mrw_limb_bend(upper_bone, old_chord, reach,
                                               mrw_vec3_is_zero(pole) ? limb->straight_bend : pole);
    const marrow_quat swing = mrw_quat_between(old_chord, chord);
    const marrow_vec3 swung_bend = mrw_quat_rotate(swing, old_bend);
    const marrow_vec3 pole_side = mrw_vec3_reject(mrw_vec3_direction(pole), chord);
    const bool has_pole = mrw_vec3_length(pole_side) > MRW_LIMB_LEAST_POLE_ANGLE;
    const marrow_vec3 bend = has_pole ? mrw_vec3_across(chord, pole_side) : swung_bend;
    const float twist_angle = atan2f(mrw_vec3_dot(mrw_vec3_cross(swung_bend, bend), chord),
                                     mrw_vec3_dot(swung_bend, bend));
    const marrow_quat turned = mrw_quat_mul(mrw_quat_from_axis_angle(chord, twist_angle), swing);

    const float softened = mrw_soften_reach(mrw_vec3_length(to_target), reach, softness * reach);
    const float distance = MRW_MAX(softened, fabsf(upper - lower));
    const marrow_quat opening = mrw_quat_between(
        mrw_quat_rotate(turned, upper_bone), mrw_place_middle(upper, lower, distance, chord, bend));
    const mrw_limb_solution solution = {mrw_quat_mul(opening, turned),
                                        mrw_vec3_add(limb->upper, mrw_vec3_scale(chord, distance))};
    return solution;
}
