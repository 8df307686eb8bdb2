// One material while it is read, and the maps that it gains.
#ifndef MRW_FORMATS_OGRE_MATERIAL_DRAFT_H
#define MRW_FORMATS_OGRE_MATERIAL_DRAFT_H

#include "formats/ogre/material/materials.h"
#include "formats/ogre/material/properties.h"

typedef struct mrw_ogre_draft {
    mrw_context *context;
    mrw_ogre_materials *materials;
    marrow_material material; // without its maps
    MRW_ARRAY(marrow_map) maps;
    marrow_index map_by_slot[MARROW_SLOT_LAYER]; // 1 + its place in `maps`, or 0
    MRW_ARRAY(mrw_ogre_alias) aliases;
    mrw_map alias_by_name;
    mrw_ogre_extras extras;
    float rejection_level; // of `alpha_rejection`, from 0 to 255
    bool has_cutoff;       // it has an alpha test, whether or not it also blends
    bool tracks_vertex_colours;
    bool has_fragment_shader; // which takes the place of the units' colour and alpha operations
} mrw_ogre_draft;

// A map before its image and texture are added.
typedef struct mrw_ogre_map {
    marrow_map map;
    marrow_sampler sampler;
    mrw_str file;                     // terminated; empty if there is no map
    const mrw_ogre_statement *source; // that names the file
} mrw_ogre_map;

MRW_API mrw_ogre_map mrw_ogre_empty_map(marrow_slot slot);

// Takes the map's file from a property, as mrw_ogre_take_file does.
MRW_API bool mrw_ogre_set_file(mrw_context *context, const mrw_ogre_property *property,
                               size_t *place, mrw_ogre_map *map);

// Does nothing for a map without a file. If its slot is taken, the map becomes a further layer.
MRW_API bool mrw_ogre_add_map(mrw_ogre_draft *draft, const mrw_ogre_map *source);

// The map in a slot other than MARROW_SLOT_LAYER, or NULL. Valid until the next map is added.
MRW_INLINE marrow_map *mrw_ogre_find_map(mrw_ogre_draft *draft, marrow_slot slot) {
    return draft->map_by_slot[slot] > 0 ? &draft->maps.items[draft->map_by_slot[slot] - 1] : NULL;
}

#endif // MRW_FORMATS_OGRE_MATERIAL_DRAFT_H
