// Binding: finds the turn between each node's axes in the two files.
//
// A child's offset, in its parent's axes, is the same in any pose: that is the evidence to trust.
// It cannot show a roll about a lone bone, or anything at a leaf. The reference poses can, but only
// if they are one pose, and a clip file's is often its first frame. So one turn for all nodes of a
// kind is tried first, as that is what exporters differ by, and the poses are asked only if it
// fails or if both come from inverse binds.
#include "anim/bind/binding.h"
#include "base/maths.h"
#include "base/memory/memory.h"

// Directions and rotations within this many radians of each other are the same.
#define MRW_BIND_SAME_ANGLE 0.02F

// The two most telling of some directions, as the source and the target have them.
typedef struct mrw_sightings {
    marrow_vec3 source[2], target[2];
    size_t count; // 0, 1 if they are all in line, or 2
    float spread; // the sine of the angle between the two
} mrw_sightings;

// What joints, or the other nodes, have in common. An exporter may treat the two kinds differently.
typedef struct mrw_kind {
    marrow_quat turn;
    size_t bones, misfits; // of the same length in both files, and those that `turn` does not fit
    size_t square, skew;   // nodes whose children fix a turn that maps axes onto axes, or another
} mrw_kind;

typedef struct mrw_turn_notes {
    mrw_sightings children;                 // their offsets in this node's axes
    size_t bones, misfits;                  // as in mrw_kind
    marrow_quat source_world, target_world; // in the reference poses
    marrow_index top;                       // of the run of regular links of one kind that it is in

    // At a top: the bones below it in world space, and the turn from the target's to the source's.
    mrw_sightings world_bones;
    marrow_quat world_turn;
    bool poses_differ;
} mrw_turn_notes;

typedef struct mrw_turn_finder {
    mrw_binder *binder;
    mrw_turn_notes *notes; // for each node of the target
    mrw_kind kinds[2];     // by is_joint
} mrw_turn_finder;

static void mrw_add_sighting(mrw_sightings *seen, marrow_vec3 source, marrow_vec3 target) {
    const size_t place = MRW_MIN(seen->count, 1);
    if (place == 1) {
        const float spread = mrw_vec3_length(mrw_vec3_cross(seen->target[0], target));
        if (spread <= MRW_MAX(seen->spread, 2 * MRW_BIND_SAME_ANGLE))
            return;
        seen->spread = spread;
    }
    seen->source[place] = source;
    seen->target[place] = target;
    seen->count = place + 1;
}

static bool mrw_turn_fits(marrow_quat turn, marrow_vec3 source, marrow_vec3 target) {
    const marrow_vec3 miss = mrw_vec3_sub(mrw_quat_rotate(turn, target), source);
    return mrw_vec3_length(miss) <= MRW_BIND_SAME_ANGLE;
}

// The least rotation that takes one direction to the other; for opposites, about `axis` if it can.
static marrow_quat mrw_swing(marrow_vec3 from, marrow_vec3 to, marrow_vec3 axis) {
    const marrow_vec3 normal = mrw_vec3_cross(from, to);
    const float sine = mrw_vec3_length(normal), cosine = mrw_vec3_dot(from, to);
    if (sine > 1e-4F || cosine > 0)
        return mrw_quat_from_axis_angle(normal, atan2f(sine, cosine));
    return mrw_quat_from_axis_angle(axis, MRW_PI);
}

// The turn nearest to `guess` that takes the target's directions to the source's (the TRIAD
// method).
static marrow_quat mrw_fit_turn(const mrw_sightings *seen, marrow_quat guess) {
    if (seen->count == 0)
        return guess;
    const marrow_vec3 first = seen->source[0];
    const marrow_vec3 aside =
        mrw_vec3_cross(first, fabsf(first.x) < 0.7F ? mrw_vec3(1, 0, 0) : mrw_vec3(0, 1, 0));
    marrow_quat turn =
        mrw_quat_mul(mrw_swing(mrw_quat_rotate(guess, seen->target[0]), first, aside), guess);
    if (seen->count == 2) {
        const marrow_vec3 from = mrw_vec3_cross(first, mrw_quat_rotate(turn, seen->target[1]));
        const marrow_vec3 to = mrw_vec3_cross(first, seen->source[1]);
        const float roll =
            atan2f(mrw_vec3_dot(mrw_vec3_cross(from, to), first), mrw_vec3_dot(from, to));
        turn = mrw_quat_mul(mrw_quat_from_axis_angle(first, roll), turn);
    }
    return mrw_quat_normalize(turn);
}

static marrow_vec3 mrw_bone_direction(const mrw_evidence *node) {
    return mrw_vec3_normalize(node->reference.translation);
}

static bool mrw_is_same_turn(marrow_quat a, marrow_quat b) {
    return mrw_quat_angle(a, b) <= MRW_BIND_SAME_ANGLE;
}

// The turn that makes two rotations one, given the turn of the space that they are in.
static marrow_quat mrw_carry_turn(marrow_quat source, marrow_quat above, marrow_quat target) {
    return mrw_quat_normalize(
        mrw_quat_mul(mrw_quat_conjugate(source), mrw_quat_mul(above, target)));
}

// Of the turns that map axes onto axes and fit what was seen, the nearest; or `turn` itself.
static marrow_quat mrw_square_turn(const mrw_binder *binder, const mrw_sightings *seen,
                                   marrow_quat turn) {
    marrow_quat best = turn;
    float nearest = 0;
    for (size_t i = 0; i < MRW_SQUARE_TURNS; i++) {
        const marrow_quat square = binder->square_turns[i];
        float nearness = fabsf(mrw_quat_dot(square, turn));
        for (size_t k = 0; k < seen->count; k++)
            nearness = mrw_turn_fits(square, seen->source[k], seen->target[k]) ? nearness : 0;
        if (nearness > nearest) {
            nearest = nearness;
            best = square;
        }
    }
    return best;
}

static void mrw_take_notes(mrw_turn_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    mrw_turn_notes *notes = &finder->notes[node];
    notes->top = node;
    if (pair->parent == MARROW_NONE) {
        const marrow_index source = binder->binding->links[node].source;
        notes->source_world = mrw_bind_rotation_of(&binder->source->nodes[source].world);
        notes->target_world = mrw_bind_rotation_of(&binder->target->nodes[node].world);
        return;
    }
    mrw_turn_notes *parent = &finder->notes[pair->parent];
    notes->source_world = mrw_quat_mul(parent->source_world, pair->source->reference.rotation);
    notes->target_world = mrw_quat_mul(parent->target_world, pair->target->reference.rotation);
    if (pair->is_joint == binder->pairs[pair->parent].is_joint)
        notes->top = parent->top;
    if (!pair->is_same_length)
        return;
    const marrow_vec3 source = mrw_bone_direction(pair->source);
    const marrow_vec3 target = mrw_bone_direction(pair->target);
    mrw_add_sighting(&parent->children, source, target);
    mrw_add_sighting(&finder->notes[parent->top].world_bones,
                     mrw_quat_rotate(parent->source_world, source),
                     mrw_quat_rotate(parent->target_world, target));
}

// Whether a turn explains a node's reference rotations. A first frame cannot feign that within a
// rig; at its top it can, by a quarter turn.
static bool mrw_turn_explains(const mrw_turn_finder *finder, marrow_index node, marrow_quat turn) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    const mrw_turn_notes *notes = &finder->notes[node];
    if (notes->top != node)
        return mrw_is_same_turn(turn, mrw_carry_turn(pair->source->reference.rotation, turn,
                                                     pair->target->reference.rotation));
    const bool is_trusted = pair->source->is_at_bind_pose ||
                            pair->source->strays[MARROW_PROPERTY_ROTATION] < MRW_BIND_SAME_ANGLE;
    return is_trusted &&
           mrw_is_same_turn(mrw_quat_mul(notes->source_world, turn), notes->target_world);
}

// Offsets count most, also roughly, for rigs of different build. Rotations break their ties, and
// the smaller turn breaks the rest.
static double mrw_score_turn(const mrw_turn_finder *finder, bool is_joint, marrow_quat turn) {
    const mrw_binder *binder = finder->binder;
    double score = -0.02 * mrw_quat_angle(turn, mrw_quat_identity());
    for (size_t i = 0; i < binder->linked_count; i++) {
        const marrow_index node = binder->linked[i];
        const mrw_pair *pair = &binder->pairs[node];
        if (pair->is_joint == is_joint && mrw_turn_explains(finder, node, turn))
            score += 0.25;
        if (!pair->has_offset || binder->pairs[pair->parent].is_joint != is_joint)
            continue;
        const marrow_vec3 source = mrw_bone_direction(pair->source);
        const marrow_vec3 target = mrw_bone_direction(pair->target);
        // Other nodes are not a rig: they may just lie elsewhere.
        if (is_joint)
            score += mrw_vec3_dot(mrw_quat_rotate(turn, target), source);
        if (mrw_turn_fits(turn, source, target))
            score += is_joint || pair->is_same_length ? 1 : 0.01;
    }
    return score;
}

static marrow_quat mrw_find_common_turn(const mrw_turn_finder *finder, bool is_joint) {
    const mrw_binder *binder = finder->binder;
    marrow_quat best = mrw_quat_identity();
    double best_score = -DBL_MAX;
    for (size_t i = 0; i < MRW_SQUARE_TURNS; i++) {
        const double score = mrw_score_turn(finder, is_joint, binder->square_turns[i]);
        if (score > best_score) {
            best_score = score;
            best = binder->square_turns[i];
        }
    }
    // Any other turn must beat those by more than the two bones that it was fitted to.
    mrw_sightings all = MRW_ZERO;
    for (size_t i = 0; i < binder->linked_count; i++) {
        const mrw_pair *pair = &binder->pairs[binder->linked[i]];
        if (pair->is_same_length && binder->pairs[pair->parent].is_joint == is_joint)
            mrw_add_sighting(&all, mrw_bone_direction(pair->source),
                             mrw_bone_direction(pair->target));
    }
    const marrow_quat fitted = mrw_fit_turn(&all, best);
    return binder->is_one_rig && mrw_score_turn(finder, is_joint, fitted) > best_score + 3 ? fitted
                                                                                           : best;
}

static void mrw_count_misfits(mrw_turn_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_sightings *children = &finder->notes[node].children;
    if (children->count == 2) {
        const marrow_quat turn = mrw_fit_turn(children, mrw_quat_identity());
        const mrw_sightings none = MRW_ZERO;
        const bool is_square = mrw_is_same_turn(turn, mrw_square_turn(binder, &none, turn));
        finder->kinds[pair->is_joint].square += is_square;
        finder->kinds[pair->is_joint].skew += !is_square;
    }
    if (!pair->is_same_length)
        return;
    mrw_kind *kind = &finder->kinds[binder->pairs[pair->parent].is_joint];
    const bool is_misfit = !mrw_turn_fits(kind->turn, mrw_bone_direction(pair->source),
                                          mrw_bone_direction(pair->target));
    kind->bones++;
    kind->misfits += is_misfit;
    finder->notes[pair->parent].bones++;
    finder->notes[pair->parent].misfits += is_misfit;
}

// The reference poses below a top are one pose if a single turn lays each bone onto its twin.
static void mrw_compare_poses(mrw_turn_finder *finder, marrow_index node) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    mrw_turn_notes *notes = &finder->notes[node];
    if (notes->top == node) {
        const mrw_kind *kind = &finder->kinds[pair->is_joint];
        const marrow_quat by_kind = mrw_quat_mul(mrw_quat_mul(notes->source_world, kind->turn),
                                                 mrw_quat_conjugate(notes->target_world));
        notes->world_turn =
            mrw_fit_turn(&notes->world_bones, kind->misfits ? mrw_quat_identity() : by_kind);
    }
    if (!pair->is_same_length)
        return;
    const mrw_turn_notes *parent = &finder->notes[pair->parent];
    mrw_turn_notes *top = &finder->notes[parent->top];
    if (!mrw_turn_fits(top->world_turn,
                       mrw_quat_rotate(parent->source_world, mrw_bone_direction(pair->source)),
                       mrw_quat_rotate(parent->target_world, mrw_bone_direction(pair->target))))
        top->poses_differ = true;
}

// With axes that differ from node to node and no pose in common: the children's offsets, and for
// what those leave open, whatever the rest of the rig suggests.
static marrow_quat mrw_guess_turn(const mrw_turn_finder *finder, marrow_index node) {
    const mrw_binder *binder = finder->binder;
    const mrw_pair *pair = &binder->pairs[node];
    const mrw_kind *kind = &finder->kinds[pair->is_joint];
    const mrw_turn_notes *notes = &finder->notes[node];
    const bool is_top = pair->parent == MARROW_NONE;
    const marrow_quat above =
        is_top ? mrw_quat_identity() : binder->binding->links[pair->parent].turn;
    const marrow_quat by_pose =
        is_top ? mrw_carry_turn(notes->source_world, above, notes->target_world)
               : mrw_carry_turn(pair->source->reference.rotation, above,
                                pair->target->reference.rotation);
    if (2 * kind->misfits < kind->bones && 2 * notes->misfits <= notes->bones) {
        const bool is_like_parent =
            notes->bones == 0 && !is_top &&
            mrw_quat_angle(above, by_pose) < mrw_quat_angle(kind->turn, by_pose);
        return is_like_parent ? above : kind->turn;
    }
    const marrow_quat turn = mrw_fit_turn(&notes->children, by_pose);
    if (kind->square == 0 || kind->skew > 0)
        return turn;
    const marrow_quat square = mrw_square_turn(binder, &notes->children, turn);
    return notes->bones > 0 || is_top || mrw_is_same_turn(square, turn) ? square : above;
}

static marrow_quat mrw_choose_turn(const mrw_turn_finder *finder, marrow_index node) {
    const mrw_pair *pair = &finder->binder->pairs[node];
    const mrw_kind *kind = &finder->kinds[pair->is_joint];
    const mrw_turn_notes *notes = &finder->notes[node], *top = &finder->notes[notes->top];
    if (!finder->binder->is_one_rig)
        return kind->turn;
    if (top->poses_differ)
        return mrw_guess_turn(finder, node);
    const bool is_bound = pair->source->is_bound && pair->target->is_bound && pair->is_same_length;
    if (kind->misfits == 0 && !is_bound)
        return kind->turn;
    const marrow_quat turn =
        mrw_carry_turn(notes->source_world, top->world_turn, notes->target_world);
    const float tolerance = kind->misfits ? 1e-3F : MRW_BIND_SAME_ANGLE;
    return mrw_quat_angle(turn, kind->turn) <= tolerance ? kind->turn : turn;
}

// Each of six ways to face, with each of four rolls.
static void mrw_list_square_turns(marrow_quat *turns) {
    const float half = sqrtf(0.5F);
    const marrow_quat rolls[] = {
        {0, 0, 0, 1}, {0, half, 0, half}, {0, 1, 0, 0}, {0, -half, 0, half}};
    const marrow_quat tilts[] = {{0, 0, 0, 1}, {half, 0, 0, half}, {-half, 0, 0, half},
                                 {1, 0, 0, 0}, {0, 0, half, half}, {0, 0, -half, half}};
    for (size_t i = 0; i < MRW_SQUARE_TURNS; i++)
        turns[i] = mrw_quat_mul(tilts[i / 4], rolls[i % 4]);
}

bool mrw_bind_find_turns(mrw_binder *binder) {
    mrw_turn_finder finder = MRW_ZERO;
    finder.binder = binder;
    finder.notes = MRW_ALLOC_ZEROED(binder->context, mrw_turn_notes, binder->target->node_count);
    MRW_CHECK(finder.notes);
    mrw_list_square_turns(binder->square_turns);
    const marrow_index *linked = binder->linked;
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_take_notes(&finder, linked[i]);
    finder.kinds[0].turn = mrw_find_common_turn(&finder, false);
    finder.kinds[1].turn = mrw_find_common_turn(&finder, true);
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_count_misfits(&finder, linked[i]);
    for (size_t i = 0; i < binder->linked_count; i++)
        mrw_compare_poses(&finder, linked[i]);
    for (size_t i = 0; i < binder->linked_count; i++)
        binder->binding->links[linked[i]].turn = mrw_choose_turn(&finder, linked[i]);
    mrw_free(binder->context, finder.notes);
    return true;
}
