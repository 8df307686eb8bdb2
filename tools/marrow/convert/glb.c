// Buffer views, accessors and the GLB container.
#include "glb.h"

#include "base/messages.h"

#include <string.h>

enum {
    EXTENSION_USED,
    EXTENSION_REQUIRED
};

static const char *const type_names[17] = {
    [1] = "SCALAR", [2] = "VEC2", [3] = "VEC3", [4] = "VEC4", [9] = "MAT3", [16] = "MAT4"};

json *begin_item(glb_file *glb, glb_list list) {
    json_object(&glb->lists[list], NULL);
    return &glb->lists[list];
}

marrow_index end_item(glb_file *glb, glb_list list) {
    json_end(&glb->lists[list]);
    return glb->counts[list]++;
}

const char *use_extension(glb_file *glb, const char *name) {
    marrow_index *need = table_slot(&glb->extension_needs, name, strlen(name));
    if (*need == MARROW_NONE) {
        *need = EXTENSION_USED;
        json_string(&glb->extensions_used, NULL, name);
    }
    return name;
}

const char *require_extension(glb_file *glb, const char *name) {
    marrow_index *need = table_slot(&glb->extension_needs, use_extension(glb, name), strlen(name));
    if (*need != EXTENSION_REQUIRED)
        json_string(&glb->extensions_required, NULL, name);
    *need = EXTENSION_REQUIRED;
    return name;
}

bool is_extension_used(glb_file *glb, const char *name) {
    return *table_slot(&glb->extension_needs, name, strlen(name)) != MARROW_NONE;
}

// ---- Data

static void pad(bytes *data, char filler) {
    while (data->size % 4)
        append(data, &filler, 1);
}

// glTF's numbers are little-endian.
static void order_bytes(uint8_t *data, size_t size, size_t number_size) {
    const uint16_t one = 1;
    if (*(const uint8_t *)&one == 1)
        return;
    for (uint8_t *number = data; number < data + size; number += number_size) {
        for (uint8_t *low = number, *high = number + number_size - 1; low < high; low++, high--) {
            const uint8_t kept = *low;
            *low = *high;
            *high = kept;
        }
    }
}

// A part of the buffer.
typedef struct span {
    size_t offset, size;
} span;

static span store(glb_file *glb, const void *data, size_t size, size_t number_size) {
    const size_t offset = glb->buffer.size;
    append(&glb->buffer, data, size);
    uint8_t *added = glb->buffer.data + offset;
    order_bytes(added, size, number_size);
    const uint64_t key[] = {hash_bytes(added, size), size};
    marrow_index *earlier = table_slot(&glb->offsets, key, sizeof key);
    if (*earlier != MARROW_NONE && memcmp(glb->buffer.data + *earlier, added, size) == 0) {
        glb->buffer.size = offset;
        return (span){*earlier, size};
    }
    *earlier = (marrow_index)offset;
    pad(&glb->buffer, 0);
    return (span){offset, size};
}

static marrow_index add_view_of(glb_file *glb, span data, view_target target) {
    json *out = begin_item(glb, LIST_VIEWS);
    json_size(out, "buffer", 0);
    json_size(out, "byteOffset", data.offset);
    json_size(out, "byteLength", data.size);
    if (target != TARGET_NONE)
        json_size(out, "target", target);
    return end_item(glb, LIST_VIEWS);
}

marrow_index add_view(glb_file *glb, const void *data, size_t size, view_target target) {
    return add_view_of(glb, store(glb, data, size, 1), target);
}

// More programs read a dense accessor, so a sparse one has to save half, and at least a few pages.
bool is_worth_sparse(size_t count, size_t nonzero, size_t element_size) {
    const uint64_t dense = (uint64_t)count * element_size;
    return dense >= 4096 && (uint64_t)nonzero * (element_size + sizeof(uint32_t)) <= dense / 2;
}

bool is_accessor_width(uint32_t width) {
    return width < COUNT_OF(type_names) && type_names[width];
}

static void write_bounds(json *out, const accessor *source) {
    const size_t stored = source->sparse_indices ? source->sparse_count : source->count;
    const float *values = source->values;
    float least[16], greatest[16];
    for (size_t k = 0; k < source->width; k++) {
        least[k] = greatest[k] = stored < source->count ? 0 : values[k];
        for (size_t i = k; i < stored * source->width; i += source->width) {
            least[k] = values[i] < least[k] ? values[i] : least[k];
            greatest[k] = values[i] > greatest[k] ? values[i] : greatest[k];
        }
    }
    json_floats(out, "min", least, source->width);
    json_floats(out, "max", greatest, source->width);
}

static void write_sparse(glb_file *glb, json *out, size_t count, span indices, span values) {
    json_object(out, "sparse");
    json_size(out, "count", count);
    json_object(out, "indices");
    json_size(out, "bufferView", add_view_of(glb, indices, TARGET_NONE));
    json_size(out, "componentType", COMPONENT_U32);
    json_end(out);
    json_object(out, "values");
    json_size(out, "bufferView", add_view_of(glb, values, TARGET_NONE));
    json_end(out);
    json_end(out);
}

static size_t component_size(component_type component) {
    if (component == COMPONENT_U8)
        return 1;
    return component == COMPONENT_U16 ? 2 : 4;
}

marrow_index add_accessor(glb_file *glb, const accessor *source) {
    const size_t number_size = component_size(source->component);
    const size_t stored = source->sparse_indices ? source->sparse_count : source->count;
    span indices = {0, 0};
    if (source->sparse_indices)
        indices = store(glb, source->sparse_indices, stored * sizeof(uint32_t), sizeof(uint32_t));
    const span values =
        store(glb, source->values, stored * source->width * number_size, number_size);
    if (source->role != ROLE_NONE) {
        const size_t key[] = {source->role,  source->count,  source->width, source->component,
                              values.offset, indices.offset, indices.size};
        marrow_index *shared = table_slot(&glb->shared_accessors, key, sizeof key);
        if (*shared != MARROW_NONE)
            return *shared;
        *shared = glb->counts[LIST_ACCESSORS];
    }

    json *out = begin_item(glb, LIST_ACCESSORS);
    if (source->sparse_indices)
        write_sparse(glb, out, stored, indices, values);
    else
        json_size(out, "bufferView", add_view_of(glb, values, source->target));
    json_size(out, "componentType", source->component);
    json_size(out, "count", source->count);
    json_string(out, "type", type_names[source->width]);
    if (source->has_bounds)
        write_bounds(out, source);
    return end_item(glb, LIST_ACCESSORS);
}

marrow_index add_floats(glb_file *glb, const void *values, size_t count, uint32_t width,
                        view_target target) {
    return add_accessor(glb, &(accessor){.values = values,
                                         .count = count,
                                         .width = width,
                                         .component = COMPONENT_FLOAT,
                                         .target = target});
}

// ---- The file

// With the file's header, and one for each chunk.
static uint64_t measure_file(const glb_file *glb, const json *root) {
    return (uint64_t)12 + 8 + root->text.size + (glb->buffer.size ? 8 : 0) + glb->buffer.size;
}

bool finish_glb(const glb_file *glb, json *root) {
    static const char *const keys[LIST_COUNT] = {
        "scenes",    "nodes",    "meshes",   "skins",  "animations", "cameras",
        "materials", "textures", "samplers", "images", "accessors",  "bufferViews"};
    json_items(root, "extensionsUsed", &glb->extensions_used);
    json_items(root, "extensionsRequired", &glb->extensions_required);
    for (size_t i = 0; i < LIST_COUNT; i++)
        json_items(root, keys[i], &glb->lists[i]);
    if (glb->buffer.size > 0) {
        json_array(root, "buffers");
        json_object(root, NULL);
        json_size(root, "byteLength", glb->buffer.size);
        json_end(root);
        json_end(root);
    }
    json_end(root);
    pad(&root->text, ' ');
    if (measure_file(glb, root) > UINT32_MAX)
        complain("the model is too large for a GLB file, which holds 4 GiB");
    return measure_file(glb, root) <= UINT32_MAX;
}

static void write_number(FILE *stream, uint64_t number) {
    for (int i = 0; i < 4; i++)
        fputc((int)(number >> 8 * i & 0xFF), stream);
}

static void write_chunk(FILE *stream, const char type[4], const bytes *content) {
    if (content->size == 0)
        return;
    write_number(stream, content->size);
    fwrite(type, 1, 4, stream);
    fwrite(content->data, 1, content->size, stream);
}

void write_glb(const glb_file *glb, const json *root, FILE *stream) {
    fputs("glTF", stream);
    write_number(stream, 2);
    write_number(stream, measure_file(glb, root));
    write_chunk(stream, "JSON", &root->text);
    write_chunk(stream, "BIN", &glb->buffer);
}

void free_glb(glb_file *glb) {
    for (size_t i = 0; i < LIST_COUNT; i++)
        free(glb->lists[i].text.data);
    free(glb->buffer.data);
    free(glb->extensions_used.text.data);
    free(glb->extensions_required.text.data);
    free_table(&glb->extension_needs);
    free_table(&glb->offsets);
    free_table(&glb->shared_accessors);
}
