// A channel's target, "id/sid/sid.member": which numbers of which element it drives.
#include "formats/collada/animation/tracks.h"

#include "base/number/number.h"
#include "formats/collada/animation/sampler.h"
#include "formats/collada/scene/asset.h"

// So many of an element's first children are tried for a sid before all sids are indexed.
#define MRW_DAE_FIRST_CHILDREN 32

static bool mrw_dae_index_sids(mrw_dae_reader *reader) {
    const mrw_dae_tree *tree = reader->tree;
    mrw_dae_search *sids = &reader->animation->sids;
    uint32_t *depths = MRW_ALLOC(reader->context, uint32_t, tree->elements.count);
    MRW_CHECK(depths);
    for (size_t i = 0; i < tree->elements.count; i++) {
        const mrw_dae_element *element = &tree->elements.items[i];
        const mrw_str sid = mrw_dae_attribute(element, MRW_DAE_SID);
        depths[i] = element->parent ? depths[i - element->parent] + 1 : 0;
        MRW_CHECK(!sid.data ||
                  mrw_dae_add_occurrence(reader->context, sids, MRW_DAE_SID, sid, i, depths[i]));
        const mrw_str id =
            mrw_dae_attribute(element->name == MRW_DAE_NODE ? element : NULL, MRW_DAE_ID);
        MRW_CHECK(!id.data ||
                  mrw_dae_add_occurrence(reader->context, sids, MRW_DAE_ID, id, i, depths[i]));
    }
    mrw_free(reader->context, depths);
    return mrw_dae_finish_search(reader->context, sids);
}

// The element with that sid which a breadth-first search below `scope` comes to; or NULL.
static const mrw_dae_element *mrw_dae_find_sid(mrw_dae_reader *reader, const mrw_dae_element *scope,
                                               mrw_str sid) {
    size_t visited = 0;
    MRW_DAE_EACH (child, scope) {
        if (++visited > MRW_DAE_FIRST_CHILDREN)
            break;
        if (sid.size > 0 && mrw_str_equal(mrw_dae_attribute(child, MRW_DAE_SID), sid))
            return child;
    }
    mrw_dae_search *sids = &reader->animation->sids;
    if (!sids->is_finished && !mrw_dae_index_sids(reader))
        return NULL;
    const size_t number = mrw_dae_number(reader->tree, scope);
    const uint32_t found = mrw_dae_shallowest(
        reader->context, mrw_dae_match(sids, MRW_DAE_SID, sid), number + 1, number + scope->size);
    return found == MARROW_NONE ? NULL : &reader->tree->elements.items[found];
}

static const mrw_dae_element *mrw_dae_find_any_id(mrw_dae_reader *reader,
                                                  const mrw_dae_element *channel, mrw_str id) {
    static const mrw_dae_name kinds[] = {
        MRW_DAE_NODE,     MRW_DAE_VISUAL_SCENE, MRW_DAE_CONTROLLER, MRW_DAE_EFFECT,
        MRW_DAE_MATERIAL, MRW_DAE_LIGHT,        MRW_DAE_CAMERA,     MRW_DAE_GEOMETRY,
        MRW_DAE_SOURCE,   MRW_DAE_FLOAT_ARRAY};
    const mrw_dae_element *found = NULL;
    for (size_t i = 0; !found && i < MRW_COUNT_OF(kinds); i++)
        found = mrw_dae_find(reader->tree, channel, id, kinds[i]);
    return found;
}

// Whether a search below a node found the transform of a descendant that has its own id. An
// exporter would have named that id, so the channel means a transform that the node was written
// without.
static bool mrw_dae_is_of_other_node(const mrw_dae_element *scope, const mrw_dae_element *found) {
    const mrw_dae_element *owner = mrw_dae_parent(found);
    return found && mrw_dae_is_transform(found->name) && scope->name == MRW_DAE_NODE &&
           owner != scope && mrw_dae_attribute(owner, MRW_DAE_ID).size > 0;
}

// Takes the next step of a path: an id when there is no scope yet, else a sid.
static const mrw_dae_element *mrw_dae_take_step(mrw_dae_reader *reader,
                                                const mrw_dae_element *channel,
                                                const mrw_dae_element *scope, mrw_str step) {
    if (!scope)
        return mrw_dae_find_any_id(reader, channel, step);
    const mrw_dae_element *found = mrw_dae_find_sid(reader, scope, step);
    return mrw_dae_is_of_other_node(scope, found) ? NULL : found;
}

// The element that a path leads to from `scope`, or NULL; then `scope` is as far as it led.
static const mrw_dae_element *mrw_dae_follow_path(mrw_dae_reader *reader,
                                                  const mrw_dae_element *channel, mrw_str path,
                                                  const mrw_dae_element **scope,
                                                  mrw_str *selector) {
    for (size_t slash = mrw_str_find(path, '/'); slash < path.size;
         slash = mrw_str_find(path, '/')) {
        const mrw_dae_element *next =
            mrw_dae_take_step(reader, channel, *scope, mrw_str_head(path, slash));
        if (!next)
            return NULL;
        *scope = next;
        path = mrw_str_skip(path, slash + 1);
    }
    // Ids and sids may hold dots and brackets themselves.
    const size_t splits[] = {path.size, mrw_str_find(path, '('), mrw_str_find_last(path, '('),
                             mrw_str_find_last(path, '.')};
    const mrw_dae_element *found = NULL;
    for (size_t i = 0; !found && i < MRW_COUNT_OF(splits); i++) {
        if (i == 0 || splits[i] < path.size)
            found = mrw_dae_take_step(reader, channel, *scope, mrw_str_head(path, splits[i]));
        *selector = mrw_str_skip(path, splits[i]);
    }
    return found;
}

// The same for a channel's target. Of nodes that share its id, the first that has the rest counts:
// Blender gives an armature and a bone of the same name one id.
static const mrw_dae_element *mrw_dae_find_target(mrw_dae_reader *reader,
                                                  const mrw_dae_element *channel,
                                                  const mrw_dae_element **scope,
                                                  mrw_str *selector) {
    const mrw_str path = mrw_dae_attribute(channel, MRW_DAE_TARGET);
    *scope = NULL;
    const mrw_dae_element *found = mrw_dae_follow_path(reader, channel, path, scope, selector);
    if (found || !*scope || !reader->animation->sids.is_finished)
        return found;
    const size_t slash = mrw_str_find(path, '/');
    const mrw_dae_matches nodes =
        mrw_dae_match(&reader->animation->sids, MRW_DAE_ID, mrw_str_head(path, slash));
    for (size_t i = 0; !found && i < nodes.count && mrw_work(reader->context, 64 + path.size);
         i++) {
        const mrw_dae_element *node = &reader->tree->elements.items[nodes.items[i].position];
        if (node->document == channel->document)
            found = mrw_dae_follow_path(reader, channel, mrw_str_skip(path, slash + 1), &node,
                                        selector);
    }
    return found;
}

// Takes "(3)" off the text. The index is -1 if that is not there.
static int64_t mrw_dae_take_subscript(mrw_str *text) {
    const size_t close = mrw_str_find(*text, ')');
    int64_t index = -1;
    if (close == text->size || text->data[0] != '(' ||
        mrw_scan_integer(text->data + 1, text->data + close, &index) != text->data + close)
        return -1;
    *text = mrw_str_skip(*text, close + 1);
    return index;
}

// Which of the target's numbers a selector picks; negative if it makes no sense.
static int64_t mrw_dae_select(mrw_str selector, int target) {
    static const char *const members[] = {".X", ".Y", ".Z", ".W", ".R", ".G", ".B",
                                          ".A", ".S", ".T", ".P", ".Q", ".U", ".V"};
    if (mrw_str_equal_nocase(selector, mrw_str_of(".ANGLE")))
        return target == MRW_DAE_SKEW ? 0 : 3;
    const size_t member = MRW_DAE_KEYWORD(selector, members);
    if (member < MRW_COUNT_OF(members))
        return (int64_t)(member % 4);
    const int64_t column = mrw_dae_take_subscript(&selector);
    if (selector.size == 0)
        return column;
    const int64_t row = mrw_dae_take_subscript(&selector);
    const int64_t width = target == MRW_DAE_LOOKAT ? 3 : 4;
    return selector.size == 0 && column >= 0 && column < width && row >= 0 ? width * row + column
                                                                           : -1;
}

static bool mrw_dae_get_curve(mrw_dae_reader *reader, mrw_dae_track *track) {
    mrw_dae_animation *animation = reader->animation;
    const mrw_dae_element *sampler =
        mrw_dae_follow(reader->tree, track->channel, MRW_DAE_SOURCE, MRW_DAE_SAMPLER);
    if (sampler && sampler->made.curve == MARROW_NONE) {
        mrw_dae_curve curve;
        const size_t width = track->target->name == MRW_DAE_SOURCE ? 1 : track->count;
        MRW_CHECK(mrw_dae_read_curve(reader, sampler, width, &curve));
        mrw_dae_edit(reader->tree, sampler)->made.curve = (marrow_index)animation->curves.count;
        MRW_CHECK(MRW_APPEND(reader->context, &animation->curves, curve));
    }
    track->curve = sampler ? sampler->made.curve : 0;
    const size_t width = sampler ? animation->curves.items[track->curve].width : 0;
    // One number for a whole <rotate> can only be its angle.
    if (track->target->name == MRW_DAE_ROTATE && track->count == 4 && width == 1) {
        track->first = 3;
        track->count = 1;
    }
    const size_t wanted = track->target->name == MRW_DAE_SOURCE ? width : track->count;
    track->count = (uint32_t)MRW_MIN(track->count, width);
    if (!sampler)
        return mrw_ok(reader->context);
    mrw_context *context = mrw_dae_at(reader->tree, track->channel);
    const mrw_str path = mrw_dae_attribute(track->channel, MRW_DAE_TARGET);
    if (width == 0)
        return mrw_warn(context, MARROW_WARNING_COUNT,
                        "channel \"%.*s\" has no keys, and is left out", MRW_SHOW(path));
    return width == wanted ||
           mrw_warn(context, MARROW_WARNING_COUNT,
                    "channel \"%.*s\" has %zu numbers in a key where its target has %zu",
                    MRW_SHOW(path), width, wanted);
}

static bool mrw_dae_add_track(mrw_dae_reader *reader, mrw_dae_track *track,
                              const mrw_dae_element *owner) {
    mrw_dae_animation *animation = reader->animation;
    MRW_CHECK(mrw_dae_get_curve(reader, track));
    if (track->count > 0 && owner->name == MRW_DAE_NODE) {
        track->frame = reader->placements.items[owner->made.last_placement].frame;
        MRW_CHECK(mrw_dae_instanced_frame(reader, animation->curves.items[track->curve].output,
                                          owner, &track->frame));
    }
    marrow_index *group = mrw_map_slot(reader->context, &animation->group_by_owner,
                                       mrw_dae_number(reader->tree, owner), mrw_str_of(NULL));
    MRW_CHECK(group);
    if (*group == MARROW_NONE) {
        const mrw_dae_group empty = {owner, 0, MARROW_NONE, MARROW_NONE};
        *group = (marrow_index)animation->groups.count;
        MRW_CHECK(MRW_APPEND(reader->context, &animation->groups, empty));
    }
    track->group = *group;
    return MRW_APPEND(reader->context, &animation->tracks, *track);
}

// The node or weights whose numbers the element holds, or NULL if it is nothing of the model's.
static const mrw_dae_element *mrw_dae_target_owner(const mrw_dae_element *target) {
    const mrw_dae_element *parent = mrw_dae_parent(target);
    if (mrw_dae_is_transform(target->name))
        return parent->made.last_placement != MARROW_NONE ? parent : NULL;
    return target->name == MRW_DAE_SOURCE && parent->name == MRW_DAE_MORPH ? target : NULL;
}

static bool mrw_dae_read_track(mrw_dae_reader *reader, const mrw_dae_element *channel) {
    const mrw_str path = mrw_dae_attribute(channel, MRW_DAE_TARGET);
    const mrw_dae_element *scope = NULL;
    mrw_str selector = MRW_ZERO;
    const mrw_dae_element *target = mrw_dae_find_target(reader, channel, &scope, &selector);
    if (target && mrw_dae_is_array(target->name))
        target = mrw_dae_parent(target);
    const mrw_dae_element *owner = target ? mrw_dae_target_owner(target) : NULL;
    mrw_context *context = mrw_dae_at(reader->tree, channel);
    // A linked document may animate much that the model does not take from it.
    if (!owner && channel->document > 0)
        return mrw_ok(context);
    if (!owner && (target || (scope && scope->name != MRW_DAE_NODE)))
        return mrw_warn(context, MARROW_WARNING_SKIPPED,
                        "channel \"%.*s\" is skipped: it drives no transform or morph of the scene",
                        MRW_SHOW(path));

    const int64_t size =
        owner && owner != target ? (int64_t)mrw_dae_operation_size(target->name) : INT32_MAX;
    const int64_t first = owner && selector.size > 0 ? mrw_dae_select(selector, target->name) : 0;
    if (!owner || first < 0 || first >= size)
        return mrw_warn(context, MARROW_WARNING_REFERENCE, "channel \"%.*s\" has no such target",
                        MRW_SHOW(path));
    mrw_dae_track track = MRW_ZERO;
    track.channel = channel;
    track.target = target;
    track.first = (uint32_t)first;
    track.count = selector.size > 0 ? 1 : (uint32_t)size;
    return mrw_dae_add_track(reader, &track, owner);
}

bool mrw_dae_read_tracks(mrw_dae_reader *reader) {
    for (size_t i = 0; i < reader->tree->documents.count; i++) {
        MRW_DAE_EACH_NAMED (library, mrw_dae_root(reader->tree, i), MRW_DAE_LIBRARY_ANIMATIONS) {
            for (const mrw_dae_element *at = library; at < library + library->size; at++) {
                if (at->name != MRW_DAE_CHANNEL)
                    continue;
                MRW_CHECK(mrw_dae_read_track(reader, at));
            }
        }
    }
    mrw_map_release(reader->context, &reader->animation->group_by_owner);
    mrw_dae_release_search(reader->context, &reader->animation->sids);
    return true;
}
