// Vectors of doubles, for geometry whose products would overflow or vanish as floats.
#ifndef MRW_BASE_WIDE_H
#define MRW_BASE_WIDE_H

#include "base/maths.h"

typedef struct mrw_wide {
    double x, y, z;
} mrw_wide;

MRW_INLINE mrw_wide mrw_wide_make(double x, double y, double z) {
    const mrw_wide v = {x, y, z};
    return v;
}

// Item `index` of an array that has three floats for each.
MRW_INLINE mrw_wide mrw_wide_at(const float *values, size_t index) {
    return mrw_wide_make(values[3 * index], values[3 * index + 1], values[3 * index + 2]);
}

MRW_INLINE mrw_wide mrw_wide_add(mrw_wide a, mrw_wide b) {
    return mrw_wide_make(a.x + b.x, a.y + b.y, a.z + b.z);
}

MRW_INLINE mrw_wide mrw_wide_sub(mrw_wide a, mrw_wide b) {
    return mrw_wide_make(a.x - b.x, a.y - b.y, a.z - b.z);
}

MRW_INLINE mrw_wide mrw_wide_scale(mrw_wide v, double factor) {
    return mrw_wide_make(v.x * factor, v.y * factor, v.z * factor);
}

MRW_INLINE double mrw_wide_dot(mrw_wide a, mrw_wide b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

MRW_INLINE mrw_wide mrw_wide_cross(mrw_wide a, mrw_wide b) {
    return mrw_wide_make(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// Laid into the plane of a normal of length 1.
MRW_INLINE mrw_wide mrw_wide_flatten(mrw_wide v, mrw_wide normal) {
    return mrw_wide_sub(v, mrw_wide_scale(normal, mrw_wide_dot(v, normal)));
}

// Twice the area of a triangle, along its normal.
MRW_INLINE mrw_wide mrw_wide_area(mrw_wide a, mrw_wide b, mrw_wide c) {
    return mrw_wide_cross(mrw_wide_sub(b, a), mrw_wide_sub(c, a));
}

// Of length 1, or zero.
MRW_INLINE mrw_wide mrw_wide_normalize(mrw_wide v) {
    const double length = sqrt(mrw_wide_dot(v, v));
    return mrw_wide_scale(v, length > 0 ? 1 / length : 0);
}

MRW_INLINE marrow_vec3 mrw_wide_direction(mrw_wide v) {
    const mrw_wide unit = mrw_wide_normalize(v);
    return mrw_vec3((float)unit.x, (float)unit.y, (float)unit.z);
}

// In radians.
MRW_INLINE float mrw_wide_angle(mrw_wide a, mrw_wide b) {
    const double lengths = sqrt(mrw_wide_dot(a, a) * mrw_wide_dot(b, b));
    return acosf(mrw_clamp(lengths > 0 ? (float)(mrw_wide_dot(a, b) / lengths) : 0, -1, 1));
}

#endif // MRW_BASE_WIDE_H
