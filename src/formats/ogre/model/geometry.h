// Geometry as vertex sets: who draws which, its streams, and its skin weights.
#ifndef MRW_FORMATS_OGRE_MODEL_GEOMETRY_H
#define MRW_FORMATS_OGRE_MODEL_GEOMETRY_H

#include "formats/ogre/model/model.h"

// Gives each submesh the geometry that it draws, and each geometry its bone assignments.
MRW_API bool mrw_ogre_link_geometry(mrw_context *context, mrw_ogre_document *mesh);

// What a pose or a track at `line` moves; NULL, with a warning, if no submesh draws it.
MRW_API bool mrw_ogre_find_geometry(mrw_context *context, const mrw_ogre_document *mesh,
                                    uint32_t line, uint32_t submesh, mrw_ogre_geometry **geometry);

// Adds it unless that has been done, and sets its `vertex_set`.
MRW_API bool mrw_ogre_add_geometry(mrw_ogre_model *model, mrw_ogre_geometry *geometry);

#endif // MRW_FORMATS_OGRE_MODEL_GEOMETRY_H
