// The fixed-function operations by which a texture unit changes the colour and alpha so far.
#ifndef MRW_FORMATS_OGRE_MATERIAL_PASS_COMBINER_H
#define MRW_FORMATS_OGRE_MATERIAL_PASS_COMBINER_H

#include "formats/ogre/material/draft.h"

typedef enum mrw_ogre_layer_op_kind {
    MRW_OGRE_MULTIPLY, // also `source1` and `source2`, which have a single operand
    MRW_OGRE_ADD,
    MRW_OGRE_OTHER_OPERATION
} mrw_ogre_layer_op_kind;

// A `colour_op`, `colour_op_ex` or `alpha_op_ex`, by the operands that it uses.
typedef struct mrw_ogre_layer_op {
    mrw_ogre_layer_op_kind kind;
    bool uses_current; // the result of the lighting and of earlier units
    bool uses_texture;
    bool uses_constant;
    marrow_vec3 constant; // white if it has none. An alpha is the same in all three.
} mrw_ogre_layer_op;

// `modulate src_texture src_current`.
MRW_API mrw_ogre_layer_op mrw_ogre_default_layer_op(void);

// False if the property is malformed.
MRW_API bool mrw_ogre_read_layer_op(const mrw_ogre_property *property,
                                    mrw_ogre_layer_op *operation);

// Applies a unit's operations to the material, and adds its map if they use that.
MRW_API bool mrw_ogre_combine(mrw_ogre_draft *draft, const mrw_ogre_layer_op *colour,
                              const mrw_ogre_layer_op *alpha, mrw_ogre_map *image);

#endif // MRW_FORMATS_OGRE_MATERIAL_PASS_COMBINER_H
