// The state that reading tracks, selecting clips and baking keys share.
#ifndef MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H
#define MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H

#include "formats/collada/animation/curve.h"
#include "formats/collada/animation/fit.h"
#include "formats/collada/document/search.h"

// A <channel> that drives something of the model's.
typedef struct mrw_dae_track {
    const mrw_dae_element *channel;
    const mrw_dae_element *target; // a transform element, or the <source> of a morph's weights
    uint32_t first, count;         // of the target's numbers; none if the sampler has no keys
    mrw_dae_frame frame;           // of its values, if it drives a transform
    size_t curve, group;           // in mrw_dae_animation
    bool is_in_clip;               // some <animation_clip> has it
    size_t selection;              // the last one that took it
    marrow_index next;             // the next track of its group in that selection
} mrw_dae_track;

// The tracks of one node, or of one morph's weights.
typedef struct mrw_dae_group {
    const mrw_dae_element *owner;
    size_t selection;         // the last one that took any of its tracks
    marrow_index first, last; // of its tracks in that selection
} mrw_dae_group;

// The part of the file's timeline that a clip covers.
typedef struct mrw_dae_window {
    const mrw_dae_element *clip; // NULL for the tracks that no <animation_clip> has
    float start, end;
    float shift; // taken off its keys' times
} mrw_dae_window;

// A track, connected to the transform that it drives.
typedef struct mrw_dae_driver {
    const mrw_dae_track *track;
    const mrw_dae_curve *curve;
    mrw_dae_operation *operation;
    bool changes_frame; // its values are in another frame than the node
    marrow_mat4 change; // from that frame to the node's
    mrw_dae_playhead playhead;
} mrw_dae_driver;

struct mrw_dae_animation {
    MRW_ARRAY(mrw_dae_track) tracks; // in document order
    MRW_ARRAY(mrw_dae_curve) curves;
    MRW_ARRAY(mrw_dae_group) groups;
    MRW_ARRAY(mrw_dae_window) windows;
    mrw_map group_by_owner;
    mrw_dae_search sids; // of all elements, and the ids of nodes
    // The tracks of one clip are selected at a time.
    size_t selection; // counts the selections
    mrw_indices selected_groups;
    bool has_keyless_track; // the selection passed over one

    // Of the group that is being baked.
    mrw_dae_stack stack;
    MRW_ARRAY(mrw_dae_driver) drivers;
    mrw_floats breakpoints;               // the times between which all its curves are smooth
    mrw_floats track_times, merged_times; // scratch
    mrw_dae_fit fit;
    MRW_ARRAY(marrow_channel) channels;
};

#endif // MRW_FORMATS_COLLADA_ANIMATION_ANIMATION_H
