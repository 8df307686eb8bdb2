// glTF has one way to see through a surface: the alpha of its base colour. Collada's opacity maps
// and Ogre's ways of blending are baked into that.
#include "images.h"

#include <string.h>

static const uint8_t *texel_at(const picture *source, const picture *grid, size_t x, size_t y) {
    static const uint8_t white[4] = {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX};
    if (!source->rgba)
        return white;
    const size_t column = (size_t)((uint64_t)x * source->width / grid->width);
    const size_t row = (size_t)((uint64_t)y * source->height / grid->height);
    return source->rgba + 4 * (row * source->width + column);
}

static unsigned luminance_of(const uint8_t *rgb) {
    return (54U * rgb[0] + 183U * rgb[1] + 19U * rgb[2] + 128) / 256;
}

// Added light is the more opaque the brighter it is; a filter is a black veil, thick where it is
// dark.
static void imitate_blending(marrow_alpha_mode mode, uint8_t *rgba) {
    if (mode == MARROW_ALPHA_MULTIPLY) {
        rgba[3] = (uint8_t)(UINT8_MAX - luminance_of(rgba));
        memset(rgba, 0, 3);
        return;
    }
    unsigned alpha = mode == MARROW_ALPHA_ADD ? 0 : rgba[3];
    for (size_t i = 0; i < 3; i++)
        alpha = rgba[i] > alpha ? rgba[i] : alpha;
    for (size_t i = 0; i < 3 && alpha > 0; i++)
        rgba[i] = (uint8_t)(rgba[i] * (unsigned)UINT8_MAX / alpha);
    rgba[3] = (uint8_t)alpha;
}

// Either picture may be empty.
static picture combine(const picture *color, const picture *mask, marrow_slot mask_slot,
                       marrow_alpha_mode mode) {
    const bool is_mask_larger =
        (uint64_t)mask->width * mask->height > (uint64_t)color->width * color->height;
    picture result = is_mask_larger ? *mask : *color;
    result.rgba = allocate((size_t)result.width * result.height, 4);
    for (size_t y = 0; y < result.height; y++) {
        for (size_t x = 0; x < result.width; x++) {
            uint8_t *rgba =
                memcpy(result.rgba + 4 * (y * result.width + x), texel_at(color, &result, x, y), 4);
            const uint8_t *veil = texel_at(mask, &result, x, y);
            const unsigned opacity =
                mask_slot == MARROW_SLOT_TRANSPARENCY ? UINT8_MAX - luminance_of(veil) : veil[3];
            rgba[3] = (uint8_t)((rgba[3] * opacity + UINT8_MAX / 2) / UINT8_MAX);
            if (mode > MARROW_ALPHA_BLEND)
                imitate_blending(mode, rgba);
        }
    }
    return result;
}

static bool lie_alike(const marrow_map *a, const marrow_map *b) {
    return a->texcoord_set == b->texcoord_set && a->rotation == b->rotation &&
           a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->scale.x == b->scale.x &&
           a->scale.y == b->scale.y;
}

static marrow_index image_of(const converter *job, const marrow_map *map) {
    return map ? job->scene->textures[map->texture].image : MARROW_NONE;
}

static marrow_index bake(converter *job, const marrow_map *base, const marrow_map *veil,
                         marrow_alpha_mode mode) {
    picture color = {0}, mask = {0};
    if (image_of(job, base) != MARROW_NONE)
        decode_picture(job, image_of(job, base), &color);
    if (image_of(job, veil) != MARROW_NONE)
        decode_picture(job, image_of(job, veil), &mask);
    const marrow_map *lead = color.rgba ? base : veil;
    marrow_index image = MARROW_NONE;
    if (mask.rgba || (color.rgba && mode > MARROW_ALPHA_BLEND)) {
        const picture baked =
            combine(&color, &mask, mask.rgba ? veil->slot : MARROW_SLOT_OPACITY, mode);
        image = add_picture(job, &baked, image_of(job, lead));
        free(baked.rgba);
    }
    free(color.rgba);
    free(mask.rgba);
    return image == MARROW_NONE ? MARROW_NONE : add_texture(job, lead->texture, image);
}

marrow_index bake_opacity(converter *job, const marrow_material *material, marrow_map *map) {
    const marrow_map *base = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
    const marrow_map *veil = marrow_find_map(material, MARROW_SLOT_OPACITY);
    veil = veil ? veil : marrow_find_map(material, MARROW_SLOT_TRANSPARENCY);
    if (base && veil && !lie_alike(base, veil)) {
        warn(&job->losses, "the opacity map of material \"%s\" has UVs of its own, and is left out",
             material->name);
        note_image(job, image_of(job, veil));
        veil = NULL;
    }
    if (!veil && (!base || material->alpha_mode <= MARROW_ALPHA_BLEND))
        return MARROW_NONE;

    const marrow_index key[] = {base ? base->texture : MARROW_NONE, image_of(job, veil),
                                veil ? veil->slot : MARROW_NONE, material->alpha_mode};
    marrow_index *written = table_slot(&job->textures, key, sizeof key);
    if (*written == MARROW_NONE)
        *written = bake(job, base, veil, material->alpha_mode);
    if (*written != MARROW_NONE)
        *map = base ? *base : *veil;
    return *written;
}
