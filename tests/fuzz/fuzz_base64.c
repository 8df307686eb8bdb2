// Fuzzes data URIs, and holds the vector base64 decoder to the plain one.
#include "fuzz.h"
#include "io/files/base64.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const mrw_str text = mrw_str_make((const char *)data, size);
    const mrw_str payload = mrw_str_skip(text, mrw_str_find(text, ',') + 1);
    const size_t room = MRW_MAX(payload.size / 4 * 3, 1);
    uint8_t *fast = malloc(room), *plain = malloc(room);
    const size_t taken = mrw_base64_decode_groups(payload.data, payload.size, fast);
    require(taken == mrw_base64_decode_groups_plainly(payload.data, payload.size, plain) &&
                memcmp(fast, plain, taken / 4 * 3) == 0,
            "both decoders agree");

    mrw_context context;
    mrw_context_init(&context, NULL);
    const uint8_t *bytes = NULL;
    size_t byte_count = 0;
    if (mrw_is_data_uri(text) && mrw_decode_data_uri(&context, text, &bytes, &byte_count) &&
        bytes && mrw_str_starts(text, "data:;base64,"))
        require(byte_count >= taken / 4 * 3 && memcmp(bytes, plain, taken / 4 * 3) == 0,
                "the URI agrees");
    mrw_context_finish(&context, NULL, NULL);
    free(fast);
    free(plain);
    return 0;
}
