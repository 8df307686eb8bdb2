// Reads a document by rules: each says what to do with an element under a given parent.
#ifndef MRW_FORMATS_OGRE_XML_PARSER_H
#define MRW_FORMATS_OGRE_XML_PARSER_H

#include "base/number/list_batch.h"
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

// How the <face> elements of an operation type give its indices.
typedef struct mrw_ogre_operation {
    const char *name;
    marrow_index_mode mode;
    uint8_t first_corners, later_corners;
    bool has_adjacency;
} mrw_ogre_operation;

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
    uint64_t children[MRW_OGRE_MAX_NESTING]; // met so far at each depth: a bit for each name
    size_t depth;
    mrw_ogre_name parent; // the innermost of them
    size_t skipped_depth; // how many of the open elements are being skipped

    // A malformed number in a pose, a vertex track or a level of detail costs only that part.
    const char *optional_part; // the one that is open, or NULL
    bool is_part_spoiled;

    // What the open elements are filling.
    mrw_ogre_tally tally;
    mrw_ogre_geometry *geometry;
    mrw_ogre_buffer buffer;
    mrw_ogre_assignments *assignments;
    mrw_ogre_faces *faces;
    const mrw_ogre_operation *operation;
    size_t face_count;
    mrw_ogre_animation *animation;
    mrw_ogre_track *track;
    marrow_transform *transform;
    float angle;
};

#define MRW_OGRE_LAST(array) (&(array).items[(array).count - 1])

// The rules must outlast the parser.
MRW_API void mrw_ogre_add_rules(mrw_ogre_parser *parser, const mrw_ogre_rule *rules, size_t count);

// For a `start` action: passes over the element's content and its `end` action. Returns true.
MRW_API bool mrw_ogre_skip(mrw_ogre_parser *parser);

// The same with a warning, for the second of what may occur only once.
MRW_API bool mrw_ogre_skip_repeated(mrw_ogre_parser *parser);

MRW_API const char *const *mrw_ogre_all_spellings(void); // by mrw_ogre_name
MRW_API const char *mrw_ogre_spelling(mrw_ogre_name name);

#endif // MRW_FORMATS_OGRE_XML_PARSER_H
