// Reads a zip archive's central directory into a tree of names, and serves its entries as files.
#include "io/zip/zip.h"

#include "base/bytes.h"
#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/files/path.h"
#include "io/image/stb.h"

#ifndef MARROW_NO_COLLADA

enum {
    MRW_ZIP_LOCAL_SIZE = 30, // of each kind of record, without the texts that follow it
    MRW_ZIP_CENTRAL_SIZE = 46,
    MRW_ZIP_END_SIZE = 22,
    MRW_ZIP_LOCATOR_SIZE = 20,
    MRW_ZIP_END64_SIZE = 56,
    MRW_ZIP_EXTRA_ZIP64 = 1, // the tag of an extra field
    MRW_ZIP_STORED = 0,
    MRW_ZIP_DEFLATED = 8,
    MRW_ZIP_ENCRYPTED = 1, // a flag
    MRW_ZIP_ROOT = 0       // the first item
};

// A file or a folder.
typedef struct mrw_zip_item {
    const char *name;      // bare
    const uint8_t *record; // a file's, in the central directory; NULL for a folder
    marrow_index first_child, next_sibling;
    bool was_opened;
} mrw_zip_item;

typedef struct mrw_zip {
    mrw_context *context;
    const char *path;
    const uint8_t *bytes;
    size_t size;
    MRW_ARRAY(mrw_zip_item) items;
    mrw_map item_by_name; // tagged with the folder
    MRW_ARRAY(const char *) paths;
    uint32_t crc_tables[8][256];
} mrw_zip;

// Where an entry lies, by its central record.
typedef struct mrw_zip_extent {
    uint64_t size, packed_size;
    uint64_t offset; // of its local header
} mrw_zip_extent;

typedef struct mrw_zip_file {
    const uint8_t *next;
    uint8_t *inflated; // NULL for a stored entry
} mrw_zip_file;

// Whether `size` bytes at `offset` are inside the archive, and start with the signature.
static bool mrw_zip_has_record(const mrw_zip *zip, uint64_t offset, size_t size,
                               const char *signature) {
    return offset <= zip->size && size <= zip->size - offset &&
           memcmp(zip->bytes + (size_t)offset, signature, 4) == 0;
}

static void mrw_zip_make_crc_tables(mrw_zip *zip) {
    for (uint32_t byte = 0; byte < 256; byte++) {
        uint32_t crc = byte;
        for (size_t bit = 1; bit <= 64; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xEDB88320U : 0);
            if (bit % 8 == 0)
                zip->crc_tables[bit / 8 - 1][byte] = crc;
        }
    }
}

// CRC-32 by slicing, eight bytes at a time.
static uint32_t mrw_zip_crc(const mrw_zip *zip, const uint8_t *at, size_t size) {
    const uint32_t(*tables)[256] = zip->crc_tables;
    uint32_t crc = UINT32_MAX;
    for (; size >= 8; size -= 8, at += 8) {
        crc ^= mrw_load_le32(at);
        crc = tables[7][crc & 255] ^ tables[6][crc >> 8 & 255] ^ tables[5][crc >> 16 & 255] ^
              tables[4][crc >> 24] ^ tables[3][at[4]] ^ tables[2][at[5]] ^ tables[1][at[6]] ^
              tables[0][at[7]];
    }
    for (size_t i = 0; i < size; i++)
        crc = crc >> 8 ^ tables[0][(crc ^ at[i]) & 255];
    return ~crc;
}

static mrw_zip_item *mrw_zip_find(const mrw_zip *zip, mrw_str path) {
    marrow_index item = MRW_ZIP_ROOT;
    while (path.size > 0 && item != MARROW_NONE)
        item = mrw_map_get(&zip->item_by_name, item, mrw_path_take_name(&path));
    return item == MARROW_NONE ? NULL : &zip->items.items[item];
}

// The content of a central record's zip64 field, among its extra fields; empty if there is none.
static mrw_str mrw_zip_find_zip64_field(const uint8_t *record) {
    mrw_str rest =
        mrw_str_make((const char *)record + MRW_ZIP_CENTRAL_SIZE + mrw_load_le16(record + 28),
                     mrw_load_le16(record + 30));
    while (rest.size >= 4) {
        const uint8_t *field = (const uint8_t *)rest.data;
        rest = mrw_str_skip(rest, 4);
        if (mrw_load_le16(field) == MRW_ZIP_EXTRA_ZIP64)
            return mrw_str_head(rest, mrw_load_le16(field + 2));
        rest = mrw_str_skip(rest, mrw_load_le16(field + 2));
    }
    return mrw_str_of(NULL);
}

// A number whose 32 bits are all set has its value in the zip64 field, in this same order.
static mrw_zip_extent mrw_zip_read_extent(const uint8_t *record) {
    uint64_t numbers[] = {mrw_load_le32(record + 24), mrw_load_le32(record + 20),
                          mrw_load_le32(record + 42)};
    mrw_str wide = mrw_zip_find_zip64_field(record);
    for (size_t i = 0; i < MRW_COUNT_OF(numbers); i++) {
        if (numbers[i] == UINT32_MAX && wide.size >= 8) {
            numbers[i] = mrw_load_le64((const uint8_t *)wide.data);
            wide = mrw_str_skip(wide, 8);
        }
    }
    const mrw_zip_extent extent = {numbers[0], numbers[1], numbers[2]};
    return extent;
}

// Finds an entry's packed bytes, which follow its local header.
static bool mrw_zip_locate(mrw_zip *zip, const mrw_zip_extent *extent, const char *path,
                           const uint8_t **packed) {
    if (mrw_zip_has_record(zip, extent->offset, MRW_ZIP_LOCAL_SIZE, "PK\3\4")) {
        const uint8_t *local = zip->bytes + (size_t)extent->offset;
        const size_t room = zip->size - (size_t)extent->offset;
        const size_t header =
            MRW_ZIP_LOCAL_SIZE + (size_t)mrw_load_le16(local + 26) + mrw_load_le16(local + 28);
        if (header <= room && extent->packed_size <= room - header) {
            *packed = local + header;
            return true;
        }
    }
    return MRW_FAIL(zip->context, MARROW_ERROR_SYNTAX,
                    "zip entry \"%s\" is not where the directory says", path);
}

// An entry counts towards the limits once, however often it is opened.
static bool mrw_zip_charge(mrw_context *context, mrw_zip_item *item, uint64_t size) {
    if (!item->was_opened) {
        MRW_CHECK(mrw_spend(context, MRW_LIMIT_UNZIPPED_BYTES, size));
        mrw_count_unpacked(context, size);
        item->was_opened = true;
    }
    return mrw_work(context, size);
}

static bool mrw_zip_unpack(mrw_zip *zip, mrw_zip_item *item, const char *path, mrw_zip_file *file) {
    mrw_context *context = zip->context;
    const uint8_t *record = item->record;
    const mrw_zip_extent extent = mrw_zip_read_extent(record);
    const uint32_t method = mrw_load_le16(record + 10);
    if (mrw_load_le16(record + 8) & MRW_ZIP_ENCRYPTED)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED, "zip entry \"%s\" is encrypted", path);
    if (method != MRW_ZIP_STORED && method != MRW_ZIP_DEFLATED)
        return MRW_FAIL(context, MARROW_ERROR_UNSUPPORTED,
                        "zip entry \"%s\" uses compression method %u; only deflate is supported",
                        path, (unsigned)method);
    MRW_CHECK(mrw_zip_locate(zip, &extent, path, &file->next));
    MRW_CHECK(mrw_zip_charge(context, item, extent.size) && mrw_work(context, extent.packed_size));
    const size_t packed_size = (size_t)extent.packed_size,
                 size = (size_t)MRW_MIN(extent.size, SIZE_MAX);
    if (method == MRW_ZIP_DEFLATED) {
        file->inflated = MRW_ALLOC(context, uint8_t, size);
        MRW_CHECK(file->inflated);
        MRW_CHECK(mrw_inflate(context, file->next, packed_size, file->inflated, size));
        file->next = file->inflated;
    }
    if ((method == MRW_ZIP_STORED && packed_size != size) ||
        mrw_zip_crc(zip, file->next, size) != mrw_load_le32(record + 16))
        return MRW_FAIL(context, MARROW_ERROR_SYNTAX,
                        "zip entry \"%s\" is damaged: its size or checksum is wrong", path);
    return true;
}

static marrow_status mrw_zip_open(void *user, const char *path, void **handle, uint64_t *size) {
    mrw_zip *zip = (mrw_zip *)user;
    mrw_context *context = zip->context;
    mrw_zip_item *item = mrw_zip_find(zip, mrw_str_of(path));
    if (!item || !item->record)
        return MARROW_ERROR_NOT_FOUND;

    const char *outer_file = context->file;
    const uint32_t outer_line = context->line;
    context->file = zip->path;
    context->line = 0;
    mrw_zip_file *file = MRW_ALLOC_ZEROED(context, mrw_zip_file, 1);
    if (!file || !mrw_zip_unpack(zip, item, path, file))
        return context->error.code;
    context->file = outer_file;
    context->line = outer_line;
    *handle = file;
    *size = mrw_zip_read_extent(item->record).size;
    return MARROW_OK;
}

static bool mrw_zip_read(void *user, void *handle, void *buffer, size_t size) {
    mrw_zip_file *file = (mrw_zip_file *)handle;
    (void)user;
    memcpy(buffer, file->next, size);
    file->next += size;
    return true;
}

static void mrw_zip_close(void *user, void *handle) {
    mrw_context *context = ((mrw_zip *)user)->context;
    mrw_free(context, ((mrw_zip_file *)handle)->inflated);
    mrw_free(context, handle);
}

static void mrw_zip_list(void *user, const char *folder,
                         void (*found)(void *listing, const char *name), void *listing) {
    const mrw_zip *zip = (const mrw_zip *)user;
    const mrw_zip_item *parent = mrw_zip_find(zip, mrw_str_of(folder));
    for (marrow_index i = parent ? parent->first_child : MARROW_NONE; i != MARROW_NONE;
         i = zip->items.items[i].next_sibling)
        found(listing, zip->items.items[i].name);
}

// Moves `item` from a folder to its child of that name, which is added if it is new.
static bool mrw_zip_descend(mrw_zip *zip, mrw_str name, marrow_index *item) {
    const marrow_index folder = *item;
    *item = mrw_map_get(&zip->item_by_name, folder, name);
    if (*item != MARROW_NONE)
        return true;
    const mrw_zip_item child = {mrw_push_str(zip->context, MARROW_LIFETIME_LOAD, name), NULL,
                                MARROW_NONE, zip->items.items[folder].first_child, false};
    *item = (marrow_index)zip->items.count;
    MRW_CHECK(child.name && MRW_APPEND(zip->context, &zip->items, child));
    zip->items.items[folder].first_child = *item;
    return mrw_map_add(zip->context, &zip->item_by_name, folder, mrw_str_of(child.name), *item);
}

static bool mrw_zip_add_entry(mrw_zip *zip, const uint8_t *record, mrw_chars *scratch) {
    mrw_context *context = zip->context;
    const mrw_str written =
        mrw_str_make((const char *)record + MRW_ZIP_CENTRAL_SIZE, mrw_load_le16(record + 28));
    if (mrw_path_name(written).size == 0)
        return true; // a folder
    MRW_CHECK(mrw_path_join(context, mrw_str_of(""), written, scratch));
    const mrw_str path = mrw_str_make(scratch->items, scratch->count);
    if (path.size == 0 || mrw_path_is_absolute(path) || mrw_str_is(path, "..") ||
        mrw_str_starts(path, "../") || mrw_str_find(path, '\0') < path.size)
        return mrw_warn(context, MARROW_WARNING_INVALID,
                        "zip entry \"%.*s\" is not a path inside the archive, and is ignored",
                        MRW_SHOW(written));

    marrow_index item = MRW_ZIP_ROOT;
    for (mrw_str rest = path; rest.size > 0;)
        MRW_CHECK(mrw_zip_descend(zip, mrw_path_take_name(&rest), &item));
    if (zip->items.items[item].record)
        return mrw_warn(context, MARROW_WARNING_DUPLICATE,
                        "zip entry \"%.*s\" occurs twice; the first is used", MRW_SHOW(path));
    zip->items.items[item].record = record;
    const char *kept = mrw_push_str(context, MARROW_LIFETIME_LOAD, path);
    return kept && MRW_APPEND(context, &zip->paths, kept);
}

// The record that ends the archive may be followed by a comment.
static bool mrw_zip_find_directory(mrw_zip *zip, uint64_t *offset, uint64_t *count) {
    size_t end = zip->size;
    while (end > 0 && !mrw_zip_has_record(zip, end, MRW_ZIP_END_SIZE, "PK\5\6"))
        end--;
    if (!mrw_zip_has_record(zip, end, MRW_ZIP_END_SIZE, "PK\5\6"))
        return MRW_FAIL(zip->context, MARROW_ERROR_SYNTAX,
                        "the zip archive has no directory; it may be cut short");
    *count = mrw_load_le16(zip->bytes + end + 10);
    *offset = mrw_load_le32(zip->bytes + end + 16);
    uint32_t part = mrw_load_le16(zip->bytes + end + 4);
    // In zip64 a locator precedes that record, and leads to one with wider numbers.
    if (end >= MRW_ZIP_LOCATOR_SIZE &&
        mrw_zip_has_record(zip, end - MRW_ZIP_LOCATOR_SIZE, MRW_ZIP_LOCATOR_SIZE, "PK\6\7")) {
        const uint64_t end64 = mrw_load_le64(zip->bytes + end - MRW_ZIP_LOCATOR_SIZE + 8);
        if (!mrw_zip_has_record(zip, end64, MRW_ZIP_END64_SIZE, "PK\6\6"))
            return MRW_FAIL(zip->context, MARROW_ERROR_SYNTAX,
                            "the zip64 directory is not where its locator says");
        const uint8_t *record = zip->bytes + (size_t)end64;
        part = mrw_load_le32(record + 16);
        *count = mrw_load_le64(record + 32);
        *offset = mrw_load_le64(record + 48);
    }
    if (part != 0)
        return MRW_FAIL(zip->context, MARROW_ERROR_UNSUPPORTED,
                        "zip archives in several parts are not supported");
    return true;
}

// The size of the central record at `offset`, with its three texts; 0 if there is none.
static size_t mrw_zip_central_size(const mrw_zip *zip, uint64_t offset) {
    if (!mrw_zip_has_record(zip, offset, MRW_ZIP_CENTRAL_SIZE, "PK\1\2"))
        return 0;
    const uint8_t *record = zip->bytes + (size_t)offset;
    const size_t size = MRW_ZIP_CENTRAL_SIZE + (size_t)mrw_load_le16(record + 28) +
                        mrw_load_le16(record + 30) + mrw_load_le16(record + 32);
    return size <= zip->size - offset ? size : 0;
}

static bool mrw_zip_read_directory(mrw_zip *zip) {
    const mrw_zip_item root = {"", NULL, MARROW_NONE, MARROW_NONE, false};
    mrw_chars scratch = MRW_ZERO;
    uint64_t offset = 0, count = 0;
    MRW_CHECK(mrw_zip_find_directory(zip, &offset, &count));
    MRW_CHECK(MRW_APPEND(zip->context, &zip->items, root));
    for (size_t i = 0; i < count; i++) {
        const size_t size = mrw_zip_central_size(zip, offset);
        if (size == 0)
            return MRW_FAIL(zip->context, MARROW_ERROR_SYNTAX,
                            "the zip archive's directory is damaged at entry %zu", i);
        MRW_CHECK(mrw_zip_add_entry(zip, zip->bytes + (size_t)offset, &scratch));
        offset += size;
    }
    MRW_RELEASE(zip->context, &scratch);
    return true;
}

bool mrw_zip_probe(const uint8_t *head, size_t size) {
    return size >= 4 && (memcmp(head, "PK\3\4", 4) == 0 || memcmp(head, "PK\5\6", 4) == 0);
}

bool mrw_zip_mount(marrow_input *input, const char *const **names, size_t *count) {
    mrw_context *context = input->files->context;
    mrw_zip *zip = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_zip, 1);
    MRW_CHECK(zip);
    zip->context = context;
    zip->path = input->path;
    zip->size = input->size;
    zip->bytes = marrow_read_whole_input(input, MARROW_LIFETIME_LOAD);
    MRW_CHECK(zip->bytes && mrw_zip_read_directory(zip));
    mrw_zip_make_crc_tables(zip);

    const marrow_file_system system = {mrw_zip_open, mrw_zip_read, mrw_zip_close, mrw_zip_list,
                                       zip};
    mrw_files_mount(input->files, zip->path, &system);
    *names = zip->paths.items;
    *count = zip->paths.count;
    return true;
}

#endif
