// marrow convert: a model, with the clips of other files, as one GLB.
#include "clip_file.h"
#include "vertices.h"

#include <string.h>

// ---- Clips

// Takes a name for a clip, unless it is empty or taken.
static bool claim_name(table *names, const char *name) {
    marrow_index *taken = table_slot(names, name, strlen(name));
    const bool is_free = *name && *taken == MARROW_NONE;
    *taken = 0;
    return is_free;
}

// Files that hold one clip each tend to give it no name, or all the same. Such a clip is named
// after its file: "run" for "clips/run.dae", then "run.2". Free the result.
static char *name_clip(table *names, const char *own, const char *path) {
    for (const char *at = path; *at; at++)
        if (*at == '/' || *at == '\\')
            path = at + 1;
    const char *dot = strrchr(path, '.');
    const int stem = (int)(dot && dot > path ? (size_t)(dot - path) : strlen(path));
    const size_t size = strlen(own) + (size_t)stem + 24;
    char *name = allocate(size, 1);
    snprintf(name, size, "%s", own);
    if (claim_name(names, name))
        return name;
    snprintf(name, size, "%.*s", stem, path);
    for (unsigned long number = 2; !claim_name(names, name); number++)
        snprintf(name, size, "%.*s.%lu", stem, path, number);
    return name;
}

static bool moves_the_model(const clip_file *file, const marrow_clip *clip) {
    for (size_t i = 0; i < clip->node_count; i++)
        if (file->binding->target_nodes[clip->nodes[i]] != MARROW_NONE)
            return true;
    return false;
}

static bool add_bound_clip(converter *job, table *names, const clip_file *file,
                           const marrow_clip *clip) {
    if (!moves_the_model(file, clip)) {
        warn(&job->losses, "%s: clip \"%s\" moves nothing of the model, and is left out",
             file->path, clip->name);
        return true;
    }
    for (size_t i = 0; i < clip->channel_count; i++)
        if (clip->channels[i].property == MARROW_PROPERTY_POINTER)
            warn(&job->losses, "%s: the animation of %s is left out", file->path,
                 clip->channels[i].pointer);
    marrow_clip *bound = bind_from_file(file, clip);
    if (!bound)
        return false;
    char *name = name_clip(names, clip->name, file->path);
    write_clip(job, bound, name);
    free(name);
    marrow_free_clip(bound);
    return true;
}

static bool add_clips_of(converter *job, table *names, const arguments *given, const char *path) {
    clip_file file;
    if (!open_clip_file(given, path, job->scene, &file))
        return false;
    if (file.scene->clip_count == 0)
        warn(&job->losses, "%s has no clips, so nothing is taken from it", path);
    else if (file.scene->mesh_count > 0)
        warn(&job->losses, "%s: only its clips are taken, not its meshes", path);
    bool is_done = true;
    for (size_t i = 0; i < file.scene->clip_count && is_done; i++)
        is_done = add_bound_clip(job, names, &file, &file.scene->clips[i]);
    close_clip_file(&file);
    return is_done;
}

// The model's own file or its skeleton, as a wildcard would name them again.
static bool is_loaded(const marrow_scene *scene, const char *path) {
    for (size_t i = 0; i < scene->dependency_count; i++)
        if (scene->dependencies[i].was_found && is_same_file(scene->dependencies[i].path, path))
            return true;
    return false;
}

static bool write_clips(converter *job, const arguments *given) {
    const marrow_scene *scene = job->scene;
    table names = {0};
    for (size_t i = 0; i < scene->clip_count; i++) {
        claim_name(&names, scene->clips[i].name);
        write_clip(job, &scene->clips[i], scene->clips[i].name);
    }
    bool is_done = true;
    for (size_t i = 0; i < given->with_count && is_done; i++)
        if (!is_loaded(scene, given->with_files[i]))
            is_done = add_clips_of(job, &names, given, given->with_files[i]);
    free_table(&names);
    return is_done;
}

// ---- The file

static void write_asset(converter *job, json *out) {
    const marrow_asset *asset = &job->scene->asset;
    char generator[32];
    snprintf(generator, sizeof generator, "marrow %d.%d.%d", MARROW_VERSION_MAJOR,
             MARROW_VERSION_MINOR, MARROW_VERSION_PATCH);
    json_object(out, "asset");
    json_string(out, "version", "2.0");
    json_string(out, "generator", generator);
    if (*asset->copyright)
        json_string(out, "copyright", asset->copyright);
    write_attachments(job, out, &asset->extras);
    json_end(out);
}

// What the model could not do without, the output cannot either.
static void keep_requirements(converter *job) {
    const marrow_asset *asset = &job->scene->asset;
    for (size_t i = 0; i < asset->extension_required_count; i++)
        if (is_extension_used(&job->glb, asset->extensions_required[i]))
            require_extension(&job->glb, asset->extensions_required[i]);
}

static void begin_root(converter *job, json *root) {
    json_object(root, NULL);
    write_asset(job, root);
    json_size(root, "scene", job->scene->default_subscene);
    json_object(root, "extensions");
    write_lights(job, root);
    write_variants(job, root);
    end_extensions(job, root, &job->scene->extras);
    write_extras(root, &job->scene->extras, NULL, NULL);
    keep_requirements(job);
}

static void free_converter(converter *job) {
    free_table(&job->meshes);
    free_table(&job->indices);
    free_table(&job->times);
    free_table(&job->textures);
    free_table(&job->samplers);
    free_table(&job->images);
    free_table(&job->pointers);
    free_vertex_sets(job);
    free_glb(&job->glb);
    free(job->node_bytes.data);
    free(job->nodes_by_source);
    free(job->lights);
    free(job->is_mesh_written);
    free(job->is_image_noted);
}

static bool convert_scene(const arguments *given, const marrow_scene *scene) {
    converter job = {.scene = scene,
                     .is_mesh_written = allocate(scene->mesh_count, sizeof(bool)),
                     .is_image_noted = allocate(scene->image_count, sizeof(bool))};
    prepare_pointers(&job);
    prepare_vertex_sets(&job);
    number_lights(&job);

    write_materials(&job);
    warn_of_unused_images(&job);
    write_cameras(&job);
    plan_nodes(&job);
    plan_lods(&job);
    write_spare_meshes(&job);
    write_skins_and_scenes(&job);
    const bool has_clips = write_clips(&job, given);
    write_nodes(&job);
    json root = {0};
    begin_root(&job, &root);
    finish_losses(&job.losses);

    const bool is_done = has_clips && save_glb(&job.glb, &root, given->output);
    free(root.text.data);
    free_converter(&job);
    return is_done;
}

exit_status run_convert(const arguments *given) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one != 1) {
        complain("convert needs a little-endian machine");
        return STATUS_FAILED;
    }
    // Files after the first are --with files.
    arguments all = *given;
    all.with_count = 0;
    all.with_files = allocate(given->file_count + given->with_count, sizeof *all.with_files);
    for (size_t i = 1; i < given->file_count; i++)
        all.with_files[all.with_count++] = given->files[i];
    for (size_t i = 0; i < given->with_count; i++)
        all.with_files[all.with_count++] = given->with_files[i];

    const marrow_options options = load_options(&all);
    marrow_scene *scene = load_model(&all, &options);
    const bool is_done = scene && convert_scene(&all, scene);
    marrow_free(scene);
    free(all.with_files);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
