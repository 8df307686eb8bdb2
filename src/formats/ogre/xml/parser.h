// Reads a document by rules: each says what to do with an element under a given parent.
#ifndef MRW_FORMATS_OGRE_XML_PARSER_H
#define MRW_FORMATS_OGRE_XML_PARSER_H

#include "base/number/list_batch.h"
#include "base/number/short.h"
#include "base/sort.h"
#include "formats/ogre/document.h"
#include "formats/ogre/xml/names.h"
#include "io/xml/xml.h"

typedef struct mrw_ogre_parser mrw_ogre_parser;
typedef bool (*mrw_ogre_action)(mrw_ogre_parser *parser);

typedef struct mrw_ogre_rule {
    mrw_ogre_name parent, name;
    mrw_ogre_action start, end; // may be NULL
} mrw_ogre_rule;

// A count that the file states, to compare with the elements that follow.
typedef struct mrw_ogre_tally {
    uint32_t line;
    uint32_t stated; // MARROW_NONE when it is not
} mrw_ogre_tally;

typedef struct mrw_ogre_buffer {
    mrw_ogre_stream *streams[MRW_OGRE_SEMANTIC_COUNT]; // its own, or NULL; UV sets count from 0
    size_t vertex_count;                               // so far
    size_t next_texcoord;                              // in the open vertex
} mrw_ogre_buffer;

enum {
    MRW_OGRE_MAX_NESTING = 12 // more than the rules allow
};

struct mrw_ogre_parser {
    mrw_context *context;
    mrw_ogre_document *document;
    const mrw_xml_element *element; // in a `start` action
    size_t unclaimed;               // bytes of the file that no stated count accounts for
    mrw_chars description;          // of an attribute, for a message

    const mrw_ogre_rule *rules[MRW_OGRE_XML_DOCUMENT + 1][MRW_OGRE_XML_DOCUMENT];
    const mrw_ogre_rule *open[MRW_OGRE_MAX_NESTING];
    size_t depth;
    mrw_ogre_name parent; // the innermost of them
    size_t skipped_depth; // how many of the open elements are being skipped

    // What the open elements are filling.
    mrw_ogre_tally tally;
    mrw_ogre_geometry *geometry;
    mrw_ogre_buffer buffer;
    mrw_ogre_assignments *assignments;
    mrw_ogre_faces *faces;
    const mrw_ogre_operation *operation;
    size_t face_count;
    mrw_ogre_animation *animation;
    float latest_key;
    mrw_ogre_track *track;
    marrow_transform *transform;
    float angle;
};

#define MRW_OGRE_LAST(array) (&(array).items[(array).count - 1])

// The rules must outlast the parser.
MRW_API void mrw_ogre_add_rules(mrw_ogre_parser *parser, const mrw_ogre_rule *rules, size_t count);

// Each topic adds its own.
MRW_API void mrw_ogre_add_mesh_rules(mrw_ogre_parser *parser);
MRW_API void mrw_ogre_add_vertex_rules(mrw_ogre_parser *parser);
MRW_API void mrw_ogre_add_skeleton_rules(mrw_ogre_parser *parser);
MRW_API void mrw_ogre_add_animation_rules(mrw_ogre_parser *parser);

// Actions that the keys of a skeleton share with its bones. They fill `transform`.
MRW_API bool mrw_ogre_read_translation(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_angle(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_axis(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_read_scale(mrw_ogre_parser *parser);

// For a `start` action: passes over the element's content and its `end` action. Returns true.
MRW_API bool mrw_ogre_skip(mrw_ogre_parser *parser);

// The same with a warning, for the second of what may occur only once.
MRW_API bool mrw_ogre_skip_repeated(mrw_ogre_parser *parser);

MRW_API const char *mrw_ogre_spelling(mrw_ogre_name name);

// The calls below read an attribute of the element that is starting.

MRW_INLINE mrw_str mrw_ogre_text(const mrw_ogre_parser *parser, mrw_ogre_name name) {
    return mrw_xml_value(parser->element, (int)name);
}

MRW_API bool mrw_ogre_flag(const mrw_ogre_parser *parser, mrw_ogre_name name);
MRW_API bool mrw_ogre_keep_text(mrw_ogre_parser *parser, mrw_ogre_name name, mrw_str *text);

// These leave their result as it is when the attribute is absent.
MRW_API bool mrw_ogre_any_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value);
MRW_API bool mrw_ogre_index(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value);
MRW_API bool mrw_ogre_colour(mrw_ogre_parser *parser, mrw_ogre_name name, float rgba[4]);
MRW_API bool mrw_ogre_vec3(mrw_ogre_parser *parser, mrw_ogre_name x, marrow_vec3 *vector);

// The same as mrw_ogre_any_float, but a short number costs no call.
MRW_INLINE bool mrw_ogre_float(mrw_ogre_parser *parser, mrw_ogre_name name, float *value) {
    return mrw_short_float(mrw_ogre_text(parser, name), value) ||
           mrw_ogre_any_float(parser, name, value);
}

// Reads 2 to 4 attributes. Most often they come in that order, and are converted together, which
// overwrites all four values.
MRW_INLINE bool mrw_ogre_floats(mrw_ogre_parser *parser, const mrw_ogre_name *names, size_t count,
                                float values[4]) {
    const mrw_xml_attribute *given = parser->element->attributes;
    const size_t last = count - 1;
    if (count <= 3 && count <= parser->element->attribute_count && given[0].name == (int)names[0] &&
        given[1].name == (int)names[1] && given[last].name == (int)names[last] &&
        MRW_TRY_BATCH(
            mrw_batch_read_three(&given[0].value, &given[1].value, &given[last].value, values)))
        return true;
    for (size_t i = 0; i < count; i++)
        MRW_CHECK(mrw_ogre_float(parser, names[i], &values[i]));
    return true;
}

// An empty count is taken as absent.
MRW_API bool mrw_ogre_count(mrw_ogre_parser *parser, mrw_ogre_name name, uint32_t *value);

// Reads `first` and the attributes that follow it in names.h. An absent one is 0.
MRW_API bool mrw_ogre_any_indices(mrw_ogre_parser *parser, mrw_ogre_name first, size_t count,
                                  uint32_t *values);

// The same, but short ones in Ogre's own order cost no call.
MRW_INLINE bool mrw_ogre_indices(mrw_ogre_parser *parser, mrw_ogre_name first, size_t count,
                                 uint32_t *values) {
    const mrw_xml_attribute *given = parser->element->attributes;
    bool are_read = count <= parser->element->attribute_count;
    for (size_t i = 0; are_read && i < count; i++)
        are_read =
            given[i].name == (int)first + (int)i && mrw_short_index(given[i].value, &values[i]);
    return are_read || mrw_ogre_any_indices(parser, first, count, values);
}

MRW_INLINE void mrw_ogre_extend_reach(const mrw_ogre_parser *parser, uint32_t index,
                                      mrw_ogre_reach *reach) {
    if (index >= reach->needed) {
        reach->needed = index + 1;
        reach->line = parser->context->line;
    }
}

// The submesh that `target` and `index` name, or MRW_OGRE_SHARED.
MRW_API bool mrw_ogre_target(mrw_ogre_parser *parser, uint32_t *submesh);

MRW_API bool mrw_ogre_open_tally(mrw_ogre_parser *parser, mrw_ogre_name name);

// How many items to make room for: what the open tally states, if the file is long enough for that.
MRW_API size_t mrw_ogre_expected_items(mrw_ogre_parser *parser);
MRW_API bool mrw_ogre_close_tally(mrw_ogre_parser *parser, size_t count, const char *what);

#endif // MRW_FORMATS_OGRE_XML_PARSER_H
