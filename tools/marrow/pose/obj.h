// A posed scene as Wavefront OBJ.
#ifndef CLI_OBJ_H
#define CLI_OBJ_H

#include "cli.h"

// Writes the default subscene in world space. Complains and returns false when it cannot.
bool write_obj(const marrow_scene *scene, const marrow_pose *pose, FILE *stream);

#endif
