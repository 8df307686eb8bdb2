// An <effect> as one <material> uses it: its elements, and the values of its parameters.
#ifndef MRW_FORMATS_COLLADA_MATERIAL_EFFECT_H
#define MRW_FORMATS_COLLADA_MATERIAL_EFFECT_H

#include "formats/collada/reader.h"

// One material while it is read. Any of the elements may be NULL.
typedef struct mrw_dae_effect {
    mrw_dae_reader *reader;
    mrw_map *textures; // of the whole load, for mrw_share_texture
    mrw_str tool;      // the <authoring_tool> of the effect's document

    // Where parameters are looked for, in this order. `instance` is the <instance_effect>.
    const mrw_dae_element *instance, *technique, *profile, *element;
    const mrw_dae_element *shader; // <constant>, <lambert>, <phong> or <blinn>

    const mrw_dae_element *base_image; // the <image> of the base colour's map
    marrow_material material;          // without its maps
    MRW_ARRAY(marrow_map) maps;        // each instance decides their `texcoord_set`
    MRW_ARRAY(mrw_str) texcoords;      // for each map, the symbol of its UV set
} mrw_dae_effect;

// The extra with this spelling, which exporters put at any level of an effect; or NULL.
MRW_API const mrw_dae_element *mrw_dae_effect_extra(const mrw_dae_effect *effect,
                                                    const char *spelling);

// Whether that extra is true at any level.
MRW_API bool mrw_dae_effect_flag(const mrw_dae_effect *effect, const char *spelling);

// The first map in that slot, or NULL. Valid until the next is added.
MRW_API marrow_map *mrw_dae_find_map(const mrw_dae_effect *effect, marrow_slot slot);

// The child of that name in the <setparam> or <newparam> with this sid; or NULL.
MRW_API const mrw_dae_element *mrw_dae_parameter(const mrw_dae_effect *effect, mrw_str sid,
                                                 mrw_dae_name name);

// Reads the <color> or <float> of a slot such as <diffuse>, or the parameter that the slot names.
// Values that it lacks stay as they are. `slot` may be NULL, or an exporter's own.
MRW_API bool mrw_dae_read_slot(const mrw_dae_effect *effect, const mrw_dae_element *slot,
                               float *values, size_t count);

#endif // MRW_FORMATS_COLLADA_MATERIAL_EFFECT_H
