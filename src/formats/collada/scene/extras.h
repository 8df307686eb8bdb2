// What exporters put in <extra>: single values that the model has a field for, and user properties.
#ifndef MRW_FORMATS_COLLADA_SCENE_EXTRAS_H
#define MRW_FORMATS_COLLADA_SCENE_EXTRAS_H

#include "formats/collada/reader.h"

// No colour, angle or length is this large, and the product of two such numbers is still finite.
#define MRW_DAE_GREATEST_VALUE 1e18F

// The first child that is an exporter's own element with this spelling; or NULL.
MRW_API const mrw_dae_element *mrw_dae_foreign_child(const mrw_dae_element *parent,
                                                     const char *spelling);

// The same in an exporter's <technique>, which may stand in the owner or in one of its <extra>s.
// The owner may be NULL, or an exporter's element that groups others.
MRW_API const mrw_dae_element *mrw_dae_extra(const mrw_dae_reader *reader,
                                             const mrw_dae_element *owner, const char *spelling);

// Reads from `least` to `most` numbers, 4 at most, of an effect, camera, light or extra. These
// parts are optional, so a bad number costs only a warning, and all the values stay as they are. So
// they do for a NULL element.
MRW_API bool mrw_dae_read_optional_floats(const mrw_dae_tree *tree, const mrw_dae_element *element,
                                          size_t least, size_t most, float *values);

// These leave `value` as it is unless the owner has that extra, and warn if it is malformed. A
// failure is left in the context.
MRW_API void mrw_dae_extra_float(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                 const char *spelling, float *value);
MRW_API void mrw_dae_extra_flag(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                const char *spelling, bool *value);

// The owner's user properties as a JSON object, which lasts until the next call.
MRW_API bool mrw_dae_read_properties(mrw_dae_reader *reader, const mrw_dae_element *owner,
                                     marrow_extras *extras);

#endif // MRW_FORMATS_COLLADA_SCENE_EXTRAS_H
