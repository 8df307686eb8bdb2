// marrow pose: a model at rest, or at one time of a clip, as OBJ.
#include "choose_clip.h"
#include "cli.h"
#include "clip_file.h"
#include "obj.h"

// `clip` is NULL for the rest pose.
static bool write_pose(const arguments *given, const marrow_scene *scene, const marrow_clip *clip) {
    marrow_error error;
    marrow_pose *pose = marrow_create_pose(scene, NULL, &error);
    if (!pose) {
        complain("%s", error.message);
        return false;
    }
    if (clip) {
        marrow_sample_clip(scene, clip, given->time, MARROW_PLAY_CLAMPED, pose);
        marrow_compute_world(scene, NULL, pose);
    }
    output_file output;
    const bool is_written = open_output(given->output, &output) &&
                            close_output(&output, write_obj(scene, pose, output.stream));
    marrow_free_pose(pose);
    return is_written;
}

static bool pose_with_other_clip(const arguments *given, const marrow_scene *scene,
                                 const char *path) {
    clip_file file;
    if (!load_clip_file(&given->model, path, scene, &file))
        return false;
    const marrow_clip *chosen =
        given->clip ? choose_clip(file.scene->clips, file.scene->clip_count, given->clip, path)
                    : NULL;
    marrow_clip *bound = chosen ? bind_from_file(&file, chosen) : NULL;
    close_clip_file(&file);
    const bool is_done = (bound || !given->clip) && write_pose(given, scene, bound);
    marrow_free_clip(bound);
    return is_done;
}

static bool pose_model(const arguments *given, const marrow_scene *scene) {
    for (size_t i = 0; i < given->model.with.count; i++)
        if (!is_part_of_model(scene, given->model.with.items[i]))
            return pose_with_other_clip(given, scene, given->model.with.items[i]);
    if (!given->clip)
        return write_pose(given, scene, NULL);
    const marrow_clip *clip =
        choose_clip(scene->clips, scene->clip_count, given->clip, given->files.items[0]);
    return clip && write_pose(given, scene, clip);
}

exit_status run_pose(const arguments *given) {
    marrow_options options = load_options(given);
    options.generate_normals = MARROW_NORMALS_FLAT;
    options.skip_materials = true;
    marrow_scene *scene = load_model(given, &options);
    const bool is_done = scene && pose_model(given, scene);
    marrow_free(scene);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
