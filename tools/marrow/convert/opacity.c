// glTF has one way to see through a surface: the alpha of its base colour. Collada's opacity maps
// and Ogre's ways of blending are baked into that.
#include "images.h"

#include <math.h>
#include <string.h>

// All that decides a baked image. It has no padding, since its bytes are a key.
typedef struct recipe {
    marrow_index color, mask; // from first_same_image; either may be MARROW_NONE
    uint32_t keeps_alpha;     // the colour's own
    uint32_t reads_luminance; // of the mask, and not its alpha
    uint32_t is_inverted;     // the mask holds transparency
    float strength;           // of that transparency
    uint32_t mode;            // a marrow_alpha_mode to imitate, or MARROW_ALPHA_BLEND
} recipe;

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

void imitate_blending_of_factor(marrow_material *material) {
    float *factor[] = {&material->base_color.x, &material->base_color.y, &material->base_color.z,
                       &material->base_color.w};
    uint8_t rgba[4];
    for (size_t i = 0; i < 4; i++)
        rgba[i] = (uint8_t)lroundf(clamp(*factor[i], 0, 1) * UINT8_MAX);
    imitate_blending(material->alpha_mode, rgba);
    for (size_t i = 0; i < 4; i++)
        *factor[i] = (float)rgba[i] / UINT8_MAX;
}

// Either picture may be empty. So is the result if it would show the same as `color`.
static picture combine(const picture *color, const picture *mask, const recipe *how) {
    uint8_t opacities[UINT8_MAX + 1];
    for (int i = 0; i <= UINT8_MAX; i++) {
        const int transparency = (int)lroundf(how->strength * (float)i);
        opacities[i] = (uint8_t)(mask->rgba && how->is_inverted ? UINT8_MAX - transparency : i);
    }
    const bool is_mask_larger =
        (uint64_t)mask->width * mask->height > (uint64_t)color->width * color->height;
    picture result = is_mask_larger ? *mask : *color;
    result.rgba = allocate((size_t)result.width * result.height, 4);
    bool differs = false;
    for (size_t y = 0; y < result.height; y++) {
        for (size_t x = 0; x < result.width; x++) {
            const uint8_t *own = texel_at(color, &result, x, y),
                          *masking = texel_at(mask, &result, x, y);
            uint8_t *rgba = memcpy(result.rgba + 4 * (y * result.width + x), own, 4);
            const unsigned opacity =
                opacities[how->reads_luminance ? luminance_of(masking) : masking[3]];
            rgba[3] =
                (uint8_t)(((how->keeps_alpha ? own[3] : UINT8_MAX) * opacity + UINT8_MAX / 2) /
                          UINT8_MAX);
            if (how->mode > MARROW_ALPHA_BLEND)
                imitate_blending((marrow_alpha_mode)how->mode, rgba);
            differs = differs || memcmp(rgba, own, 4) != 0;
        }
    }
    if (differs)
        return result;
    free(result.rgba);
    return (picture){0};
}

static bool have_same_uvs(const marrow_map *a, const marrow_map *b) {
    return a->texcoord_set == b->texcoord_set && a->rotation == b->rotation &&
           a->offset.x == b->offset.x && a->offset.y == b->offset.y && a->scale.x == b->scale.x &&
           a->scale.y == b->scale.y;
}

static marrow_index image_of(converter *job, const marrow_map *map) {
    return first_same_image(job, map ? job->scene->textures[map->texture].image : MARROW_NONE);
}

static marrow_index bake_image(converter *job, const recipe *how) {
    picture color = {0}, mask = {0}, baked = {0};
    if (how->color != MARROW_NONE &&
        !decode_picture(job, how->color, "does not get its material's opacity", &color)) {
        // A colour that can still be passed on as it is matters more than the mask.
        const marrow_image *source = &job->scene->images[how->color];
        if (source->data || *source->path)
            return MARROW_NONE;
    }
    if (how->mask != MARROW_NONE)
        decode_picture(job, how->mask, "is left out", &mask);
    if (color.rgba || mask.rgba)
        baked = combine(&color, &mask, how);
    const marrow_index image =
        baked.rgba ? add_picture(job, &baked, color.rgba ? how->color : how->mask) : MARROW_NONE;
    free(baked.rgba);
    free(color.rgba);
    free(mask.rgba);
    return image;
}

// For `base` with `mask` in its alpha. Either may be NULL.
static recipe make_recipe(converter *job, const marrow_map *base, const marrow_map *mask,
                          marrow_alpha_mode mode) {
    recipe how = {.color = image_of(job, base), .mask = image_of(job, mask), .strength = 1};
    how.keeps_alpha = !base || base->channels != MARROW_MAP_CHANNELS_RGB;
    how.mode = mode > MARROW_ALPHA_BLEND ? mode : MARROW_ALPHA_BLEND;
    if (mask && mask->slot == MARROW_SLOT_TRANSPARENCY) {
        how.is_inverted = true;
        how.strength = clamp(mask->strength, 0, 1);
        how.reads_luminance = mask->channels != MARROW_MAP_CHANNELS_ALPHA;
    } else if (mask) {
        how.reads_luminance = mask->channels == MARROW_MAP_CHANNELS_LUMINANCE;
    }
    return how;
}

// A texture with the sampler of `map`. Each image is baked once.
static marrow_index bake(converter *job, recipe how, const marrow_map *map) {
    const size_t known = job->images.count;
    marrow_index *image = table_slot(&job->images, &how, sizeof how);
    if (job->images.count > known)
        *image = bake_image(job, &how);
    if (*image == MARROW_NONE)
        return MARROW_NONE;
    const marrow_index key[] = {map->texture, *image};
    marrow_index *texture = table_slot(&job->textures, key, sizeof key);
    if (*texture == MARROW_NONE)
        *texture = add_texture(job, map->texture, *image);
    return *texture;
}

marrow_index bake_opacity(converter *job, const marrow_material *material, marrow_map *map) {
    const marrow_map *base = marrow_find_map(material, MARROW_SLOT_BASE_COLOR);
    const marrow_map *mask = marrow_find_map(material, MARROW_SLOT_OPACITY);
    mask = mask ? mask : marrow_find_map(material, MARROW_SLOT_TRANSPARENCY);
    if (mask)
        note_image(job, job->scene->textures[mask->texture].image);
    if (material->alpha_mode == MARROW_ALPHA_OPAQUE)
        return MARROW_NONE;
    if (base && mask && !have_same_uvs(base, mask)) {
        warn(&job->losses, "the opacity map of material \"%s\" has UVs of its own, and is left out",
             material->name);
        mask = NULL;
    }
    const bool changes_base = base && (material->alpha_mode > MARROW_ALPHA_BLEND ||
                                       base->channels == MARROW_MAP_CHANNELS_RGB);
    if (!mask && !changes_base)
        return MARROW_NONE;
    *map = base ? *base : *mask;
    return bake(job, make_recipe(job, base, mask, material->alpha_mode), map);
}

marrow_index bake_luminance(converter *job, const marrow_map *map) {
    return bake(job, make_recipe(job, NULL, map, MARROW_ALPHA_BLEND), map);
}
