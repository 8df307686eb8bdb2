#ifndef MARROW_API_FACES_H
#define MARROW_API_FACES_H

// ---- Building from polygons ---------------------------------------------------------------------
//
// For formats such as OBJ, in which a face has any number of corners, and a corner has one index
// for its position, another for its normal, and so on.

#include "builder.h"

typedef struct marrow_face_stream {
    marrow_stream stream; // its `values` are the items that the corners pick from
    size_t item_count;
    uint32_t column; // which of a corner's indices picks the item; streams may share one
} marrow_face_stream;

typedef struct marrow_faces {
    const marrow_face_stream *streams; // POSITION must be among them
    size_t stream_count;
    const uint32_t *corners; // `column_count` indices for each corner, face after face
    size_t corner_count;
    uint32_t column_count;
    const uint32_t *face_sizes; // in corners, adding up to `corner_count`; NULL: triangles
    size_t face_count;          // of `face_sizes`
    const bool *is_hole; // for each face, or NULL: it is cut out of the last one that is no hole
} marrow_faces;

// Makes one vertex of the corners whose indices agree, and triangles of the faces, which may be
// concave. Sets the streams and vertex_count of `vertices`, and the topology and indices of
// `primitive`; then add the former and give its index to the latter.
//
// An index out of range is an error, but any other than a position's may be MARROW_NONE: a normal
// is then made from the faces, a colour is white, and anything else is zero.
// `position_indices` may be NULL. It receives each vertex's position index, by which to look up
// skin weights and morphs; the array lasts as long as the load.
MARROW_API bool marrow_set_faces(marrow_builder *builder, const marrow_faces *faces,
                                 marrow_vertex_set *vertices, marrow_primitive *primitive,
                                 const uint32_t **position_indices);

#endif // MARROW_API_FACES_H
