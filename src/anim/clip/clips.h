// Making one clip out of another: what binding, baking and root motion share.
#ifndef MRW_ANIM_CLIP_CLIPS_H
#define MRW_ANIM_CLIP_CLIPS_H

#include "base/memory/array.h"
#include "base/memory/map.h"

// A channel whose deviation is below this is constant, apart from the rounding of a file's numbers.
#define MRW_STILL 1e-4F

// The translation, rotation and scale channels of a node, by property; NULL where it has none.
typedef struct mrw_animated_node {
    marrow_index node;
    const marrow_channel *tracks[3];
} mrw_animated_node;

// Its cost follows the size of the clip and not of the scene, which may have thousands of clips.
typedef struct mrw_clip_maker {
    mrw_context context;
    const marrow_scene *scene; // of `clip`
    const marrow_clip *clip;
    MRW_ARRAY(mrw_animated_node) animated; // those that the clip has tracks for
    mrw_map animated_places;               // from a node to its place there
    MRW_ARRAY(marrow_channel) channels;    // those made so far
    mrw_map copied_times;                  // from an address to a channel that has its copy
} mrw_clip_maker;

// Starts the context, which the caller finishes whatever happens, and checks the clip.
MRW_API bool mrw_clip_begin(mrw_clip_maker *maker, const marrow_scene *scene,
                            const marrow_clip *clip, const marrow_allocator *allocator);

// The three tracks of any node of the scene, as in mrw_animated_node.
MRW_API const marrow_channel *const *mrw_node_tracks(const mrw_clip_maker *maker,
                                                     marrow_index node);

// Sets the limit on resampled keys, or its default for 0, and raises those on memory and work to
// suit it.
MRW_API void mrw_clip_limit_keys(mrw_clip_maker *maker, uint64_t max_keys);

// Fills `result` with the channels that were made, as a clip for `scene`.
MRW_API bool mrw_clip_end(mrw_clip_maker *maker, const marrow_scene *scene, marrow_clip *result);

// Frees all else, and returns the clip as an object of its own; or NULL if anything failed.
MRW_API marrow_clip *mrw_clip_finish(mrw_clip_maker *maker, const marrow_scene *scene,
                                     marrow_error *error);

// A linear channel without values. `times` is in the scene arena.
MRW_API marrow_channel mrw_linear_channel(marrow_index node, marrow_property property,
                                          const float *times, size_t key_count);

// These three add a channel and return its values for the caller to set, or NULL after a failure.
// The first takes times that are in the scene arena, and charges the limit on keys. The second
// copies the times; the third, the values too.
MRW_API float *mrw_clip_add(mrw_clip_maker *maker, const marrow_channel *shape);
MRW_API float *mrw_clip_add_like(mrw_clip_maker *maker, const marrow_channel *shape);
MRW_API float *mrw_clip_copy(mrw_clip_maker *maker, const marrow_channel *channel);

// Values and tangents together; each has `components` floats.
MRW_INLINE size_t mrw_item_count(const marrow_channel *channel) {
    return channel->key_count * (channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1);
}

MRW_INLINE bool mrw_is_tangent(const marrow_channel *channel, size_t item) {
    return channel->interpolation == MARROW_INTERPOLATION_CUBIC && item % 3 != 1;
}

// The largest distance of a translation, rotation or scale channel from its part of `transform`, as
// a fraction of that part's length. It may stop early at any value above 1.
MRW_API float mrw_channel_deviation(const marrow_channel *channel, marrow_transform transform);

// The same for all of a node's channels in the maker's clip.
MRW_API float mrw_node_deviation(const mrw_clip_maker *maker, marrow_index node,
                                 marrow_transform transform);

// Gives each of a run of rotations the sign that is nearer to the one before it.
MRW_API void mrw_align_rotations(marrow_quat previous, float *rotations, size_t count);

// Sorts nodes, and removes those that occur twice.
MRW_API bool mrw_sort_unique_nodes(mrw_context *context, mrw_indices *nodes);

// A node's local transform in the maker's clip.
MRW_API marrow_transform mrw_local_at(const mrw_clip_maker *maker, marrow_index node, float time);

// To resample channels: collect each one's times, then make those into a run in the scene arena
// that spans the clip, has every key and both sides of every jump, and at least 60 keys a second.
// That empties `times`. It returns NULL after a failure.
MRW_API bool mrw_collect_times(mrw_clip_maker *maker, const marrow_channel *channel,
                               mrw_floats *times);
MRW_API const float *mrw_make_dense_times(mrw_clip_maker *maker, mrw_floats *times, size_t *count);

#endif // MRW_ANIM_CLIP_CLIPS_H
