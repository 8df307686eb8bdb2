// A builder's life, its memory, and the helpers that every marrow_add_ call shares.
#include "build/builder.h"

#include "base/utf8.h"
#include "build/scan.h"

marrow_builder *mrw_builder_create(const marrow_options *options, const char *model_path) {
    marrow_allocator allocator = MRW_ZERO;
    if (options && options->allocator.allocate && options->allocator.release)
        allocator = options->allocator;
    marrow_builder *builder = (marrow_builder *)mrw_allocator_allocate(&allocator, sizeof *builder);
    if (!builder)
        return NULL;
    memset(builder, 0, sizeof *builder);
    mrw_context_init(&builder->context, options);
    builder->context.options.allocator = allocator;
    builder->context.file = model_path ? model_path : "";
    builder->scene.default_subscene = MARROW_NONE;
    mrw_files_init(&builder->files, &builder->context, model_path);
    const marrow_asset asset = MRW_ZERO;
    marrow_set_asset(builder, &asset);
    marrow_set_extras(builder, &asset.extras);
    return builder;
}

marrow_builder *marrow_create_builder(const marrow_options *options) {
    return mrw_builder_create(options, NULL);
}

mrw_context *mrw_builder_context(marrow_builder *builder) {
    return &builder->context;
}

mrw_files *mrw_builder_files(marrow_builder *builder) {
    return &builder->files;
}

const marrow_vertex_set *mrw_added_vertex_set(const marrow_builder *builder, marrow_index index) {
    return &builder->vertex_sets.items[index];
}

void mrw_promise_private_streams(marrow_builder *builder) {
    builder->has_private_streams = true;
}

bool mrw_expect(marrow_builder *builder, const mrw_expected *expected) {
    mrw_context *context = &builder->context;
    return MRW_RESERVE(context, &builder->nodes, expected->nodes) &&
           MRW_RESERVE(context, &builder->instances, expected->instances) &&
           MRW_RESERVE(context, &builder->meshes, expected->meshes) &&
           MRW_RESERVE(context, &builder->mesh_materials, expected->meshes) &&
           MRW_RESERVE(context, &builder->vertex_sets, expected->vertex_sets) &&
           MRW_RESERVE(context, &builder->materials, expected->materials);
}

bool mrw_accepts(marrow_builder *builder, const void *argument) {
    return builder && mrw_ok(&builder->context) &&
           (argument || MRW_FAIL(&builder->context, MARROW_ERROR_ARGUMENT,
                                 "the builder was given NULL in place of data"));
}

void *mrw_begin_adding(marrow_builder *builder, size_t array_offset, const void *given,
                       size_t size) {
    if (!mrw_accepts(builder, given))
        return NULL;
    mrw_chars array; // all arrays have its layout
    memcpy(&array, (char *)builder + array_offset, sizeof array);
    if (array.count == array.capacity) {
        if (!mrw_array_grow(&builder->context, &array.items, &array.capacity, array.count, 1, size))
            return NULL;
        memcpy((char *)builder + array_offset, &array, sizeof array);
    }
    return memcpy(array.items + array.count * size, given, size);
}

void *marrow_allocate(marrow_builder *builder, marrow_lifetime lifetime, size_t count,
                      size_t size) {
    if (!mrw_accepts(builder, builder))
        return NULL;
    if ((size_t)lifetime < MRW_LIFETIME_COUNT)
        return mrw_push(&builder->context, lifetime, count, size);
    mrw_set_error(&builder->context, MARROW_ERROR_ARGUMENT, "no such lifetime");
    return NULL;
}

const void *mrw_keep_array(marrow_builder *builder, marrow_lifetime lifetime, const void *items,
                           size_t count, size_t size) {
    mrw_context *context = &builder->context;
    if (count == 0)
        return mrw_push(context, lifetime, 0, size);
    if (!mrw_accepts(builder, items))
        return NULL;
    return mrw_arena_owns(&context->arenas[lifetime], items)
               ? items
               : mrw_push_copy(context, lifetime, items, count, size);
}

void *mrw_copy_array(marrow_builder *builder, const void *items, size_t count, size_t size) {
    return count == 0 || mrw_accepts(builder, items)
               ? mrw_push_copy(&builder->context, MARROW_LIFETIME_SCENE, items, count, size)
               : NULL;
}

const float *mrw_keep_floats(marrow_builder *builder, marrow_lifetime lifetime, const float *values,
                             size_t count, size_t components, const char *what) {
    mrw_context *context = &builder->context;
    const size_t size = components * sizeof(float);
    const float *kept = (const float *)mrw_keep_array(builder, lifetime, values, count, size);
    if (!kept || !mrw_work(context, mrw_product(count, components)))
        return NULL;
    if (mrw_all_finite(kept, count * components))
        return kept;
    float *repaired = (float *)mrw_push(context, lifetime, count, size);
    size_t faults = 0;
    for (size_t i = 0; repaired && i < count * components; i++) {
        faults += !mrw_is_finite(kept[i]);
        repaired[i] = mrw_is_finite(kept[i]) ? kept[i] : 0;
    }
    return mrw_warn_times(context, MARROW_WARNING_NUMBER, faults,
                          "%s that are not finite are read as 0", what)
               ? repaired
               : NULL;
}

bool mrw_require_index(marrow_builder *builder, size_t index, size_t count, const char *what) {
    if (index == MARROW_NONE)
        return MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "a %s is required", what);
    return index < count || MRW_FAIL(&builder->context, MARROW_ERROR_INVALID,
                                     "%s %zu is out of range (there are %zu)", what, index, count);
}

bool mrw_require_finite(marrow_builder *builder, const void *floats, size_t size,
                        const char *what) {
    return mrw_all_finite((const float *)floats, size / sizeof(float)) ||
           MRW_FAIL(&builder->context, MARROW_ERROR_INVALID, "%s has a number that is not finite",
                    what);
}

bool mrw_keep_string(marrow_builder *builder, const char **text) {
    mrw_context *context = &builder->context;
    if (!*text || !**text) {
        *text = "";
        return true;
    }
    const mrw_str given = mrw_str_of(*text);
    MRW_CHECK(mrw_work(context, given.size));
    if (mrw_utf8_is_valid(given)) {
        *text =
            (const char *)mrw_keep_array(builder, MARROW_LIFETIME_SCENE, *text, given.size + 1, 1);
        return *text != NULL;
    }
    char *repaired = (char *)mrw_push(context, MARROW_LIFETIME_SCENE, given.size + 1, 3);
    MRW_CHECK(repaired);
    repaired[mrw_utf8_repair(given, repaired)] = '\0';
    *text = repaired;
    return mrw_warn(context, MARROW_WARNING_TEXT, "\"%.120s\" is not UTF-8, and is read as Latin-1",
                    repaired);
}

bool mrw_keep_extras(marrow_builder *builder, marrow_extras *extras) {
    MRW_CHECK(mrw_keep_string(builder, &extras->json));
    if (extras->extension_count == 0) {
        extras->extensions = NULL;
        return true;
    }
    marrow_extension *extensions =
        MRW_COPY_ARRAY(builder, marrow_extension, extras->extensions, extras->extension_count);
    extras->extensions = extensions;
    MRW_CHECK(extensions);
    for (size_t i = 0; i < extras->extension_count; i++) {
        MRW_CHECK(mrw_keep_string(builder, &extensions[i].name));
        MRW_CHECK(mrw_keep_string(builder, &extensions[i].json));
    }
    return true;
}

static bool mrw_keep_strings(marrow_builder *builder, const char *const **texts, size_t count) {
    const char **copies = MRW_COPY_ARRAY(builder, const char *, *texts, count);
    *texts = copies;
    MRW_CHECK(copies);
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_keep_string(builder, &copies[i]));
    return true;
}

// `format` is not the front-end's to say.
bool marrow_set_asset(marrow_builder *builder, const marrow_asset *asset) {
    MRW_CHECK(mrw_accepts(builder, asset));
    marrow_asset *kept = &builder->scene.asset;
    const char *format = kept->format;
    *kept = *asset;
    kept->format = format ? format : "";
    return mrw_keep_string(builder, &kept->version) && mrw_keep_string(builder, &kept->generator) &&
           mrw_keep_string(builder, &kept->copyright) &&
           mrw_keep_strings(builder, &kept->extensions_used, kept->extension_used_count) &&
           mrw_keep_strings(builder, &kept->extensions_required, kept->extension_required_count) &&
           mrw_keep_extras(builder, &kept->extras);
}

bool marrow_set_extras(marrow_builder *builder, const marrow_extras *extras) {
    MRW_CHECK(mrw_accepts(builder, extras));
    builder->scene.extras = *extras;
    return mrw_keep_extras(builder, &builder->scene.extras);
}

bool mrw_set_raw_data(marrow_builder *builder, const mrw_raw_data *raw) {
    marrow_scene *scene = &builder->scene;
    scene->buffer_count = raw->buffer_count;
    scene->buffers = (const marrow_buffer *)mrw_keep_array(
        builder, MARROW_LIFETIME_BULK, raw->buffers, raw->buffer_count, sizeof *raw->buffers);
    scene->buffer_view_count = raw->view_count;
    scene->buffer_views = (const marrow_buffer_view *)mrw_keep_array(
        builder, MARROW_LIFETIME_BULK, raw->views, raw->view_count, sizeof *raw->views);
    scene->accessor_count = raw->accessor_count;
    scene->accessors = (const marrow_accessor *)mrw_keep_array(
        builder, MARROW_LIFETIME_BULK, raw->accessors, raw->accessor_count, sizeof *raw->accessors);
    return mrw_ok(&builder->context);
}
