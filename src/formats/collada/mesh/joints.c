// Exporters name joints by sid, id or name, and a skeleton may have been instanced several times.
#include "formats/collada/mesh/joints.h"

#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/placement.h"

// A placement is indexed by its sid, id and name, each tagged with the attribute's mrw_dae_name,
// and by a tag of this plus its element's number.
#define MRW_DAE_BY_ELEMENT 256

static bool mrw_dae_index_placements(mrw_dae_reader *reader, mrw_dae_search *search) {
    static const mrw_dae_name labels[] = {MRW_DAE_SID, MRW_DAE_ID, MRW_DAE_NAME_ATTRIBUTE};
    for (size_t i = 0; i < reader->placements.count; i++) {
        const mrw_dae_placement *placement = &reader->placements.items[i];
        const mrw_dae_element *element = placement->element;
        MRW_CHECK(mrw_dae_add_occurrence(reader->context, search,
                                         MRW_DAE_BY_ELEMENT +
                                             (uint64_t)mrw_dae_number(reader->tree, element),
                                         mrw_str_of(NULL), i, placement->depth));
        for (size_t k = 0; element->name == MRW_DAE_NODE && k < MRW_COUNT_OF(labels); k++) {
            const mrw_str label = mrw_dae_attribute(element, labels[k]);
            MRW_CHECK(label.size == 0 || mrw_dae_add_occurrence(reader->context, search, labels[k],
                                                                label, i, placement->depth));
        }
    }
    return mrw_dae_finish_search(reader->context, search);
}

static marrow_index mrw_dae_match_under(mrw_dae_reader *reader, mrw_dae_matches matches,
                                        marrow_index root) {
    return mrw_dae_shallowest(reader->context, matches, root, reader->placements.items[root].end);
}

// Of several copies, the one that was instanced together with the placement `from`.
static marrow_index mrw_dae_nearest_match(mrw_dae_reader *reader, mrw_dae_matches matches,
                                          marrow_index from) {
    while (matches.count > 1 && from != MARROW_NONE && mrw_ok(reader->context)) {
        const marrow_index scope = reader->placements.items[from].scope;
        const marrow_index found = mrw_dae_match_under(reader, matches, scope);
        if (found != MARROW_NONE)
            return found;
        from = reader->placements.items[scope].parent;
    }
    return matches.count > 0 ? matches.items[0].position : MARROW_NONE;
}

// Lists the placements that the instance's <skeleton> elements name.
static bool mrw_dae_find_skeletons(mrw_dae_reader *reader, mrw_dae_joints *joints,
                                   const mrw_dae_element *instance, marrow_index from) {
    mrw_indices *roots = &joints->skeletons;
    roots->count = 0;
    MRW_DAE_EACH_NAMED (skeleton, instance, MRW_DAE_SKELETON) {
        const mrw_dae_element *root = mrw_dae_skeleton_root(reader, skeleton);
        const uint64_t tag =
            MRW_DAE_BY_ELEMENT + (uint64_t)(root ? mrw_dae_number(reader->tree, root) : 0);
        const marrow_index found = mrw_dae_nearest_match(
            reader, mrw_dae_match(&joints->placements, tag, mrw_str_of(NULL)), from);
        MRW_CHECK(found != MARROW_NONE
                      ? MRW_APPEND(reader->context, roots, found)
                      : mrw_warn(mrw_dae_at(reader->tree, skeleton), MARROW_WARNING_REFERENCE,
                                 "<skeleton> refers to \"%.*s\", which is no <node>",
                                 MRW_SHOW(mrw_dae_text(skeleton))));
    }
    return true;
}

// Tries the kind of label that the array declares and then the others, each under the skeletons
// first and then anywhere.
static marrow_index mrw_dae_find_joint(mrw_dae_reader *reader, const mrw_dae_joints *joints,
                                       mrw_str name, bool is_id, marrow_index from) {
    const mrw_dae_name labels[] = {is_id ? MRW_DAE_ID : MRW_DAE_SID,
                                   is_id ? MRW_DAE_SID : MRW_DAE_ID, MRW_DAE_NAME_ATTRIBUTE};
    const mrw_indices *roots = &joints->skeletons;
    for (size_t k = 0; k < MRW_COUNT_OF(labels); k++) {
        const mrw_dae_matches matches = mrw_dae_match(&joints->placements, labels[k], name);
        for (size_t i = 0; matches.count > 1 && i < roots->count && mrw_ok(reader->context); i++) {
            const marrow_index found = mrw_dae_match_under(reader, matches, roots->items[i]);
            if (found != MARROW_NONE)
                return found;
        }
        if (matches.count > 0)
            return mrw_dae_nearest_match(reader, matches, from);
    }
    return MARROW_NONE;
}

// A <SIDREF_array> holds paths, whose last step is enough to find the joint.
static marrow_index mrw_dae_follow_joint(mrw_dae_reader *reader, const mrw_dae_joints *joints,
                                         mrw_str name, bool is_id, marrow_index from) {
    const marrow_index found = mrw_dae_find_joint(reader, joints, name, is_id, from);
    const size_t slash = mrw_str_find_last(name, '/');
    return found == MARROW_NONE && slash < name.size
               ? mrw_dae_find_joint(reader, joints, mrw_str_skip(name, slash + 1), false, from)
               : found;
}

// A root of the placement's scene that never moves, for vertices that stay in the bind shape.
static bool mrw_dae_get_static_joint(mrw_dae_reader *reader, marrow_index from,
                                     marrow_index *node) {
    const marrow_index scene = reader->placements.items[from].subscene;
    mrw_dae_subscene *subscene = scene == MARROW_NONE ? NULL : &reader->subscenes.items[scene];
    marrow_index *joint = subscene ? &subscene->static_joint : &reader->static_joint;
    if (*joint == MARROW_NONE) {
        marrow_node helper = marrow_default_node();
        helper.is_helper = true;
        *joint = marrow_add_node(reader->builder, &helper);
        MRW_CHECK(!subscene || MRW_APPEND(reader->context, &subscene->roots, *joint));
    }
    *node = *joint;
    return *joint != MARROW_NONE;
}

// Fills `nodes` and `inverse_binds`.
static bool mrw_dae_find_joints(mrw_dae_reader *reader, mrw_dae_joints *joints,
                                const mrw_dae_mesh *mesh, marrow_index from) {
    const mrw_dae_element *lists = mrw_dae_child(mesh->skin, MRW_DAE_JOINTS);
    bool are_ids = false;
    mrw_dae_source matrices;
    MRW_CHECK(mrw_dae_read_names(reader, mrw_dae_joint_input(mesh->skin), &are_ids));
    MRW_CHECK(mrw_dae_read_source(reader, mrw_dae_input(lists, "INV_BIND_MATRIX"), &matrices));
    const mrw_items binds = mrw_dae_reshape(&matrices, 16);
    const mrw_dae_placement *holder = &reader->placements.items[from];
    mrw_dae_frame frame = holder->frame;
    MRW_CHECK(mrw_dae_instanced_frame(reader, mesh->skin, holder->element, &frame));
    const size_t named = reader->names.count;
    const size_t count = named + mesh->needs_static_joint;
    mrw_context *context = mrw_dae_at(reader->tree, mesh->skin);
    MRW_CHECK(mrw_work(context, 128 * (uint64_t)count));
    MRW_CHECK(binds.count >= named ||
              mrw_warn(context, MARROW_WARNING_COUNT,
                       "<skin> has %zu joints but %zu inverse bind matrices", named, binds.count));
    joints->nodes.count = joints->inverse_binds.count = 0;
    for (size_t i = 0; i < count; i++) {
        const marrow_index found =
            i < named ? mrw_dae_follow_joint(reader, joints, reader->names.items[i], are_ids, from)
                      : MARROW_NONE;
        marrow_index node = MARROW_NONE;
        marrow_mat4 bind = mrw_mat4_identity();
        if (found != MARROW_NONE) {
            const mrw_dae_placement *joint = &reader->placements.items[found];
            node = joint->node;
            bind = i < binds.count ? mrw_dae_matrix(binds.values + i * binds.stride) : bind;
            if (!mrw_dae_same_frame(frame, joint->frame)) {
                const marrow_mat4 change = mrw_dae_frame_change(frame, joint->frame);
                bind = mrw_mat4_mul(&change, &bind);
            }
        } else {
            MRW_CHECK(i == named || mrw_warn(context, MARROW_WARNING_REFERENCE,
                                             "joint \"%.*s\" is no <node>, so it does not move",
                                             MRW_SHOW(reader->names.items[i])));
            MRW_CHECK(mrw_dae_get_static_joint(reader, from, &node));
            bind = mrw_dae_frame_change(frame, reader->frame);
        }
        MRW_CHECK(MRW_APPEND(context, &joints->nodes, node));
        MRW_CHECK(MRW_APPEND(context, &joints->inverse_binds, bind));
    }
    return true;
}

bool mrw_dae_get_skin(mrw_dae_reader *reader, mrw_dae_joints *joints, const mrw_dae_mesh *mesh,
                      const mrw_dae_element *instance, marrow_index placement, marrow_index *skin) {
    MRW_CHECK(joints->placements.is_finished ||
              mrw_dae_index_placements(reader, &joints->placements));
    MRW_CHECK(mrw_dae_find_skeletons(reader, joints, instance, placement));
    MRW_CHECK(mrw_dae_find_joints(reader, joints, mesh, placement));

    // Instances that come to the same joints share a skin.
    const uint64_t tag = mrw_dae_number(reader->tree, mesh->skin);
    mrw_str key =
        mrw_str_make((const char *)joints->nodes.items, joints->nodes.count * sizeof(marrow_index));
    *skin = mrw_map_get(&joints->skin_by_nodes, tag, key);
    if (*skin != MARROW_NONE)
        return true;
    marrow_skin result = marrow_default_skin();
    result.name = mrw_dae_label(mrw_dae_parent(mesh->skin));
    result.joints = joints->nodes.items;
    result.inverse_binds = joints->inverse_binds.items;
    result.joint_count = joints->nodes.count;
    if (joints->skeletons.count > 0)
        result.root = reader->placements.items[joints->skeletons.items[0]].node;
    mrw_context *context = mrw_dae_at(reader->tree, mesh->skin);
    *skin = marrow_add_skin(reader->builder, &result);
    key.data = mrw_push_str(context, MARROW_LIFETIME_LOAD, key);
    return mrw_ok(context) && mrw_map_add(context, &joints->skin_by_nodes, tag, key, *skin);
}
