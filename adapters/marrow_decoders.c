// marrow_use_decoders, and the adapter for meshoptimizer.
#include "marrow_decoders.h"

#ifdef MARROW_WITH_DRACO
#include "marrow_draco.h"
#endif

#ifdef MARROW_WITH_MESHOPTIMIZER
#include <meshoptimizer.h>

// KHR_meshopt_compression's vertex codec 1 and colour filter.
#define MRW_MESHOPT_IS_CURRENT (MESHOPTIMIZER_VERSION >= 1000)

static bool mrw_meshopt_is_too_new(const marrow_meshopt_view *view) {
    const uint8_t vertex_codec_1 = 0xA1;
    const bool is_new =
        view->filter == MARROW_MESHOPT_COLOR || (view->mode == MARROW_MESHOPT_ATTRIBUTES &&
                                                 view->size > 0 && view->data[0] == vertex_codec_1);
    return is_new && !MRW_MESHOPT_IS_CURRENT;
}

static int mrw_meshopt_decompress(const marrow_meshopt_view *view, void *bytes) {
    if (view->mode == MARROW_MESHOPT_ATTRIBUTES)
        return meshopt_decodeVertexBuffer(bytes, view->count, view->stride, view->data, view->size);
    if (view->mode == MARROW_MESHOPT_TRIANGLES)
        return meshopt_decodeIndexBuffer(bytes, view->count, view->stride, view->data, view->size);
    return meshopt_decodeIndexSequence(bytes, view->count, view->stride, view->data, view->size);
}

// meshoptimizer's indices and filters are in the host's order. On a big-endian one, this turns
// their numbers from or to the order of a buffer view.
static void mrw_meshopt_swap_numbers(const marrow_meshopt_view *view, uint8_t *bytes) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one == 1)
        return;
    size_t size = view->stride;
    if (view->mode == MARROW_MESHOPT_ATTRIBUTES)
        size = view->filter == MARROW_MESHOPT_EXPONENTIAL ? 4 : view->stride / 4;
    for (size_t at = 0; at < view->count * view->stride; at += size) {
        for (size_t i = 0; i < size / 2; i++) {
            const uint8_t low = bytes[at + i];
            bytes[at + i] = bytes[at + size - 1 - i];
            bytes[at + size - 1 - i] = low;
        }
    }
}

static marrow_status mrw_meshopt_decode(void *user, const marrow_meshopt_view *view, void *bytes) {
    (void)user;
    if (mrw_meshopt_is_too_new(view))
        return MARROW_ERROR_UNSUPPORTED;
    if (mrw_meshopt_decompress(view, bytes) != 0)
        return MARROW_ERROR_INVALID;
    const bool is_filtered = view->filter != MARROW_MESHOPT_UNFILTERED;
    if (is_filtered)
        mrw_meshopt_swap_numbers(view, (uint8_t *)bytes);
    switch (view->filter) {
    case MARROW_MESHOPT_OCTAHEDRAL:
        meshopt_decodeFilterOct(bytes, view->count, view->stride);
        break;
    case MARROW_MESHOPT_QUATERNION:
        meshopt_decodeFilterQuat(bytes, view->count, view->stride);
        break;
    case MARROW_MESHOPT_EXPONENTIAL:
        meshopt_decodeFilterExp(bytes, view->count, view->stride);
        break;
#if MRW_MESHOPT_IS_CURRENT
    case MARROW_MESHOPT_COLOR: meshopt_decodeFilterColor(bytes, view->count, view->stride); break;
#endif
    default: break;
    }
    if (is_filtered || view->mode != MARROW_MESHOPT_ATTRIBUTES)
        mrw_meshopt_swap_numbers(view, (uint8_t *)bytes);
    return MARROW_OK;
}
#endif

void marrow_use_decoders(marrow_options *options) {
    if (!options)
        return;
#ifdef MARROW_WITH_MESHOPTIMIZER
    options->gltf.meshopt.decode = mrw_meshopt_decode;
#endif
#ifdef MARROW_WITH_DRACO
    mrw_use_draco(&options->gltf.draco);
#endif
}
