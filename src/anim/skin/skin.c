// Linear blend skinning on the CPU.
#include "anim/skin/skin.h"

#include "anim/pose/pose.h"
#include "anim/skin/deform.h"
#include "base/maths.h"

enum {
    MRW_NORMAL_PALETTE_SIZE = 256 // matrices on the stack
};

// Column `column` of four matrices, as x, y and z lanes.
MRW_INLINE void mrw_gather_column(const marrow_mat4 *const matrices[4], size_t column,
                                  mrw_f4 lanes[4]) {
    for (size_t i = 0; i < 4; i++)
        lanes[i] = mrw_f4_load(matrices[i]->m + 4 * column);
    mrw_f4_transpose(lanes);
}

// 1 for each matrix that keeps angles and handedness, to well within what shading shows; else 0.
MRW_INLINE mrw_f4 mrw_keep_angles(const marrow_mat4 *const matrices[4]) {
    mrw_f4 x[4], y[4], z[4], normal[3];
    mrw_gather_column(matrices, 0, x);
    mrw_gather_column(matrices, 1, y);
    mrw_gather_column(matrices, 2, z);
    const mrw_f4 square = mrw_f4_dot(x, x);
    const mrw_f4 faults[] = {mrw_f4_sub(mrw_f4_dot(y, y), square),
                             mrw_f4_sub(mrw_f4_dot(z, z), square), mrw_f4_dot(x, y),
                             mrw_f4_dot(y, z), mrw_f4_dot(z, x)};
    mrw_f4 fault = mrw_f4_abs(faults[0]);
    for (size_t i = 1; i < MRW_COUNT_OF(faults); i++)
        fault = mrw_f4_add(fault, mrw_f4_abs(faults[i]));
    for (size_t i = 0; i < 3; i++)
        normal[i] = mrw_f4_sub(mrw_f4_mul(x[(i + 1) % 3], y[(i + 2) % 3]),
                               mrw_f4_mul(x[(i + 2) % 3], y[(i + 1) % 3]));
    const mrw_f4 is_even =
        mrw_f4_if_less(fault, mrw_f4_mul(square, mrw_f4_splat(0.002F)), mrw_f4_splat(1));
    return mrw_f4_if_less(mrw_f4_splat(0), mrw_f4_dot(normal, z), is_even);
}

static bool mrw_palette_keeps_angles(const marrow_mat4 *palette, size_t size) {
    mrw_f4 verdicts = mrw_f4_splat(1);
    for (size_t i = 0; i < size; i += 4) {
        const marrow_mat4 *const matrices[] = {&palette[i], &palette[MRW_MIN(i + 1, size - 1)],
                                               &palette[MRW_MIN(i + 2, size - 1)],
                                               &palette[MRW_MIN(i + 3, size - 1)]};
        verdicts = mrw_f4_min(verdicts, mrw_keep_angles(matrices));
    }
    float lanes[4];
    mrw_f4_store(verdicts, lanes);
    return lanes[0] + lanes[1] + lanes[2] + lanes[3] == 4;
}

static float mrw_sum_of_squares(marrow_vec3 x, marrow_vec3 y, marrow_vec3 z) {
    return mrw_vec3_dot(x, x) + mrw_vec3_dot(y, y) + mrw_vec3_dot(z, z);
}

// The inverse transpose, made as large as the matrix itself. Where a matrix keeps angles the two
// are equal, so nothing pops when a joint starts to stretch.
static marrow_mat4 mrw_normal_matrix(const marrow_mat4 *matrix) {
    const marrow_vec3 x = mrw_mat4_column(matrix, 0), y = mrw_mat4_column(matrix, 1);
    const marrow_vec3 z = mrw_mat4_column(matrix, 2);
    const marrow_vec3 cofactors[] = {mrw_vec3_cross(y, z), mrw_vec3_cross(z, x),
                                     mrw_vec3_cross(x, y)};
    const float square = mrw_sum_of_squares(cofactors[0], cofactors[1], cofactors[2]);
    const float size = square > 0 ? sqrtf(mrw_sum_of_squares(x, y, z) / square) : 0;
    const float factor = mrw_vec3_dot(cofactors[0], x) < 0 ? -size : size;
    marrow_mat4 result = MRW_ZERO;
    for (size_t i = 0; i < 3; i++)
        mrw_vec3_store(mrw_vec3_scale(cofactors[i], factor), result.m + 4 * i);
    return result;
}

// For a palette too large for the stack: each influence works out its own matrix.
static void mrw_skin_normals_slowly(const mrw_skin_job *job) {
    for (size_t i = 0; i < job->vertex_count; i++) {
        const marrow_vec3 normal = mrw_vec3_load(job->normals.from + 3 * i);
        const size_t first = i * job->influence_step;
        marrow_vec3 sum = mrw_vec3(0, 0, 0);
        for (size_t k = first; k < first + job->influence_count; k++) {
            if (job->weights[k] == 0)
                continue;
            const marrow_mat4 matrix = mrw_normal_matrix(&job->palette[job->joints[k]]);
            const marrow_vec3 moved = mrw_mat4_direction(&matrix, normal);
            sum = mrw_vec3_add(sum, mrw_vec3_scale(moved, job->weights[k]));
        }
        mrw_vec3_store(mrw_vec3_normalize(sum), job->normals.to + 3 * i);
    }
}

static void mrw_skin_uneven_normals(mrw_skin_job job, size_t palette_size) {
    if (palette_size > MRW_NORMAL_PALETTE_SIZE) {
        mrw_skin_normals_slowly(&job);
        return;
    }
    marrow_mat4 palette[MRW_NORMAL_PALETTE_SIZE];
    for (size_t i = 0; i < palette_size; i++)
        palette[i] = mrw_normal_matrix(&job.palette[i]);
    job.palette = palette;
    job.positions.to = job.tangents.to = NULL;
    mrw_skin_lanes(&job);
}

static void mrw_flip_mirrored_tangents(const mrw_skin_job *job, size_t palette_size) {
    bool has_mirror = false;
    for (size_t i = 0; i < palette_size && !has_mirror; i++)
        has_mirror = mrw_mat4_determinant(&job->palette[i]) < 0;
    for (size_t i = 0; has_mirror && i < job->vertex_count; i++) {
        const mrw_columns columns = mrw_skin_matrix(job, i);
        marrow_mat4 matrix;
        mrw_columns_store(&columns, &matrix);
        if (mrw_mat4_determinant(&matrix) < 0)
            job->tangents.to[4 * i + 3] = -job->tangents.to[4 * i + 3];
    }
}

static void mrw_skin_run(const mrw_skin_job *job, size_t palette_size) {
    if ((!job->normals.to && !job->tangents.to) ||
        mrw_palette_keeps_angles(job->palette, palette_size)) {
        mrw_skin_lanes(job);
        return;
    }
    mrw_skin_job without_normals = *job;
    without_normals.normals.to = NULL;
    mrw_skin_lanes(&without_normals);
    if (job->normals.to)
        mrw_skin_uneven_normals(*job, palette_size);
    if (job->tangents.to)
        mrw_flip_mirrored_tangents(job, palette_size);
}

static mrw_skin_lane mrw_make_lane(const float *own, const float *morphed, float *output) {
    mrw_skin_lane lane;
    lane.from = morphed ? morphed : own;
    lane.to = own ? output : NULL;
    return lane;
}

marrow_status marrow_skin_vertices(const marrow_vertex_set *vertices,
                                   const marrow_deformed *morphed, const marrow_mat4 *palette,
                                   size_t palette_size, const marrow_deformed *output) {
    static const uint16_t only_joint = 0;
    static const float whole_weight = 1;
    static const marrow_deformed none = {NULL, NULL, NULL, SIZE_MAX};
    morphed = morphed ? morphed : &none;
    MRW_TRY(palette ? mrw_check_deformed(vertices, output) : MARROW_ERROR_ARGUMENT);
    MRW_TRY(mrw_check_deformed(vertices, morphed));
    const bool is_rigid = vertices->influence_count == 0;
    const size_t used = is_rigid ? 1 : vertices->palette_size;
    if (palette_size < used)
        return MARROW_ERROR_TOO_SMALL;

    const mrw_skin_job job = {
        palette,
        is_rigid ? &only_joint : vertices->joints,
        is_rigid ? &whole_weight : vertices->weights,
        is_rigid ? 1 : vertices->influence_count,
        vertices->influence_count,
        vertices->vertex_count,
        mrw_make_lane(vertices->positions, morphed->positions, output->positions),
        mrw_make_lane(vertices->normals, morphed->normals, output->normals),
        mrw_make_lane(vertices->tangents, morphed->tangents, output->tangents)};
    mrw_skin_run(&job, used);
    return MARROW_OK;
}
