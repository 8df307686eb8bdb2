// The flags that say how to load a model and its clips: the same in the command and the viewer.
#ifndef FLAGS_MODEL_FLAGS_H
#define FLAGS_MODEL_FLAGS_H

#include "flags.h"
#include "marrow.h"

// Zeroed: none is given. Free `search.items` and `with.items`.
typedef struct model_flags {
    const char *root; // or NULL
    word_list search; // folders
    bool strict;
    marrow_axis up;
    float unit; // or 0
    marrow_limits limits;

    word_list with; // files of clips
    bool retarget;
    const char *map; // or NULL
} model_flags;

// Rows for the table of a program whose struct `arguments` has a model_flags called `model`.
// clang-format off
#define MODEL_FIELD(member) offsetof(arguments, model.member)

#define LOADING_FLAGS                                                                              \
    {"--root", "DIR", read_text, MODEL_FIELD(root), EVERY_COMMAND, 0,                              \
     "look for a model's files anywhere in DIR, not only in its own folder"},                      \
    {"--search", "DIR", read_word, MODEL_FIELD(search), EVERY_COMMAND, EVERY_COMMAND,              \
     "look in DIR for files that are not where a model says"},                                     \
    {"--strict", NULL, read_switch, MODEL_FIELD(strict), EVERY_COMMAND, 0,                         \
     "fail where a file would be repaired"},                                                       \
    {"--up", "AXIS", read_axis, MODEL_FIELD(up), EVERY_COMMAND, 0,                                 \
     "the axis that is up in the files, whatever they say: x, y, z, -x, -y or -z"},                \
    {"--unit", "METRES", read_unit, MODEL_FIELD(unit), EVERY_COMMAND, 0,                           \
     "the length of the files' unit, whatever they say: 0.01 for centimetres"},                    \
    {"--limit", "NAME=N|none", read_limit, MODEL_FIELD(limits), EVERY_COMMAND, EVERY_COMMAND,      \
     "change or lift a limit: " LIMIT_NAMES ". N may end in K, M or G"}

#define WITH_FLAG(commands, repeats)                                                               \
    {"--with", "FILE", read_word, MODEL_FIELD(with), commands, repeats,                            \
     "take clips from another file, matching nodes by name"}

#define RETARGET_FLAG(commands)                                                                    \
    {"--retarget", NULL, read_switch, MODEL_FIELD(retarget), commands, 0,                          \
     "fit those clips to a humanoid with another rig or other proportions"}

#define MAP_FLAG(commands)                                                                         \
    {"--map", "FILE", read_text, MODEL_FIELD(map), commands, 0,                                    \
     "pairs of node names for retargeting, or corrections to the humanoid that was found"}
// clang-format on

#define LIMIT_NAMES                                                                                \
    "bytes_read, memory, work, depth, nodes, keys, pixels, unzipped_bytes, linked_files or all"

flag_reader read_axis, read_unit, read_limit;

// The options that the flags ask for, with the decoders that this build has.
marrow_options model_options(const model_flags *given);

enum {
    LIMIT_ADVICE_SIZE = 96
};

// What to print after a message of the library: "; raise it with --limit ..." if it names one of
// marrow_limits, else "". Returns `advice`.
const char *advise_on_limit(const char *message, char advice[LIMIT_ADVICE_SIZE]);

#endif
