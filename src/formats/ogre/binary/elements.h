// Vertex elements: the attributes that lie interleaved in a vertex buffer, decoded into floats.
#ifndef MRW_FORMATS_OGRE_BINARY_ELEMENTS_H
#define MRW_FORMATS_OGRE_BINARY_ELEMENTS_H

#include "formats/ogre/binary/cursor.h"

// What an element means, by Ogre's numbers. The last two are ogre-next's.
typedef enum mrw_ogre_usage {
    MRW_OGRE_FOR_POSITION = 1,
    MRW_OGRE_FOR_WEIGHTS,
    MRW_OGRE_FOR_BONES,
    MRW_OGRE_FOR_NORMAL,
    MRW_OGRE_FOR_DIFFUSE,
    MRW_OGRE_FOR_SPECULAR,
    MRW_OGRE_FOR_TEXCOORDS,
    MRW_OGRE_FOR_BINORMAL,
    MRW_OGRE_FOR_TANGENT,
    MRW_OGRE_FOR_MORE_WEIGHTS,
    MRW_OGRE_FOR_MORE_BONES
} mrw_ogre_usage;

// The types that code names, by Ogre's numbers. The types of 2 to 4 floats follow the first.
enum {
    MRW_OGRE_FLOAT1 = 0,
    MRW_OGRE_FLOAT3 = 2,
    MRW_OGRE_PACKED_COLOUR = 4,
    MRW_OGRE_UBYTE4 = 9,
    MRW_OGRE_UBYTE4_NORM = 30,
    MRW_OGRE_SHORT4_SNORM = 32,
    MRW_OGRE_FIRST_DIVERGENT_TYPE = 35 // from here on, Ogre and ogre-next number them differently
};

typedef struct mrw_ogre_element {
    uint32_t buffer, type, usage, offset, set;
    const uint8_t *vertices; // its buffer's bytes; NULL until that is read
    size_t stride;
} mrw_ogre_element;

enum {
    MRW_OGRE_MOST_ELEMENTS = 64 // graphics cards take 16 to 32
};

typedef struct mrw_ogre_declaration {
    mrw_ogre_element elements[MRW_OGRE_MOST_ELEMENTS];
    size_t count;
} mrw_ogre_declaration;

// The bytes and the numbers that an element of this type has; 0 for an unknown type.
MRW_API uint32_t mrw_ogre_type_size(const mrw_ogre_cursor *cursor, uint32_t type);
MRW_API uint32_t mrw_ogre_type_components(const mrw_ogre_cursor *cursor, uint32_t type);

// Adds an element. One of an unknown type is an error.
MRW_API bool mrw_ogre_declare(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                              mrw_ogre_element element);

// Takes a buffer's bytes from the file, for the elements that lie in it.
MRW_API bool mrw_ogre_take_buffer(mrw_ogre_cursor *cursor, mrw_ogre_declaration *declaration,
                                  uint32_t buffer, size_t vertex_count, size_t stride);

// Appends `width` floats for each vertex: the element's first numbers, then `filler`.
MRW_API bool mrw_ogre_decode(const mrw_ogre_cursor *cursor, const mrw_ogre_element *element,
                             size_t vertex_count, uint32_t width, float filler, mrw_floats *values);

// Decodes all elements but weights and bones into the geometry's streams.
MRW_API bool mrw_ogre_fill_streams(const mrw_ogre_cursor *cursor,
                                   const mrw_ogre_declaration *declaration,
                                   mrw_ogre_geometry *geometry);

#endif // MRW_FORMATS_OGRE_BINARY_ELEMENTS_H
