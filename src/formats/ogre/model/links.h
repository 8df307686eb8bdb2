// The files that a mesh or a skeleton links to.
#ifndef MRW_FORMATS_OGRE_MODEL_LINKS_H
#define MRW_FORMATS_OGRE_MODEL_LINKS_H

#include "formats/ogre/model/model.h"

// "hero" for "art/hero.mesh" and "art/hero.mesh.xml".
MRW_API mrw_str mrw_ogre_stem(const char *path);

// Opens the file that a link at the current place names, or else `fallback`, which may be NULL. If
// there is neither, it warns of a missing `what` and sets `input` to NULL.
MRW_API bool mrw_ogre_open_link(mrw_ogre_model *model, const char *what, mrw_str name,
                                const char *fallback, marrow_input **input);

// Sets the model's skeleton, if its mesh has one that can be found.
MRW_API bool mrw_ogre_find_skeleton(mrw_ogre_model *model);

#endif // MRW_FORMATS_OGRE_MODEL_LINKS_H
