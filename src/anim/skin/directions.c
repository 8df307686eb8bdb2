// Normalises runs of normals and tangents. Every path gives the same bits.
#include "anim/skin/deform.h"
#include "anim/skin/skin_batch.h"
#include "base/maths.h"

// Reads and writes four floats from the start of each of four items. A fourth comes back as it was,
// and if it belongs to the next item, the next store puts the right value over it.
MRW_INLINE void mrw_normalize_four(float *items, size_t width) {
    mrw_f4 lanes[4];
    for (size_t i = 0; i < 4; i++)
        lanes[i] = mrw_f4_load(items + i * width);
    mrw_f4_transpose(lanes);
    const mrw_f4 square = mrw_f4_dot(lanes, lanes);
    const mrw_f4 factors =
        mrw_f4_if_less(mrw_f4_splat(0), square, mrw_f4_div(mrw_f4_splat(1), mrw_f4_sqrt(square)));
    for (size_t i = 0; i < 3; i++)
        lanes[i] = mrw_f4_mul(lanes[i], factors);
    mrw_f4_transpose(lanes);
    for (size_t i = 0; i < 4; i++)
        mrw_f4_store(lanes[i], items + i * width);
}

void mrw_normalize_directions(float *items, size_t count, size_t width) {
    size_t i = width == 3 ? MRW_TRY_BATCH(mrw_batch_normalize(items, count)) : 0;
    for (; i + 4 < count; i += 4)
        mrw_normalize_four(items + i * width, width);
    for (; i < count; i++) {
        const marrow_vec3 item = mrw_vec3_load(items + i * width);
        const float square = mrw_vec3_dot(item, item);
        mrw_vec3_store(mrw_vec3_scale(item, square > 0 ? 1 / sqrtf(square) : 0), items + i * width);
    }
}
