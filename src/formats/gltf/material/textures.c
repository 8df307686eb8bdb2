// Images, samplers, textures, and a material's use of them.
#include "formats/gltf/material/textures.h"

#include "formats/gltf/document/fields.h"
#include "io/files/base64.h"

// ---- Images ----

static marrow_image_type mrw_gltf_image_type(const mrw_json *mime_type) {
    static const char *const names[] = {"image/png",  "image/jpeg",       "image/ktx2",
                                        "image/webp", "image/vnd-ms.dds", NULL};
    static const marrow_image_type types[] = {MARROW_IMAGE_PNG, MARROW_IMAGE_JPEG,
                                              MARROW_IMAGE_KTX2, MARROW_IMAGE_WEBP,
                                              MARROW_IMAGE_DDS};
    const marrow_index choice = mrw_gltf_choose(mime_type, names);
    return choice == MARROW_NONE ? MARROW_IMAGE_UNKNOWN : types[choice];
}

static bool mrw_gltf_read_image_source(mrw_gltf *gltf, const mrw_json *json, marrow_image *image) {
    marrow_index view = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_index(gltf, json, "bufferView", gltf->view_count, &view));
    if (view != MARROW_NONE) {
        if (!gltf->options->skip_images) {
            image->data = gltf->views.items[view].data;
            image->data_size = gltf->views.items[view].size;
        }
        return true;
    }
    const mrw_json *uri = mrw_json_get(json, "uri");
    if (!uri || uri->kind != MRW_JSON_STRING)
        return MRW_GLTF_WARN(gltf, NULL, MARROW_WARNING_BROKEN_IMAGE,
                             "the image has neither a uri nor a bufferView");
    if (!mrw_is_data_uri(mrw_json_uri(uri))) {
        image->uri = uri->string;
        return true;
    }
    if (gltf->options->skip_images)
        return true;
    MRW_CHECK(
        mrw_decode_data_uri(gltf->context, mrw_json_uri(uri), &image->data, &image->data_size));
    if (image->data)
        return true;
    image->data_size = 0;
    return MRW_GLTF_WARN(gltf, "uri", MARROW_WARNING_BROKEN_IMAGE,
                         "the data URI is not valid base64");
}

bool mrw_gltf_read_image(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    marrow_image image = MRW_ZERO;
    image.type = mrw_gltf_image_type(mrw_json_get(json, "mimeType"));
    return mrw_gltf_get_common(gltf, json, &image.name, &image.extras) &&
           mrw_gltf_read_image_source(gltf, json, &image) &&
           marrow_add_image(gltf->builder, &image) != MARROW_NONE;
}

// ---- Samplers ----

// The place of an OpenGL constant in a list that ends with 0. It is 0 if absent or unknown.
static bool mrw_gltf_get_constant(mrw_gltf *gltf, const mrw_json *json, const char *key,
                                  const int32_t *constants, size_t *place) {
    const mrw_json *member = mrw_json_get(json, key);
    int64_t value = 0;
    *place = 0;
    if (!member)
        return true;
    for (size_t i = 0; mrw_json_to_integer(member, &value) && constants[i] != 0; i++) {
        if (constants[i] == value) {
            *place = i;
            return true;
        }
    }
    return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_INVALID, "ignored %.*s: no such mode",
                         MRW_SHOW(member->source));
}

bool mrw_gltf_read_sampler(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const int32_t wraps[] = {10497, 33071, 33648, 33069, 0}; // as marrow_wrap
    static const int32_t filters[] = {-1, 9728, 9729, 9984, 9985, 9986, 9987, 0};
    static const marrow_filter within_and_between_levels[][2] = {
        {MARROW_FILTER_DEFAULT, MARROW_FILTER_DEFAULT},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_NONE},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_NONE},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_LINEAR},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR}};
    marrow_sampler sampler = MRW_ZERO;
    size_t wrap_u = 0, wrap_v = 0, magnifying = 0, minifying = 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &sampler.name, &sampler.extras) &&
              mrw_keep_string(gltf->builder, &sampler.name) &&
              mrw_gltf_get_constant(gltf, json, "wrapS", wraps, &wrap_u) &&
              mrw_gltf_get_constant(gltf, json, "wrapT", wraps, &wrap_v) &&
              mrw_gltf_get_constant(gltf, json, "magFilter", filters, &magnifying) &&
              mrw_gltf_get_constant(gltf, json, "minFilter", filters, &minifying));
    sampler.wrap_u = (marrow_wrap)wrap_u;
    sampler.wrap_v = (marrow_wrap)wrap_v;
    sampler.mag_filter = within_and_between_levels[magnifying][0];
    sampler.min_filter = within_and_between_levels[minifying][0];
    sampler.mip_filter = within_and_between_levels[minifying][1];
    return MRW_APPEND(gltf->context, &gltf->samplers, sampler);
}

// ---- Textures ----

static bool mrw_gltf_read_source(mrw_gltf *gltf, const mrw_json *json, void *image) {
    return mrw_gltf_get_index(gltf, json, "source", gltf->image_count, (marrow_index *)image);
}

bool mrw_gltf_read_texture(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const char *const extensions[] = {"KHR_texture_basisu", "EXT_texture_webp",
                                             "MSFT_texture_dds"};
    marrow_texture texture = marrow_default_texture();
    marrow_index *const images[] = {&texture.ktx2_image, &texture.webp_image, &texture.dds_image};
    marrow_index sampler = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &texture.name, &texture.extras) &&
              mrw_gltf_get_index(gltf, json, "sampler", gltf->samplers.count, &sampler) &&
              mrw_gltf_read_source(gltf, json, &texture.image));
    if (sampler != MARROW_NONE)
        texture.sampler = gltf->samplers.items[sampler];
    for (size_t i = 0; i < MRW_COUNT_OF(extensions); i++) {
        MRW_CHECK(
            mrw_gltf_read_extension(gltf, json, extensions[i], mrw_gltf_read_source, images[i]));
        if (texture.image == MARROW_NONE)
            texture.image = *images[i];
    }
    return marrow_add_texture(gltf->builder, &texture) != MARROW_NONE;
}

static bool mrw_gltf_read_texcoord_set(mrw_gltf *gltf, const mrw_json *json, marrow_map *map) {
    marrow_index set = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_index(gltf, json, "texCoord", MARROW_NONE, &set));
    if (set != MARROW_NONE)
        map->texcoord_set = set;
    return true;
}

static bool mrw_gltf_read_texture_transform(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_map *map = (marrow_map *)target;
    return mrw_gltf_get_floats(gltf, json, "offset", 2, &map->offset) &&
           mrw_gltf_get_floats(gltf, json, "rotation", 1, &map->rotation) &&
           mrw_gltf_get_floats(gltf, json, "scale", 2, &map->scale) &&
           mrw_gltf_read_texcoord_set(gltf, json, map);
}

bool mrw_gltf_read_map(mrw_gltf *gltf, const mrw_json *object, const char *key, marrow_slot slot) {
    const mrw_json *json = NULL;
    MRW_CHECK(mrw_gltf_get_object(gltf, object, key, &json));
    if (!json)
        return true;
    marrow_map map = marrow_default_map();
    map.slot = slot;
    mrw_gltf_enter(gltf, key);
    MRW_CHECK(mrw_gltf_get_index(gltf, json, "index", gltf->texture_count, &map.texture) &&
              mrw_gltf_read_texcoord_set(gltf, json, &map) &&
              mrw_gltf_read_extension(gltf, json, "KHR_texture_transform",
                                      mrw_gltf_read_texture_transform, &map) &&
              mrw_gltf_get_extras(gltf, json, &map.extras));
    if (slot == MARROW_SLOT_NORMAL || slot == MARROW_SLOT_CLEARCOAT_NORMAL)
        MRW_CHECK(mrw_gltf_get_floats(gltf, json, "scale", 1, &map.strength));
    if (slot == MARROW_SLOT_OCCLUSION)
        MRW_CHECK(mrw_gltf_get_floats(gltf, json, "strength", 1, &map.strength));
    mrw_leave(gltf->context);
    if (map.texture != MARROW_NONE)
        return MRW_APPEND(gltf->context, &gltf->maps, map);
    return mrw_json_get(json, "index") ||
           MRW_GLTF_WARN(gltf, key, MARROW_WARNING_REFERENCE, "names no texture");
}
