// Buffer views. A callback decodes those of EXT_meshopt_compression and KHR_meshopt_compression.
#include "formats/gltf/data/views.h"

#include "formats/gltf/data/buffers.h"
#include "formats/gltf/document/fields.h"

enum {
    MRW_GLTF_MESHOPT_BEST_RATIO = 64 // the most that a view is believed to expand, for the limits
};

// meshoptimizer asserts these, so no file may get past them.
static bool mrw_gltf_meshopt_is_sound(const marrow_meshopt_view *view) {
    const size_t stride = view->stride;
    if (view->mode != MARROW_MESHOPT_ATTRIBUTES)
        return (stride == 2 || stride == 4) && view->filter == MARROW_MESHOPT_UNFILTERED &&
               (view->mode == MARROW_MESHOPT_INDICES || view->count % 3 == 0);
    if (view->filter == MARROW_MESHOPT_OCTAHEDRAL || view->filter == MARROW_MESHOPT_COLOR)
        return stride == 4 || stride == 8;
    if (view->filter == MARROW_MESHOPT_QUATERNION)
        return stride == 8;
    return stride > 0 && stride % 4 == 0 && stride <= 256;
}

static bool mrw_gltf_read_meshopt_layout(mrw_gltf *gltf, const mrw_json *json,
                                         marrow_meshopt_view *view) {
    static const char *const modes[] = {"ATTRIBUTES", "TRIANGLES", "INDICES", NULL};
    static const char *const filters[] = {"NONE",        "OCTAHEDRAL", "QUATERNION",
                                          "EXPONENTIAL", "COLOR",      NULL};
    uint32_t mode = 0, filter = 0;
    MRW_CHECK(mrw_gltf_require_choice(gltf, json, "mode", modes, &mode));
    MRW_CHECK(!mrw_json_get(json, "filter") ||
              mrw_gltf_require_choice(gltf, json, "filter", filters, &filter));
    view->mode = (marrow_meshopt_mode)mode;
    view->filter = (marrow_meshopt_filter)filter;
    MRW_CHECK(mrw_gltf_require_size(gltf, json, "count", &view->count) &&
              mrw_gltf_require_size(gltf, json, "byteStride", &view->stride));
    return mrw_gltf_meshopt_is_sound(view) ||
           MRW_GLTF_INVALID(gltf, "byteStride",
                            "%zu elements of %zu bytes do not suit mode %s with filter %s",
                            view->count, view->stride, modes[mode], filters[filter]);
}

// Sets the `data` of the view, or leaves it NULL so that the fallback is used.
static MRW_RARE bool mrw_gltf_decode_meshopt(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_buffer_view *view = (marrow_buffer_view *)target;
    const marrow_meshopt_decoder *decoder = &gltf->options->gltf.meshopt;
    const mrw_gltf_buffer *fallback = &gltf->buffers[view->buffer];
    const bool has_fallback = fallback->buffer.data || fallback->is_linked;
    if (!decoder->decode)
        return has_fallback || MRW_FAIL(gltf->context, MARROW_ERROR_UNSUPPORTED,
                                        "%s needs a decoder: build with meshoptimizer, and set "
                                        "marrow_options.gltf.meshopt with marrow_use_decoders",
                                        json->key);

    marrow_buffer_view source = MRW_ZERO;
    marrow_meshopt_view compressed = MRW_ZERO;
    MRW_CHECK(mrw_gltf_read_meshopt_layout(gltf, json, &compressed) &&
              mrw_gltf_read_range(gltf, json, &source) && mrw_gltf_load_range(gltf, &source));
    compressed.data = source.data;
    compressed.size = source.size;
    mrw_count_unpacked(gltf->context,
                       MRW_MIN(view->size, (uint64_t)source.size * MRW_GLTF_MESHOPT_BEST_RATIO));
    uint8_t *bytes = (uint8_t *)mrw_push(gltf->context, MARROW_LIFETIME_BULK, compressed.count,
                                         compressed.stride);
    MRW_CHECK(bytes);
    const size_t size = compressed.count * compressed.stride;
    MRW_CHECK(mrw_work(gltf->context, size));
    if (size < view->size)
        return MRW_GLTF_INVALID(gltf, "count", "the data decodes to %zu bytes of the view's %zu",
                                size, view->size);

    const marrow_status status =
        size > 0 ? decoder->decode(decoder->user, &compressed, bytes) : MARROW_OK;
    if (status == MARROW_ERROR_UNSUPPORTED)
        return has_fallback || MRW_FAIL(gltf->context, status,
                                        "%s uses a codec or filter that the decoder lacks: it "
                                        "needs meshoptimizer 1.0 or later",
                                        json->key);
    view->data = bytes;
    return status == MARROW_OK || MRW_FAIL(gltf->context, status, "the compressed data is damaged");
}

bool mrw_gltf_read_view(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    static const int32_t targets[] = {MRW_GLTF_ARRAY_BUFFER, MRW_GLTF_ELEMENT_ARRAY_BUFFER, 0};
    marrow_buffer_view view = MRW_ZERO;
    if (!mrw_gltf_read_range(gltf, json, &view) ||
        !mrw_gltf_get_size(gltf, json, "byteStride", &view.stride)) {
        const marrow_buffer_view empty = {"", NULL, 0, 0, 0, MARROW_NONE, 0, {"", NULL, 0}};
        return !gltf->options->strict && mrw_gltf_set_aside(gltf, MRW_GLTF_VIEW, index) &&
               MRW_APPEND(gltf->context, &gltf->views, empty);
    }
    uint32_t target = MRW_COUNT_OF(targets) - 1; // the 0 that ends the list
    MRW_CHECK(mrw_gltf_get_constant(gltf, json, "target", targets, &target));
    view.target = (uint32_t)targets[target];
    const char *meshopt = mrw_gltf_meshopt_name(json);
    return mrw_gltf_get_kept_common(gltf, json, &view.name, &view.extras) &&
           (!meshopt ||
            mrw_gltf_read_extension(gltf, json, meshopt, mrw_gltf_decode_meshopt, &view)) &&
           (view.data || mrw_gltf_load_range(gltf, &view)) &&
           MRW_APPEND(gltf->context, &gltf->views, view);
}
