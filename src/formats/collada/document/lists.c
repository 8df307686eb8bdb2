// Lists are most of a file, so they are copied little, kept small and freed early.
#include "formats/collada/document/lists.h"

#include "base/number/number.h"

#ifndef MARROW_NO_COLLADA

enum {
    MRW_DAE_MOST_EXPECTED_INPUTS = 16,
    MRW_DAE_LONG_LIST = 2048 // numbers; a list as long keeps the block that it was read into
};

// 0 where that is too small to matter.
static uint64_t mrw_dae_stated_count(const mrw_dae_element *element) {
    const mrw_str text = mrw_dae_attribute(element, MRW_DAE_COUNT);
    int64_t count = 0;
    return text.size >= 4 && mrw_scan_integer(text.data, text.data + text.size, &count) && count > 0
               ? (uint64_t)count
               : 0;
}

// How many numbers the file says that a list has. Inputs are taken to have an offset each.
static uint64_t mrw_dae_stated_numbers(const mrw_dae_element *list) {
    const mrw_dae_element *parent = mrw_dae_parent(list), *before = list - 1;
    if (list->name == MRW_DAE_VCOUNT)
        return mrw_dae_stated_count(parent);
    if (list->name != MRW_DAE_P && list->name != MRW_DAE_V)
        return mrw_dae_stated_count(list);
    if (list->parent > MRW_DAE_MOST_EXPECTED_INPUTS)
        return 0;
    if (parent->name == MRW_DAE_TRIANGLES)
        return mrw_product(mrw_dae_stated_count(parent), 3 * (uint64_t)(list->parent - 1));
    uint64_t rows = 0;
    for (size_t i = 0; before->name == MRW_DAE_VCOUNT && i < before->count; i++)
        rows += before->content.indices[i];
    return mrw_product(rows, list->parent - 2);
}

size_t mrw_dae_expected_numbers(const mrw_dae_element *list, size_t file_size) {
    const uint64_t stated = mrw_dae_stated_numbers(list);
    return (size_t)MRW_MIN(stated, file_size / 2);
}

// The numbers' lasting place: a copy, or for a long list their own block. Both kinds have 4 bytes.
static void *mrw_dae_keep_list(mrw_context *context, mrw_dae_store *store, void *numbers,
                               size_t count) {
    if (count >= MRW_DAE_LONG_LIST)
        return mrw_dae_adopt_block(context, store, numbers, count * 4);
    char *copy = mrw_dae_allot(context, store, MRW_MAX(count, 1) * 4);
    return copy ? memcpy(copy, numbers, count * 4) : NULL;
}

static void mrw_dae_keep_floats(mrw_dae_tree *tree, mrw_floats *floats, mrw_dae_element *element) {
    element->content.floats =
        (float *)mrw_dae_keep_list(tree->context, &tree->lasting, floats->items, floats->count);
    if (floats->count >= MRW_DAE_LONG_LIST)
        memset(floats, 0, sizeof *floats);
}

static void mrw_dae_keep_indices(mrw_dae_tree *tree, mrw_indices *indices,
                                 mrw_dae_element *element) {
    element->content.indices = (uint32_t *)mrw_dae_keep_list(tree->context, &tree->raw_data,
                                                             indices->items, indices->count);
    if (indices->count >= MRW_DAE_LONG_LIST) {
        element->memo = (marrow_index)(tree->raw_data.blocks.count - 1);
        memset(indices, 0, sizeof *indices);
    }
}

static bool mrw_dae_are_small(const mrw_indices *indices) {
    MRW_CHECK(indices->count > 0 && indices->count < MRW_DAE_LONG_LIST);
    uint32_t bits = 0;
    for (size_t i = 0; i < indices->count; i++)
        bits |= indices->items[i];
    return bits <= UINT8_MAX;
}

// The corners of a small mesh take a quarter of the room as bytes.
static void mrw_dae_keep_small_indices(mrw_dae_tree *tree, mrw_indices indices,
                                       mrw_dae_element *element) {
    uint8_t *bytes = (uint8_t *)mrw_dae_allot(tree->context, &tree->raw_data, indices.count);
    for (size_t i = 0; bytes && i < indices.count; i++)
        bytes[i] = (uint8_t)indices.items[i];
    element->content.small_indices = bytes;
    element->has_small_indices = true;
}

bool mrw_dae_keep_numbers(mrw_dae_tree *tree, mrw_number_list *list, mrw_dae_element *element) {
    MRW_CHECK(mrw_end_numbers(list));
    const size_t count = list->floats.count + list->indices.count;
    if (list->kind == MRW_NUMBERS_FLOATS)
        mrw_dae_keep_floats(tree, &list->floats, element);
    else if (element->name == MRW_DAE_P && mrw_dae_are_small(&list->indices))
        mrw_dae_keep_small_indices(tree, list->indices, element);
    else
        mrw_dae_keep_indices(tree, &list->indices, element);
    return mrw_ok(tree->context) && mrw_dae_set_count(tree->context, element, count) &&
           mrw_dae_check_count(tree, element, count);
}

bool mrw_dae_append_list(mrw_context *context, const mrw_dae_element *list, size_t count,
                         mrw_indices *indices) {
    MRW_CHECK(MRW_RESERVE(context, indices, count));
    uint32_t *out = indices->items + indices->count;
    indices->count += count;
    if (list->has_small_indices) {
        const uint8_t *bytes = list->content.small_indices;
        for (size_t i = 0; i < count; i++)
            out[i] = bytes[i];
    } else {
        memcpy(out, list->content.indices, count * sizeof *out);
    }
    return true;
}

void mrw_dae_release_list(mrw_dae_tree *tree, const mrw_dae_element *list) {
    mrw_dae_element *element = &tree->elements.items[mrw_dae_number(tree, list)];
    if (element->memo != MARROW_NONE)
        mrw_dae_release_block(tree->context, &tree->raw_data, element->memo);
    element->memo = MARROW_NONE;
    element->content.indices = NULL;
    element->count = 0;
}

#endif // MARROW_NO_COLLADA
