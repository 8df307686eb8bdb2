// The attributes of the element that is starting, as numbers, words and texts.
//
// No fault passes in silence. An attribute that is absent, or a word that is not known, has a
// warning and leaves the result as it is. Only the calls named `optional` take an absent one.
#ifndef MRW_FORMATS_OGRE_XML_VALUES_H
#define MRW_FORMATS_OGRE_XML_VALUES_H

#include "formats/ogre/xml/parser.h"

MRW_INLINE mrw_str mrw_ogre_text(const mrw_ogre_parser *parser, mrw_ogre_name name) {
    return mrw_xml_value(parser->element, (int)name);
}

MRW_INLINE bool mrw_ogre_has(const mrw_ogre_parser *parser, mrw_ogre_name name) {
    return mrw_ogre_text(parser, name).data != NULL;
}

// The text is terminated, and "" if the attribute is absent.
MRW_API bool mrw_ogre_keep_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text);
MRW_API bool mrw_ogre_optional_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text);

// Stores the word's place among `words`, which are divided by spaces.
MRW_API bool mrw_ogre_choose_word(mrw_ogre_parser *parser, mrw_ogre_name name, const char *words,
                                  size_t *place);
MRW_API bool mrw_ogre_optional_word(mrw_ogre_parser *parser, mrw_ogre_name name, const char *words,
                                    size_t *place);

// Every flag is false if it is absent.
MRW_API bool mrw_ogre_optional_flag(mrw_ogre_parser *parser, mrw_ogre_name name, bool *is_set);

MRW_API bool mrw_ogre_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value);
MRW_API bool mrw_ogre_optional_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value);
MRW_API bool mrw_ogre_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value);
MRW_API bool mrw_ogre_colour(mrw_ogre_parser *parser, mrw_ogre_name name, float rgba[4]);

// Reads `x` and the two attributes that follow it in names.h.
MRW_API bool mrw_ogre_vec3(mrw_ogre_parser *parser, mrw_ogre_name x, marrow_vec3 *vector);

// Reads 2 to 4 attributes, of which the first `required` are not optional. Most often they come in
// that order, and are converted together, which overwrites all four values.
MRW_INLINE bool mrw_ogre_floats(mrw_ogre_parser *parser, const mrw_ogre_name *names, size_t count,
                                size_t required, float values[4]) {
    const mrw_xml_attribute *given = parser->element->attributes;
    const size_t last = count - 1;
    if (count <= 3 && count <= parser->element->attribute_count && given[0].name == (int)names[0] &&
        given[1].name == (int)names[1] && given[last].name == (int)names[last] &&
        MRW_TRY_BATCH(
            mrw_batch_read_three(&given[0].value, &given[1].value, &given[last].value, values)))
        return true;
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(i < required ? mrw_ogre_float(parser, names[i], &values[i])
                               : mrw_ogre_optional_float(parser, names[i], &values[i]));
    return true;
}

// An empty one is taken as absent.
MRW_API bool mrw_ogre_optional_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value);

// Reads `first` and the attributes that follow it in names.h. An absent one is 0.
MRW_API bool mrw_ogre_indices(mrw_ogre_parser *parser, mrw_ogre_name first, size_t count,
                              uint32_t *values);

// Between these two, a malformed number has a warning that `part` is left out. The second says
// whether there was one.
MRW_API void mrw_ogre_open_optional_part(mrw_ogre_parser *parser, const char *part);
MRW_API bool mrw_ogre_close_spoiled_part(mrw_ogre_parser *parser);

// The submesh that `target` and `index` name, or MRW_OGRE_SHARED.
MRW_API bool mrw_ogre_target(mrw_ogre_parser *parser, uint32_t *submesh);

MRW_API bool mrw_ogre_open_tally(mrw_ogre_parser *parser, mrw_ogre_name name);

// How many items to make room for: what the open tally states, if the file is long enough for that.
MRW_API size_t mrw_ogre_expected_items(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_close_tally(mrw_ogre_parser *parser, size_t count, const char *what);

#endif // MRW_FORMATS_OGRE_XML_VALUES_H
