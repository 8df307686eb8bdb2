// The viewer's state, and what the user can do to it.
#ifndef VIEWER_VIEWER_H
#define VIEWER_VIEWER_H

#include "camera.h"
#include "canvas.h"
#include "crowd.h"
#include "renderer.h"

typedef struct viewer_state {
    renderer gpu;
    canvas target;
    orbit_camera camera;
    model_flags loading;
    size_t crowd_size;
    gpu_model *model; // NULL until a file is open
    character_crowd crowd;
    char file_name[256];
    uint32_t lod_level;
    bool shows_skeleton, is_paused;
    double cursor_x, cursor_y;
} viewer_state;

// On failure the model that was open stays.
bool open_model(viewer_state *viewer, const char *path);
void close_model(viewer_state *viewer);

// These three need an open model. `step` is 1 or -1; the rest pose comes before the first clip.
void frame_model(viewer_state *viewer);
void step_clip(viewer_state *viewer, int step);
void step_level(viewer_state *viewer, int step);

// Draws on viewer->target.
bool draw_viewer(viewer_state *viewer, int width, int height);

// The file, the first character's clip and the level, for the window's title.
void describe_viewer(const viewer_state *viewer, char *text, size_t capacity);

// input.c: sends the window's keys, mouse and dropped files to the viewer.
void connect_input(GLFWwindow *window, viewer_state *viewer);

#endif
