// Checks of a document that hold whichever reader has filled it.
#include "formats/ogre/document.h"

bool mrw_ogre_check_index(mrw_context *context, uint32_t index, size_t count, const char *what) {
    return index < count ||
           MRW_FAIL(context, MARROW_ERROR_INVALID, "%s index %u is out of range (the count is %zu)",
                    what, (unsigned)index, count);
}

bool mrw_ogre_check_reach(mrw_context *context, mrw_ogre_reach reach, size_t count,
                          const char *what) {
    if (reach.needed <= count)
        return true;
    context->line = reach.line;
    return mrw_ogre_check_index(context, reach.needed - 1, count, what);
}
