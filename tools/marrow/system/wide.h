// Between the command's UTF-8 and the UTF-16 of Windows. Free the results.
#ifndef SYSTEM_WIDE_H
#define SYSTEM_WIDE_H

#include <stddef.h>

wchar_t *widen(const char *text);
char *narrow(const wchar_t *text);

#endif
