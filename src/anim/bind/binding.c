// Making a binding, and driving one pose by another.
#include "anim/bind/binding.h"

#include "anim/pose/pose.h"
#include "base/diagnostics.h"

static bool mrw_bind_scenes(mrw_binder *binder) {
    mrw_context *context = binder->context;
    if (!binder->source || !binder->target)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT, "a scene is NULL");
    const marrow_conventions *from = &binder->source->conventions,
                             *to = &binder->target->conventions;
    if (from->right != to->right || from->up != to->up || from->front != to->front)
        return MRW_FAIL(context, MARROW_ERROR_ARGUMENT,
                        "the scenes have different axes: load both with the same conventions");
    // The default limits grow with the input, which is both scenes.
    context->input_size += (uint64_t)binder->source->node_count * 32;

    mrw_binding *binding = (mrw_binding *)mrw_object_create(context, sizeof *binding);
    MRW_CHECK(binding);
    binder->binding = binding;
    binding->api.source = binder->source;
    binding->api.target = binder->target;
    binding->links =
        MRW_PUSH_ZEROED(context, MARROW_LIFETIME_SCENE, mrw_link, binder->target->node_count);
    return binding->links && mrw_bind_match_names(binder) && mrw_bind_gather_evidence(binder) &&
           mrw_bind_find_scales(binder) && mrw_bind_find_rotations(binder) &&
           mrw_bind_place_links(binder);
}

marrow_binding *marrow_create_binding(const marrow_scene *source, const marrow_scene *target,
                                      const marrow_allocator *allocator, marrow_error *error) {
    mrw_context context;
    mrw_anim_begin(&context, allocator, target);
    mrw_binder binder = MRW_ZERO;
    binder.context = &context;
    binder.source = source;
    binder.target = target;
    mrw_bind_scenes(&binder);
    return (marrow_binding *)mrw_context_finish(&context, binder.binding, error);
}

void marrow_free_binding(marrow_binding *binding) {
    mrw_object_free(binding);
}

marrow_status marrow_drive_pose(const marrow_binding *binding, const marrow_pose *pose,
                                marrow_pose *driven) {
    MRW_TRY(binding ? mrw_check_pose(binding->source, pose) : MARROW_ERROR_ARGUMENT);
    MRW_TRY(mrw_check_pose(binding->target, driven));
    const mrw_binding *whole = (const mrw_binding *)binding;
    for (size_t i = 0; i < driven->node_count; i++) {
        const mrw_link *link = &whole->links[i];
        const marrow_index parent = binding->target->nodes[i].parent;
        if (link->source != MARROW_NONE) {
            const marrow_mat4 correction = mrw_bind_matrix(link->rotation, link->scale);
            driven->worlds[i] = mrw_mat4_mul(&pose->worlds[link->source], &correction);
        } else {
            const marrow_mat4 *above = parent == MARROW_NONE ? NULL : &driven->worlds[parent];
            driven->worlds[i] = marrow_compose(above, &driven->locals[i]);
        }
    }
    for (size_t i = 0; i < pose->weight_count; i++)
        if (whole->weights[i] != MARROW_NONE)
            driven->weights[whole->weights[i]] = pose->weights[i];
    return MARROW_OK;
}
