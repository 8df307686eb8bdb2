// A node's stack of transform elements, and its value as translation, rotation and scale.
#ifndef MRW_FORMATS_COLLADA_SCENE_TRANSFORM_H
#define MRW_FORMATS_COLLADA_SCENE_TRANSFORM_H

#include "formats/collada/reader.h"

typedef struct mrw_dae_operation {
    const mrw_dae_element *element;
    double values[16]; // as the file orders them; doubles, so that large angles stay accurate
} mrw_dae_operation;

typedef MRW_ARRAY(mrw_dae_operation) mrw_dae_stack;

// outer * inner. Only a node that is split has an inner rotation, which makes room for shear.
typedef struct mrw_dae_pose {
    marrow_transform outer;
    marrow_quat inner;
} mrw_dae_pose;

// The numbers that a transform element of this name holds.
MRW_API size_t mrw_dae_operation_size(int name);

// With `should_warn`, reports elements that have too few or too many numbers.
MRW_API bool mrw_dae_read_stack(mrw_dae_reader *reader, const mrw_dae_element *node,
                                bool should_warn, mrw_dae_stack *stack);

// Sets one of an operation's numbers from a value in another frame, in which `place` counts too.
// `change` is from mrw_dae_frame_change.
MRW_API void mrw_dae_set_converted(mrw_dae_operation *operation, size_t place, double value,
                                   const marrow_mat4 *change);

// Stores the product in `transform` and returns true if it comes out as one by itself, with the
// signs of its scales as written. Otherwise stores it in `matrix`.
MRW_API bool mrw_dae_compose(const mrw_dae_stack *stack, marrow_transform *transform,
                             marrow_mat4 *matrix);

// Whether the product shears enough to need a node that is split.
MRW_API bool mrw_dae_shears(const mrw_dae_stack *stack);

// The product as a pose. Where several would do, the one nearest to `previous`, which may be NULL.
MRW_API mrw_dae_pose mrw_dae_stack_pose(const mrw_dae_stack *stack, bool is_split,
                                        const mrw_dae_pose *previous);

// Interpolates two matrices of a file, by their translations, rotations and scales.
MRW_API void mrw_dae_blend_matrices(const float *from, const float *to, float share, double *rows);

#endif // MRW_FORMATS_COLLADA_SCENE_TRANSFORM_H
