// The work of marrow_set_faces, for front-ends whose data is strided, or is lines or strips.
#ifndef MRW_BUILD_FACES_H
#define MRW_BUILD_FACES_H

#include "geometry/weld/weld.h"

enum {
    MRW_MAX_COMPONENTS = 16 // of a stream
};

typedef struct mrw_faces {
    mrw_corners corners;
    marrow_index_mode mode;     // not MARROW_INDICES_LINE_LOOP
    const uint32_t *face_sizes; // the corners of each polygon, strip or fan; NULL for a plain list
    const bool *is_hole;        // as in marrow_faces
    size_t face_count;

    // One of each for each attribute of the corners. The caller describes the streams, and receives
    // their values; a stream of no components only tells vertices apart. An item that is too short
    // or out of range is filled in as marrow_set_faces says.
    marrow_stream *streams;
    uint32_t *missing_counts; // receives how many vertices have an index out of range
} mrw_faces;

// As marrow_set_faces, but trusts that the faces add up and that positions are in range.
MRW_API bool mrw_set_faces(marrow_builder *builder, const mrw_faces *faces,
                           marrow_vertex_set *vertices, marrow_primitive *primitive,
                           const uint32_t **position_indices);

#endif // MRW_BUILD_FACES_H
