// A third-person character. It speeds up from standing to a walk and a run on a slope, watches a
// bird, throws a punch as it goes, and reports its footsteps.
//
//     character samples/models/character.glb
#include "marrow.h"

#include <stdio.h>

enum {
    IDLE,
    WALK,
    RUN,
    GAITS
};
enum {
    FRAME_RATE = 30,
    SECONDS = 4,
    MOST_NODES = 256
};

// The game's world: ground that rises along Z, and something to look at.
#define SLOPE 0.2F // metres for each metre; as an angle in radians it is nearly the same
#define ATTACK_START 2.5
static const marrow_vec3 bird = {3, 3, 4};

// What all characters of this kind share.
typedef struct rig {
    const marrow_scene *scene;
    marrow_root_motion *gaits[GAITS]; // each a clip that plays on the spot, and its travel
    const marrow_clip *attack;
    float attack_mask[MOST_NODES];
    marrow_index hips, neck[2], legs[2][3];
} rig;

typedef struct character {
    marrow_pose *pose, *gaits[GAITS], *attack;
    marrow_mat4 root; // where it stands
    double phase;     // of the walk and the run alike, which keeps them in step
} character;

static marrow_transform placed(const character *hero, marrow_index node) {
    return marrow_decompose(&hero->pose->worlds[node]);
}

// Blends the gaits by `weights`, which sum to 1, and moves the character by their travel.
static void move(const rig *kind, character *hero, const float weights[GAITS], double seconds) {
    const double cycle = weights[RUN] * kind->gaits[RUN]->clip.duration +
                         (1 - weights[RUN]) * kind->gaits[WALK]->clip.duration;
    const double laps = 1 / (cycle * FRAME_RATE);
    hero->phase += laps;
    marrow_layer layers[GAITS];
    for (size_t i = 0; i < GAITS; i++) {
        const marrow_clip *clip = &kind->gaits[i]->clip;
        const double time =
            i == IDLE ? clip->start + seconds : marrow_phase_to_time(clip, hero->phase);
        marrow_sample_clip(kind->scene, clip, time, MARROW_PLAY_LOOPED, hero->gaits[i]);
        layers[i] = (marrow_layer){.pose = hero->gaits[i], .weight = weights[i]};

        // Straight travel has an even speed, so any stretch of the right length will do.
        marrow_transform step = marrow_identity_transform();
        marrow_measure_root_motion(kind->gaits[i], clip->start,
                                   marrow_phase_to_time(clip, weights[i] * laps),
                                   MARROW_PLAY_LOOPED, &step);
        hero->root = marrow_compose(&hero->root, &step);
    }
    marrow_blend_poses(kind->scene, layers, GAITS, NULL, hero->pose);
    hero->root.m[13] = SLOPE * hero->root.m[14]; // a game would cast a ray
}

// The attack takes over the joints that it moves, and fades in and out.
static void attack(const rig *kind, character *hero, double seconds) {
    const double time = kind->attack->start + seconds - ATTACK_START;
    const float phase = (float)marrow_time_to_phase(kind->attack, time);
    const marrow_layer layer = {.pose = hero->attack,
                                .weight = 6 * (phase < 0.5F ? phase : 1 - phase), // held to 0..1
                                .mask = kind->attack_mask,
                                .mask_count = MOST_NODES};
    marrow_sample_clip(kind->scene, kind->attack, time, MARROW_PLAY_CLAMPED, hero->attack);
    marrow_apply_override(kind->scene, &layer, NULL, hero->pose);
}

// Each foot keeps the height above the ground that the clips gave it, and tilts with the slope.
static void plant_feet(const rig *kind, character *hero) {
    const marrow_quat tilt = marrow_axis_angle((marrow_vec3){1, 0, 0}, -SLOPE);
    marrow_transform feet[2];
    float drop = 0;
    for (size_t side = 0; side < 2; side++) {
        feet[side] = placed(hero, kind->legs[side][2]);
        const float rise = SLOPE * feet[side].translation.z - hero->root.m[13];
        feet[side].translation.y += rise;
        drop = rise < drop ? rise : drop;
    }
    marrow_vec3 hips = placed(hero, kind->hips).translation;
    hips.y += drop; // so that the lower foot is within reach
    marrow_set_world_position(kind->scene, kind->hips, hips, hero->pose);

    for (size_t side = 0; side < 2; side++) {
        const marrow_index *leg = kind->legs[side];
        const marrow_two_bone_ik ik = {leg[0],      leg[1],
                                       leg[2],      .target = feet[side].translation,
                                       .weight = 1, .softness = 0.02F};
        marrow_apply_two_bone_ik(kind->scene, &ik, hero->pose);
        marrow_set_world_rotation(kind->scene, leg[2],
                                  marrow_multiply_quats(tilt, feet[side].rotation), hero->pose);
    }
}

static void report_footsteps(const rig *kind, const character *hero, double old_phase) {
    static const float landings[] = {0, 0.5F}; // seconds into the walk: left, right
    const marrow_clip *walk = &kind->gaits[WALK]->clip;
    size_t sides[4], count = 0;
    if (marrow_list_events(walk, landings, 2, marrow_phase_to_time(walk, old_phase),
                           marrow_phase_to_time(walk, hero->phase), MARROW_PLAY_LOOPED, sides, 4,
                           &count) != MARROW_OK)
        return;
    for (size_t i = 0; i < count; i++) {
        const marrow_vec3 ankle = placed(hero, kind->legs[sides[i]][2]).translation;
        printf("%s foot lands at z = %.2f, its ankle %.2f above the slope\n",
               sides[i] ? "right" : "left", ankle.z, ankle.y - SLOPE * ankle.z);
    }
}

// One frame. Nothing here allocates, or can fail once set_up has succeeded.
static void animate(const rig *kind, character *hero, double seconds) {
    const float pace = seconds < 2 ? (float)seconds : 2; // 0 stands, 1 walks, 2 runs
    const float weights[GAITS] = {pace < 1 ? 1 - pace : 0, pace < 1 ? pace : 2 - pace,
                                  pace < 1 ? 0 : pace - 1};
    const marrow_aim_ik look = {kind->neck, 2, .target = bird, .weight = 1, .max_angle = 0.7F};
    const double old_phase = hero->phase;
    move(kind, hero, weights, seconds);
    attack(kind, hero, seconds);
    marrow_compute_world(kind->scene, &hero->root, hero->pose);
    plant_feet(kind, hero);
    marrow_apply_aim_ik(kind->scene, &look, hero->pose);
    if (weights[IDLE] < 0.5F)
        report_footsteps(kind, hero, old_phase);
    // An engine would now draw it, with marrow_fill_palette.
}

static const marrow_clip *find_clip(const marrow_scene *scene, const char *name) {
    const marrow_index clip = marrow_find_clip(scene, name);
    return clip == MARROW_NONE ? NULL : &scene->clips[clip];
}

static bool set_up(const marrow_scene *scene, rig *kind, character *hero) {
    static const char *const gaits[GAITS] = {"idle", "walk", "run"};
    static const char *const legs[2][3] = {{"thigh_l", "shin_l", "foot_l"},
                                           {"thigh_r", "shin_r", "foot_r"}};
    static const marrow_root_motion_options straight = {.is_straight = true};
    *kind =
        (rig){scene, .attack = find_clip(scene, "attack"), .hips = marrow_find_node(scene, "hips"),
              .neck = {marrow_find_node(scene, "spine"), marrow_find_node(scene, "head")}};
    *hero = (character){marrow_create_pose(scene, NULL, NULL),
                        .attack = marrow_create_pose(scene, NULL, NULL),
                        .root = marrow_compose(NULL, NULL)};
    bool is_whole =
        hero->pose && hero->attack && kind->neck[0] != MARROW_NONE && kind->neck[1] != MARROW_NONE;
    for (size_t i = 0; i < GAITS; i++) {
        kind->gaits[i] = marrow_extract_root_motion(scene, find_clip(scene, gaits[i]), kind->hips,
                                                    &straight, NULL, NULL);
        hero->gaits[i] = marrow_create_pose(scene, NULL, NULL);
        is_whole = is_whole && kind->gaits[i] && hero->gaits[i];
    }
    for (size_t i = 0; i < 6; i++) {
        kind->legs[i / 3][i % 3] = marrow_find_node(scene, legs[i / 3][i % 3]);
        is_whole = is_whole && kind->legs[i / 3][i % 3] != MARROW_NONE;
    }
    return is_whole && marrow_fill_clip_mask(scene, kind->attack, 1, kind->attack_mask,
                                             MOST_NODES) == MARROW_OK;
}

int main(int argc, char **argv) {
    marrow_error error = {.message = "usage: character FILE"};
    marrow_scene *scene = argc == 2 ? marrow_load_file(argv[1], NULL, &error) : NULL;
    if (!scene) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    rig kind;
    character hero;
    const bool is_ready = set_up(scene, &kind, &hero);
    if (!is_ready)
        fprintf(stderr, "%s: needs the sample character's clips and joints\n", argv[1]);
    for (int frame = 0; is_ready && frame < SECONDS * FRAME_RATE; frame++)
        animate(&kind, &hero, (double)frame / FRAME_RATE);

    for (size_t i = 0; i < GAITS; i++) {
        marrow_free_root_motion(kind.gaits[i]);
        marrow_free_pose(hero.gaits[i]);
    }
    marrow_free_pose(hero.attack);
    marrow_free_pose(hero.pose);
    marrow_free(scene);
    return is_ready ? 0 : 1;
}
