// Looking things up in a finished scene.
#include "base/common.h"

marrow_index marrow_find_node(const marrow_scene *scene, const char *name) {
    for (size_t i = 0; scene && name && i < scene->node_count; i++) {
        if (strcmp(scene->nodes[i].name, name) == 0)
            return (marrow_index)i;
    }
    return MARROW_NONE;
}

marrow_index marrow_find_clip(const marrow_scene *scene, const char *name) {
    for (size_t i = 0; scene && name && i < scene->clip_count; i++) {
        if (strcmp(scene->clips[i].name, name) == 0)
            return (marrow_index)i;
    }
    return MARROW_NONE;
}

const marrow_stream *marrow_find_stream(const marrow_vertex_set *vertices,
                                        marrow_attribute attribute, uint32_t set) {
    for (size_t i = 0; vertices && i < vertices->stream_count; i++) {
        if (vertices->streams[i].attribute == attribute && vertices->streams[i].set == set)
            return &vertices->streams[i];
    }
    return NULL;
}

const marrow_stream *marrow_find_custom_stream(const marrow_vertex_set *vertices,
                                               const char *name) {
    for (size_t i = 0; vertices && name && i < vertices->stream_count; i++) {
        const marrow_stream *stream = &vertices->streams[i];
        if (stream->attribute == MARROW_ATTRIBUTE_CUSTOM && strcmp(stream->name, name) == 0)
            return stream;
    }
    return NULL;
}

const marrow_map *marrow_find_map(const marrow_material *material, marrow_slot slot) {
    for (size_t i = 0; material && i < material->map_count; i++) {
        if (material->maps[i].slot == slot)
            return &material->maps[i];
    }
    return NULL;
}

uint32_t marrow_count_components(marrow_accessor_type type) {
    static const uint8_t counts[] = {1, 2, 3, 4, 4, 9, 16};
    return (size_t)type < MRW_COUNT_OF(counts) ? counts[type] : 0;
}
