// Wrapping and filtering, in a `texture_unit` or a `sampler` block.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PASS_SAMPLER_H
#define MRW_FORMATS_OGRE_MATERIAL_PASS_SAMPLER_H

#include "formats/ogre/material/properties.h"

// The properties of a sampler that the model has no field for.
#define MRW_OGRE_OTHER_SAMPLER_PROPERTIES                                                          \
    "tex_border_colour max_anisotropy mipmap_bias compare_test compare_func comp_func"

// Reads `tex_address_mode` or `filtering` into a marrow_sampler; false if it is malformed.
MRW_API bool mrw_ogre_read_sampler_property(void *sampler, const mrw_ogre_property *property);

// Replaces `sampler` with the top-level one of that name, or warns at the current place.
MRW_API bool mrw_ogre_use_sampler(mrw_ogre_library *library, mrw_str name, marrow_sampler *sampler);

#endif // MRW_FORMATS_OGRE_MATERIAL_PASS_SAMPLER_H
