// The scripts that a mesh can see, and the search for a name in them.
#ifndef MRW_FORMATS_OGRE_MATERIAL_LIBRARY_H
#define MRW_FORMATS_OGRE_MATERIAL_LIBRARY_H

#include "formats/ogre/material/script.h"

// The scripts that a mesh can see. Each is read only when a name is not in those read so far.
typedef struct mrw_ogre_library {
    mrw_context *context;
    mrw_files *files;
    const char *mesh_path;
    mrw_str mesh_stem;
    bool is_started, is_listed;
    mrw_listing unread;      // the rest of the mesh's folder
    size_t walked_count;     // how many of the walk's files have been looked at
    const char *json_script; // the first *.material.json that the search passed, or NULL
    MRW_ARRAY(mrw_ogre_script *) scripts;
    size_t imported_scripts; // how many of them have had all their imports read
    mrw_map script_by_path;
    mrw_map script_by_reference;                 // tagged with the folder that it is seen from
    MRW_ARRAY(mrw_ogre_statement *) definitions; // top-level blocks and variables
    mrw_map definition_by_name;                  // tagged with the keyword and the script
} mrw_ogre_library;

// These set `found` to NULL when there is no such thing.
MRW_API bool mrw_ogre_find_material(mrw_ogre_library *library, mrw_str name,
                                    mrw_ogre_statement **found);
MRW_API bool mrw_ogre_find_named_parent(mrw_ogre_library *library, const mrw_ogre_statement *block,
                                        mrw_str name, mrw_ogre_statement **found);
// Any top-level block: `sampler NAME`, say.
MRW_API bool mrw_ogre_search(mrw_ogre_library *library, mrw_str keyword, mrw_str name,
                             mrw_ogre_statement **found);

// A top-level statement of one script, or with NULL of any that has been read.
MRW_API mrw_ogre_statement *mrw_ogre_look_up(const mrw_ogre_library *library,
                                             const mrw_ogre_script *script, mrw_str keyword,
                                             mrw_str name);

#endif // MRW_FORMATS_OGRE_MATERIAL_LIBRARY_H
