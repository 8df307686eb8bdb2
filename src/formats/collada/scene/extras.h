// What exporters put in <extra>: single values that the model has a field for, and user properties.
#ifndef MRW_FORMATS_COLLADA_SCENE_EXTRAS_H
#define MRW_FORMATS_COLLADA_SCENE_EXTRAS_H

#include "formats/collada/reader.h"

// The element with this spelling in an exporter's <technique>, which may stand in the owner or in
// one of its <extra>s. NULL if there is none, or no owner.
MRW_API const mrw_dae_element *mrw_dae_extra(const mrw_dae_reader *reader,
                                             const mrw_dae_element *owner, const char *spelling);

// These leave `value` as it is unless the owner has that extra, with a value of the right kind.
MRW_API void mrw_dae_extra_float(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                 const char *spelling, float *value);
MRW_API void mrw_dae_extra_flag(const mrw_dae_reader *reader, const mrw_dae_element *owner,
                                const char *spelling, bool *value);

// The owner's user properties as a JSON object, which lasts until the next call.
MRW_API bool mrw_dae_read_properties(mrw_dae_reader *reader, const mrw_dae_element *owner,
                                     marrow_extras *extras);

#endif // MRW_FORMATS_COLLADA_SCENE_EXTRAS_H
