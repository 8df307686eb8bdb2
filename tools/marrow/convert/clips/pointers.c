// The targets of KHR_animation_pointer, which name things by their indices in the file.
#include "convert/converter.h"

#include <string.h>

// The states of a pointer in converter.pointers.
enum {
    TARGET_AWAITED,
    TARGET_WRITTEN
};

void prepare_pointers(converter *job) {
    const marrow_scene *scene = job->scene;
    job->nodes_by_source = allocate_indices(scene->node_count);
    for (marrow_index i = 0; i < scene->node_count; i++)
        if (scene->nodes[i].source_index < scene->node_count)
            job->nodes_by_source[scene->nodes[i].source_index] = i;
    for (size_t i = 0; i < scene->clip_count; i++) {
        for (size_t k = 0; k < scene->clips[i].channel_count; k++) {
            const char *pointer = scene->clips[i].channels[k].pointer;
            if (*pointer)
                *table_slot(&job->pointers, pointer, strlen(pointer)) = TARGET_AWAITED;
        }
    }
}

bool note_property(converter *job, const char *object, const char *key) {
    if (job->pointers.count == 0)
        return false;
    char pointer[256];
    snprintf(pointer, sizeof pointer, "%s/%s", object, key);
    marrow_index *state = table_slot(&job->pointers, pointer, strlen(pointer));
    if (*state == TARGET_AWAITED)
        *state = TARGET_WRITTEN;
    return *state == TARGET_WRITTEN;
}

// If the pointer is `prefix` and an index below `count`, returns what follows them.
static const char *match(const char *pointer, const char *prefix, size_t count, size_t *index) {
    const size_t length = strlen(prefix);
    if (strncmp(pointer, prefix, length) != 0 || pointer[length] < '0' || pointer[length] > '9')
        return NULL;
    char *rest = NULL;
    *index = strtoul(pointer + length, &rest, 10);
    return *index < count && *rest == '/' ? rest : NULL;
}

static pointer_kind spell(bytes *text, const char *prefix, size_t index, const char *rest) {
    char number[24];
    snprintf(number, sizeof number, "%lu", (unsigned long)index);
    append_text(text, prefix);
    append_text(text, number);
    append(text, rest, strlen(rest) + 1);
    return index == MARROW_NONE ? POINTER_LOST : POINTER_NUMBERS;
}

static bool leads_into_lost_extension(const char *rest, const marrow_extras *extras) {
    for (size_t i = 0; i < extras->extension_count; i++)
        if (strstr(rest, extras->extensions[i].name) &&
            !is_carried_over(extras->extensions[i].name))
            return true;
    return false;
}

// The truth values of extensions that are carried over as JSON.
static pointer_kind find_carried_flag(const char *rest, const marrow_extras *extras) {
    if (strcmp(rest, "/extensions/KHR_node_selectability/selectable") != 0 &&
        strcmp(rest, "/extensions/KHR_node_hoverability/hoverable") != 0)
        return POINTER_NUMBERS;
    for (size_t i = 0; i < extras->extension_count; i++)
        if (strstr(rest, extras->extensions[i].name))
            return POINTER_FLAG;
    return POINTER_LOST;
}

pointer_kind translate_pointer(converter *job, const marrow_channel *channel, bytes *text) {
    static const char lights[] = "/extensions/KHR_lights_punctual/lights/";
    const marrow_scene *scene = job->scene;
    const char *pointer = channel->pointer;
    size_t index = 0;
    if (!is_accessor_width(channel->components))
        return POINTER_LOST;
    const char *rest = match(pointer, "/materials/", scene->material_count, &index);
    if (rest && (strncmp(rest, "/extras/", 8) == 0 ||
                 *table_slot(&job->pointers, pointer, strlen(pointer)) == TARGET_WRITTEN))
        return spell(text, "/materials/", index, rest);
    rest = match(pointer, "/cameras/", scene->camera_count, &index);
    if (rest && !leads_into_lost_extension(rest, &scene->cameras[index].extras))
        return spell(text, "/cameras/", index, rest);
    rest = match(pointer, lights, scene->light_count, &index);
    if (rest && !leads_into_lost_extension(rest, &scene->lights[index].extras))
        return spell(text, lights, job->lights[index], rest);

    rest = match(pointer, "/nodes/", scene->node_count, &index);
    const marrow_index node = rest ? job->nodes_by_source[index] : MARROW_NONE;
    if (node == MARROW_NONE || leads_into_lost_extension(rest, &scene->nodes[node].extras))
        return POINTER_LOST;
    spell(text, "/nodes/", node, rest);
    if (strcmp(rest, "/extensions/KHR_node_visibility/visible") != 0)
        return find_carried_flag(rest, &scene->nodes[node].extras);
    job->nodes[node].has_animated_visibility = true;
    return POINTER_FLAG;
}
