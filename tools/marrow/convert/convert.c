// marrow convert: a model, with the clips of other files, as one GLB.
#include "base/depfile.h"
#include "batch/batch.h"
#include "clips/edits.h"
#include "system/files.h"
#include "vertices.h"

#include <math.h>

// A skin weight below this is lost anyway where weights are packed into bytes.
#define NOTICEABLE_WEIGHT (1.0F / 255)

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
    free_table(&job->key_sources);
    free(job->key_samplers.data);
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

static bool write_clips(converter *job, const arguments *given) {
    clip_plan plan = {0};
    const bool is_planned = gather_clips(job, given, &plan) && edit_clips(job, given, &plan) &&
                            take_out_travel(job, given, &plan);
    for (size_t i = 0; is_planned && i < ITEM_COUNT(plan.clips, planned_clip); i++)
        write_clip(job, &ITEMS(plan.clips, planned_clip)[i]);
    free_clip_plan(&plan);
    return is_planned;
}

static void warn_of_lost_weights(converter *job) {
    float most = 0;
    for (size_t i = 0; i < job->scene->vertex_set_count; i++)
        most = fmaxf(most, job->scene->vertex_sets[i].lost_weight);
    if (most >= NOTICEABLE_WEIGHT)
        warn(&job->losses, "--max-influences leaves out skin weights of up to %.2g", (double)most);
}

// The depfile is complete before the GLB replaces anything, so that a failure changes neither.
static bool save(const glb_file *glb, const json *root, const arguments *given) {
    if (given->staged) {
        if (!begin_stream(given->staged, true))
            return false;
        write_glb(glb, root, given->staged->stream);
        return end_stream(given->staged);
    }
    output_file rules = {0}, output;
    if (given->depfile && !open_output(given->depfile, &rules))
        return false;
    bool is_done = !given->depfile || (write_rule(rules.stream, given->output, list_inputs()) &&
                                       fflush(rules.stream) == 0);
    is_done = is_done && open_output(given->output, &output);
    if (is_done) {
        write_glb(glb, root, output.stream);
        is_done = close_output(&output, true);
    }
    return given->depfile ? close_output(&rules, is_done) : is_done;
}

static bool convert_scene(const arguments *given, const marrow_scene *scene) {
    converter job = {.scene = scene,
                     .limits = &given->model.limits,
                     .is_mesh_written = allocate(scene->mesh_count, sizeof(bool)),
                     .is_image_noted = allocate(scene->image_count, sizeof(bool))};
    prepare_pointers(&job);
    prepare_vertex_sets(&job);
    number_lights(&job);
    warn_of_lost_weights(&job);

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

    const bool is_done = has_clips && finish_glb(&job.glb, &root) && save(&job.glb, &root, given);
    free(root.text.data);
    free_converter(&job);
    return is_done;
}

static bool convert_model(const arguments *given) {
    marrow_options options = load_options(given);
    options.generate_normals = given->normals;
    if (given->tangents && given->normals == MARROW_NORMALS_NONE)
        options.generate_normals = MARROW_NORMALS_FLAT; // as glTF has a renderer make them
    options.crease_angle = given->crease_angle;
    options.generate_tangents = given->tangents;
    options.max_influences = given->max_influences;
    marrow_scene *scene = load_model(given, &options);
    const bool is_done = scene && convert_scene(given, scene);
    marrow_free(scene);
    return is_done;
}

exit_status run_convert(const arguments *given) {
    if (inspect_file(given->files.items[0]).kind == KIND_FOLDER)
        return run_batch(given, convert_model);
    // Files after the first are --with files.
    arguments all = *given;
    all.model.with = (word_list){0};
    for (size_t i = 1; i < given->files.count; i++)
        read_word(given->files.items[i], &all.model.with);
    for (size_t i = 0; i < given->model.with.count; i++)
        read_word(given->model.with.items[i], &all.model.with);
    const bool is_done = convert_model(&all);
    free(all.model.with.items);
    return is_done ? STATUS_DONE : STATUS_FAILED;
}
