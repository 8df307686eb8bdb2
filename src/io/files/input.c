// Reading an open file: in pieces, whole, or as text.
#include "io/files/input.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "base/utf8.h"

// A whole file is read in pieces of this size, so that a cancel is noticed.
enum {
    MRW_READ_PIECE = 1 << 22
};

// Getting a whole file into memory is this share of a front-end's work.
#define MRW_WHOLE_FILE_SHARE 0.3F

const char *marrow_input_path(const marrow_input *input) {
    return input ? input->path : "";
}

size_t marrow_input_size(const marrow_input *input) {
    return input ? input->size : 0;
}

void marrow_close_input(marrow_input *input) {
    if (!input)
        return;
    marrow_input **link = &input->files->open_inputs;
    while (*link != input)
        link = &(*link)->next_open;
    *link = input->next_open;
    if (input->system)
        input->system->close(input->system->user, input->handle);
    mrw_free(input->files->context, input->head_block);
    mrw_free(input->files->context, input);
}

// Reads what follows the head, and whatever was read after it.
static bool mrw_fetch(marrow_input *input, void *buffer, size_t size) {
    mrw_context *context = input->files->context;
    if (size == 0 || input->system->read(input->system->user, input->handle, buffer, size))
        return true;
    context->file = input->path;
    return MRW_FAIL(context, MARROW_ERROR_IO, "reading the file failed");
}

bool mrw_peek_input(marrow_input *input, size_t size) {
    const size_t wanted = MRW_MIN(size, input->size);
    if (wanted <= input->head_size)
        return true;
    void *block = mrw_realloc(input->files->context, input->head_block, wanted, 1);
    MRW_CHECK(block);
    input->head = input->head_block = (uint8_t *)block;
    MRW_CHECK(mrw_fetch(input, input->head_block + input->head_size, wanted - input->head_size));
    input->head_size = wanted;
    return true;
}

// Counts bytes as read. One file may be read many times, so that is work as well.
static bool mrw_charge_reading(const marrow_input *input, size_t size) {
    mrw_context *context = input->files->context;
    return mrw_ok(context) && mrw_work(context, size / 4) &&
           (input->is_in_archive || mrw_spend(context, MRW_LIMIT_BYTES_READ, size));
}

static bool mrw_read_piece(marrow_input *input, uint8_t *buffer, size_t size, float share) {
    mrw_context *context = input->files->context;
    const size_t buffered = input->head_size - MRW_MIN(input->position, input->head_size);
    const size_t from_head = MRW_MIN(size, buffered);
    if (from_head)
        memcpy(buffer, input->head + input->position, from_head);
    MRW_CHECK(mrw_fetch(input, buffer + from_head, size - from_head));
    input->position += size;
    const float done = (float)input->position / (float)input->size;
    return mrw_progress(context, input->is_model ? done * share * MRW_READING_SHARE : 0);
}

size_t marrow_read_input(marrow_input *input, void *buffer, size_t capacity) {
    const size_t size = input && buffer ? MRW_MIN(capacity, input->size - input->position) : 0;
    return size && mrw_charge_reading(input, size) &&
                   mrw_read_piece(input, (uint8_t *)buffer, size, 0.9F)
               ? size
               : 0;
}

const uint8_t *marrow_read_whole_input(marrow_input *input, marrow_lifetime lifetime) {
    if (!input)
        return NULL;
    mrw_context *context = input->files->context;
    if (input->position > 0 || (size_t)lifetime >= MRW_LIFETIME_COUNT)
        mrw_set_error(context, MARROW_ERROR_ARGUMENT, "marrow_read_whole_input is called wrongly");
    if (!mrw_charge_reading(input, input->size))
        return NULL;
    const bool is_borrowed = lifetime == MARROW_LIFETIME_BULK && context->options.borrow_memory;
    if (!input->system && (is_borrowed || lifetime == MARROW_LIFETIME_LOAD)) {
        input->position = input->size;
        return !is_borrowed || mrw_borrow(context, lifetime, input->head, input->size) ? input->head
                                                                                       : NULL;
    }
    uint8_t *bytes = MRW_PUSH(context, lifetime, uint8_t, input->size);
    while (bytes && input->position < input->size) {
        const size_t size = MRW_MIN(input->size - input->position, (size_t)MRW_READ_PIECE);
        if (!mrw_read_piece(input, bytes + input->position, size, MRW_WHOLE_FILE_SHARE))
            return NULL;
    }
    return bytes;
}

bool mrw_read_text(marrow_input *input, mrw_str *text) {
    const uint8_t *bytes = marrow_read_whole_input(input, MARROW_LIFETIME_LOAD);
    MRW_CHECK(bytes);
    size_t mark_size = 0;
    const mrw_encoding encoding = mrw_detect_encoding(bytes, input->size, &mark_size);
    *text = mrw_str_make((const char *)bytes + mark_size, input->size - mark_size);
    if (encoding != MRW_ENCODING_BYTES) {
        char *converted =
            (char *)mrw_push(input->files->context, MARROW_LIFETIME_LOAD, text->size / 2, 3);
        MRW_CHECK(converted);
        *text = mrw_str_make(converted,
                             mrw_utf16_to_utf8(bytes + mark_size, text->size, encoding, converted));
    }
    while (text->size && text->data[text->size - 1] == '\0')
        text->size--;
    return true;
}
