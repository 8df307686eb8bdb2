// What both readers need to fill a document, and the checks of its indices.
#include "formats/ogre/document.h"

mrw_ogre_geometry *mrw_ogre_new_geometry(mrw_context *context) {
    mrw_ogre_geometry *geometry =
        MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_ogre_geometry, 1);
    if (geometry) {
        geometry->line = context->line;
        geometry->vertex_set = MARROW_NONE;
    }
    return geometry;
}

mrw_ogre_submesh *mrw_ogre_add_submesh(mrw_context *context, mrw_ogre_document *mesh) {
    mrw_ogre_submesh submesh = MRW_ZERO;
    submesh.line = context->line;
    submesh.faces.mode = MARROW_INDICES_TRIANGLES;
    return MRW_APPEND(context, &mesh->submeshes, submesh)
               ? &mesh->submeshes.items[mesh->submeshes.count - 1]
               : NULL;
}

bool mrw_ogre_set_strategy(mrw_context *context, mrw_ogre_document *mesh, mrw_str name) {
    static const struct {
        const char *prefix;
        marrow_lod_metric metric;
    } strategies[] = {
        {"distance", MARROW_LOD_DISTANCE},
        {"default", MARROW_LOD_DISTANCE},
        {"pixel", MARROW_LOD_PIXEL_COUNT},
        {"screen_ratio", MARROW_LOD_COVERAGE},
    };
    for (size_t i = 0; i < MRW_COUNT_OF(strategies); i++) {
        mesh->lod_metric = strategies[i].metric;
        if (name.size == 0 || mrw_str_starts_nocase(name, strategies[i].prefix))
            return true;
    }
    mesh->lod_metric = MARROW_LOD_UNSTATED;
    return mrw_warn(context, MARROW_WARNING_SKIPPED,
                    "the thresholds of the unknown strategy \"%.*s\" are ignored", MRW_SHOW(name));
}

bool mrw_ogre_check_reach(mrw_context *context, mrw_ogre_reach reach, size_t count,
                          const char *what) {
    if (reach.needed <= count)
        return true;
    context->line = reach.line;
    return MRW_FAIL(context, MARROW_ERROR_INVALID, "%s index %u is out of range (the count is %zu)",
                    what, (unsigned)(reach.needed - 1), count);
}

bool mrw_ogre_is_in_range(mrw_context *context, uint32_t index, size_t count, const char *what,
                          const char *part) {
    if (index >= count)
        mrw_warn(context, MARROW_WARNING_REFERENCE,
                 "%s index %u is out of range (the count is %zu), so the %s is left out", what,
                 (unsigned)index, count, part);
    return index < count;
}

bool mrw_ogre_is_in_reach(mrw_context *context, mrw_ogre_reach reach, size_t count,
                          const char *what, const char *part) {
    if (reach.needed <= count)
        return true;
    context->line = reach.line;
    return mrw_ogre_is_in_range(context, (uint32_t)(reach.needed - 1), count, what, part);
}
