// Pieces of Ogre XML for tests, and calls that load them as "m.mesh.xml" and its neighbours.
#ifndef TESTS_OGRE_TEXT_H
#define TESTS_OGRE_TEXT_H

#include "support.h"

#define XYZ(x, y, z) " x='" #x "' y='" #y "' z='" #z "'"
#define POSITION(x, y, z) "<position" XYZ(x, y, z) "/>"
#define NORMAL(x, y, z) "<normal" XYZ(x, y, z) "/>"
#define VERTEX(children) "<vertex>" children "</vertex>"
#define BUFFER(flags, vertices) "<vertexbuffer " flags ">" vertices "</vertexbuffer>"
#define CORNERS                                                                                    \
    BUFFER("positions='true'",                                                                     \
           VERTEX(POSITION(0, 0, 0)) VERTEX(POSITION(1, 0, 0)) VERTEX(POSITION(0, 1, 0)))
#define GEOMETRY(buffers) "<geometry>" buffers "</geometry>"
#define SHARED(buffers) "<sharedgeometry>" buffers "</sharedgeometry>"
#define FACE(a, b, c) "<face v1='" #a "' v2='" #b "' v3='" #c "'/>"
#define FACES(faces) "<faces>" faces "</faces>"
#define TRIANGLE FACES(FACE(0, 1, 2)) GEOMETRY(CORNERS)
#define SUBMESH(attributes, children) "<submesh " attributes ">" children "</submesh>"
#define MESH(submeshes, rest) "<mesh><submeshes>" submeshes "</submeshes>" rest "</mesh>"
#define WEIGHT(vertex, bone, weight)                                                               \
    "<vertexboneassignment vertexindex='" #vertex "' boneindex='" #bone "' weight='" #weight "'/>"
#define WEIGHTS(weights) "<boneassignments>" weights "</boneassignments>"
#define LINK "<skeletonlink name='m.skeleton'/>"

#define BONE(id, name, children) "<bone id='" #id "' name='" name "'>" children "</bone>"
#define UNTURNED TURN("rotation", 0, 1, 0, 0)
#define PLAIN_BONE(id, name) BONE(id, name, POSITION(0, 0, 0) UNTURNED)
#define PARENT(bone, parent)                                                                       \
    "<bonehierarchy><boneparent bone='" bone "' parent='" parent "'/></bonehierarchy>"
#define SKELETON(bones, rest) "<skeleton><bones>" bones "</bones>" rest "</skeleton>"
#define TURN(element, angle, x, y, z)                                                              \
    "<" element " angle='" #angle "'><axis" XYZ(x, y, z) "/></" element ">"
#define KEY(time, children) "<keyframe time='" #time "'>" children "</keyframe>"
#define TRACK(attributes, keys) "<track " attributes "><keyframes>" keys "</keyframes></track>"
#define TRACKS(tracks) "<tracks>" tracks "</tracks>"
#define BASE(name, time) "<baseinfo baseanimationname='" name "' basekeyframetime='" #time "'/>"
#define ANIMATION(name, length, children)                                                          \
    "<animations><animation name='" name "' length='" #length "'>" children                        \
    "</animation></animations>"

// `skeleton` is "m.skeleton.xml", and may be NULL. With a NULL `mesh` it is the model.
marrow_scene *load_ogre(const char *mesh, const char *skeleton);
void assert_ogre_fails(const char *mesh, const char *skeleton, marrow_status code,
                       const char *words);
void assert_ogre_warns(const char *mesh, const char *skeleton, marrow_warning_code code,
                       const char *words);

// A triangle of material "M", with this script as "m.material".
marrow_scene *load_ogre_script(const char *script);

// The same for the content of M's one pass.
marrow_scene *load_ogre_pass(const char *pass);

// The rest pose with a clip sampled into it. Free it.
marrow_pose *ogre_pose_at(const marrow_scene *scene, const char *clip, float time);

#endif
