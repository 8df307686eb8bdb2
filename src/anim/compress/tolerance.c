// Sharing the tolerance in model space among the tracks.
//
// An error in a track moves what is below it by at most the error times the track's lever. So the
// bound holds at every node if, along each path from a root, those products sum to no more than the
// tolerance. Levers come from bounds over the whole clip, so this holds at any time.
#include "anim/compress/compressor.h"
#include "base/maths.h"

// The share of the tolerance that is handed out. The rest is for rounding in world matrices.
#define MRW_USABLE_TOLERANCE 0.97

// An axis that is scaled below this has no direction that anyone could see.
#define MRW_LEAST_VISIBLE_SCALE 1e-4

// Between quaternions, about 6 degrees. Within it, quantised keys stay close to length 1.
#define MRW_MOST_ROTATION_ERROR 0.05

// Keeps the products along a deep chain finite.
#define MRW_LONGEST_LEVER 1e30

// A track that would use less than this share of the tolerance as a constant will likely be one.
// It claims a share in proportion, so that the tracks above leave it just enough.
#define MRW_FULL_CLAIM_COST (1.0 / 64)

typedef struct mrw_node_budget {
    double span;       // the farthest that a descendant gets, in the node's own units
    double scale;      // the most that its world matrix lengthens a vector
    double distortion; // the most that it lengthens one vector more than another
    double claims;     // of the tracks in its subtree that have not had their share yet
    double left;       // of the tolerance, after its own tracks and those above
} mrw_node_budget;

// `budgets` has one more than the scene has nodes, which is the parent of the roots.
static mrw_node_budget *mrw_parent_budget(const marrow_scene *scene, mrw_node_budget *budgets,
                                          size_t node) {
    const marrow_index parent = scene->nodes[node].parent;
    return &budgets[parent == MARROW_NONE ? scene->node_count : parent];
}

static void mrw_measure_chains(const mrw_compressor *compressor, mrw_node_budget *budgets) {
    const marrow_scene *scene = compressor->maker.scene;
    for (size_t node = scene->node_count; node-- > 0;) {
        mrw_node_budget *parent = mrw_parent_budget(scene, budgets, node);
        const mrw_node_extent *extent = &compressor->extents[node];
        const double span = extent->offset + extent->scale * budgets[node].span;
        parent->span = MRW_MAX(parent->span, MRW_MIN(span, MRW_LONGEST_LEVER));
    }
    for (size_t node = 0; node < scene->node_count; node++) {
        const mrw_node_budget *parent = mrw_parent_budget(scene, budgets, node);
        const mrw_node_extent *extent = &compressor->extents[node];
        // What a scale of 0 hides in this clip keeps its detail, as a blend may show it.
        const double scale = extent->scale > 0 ? extent->scale : 1;
        const double distortion =
            extent->is_uniform ? 1 : scale / MRW_MAX(extent->low_scale, scale * FLT_EPSILON);
        budgets[node].scale = MRW_MAX(MRW_MIN(parent->scale * scale, MRW_LONGEST_LEVER), FLT_MIN);
        budgets[node].distortion = MRW_MIN(parent->distortion * distortion, MRW_LONGEST_LEVER);
    }
}

static double mrw_track_lever(const mrw_compressor *compressor, const mrw_track *track,
                              mrw_node_budget *budgets) {
    const mrw_node_budget *parent =
        mrw_parent_budget(compressor->maker.scene, budgets, track->target);
    const mrw_node_extent *extent = &compressor->extents[track->target];
    if (track->property == MARROW_PROPERTY_TRANSLATION)
        return parent->scale;
    // The descendants may already be off by the tolerance.
    const double reach =
        parent->distortion * compressor->options.reach + compressor->options.tolerance;
    const double span = parent->scale * budgets[track->target].span;
    // The angle between two rotations is twice the distance between their quaternions.
    if (track->property == MARROW_PROPERTY_ROTATION)
        return 2 * (span * extent->scale + reach);
    return span + reach / MRW_MAX(extent->low_scale, MRW_LEAST_VISIBLE_SCALE);
}

static double mrw_track_claim(const mrw_compressor *compressor, const mrw_track *track,
                              mrw_node_budget *budgets) {
    const double cost = track->deviation * mrw_track_lever(compressor, track, budgets);
    return MRW_MIN(cost / (MRW_FULL_CLAIM_COST * compressor->options.tolerance), 1);
}

// Each track takes an even share with the claims below it. That gives the fewest bits in all, as a
// track near the root uses up the tolerance of many. A constant passes on what it saves.
static void mrw_take_share(const mrw_compressor *compressor, mrw_track *track,
                           mrw_node_budget *budgets) {
    mrw_node_budget *budget = &budgets[track->target];
    budget->claims = MRW_MAX(budget->claims - mrw_track_claim(compressor, track, budgets), 0);
    const double lever = mrw_track_lever(compressor, track, budgets);
    const double most =
        track->property == MARROW_PROPERTY_ROTATION ? MRW_MOST_ROTATION_ERROR : FLT_MAX;
    track->tolerance = (float)MRW_MIN(budget->left / (budget->claims + 1) / lever, most);
    budget->left = MRW_MAX(budget->left - lever * MRW_MIN(track->deviation, track->tolerance), 0);
}

bool mrw_share_tolerance(mrw_compressor *compressor) {
    const marrow_scene *scene = compressor->maker.scene;
    mrw_track *tracks = compressor->tracks.items;
    mrw_node_budget *budgets =
        MRW_ALLOC_ZEROED(&compressor->maker.context, mrw_node_budget, scene->node_count + 1);
    MRW_CHECK(budgets);
    mrw_node_budget *top = &budgets[scene->node_count];
    top->scale = top->distortion = 1;
    top->left = MRW_USABLE_TOLERANCE * compressor->options.tolerance;
    mrw_measure_chains(compressor, budgets);

    size_t count = compressor->tracks.count; // of those that move nodes
    for (; count > 0 && tracks[count - 1].property == MARROW_PROPERTY_WEIGHTS; count--)
        tracks[count - 1].tolerance =
            (float)(MRW_USABLE_TOLERANCE * compressor->options.weight_tolerance);
    for (size_t i = 0; i < count; i++)
        budgets[tracks[i].target].claims += mrw_track_claim(compressor, &tracks[i], budgets);
    for (size_t node = scene->node_count; node-- > 0;)
        mrw_parent_budget(scene, budgets, node)->claims += budgets[node].claims;
    for (size_t node = 0, next = 0; node < scene->node_count; node++) {
        budgets[node].left = mrw_parent_budget(scene, budgets, node)->left;
        for (; next < count && tracks[next].target == node; next++)
            mrw_take_share(compressor, &tracks[next], budgets);
    }
    return true;
}
