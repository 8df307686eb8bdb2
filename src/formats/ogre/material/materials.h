// Materials of scripts as the model's: the first pass of a technique, with its texture units.
#ifndef MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H
#define MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H

#include "formats/ogre/document.h"
#include "formats/ogre/material/inherit.h"

typedef struct mrw_ogre_materials {
    marrow_builder *builder;
    mrw_ogre_library library;
    mrw_map material_by_name; // tagged with a hash of the submesh's aliases
    mrw_map image_by_name;    // tagged with the folder of the script
    mrw_map texture_by_image; // the tag is the image and the sampler
} mrw_ogre_materials;

// Properties that the model has no field for. They become its extras.
typedef struct mrw_ogre_leftovers {
    MRW_ARRAY(mrw_ogre_property) properties;
    mrw_map by_name;
} mrw_ogre_leftovers;

// One material while it is read.
typedef struct mrw_ogre_surface {
    mrw_context *context;
    mrw_ogre_materials *materials;
    marrow_material material;
    MRW_ARRAY(marrow_map) maps;
    uint32_t filled_slots; // a bit for each marrow_slot
    MRW_ARRAY(mrw_ogre_alias) aliases;
    mrw_map alias_by_name;
    mrw_ogre_leftovers leftovers;
    bool has_cutoff, tracks_vertex_colours, is_metal_roughness;
} mrw_ogre_surface;

// ---- materials.c

MRW_API void mrw_ogre_init_materials(mrw_ogre_materials *materials, marrow_builder *builder,
                                     const char *mesh_path, mrw_str mesh_stem);

// Finds or adds the submesh's material. The place stays as it is.
MRW_API bool mrw_ogre_use_material(mrw_ogre_materials *materials, const mrw_ogre_submesh *submesh,
                                   marrow_index *material);

// ---- pass.c

MRW_API bool mrw_ogre_read_pass(mrw_ogre_surface *surface, const mrw_ogre_block *pass);

// ---- textures.c

MRW_API bool mrw_ogre_read_unit(mrw_ogre_surface *surface, const mrw_ogre_block *block);

// Adds a map with default settings, whose file is named from the current place.
MRW_API bool mrw_ogre_add_plain_map(mrw_ogre_surface *surface, marrow_slot slot, mrw_str file);

// ---- properties.c

// Reads one property into `target`; false if it is malformed, or after a failure.
typedef struct mrw_ogre_reader {
    const char *name;
    bool (*read)(void *target, const mrw_ogre_property *property);
} mrw_ogre_reader;

// Runs the property's reader, and warns if it is malformed. Without a reader it is left over.
MRW_API bool mrw_ogre_read_property(mrw_context *context, const mrw_ogre_property *property,
                                    const mrw_ogre_reader *readers, size_t count, void *target,
                                    mrw_ogre_leftovers *leftovers);

// Makes a JSON object of the leftovers, if there are any, and frees them.
MRW_API bool mrw_ogre_take_leftovers(mrw_context *context, mrw_ogre_leftovers *leftovers,
                                     marrow_extras *extras);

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

#endif // MRW_FORMATS_OGRE_MATERIAL_MATERIALS_H
