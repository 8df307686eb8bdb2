// Tells which images hold colours, and decodes them.
#include "io/image/image.h"
#include "passes/passes.h"

static bool mrw_images_slot_is_color(marrow_slot slot) {
    switch (slot) {
    case MARROW_SLOT_BASE_COLOR:
    case MARROW_SLOT_EMISSIVE:
    case MARROW_SLOT_DIFFUSE_TRANSMISSION_COLOR:
    case MARROW_SLOT_SHEEN_COLOR:
    case MARROW_SLOT_SPECULAR_COLOR:
    case MARROW_SLOT_SPECULAR_GLOSSINESS:
    case MARROW_SLOT_AMBIENT:
    case MARROW_SLOT_REFLECTION:
    case MARROW_SLOT_LAYER: return true;
    default: return false;
    }
}

static void mrw_images_mark_colors(marrow_builder *builder, const marrow_material *material) {
    for (size_t i = 0; i < material->map_count; i++) {
        const marrow_texture *texture = &builder->textures.items[material->maps[i].texture];
        const marrow_index images[] = {texture->image, texture->ktx2_image, texture->webp_image,
                                       texture->dds_image, texture->avif_image};
        for (size_t k = 0; k < MRW_COUNT_OF(images); k++) {
            if (images[k] != MARROW_NONE && mrw_images_slot_is_color(material->maps[i].slot))
                builder->images.items[images[k]].is_srgb = true;
        }
    }
}

static bool mrw_images_decode(marrow_builder *builder, marrow_image *image) {
    mrw_context *context = &builder->context;
    const mrw_str label = mrw_image_label(image);
    const marrow_status status = mrw_decode_image(&builder->files, image, &image->pixels);
    MRW_CHECK(mrw_ok(context));
    if (status == MARROW_ERROR_SYNTAX)
        return mrw_warn(context, MARROW_WARNING_BROKEN_IMAGE, "image \"%.*s\" is broken",
                        MRW_SHOW(label));
    if (status == MARROW_ERROR_UNSUPPORTED)
        return mrw_warn(context, MARROW_WARNING_SKIPPED,
                        "image \"%.*s\" is %s, which marrow cannot decode", MRW_SHOW(label),
                        mrw_image_undecodable_name(image->type));
    return mrw_report_open(context, status, MARROW_NEED_WANTED, "image", label);
}

// Images that name one file share its pixels.
static bool mrw_images_decode_all(marrow_builder *builder) {
    mrw_context *context = &builder->context;
    mrw_map image_by_path = MRW_ZERO;
    for (size_t i = 0; i < builder->images.count; i++) {
        marrow_image *image = &builder->images.items[i];
        const mrw_str path = mrw_str_of(image->path);
        const marrow_index earlier = mrw_map_get(&image_by_path, 0, path);
        mrw_enter(context, "images", i);
        if (earlier != MARROW_NONE)
            image->pixels = builder->images.items[earlier].pixels;
        else if (image->data || path.size > 0)
            MRW_CHECK(mrw_images_decode(builder, image));
        MRW_CHECK(path.size == 0 || mrw_map_add(context, &image_by_path, 0, path, (marrow_index)i));
        mrw_leave(context);
    }
    mrw_map_release(context, &image_by_path);
    return true;
}

bool mrw_finish_images(marrow_builder *builder) {
    for (size_t i = 0; i < builder->materials.count; i++)
        mrw_images_mark_colors(builder, &builder->materials.items[i]);
    return !builder->context.options.decode_images || mrw_images_decode_all(builder);
}
