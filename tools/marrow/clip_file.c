// A --with file, whose clips are bound or retargeted to the model.
#include "clip_file.h"

#include "cli.h"
#include "retarget_map.h"

#include <errno.h>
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

bool open_map(const char *path, FILE **map) {
    *map = path ? open_input(path) : NULL;
    if (path && !*map)
        complain("%s: %s", path, strerror(errno));
    return !path || *map;
}

static bool bind_file(clip_file *file, const marrow_scene *model, uint64_t max_keys) {
    static const char advice[] = "if it is another character, use --retarget";
    marrow_error error;
    marrow_binding *binding = file->binding =
        marrow_create_binding(file->scene, model, NULL, &error);
    if (!binding) {
        const bool is_other_rig = error.code == MARROW_ERROR_WRONG_RIG;
        complain("%s: %s%s%s", file->path, error.message, is_other_rig ? "; " : "",
                 is_other_rig ? advice : "");
        return false;
    }
    binding->max_keys = max_keys;
    if (binding->fit == MARROW_FIT_FEW_MATCHES)
        complain("warning: %s: only %zu of its %zu nodes match the model's; %s", file->path,
                 binding->match_count, file->scene->node_count, advice);
    else if (binding->fit == MARROW_FIT_OTHER_LENGTHS)
        complain("warning: %s: %zu of its bones differ in length from the model's; %s", file->path,
                 binding->resized_count, advice);
    return true;
}

static bool retarget_file(clip_file *file, const marrow_scene *model, const char *map_path,
                          uint64_t max_keys) {
    const char *model_path = model->dependencies[0].path;
    FILE *map = NULL;
    if (!open_map(map_path, &map))
        return false;
    marrow_error error;
    const marrow_retargeter *retargeter = file->retargeter =
        create_mapped_retargeter(file->scene, model, map, map_path, max_keys, &error);
    if (map)
        fclose(map);
    if (!retargeter && error.code == MARROW_ERROR_SYNTAX)
        complain("%s", error.message);
    else if (!retargeter)
        complain("cannot retarget %s to %s: %s%s", file->path, model_path, error.message,
                 error.code == MARROW_ERROR_WRONG_RIG
                     ? "; name its parts, or pairs of nodes, with --map"
                     : "");
    if (retargeter && *retargeter->source_humanoid.doubts)
        complain("warning: %s: %s", file->path, retargeter->source_humanoid.doubts);
    if (retargeter && *retargeter->target_humanoid.doubts)
        complain("warning: %s: %s", model_path, retargeter->target_humanoid.doubts);
    return retargeter != NULL;
}

bool load_clip_file(const model_flags *given, const char *path, const marrow_scene *model,
                    clip_file *file) {
    marrow_options options = model_options(given);
    options.skip_materials = true;
    *file = (clip_file){.path = path, .scene = load_reporting(path, &options)};
    if (!file->scene)
        return false;
    const uint64_t max_keys = options.limits.max_keys;
    const bool is_open = given->retarget ? retarget_file(file, model, given->map, max_keys)
                                         : bind_file(file, model, max_keys);
    if (!is_open)
        close_clip_file(file);
    return is_open;
}

void close_clip_file(clip_file *file) {
    marrow_free_binding(file->binding);
    marrow_free_retargeter(file->retargeter);
    marrow_free(file->scene);
    *file = (clip_file){0};
}

bool moves_model(const clip_file *file, const marrow_clip *clip) {
    for (size_t i = 0; i < clip->node_count; i++)
        if (file->retargeter || file->binding->target_nodes[clip->nodes[i]] != MARROW_NONE)
            return true;
    return false;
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
    marrow_clip *bound = file->retargeter
                             ? marrow_retarget_clip(file->retargeter, clip, NULL, &error)
                             : marrow_bind_clip(file->binding, clip, NULL, &error);
    if (!bound)
        complain("%s: %s", file->path, error.message);
    else if (file->binding)
        warn_of_unmatched(file, clip);
    return bound;
}
