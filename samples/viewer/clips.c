// Clips from the model and from other files, and their compressed forms.
#include "clips.h"

#include "allocate.h"
#include "clip_file.h"

#include <string.h>

static void make_room(clip_list *clips, size_t extra) {
    playable_clip *items = allocate(clips->count + extra, sizeof *items);
    for (size_t i = 0; i < clips->count; i++)
        items[i] = clips->items[i];
    free(clips->items);
    clips->items = items;
}

static bool borrow_clips(const marrow_scene *scene, const model_flags *given, const char *path,
                         clip_list *clips) {
    clip_file file;
    if (!load_clip_file(given, path, scene, &file))
        return false;
    make_room(clips, file.scene->clip_count);
    const size_t count_before = clips->count;
    bool is_bound = true;
    for (size_t i = 0; i < file.scene->clip_count && is_bound; i++) {
        if (!moves_model(&file, &file.scene->clips[i]))
            continue;
        marrow_clip *bound = bind_from_file(&file, &file.scene->clips[i]);
        is_bound = bound != NULL;
        clips->items[clips->count++] = (playable_clip){.plain = bound, .borrowed = bound};
    }
    if (clips->count == count_before)
        complain("warning: %s: it has no clip that moves the model", path);
    close_clip_file(&file);
    return is_bound;
}

bool gather_clips(const marrow_scene *scene, const model_flags *given, clip_list *clips) {
    for (size_t i = 0; i < given->with.count; i++) {
        const char *path = given->with.items[i];
        if (!is_part_of_model(scene, path) && !borrow_clips(scene, given, path, clips))
            return false;
    }
    make_room(clips, scene->clip_count);
    for (size_t i = 0; i < scene->clip_count; i++)
        clips->items[clips->count++].plain = &scene->clips[i];
    return true;
}

// A game would do this once when it is built, and open the saved bytes.
bool compress_clips(const marrow_scene *scene, clip_list *clips) {
    for (playable_clip *clip = clips->items; clip < clips->items + clips->count; clip++) {
        marrow_error error;
        clip->compressed = marrow_compress_clip(scene, clip->plain, NULL, NULL, &error);
        if (!clip->compressed)
            return FAIL("clip \"%s\": %s", clip->plain->name, error.message);
    }
    return true;
}

bool find_clip(const clip_list *clips, const char *word, const playable_clip **clip) {
    *clip = NULL;
    if (!word)
        return true;
    size_t index = 0;
    while (index < clips->count && strcmp(clips->items[index].plain->name, word) != 0)
        index++;
    if (index == clips->count && *word && strspn(word, "0123456789") == strlen(word))
        index = strtoul(word, NULL, 10);
    if (index >= clips->count)
        return FAIL("no clip \"%s\" among the model's %zu", word, clips->count);
    *clip = &clips->items[index];
    return true;
}

void free_clips(clip_list *clips) {
    for (size_t i = 0; i < clips->count; i++) {
        marrow_free_clip(clips->items[i].borrowed);
        marrow_free_compressed_clip(clips->items[i].compressed);
    }
    free(clips->items);
    *clips = (clip_list){0};
}
