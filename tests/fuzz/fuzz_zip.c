// Fuzzes zip archives: every entry is unpacked, and the archive is loaded as a model.
#include "build/builder.h"
#include "fuzz.h"
#include "io/zip/zip.h"

static void unpack_entries(const uint8_t *data, size_t size) {
    const marrow_options options = {.limits.max_unzipped_bytes = 1 << 20};
    marrow_builder *builder = marrow_create_builder(&options);
    const char *const *names = NULL;
    size_t count = 0;
    if (!mrw_zip_mount(mrw_open_bytes(&builder->files, "a.zae", data, size), &names, &count))
        count = 0;
    for (size_t i = 0; i < count; i++) {
        marrow_input *entry = NULL;
        mrw_open_reference(&builder->files, "a.zae/", mrw_str_of(names[i]), &entry);
        marrow_read_whole_input(entry, MARROW_LIFETIME_LOAD);
        marrow_close_input(entry);
    }
    marrow_free(marrow_finish_builder(builder, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!mrw_zip_probe(data, size))
        return 0;
    unpack_entries(data, size);
    exercise_files(&(marrow_memory_file){"model.zae", data, size}, 1, size);
    return 0;
}
