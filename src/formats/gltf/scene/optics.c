// Cameras, and the lights of KHR_lights_punctual.
#include "formats/gltf/scene/optics.h"

#include "formats/gltf/document/fields.h"

static bool mrw_gltf_read_projection(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_camera *camera = (marrow_camera *)target;
    MRW_CHECK(mrw_gltf_get_floats(gltf, json, "znear", 1, &camera->z_near) &&
              mrw_gltf_get_floats(gltf, json, "zfar", 1, &camera->z_far));
    if (camera->projection == MARROW_PROJECTION_PERSPECTIVE)
        return mrw_gltf_get_floats(gltf, json, "yfov", 1, &camera->y_fov) &&
               mrw_gltf_get_floats(gltf, json, "aspectRatio", 1, &camera->aspect_ratio);
    return mrw_gltf_get_floats(gltf, json, "xmag", 1, &camera->x_mag) &&
           mrw_gltf_get_floats(gltf, json, "ymag", 1, &camera->y_mag);
}

bool mrw_gltf_read_camera(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    static const char *const types[] = {"perspective", "orthographic", NULL};
    marrow_camera camera = marrow_default_camera();
    uint32_t type = mrw_json_get(json, types[1]) && !mrw_json_get(json, types[0]) ? 1 : 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &camera.name, &camera.extras) &&
              mrw_gltf_get_choice(gltf, json, "type", types, &type));
    camera.projection = (marrow_projection)type;
    if (!mrw_json_get(json, types[type]))
        MRW_CHECK(MRW_GLTF_WARN(gltf, types[type], MARROW_WARNING_INVALID, "is missing"));
    return mrw_gltf_read_part(gltf, json, types[type], mrw_gltf_read_projection, &camera) &&
           marrow_add_camera(gltf->builder, &camera) != MARROW_NONE;
}

static bool mrw_gltf_read_spot(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_light *light = (marrow_light *)target;
    return mrw_gltf_get_floats(gltf, json, "innerConeAngle", 1, &light->inner_cone_angle) &&
           mrw_gltf_get_floats(gltf, json, "outerConeAngle", 1, &light->outer_cone_angle);
}

static bool mrw_gltf_read_light(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    (void)unused;
    // Drafts of the extension had ambient lights.
    static const char *const types[] = {"point", "directional", "spot", "ambient", NULL};
    marrow_light light = marrow_default_light();
    uint32_t type = MARROW_LIGHT_POINT;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &light.name, &light.extras) &&
              mrw_gltf_get_choice(gltf, json, "type", types, &type) &&
              mrw_gltf_get_floats(gltf, json, "color", 3, &light.color) &&
              mrw_gltf_get_floats(gltf, json, "intensity", 1, &light.intensity) &&
              mrw_gltf_get_floats(gltf, json, "range", 1, &light.range) &&
              mrw_gltf_read_part(gltf, json, "spot", mrw_gltf_read_spot, &light));
    light.type = (marrow_light_type)type;
    gltf->light_count++;
    return marrow_add_light(gltf->builder, &light) != MARROW_NONE;
}

bool mrw_gltf_read_lights(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    return mrw_gltf_read_parts(gltf, json, "lights", mrw_gltf_read_light, unused);
}
