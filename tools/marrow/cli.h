// The marrow command: what its parts share.
#ifndef CLI_H
#define CLI_H

#include "base/inputs.h"
#include "base/messages.h"
#include "base/output.h"
#include "flags/model_flags.h"

typedef enum exit_status {
    STATUS_DONE,
    STATUS_FAILED, // a file could not be loaded or written
    STATUS_USAGE
} exit_status;

// What convert does to the clips.
typedef struct clip_edits {
    word_list kept, renames, cuts; // --keep, --rename, --cut
    float frame_rate;              // --fps, or 0
    bool trim, in_place;
    marrow_root_motion_options travel;
    const char *travel_node; // or NULL
} clip_edits;

// The command line, already checked against what the command takes. Zero or NULL: not given.
typedef struct arguments {
    word_list files;
    model_flags model;
    const char *output, *depfile;
    uint32_t jobs;
    bool json, all_passes;

    const char *clip;
    float time;

    marrow_normals normals;
    float crease_angle; // radians
    bool tangents;
    uint32_t max_influences;
    clip_edits edits;

    output_file *staged; // for one file of a folder run: what to write in place of `output`
} arguments;

exit_status run_info(const arguments *given);
exit_status run_check(const arguments *given);
exit_status run_pose(const arguments *given);
exit_status run_convert(const arguments *given);

// ---- loading.c

// Options with the model flags, and the decoders that this build has.
marrow_options load_options(const arguments *given);

// Loads a file, with progress on a terminal, and notes what it read. Prints its warnings, or the
// error and returns NULL.
marrow_scene *load_reporting(const char *path, const marrow_options *options);

// The same for the first of the files. An Ogre mesh that finds no skeleton takes one from the
// --with files.
marrow_scene *load_model(const arguments *given, const marrow_options *options);

// For a worker, whose parent shows the progress of the whole run.
void hide_load_progress(void);

#endif
