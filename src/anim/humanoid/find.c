// Finding a humanoid: from what the file states, or else from names and the skeleton's shape.
#include "anim/humanoid/finder.h"
#include "anim/pose/pose.h"
#include "base/diagnostics.h"
#include "base/memory/memory.h"

// Ankles, knees and elbows show which way a body faces, by the mean sine of their bend. Knees and
// elbows count only up to a limit, since some creatures' knees bend back.
#define MRW_KNEE_EVIDENCE 0.4F
#define MRW_ELBOW_EVIDENCE 0.2F
#define MRW_FAINT_EVIDENCE 0.05F // less says nothing
#define MRW_CLEAR_EVIDENCE 0.42F // more overrules the names' sides, and half casts doubt on them

// A trunk whose cosine with the legs is below this (60 degrees) is that of a four-legged animal.
#define MRW_UPRIGHT_TRUNK_COSINE 0.5F

enum {
    MRW_FEWEST_JOINTS = 10 // of a humanoid: the hips, the head and two for each limb
};

// A mark that all joints have, as in "ctrl_hips" and "ctrl_head", sets none of them apart.
static void mrw_ignore_common_mark(mrw_finder *finder) {
    size_t plain = 0;
    for (size_t i = 0; i < finder->scene->node_count; i++)
        plain += finder->bones[i].is_joint && !finder->bones[i].name.is_auxiliary;
    for (size_t i = 0; i < finder->scene->node_count && plain < MRW_FEWEST_JOINTS; i++)
        finder->bones[i].name.is_auxiliary = false;
}

static bool mrw_describe_bones(mrw_finder *finder) {
    const marrow_scene *scene = finder->scene;
    mrw_bone *bones = finder->bones =
        MRW_ALLOC_ZEROED(finder->context, mrw_bone, scene->node_count);
    MRW_CHECK(bones);
    bool has_joints = false;
    for (size_t i = 0; i < scene->node_count; i++) {
        has_joints = has_joints || scene->nodes[i].is_joint;
        bones[i].next = MARROW_NONE;
    }
    for (marrow_index i = (marrow_index)scene->node_count; i-- > 0;) {
        const marrow_node *node = &scene->nodes[i];
        mrw_bone *bone = &bones[i];
        bone->is_joint = has_joints ? node->is_joint : !node->is_helper;
        const bool is_end_marker = node->parent != MARROW_NONE &&
                                   scene->nodes[node->parent].is_joint && node->instance_count == 0;
        bone->is_skeleton = bone->is_joint || bone->branches > 0 || is_end_marker;
        bone->name = mrw_read_name(bone->is_skeleton ? node->name : "");
        if (!bone->is_skeleton || node->parent == MARROW_NONE)
            continue;
        mrw_bone *parent = &bones[node->parent];
        const float reach = bone->reach + mrw_rest_distance(scene, i, node->parent);
        parent->branches++;
        if (parent->next == MARROW_NONE || reach >= parent->reach) {
            parent->next = i;
            parent->reach = reach;
        }
    }
    mrw_ignore_common_mark(finder);
    return true;
}

static void mrw_swap_sides(marrow_humanoid *humanoid, int first, int end) {
    for (int part = first; part < end; part++) {
        const marrow_index left = humanoid->nodes[part];
        humanoid->nodes[part] = humanoid->nodes[mrw_sided(part, MRW_RIGHT)];
        humanoid->nodes[mrw_sided(part, MRW_RIGHT)] = left;
    }
}

// Positive if toes, knees and elbows agree with the sides as they are, and negative if not.
static bool mrw_weigh_sides(mrw_context *context, mrw_figure *figure, float *evidence) {
    const size_t count = mrw_survey_size(figure->scene);
    float toes = 0, knees = 0, elbows = 0;
    for (size_t i = 0; i < count; i++) {
        MRW_CHECK(mrw_poser_survey(context, &figure->poser, i));
        const marrow_vec3 left =
            mrw_vec3_scale(mrw_posed_direction(figure, MARROW_BODY_RIGHT_UPPER_LEG, MRW_THIGH),
                           figure->handedness);
        const marrow_vec3 front =
            mrw_vec3_cross(left, mrw_posed_direction(figure, MARROW_BODY_HIPS, MARROW_BODY_HEAD));
        for (int side = 0; side < 2; side++) {
            const int thigh = mrw_sided(MRW_THIGH, side), arm = mrw_sided(MRW_UPPER_ARM, side);
            const marrow_vec3 hinge =
                mrw_vec3_cross(mrw_posed_direction(figure, thigh, thigh + 1),
                               mrw_posed_direction(figure, thigh + 1, thigh + 2));
            const marrow_vec3 bend = mrw_vec3_reject(mrw_posed_direction(figure, arm + 1, arm + 2),
                                                     mrw_posed_direction(figure, arm, arm + 1));
            const marrow_vec3 ankle =
                mrw_vec3_cross(mrw_posed_direction(figure, thigh + 2, thigh + 3),
                               mrw_posed_direction(figure, thigh + 1, thigh + 2));
            toes += mrw_vec3_dot(ankle, left) / (float)(2 * count);
            knees += mrw_vec3_dot(hinge, left) / (float)count;
            elbows += mrw_vec3_dot(bend, front) / (float)count;
        }
    }
    *evidence = toes + mrw_clamp(knees, -MRW_KNEE_EVIDENCE, MRW_KNEE_EVIDENCE) +
                mrw_clamp(elbows, -MRW_ELBOW_EVIDENCE, MRW_ELBOW_EVIDENCE);
    return true;
}

// 1 if the names of a left part and its twin agree with their sides, -1 if not, and 0 without any.
static int mrw_named_order(const mrw_finder *finder, int part) {
    const mrw_side left = finder->bones[finder->humanoid->nodes[part]].name.side;
    const mrw_side right =
        finder->bones[finder->humanoid->nodes[mrw_sided(part, MRW_RIGHT)]].name.side;
    return (left == MRW_LEFT && right == MRW_RIGHT) - (left == MRW_RIGHT && right == MRW_LEFT);
}

static bool mrw_settle_sides(mrw_finder *finder, mrw_figure *figure) {
    marrow_humanoid *humanoid = finder->humanoid;
    const marrow_vec3 left = mrw_posed_direction(figure, MARROW_BODY_RIGHT_UPPER_LEG, MRW_THIGH);
    const marrow_vec3 arms =
        mrw_posed_direction(figure, MARROW_BODY_RIGHT_UPPER_ARM, MRW_UPPER_ARM);
    const bool are_both_named =
        mrw_named_order(finder, MRW_THIGH) * mrw_named_order(finder, MRW_UPPER_ARM) > 0;
    if (!are_both_named && mrw_vec3_dot(left, arms) < 0)
        mrw_swap_sides(humanoid, MRW_SHOULDER, MARROW_BODY_RIGHT_UPPER_LEG);
    const int by_name = mrw_named_order(finder, MRW_THIGH) + mrw_named_order(finder, MRW_UPPER_ARM);
    float evidence = 0;
    MRW_CHECK(mrw_weigh_sides(finder->context, figure, &evidence));
    const bool is_contradicted = by_name != 0 && (by_name < 0) != (evidence < 0);
    bool is_swapped = evidence < 0;
    if (is_contradicted && fabsf(evidence) > MRW_CLEAR_EVIDENCE) {
        mrw_add_doubt(humanoid, "its names have left and right swapped, as its toes or knees show");
    } else if (by_name != 0) {
        is_swapped = by_name < 0;
        if (is_contradicted && fabsf(evidence) > MRW_CLEAR_EVIDENCE / 2)
            mrw_add_doubt(humanoid, "its knees or elbows bend as if left and right were swapped");
    } else if (fabsf(evidence) < MRW_FAINT_EVIDENCE) {
        is_swapped = mrw_vec3_dot(left, figure->left) < 0;
        mrw_add_doubt(humanoid, "no names, toes or bent knees tell its front from its back");
    } else if (fabsf(evidence) <= MRW_CLEAR_EVIDENCE) {
        mrw_add_doubt(humanoid, "its toes, knees and elbows do not clearly tell left from right");
    }
    if (is_swapped)
        mrw_swap_sides(humanoid, MRW_THIGH, MARROW_BODY_RIGHT_UPPER_LEG);
    return true;
}

static bool mrw_find_parts(mrw_finder *finder) {
    for (int i = MRW_LEGS; i <= MRW_ARMS; i++) {
        const mrw_limb_kind limb = (mrw_limb_kind)i;
        mrw_chain chains[2] = MRW_ZERO;
        mrw_find_chains_by_name(finder, limb, chains);
        MRW_CHECK(chains[0].count > 0 || mrw_find_chains_by_shape(finder, limb, chains));
        const bool is_left_clear = mrw_assign_limb(finder, limb, MRW_LEFT, chains);
        if (!mrw_assign_limb(finder, limb, MRW_RIGHT, chains) || !is_left_clear)
            mrw_add_doubt(finder->humanoid, limb == MRW_LEGS
                                                ? "its legs could also bend at other joints"
                                                : "its arms could also bend at other joints");
    }
    mrw_assign_trunk(finder);
    const bool is_left_clear = mrw_assign_fingers(finder, MRW_LEFT);
    if (!mrw_assign_fingers(finder, MRW_RIGHT) || !is_left_clear)
        mrw_add_doubt(finder->humanoid,
                      "the shape of its hands does not tell which finger is which");
    return true;
}

bool mrw_find_figure(mrw_context *context, mrw_figure *figure, const char *who) {
    marrow_humanoid *humanoid = figure->humanoid;
    mrw_finder finder = {context, figure->scene, humanoid, NULL, figure->up};
    MRW_CHECK(mrw_read_vrm_parts(&finder));
    const bool is_stated = humanoid->nodes[MARROW_BODY_HIPS] != MARROW_NONE;
    if (!is_stated) {
        mrw_clear_humanoid(humanoid);
        MRW_CHECK(mrw_describe_bones(&finder) && mrw_find_parts(&finder));
    }
    MRW_CHECK(mrw_check_humanoid(context, figure->scene, humanoid, who));
    MRW_CHECK(is_stated || mrw_settle_sides(&finder, figure));
    if (!mrw_has_part(figure, MARROW_BODY_LEFT_HAND) ||
        !mrw_has_part(figure, MARROW_BODY_RIGHT_HAND))
        mrw_add_doubt(humanoid, "no hand was found, so its arms are taken to be straight");
    if (!mrw_has_part(figure, MARROW_BODY_LEFT_FOOT) ||
        !mrw_has_part(figure, MARROW_BODY_RIGHT_FOOT))
        mrw_add_doubt(humanoid, "no foot was found, so its shins are taken to reach the ground");
    MRW_CHECK(mrw_measure_figure(context, figure, who));

    const marrow_vec3 trunk = mrw_vec3_normalize(mrw_vec3_sub(
        mrw_neutral_middle(figure, MRW_UPPER_ARM), mrw_neutral_middle(figure, MRW_THIGH)));
    const marrow_vec3 leg = mrw_vec3_normalize(mrw_neutral_line(figure, MRW_FOOT, MRW_THIGH));
    return is_stated || mrw_vec3_dot(trunk, leg) > MRW_UPRIGHT_TRUNK_COSINE ||
           MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                    "%s is no humanoid: its trunk does not stand upright on its legs", who);
}

marrow_status marrow_find_humanoid(const marrow_scene *scene, marrow_humanoid *humanoid,
                                   const marrow_allocator *allocator, marrow_error *error) {
    if (humanoid)
        mrw_clear_humanoid(humanoid);
    if (!scene || !humanoid)
        return mrw_report(error, MARROW_ERROR_ARGUMENT, "the scene or the humanoid is NULL");
    mrw_context context;
    mrw_anim_begin(&context, allocator, scene);
    context.input_size += mrw_survey_input(scene);
    mrw_figure figure;
    if (mrw_figure_init(&context, scene, humanoid, &figure))
        mrw_find_figure(&context, &figure, "the model");
    mrw_context_finish(&context, NULL, error);
    return context.error.code;
}
