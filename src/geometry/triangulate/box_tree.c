// Finds the corners of an outline that lie near a triangle.
#include "geometry/triangulate/box_tree.h"

#include "base/maths.h"
#include "base/sort.h"

enum {
    MRW_WORK_PER_BOX = 4
};

static mrw_box mrw_box_empty(void) {
    const mrw_box empty = {{FLT_MAX, FLT_MAX}, {-FLT_MAX, -FLT_MAX}};
    return empty;
}

static mrw_box mrw_box_union(mrw_box a, mrw_box b) {
    const mrw_box both = {{MRW_MIN(a.min.x, b.min.x), MRW_MIN(a.min.y, b.min.y)},
                          {MRW_MAX(a.max.x, b.max.x), MRW_MAX(a.max.y, b.max.y)}};
    return both;
}

static mrw_box mrw_box_around(mrw_box box, marrow_vec2 point) {
    const mrw_box dot = {point, point};
    return mrw_box_union(box, dot);
}

// Where a value lies between two others, as 32 bits with a zero bit before each.
static uint64_t mrw_morton_bits(float value, float low, float high) {
    const double share = high > low ? ((double)value - low) / ((double)high - low) : 0;
    uint64_t bits = (uint64_t)(share * UINT32_MAX);
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFFU;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FFU;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0FU;
    bits = (bits | bits << 2) & 0x3333333333333333U;
    return (bits | bits << 1) & 0x5555555555555555U;
}

bool mrw_box_tree_init(mrw_context *context, const mrw_outline *outline, mrw_box_tree *tree) {
    const uint32_t count = outline->corner_count;
    tree->work = 0;
    tree->first_leaf = 1;
    while (tree->first_leaf < count)
        tree->first_leaf *= 2;
    tree->boxes = MRW_ALLOC(context, mrw_box, 2 * tree->first_leaf);
    tree->corner_of_leaf = MRW_ALLOC(context, uint32_t, 2 * (size_t)count);
    mrw_keyed *order = MRW_ALLOC(context, mrw_keyed, count);
    MRW_CHECK(tree->boxes && tree->corner_of_leaf && order);
    tree->leaf_of_corner = tree->corner_of_leaf + count;
    for (size_t i = 0; i < 2 * tree->first_leaf; i++)
        tree->boxes[i] = mrw_box_empty();

    mrw_box all = mrw_box_empty();
    for (uint32_t i = 0; i < count; i++)
        all = mrw_box_around(all, outline->corners[i].at);
    for (uint32_t i = 0; i < count; i++) {
        const marrow_vec2 at = outline->corners[i].at;
        order[i].key = mrw_morton_bits(at.x, all.min.x, all.max.x) << 1 |
                       mrw_morton_bits(at.y, all.min.y, all.max.y);
        order[i].index = i;
    }
    MRW_CHECK(mrw_sort_keyed(context, order, count));
    for (uint32_t i = 0; i < count; i++) {
        tree->corner_of_leaf[i] = order[i].index;
        tree->leaf_of_corner[order[i].index] = i;
    }
    mrw_free(context, order);
    return true;
}

void mrw_box_tree_release(mrw_context *context, mrw_box_tree *tree) {
    mrw_free(context, tree->boxes);
    mrw_free(context, tree->corner_of_leaf);
}

static void mrw_box_tree_set(mrw_box_tree *tree, size_t node, mrw_box box) {
    for (; node > 0; node /= 2) {
        mrw_box *stored = &tree->boxes[node];
        if (mrw_same_point(stored->min, box.min) && mrw_same_point(stored->max, box.max))
            return;
        *stored = box;
        box = mrw_box_union(box, tree->boxes[node ^ 1]);
    }
}

void mrw_box_tree_add(mrw_box_tree *tree, uint32_t corner, marrow_vec2 point) {
    const size_t node = tree->first_leaf + tree->leaf_of_corner[corner];
    mrw_box_tree_set(tree, node, mrw_box_around(tree->boxes[node], point));
}

void mrw_box_tree_remove(mrw_box_tree *tree, uint32_t corner) {
    mrw_box_tree_set(tree, tree->first_leaf + tree->leaf_of_corner[corner], mrw_box_empty());
}

static bool mrw_box_is_right_of(const mrw_box *box, marrow_vec2 from, marrow_vec2 to) {
    const marrow_vec2 leftmost = {to.y > from.y ? box->min.x : box->max.x,
                                  to.x > from.x ? box->max.y : box->min.y};
    return mrw_turn(from, to, leftmost) < 0;
}

static bool mrw_box_touches(const mrw_box *box, const mrw_box *reach,
                            const marrow_vec2 triangle[3]) {
    const marrow_vec2 a = triangle[0], b = triangle[1], c = triangle[2];
    if (box->min.x > MRW_MIN(reach->max.x, box->max.x) || box->max.x < reach->min.x ||
        box->min.y > reach->max.y || box->max.y < reach->min.y)
        return false;
    // Most boxes on the way down hold a corner of the triangle, which spares the tests of its
    // edges.
    if (box->min.x <= a.x && a.x <= box->max.x && box->min.y <= a.y && a.y <= box->max.y)
        return true;
    return !mrw_box_is_right_of(box, c, a) && !mrw_box_is_right_of(box, a, b) &&
           !mrw_box_is_right_of(box, b, c);
}

// The node that follows a node's subtree, or 0.
static size_t mrw_box_tree_skip(size_t node) {
    while (node & 1)
        node /= 2;
    return node ? node + 1 : 0;
}

uint32_t mrw_box_tree_next(mrw_box_tree *tree, mrw_box_search *search) {
    const marrow_vec2 a = search->triangle[0], b = search->triangle[1], c = search->triangle[2];
    const mrw_box reach = mrw_box_around(mrw_box_around(mrw_box_around(mrw_box_empty(), a), b), c);
    for (size_t node = search->node; node > 0;) {
        tree->work += MRW_WORK_PER_BOX;
        if (!mrw_box_touches(&tree->boxes[node], &reach, search->triangle)) {
            node = mrw_box_tree_skip(node);
        } else if (node < tree->first_leaf) {
            node *= 2;
        } else {
            search->node = mrw_box_tree_skip(node);
            return tree->corner_of_leaf[node - tree->first_leaf];
        }
    }
    return MARROW_NONE;
}

bool mrw_box_tree_charge(mrw_context *context, mrw_box_tree *tree) {
    const uint64_t work = tree->work;
    tree->work = 0;
    return mrw_work(context, work);
}
