// The properties of a block: their values, their readers, and the extras made of the rest.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H
#define MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H

#include "formats/ogre/material/inherit.h"

enum {
    MRW_OGRE_MAX_VALUES = 24 // the longest property, `transform`, has 16
};

// A statement with its variables filled in.
typedef struct mrw_ogre_property {
    const mrw_ogre_statement *statement;
    mrw_str name;
    mrw_str values[MRW_OGRE_MAX_VALUES]; // empty past `count`
    size_t count;
} mrw_ogre_property;

// Properties that the model has no field for. They become its extras.
typedef struct mrw_ogre_extras {
    MRW_ARRAY(mrw_ogre_property) properties;
    mrw_map by_name;
} mrw_ogre_extras;

// A row of the table for one kind of block. Its last row has no `read`.
typedef struct mrw_ogre_property_reader {
    // With spaces between them; `*` stands for any text. The last row has the other properties that
    // Ogre knows.
    const char *names;
    // False if the property is malformed, and after a failure.
    bool (*read)(void *target, const mrw_ogre_property *property);
} mrw_ogre_property_reader;

// Gives each property of the block to the first reader with its name, and warns of malformed and
// unknown ones. Those without a reader are added to `extras`, unless that is NULL.
MRW_API bool mrw_ogre_read_properties(mrw_ogre_library *library, const mrw_ogre_block *block,
                                      const mrw_ogre_property_reader *readers, void *target,
                                      mrw_ogre_extras *extras);

// The last property of a name counts.
MRW_API bool mrw_ogre_add_extra(mrw_context *context, mrw_ogre_extras *extras,
                                const mrw_ogre_property *property);

// Makes a JSON object of the extras, if there are any, and frees them.
MRW_API bool mrw_ogre_finish_extras(mrw_context *context, mrw_ogre_extras *extras,
                                    marrow_extras *result);

// Whether `count` values from `first` on are finite numbers. Only then does it store them.
MRW_API bool mrw_ogre_numbers(const mrw_ogre_property *property, size_t first, size_t count,
                              float *numbers);

// Likewise for "r g b [a]" in the first `count` values. `alpha` may be NULL.
MRW_API bool mrw_ogre_rgba(const mrw_ogre_property *property, size_t count, marrow_vec3 *colour,
                           float *alpha);

// Likewise for `on` or `off`, in any of Ogre's spellings, and for the number of a UV set.
MRW_API bool mrw_ogre_switch(mrw_str word, bool *is_on);
MRW_API bool mrw_ogre_uv_set(const mrw_ogre_property *property, size_t place, uint32_t *set);

// The place of a word among `choices`, which have spaces between them; or MARROW_NONE.
MRW_API marrow_index mrw_ogre_choose(mrw_str word, const char *choices);

// Takes a file name from the values at `*place`, and moves that past it: exporters leave names with
// spaces unquoted. The name is terminated, and lasts as long as the load.
MRW_API bool mrw_ogre_take_file(mrw_context *context, const mrw_ogre_property *property,
                                size_t *place, mrw_str *file);

#endif // MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H
