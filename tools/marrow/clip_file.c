// A --with file, whose clips are bound to the model.
#include "clip_file.h"

#include <string.h>

enum {
    MOST_NODES_LISTED = 10
};

bool is_part_of_model(const marrow_scene *model, const char *path) {
    for (size_t i = 1; i < model->dependency_count; i++)
        if (model->dependencies[i].was_found && strcmp(model->dependencies[i].path, path) == 0)
            return true;
    return false;
}

bool open_clip_file(const arguments *given, const char *path, const marrow_scene *model,
                    clip_file *file) {
    marrow_options options = load_options(given);
    options.skip_materials = true;
    *file = (clip_file){.path = path, .scene = load_reporting(path, &options)};
    if (!file->scene)
        return false;
    marrow_error error;
    file->binding = marrow_create_binding(file->scene, model, NULL, &error);
    if (!file->binding) {
        complain("%s: %s", path, error.message);
        close_clip_file(file);
    }
    return file->binding != NULL;
}

void close_clip_file(clip_file *file) {
    marrow_free_binding(file->binding);
    marrow_free(file->scene);
    *file = (clip_file){0};
}

static void warn_of_unmatched(const clip_file *file, const marrow_clip *clip) {
    size_t count = 0;
    for (size_t i = 0; i < clip->node_count; i++) {
        const marrow_node *node = &file->scene->nodes[clip->nodes[i]];
        if (node->is_helper || file->binding->target_nodes[clip->nodes[i]] != MARROW_NONE)
            continue;
        if (++count <= MOST_NODES_LISTED)
            complain("warning: %s: node \"%s\" has no match in the model", file->path, node->name);
    }
    if (count > MOST_NODES_LISTED)
        complain("warning: %s: nor have %zu more", file->path, count - MOST_NODES_LISTED);
}

marrow_clip *bind_from_file(const clip_file *file, const marrow_clip *clip) {
    marrow_error error;
    marrow_clip *bound = marrow_bind_clip(file->binding, clip, NULL, &error);
    if (bound)
        warn_of_unmatched(file, clip);
    else
        complain("%s: %s", file->path, error.message);
    return bound;
}
