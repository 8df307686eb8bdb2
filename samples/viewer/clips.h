// The clips that the viewer offers: those of --with files, and then the model's own.
#ifndef VIEWER_CLIPS_H
#define VIEWER_CLIPS_H

#include "flags/model_flags.h"

typedef struct playable_clip {
    const marrow_clip *plain;
    marrow_clip *borrowed;              // the same, if it came from another file and is ours
    marrow_compressed_clip *compressed; // NULL unless compress_clips was called
} playable_clip;

typedef struct clip_list {
    playable_clip *items;
    size_t count;
} clip_list;

// These three complain and return false on failure. The list must be freed all the same.
bool gather_clips(const marrow_scene *scene, const model_flags *given, clip_list *clips);
bool compress_clips(const marrow_scene *scene, clip_list *clips);

// By name, else by index. No `word` means the rest pose, which is NULL.
bool find_clip(const clip_list *clips, const char *word, const playable_clip **clip);

void free_clips(clip_list *clips);

#endif
