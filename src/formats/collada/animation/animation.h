// From <channel>s on any number in a transform stack, to the model's channels.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H
#define MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H

#include "formats/collada/animation/curve.h"
#include "formats/collada/animation/fit.h"

#ifndef MARROW_NO_COLLADA

// A <channel> that drives something of the model's.
typedef struct mrw_dae_track {
    const mrw_dae_element *channel;
    const mrw_dae_element *target; // a transform element, or the <source> of a morph's weights
    uint32_t first, count;         // of the target's numbers
    size_t curve;
    size_t group;
    bool is_in_clip;   // some <animation_clip> has it
    size_t stamp;      // the selection that it is in
    marrow_index next; // in its group and that selection
} mrw_dae_track;

// The tracks of one node, or of one morph's weights.
typedef struct mrw_dae_group {
    const mrw_dae_element *owner;
    size_t stamp;
    marrow_index first, last; // of its tracks in that selection
} mrw_dae_group;

// The part of the file's timeline that a clip covers.
typedef struct mrw_dae_window {
    const mrw_dae_element *clip; // NULL for the tracks that no <animation_clip> has
    float start, end;
    float shift; // taken off its keys' times
} mrw_dae_window;

// A track at work on a stack.
typedef struct mrw_dae_driver {
    const mrw_dae_track *track;
    const mrw_dae_curve *curve;
    mrw_dae_operation *operation;
    mrw_dae_playhead playhead;
} mrw_dae_driver;

struct mrw_dae_animation {
    MRW_ARRAY(mrw_dae_track) tracks; // in document order
    MRW_ARRAY(mrw_dae_curve) curves; // by the sampler's memo
    MRW_ARRAY(mrw_dae_group) groups;
    MRW_ARRAY(mrw_dae_window) windows;
    mrw_map group_by_owner;
    mrw_dae_search sids;
    mrw_dae_names names;
    bool has_channels;

    size_t stamp;
    mrw_indices selected_groups;

    mrw_dae_stack stack;
    MRW_ARRAY(mrw_dae_driver) drivers;
    mrw_floats breakpoints, track_times, merged_times;
    mrw_dae_fit fit;
    MRW_ARRAY(marrow_channel) channels;
};

// ---- tracks.c

// Makes a track of each channel in the documents, or warns why not.
MRW_API bool mrw_dae_read_tracks(mrw_dae_reader *reader);

// ---- bake.c. Both work on the group's tracks in the current selection.

// Marks a node's placements as animated, and as split if it shears.
MRW_API bool mrw_dae_survey_group(mrw_dae_reader *reader, const mrw_dae_group *group,
                                  const mrw_dae_window *window);

// Appends to mrw_dae_animation.channels.
MRW_API bool mrw_dae_bake_group(mrw_dae_reader *reader, const mrw_dae_group *group,
                                const mrw_dae_window *window);

#endif // MARROW_NO_COLLADA
#endif // MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H
