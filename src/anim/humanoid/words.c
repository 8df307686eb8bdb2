// Reading a node's name with a table of words.
#include "anim/humanoid/words.h"

// By mrw_body_word. A word may span several words of a name: "upperarm" matches "Upper_Arm".
static const char *const mrw_body_words[MRW_WORD_NONE] = {
    "toe ball",
    "thumb",
    "index pointer",
    "little pinky pinkie",
    "ring",
    "middle mid",
    "finger digit",
    "foot feet ankle",
    "hand wrist palm",
    "shin calf knee lowerleg lowleg loleg downleg foreleg leglower leglow legdown tibia",
    "thigh upperleg upleg legupper legup femur",
    "forearm lowerarm lowarm loarm downarm armlower armlow armdown elbow ulna radius",
    "upperarm uparm armupper armup humerus shldr",
    "clavicle clav collar collarbone scapula",
    "head skull",
    "neck",
    "pelvis hips",
    "spine chest torso abdomen stomach waist ribcage",
    "shoulder",
    "hip",
    "arm bicep bicept",
    "leg",
    "tail wing hair ponytail skirt cape cloak coat ear antenna"};

static const char mrw_auxiliary_words[] =
    "ik fk pole target ctrl control mch org tweak twist roll end nub tip top effector socket slot "
    "attach helper dummy heel weapon prop";

enum {
    MRW_NAME_LETTERS = 96 // of a longer name, the rest is ignored
};

// A name's letters in lower case, without what stood between them.
typedef struct mrw_split_name {
    char letters[MRW_NAME_LETTERS + 1];
    bool is_boundary[MRW_NAME_LETTERS + 1]; // a word starts here, or the name ends
    size_t size;
} mrw_split_name;

static bool mrw_is_capital(char c) {
    return c != mrw_lower(c);
}

// Words end at punctuation, at digits and at a change of case, as in "LThumb" and "upperArm". A
// namespace such as "rig:" is dropped.
static void mrw_split_into_words(const char *name, mrw_split_name *split) {
    char previous = ' ';
    for (const char *at = name; *at; previous = *at++) {
        if (*at == ':' || *at == '|')
            split->size = 0;
        if (!mrw_is_letter(*at) || split->size == MRW_NAME_LETTERS)
            continue;
        const bool is_before_small = mrw_is_letter(at[1]) && !mrw_is_capital(at[1]);
        split->is_boundary[split->size] =
            !mrw_is_letter(previous) ||
            (mrw_is_capital(*at) && (!mrw_is_capital(previous) || is_before_small));
        split->letters[split->size++] = mrw_lower(*at);
    }
    split->letters[split->size] = '\0';
    split->is_boundary[split->size] = true;
}

// Whether one of `words`, or its plural, runs from `start` to a boundary.
static bool mrw_has_word_at(const mrw_split_name *name, size_t start, const char *words) {
    mrw_str rest = mrw_str_of(words);
    for (mrw_str word = mrw_str_next_word(&rest); word.size; word = mrw_str_next_word(&rest)) {
        const size_t end = start + word.size;
        if (end <= name->size && memcmp(name->letters + start, word.data, word.size) == 0 &&
            (name->is_boundary[end] || (name->letters[end] == 's' && name->is_boundary[end + 1])))
            return true;
    }
    return false;
}

static mrw_body_word mrw_body_word_at(const mrw_split_name *name, size_t start) {
    int word = 0;
    while (word < MRW_WORD_NONE && !mrw_has_word_at(name, start, mrw_body_words[word]))
        word++;
    return (mrw_body_word)word;
}

mrw_name_meaning mrw_read_name(const char *name) {
    mrw_name_meaning meaning = {MRW_WORD_NONE, MRW_NO_SIDE, false};
    mrw_split_name split = MRW_ZERO;
    mrw_split_into_words(name, &split);
    for (size_t start = 0; start < split.size; start++) {
        if (!split.is_boundary[start])
            continue;
        mrw_body_word word = mrw_body_word_at(&split, start);
        const mrw_str rest = mrw_str_of(split.letters + start);
        const bool is_left = rest.data[0] == 'l';
        if (word == MRW_WORD_NONE && (is_left || rest.data[0] == 'r')) {
            // A side may be joined to the next word: "lefthand", "Lthigh".
            const char *side = is_left ? "left" : "right";
            word =
                mrw_body_word_at(&split, start + (mrw_str_starts(rest, side) ? strlen(side) : 1));
            if (word != MRW_WORD_NONE || mrw_str_starts(rest, side) ||
                mrw_has_word_at(&split, start, "l r lf lt rt rg"))
                meaning.side = is_left ? MRW_LEFT : MRW_RIGHT;
        }
        meaning.word = MRW_MIN(meaning.word, word);
        meaning.is_auxiliary =
            meaning.is_auxiliary || mrw_has_word_at(&split, start, mrw_auxiliary_words);
    }
    return meaning;
}
