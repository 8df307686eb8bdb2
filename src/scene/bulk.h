// The arrays that marrow_release_bulk_data frees.
#ifndef MRW_SCENE_BULK_H
#define MRW_SCENE_BULK_H

#include "base/context.h"

// Frees the blocks of the context's bulk arena that nothing in the scene points to: a file's bytes
// that were all converted, or streams that a pass replaced.
MRW_API void mrw_sweep_bulk_data(mrw_context *context, const marrow_scene *scene);

#endif // MRW_SCENE_BULK_H
