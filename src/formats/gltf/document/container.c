// Tells glTF by its first bytes, and takes a .glb file apart.
#include "formats/gltf/document/container.h"

#include "base/bytes.h"
#include "base/utf8.h"
#include "formats/gltf/document/fields.h"
#include "io/files/input.h"

enum {
    MRW_GLTF_HEADER_SIZE = 12,
    MRW_GLTF_CHUNK_HEADER_SIZE = 8
};

// A .glb file is read chunk by chunk, so that the scene keeps only its binary part, well aligned.
typedef struct mrw_gltf_glb {
    mrw_context *context;
    marrow_input *input;
    const uint8_t *borrowed; // the whole file, when the scene may point into it
    size_t position, size;
} mrw_gltf_glb;

static bool mrw_gltf_is_glb(const uint8_t *head, size_t size) {
    return size >= 4 && memcmp(head, "glTF", 4) == 0;
}

marrow_verdict mrw_gltf_probe(void *user, const char *path, const uint8_t *head, size_t size) {
    (void)user;
    if (mrw_gltf_is_glb(head, size))
        return MARROW_VERDICT_YES;
    size_t at = 0;
    const mrw_encoding encoding = mrw_detect_encoding(head, size, &at);
    const size_t step = encoding == MRW_ENCODING_BYTES ? 1 : 2;
    for (at += encoding == MRW_ENCODING_UTF16_BE; at < size; at += step) {
        if (mrw_is_space((char)head[at]))
            continue;
        // A .gltf that starts with a comment is taken, to be told what is wrong with it.
        const bool is_comment = head[at] == '/' && mrw_str_ends_nocase(mrw_str_of(path), ".gltf");
        return head[at] == '{' || is_comment ? MARROW_VERDICT_YES : MARROW_VERDICT_NO;
    }
    return MARROW_VERDICT_MORE;
}

static bool mrw_gltf_expect_bytes(const mrw_gltf_glb *glb, size_t size) {
    return size <= glb->size - glb->position ||
           MRW_FAIL(glb->context, MARROW_ERROR_SYNTAX,
                    "the GLB is cut short: it needs %zu bytes at offset %zu, and has %zu", size,
                    glb->position, glb->size - glb->position);
}

static bool mrw_gltf_copy_bytes(mrw_gltf_glb *glb, size_t size, uint8_t *bytes) {
    MRW_CHECK(mrw_gltf_expect_bytes(glb, size));
    if (glb->borrowed)
        memcpy(bytes, glb->borrowed + glb->position, size);
    glb->position += size;
    return glb->borrowed || marrow_read_input(glb->input, bytes, size) == size;
}

static bool mrw_gltf_take_chunk(mrw_gltf_glb *glb, size_t size, marrow_lifetime lifetime,
                                const uint8_t **bytes) {
    MRW_CHECK(mrw_gltf_expect_bytes(glb, size));
    if (glb->borrowed) {
        *bytes = glb->borrowed + glb->position;
        glb->position += size;
        return true;
    }
    uint8_t *copy = MRW_PUSH(glb->context, lifetime, uint8_t, size);
    *bytes = copy;
    return copy && mrw_gltf_copy_bytes(glb, size, copy);
}

static bool mrw_gltf_read_header(mrw_gltf_glb *glb) {
    uint8_t header[MRW_GLTF_HEADER_SIZE];
    MRW_CHECK(mrw_gltf_copy_bytes(glb, sizeof header, header));
    const size_t version = mrw_load_le32(header + 4), length = mrw_load_le32(header + 8);
    if (version != 2)
        return MRW_FAIL(glb->context, MARROW_ERROR_UNSUPPORTED,
                        "this is binary glTF %zu.0; only glTF 2 is supported", version);
    return length == glb->size ||
           mrw_warn(glb->context, MARROW_WARNING_COUNT,
                    "the GLB header states %zu bytes, and the file has %zu", length, glb->size);
}

static bool mrw_gltf_read_json_chunk(mrw_gltf_glb *glb, mrw_str *text) {
    uint8_t header[MRW_GLTF_CHUNK_HEADER_SIZE];
    MRW_CHECK(mrw_gltf_copy_bytes(glb, sizeof header, header));
    if (memcmp(header + 4, "JSON", 4) != 0)
        return MRW_FAIL(glb->context, MARROW_ERROR_SYNTAX, "the first GLB chunk is not JSON");
    const uint8_t *bytes = NULL;
    size_t size = mrw_load_le32(header);
    MRW_CHECK(mrw_gltf_take_chunk(glb, size, MARROW_LIFETIME_LOAD, &bytes));
    while (size > 0 && bytes[size - 1] == 0)
        size--;
    *text = mrw_str_make((const char *)bytes, size);
    if (mrw_str_starts(*text, "\xEF\xBB\xBF"))
        *text = mrw_str_skip(*text, 3);
    return glb->position % 4 == 0 || mrw_warn(glb->context, MARROW_WARNING_INVALID,
                                              "the GLB's JSON chunk is not aligned to 4 bytes");
}

// Finds the first binary chunk, if there is one. Chunks of other types are passed over.
static bool mrw_gltf_read_binary_chunk(mrw_gltf *gltf, mrw_gltf_glb *glb) {
    uint8_t window[MRW_GLTF_CHUNK_HEADER_SIZE + 3];
    while (glb->size - glb->position >= MRW_GLTF_CHUNK_HEADER_SIZE) {
        const size_t padding = (0 - glb->position) % 4;
        const uint8_t *header = window;
        MRW_CHECK(mrw_gltf_copy_bytes(glb, MRW_GLTF_CHUNK_HEADER_SIZE, window));
        // The length of the chunk before may have left out padding that is there all the same.
        if (memcmp(header + 4, "BIN", 4) != 0 && padding <= glb->size - glb->position) {
            MRW_CHECK(mrw_gltf_copy_bytes(glb, padding, window + MRW_GLTF_CHUNK_HEADER_SIZE));
            header += padding;
        }
        const size_t size = mrw_load_le32(header);
        if (memcmp(header + 4, "BIN", 4) == 0) {
            gltf->binary_size = size;
            return mrw_gltf_take_chunk(glb, size, MARROW_LIFETIME_BULK, &gltf->binary) &&
                   (size % 4 == 0 || mrw_warn(glb->context, MARROW_WARNING_INVALID,
                                              "the GLB's binary chunk is not aligned to 4 bytes"));
        }
        if (size == 0 || size > glb->size - glb->position)
            break; // stray bytes
        const uint8_t *unknown = NULL;
        MRW_CHECK(mrw_gltf_take_chunk(glb, size, MARROW_LIFETIME_LOAD, &unknown));
    }
    return true;
}

bool mrw_gltf_read_container(mrw_gltf *gltf, marrow_input *input, mrw_str *text) {
    MRW_CHECK(mrw_peek_input(input, 4));
    if (!mrw_gltf_is_glb(input->head, input->head_size))
        return mrw_read_text(input, text);

    mrw_gltf_glb glb = {gltf->context, input, NULL, 0, marrow_input_size(input)};
    if (gltf->options->borrow_memory) {
        glb.borrowed = marrow_read_whole_input(input, MARROW_LIFETIME_BULK);
        MRW_CHECK(glb.borrowed);
    }
    return mrw_gltf_read_header(&glb) && mrw_gltf_read_json_chunk(&glb, text) &&
           mrw_gltf_read_binary_chunk(gltf, &glb);
}
