// Binding: matches the nodes and morphs of two scenes by name.
#include "anim/bind/binding.h"
#include "base/diagnostics.h"
#include "base/memory/map.h"

// Names are compared in rounds, each looser than the last, among the nodes still unmatched.
typedef enum mrw_name_round {
    MRW_NAMES_EXACT_BY_KIND, // joints with joints only, as a mesh may have a joint's name
    MRW_NAMES_EXACT,
    MRW_NAMES_LOOSE,        // "Bip01 L Hand" and "bip01_l_hand"
    MRW_NAMES_NO_NAMESPACE, // "mixamorig:Hips", "mixamorig1_Hips" and "Hips"
    MRW_NAMES_NO_RIG_NAME,  // "Armature_Hips", if most joints have that prefix
    MRW_NAME_ROUNDS
} mrw_name_round;

typedef struct mrw_name_list {
    const marrow_scene *scene;
    marrow_index *matches;
    mrw_str *keys; // what is left of each node's name in this round
} mrw_name_list;

static bool mrw_loosen_name(mrw_context *context, mrw_str *name) {
    char *loose = mrw_push_str(context, MARROW_LIFETIME_LOAD, *name);
    MRW_CHECK(loose);
    for (char *at = loose; *at; at++) {
        const bool is_kept = mrw_is_letter(*at) || mrw_is_digit(*at) || (unsigned char)*at > 0x7F;
        *at = (char)(is_kept ? mrw_lower(*at) : '_');
    }
    name->data = loose;
    return true;
}

// The length of a prefix such as "rig:", "Armature|" or "mixamorig1_".
static size_t mrw_namespace_size(mrw_str name) {
    size_t size = name.size;
    while (size > 0 && name.data[size - 1] != ':' && name.data[size - 1] != '|')
        size--;
    if (!mrw_str_starts_nocase(mrw_str_skip(name, size), "mixamorig"))
        return size;
    size += strlen("mixamorig");
    while (size < name.size && (mrw_is_digit(name.data[size]) || name.data[size] == '_'))
        size++;
    return size;
}

// The first word with its underscore; empty if the name is one word.
static mrw_str mrw_first_word(mrw_str name) {
    const size_t size = mrw_str_find(name, '_') + 1;
    return mrw_str_head(name, size < name.size ? size : 0);
}

static void mrw_strip_rig_name(const mrw_name_list *list) {
    const marrow_scene *scene = list->scene;
    // Boyer and Moore's majority vote, among the joints or, in a file without any, all nodes.
    bool has_joints = false;
    for (size_t i = 0; i < scene->node_count; i++)
        has_joints = has_joints || scene->nodes[i].is_joint;
    mrw_str word = MRW_ZERO;
    size_t lead = 0, voters = 0;
    for (size_t i = 0; i < scene->node_count; i++) {
        if (has_joints && !scene->nodes[i].is_joint)
            continue;
        if (lead == 0)
            word = mrw_first_word(list->keys[i]);
        lead = mrw_str_equal(word, mrw_first_word(list->keys[i])) ? lead + 1 : lead - 1;
        voters++;
    }
    // The word must have a clear majority, and must not name a side, as "l_" and "left_" do.
    if (lead < 2 || 2 * lead < voters || word.size <= 2 || mrw_str_is(word, "left_") ||
        mrw_str_is(word, "right_"))
        return;
    for (size_t i = 0; i < scene->node_count; i++)
        if (mrw_str_equal(word, mrw_first_word(list->keys[i])))
            list->keys[i] = mrw_str_skip(list->keys[i], word.size);
}

static bool mrw_prepare_keys(mrw_context *context, mrw_name_round round,
                             const mrw_name_list *list) {
    for (size_t i = 0; i < list->scene->node_count; i++) {
        const marrow_node *node = &list->scene->nodes[i];
        const mrw_str name = mrw_str_of(node->is_helper ? "" : node->name);
        if (round == MRW_NAMES_EXACT_BY_KIND)
            list->keys[i] = name;
        else if (round == MRW_NAMES_LOOSE)
            MRW_CHECK(mrw_loosen_name(context, &list->keys[i]));
        else if (round == MRW_NAMES_NO_NAMESPACE)
            list->keys[i] = mrw_str_skip(list->keys[i], mrw_namespace_size(name));
    }
    if (round == MRW_NAMES_NO_RIG_NAME)
        mrw_strip_rig_name(list);
    return true;
}

// Nodes of the same name are paired in file order. `next` is scratch, which chains the target's.
static bool mrw_match_round(mrw_context *context, bool by_kind, const mrw_name_list *source,
                            const mrw_name_list *target, marrow_index *next) {
    mrw_map waiting = MRW_ZERO;
    for (size_t i = target->scene->node_count; i-- > 0;) {
        if (target->matches[i] != MARROW_NONE || target->keys[i].size == 0)
            continue;
        const bool kind = by_kind && target->scene->nodes[i].is_joint;
        marrow_index *first = mrw_map_slot(context, &waiting, kind, target->keys[i]);
        MRW_CHECK(first);
        next[i] = *first;
        *first = (marrow_index)i;
    }
    for (size_t i = 0; i < source->scene->node_count; i++) {
        const bool kind = by_kind && source->scene->nodes[i].is_joint;
        const marrow_index match = mrw_map_get(&waiting, kind, source->keys[i]);
        if (source->matches[i] != MARROW_NONE || match == MARROW_NONE)
            continue;
        marrow_index *first = mrw_map_slot(context, &waiting, kind, source->keys[i]);
        MRW_CHECK(first);
        *first = next[match];
        source->matches[i] = match;
        target->matches[match] = (marrow_index)i;
    }
    mrw_map_release(context, &waiting);
    return true;
}

// A nameless helper node is matched if its child is; any other by index, if the rigs are the same.
static void mrw_match_nameless(const mrw_name_list *source, const mrw_name_list *target) {
    const marrow_node *from = source->scene->nodes, *to = target->scene->nodes;
    const bool is_same_rig = source->scene->rig == target->scene->rig &&
                             source->scene->node_count == target->scene->node_count;
    for (size_t i = source->scene->node_count; i-- > 0;) {
        if (is_same_rig && source->matches[i] == MARROW_NONE && target->matches[i] == MARROW_NONE)
            source->matches[i] = target->matches[i] = (marrow_index)i;
        if (source->matches[i] == MARROW_NONE)
            continue;
        const marrow_index above = from[i].parent, match = to[source->matches[i]].parent;
        if (above != MARROW_NONE && match != MARROW_NONE && from[above].is_helper &&
            to[match].is_helper && source->matches[above] == MARROW_NONE &&
            target->matches[match] == MARROW_NONE) {
            source->matches[above] = match;
            target->matches[match] = above;
        }
    }
}

// The name of each morph weight of a scene.
static const char **mrw_list_morph_names(mrw_context *context, const marrow_scene *scene) {
    const char **names = MRW_ALLOC_ZEROED(context, const char *, scene->weight_count);
    for (size_t i = 0; names && i < scene->instance_count; i++) {
        const marrow_mesh *mesh = &scene->meshes[scene->instances[i].mesh];
        for (size_t k = 0; k < mesh->morph_count; k++)
            names[scene->instances[i].first_weight + k] = mesh->morphs[k].name;
    }
    return names;
}

// Matches a matched node's morphs by name, or by order if no name matches and the counts agree.
static bool mrw_match_morphs(mrw_binder *binder) {
    mrw_context *context = binder->context;
    const char **source_names = mrw_list_morph_names(context, binder->source);
    const char **target_names = mrw_list_morph_names(context, binder->target);
    MRW_CHECK(source_names && target_names);
    marrow_index *weights = binder->binding->weights;
    mrw_map morphs = MRW_ZERO;
    for (size_t n = 0; n < binder->target->node_count; n++) {
        const marrow_index match = binder->binding->api.source_nodes[n];
        if (match == MARROW_NONE)
            continue;
        const marrow_node *from = &binder->source->nodes[match], *to = &binder->target->nodes[n];
        bool is_same_list = from->weight_count == to->weight_count, has_named_match = false;
        for (marrow_index i = 0; i < from->weight_count; i++) {
            const mrw_str name = mrw_str_of(source_names[from->first_weight + i]);
            is_same_list =
                is_same_list && mrw_str_equal(name, mrw_str_of(target_names[to->first_weight + i]));
            MRW_CHECK(name.size == 0 ||
                      mrw_map_add(context, &morphs, n, name, from->first_weight + i));
        }
        for (marrow_index i = 0; i < to->weight_count && !is_same_list; i++) {
            const marrow_index morph =
                mrw_map_get(&morphs, n, mrw_str_of(target_names[to->first_weight + i]));
            if (morph != MARROW_NONE)
                weights[morph] = to->first_weight + i;
            has_named_match = has_named_match || morph != MARROW_NONE;
        }
        if (!has_named_match && from->weight_count == to->weight_count)
            for (marrow_index i = 0; i < to->weight_count; i++)
                weights[from->first_weight + i] = to->first_weight + i;
    }
    return true;
}

marrow_index *mrw_push_none(mrw_context *context, marrow_lifetime lifetime, size_t count) {
    marrow_index *matches = MRW_PUSH(context, lifetime, marrow_index, count);
    if (matches)
        memset(matches, 0xFF, count * sizeof *matches);
    return matches;
}

static mrw_name_list mrw_make_name_list(mrw_context *context, const marrow_scene *scene) {
    const mrw_name_list list = {scene,
                                mrw_push_none(context, MARROW_LIFETIME_SCENE, scene->node_count),
                                MRW_ALLOC(context, mrw_str, scene->node_count)};
    return list;
}

bool mrw_bind_match_names(mrw_binder *binder) {
    mrw_context *context = binder->context;
    const mrw_name_list source = mrw_make_name_list(context, binder->source);
    const mrw_name_list target = mrw_make_name_list(context, binder->target);
    marrow_index *next = MRW_ALLOC(context, marrow_index, binder->target->node_count);
    binder->binding->weights =
        mrw_push_none(context, MARROW_LIFETIME_SCENE, binder->source->weight_count);
    MRW_CHECK(source.matches && source.keys && target.matches && target.keys && next &&
              binder->binding->weights);
    for (int round = 0; round < MRW_NAME_ROUNDS; round++) {
        MRW_CHECK(mrw_prepare_keys(context, (mrw_name_round)round, &source));
        MRW_CHECK(mrw_prepare_keys(context, (mrw_name_round)round, &target));
        MRW_CHECK(
            mrw_match_round(context, round == MRW_NAMES_EXACT_BY_KIND, &source, &target, next));
    }
    mrw_match_nameless(&source, &target);

    marrow_binding *api = &binder->binding->api;
    api->target_nodes = source.matches;
    api->source_nodes = target.matches;
    for (size_t i = 0; i < binder->source->node_count; i++)
        api->match_count += source.matches[i] != MARROW_NONE;
    if (api->match_count == 0)
        return MRW_FAIL(context, MARROW_ERROR_WRONG_RIG,
                        "no node has the same name in both scenes");
    return mrw_match_morphs(binder);
}
