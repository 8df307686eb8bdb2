// Geometry as vertex sets: who draws which, its streams, and its skin weights.
#include "formats/ogre/model/geometry.h"

static bool mrw_ogre_has_vertices(const mrw_ogre_geometry *geometry) {
    return geometry && geometry->vertex_count > 0;
}

static bool mrw_ogre_ignore_assignments(mrw_context *context,
                                        const mrw_ogre_assignments *assignments, const char *why) {
    context->line = assignments->vertices.line;
    return assignments->influences.count == 0 ||
           mrw_warn(context, MARROW_WARNING_SKIPPED, "bone assignments are ignored: %s", why);
}

// Exporters leave `usesharedvertices` out or get it wrong, so it counts only when there is a
// choice.
static bool mrw_ogre_link_submesh(mrw_context *context, mrw_ogre_document *mesh,
                                  mrw_ogre_submesh *submesh) {
    const bool has_own = mrw_ogre_has_vertices(submesh->geometry);
    const bool can_share = mrw_ogre_has_vertices(mesh->shared_geometry);
    const bool is_orphan = !submesh->geometry && submesh->faces.indices.count > 0;
    context->line = submesh->line;
    if (can_share && (submesh->shares_vertices || is_orphan)) {
        if (has_own)
            MRW_CHECK(mrw_warn(context, MARROW_WARNING_SKIPPED,
                               "the own geometry of a submesh that shares vertices is ignored"));
        MRW_CHECK(mrw_ogre_ignore_assignments(context, &submesh->assignments,
                                              "those of shared vertices belong in <mesh>"));
        submesh->geometry = mesh->shared_geometry;
        submesh->geometry->assignments = &mesh->shared_assignments;
    } else if (has_own) {
        if (!submesh->geometry->assignments)
            submesh->geometry->assignments = &submesh->assignments;
    } else {
        submesh->geometry = NULL;
        return mrw_ogre_check_reach(context, submesh->faces.vertices, 0, "vertex") &&
               mrw_warn(context, MARROW_WARNING_SKIPPED, "a submesh without vertices is ignored");
    }
    submesh->geometry->is_used = true;
    return true;
}

bool mrw_ogre_link_geometry(mrw_context *context, mrw_ogre_document *mesh) {
    mrw_ogre_go_to(context, mesh, 0);
    for (size_t i = 0; i < mesh->submeshes.count; i++)
        MRW_CHECK(mrw_ogre_link_submesh(context, mesh, &mesh->submeshes.items[i]));
    if (!mrw_ogre_has_vertices(mesh->shared_geometry))
        return mrw_ogre_ignore_assignments(context, &mesh->shared_assignments,
                                           "the mesh has no shared geometry");
    context->line = mesh->shared_geometry->line;
    return mesh->shared_geometry->is_used ||
           mrw_warn(context, MARROW_WARNING_SKIPPED,
                    "shared geometry that no submesh draws is ignored");
}

bool mrw_ogre_find_geometry(mrw_context *context, const mrw_ogre_document *mesh, uint32_t line,
                            uint32_t submesh, mrw_ogre_geometry **geometry) {
    context->line = line;
    *geometry = mesh->shared_geometry;
    if (submesh != MRW_OGRE_SHARED) {
        *geometry = NULL;
        if (!mrw_ogre_is_in_range(context, submesh, mesh->submeshes.count, "submesh",
                                  "pose or track"))
            return mrw_ok(context);
        *geometry = mesh->submeshes.items[submesh].geometry;
    }
    if (*geometry && (*geometry)->is_used)
        return true;
    *geometry = NULL;
    return mrw_warn(context, MARROW_WARNING_REFERENCE,
                    "the target of a pose or a track has no vertices");
}

// A tangent without a `w` takes its handedness from the binormal, if there is one.
static void mrw_ogre_sign_tangents(mrw_ogre_geometry *geometry) {
    const mrw_ogre_stream *normals = &geometry->streams[MRW_OGRE_NORMALS];
    const mrw_ogre_stream *binormals = &geometry->streams[MRW_OGRE_BINORMALS];
    const mrw_floats *tangents = &geometry->streams[MRW_OGRE_TANGENTS].values;
    for (size_t i = 0; i < tangents->count / 4; i++) {
        float *tangent = tangents->items + 4 * i;
        float side = tangent[3];
        if (side == 0 && normals->components > 0 && binormals->components > 0)
            side = mrw_vec3_dot(mrw_vec3_cross(mrw_vec3_load(normals->values.items + 3 * i),
                                               mrw_vec3_load(tangent)),
                                mrw_vec3_load(binormals->values.items + 3 * i));
        tangent[3] = side < 0 ? -1.0F : 1.0F;
    }
}

// Moves all but the first two of each vertex's texture coordinates into a custom stream.
static bool mrw_ogre_split_texcoords(mrw_context *context, mrw_ogre_stream *source, uint32_t set,
                                     marrow_stream *rest) {
    const size_t count = source->values.count / source->components;
    const uint32_t extra = source->components - 2;
    float *values = MRW_PUSH(context, MARROW_LIFETIME_BULK, float, count *extra);
    rest->attribute = MARROW_ATTRIBUTE_CUSTOM;
    rest->components = extra;
    rest->name = mrw_push_format(context, MARROW_LIFETIME_LOAD, "_TEXCOORD_%u_W", (unsigned)set);
    rest->values = values;
    MRW_CHECK(values && rest->name);
    for (size_t i = 0; i < count; i++) {
        const float *item = source->values.items + i * source->components;
        memcpy(values + i * extra, item + 2, extra * sizeof(float));
        memmove(source->values.items + 2 * i, item, 2 * sizeof(float));
    }
    source->components = 2;
    source->values.count = 2 * count;
    return true;
}

// `streams` is zeroed, and has room for two of each semantic.
static bool mrw_ogre_take_streams(mrw_context *context, mrw_ogre_geometry *geometry,
                                  marrow_stream *streams, size_t *count) {
    // By mrw_ogre_semantic.
    static const marrow_stream kinds[] = {
        {MARROW_ATTRIBUTE_POSITION, 0, 3, "", NULL},
        {MARROW_ATTRIBUTE_NORMAL, 0, 3, "", NULL},
        {MARROW_ATTRIBUTE_TANGENT, 0, 4, "", NULL},
        {MARROW_ATTRIBUTE_CUSTOM, 0, 3, "_BINORMAL", NULL},
        {MARROW_ATTRIBUTE_COLOR, 0, 4, "", NULL},
        {MARROW_ATTRIBUTE_CUSTOM, 0, 4, "_SPECULAR_COLOR", NULL},
        {MARROW_ATTRIBUTE_TEXCOORD, 0, 2, "", NULL},
    };
    uint32_t texcoord_sets = 0;
    for (size_t i = 0; i < MRW_OGRE_SEMANTIC_COUNT; i++) {
        mrw_ogre_stream *source = &geometry->streams[i];
        if (source->components == 0)
            continue;
        marrow_stream *stream = &streams[(*count)++];
        *stream = kinds[MRW_MIN(i, (size_t)MRW_OGRE_TEXCOORDS)];
        if (i >= MRW_OGRE_TEXCOORDS)
            stream->set = texcoord_sets++;
        if (source->components > stream->components)
            MRW_CHECK(mrw_ogre_split_texcoords(context, source, stream->set, &streams[(*count)++]));
        stream->values =
            (const float *)mrw_adopt(context, MARROW_LIFETIME_BULK, source->values.items,
                                     source->values.count, sizeof(float));
        MRW_CHECK(stream->values);
    }
    return true;
}

// As in Ogre, a vertex without weights follows the lowest bone that its geometry uses.
static bool mrw_ogre_take_weights(mrw_ogre_model *model, mrw_ogre_assignments *assignments,
                                  marrow_vertex_set *vertices) {
    mrw_context *context = model->context;
    const marrow_influence *influences = assignments->influences.items;
    const size_t count = assignments->influences.count;
    MRW_CHECK(
        mrw_ogre_check_reach(context, assignments->vertices, vertices->vertex_count, "vertex"));
    if (!model->skeleton) // a link that leads nowhere has had its warning
        return model->mesh->skeleton_link.name.size > 0 ||
               mrw_ogre_ignore_assignments(context, assignments, "the mesh has no skeleton link");
    MRW_CHECK(
        mrw_ogre_check_reach(context, assignments->bones, model->skeleton->bones.count, "bone"));
    if (count == 0)
        return true;

    uint32_t lowest = MARROW_NONE;
    for (size_t i = 0; i < count; i++)
        lowest = MRW_MIN(lowest, influences[i].joint);
    model->is_skinned = true;
    return marrow_set_influences(model->builder, influences, count, lowest, vertices);
}

bool mrw_ogre_add_geometry(mrw_ogre_model *model, mrw_ogre_geometry *geometry) {
    if (geometry->vertex_set != MARROW_NONE)
        return true;
    marrow_stream streams[2 * MRW_OGRE_SEMANTIC_COUNT];
    memset(streams, 0, sizeof streams);
    marrow_vertex_set vertices = MRW_ZERO;
    vertices.vertex_count = geometry->vertex_count;
    vertices.streams = streams;
    vertices.targets = geometry->targets.items;
    vertices.target_count = geometry->targets.count;

    model->context->line = geometry->line;
    mrw_ogre_sign_tangents(geometry);
    MRW_CHECK(mrw_ogre_take_streams(model->context, geometry, streams, &vertices.stream_count));
    MRW_CHECK(mrw_ogre_take_weights(model, geometry->assignments, &vertices));
    MRW_RELEASE(model->context, &geometry->assignments->influences);
    geometry->vertex_set = marrow_add_vertex_set(model->builder, &vertices);
    return geometry->vertex_set != MARROW_NONE;
}
