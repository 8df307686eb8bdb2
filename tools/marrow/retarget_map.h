// A --map file: corrections to the humanoids that marrow finds, and pairs of nodes. Its format is
// in docs/retargeting.md. This needs only the library, so that the viewer can share it.
#ifndef CLI_RETARGET_MAP_H
#define CLI_RETARGET_MAP_H

#include "marrow.h"

#include <stdio.h>

// A retargeter from `clips` to `model`. `map` may be NULL; `map_path` is for messages, and
// `max_keys` is as in marrow_retarget_options. Returns NULL on failure.
marrow_retargeter *create_mapped_retargeter(const marrow_scene *clips, const marrow_scene *model,
                                            FILE *map, const char *map_path, uint64_t max_keys,
                                            marrow_error *error);

// As marrow_find_humanoid, with the map's corrections for the model. Any failure other than
// MARROW_ERROR_WRONG_RIG means that the map is wrong, or that memory ran out.
marrow_status find_mapped_humanoid(const marrow_scene *model, FILE *map, const char *map_path,
                                   marrow_humanoid *humanoid, marrow_error *error);

// A map's words for these. The first is "" for a direction that is not along an axis.
const char *facing_word(marrow_vec3 facing);
const char *neutral_pose_word(marrow_neutral_pose neutral);

#endif
