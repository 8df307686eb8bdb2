// Writes zip archives for tests, deflating with the fixed Huffman codes.
#include "zip_writer.h"

#include <stdlib.h>
#include <string.h>

typedef struct bit_writer {
    uint8_t *bytes; // zeroed
    size_t bits;
} bit_writer;

static void put_number(bit_writer *out, uint64_t value, size_t size) {
    for (size_t i = 0; i < size; i++, out->bits += 8)
        out->bytes[out->bits / 8] = (uint8_t)(value >> 8 * i);
}

static void put_bytes(bit_writer *out, const void *bytes, size_t size) {
    memcpy(out->bytes + out->bits / 8, bytes, size);
    out->bits += 8 * size;
}

// Huffman codes go in from their highest bit.
static void put_code(bit_writer *out, unsigned code, unsigned length) {
    for (; length > 0; length--, out->bits++)
        out->bytes[out->bits / 8] |= (uint8_t)((code >> (length - 1) & 1) << out->bits % 8);
}

static void put_deflated(bit_writer *out, const uint8_t *bytes, size_t size) {
    enum {
        LONGEST_MATCH = 258
    };
    put_code(out, 6, 3); // the last block, with fixed codes
    for (size_t i = 0; i < size;) {
        if (i > 0 && size - i >= LONGEST_MATCH &&
            memcmp(bytes + i - 1, bytes + i, LONGEST_MATCH) == 0) {
            put_code(out, 0xC5, 8);
            put_code(out, 0, 5); // at distance 1
            i += LONGEST_MATCH;
        } else if (bytes[i] < 144) {
            put_code(out, 0x30U + bytes[i++], 8);
        } else {
            put_code(out, 0x100U + bytes[i++], 9);
        }
    }
    put_code(out, 0, 7);
    out->bits = (out->bits + 7) / 8 * 8;
}

static uint32_t checksum(const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++)
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
    }
    return ~crc;
}

static void put_entry(bit_writer *out, bit_writer *directory, const marrow_memory_file *file,
                      bool deflate) {
    const size_t offset = out->bits / 8, name_size = strlen(file->path);
    bit_writer header = *out;
    out->bits += 8 * (30 + name_size);
    const size_t start = out->bits;
    if (deflate)
        put_deflated(out, file->data, file->size);
    else
        put_bytes(out, file->data, file->size);

    put_bytes(&header, "PK\3\4\24\0\0\0", 8);
    put_number(&header, deflate ? 8 : 0, 2);
    put_number(&header, 0x00210000, 4); // time and date
    put_number(&header, checksum(file->data, file->size), 4);
    put_number(&header, (out->bits - start) / 8, 4);
    put_number(&header, file->size, 4);
    put_number(&header, name_size, 4);
    put_bytes(&header, file->path, name_size);

    put_bytes(directory, "PK\1\2\24\0", 6);
    put_bytes(directory, out->bytes + offset + 4, 26);
    directory->bits += 80; // no comment and no attributes
    put_number(directory, offset, 4);
    put_bytes(directory, file->path, name_size);
}

zip_archive write_zip(const marrow_memory_file *files, size_t count, bool deflate) {
    size_t capacity = 22;
    for (size_t i = 0; i < count; i++)
        capacity += 80 + 2 * strlen(files[i].path) + files[i].size + files[i].size / 8;
    bit_writer out = {calloc(capacity, 1), 0}, directory = {calloc(capacity, 1), 0};
    if (!out.bytes || !directory.bytes)
        abort();
    for (size_t i = 0; i < count; i++)
        put_entry(&out, &directory, &files[i], deflate);

    const size_t directory_offset = out.bits / 8;
    put_bytes(&out, directory.bytes, directory.bits / 8);
    put_bytes(&out, "PK\5\6\0\0\0\0", 8);
    put_number(&out, count, 2);
    put_number(&out, count, 2);
    put_number(&out, directory.bits / 8, 4);
    put_number(&out, directory_offset, 4);
    put_number(&out, 0, 2);
    free(directory.bytes);
    return (zip_archive){out.bytes, out.bits / 8, directory_offset};
}

static uint32_t get_word(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

zip_archive widen_zip(zip_archive zip) {
    bit_writer out = {calloc(2 * zip.size + 100, 1), 0};
    if (!out.bytes)
        abort();
    put_bytes(&out, zip.bytes, zip.directory);
    size_t count = 0;
    for (const uint8_t *record = zip.bytes + zip.directory; record[2] == 1; count++) {
        const size_t name_size = get_word(record + 28);
        put_bytes(&out, record, 20);
        put_number(&out, UINT64_MAX, 8); // both sizes
        put_number(&out, name_size, 2);
        put_number(&out, 5 + 28, 2); // of the extra fields
        put_bytes(&out, record + 32, 10);
        put_number(&out, UINT32_MAX, 4); // the offset
        put_bytes(&out, record + 46, name_size);
        put_bytes(&out, "UT\1\0\0\1\0\30\0", 9); // a field of another kind, and the head of zip64's
        put_number(&out, get_word(record + 24), 8);
        put_number(&out, get_word(record + 20), 8);
        put_number(&out, get_word(record + 42), 8);
        record += 46 + name_size;
    }
    const size_t end = out.bits / 8;
    put_bytes(&out, "PK\6\6", 4);
    put_number(&out, 44, 8); // the size of the rest
    put_bytes(&out, "\55\0\55\0\0\0\0\0\0\0\0\0", 12);
    put_number(&out, count, 8);
    put_number(&out, count, 8);
    put_number(&out, end - zip.directory, 8);
    put_number(&out, zip.directory, 8);
    put_bytes(&out, "PK\6\7\0\0\0\0", 8);
    put_number(&out, end, 8);
    put_bytes(&out, "\1\0\0\0PK\5\6", 8);
    put_number(&out, UINT64_MAX, 8);
    put_number(&out, UINT64_MAX, 8);
    put_number(&out, 0, 2);
    free(zip.bytes);
    return (zip_archive){out.bytes, out.bits / 8, zip.directory};
}
