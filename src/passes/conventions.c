// Bakes a change of axes, unit, UV origin and winding into everything that a scene holds.
#include "passes/basis.h"
#include "passes/passes.h"

// An array and its replacement, so that what was shared stays shared.
typedef struct mrw_converted {
    const void *from, *to;
    size_t count;
    mrw_quantity quantity;
    marrow_lifetime lifetime;
} mrw_converted;

typedef struct mrw_conversion {
    marrow_builder *builder;
    mrw_context *context;
    mrw_basis basis;
    MRW_ARRAY(mrw_converted) arrays;
    mrw_map array_by_hash;
} mrw_conversion;

static bool mrw_convert_fits(mrw_conversion *conversion, const void *values, size_t count) {
    bool is_finite = true;
    for (size_t i = 0; i < count; i++)
        is_finite &= mrw_is_finite(((const float *)values)[i]);
    return is_finite || MRW_FAIL(conversion->context, MARROW_ERROR_OVERFLOW,
                                 "a value does not fit a float in the conventions asked for");
}

static bool mrw_convert_length(mrw_conversion *conversion, float *length) {
    *length *= conversion->basis.unit;
    return mrw_convert_fits(conversion, length, 1);
}

static bool mrw_convert_into(mrw_conversion *conversion, mrw_quantity quantity, const void *from,
                             size_t count, void *to) {
    const size_t numbers = count * mrw_quantity_components(quantity);
    MRW_CHECK(mrw_work(conversion->context, numbers));
    mrw_basis_apply(&conversion->basis, quantity, from, count, to);
    const bool may_overflow = quantity == MRW_QUANTITY_POSITION && conversion->basis.unit > 1;
    return !may_overflow || mrw_convert_fits(conversion, to, numbers);
}

// The array in the new conventions, or NULL after a failure.
static const void *mrw_convert_array(mrw_conversion *conversion, mrw_quantity quantity,
                                     marrow_lifetime lifetime, const void *from, size_t count) {
    mrw_context *context = conversion->context;
    const uint64_t key[3] = {(uintptr_t)from, count, (uint64_t)quantity};
    marrow_index *slot = mrw_map_slot(context, &conversion->array_by_hash,
                                      mrw_hash(0, key, sizeof key), mrw_str_of(NULL));
    if (!slot)
        return NULL;
    if (*slot != MARROW_NONE) {
        const mrw_converted *known = &conversion->arrays.items[*slot];
        if (known->from == from && known->count == count && known->quantity == quantity &&
            known->lifetime == lifetime)
            return known->to;
    }
    void *to = mrw_push(context, lifetime, count, 4 * mrw_quantity_components(quantity));
    const mrw_converted converted = {from, to, count, quantity, lifetime};
    *slot = (marrow_index)conversion->arrays.count;
    return to && MRW_APPEND(context, &conversion->arrays, converted) &&
                   mrw_convert_into(conversion, quantity, from, count, to)
               ? to
               : NULL;
}

static bool mrw_convert_floats(mrw_conversion *conversion, mrw_quantity quantity,
                               marrow_lifetime lifetime, size_t count, const float **values) {
    if (count == 0 || !mrw_basis_affects(&conversion->basis, quantity))
        return true;
    if (lifetime == MARROW_LIFETIME_BULK && conversion->builder->has_private_streams)
        return mrw_convert_into(conversion, quantity, *values, count, MRW_EDIT(float, *values));
    *values = (const float *)mrw_convert_array(conversion, quantity, lifetime, *values, count);
    return *values != NULL;
}

static bool mrw_convert_streams(mrw_conversion *conversion, const marrow_stream *streams,
                                size_t stream_count, size_t item_count, bool are_deltas) {
    // By attribute: of a vertex, and of a morph's delta.
    static const mrw_quantity quantities[][2] = {{MRW_QUANTITY_POSITION, MRW_QUANTITY_POSITION},
                                                 {MRW_QUANTITY_DIRECTION, MRW_QUANTITY_DIRECTION},
                                                 {MRW_QUANTITY_TANGENT, MRW_QUANTITY_DIRECTION},
                                                 {MRW_QUANTITY_UV, MRW_QUANTITY_UV_DELTA}};
    for (size_t i = 0; i < stream_count; i++) {
        marrow_stream *stream = MRW_EDIT(marrow_stream, &streams[i]);
        if ((size_t)stream->attribute < MRW_COUNT_OF(quantities))
            MRW_CHECK(mrw_convert_floats(conversion, quantities[stream->attribute][are_deltas],
                                         MARROW_LIFETIME_BULK, item_count, &stream->values));
    }
    return true;
}

static bool mrw_convert_vertex_set(mrw_conversion *conversion, marrow_vertex_set *vertices) {
    MRW_CHECK(mrw_convert_streams(conversion, vertices->streams, vertices->stream_count,
                                  vertices->vertex_count, false));
    for (size_t i = 0; i < vertices->target_count; i++) {
        const marrow_morph_target *target = &vertices->targets[i];
        MRW_CHECK(mrw_convert_streams(conversion, target->streams, target->stream_count,
                                      target->delta_count, true));
    }
    mrw_refresh_shortcuts(vertices);
    mrw_basis_apply_bounds(&conversion->basis, &vertices->bounds);
    return true;
}

static bool mrw_convert_mesh(mrw_conversion *conversion, marrow_mesh *mesh) {
    mrw_basis_apply_bounds(&conversion->basis, &mesh->bounds);
    for (size_t i = 0; i < mesh->primitive_count; i++) {
        marrow_primitive *primitive = MRW_EDIT(marrow_primitive, &mesh->primitives[i]);
        mrw_basis_apply_bounds(&conversion->basis, &primitive->bounds);
        if (!conversion->basis.reverses_winding || primitive->index_count == 0 ||
            primitive->topology != MARROW_TOPOLOGY_TRIANGLES)
            continue;
        primitive->indices = (const uint32_t *)mrw_convert_array(
            conversion, MRW_QUANTITY_TRIANGLE, MARROW_LIFETIME_BULK, primitive->indices,
            primitive->index_count / 3);
        MRW_CHECK(primitive->indices);
    }
    return true;
}

static bool mrw_convert_transform(mrw_conversion *conversion, marrow_transform *transform) {
    mrw_basis_apply_transform(&conversion->basis, transform);
    return mrw_convert_fits(conversion, &transform->translation, 3);
}

static bool mrw_convert_copies(mrw_conversion *conversion, const marrow_instance *instance) {
    for (size_t i = 0; i < instance->copy_count; i++)
        MRW_CHECK(
            mrw_convert_transform(conversion, MRW_EDIT(marrow_transform, &instance->copies[i])));
    return true;
}

static bool mrw_convert_skin(mrw_conversion *conversion, const marrow_skin *skin) {
    for (size_t i = 0; i < skin->joint_count; i++) {
        marrow_mat4 *matrix = MRW_EDIT(marrow_mat4, &skin->inverse_binds[i]);
        mrw_basis_apply_matrix(&conversion->basis, matrix);
        MRW_CHECK(mrw_convert_fits(conversion, matrix->m, 16));
    }
    return true;
}

// The change is linear, so the tangents of cubic keys convert as their values do.
static bool mrw_convert_clip(mrw_conversion *conversion, const marrow_clip *clip) {
    static const mrw_quantity by_property[] = {MRW_QUANTITY_POSITION, MRW_QUANTITY_ROTATION,
                                               MRW_QUANTITY_SCALE};
    for (size_t i = 0; i < clip->channel_count; i++) {
        marrow_channel *channel = MRW_EDIT(marrow_channel, &clip->channels[i]);
        const size_t per_key = channel->interpolation == MARROW_INTERPOLATION_CUBIC ? 3 : 1;
        if ((size_t)channel->property < MRW_COUNT_OF(by_property))
            MRW_CHECK(mrw_convert_floats(conversion, by_property[channel->property],
                                         MARROW_LIFETIME_SCENE, channel->key_count * per_key,
                                         &channel->values));
    }
    return true;
}

static void mrw_convert_aim(const mrw_conversion *conversion, marrow_vec3 *forward,
                            marrow_vec3 *up) {
    mrw_basis_apply(&conversion->basis, MRW_QUANTITY_DIRECTION, forward, 1, forward);
    mrw_basis_apply(&conversion->basis, MRW_QUANTITY_DIRECTION, up, 1, up);
}

static bool mrw_convert_camera(mrw_conversion *conversion, marrow_camera *camera) {
    mrw_convert_aim(conversion, &camera->forward, &camera->up);
    return mrw_convert_length(conversion, &camera->x_mag) &&
           mrw_convert_length(conversion, &camera->y_mag) &&
           mrw_convert_length(conversion, &camera->z_near) &&
           mrw_convert_length(conversion, &camera->z_far);
}

static bool mrw_convert_light(mrw_conversion *conversion, marrow_light *light) {
    const float unit = conversion->basis.unit;
    mrw_convert_aim(conversion, &light->forward, &light->up);
    light->linear_attenuation /= unit;
    light->quadratic_attenuation = light->quadratic_attenuation / unit / unit;
    return mrw_convert_length(conversion, &light->range) &&
           mrw_convert_fits(conversion, &light->linear_attenuation, 1) &&
           mrw_convert_fits(conversion, &light->quadratic_attenuation, 1);
}

static bool mrw_convert_lod_group(mrw_conversion *conversion, const marrow_lod_group *group) {
    for (size_t i = 0; group->metric == MARROW_LOD_DISTANCE && i < group->level_count; i++)
        MRW_CHECK(mrw_convert_length(conversion, MRW_EDIT(float, &group->levels[i].threshold)));
    return true;
}

static bool mrw_convert_material(mrw_conversion *conversion, marrow_material *material) {
    for (size_t i = 0; conversion->basis.flips_v && i < material->map_count; i++) {
        marrow_map *map = MRW_EDIT(marrow_map, &material->maps[i]);
        mrw_flip_map(map);
        MRW_CHECK(mrw_convert_fits(conversion, &map->offset, 2));
    }
    return mrw_convert_length(conversion, &material->thickness) &&
           mrw_convert_length(conversion, &material->attenuation_distance);
}

// What only the axes and the unit change.
MRW_COMPACT static bool mrw_convert_placements(mrw_conversion *conversion) {
    marrow_builder *builder = conversion->builder;
    for (size_t i = 0; i < builder->nodes.count; i++)
        MRW_CHECK(mrw_convert_transform(conversion, &builder->nodes.items[i].transform));
    for (size_t i = 0; i < builder->instances.count; i++)
        MRW_CHECK(mrw_convert_copies(conversion, &builder->instances.items[i]));
    for (size_t i = 0; i < builder->skins.count; i++)
        MRW_CHECK(mrw_convert_skin(conversion, &builder->skins.items[i]));
    for (size_t i = 0; i < builder->clips.count; i++)
        MRW_CHECK(mrw_convert_clip(conversion, &builder->clips.items[i]));
    for (size_t i = 0; i < builder->cameras.count; i++)
        MRW_CHECK(mrw_convert_camera(conversion, &builder->cameras.items[i]));
    for (size_t i = 0; i < builder->lights.count; i++)
        MRW_CHECK(mrw_convert_light(conversion, &builder->lights.items[i]));
    for (size_t i = 0; i < builder->lod_groups.count; i++)
        MRW_CHECK(mrw_convert_lod_group(conversion, &builder->lod_groups.items[i]));
    return true;
}

static bool mrw_convert_resolve(mrw_context *context, const char *whose,
                                marrow_conventions *conventions) {
    const char *fault = mrw_resolve_conventions(conventions);
    return !fault || MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "%s: %s", whose, fault);
}

// The axis that makes right-handed axes with these two. If they are parallel, any axis.
static marrow_axis mrw_convert_right_axis(marrow_axis up, marrow_axis front) {
    const marrow_vec3 right = mrw_vec3_cross(mrw_axis_vector(up), mrw_axis_vector(front));
    int axis = MARROW_AXIS_POSITIVE_X;
    while (axis < MARROW_AXIS_NEGATIVE_Z &&
           mrw_vec3_dot(mrw_axis_vector((marrow_axis)axis), right) <= 0)
        axis++;
    return (marrow_axis)axis;
}

// Puts what the user states of the source in place of the file's conventions, `from`.
static bool mrw_convert_restate(mrw_context *context, marrow_conventions *from) {
    // By `up`, in the order of marrow_axis.
    static const marrow_axis fronts[] = {MARROW_AXIS_POSITIVE_Z, MARROW_AXIS_POSITIVE_Z,
                                         MARROW_AXIS_POSITIVE_Z, MARROW_AXIS_NEGATIVE_Z,
                                         MARROW_AXIS_NEGATIVE_Y, MARROW_AXIS_POSITIVE_Y};
    const marrow_source_conventions *stated = &context->options.source_conventions;
    if ((size_t)stated->up > MARROW_AXIS_NEGATIVE_Z ||
        (size_t)stated->front > MARROW_AXIS_NEGATIVE_Z)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT,
                        "marrow_options.source_conventions: an axis is unknown");
    if (stated->meters_per_unit != 0)
        from->meters_per_unit = stated->meters_per_unit;
    const bool has_axes = stated->right || stated->up || stated->front;
    const bool winds_backwards = mrw_winds_backwards(from);
    if (has_axes) {
        from->up = stated->up ? stated->up : from->up;
        from->front = stated->front ? stated->front : fronts[from->up - MARROW_AXIS_POSITIVE_X];
        from->right = stated->right ? stated->right : mrw_convert_right_axis(from->up, from->front);
    }
    MRW_CHECK(mrw_convert_resolve(context, "marrow_options.source_conventions", from));
    // Other axes do not change which side of a triangle is its outside.
    if (mrw_winds_backwards(from) != winds_backwards)
        from->winding = from->winding == MARROW_WINDING_CLOCKWISE ? MARROW_WINDING_COUNTER_CLOCKWISE
                                                                  : MARROW_WINDING_CLOCKWISE;
    return true;
}

bool mrw_convert_conventions(marrow_builder *builder) {
    mrw_context *context = &builder->context;
    marrow_conventions *from = &builder->scene.asset.conventions, *to = &builder->scene.conventions;
    MRW_CHECK(mrw_convert_resolve(context, "marrow_asset.conventions", from));
    MRW_CHECK(mrw_convert_restate(context, from));
    *to = context->options.keep_conventions ? *from : context->options.conventions;
    MRW_CHECK(mrw_convert_resolve(context, "marrow_options.conventions", to));

    mrw_conversion conversion = MRW_ZERO;
    conversion.builder = builder;
    conversion.context = context;
    conversion.basis = mrw_basis_between(from, to);
    if (!mrw_is_finite(conversion.basis.unit) || conversion.basis.unit < FLT_MIN)
        return MRW_FAIL(context, MARROW_ERROR_OVERFLOW,
                        "the ratio of the file's unit to the one asked for does not fit a float");
    const bool moves_points = mrw_basis_affects(&conversion.basis, MRW_QUANTITY_POSITION);
    if (moves_points)
        MRW_CHECK(mrw_convert_placements(&conversion));
    if (moves_points || conversion.basis.flips_v) {
        for (size_t i = 0; i < builder->vertex_sets.count; i++)
            MRW_CHECK(mrw_convert_vertex_set(&conversion, &builder->vertex_sets.items[i]));
        for (size_t i = 0; i < builder->materials.count; i++)
            MRW_CHECK(mrw_convert_material(&conversion, &builder->materials.items[i]));
    }
    if (moves_points || conversion.basis.reverses_winding) {
        for (size_t i = 0; i < builder->meshes.count; i++)
            MRW_CHECK(mrw_convert_mesh(&conversion, &builder->meshes.items[i]));
    }
    MRW_RELEASE(context, &conversion.arrays);
    mrw_map_release(context, &conversion.array_by_hash);
    return true;
}
