// Parameters are few, so they are searched in order.
#include "formats/collada/material/effect.h"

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

bool mrw_dae_read_slot(const mrw_dae_effect *effect, const mrw_dae_element *slot, float *values,
                       size_t count) {
    const mrw_dae_tree *tree = effect->reader->tree;
    const mrw_dae_element *param = mrw_dae_child(slot, MRW_DAE_PARAM);
    const mrw_str sid = mrw_dae_attribute(param, MRW_DAE_REF);
    const mrw_dae_element *value = param ? mrw_dae_parameter(effect, sid, MRW_DAE_FLOAT)
                                         : mrw_dae_value_in(slot, MRW_DAE_FLOAT);
    if (!value)
        return !param ||
               mrw_warn(mrw_dae_at(tree, param), MARROW_WARNING_REFERENCE,
                        "<param> refers to \"%.*s\", which is no number or colour", MRW_SHOW(sid));
    MRW_CHECK(mrw_dae_read_floats(tree, value, values, count));
    if (value->name == MRW_DAE_FLOAT && count >= 3)
        values[1] = values[2] = values[0];
    return true;
}
