#ifndef MARROW_API_OGRE_H
#define MARROW_API_OGRE_H

// ---- Options for Ogre ---------------------------------------------------------------------------

#include "../types.h"

// Paths are used as they are given, like the model's own, and may lie outside the asset root.
typedef struct marrow_ogre_options {
    const char *skeleton_path; // NULL: follow the mesh's link
    const char *material_path; // NULL: look beside the mesh
} marrow_ogre_options;

#endif // MARROW_API_OGRE_H
