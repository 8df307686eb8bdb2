// Images, samplers and the placement of a texture.
#include "formats/collada/material/texture.h"

#include "formats/collada/scene/extras.h"
#include "formats/textures.h"
#include "io/files/base64.h"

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
    return digits % 2 == 0 ||
           mrw_warn(context, MARROW_WARNING_BROKEN_IMAGE,
                    "the bytes of image \"%s\" end with half a byte", image->name);
}

static const mrw_dae_element *mrw_dae_image_origin(const mrw_dae_element *image) {
    const mrw_dae_element *created = mrw_dae_child(image, MRW_DAE_CREATE_2D);
    return mrw_dae_child(created ? created : image, MRW_DAE_INIT_FROM);
}

mrw_str mrw_dae_image_uri(const mrw_dae_element *image) {
    const mrw_dae_element *origin = mrw_dae_image_origin(image);
    const mrw_dae_element *ref = mrw_dae_child(origin, MRW_DAE_REF);
    return mrw_dae_text(ref ? ref : origin);
}

bool mrw_dae_add_image(mrw_dae_reader *reader, const mrw_dae_element *element) {
    if (element->made.image != MARROW_NONE)
        return true;
    mrw_context *context = mrw_dae_at(reader->tree, element);
    const mrw_dae_element *hex = mrw_dae_child(mrw_dae_image_origin(element), MRW_DAE_HEX);
    const mrw_dae_element *bytes = hex ? hex : mrw_dae_child(element, MRW_DAE_DATA);
    const mrw_str uri = mrw_dae_image_uri(element);
    marrow_image image = MRW_ZERO;
    image.name = mrw_dae_label(element);
    if (mrw_is_data_uri(uri)) {
        MRW_CHECK(mrw_decode_data_uri(context, uri, &image.data, &image.data_size));
        MRW_CHECK(image.data || mrw_warn(context, MARROW_WARNING_BROKEN_IMAGE,
                                         "the data URI of image \"%s\" is malformed", image.name));
    } else if (uri.size > 0) {
        image.uri = mrw_dae_resolve(reader->tree, element, uri).data;
    }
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
const mrw_dae_element *mrw_dae_image_of(const mrw_dae_effect *effect,
                                        const mrw_dae_element *texture) {
    mrw_dae_tree *tree = effect->reader->tree;
    const mrw_dae_element *sampler = mrw_dae_sampler_of(effect, texture);
    mrw_str reference = mrw_dae_attribute(texture, MRW_DAE_TEXTURE);
    // Each step may search all the parameters.
    const uint64_t elements = (uint64_t)effect->element->size + effect->instance->size;
    if (!texture || !mrw_work(tree->context, 64 * elements))
        return NULL;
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
    static const char *const keywords[] = {"WRAP",        "CLAMP",  "MIRROR",
                                           "MIRROR_ONCE", "BORDER", "NONE"};
    static const marrow_wrap wraps[] = {MARROW_WRAP_REPEAT, MARROW_WRAP_CLAMP,  MARROW_WRAP_MIRROR,
                                        MARROW_WRAP_MIRROR, MARROW_WRAP_BORDER, MARROW_WRAP_BORDER};
    size_t choice = 0;
    bool repeats = true;
    bool mirrors = false;
    MRW_DAE_READ_WORD(reader->tree, mode, MRW_DAE_CONTENT, keywords, &choice);
    mrw_dae_extra_flag(reader, texture, wrap_flag, &repeats);
    mrw_dae_extra_flag(reader, texture, mirror_flag, &mirrors);
    if (mirrors)
        return MARROW_WRAP_MIRROR;
    return !repeats && wraps[choice] == MARROW_WRAP_REPEAT ? MARROW_WRAP_CLAMP : wraps[choice];
}

// A <minfilter>, <magfilter> or <mipfilter>, or an empty text if it is absent or unknown.
static mrw_str mrw_dae_read_filter_word(mrw_dae_reader *reader, const mrw_dae_element *sampler,
                                        mrw_dae_name name) {
    static const char *const keywords[] = {"NONE",
                                           "NEAREST",
                                           "LINEAR",
                                           "ANISOTROPIC",
                                           "NEAREST_MIPMAP_NEAREST",
                                           "NEAREST_MIPMAP_LINEAR",
                                           "LINEAR_MIPMAP_NEAREST",
                                           "LINEAR_MIPMAP_LINEAR"};
    size_t choice = MRW_COUNT_OF(keywords);
    MRW_DAE_READ_WORD(reader->tree, mrw_dae_child(sampler, name), MRW_DAE_CONTENT, keywords,
                      &choice);
    return mrw_str_of(choice < MRW_COUNT_OF(keywords) ? keywords[choice] : "");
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
    const mrw_str min = mrw_dae_read_filter_word(reader, element, MRW_DAE_MINFILTER);
    const mrw_str mip = mrw_dae_read_filter_word(reader, element, MRW_DAE_MIPFILTER);
    sampler->min_filter = mrw_dae_filter(min);
    sampler->mag_filter =
        mrw_dae_filter(mrw_dae_read_filter_word(reader, element, MRW_DAE_MAGFILTER));
    // As in LINEAR_MIPMAP_NEAREST.
    if (mrw_str_contains(min, "_MIPMAP_"))
        sampler->mip_filter = mrw_dae_filter(mrw_str_skip(min, mrw_str_find_last(min, '_') + 1));
    else if (mrw_str_is(mip, "NONE") && sampler->min_filter != MARROW_FILTER_DEFAULT)
        sampler->mip_filter = MARROW_FILTER_NONE;
    else
        sampler->mip_filter = mrw_dae_filter(mip);
}

// Maya's placement, which the exporters of 3ds Max write too, or Mixamo's.
static void mrw_dae_read_placement(mrw_dae_reader *reader, const mrw_dae_element *texture,
                                   marrow_map *map) {
    static const char *const names[][2] = {{"repeatU", "scaleu"},
                                           {"repeatV", "scalev"},
                                           {"offsetU", "offsetu"},
                                           {"offsetV", "offsetv"},
                                           {"rotateUV", "angle"}};
    float degrees = 0;
    float *const values[] = {&map->scale.x, &map->scale.y, &map->offset.x, &map->offset.y,
                             &degrees};
    const mrw_dae_element *offsets = mrw_dae_extra(reader, texture, "offsets");
    for (size_t i = 0; i < MRW_COUNT_OF(names); i++) {
        mrw_dae_extra_float(reader, offsets, names[i][1], values[i]);
        mrw_dae_extra_float(reader, texture, names[i][0], values[i]);
    }
    mrw_rotate_map(map, degrees);
}

// Maya can confine a texture to a frame, outside which the surface has a plain colour.
static void mrw_dae_warn_of_frame(mrw_dae_reader *reader, const mrw_dae_element *texture) {
    static const char *const names[] = {"coverageU", "coverageV", "translateFrameU",
                                        "translateFrameV", "rotateFrame"};
    for (size_t i = 0; i < MRW_COUNT_OF(names); i++) {
        const float usual = mrw_str_starts(mrw_str_of(names[i]), "coverage") ? 1 : 0;
        float value = usual;
        mrw_dae_extra_float(reader, texture, names[i], &value);
        if (value != usual)
            mrw_warn(mrw_dae_at(reader->tree, texture), MARROW_WARNING_APPROXIMATED,
                     "the <%s> of a texture is ignored", names[i]);
    }
}

marrow_map *mrw_dae_add_map(mrw_dae_effect *effect, const mrw_dae_element *texture,
                            marrow_slot slot) {
    mrw_dae_reader *reader = effect->reader;
    const mrw_dae_element *image = mrw_dae_image_of(effect, texture);
    if (texture && !image)
        mrw_warn(mrw_dae_at(reader->tree, texture), MARROW_WARNING_REFERENCE,
                 "<texture> \"%.*s\" leads to no <image>",
                 MRW_SHOW(mrw_dae_attribute(texture, MRW_DAE_TEXTURE)));
    if (!texture || !image || !mrw_dae_add_image(reader, image))
        return NULL;
    marrow_texture value = marrow_default_texture();
    value.name = mrw_dae_label(image);
    value.image = mrw_dae_edit(reader->tree, texture)->made.image = image->made.image;
    mrw_dae_read_sampler(reader, mrw_dae_sampler_of(effect, texture), texture, &value.sampler);
    marrow_map map = marrow_default_map();
    map.slot = slot;
    map.texture = mrw_share_texture(reader->builder, effect->textures, &value);
    mrw_dae_read_placement(reader, texture, &map);
    mrw_dae_warn_of_frame(reader, texture);
    if (!mrw_ok(reader->context) ||
        !MRW_APPEND(reader->context, &effect->texcoords,
                    mrw_dae_attribute(texture, MRW_DAE_TEXCOORD)) ||
        !MRW_APPEND(reader->context, &effect->maps, map))
        return NULL;
    return &effect->maps.items[effect->maps.count - 1];
}

bool mrw_dae_warn_of_unused_textures(const mrw_dae_effect *effect) {
    const mrw_dae_element *const roots[] = {effect->element, mrw_dae_parent(effect->instance)};
    for (size_t i = 0; i < MRW_COUNT_OF(roots); i++) {
        for (const mrw_dae_element *at = roots[i]; at && at < roots[i] + roots[i]->size; at++) {
            if (at->name != MRW_DAE_TEXTURE || at->made.image != MARROW_NONE ||
                !mrw_dae_image_of(effect, at))
                continue;
            const char *slot = mrw_dae_attribute(mrw_dae_parent(at), MRW_DAE_FOREIGN).data;
            MRW_CHECK(mrw_warn(mrw_dae_at(effect->reader->tree, at), MARROW_WARNING_SKIPPED,
                               "a texture in <%.120s> of material \"%s\" is left out",
                               slot ? slot : mrw_dae_spelling(mrw_dae_parent(at)->name),
                               effect->material.name));
        }
    }
    return mrw_ok(effect->reader->context);
}
