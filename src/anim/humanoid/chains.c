// Finding the chains of nodes that are the legs and the arms, by their names or by their shape.
#include "anim/humanoid/finder.h"

// Two bones mirror each other if their lengths differ by less than this fraction of the chains.
#define MRW_MIRROR_TOLERANCE 0.08F
// Legs that end this fraction of the skeleton's height above its lowest joint score half as much.
#define MRW_LEG_CLEARANCE 0.05F
// A second pair of chains that scores more than this fraction of the best could also be the limbs.
#define MRW_RIVAL_SCORE 0.8F

enum {
    MRW_MOST_BRANCHES = 64 // of a node with more children, only these are compared with each other
};

mrw_chain mrw_follow_chain(const mrw_finder *finder, marrow_index first, marrow_index through) {
    mrw_chain chain = MRW_ZERO;
    marrow_index above[MRW_CHAIN_CAPACITY];
    int count = 0;
    for (marrow_index node = through; count < MRW_CHAIN_CAPACITY / 2 && node != first;
         node = finder->scene->nodes[node].parent)
        above[count++] = finder->scene->nodes[node].parent;
    while (count > 0)
        chain.nodes[chain.count++] = above[--count];
    for (marrow_index node = through; node != MARROW_NONE && chain.count < MRW_CHAIN_CAPACITY;
         node = finder->bones[node].next)
        chain.nodes[chain.count++] = node;
    return chain;
}

static void mrw_doubt_limb(mrw_finder *finder, mrw_limb_kind limb) {
    mrw_add_doubt(finder->humanoid, limb == MRW_LEGS ? "other joints could also be the legs"
                                                     : "other joints could also be the arms");
}

// ---- By name

static bool mrw_names_limb(const mrw_finder *finder, marrow_index node, mrw_limb_kind limb,
                           int side) {
    static const mrw_body_word words[2][5] = {
        {MRW_WORD_HIP, MRW_WORD_LEG, MRW_WORD_THIGH, MRW_WORD_SHIN, MRW_WORD_FOOT},
        {MRW_WORD_SHOULDER, MRW_WORD_ARM, MRW_WORD_UPPER_ARM, MRW_WORD_FOREARM, MRW_WORD_HAND}};
    for (size_t i = 0; i < MRW_COUNT_OF(words[0]); i++)
        if (mrw_is_named(finder, node, words[limb][i]))
            return finder->bones[node].is_joint && (int)finder->bones[node].name.side == side;
    return false;
}

// How many different words of this limb a node and its ancestors have; 0 unless two nodes have any.
static int mrw_count_limb_words(const mrw_finder *finder, marrow_index node, mrw_limb_kind limb,
                                int side) {
    uint32_t words = 0;
    int named = 0, different = 0;
    for (int step = 0; step < MRW_CHAIN_CAPACITY / 2 && node != MARROW_NONE; step++) {
        if (mrw_names_limb(finder, node, limb, side)) {
            const uint32_t word = (uint32_t)1 << finder->bones[node].name.word;
            named++;
            different += (words & word) == 0;
            words |= word;
        }
        node = finder->scene->nodes[node].parent;
    }
    return named > 1 ? different : 0;
}

// The first node with the most such words, or MARROW_NONE. `has_rival` tells whether another limb,
// as of a second character, has as many.
static marrow_index mrw_find_named_end(const mrw_finder *finder, mrw_limb_kind limb, int side,
                                       bool *has_rival) {
    marrow_index best = MARROW_NONE, rival = MARROW_NONE;
    int best_count = 0;
    for (marrow_index node = 0; node < finder->scene->node_count; node++) {
        const int count = mrw_names_limb(finder, node, limb, side)
                              ? mrw_count_limb_words(finder, node, limb, side)
                              : 0;
        if (count > 0 && count >= best_count)
            rival = node;
        if (count > best_count) {
            best_count = count;
            best = node;
        }
    }
    const marrow_index fork = mrw_common_ancestor(finder->scene, best, rival);
    *has_rival =
        best != rival && (fork == MARROW_NONE || !mrw_names_limb(finder, fork, limb, side));
    return best;
}

void mrw_find_chains_by_name(mrw_finder *finder, mrw_limb_kind limb, mrw_chain chains[2]) {
    bool has_rival = false;
    const marrow_index ends[2] = {mrw_find_named_end(finder, limb, MRW_LEFT, &has_rival),
                                  mrw_find_named_end(finder, limb, MRW_RIGHT, &has_rival)};
    const marrow_index fork = mrw_common_ancestor(finder->scene, ends[0], ends[1]);
    if (ends[0] == MARROW_NONE || ends[1] == MARROW_NONE || fork == ends[0] || fork == ends[1])
        return;
    if (has_rival)
        mrw_doubt_limb(finder, limb);
    for (int side = 0; side < 2; side++)
        chains[side] = mrw_follow_chain(finder, mrw_child_towards(finder->scene, fork, ends[side]),
                                        ends[side]);
}

// ---- By shape

// Two sibling chains, cut to the part in which their bones have the same lengths.
typedef struct mrw_chain_pair {
    mrw_chain chains[2];
    float length; // of either
} mrw_chain_pair;

static mrw_chain_pair mrw_pair_chains(const mrw_finder *finder, marrow_index a, marrow_index b) {
    mrw_chain_pair pair = {{mrw_follow_chain(finder, a, a), mrw_follow_chain(finder, b, b)}, 0};
    const marrow_index *left = pair.chains[0].nodes, *right = pair.chains[1].nodes;
    const float tolerance =
        MRW_MIRROR_TOLERANCE * MRW_MIN(finder->bones[a].reach, finder->bones[b].reach);
    int count = 1;
    for (; count < pair.chains[0].count && count < pair.chains[1].count; count++) {
        const float length = mrw_rest_distance(finder->scene, left[count - 1], left[count]);
        const float other = mrw_rest_distance(finder->scene, right[count - 1], right[count]);
        if (fabsf(length - other) > tolerance)
            break;
        pair.length += length;
    }
    pair.chains[0].count = pair.chains[1].count = count;
    return pair;
}

// The heights of a skeleton's lowest and highest joints.
typedef struct mrw_height_range {
    float bottom, top;
} mrw_height_range;

// Legs descend far, and end near the lowest joint of all, which the long arms of an ape do not.
static float mrw_score_legs(const mrw_finder *finder, const mrw_chain_pair *pair,
                            mrw_height_range skeleton) {
    float top = -FLT_MAX, lowest = FLT_MAX;
    for (int side = 0; side < 2; side++) {
        for (int i = 0; i < pair->chains[side].count; i++) {
            top = MRW_MAX(top, mrw_rest_height(finder, pair->chains[side].nodes[i]));
            lowest = MRW_MIN(lowest, mrw_rest_height(finder, pair->chains[side].nodes[i]));
        }
    }
    // A chain of two may be a thigh and a shin, whose foot hangs from elsewhere.
    const float end = pair->chains[0].count == 2 ? lowest - pair->length : lowest;
    const float gap =
        fmaxf(end - skeleton.bottom, 0) / (MRW_LEG_CLEARANCE * (skeleton.top - skeleton.bottom));
    return MRW_MIN(top - lowest, pair->length) / (1 + gap * gap);
}

// Arms are long, start above the thighs, and have a third branch between them for the head. Hands
// with fingers tell them from wings, coat tails and braids.
static float mrw_score_arms(const mrw_finder *finder, const mrw_chain_pair *pair) {
    const marrow_scene *scene = finder->scene;
    const marrow_index thigh = finder->humanoid->nodes[MRW_THIGH];
    float score = pair->length;
    for (int side = 0; side < 2; side++) {
        const mrw_chain *chain = &pair->chains[side];
        if (thigh == MARROW_NONE || mrw_is_within(scene, thigh, chain->nodes[0]) ||
            mrw_rest_height(finder, chain->nodes[0]) <= mrw_rest_height(finder, thigh))
            return 0;
        bool has_fingers = false;
        for (int i = 2; i < chain->count; i++)
            has_fingers = has_fingers || finder->bones[chain->nodes[i]].branches > 1;
        score += has_fingers ? pair->length / 2 : 0;
    }
    const marrow_index fork = scene->nodes[pair->chains[0].nodes[0]].parent;
    return finder->bones[fork].branches > 2 ? score : score / 2;
}

static bool mrw_may_start_limb(const mrw_finder *finder, marrow_index node) {
    const mrw_bone *bone = &finder->bones[node];
    const bool is_finger = bone->name.word >= MRW_WORD_THUMB && bone->name.word <= MRW_WORD_FINGER;
    return bone->reach > 0 && !is_finger && bone->name.word != MRW_WORD_OTHER &&
           !bone->name.is_auxiliary;
}

bool mrw_find_chains_by_shape(mrw_finder *finder, mrw_limb_kind limb, mrw_chain chains[2]) {
    const marrow_scene *scene = finder->scene;
    mrw_height_range skeleton = {FLT_MAX, -FLT_MAX};
    for (marrow_index node = 0; node < scene->node_count; node++) {
        if (finder->bones[node].is_joint && scene->nodes[node].parent != MARROW_NONE) {
            skeleton.bottom = fminf(skeleton.bottom, mrw_rest_height(finder, node));
            skeleton.top = fmaxf(skeleton.top, mrw_rest_height(finder, node));
        }
    }
    float best_score = 0, rival_score = 0;
    for (marrow_index fork = 0; fork < scene->node_count; fork++) {
        const marrow_index *children = scene->nodes[fork].children;
        const size_t count = MRW_MIN(scene->nodes[fork].child_count, (size_t)MRW_MOST_BRANCHES);
        for (size_t a = 0; a < count; a++) {
            for (size_t b = a + 1; b < count && mrw_may_start_limb(finder, children[a]); b++) {
                if (!mrw_may_start_limb(finder, children[b]))
                    continue;
                MRW_CHECK(mrw_work(finder->context, 20 * (uint64_t)MRW_CHAIN_CAPACITY));
                mrw_chain_pair pair = mrw_pair_chains(finder, children[a], children[b]);
                const float score = limb == MRW_LEGS ? mrw_score_legs(finder, &pair, skeleton)
                                                     : mrw_score_arms(finder, &pair);
                rival_score = MRW_MAX(rival_score, MRW_MIN(score, best_score));
                if (score > best_score && pair.length > 0) {
                    best_score = score;
                    memcpy(chains, pair.chains, sizeof pair.chains);
                }
            }
        }
    }
    if (rival_score > MRW_RIVAL_SCORE * best_score)
        mrw_doubt_limb(finder, limb);
    return true;
}
