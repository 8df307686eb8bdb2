// Params become bits, and a plain accessor one number.
#include "formats/collada/accessor.h"

#include "base/number_short.h"

#ifndef MARROW_NO_COLLADA

// The numbers in a value of a type such as "float", "float3" or "float4x4".
static uint32_t mrw_dae_type_slots(mrw_str type) {
    uint32_t slots = 1;
    for (size_t i = type.size - MRW_MIN(type.size, 3); i < type.size; i++) {
        if (type.data[i] >= '2' && type.data[i] <= '4')
            slots *= (uint32_t)(type.data[i] - '0');
    }
    return slots;
}

void mrw_dae_add_param(mrw_dae_element *accessor, const mrw_xml_element *param) {
    const bool is_named = mrw_xml_value(param, MRW_DAE_NAME_ATTRIBUTE).size > 0;
    const uint32_t slots = mrw_dae_type_slots(mrw_xml_value(param, MRW_DAE_TYPE));
    for (uint32_t i = 0; i < slots && accessor->count < UINT32_MAX; i++, accessor->count++) {
        if (!is_named && accessor->count < 64)
            accessor->content.unnamed_slots |= UINT64_C(1) << accessor->count;
    }
}

// Whether the attribute is that number, or is absent and means it.
static bool mrw_dae_says(const mrw_dae_element *accessor, mrw_dae_name name, uint32_t absent,
                         uint32_t expected) {
    const mrw_str text = mrw_dae_attribute(accessor, name);
    uint32_t value = absent;
    return (!text.data || mrw_short_index(text, &value)) && value == expected;
}

static bool mrw_dae_takes_all(const mrw_dae_element *accessor, const mrw_dae_element *array) {
    const uint32_t slots = accessor->count;
    const mrw_str uri = mrw_dae_attribute(accessor, MRW_DAE_SOURCE);
    MRW_CHECK(uri.size > 1 && uri.data[0] == '#' &&
              mrw_str_equal(mrw_str_skip(uri, 1), mrw_dae_attribute(array, MRW_DAE_ID)));
    MRW_CHECK(slots > 0 && array->count % slots == 0 && accessor->content.unnamed_slots == 0);
    const uint32_t items = array->count / slots;
    return mrw_dae_says(accessor, MRW_DAE_STRIDE, slots, slots) &&
           mrw_dae_says(accessor, MRW_DAE_COUNT, items, items) &&
           mrw_dae_says(accessor, MRW_DAE_OFFSET, 0, 0);
}

void mrw_dae_fold_accessor(mrw_dae_tree *tree, mrw_dae_element *accessor) {
    mrw_dae_element *array = accessor - 1;
    const mrw_indices *links = &tree->links;
    const bool is_link =
        links->count > 0 && links->items[links->count - 1] == mrw_dae_number(tree, accessor);
    if (is_link || accessor->parent != 2 || accessor->size != 1 ||
        array->name != MRW_DAE_FLOAT_ARRAY || array->memo != MARROW_NONE ||
        !mrw_dae_takes_all(accessor, array))
        return;
    array->memo = accessor->count;
    mrw_dae_take_back(&tree->raw_data, accessor->attributes);
    tree->census[MRW_DAE_ACCESSOR]--;
    tree->elements.count--;
}

#endif // MARROW_NO_COLLADA
