// Textures and samplers.
#include "images.h"

// Types of image that a texture has through an extension.
static const struct {
    const char *extension;
    marrow_image_type type;
} encodings[] = {{"EXT_texture_webp", MARROW_IMAGE_WEBP},
                 {"KHR_texture_basisu", MARROW_IMAGE_KTX2},
                 {"MSFT_texture_dds", MARROW_IMAGE_DDS},
                 {"EXT_texture_avif", MARROW_IMAGE_AVIF}};

// The images of a texture in the output, each of which may be MARROW_NONE.
typedef struct texture_sources {
    marrow_index plain;
    marrow_index encoded[COUNT_OF(encodings)];
} texture_sources;

static void write_wrap(converter *job, json *out, const char *key, marrow_wrap wrap) {
    if (wrap == MARROW_WRAP_BORDER)
        warn(&job->losses, "textures with a border colour are clamped to their edge instead");
    if (wrap != MARROW_WRAP_REPEAT)
        json_size(out, key, wrap == MARROW_WRAP_MIRROR ? 33648 : 33071);
}

// OpenGL's constants for nearest and linear follow one another.
static void write_filters(json *out, const marrow_sampler *sampler) {
    static const size_t nearest_by_mip_filter[] = {[MARROW_FILTER_DEFAULT] = 9986,
                                                   [MARROW_FILTER_NEAREST] = 9984,
                                                   [MARROW_FILTER_LINEAR] = 9986,
                                                   [MARROW_FILTER_NONE] = 9728};
    if (sampler->mag_filter != MARROW_FILTER_DEFAULT)
        json_size(out, "magFilter", sampler->mag_filter == MARROW_FILTER_NEAREST ? 9728 : 9729);
    if (sampler->min_filter != MARROW_FILTER_DEFAULT ||
        sampler->mip_filter != MARROW_FILTER_DEFAULT)
        json_size(out, "minFilter",
                  nearest_by_mip_filter[sampler->mip_filter] +
                      (sampler->min_filter != MARROW_FILTER_NEAREST));
}

// MARROW_NONE for the default one.
static marrow_index get_sampler(converter *job, const marrow_sampler *sampler) {
    json members = {0};
    json_name(&members, sampler->name);
    write_filters(&members, sampler);
    write_wrap(job, &members, "wrapS", sampler->wrap_u);
    write_wrap(job, &members, "wrapT", sampler->wrap_v);
    write_attachments(job, &members, &sampler->extras);
    marrow_index *written = table_slot(&job->samplers, members.text.data, members.text.size);
    if (*written == MARROW_NONE && members.text.size > 0) {
        json_raw(begin_item(&job->glb, LIST_SAMPLERS), NULL, members.text.data, members.text.size);
        *written = end_item(&job->glb, LIST_SAMPLERS);
    }
    free(members.text.data);
    return *written;
}

static marrow_index write_texture(converter *job, const marrow_texture *texture,
                                  const texture_sources *sources) {
    json *out = begin_item(&job->glb, LIST_TEXTURES);
    json_name(out, texture->name);
    json_index(out, "sampler", get_sampler(job, &texture->sampler));
    json_index(out, "source", sources->plain);
    json_object(out, "extensions");
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        if (sources->encoded[i] == MARROW_NONE)
            continue;
        if (sources->plain == MARROW_NONE)
            require_extension(&job->glb, encodings[i].extension);
        json_object(out, use_extension(&job->glb, encodings[i].extension));
        json_size(out, "source", sources->encoded[i]);
        json_end(out);
    }
    end_extensions(job, out, &texture->extras);
    write_extras(out, &texture->extras, NULL, NULL);
    return end_item(&job->glb, LIST_TEXTURES);
}

marrow_index add_texture(converter *job, marrow_index texture, marrow_index image) {
    const texture_sources sources = {image, {MARROW_NONE, MARROW_NONE, MARROW_NONE, MARROW_NONE}};
    return write_texture(job, &job->scene->textures[texture], &sources);
}

// Few programs read DDS, so one that is a texture's only image becomes a PNG.
static bool embed_sources(converter *job, const marrow_texture *texture, texture_sources *sources) {
    const marrow_index others[] = {texture->webp_image, texture->ktx2_image, texture->dds_image,
                                   texture->avif_image};
    const marrow_image_type main_type = job->scene->images[texture->image].type;
    const bool has_plain = main_type != MARROW_IMAGE_WEBP && main_type != MARROW_IMAGE_KTX2 &&
                           main_type != MARROW_IMAGE_AVIF;
    sources->plain = has_plain ? get_plain_image(job, texture->image) : MARROW_NONE;
    bool has_any = sources->plain != MARROW_NONE;
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        const marrow_index image =
            !has_plain && main_type == encodings[i].type ? texture->image : others[i];
        const bool fits =
            image != MARROW_NONE && job->scene->images[image].type == encodings[i].type;
        sources->encoded[i] = fits ? get_image(job, image) : MARROW_NONE;
        has_any = has_any || sources->encoded[i] != MARROW_NONE;
    }
    return has_any;
}

marrow_index get_texture(converter *job, marrow_index texture) {
    const marrow_texture *source = &job->scene->textures[texture];
    marrow_index *written = table_slot(&job->textures, &texture, sizeof texture);
    texture_sources sources;
    if (source->image == MARROW_NONE)
        warn(&job->losses, "texture \"%s\" is left out: it has no image", source->name);
    else if (*written == MARROW_NONE && embed_sources(job, source, &sources))
        *written = write_texture(job, source, &sources);
    return *written;
}
