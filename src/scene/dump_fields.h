// Which fields of the model's structs a dump has. Names and arrays are written by dump.c, and
// what follows from other fields (children, world matrices, most bounds) not at all.
#ifndef MRW_SCENE_DUMP_FIELDS_H
#define MRW_SCENE_DUMP_FIELDS_H

#include "scene/dump_text.h"

// clang-format off
#define MRW_DUMP_ROW(type, member, kind, choices, is_always_written) \
    {#member, offsetof(marrow_##type, member), sizeof(((marrow_##type *)0)->member), kind, choices, \
     is_always_written}

// These are left out where they hold their default,
#define MRW_DUMP(type, member, kind) MRW_DUMP_ROW(type, member, MRW_DUMP_##kind, NULL, false)
#define MRW_DUMP_ENUM(type, member, choices) MRW_DUMP_ROW(type, member, MRW_DUMP_CHOICE, choices, false)
#define MRW_DUMP_BOOL(type, member) MRW_DUMP_ENUM(type, member, "false true")
// and these, for which 0 is a value like any other, never.
#define MRW_DUMP_ALWAYS(type, member, kind) MRW_DUMP_ROW(type, member, MRW_DUMP_##kind, NULL, true)
#define MRW_DUMP_ALWAYS_ENUM(type, member, choices) \
    MRW_DUMP_ROW(type, member, MRW_DUMP_CHOICE, choices, true)

#define MRW_DUMP_AXES "default +x -x +y -y +z -z"
#define MRW_DUMP_WRAPS "repeat clamp mirror border"
#define MRW_DUMP_FILTERS "default nearest linear none"

static const mrw_dump_field mrw_dump_scene_fields[] = {
    MRW_DUMP_ALWAYS(scene, default_subscene, INDEX),
    MRW_DUMP(scene, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_asset_fields[] = {
    MRW_DUMP(asset, format, TEXT),
    MRW_DUMP(asset, version, TEXT),
    MRW_DUMP(asset, generator, TEXT),
    MRW_DUMP(asset, copyright, TEXT),
    MRW_DUMP(asset, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_conventions_fields[] = {
    MRW_DUMP_ENUM(conventions, right, MRW_DUMP_AXES),
    MRW_DUMP_ENUM(conventions, up, MRW_DUMP_AXES),
    MRW_DUMP_ENUM(conventions, front, MRW_DUMP_AXES),
    MRW_DUMP(conventions, meters_per_unit, FLOATS),
    MRW_DUMP_ENUM(conventions, uv_origin, "top_left bottom_left"),
    MRW_DUMP_ENUM(conventions, winding, "default counter_clockwise clockwise"),
};

static const mrw_dump_field mrw_dump_subscene_fields[] = {
    MRW_DUMP(subscene, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_node_fields[] = {
    MRW_DUMP(node, source_id, TEXT),
    MRW_DUMP(node, source_index, INDEX),
    MRW_DUMP(node, parent, INDEX),
    MRW_DUMP(node, transform.translation, FLOATS),
    MRW_DUMP(node, transform.rotation, FLOATS),
    MRW_DUMP(node, transform.scale, FLOATS),
    MRW_DUMP(node, camera, INDEX),
    MRW_DUMP(node, light, INDEX),
    MRW_DUMP(node, lod_group, INDEX),
    MRW_DUMP(node, lod_level, NUMBER),
    MRW_DUMP_BOOL(node, is_joint),
    MRW_DUMP_BOOL(node, is_helper),
    MRW_DUMP_BOOL(node, is_hidden),
    MRW_DUMP_BOOL(node, is_collision),
    MRW_DUMP(node, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_instance_fields[] = {
    MRW_DUMP(instance, node, INDEX),
    MRW_DUMP(instance, mesh, INDEX),
    MRW_DUMP(instance, skin, INDEX),
};

static const mrw_dump_field mrw_dump_mesh_fields[] = {
    MRW_DUMP(mesh, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_morph_fields[] = {
    MRW_DUMP(morph, weight, FLOATS),
};

static const mrw_dump_field mrw_dump_primitive_fields[] = {
    MRW_DUMP_ENUM(primitive, topology, "triangles lines points"),
    MRW_DUMP_ALWAYS(primitive, vertex_set, INDEX),
    MRW_DUMP_ALWAYS(primitive, index_count, NUMBER),
    MRW_DUMP(primitive, material, INDEX),
    MRW_DUMP(primitive, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_variant_material_fields[] = {
    MRW_DUMP_ALWAYS(variant_material, variant, INDEX),
    MRW_DUMP_ALWAYS(variant_material, material, INDEX),
};

static const mrw_dump_field mrw_dump_vertex_set_fields[] = {
    MRW_DUMP_ALWAYS(vertex_set, vertex_count, NUMBER),
    MRW_DUMP(vertex_set, influence_count, NUMBER),
    MRW_DUMP(vertex_set, lost_weight, FLOATS),
};

static const mrw_dump_field mrw_dump_stream_fields[] = {
    MRW_DUMP_ALWAYS_ENUM(stream, attribute, "position normal tangent texcoord color custom"),
    MRW_DUMP(stream, set, NUMBER),
};

static const mrw_dump_field mrw_dump_morph_target_fields[] = {
    MRW_DUMP_ALWAYS(morph_target, morph, INDEX),
    MRW_DUMP_ALWAYS(morph_target, delta_count, NUMBER),
};

static const mrw_dump_field mrw_dump_skin_fields[] = {
    MRW_DUMP(skin, root, INDEX),
    MRW_DUMP(skin, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_clip_fields[] = {
    MRW_DUMP(clip, start, FLOATS),
    MRW_DUMP_ALWAYS(clip, duration, FLOATS),
    MRW_DUMP_BOOL(clip, is_additive),
    MRW_DUMP_BOOL(clip, is_cumulative),
    MRW_DUMP(clip, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_channel_fields[] = {
    MRW_DUMP_ALWAYS(channel, node, INDEX),
    MRW_DUMP_ALWAYS_ENUM(channel, property, "translation rotation scale weights pointer"),
    MRW_DUMP_ENUM(channel, interpolation, "linear step cubic nlerp"),
    MRW_DUMP(channel, first_weight, NUMBER),
    MRW_DUMP(channel, pointer, TEXT),
    MRW_DUMP(channel, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_material_fields[] = {
    MRW_DUMP(material, base_color, FLOATS),
    MRW_DUMP(material, metallic, FLOATS),
    MRW_DUMP(material, roughness, FLOATS),
    MRW_DUMP(material, emissive, FLOATS),
    MRW_DUMP(material, emissive_strength, FLOATS),
    MRW_DUMP_ENUM(material, alpha_mode, "opaque mask blend premultiplied add multiply"),
    MRW_DUMP(material, alpha_cutoff, FLOATS),
    MRW_DUMP_BOOL(material, is_double_sided),
    MRW_DUMP_BOOL(material, is_inside_out),
    MRW_DUMP_BOOL(material, is_unlit),
    MRW_DUMP_BOOL(material, ignores_vertex_colors),
    MRW_DUMP(material, features, NUMBER),
    MRW_DUMP(material, phong.ambient, FLOATS),
    MRW_DUMP(material, phong.diffuse, FLOATS),
    MRW_DUMP(material, phong.specular, FLOATS),
    MRW_DUMP(material, phong.emissive, FLOATS),
    MRW_DUMP(material, phong.shininess, FLOATS),
    MRW_DUMP(material, phong.opacity, FLOATS),
    MRW_DUMP(material, phong.reflective, FLOATS),
    MRW_DUMP(material, phong.reflectivity, FLOATS),
    MRW_DUMP_BOOL(material, phong.is_blinn),
    MRW_DUMP(material, specular_glossiness.diffuse, FLOATS),
    MRW_DUMP(material, specular_glossiness.specular, FLOATS),
    MRW_DUMP(material, specular_glossiness.glossiness, FLOATS),
    MRW_DUMP_BOOL(material, has_untextured_diffuse),
    MRW_DUMP(material, anisotropy_strength, FLOATS),
    MRW_DUMP(material, anisotropy_rotation, FLOATS),
    MRW_DUMP(material, clearcoat, FLOATS),
    MRW_DUMP(material, clearcoat_roughness, FLOATS),
    MRW_DUMP(material, diffuse_transmission, FLOATS),
    MRW_DUMP(material, diffuse_transmission_color, FLOATS),
    MRW_DUMP(material, dispersion, FLOATS),
    MRW_DUMP(material, ior, FLOATS),
    MRW_DUMP(material, iridescence, FLOATS),
    MRW_DUMP(material, iridescence_ior, FLOATS),
    MRW_DUMP(material, iridescence_thickness_min, FLOATS),
    MRW_DUMP(material, iridescence_thickness_max, FLOATS),
    MRW_DUMP(material, sheen_color, FLOATS),
    MRW_DUMP(material, sheen_roughness, FLOATS),
    MRW_DUMP(material, specular, FLOATS),
    MRW_DUMP(material, specular_color, FLOATS),
    MRW_DUMP(material, transmission, FLOATS),
    MRW_DUMP(material, thickness, FLOATS),
    MRW_DUMP(material, attenuation_distance, FLOATS),
    MRW_DUMP(material, attenuation_color, FLOATS),
    MRW_DUMP(material, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_map_fields[] = {
    MRW_DUMP_ALWAYS_ENUM(map, slot,
        "base_color metallic_roughness normal occlusion emissive anisotropy clearcoat "
        "clearcoat_roughness clearcoat_normal diffuse_transmission diffuse_transmission_color "
        "iridescence iridescence_thickness sheen_color sheen_roughness specular specular_color "
        "transmission thickness specular_glossiness ambient shininess opacity transparency height "
        "reflection layer"),
    MRW_DUMP_ALWAYS(map, texture, INDEX),
    MRW_DUMP(map, texcoord_set, NUMBER),
    MRW_DUMP_ENUM(map, channels, "default alpha luminance rgb"),
    MRW_DUMP(map, strength, FLOATS),
    MRW_DUMP(map, offset, FLOATS),
    MRW_DUMP(map, scale, FLOATS),
    MRW_DUMP(map, rotation, FLOATS),
    MRW_DUMP(map, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_variant_fields[] = {
    MRW_DUMP(variant, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_texture_fields[] = {
    MRW_DUMP(texture, image, INDEX),
    MRW_DUMP(texture, ktx2_image, INDEX),
    MRW_DUMP(texture, webp_image, INDEX),
    MRW_DUMP(texture, dds_image, INDEX),
    MRW_DUMP(texture, avif_image, INDEX),
    MRW_DUMP(texture, sampler.name, TEXT),
    MRW_DUMP_ENUM(texture, sampler.wrap_u, MRW_DUMP_WRAPS),
    MRW_DUMP_ENUM(texture, sampler.wrap_v, MRW_DUMP_WRAPS),
    MRW_DUMP_ENUM(texture, sampler.mag_filter, MRW_DUMP_FILTERS),
    MRW_DUMP_ENUM(texture, sampler.min_filter, MRW_DUMP_FILTERS),
    MRW_DUMP_ENUM(texture, sampler.mip_filter, MRW_DUMP_FILTERS),
    MRW_DUMP(texture, sampler.extras, EXTRAS),
    MRW_DUMP(texture, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_image_fields[] = {
    MRW_DUMP(image, uri, TEXT),
    MRW_DUMP(image, path, FILE),
    MRW_DUMP_ENUM(image, type, "unknown png jpeg tga bmp gif psd hdr pnm tiff dds ktx2 webp avif"),
    MRW_DUMP_BOOL(image, is_srgb),
    MRW_DUMP(image, pixels.width, NUMBER),
    MRW_DUMP(image, pixels.height, NUMBER),
    MRW_DUMP(image, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_camera_fields[] = {
    MRW_DUMP_ALWAYS_ENUM(camera, projection, "perspective orthographic"),
    MRW_DUMP(camera, x_fov, FLOATS),
    MRW_DUMP(camera, y_fov, FLOATS),
    MRW_DUMP(camera, x_mag, FLOATS),
    MRW_DUMP(camera, y_mag, FLOATS),
    MRW_DUMP(camera, aspect_ratio, FLOATS),
    MRW_DUMP(camera, z_near, FLOATS),
    MRW_DUMP(camera, z_far, FLOATS),
    MRW_DUMP(camera, forward, FLOATS),
    MRW_DUMP(camera, up, FLOATS),
    MRW_DUMP(camera, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_light_fields[] = {
    MRW_DUMP_ALWAYS_ENUM(light, type, "point directional spot ambient"),
    MRW_DUMP(light, color, FLOATS),
    MRW_DUMP(light, intensity, FLOATS),
    MRW_DUMP(light, range, FLOATS),
    MRW_DUMP(light, inner_cone_angle, FLOATS),
    MRW_DUMP(light, outer_cone_angle, FLOATS),
    MRW_DUMP(light, constant_attenuation, FLOATS),
    MRW_DUMP(light, linear_attenuation, FLOATS),
    MRW_DUMP(light, quadratic_attenuation, FLOATS),
    MRW_DUMP(light, forward, FLOATS),
    MRW_DUMP(light, up, FLOATS),
    MRW_DUMP(light, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_lod_group_fields[] = {
    MRW_DUMP_ENUM(lod_group, metric, "unstated distance coverage pixel_size pixel_count"),
};

static const mrw_dump_field mrw_dump_lod_level_fields[] = {
    MRW_DUMP_ALWAYS(lod_level, node, INDEX),
    MRW_DUMP_ALWAYS(lod_level, mesh, INDEX),
    MRW_DUMP(lod_level, threshold, FLOATS),
};

static const mrw_dump_field mrw_dump_buffer_fields[] = {
    MRW_DUMP(buffer, uri, TEXT),
    MRW_DUMP_ALWAYS(buffer, size, NUMBER),
    MRW_DUMP(buffer, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_buffer_view_fields[] = {
    MRW_DUMP_ALWAYS(buffer_view, buffer, INDEX),
    MRW_DUMP(buffer_view, offset, NUMBER),
    MRW_DUMP_ALWAYS(buffer_view, size, NUMBER),
    MRW_DUMP(buffer_view, stride, NUMBER),
    MRW_DUMP(buffer_view, target, NUMBER),
    MRW_DUMP(buffer_view, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_accessor_fields[] = {
    MRW_DUMP_ALWAYS(accessor, view, INDEX),
    MRW_DUMP_ALWAYS(accessor, component, NUMBER),
    MRW_DUMP_ALWAYS_ENUM(accessor, type, "scalar vec2 vec3 vec4 mat2 mat3 mat4"),
    MRW_DUMP_BOOL(accessor, is_normalized),
    MRW_DUMP(accessor, offset, NUMBER),
    MRW_DUMP_ALWAYS(accessor, count, NUMBER),
    MRW_DUMP(accessor, extras, EXTRAS),
};

static const mrw_dump_field mrw_dump_accessor_sparse_fields[] = {
    MRW_DUMP_ALWAYS(accessor_sparse, count, NUMBER),
    MRW_DUMP_ALWAYS(accessor_sparse, index_view, INDEX),
    MRW_DUMP(accessor_sparse, index_offset, NUMBER),
    MRW_DUMP_ALWAYS(accessor_sparse, index_component, NUMBER),
    MRW_DUMP_ALWAYS(accessor_sparse, value_view, INDEX),
    MRW_DUMP(accessor_sparse, value_offset, NUMBER),
};

static const mrw_dump_field mrw_dump_warning_fields[] = {
    MRW_DUMP(warning, file, FILE),
    MRW_DUMP(warning, line, NUMBER),
    MRW_DUMP(warning, path, TEXT),
    MRW_DUMP_ALWAYS(warning, count, NUMBER),
};
// clang-format on

#endif // MRW_SCENE_DUMP_FIELDS_H
