// Either the count or the inputs may be wrong, so both readings are tried on the indices
// themselves.
#include "formats/collada/mesh/stride.h"

#include "base/number/number.h"

// How many corners the primitive says that it has, or 0.
static uint64_t mrw_dae_stated_corners(const mrw_dae_element *element) {
    uint64_t corners = 0;
    const mrw_dae_element *sizes = mrw_dae_child(element, MRW_DAE_VCOUNT);
    for (size_t i = 0; sizes && i < sizes->count; i++)
        corners += sizes->content.indices[i];
    uint32_t count = 0;
    if ((element->name == MRW_DAE_TRIANGLES || element->name == MRW_DAE_LINES) &&
        mrw_parse_index(mrw_dae_attribute(element, MRW_DAE_COUNT), &count))
        corners = (uint64_t)count * (element->name == MRW_DAE_LINES ? 2 : 3);
    return corners;
}

// An input's column in corners of that stride, which is past them if it has none. In a stride that
// is shorter than declared, unused offsets take no room, and a lone index serves all that it can.
static size_t mrw_dae_column(const mrw_dae_inputs *inputs, size_t which, size_t stride) {
    const mrw_dae_attribute_input *list = inputs->list.items;
    if (stride >= inputs->stride)
        return list[which].offset;
    if (stride == 1 && list[which].source.count == list[0].source.count)
        return 0;
    size_t column = 0;
    for (uint32_t from = 0;; column++) {
        uint32_t lowest = list[which].offset;
        for (size_t i = 0; i < inputs->list.count; i++)
            lowest = list[i].offset >= from ? MRW_MIN(lowest, list[i].offset) : lowest;
        if (lowest == list[which].offset || column == stride)
            return column;
        from = lowest + 1;
    }
}

// The share of the corners that make no sense in that stride: those with an index out of range or
// the position of the corner before, and those left over.
static double mrw_dae_implausibility(const mrw_dae_inputs *inputs, const mrw_dae_element *list,
                                     size_t stride) {
    const size_t face_size = mrw_dae_parent(list)->name == MRW_DAE_TRIANGLES ? 3 : 1;
    const size_t corners = list->count / stride;
    size_t faults = list->count % (stride * (uint64_t)face_size) != 0;
    for (size_t i = 0; i < inputs->list.count; i++) {
        const size_t column = mrw_dae_column(inputs, i, stride);
        const uint32_t *indices = list->content.indices;
        for (size_t at = column; column < stride && at < corners * stride; at += stride) {
            const bool repeats =
                i == 0 && at / stride % face_size > 0 && indices[at] == indices[at - stride];
            faults += repeats || indices[at] >= inputs->list.items[i].source.items.count;
        }
    }
    return (double)faults / (double)MRW_MAX(corners, 1);
}

bool mrw_dae_settle_stride(mrw_dae_reader *reader, const mrw_dae_element *element,
                           mrw_dae_inputs *inputs) {
    const mrw_dae_element *list = mrw_dae_child(element, MRW_DAE_P);
    const uint64_t corners = mrw_dae_stated_corners(element);
    if (!list || mrw_dae_seek(mrw_dae_next(list), MRW_DAE_P) || inputs->list.count == 0 ||
        corners == 0 || list->count == 0 || list->count % corners != 0 ||
        list->count / corners == inputs->stride)
        return true;
    const size_t stride = (size_t)(list->count / corners), count = inputs->list.count;
    mrw_context *context = mrw_dae_at(reader->tree, list);
    MRW_CHECK(
        mrw_work(context, mrw_product(4 * (uint64_t)count, list->count + (uint64_t)count * count)));
    const double declared = mrw_dae_implausibility(inputs, list, inputs->stride);
    const double implied = mrw_dae_implausibility(inputs, list, stride);
    // With nothing else to go by, a count that is too low is the likelier fault, unless <vcount>
    // agrees with it.
    const bool wins_tie = stride < inputs->stride || element->name == MRW_DAE_POLYLIST;
    if (wins_tie ? implied > declared : implied >= declared)
        return true;
    if (mrw_dae_column(inputs, 0, stride) >= stride)
        return MRW_FAIL(context, MARROW_ERROR_INVALID,
                        "<p> has %zu indices for each corner, and none for its position", stride);

    size_t *columns = MRW_PUSH(context, MARROW_LIFETIME_LOAD, size_t, count);
    MRW_CHECK(columns);
    for (size_t i = 0; i < count; i++)
        columns[i] = mrw_dae_column(inputs, i, stride);
    inputs->list.count = 0;
    for (size_t i = 0; i < count; i++) {
        inputs->list.items[i].offset = (uint32_t)columns[i];
        if (columns[i] < stride)
            inputs->list.items[inputs->list.count++] = inputs->list.items[i];
    }
    const size_t declared_stride = inputs->stride;
    inputs->stride = stride;
    return mrw_warn(
        context, MARROW_WARNING_COUNT,
        "<p> has %zu indices for each corner where its inputs need %zu (inputs left out: %zu)",
        stride, declared_stride, count - inputs->list.count);
}
