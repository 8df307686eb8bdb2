// Buffers: from the GLB's chunk, a data URI or a linked file.
#include "formats/gltf/data/buffers.h"

#include "formats/gltf/document/fields.h"
#include "io/files/base64.h"

bool mrw_gltf_get_kept_common(mrw_gltf *gltf, const mrw_json *json, const char **name,
                              marrow_extras *extras) {
    return !gltf->options->gltf.keep_buffers ||
           (mrw_gltf_get_common(gltf, json, name, extras) && mrw_keep_string(gltf->builder, name) &&
            mrw_keep_extras(gltf->builder, extras));
}

const char *mrw_gltf_meshopt_name(const mrw_json *json) {
    static const char *const names[] = {"KHR_meshopt_compression", "EXT_meshopt_compression"};
    const mrw_json *extensions = mrw_json_get(json, "extensions");
    for (size_t i = 0; extensions && i < MRW_COUNT_OF(names); i++)
        if (mrw_json_get(extensions, names[i]))
            return names[i];
    return NULL;
}

static bool mrw_gltf_is_fallback_buffer(const mrw_json *json) {
    const char *name = mrw_gltf_meshopt_name(json);
    const mrw_json *extension = name ? mrw_json_get(mrw_json_get(json, "extensions"), name) : NULL;
    const mrw_json *fallback = mrw_json_get(extension, "fallback");
    return fallback && mrw_str_is(fallback->source, "true");
}

static bool mrw_gltf_set_buffer_data(mrw_gltf *gltf, marrow_buffer *buffer, const uint8_t *data,
                                     size_t size) {
    buffer->data = data;
    return buffer->size <= size ||
           MRW_GLTF_INVALID(gltf, "byteLength", "the buffer states %zu bytes, and has %zu",
                            buffer->size, size);
}

static bool mrw_gltf_read_buffer_uri(mrw_gltf *gltf, const mrw_json *json, mrw_gltf_buffer *entry) {
    if (json->kind != MRW_JSON_STRING)
        return MRW_GLTF_INVALID(gltf, "uri", "expected a string");
    const mrw_str uri = mrw_json_uri(json);
    if (!mrw_is_data_uri(uri)) {
        // The bytes as they are: mended text would name another file.
        entry->buffer.uri = mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD, uri);
        entry->is_linked = true;
        return entry->buffer.uri != NULL;
    }
    const uint8_t *data = NULL;
    size_t size = 0;
    MRW_CHECK(mrw_decode_data_uri(gltf->context, uri, &data, &size));
    if (data)
        return mrw_gltf_set_buffer_data(gltf, &entry->buffer, data, size);
    mrw_gltf_enter(gltf, "uri");
    return MRW_FAIL(gltf->context, MARROW_ERROR_SYNTAX, "the data URI is not valid base64");
}

bool mrw_gltf_read_buffer(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    mrw_gltf_buffer *entry = &gltf->buffers[index];
    marrow_buffer *buffer = &entry->buffer;
    MRW_CHECK(mrw_gltf_require_size(gltf, json, "byteLength", &buffer->size) &&
              mrw_gltf_get_kept_common(gltf, json, &buffer->name, &buffer->extras));
    const mrw_json *uri = mrw_json_get(json, "uri");
    if (uri && !mrw_str_is(uri->source, "\"\""))
        MRW_CHECK(mrw_gltf_read_buffer_uri(gltf, uri, entry));
    entry->is_fallback = mrw_gltf_is_fallback_buffer(json);
    if (buffer->data || entry->is_linked || entry->is_fallback || !gltf->binary)
        return true;

    // The chunk belongs to the first buffer that has no other source.
    const uint8_t *binary = gltf->binary;
    gltf->binary = NULL;
    return (index == 0 || MRW_GLTF_WARN(gltf, NULL, MARROW_WARNING_INVALID,
                                        "the GLB's own buffer must be the first")) &&
           mrw_gltf_set_buffer_data(gltf, buffer, binary, gltf->binary_size);
}

// Buffers that name one file share its bytes.
static bool mrw_gltf_read_linked_buffer(mrw_gltf *gltf, marrow_index index) {
    mrw_gltf_buffer *entry = &gltf->buffers[index];
    marrow_index *first =
        mrw_map_slot(gltf->context, &gltf->buffer_by_uri, 0, mrw_str_of(entry->buffer.uri));
    MRW_CHECK(first);
    if (*first == MARROW_NONE) {
        *first = index;
        marrow_input *input = NULL;
        mrw_gltf_enter(gltf, "uri");
        MRW_CHECK(marrow_open_linked(gltf->builder, entry->buffer.uri, MARROW_NEED_REQUIRED,
                                     &input) == MARROW_OK);
        entry->file_size = marrow_input_size(input);
        entry->buffer.data = marrow_read_whole_input(input, MARROW_LIFETIME_BULK);
        marrow_close_input(input);
        MRW_CHECK(mrw_gltf_leave(gltf, entry->buffer.data != NULL));
    }
    const mrw_gltf_buffer *owner = &gltf->buffers[*first];
    return mrw_gltf_set_buffer_data(gltf, &entry->buffer, owner->buffer.data, owner->file_size);
}

// Files are read when first needed, so that an unused fallback may be absent.
static bool mrw_gltf_load_buffer(mrw_gltf *gltf, marrow_index index) {
    const mrw_gltf_buffer *entry = &gltf->buffers[index];
    if (entry->buffer.data)
        return true;

    // What goes wrong is the buffer's fault, not that of the view that needs it.
    mrw_context *context = gltf->context;
    mrw_step steps[MRW_MAX_STEPS];
    const size_t step_count = context->step_count;
    memcpy(steps, context->steps, sizeof steps);
    context->step_count = 0;
    mrw_enter(context, "buffers", index);
    if (!entry->is_linked)
        return MRW_GLTF_INVALID(gltf, "uri",
                                "is missing, and there is no GLB chunk for the buffer");
    MRW_CHECK(mrw_gltf_read_linked_buffer(gltf, index));
    memcpy(context->steps, steps, sizeof steps);
    context->step_count = step_count;
    return true;
}

bool mrw_gltf_read_range(mrw_gltf *gltf, const mrw_json *json, marrow_buffer_view *view) {
    MRW_CHECK(mrw_gltf_require_index(gltf, json, "buffer", gltf->buffer_count, &view->buffer) &&
              mrw_gltf_get_size(gltf, json, "byteOffset", &view->offset) &&
              mrw_gltf_require_size(gltf, json, "byteLength", &view->size));
    const size_t size = gltf->buffers[view->buffer].buffer.size;
    return (view->offset <= size && view->size <= size - view->offset) ||
           MRW_GLTF_INVALID(gltf, view->offset >= size ? "byteOffset" : "byteLength",
                            "%zu bytes from offset %zu do not fit in the buffer (%zu bytes)",
                            view->size, view->offset, size);
}

bool mrw_gltf_load_range(mrw_gltf *gltf, marrow_buffer_view *view) {
    MRW_CHECK(mrw_gltf_load_buffer(gltf, view->buffer));
    view->data = gltf->buffers[view->buffer].buffer.data + view->offset;
    return true;
}

bool mrw_gltf_keep_buffers(mrw_gltf *gltf) {
    mrw_context *context = gltf->context;
    marrow_buffer *buffers =
        MRW_PUSH(context, MARROW_LIFETIME_BULK, marrow_buffer, gltf->buffer_count);
    MRW_CHECK(buffers);
    for (marrow_index i = 0; i < gltf->buffer_count; i++) {
        if (gltf->buffers[i].is_linked && !gltf->buffers[i].is_fallback)
            MRW_CHECK(mrw_gltf_load_buffer(gltf, i));
        buffers[i] = gltf->buffers[i].buffer;
        MRW_CHECK(mrw_keep_string(gltf->builder, &buffers[i].uri));
    }
    const mrw_raw_data raw = {buffers,           gltf->buffer_count,    gltf->views.items,
                              gltf->views.count, gltf->accessors.items, gltf->accessor_count};
    return mrw_set_raw_data(gltf->builder, &raw);
}
