// What a node's name says about its place in a body.
#ifndef MRW_ANIM_HUMANOID_WORDS_H
#define MRW_ANIM_HUMANOID_WORDS_H

#include "anim/humanoid/parts.h"

// Where a name has several of these, the first counts: "LeftHandIndex1" is an index finger.
typedef enum mrw_body_word {
    MRW_WORD_TOES,
    MRW_WORD_THUMB,
    MRW_WORD_INDEX,
    MRW_WORD_LITTLE,
    MRW_WORD_RING,
    MRW_WORD_MIDDLE,
    MRW_WORD_FINGER,
    MRW_WORD_FOOT,
    MRW_WORD_HAND,
    MRW_WORD_SHIN,
    MRW_WORD_THIGH,
    MRW_WORD_FOREARM,
    MRW_WORD_UPPER_ARM,
    MRW_WORD_CLAVICLE,
    MRW_WORD_HEAD,
    MRW_WORD_NECK,
    MRW_WORD_PELVIS,
    MRW_WORD_SPINE,

    // Rigs disagree on these four.
    MRW_WORD_SHOULDER, // the clavicle or the upper arm
    MRW_WORD_HIP,      // the pelvis or the thigh
    MRW_WORD_ARM,      // the upper arm or the forearm
    MRW_WORD_LEG,      // the thigh or the shin

    MRW_WORD_OTHER, // a tail, a wing, hair or clothes
    MRW_WORD_NONE
} mrw_body_word;

typedef struct mrw_name_meaning {
    mrw_body_word word;
    mrw_side side;
    bool is_auxiliary; // a control, a twist joint or an end marker, named after the part it serves
} mrw_name_meaning;

MRW_API mrw_name_meaning mrw_read_name(const char *name);

#endif // MRW_ANIM_HUMANOID_WORDS_H
