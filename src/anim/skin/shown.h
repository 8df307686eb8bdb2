// The meshes that a subscene shows, for the two kinds of bounds.
#ifndef MRW_ANIM_SKIN_SHOWN_H
#define MRW_ANIM_SKIN_SHOWN_H

#include "base/common.h"

typedef bool (*mrw_instance_visitor)(void *user, const marrow_instance *instance);

// Visits each instance that no node hides, until a visit returns false.
MRW_INLINE bool mrw_visit_shown_instances(const marrow_scene *scene, marrow_index subscene,
                                          mrw_instance_visitor visit, void *user) {
    const marrow_subscene *shown = &scene->subscenes[subscene];
    for (size_t r = 0; r < shown->root_count; r++) {
        const size_t root = shown->roots[r];
        for (size_t i = root; i <= root + scene->nodes[root].descendant_count; i++) {
            const marrow_node *node = &scene->nodes[i];
            if (node->is_hidden) {
                i += node->descendant_count;
                continue;
            }
            for (size_t k = 0; k < node->instance_count; k++)
                MRW_CHECK(visit(user, &scene->instances[node->first_instance + k]));
        }
    }
    return true;
}

// Whether the instance's skin places these vertices. Otherwise its node does.
MRW_INLINE bool mrw_is_skinned(const marrow_instance *instance, const marrow_vertex_set *set) {
    return instance->skin != MARROW_NONE && set->influence_count > 0;
}

#endif // MRW_ANIM_SKIN_SHOWN_H
