// What the names of nodes say about levels of detail.
#ifndef MRW_PASSES_DETAIL_NAMES_H
#define MRW_PASSES_DETAIL_NAMES_H

#include "base/str.h"

typedef struct mrw_detail_name {
    mrw_str object; // the name without its number
    uint32_t number;
    bool has_number, is_negative;
} mrw_detail_name;

// Reads "Rock_LOD1", in any letter case, and Blender's copy of it, "Rock_LOD1.001".
MRW_API bool mrw_read_lod_suffix(mrw_str name, mrw_detail_name *detail);

// Reads a name as Torque3D does: "Rock300", "Col-1", "Col_1". With no number the size is 2.
MRW_API mrw_detail_name mrw_read_detail_size(mrw_str name);

// Whether a name is this word, in any letter case, and then at most a number.
MRW_API bool mrw_is_marker(mrw_str name, const char *word);

#endif // MRW_PASSES_DETAIL_NAMES_H
