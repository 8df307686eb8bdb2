// The geometry of two-bone IK, on three points in any one space.
#ifndef MRW_ANIM_IK_LIMB_H
#define MRW_ANIM_IK_LIMB_H

#include "base/maths.h"

typedef struct mrw_limb {
    marrow_vec3 upper, middle, end; // where the joints are
    marrow_vec3 straight_bend;      // the way to bend if the limb is straight and has no pole
} mrw_limb;

typedef struct mrw_limb_solution {
    marrow_quat upper_rotation; // about the upper joint
    marrow_vec3 end;            // after that, the middle joint is to turn its bone towards this
} mrw_limb_solution;

// By the law of cosines. `pole` and `softness` are as in marrow_two_bone_ik.
MRW_API mrw_limb_solution mrw_solve_limb(const mrw_limb *limb, marrow_vec3 target, marrow_vec3 pole,
                                         float softness);

#endif // MRW_ANIM_IK_LIMB_H
