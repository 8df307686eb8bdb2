// References to a shape are resolved to a geometry first, and else to a controller.
#include "formats/collada/mesh/shape.h"

const mrw_dae_element *mrw_dae_find_shape(mrw_dae_reader *reader, const mrw_dae_element *from,
                                          mrw_str reference) {
    const mrw_dae_element *shape = mrw_dae_find(reader->tree, from, reference, MRW_DAE_GEOMETRY);
    if (!shape)
        shape = mrw_dae_find(reader->tree, from, reference, MRW_DAE_CONTROLLER);
    if (!shape)
        mrw_warn(mrw_dae_at(reader->tree, from), MARROW_WARNING_REFERENCE,
                 "<%s> refers to \"%.*s\", which is no <geometry> or <controller>",
                 mrw_dae_spelling(from->name), MRW_SHOW(reference));
    return shape;
}

const mrw_dae_element *mrw_dae_deformed_shape(mrw_dae_reader *reader,
                                              const mrw_dae_element *controller, size_t *steps) {
    const mrw_dae_element *skin = mrw_dae_child(controller, MRW_DAE_SKIN);
    const mrw_dae_element *deformer = skin ? skin : mrw_dae_child(controller, MRW_DAE_MORPH);
    if (++*steps > MRW_DAE_LONGEST_CHAIN)
        mrw_set_error(mrw_dae_at(reader->tree, controller), MARROW_ERROR_INVALID,
                      "controller \"%s\" is part of a cycle", mrw_dae_label(controller));
    if (!mrw_ok(reader->context) || !mrw_work(reader->context, 64 + controller->size))
        return NULL;
    const mrw_dae_element *shape = mrw_dae_find_shape(reader, deformer ? deformer : controller,
                                                      mrw_dae_attribute(deformer, MRW_DAE_SOURCE));
    if (shape)
        mrw_dae_edit(reader->tree, shape)->is_deformed = true;
    return shape;
}
