// <source>: an array as its accessor reads it.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_SOURCE_H
#define MRW_FORMATS_COLLADA_DOCUMENT_SOURCE_H

#include "formats/collada/reader.h"

typedef struct mrw_dae_source {
    const mrw_dae_element *element; // NULL when the input leads nowhere
    mrw_items items;                // all that the array has room for
    size_t count;                   // of those, what the accessor states
} mrw_dae_source;

// This and the next two take an <input>, or NULL. Without a source the result is empty.
MRW_API bool mrw_dae_read_source(mrw_dae_reader *reader, const mrw_dae_element *input,
                                 mrw_dae_source *source);

// The same for items that should have `width` numbers. Single numbers are grouped so, with a
// warning.
MRW_API bool mrw_dae_read_vectors(mrw_dae_reader *reader, const mrw_dae_element *input,
                                  size_t width, mrw_dae_source *source);

// Fills mrw_dae_reader.names. `are_ids`, which may be NULL, says whether they are IDREFs.
MRW_API bool mrw_dae_read_names(mrw_dae_reader *reader, const mrw_dae_element *input,
                                bool *are_ids);

// A source as items of `width` numbers. Packed numbers are regrouped, whatever their stride says.
MRW_API mrw_items mrw_dae_reshape(const mrw_dae_source *source, size_t width);

// From the 16 numbers of a file, row by row; the bottom row is ignored.
MRW_INLINE marrow_mat4 mrw_dae_matrix(const float *rows) {
    const marrow_mat4 matrix = {{rows[0], rows[4], rows[8], 0, rows[1], rows[5], rows[9], 0,
                                 rows[2], rows[6], rows[10], 0, rows[3], rows[7], rows[11], 1}};
    return matrix;
}

#endif // MRW_FORMATS_COLLADA_DOCUMENT_SOURCE_H
