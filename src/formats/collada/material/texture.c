// Images, samplers and the placement of a texture.
#include "formats/collada/material/texture.h"

#include "formats/collada/scene/extras.h"
#include "formats/textures.h"

static bool mrw_dae_decode_hex(mrw_dae_reader *reader, const mrw_dae_element *element,
                               marrow_image *image) {
    mrw_context *context = mrw_dae_at(reader->tree, element);
    const mrw_str text = mrw_dae_text(element);
    uint8_t *bytes = MRW_PUSH(context, MARROW_LIFETIME_BULK, uint8_t, text.size / 2 + 1);
    MRW_CHECK(bytes);
    size_t digits = 0;
    for (size_t i = 0; i < text.size; i++) {
        const int value = mrw_hex_value(text.data[i]);
        if (value >= 0) {
            bytes[digits / 2] = (uint8_t)(digits % 2 ? bytes[digits / 2] | value : value << 4);
            digits++;
        } else if (!mrw_is_space(text.data[i])) {
            return mrw_warn(context, MARROW_WARNING_BROKEN_IMAGE,
                            "the bytes of image \"%s\" are not hexadecimal", image->name);
        }
    }
    image->data = bytes;
    image->data_size = digits / 2;
    return true;
}

bool mrw_dae_add_image(mrw_dae_reader *reader, const mrw_dae_element *element) {
    if (element->made.image != MARROW_NONE)
        return true;
    const mrw_dae_element *created = mrw_dae_child(element, MRW_DAE_CREATE_2D);
    const mrw_dae_element *origin = mrw_dae_child(created ? created : element, MRW_DAE_INIT_FROM);
    const mrw_dae_element *ref = mrw_dae_child(origin, MRW_DAE_REF);
    const mrw_dae_element *hex = mrw_dae_child(origin, MRW_DAE_HEX);
    const mrw_dae_element *bytes = hex ? hex : mrw_dae_child(element, MRW_DAE_DATA);
    marrow_image image = MRW_ZERO;
    image.name = mrw_dae_label(element);
    image.uri = mrw_dae_text(ref ? ref : origin).data;
    if (mrw_dae_text(bytes).size > 0)
        MRW_CHECK(mrw_dae_decode_hex(reader, bytes, &image));
    mrw_dae_at(reader->tree, element);
    mrw_dae_edit(reader->tree, element)->made.image = marrow_add_image(reader->builder, &image);
    return element->made.image != MARROW_NONE;
}

static const mrw_dae_element *mrw_dae_sampler_of(const mrw_dae_effect *effect,
                                                 const mrw_dae_element *texture) {
    const mrw_str sid = mrw_dae_attribute(texture, MRW_DAE_TEXTURE);
    const mrw_dae_element *sampler = mrw_dae_parameter(effect, sid, MRW_DAE_SAMPLER2D);
    return sampler ? sampler : mrw_dae_parameter(effect, sid, MRW_DAE_SAMPLERCUBE);
}

// In 1.5 a texture names a sampler, which names the image. In 1.4 a surface stands between those
// two. Exporters skip any of these steps.
const mrw_dae_element *mrw_dae_image_in(const mrw_dae_effect *effect,
                                        const mrw_dae_element *holder) {
    mrw_dae_tree *tree = effect->reader->tree;
    const mrw_dae_element *texture = mrw_dae_child(holder, MRW_DAE_TEXTURE);
    const mrw_dae_element *sampler = mrw_dae_sampler_of(effect, texture);
    mrw_str reference = mrw_dae_attribute(texture, MRW_DAE_TEXTURE);
    const mrw_dae_element *link = mrw_dae_parameter(effect, reference, MRW_DAE_SAMPLER_IMAGE);
    if (!link)
        link = mrw_dae_child(sampler, MRW_DAE_INSTANCE_IMAGE);
    if (link)
        return mrw_dae_find(tree, link, mrw_dae_attribute(link, MRW_DAE_URL), MRW_DAE_IMAGE);
    if (sampler)
        reference = mrw_dae_text(mrw_dae_child(sampler, MRW_DAE_SOURCE));
    const mrw_dae_element *surface = mrw_dae_parameter(effect, reference, MRW_DAE_SURFACE);
    if (surface)
        reference = mrw_dae_text(mrw_dae_child(surface, MRW_DAE_INIT_FROM));
    return mrw_dae_find(tree, surface ? surface : texture, reference, MRW_DAE_IMAGE);
}

// The sampler's mode, unless Maya's flags on the <texture> say otherwise.
static marrow_wrap mrw_dae_read_wrap(mrw_dae_reader *reader, const mrw_dae_element *mode,
                                     const mrw_dae_element *texture, const char *wrap_flag,
                                     const char *mirror_flag) {
    static const char *const keywords[] = {"CLAMP", "MIRROR", "MIRROR_ONCE", "BORDER", "NONE"};
    static const marrow_wrap wraps[] = {MARROW_WRAP_CLAMP,  MARROW_WRAP_MIRROR, MARROW_WRAP_MIRROR,
                                        MARROW_WRAP_BORDER, MARROW_WRAP_BORDER, MARROW_WRAP_REPEAT};
    const marrow_wrap wrap = wraps[MRW_DAE_KEYWORD(mrw_dae_text(mode), keywords)];
    bool repeats = true;
    bool mirrors = false;
    mrw_dae_extra_flag(reader, texture, wrap_flag, &repeats);
    mrw_dae_extra_flag(reader, texture, mirror_flag, &mirrors);
    if (mirrors)
        return MARROW_WRAP_MIRROR;
    return !repeats && wrap == MARROW_WRAP_REPEAT ? MARROW_WRAP_CLAMP : wrap;
}

static marrow_filter mrw_dae_filter(mrw_str text) {
    if (mrw_str_starts(text, "NEAREST"))
        return MARROW_FILTER_NEAREST;
    return mrw_str_starts(text, "LINEAR") || mrw_str_is(text, "ANISOTROPIC")
               ? MARROW_FILTER_LINEAR
               : MARROW_FILTER_DEFAULT;
}

static void mrw_dae_read_sampler(mrw_dae_reader *reader, const mrw_dae_element *element,
                                 const mrw_dae_element *texture, marrow_sampler *sampler) {
    sampler->wrap_u = mrw_dae_read_wrap(reader, mrw_dae_child(element, MRW_DAE_WRAP_S), texture,
                                        "wrapU", "mirrorU");
    sampler->wrap_v = mrw_dae_read_wrap(reader, mrw_dae_child(element, MRW_DAE_WRAP_T), texture,
                                        "wrapV", "mirrorV");
    const mrw_str min = mrw_dae_text(mrw_dae_child(element, MRW_DAE_MINFILTER));
    const mrw_str mip = mrw_dae_text(mrw_dae_child(element, MRW_DAE_MIPFILTER));
    sampler->min_filter = mrw_dae_filter(min);
    sampler->mag_filter = mrw_dae_filter(mrw_dae_text(mrw_dae_child(element, MRW_DAE_MAGFILTER)));
    // As in LINEAR_MIPMAP_NEAREST.
    if (mrw_str_contains(min, "_MIPMAP_"))
        sampler->mip_filter = mrw_dae_filter(mrw_str_skip(min, mrw_str_find_last(min, '_') + 1));
    else if (mrw_str_is(mip, "NONE") && sampler->min_filter != MARROW_FILTER_DEFAULT)
        sampler->mip_filter = MARROW_FILTER_NONE;
    else
        sampler->mip_filter = mrw_dae_filter(mip);
}

static bool mrw_dae_read_map(mrw_dae_effect *effect, const mrw_dae_element *texture,
                             const mrw_dae_element *image, marrow_map *map) {
    mrw_dae_reader *reader = effect->reader;
    MRW_CHECK(mrw_dae_add_image(reader, image));
    marrow_texture value = marrow_default_texture();
    value.name = mrw_dae_label(image);
    value.image = image->made.image;
    mrw_dae_read_sampler(reader, mrw_dae_sampler_of(effect, texture), texture, &value.sampler);

    float degrees = 0;
    mrw_dae_extra_float(reader, texture, "repeatU", &map->scale.x);
    mrw_dae_extra_float(reader, texture, "repeatV", &map->scale.y);
    mrw_dae_extra_float(reader, texture, "offsetU", &map->offset.x);
    mrw_dae_extra_float(reader, texture, "offsetV", &map->offset.y);
    mrw_dae_extra_float(reader, texture, "rotateUV", &degrees);
    map->rotation = degrees * (float)(MRW_PI / 180);
    map->texture = mrw_share_texture(reader->builder, effect->textures, &value);
    return map->texture != MARROW_NONE;
}

marrow_map *mrw_dae_add_map(mrw_dae_effect *effect, const mrw_dae_element *holder,
                            marrow_slot slot) {
    mrw_context *context = effect->reader->context;
    const mrw_dae_element *texture = mrw_dae_child(holder, MRW_DAE_TEXTURE);
    const mrw_dae_element *image = mrw_dae_image_in(effect, holder);
    if (texture && !image)
        mrw_warn(mrw_dae_at(effect->reader->tree, texture), MARROW_WARNING_REFERENCE,
                 "<texture> \"%.*s\" leads to no <image>",
                 MRW_SHOW(mrw_dae_attribute(texture, MRW_DAE_TEXTURE)));
    marrow_map map = marrow_default_map();
    map.slot = slot;
    if (!image || !mrw_dae_read_map(effect, texture, image, &map) ||
        !MRW_APPEND(context, &effect->texcoords, mrw_dae_attribute(texture, MRW_DAE_TEXCOORD)) ||
        !MRW_APPEND(context, &effect->maps, map))
        return NULL;
    return &effect->maps.items[effect->maps.count - 1];
}
