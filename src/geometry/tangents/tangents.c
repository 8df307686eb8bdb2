// Tangents by Mikkelsen's method (MikkTSpace). About each point, triangles that share edges and
// whose UVs turn the same way are a fan. Its tangent is the mean of their directions of rising u,
// each laid into the plane of the normal and weighted by its angle in that plane.
#include "base/memory/memory.h"
#include "base/wide.h"
#include "geometry/tangents/surface.h"

typedef struct mrw_uv_frame {
    marrow_vec3 direction; // of rising u; zero where the UVs or the positions have no extent
    float sign;            // -1 where the UVs are mirrored; 0 while unknown
} mrw_uv_frame;

static mrw_wide mrw_tangents_edge(const mrw_surface *surface, uint32_t from, uint32_t to) {
    return mrw_wide_sub(mrw_wide_at(mrw_corner_point(surface, to), 0),
                        mrw_wide_at(mrw_corner_point(surface, from), 0));
}

static mrw_uv_frame mrw_tangents_frame(const mrw_surface *surface, uint32_t corner) {
    const float *a = mrw_corner_point(surface, corner) + 6;
    const float *b = mrw_corner_point(surface, corner + 1) + 6;
    const float *c = mrw_corner_point(surface, corner + 2) + 6;
    const double u1 = (double)b[0] - a[0], v1 = (double)b[1] - a[1];
    const double u2 = (double)c[0] - a[0], v2 = (double)c[1] - a[1];
    const mrw_wide first = mrw_tangents_edge(surface, corner, corner + 1);
    const mrw_wide second = mrw_tangents_edge(surface, corner, corner + 2);
    const mrw_wide third = mrw_wide_sub(second, first);
    const mrw_wide along_u = mrw_wide_sub(mrw_wide_scale(first, v2), mrw_wide_scale(second, v1));
    const mrw_wide along_v = mrw_wide_sub(mrw_wide_scale(second, u1), mrw_wide_scale(first, u2));
    const bool is_collapsed = mrw_wide_dot(first, first) == 0 ||
                              mrw_wide_dot(second, second) == 0 || mrw_wide_dot(third, third) == 0;
    mrw_uv_frame frame = MRW_ZERO;
    if (is_collapsed || u1 * v2 == u2 * v1 || mrw_wide_dot(along_u, along_u) == 0 ||
        mrw_wide_dot(along_v, along_v) == 0)
        return frame;
    frame.sign = u1 * v2 > u2 * v1 ? 1.0F : -1.0F;
    frame.direction = mrw_wide_direction(mrw_wide_scale(along_u, frame.sign));
    return frame;
}

// A triangle without a sign takes that of the first neighbour to reach it, and so joins its fans.
static bool mrw_tangents_spread_signs(mrw_context *context, const mrw_surface *surface,
                                      mrw_uv_frame *frames) {
    const uint32_t triangle_count = surface->corner_count / 3;
    uint32_t *queue = MRW_ALLOC(context, uint32_t, triangle_count), count = 0;
    MRW_CHECK(queue);
    for (uint32_t i = 0; i < triangle_count; i++) {
        if (frames[i].sign != 0)
            queue[count++] = i;
    }
    for (uint32_t i = 0; i < count && count < triangle_count; i++) {
        for (uint32_t corner = 3 * queue[i]; corner < 3 * queue[i] + 3; corner++) {
            const uint32_t opposite = surface->opposites[corner];
            if (opposite != MARROW_NONE && frames[opposite / 3].sign == 0) {
                frames[opposite / 3].sign = frames[queue[i]].sign;
                queue[count++] = opposite / 3;
            }
        }
    }
    mrw_free(context, queue);
    return true;
}

static marrow_vec3 mrw_tangents_share(const mrw_surface *surface, uint32_t corner,
                                      marrow_vec3 direction) {
    const mrw_wide normal = mrw_wide_at(mrw_corner_point(surface, corner), 1);
    const mrw_wide onward = mrw_tangents_edge(surface, corner, mrw_next_corner(corner));
    const mrw_wide back = mrw_tangents_edge(surface, corner, mrw_previous_corner(corner));
    const mrw_wide along_u = mrw_wide_make(direction.x, direction.y, direction.z);
    return mrw_vec3_scale(
        mrw_wide_direction(mrw_wide_flatten(along_u, normal)),
        mrw_wide_angle(mrw_wide_flatten(onward, normal), mrw_wide_flatten(back, normal)));
}

static void mrw_tangents_average(mrw_surface *surface, const mrw_uv_frame *frames,
                                 float *tangents) {
    memset(tangents, 0, 4 * sizeof(float) * surface->corner_count);
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        float *sum = tangents + 4 * (size_t)mrw_find_fan(surface, i);
        const marrow_vec3 share = mrw_tangents_share(surface, i, frames[i / 3].direction);
        mrw_vec3_store(mrw_vec3_add(mrw_vec3_load(sum), share), sum);
    }
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        float *own = tangents + 4 * (size_t)i;
        const float *sum = tangents + 4 * (size_t)mrw_find_fan(surface, i);
        const marrow_vec3 mean = mrw_vec3_load(sum);
        mrw_vec3_store(sum == own ? mrw_vec3_normalize(mean) : mean, own);
        own[3] = mrw_vec3_dot(mean, mean) > 0 ? frames[i / 3].sign : 0;
    }
}

// A corner that is left without a tangent takes the first that its point has.
static bool mrw_tangents_fill_gaps(mrw_context *context, const mrw_surface *surface,
                                   float *tangents) {
    const float **firsts = MRW_ALLOC_ZEROED(context, const float *, surface->point_count);
    MRW_CHECK(firsts);
    for (size_t i = surface->corner_count; i-- > 0;) {
        if (tangents[4 * i + 3] != 0)
            firsts[surface->corners[i]] = tangents + 4 * i;
    }
    for (size_t i = 0; i < surface->corner_count; i++) {
        if (tangents[4 * i + 3] == 0 && firsts[surface->corners[i]])
            memcpy(tangents + 4 * i, firsts[surface->corners[i]], 4 * sizeof(float));
    }
    mrw_free(context, (void *)firsts);
    return true;
}

bool mrw_mikk_tangents(mrw_context *context, mrw_surface *surface, float *tangents) {
    mrw_uv_frame *frames = MRW_ALLOC(context, mrw_uv_frame, surface->corner_count / 3);
    MRW_CHECK(frames && mrw_connect_surface(context, surface));
    for (uint32_t i = 0; i < surface->corner_count; i += 3)
        frames[i / 3] = mrw_tangents_frame(surface, i);
    MRW_CHECK(mrw_tangents_spread_signs(context, surface, frames));
    for (uint32_t i = 0; i < surface->corner_count; i++) {
        const uint32_t opposite = surface->opposites[i];
        if (opposite < i && frames[opposite / 3].sign == frames[i / 3].sign)
            mrw_join_fans(surface, i);
    }
    mrw_tangents_average(surface, frames, tangents);
    mrw_release_connections(context, surface);
    mrw_free(context, frames);
    return mrw_tangents_fill_gaps(context, surface, tangents);
}
