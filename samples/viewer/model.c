// Loads a scene and uploads it.
#include "model.h"

#include "allocate.h"
#include "textures.h"

static GLuint *upload_indices(const marrow_mesh *mesh) {
    GLuint *buffers = allocate(mesh->primitive_count, sizeof *buffers);
    glGenBuffers((GLsizei)mesh->primitive_count, buffers);
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        const marrow_primitive *primitive = &mesh->primitives[i];
        glBindBuffer(GL_COPY_WRITE_BUFFER, buffers[i]);
        glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)(primitive->index_count * sizeof(uint32_t)),
                     primitive->indices, GL_STATIC_DRAW);
    }
    return buffers;
}

// An engine that neither morphs nor measures on the CPU would go on to marrow_release_bulk_data.
static bool upload(gpu_model *model, const marrow_options *options) {
    const marrow_scene *scene = model->scene;
    model->images = allocate(scene->image_count, sizeof *model->images);
    for (size_t i = 0; i < scene->image_count; i++)
        model->images[i] = upload_image(&scene->images[i], options);

    model->samplers = allocate(scene->texture_count, sizeof *model->samplers);
    for (size_t i = 0; i < scene->texture_count; i++)
        model->samplers[i] = create_sampler(&scene->textures[i].sampler);

    model->index_buffers = allocate(scene->mesh_count, sizeof *model->index_buffers);
    for (size_t i = 0; i < scene->mesh_count; i++)
        model->index_buffers[i] = upload_indices(&scene->meshes[i]);

    model->vertex_sets = allocate(scene->vertex_set_count, sizeof *model->vertex_sets);
    for (size_t i = 0; i < scene->vertex_set_count; i++)
        if (!upload_vertices(&scene->vertex_sets[i], &model->vertex_sets[i]))
            return false;
    return true;
}

marrow_scene *load_reporting(const char *path, const marrow_options *options) {
    marrow_error error;
    char advice[LIMIT_ADVICE_SIZE];
    marrow_scene *scene = marrow_load_file(path, options, &error);
    if (!scene)
        complain("%s%s", error.message, advise_on_limit(error.message, advice));
    for (size_t i = 0; scene && i < scene->warning_count; i++)
        complain("warning: %s", scene->warnings[i].message);
    return scene;
}

FILE *open_input(const char *path) {
    return fopen(path, "rb");
}

gpu_model *load_model(const char *path, const model_flags *given) {
    marrow_options options = model_options(given);
    options.generate_normals = MARROW_NORMALS_FLAT;
    options.generate_tangents = true;
    options.max_influences = MAX_INFLUENCES;
    marrow_scene *scene = load_reporting(path, &options);
    if (!scene)
        return NULL;
    gpu_model *model = allocate(1, sizeof *model);
    model->scene = scene;
    if (upload(model, &options) && gather_clips(scene, given, &model->clips))
        return model;
    free_model(model);
    return NULL;
}

void free_model(gpu_model *model) {
    if (!model)
        return;
    const marrow_scene *scene = model->scene;
    for (size_t i = 0; i < scene->vertex_set_count; i++)
        free_vertices(&model->vertex_sets[i]);
    for (size_t i = 0; i < scene->mesh_count; i++) {
        glDeleteBuffers((GLsizei)scene->meshes[i].primitive_count, model->index_buffers[i]);
        free(model->index_buffers[i]);
    }
    glDeleteTextures((GLsizei)scene->image_count, model->images);
    glDeleteSamplers((GLsizei)scene->texture_count, model->samplers);
    free(model->vertex_sets);
    free(model->index_buffers);
    free(model->images);
    free(model->samplers);
    free_clips(&model->clips);
    marrow_free(model->scene);
    free(model);
}
