// Which clips convert writes: those of the model and of further files, as the flags edit them.
#ifndef CONVERT_EDITS_H
#define CONVERT_EDITS_H

#include "convert/converter.h"

typedef struct planned_clip {
    marrow_clip clip; // with the name, start and duration that it is to have
    bool starts_at_zero;
    bool has_travel;
    marrow_transform travel; // the root motion that was taken out, from start to end
} planned_clip;

// Zeroed: empty. It owns all that its clips point to outside the scene. The keys stay where they
// are until it is freed, so that their addresses can tell which have been written.
typedef struct clip_plan {
    bytes sources; // marrow_clip: the model's, then those of further files
    bytes clips;   // planned_clip
    bytes bound;   // marrow_clip *
    bytes motions; // marrow_root_motion *
    word_list names;
} clip_plan;

// The three steps, in their order. Each complains and returns false when it fails.
bool gather_clips(converter *job, const arguments *given, clip_plan *plan);
bool edit_clips(converter *job, const arguments *given, clip_plan *plan);
bool take_out_travel(converter *job, const arguments *given, clip_plan *plan);

void free_clip_plan(clip_plan *plan);

// Takes over a name, and returns it as valid UTF-8.
const char *keep_name(clip_plan *plan, char *name);

void write_clip(converter *job, const planned_clip *planned);

// The value of --cut: NAME=FROM:TO or NAME=CLIP:FROM:TO.
typedef struct clip_cut {
    int name_length;    // from the start of the text
    const char *source; // CLIP, or NULL
    int source_length;
    float from, to;
} clip_cut;

bool parse_cut(const char *text, clip_cut *cut);

#endif
