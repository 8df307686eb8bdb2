// Composing transform stacks, and taking the products apart so that poses follow each other
// smoothly.
#include "formats/collada/scene/transform.h"

#include "base/decompose.h"
#include "formats/collada/document/source.h"

// The cosine between two axes above which a node shears. Rounding to four digits stays below it.
#define MRW_DAE_VISIBLE_SHEAR 1e-3F

// Removing a shear stops when the cosines are below this, or after this many Jacobi rotations.
#define MRW_DAE_LEAST_SHEAR 2e-5F
#define MRW_DAE_MAX_JACOBI_STEPS 24

// A <lookat> without a usable up takes +Y, or -Z if the Y of its direction is above this.
#define MRW_DAE_STEEP_VIEW 0.9F

#define MRW_DAE_RADIANS (MRW_PI / 180)

// For each transform element, from MRW_DAE_TRANSLATE on: how many numbers it has, and their
// identity.
static const struct {
    size_t size;
    float neutral[16];
} mrw_dae_operations[] = {
    {3, {0, 0, 0}},
    {4, {0, 0, 1, 0}},
    {3, {1, 1, 1}},
    {16, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}},
    {9, {0, 0, 0, 0, 0, -1, 0, 1, 0}},
    {7, {0, 1, 0, 0, 0, 1, 0}},
};

size_t mrw_dae_operation_size(int name) {
    return mrw_dae_operations[name - MRW_DAE_TRANSLATE].size;
}

bool mrw_dae_read_stack(mrw_dae_reader *reader, const mrw_dae_element *node, bool should_warn,
                        mrw_dae_stack *stack) {
    stack->count = 0;
    for (const mrw_dae_element *child = node + 1; child < node + node->content.transforms_end;
         child += child->size) {
        MRW_CHECK(mrw_work(reader->context, 64));
        if (!mrw_dae_is_transform(child->name))
            continue;
        MRW_CHECK(MRW_RESERVE(reader->context, stack, 1));
        mrw_dae_operation *operation = &stack->items[stack->count++];
        operation->element = child;
        const size_t size = mrw_dae_operation_size(child->name);
        const float *neutral = mrw_dae_operations[child->name - MRW_DAE_TRANSLATE].neutral;
        for (size_t i = 0; i < size; i++)
            operation->values[i] = i < child->count ? child->content.floats[i] : neutral[i];
        if (should_warn && child->count != size)
            MRW_CHECK(mrw_warn(mrw_dae_at(reader->tree, child), MARROW_WARNING_COUNT,
                               "<%s> has %u numbers instead of %zu", mrw_dae_spelling(child->name),
                               (unsigned)child->count, size));
    }
    return true;
}

// A change of frame takes each axis to another, times a factor. Replaces `axis`, and returns the
// factor.
static double mrw_dae_convert_axis(const marrow_mat4 *change, size_t *axis) {
    const float *column = change->m + 4 * *axis;
    *axis = 0;
    while (*axis < 2 && column[*axis] == 0)
        ++*axis;
    return column[*axis];
}

void mrw_dae_set_converted(mrw_dae_operation *operation, size_t place, double value,
                           const marrow_mat4 *change) {
    const int name = operation->element->name;
    if (name == MRW_DAE_MATRIX) {
        size_t row = place / 4, column = place % 4;
        value *= row < 3 ? mrw_dae_convert_axis(change, &row) : 1;
        value /= column < 3 ? mrw_dae_convert_axis(change, &column) : 1;
        place = 4 * row + column;
    } else if (!(name == MRW_DAE_ROTATE && place == 3) && !(name == MRW_DAE_SKEW && place == 0)) {
        // All but an angle is part of a vector. Only points have a unit.
        size_t axis = (place - (name == MRW_DAE_SKEW)) % 3;
        place -= axis;
        const double factor = mrw_dae_convert_axis(change, &axis);
        place += axis;
        if (name == MRW_DAE_TRANSLATE || (name == MRW_DAE_LOOKAT && place < 6))
            value *= factor;
        else if (name != MRW_DAE_SCALE && factor < 0)
            value = -value;
    }
    operation->values[place] = value;
}

static marrow_vec3 mrw_dae_vector(const double *values) {
    return mrw_vec3((float)values[0], (float)values[1], (float)values[2]);
}

static void mrw_dae_set_column(marrow_mat4 *matrix, size_t column, marrow_vec3 value) {
    mrw_vec3_store(value, matrix->m + 4 * column);
}

static marrow_mat4 mrw_dae_lookat(const double *values) {
    const marrow_vec3 eye = mrw_dae_vector(values);
    marrow_vec3 back = mrw_vec3_normalize(mrw_vec3_sub(eye, mrw_dae_vector(values + 3)));
    if (mrw_vec3_dot(back, back) == 0)
        back = mrw_vec3(0, 0, 1);
    marrow_vec3 right = mrw_vec3_normalize(mrw_vec3_cross(mrw_dae_vector(values + 6), back));
    if (mrw_vec3_dot(right, right) == 0) {
        const marrow_vec3 up =
            fabsf(back.y) < MRW_DAE_STEEP_VIEW ? mrw_vec3(0, 1, 0) : mrw_vec3(0, 0, -1);
        right = mrw_vec3_normalize(mrw_vec3_cross(up, back));
    }
    marrow_mat4 matrix = mrw_mat4_identity();
    mrw_dae_set_column(&matrix, 0, right);
    mrw_dae_set_column(&matrix, 1, mrw_vec3_cross(back, right));
    mrw_dae_set_column(&matrix, 2, back);
    mrw_dae_set_column(&matrix, 3, eye);
    return matrix;
}

// Moves a point along the first axis, by its distance along the second times the angle's tangent.
static marrow_mat4 mrw_dae_skew(const double *values) {
    const marrow_vec3 slide = mrw_vec3_scale(mrw_vec3_normalize(mrw_dae_vector(values + 1)),
                                             (float)tan(values[0] * MRW_DAE_RADIANS));
    float measure[3];
    mrw_vec3_store(mrw_vec3_normalize(mrw_dae_vector(values + 4)), measure);
    marrow_mat4 matrix = mrw_mat4_identity();
    for (size_t i = 0; i < 3; i++)
        mrw_dae_set_column(
            &matrix, i,
            mrw_vec3_add(mrw_mat4_column(&matrix, i), mrw_vec3_scale(slide, measure[i])));
    return matrix;
}

// Multiplies a transform by an operation, if the product is still a translation, rotation and
// scale.
static bool mrw_dae_apply(const mrw_dae_operation *operation, marrow_transform *transform) {
    const marrow_vec3 vector = mrw_dae_vector(operation->values);
    const marrow_vec3 scale = transform->scale;
    switch (operation->element->name) {
    case MRW_DAE_TRANSLATE:
        transform->translation =
            mrw_vec3_add(transform->translation,
                         mrw_quat_rotate(transform->rotation, mrw_vec3_mul(scale, vector)));
        return true;
    case MRW_DAE_SCALE: transform->scale = mrw_vec3_mul(scale, vector); return true;
    case MRW_DAE_ROTATE:
        if (operation->values[3] == 0)
            return true;
        MRW_CHECK(scale.x == scale.y && scale.x == scale.z);
        transform->rotation =
            mrw_quat_mul(transform->rotation,
                         mrw_quat_from_axis_angle(vector, operation->values[3] * MRW_DAE_RADIANS));
        return true;
    default: return operation->element->name == MRW_DAE_SKEW && operation->values[0] == 0;
    }
}

static marrow_mat4 mrw_dae_operation_matrix(const mrw_dae_operation *operation) {
    if (operation->element->name == MRW_DAE_MATRIX) {
        float rows[12];
        for (size_t i = 0; i < 12; i++)
            rows[i] = (float)operation->values[i];
        return mrw_dae_matrix(rows);
    }
    marrow_transform transform = mrw_transform_identity();
    if (mrw_dae_apply(operation, &transform))
        return mrw_mat4_from_transform(&transform);
    return operation->element->name == MRW_DAE_LOOKAT ? mrw_dae_lookat(operation->values)
                                                      : mrw_dae_skew(operation->values);
}

bool mrw_dae_compose(const mrw_dae_stack *stack, marrow_transform *transform, marrow_mat4 *matrix) {
    *transform = mrw_transform_identity();
    size_t done = 0;
    while (done < stack->count && mrw_dae_apply(&stack->items[done], transform))
        done++;
    if (done == stack->count) {
        transform->rotation = mrw_quat_normalize(transform->rotation);
        return true;
    }
    *matrix = done > 0 ? mrw_mat4_from_transform(transform)
                       : mrw_dae_operation_matrix(&stack->items[done++]);
    for (; done < stack->count; done++) {
        const marrow_mat4 factor = mrw_dae_operation_matrix(&stack->items[done]);
        *matrix = mrw_mat4_mul(matrix, &factor);
    }
    return false;
}

static bool mrw_dae_are_oblique(marrow_vec3 a, marrow_vec3 b, double cosine) {
    const double dot = mrw_vec3_dot(a, b);
    return dot * dot > cosine * cosine * mrw_vec3_dot(a, a) * mrw_vec3_dot(b, b);
}

bool mrw_dae_shears(const mrw_dae_stack *stack) {
    marrow_transform transform;
    marrow_mat4 matrix;
    if (mrw_dae_compose(stack, &transform, &matrix))
        return false;
    for (size_t i = 0; i < 3; i++) {
        if (mrw_dae_are_oblique(mrw_mat4_column(&matrix, i), mrw_mat4_column(&matrix, (i + 1) % 3),
                                MRW_DAE_VISIBLE_SHEAR))
            return true;
    }
    return false;
}

// A bit for each axis that is negative.
static unsigned mrw_dae_mirrored_axes(marrow_vec3 scale) {
    return (unsigned)(scale.x < 0) | (unsigned)(scale.y < 0) << 1 | (unsigned)(scale.z < 0) << 2;
}

// Negating two scales and rotating by 180 degrees about the third axis changes nothing. Of the four
// forms, this takes the one with the signs of `previous`, or else the one whose rotation is nearest
// to it.
static marrow_transform mrw_dae_decompose_after(const marrow_mat4 *matrix,
                                                const marrow_transform *previous) {
    static const marrow_quat half_turns[4] = {
        {0, 0, 0, 1}, {1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}};
    static const marrow_vec3 signs[4] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    marrow_transform found;
    mrw_decompose(matrix, &found);
    if (!previous)
        return found;
    if (mrw_vec3_dot(found.scale, found.scale) == 0)
        found.rotation = previous->rotation;
    const unsigned wanted = mrw_dae_mirrored_axes(previous->scale);
    marrow_transform best = found;
    float best_score = -1;
    for (size_t i = 0; i < 4 && mrw_dae_mirrored_axes(found.scale) != wanted; i++) {
        const marrow_transform form = {found.translation,
                                       mrw_quat_mul(found.rotation, half_turns[i]),
                                       mrw_vec3_mul(found.scale, signs[i])};
        const float score = mrw_dae_mirrored_axes(form.scale) == wanted
                                ? 2
                                : fabsf(mrw_quat_dot(form.rotation, previous->rotation));
        if (score > best_score) {
            best = form;
            best_score = score;
        }
    }
    return best;
}

// Rotates the matrix's columns until they are perpendicular, by one-sided Jacobi rotations, and
// returns the rotation that undoes it. Starting from the last answer keeps the answers continuous,
// which a fresh singular value decomposition would not.
static marrow_quat mrw_dae_remove_shear(marrow_mat4 *matrix, marrow_quat guess) {
    marrow_transform correction = mrw_transform_identity();
    correction.rotation = mrw_quat_conjugate(guess);
    const marrow_mat4 original = *matrix;
    size_t settled = 0;
    for (size_t step = 0; step < MRW_DAE_MAX_JACOBI_STEPS && settled < 3; step++) {
        if (settled == 0) {
            const marrow_mat4 rotation = mrw_mat4_from_transform(&correction);
            *matrix = mrw_mat4_mul(&original, &rotation);
        }
        const marrow_vec3 a = mrw_mat4_column(matrix, (step + 1) % 3);
        const marrow_vec3 b = mrw_mat4_column(matrix, (step + 2) % 3);
        settled = mrw_dae_are_oblique(a, b, MRW_DAE_LEAST_SHEAR) ? 0 : settled + 1;
        if (settled > 0)
            continue;
        const double difference = (double)mrw_vec3_dot(a, a) - mrw_vec3_dot(b, b);
        const double dot = difference < 0 ? -mrw_vec3_dot(a, b) : mrw_vec3_dot(a, b);
        float axis[3] = {0, 0, 0};
        axis[step % 3] = 1;
        const marrow_quat jacobi =
            mrw_quat_from_axis_angle(mrw_vec3_load(axis), atan2(2 * dot, fabs(difference)) / 2);
        correction.rotation = mrw_quat_normalize(mrw_quat_mul(correction.rotation, jacobi));
    }
    return mrw_quat_conjugate(correction.rotation);
}

mrw_dae_pose mrw_dae_stack_pose(const mrw_dae_stack *stack, bool is_split,
                                const mrw_dae_pose *previous) {
    mrw_dae_pose pose;
    marrow_mat4 matrix;
    pose.inner = previous ? previous->inner : mrw_quat_identity();
    const bool is_transform = mrw_dae_compose(stack, &pose.outer, &matrix);
    if (is_split && is_transform)
        matrix = mrw_mat4_from_transform(&pose.outer);
    if (is_split)
        pose.inner = mrw_dae_remove_shear(&matrix, pose.inner);
    if (is_split || !is_transform)
        pose.outer = mrw_dae_decompose_after(&matrix, previous ? &previous->outer : NULL);
    if (previous)
        pose.outer.rotation = mrw_quat_align(pose.outer.rotation, previous->outer.rotation);
    return pose;
}

// Any shear, which the decomposition leaves out, is blended number by number and added back.
void mrw_dae_blend_matrices(const float *from, const float *to, float share, double *rows) {
    const marrow_mat4 ends[2] = {mrw_dae_matrix(from), mrw_dae_matrix(to)};
    const marrow_transform first = mrw_dae_decompose_after(&ends[0], NULL);
    const marrow_transform last = mrw_dae_decompose_after(&ends[1], &first);
    const marrow_transform between = {mrw_vec3_lerp(first.translation, last.translation, share),
                                      mrw_quat_slerp(first.rotation, last.rotation, share),
                                      mrw_vec3_lerp(first.scale, last.scale, share)};
    const marrow_mat4 rigid[3] = {mrw_mat4_from_transform(&first), mrw_mat4_from_transform(&last),
                                  mrw_mat4_from_transform(&between)};
    for (size_t i = 0; i < 16; i++)
        rows[i % 4 * 4 + i / 4] = rigid[2].m[i] + (ends[0].m[i] - rigid[0].m[i]) * (1 - share) +
                                  (ends[1].m[i] - rigid[1].m[i]) * share;
}
