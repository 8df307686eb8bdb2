// Fuzzes binary Ogre meshes and skeletons, with the files that they link to.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise_bundle("model.mesh", data, size);
    return 0;
}
