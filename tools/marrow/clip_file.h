// A --with file, whose clips are bound or retargeted to the model. The viewer shares this, and has
// its own complain, open_input and load_reporting, which are all that this calls of the command.
#ifndef CLI_CLIP_FILE_H
#define CLI_CLIP_FILE_H

#include "flags/model_flags.h"

#include <stdio.h>

typedef struct clip_file {
    const char *path;
    marrow_scene *scene;
    marrow_binding *binding; // one of these two, by --retarget
    marrow_retargeter *retargeter;
} clip_file;

// Whether load_model took this --with file as the model's skeleton, clips and all.
bool is_part_of_model(const marrow_scene *model, const char *path);

// Opens a --map file, or stores NULL for a NULL path. Complains when it fails.
bool open_map(const char *path, FILE **map);

// Loads a file and relates its nodes to the model's, with a warning if they fit badly. Complains
// when it fails, and then needs no closing.
bool load_clip_file(const model_flags *given, const char *path, const marrow_scene *model,
                    clip_file *file);
void close_clip_file(clip_file *file);

// Whether one of the file's clips would move anything of the model.
bool moves_model(const clip_file *file, const marrow_clip *clip);

// One of the file's clips for the model, to be freed with marrow_free_clip. Warns of the nodes that
// it moves and the model lacks. Complains and returns NULL when it fails.
marrow_clip *bind_from_file(const clip_file *file, const marrow_clip *clip);

#endif
