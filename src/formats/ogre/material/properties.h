// The values of a script's properties, and the extras made of those that have no field.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H
#define MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H

#include "formats/ogre/material/inherit.h"

// Properties that the model has no field for. They become its extras.
typedef struct mrw_ogre_extras {
    MRW_ARRAY(mrw_ogre_property) properties;
    mrw_map by_name;
} mrw_ogre_extras;

// Reads one property into `target`; false if it is malformed, or after a failure.
typedef struct mrw_ogre_property_reader {
    const char *name;
    bool (*read)(void *target, const mrw_ogre_property *property);
} mrw_ogre_property_reader;

// Runs the property's reader, and warns if it is malformed. Without a reader it becomes an extra.
MRW_API bool mrw_ogre_read_property(mrw_context *context, const mrw_ogre_property *property,
                                    const mrw_ogre_property_reader *readers, size_t count,
                                    void *target, mrw_ogre_extras *extras);

// Makes a JSON object of the extras, if there are any, and frees them.
MRW_API bool mrw_ogre_finish_extras(mrw_context *context, mrw_ogre_extras *extras,
                                    marrow_extras *result);

// Whether `count` values from `first` on are finite numbers, which it stores.
MRW_API bool mrw_ogre_numbers(const mrw_ogre_property *property, size_t first, size_t count,
                              float *numbers);

// The place of a word among `choices`, or `count`.
MRW_API size_t mrw_ogre_choose(mrw_str word, const char *const *choices, size_t count);

// Values with spaces between them, as a terminated text that lasts as long as the load.
MRW_API bool mrw_ogre_join_values(mrw_context *context, const mrw_ogre_property *property,
                                  size_t first, size_t end, mrw_str *text);

// The file that a property names from `first` on. Exporters leave names with spaces unquoted.
MRW_API bool mrw_ogre_file_value(mrw_context *context, const mrw_ogre_property *property,
                                 size_t first, mrw_str *file);

#endif // MRW_FORMATS_OGRE_MATERIAL_PROPERTIES_H
