// The viewer's state, and what the user can do to it.
#include "viewer.h"

#include "overlay.h"

#include <stdio.h>
#include <string.h>

bool open_model(viewer_state *viewer, const char *path) {
    gpu_model *model = load_model(path, &viewer->loading);
    character_crowd crowd = {0};
    if (!model || (viewer->crowd_size > 1 && !compress_clips(model->scene, &model->clips)) ||
        !create_crowd(model->scene, viewer->crowd_size, &crowd)) {
        free_crowd(&crowd);
        free_model(model);
        return false;
    }
    close_model(viewer);
    viewer->model = model;
    viewer->crowd = crowd;
    start_crowd(&viewer->crowd, &model->clips, NULL, NULL);
    const char *slash = strrchr(path, '/');
    snprintf(viewer->file_name, sizeof viewer->file_name, "%s", slash ? slash + 1 : path);
    return true;
}

void close_model(viewer_state *viewer) {
    free_crowd(&viewer->crowd);
    free_model(viewer->model);
    viewer->model = NULL;
}

void frame_model(viewer_state *viewer) {
    const marrow_scene *scene = viewer->model->scene;
    const marrow_pose *pose = viewer->crowd.players->pose;
    marrow_bounds bounds = scene->bounds;
    marrow_compute_bounds(scene, scene->default_subscene, pose, &bounds);
    if (bounds.min.x > bounds.max.x) { // a file of animation alone
        bounds = skeleton_bounds(scene, pose);
        viewer->shows_skeleton = true;
    }
    camera_frame(&viewer->camera, spread_over_crowd(&viewer->crowd, bounds));
}

// From 1, or 0 at rest.
static size_t clip_number(const clip_list *clips, const clip_player *player) {
    return player->current.clip ? (size_t)(player->current.clip - clips->items) + 1 : 0;
}

void step_clip(viewer_state *viewer, int step) {
    const clip_list *clips = &viewer->model->clips;
    const size_t forward = step > 0 ? 1 : clips->count;
    for (size_t i = 0; i < viewer->crowd.count; i++) {
        clip_player *player = &viewer->crowd.players[i];
        const size_t number = (clip_number(clips, player) + forward) % (clips->count + 1);
        fade_to_clip(player, number ? &clips->items[number - 1] : NULL);
    }
}

static uint32_t level_count(const marrow_scene *scene) {
    size_t most = 1;
    for (size_t i = 0; i < scene->lod_group_count; i++)
        if (scene->lod_groups[i].level_count > most)
            most = scene->lod_groups[i].level_count;
    return (uint32_t)most;
}

static uint32_t shown_level(const viewer_state *viewer) {
    uint32_t count = level_count(viewer->model->scene);
    return viewer->lod_level < count ? viewer->lod_level : count - 1;
}

void step_level(viewer_state *viewer, int step) {
    uint32_t level = shown_level(viewer);
    viewer->lod_level = step > 0 ? level + 1 : level - (level > 0);
}

bool draw_viewer(viewer_state *viewer, int width, int height) {
    if (!canvas_begin(&viewer->target, width, height))
        return false;
    if (!viewer->model)
        return true;
    frame_view frame = {
        .view = camera_view(&viewer->camera),
        .projection = camera_projection(&viewer->camera, (float)width / (float)height),
        .lod_level = viewer->lod_level,
    };
    character_crowd *crowd = &viewer->crowd;
    sort_crowd(crowd, &frame.view);
    for (size_t i = 0; i < crowd->count; i++)
        draw_model(&viewer->gpu, viewer->model, pose_in_order(crowd, i), &frame);
    for (size_t i = 0; i < crowd->count && viewer->shows_skeleton; i++)
        draw_skeleton(&viewer->gpu, viewer->model->scene, pose_in_order(crowd, i), &frame);
    return true;
}

void describe_viewer(const viewer_state *viewer, char *text, size_t capacity) {
    if (!viewer->model) {
        snprintf(text, capacity, "marrow-viewer: drop a model here");
        return;
    }
    const clip_list *clips = &viewer->model->clips;
    const playable_clip *clip = viewer->crowd.players->current.clip;
    snprintf(text, capacity, "%s | %s (%zu of %zu clips) | level %u%s", viewer->file_name,
             clip ? clip->plain->name : "at rest", clip_number(clips, viewer->crowd.players),
             clips->count, (unsigned)shown_level(viewer), viewer->is_paused ? " | paused" : "");
}
