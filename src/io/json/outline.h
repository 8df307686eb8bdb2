// The outline of a piece: what cJSON gets to see of it.
#ifndef MRW_IO_JSON_OUTLINE_H
#define MRW_IO_JSON_OUTLINE_H

#include "io/json/json.h"

#ifndef MARROW_NO_GLTF

enum {
    MRW_JSON_OUTLINE_DEPTH = 32
};

// Sets the reader's outline and values from the value at `*at`, or as much as there is of it, and
// passes it.
MRW_API bool mrw_json_outline(mrw_json_reader *reader, const char **at);

#endif

#endif // MRW_IO_JSON_OUTLINE_H
