// Ear clipping. An ear is a convex corner whose triangle holds no other part of the ring, so it can
// be cut off. A corner is tested again only when a neighbour has gone, and only against the corners
// in its triangle's range of x.
#include "geometry/triangulate/outline.h"

enum {
    MRW_EARS_WORK_PER_TEST = 4
};

// How good an ear a corner may be, best first. Each grade has a queue, and a corner that fails its
// grade's test moves to the next. The later grades are reached only where edges touch or cross.
typedef enum mrw_ear_grade {
    MRW_EAR_DEGENERATE, // a repeated point, or the tip of a spike with no width
    MRW_EAR_CLEAR,      // no other corner is inside its triangle or on its sides
    MRW_EAR_TOUCHED,    // no other corner is inside its triangle
    MRW_EAR_CONVEX,
    MRW_EAR_ANY,
    MRW_EAR_GRADE_COUNT
} mrw_ear_grade;

typedef struct mrw_ear_link {
    uint32_t earlier, later;
} mrw_ear_link;

typedef struct mrw_ears {
    mrw_corner *corners;
    uint32_t count;
    mrw_keyed *by_position; // the corners, sorted by mrw_point_key
    bool *is_obstacle;      // for each corner: still in the ring, and not convex
    mrw_ear_link *links;    // circular queues: a link for each corner, then a head for each grade
    uint64_t work;          // not yet charged
} mrw_ears;

static void mrw_ears_dequeue(mrw_ears *ears, uint32_t corner) {
    const mrw_ear_link link = ears->links[corner];
    ears->links[link.earlier].later = link.later;
    ears->links[link.later].earlier = link.earlier;
}

static void mrw_ears_enqueue(mrw_ears *ears, uint32_t corner, size_t grade) {
    mrw_ears_dequeue(ears, corner);
    const uint32_t head = ears->count + (uint32_t)grade;
    const mrw_ear_link link = {ears->links[head].earlier, head};
    ears->links[corner] = link;
    ears->links[link.earlier].later = ears->links[head].earlier = corner;
}

// Queues a corner at the best grade that its angle allows.
static void mrw_ears_classify(mrw_ears *ears, uint32_t corner) {
    const mrw_corner *tip = &ears->corners[corner];
    const marrow_vec2 a = ears->corners[tip->previous].at, b = tip->at;
    const marrow_vec2 c = ears->corners[tip->next].at;
    // A corner in the middle of a straight edge is no ear, or the next face would meet a crack.
    ears->is_obstacle[corner] = mrw_orientation(a, b, c) <= 0;
    if (!ears->is_obstacle[corner])
        mrw_ears_enqueue(ears, corner, MRW_EAR_CLEAR);
    else
        mrw_ears_enqueue(ears, corner,
                         mrw_is_degenerate(a, b, c) ? MRW_EAR_DEGENERATE : MRW_EAR_ANY);
}

// Whether a corner keeps a triangle from being an ear of this grade. One that lies on a side does
// so at any grade if one of its edges leads into the triangle.
static bool mrw_ears_obstructs(const mrw_ears *ears, const mrw_corner *corner,
                               const marrow_vec2 triangle[3], size_t grade) {
    const marrow_vec2 before = ears->corners[corner->previous].at;
    const marrow_vec2 after = ears->corners[corner->next].at;
    bool before_enters = true, after_enters = true;
    size_t sides_touched = 0;
    for (size_t i = 0; i < 3; i++) {
        const marrow_vec2 from = triangle[i], to = triangle[(i + 1) % 3];
        const double side = mrw_orientation(from, to, corner->at);
        if (side < 0)
            return false;
        if (side == 0) {
            sides_touched++;
            before_enters = before_enters && mrw_orientation(from, to, before) > 0;
            after_enters = after_enters && mrw_orientation(from, to, after) > 0;
        }
    }
    // A corner at the tip whose edges run back along both sides may leave the ear no area.
    const bool retraces_tip = mrw_point_key(corner->at) == mrw_point_key(triangle[1]) &&
                              mrw_orientation(triangle[0], triangle[1], after) == 0 &&
                              mrw_orientation(triangle[1], triangle[2], before) == 0;
    return before_enters || after_enters ||
           (grade == MRW_EAR_CLEAR && (sides_touched == 1 || retraces_tip));
}

// The first place in `by_position` whose key is not below `key`.
static size_t mrw_ears_lower_bound(const mrw_ears *ears, uint64_t key) {
    size_t low = 0;
    for (size_t high = ears->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (ears->by_position[middle].key < key)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static bool mrw_ears_passes(mrw_ears *ears, uint32_t corner, size_t grade) {
    if (grade != MRW_EAR_CLEAR && grade != MRW_EAR_TOUCHED)
        return true;
    const mrw_corner *corners = ears->corners, *tip = &corners[corner];
    const marrow_vec2 triangle[3] = {corners[tip->previous].at, tip->at, corners[tip->next].at};
    const uint64_t a = mrw_point_key(triangle[0]), b = mrw_point_key(triangle[1]);
    const uint64_t c = mrw_point_key(triangle[2]), last = MRW_MAX(MRW_MAX(a, b), c);
    for (size_t i = mrw_ears_lower_bound(ears, MRW_MIN(MRW_MIN(a, b), c));
         i < ears->count && ears->by_position[i].key <= last; i++) {
        const uint32_t other = ears->by_position[i].index;
        ears->work += MRW_EARS_WORK_PER_TEST;
        if (ears->is_obstacle[other] && other != tip->previous && other != tip->next &&
            mrw_ears_obstructs(ears, &corners[other], triangle, grade))
            return false;
    }
    return true;
}

// The best corner to cut off, or MARROW_NONE after a failure.
static uint32_t mrw_ears_choose(mrw_context *context, mrw_ears *ears) {
    size_t grade = 0;
    while (mrw_work(context, ears->work)) {
        ears->work = 0;
        while (ears->links[ears->count + grade].later >= ears->count)
            grade++;
        const uint32_t corner = ears->links[ears->count + grade].later;
        if (mrw_ears_passes(ears, corner, grade))
            return corner;
        mrw_ears_enqueue(ears, corner, grade + 1);
    }
    return MARROW_NONE;
}

bool mrw_clip_ears(mrw_context *context, mrw_corner *corners, uint32_t count,
                   mrw_indices *triangles) {
    mrw_ears ears = MRW_ZERO;
    ears.corners = corners;
    ears.count = count;
    ears.by_position = MRW_ALLOC(context, mrw_keyed, count);
    ears.is_obstacle = MRW_ALLOC(context, bool, count);
    ears.links = MRW_ALLOC(context, mrw_ear_link, count + MRW_EAR_GRADE_COUNT);
    MRW_CHECK(ears.by_position && ears.is_obstacle && ears.links);
    MRW_CHECK(MRW_RESERVE(context, triangles, 3 * (size_t)count));
    for (uint32_t i = 0; i < count + MRW_EAR_GRADE_COUNT; i++)
        ears.links[i].earlier = ears.links[i].later = i;
    for (uint32_t i = 0; i < count; i++) {
        ears.by_position[i].key = mrw_point_key(corners[i].at);
        ears.by_position[i].index = i;
        mrw_ears_classify(&ears, i);
    }
    MRW_CHECK(mrw_sort_keyed(context, ears.by_position, count));

    for (uint32_t remaining = count; remaining > 2; remaining--) {
        const uint32_t ear = mrw_ears_choose(context, &ears);
        MRW_CHECK(ear != MARROW_NONE);
        const uint32_t previous = corners[ear].previous, next = corners[ear].next;
        triangles->items[triangles->count++] = corners[previous].vertex;
        triangles->items[triangles->count++] = corners[ear].vertex;
        triangles->items[triangles->count++] = corners[next].vertex;
        corners[previous].next = next;
        corners[next].previous = previous;
        mrw_ears_dequeue(&ears, ear);
        ears.is_obstacle[ear] = false;
        mrw_ears_classify(&ears, previous);
        mrw_ears_classify(&ears, next);
    }
    mrw_free(context, ears.by_position);
    mrw_free(context, ears.is_obstacle);
    mrw_free(context, ears.links);
    return true;
}
