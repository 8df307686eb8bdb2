// The values that objects start from.
#include "base/maths.h"

static const marrow_extras mrw_no_extras = {"", NULL, 0};

marrow_node marrow_default_node(void) {
    marrow_node node = MRW_ZERO;
    node.name = node.source_id = "";
    node.source_index = node.parent = node.camera = node.light = node.lod_group = MARROW_NONE;
    node.transform = mrw_transform_identity();
    node.world = mrw_mat4_identity();
    node.extras = mrw_no_extras;
    return node;
}

marrow_instance marrow_default_instance(void) {
    marrow_instance instance = MRW_ZERO;
    instance.node = instance.mesh = instance.skin = MARROW_NONE;
    return instance;
}

marrow_primitive marrow_default_primitive(void) {
    marrow_primitive primitive = MRW_ZERO;
    primitive.vertex_set = primitive.material = MARROW_NONE;
    return primitive;
}

marrow_skin marrow_default_skin(void) {
    marrow_skin skin = MRW_ZERO;
    skin.root = MARROW_NONE;
    return skin;
}

marrow_material marrow_default_material(void) {
    const marrow_vec3 white = {1, 1, 1};
    marrow_material material = MRW_ZERO;
    material.name = "";
    material.base_color = material.specular_glossiness.diffuse = mrw_vec4(1, 1, 1, 1);
    material.metallic = material.roughness = material.emissive_strength = 1;
    material.alpha_cutoff = 0.5F;
    material.phong.diffuse = material.specular_glossiness.specular = white;
    material.phong.opacity = material.specular_glossiness.glossiness = material.specular = 1;
    material.diffuse_transmission_color = material.specular_color = white;
    material.attenuation_color = white;
    material.ior = 1.5F;
    material.iridescence_ior = 1.3F;
    material.iridescence_thickness_min = 100;
    material.iridescence_thickness_max = 400;
    material.extras = mrw_no_extras;
    return material;
}

marrow_map marrow_default_map(void) {
    marrow_map map;
    memset(&map, 0, sizeof map);
    map.texture = MARROW_NONE;
    map.strength = map.scale.x = map.scale.y = 1;
    return map;
}

marrow_texture marrow_default_texture(void) {
    marrow_texture texture = MRW_ZERO;
    texture.image = texture.ktx2_image = texture.webp_image = texture.dds_image = MARROW_NONE;
    texture.avif_image = MARROW_NONE;
    return texture;
}

marrow_camera marrow_default_camera(void) {
    marrow_camera camera = MRW_ZERO;
    camera.forward = mrw_vec3(0, 0, -1);
    camera.up = mrw_vec3(0, 1, 0);
    return camera;
}

marrow_light marrow_default_light(void) {
    marrow_light light = MRW_ZERO;
    light.color = mrw_vec3(1, 1, 1);
    light.intensity = 1;
    light.outer_cone_angle = (float)(MRW_PI / 4);
    light.forward = mrw_vec3(0, 0, -1);
    light.up = mrw_vec3(0, 1, 0);
    return light;
}
