// Params become bits, and a plain accessor one number.
#include "formats/collada/document/accessor.h"

#include "base/number/short.h"

#ifndef MARROW_NO_COLLADA

// The numbers in a value of a type such as "float", "float3" or "float4x4".
static uint32_t mrw_dae_type_slots(mrw_str type) {
    if (type.size == 5 && memcmp(type.data, "float", 5) == 0)
        return 1;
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

static bool mrw_dae_says(mrw_str text, uint32_t expected) {
    uint32_t value = 0;
    return mrw_short_index(text, &value) && value == expected;
}

// A stride, count or offset that is absent means the same as the expected one.
static bool mrw_dae_takes_all(const mrw_dae_element *accessor, const mrw_dae_element *array) {
    const uint32_t slots = accessor->count;
    MRW_CHECK(slots > 0 && array->count % slots == 0 && accessor->content.unnamed_slots == 0);
    bool names_array = false;
    for (const char *at = accessor->attributes; mrw_dae_is_attribute(at);) {
        const uint8_t name = (uint8_t)*at;
        const mrw_str text = mrw_dae_unpack(&at);
        names_array = names_array || name == MRW_DAE_SOURCE;
        if (name == MRW_DAE_SOURCE)
            MRW_CHECK(text.size > 1 && text.data[0] == '#' &&
                      mrw_str_equal(mrw_str_skip(text, 1), mrw_dae_attribute(array, MRW_DAE_ID)));
        else if (name == MRW_DAE_STRIDE)
            MRW_CHECK(mrw_dae_says(text, slots));
        else if (name == MRW_DAE_COUNT)
            MRW_CHECK(mrw_dae_says(text, array->count / slots));
        else if (name == MRW_DAE_OFFSET)
            MRW_CHECK(mrw_dae_says(text, 0));
    }
    return names_array;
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
