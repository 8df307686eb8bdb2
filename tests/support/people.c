// People for the humanoid and retargeting tests.
#include "people.h"

#include "base/decompose.h"

#include <stdlib.h>

enum {
    MOST_JOINTS = 80,
    KEYS_A_SECOND = 30
};

// In the exercise a joint turns about an axis of the T pose, from one angle to another in degrees.
typedef struct joint_move {
    marrow_vec3 axis;
    float from, to;
} joint_move;

typedef struct joint_row {
    const char *plain, *joined, *anatomical;
    marrow_vec3 offset; // from its parent, on the left side of the T pose
    joint_move move;
} joint_row;

static const joint_row leg_rows[] = {
    {"thigh", "UpLeg", "hip", {0.09F, -0.05F, 0}, {{1, 0, 0}, -35, 5}},
    {"shin", "Leg", "knee", {0, -0.43F, 0}, {{1, 0, 0}, 30, 25}},
    {"foot", "Foot", "ankle", {0, -0.42F, 0}, {{1, 0, 0}, 0, 0}},
    {"toe", "ToeBase", "ball", {0, -0.08F, 0.14F}, {{1, 0, 0}, 0, 0}}};
static const joint_row arm_rows[] = {
    {"clavicle", "Shoulder", "collar", {0.04F, 0.15F, 0}, {{0, 0, 1}, 0, 8}},
    {"upper_arm", "Arm", "shoulder", {0.14F, 0, 0}, {{0, 0.3F, 1}, -70, 10}},
    {"forearm", "ForeArm", "elbow", {0.28F, 0, 0}, {{0, 1, 0}, -70, -20}},
    {"twist", "ForeArmTwist", "elbow_roll", {0.13F, 0, 0}, {{1, 0, 0}, 0, 0}},
    {"hand", "Hand", "wrist", {0.26F, 0, 0}, {{1, 0, 0}, -20, 80}}};
static const joint_row finger_rows[] = {
    {"thumb", "HandThumb", "thumb", {0.025F, -0.01F, 0.03F}, {{0, 1, 0}, 0, 20}},
    {"index", "HandIndex", "pointer", {0.09F, 0, 0.03F}, {{0, 0, 1}, 0, -20}},
    {"middle", "HandMiddle", "mid", {0.095F, 0, 0.01F}, {{0, 0, 1}, 0, -35}},
    {"ring", "HandRing", "ring", {0.09F, 0, -0.01F}, {{0, 0, 1}, 0, -50}},
    {"little", "HandPinky", "pinkie", {0.08F, 0, -0.03F}, {{0, 0, 1}, 0, -65}}};

typedef struct person_joint {
    const char *plain_name, *name;
    int parent;      // that it moves with
    int node_parent; // that it hangs from
    float side;      // 1 on the left and in the middle, -1 on the right
    marrow_vec3 offset;
    joint_move move;
    marrow_quat stance; // its turn from the T pose when it stands
} person_joint;

typedef struct person {
    person_style style;
    person_joint joints[MOST_JOINTS];
    int count;
    int planted; // the left foot
} person;

// `side` is 0 in the middle, and `number` is appended unless it is 0.
static int add_joint(person *body, int parent, const joint_row *row, float side, int number) {
    const bool is_left = side > 0;
    const char *digits = number ? format_text("%d", number) : "";
    const char *plain = format_text("%s%s%s", row->plain, digits,
                                    side == 0 ? ""
                                    : is_left ? ".L"
                                              : ".R");
    const char *names[] = {plain,
                           plain,
                           plain,
                           plain,
                           format_text("ctrl_%s", plain),
                           format_text("Joint%d", body->count)};
    if (side != 0) {
        names[NAMES_JOINED] =
            format_text("rig:%s%s%s", is_left ? "Left" : "Right", row->joined, digits);
        names[NAMES_JOINTS] = format_text("%s_%s%s", is_left ? "l" : "r", row->anatomical, digits);
        names[NAMES_SWAPPED] = format_text("%s%s.%s", row->plain, digits, is_left ? "R" : "L");
    }
    const float sign = side < 0 ? -1 : 1;
    person_joint joint = {
        plain,       names[body->style.names], parent, parent, sign, row->offset, row->move,
        {0, 0, 0, 1}};
    joint.offset.x *= sign;
    joint.move.axis = mrw_vec3_mul(joint.move.axis, mrw_vec3(1, sign, sign));
    body->joints[body->count] = joint;
    return body->count++;
}

static int add_middle_joint(person *body, int parent, const char *name, int number, float height,
                            joint_move move) {
    const joint_row row = {name, name, name, {0, height, 0}, move};
    return add_joint(body, parent, &row, 0, number);
}

// A joint that is no body part, and moves with its parent.
static int add_extra_joint(person *body, int parent, const char *name, float side,
                           marrow_vec3 offset) {
    const joint_row row = {name, name, name, offset, {{1, 0, 0}, 0, 0}};
    return add_joint(body, parent, &row, side, 0);
}

static void add_leg(person *body, int hips, float side) {
    const person_style *style = &body->style;
    const int thigh = add_joint(body, hips, &leg_rows[0], side, 0);
    const int shin = add_joint(body, thigh, &leg_rows[1], side, 0);
    person_joint *joints = body->joints;
    joints[thigh].offset.x += side * style->extra_hip_width / 2;
    joints[thigh].node_parent = style->has_thighs_on_spine ? hips + 1 : hips;
    joints[shin].offset.y *= 1 + style->leg_growth;
    if (side < 0) {
        joints[thigh].move = (joint_move){{1, 0, 0}, -50, -75};
        joints[shin].move = (joint_move){{1, 0, 0}, 120, 90};
    }
    if (style->has_knee_helpers)
        add_joint(body, shin,
                  &(joint_row){.plain = "knee", .joined = "Knee", .anatomical = "knee_cap"}, side,
                  0);
    if (style->lacks_feet)
        return;
    int above = shin; // what the foot hangs from
    if (style->has_heel_joints)
        above = add_extra_joint(body, shin, "heel", side, leg_rows[2].offset);
    else if (style->has_double_knees)
        above = add_extra_joint(body, shin, "second_knee", side, mrw_vec3(0, -0.03F, 0));
    const int foot = add_joint(body, shin, &leg_rows[2], side, 0);
    joints[foot].offset.y *= 1 + style->leg_growth / 2;
    joints[foot].node_parent = style->has_loose_feet ? 0 : above;
    body->planted = side > 0 ? foot : body->planted;
    if (!style->lacks_toes)
        joints[add_joint(body, foot, &leg_rows[3], side, 0)].offset.z += style->extra_foot_length;
    if (style->has_end_markers)
        add_extra_joint(body, body->count - 1, "toe_end", side, mrw_vec3(0, 0, 0.07F));
}

static void add_fingers(person *body, int hand, float side) {
    const person_style *style = &body->style;
    const int metacarpal =
        style->has_thumb_on_metacarpal
            ? add_extra_joint(body, hand, "palm", side, mrw_vec3(0.02F, 0, 0.01F))
            : hand;
    for (size_t i = style->lacks_thumbs; i < MRW_COUNT_OF(finger_rows); i++) {
        if (i == 3 && style->lacks_ring_fingers)
            continue;
        joint_row row = finger_rows[i];
        const int first = body->count;
        for (int number = 1, parent = hand; number <= 3 + style->has_end_markers; number++) {
            parent = add_joint(body, parent, &row, side, number);
            row.offset = mrw_vec3(0.03F, 0, i == 0 ? 0.02F : 0);
        }
        body->joints[first].node_parent = i < 2 ? metacarpal : hand;
    }
}

static void add_arm(person *body, int chest, float side) {
    const person_style *style = &body->style;
    const int arm =
        add_joint(body, add_joint(body, chest, &arm_rows[0], side, 0), &arm_rows[1], side, 0);
    const int forearm = add_joint(body, arm, &arm_rows[2], side, 0);
    if (style->has_twist_joints)
        add_joint(body, forearm, &arm_rows[3], side, 0);
    const int hand = add_joint(body, forearm, &arm_rows[4], side, 0);
    body->joints[arm].stance = turn_about(0, 0, 1, -side * style->arm_drop);
    body->joints[hand].stance = turn_about(1, 0, 0, style->palm_roll);
    if (style->has_arms_on_neck)
        body->joints[arm - 1].node_parent = chest + 1;
    if (style->has_bow)
        add_extra_joint(body, add_extra_joint(body, hand, "bow", side, mrw_vec3(0.08F, -0.03F, 0)),
                        "string", side, mrw_vec3(-0.2F, 0, 0));
    if (!style->lacks_fingers)
        add_fingers(body, hand, side);
}

static void add_joints(person *body) {
    const person_style *style = &body->style;
    const int root = add_middle_joint(body, -1, "root", 0, 0, (joint_move){0});
    const float height = 0.98F + style->leg_growth * (0.43F + 0.21F);
    const int hips =
        add_middle_joint(body, root, "pelvis", 0, height, (joint_move){{0, 1, 0}, -15, 20});
    const int spines = 1 + style->extra_spine_joints;
    const float step = 0.3F / (float)(spines + 1), bend = 30 / (float)(spines + 1);
    int top = hips;
    for (int i = 1; i <= spines; i++)
        top = add_middle_joint(body, top, "spine", i, step, (joint_move){{1, 0, 0}, 0, bend});
    body->joints[hips + 1].stance = turn_about(1, 0, 0, style->is_on_all_fours ? 105 : 0);
    const int chest =
        add_middle_joint(body, top, "chest", 0, step, (joint_move){{1, 0, 0}, 0, bend});
    const int neck =
        add_middle_joint(body, chest, "neck", 0, 0.2F, (joint_move){{1, 0, 0}, 0, -10});
    const int head = add_middle_joint(body, neck, "head", 0, 0.1F, (joint_move){{0, 1, 0}, 50, 70});
    if (style->has_end_markers)
        add_extra_joint(body, head, "head_end", 0, mrw_vec3(0, 0.2F, 0));
    if (style->has_ponytail)
        add_extra_joint(body, add_extra_joint(body, head, "hair", 0, mrw_vec3(0, 0.04F, -0.15F)),
                        "hair_end", 0, mrw_vec3(0, -0.3F, -0.1F));
    for (int side = 1; side >= -1; side -= 2) {
        if (!style->lacks_arms)
            add_arm(body, chest, (float)side);
        add_leg(body, hips, (float)side);
    }
}

// Each joint's place and its rotation from the T pose. A negative `phase` is the standing pose.
static void pose_joints(const person *body, float phase, marrow_transform *worlds) {
    worlds[0] = mrw_transform_identity();
    for (int i = 1; i < body->count; i++) {
        const person_joint *joint = &body->joints[i];
        const joint_move *move = &joint->move;
        const marrow_transform *parent = &worlds[joint->parent];
        const marrow_quat turn = turn_about(move->axis.x, move->axis.y, move->axis.z,
                                            move->from + (move->to - move->from) * phase);
        worlds[i] = *parent;
        worlds[i].translation =
            mrw_vec3_add(parent->translation, mrw_quat_rotate(parent->rotation, joint->offset));
        worlds[i].rotation = mrw_quat_mul(parent->rotation, phase < 0 ? joint->stance : turn);
        if (i == body->planted && phase >= 0)
            worlds[i].rotation = turn_about(1, 0, 0, MRW_MAX(phase - 0.5F, 0) * 70);
    }
    if (phase < 0 || body->planted == 0)
        return;
    const marrow_transform foot = worlds[body->planted];
    const marrow_vec3 ball =
        mrw_vec3_add(foot.translation, mrw_quat_rotate(foot.rotation, leg_rows[3].offset));
    for (int i = 1; i < body->count; i++)
        worlds[i].translation =
            mrw_vec3_add(mrw_vec3_sub(worlds[i].translation, ball), mrw_vec3(0.09F, 0, 0.14F));
}

// The same as the file has it: with the style's size, heading and joint axes.
static void pose_matrices(const person *body, float phase, marrow_mat4 *matrices) {
    const person_style *style = &body->style;
    const marrow_quat heading = turn_about(0, 1, 0, style->heading);
    marrow_transform worlds[MOST_JOINTS];
    pose_joints(body, phase, worlds);
    uint64_t seed = 7;
    for (int i = 0; i < body->count; i++) {
        marrow_transform world = worlds[i];
        world.translation = mrw_vec3_scale(mrw_quat_rotate(heading, world.translation),
                                           style->size > 0 ? style->size : 1);
        world.rotation = mrw_quat_mul(heading, world.rotation);
        if (style->has_random_axes)
            world.rotation = mrw_quat_mul(world.rotation, random_rotation(&seed));
        world.scale.x = style->has_mirrored_side ? body->joints[i].side : 1;
        matrices[i] = mrw_mat4_from_transform(&world);
    }
}

static void pose_locals(const person *body, float phase, marrow_transform *locals) {
    marrow_mat4 matrices[MOST_JOINTS];
    pose_matrices(body, phase, matrices);
    for (int i = 0; i < body->count; i++) {
        marrow_mat4 local = mrw_mat4_identity();
        if (i > 0)
            mrw_mat4_invert(&matrices[body->joints[i].node_parent], &local);
        local = mrw_mat4_mul(&local, &matrices[i]);
        mrw_decompose(&local, &locals[i]);
    }
}

static void add_exercise(marrow_builder *builder, const person *body) {
    const float seconds = body->style.seconds > 0 ? body->style.seconds : 2;
    const size_t keys = (size_t)(seconds * KEYS_A_SECOND) + 1, count = (size_t)body->count;
    float *times = calloc(keys * (1 + 10 * count), sizeof *times);
    assert_non_null(times);
    static const size_t widths[] = {3, 4, 3}, starts[] = {0, 3, 7};
    marrow_channel channels[3 * MOST_JOINTS];
    for (size_t key = 0; key < keys; key++) {
        marrow_transform locals[MOST_JOINTS];
        times[key] = (float)key / KEYS_A_SECOND;
        pose_locals(body, times[key] / seconds, locals);
        for (size_t i = 0; i < 3 * count; i++) {
            const size_t width = widths[i % 3];
            float *values = times + keys * (1 + 10 * (i / 3) + starts[i % 3]);
            memcpy(values + key * width, (const float *)&locals[i / 3] + starts[i % 3],
                   width * sizeof *values);
            channels[i] =
                make_channel((marrow_index)(i / 3), (marrow_property)(i % 3),
                             MARROW_INTERPOLATION_LINEAR, times, keys, values, keys * width);
        }
    }
    add_clip_of(builder, channels, 3 * count);
    free(times);
}

// Its mesh is one point: on the ground, or the tip of its sword.
static void add_skin(marrow_builder *builder, const person *body) {
    marrow_mat4 binds[MOST_JOINTS], inverse_binds[MOST_JOINTS];
    marrow_index joints[MOST_JOINTS];
    pose_matrices(body, -1, binds);
    for (int i = 0; i < body->count; i++) {
        joints[i] = (marrow_index)i;
        mrw_mat4_invert(&binds[i], &inverse_binds[i]);
        if (body->style.lacks_inverse_binds)
            inverse_binds[i] = mrw_mat4_identity();
    }
    marrow_skin skin = marrow_default_skin();
    skin.joints = joints;
    skin.inverse_binds = inverse_binds;
    skin.joint_count = (size_t)body->count;
    marrow_add_skin(builder, &skin);
    add_morphs(
        builder,
        add_node_at(builder, "mesh", MARROW_NONE, 0, body->style.has_long_sword ? -0.3F : 0, 0),
        NULL, 0);
}

marrow_scene *make_person(person_style style) {
    person body = {.style = style};
    add_joints(&body);
    const marrow_options options = {.conventions = style.conventions};
    marrow_builder *builder = marrow_create_builder(&options);
    marrow_transform locals[MOST_JOINTS];
    pose_locals(&body, style.is_at_first_frame ? 0 : -1, locals);
    for (int i = 0; i < body.count; i++) {
        marrow_node node = marrow_default_node();
        node.name = body.joints[i].name;
        node.source_id = body.joints[i].plain_name;
        node.parent = (marrow_index)body.joints[i].node_parent;
        node.transform = locals[i];
        marrow_add_node(builder, &node);
    }
    if (!style.is_clip_only)
        add_skin(builder, &body);
    add_exercise(builder, &body);
    return finish_scene(builder);
}

marrow_index person_node(const marrow_scene *scene, const char *plain_name) {
    for (marrow_index i = 0; i < scene->node_count; i++)
        if (strcmp(scene->nodes[i].source_id, plain_name) == 0)
            return i;
    return MARROW_NONE;
}
