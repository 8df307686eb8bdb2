// Reads typed members of JSON objects.
#include "formats/gltf/document/fields.h"
#include "base/maths.h"
#include "base/number/number.h"

bool mrw_gltf_require(mrw_gltf *gltf, const mrw_json *object, const char *key) {
    return mrw_json_get(object, key) || MRW_GLTF_INVALID(gltf, key, "is missing");
}

// ---- Containers ----

static bool mrw_gltf_is_empty(const mrw_json *json) {
    return (json->kind == MRW_JSON_ARRAY || json->kind == MRW_JSON_OBJECT) && json->count == 0;
}

bool mrw_gltf_as_object(mrw_gltf *gltf, const mrw_json *json) {
    return json->kind == MRW_JSON_OBJECT || mrw_gltf_is_empty(json) ||
           MRW_GLTF_INVALID(gltf, NULL, "expected an object, not %.*s", MRW_SHOW(json->source));
}

bool mrw_gltf_get_object(mrw_gltf *gltf, const mrw_json *object, const char *key,
                         const mrw_json **value) {
    *value = mrw_json_get(object, key);
    if (!*value)
        return true;
    mrw_gltf_enter(gltf, key);
    return mrw_gltf_leave(gltf, mrw_gltf_as_object(gltf, *value));
}

bool mrw_gltf_get_array(mrw_gltf *gltf, const mrw_json *object, const char *key,
                        const mrw_json **value) {
    const mrw_json *json = *value = mrw_json_get(object, key);
    return !json || json->kind == MRW_JSON_ARRAY || mrw_gltf_is_empty(json) ||
           MRW_GLTF_INVALID(gltf, key, "expected an array, not %.*s", MRW_SHOW(json->source));
}

// ---- Sizes and indices ----

static bool mrw_gltf_to_size(mrw_gltf *gltf, const mrw_json *json, size_t *value) {
    int64_t number = 0;
    if (!mrw_json_to_integer(json, &number) || number < 0 || (uint64_t)number > SIZE_MAX)
        return MRW_GLTF_INVALID(gltf, json->key, "expected a count or size, not %.*s",
                                MRW_SHOW(json->source));
    *value = (size_t)number;
    return true;
}

bool mrw_gltf_get_size(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t *value) {
    const mrw_json *json = mrw_json_get(object, key);
    return !json || mrw_gltf_to_size(gltf, json, value);
}

bool mrw_gltf_require_size(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t *value) {
    const mrw_json *json = mrw_json_get(object, key);
    return json ? mrw_gltf_to_size(gltf, json, value) : mrw_gltf_require(gltf, object, key);
}

static bool mrw_gltf_to_present_index(mrw_gltf *gltf, const mrw_json *json, const char *key,
                                      size_t count, marrow_index *value) {
    int64_t number = 0;
    if (!mrw_json_to_integer(json, &number))
        return MRW_GLTF_INVALID(gltf, key, "expected an index, not %.*s", MRW_SHOW(json->source));
    if (number < 0 || (uint64_t)number >= count)
        return MRW_GLTF_INVALID(gltf, key, "index %.*s is out of range (%zu items)",
                                MRW_SHOW(json->source), count);
    *value = (marrow_index)number;
    return true;
}

bool mrw_gltf_to_index(mrw_gltf *gltf, const mrw_json *json, const char *key, size_t count,
                       marrow_index *value) {
    *value = MARROW_NONE;
    if (!json || json->kind == MRW_JSON_NULL)
        return true;
    if (mrw_str_is(json->source, "-1"))
        return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_REFERENCE, "index -1 is read as none");
    return mrw_gltf_to_present_index(gltf, json, key, count, value);
}

bool mrw_gltf_get_index(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t count,
                        marrow_index *value) {
    return mrw_gltf_to_index(gltf, mrw_json_get(object, key), key, count, value);
}

bool mrw_gltf_require_index(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t count,
                            marrow_index *value) {
    const mrw_json *json = mrw_json_get(object, key);
    return json ? mrw_gltf_to_present_index(gltf, json, key, count, value)
                : mrw_gltf_require(gltf, object, key);
}

bool mrw_gltf_get_link(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t count,
                       marrow_index *value) {
    return mrw_gltf_get_index(gltf, object, key, count, value) ||
           mrw_gltf_forgive(gltf, "it is ignored");
}

bool mrw_gltf_get_indices(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t count,
                          marrow_index **values, size_t *value_count) {
    const mrw_json *array = NULL;
    MRW_CHECK(mrw_gltf_get_array(gltf, object, key, &array));
    if (!array)
        return true;
    *values = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_index, array->count);
    MRW_CHECK(*values);
    size_t i = 0;
    for (const mrw_json *item = mrw_json_first(array); item; item = mrw_json_next(item), i++) {
        mrw_enter(gltf->context, key, i);
        MRW_CHECK(mrw_gltf_leave(
            gltf, mrw_gltf_to_present_index(gltf, item, NULL, count, &(*values)[i])));
    }
    *value_count = i;
    return true;
}

// ---- Values that may be ignored ----

static bool mrw_gltf_ignore(mrw_gltf *gltf, const mrw_json *json, const char *expected) {
    return MRW_GLTF_WARN(gltf, json->key, MARROW_WARNING_INVALID, "ignored %.*s: expected %s",
                         MRW_SHOW(json->source), expected);
}

bool mrw_gltf_get_bool(mrw_gltf *gltf, const mrw_json *object, const char *key, bool *value) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return true;
    if (json->kind == MRW_JSON_BOOL) {
        *value = json->source.data[0] == 't';
        return true;
    }
    int64_t number = 0;
    if (!mrw_json_to_integer(json, &number))
        return mrw_gltf_ignore(gltf, json, "true or false");
    *value = number != 0;
    return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_INVALID, "a number is read as true or false");
}

bool mrw_gltf_get_string(mrw_gltf *gltf, const mrw_json *object, const char *key,
                         const char **value) {
    const mrw_json *json = mrw_json_get(object, key);
    if (json && json->string)
        *value = json->string;
    return !json || json->string || mrw_gltf_ignore(gltf, json, "a string");
}

bool mrw_gltf_require_choice(mrw_gltf *gltf, const mrw_json *object, const char *key,
                             const char *const *names, uint32_t *value) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return mrw_gltf_require(gltf, object, key);
    for (uint32_t i = 0; json->string && names[i]; i++) {
        if (json->string[0] == names[i][0] && strcmp(json->string, names[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return MRW_GLTF_INVALID(gltf, key, "%.*s is unknown", MRW_SHOW(json->source));
}

bool mrw_gltf_get_choice(mrw_gltf *gltf, const mrw_json *object, const char *key,
                         const char *const *names, uint32_t *value) {
    return !mrw_json_get(object, key) || mrw_gltf_require_choice(gltf, object, key, names, value) ||
           mrw_gltf_forgive(gltf, "it is ignored");
}

bool mrw_gltf_get_constant(mrw_gltf *gltf, const mrw_json *object, const char *key,
                           const int32_t *constants, uint32_t *value) {
    const mrw_json *json = mrw_json_get(object, key);
    int64_t number = 0;
    if (!json)
        return true;
    const bool is_integer = mrw_json_to_integer(json, &number);
    for (uint32_t i = 0; is_integer && constants[i] != 0; i++) {
        if (constants[i] == number) {
            *value = i;
            return true;
        }
    }
    return mrw_gltf_ignore(gltf, json, "a constant that glTF lists");
}

static bool mrw_gltf_scan_float(const mrw_json *json, float *number) {
    return json->kind == MRW_JSON_NUMBER &&
           mrw_scan_float(json->source.data, json->source.data + json->source.size, number) &&
           mrw_is_finite(*number);
}

bool mrw_gltf_require_float(mrw_gltf *gltf, const mrw_json *object, const char *key, float low,
                            float high, float *value) {
    const mrw_json *json = mrw_json_get(object, key);
    float number = 0;
    if (!json)
        return mrw_gltf_require(gltf, object, key);
    if (!mrw_gltf_scan_float(json, &number))
        return MRW_GLTF_INVALID(gltf, key, "expected a finite number, not %.*s",
                                MRW_SHOW(json->source));
    if (number < low || number > high)
        return MRW_GLTF_INVALID(gltf, key, "%.*s is out of range", MRW_SHOW(json->source));
    *value = number;
    return true;
}

bool mrw_gltf_get_float(mrw_gltf *gltf, const mrw_json *object, const char *key, float low,
                        float high, float *value) {
    return !mrw_json_get(object, key) ||
           mrw_gltf_require_float(gltf, object, key, low, high, value) ||
           mrw_gltf_forgive(gltf, "it is ignored");
}

// Leaves `*value` as it is, with a warning about the member `key`, unless the float is finite.
static bool mrw_gltf_to_float(mrw_gltf *gltf, const mrw_json *json, const char *key, void *value) {
    float number = 0;
    if (mrw_gltf_scan_float(json, &number)) {
        memcpy(value, &number, sizeof number);
        return true;
    }
    return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_NUMBER, "ignored %.*s: expected a finite number",
                         MRW_SHOW(json->source));
}

static bool mrw_gltf_to_floats(mrw_gltf *gltf, const mrw_json *array, size_t count, void *values) {
    const mrw_json *item = mrw_json_first(array);
    for (size_t i = 0; item && i < count; i++, item = mrw_json_next(item))
        MRW_CHECK(mrw_gltf_to_float(gltf, item, array->key, (char *)values + i * sizeof(float)));
    return true;
}

bool mrw_gltf_get_floats(mrw_gltf *gltf, const mrw_json *object, const char *key, size_t count,
                         void *values) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return true;
    if (json->kind != MRW_JSON_ARRAY)
        return count == 1 ? mrw_gltf_to_float(gltf, json, key, values)
                          : mrw_gltf_ignore(gltf, json, "an array of numbers");
    if (json->count != count)
        MRW_CHECK(MRW_GLTF_WARN(gltf, key, MARROW_WARNING_COUNT, "expected %zu numbers, not %zu",
                                count, (size_t)json->count));
    return mrw_gltf_to_floats(gltf, json, count, values);
}

bool mrw_gltf_get_float_list(mrw_gltf *gltf, const mrw_json *object, const char *key,
                             const float **values, size_t *count) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return true;
    if (json->kind != MRW_JSON_ARRAY)
        return mrw_gltf_ignore(gltf, json, "an array of numbers");
    float *list = MRW_PUSH_ZEROED(gltf->context, MARROW_LIFETIME_LOAD, float, json->count);
    *values = list;
    *count = json->count;
    return list && mrw_gltf_to_floats(gltf, json, json->count, list);
}

// ---- Parts ----

bool mrw_gltf_read_part(mrw_gltf *gltf, const mrw_json *object, const char *key,
                        mrw_gltf_part_reader read, void *target) {
    const mrw_json *json = mrw_json_get(object, key);
    if (!json)
        return true;
    mrw_gltf_enter(gltf, key);
    return mrw_gltf_leave(gltf, mrw_gltf_as_object(gltf, json) && read(gltf, json, target) &&
                                    mrw_gltf_skip_extras(gltf, json));
}

bool mrw_gltf_read_extension(mrw_gltf *gltf, const mrw_json *object, const char *name,
                             mrw_gltf_part_reader read, void *target) {
    const mrw_json *extensions = mrw_json_get(object, "extensions");
    if (!extensions)
        return true;
    mrw_gltf_enter(gltf, "extensions");
    return mrw_gltf_leave(gltf, mrw_gltf_read_part(gltf, extensions, name, read, target));
}

bool mrw_gltf_read_parts(mrw_gltf *gltf, const mrw_json *object, const char *key,
                         mrw_gltf_part_reader read, void *target) {
    const mrw_json *array = NULL;
    MRW_CHECK(mrw_gltf_get_array(gltf, object, key, &array));
    size_t i = 0;
    for (const mrw_json *item = mrw_json_first(array); item; item = mrw_json_next(item)) {
        mrw_enter(gltf->context, key, i++);
        MRW_CHECK(mrw_gltf_leave(gltf, mrw_gltf_as_object(gltf, item) && read(gltf, item, target)));
    }
    return true;
}

bool mrw_gltf_read_optional_extension(mrw_gltf *gltf, const mrw_json *object, const char *name,
                                      mrw_gltf_part_reader read, void *target) {
    return mrw_gltf_read_extension(gltf, object, name, read, target) ||
           mrw_gltf_forgive(gltf, "the extension is ignored");
}

bool mrw_gltf_read_optional_parts(mrw_gltf *gltf, const mrw_json *object, const char *key,
                                  mrw_gltf_part_reader read, void *target) {
    const mrw_json *array = NULL;
    if (!mrw_gltf_get_array(gltf, object, key, &array))
        return mrw_gltf_forgive(gltf, "it is ignored");
    size_t i = 0;
    for (const mrw_json *item = mrw_json_first(array); item; item = mrw_json_next(item)) {
        mrw_enter(gltf->context, key, i++);
        const bool is_object = mrw_gltf_as_object(gltf, item);
        const bool is_read = (is_object || mrw_gltf_forgive(gltf, "it is read as empty")) &&
                             read(gltf, is_object ? item : NULL, target);
        MRW_CHECK(mrw_gltf_leave(gltf, is_read) || mrw_gltf_forgive(gltf, "the item is left out"));
    }
    return true;
}

// ---- Extras ----

bool mrw_gltf_is_interpreted(const char *extension) {
    static const char *const names[] = {
        "EXT_mesh_gpu_instancing",
        "EXT_meshopt_compression",
        "EXT_texture_avif",
        "EXT_texture_webp",
        "KHR_animation_pointer",
        "KHR_draco_mesh_compression",
        "KHR_lights_punctual",
        "KHR_materials_anisotropy",
        "KHR_materials_clearcoat",
        "KHR_materials_diffuse_transmission",
        "KHR_materials_dispersion",
        "KHR_materials_emissive_strength",
        "KHR_materials_ior",
        "KHR_materials_iridescence",
        "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_sheen",
        "KHR_materials_specular",
        "KHR_materials_transmission",
        "KHR_materials_unlit",
        "KHR_materials_variants",
        "KHR_materials_volume",
        "KHR_mesh_quantization",
        "KHR_meshopt_compression",
        "KHR_node_visibility",
        "KHR_texture_basisu",
        "KHR_texture_transform",
        "MSFT_lod",
        "MSFT_texture_dds",
    };
    for (size_t i = 0; i < MRW_COUNT_OF(names); i++)
        if (strcmp(extension, names[i]) == 0)
            return true;
    return false;
}

bool mrw_gltf_copy_extensions(mrw_gltf *gltf, const mrw_json *extensions, marrow_extras *extras) {
    if (!extensions)
        return true;
    mrw_context *context = gltf->context;
    const size_t count = extensions->count;
    marrow_extension *list = MRW_PUSH(context, MARROW_LIFETIME_LOAD, marrow_extension, count);
    MRW_CHECK(list && mrw_work(context, (uint64_t)count * count * 8));
    extras->extensions = list;
    for (const mrw_json *json = mrw_json_first(extensions); json; json = mrw_json_next(json)) {
        if (mrw_gltf_is_interpreted(json->key) || mrw_json_get(extensions, json->key) != json)
            continue;
        marrow_extension *extension = &list[extras->extension_count++];
        extension->name = mrw_push_str(context, MARROW_LIFETIME_LOAD, mrw_str_of(json->key));
        extension->json = mrw_json_copy_source(&gltf->json, json);
        MRW_CHECK(extension->name && extension->json);
    }
    return true;
}

// Most objects have neither `extras` nor `extensions`, and the two share their key bit.
static bool mrw_gltf_lacks_extras(const mrw_json *object) {
    return !object || !(object->key_bits & mrw_json_key_bit("ex"));
}

bool mrw_gltf_get_extras(mrw_gltf *gltf, const mrw_json *object, marrow_extras *extras) {
    if (mrw_gltf_lacks_extras(object))
        return true;
    const mrw_json *json = mrw_json_get(object, "extras"), *extensions = NULL;
    if (json) {
        mrw_gltf_enter(gltf, "extras");
        extras->json = mrw_json_copy_source(&gltf->json, json);
        MRW_CHECK(mrw_gltf_leave(gltf, extras->json != NULL));
    }
    return mrw_gltf_get_object(gltf, object, "extensions", &extensions)
               ? mrw_gltf_copy_extensions(gltf, extensions, extras)
               : mrw_gltf_forgive(gltf, "it is ignored");
}

bool mrw_gltf_skip_extras(mrw_gltf *gltf, const mrw_json *object) {
    if (mrw_gltf_lacks_extras(object))
        return true;
    const char *key = NULL;
    const mrw_json *json = mrw_json_get(object, "extras");
    if (json && !mrw_gltf_is_empty(json))
        key = "extras";
    for (json = mrw_json_first(mrw_json_get(object, "extensions")); json;
         json = mrw_json_next(json))
        if (!mrw_gltf_is_interpreted(json->key))
            key = "extensions";
    return !key || MRW_GLTF_WARN(gltf, key, MARROW_WARNING_SKIPPED,
                                 "skipped: the model has no object to hold this");
}

bool mrw_gltf_get_common(mrw_gltf *gltf, const mrw_json *object, const char **name,
                         marrow_extras *extras) {
    return mrw_gltf_get_string(gltf, object, "name", name) &&
           mrw_gltf_get_extras(gltf, object, extras);
}
