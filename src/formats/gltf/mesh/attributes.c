// The names of attributes, and how each kind becomes a stream.
#include "formats/gltf/mesh/attributes.h"

#include "base/number/number.h"
#include "formats/gltf/document/fields.h"

typedef struct mrw_gltf_semantic {
    const char *name;
    bool has_sets;    // the name ends in "_0", "_1" and so on
    bool is_fraction; // integers make sense only when normalised
} mrw_gltf_semantic;

// In the order of marrow_attribute.
static const mrw_gltf_semantic mrw_gltf_semantics[] = {
    {"POSITION", false, false}, {"NORMAL", false, true}, {"TANGENT", false, true},
    {"TEXCOORD", true, false},  {"COLOR", true, true},   {"_", false, false},
    {"JOINTS", true, false},    {"WEIGHTS", true, true}};

// Reads "_2". Nothing at all is set 0, as glTF 1.0 had it.
static bool mrw_gltf_parse_set(const char *suffix, uint32_t *set) {
    if (*suffix == '\0')
        return true;
    const char *end = suffix + strlen(suffix);
    int64_t number = 0;
    MRW_CHECK(suffix[0] == '_' && mrw_is_digit(suffix[1]) &&
              mrw_scan_integer(suffix + 1, end, &number) == end && number < MARROW_NONE);
    *set = (uint32_t)number;
    return true;
}

static void mrw_gltf_classify_attribute(mrw_gltf_attribute *attribute) {
    const char *key = attribute->key;
    attribute->kind = MARROW_ATTRIBUTE_CUSTOM;
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_gltf_semantics); i++) {
        const mrw_gltf_semantic *semantic = &mrw_gltf_semantics[i];
        if (key[0] != semantic->name[0] || !mrw_str_starts(mrw_str_of(key), semantic->name))
            continue;
        const char *suffix = key + strlen(semantic->name);
        if (semantic->has_sets ? mrw_gltf_parse_set(suffix, &attribute->set) : *suffix == '\0')
            attribute->kind = (marrow_attribute)i;
    }
}

static int mrw_gltf_compare_attributes(const mrw_gltf_attribute *a, const mrw_gltf_attribute *b) {
    if (a->kind != b->kind)
        return a->kind < b->kind ? -1 : 1;
    if (a->set != b->set)
        return a->set < b->set ? -1 : 1;
    return a->kind == MARROW_ATTRIBUTE_CUSTOM ? strcmp(a->key, b->key) : 0;
}

// Sorts it in among those from `first` on, in place of one of the same name.
static bool mrw_gltf_insert_attribute(mrw_gltf *gltf, size_t first,
                                      const mrw_gltf_attribute *attribute) {
    MRW_CHECK(MRW_RESERVE(gltf->context, &gltf->attributes, 1));
    mrw_gltf_attribute *items = gltf->attributes.items;
    size_t place = gltf->attributes.count;
    while (place > first && mrw_gltf_compare_attributes(&items[place - 1], attribute) > 0)
        place--;
    if (place > first && mrw_gltf_compare_attributes(&items[place - 1], attribute) == 0) {
        items[place - 1] = *attribute;
        return true;
    }
    memmove(items + place + 1, items + place, (gltf->attributes.count++ - place) * sizeof *items);
    items[place] = *attribute;
    return true;
}

bool mrw_gltf_read_attributes(mrw_gltf *gltf, const mrw_json *json, marrow_index target) {
    const size_t first = gltf->attributes.count;
    MRW_CHECK(!json || mrw_work(gltf->context, (uint64_t)json->count * json->source.size));
    for (const mrw_json *member = mrw_json_first(json); member; member = mrw_json_next(member)) {
        mrw_gltf_attribute attribute = {MARROW_ATTRIBUTE_CUSTOM, 0, member->key, 0, target};
        mrw_gltf_classify_attribute(&attribute);
        if (!mrw_gltf_to_index(gltf, member, member->key, gltf->accessor_count,
                               &attribute.accessor) ||
            !mrw_gltf_need(gltf, MRW_GLTF_ACCESSOR, attribute.accessor)) {
            // Exporters put a "name" or "extras" among a target's attributes.
            MRW_CHECK(target != MARROW_NONE && attribute.kind == MARROW_ATTRIBUTE_CUSTOM &&
                      mrw_gltf_forgive(gltf, "it is ignored"));
        } else if (attribute.accessor != MARROW_NONE) {
            MRW_CHECK(mrw_gltf_insert_attribute(gltf, first, &attribute));
        }
    }
    return true;
}

const mrw_gltf_attribute *mrw_gltf_find_attribute(const mrw_gltf_geometry *geometry,
                                                  marrow_attribute kind, uint32_t set) {
    for (size_t i = 0; i < geometry->own_count; i++)
        if (geometry->attributes[i].kind == kind && geometry->attributes[i].set == set)
            return &geometry->attributes[i];
    return NULL;
}

static uint32_t mrw_gltf_stream_width(const mrw_gltf_attribute *attribute, uint32_t components) {
    if (attribute->kind == MARROW_ATTRIBUTE_CUSTOM)
        return components;
    if (attribute->kind == MARROW_ATTRIBUTE_JOINTS || attribute->kind == MARROW_ATTRIBUTE_WEIGHTS)
        return 4;
    if (attribute->kind == MARROW_ATTRIBUTE_TANGENT && attribute->target != MARROW_NONE)
        return 3;
    return mrw_attribute_components(attribute->kind);
}

static bool mrw_gltf_check_attribute(mrw_gltf *gltf, const mrw_gltf_attribute *attribute,
                                     size_t count, const mrw_gltf_form *form) {
    mrw_context *context = gltf->context;
    const marrow_accessor *accessor = &gltf->accessors.items[attribute->accessor];
    const size_t components = marrow_count_components(accessor->type);
    if (accessor->count < count)
        return MRW_GLTF_INVALID(gltf, NULL, "the accessor has %zu elements, and %zu are needed",
                                accessor->count, count);
    if (accessor->count > count)
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_COUNT,
                           "the accessor has %zu elements, and only %zu are used", accessor->count,
                           count));
    if (components != form->width && (attribute->kind != MARROW_ATTRIBUTE_COLOR || components != 3))
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_INVALID, "expected %zu components, not %zu",
                           (size_t)form->width, components));
    if (attribute->kind == MARROW_ATTRIBUTE_CUSTOM && attribute->key[0] != '_')
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_INVALID,
                           "glTF has no such attribute; it is kept as a custom stream"));
    if (form->is_normalized && !accessor->is_normalized)
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_INVALID,
                           "these integers must be normalized, and are read so"));
    return mrw_gltf_note_use(gltf, attribute->accessor, MRW_GLTF_USE_VERTICES);
}

bool mrw_gltf_plan_stream(mrw_gltf *gltf, const mrw_gltf_attribute *attribute, size_t count,
                          marrow_stream *stream, mrw_gltf_form *form) {
    const marrow_accessor *accessor = &gltf->accessors.items[attribute->accessor];
    const bool is_own = attribute->target == MARROW_NONE;
    form->lifetime = MARROW_LIFETIME_BULK;
    form->width = mrw_gltf_stream_width(attribute, marrow_count_components(accessor->type));
    form->fills_one = is_own && (attribute->kind == MARROW_ATTRIBUTE_COLOR ||
                                 attribute->kind == MARROW_ATTRIBUTE_TANGENT);
    form->is_normalized = mrw_gltf_semantics[attribute->kind].is_fraction &&
                          accessor->component <= MARROW_ACCESSOR_UINT16;
    stream->attribute = attribute->kind;
    stream->set = attribute->set;
    stream->components = form->width;
    stream->name = attribute->kind == MARROW_ATTRIBUTE_CUSTOM ? attribute->key : NULL;
    stream->values = NULL;

    mrw_enter(gltf->context, is_own ? "attributes" : "targets",
              is_own ? MRW_NO_INDEX : attribute->target);
    mrw_gltf_enter(gltf, attribute->key);
    return mrw_gltf_leave(
        gltf, mrw_gltf_leave(gltf, mrw_gltf_check_attribute(gltf, attribute, count, form)));
}
