// Compressing a clip: the options, the groups, and the order of the steps.
#include "anim/compress/compressor.h"
#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/sort.h"

// Of the model's size: under a millimetre on a person, with skin 10 cm from the joints. A morph
// seldom moves anything farther than that size, so the same share suits its weight.
#define MRW_DEFAULT_TOLERANCE 0.0005
#define MRW_DEFAULT_REACH 0.05

static double mrw_box_diagonal(const marrow_bounds *box) {
    if (mrw_bounds_is_empty(box))
        return 0;
    return hypot(hypot((double)box->max.x - box->min.x, (double)box->max.y - box->min.y),
                 (double)box->max.z - box->min.z);
}

// That of the meshes, or else of the nodes, or else 1.
static double mrw_model_size(const marrow_scene *scene) {
    marrow_bounds nodes = mrw_bounds_empty();
    for (size_t i = 0; i < scene->node_count; i++)
        mrw_bounds_add_point(&nodes, mrw_mat4_column(&scene->nodes[i].world, 3));
    const double of_meshes = mrw_box_diagonal(&scene->bounds), of_nodes = mrw_box_diagonal(&nodes);
    if (of_meshes > 0)
        return of_meshes;
    return of_nodes > 0 ? of_nodes : 1;
}

static bool mrw_settle_option(mrw_context *context, const char *name, double usual, float *value) {
    if (!mrw_is_finite(*value) || *value < 0)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "%s is negative or not finite", name);
    if (*value == 0)
        *value = (float)MRW_MAX(usual, FLT_MIN);
    return true;
}

// Tracks that move as far, relative to their tolerance, need about the same bits and keys.
static bool mrw_group_tracks(mrw_compressor *compressor) {
    mrw_context *context = &compressor->maker.context;
    mrw_keyed *order = MRW_ALLOC(context, mrw_keyed, compressor->tracks.count);
    MRW_CHECK(order);
    size_t count = 0;
    for (size_t i = 0; i < compressor->tracks.count; i++) {
        const mrw_track *track = &compressor->tracks.items[i];
        if (mrw_track_is_constant(track))
            continue;
        if (track->largest > MRW_LARGEST_KEY)
            return MRW_FAIL(context, MARROW_ERROR_OVERFLOW, "a key is too large to compress");
        order[count].key =
            (uint64_t)track->property << 32 | mrw_float_key(track->tolerance / track->deviation);
        order[count++].index = (uint32_t)i;
    }
    MRW_CHECK(mrw_sort_keyed(context, order, count));
    for (size_t next = 0; next < count;) {
        mrw_track_group group;
        group.property = compressor->tracks.items[order[next].index].property;
        group.width = mrw_track_width(group.property);
        for (size_t lane = 0; lane < 4; lane++) {
            next += next < count && order[next].key >> 32 == (uint64_t)group.property;
            group.tracks[lane] = &compressor->tracks.items[order[next - 1].index];
        }
        MRW_CHECK(MRW_APPEND(context, &compressor->groups, group));
    }
    return true;
}

static marrow_compressed_clip *mrw_compress(mrw_compressor *compressor) {
    mrw_context *context = &compressor->maker.context;
    const marrow_scene *scene = compressor->maker.scene;
    marrow_compress_options *options = &compressor->options;
    const double model_size = mrw_model_size(scene);
    context->options.limits.max_memory = UINT64_MAX; // the limit on frames bounds both
    context->options.limits.max_work = UINT64_MAX;
    compressor->end = marrow_wrap_time(compressor->maker.clip, DBL_MAX, MARROW_PLAY_CLAMPED);
    const bool is_planned =
        mrw_settle_option(context, "tolerance", MRW_DEFAULT_TOLERANCE * model_size,
                          &options->tolerance) &&
        mrw_settle_option(context, "reach", MRW_DEFAULT_REACH * model_size, &options->reach) &&
        mrw_settle_option(context, "weight_tolerance", MRW_DEFAULT_TOLERANCE,
                          &options->weight_tolerance) &&
        mrw_gather_tracks(compressor) && mrw_share_tolerance(compressor) &&
        mrw_group_tracks(compressor) && mrw_choose_frame_times(compressor);
    size_t size = 0;
    const uint8_t *bytes = is_planned ? mrw_write_stored_clip(compressor, &size) : NULL;
    return bytes ? mrw_open_stored_clip(context, scene, bytes, size, true) : NULL;
}

marrow_compressed_clip *marrow_compress_clip(const marrow_scene *scene, const marrow_clip *clip,
                                             const marrow_compress_options *options,
                                             const marrow_allocator *allocator,
                                             marrow_error *error) {
    mrw_compressor compressor;
    memset(&compressor, 0, sizeof compressor);
    if (options)
        compressor.options = *options;
    marrow_compressed_clip *result = mrw_clip_begin(&compressor.maker, scene, clip, allocator)
                                         ? mrw_compress(&compressor)
                                         : NULL;
    mrw_context_finish(&compressor.maker.context, NULL, error);
    return result;
}
