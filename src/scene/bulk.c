// One walk over a scene's bulk pointers serves to find unused memory, and to release it all.
#include "scene/bulk.h"

#include "base/memory/arena.h"

// `field` is the address of a pointer. With an arena, marks what it points to; without, clears it.
static void mrw_visit_bulk(mrw_arena *arena, const void *field) {
    const void *pointer = NULL;
    if (!arena) {
        memcpy(MRW_EDIT(void, field), (const void *)&pointer, sizeof pointer);
        return;
    }
    memcpy((void *)&pointer, field, sizeof pointer);
    mrw_arena_mark(arena, pointer);
}

static void mrw_visit_streams(mrw_arena *arena, const marrow_stream *streams, size_t count) {
    for (size_t i = 0; i < count; i++)
        mrw_visit_bulk(arena, &streams[i].values);
}

static void mrw_visit_scene(mrw_arena *arena, const marrow_scene *scene) {
    for (size_t i = 0; i < scene->vertex_set_count; i++) {
        const marrow_vertex_set *vertices = &scene->vertex_sets[i];
        mrw_visit_streams(arena, vertices->streams, vertices->stream_count);
        mrw_visit_bulk(arena, &vertices->joints);
        mrw_visit_bulk(arena, &vertices->weights);
        for (size_t k = 0; k < vertices->target_count; k++) {
            const marrow_morph_target *target = &vertices->targets[k];
            mrw_visit_streams(arena, target->streams, target->stream_count);
            mrw_visit_bulk(arena, &target->vertices);
        }
    }
    for (size_t i = 0; i < scene->mesh_count; i++) {
        for (size_t k = 0; k < scene->meshes[i].primitive_count; k++)
            mrw_visit_bulk(arena, &scene->meshes[i].primitives[k].indices);
    }
    for (size_t i = 0; i < scene->image_count; i++) {
        mrw_visit_bulk(arena, &scene->images[i].data);
        mrw_visit_bulk(arena, &scene->images[i].pixels.rgba);
    }
}

void mrw_sweep_bulk_data(mrw_context *context, const marrow_scene *scene) {
    // Kept buffers are the user's to follow, wherever they point.
    if (scene->buffer_count || scene->buffer_view_count || scene->accessor_count)
        return;
    mrw_arena *arena = &context->arenas[MARROW_LIFETIME_BULK];
    mrw_visit_scene(arena, scene);
    mrw_arena_sweep(context, arena);
}

void marrow_release_bulk_data(marrow_scene *scene) {
    if (!scene)
        return;
    mrw_visit_scene(NULL, scene);
    for (size_t i = 0; i < scene->vertex_set_count; i++) {
        marrow_vertex_set *set = MRW_EDIT(marrow_vertex_set, &scene->vertex_sets[i]);
        set->positions = set->normals = set->tangents = set->texcoords = set->colors = NULL;
    }
    for (size_t i = 0; i < scene->image_count; i++)
        MRW_EDIT(marrow_image, &scene->images[i])->data_size = 0;
    scene->buffers = NULL;
    scene->buffer_views = NULL;
    scene->accessors = NULL;
    scene->buffer_count = scene->buffer_view_count = scene->accessor_count = 0;
    scene->has_bulk_data = false;
    mrw_object_free_bulk(scene);
}
