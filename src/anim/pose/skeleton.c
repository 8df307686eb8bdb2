// Skeletons: the joints of skins, with the nodes above and between them.
#include "anim/pose/pose.h"
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/memory/memory.h"

// Skins that share joints form sets, each a tree in `leaders`. Returns the top of a skin's tree.
static marrow_index mrw_leading_skin(marrow_index *leaders, marrow_index skin) {
    while (leaders[skin] != skin) {
        leaders[skin] = leaders[leaders[skin]];
        skin = leaders[skin];
    }
    return skin;
}

// `users` is scratch, with room for each node.
static void mrw_join_skins(const marrow_scene *scene, marrow_index *users, marrow_index *leaders) {
    memset(users, 0xFF, scene->node_count * sizeof *users);
    for (marrow_index skin = 0; skin < scene->skin_count; skin++) {
        for (size_t i = 0; i < scene->skins[skin].joint_count; i++) {
            marrow_index *user = &users[scene->skins[skin].joints[i]];
            if (*user == MARROW_NONE)
                *user = skin;
            const marrow_index leader = mrw_leading_skin(leaders, *user);
            leaders[mrw_leading_skin(leaders, skin)] = leader;
        }
    }
}

// Sets each node's place among the skeleton's joints, or MARROW_NONE, and returns their number.
static size_t mrw_number_joints(const marrow_scene *scene, const marrow_index *skins,
                                size_t skin_count, marrow_index *places) {
    memset(places, 0xFF, scene->node_count * sizeof *places);
    for (size_t s = 0; s < skin_count; s++) {
        const marrow_skin *skin = &scene->skins[skins[s]];
        for (size_t i = 0; i < skin->joint_count; i++)
            for (marrow_index node = skin->joints[i];
                 node != MARROW_NONE && places[node] == MARROW_NONE;
                 node = scene->nodes[node].parent)
                places[node] = 0;
    }
    marrow_index count = 0;
    for (size_t node = 0; node < scene->node_count; node++)
        if (places[node] != MARROW_NONE)
            places[node] = count++;
    return count;
}

static bool mrw_copy_joints(mrw_context *context, const marrow_scene *scene,
                            const marrow_index *places, marrow_skeleton *skeleton) {
    const size_t count = skeleton->joint_count;
    const char **names = MRW_PUSH(context, MARROW_LIFETIME_SCENE, const char *, count);
    marrow_index *parents = MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_index, count);
    marrow_transform *rest = MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_transform, count);
    marrow_index *nodes = MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_index, count);
    MRW_CHECK(names && parents && rest && nodes);
    for (marrow_index i = 0; i < scene->node_count; i++) {
        const marrow_node *node = &scene->nodes[i];
        const marrow_index joint = places[i];
        if (joint == MARROW_NONE)
            continue;
        names[joint] = mrw_push_str(context, MARROW_LIFETIME_SCENE, mrw_str_of(node->name));
        MRW_CHECK(names[joint]);
        parents[joint] = node->parent == MARROW_NONE ? MARROW_NONE : places[node->parent];
        rest[joint] = node->transform;
        nodes[joint] = i;
    }
    skeleton->names = names;
    skeleton->parents = parents;
    skeleton->rest = rest;
    skeleton->nodes = nodes;
    return true;
}

static bool mrw_copy_skin(mrw_context *context, const marrow_skin *skin, const marrow_index *places,
                          marrow_skeleton_skin *copy) {
    marrow_index *joints =
        MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_index, skin->joint_count);
    MRW_CHECK(joints);
    for (size_t i = 0; i < skin->joint_count; i++)
        joints[i] = places[skin->joints[i]];
    copy->joints = joints;
    copy->joint_count = skin->joint_count;
    copy->inverse_binds =
        (marrow_mat4 *)mrw_push_copy(context, MARROW_LIFETIME_SCENE, skin->inverse_binds,
                                     skin->joint_count, sizeof(marrow_mat4));
    return copy->inverse_binds != NULL;
}

static bool mrw_fill_skeleton(mrw_context *context, const marrow_scene *scene, marrow_index skin,
                              marrow_skeleton_scope scope, marrow_skeleton *skeleton) {
    if (!scene || skin >= scene->skin_count)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "there is no such skin");
    marrow_index *places = MRW_ALLOC(context, marrow_index, scene->node_count);
    marrow_index *leaders = MRW_ALLOC(context, marrow_index, scene->skin_count);
    marrow_index *chosen = MRW_ALLOC(context, marrow_index, scene->skin_count);
    MRW_CHECK(places && leaders && chosen);
    for (marrow_index i = 0; i < scene->skin_count; i++)
        leaders[i] = i;
    if (scope == MARROW_SKELETON_SHARED)
        mrw_join_skins(scene, places, leaders);
    size_t count = 0;
    for (marrow_index i = 0; i < scene->skin_count; i++)
        if (mrw_leading_skin(leaders, i) == mrw_leading_skin(leaders, skin))
            chosen[count++] = i;

    marrow_skeleton_skin *skins =
        MRW_PUSH(context, MARROW_LIFETIME_SCENE, marrow_skeleton_skin, count);
    MRW_CHECK(skins);
    skeleton->joint_count = mrw_number_joints(scene, chosen, count, places);
    skeleton->skins = skins;
    skeleton->skin_count = count;
    skeleton->rig = scene->rig;
    for (size_t i = 0; i < count; i++) {
        skins[i].skin = chosen[i];
        MRW_CHECK(mrw_copy_skin(context, &scene->skins[chosen[i]], places, &skins[i]));
    }
    return mrw_copy_joints(context, scene, places, skeleton);
}

marrow_skeleton *marrow_create_skeleton(const marrow_scene *scene, marrow_index skin,
                                        marrow_skeleton_scope scope,
                                        const marrow_allocator *allocator, marrow_error *error) {
    mrw_context context;
    mrw_anim_begin(&context, allocator, scene);
    marrow_skeleton *skeleton = (marrow_skeleton *)mrw_object_create(&context, sizeof *skeleton);
    if (skeleton)
        mrw_fill_skeleton(&context, scene, skin, scope, skeleton);
    return (marrow_skeleton *)mrw_context_finish(&context, skeleton, error);
}

void marrow_free_skeleton(marrow_skeleton *skeleton) {
    mrw_object_free(skeleton);
}
