// The names of elements and attributes that the reader knows, and what each element holds.
#ifndef MRW_FORMATS_COLLADA_DOCUMENT_NAMES_H
#define MRW_FORMATS_COLLADA_DOCUMENT_NAMES_H

#include "base/common.h"

typedef enum mrw_dae_content {
    MRW_DAE_HOLDS_ELEMENTS,
    MRW_DAE_HOLDS_TEXT,
    MRW_DAE_HOLDS_FLOATS,
    MRW_DAE_HOLDS_INDICES,
    MRW_DAE_HOLDS_UNREAD // what the model has no place for: the element is kept empty
} mrw_dae_content;

// Attributes come first. Code tests for ranges of names, so each of these stays together: what a
// node instances, the transforms, the arrays, the primitives, all of materials, the shaders, and
// the numbers of an effect.
// clang-format off
#define MRW_DAE_NAMES(X) \
    /* attributes */ \
    X(ID, "id", TEXT) X(SID, "sid", TEXT) X(NAME_ATTRIBUTE, "name", TEXT) X(URL, "url", TEXT) \
    X(TARGET, "target", TEXT) X(SEMANTIC, "semantic", TEXT) X(OFFSET, "offset", TEXT) \
    X(SET, "set", TEXT) X(COUNT, "count", TEXT) X(STRIDE, "stride", TEXT) X(TYPE, "type", TEXT) \
    X(SYMBOL, "symbol", TEXT) X(INPUT_SET, "input_set", TEXT) X(TEXCOORD, "texcoord", TEXT) \
    X(OPAQUE, "opaque", TEXT) X(REF, "ref", TEXT) X(METER, "meter", TEXT) \
    X(METHOD, "method", TEXT) X(START, "start", TEXT) X(END, "end", TEXT) \
    X(VERSION, "version", TEXT) X(PROFILE, "profile", TEXT) X(PRE_BEHAVIOR, "pre_behavior", TEXT) \
    X(POST_BEHAVIOR, "post_behavior", TEXT) \
    X(BUMPTYPE, "bumptype", TEXT) X(BASE, "base", TEXT) \
    /* the document */ \
    X(ROOT, "COLLADA", ELEMENTS) X(ASSET, "asset", ELEMENTS) \
    X(CONTRIBUTOR, "contributor", ELEMENTS) X(UNIT, "unit", ELEMENTS) X(SCENE, "scene", ELEMENTS) \
    X(INSTANCE_VISUAL_SCENE, "instance_visual_scene", ELEMENTS) X(EXTRA, "extra", ELEMENTS) \
    X(TECHNIQUE, "technique", ELEMENTS) X(TECHNIQUE_COMMON, "technique_common", ELEMENTS) \
    X(LIBRARY_ANIMATION_CLIPS, "library_animation_clips", ELEMENTS) \
    X(LIBRARY_ANIMATIONS, "library_animations", ELEMENTS) \
    X(LIBRARY_CAMERAS, "library_cameras", ELEMENTS) \
    X(LIBRARY_CONTROLLERS, "library_controllers", ELEMENTS) \
    X(LIBRARY_EFFECTS, "library_effects", ELEMENTS) \
    X(LIBRARY_GEOMETRIES, "library_geometries", ELEMENTS) \
    X(LIBRARY_IMAGES, "library_images", ELEMENTS) \
    X(LIBRARY_KINEMATICS_MODELS, "library_kinematics_models", ELEMENTS) \
    X(LIBRARY_LIGHTS, "library_lights", ELEMENTS) \
    X(LIBRARY_MATERIALS, "library_materials", ELEMENTS) \
    X(LIBRARY_NODES, "library_nodes", ELEMENTS) \
    X(LIBRARY_PHYSICS_MODELS, "library_physics_models", ELEMENTS) \
    X(LIBRARY_VISUAL_SCENES, "library_visual_scenes", ELEMENTS) \
    X(AUTHORING_TOOL, "authoring_tool", TEXT) X(COPYRIGHT, "copyright", TEXT) \
    X(UP_AXIS, "up_axis", TEXT) \
    X(PHYSICS_MODEL, "physics_model", UNREAD) X(KINEMATICS_MODEL, "kinematics_model", UNREAD) \
    X(SPLINE, "spline", UNREAD) X(BREP, "brep", UNREAD) X(CONVEX_MESH, "convex_mesh", UNREAD) \
    /* nodes */ \
    X(VISUAL_SCENE, "visual_scene", ELEMENTS) X(NODE, "node", ELEMENTS) \
    X(INSTANCE_NODE, "instance_node", ELEMENTS) \
    X(INSTANCE_GEOMETRY, "instance_geometry", ELEMENTS) \
    X(INSTANCE_CONTROLLER, "instance_controller", ELEMENTS) \
    X(INSTANCE_CAMERA, "instance_camera", ELEMENTS) X(INSTANCE_LIGHT, "instance_light", ELEMENTS) \
    X(BIND_MATERIAL, "bind_material", ELEMENTS) \
    X(INSTANCE_MATERIAL, "instance_material", ELEMENTS) \
    X(BIND_VERTEX_INPUT, "bind_vertex_input", ELEMENTS) X(BIND, "bind", ELEMENTS) \
    X(SKELETON, "skeleton", TEXT) \
    /* transforms */ \
    X(TRANSLATE, "translate", FLOATS) X(ROTATE, "rotate", FLOATS) X(SCALE, "scale", FLOATS) \
    X(MATRIX, "matrix", FLOATS) X(LOOKAT, "lookat", FLOATS) X(SKEW, "skew", FLOATS) \
    /* sources */ \
    X(SOURCE, "source", TEXT) \
    X(FLOAT_ARRAY, "float_array", FLOATS) X(INT_ARRAY, "int_array", FLOATS) \
    X(NAME_ARRAY, "Name_array", TEXT) X(IDREF_ARRAY, "IDREF_array", TEXT) \
    X(SIDREF_ARRAY, "SIDREF_array", TEXT) \
    X(ACCESSOR, "accessor", ELEMENTS) X(PARAM, "param", ELEMENTS) X(INPUT, "input", ELEMENTS) \
    /* geometry */ \
    X(GEOMETRY, "geometry", ELEMENTS) X(MESH, "mesh", ELEMENTS) X(VERTICES, "vertices", ELEMENTS) \
    X(LINES, "lines", ELEMENTS) X(LINESTRIPS, "linestrips", ELEMENTS) \
    X(TRIANGLES, "triangles", ELEMENTS) X(TRISTRIPS, "tristrips", ELEMENTS) \
    X(TRIFANS, "trifans", ELEMENTS) X(POLYLIST, "polylist", ELEMENTS) \
    X(POLYGONS, "polygons", ELEMENTS) X(PH, "ph", ELEMENTS) \
    X(P, "p", INDICES) X(H, "h", INDICES) X(VCOUNT, "vcount", INDICES) X(V, "v", INDICES) \
    /* controllers */ \
    X(CONTROLLER, "controller", ELEMENTS) X(SKIN, "skin", ELEMENTS) X(JOINTS, "joints", ELEMENTS) \
    X(VERTEX_WEIGHTS, "vertex_weights", ELEMENTS) X(MORPH, "morph", ELEMENTS) \
    X(TARGETS, "targets", ELEMENTS) \
    X(BIND_SHAPE_MATRIX, "bind_shape_matrix", FLOATS) \
    /* animation */ \
    X(ANIMATION, "animation", ELEMENTS) X(SAMPLER, "sampler", ELEMENTS) \
    X(CHANNEL, "channel", ELEMENTS) X(ANIMATION_CLIP, "animation_clip", ELEMENTS) \
    X(INSTANCE_ANIMATION, "instance_animation", ELEMENTS) \
    /* materials */ \
    X(MATERIAL, "material", ELEMENTS) X(INSTANCE_EFFECT, "instance_effect", ELEMENTS) \
    X(SETPARAM, "setparam", ELEMENTS) X(EFFECT, "effect", ELEMENTS) \
    X(NEWPARAM, "newparam", ELEMENTS) X(PROFILE_COMMON, "profile_COMMON", ELEMENTS) \
    X(CONSTANT, "constant", ELEMENTS) X(LAMBERT, "lambert", ELEMENTS) X(PHONG, "phong", ELEMENTS) \
    X(BLINN, "blinn", ELEMENTS) X(EMISSION, "emission", ELEMENTS) X(AMBIENT, "ambient", ELEMENTS) \
    X(DIFFUSE, "diffuse", ELEMENTS) X(SPECULAR, "specular", ELEMENTS) \
    X(SHININESS, "shininess", ELEMENTS) X(REFLECTIVE, "reflective", ELEMENTS) \
    X(REFLECTIVITY, "reflectivity", ELEMENTS) X(TRANSPARENT, "transparent", ELEMENTS) \
    X(TRANSPARENCY, "transparency", ELEMENTS) \
    X(INDEX_OF_REFRACTION, "index_of_refraction", ELEMENTS) X(BUMP, "bump", ELEMENTS) \
    X(SAMPLER2D, "sampler2D", ELEMENTS) X(SAMPLERCUBE, "samplerCUBE", ELEMENTS) \
    X(SURFACE, "surface", ELEMENTS) X(INSTANCE_IMAGE, "instance_image", ELEMENTS) \
    X(IMAGE, "image", ELEMENTS) X(CREATE_2D, "create_2d", ELEMENTS) \
    X(SAMPLER_IMAGE, "sampler_image", ELEMENTS) \
    X(TEXTURE, "texture", TEXT) X(COLOR, "color", TEXT) X(FLOAT, "float", TEXT) \
    X(FLOAT3, "float3", TEXT) X(FLOAT4, "float4", TEXT) X(WRAP_S, "wrap_s", TEXT) \
    X(WRAP_T, "wrap_t", TEXT) X(MINFILTER, "minfilter", TEXT) X(MAGFILTER, "magfilter", TEXT) \
    X(MIPFILTER, "mipfilter", TEXT) X(INIT_FROM, "init_from", TEXT) X(HEX, "hex", TEXT) \
    X(DATA, "data", TEXT) \
    /* cameras and lights */ \
    X(CAMERA, "camera", ELEMENTS) X(OPTICS, "optics", ELEMENTS) \
    X(PERSPECTIVE, "perspective", ELEMENTS) X(ORTHOGRAPHIC, "orthographic", ELEMENTS) \
    X(LIGHT, "light", ELEMENTS) X(DIRECTIONAL, "directional", ELEMENTS) \
    X(POINT, "point", ELEMENTS) X(SPOT, "spot", ELEMENTS) \
    X(XFOV, "xfov", TEXT) X(YFOV, "yfov", TEXT) X(XMAG, "xmag", TEXT) X(YMAG, "ymag", TEXT) \
    X(ASPECT_RATIO, "aspect_ratio", TEXT) X(ZNEAR, "znear", TEXT) X(ZFAR, "zfar", TEXT) \
    X(CONSTANT_ATTENUATION, "constant_attenuation", TEXT) \
    X(LINEAR_ATTENUATION, "linear_attenuation", TEXT) \
    X(QUADRATIC_ATTENUATION, "quadratic_attenuation", TEXT) \
    X(FALLOFF_ANGLE, "falloff_angle", TEXT) X(FALLOFF_EXPONENT, "falloff_exponent", TEXT)
// clang-format on

#define MRW_DAE_AS_CONSTANT(constant, spelling, content) MRW_DAE_##constant,

typedef enum mrw_dae_name {
    MRW_DAE_NAMES(MRW_DAE_AS_CONSTANT)
    // An element of some exporter's own. As an attribute, that element's spelling.
    MRW_DAE_FOREIGN,
    // In place of an attribute, the text that the element holds.
    MRW_DAE_CONTENT
} mrw_dae_name;

MRW_INLINE bool mrw_dae_is_transform(int name) {
    return name >= MRW_DAE_TRANSLATE && name <= MRW_DAE_SKEW;
}

MRW_INLINE bool mrw_dae_is_array(int name) {
    return name >= MRW_DAE_FLOAT_ARRAY && name <= MRW_DAE_SIDREF_ARRAY;
}

// Sources, their inputs and index lists: what is not needed once the meshes and curves are made.
MRW_INLINE bool mrw_dae_is_raw_data(int name) {
    return (name >= MRW_DAE_SOURCE && name <= MRW_DAE_INPUT) ||
           (name >= MRW_DAE_P && name <= MRW_DAE_V);
}

MRW_INLINE bool mrw_dae_is_primitive(int name) {
    return name >= MRW_DAE_LINES && name <= MRW_DAE_POLYGONS;
}

#define MRW_DAE_AS_SPELLING(constant, spelling, content) spelling,

// Indexed by mrw_dae_name.
MRW_INLINE const char *const *mrw_dae_spellings(void) {
    static const char *const spellings[] = {MRW_DAE_NAMES(MRW_DAE_AS_SPELLING) "extra"};
    return spellings;
}

MRW_INLINE const char *mrw_dae_spelling(int name) {
    return mrw_dae_spellings()[name];
}

#endif // MRW_FORMATS_COLLADA_DOCUMENT_NAMES_H
