// Choosing the joints of a limb from its chain, which may also hold a clavicle, twist joints, a
// double knee, fingers or toes.
#include "anim/humanoid/finder.h"

// Each choice of an upper, a lower and an end joint gets a score. Its base is the logarithm of the
// shorter of the two segments, so 0.7 is worth as much as segments of twice the length.
#define MRW_SCORE_CLEAR_NAME 2.0F // "forearm" for the lower arm; as much is lost by a wrong name
#define MRW_SCORE_VAGUE_NAME 0.7F // "arm" for the upper or the lower arm
#define MRW_SCORE_AUXILIARY 1.0F  // lost by a twist joint, an end marker or a node that is no joint
#define MRW_SCORE_SKIPPED 0.35F   // lost for each node that lies inside a segment
#define MRW_SCORE_CROOKED 6.0F    // times the fraction by which such nodes lengthen the path
#define MRW_SCORE_CENTRAL 1.0F    // lost by an arm that starts in the middle of the chest
#define MRW_SCORE_UNEVEN 0.3F     // times the logarithm of the ratio between the two segments
#define MRW_SCORE_NO_END 1.6F     // lost by a limb without a hand or foot
#define MRW_SCORE_BRANCHING 1.0F  // for an end from which fingers branch
#define MRW_SCORE_LEFT_OVER 3.0F  // times what lies outside the limb, beyond the usual
#define MRW_SCORE_USUAL_START 0.4F // a clavicle's length, as a fraction of the limb's
#define MRW_SCORE_USUAL_END 0.5F   // that of a hand or foot
#define MRW_SCORE_CLEAR_LEAD 0.25F // over the next choice; with less, the best is a guess

// An arm starts in the middle if the other chain starts within this fraction of the arm's length.
#define MRW_CENTRAL_RANGE 0.2F

// A foot or hand that hangs from another node lies within this many upper segments of where the
// limb would end if it were straight. A name allows it to be four times as far.
#define MRW_LOOSE_END_RANGE 0.6F

// The words for a limb's three joints, and the vague ones.
typedef struct mrw_limb_words {
    mrw_body_word joints[3];
    mrw_body_word either, start; // "arm": either segment; "shoulder": the upper one, or above it
} mrw_limb_words;

static const mrw_limb_words mrw_words_by_limb[2] = {
    {{MRW_WORD_THIGH, MRW_WORD_SHIN, MRW_WORD_FOOT}, MRW_WORD_LEG, MRW_WORD_HIP},
    {{MRW_WORD_UPPER_ARM, MRW_WORD_FOREARM, MRW_WORD_HAND}, MRW_WORD_ARM, MRW_WORD_SHOULDER}};

// In "Shoulder, Arm, ForeArm" the shoulder is a clavicle, but not in "clavicle, shoulder, bicep".
static bool mrw_is_above_limb(const mrw_finder *finder, const mrw_limb_words *words,
                              const mrw_chain *chain, int place) {
    const marrow_index *node = &chain->nodes[place];
    return place + 2 < chain->count && mrw_is_named(finder, node[1], words->either) &&
           (mrw_is_named(finder, node[2], words->joints[1]) ||
            mrw_is_named(finder, node[2], words->either)) &&
           !(place > 0 && mrw_is_named(finder, node[-1], MRW_WORD_CLAVICLE));
}

// What speaks for a node of the chain as joint 0, 1 or 2 of the limb.
static float mrw_score_joint(const mrw_finder *finder, const mrw_limb_words *words,
                             const mrw_chain *chain, int place, int joint) {
    const mrw_bone *bone = &finder->bones[chain->nodes[place]];
    const mrw_body_word word = bone->name.word;
    const float branching = joint == 2 && bone->branches > 2 ? MRW_SCORE_BRANCHING : 0;
    if (bone->name.is_auxiliary || !bone->is_joint)
        return -MRW_SCORE_AUXILIARY;
    // Of "knee_01" and "knee_02", or "wrist" and "hand", the first is the joint.
    if (word == words->joints[joint])
        return place > 0 && mrw_is_named(finder, chain->nodes[place - 1], word)
                   ? 0
                   : MRW_SCORE_CLEAR_NAME;
    if (word == words->start && mrw_is_above_limb(finder, words, chain, place))
        return -MRW_SCORE_CLEAR_NAME;
    if (word == words->either || word == words->start)
        return joint == 0 || (joint == 1 && word == words->either) ? MRW_SCORE_VAGUE_NAME
                                                                   : branching;
    return word == MRW_WORD_NONE ? branching : -MRW_SCORE_CLEAR_NAME;
}

static float mrw_path_length(const mrw_finder *finder, const mrw_chain *chain, int first,
                             int last) {
    float length = 0;
    for (int i = first; i < last; i++)
        length += mrw_rest_distance(finder->scene, chain->nodes[i], chain->nodes[i + 1]);
    return length;
}

// `places` are those of the three joints in the chain; an end of chain->count means none.
static float mrw_score_limb(const mrw_finder *finder, mrw_limb_kind limb, const mrw_chain *chain,
                            const mrw_chain *other, const int places[3]) {
    const mrw_limb_words *words = &mrw_words_by_limb[limb];
    const marrow_scene *scene = finder->scene;
    const marrow_index *nodes = chain->nodes;
    const bool has_end = places[2] < chain->count;
    const int last = places[has_end ? 2 : 1];
    const float upper = mrw_rest_distance(scene, nodes[places[0]], nodes[places[1]]);
    const float lower = has_end ? mrw_rest_distance(scene, nodes[places[1]], nodes[last]) : upper;
    if (!(upper > 0 && lower > 0))
        return -FLT_MAX;
    const float before = mrw_rest_distance(scene, nodes[0], nodes[places[0]]) / (upper + lower);
    const float after =
        mrw_rest_distance(scene, nodes[last], nodes[chain->count - 1]) / (upper + lower);
    float score = logf(MRW_MIN(upper, lower)) - MRW_SCORE_UNEVEN * fabsf(logf(upper / lower));
    score -= MRW_SCORE_SKIPPED * (float)(places[2] - places[0] - 2);
    score -= MRW_SCORE_LEFT_OVER * mrw_clamp(before - MRW_SCORE_USUAL_START, 0, 1);
    score -= MRW_SCORE_LEFT_OVER * mrw_clamp(after - MRW_SCORE_USUAL_END, 0, 1);
    score -=
        MRW_SCORE_CROOKED *
        (mrw_path_length(finder, chain, places[0], last) / (has_end ? upper + lower : upper) - 1);
    if (limb == MRW_ARMS && mrw_rest_distance(scene, nodes[places[0]], other->nodes[0]) <
                                MRW_CENTRAL_RANGE * (upper + lower))
        score -= MRW_SCORE_CENTRAL;
    for (int joint = 0; joint < 3; joint++)
        score += places[joint] < chain->count
                     ? mrw_score_joint(finder, words, chain, places[joint], joint)
                     : -MRW_SCORE_NO_END;
    return score;
}

// Some rigs hang their feet or hands from the root, for IK. Finds such a joint, or MARROW_NONE.
static marrow_index mrw_find_loose_end(const mrw_finder *finder, mrw_body_word word,
                                       marrow_index upper, marrow_index lower) {
    const marrow_scene *scene = finder->scene;
    const marrow_vec3 expected =
        mrw_vec3_lerp(mrw_rest_position(scene, upper), mrw_rest_position(scene, lower), 2);
    const mrw_side side = finder->bones[lower].name.side;
    marrow_index best = MARROW_NONE;
    float nearest = MRW_LOOSE_END_RANGE * mrw_rest_distance(scene, upper, lower);
    for (marrow_index node = 0; node < scene->node_count; node++) {
        const mrw_bone *bone = &finder->bones[node];
        const bool is_nameless_foot = word == MRW_WORD_FOOT && mrw_is_nameless(finder, node) &&
                                      mrw_is_nameless(finder, lower);
        if (!bone->is_joint || bone->name.side != side || mrw_is_within(scene, node, upper) ||
            mrw_is_within(scene, upper, node) || !(bone->name.word == word || is_nameless_foot))
            continue;
        const float distance = mrw_vec3_distance(mrw_rest_position(scene, node), expected) /
                               (mrw_is_named(finder, node, word) ? 4.0F : 1.0F);
        if (distance < nearest) {
            nearest = distance;
            best = node;
        }
    }
    return best;
}

// The first joint below the foot that is named so, or else the one that leads furthest.
static marrow_index mrw_find_toes(const mrw_finder *finder, marrow_index foot) {
    for (marrow_index node = foot + 1; mrw_is_within(finder->scene, node, foot); node++)
        if (mrw_is_named(finder, node, MRW_WORD_TOES))
            return node;
    const marrow_index next = finder->bones[foot].next;
    const bool is_toes = next != MARROW_NONE && finder->bones[next].is_joint &&
                         !finder->bones[next].name.is_auxiliary;
    return is_toes ? next : MARROW_NONE;
}

// The nearest joint above the upper arm that is named as a clavicle, or else the chain's first.
static marrow_index mrw_find_clavicle(const mrw_finder *finder, const mrw_chain *chain, int arm) {
    for (int i = arm - 1; i >= 0; i--)
        if (mrw_is_named(finder, chain->nodes[i], MRW_WORD_CLAVICLE) ||
            mrw_is_named(finder, chain->nodes[i], MRW_WORD_SHOULDER))
            return chain->nodes[i];
    return arm > 0 && finder->bones[chain->nodes[0]].is_joint ? chain->nodes[0] : MARROW_NONE;
}

// Of nameless joints in one place, the last turns the bone, and those above it only hold it. A
// palm is no such joint, although a finger may start at the wrist.
static bool mrw_only_holds_next(const mrw_finder *finder, mrw_limb_kind limb, marrow_index node) {
    const marrow_index next = finder->bones[node].next;
    return mrw_is_at_next(finder, node) && mrw_is_nameless(finder, node) &&
           mrw_is_nameless(finder, next) && finder->bones[next].is_joint &&
           (limb == MRW_LEGS || finder->bones[node].branches == 1);
}

bool mrw_assign_limb(mrw_finder *finder, mrw_limb_kind limb, int side, const mrw_chain chains[2]) {
    mrw_chain joints = MRW_ZERO;
    for (int i = 0; i < chains[side].count; i++)
        if (!mrw_only_holds_next(finder, limb, chains[side].nodes[i]))
            joints.nodes[joints.count++] = chains[side].nodes[i];
    const mrw_chain *chain = &joints;
    const mrw_limb_words *words = &mrw_words_by_limb[limb];
    int best[3] = {0, 0, 0}, places[3];
    float best_score = -FLT_MAX, rival_score = -FLT_MAX;
    for (places[0] = 0; places[0] < chain->count; places[0]++) {
        for (places[1] = places[0] + 1; places[1] < chain->count; places[1]++) {
            for (places[2] = places[1] + 1; places[2] <= chain->count; places[2]++) {
                const float score = mrw_score_limb(finder, limb, chain, &chains[1 - side], places);
                rival_score = MRW_MAX(rival_score, MRW_MIN(score, best_score));
                if (score > best_score) {
                    best_score = score;
                    memcpy(best, places, sizeof best);
                }
            }
        }
    }
    if (best[1] == 0)
        return true;
    const marrow_index upper = chain->nodes[best[0]], lower = chain->nodes[best[1]];
    marrow_index end = best[2] < chain->count ? chain->nodes[best[2]] : MARROW_NONE;
    if (end == MARROW_NONE || !finder->bones[end].is_joint ||
        finder->bones[end].name.is_auxiliary) {
        const marrow_index loose = mrw_find_loose_end(finder, words->joints[2], upper, lower);
        end = loose == MARROW_NONE ? end : loose;
    }
    const int first = mrw_sided(limb == MRW_LEGS ? MRW_THIGH : MRW_UPPER_ARM, side);
    mrw_assign_part(finder->humanoid, first, upper);
    mrw_assign_part(finder->humanoid, first + 1, lower);
    mrw_assign_part(finder->humanoid, first + 2, end);
    if (limb == MRW_ARMS)
        mrw_assign_part(finder->humanoid, first - 1, mrw_find_clavicle(finder, chain, best[0]));
    else if (end != MARROW_NONE)
        mrw_assign_part(finder->humanoid, first + 3, mrw_find_toes(finder, end));
    // Three joints from the middle of the chest may as well be a clavicle and an arm with no hand.
    const bool is_central =
        limb == MRW_ARMS && mrw_rest_distance(finder->scene, upper, chains[1 - side].nodes[0]) <
                                MRW_CENTRAL_RANGE * finder->bones[upper].reach;
    return !mrw_is_nameless(finder, lower) ||
           (best_score - rival_score > MRW_SCORE_CLEAR_LEAD && !is_central);
}
