// What the names of nodes say about levels of detail.
#include "passes/detail_names.h"

enum {
    MRW_DETAIL_MAX_DIGITS = 9,
    MRW_DETAIL_DEFAULT_SIZE = 2
};

static mrw_detail_name mrw_detail_split(mrw_str name) {
    size_t start = name.size;
    while (start > 0 && name.size - start < MRW_DETAIL_MAX_DIGITS &&
           mrw_is_digit(name.data[start - 1]))
        start--;
    mrw_detail_name detail = {mrw_str_head(name, start), 0, start < name.size, false};
    for (size_t i = start; i < name.size; i++)
        detail.number = 10 * detail.number + (uint32_t)(name.data[i] - '0');
    return detail;
}

// Takes an ending off the object's name, if a number follows it.
static bool mrw_detail_strip(mrw_detail_name *detail, const char *ending) {
    MRW_CHECK(detail->has_number && mrw_str_ends_nocase(detail->object, ending));
    detail->object.size -= strlen(ending);
    return true;
}

bool mrw_read_lod_suffix(mrw_str name, mrw_detail_name *detail) {
    *detail = mrw_detail_split(name);
    if (mrw_detail_strip(detail, "."))
        *detail = mrw_detail_split(detail->object);
    return mrw_detail_strip(detail, "_lod");
}

mrw_detail_name mrw_read_detail_size(mrw_str name) {
    mrw_detail_name detail = mrw_detail_split(name);
    detail.is_negative = mrw_detail_strip(&detail, "-") || mrw_detail_strip(&detail, "_") ||
                         mrw_str_starts_nocase(name, "collision") ||
                         mrw_str_starts_nocase(name, "loscol");
    detail.object = mrw_str_trim(detail.object);
    if (!detail.has_number)
        detail.number = MRW_DETAIL_DEFAULT_SIZE;
    return detail;
}

bool mrw_is_marker(mrw_str name, const char *word) {
    return mrw_str_equal_nocase(mrw_detail_split(name).object, mrw_str_of(word));
}
