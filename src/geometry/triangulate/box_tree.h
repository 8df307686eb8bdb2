// Finds the corners of an outline that lie near a triangle. Each corner has a box that may change.
#ifndef MRW_GEOMETRY_TRIANGULATE_BOX_TREE_H
#define MRW_GEOMETRY_TRIANGULATE_BOX_TREE_H

#include "geometry/triangulate/outline.h"

typedef struct mrw_box {
    marrow_vec2 min, max;
} mrw_box;

// A complete binary tree whose root is 1, with the corners as leaves along a Morton curve.
typedef struct mrw_box_tree {
    mrw_box *boxes;
    uint32_t *corner_of_leaf, *leaf_of_corner;
    size_t first_leaf;
    uint64_t work; // done since mrw_box_tree_charge
} mrw_box_tree;

typedef struct mrw_box_search {
    marrow_vec2 triangle[3]; // turning left, or flat; it may shrink during the search
    size_t node;
} mrw_box_search;

// Every box starts empty.
MRW_API bool mrw_box_tree_init(mrw_context *context, const mrw_outline *outline,
                               mrw_box_tree *tree);
MRW_API void mrw_box_tree_release(mrw_context *context, mrw_box_tree *tree);

// Grows a corner's box around a point, or empties it.
MRW_API void mrw_box_tree_add(mrw_box_tree *tree, uint32_t corner, marrow_vec2 point);
MRW_API void mrw_box_tree_remove(mrw_box_tree *tree, uint32_t corner);

MRW_INLINE mrw_box_search mrw_box_search_begin(marrow_vec2 a, marrow_vec2 b, marrow_vec2 c) {
    const mrw_box_search search = {{a, b, c}, 1};
    return search;
}

// The next corner whose box touches the triangle, or MARROW_NONE.
MRW_API uint32_t mrw_box_tree_next(mrw_box_tree *tree, mrw_box_search *search);

MRW_API bool mrw_box_tree_charge(mrw_context *context, mrw_box_tree *tree);

#endif // MRW_GEOMETRY_TRIANGULATE_BOX_TREE_H
