// Numbers from text, whatever the locale.
#ifndef MRW_BASE_NUMBER_NUMBER_H
#define MRW_BASE_NUMBER_NUMBER_H

#include "base/context.h"

// Reads [+-]digits[.digits][e[+-]digits] at `at`, correctly rounded; too large a number gives an
// infinity. Returns where the number ends, or NULL if there is none.
MRW_API const char *mrw_scan_float(const char *at, const char *end, float *value);

// Reads [+-]digits likewise. Values past 10^18 in size are held there.
MRW_API const char *mrw_scan_integer(const char *at, const char *end, int64_t *value);

// Reads a whole token as exporters write them, with white space around it allowed. A decimal comma,
// and NaN or infinity in any spelling (which become 0), get a warning. Anything else that is no
// number is an error, in which `what` ("<position> x") names the token.
MRW_API bool mrw_read_float(mrw_context *context, mrw_str token, const char *what, float *value);

// Whether mrw_read_float would take the token.
MRW_API bool mrw_is_number(mrw_str token);

// Whether a whole token is an integer from 0 to MARROW_NONE - 1, which it then stores.
MRW_API bool mrw_parse_index(mrw_str token, uint32_t *value);

// The same with white space around it allowed, and an error for anything else.
MRW_API bool mrw_read_index(mrw_context *context, mrw_str token, const char *what, uint32_t *value);

#endif // MRW_BASE_NUMBER_NUMBER_H
