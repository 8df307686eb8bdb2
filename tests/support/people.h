// For the humanoid and retargeting tests: people of many builds and rigs, who do one exercise.
#ifndef TESTS_PEOPLE_H
#define TESTS_PEOPLE_H

#include "rigs.h"

typedef enum person_names {
    NAMES_PLAIN,    // "thigh.L", "forearm.L"
    NAMES_JOINED,   // "rig:LeftUpLeg", "rig:LeftLeg", "rig:LeftShoulder", "rig:LeftArm"
    NAMES_JOINTS,   // "l_hip", "l_knee", "l_shoulder", "l_elbow"
    NAMES_SWAPPED,  // plain, but with "R" on the left
    NAMES_CONTROLS, // "ctrl_thigh.L"
    NAMES_NUMBERS   // "Joint12"
} person_names;

// Zeroed: 1.8 m tall, skinned, in a T pose that faces +Z, with one joint between hips and chest.
typedef struct person_style {
    person_names names;
    float arm_drop;   // degrees below the horizontal
    float palm_roll;  // degrees by which the hands are rolled in that pose
    float leg_growth; // added to the thighs as a fraction, and half as much to the shins
    float extra_hip_width, extra_foot_length; // in metres
    int extra_spine_joints;
    bool has_twist_joints; // halfway along each forearm
    bool has_knee_helpers; // a joint on each shin, named after the knee
    bool has_long_sword;   // whose tip is below the ground
    bool has_loose_feet;   // which hang from the root
    bool has_thighs_on_spine, has_arms_on_neck;
    bool has_end_markers;  // joints at the tips of the fingers and toes, and on top of the head
    bool has_heel_joints;  // between shin and foot, at the ankle
    bool has_double_knees; // a second joint just below each knee
    bool has_ponytail;     // which starts above the head joint
    bool has_bow;          // two joints in each hand
    bool has_thumb_on_metacarpal; // that of the index finger
    bool lacks_ring_fingers, lacks_thumbs;
    bool lacks_inverse_binds;
    bool lacks_fingers, lacks_toes, lacks_feet, lacks_arms;
    bool has_random_axes;
    bool has_mirrored_side; // its right limbs have negative scales
    bool is_clip_only;      // no skin and no mesh
    bool is_at_first_frame; // its nodes are posed as the clip begins
    bool is_on_all_fours;
    float heading; // degrees about the up axis
    float size;    // multiplies every length; 0: 1
    float seconds; // of the clip; 0: 2
    marrow_conventions conventions;
} person_style;

// It has one clip, at 30 keys a second, in which the left foot stays planted: flat at first, then
// rolling onto its ball. Meanwhile the hips turn and pass over it, the right leg swings, the back
// bends, the arms move, the wrists roll and the fingers curl.
marrow_scene *make_person(person_style style);

// A node by its plain name, whatever it is called; MARROW_NONE if the person lacks it.
marrow_index person_node(const marrow_scene *scene, const char *plain_name);

#endif
