// Numbers and names in materials, which people and careless exporters write in many ways.
#ifndef MRW_FORMATS_LOOSE_TEXT_H
#define MRW_FORMATS_LOOSE_TEXT_H

#include "base/str.h"

// Whether the whole word is a finite number, with a decimal point or comma. Only then is it stored.
MRW_API bool mrw_parse_loose_float(mrw_str word, float *number);

// Whether the whole text fits a pattern in which `*` stands for any text.
MRW_API bool mrw_matches_pattern(mrw_str pattern, mrw_str text);

// Whether `part` occurs in the name, in any letter case.
MRW_API bool mrw_mentions(mrw_str name, const char *part);

#endif // MRW_FORMATS_LOOSE_TEXT_H
