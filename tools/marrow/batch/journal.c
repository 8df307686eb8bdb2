// Records as bytes: the numbers as they lie in memory, then the strings, each with its NUL.
#include "tasks.h"

#include <string.h>

typedef void byte_writer(void *user, const void *data, size_t size);

static void write_record(byte_writer *write_bytes, void *user, const record *entry) {
    const uint64_t numbers[] = {entry->kind, entry->line, entry->count};
    const char *const strings[] = {entry->text, entry->code, entry->file, entry->path};
    write_bytes(user, numbers, sizeof numbers);
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        write_bytes(user, strings[i], strlen(strings[i]) + 1);
}

static void write_to_stream(void *user, const void *data, size_t size) {
    fwrite(data, 1, size, user);
}

static void write_to_memory(void *user, const void *data, size_t size) {
    append(user, data, size);
}

void send_record(void *user, const record *entry) {
    write_record(write_to_stream, user, entry);
}

void keep_record(void *user, const record *entry) {
    write_record(write_to_memory, user, entry);
}

// A worker that was killed may have left its last record incomplete.
bool next_record(const bytes *journal, size_t *offset, record *entry) {
    uint64_t numbers[3];
    const char *strings[4];
    if (journal->size - *offset < sizeof numbers)
        return false;
    memcpy(numbers, journal->data + *offset, sizeof numbers);
    size_t at = *offset + sizeof numbers;
    for (size_t i = 0; i < COUNT_OF(strings); i++) {
        strings[i] = (const char *)journal->data + at;
        if (!memchr(strings[i], '\0', journal->size - at))
            return false;
        at += strlen(strings[i]) + 1;
    }
    *entry = (record){.kind = (record_kind)numbers[0],
                      .line = (uint32_t)numbers[1],
                      .count = (size_t)numbers[2],
                      .text = strings[0],
                      .code = strings[1],
                      .file = strings[2],
                      .path = strings[3]};
    *offset = at;
    return true;
}

void add_message(task *model, record_kind kind, char *text) {
    keep_record(&model->journal, &(record){kind, text, "", "", "", 0, 1});
    free(text);
}
