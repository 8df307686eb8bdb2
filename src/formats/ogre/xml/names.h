// The names of Ogre's elements and attributes.
#ifndef MRW_FORMATS_OGRE_XML_NAMES_H
#define MRW_FORMATS_OGRE_XML_NAMES_H

// clang-format off
#define MRW_OGRE_ELEMENTS(ITEM)                                                                    \
    ITEM(MESH, "mesh") ITEM(SKELETON, "skeleton") ITEM(SHAREDGEOMETRY, "sharedgeometry")           \
    ITEM(GEOMETRY, "geometry") ITEM(VERTEXBUFFER, "vertexbuffer") ITEM(VERTEX, "vertex")           \
    ITEM(POSITION, "position") ITEM(NORMAL, "normal") ITEM(TANGENT, "tangent")                     \
    ITEM(BINORMAL, "binormal") ITEM(COLOUR_DIFFUSE, "colour_diffuse")                              \
    ITEM(COLOUR_SPECULAR, "colour_specular") ITEM(TEXCOORD, "texcoord")                            \
    ITEM(SUBMESHES, "submeshes") ITEM(SUBMESH, "submesh") ITEM(FACES, "faces") ITEM(FACE, "face")  \
    ITEM(TEXTURES, "textures") ITEM(TEXTURE, "texture") ITEM(SKELETONLINK, "skeletonlink")         \
    ITEM(BONEASSIGNMENTS, "boneassignments") ITEM(VERTEXBONEASSIGNMENT, "vertexboneassignment")    \
    ITEM(SUBMESHNAMES, "submeshnames") ITEM(SUBMESHNAME, "submeshname")                            \
    ITEM(LEVELOFDETAIL, "levelofdetail") ITEM(LODMANUAL, "lodmanual")                              \
    ITEM(LODGENERATED, "lodgenerated") ITEM(LODFACELIST, "lodfacelist") ITEM(POSES, "poses")       \
    ITEM(POSE, "pose") ITEM(POSEOFFSET, "poseoffset") ITEM(ANIMATIONS, "animations")               \
    ITEM(ANIMATION, "animation") ITEM(BASEINFO, "baseinfo") ITEM(TRACKS, "tracks")                 \
    ITEM(TRACK, "track") ITEM(KEYFRAMES, "keyframes") ITEM(KEYFRAME, "keyframe")                   \
    ITEM(POSEREF, "poseref") ITEM(BONES, "bones") ITEM(BONE, "bone") ITEM(ROTATION, "rotation")    \
    ITEM(AXIS, "axis") ITEM(SCALE, "scale") ITEM(BONEHIERARCHY, "bonehierarchy")                   \
    ITEM(BONEPARENT, "boneparent") ITEM(TRANSLATE, "translate") ITEM(ROTATE, "rotate")             \
    ITEM(ANIMATIONLINKS, "animationlinks") ITEM(ANIMATIONLINK, "animationlink")

// `bone` and `scale` are attributes too.
#define MRW_OGRE_ATTRIBUTES(ITEM)                                                                  \
    ITEM(X, "x") ITEM(Y, "y") ITEM(Z, "z") ITEM(W, "w") ITEM(U, "u") ITEM(V, "v") ITEM(NX, "nx")   \
    ITEM(NY, "ny") ITEM(NZ, "nz") ITEM(V1, "v1") ITEM(V2, "v2") ITEM(V3, "v3")                     \
    ITEM(VALUE, "value") ITEM(VERTEXCOUNT, "vertexcount") ITEM(POSITIONS, "positions")             \
    ITEM(NORMALS, "normals") ITEM(TANGENTS, "tangents") ITEM(BINORMALS, "binormals")               \
    ITEM(COLOURS_DIFFUSE, "colours_diffuse") ITEM(COLOURS_SPECULAR, "colours_specular")            \
    ITEM(TANGENT_DIMENSIONS, "tangent_dimensions") ITEM(TEXTURE_COORDS, "texture_coords")          \
    ITEM(DIMENSIONS_0, "texture_coord_dimensions_0")                                               \
    ITEM(DIMENSIONS_1, "texture_coord_dimensions_1")                                               \
    ITEM(DIMENSIONS_2, "texture_coord_dimensions_2")                                               \
    ITEM(DIMENSIONS_3, "texture_coord_dimensions_3")                                               \
    ITEM(DIMENSIONS_4, "texture_coord_dimensions_4")                                               \
    ITEM(DIMENSIONS_5, "texture_coord_dimensions_5")                                               \
    ITEM(DIMENSIONS_6, "texture_coord_dimensions_6")                                               \
    ITEM(DIMENSIONS_7, "texture_coord_dimensions_7") ITEM(MATERIAL, "material")                    \
    ITEM(USESHAREDVERTICES, "usesharedvertices") ITEM(OPERATIONTYPE, "operationtype")              \
    ITEM(COUNT, "count") ITEM(ALIAS, "alias") ITEM(NAME, "name") ITEM(VERTEXINDEX, "vertexindex")  \
    ITEM(BONEINDEX, "boneindex") ITEM(WEIGHT, "weight") ITEM(INDEX, "index")                       \
    ITEM(STRATEGY, "strategy") ITEM(FROMDEPTHSQUARED, "fromdepthsquared")                          \
    ITEM(MESHNAME, "meshname") ITEM(SUBMESHINDEX, "submeshindex") ITEM(NUMFACES, "numfaces")       \
    ITEM(TARGET, "target") ITEM(LENGTH, "length") ITEM(BASEANIMATIONNAME, "baseanimationname")     \
    ITEM(BASEKEYFRAMETIME, "basekeyframetime") ITEM(TYPE, "type") ITEM(TIME, "time")               \
    ITEM(POSEINDEX, "poseindex") ITEM(INFLUENCE, "influence") ITEM(BLENDMODE, "blendmode")         \
    ITEM(ID, "id") ITEM(ANGLE, "angle") ITEM(FACTOR, "factor") ITEM(PARENT, "parent")              \
    ITEM(SKELETONNAME, "skeletonName")

#define MRW_OGRE_ENUMERATOR(id, text) MRW_OGRE_XML_##id,

typedef enum mrw_ogre_name {
    MRW_OGRE_ELEMENTS(MRW_OGRE_ENUMERATOR)
    MRW_OGRE_XML_DOCUMENT, // the root's parent, and the count of the elements: 64 at most
    MRW_OGRE_ATTRIBUTES(MRW_OGRE_ENUMERATOR)
    MRW_OGRE_XML_NAME_COUNT
} mrw_ogre_name;
// clang-format on

#endif // MRW_FORMATS_OGRE_XML_NAMES_H
