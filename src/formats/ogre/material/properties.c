#include "formats/ogre/material/properties.h"

#include "base/number/number.h"

// Takes a decimal comma and a C suffix too: scripts are written by hand and by careless exporters.
static bool mrw_ogre_number(mrw_str word, float *number) {
    char text[64];
    if (mrw_str_ends(word, "f"))
        word.size--;
    if (word.size == 0 || word.size > sizeof text)
        return false;
    for (size_t i = 0; i < word.size; i++)
        text[i] = (char)(word.data[i] == ',' ? '.' : word.data[i]);
    return mrw_scan_float(text, text + word.size, number) == text + word.size &&
           mrw_is_finite(*number);
}

bool mrw_ogre_numbers(const mrw_ogre_property *property, size_t first, size_t count,
                      float *numbers) {
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_ogre_number(property->values[first + i], &numbers[i]));
    return true;
}

size_t mrw_ogre_choose(mrw_str word, const char *const *choices, size_t count) {
    size_t choice = 0;
    while (choice < count && !mrw_str_equal_nocase(word, mrw_str_of(choices[choice])))
        choice++;
    return choice;
}

bool mrw_ogre_join_values(mrw_context *context, const mrw_ogre_property *property, size_t first,
                          size_t end, mrw_str *text) {
    size_t size = 0;
    for (size_t i = first; i < end; i++)
        size += property->values[i].size + 1;
    char *joined = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, char, size + 1);
    MRW_CHECK(joined);
    size = 0;
    for (size_t i = first; i < end; i++) {
        if (i > first)
            joined[size++] = ' ';
        if (property->values[i].size > 0)
            memcpy(joined + size, property->values[i].data, property->values[i].size);
        size += property->values[i].size;
    }
    *text = mrw_str_make(joined, size);
    return true;
}

static bool mrw_ogre_has_extension(mrw_str word) {
    const mrw_str extension = mrw_str_skip(word, mrw_str_find_last(word, '.') + 1);
    return extension.size > 0 && mrw_is_letter(extension.data[0]);
}

bool mrw_ogre_file_value(mrw_context *context, const mrw_ogre_property *property, size_t first,
                         mrw_str *file) {
    size_t last = first;
    while (last < property->count && !mrw_ogre_has_extension(property->values[last]))
        last++;
    return mrw_ogre_join_values(context, property, first,
                                (last < property->count ? last : first) + 1, file);
}

// As with any property, the last of a name counts.
static bool mrw_ogre_keep_as_extra(mrw_context *context, const mrw_ogre_property *property,
                                   mrw_ogre_extras *extras) {
    MRW_CHECK(mrw_work(context, 256 + 4 * (uint64_t)property->name.size));
    marrow_index *slot = mrw_map_slot(context, &extras->by_name, 0, property->name);
    MRW_CHECK(slot);
    if (*slot == MARROW_NONE) {
        MRW_CHECK(MRW_RESERVE(context, &extras->properties, 1));
        *slot = (marrow_index)extras->properties.count++;
    }
    extras->properties.items[*slot] = *property;
    return true;
}

bool mrw_ogre_read_property(mrw_context *context, const mrw_ogre_property *property,
                            const mrw_ogre_property_reader *readers, size_t count, void *target,
                            mrw_ogre_extras *extras) {
    if (property->statement->is_block)
        return true;
    for (size_t i = 0; i < count; i++) {
        if (!mrw_str_is(property->name, readers[i].name))
            continue;
        return readers[i].read(target, property) ||
               (mrw_ok(context) && mrw_warn(context, MARROW_WARNING_INVALID,
                                            "a malformed `%s` is ignored", readers[i].name));
    }
    return mrw_ogre_keep_as_extra(context, property, extras);
}

bool mrw_ogre_finish_extras(mrw_context *context, mrw_ogre_extras *extras, marrow_extras *result) {
    mrw_chars json = MRW_ZERO;
    for (size_t i = 0; i < extras->properties.count; i++) {
        const mrw_ogre_property *property = &extras->properties.items[i];
        mrw_str value = MRW_ZERO;
        MRW_CHECK(mrw_ogre_join_values(context, property, 0, property->count, &value));
        MRW_CHECK(mrw_append_str(context, &json, mrw_str_of(i == 0 ? "{" : ",")));
        MRW_CHECK(mrw_append_json_string(context, &json, property->name));
        MRW_CHECK(mrw_append_str(context, &json, mrw_str_of(":")));
        MRW_CHECK(mrw_append_json_string(context, &json, value));
    }
    MRW_RELEASE(context, &extras->properties);
    mrw_map_release(context, &extras->by_name);
    if (json.count == 0)
        return true;
    MRW_CHECK(mrw_append_str(context, &json, mrw_str_of("}")));
    result->json =
        (const char *)mrw_adopt(context, MARROW_LIFETIME_LOAD, json.items, json.count + 1, 1);
    return result->json != NULL;
}
