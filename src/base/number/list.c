// Finds where numbers start 64 bytes at a time, and converts them in batches where it can.
#include "base/number/list.h"

#include "base/diagnostics.h"
#include "base/maths.h"
#include "base/number/list_batch.h"
#include "base/number/number.h"

// Control characters count as white space: no text that gets here has other ones.
MRW_INLINE bool mrw_list_is_gap(char c) {
    return (uint8_t)c <= ' ';
}

// A bit for each of the first `size` bytes, 64 at most, at which a word starts.
MRW_INLINE uint64_t mrw_list_word_starts(const char *text, size_t size, bool follows_gap) {
    uint64_t gaps = 0;
    for (size_t i = 0; i < 64; i += 16) {
        const mrw_b16 bytes = mrw_b16_load(text + i);
        gaps |= (uint64_t)mrw_b16_mask(
                    mrw_b16_and_not(mrw_b16_less(bytes, ' ' + 1), mrw_b16_less(bytes, 0)))
                << i;
    }
    const uint64_t starts = ~gaps & (gaps << 1 | (uint64_t)follows_gap);
    return size < 64 ? starts & ((UINT64_C(1) << size) - 1) : starts;
}

static size_t mrw_list_find_words(const char *text, size_t size, uint16_t *starts) {
    size_t count = MRW_TRY_BATCH(mrw_batch_find_words(text, size, starts));
    if (count > 0)
        return count;
    for (size_t at = 0; at < size; at += 64) {
        const bool follows_gap = at == 0 || mrw_list_is_gap(text[at - 1]);
        for (uint64_t bits = mrw_list_word_starts(text + at, size - at, follows_gap); bits;
             bits &= bits - 1)
            starts[count++] = (uint16_t)(at + mrw_lowest_bit(bits));
    }
    return count;
}

static void mrw_list_count_lines(mrw_number_list *list, const char *up_to) {
    const char *at = list->text + list->counted;
    list->line += (uint32_t)mrw_str_count(mrw_str_make(at, (size_t)(up_to - at)), '\n');
    list->counted = (size_t)(up_to - list->text);
}

// Reads a word that needs a repair or is an error, at its own line.
static bool mrw_list_read_odd_word(mrw_number_list *list, const char *word, float *number,
                                   uint32_t *index) {
    mrw_context *context = list->context;
    size_t size = 0;
    while (!mrw_list_is_gap(word[size]))
        size++;
    mrw_list_count_lines(list, word);
    const uint32_t line = context->line;
    context->line = list->line;
    const mrw_str token = mrw_str_make(word, size);
    MRW_CHECK(number ? mrw_read_float(context, token, list->what, number)
                     : mrw_read_index(context, token, list->what, index));
    context->line = line;
    return true;
}

static bool mrw_list_read_float(mrw_number_list *list, size_t place, float *values) {
    const char *word = list->text + list->starts[place];
    float *value = values + place;
    const char *end = mrw_scan_float(word, list->text + list->size, value);
    return (end && mrw_list_is_gap(*end) && mrw_is_finite(*value)) ||
           mrw_list_read_odd_word(list, word, value, NULL);
}

static bool mrw_list_read_index(mrw_number_list *list, size_t place, uint32_t *values) {
    const char *word = list->text + list->starts[place];
    uint32_t *value = values + place;
    int64_t number = 0;
    const char *end = mrw_scan_integer(word, list->text + list->size, &number);
    if (!end || !mrw_list_is_gap(*end) || number > (int64_t)MARROW_NONE)
        return mrw_list_read_odd_word(list, word, NULL, value);
    *value = number < 0 ? MARROW_NONE : (uint32_t)number;
    return true;
}

// These two read the first `count` words of the window. What a batch cannot take is read one by
// one.

static bool mrw_list_read_floats(mrw_number_list *list, size_t count) {
    MRW_CHECK(MRW_RESERVE(list->context, &list->floats, count + MRW_BATCH_SIZE));
    float *out = list->floats.items + list->floats.count;
    list->floats.count += count;
    size_t unusual_count = 0;
    const size_t taken = MRW_TRY_BATCH(
        mrw_batch_read_floats(list->text, list->starts, count, out, list->unusual, &unusual_count));
    for (size_t i = 0; i < unusual_count; i++)
        MRW_CHECK(mrw_list_read_float(list, list->unusual[i], out));
    for (size_t i = taken; i < count; i++)
        MRW_CHECK(mrw_list_read_float(list, i, out));
    return true;
}

static bool mrw_list_read_indices(mrw_number_list *list, size_t count) {
    MRW_CHECK(MRW_RESERVE(list->context, &list->indices, count + MRW_BATCH_SIZE));
    uint32_t *out = list->indices.items + list->indices.count;
    list->indices.count += count;
    for (size_t i = 0; i < count;) {
        i +=
            MRW_TRY_BATCH(mrw_batch_read_indices(list->text, list->starts + i, count - i, out + i));
        for (const size_t end = MRW_MIN(i + MRW_BATCH_SIZE, count); i < end; i++)
            MRW_CHECK(mrw_list_read_index(list, i, out));
    }
    return true;
}

// Reads the first `size` bytes of the window, the last of which is a gap.
static bool mrw_list_scan(mrw_number_list *list, size_t size) {
    const size_t count = mrw_list_find_words(list->text, size, list->starts);
    return list->kind == MRW_NUMBERS_FLOATS ? mrw_list_read_floats(list, count)
                                            : mrw_list_read_indices(list, count);
}

// Reads a full window up to its last gap, and keeps the unfinished word after that.
static bool mrw_list_drain(mrw_number_list *list) {
    size_t size = list->size;
    while (size > 0 && !mrw_list_is_gap(list->text[size - 1]))
        size--;
    if (size == 0) {
        list->context->line = list->line;
        return MRW_FAIL(list->context, MARROW_ERROR_SYNTAX, "%s \"%.20s...\" is not a number",
                        list->what, list->text);
    }
    MRW_CHECK(mrw_list_scan(list, size));
    mrw_list_count_lines(list, list->text + size);
    list->counted = 0;
    list->size -= size;
    memmove(list->text, list->text + size, list->size);
    return true;
}

bool mrw_begin_numbers(mrw_context *context, mrw_number_list *list, mrw_number_kind kind,
                       const char *what) {
    list->context = context;
    list->kind = kind;
    list->what = what;
    list->line = context->line;
    list->counted = list->size = list->floats.count = list->indices.count = 0;
    return kind == MRW_NUMBERS_FLOATS ? MRW_RESERVE(context, &list->floats, MRW_BATCH_SIZE)
                                      : MRW_RESERVE(context, &list->indices, MRW_BATCH_SIZE);
}

bool mrw_feed_numbers(mrw_number_list *list, mrw_str piece) {
    while (piece.size > 0) {
        const size_t size = MRW_MIN(piece.size, MRW_NUMBER_WINDOW - list->size);
        memcpy(list->text + list->size, piece.data, size);
        list->size += size;
        piece = mrw_str_skip(piece, size);
        if (list->size == MRW_NUMBER_WINDOW)
            MRW_CHECK(mrw_list_drain(list));
    }
    return true;
}

bool mrw_end_numbers(mrw_number_list *list) {
    list->text[list->size++] = ' ';
    return mrw_list_scan(list, list->size);
}
