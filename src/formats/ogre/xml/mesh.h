// The rules for a mesh's submeshes, bone assignments, levels of detail and poses.
#ifndef MRW_FORMATS_OGRE_XML_MESH_H
#define MRW_FORMATS_OGRE_XML_MESH_H

#include "formats/ogre/xml/parser.h"

MRW_API void mrw_ogre_add_mesh_rules(mrw_ogre_parser *parser);

#endif // MRW_FORMATS_OGRE_XML_MESH_H
