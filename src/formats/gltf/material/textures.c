// Images, samplers, textures, and a material's use of them.
#include "formats/gltf/material/textures.h"

#include "formats/gltf/document/fields.h"
#include "io/files/base64.h"

// ---- Images ----

// The image's first bytes have the last word; this type counts where they cannot be seen.
static bool mrw_gltf_read_mime_type(mrw_gltf *gltf, const mrw_json *json, marrow_image *image) {
    const char *name = NULL;
    MRW_CHECK(mrw_gltf_get_string(gltf, json, "mimeType", &name));
    if (!name)
        return !mrw_json_get(json, "bufferView") || mrw_gltf_require(gltf, json, "mimeType") ||
               mrw_gltf_forgive(gltf, "the data tells the type");
    for (size_t type = MARROW_IMAGE_PNG; type <= MARROW_IMAGE_AVIF; type++) {
        if (strcmp(name, marrow_image_mime_type((marrow_image_type)type)) == 0) {
            image->type = (marrow_image_type)type;
            return true;
        }
    }
    return MRW_GLTF_WARN(gltf, "mimeType", MARROW_WARNING_INVALID,
                         "\"%.60s\" is unknown; the data tells the type", name);
}

static bool mrw_gltf_read_image_source(mrw_gltf *gltf, const mrw_json *json, marrow_image *image) {
    marrow_index view = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_link(gltf, json, "bufferView", gltf->view_count, &view));
    if (mrw_gltf_is_set_aside(gltf, MRW_GLTF_VIEW, view))
        view = MARROW_NONE;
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
                             "the image has neither a uri nor a usable bufferView");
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
    return mrw_gltf_get_common(gltf, json, &image.name, &image.extras) &&
           mrw_gltf_read_mime_type(gltf, json, &image) &&
           mrw_gltf_read_image_source(gltf, json, &image) &&
           marrow_add_image(gltf->builder, &image) != MARROW_NONE;
}

// ---- Samplers ----

bool mrw_gltf_read_sampler(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const int32_t wraps[] = {10497, 33071, 33648, 33069, 0};               // as marrow_wrap
    static const int32_t filters[] = {-1, 9728, 9729, 9984, 9985, 9986, 9987, 0}; // -1: unset
    static const marrow_filter within_and_between_levels[][2] = {
        {MARROW_FILTER_DEFAULT, MARROW_FILTER_DEFAULT},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_NONE},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_NONE},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_NEAREST, MARROW_FILTER_LINEAR},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR}};
    marrow_sampler sampler = MRW_ZERO;
    uint32_t wrap_u = 0, wrap_v = 0, magnifying = 0, minifying = 0;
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
    return mrw_gltf_require_index(gltf, json, "source", gltf->image_count, (marrow_index *)image);
}

bool mrw_gltf_read_texture(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const char *const extensions[] = {"KHR_texture_basisu", "EXT_texture_webp",
                                             "MSFT_texture_dds", "EXT_texture_avif"};
    marrow_texture texture = marrow_default_texture();
    marrow_index *const images[] = {&texture.ktx2_image, &texture.webp_image, &texture.dds_image,
                                    &texture.avif_image};
    marrow_index sampler = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &texture.name, &texture.extras) &&
              mrw_gltf_get_link(gltf, json, "sampler", gltf->samplers.count, &sampler) &&
              mrw_gltf_get_link(gltf, json, "source", gltf->image_count, &texture.image));
    if (sampler != MARROW_NONE)
        texture.sampler = gltf->samplers.items[sampler];
    for (size_t i = 0; i < MRW_COUNT_OF(extensions); i++) {
        MRW_CHECK(mrw_gltf_read_optional_extension(gltf, json, extensions[i], mrw_gltf_read_source,
                                                   images[i]));
        if (texture.image == MARROW_NONE)
            texture.image = *images[i];
    }
    return marrow_add_texture(gltf->builder, &texture) != MARROW_NONE;
}

static bool mrw_gltf_read_texcoord_set(mrw_gltf *gltf, const mrw_json *json, marrow_map *map) {
    marrow_index set = MARROW_NONE;
    MRW_CHECK(mrw_gltf_get_link(gltf, json, "texCoord", MARROW_NONE, &set));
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

static bool mrw_gltf_fill_map(mrw_gltf *gltf, const mrw_json *json, marrow_map *map) {
    const bool is_normal =
        map->slot == MARROW_SLOT_NORMAL || map->slot == MARROW_SLOT_CLEARCOAT_NORMAL;
    return mrw_gltf_as_object(gltf, json) &&
           mrw_gltf_require_index(gltf, json, "index", gltf->texture_count, &map->texture) &&
           mrw_gltf_read_texcoord_set(gltf, json, map) &&
           mrw_gltf_read_optional_extension(gltf, json, "KHR_texture_transform",
                                            mrw_gltf_read_texture_transform, map) &&
           mrw_gltf_get_extras(gltf, json, &map->extras) &&
           (!is_normal || mrw_gltf_get_floats(gltf, json, "scale", 1, &map->strength)) &&
           (map->slot != MARROW_SLOT_OCCLUSION ||
            mrw_gltf_get_floats(gltf, json, "strength", 1, &map->strength));
}

bool mrw_gltf_read_map(mrw_gltf *gltf, const mrw_json *object, const char *key, marrow_slot slot) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return true;
    marrow_map map = marrow_default_map();
    map.slot = slot;
    mrw_gltf_enter(gltf, key);
    return mrw_gltf_leave(gltf, mrw_gltf_fill_map(gltf, json, &map))
               ? MRW_APPEND(gltf->context, &gltf->maps, map)
               : mrw_gltf_forgive(gltf, "the map is left out");
}
