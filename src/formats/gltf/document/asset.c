// What a file says of itself: its version, and the extensions that it uses and requires.
#include "formats/gltf/document/asset.h"

#include "base/number/number.h"
#include "formats/gltf/document/fields.h"
#include "formats/gltf/document/root.h"

static bool mrw_gltf_is_listed(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(name, names[i]) == 0)
            return true;
    return false;
}

static bool mrw_gltf_is_supported(const mrw_gltf *gltf, const char *extension) {
    // These only add data, which reaches the user as JSON.
    static const char *const data_only[] = {"KHR_node_hoverability", "KHR_node_selectability",
                                            "KHR_xmp", "KHR_xmp_json_ld"};
    const marrow_gltf_options *options = &gltf->options->gltf;
    return mrw_gltf_is_interpreted(extension) ||
           mrw_gltf_is_listed(extension, data_only, MRW_COUNT_OF(data_only)) ||
           mrw_gltf_is_listed(extension, options->own_extensions, options->own_extension_count);
}

static bool mrw_gltf_read_extension_list(mrw_gltf *gltf, const char *key, const char *const **names,
                                         size_t *count) {
    const mrw_json *array = NULL;
    MRW_CHECK(mrw_gltf_parse_root(gltf, key, &array));
    if (!array)
        return true;
    if (array->kind != MRW_JSON_ARRAY)
        return MRW_GLTF_INVALID(gltf, key, "expected an array");
    const char **list = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, const char *, array->count);
    MRW_CHECK(list);
    *names = list;
    for (const mrw_json *item = mrw_json_first(array); item; item = mrw_json_next(item)) {
        if (!item->string)
            return MRW_GLTF_INVALID(gltf, key, "expected a name, not %.*s", MRW_SHOW(item->source));
        list[*count] = mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD, mrw_str_of(item->string));
        MRW_CHECK(list[(*count)++]);
    }
    return true;
}

static bool mrw_gltf_check_required(mrw_gltf *gltf, const marrow_asset *asset) {
    for (size_t i = 0; i < asset->extension_required_count; i++) {
        if (mrw_gltf_is_supported(gltf, asset->extensions_required[i]))
            continue;
        mrw_enter(gltf->context, "extensionsRequired", i);
        return MRW_FAIL(gltf->context, MARROW_ERROR_UNSUPPORTED,
                        "the file requires the unknown extension %.120s; if you interpret it, list "
                        "it in marrow_options.gltf.own_extensions",
                        asset->extensions_required[i]);
    }
    return true;
}

// Reads "2.0", or a bare number, as `major` and `minor`. What it cannot read it leaves as it is.
static mrw_str mrw_gltf_parse_version(const mrw_json *json, int64_t *major, int64_t *minor) {
    const mrw_str text = json->string ? mrw_str_of(json->string) : json->source;
    const char *end = text.data + text.size;
    const char *dot = mrw_scan_integer(text.data, end, major);
    if (dot && dot < end && *dot == '.')
        mrw_scan_integer(dot + 1, end, minor);
    return text;
}

// "version" may be any 2.x; "minVersion" must be one that this reader knows.
static bool mrw_gltf_check_version(mrw_gltf *gltf, const mrw_json *asset, const char *key,
                                   int64_t highest_minor) {
    const mrw_json *json = mrw_json_get(asset, key);
    if (!json)
        return true;
    int64_t major = 0, minor = 0;
    const mrw_str text = mrw_gltf_parse_version(json, &major, &minor);
    if (major == 2 && minor <= highest_minor)
        return true;
    mrw_gltf_enter(gltf, key);
    return MRW_FAIL(gltf->context, MARROW_ERROR_UNSUPPORTED,
                    "the file needs glTF %.*s; only glTF 2.0 is supported", MRW_SHOW(text));
}

// Without a version, the shape of the file tells: glTF 1.0 has objects where 2.0 has arrays.
static MRW_RARE bool mrw_gltf_guess_version(mrw_gltf *gltf) {
    bool is_gltf = false;
    for (size_t i = 0; i < gltf->json.members.count; i++) {
        const mrw_json_member *member = &gltf->json.members.items[i];
        if (strcmp(member->key, "accessors") != 0 && strcmp(member->key, "scenes") != 0)
            continue;
        if (!member->is_array)
            return MRW_FAIL(gltf->context, MARROW_ERROR_UNSUPPORTED,
                            "the file looks like glTF 1.0; only glTF 2.0 is supported");
        is_gltf = true;
    }
    if (!is_gltf)
        return MRW_FAIL(gltf->context, MARROW_ERROR_UNKNOWN_FORMAT,
                        "the file is JSON, but states no glTF version");
    return MRW_GLTF_WARN(gltf, "version", MARROW_WARNING_INVALID, "is missing, and taken as 2.0");
}

bool mrw_gltf_read_asset(mrw_gltf *gltf) {
    marrow_asset asset = MRW_ZERO;
    asset.format = "gltf";
    const mrw_json *json = NULL;
    MRW_CHECK(mrw_gltf_read_extension_list(gltf, "extensionsUsed", &asset.extensions_used,
                                           &asset.extension_used_count) &&
              mrw_gltf_read_extension_list(gltf, "extensionsRequired", &asset.extensions_required,
                                           &asset.extension_required_count) &&
              mrw_gltf_parse_root_object(gltf, "asset", &json));

    mrw_gltf_enter(gltf, "asset");
    MRW_CHECK((mrw_json_get(json, "version") || mrw_gltf_guess_version(gltf)) &&
              mrw_gltf_check_version(gltf, json, "version", INT64_MAX) &&
              mrw_gltf_check_version(gltf, json, "minVersion", 0) &&
              mrw_gltf_get_string(gltf, json, "version", &asset.version) &&
              mrw_gltf_get_string(gltf, json, "generator", &asset.generator) &&
              mrw_gltf_get_string(gltf, json, "copyright", &asset.copyright) &&
              mrw_gltf_get_extras(gltf, json, &asset.extras));
    mrw_leave(gltf->context);
    return mrw_gltf_check_required(gltf, &asset) && marrow_set_asset(gltf->builder, &asset);
}
