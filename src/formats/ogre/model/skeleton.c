// Bones as nodes, and one skin whose inverse bind matrices undo their binding pose.
#include "formats/ogre/model/skeleton.h"

typedef enum mrw_ogre_visit {
    MRW_OGRE_UNSEEN,
    MRW_OGRE_WAITING, // for its ancestors
    MRW_OGRE_PLACED
} mrw_ogre_visit;

typedef struct mrw_ogre_binding {
    const mrw_ogre_bone *bones;
    marrow_mat4 *worlds;
    mrw_ogre_visit *visits;
    marrow_index *waiting;
} mrw_ogre_binding;

bool mrw_ogre_is_uneven(marrow_vec3 scale) {
    const float tolerance = 1e-3F * fabsf(scale.x);
    return fabsf(scale.y - scale.x) > tolerance || fabsf(scale.z - scale.x) > tolerance;
}

bool mrw_ogre_warn_of_uneven_scale(mrw_context *context, const mrw_ogre_bone *bone) {
    return mrw_warn(context, MARROW_WARNING_APPROXIMATED,
                    "bone \"%.*s\" has a non-uniform scale, which acts along its own axes here "
                    "and along the mesh's in Ogre",
                    MRW_SHOW(bone->name));
}

// Computes the world matrix of a bone, after those of its ancestors.
static bool mrw_ogre_place_bone(mrw_context *context, mrw_ogre_binding *binding, marrow_index id) {
    size_t count = 0;
    for (; id != MARROW_NONE && binding->visits[id] != MRW_OGRE_PLACED;
         id = binding->bones[id].parent) {
        if (binding->visits[id] == MRW_OGRE_WAITING) {
            context->line = binding->bones[id].parent_line;
            return MRW_FAIL(context, MARROW_ERROR_INVALID,
                            "the bone hierarchy has a cycle: \"%.*s\" is its own ancestor",
                            MRW_SHOW(binding->bones[id].name));
        }
        binding->visits[id] = MRW_OGRE_WAITING;
        binding->waiting[count++] = id;
    }
    while (count > 0) {
        id = binding->waiting[--count];
        const mrw_ogre_bone *bone = &binding->bones[id];
        const marrow_mat4 local = mrw_mat4_from_transform(&bone->transform);
        binding->worlds[id] = bone->parent == MARROW_NONE
                                  ? local
                                  : mrw_mat4_mul(&binding->worlds[bone->parent], &local);
        binding->visits[id] = MRW_OGRE_PLACED;
    }
    return true;
}

static bool mrw_ogre_add_bone(mrw_ogre_model *model, const mrw_ogre_bone *bone,
                              const marrow_mat4 *world, marrow_mat4 *inverse_bind) {
    mrw_context *context = model->context;
    context->line = bone->line;
    if (!mrw_mat4_invert(world, inverse_bind))
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_INVALID,
                           "the binding pose of bone \"%.*s\" cannot be inverted",
                           MRW_SHOW(bone->name)));
    if (mrw_ogre_is_uneven(bone->transform.scale))
        MRW_CHECK(mrw_ogre_warn_of_uneven_scale(context, bone));

    marrow_node node = marrow_default_node();
    node.name = bone->name.data;
    node.source_index = bone->id;
    node.parent = bone->parent;
    node.transform = bone->transform;
    node.is_joint = true;
    return marrow_add_node(model->builder, &node) != MARROW_NONE;
}

bool mrw_ogre_add_skeleton(mrw_ogre_model *model) {
    mrw_context *context = model->context;
    const size_t count = model->skeleton->bones.count;
    if (count == 0)
        return true;
    mrw_ogre_go_to(context, model->skeleton, 0);
    mrw_ogre_binding binding = {
        model->skeleton->bones.items, MRW_ALLOC(context, marrow_mat4, count),
        MRW_ALLOC_ZEROED(context, mrw_ogre_visit, count), MRW_ALLOC(context, marrow_index, count)};
    marrow_index *joints = MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_index, count);
    marrow_mat4 *inverse_binds = MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_mat4, count);
    MRW_CHECK(binding.worlds && binding.visits && binding.waiting && joints && inverse_binds);
    for (marrow_index id = 0; id < count; id++) {
        joints[id] = id;
        MRW_CHECK(mrw_ogre_place_bone(context, &binding, id));
        MRW_CHECK(
            mrw_ogre_add_bone(model, &binding.bones[id], &binding.worlds[id], &inverse_binds[id]));
    }
    mrw_free(context, binding.worlds);
    mrw_free(context, binding.visits);
    mrw_free(context, binding.waiting);

    marrow_skin skin = marrow_default_skin();
    skin.joints = joints;
    skin.inverse_binds = inverse_binds;
    skin.joint_count = count;
    model->skin = marrow_add_skin(model->builder, &skin);
    return model->skin != MARROW_NONE;
}
