// The former name of mrw_parse_index.
#ifndef MRW_BASE_NUMBER_SHORT_H
#define MRW_BASE_NUMBER_SHORT_H

#include "base/number/number.h"

#define MRW_SHORT_PADDING 8
#define mrw_short_index mrw_parse_index

#endif // MRW_BASE_NUMBER_SHORT_H
