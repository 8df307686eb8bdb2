// Keys, the mouse and dropped files.
#include "viewer.h"

#include <math.h>

#define DEGREES_PER_PIXEL 0.4F
#define ZOOM_PER_NOTCH 1.15F

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode, (void)modifiers;
    viewer_state *viewer = glfwGetWindowUserPointer(window);
    if (action == GLFW_PRESS && key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    if (action != GLFW_PRESS || !viewer->model)
        return;
    switch (key) {
    case GLFW_KEY_RIGHT: step_clip(viewer, 1); break;
    case GLFW_KEY_LEFT: step_clip(viewer, -1); break;
    case GLFW_KEY_DOWN: step_level(viewer, 1); break;
    case GLFW_KEY_UP: step_level(viewer, -1); break;
    case GLFW_KEY_SPACE: viewer->is_paused = !viewer->is_paused; break;
    case GLFW_KEY_S: viewer->shows_skeleton = !viewer->shows_skeleton; break;
    case GLFW_KEY_F:
        viewer->camera.zoom = 1;
        frame_model(viewer);
        break;
    default: break;
    }
}

static void on_cursor(GLFWwindow *window, double x, double y) {
    viewer_state *viewer = glfwGetWindowUserPointer(window);
    float right = (float)(x - viewer->cursor_x), down = (float)(y - viewer->cursor_y);
    viewer->cursor_x = x;
    viewer->cursor_y = y;
    int height = 0;
    glfwGetWindowSize(window, NULL, &height);
    if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS)
        camera_turn(&viewer->camera, -right * DEGREES_PER_PIXEL, down * DEGREES_PER_PIXEL);
    else if (glfwGetMouseButton(window, GLFW_MOUSE_BUTTON_RIGHT) == GLFW_PRESS && height > 0)
        camera_pan(&viewer->camera, -right / (float)height, down / (float)height);
}

static void on_scroll(GLFWwindow *window, double x, double y) {
    (void)x;
    viewer_state *viewer = glfwGetWindowUserPointer(window);
    camera_zoom(&viewer->camera, powf(ZOOM_PER_NOTCH, (float)y));
}

static void on_drop(GLFWwindow *window, int count, const char **paths) {
    viewer_state *viewer = glfwGetWindowUserPointer(window);
    viewer->loading.with.count = 0; // those clips were for the first model
    if (count < 1 || !open_model(viewer, paths[0]))
        return;
    viewer->camera.zoom = 1;
    frame_model(viewer);
}

void connect_input(GLFWwindow *window, viewer_state *viewer) {
    glfwSetWindowUserPointer(window, viewer);
    glfwGetCursorPos(window, &viewer->cursor_x, &viewer->cursor_y);
    glfwSetKeyCallback(window, on_key);
    glfwSetCursorPosCallback(window, on_cursor);
    glfwSetScrollCallback(window, on_scroll);
    glfwSetDropCallback(window, on_drop);
}
