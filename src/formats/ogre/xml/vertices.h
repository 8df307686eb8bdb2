// The rules for geometry.
#ifndef MRW_FORMATS_OGRE_XML_VERTICES_H
#define MRW_FORMATS_OGRE_XML_VERTICES_H

#include "formats/ogre/xml/parser.h"

MRW_API void mrw_ogre_add_vertex_rules(mrw_ogre_parser *parser);

#endif // MRW_FORMATS_OGRE_XML_VERTICES_H
