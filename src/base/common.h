// What every source file needs: linkage, the check macro, and the gaps between C and C++.
#ifndef MRW_BASE_COMMON_H
#define MRW_BASE_COMMON_H

#include "api/marrow.h"

#include <string.h>

// MRW_API stands before the declaration of a function that source files share. The generated header
// makes those static, and a build switch may leave some of them unused.
#if defined(__GNUC__)
#define MRW_MAYBE_UNUSED __attribute__((unused))
#else
#define MRW_MAYBE_UNUSED
#endif
#ifdef MRW_SINGLE_HEADER
#define MRW_API static MRW_MAYBE_UNUSED
#else
#define MRW_API
#endif
#define MRW_INLINE static inline MRW_MAYBE_UNUSED

// These keep a function out of its caller, whose registers it would take. A rare one is also kept
// away from the code that runs often.
#if defined(__GNUC__)
#define MRW_RARE __attribute__((cold, noinline))
#define MRW_APART __attribute__((noinline))
#else
#define MRW_RARE
#define MRW_APART
#endif

// Marks a large function that few loads run. A MARROW_LOAD_ONLY build compiles it for size.
#ifdef MARROW_LOAD_ONLY
#define MRW_COMPACT MRW_RARE
#else
#define MRW_COMPACT
#endif

#if defined(__MINGW32__) && !defined(__clang__)
#define MRW_PRINTF(text, first) __attribute__((format(gnu_printf, text, first)))
#elif defined(__GNUC__)
#define MRW_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define MRW_PRINTF(text, first)
#endif

// Initialises any struct or array to zero.
#ifdef __cplusplus
// clang-format off
#define MRW_ZERO {}
#else
#define MRW_ZERO {0}
// clang-format on
#endif

// Failure travels up as `false`; the context holds the error and frees the memory.
#define MRW_CHECK(condition)                                                                       \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return false;                                                                          \
    } while (0)

#define MRW_COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MRW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MRW_MAX(a, b) ((a) > (b) ? (a) : (b))

// Casts away const, for an array that the caller knows to be its own.
#define MRW_EDIT(type, pointer) ((type *)(uintptr_t)(pointer)) // NOLINT(performance-no-int-to-ptr)

// a * b, or UINT64_MAX where that overflows.
MRW_INLINE uint64_t mrw_product(uint64_t a, uint64_t b) {
    return (a | b) >> 32 && b && a > UINT64_MAX / b ? UINT64_MAX : a * b;
}

#endif // MRW_BASE_COMMON_H
