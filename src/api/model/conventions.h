#ifndef MARROW_API_CONVENTIONS_H
#define MARROW_API_CONVENTIONS_H

// ---- Axes, units and UV origin ------------------------------------------------------------------

#include "../types.h"

typedef enum marrow_axis {
    MARROW_AXIS_DEFAULT,
    MARROW_AXIS_POSITIVE_X,
    MARROW_AXIS_NEGATIVE_X,
    MARROW_AXIS_POSITIVE_Y,
    MARROW_AXIS_NEGATIVE_Y,
    MARROW_AXIS_POSITIVE_Z,
    MARROW_AXIS_NEGATIVE_Z
} marrow_axis;

typedef enum marrow_uv_origin {
    MARROW_UV_TOP_LEFT,
    MARROW_UV_BOTTOM_LEFT
} marrow_uv_origin;

// The order in which you see the corners of a triangle that faces you.
typedef enum marrow_winding {
    MARROW_WINDING_DEFAULT, // counter-clockwise with right-handed axes, else clockwise
    MARROW_WINDING_COUNTER_CLOCKWISE,
    MARROW_WINDING_CLOCKWISE
} marrow_winding;

// Zeroed: glTF's. The axes are named as you see them when the model faces you.
typedef struct marrow_conventions {
    marrow_axis right;     // to your right; default +X
    marrow_axis up;        // default +Y
    marrow_axis front;     // towards you; default +Z
    float meters_per_unit; // 0: 1
    marrow_uv_origin uv_origin;
    marrow_winding winding;
} marrow_conventions;

// What a file's numbers mean, where it cannot say (Ogre) or says it wrongly. A field that is zero
// stays as the file has it. But once any axis is stated, `front` and `right` default to what makes
// a plain rotation of glTF's axes:
//
//     up     +Y  -Y  +Z  -Z  +X  -X
//     front  +Z  -Z  -Y  +Y  +Z  +Z
//     right  up x front, which is right-handed
typedef struct marrow_source_conventions {
    marrow_axis right, up, front; // named as in marrow_conventions
    float meters_per_unit;
} marrow_source_conventions;

typedef enum marrow_preset {
    //                         right up  front unit UV origin    winding
    MARROW_PRESET_GLTF,     // +X    +Y  +Z    m    top left     counter-clockwise
    MARROW_PRESET_DIRECT3D, // +X    +Y  -Z    m    top left     clockwise
    MARROW_PRESET_UNITY,    // -X    +Y  +Z    m    bottom left  clockwise
    MARROW_PRESET_UNREAL,   // -Y    +Z  +X    cm   top left     counter-clockwise
    MARROW_PRESET_BLENDER   // +X    +Z  -Y    m    bottom left  counter-clockwise
} marrow_preset;

// For marrow_options.conventions. An unknown preset gives glTF's.
MARROW_API marrow_conventions marrow_preset_conventions(marrow_preset preset);

#endif // MARROW_API_CONVENTIONS_H
