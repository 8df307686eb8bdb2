// Parses the members of the document's root when they are asked for.
#include "formats/gltf/document/root.h"

#include "formats/gltf/document/fields.h"

// The last member of that name, unless it is null.
static const mrw_json_member *mrw_gltf_find_root(const mrw_gltf *gltf, const char *key) {
    for (size_t i = gltf->json.members.count; i-- > 0;) {
        const mrw_json_member *member = &gltf->json.members.items[i];
        if (member->key[0] == key[0] && strcmp(member->key, key) == 0)
            return mrw_str_is(member->source, "null") ? NULL : member;
    }
    return NULL;
}

bool mrw_gltf_parse_root(mrw_gltf *gltf, const char *key, const mrw_json **json) {
    const mrw_json_member *member = mrw_gltf_find_root(gltf, key);
    *json = NULL;
    if (!member)
        return true;
    mrw_str source = member->source;
    mrw_gltf_enter(gltf, key);
    *json = mrw_json_parse(&gltf->json, &source);
    return mrw_gltf_leave(gltf, *json != NULL);
}

bool mrw_gltf_parse_root_object(mrw_gltf *gltf, const char *key, const mrw_json **json) {
    MRW_CHECK(mrw_gltf_parse_root(gltf, key, json));
    mrw_gltf_enter(gltf, key);
    return mrw_gltf_leave(gltf, !*json || mrw_gltf_as_object(gltf, *json));
}

size_t mrw_gltf_count_items(const mrw_gltf *gltf, const char *key) {
    const mrw_json_member *member = mrw_gltf_find_root(gltf, key);
    return member ? member->item_count : 0;
}

static bool mrw_gltf_read_root_array(mrw_gltf *gltf, const char *key, bool is_optional,
                                     mrw_gltf_item_reader read) {
    const mrw_json_member *member = mrw_gltf_find_root(gltf, key);
    if (!member)
        return true;
    if (!member->is_array)
        return MRW_GLTF_INVALID(gltf, key, "expected an array") ||
               (is_optional && mrw_gltf_forgive(gltf, "it is ignored"));
    if (member->item_count == 0)
        return MRW_GLTF_WARN(gltf, key, MARROW_WARNING_INVALID, "an array must not be empty");

    mrw_str rest = member->source;
    for (size_t i = 0; i < member->item_count; i++) {
        mrw_enter(gltf->context, key, i);
        const mrw_json *json = mrw_json_parse_item(&gltf->json, &rest);
        MRW_CHECK(json);
        const bool is_object = mrw_gltf_as_object(gltf, json);
        MRW_CHECK(is_object || (is_optional && mrw_gltf_forgive(gltf, "it is read as empty")));
        MRW_CHECK(read(gltf, is_object ? json : NULL, (marrow_index)i));
        mrw_leave(gltf->context);
        gltf->parsed_size += json->source.size;
        if (i % 256 == 0)
            MRW_CHECK(marrow_report_progress(gltf->builder, (float)gltf->parsed_size /
                                                                (float)gltf->json.text.size));
    }
    return true;
}

bool mrw_gltf_read_items(mrw_gltf *gltf, const char *key, mrw_gltf_item_reader read) {
    return mrw_gltf_read_root_array(gltf, key, false, read);
}

bool mrw_gltf_read_optional_items(mrw_gltf *gltf, const char *key, mrw_gltf_item_reader read) {
    return mrw_gltf_read_root_array(gltf, key, true, read);
}
