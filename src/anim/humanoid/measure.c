// Measuring a humanoid: its neutral pose, where it faces, and the ground that it stands on.
#include "anim/humanoid/figure.h"

#include "base/diagnostics.h"

// Angles, in radians, that decide whether a pose is neutral.
#define MRW_NEUTRAL_ASYMMETRY 0.45F   // a modelled character may stand this casually
#define MRW_NEUTRAL_FIRST_FRAME 0.15F // less passes without a mesh, as it may be a first frame
#define MRW_NEUTRAL_SLOUCH 0.6F       // hips and knees may bend this much together at no cost
#define MRW_NEUTRAL_REST_BONUS 0.1F   // the bind pose must be this much straighter to be preferred
#define MRW_NEUTRAL_TILT 0.8F         // a pose that leans more was saved on its side
#define MRW_NEUTRAL_AXIS_SNAP 0.35F   // this near to a coordinate axis, the axis is what was meant

// A clip that faces more than 30 degrees behind sideways shows that its rig faces backwards.
#define MRW_BACKWARDS_SINE 0.5F

// Lengths, as fractions of the leg.
#define MRW_SOLE_ABOVE 0.03F // the sole may be this far above the lowest joint of the foot
#define MRW_SOLE_BELOW 0.6F  // or this far below it, in a cartoon's boots
#define MRW_USUAL_ANKLE 0.1F // above the sole, where nothing else tells
#define MRW_DANGLE 0.1F      // more of a mesh below height 0 is a sword or a cloak
#define MRW_HOME_RANGE 2.0F  // a character saved this near to the origin stands on it

static float mrw_angle_between(marrow_vec3 a, marrow_vec3 b) {
    return atan2f(mrw_vec3_length(mrw_vec3_cross(a, b)), mrw_vec3_dot(a, b));
}

// How far `points` are from standing straight, in radians.
typedef struct mrw_posture {
    float asymmetry; // the most by which a limb or the trunk differs from its mirror image
    float bend;      // of the hips and knees, beyond a slouch
} mrw_posture;

static mrw_posture mrw_judge_posture(mrw_figure *figure) {
    mrw_place_parts(figure);
    const marrow_vec3 left = mrw_vec3_normalize(
        mrw_neutral_line(figure, MARROW_BODY_RIGHT_UPPER_LEG, MARROW_BODY_LEFT_UPPER_LEG));
    const marrow_vec3 hips = mrw_neutral_middle(figure, MRW_THIGH);
    const marrow_vec3 knees = mrw_neutral_middle(figure, MRW_SHIN);
    const marrow_vec3 trunk = mrw_vec3_sub(figure->points[MARROW_BODY_HEAD], hips);
    const marrow_vec3 thighs = mrw_vec3_sub(hips, knees);
    const marrow_vec3 shins = mrw_vec3_sub(knees, mrw_neutral_middle(figure, MRW_FOOT));
    const float bend = mrw_angle_between(trunk, thighs) + mrw_angle_between(thighs, shins);
    mrw_posture posture = {mrw_angle_between(trunk, mrw_vec3_reject(trunk, left)),
                           MRW_MAX(bend - MRW_NEUTRAL_SLOUCH, 0)};
    static const int segments[] = {MRW_THIGH, MRW_SHIN, MRW_UPPER_ARM, MRW_FOREARM};
    for (size_t i = 0; i < MRW_COUNT_OF(segments); i++) {
        const int twin = mrw_sided(segments[i], MRW_RIGHT);
        const marrow_vec3 line = mrw_neutral_line(figure, segments[i], segments[i] + 1);
        const marrow_vec3 mirrored = mrw_vec3_add_scaled(line, left, -2 * mrw_vec3_dot(line, left));
        posture.asymmetry =
            fmaxf(posture.asymmetry,
                  mrw_angle_between(mirrored, mrw_neutral_line(figure, twin, twin + 1)));
    }
    return posture;
}

static bool mrw_choose_neutral_pose(mrw_context *context, mrw_figure *figure) {
    const bool has_skin = figure->scene->skin_count > 0 && figure->scene->mesh_count > 0;
    const mrw_posture rest = mrw_judge_posture(figure);
    float ankle_height = 0;
    MRW_CHECK(mrw_take_bind_pose(context, figure, &ankle_height));
    const mrw_posture bind = mrw_judge_posture(figure);
    mrw_take_rest_pose(figure);
    const bool prefers_bind =
        bind.asymmetry + bind.bend + MRW_NEUTRAL_REST_BONUS < rest.asymmetry + rest.bend;
    const mrw_posture best = prefers_bind ? bind : rest;
    const bool is_standing = has_skin || prefers_bind || figure->scene->clip_count == 0
                                 ? best.asymmetry < MRW_NEUTRAL_ASYMMETRY
                                 : best.asymmetry + best.bend < MRW_NEUTRAL_FIRST_FRAME;
    const marrow_neutral_pose standing = prefers_bind ? MARROW_NEUTRAL_BIND : MARROW_NEUTRAL_REST;
    figure->humanoid->neutral = is_standing ? standing : MARROW_NEUTRAL_DERIVED;
    if (!is_standing)
        mrw_add_doubt(figure->humanoid, "it has no rest or bind pose that stands straight, so one "
                                        "was derived from its bones and clips");
    return true;
}

// Where the hips, the shoulders and the toes point in the poser's pose, summed.
static marrow_vec3 mrw_posed_front(const mrw_figure *figure) {
    const marrow_vec3 left = mrw_vec3_add(
        mrw_posed_direction(figure, MARROW_BODY_RIGHT_UPPER_LEG, MARROW_BODY_LEFT_UPPER_LEG),
        mrw_posed_direction(figure, MARROW_BODY_RIGHT_UPPER_ARM, MARROW_BODY_LEFT_UPPER_ARM));
    const marrow_vec3 toes =
        mrw_vec3_add(mrw_posed_direction(figure, MARROW_BODY_LEFT_FOOT, MARROW_BODY_LEFT_TOES),
                     mrw_posed_direction(figure, MARROW_BODY_RIGHT_FOOT, MARROW_BODY_RIGHT_TOES));
    return mrw_vec3_add_scaled(toes, mrw_vec3_cross(left, figure->up), figure->handedness);
}

// A character that stands at rest faces as it stands. One that was saved in motion faces along the
// axis that its clips start nearest to. But an archer's clip stands sideways, so a file of clips
// alone faces sideways only if it travels that way too.
static bool mrw_find_facing(mrw_context *context, mrw_figure *figure) {
    const marrow_index hips = figure->humanoid->nodes[MARROW_BODY_HIPS];
    const bool stands = figure->humanoid->neutral == MARROW_NEUTRAL_REST;
    MRW_CHECK(mrw_poser_survey(context, &figure->poser, 0));
    marrow_vec3 front = mrw_posed_front(figure), travel = mrw_vec3(0, 0, 0);
    for (size_t i = 1; !stands && i < mrw_survey_size(figure->scene); i += MRW_SURVEY_FRAMES) {
        MRW_CHECK(mrw_poser_survey(context, &figure->poser, i));
        front = mrw_vec3_add(front, mrw_posed_front(figure));
        travel = mrw_vec3_sub(travel, mrw_posed_position(&figure->poser, hips));
        MRW_CHECK(mrw_poser_survey(context, &figure->poser, i + MRW_SURVEY_FRAMES - 1));
        travel = mrw_vec3_add(travel, mrw_posed_position(&figure->poser, hips));
    }
    front = mrw_vec3_normalize(mrw_vec3_reject(front, figure->up));
    const float ahead = mrw_vec3_dot(front, figure->front),
                aside = mrw_vec3_dot(front, figure->left);
    const marrow_vec3 sideways = mrw_vec3_scale(figure->left, aside < 0 ? -1.0F : 1.0F);
    const float thigh = mrw_rest_distance(figure->scene, figure->humanoid->nodes[MRW_THIGH],
                                          figure->humanoid->nodes[MRW_SHIN]);
    const bool may_face_sideways =
        stands || figure->scene->mesh_count > 0 || mrw_vec3_dot(travel, sideways) > thigh;
    marrow_vec3 axis = mrw_vec3_scale(figure->front, ahead < -MRW_BACKWARDS_SINE ? -1.0F : 1.0F);
    if (may_face_sideways && fabsf(ahead) < (stands ? fabsf(aside) : MRW_BACKWARDS_SINE))
        axis = sideways;
    const bool is_diagonal = stands && mrw_angle_between(front, axis) > MRW_NEUTRAL_AXIS_SNAP;
    // Adding zero turns each -0 into 0.
    figure->humanoid->facing = mrw_vec3_add(is_diagonal ? front : axis, mrw_vec3(0, 0, 0));
    return true;
}

// The line from the ankles to the head, in `points`.
static marrow_vec3 mrw_neutral_height(const mrw_figure *figure) {
    return mrw_vec3_sub(figure->points[MARROW_BODY_HEAD], mrw_neutral_middle(figure, MRW_FOOT));
}

// Rotates a neutral pose that is in other axes, so that it stands upright and faces `front`.
static void mrw_stand_up(mrw_figure *figure) {
    const marrow_vec3 from[2] = {
        mrw_neutral_height(figure),
        mrw_neutral_line(figure, MARROW_BODY_RIGHT_UPPER_LEG, MARROW_BODY_LEFT_UPPER_LEG)};
    const marrow_vec3 to[2] = {figure->up, figure->left};
    marrow_quat rotation = mrw_align_directions(from, to, mrw_quat_identity());
    if (mrw_quat_angle(rotation, mrw_nearest_axis_rotation(rotation)) < MRW_NEUTRAL_AXIS_SNAP)
        rotation = mrw_nearest_axis_rotation(rotation);
    for (size_t i = 0; i < figure->scene->node_count; i++)
        figure->to_neutral[i] = mrw_quat_mul(rotation, figure->to_neutral[i]);
    mrw_place_parts(figure);
}

// Sets the ankle height to the first of two candidates that puts the sole near the foot's joints.
static void mrw_choose_ankle_height(mrw_figure *figure, float first, float second) {
    const float leg = figure->leg_length;
    const marrow_vec3 to_toes =
        mrw_vec3_sub(mrw_neutral_middle(figure, MRW_TOES), mrw_neutral_middle(figure, MRW_FOOT));
    const float drop = MRW_MAX(-mrw_vec3_dot(to_toes, figure->up), 0);
    const bool has_foot = mrw_has_part(figure, MRW_FOOT);
    const float least = drop - (has_foot ? MRW_SOLE_ABOVE : MRW_SOLE_BELOW / 2) * leg;
    const float most = drop + MRW_SOLE_BELOW * leg;
    figure->ankle_height = MRW_MAX(drop + MRW_SOLE_ABOVE * leg, MRW_USUAL_ANKLE * leg);
    if (first >= least && first <= most)
        figure->ankle_height = first;
    else if (second >= least && second <= most)
        figure->ankle_height = second;
}

// At rest the ground is under the mesh, or else at height 0. `ankle_height` is for other poses.
static void mrw_find_ground(mrw_figure *figure, bool is_at_rest, float ankle_height) {
    const marrow_scene *scene = figure->scene;
    const marrow_index *nodes = figure->humanoid->nodes;
    const marrow_vec3 up = figure->up;
    const float mesh_bottom =
        mrw_bounds_is_empty(&scene->bounds)
            ? FLT_MAX
            : MRW_MIN(mrw_vec3_dot(scene->bounds.min, up), mrw_vec3_dot(scene->bounds.max, up));
    marrow_vec3 home =
        mrw_vec3_lerp(mrw_rest_position(scene, nodes[MARROW_BODY_LEFT_UPPER_LEG]),
                      mrw_rest_position(scene, nodes[MARROW_BODY_RIGHT_UPPER_LEG]), 0.5F);
    const float hips = mrw_vec3_dot(home, up);
    home = mrw_vec3_reject(home, up);
    float ground = 0;
    if (is_at_rest) {
        const float ankles = mrw_vec3_dot(mrw_neutral_middle(figure, MRW_FOOT), up);
        const bool dangles = mesh_bottom < -MRW_DANGLE * figure->leg_length &&
                             ankles > MRW_SOLE_ABOVE * figure->leg_length;
        mrw_choose_ankle_height(figure, dangles ? ankles : ankles - mesh_bottom,
                                dangles ? ankles - mesh_bottom : ankles);
        ground = ankles - figure->ankle_height;
    } else {
        mrw_choose_ankle_height(figure, ankle_height, ankle_height);
        if (mrw_vec3_length(home) < MRW_HOME_RANGE * figure->leg_length)
            home = mrw_vec3(0, 0, 0);
        // The ground is at height 0, unless the knees are below that or the hips far above it.
        const float knee = mrw_vec3_dot(mrw_rest_position(scene, nodes[MRW_SHIN]), up);
        if (knee < -MRW_DANGLE * figure->leg_length || hips > MRW_HOME_RANGE * figure->leg_length)
            ground =
                mesh_bottom < hips ? mesh_bottom : hips - figure->leg_length - figure->ankle_height;
    }
    figure->home = mrw_vec3_add_scaled(home, up, ground);
}

static void mrw_measure_legs(mrw_figure *figure) {
    figure->leg_length = 0;
    for (int side = 0; side < 2; side++) {
        const int thigh = mrw_sided(MRW_THIGH, side);
        figure->leg_length += (mrw_vec3_length(mrw_neutral_line(figure, thigh, thigh + 1)) +
                               mrw_vec3_length(mrw_neutral_line(figure, thigh + 1, thigh + 2))) /
                              2;
    }
}

bool mrw_measure_figure(mrw_context *context, mrw_figure *figure, const char *who) {
    marrow_humanoid *humanoid = figure->humanoid;
    if ((unsigned)humanoid->neutral > MARROW_NEUTRAL_DERIVED)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "%s has an unknown neutral pose", who);
    MRW_CHECK(humanoid->neutral != MARROW_NEUTRAL_AUTOMATIC ||
              mrw_choose_neutral_pose(context, figure));
    MRW_CHECK(mrw_vec3_length(humanoid->facing) != 0 || mrw_find_facing(context, figure));
    mrw_face_figure(figure, humanoid->facing);
    if (mrw_vec3_length(figure->front) == 0)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "%s faces no direction along the ground",
                        who);

    float ankle_height = -FLT_MAX;
    if (humanoid->neutral == MARROW_NEUTRAL_BIND)
        MRW_CHECK(mrw_take_bind_pose(context, figure, &ankle_height));
    if (humanoid->neutral == MARROW_NEUTRAL_DERIVED)
        MRW_CHECK(mrw_derive_neutral_pose(context, figure, &ankle_height));
    mrw_place_parts(figure);
    const bool is_rest = humanoid->neutral == MARROW_NEUTRAL_REST;
    const bool is_tilted =
        mrw_angle_between(mrw_neutral_height(figure), figure->up) > MRW_NEUTRAL_TILT;
    if (is_rest && is_tilted)
        mrw_add_doubt(humanoid, "it does not stand upright, so its up axis may be wrong");
    if (humanoid->neutral == MARROW_NEUTRAL_BIND || (is_rest && is_tilted))
        mrw_stand_up(figure);

    mrw_measure_legs(figure);
    if (!mrw_can_normalize(figure->leg_length * figure->leg_length))
        return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG, "%s has legs of no usable length", who);
    mrw_find_ground(figure, is_rest && !is_tilted, ankle_height);
    // Without feet, the ankles are taken to be on the ground.
    for (int side = 0; side < 2 && !mrw_has_part(figure, MRW_FOOT); side++) {
        marrow_vec3 *foot = &figure->points[mrw_sided(MRW_FOOT, side)];
        *foot = foot[1] = mrw_vec3_add_scaled(*foot, figure->up, -figure->ankle_height);
    }
    figure->ankle_height = mrw_has_part(figure, MRW_FOOT) ? figure->ankle_height : 0;
    mrw_measure_legs(figure);
    return true;
}
