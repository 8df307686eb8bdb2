// The parts of a humanoid: their names, how they are joined, and which are required.
#include "anim/humanoid/parts.h"

#include "base/diagnostics.h"

#include <stdio.h>

#define MRW_FINGER_NAMES(finger) finger "_proximal", finger "_intermediate", finger "_distal"
#define MRW_SIDE_NAMES(side)                                                                       \
    side "_upper_leg", side "_lower_leg", side "_foot", side "_toes", side "_shoulder",            \
        side "_upper_arm", side "_lower_arm", side "_hand", MRW_FINGER_NAMES(side "_thumb"),       \
        MRW_FINGER_NAMES(side "_index"), MRW_FINGER_NAMES(side "_middle"),                         \
        MRW_FINGER_NAMES(side "_ring"), MRW_FINGER_NAMES(side "_little")

const char *marrow_body_part_name(marrow_body_part part) {
    static const char *const names[MARROW_BODY_PART_COUNT] = {
        "hips", "spine", "chest", "neck", "head", MRW_SIDE_NAMES("left"), MRW_SIDE_NAMES("right")};
    return (size_t)part < MRW_COUNT_OF(names) ? names[part] : "";
}

int mrw_parent_part(const marrow_humanoid *humanoid, int part) {
    while (part != MARROW_BODY_HIPS) {
        const int kind = mrw_unsided(part);
        if (kind == MRW_THIGH)
            part = MARROW_BODY_HIPS;
        else if (kind == MRW_SHOULDER)
            part = MARROW_BODY_CHEST;
        else if (kind >= MRW_THUMB && (kind - MRW_THUMB) % MRW_FINGER_JOINTS == 0)
            part -= kind - MRW_HAND;
        else
            part--;
        if (humanoid->nodes[part] != MARROW_NONE)
            break;
    }
    return part;
}

void mrw_clear_humanoid(marrow_humanoid *humanoid) {
    memset(humanoid, 0, sizeof *humanoid);
    memset(humanoid->nodes, 0xFF, sizeof humanoid->nodes);
}

void mrw_assign_part(marrow_humanoid *humanoid, int part, marrow_index node) {
    for (int other = 0; other < MARROW_BODY_PART_COUNT; other++)
        if (humanoid->nodes[other] == node)
            return;
    if (node != MARROW_NONE)
        humanoid->nodes[part] = node;
}

static void mrw_append_item(char *list, size_t capacity, const char *separator, const char *item) {
    const size_t size = strlen(list);
    snprintf(list + size, capacity - size, "%s%s", size ? separator : "", item);
}

void mrw_add_doubt(marrow_humanoid *humanoid, const char *doubt) {
    mrw_append_item(humanoid->doubts, sizeof humanoid->doubts, "; ", doubt);
}

static bool mrw_is_required_part(int part) {
    const int kind = mrw_unsided(part);
    return kind == MARROW_BODY_HIPS || kind == MARROW_BODY_HEAD || kind == MRW_THIGH ||
           kind == MRW_SHIN || kind == MRW_UPPER_ARM || kind == MRW_FOREARM;
}

bool mrw_check_humanoid(mrw_context *context, const marrow_scene *scene,
                        const marrow_humanoid *humanoid, const char *who) {
    char missing[256] = "";
    for (int part = 0; part < MARROW_BODY_PART_COUNT; part++) {
        const marrow_index node = humanoid->nodes[part];
        const char *name = marrow_body_part_name((marrow_body_part)part);
        if (node == MARROW_NONE && mrw_is_required_part(part))
            mrw_append_item(missing, sizeof missing, ", ", name);
        if (node == MARROW_NONE)
            continue;
        if (node >= scene->node_count)
            return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "%s has no node %lu, given as %s", who,
                            (unsigned long)node, name);
        for (int other = 0; other < part; other++)
            if (humanoid->nodes[other] == node)
                return MRW_FAIL(context, MARROW_ERROR_ARGUMENT,
                                "%s has node \"%.*s\" as both %s and %s", who,
                                MRW_SHOW(mrw_str_of(scene->nodes[node].name)),
                                marrow_body_part_name((marrow_body_part)other), name);
    }
    return !*missing || MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                                 "%s is no humanoid: no node was found for %s", who, missing);
}
