// Buffer views, accessors and the GLB container.
#include "glb.h"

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

marrow_index add_view(glb_file *glb, const void *data, size_t size, view_target target) {
    json *out = begin_item(glb, LIST_VIEWS);
    json_size(out, "buffer", 0);
    json_size(out, "byteOffset", glb->buffer.size);
    json_size(out, "byteLength", size);
    if (target != TARGET_NONE)
        json_size(out, "target", target);
    append(&glb->buffer, data, size);
    pad(&glb->buffer, 0);
    return end_item(glb, LIST_VIEWS);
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

static void write_sparse(glb_file *glb, json *out, const accessor *source, size_t element_size) {
    const size_t count = source->sparse_count;
    json_object(out, "sparse");
    json_size(out, "count", count);
    json_object(out, "indices");
    json_size(out, "bufferView",
              add_view(glb, source->sparse_indices, count * sizeof(uint32_t), TARGET_NONE));
    json_size(out, "componentType", COMPONENT_U32);
    json_end(out);
    json_object(out, "values");
    json_size(out, "bufferView", add_view(glb, source->values, count * element_size, TARGET_NONE));
    json_end(out);
    json_end(out);
}

static size_t component_size(component_type component) {
    if (component == COMPONENT_U8)
        return 1;
    return component == COMPONENT_U16 ? 2 : 4;
}

marrow_index add_accessor(glb_file *glb, const accessor *source) {
    const size_t element_size = source->width * component_size(source->component);
    json *out = begin_item(glb, LIST_ACCESSORS);
    if (source->sparse_indices)
        write_sparse(glb, out, source, element_size);
    else
        json_size(out, "bufferView",
                  add_view(glb, source->values, source->count * element_size, source->target));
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

static void finish_json(const glb_file *glb, json *root) {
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

bool save_glb(glb_file *glb, json *root, const char *path) {
    finish_json(glb, root);
    const uint64_t size =
        (uint64_t)20 + root->text.size + (glb->buffer.size ? 8 : 0) + glb->buffer.size;
    if (size > UINT32_MAX) {
        complain("%s: the model is too large for a GLB file, which holds 4 GiB", path);
        return false;
    }
    output_file output;
    if (!open_output(path, &output))
        return false;
    fputs("glTF", output.stream);
    write_number(output.stream, 2);
    write_number(output.stream, size);
    write_chunk(output.stream, "JSON", &root->text);
    write_chunk(output.stream, "BIN", &glb->buffer);
    return close_output(&output, true);
}

void free_glb(glb_file *glb) {
    for (size_t i = 0; i < LIST_COUNT; i++)
        free(glb->lists[i].text.data);
    free(glb->buffer.data);
    free(glb->extensions_used.text.data);
    free(glb->extensions_required.text.data);
    free_table(&glb->extension_needs);
}
