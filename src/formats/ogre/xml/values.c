// Attributes as numbers, words and texts, and the check of stated counts.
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

MRW_RARE static bool mrw_ogre_warn_absent(mrw_ogre_parser *parser, mrw_ogre_name name) {
    return mrw_warn(parser->context, MARROW_WARNING_INVALID, "<%s> has no %s",
                    parser->element->spelling, mrw_ogre_spelling(name));
}

MRW_RARE static bool mrw_ogre_warn_unknown(mrw_ogre_parser *parser, mrw_ogre_name name) {
    const mrw_str text = mrw_ogre_text(parser, name);
    return mrw_warn(parser->context, MARROW_WARNING_INVALID,
                    "<%s> %s \"%.*s\" is not known, and is ignored", parser->element->spelling,
                    mrw_ogre_spelling(name), MRW_SHOW(text));
}

MRW_RARE static bool mrw_ogre_spoil_part(mrw_ogre_parser *parser, mrw_ogre_name name,
                                         mrw_str token) {
    parser->is_part_spoiled = true;
    return mrw_warn(parser->context, MARROW_WARNING_NUMBER,
                    "<%s> %s cannot be \"%.*s\", so the %s is left out", parser->element->spelling,
                    mrw_ogre_spelling(name), MRW_SHOW(token), parser->optional_part);
}

void mrw_ogre_open_optional_part(mrw_ogre_parser *parser, const char *part) {
    parser->optional_part = part;
    parser->is_part_spoiled = false;
}

bool mrw_ogre_close_spoiled_part(mrw_ogre_parser *parser) {
    parser->optional_part = NULL;
    return parser->is_part_spoiled;
}

// Only a token that is not plain pays for the words of a message.
static inline bool mrw_ogre_parse_float(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str token,
                                        float *value) {
    const char *end = token.data + token.size;
    if (mrw_scan_float(token.data, end, value) == end && mrw_is_finite(*value))
        return true;
    if (parser->optional_part && !mrw_is_number(token)) {
        *value = 0;
        return mrw_ogre_spoil_part(parser, name, token);
    }
    return mrw_ogre_describe(parser, name) &&
           mrw_read_float(parser->context, token, parser->description.items, value);
}

bool mrw_ogre_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value) {
    const mrw_str token = mrw_ogre_text(parser, name);
    return token.data ? mrw_ogre_parse_float(parser, name, token, value)
                      : mrw_ogre_warn_absent(parser, name);
}

bool mrw_ogre_optional_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value) {
    return !mrw_ogre_has(parser, name) || mrw_ogre_float(parser, name, value);
}

bool mrw_ogre_vec3(mrw_ogre_parser *parser, mrw_ogre_name x, marrow_vec3 *vector) {
    const mrw_ogre_name names[3] = {x, (mrw_ogre_name)(x + 1), (mrw_ogre_name)(x + 2)};
    float values[4] = {vector->x, vector->y, vector->z, 0};
    MRW_CHECK(mrw_ogre_floats(parser, names, 3, 3, values));
    *vector = mrw_vec3_load(values);
    return true;
}

bool mrw_ogre_colour(mrw_ogre_parser *parser, mrw_ogre_name name, float rgba[4]) {
    const mrw_str text = mrw_ogre_text(parser, name);
    if (!text.data)
        return mrw_ogre_warn_absent(parser, name);
    mrw_str rest = text;
    size_t count = 0;
    for (; count < 4; count++) {
        const mrw_str word = mrw_str_next_word(&rest);
        if (word.size == 0)
            break;
        MRW_CHECK(mrw_ogre_parse_float(parser, name, word, &rgba[count]));
    }
    if (count < 3 || mrw_str_trim(rest).size > 0)
        return MRW_FAIL(parser->context, MARROW_ERROR_SYNTAX,
                        "<%s> %s \"%.*s\" is not a colour of 3 or 4 numbers",
                        parser->element->spelling, mrw_ogre_spelling(name), MRW_SHOW(text));
    return true;
}

bool mrw_ogre_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value) {
    const mrw_str token = mrw_ogre_text(parser, name);
    if (mrw_parse_index(token, value) || mrw_parse_index(mrw_str_trim(token), value))
        return true;
    if (!token.data)
        return mrw_ogre_warn_absent(parser, name);
    if (parser->optional_part)
        return mrw_ogre_spoil_part(parser, name, token);
    return mrw_ogre_describe(parser, name) &&
           mrw_read_index(parser->context, token, parser->description.items, value);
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
bool mrw_ogre_optional_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value) {
    return mrw_ogre_text(parser, name).size == 0 || mrw_ogre_index(parser, name, value);
}

bool mrw_ogre_choose_word(mrw_ogre_parser *parser, mrw_ogre_name name, const char *words,
                          size_t *place) {
    const mrw_str text = mrw_str_trim(mrw_ogre_text(parser, name));
    mrw_str rest = mrw_str_of(words);
    for (size_t i = 0; rest.size > 0; i++) {
        if (mrw_str_equal(text, mrw_str_next_word(&rest))) {
            *place = i;
            return true;
        }
    }
    return mrw_ogre_has(parser, name) ? mrw_ogre_warn_unknown(parser, name)
                                      : mrw_ogre_warn_absent(parser, name);
}

bool mrw_ogre_optional_word(mrw_ogre_parser *parser, mrw_ogre_name name, const char *words,
                            size_t *place) {
    return mrw_ogre_text(parser, name).size == 0 ||
           mrw_ogre_choose_word(parser, name, words, place);
}

static bool mrw_ogre_starts_with_any(mrw_str text, const char *words) {
    for (mrw_str rest = mrw_str_of(words); rest.size > 0;) {
        const mrw_str word = mrw_str_next_word(&rest);
        if (mrw_str_equal_nocase(mrw_str_head(text, word.size), word))
            return true;
    }
    return false;
}

bool mrw_ogre_optional_flag(mrw_ogre_parser *parser, mrw_ogre_name name, bool *is_set) {
    const mrw_str text = mrw_str_trim(mrw_ogre_text(parser, name));
    *is_set = mrw_ogre_starts_with_any(text, "true yes on 1");
    return *is_set || text.size == 0 || mrw_ogre_starts_with_any(text, "false no off 0") ||
           mrw_ogre_warn_unknown(parser, name);
}

bool mrw_ogre_optional_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text) {
    *text = mrw_ogre_text(parser, name);
    text->data = mrw_push_str(parser->context, MARROW_LIFETIME_LOAD, *text);
    return text->data != NULL;
}

bool mrw_ogre_keep_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text) {
    return (mrw_ogre_has(parser, name) || mrw_ogre_warn_absent(parser, name)) &&
           mrw_ogre_optional_text(parser, name, text);
}

bool mrw_ogre_target(mrw_ogre_parser *parser, uint32_t *submesh) {
    size_t is_shared = 0;
    MRW_CHECK(mrw_ogre_choose_word(parser, MRW_OGRE_XML_TARGET, "submesh mesh", &is_shared));
    *submesh = is_shared ? MRW_OGRE_SHARED : 0;
    return is_shared || mrw_ogre_optional_index(parser, MRW_OGRE_XML_INDEX, submesh);
}

bool mrw_ogre_open_tally(mrw_ogre_parser *parser, mrw_ogre_name name) {
    parser->tally.line = parser->context->line;
    parser->tally.stated = MARROW_NONE;
    return mrw_ogre_optional_index(parser, name, &parser->tally.stated);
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
