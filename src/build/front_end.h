// All that a built-in front-end may use of the builder, besides the public calls that a user's
// front-end has too. The builder stays opaque: scripts/lint keeps formats/ to this one header.
#ifndef MRW_BUILD_FRONT_END_H
#define MRW_BUILD_FRONT_END_H

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "build/faces.h"
#include "build/scan.h"
#include "build/unpack.h"
#include "io/files/files.h"

// The memory, limits and place of this load, and its files. Both last as long as the builder.
MRW_API mrw_context *mrw_builder_context(marrow_builder *builder);
MRW_API mrw_files *mrw_builder_files(marrow_builder *builder);

// How many objects a front-end is about to add. Too few or too many only cost time or memory.
typedef struct mrw_expected {
    size_t nodes, instances, meshes, vertex_sets, materials;
} mrw_expected;

// Makes room for them at once, which saves copying as they come.
MRW_API bool mrw_expect(marrow_builder *builder, const mrw_expected *expected);

// Put a text, or extras, into the scene's memory as valid UTF-8. NULL becomes "".
MRW_API bool mrw_keep_string(marrow_builder *builder, const char **text);
MRW_API bool mrw_keep_extras(marrow_builder *builder, marrow_extras *extras);

// The floats that an item of this attribute has; 0 for those that are not fixed.
MRW_API uint32_t mrw_attribute_components(marrow_attribute attribute);

// A vertex set as the builder keeps it, with its bounds. Valid until the next one is added.
MRW_API const marrow_vertex_set *mrw_added_vertex_set(const marrow_builder *builder,
                                                      marrow_index index);

// A file's own buffers, views and accessors, which the scene offers on request.
typedef struct mrw_raw_data {
    const marrow_buffer *buffers;
    size_t buffer_count;
    const marrow_buffer_view *views;
    size_t view_count;
    const marrow_accessor *accessors;
    size_t accessor_count;
} mrw_raw_data;

// Keeps the three arrays as bulk data. What their items point to must be the scene's already.
MRW_API bool mrw_set_raw_data(marrow_builder *builder, const mrw_raw_data *raw);

// Promises that no two streams share their values, so that the passes may change them in place.
MRW_API void mrw_promise_private_streams(marrow_builder *builder);

#endif // MRW_BUILD_FRONT_END_H
