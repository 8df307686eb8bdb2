// Decomposition in double precision. Shear goes through a one-sided Jacobi SVD.
#include "base/decompose.h"

// Three columns.
typedef struct mrw_frame {
    double axes[3][3];
} mrw_frame;

static double mrw_column_dot(const double *a, const double *b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

static void mrw_column_cross(const double *a, const double *b, double *out) {
    for (size_t i = 0; i < 3; i++)
        out[i] = a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3];
}

static void mrw_column_scale(double *axis, double factor) {
    for (size_t i = 0; i < 3; i++)
        axis[i] *= factor;
}

// Returns the length that it had.
static double mrw_column_normalize(double *axis) {
    const double length = sqrt(mrw_column_dot(axis, axis));
    mrw_column_scale(axis, length > 0 ? 1 / length : 0);
    return length;
}

static mrw_frame mrw_frame_of(const marrow_mat4 *matrix) {
    mrw_frame frame;
    for (size_t i = 0; i < 9; i++)
        frame.axes[i / 3][i % 3] = matrix->m[i / 3 * 4 + i % 3];
    return frame;
}

// The frame is a rotation. Divides by the largest of the four components.
static marrow_quat mrw_frame_rotation(const mrw_frame *frame) {
    const double(*m)[3] = frame->axes;
    const double trace = m[0][0] + m[1][1] + m[2][2];
    size_t i = m[1][1] > m[0][0] ? 1 : 0;
    i = m[2][2] > m[i][i] ? 2 : i;
    const size_t j = (i + 1) % 3, k = (i + 2) % 3;
    double q[4] = {m[1][2] - m[2][1], m[2][0] - m[0][2], m[0][1] - m[1][0], 1 + trace};
    if (m[i][i] > trace) {
        q[3] = q[i];
        q[i] = 1 + 2 * m[i][i] - trace;
        q[j] = m[i][j] + m[j][i];
        q[k] = m[i][k] + m[k][i];
    }
    const double factor = (q[3] < 0 ? -1 : 1) / sqrt(mrw_column_dot(q, q) + q[3] * q[3]);
    return mrw_quat((float)(q[0] * factor), (float)(q[1] * factor), (float)(q[2] * factor),
                    (float)(q[3] * factor));
}

// Stores the lengths that the axes had.
static void mrw_frame_normalize(mrw_frame *frame, double scale[3]) {
    for (size_t i = 0; i < 3; i++)
        scale[i] = mrw_column_normalize(frame->axes[i]);
}

static bool mrw_frame_is_rotation(const mrw_frame *frame, double least, const double scale[3]) {
    double normal[3];
    mrw_column_cross(frame->axes[0], frame->axes[1], normal);
    return scale[0] > least && scale[1] > least && scale[2] > least &&
           mrw_column_dot(normal, frame->axes[2]) > 0;
}

// Turns normalised perpendicular axes into a rotation: a mirror moves into the scales, and axes
// that were no longer than `least` are made up from the others.
MRW_RARE static void mrw_frame_make_rotation(mrw_frame *frame, double least, double scale[3]) {
    double(*axes)[3] = frame->axes;
    size_t longest = scale[1] > scale[0] ? 1 : 0;
    longest = scale[2] > scale[longest] ? 2 : longest;
    size_t second = (longest + 1) % 3, third = (longest + 2) % 3;
    if (scale[third] > scale[second]) {
        second = third;
        third = (longest + 1) % 3;
    }
    if (scale[longest] <= least)
        axes[longest][longest] = 1;
    if (scale[second] <= least) {
        const size_t toward = fabs(axes[longest][second]) < 0.9 ? second : third;
        for (size_t i = 0; i < 3; i++)
            axes[second][i] = (i == toward) - axes[longest][toward] * axes[longest][i];
        mrw_column_normalize(axes[second]);
    }
    double normal[3];
    mrw_column_cross(axes[(third + 1) % 3], axes[(third + 2) % 3], normal);
    if (scale[third] <= least) {
        memcpy(axes[third], normal, sizeof normal);
    } else if (mrw_column_dot(normal, axes[third]) < 0) {
        size_t mirrored = axes[1][1] < axes[0][0] - 1e-6 ? 1 : 0;
        mirrored = axes[2][2] < axes[mirrored][mirrored] - 1e-6 ? 2 : mirrored;
        mrw_column_scale(axes[mirrored], -1);
        scale[mirrored] = -scale[mirrored];
    }
}

// The cosine between two axes; 0 if one is zero.
static double mrw_frame_cosine(const mrw_frame *frame, size_t i, size_t j) {
    const double *a = frame->axes[i], *b = frame->axes[j];
    const double lengths = sqrt(mrw_column_dot(a, a) * mrw_column_dot(b, b));
    return lengths > 0 ? fabs(mrw_column_dot(a, b)) / lengths : 0;
}

static void mrw_frame_turn(mrw_frame *frame, size_t i, size_t j, double cosine, double sine) {
    for (size_t row = 0; row < 3; row++) {
        const double a = frame->axes[i][row], b = frame->axes[j][row];
        frame->axes[i][row] = cosine * a - sine * b;
        frame->axes[j][row] = sine * a + cosine * b;
    }
}

// Turns pairs of axes until all are perpendicular. Returns the rotation v: new = old * v.
static marrow_quat mrw_frame_straighten(mrw_frame *frame) {
    mrw_frame v = {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    for (size_t step = 0, settled = 0; step < 90 && settled < 3; step++) {
        const size_t i = step % 3, j = (step + 1) % 3;
        if (mrw_frame_cosine(frame, i, j) < 1e-12) {
            settled++;
            continue;
        }
        const double *a = frame->axes[i], *b = frame->axes[j];
        const double ratio =
            (mrw_column_dot(b, b) - mrw_column_dot(a, a)) / (2 * mrw_column_dot(a, b));
        const double tangent = (ratio < 0 ? -1 : 1) / (fabs(ratio) + hypot(1, ratio));
        const double cosine = 1 / hypot(1, tangent);
        mrw_frame_turn(frame, i, j, cosine, cosine * tangent);
        mrw_frame_turn(&v, i, j, cosine, cosine * tangent);
        settled = 0;
    }
    return mrw_frame_rotation(&v);
}

static float mrw_frame_narrow(double value) {
    const double held = MRW_MIN(value, FLT_MAX);
    return (float)MRW_MAX(held, -FLT_MAX);
}

// Takes what mrw_frame_normalize left.
static inline marrow_transform mrw_frame_transform(mrw_frame *frame, double scale[3], double least,
                                                   const marrow_mat4 *matrix) {
    if (!mrw_frame_is_rotation(frame, least, scale))
        mrw_frame_make_rotation(frame, least, scale);
    const marrow_transform transform = {mrw_mat4_column(matrix, 3), mrw_frame_rotation(frame),
                                        mrw_vec3(mrw_frame_narrow(scale[0]),
                                                 mrw_frame_narrow(scale[1]),
                                                 mrw_frame_narrow(scale[2]))};
    return transform;
}

MRW_COMPACT void mrw_decompose_sheared(const marrow_mat4 *matrix, marrow_transform *outer,
                                       marrow_quat *inner) {
    mrw_frame frame = mrw_frame_of(matrix);
    *inner = mrw_quat_conjugate(mrw_frame_straighten(&frame));
    double scale[3];
    mrw_frame_normalize(&frame, scale);
    *outer = mrw_frame_transform(&frame, scale, 1e-12 * sqrt(mrw_column_dot(scale, scale)), matrix);
}

// The rotation of the polar decomposition, and the scales along its axes.
static marrow_transform mrw_decompose_nearest(const marrow_mat4 *matrix) {
    marrow_mat4 unmirrored = *matrix;
    if (mrw_mat4_determinant(matrix) < 0) {
        size_t mirrored = matrix->m[5] < matrix->m[0] ? 1 : 0;
        mirrored = matrix->m[10] < matrix->m[5 * mirrored] ? 2 : mirrored;
        mrw_vec3_store(mrw_vec3_scale(mrw_mat4_column(matrix, mirrored), -1),
                       unmirrored.m + 4 * mirrored);
    }
    marrow_transform nearest;
    marrow_quat inner;
    mrw_decompose_sheared(&unmirrored, &nearest, &inner);
    nearest.rotation = mrw_quat_align(mrw_quat_normalize(mrw_quat_mul(nearest.rotation, inner)),
                                      mrw_quat_identity());
    nearest.scale = mrw_vec3(1, 1, 1);
    const marrow_mat4 rotation = mrw_mat4_from_transform(&nearest);
    const mrw_frame turned = mrw_frame_of(&rotation), given = mrw_frame_of(matrix);
    nearest.scale = mrw_vec3(mrw_frame_narrow(mrw_column_dot(turned.axes[0], given.axes[0])),
                             mrw_frame_narrow(mrw_column_dot(turned.axes[1], given.axes[1])),
                             mrw_frame_narrow(mrw_column_dot(turned.axes[2], given.axes[2])));
    return nearest;
}

float mrw_decompose(const marrow_mat4 *matrix, marrow_transform *transform) {
    mrw_frame frame = mrw_frame_of(matrix);
    double scale[3], shear = 0;
    mrw_frame_normalize(&frame, scale);
    for (size_t i = 0; i < 3; i++) {
        const double cosine = fabs(mrw_column_dot(frame.axes[i], frame.axes[(i + 1) % 3]));
        shear = MRW_MAX(cosine, shear);
    }
    *transform = shear <= MRW_SHEAR_TOLERANCE ? mrw_frame_transform(&frame, scale, 0, matrix)
                                              : mrw_decompose_nearest(matrix);
    return (float)shear;
}
