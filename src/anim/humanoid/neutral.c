// Neutral poses for a character that was saved in motion: its bind pose, or one that is derived.
#include "anim/humanoid/figure.h"
#include "base/decompose.h"
#include "base/memory/memory.h"

// Riggers lay a joint's axes along the body. An estimate within this many radians of such axes is
// taken to mean them.
#define MRW_JOINT_AXES_SNAP 0.6F
// The head and neck take the axes that the back has, unless their own up is over 60 degrees away.
#define MRW_SAME_UP_COSINE 0.5F
// A foot that stays this fraction of a thigh above the other's lowest place is never flat.
#define MRW_FLAT_FOOT_RANGE 0.15F
// The weight of the body's front in finding where a knee or an elbow points, against the sine of
// its bend. It decides only for a limb that never bends.
#define MRW_STRAIGHT_LIMB_WEIGHT 0.02F

// Nodes that have no rotation of their own move with their parents.
static void mrw_inherit_neutral(mrw_figure *figure, const bool *is_set, marrow_quat for_roots) {
    for (size_t i = 0; i < figure->scene->node_count; i++) {
        const marrow_index parent = figure->scene->nodes[i].parent;
        if (!is_set[i])
            figure->to_neutral[i] = parent == MARROW_NONE ? for_roots : figure->to_neutral[parent];
    }
}

// ---- The bind pose

// The rotation of a joint from its rest pose to its bind pose, in the axes of the skin's mesh.
static marrow_quat mrw_rest_to_bind(const mrw_figure *figure, const marrow_skin *skin,
                                    size_t slot) {
    marrow_transform inverse_bind;
    mrw_decompose(&skin->inverse_binds[slot], &inverse_bind);
    return mrw_quat_conjugate(
        mrw_quat_mul(figure->rest[skin->joints[slot]], mrw_unmirrored_rotation(&inverse_bind)));
}

// Each mesh may have its own axes, so a later skin is joined to the earlier ones by a shared joint.
static void mrw_add_bind_pose(mrw_figure *figure, const marrow_skin *skin, bool *is_set) {
    marrow_quat axes = mrw_quat_identity();
    for (size_t i = skin->joint_count; i-- > 0;)
        if (is_set[skin->joints[i]])
            axes = mrw_quat_delta(figure->to_neutral[skin->joints[i]],
                                  mrw_rest_to_bind(figure, skin, i));
    for (size_t i = 0; i < skin->joint_count; i++) {
        if (!is_set[skin->joints[i]])
            figure->to_neutral[skin->joints[i]] =
                mrw_quat_mul(axes, mrw_rest_to_bind(figure, skin, i));
        is_set[skin->joints[i]] = true;
    }
}

// Where a node is in the space of a skin's mesh. False if it is not a joint of the skin.
static bool mrw_bind_position(const marrow_skin *skin, marrow_index node, marrow_vec3 *position) {
    for (size_t i = 0; i < skin->joint_count; i++) {
        marrow_mat4 bind;
        if (skin->joints[i] == node && mrw_mat4_invert(&skin->inverse_binds[i], &bind)) {
            *position = mrw_mat4_column(&bind, 3);
            return true;
        }
    }
    return false;
}

// A mesh is usually modelled standing on its origin, along one of its axes.
static void mrw_measure_bound_ankle(const mrw_figure *figure, const marrow_skin *skin,
                                    float *height) {
    const marrow_index shin = figure->humanoid->nodes[MRW_SHIN];
    const marrow_index foot = figure->humanoid->nodes[MRW_FOOT];
    marrow_vec3 knee, ankle;
    if (!mrw_bind_position(skin, shin, &knee) || !mrw_bind_position(skin, foot, &ankle))
        return;
    const marrow_vec3 bone = mrw_vec3_sub(knee, ankle);
    const marrow_quat to_up = mrw_nearest_axis_rotation(mrw_quat_between(bone, figure->up));
    *height = mrw_vec3_dot(mrw_quat_rotate(to_up, ankle), figure->up) *
              mrw_rest_distance(figure->scene, shin, foot) / mrw_vec3_length(bone);
}

bool mrw_take_bind_pose(mrw_context *context, mrw_figure *figure, float *ankle_height) {
    const marrow_scene *scene = figure->scene;
    const marrow_skin *body = NULL; // the largest skin that has a shin
    for (size_t i = 0; i < scene->skin_count; i++) {
        const marrow_skin *skin = &scene->skins[i];
        marrow_vec3 knee;
        MRW_CHECK(mrw_work(context, 200 * (uint64_t)skin->joint_count));
        if ((!body || skin->joint_count > body->joint_count) &&
            mrw_bind_position(skin, figure->humanoid->nodes[MRW_SHIN], &knee))
            body = skin;
    }
    if (!body)
        return true;
    bool *is_set = MRW_ALLOC_ZEROED(context, bool, scene->node_count);
    MRW_CHECK(is_set);
    mrw_add_bind_pose(figure, body, is_set);
    for (size_t i = 0; i < scene->skin_count; i++)
        mrw_add_bind_pose(figure, &scene->skins[i], is_set);
    // What lies above the skin moves with the first of its joints that has the shin below it.
    marrow_index top = figure->humanoid->nodes[MRW_SHIN];
    for (marrow_index node = top; node != MARROW_NONE; node = scene->nodes[node].parent)
        top = is_set[node] ? node : top;
    mrw_inherit_neutral(figure, is_set, figure->to_neutral[top]);
    mrw_measure_bound_ankle(figure, body, ankle_height);
    return true;
}

// ---- A derived pose
//
// A part's up and front, in its own axes, are averaged over the survey. Bones give the up, the bend
// of a knee or an elbow gives the front, and a foot is flat when its ankle is lowest. One
// that never comes down stands on its shin as it does on average.

typedef struct mrw_part_axes {
    marrow_vec3 up, front;
} mrw_part_axes;

typedef struct mrw_deriver {
    mrw_figure *figure;
    mrw_part_axes sums[MARROW_BODY_PART_COUNT]; // zero for a part that just follows its parent
    float lowest_ankles[2];
    mrw_part_axes flat_feet[2][2]; // by side: those of the foot and the toes, at the lowest ankle
} mrw_deriver;

static void mrw_add_axes(const mrw_figure *figure, int part, marrow_vec3 up, marrow_vec3 front,
                         mrw_part_axes *sum) {
    if (!mrw_has_part(figure, part))
        return;
    const marrow_quat to_local =
        mrw_quat_conjugate(figure->poser.rotations[figure->humanoid->nodes[part]]);
    sum->up = mrw_vec3_add(sum->up, mrw_quat_rotate(to_local, up));
    sum->front = mrw_vec3_add(sum->front, mrw_quat_rotate(to_local, front));
}

static void mrw_add_part_axes(mrw_deriver *deriver, int part, marrow_vec3 up, marrow_vec3 front) {
    mrw_add_axes(deriver->figure, part, up, front, &deriver->sums[part]);
}

// `bend` is 1 for a knee, which points forwards, and -1 for an elbow. Returns the front of the
// shin or forearm.
static marrow_vec3 mrw_add_limb_axes(mrw_deriver *deriver, int upper, float bend,
                                     marrow_vec3 front) {
    const marrow_vec3 upper_up = mrw_posed_direction(deriver->figure, upper + 1, upper);
    const marrow_vec3 lower_up = mrw_posed_direction(deriver->figure, upper + 2, upper + 1);
    const marrow_vec3 prior = mrw_vec3_scale(front, MRW_STRAIGHT_LIMB_WEIGHT);
    const marrow_vec3 lower_front =
        mrw_vec3_add_scaled(prior, mrw_vec3_reject(upper_up, lower_up), -bend);
    mrw_add_part_axes(deriver, upper, upper_up,
                      mrw_vec3_add_scaled(prior, mrw_vec3_reject(lower_up, upper_up), bend));
    mrw_add_part_axes(deriver, upper + 1, lower_up, lower_front);
    return lower_front;
}

static void mrw_add_foot_axes(mrw_deriver *deriver, int side, marrow_vec3 shin_front) {
    const mrw_figure *figure = deriver->figure;
    const int foot = mrw_sided(MRW_FOOT, side);
    if (!mrw_has_part(figure, foot))
        return;
    mrw_add_part_axes(deriver, foot, mrw_posed_direction(figure, foot, foot - 1), shin_front);
    const float height =
        mrw_vec3_dot(mrw_posed_position(&figure->poser, figure->humanoid->nodes[foot]), figure->up);
    if (height >= deriver->lowest_ankles[side])
        return;
    deriver->lowest_ankles[side] = height;
    const marrow_vec3 front =
        mrw_has_part(figure, foot + 1) ? mrw_posed_direction(figure, foot, foot + 1) : shin_front;
    memset(deriver->flat_feet[side], 0, sizeof deriver->flat_feet[side]);
    for (int i = 0; i < 2; i++)
        mrw_add_axes(figure, foot + i, figure->up, front, &deriver->flat_feet[side][i]);
}

static void mrw_add_pose_axes(mrw_deriver *deriver) {
    const mrw_figure *figure = deriver->figure;
    const marrow_vec3 trunk = mrw_posed_direction(figure, MARROW_BODY_HIPS, MARROW_BODY_HEAD);
    marrow_vec3 fronts[2]; // by the thighs, and by the arms
    for (int i = 0; i < 2; i++) {
        const int part = i == 0 ? MRW_THIGH : MRW_UPPER_ARM;
        const marrow_vec3 left = mrw_posed_direction(figure, mrw_sided(part, MRW_RIGHT), part);
        fronts[i] = mrw_vec3_scale(mrw_vec3_cross(left, trunk), figure->handedness);
    }
    // People hold their heads and hips more upright than their backs.
    const marrow_vec3 upright = mrw_vec3_add(trunk, figure->up);
    mrw_add_part_axes(deriver, MARROW_BODY_HIPS, upright, fronts[0]);
    mrw_add_part_axes(deriver, MARROW_BODY_SPINE, trunk, fronts[0]);
    mrw_add_part_axes(deriver, MARROW_BODY_CHEST, trunk, fronts[1]);
    mrw_add_part_axes(deriver, MARROW_BODY_NECK, trunk, fronts[1]);
    mrw_add_part_axes(deriver, MARROW_BODY_HEAD, upright, mrw_vec3_add(fronts[0], fronts[1]));
    for (int side = 0; side < 2; side++) {
        mrw_add_limb_axes(deriver, mrw_sided(MRW_UPPER_ARM, side), -1, fronts[1]);
        mrw_add_foot_axes(deriver, side,
                          mrw_add_limb_axes(deriver, mrw_sided(MRW_THIGH, side), 1, fronts[0]));
    }
}

static marrow_quat mrw_snap_joint_axes(marrow_quat rotation) {
    const marrow_quat snapped = mrw_nearest_axis_rotation(rotation);
    return mrw_quat_angle(rotation, snapped) < MRW_JOINT_AXES_SNAP ? snapped : rotation;
}

// Joints of the back between the parts follow the joint above them, snapped to their own axes.
static void mrw_straighten_back(mrw_figure *figure, bool *is_set) {
    const marrow_node *nodes = figure->scene->nodes;
    const marrow_index hips = figure->humanoid->nodes[MARROW_BODY_HIPS];
    marrow_index below = figure->humanoid->nodes[MARROW_BODY_HEAD];
    for (marrow_index node = nodes[below].parent;
         node != MARROW_NONE && !mrw_is_within(figure->scene, hips, node);
         node = nodes[node].parent) {
        if (!is_set[node]) {
            const marrow_quat rotation =
                mrw_quat_mul(figure->to_neutral[below], figure->rest[node]);
            figure->to_neutral[node] =
                mrw_quat_delta(mrw_snap_joint_axes(rotation), figure->rest[node]);
            is_set[node] = true;
        }
        below = node;
    }
}

// The world rotation that stands a part upright, facing the front.
static marrow_quat mrw_derive_rotation(const mrw_deriver *deriver, int part) {
    const mrw_figure *figure = deriver->figure;
    const marrow_vec3 from[2] = {deriver->sums[part].up, deriver->sums[part].front};
    const marrow_vec3 to[2] = {figure->up, figure->front};
    const marrow_quat rotation =
        mrw_align_directions(from, to, figure->rest[figure->humanoid->nodes[part]]);
    return part <= MARROW_BODY_HEAD ? mrw_snap_joint_axes(rotation) : rotation;
}

// A head may look up or aside throughout a clip, so the axes of the back are the better guide.
static marrow_quat mrw_derive_head_rotation(const mrw_deriver *deriver, int part) {
    const mrw_figure *figure = deriver->figure;
    const marrow_quat back =
        mrw_derive_rotation(deriver, mrw_parent_part(figure->humanoid, MARROW_BODY_NECK));
    const marrow_vec3 up = mrw_quat_rotate(back, mrw_vec3_normalize(deriver->sums[part].up));
    const bool has_axes =
        mrw_quat_angle(back, mrw_nearest_axis_rotation(back)) < MRW_JOINT_AXES_SNAP;
    return has_axes && mrw_vec3_dot(up, figure->up) > MRW_SAME_UP_COSINE
               ? back
               : mrw_derive_rotation(deriver, part);
}

bool mrw_derive_neutral_pose(mrw_context *context, mrw_figure *figure, float *ankle_height) {
    mrw_deriver deriver = MRW_ZERO;
    deriver.figure = figure;
    deriver.lowest_ankles[0] = deriver.lowest_ankles[1] = FLT_MAX;
    for (size_t i = 0; i < mrw_survey_size(figure->scene); i++) {
        MRW_CHECK(mrw_poser_survey(context, &figure->poser, i));
        mrw_add_pose_axes(&deriver);
    }
    *ankle_height = MRW_MIN(deriver.lowest_ankles[0], deriver.lowest_ankles[1]);
    const float thigh = mrw_rest_distance(figure->scene, figure->humanoid->nodes[MRW_THIGH],
                                          figure->humanoid->nodes[MRW_SHIN]);
    for (int side = 0; side < 2; side++)
        if (deriver.lowest_ankles[side] - *ankle_height < MRW_FLAT_FOOT_RANGE * thigh)
            memcpy(&deriver.sums[mrw_sided(MRW_FOOT, side)], deriver.flat_feet[side],
                   sizeof deriver.flat_feet[side]);
    bool *is_set = MRW_ALLOC_ZEROED(context, bool, figure->scene->node_count);
    MRW_CHECK(is_set);
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++) {
        const marrow_index node = figure->humanoid->nodes[part];
        if (mrw_vec3_is_zero(deriver.sums[part].up))
            continue;
        const marrow_quat rotation = part == MARROW_BODY_NECK || part == MARROW_BODY_HEAD
                                         ? mrw_derive_head_rotation(&deriver, part)
                                         : mrw_derive_rotation(&deriver, part);
        figure->to_neutral[node] = mrw_quat_delta(rotation, figure->rest[node]);
        is_set[node] = true;
    }
    mrw_straighten_back(figure, is_set);
    mrw_inherit_neutral(figure, is_set,
                        figure->to_neutral[figure->humanoid->nodes[MARROW_BODY_HIPS]]);
    return true;
}
