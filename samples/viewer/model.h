// A loaded scene and its copy on the GPU: what all the characters that use one file would share.
#ifndef VIEWER_MODEL_H
#define VIEWER_MODEL_H

#include "clips.h"
#include "vertices.h"

typedef struct gpu_model {
    marrow_scene *scene;
    clip_list clips;
    gpu_vertices *vertex_sets; // these run parallel to the scene's arrays
    GLuint **index_buffers;    // for each mesh, for each of its primitives
    GLuint *images;            // 0 for one that could not be had
    GLuint *samplers;          // for each texture
} gpu_model;

// Prints the warnings; or prints the error and returns NULL.
gpu_model *load_model(const char *path, const model_flags *given);

void free_model(gpu_model *model);

// What the command's clip_file.c needs of a program, besides `complain`.
marrow_scene *load_reporting(const char *path, const marrow_options *options);
FILE *open_input(const char *path);

#endif
