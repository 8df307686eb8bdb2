// marrow-viewer: the window and the loop. model.c, player.c and renderer.c show marrow's use.
#include "arguments.h"
#include "viewer.h"

#include <string.h>

static void on_glfw_error(int code, const char *message) {
    (void)code;
    complain("%s", message);
}

static GLFWwindow *create_window(const arguments *given) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, !given->screenshot);
    return glfwCreateWindow(given->size.width, given->size.height, "marrow-viewer", NULL, NULL);
}

static bool open_given_model(viewer_state *viewer, const arguments *given) {
    const playable_clip *clip = NULL, *from = NULL;
    if (!open_model(viewer, given->path) || !find_clip(&viewer->model->clips, given->clip, &clip) ||
        !find_clip(&viewer->model->clips, given->from_clip, &from))
        return false;
    start_crowd(&viewer->crowd, &viewer->model->clips, clip, from);
    advance_crowd(&viewer->crowd, given->time);
    frame_model(viewer);
    return true;
}

static void update_title(GLFWwindow *window, const viewer_state *viewer) {
    static char shown[512];
    char title[sizeof shown];
    describe_viewer(viewer, title, sizeof title);
    if (strcmp(title, shown) != 0)
        glfwSetWindowTitle(window, memcpy(shown, title, sizeof shown));
}

static bool run_in_window(GLFWwindow *window, viewer_state *viewer) {
    connect_input(window, viewer);
    glfwSwapInterval(1);
    for (double before = glfwGetTime(); !glfwWindowShouldClose(window); glfwPollEvents()) {
        double now = glfwGetTime();
        if (viewer->model && !viewer->is_paused)
            advance_crowd(&viewer->crowd, now - before);
        before = now;

        int width = 0, height = 0;
        glfwGetFramebufferSize(window, &width, &height);
        if (width == 0 || height == 0) {
            glfwWaitEvents(); // minimised
            continue;
        }
        if (!draw_viewer(viewer, width, height))
            return false;
        canvas_show_in_window(&viewer->target);
        glfwSwapBuffers(window);
        update_title(window, viewer);
    }
    return true;
}

static bool take_screenshot(viewer_state *viewer, const arguments *given) {
    if (!draw_viewer(viewer, given->size.width, given->size.height))
        return false;
    GLenum error = glGetError();
    if (error != GL_NO_ERROR)
        return FAIL("OpenGL error 0x%04X", error);
    return canvas_save_png(&viewer->target, given->screenshot);
}

static bool run(GLFWwindow *window, const arguments *given) {
    viewer_state viewer = {
        .camera = given->camera,
        .loading = given->model,
        .crowd_size = given->crowd_size,
        .lod_level = given->level,
        .shows_skeleton = given->shows_skeleton,
    };
    glfwMakeContextCurrent(window);
    bool is_done =
        create_renderer(&viewer.gpu) && (!given->path || open_given_model(&viewer, given)) &&
        (given->screenshot ? take_screenshot(&viewer, given) : run_in_window(window, &viewer));
    close_model(&viewer);
    canvas_free(&viewer.target);
    free_renderer(&viewer.gpu);
    return is_done;
}

static bool run_with_window(const arguments *given) {
    glfwSetErrorCallback(on_glfw_error);
    GLFWwindow *window = glfwInit() ? create_window(given) : NULL;
    const bool is_done = window && run(window, given);
    glfwTerminate();
    return is_done;
}

int main(int argc, char **argv) {
    arguments given;
    int status = parse_arguments(argv + (argc > 0), &given) ? 0 : 2;
    if (status == 0 && given.wants_help)
        print_usage(stdout);
    else if (status == 0 && !run_with_window(&given))
        status = 1;
    free_arguments(&given);
    return status;
}
