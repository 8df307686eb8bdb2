// Ear clipping. A corner is looked at again only when a neighbour goes, and a tree finds the
// corners that could be in its way, so the time is close to linear unless the ears are long.
#include "geometry/triangulate/box_tree.h"

// Corners wait in one queue for each of these, and move to the next when they fail its test. The
// first queue that has any is served, so the later ones matter only where edges touch or cross.
typedef enum mrw_ear_grade {
    MRW_EAR_FLAT,    // a repeated point, or the tip of a spike with no width
    MRW_EAR_CLEAR,   // no other corner is in its triangle, or on it
    MRW_EAR_TOUCHED, // none is in it
    MRW_EAR_CONVEX,
    MRW_EAR_ANY,
    MRW_EAR_GRADE_COUNT
} mrw_ear_grade;

typedef struct mrw_ear_link {
    uint32_t earlier, later;
} mrw_ear_link;

typedef struct mrw_ears {
    mrw_corner *corners;
    mrw_box_tree obstacles; // the corners that are not convex
    mrw_ear_link *links;    // each queue is a ring through its head; a corner in none is its own
    uint32_t first_head;    // the heads follow the corners' links
} mrw_ears;

static void mrw_ears_dequeue(mrw_ears *ears, uint32_t corner) {
    const mrw_ear_link link = ears->links[corner];
    ears->links[link.earlier].later = link.later;
    ears->links[link.later].earlier = link.earlier;
}

static void mrw_ears_enqueue(mrw_ears *ears, uint32_t corner, size_t grade) {
    mrw_ears_dequeue(ears, corner);
    const uint32_t head = ears->first_head + (uint32_t)grade;
    const mrw_ear_link link = {ears->links[head].earlier, head};
    ears->links[corner] = link;
    ears->links[link.earlier].later = ears->links[head].earlier = corner;
}

// Files a corner by its angle.
static void mrw_ears_classify(mrw_ears *ears, uint32_t corner) {
    const mrw_corner *tip = &ears->corners[corner];
    const marrow_vec2 a = ears->corners[tip->previous].at, b = tip->at;
    const marrow_vec2 c = ears->corners[tip->next].at;
    if (mrw_turn(a, b, c) > 0) {
        mrw_box_tree_remove(&ears->obstacles, corner);
        mrw_ears_enqueue(ears, corner, MRW_EAR_CLEAR);
        return;
    }
    // A corner in the middle of a straight edge stays, or the next face would meet a crack there.
    mrw_box_tree_add(&ears->obstacles, corner, b);
    mrw_ears_enqueue(ears, corner, mrw_folds_back(a, b, c) ? MRW_EAR_FLAT : MRW_EAR_ANY);
}

// Whether a corner that is in a triangle or on it keeps the triangle from being cut off.
static bool mrw_ears_obstructs(const mrw_ears *ears, const mrw_corner *corner,
                               const marrow_vec2 triangle[3], size_t grade) {
    const marrow_vec2 before = ears->corners[corner->previous].at;
    const marrow_vec2 after = ears->corners[corner->next].at;
    bool before_enters = true, after_enters = true;
    size_t sides_touched = 0;
    for (size_t i = 0; i < 3; i++) {
        const marrow_vec2 from = triangle[i], to = triangle[(i + 1) % 3];
        if (mrw_turn(from, to, corner->at) == 0) {
            sides_touched++;
            before_enters = before_enters && mrw_turn(from, to, before) > 0;
            after_enters = after_enters && mrw_turn(from, to, after) > 0;
        }
    }
    // Edges that run back along both sides of the tip may leave no room between them and it.
    const bool lines_tip = mrw_same_point(corner->at, triangle[1]) &&
                           mrw_turn(triangle[0], triangle[1], after) == 0 &&
                           mrw_turn(triangle[1], triangle[2], before) == 0;
    return before_enters || after_enters ||
           (grade == MRW_EAR_CLEAR && (sides_touched == 1 || lines_tip));
}

static bool mrw_ears_passes(mrw_ears *ears, uint32_t corner, size_t grade) {
    if (grade != MRW_EAR_CLEAR && grade != MRW_EAR_TOUCHED)
        return true;
    const mrw_corner *tip = &ears->corners[corner];
    mrw_box_search search =
        mrw_box_search_begin(ears->corners[tip->previous].at, tip->at, ears->corners[tip->next].at);
    for (uint32_t other; (other = mrw_box_tree_next(&ears->obstacles, &search)) != MARROW_NONE;) {
        if (other != tip->previous && other != tip->next &&
            mrw_ears_obstructs(ears, &ears->corners[other], search.triangle, grade))
            return false;
    }
    return true;
}

// The best corner to cut off, or MARROW_NONE after a failure.
static uint32_t mrw_ears_choose(mrw_context *context, mrw_ears *ears) {
    size_t grade = 0;
    while (mrw_box_tree_charge(context, &ears->obstacles)) {
        while (ears->links[ears->first_head + grade].later >= ears->first_head)
            grade++;
        const uint32_t corner = ears->links[ears->first_head + grade].later;
        if (mrw_ears_passes(ears, corner, grade))
            return corner;
        mrw_ears_enqueue(ears, corner, grade + 1);
    }
    return MARROW_NONE;
}

bool mrw_clip_ears(mrw_context *context, mrw_outline *outline, mrw_indices *triangles) {
    const size_t count = outline->corner_count;
    mrw_corner *corners = outline->corners;
    mrw_ears ears = MRW_ZERO;
    ears.corners = corners;
    ears.first_head = outline->corner_count;
    MRW_CHECK(mrw_box_tree_init(context, outline, &ears.obstacles));
    ears.links = MRW_ALLOC(context, mrw_ear_link, count + MRW_EAR_GRADE_COUNT);
    MRW_CHECK(ears.links && MRW_RESERVE(context, triangles, 3 * count));
    for (size_t i = 0; i < count + MRW_EAR_GRADE_COUNT; i++)
        ears.links[i].earlier = ears.links[i].later = (uint32_t)i;

    size_t remaining = 0;
    for (uint32_t corner = 0; corner != 0 || remaining == 0; corner = corners[corner].next) {
        mrw_ears_classify(&ears, corner);
        remaining++;
    }
    for (; remaining > 2; remaining--) {
        const uint32_t ear = mrw_ears_choose(context, &ears);
        MRW_CHECK(ear != MARROW_NONE);
        const uint32_t previous = corners[ear].previous, next = corners[ear].next;
        triangles->items[triangles->count++] = corners[previous].vertex;
        triangles->items[triangles->count++] = corners[ear].vertex;
        triangles->items[triangles->count++] = corners[next].vertex;
        corners[previous].next = next;
        corners[next].previous = previous;
        mrw_ears_dequeue(&ears, ear);
        mrw_box_tree_remove(&ears.obstacles, ear);
        mrw_ears_classify(&ears, previous);
        mrw_ears_classify(&ears, next);
    }
    mrw_box_tree_release(context, &ears.obstacles);
    mrw_free(context, ears.links);
    return true;
}
