// A posed scene as Wavefront OBJ.
#ifndef CLI_OBJ_H
#define CLI_OBJ_H

#include "cli.h"

// Writes the default subscene in world space. Returns false when it cannot, after a complaint
// unless the stream has failed or the run is interrupted.
bool write_obj(const marrow_scene *scene, const marrow_pose *pose, FILE *stream);

#endif
