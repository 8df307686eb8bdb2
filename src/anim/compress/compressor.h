// The steps that compress a clip. compress.c runs them in the order of their declarations.
#ifndef MRW_ANIM_COMPRESS_COMPRESSOR_H
#define MRW_ANIM_COMPRESS_COMPRESSOR_H

#include "anim/clip/clips.h"
#include "anim/compress/stored.h"

// One translation, rotation, scale or morph weight. Distances between its values are Euclidean.
typedef struct mrw_track {
    marrow_channel channel;   // only its own components, and the keys that the clip plays
    marrow_property property; // the source channel's, which `channel` may not have kept
    uint32_t target;          // a node, or an index of a pose's weights
    uint32_t key_hint;
    float first_value[4]; // at the clip's start
    float deviation;      // it is never farther than this from its first value
    float largest;        // no component's magnitude is larger
    float tolerance;      // how far off it may be
} mrw_track;

// What a track's values say of the lengths below its node.
typedef struct mrw_node_extent {
    double offset;           // the longest translation
    double low_scale, scale; // the least and greatest magnitudes of the scale's components
    bool is_uniform;         // whether those components are always equal
} mrw_node_extent;

// Tracks of one property. If fewer than four are left, the last repeats.
typedef struct mrw_track_group {
    mrw_track *tracks[4];
    marrow_property property;
    size_t width;
} mrw_track_group;

typedef MRW_ARRAY(uint8_t) mrw_section_bytes;

typedef struct mrw_compressor {
    mrw_clip_maker maker;
    marrow_compress_options options; // with the defaults filled in
    float end;                       // the last time that the clip plays
    MRW_ARRAY(mrw_track) tracks;     // by node and property, then the morph weights
    mrw_node_extent *extents;        // for each node
    MRW_ARRAY(mrw_track_group) groups;
    mrw_floats frames; // the times that keys may have, rising
    mrw_section_bytes sections[MRW_SECTION_COUNT];
    uint64_t key_position; // where the next key goes, in bits
} mrw_compressor;

MRW_INLINE bool mrw_track_is_constant(const mrw_track *track) {
    return track->deviation <= track->tolerance;
}

// Lists the tracks and measures them and the nodes.
MRW_API bool mrw_gather_tracks(mrw_compressor *compressor);

// Sets the tolerance of each track, so that together they keep the bound in model space.
MRW_API bool mrw_share_tolerance(mrw_compressor *compressor);

// Finds frames between which straight lines follow every group within half its tolerance.
MRW_API bool mrw_choose_frame_times(mrw_compressor *compressor);

// A group's values at one time, by component and lane. Components that it lacks are 0.
typedef struct mrw_group_value {
    float lanes[4][4];
} mrw_group_value;

// Each interval between frames is sampled this many times, from its start on.
enum {
    MRW_SAMPLES_PER_FRAME = 4
};

// A way to store a group.
typedef struct mrw_group_fit {
    uint8_t record[MRW_LARGEST_GROUP_SIZE]; // as it is stored
    mrw_group_value *numbers;               // for each frame, what a key there would hold
    uint64_t *masks;                        // for each block, the frames that keep their keys
} mrw_group_fit;

// Finds a small way to store a group within its tolerance. The caller frees the two arrays.
MRW_API bool mrw_fit_group(mrw_compressor *compressor, const mrw_track_group *group,
                           mrw_group_fit *fit);

// Its two helpers. The first samples the source over all frames. The second sets the masks for the
// record and numbers in `fit`, and returns how many keys stay, or 0 if the numbers are too coarse.
MRW_API void mrw_sample_group(const mrw_floats *frames, const mrw_track_group *group,
                              mrw_group_value *samples);
MRW_API size_t mrw_choose_keys(const mrw_floats *frames, const mrw_track_group *group,
                               const mrw_group_value *samples, mrw_group_fit *fit);

// Fills the sections, and returns the whole as a block of the context's; or NULL after a failure.
MRW_API uint8_t *mrw_write_stored_clip(mrw_compressor *compressor, size_t *size);

#endif // MRW_ANIM_COMPRESS_COMPRESSOR_H
