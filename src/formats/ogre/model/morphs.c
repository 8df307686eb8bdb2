// Poses, and the keys of morph tracks, as morph targets.
#include "formats/ogre/model/morphs.h"

#include "formats/ogre/model/geometry.h"

// `normals` may be NULL.
static bool mrw_ogre_add_target(mrw_context *context, mrw_ogre_geometry *geometry,
                                marrow_morph_target target, const float *positions,
                                const float *normals) {
    const marrow_stream streams[] = {{MARROW_ATTRIBUTE_POSITION, 0, 3, "", positions},
                                     {MARROW_ATTRIBUTE_NORMAL, 0, 3, "", normals}};
    target.stream_count = normals ? 2 : 1;
    target.streams = (const marrow_stream *)mrw_push_copy(context, MARROW_LIFETIME_LOAD, streams,
                                                          target.stream_count, sizeof *streams);
    return target.streams && MRW_APPEND(context, &geometry->targets, target);
}

static bool mrw_ogre_has_normal(const mrw_ogre_offset *offset) {
    return offset->normal.x != 0 || offset->normal.y != 0 || offset->normal.z != 0;
}

// A pose's normals are absolute. Leaves `deltas` alone if the pose or the geometry has none.
static bool mrw_ogre_make_normal_deltas(mrw_context *context, const mrw_ogre_pose *pose,
                                        const mrw_ogre_stream *rest, float **deltas) {
    for (size_t i = 0; i < pose->offsets.count && rest->components > 0; i++) {
        const mrw_ogre_offset *offset = &pose->offsets.items[i];
        if (!mrw_ogre_has_normal(offset))
            continue;
        if (!*deltas)
            *deltas =
                MRW_PUSH_ZEROED(context, MARROW_LIFETIME_BULK, float, 3 * pose->offsets.count);
        MRW_CHECK(*deltas);
        const marrow_vec3 normal = mrw_vec3_load(rest->values.items + 3 * (size_t)offset->vertex);
        mrw_vec3_store(mrw_vec3_sub(offset->normal, normal), *deltas + 3 * i);
    }
    return true;
}

static bool mrw_ogre_make_pose(mrw_ogre_model *model, mrw_ogre_pose *pose) {
    mrw_context *context = model->context;
    const size_t count = pose->offsets.count;
    const marrow_morph morph = {pose->name, 0};
    marrow_morph_target target = {(marrow_index)model->morphs.count, NULL, count, NULL, 0};
    mrw_ogre_geometry *geometry = NULL;
    MRW_CHECK(MRW_APPEND(context, &model->morphs, morph));
    MRW_CHECK(mrw_ogre_find_geometry(context, model->mesh, pose->line, pose->submesh, &geometry));
    if (!geometry || count == 0)
        return true;
    if (!mrw_ogre_is_in_reach(context, pose->vertices, geometry->vertex_count, "vertex", "pose"))
        return mrw_ok(context);

    uint32_t *vertices = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint32_t, count);
    float *positions = MRW_PUSH(context, MARROW_LIFETIME_BULK, float, 3 * count);
    float *normals = NULL;
    MRW_CHECK(vertices && positions);
    for (size_t i = 0; i < count; i++) {
        vertices[i] = pose->offsets.items[i].vertex;
        mrw_vec3_store(pose->offsets.items[i].position, positions + 3 * i);
    }
    MRW_CHECK(
        mrw_ogre_make_normal_deltas(context, pose, &geometry->streams[MRW_OGRE_NORMALS], &normals));
    MRW_RELEASE(context, &pose->offsets);
    target.vertices = vertices;
    return mrw_ogre_add_target(context, geometry, target, positions, normals);
}

// Turns a key's absolute values into deltas, in place. NULL after a failure.
static const float *mrw_ogre_take_deltas(mrw_context *context, mrw_floats *values,
                                         const mrw_floats *rest) {
    for (size_t i = 0; i < rest->count; i++)
        values->items[i] -= rest->items[i];
    return (const float *)mrw_adopt(context, MARROW_LIFETIME_BULK, values->items, rest->count,
                                    sizeof(float));
}

static bool mrw_ogre_make_key_target(mrw_context *context, mrw_ogre_geometry *geometry,
                                     mrw_ogre_vertex_key *key, marrow_index morph) {
    const mrw_floats *rest_positions = &geometry->streams[MRW_OGRE_POSITIONS].values;
    const mrw_floats *rest_normals = &geometry->streams[MRW_OGRE_NORMALS].values;
    const size_t size = rest_positions->count;
    context->line = key->line;
    if (key->positions.count > size || (key->normals.count > 0 && key->normals.count != size))
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_COUNT,
                           "a morph key has %zu positions and %zu normals for %zu vertices",
                           key->positions.count / 3, key->normals.count / 3, size / 3));

    const bool has_normals = rest_normals->count > 0 && key->normals.count >= size;
    const float *positions = mrw_ogre_take_deltas(context, &key->positions, rest_positions);
    const float *normals =
        has_normals ? mrw_ogre_take_deltas(context, &key->normals, rest_normals) : NULL;
    const marrow_morph_target target = {morph, NULL, geometry->vertex_count, NULL, 0};
    const mrw_ogre_pose_ref ref = {morph, 1};
    return mrw_ok(context) && mrw_ogre_add_target(context, geometry, target, positions, normals) &&
           MRW_APPEND(context, &key->refs, ref);
}

// Leaves out the references to poses that the mesh lacks, or the whole of a morph track if one of
// its keys lacks positions.
static bool mrw_ogre_check_keys(mrw_ogre_model *model, mrw_ogre_track *track) {
    mrw_context *context = model->context;
    const size_t vertex_count = track->geometry->vertex_count;
    for (size_t i = 0; i < track->vertex_keys.count; i++) {
        mrw_ogre_vertex_key *key = &track->vertex_keys.items[i];
        context->line = key->line;
        if (track->is_morph && key->positions.count / 3 < vertex_count) {
            track->vertex_keys.count = 0;
            return mrw_warn(
                context, MARROW_WARNING_COUNT,
                "a morph key has %zu positions for %zu vertices, so the track is left out",
                key->positions.count / 3, vertex_count);
        }
        const size_t count = key->refs.count;
        key->refs.count = 0;
        for (size_t k = 0; k < count; k++) {
            const mrw_ogre_pose_ref ref = key->refs.items[k];
            if (mrw_ogre_is_in_range(context, ref.pose, model->mesh->poses.count, "pose",
                                     "reference"))
                key->refs.items[key->refs.count++] = ref;
        }
    }
    return mrw_ok(context);
}

// Finds what a track moves, and counts the morphs that it needs.
static bool mrw_ogre_link_track(mrw_ogre_model *model, const mrw_ogre_animation *animation,
                                mrw_ogre_track *track) {
    mrw_ogre_geometry *geometry = NULL;
    (void)animation;
    MRW_CHECK(mrw_ogre_find_geometry(model->context, model->mesh, track->line, track->submesh,
                                     &geometry));
    track->geometry = geometry;
    if (!geometry) {
        track->vertex_keys.count = 0;
        return true;
    }
    MRW_CHECK(mrw_ogre_check_keys(model, track));
    if (track->is_morph)
        geometry->key_morph_count += (uint32_t)track->vertex_keys.count;
    return true;
}

// The first track of a geometry sets the run of morphs aside for all its tracks.
static bool mrw_ogre_make_keys(mrw_ogre_model *model, const mrw_ogre_animation *animation,
                               mrw_ogre_track *track) {
    mrw_context *context = model->context;
    mrw_ogre_geometry *geometry = track->geometry;
    if (!track->is_morph || track->vertex_keys.count == 0)
        return true;
    if (geometry->keys_made == 0) {
        MRW_CHECK(MRW_RESERVE(context, &model->morphs, geometry->key_morph_count));
        geometry->first_key_morph = (marrow_index)model->morphs.count;
        model->morphs.count += geometry->key_morph_count;
    }
    for (size_t i = 0; i < track->vertex_keys.count; i++) {
        const marrow_index index = geometry->first_key_morph + geometry->keys_made++;
        const marrow_morph morph = {mrw_push_format(context, MARROW_LIFETIME_LOAD, "%.*s.%zu",
                                                    MRW_SHOW(animation->name), i),
                                    0};
        model->morphs.items[index] = morph;
        MRW_CHECK(morph.name &&
                  mrw_ogre_make_key_target(context, geometry, &track->vertex_keys.items[i], index));
    }
    return true;
}

static bool mrw_ogre_for_each_track(mrw_ogre_model *model,
                                    bool (*visit)(mrw_ogre_model *, const mrw_ogre_animation *,
                                                  mrw_ogre_track *)) {
    for (size_t i = 0; i < model->mesh->animations.count; i++) {
        const mrw_ogre_animation *animation = &model->mesh->animations.items[i];
        for (size_t j = 0; j < animation->tracks.count; j++)
            MRW_CHECK(visit(model, animation, &animation->tracks.items[j]));
    }
    return true;
}

bool mrw_ogre_make_morphs(mrw_ogre_model *model) {
    mrw_ogre_document *mesh = model->mesh;
    for (size_t i = 0; i < mesh->poses.count; i++)
        MRW_CHECK(mrw_ogre_make_pose(model, &mesh->poses.items[i]));
    return mrw_ogre_for_each_track(model, mrw_ogre_link_track) &&
           mrw_ogre_for_each_track(model, mrw_ogre_make_keys);
}
