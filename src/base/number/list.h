// Lists of numbers, divided by white space, read while their text arrives in pieces.
#ifndef MRW_BASE_NUMBER_LIST_H
#define MRW_BASE_NUMBER_LIST_H

#include "base/memory/array.h"
#include "base/number/list_batch.h"

enum {
    MRW_NUMBER_WINDOW = 8192, // bytes scanned at a time, and so the longest number
    MRW_NUMBER_PADDING = 96   // how far the scanner reads past them
};

typedef enum mrw_number_kind {
    MRW_NUMBERS_FLOATS, // with the repairs of mrw_read_float
    MRW_NUMBERS_INDICES // a negative one becomes MARROW_NONE
} mrw_number_kind;

// Zero it once, and use it for list after list. It is too large for the stack.
typedef struct mrw_number_list {
    mrw_floats floats; // the result is in one of these two; the caller may take it over
    mrw_indices indices;

    mrw_context *context;
    mrw_number_kind kind;
    const char *what;
    uint32_t line; // of text[counted]
    size_t counted;
    size_t size;
    uint16_t starts[MRW_NUMBER_WINDOW / 2 + MRW_BATCH_SIZE];  // of the words in `text`
    uint16_t unusual[MRW_NUMBER_WINDOW / 2 + MRW_BATCH_SIZE]; // places in `starts`
    char text[MRW_NUMBER_WINDOW + MRW_NUMBER_PADDING];
} mrw_number_list;

// Starts a list at the context's line. `what` names it in messages.
MRW_API bool mrw_begin_numbers(mrw_context *context, mrw_number_list *list, mrw_number_kind kind,
                               const char *what);

// The piece may be cut anywhere.
MRW_API bool mrw_feed_numbers(mrw_number_list *list, mrw_str piece);
MRW_API bool mrw_end_numbers(mrw_number_list *list);

#endif // MRW_BASE_NUMBER_LIST_H
