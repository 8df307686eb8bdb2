#include "formats/ogre/material/properties.h"

#include "base/maths.h"
#include "formats/loose_text.h"
#include "formats/ogre/document.h"

// How many variables may stand in each other's values. It ends one that contains itself.
#define MRW_OGRE_MAX_EXPANSIONS 8U

// ---- Values

bool mrw_ogre_numbers(const mrw_ogre_property *property, size_t first, size_t count,
                      float *numbers) {
    float values[MRW_OGRE_MAX_VALUES];
    MRW_CHECK(first + count <= property->count);
    for (size_t i = 0; i < count; i++) {
        mrw_str word = property->values[first + i];
        if (mrw_str_ends(word, "f")) // as programmers write them
            word.size--;
        MRW_CHECK(mrw_parse_loose_float(word, &values[i]));
    }
    memcpy(numbers, values, count * sizeof *numbers);
    return true;
}

bool mrw_ogre_rgba(const mrw_ogre_property *property, size_t count, marrow_vec3 *colour,
                   float *alpha) {
    float rgba[4] = {0, 0, 0, 1};
    MRW_CHECK((count == 3 || count == 4) && mrw_ogre_numbers(property, 0, count, rgba));
    *colour = mrw_vec3_load(rgba);
    if (alpha)
        *alpha = rgba[3];
    return true;
}

bool mrw_ogre_switch(mrw_str word, bool *is_on) {
    const bool says_on = mrw_ogre_choose(word, "on true yes") != MARROW_NONE;
    MRW_CHECK(says_on || mrw_ogre_choose(word, "off false no") != MARROW_NONE);
    *is_on = says_on;
    return true;
}

bool mrw_ogre_uv_set(const mrw_ogre_property *property, size_t place, uint32_t *set) {
    float number = 0;
    MRW_CHECK(mrw_ogre_numbers(property, place, 1, &number) && number >= 0 &&
              number < MRW_OGRE_MAX_TEXCOORD_SETS);
    *set = (uint32_t)number;
    return true;
}

marrow_index mrw_ogre_choose(mrw_str word, const char *choices) {
    mrw_str rest = mrw_str_of(choices);
    for (marrow_index place = 0; rest.size > 0; place++) {
        if (mrw_str_equal_nocase(word, mrw_str_next_word(&rest)))
            return place;
    }
    return MARROW_NONE;
}

// Values with spaces between them, as a terminated text that lasts as long as the load.
static bool mrw_ogre_join_values(mrw_context *context, const mrw_ogre_property *property,
                                 size_t first, size_t end, mrw_str *text) {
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

bool mrw_ogre_take_file(mrw_context *context, const mrw_ogre_property *property, size_t *place,
                        mrw_str *file) {
    const size_t first = *place;
    size_t last = first;
    MRW_CHECK(first < property->count);
    while (last < property->count && !mrw_ogre_has_extension(property->values[last]))
        last++;
    *place = (last < property->count ? last : first) + 1;
    return mrw_ogre_join_values(context, property, first, *place, file);
}

// ---- Extras

bool mrw_ogre_add_extra(mrw_context *context, mrw_ogre_extras *extras,
                        const mrw_ogre_property *property) {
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

// ---- Reading a block

// A variable outside all blocks counts if none around the property has that name.
static bool mrw_ogre_find_set(mrw_ogre_library *library, const mrw_ogre_block *block, mrw_str name,
                              const mrw_ogre_statement **set) {
    *set = mrw_ogre_find_variable(library->context, block, name);
    while (block->enclosing)
        block = block->enclosing;
    if (!*set)
        *set = mrw_ogre_look_up(library, block->head->script, mrw_str_of("set"), name);
    mrw_ogre_statement *elsewhere = NULL;
    MRW_CHECK(*set || mrw_ogre_search(library, mrw_str_of("set"), name, &elsewhere));
    *set = *set ? *set : elsewhere;
    return mrw_ok(library->context);
}

// Adds a word, or the words of the variable that it names. One that is not set stays as it is, and
// so makes its property malformed.
// NOLINTNEXTLINE(misc-no-recursion): MRW_OGRE_MAX_EXPANSIONS deep
static bool mrw_ogre_add_value(mrw_ogre_library *library, const mrw_ogre_block *block, mrw_str word,
                               size_t depth, mrw_ogre_property *property) {
    const mrw_ogre_statement *set = NULL;
    MRW_CHECK(mrw_work(library->context, 4 * (MRW_OGRE_STATEMENT_STEPS + (uint64_t)word.size)));
    if (property->count == MRW_OGRE_MAX_VALUES)
        return true;
    if (mrw_str_starts(word, "$") && depth < MRW_OGRE_MAX_EXPANSIONS)
        MRW_CHECK(mrw_ogre_find_set(library, block, word, &set));
    if (!set)
        property->values[property->count++] = word;
    for (size_t i = 2; set && i < set->word_count; i++) {
        mrw_str rest = mrw_ogre_word(set, i);
        MRW_CHECK(mrw_work(library->context, MRW_OGRE_STATEMENT_STEPS + rest.size));
        for (mrw_str part = mrw_str_next_word(&rest); part.size > 0;
             part = mrw_str_next_word(&rest))
            MRW_CHECK(mrw_ogre_add_value(library, block, part, depth + 1, property));
    }
    return true;
}

static bool mrw_ogre_is_named(const mrw_ogre_property_reader *reader, mrw_str name) {
    mrw_str rest = mrw_str_of(reader->names);
    while (rest.size > 0) {
        if (mrw_matches_pattern(mrw_str_next_word(&rest), name))
            return true;
    }
    return false;
}

static bool mrw_ogre_read_property(mrw_context *context, const mrw_ogre_property *property,
                                   const mrw_ogre_property_reader *reader, void *target,
                                   mrw_ogre_extras *extras) {
    // The name is compared with up to a few hundred bytes of names.
    MRW_CHECK(mrw_work(context, 16 * (MRW_OGRE_STATEMENT_STEPS + (uint64_t)property->name.size)));
    while (reader->read && !mrw_ogre_is_named(reader, property->name))
        reader++;
    mrw_ogre_at_statement(context, property->statement);
    if (reader->read)
        return reader->read(target, property) ||
               (mrw_ok(context) &&
                mrw_warn(context, MARROW_WARNING_INVALID, "a malformed `%.*s` is ignored",
                         MRW_SHOW(property->name)));
    if (!mrw_ogre_is_named(reader, property->name))
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_INVALID, "Ogre knows no `%.*s` in this block",
                           MRW_SHOW(property->name)));
    return !extras || property->statement->is_block ||
           mrw_ogre_add_extra(context, extras, property);
}

bool mrw_ogre_read_properties(mrw_ogre_library *library, const mrw_ogre_block *block,
                              const mrw_ogre_property_reader *readers, void *target,
                              mrw_ogre_extras *extras) {
    for (const mrw_ogre_statement_list *layer = block->layers; layer; layer = layer->next) {
        const mrw_ogre_statement *head = layer->statement;
        for (const mrw_ogre_statement *at = head + 1; at < head + head->size; at += at->size) {
            mrw_ogre_property property = MRW_ZERO;
            property.statement = at;
            property.name = mrw_ogre_word(at, 0);
            if (mrw_str_is(property.name, "set"))
                continue;
            for (size_t i = 1; i < at->word_count; i++)
                MRW_CHECK(mrw_ogre_add_value(library, block, mrw_ogre_word(at, i), 0, &property));
            MRW_CHECK(mrw_ogre_read_property(library->context, &property, readers, target, extras));
        }
    }
    return true;
}
