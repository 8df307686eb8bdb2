// Parameters are few, so they are searched in order.
#include "formats/collada/material/effect.h"

#include "formats/collada/scene/extras.h"

#define MRW_DAE_EFFECT_LEVELS(effect)                                                              \
    {                                                                                              \
        (effect)->shader, (effect)->technique, (effect)->profile, (effect)->element,               \
            mrw_dae_parent((effect)->instance)                                                     \
    }

const mrw_dae_element *mrw_dae_effect_extra(const mrw_dae_effect *effect, const char *spelling) {
    const mrw_dae_element *levels[] = MRW_DAE_EFFECT_LEVELS(effect);
    const mrw_dae_element *found = mrw_dae_foreign_child(effect->shader, spelling);
    for (size_t i = 0; !found && i < MRW_COUNT_OF(levels); i++)
        found = mrw_dae_extra(effect->reader, levels[i], spelling);
    return found;
}

bool mrw_dae_effect_flag(const mrw_dae_effect *effect, const char *spelling) {
    const mrw_dae_element *levels[] = MRW_DAE_EFFECT_LEVELS(effect);
    bool is_set = false;
    for (size_t i = 0; !is_set && i < MRW_COUNT_OF(levels); i++)
        mrw_dae_extra_flag(effect->reader, levels[i], spelling, &is_set);
    return is_set;
}

marrow_map *mrw_dae_find_map(const mrw_dae_effect *effect, marrow_slot slot) {
    for (size_t i = 0; i < effect->maps.count; i++) {
        if (effect->maps.items[i].slot == slot)
            return &effect->maps.items[i];
    }
    return NULL;
}

// The child of that name. MRW_DAE_FLOAT also finds a <color>, <float3> or <float4>.
static const mrw_dae_element *mrw_dae_value_in(const mrw_dae_element *holder, mrw_dae_name name) {
    MRW_DAE_EACH (child, holder) {
        const bool has_numbers = child->name >= MRW_DAE_COLOR && child->name <= MRW_DAE_FLOAT4;
        if (child->name == name || (name == MRW_DAE_FLOAT && has_numbers))
            return child;
    }
    return NULL;
}

const mrw_dae_element *mrw_dae_parameter(const mrw_dae_effect *effect, mrw_str sid,
                                         mrw_dae_name name) {
    const mrw_dae_element *scopes[] = {effect->instance, effect->technique, effect->profile,
                                       effect->element};
    for (size_t i = 0; sid.size > 0 && i < MRW_COUNT_OF(scopes); i++) {
        MRW_DAE_EACH (parameter, scopes[i]) {
            const mrw_dae_name key =
                parameter->name == MRW_DAE_SETPARAM ? MRW_DAE_REF : MRW_DAE_SID;
            if (mrw_str_equal(mrw_dae_attribute(parameter, key), sid) &&
                mrw_dae_value_in(parameter, name))
                return mrw_dae_value_in(parameter, name);
        }
    }
    return NULL;
}

// An exporter's slot holds its numbers itself, or in a <color> or <float>.
static const mrw_dae_element *mrw_dae_foreign_value(const mrw_dae_element *slot) {
    const mrw_dae_element *value = mrw_dae_child(slot, MRW_DAE_FOREIGN);
    value = value ? value : slot;
    return mrw_dae_text(value).size > 0 ? value : NULL;
}

bool mrw_dae_read_slot(const mrw_dae_effect *effect, const mrw_dae_element *slot, float *values,
                       size_t count) {
    const mrw_dae_tree *tree = effect->reader->tree;
    const mrw_dae_element *param = mrw_dae_child(slot, MRW_DAE_PARAM);
    const mrw_str sid = mrw_dae_attribute(param, MRW_DAE_REF);
    const mrw_dae_element *value = param ? mrw_dae_parameter(effect, sid, MRW_DAE_FLOAT)
                                         : mrw_dae_value_in(slot, MRW_DAE_FLOAT);
    if (slot && slot->name == MRW_DAE_FOREIGN)
        value = mrw_dae_foreign_value(slot);
    else if (slot && !mrw_dae_first(slot))
        return mrw_warn(mrw_dae_at(tree, slot), MARROW_WARNING_INVALID,
                        "<%s> has no <color>, <float>, <param> or <texture>",
                        mrw_dae_spelling(slot->name));
    if (!value)
        return !param ||
               mrw_warn(mrw_dae_at(tree, param), MARROW_WARNING_REFERENCE,
                        "<param> refers to \"%.*s\", which is no number or colour", MRW_SHOW(sid));
    // A <float> where a colour belongs is a grey.
    const bool is_grey = count >= 3 && value->name == MRW_DAE_FLOAT;
    MRW_CHECK(
        mrw_dae_read_optional_floats(tree, value, is_grey ? 1 : MRW_MIN(count, 3), count, values));
    if (is_grey)
        values[1] = values[2] = values[0];
    return true;
}
