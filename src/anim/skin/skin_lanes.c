// Skins a stretch of vertices at a time: a batch takes what it can, and the rest go singly.
#include "anim/skin/deform.h"
#include "anim/skin/skin.h"

// Directions are normalised in a pass of their own, while so many are still in the cache.
enum {
    MRW_SKIN_STRETCH = 512
};

// Takes the job by value, so that no store can be thought to change it.
static void mrw_skin_singly(mrw_skin_job job, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const mrw_columns matrix = mrw_skin_matrix(&job, i);
        if (job.positions.to)
            mrw_store_three(mrw_columns_point(&matrix, job.positions.from + 3 * i),
                            job.positions.to + 3 * i);
        if (job.normals.to)
            mrw_store_three(mrw_columns_direction(&matrix, job.normals.from + 3 * i),
                            job.normals.to + 3 * i);
        if (job.tangents.to) {
            mrw_store_three(mrw_columns_direction(&matrix, job.tangents.from + 4 * i),
                            job.tangents.to + 4 * i);
            job.tangents.to[4 * i + 3] = job.tangents.from[4 * i + 3];
        }
    }
}

static void mrw_skin_stretch(const mrw_skin_job *job, size_t first, size_t count) {
    const size_t done = MRW_TRY_BATCH(mrw_batch_skin(job, first, count));
    if (done < count)
        mrw_skin_singly(*job, first + done, first + count);
    if (job->normals.to)
        mrw_normalize_directions(job->normals.to + 3 * first, count, 3);
    if (job->tangents.to)
        mrw_normalize_directions(job->tangents.to + 4 * first, count, 4);
}

void mrw_skin_lanes(const mrw_skin_job *job) {
    for (size_t first = 0; first < job->vertex_count; first += MRW_SKIN_STRETCH)
        mrw_skin_stretch(job, first, MRW_MIN(job->vertex_count - first, (size_t)MRW_SKIN_STRETCH));
}
