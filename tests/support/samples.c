// Reading the sample character's files once.
#include "samples.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LARGEST_SAMPLE = 1 << 18
};

const marrow_memory_file *sample_files(void) {
    static const char *const names[SAMPLE_FILE_COUNT] = {
        "character.glb",          "character.gltf",     "character.dae", "character.mesh.xml",
        "character.skeleton.xml", "character.material", "character.bin", "character.png"};
    static uint32_t contents[SAMPLE_FILE_COUNT][LARGEST_SAMPLE / 4];
    static marrow_memory_file files[SAMPLE_FILE_COUNT];
    for (size_t i = 0; i < SAMPLE_FILE_COUNT && !files[i].path; i++) {
        FILE *file = fopen(format_text("%s/%s", SAMPLE_MODELS, names[i]), "rb");
        assert_non_null(file);
        files[i] = (marrow_memory_file){names[i], contents[i],
                                        fread(contents[i], 1, LARGEST_SAMPLE, file)};
        assert_true(feof(file));
        fclose(file);
    }
    return files;
}

marrow_options sample_options(void) {
    return (marrow_options){.memory_files = sample_files(), .memory_file_count = SAMPLE_FILE_COUNT};
}
