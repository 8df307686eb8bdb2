// Attributes as numbers, flags and texts, and the check of stated counts.
#include "formats/ogre/xml/values.h"

#include "base/number/number.h"

// Names an attribute for a message: "<position> x".
static bool mrw_ogre_describe(mrw_ogre_parser *parser, mrw_ogre_name name) {
    const char *const parts[] = {"<", parser->element->spelling, "> ", mrw_ogre_spelling(name)};
    parser->description.count = 0;
    for (size_t i = 0; i < MRW_COUNT_OF(parts); i++)
        MRW_CHECK(mrw_append_str(parser->context, &parser->description, mrw_str_of(parts[i])));
    return true;
}

// Only a token that is not plain pays for the words of a message.
static inline bool mrw_ogre_parse_float(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str token,
                                        float *value) {
    const char *end = token.data + token.size;
    if (mrw_scan_float(token.data, end, value) == end && mrw_is_finite(*value))
        return true;
    return mrw_ogre_describe(parser, name) &&
           mrw_read_float(parser->context, token, parser->description.items, value);
}

bool mrw_ogre_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value) {
    const mrw_str token = mrw_ogre_text(parser, name);
    return !token.data || mrw_ogre_parse_float(parser, name, token, value);
}

bool mrw_ogre_vec3(mrw_ogre_parser *parser, mrw_ogre_name x, marrow_vec3 *vector) {
    const mrw_ogre_name names[3] = {x, (mrw_ogre_name)(x + 1), (mrw_ogre_name)(x + 2)};
    float values[4] = {vector->x, vector->y, vector->z, 0};
    MRW_CHECK(mrw_ogre_floats(parser, names, 3, values));
    *vector = mrw_vec3_load(values);
    return true;
}

bool mrw_ogre_colour(mrw_ogre_parser *parser, mrw_ogre_name name, float rgba[4]) {
    const mrw_str text = mrw_ogre_text(parser, name);
    mrw_str rest = text;
    size_t count = 0;
    for (; count < 4; count++) {
        const mrw_str word = mrw_str_next_word(&rest);
        if (word.size == 0)
            break;
        MRW_CHECK(mrw_ogre_parse_float(parser, name, word, &rgba[count]));
    }
    if (text.data && (count < 3 || mrw_str_trim(rest).size > 0))
        return MRW_FAIL(parser->context, MARROW_ERROR_SYNTAX,
                        "<%s> %s \"%.*s\" is not a colour of 3 or 4 numbers",
                        parser->element->spelling, mrw_ogre_spelling(name), MRW_SHOW(text));
    return true;
}

bool mrw_ogre_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value) {
    const mrw_str token = mrw_ogre_text(parser, name);
    return !token.data || mrw_parse_index(token, value) ||
           (mrw_ogre_describe(parser, name) &&
            mrw_read_index(parser->context, token, parser->description.items, value));
}

bool mrw_ogre_indices(mrw_ogre_parser *parser, mrw_ogre_name first, size_t count,
                      uint32_t *values) {
    for (size_t i = 0; i < count; i++) {
        values[i] = 0;
        MRW_CHECK(mrw_ogre_index(parser, (mrw_ogre_name)(first + i), &values[i]));
    }
    return true;
}

// blender2ogre writes texture_coords="" for a mesh without any.
bool mrw_ogre_count(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value) {
    return mrw_ogre_text(parser, name).size == 0 || mrw_ogre_index(parser, name, value);
}

bool mrw_ogre_flag(const mrw_ogre_parser *parser, mrw_ogre_name name) {
    const mrw_str text = mrw_str_trim(mrw_ogre_text(parser, name));
    return mrw_str_starts_nocase(text, "true") || mrw_str_starts_nocase(text, "yes") ||
           mrw_str_starts_nocase(text, "on") || mrw_str_starts(text, "1");
}

bool mrw_ogre_keep_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text) {
    *text = mrw_ogre_text(parser, name);
    text->data = mrw_push_str(parser->context, MARROW_LIFETIME_LOAD, *text);
    return text->data != NULL;
}

bool mrw_ogre_target(mrw_ogre_parser *parser, uint32_t *submesh) {
    const bool is_shared = mrw_str_is(mrw_ogre_text(parser, MRW_OGRE_XML_TARGET), "mesh");
    *submesh = is_shared ? MRW_OGRE_SHARED : 0;
    return is_shared || mrw_ogre_index(parser, MRW_OGRE_XML_INDEX, submesh);
}

bool mrw_ogre_open_tally(mrw_ogre_parser *parser, mrw_ogre_name name) {
    parser->tally.line = parser->context->line;
    parser->tally.stated = MARROW_NONE;
    return mrw_ogre_count(parser, name, &parser->tally.stated);
}

size_t mrw_ogre_expected_items(mrw_ogre_parser *parser) {
    const size_t stated = parser->tally.stated, least_size = sizeof "<face v1='0' v2='0'/>" - 1;
    if (stated == MARROW_NONE || stated > parser->unclaimed / least_size)
        return 0;
    parser->unclaimed -= stated * least_size;
    return stated;
}

bool mrw_ogre_close_tally(mrw_ogre_parser *parser, size_t count, const char *what) {
    const mrw_ogre_tally tally = parser->tally;
    parser->context->line = tally.line;
    return tally.stated == MARROW_NONE || tally.stated == count ||
           mrw_warn(parser->context, MARROW_WARNING_COUNT, "the count of %s is %zu, not %u", what,
                    count, (unsigned)tally.stated);
}
