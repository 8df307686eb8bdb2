// Normals and tangents of length 1. Those of length 0 are made anew.
#include "convert/vertices.h"

#include <math.h>
#include <string.h>

// Nearer to 1 than this, a length is left as it is.
#define LENGTH_TOLERANCE 1e-5

static double length_of(const float *v) {
    return sqrt((double)v[0] * v[0] + (double)v[1] * v[1] + (double)v[2] * v[2]);
}

// Returns what it multiplied by, or 0 if the vector has no direction.
static float normalize(float *v) {
    const double length = length_of(v);
    if (!(length > 1e-30 && length < 1e30))
        return 0;
    if (fabs(length - 1) < LENGTH_TOLERANCE)
        return 1;
    for (size_t i = 0; i < 3; i++)
        v[i] = (float)(v[i] / length);
    return (float)(1 / length);
}

static bool lacks_a_normal(const marrow_vertex_set *vertices) {
    for (size_t i = 0; vertices->normals && i < vertices->vertex_count; i++)
        if (length_of(vertices->normals + 3 * i) <= 1e-30)
            return true;
    return false;
}

static void add_faces(const marrow_primitive *primitive, const float *positions, float *sums) {
    for (size_t i = 0; i + 3 <= primitive->index_count; i += 3) {
        const uint32_t *corners = primitive->indices + i;
        const float *a = positions + 3 * (size_t)corners[0],
                    *b = positions + 3 * (size_t)corners[1],
                    *c = positions + 3 * (size_t)corners[2];
        for (size_t x = 0; x < 3; x++) {
            const size_t y = (x + 1) % 3, z = (x + 2) % 3;
            const float area = (b[y] - a[y]) * (c[z] - a[z]) - (b[z] - a[z]) * (c[y] - a[y]);
            for (size_t k = 0; k < 3; k++)
                sums[3 * (size_t)corners[k] + x] += area;
        }
    }
}

void sum_face_normals(converter *job) {
    const marrow_scene *scene = job->scene;
    for (size_t i = 0; i < scene->vertex_set_count; i++)
        if (lacks_a_normal(&scene->vertex_sets[i]))
            job->vertex_sets[i].face_normals =
                allocate(scene->vertex_sets[i].vertex_count, 3 * sizeof(float));
    for (size_t i = 0; i < scene->mesh_count; i++) {
        for (size_t k = 0; k < scene->meshes[i].primitive_count; k++) {
            const marrow_primitive *primitive = &scene->meshes[i].primitives[k];
            float *sums = job->vertex_sets[primitive->vertex_set].face_normals;
            if (sums && primitive->topology == MARROW_TOPOLOGY_TRIANGLES)
                add_faces(primitive, scene->vertex_sets[primitive->vertex_set].positions, sums);
        }
    }
}

float *unit_normals(converter *job, marrow_index set) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    vertex_accessors *written = &job->vertex_sets[set];
    float *normals = allocate(vertices->vertex_count, 3 * sizeof *normals);
    memcpy(normals, vertices->normals, vertices->vertex_count * 3 * sizeof *normals);
    if (vertices->target_count > 0)
        written->normal_scales = allocate(vertices->vertex_count, sizeof(float));
    if (written->face_normals)
        warn(&job->losses, "normals of length 0 are made anew from the faces");
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        float *normal = normals + 3 * i;
        const float scale = normalize(normal);
        if (written->normal_scales)
            written->normal_scales[i] = scale;
        if (scale == 0 && written->face_normals)
            memcpy(normal, written->face_normals + 3 * i, 3 * sizeof *normal);
        if (scale == 0 && normalize(normal) == 0)
            memcpy(normal, (const float[]){0, 1, 0}, 3 * sizeof *normal);
    }
    return normals;
}

// Any direction at right angles to the normal, which may be NULL.
static void make_tangent(const float *normal, float *tangent) {
    tangent[0] = normal ? normal[2] : 0;
    tangent[1] = 0;
    tangent[2] = normal ? -normal[0] : 0;
    if (normalize(tangent) == 0)
        memcpy(tangent, (const float[]){1, 0, 0}, 3 * sizeof *tangent);
}

float *unit_tangents(converter *job, marrow_index set) {
    const marrow_vertex_set *vertices = &job->scene->vertex_sets[set];
    float *tangents = allocate(vertices->vertex_count, 4 * sizeof *tangents);
    memcpy(tangents, vertices->tangents, vertices->vertex_count * 4 * sizeof *tangents);
    size_t made = 0;
    for (size_t i = 0; i < vertices->vertex_count; i++) {
        float *tangent = tangents + 4 * i;
        tangent[3] = tangent[3] < 0 ? -1.0F : 1.0F;
        if (normalize(tangent) == 0) {
            make_tangent(vertices->normals ? vertices->normals + 3 * i : NULL, tangent);
            made++;
        }
    }
    if (made > 0)
        warn(&job->losses, "tangents of length 0 are given a direction");
    return tangents;
}
