// The vertices that share a position form a chain, in which each new corner looks for its match.
#include "geometry/weld/weld.h"

#include "base/memory/map.h"

// A position with more vertices than this, such as a cone's tip, chains the rest by their hash.
#define MRW_WELD_LONGEST_CHAIN 12

static bool mrw_items_are_equal(const mrw_items *items, size_t a, size_t b) {
    MRW_CHECK(a < items->count && b < items->count);
    for (size_t i = 0; i < items->width; i++)
        MRW_CHECK(items->values[a * items->stride + i] == items->values[b * items->stride + i]);
    return true;
}

static inline bool mrw_rows_agree(const mrw_corners *corners, const uint32_t *a,
                                  const uint32_t *b) {
    for (size_t i = 0; i < corners->attribute_count; i++) {
        const mrw_corner_attribute *attribute = &corners->attributes[i];
        const uint32_t own = a[attribute->column], other = b[attribute->column];
        MRW_CHECK(own == other || (corners->compares_values && i != corners->position &&
                                   mrw_items_are_equal(&attribute->items, own, other)));
    }
    return true;
}

// The same for all rows that agree.
static uint64_t mrw_hash_row(const mrw_corners *corners, const uint32_t *row) {
    uint64_t hash = 0;
    for (size_t i = 0; i < corners->attribute_count; i++) {
        const mrw_items *items = &corners->attributes[i].items;
        const uint32_t index = row[corners->attributes[i].column];
        if (!corners->compares_values || i == corners->position || index >= items->count) {
            hash = mrw_hash(hash, &index, sizeof index);
            continue;
        }
        for (size_t k = 0; k < items->width; k++) {
            const float value = items->values[index * items->stride + k] + 0.0F; // never -0
            hash = mrw_hash(hash, &value, sizeof value);
        }
    }
    return hash;
}

// The row's vertex in the chain that starts at `vertex`, or MARROW_NONE. Counts the links passed.
static inline uint32_t mrw_search_chain(const mrw_welder *welder, const mrw_corners *corners,
                                        const uint32_t *row, uint32_t vertex, size_t *length) {
    for (; vertex != MARROW_NONE; vertex = welder->older.items[vertex], ++*length) {
        const size_t corner = welder->first_corners.items[vertex];
        if (mrw_rows_agree(corners, row, corners->indices + corner * corners->stride))
            break;
    }
    return vertex;
}

// Makes room for the weld, and charges its work.
static bool mrw_begin_weld(mrw_context *context, mrw_welder *welder, const mrw_corners *corners) {
    const size_t positions = corners->attributes[corners->position].items.count;
    while (welder->newest.count < positions)
        MRW_CHECK(MRW_APPEND(context, &welder->newest, MARROW_NONE));
    welder->first_corners.count = welder->older.count = 0;
    uint64_t row_work = 0;
    for (size_t i = 0; i < corners->attribute_count; i++)
        row_work += 1 + corners->attributes[i].items.width;
    return mrw_work(context, corners->count * row_work);
}

bool mrw_weld(mrw_context *context, mrw_welder *welder, const mrw_corners *corners,
              uint32_t *vertices) {
    MRW_CHECK(mrw_begin_weld(context, welder, corners));
    const size_t position_column = corners->attributes[corners->position].column;
    mrw_map chain_by_hash = MRW_ZERO;
    for (size_t corner = 0; corner < corners->count; corner++) {
        const uint32_t *row = corners->indices + corner * corners->stride;
        uint32_t *chain = &welder->newest.items[row[position_column]];
        size_t length = 0;
        uint32_t vertex = mrw_search_chain(welder, corners, row, *chain, &length);
        if (length == MRW_WELD_LONGEST_CHAIN) {
            chain =
                mrw_map_slot(context, &chain_by_hash, mrw_hash_row(corners, row), mrw_str_of(NULL));
            MRW_CHECK(chain);
            vertex = mrw_search_chain(welder, corners, row, *chain, &length);
            MRW_CHECK(mrw_work(context, (uint64_t)length * corners->attribute_count));
        }
        if (vertex == MARROW_NONE) {
            vertex = (uint32_t)welder->older.count;
            MRW_CHECK(MRW_APPEND(context, &welder->older, *chain) &&
                      MRW_APPEND(context, &welder->first_corners, (uint32_t)corner));
            *chain = vertex;
        }
        vertices[corner] = vertex;
    }
    mrw_map_release(context, &chain_by_hash);
    for (size_t i = 0; i < welder->first_corners.count; i++)
        welder->newest.items[mrw_welded_index(welder, corners, i, position_column)] = MARROW_NONE;
    return true;
}
