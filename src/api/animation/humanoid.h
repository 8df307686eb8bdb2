#ifndef MARROW_API_HUMANOID_H
#define MARROW_API_HUMANOID_H

// ---- Humanoids ----------------------------------------------------------------------------------

#include "../model/scene.h"

// The parts of a humanoid, named as in VRM and Unity. Left and right are the character's own. The
// list is closed, as it sizes an array: eyes, a jaw or a tail are retargeted as pairs of nodes.
typedef enum marrow_body_part {
    MARROW_BODY_HIPS,
    MARROW_BODY_SPINE, // the lowest joint of the back
    MARROW_BODY_CHEST, // the highest, which carries the arms
    MARROW_BODY_NECK,
    MARROW_BODY_HEAD,

    MARROW_BODY_LEFT_UPPER_LEG,
    MARROW_BODY_LEFT_LOWER_LEG,
    MARROW_BODY_LEFT_FOOT,
    MARROW_BODY_LEFT_TOES,
    MARROW_BODY_LEFT_SHOULDER, // the collarbone
    MARROW_BODY_LEFT_UPPER_ARM,
    MARROW_BODY_LEFT_LOWER_ARM,
    MARROW_BODY_LEFT_HAND,
    MARROW_BODY_LEFT_THUMB_PROXIMAL,
    MARROW_BODY_LEFT_THUMB_INTERMEDIATE,
    MARROW_BODY_LEFT_THUMB_DISTAL,
    MARROW_BODY_LEFT_INDEX_PROXIMAL,
    MARROW_BODY_LEFT_INDEX_INTERMEDIATE,
    MARROW_BODY_LEFT_INDEX_DISTAL,
    MARROW_BODY_LEFT_MIDDLE_PROXIMAL,
    MARROW_BODY_LEFT_MIDDLE_INTERMEDIATE,
    MARROW_BODY_LEFT_MIDDLE_DISTAL,
    MARROW_BODY_LEFT_RING_PROXIMAL,
    MARROW_BODY_LEFT_RING_INTERMEDIATE,
    MARROW_BODY_LEFT_RING_DISTAL,
    MARROW_BODY_LEFT_LITTLE_PROXIMAL,
    MARROW_BODY_LEFT_LITTLE_INTERMEDIATE,
    MARROW_BODY_LEFT_LITTLE_DISTAL,

    MARROW_BODY_RIGHT_UPPER_LEG,
    MARROW_BODY_RIGHT_LOWER_LEG,
    MARROW_BODY_RIGHT_FOOT,
    MARROW_BODY_RIGHT_TOES,
    MARROW_BODY_RIGHT_SHOULDER,
    MARROW_BODY_RIGHT_UPPER_ARM,
    MARROW_BODY_RIGHT_LOWER_ARM,
    MARROW_BODY_RIGHT_HAND,
    MARROW_BODY_RIGHT_THUMB_PROXIMAL,
    MARROW_BODY_RIGHT_THUMB_INTERMEDIATE,
    MARROW_BODY_RIGHT_THUMB_DISTAL,
    MARROW_BODY_RIGHT_INDEX_PROXIMAL,
    MARROW_BODY_RIGHT_INDEX_INTERMEDIATE,
    MARROW_BODY_RIGHT_INDEX_DISTAL,
    MARROW_BODY_RIGHT_MIDDLE_PROXIMAL,
    MARROW_BODY_RIGHT_MIDDLE_INTERMEDIATE,
    MARROW_BODY_RIGHT_MIDDLE_DISTAL,
    MARROW_BODY_RIGHT_RING_PROXIMAL,
    MARROW_BODY_RIGHT_RING_INTERMEDIATE,
    MARROW_BODY_RIGHT_RING_DISTAL,
    MARROW_BODY_RIGHT_LITTLE_PROXIMAL,
    MARROW_BODY_RIGHT_LITTLE_INTERMEDIATE,
    MARROW_BODY_RIGHT_LITTLE_DISTAL,

    MARROW_BODY_PART_COUNT
} marrow_body_part;

// The pose in which a character stands straight, from which its motion is measured.
typedef enum marrow_neutral_pose {
    MARROW_NEUTRAL_AUTOMATIC, // the best of the three below
    MARROW_NEUTRAL_REST,      // that of the nodes
    MARROW_NEUTRAL_BIND,      // that of the skins' inverse binds
    MARROW_NEUTRAL_DERIVED    // worked out from the bones and from how the scene's clips bend them
} marrow_neutral_pose;

// Which node is which part. It is plain data: correct it, or fill it in yourself. Retargeting needs
// the hips, the head, and the upper and lower arms and legs.
typedef struct marrow_humanoid {
    marrow_index nodes[MARROW_BODY_PART_COUNT]; // MARROW_NONE for a part that it lacks
    marrow_vec3 facing;                         // in the scene's space; zero: worked out
    marrow_neutral_pose neutral;
    char doubts[512]; // for a person: what had to be guessed, or ""
} marrow_humanoid;

// Finds the parts from the file's VRM table, or else from the nodes' names and the skeleton's
// shape. Where there is no humanoid it fails with MARROW_ERROR_WRONG_RIG and a message that says
// what is missing, and `humanoid` holds the parts that were found. It keeps no memory.
MARROW_API marrow_status marrow_find_humanoid(const marrow_scene *scene, marrow_humanoid *humanoid,
                                              const marrow_allocator *allocator,
                                              marrow_error *error);

// "hips", "left_upper_arm"; or "" for a value that is no part.
MARROW_API const char *marrow_body_part_name(marrow_body_part part);

#endif // MARROW_API_HUMANOID_H
