// Accessors, and their numbers.
#ifndef MRW_FORMATS_GLTF_DATA_ACCESSORS_H
#define MRW_FORMATS_GLTF_DATA_ACCESSORS_H

#include "formats/gltf/reader.h"

MRW_API bool mrw_gltf_read_accessor(mrw_gltf *gltf, const mrw_json *json, marrow_index index);
MRW_API bool mrw_gltf_sparse_rises(const mrw_gltf *gltf, const marrow_accessor_sparse *sparse);

// Bits: what a view has been read as.
typedef enum mrw_gltf_use {
    MRW_GLTF_USE_VERTICES = 1,
    MRW_GLTF_USE_INDICES = 2,
    MRW_GLTF_USE_OTHER = 4
} mrw_gltf_use;

// Warns of a view that is used against the rules.
MRW_API bool mrw_gltf_note_use(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_use use);

// How an accessor's numbers are wanted.
typedef struct mrw_gltf_form {
    marrow_lifetime lifetime;
    uint32_t width;     // floats for each element
    bool fills_one;     // what an element lacks is 1, not 0
    bool is_normalized; // whatever the accessor says
} mrw_gltf_form;

// These decode an accessor once, if they cannot point into its buffer. NULL after a failure.
MRW_API const float *mrw_gltf_floats(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_form form);
MRW_API const uint32_t *mrw_gltf_integers(mrw_gltf *gltf, marrow_index accessor);
MRW_API const float *mrw_gltf_times(mrw_gltf *gltf, marrow_index accessor); // never falling

#endif // MRW_FORMATS_GLTF_DATA_ACCESSORS_H
