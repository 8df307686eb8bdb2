// marrow: loads glTF, Collada and Ogre files into one model, and poses it. MIT licence at the end.
//
// 1. BUILD. In one C99 or C++11 file:
//
//        #define MARROW_IMPLEMENTATION
//        #include "marrow.h"
//
//        cc game.c $(pkg-config --cflags --libs libcjson libxml-2.0 stb) -lm
//
//    Define any of these for that file. None changes a struct or a declaration.
//
//        MARROW_NO_GLTF            no glTF, and no need for cJSON
//        MARROW_NO_COLLADA         no Collada
//        MARROW_NO_OGRE            no Ogre; with MARROW_NO_COLLADA, no need for libxml2
//        MARROW_NO_IMAGES          no decoding of images or .zae, and no need for stb_image
//        MARROW_NO_STDIO           no calls to the operating system: files come from you
//        MARROW_NO_SIMD            plain C only
//        MARROW_LOAD_ONLY          only loading, the builder, sampling, world matrices, palettes
//        MARROW_CJSON_HEADER       where your own copy is, such as "vendor/cJSON.h"
//        MARROW_STB_IMAGE_HEADER   likewise; marrow compiles a private copy of it
//
// 2. LOAD. The content tells the format. Whatever it is, the scene is plain arrays linked by index,
//    right-handed, Y up and in metres, and has been checked so that you need not.
//
//        marrow_error error;
//        marrow_scene *scene = marrow_load_file("hero.dae", NULL, &error);
//        if (!scene)
//            puts(error.message);
//
// 3. UPLOAD. Each of scene->vertex_sets is a vertex buffer: marrow_pack_vertices fills it with your
//    structs, and marrow_list_draws says what to draw with which material.
//
// 4. ANIMATE. Make a pose for each character, and then for each frame:
//
//        marrow_pose *pose = marrow_create_pose(scene, NULL, &error);
//
//        const marrow_clip *clip = &scene->clips[0];
//        marrow_sample_clip(scene, clip, clip->start + seconds, MARROW_PLAY_LOOPED, pose);
//        marrow_compute_world(scene, NULL, pose);
//        marrow_fill_palette(scene, 0, pose, palette, capacity);
//
// 5. FREE.
//
//        marrow_free_pose(pose);
//        marrow_free(scene);
//
// The same rules hold throughout:
//
// - A zeroed options struct means the defaults. `options`, `allocator` and `error` may be NULL.
// - A call that makes an object returns NULL on failure and says why in `error`, its last argument.
//   The object is yours until its marrow_free_ call, and keeps a copy of its allocator.
// - Every other call works in memory of yours, and gives a marrow_status if it can fail. A buffer
//   is followed by its `capacity`, in items unless bytes are stated.
// - There is no global state, and nothing is printed. Threads may share whatever is const.
// - Structs grow only at their end, so zero them or name their fields, and expect new enum values.
//
// The declarations below are the reference. The implementation follows them.
#ifndef MARROW_H
#define MARROW_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

// clang-format off
#include "status.h"
#include "model/geometry.h"
#include "model/material.h"
#include "model/clip.h"
#include "model/conventions.h"
#include "model/accessor.h"
#include "model/scene.h"
#include "loading/files.h"
#include "loading/gltf.h"
#include "loading/collada.h"
#include "loading/ogre.h"
#include "loading/load.h"
#include "animation/pose.h"
#include "animation/deform.h"
#include "animation/blend.h"
#include "animation/compress.h"
#include "animation/ik.h"
#include "animation/timing.h"
#include "animation/culling.h"
#include "animation/maths.h"
#include "animation/bind.h"
#include "animation/humanoid.h"
#include "animation/retarget.h"
#include "animation/skeleton.h"
#include "animation/motion.h"
#include "drawing/draw.h"
#include "drawing/pack.h"
#include "drawing/pixels.h"
#include "model/dump.h"
#include "building/builder.h"
#include "building/faces.h"
#include "building/format.h"
// clang-format on

#ifdef __cplusplus
}
#endif

#endif // MARROW_H
