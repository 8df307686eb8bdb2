// Normals: a triangle's own, or the mean of a smooth fan's, weighted by their angles at the point.
#include "base/memory/memory.h"
#include "base/wide.h"
#include "geometry/tangents/surface.h"

// Edges at just the crease angle, as in a regular prism, all come out smooth despite rounding.
#define MRW_CREASE_SLACK 1e-5F

static mrw_wide mrw_normals_position(const mrw_surface *surface, uint32_t corner) {
    return mrw_wide_at(surface->points, surface->corners[corner]);
}

static marrow_vec3 mrw_normals_of_triangle(const mrw_surface *surface, uint32_t first_corner) {
    return mrw_wide_direction(mrw_wide_area(mrw_normals_position(surface, first_corner),
                                            mrw_normals_position(surface, first_corner + 1),
                                            mrw_normals_position(surface, first_corner + 2)));
}

static float mrw_normals_corner_angle(const mrw_surface *surface, uint32_t corner) {
    const mrw_wide at = mrw_normals_position(surface, corner);
    return mrw_wide_angle(
        mrw_wide_sub(mrw_normals_position(surface, mrw_next_corner(corner)), at),
        mrw_wide_sub(mrw_normals_position(surface, mrw_previous_corner(corner)), at));
}

void mrw_flat_normals(const mrw_surface *surface, float *normals) {
    for (uint32_t i = 0; i < surface->corner_count; i += 3) {
        const marrow_vec3 normal = mrw_normals_of_triangle(surface, i);
        for (size_t corner = i; corner < (size_t)i + 3; corner++)
            mrw_vec3_store(normal, normals + 3 * corner);
    }
}

bool mrw_smooth_normals(mrw_context *context, mrw_surface *surface, float crease_angle,
                        float *normals) {
    MRW_CHECK(mrw_connect_surface(context, surface));
    mrw_flat_normals(surface, normals);
    const float least_cosine = cosf(MRW_MIN(crease_angle, (float)MRW_PI)) - MRW_CREASE_SLACK;
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        const size_t opposite = surface->opposites[i];
        if (opposite < i && mrw_vec3_dot(mrw_vec3_load(normals + 3 * (size_t)i),
                                         mrw_vec3_load(normals + 3 * opposite)) >= least_cosine)
            mrw_join_fans(surface, i);
    }
    // A fan's sum gathers at its lowest corner, which is thus the first to be met in both loops.
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        float *own = normals + 3 * (size_t)i, *sum = normals + 3 * (size_t)mrw_find_fan(surface, i);
        // A needle counts too.
        const float weight = mrw_normals_corner_angle(surface, i) + FLT_EPSILON;
        const marrow_vec3 share = mrw_vec3_scale(mrw_vec3_load(own), weight);
        mrw_vec3_store(sum == own ? share : mrw_vec3_add(mrw_vec3_load(sum), share), sum);
    }
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        const uint32_t fan = mrw_find_fan(surface, i);
        const marrow_vec3 sum = mrw_vec3_load(normals + 3 * (size_t)fan);
        mrw_vec3_store(fan == i ? mrw_vec3_normalize(sum) : sum, normals + 3 * (size_t)i);
    }
    mrw_release_connections(context, surface);
    return true;
}
