// Cameras, and the lights of KHR_lights_punctual.
#include "formats/gltf/scene/optics.h"

#include "base/maths.h"
#include "formats/gltf/document/fields.h"

// A wrong clipping plane is only a warning: the camera still tells what it looks at.
static bool mrw_gltf_read_planes(mrw_gltf *gltf, const mrw_json *json, marrow_camera *camera) {
    const bool is_perspective = camera->projection == MARROW_PROJECTION_PERSPECTIVE;
    MRW_CHECK(mrw_gltf_require_float(gltf, json, "znear", is_perspective ? FLT_MIN : 0, FLT_MAX,
                                     &camera->z_near) ||
              mrw_gltf_forgive(gltf, "it is read as 0"));
    if (is_perspective && !mrw_json_get(json, "zfar"))
        return true;
    return mrw_gltf_require_float(gltf, json, "zfar", nextafterf(camera->z_near, FLT_MAX), FLT_MAX,
                                  &camera->z_far) ||
           mrw_gltf_forgive(gltf, "there is no far plane");
}

static MRW_RARE bool mrw_gltf_read_projection(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_camera *camera = (marrow_camera *)target;
    MRW_CHECK(mrw_gltf_read_planes(gltf, json, camera));
    if (camera->projection == MARROW_PROJECTION_PERSPECTIVE)
        return mrw_gltf_get_float(gltf, json, "aspectRatio", FLT_MIN, FLT_MAX,
                                  &camera->aspect_ratio) &&
               mrw_gltf_require_float(gltf, json, "yfov", FLT_MIN, (float)MRW_PI, &camera->y_fov);
    MRW_CHECK(mrw_gltf_require_float(gltf, json, "xmag", -FLT_MAX, FLT_MAX, &camera->x_mag) &&
              mrw_gltf_require_float(gltf, json, "ymag", -FLT_MAX, FLT_MAX, &camera->y_mag));
    return (camera->x_mag != 0 && camera->y_mag != 0) ||
           MRW_GLTF_INVALID(gltf, camera->x_mag == 0 ? "xmag" : "ymag", "must not be 0");
}

bool mrw_gltf_read_camera(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    static const char *const types[] = {"perspective", "orthographic", NULL};
    marrow_camera camera = marrow_default_camera();
    uint32_t type = mrw_json_get(json, types[1]) && !mrw_json_get(json, types[0]) ? 1 : 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &camera.name, &camera.extras));
    MRW_CHECK(mrw_gltf_require_choice(gltf, json, "type", types, &type) ||
              mrw_gltf_forgive(gltf, "the camera's other members tell it"));
    camera.projection = (marrow_projection)type;
    const bool is_sound =
        mrw_gltf_require(gltf, json, types[type]) &&
        mrw_gltf_read_part(gltf, json, types[type], mrw_gltf_read_projection, &camera);
    return (is_sound || mrw_gltf_set_aside(gltf, MRW_GLTF_CAMERA, index)) &&
           marrow_add_camera(gltf->builder, &camera) != MARROW_NONE;
}

static MRW_RARE bool mrw_gltf_read_spot(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_light *light = (marrow_light *)target;
    const float widest = 1.5708F; // a right angle, as exporters round it up
    return mrw_gltf_get_float(gltf, json, "outerConeAngle", FLT_MIN, widest,
                              &light->outer_cone_angle) &&
           mrw_gltf_get_float(gltf, json, "innerConeAngle", 0, light->outer_cone_angle,
                              &light->inner_cone_angle);
}

static MRW_RARE bool mrw_gltf_read_light(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    (void)unused;
    // Drafts of the extension had ambient lights.
    static const char *const types[] = {"point", "directional", "spot", "ambient", NULL};
    const marrow_index index = (marrow_index)gltf->light_count++;
    marrow_light light = marrow_default_light();
    uint32_t type = MARROW_LIGHT_POINT;
    MRW_CHECK(mrw_gltf_require_choice(gltf, json, "type", types, &type) ||
              mrw_gltf_set_aside(gltf, MRW_GLTF_LIGHT, index));
    light.type = (marrow_light_type)type;
    const bool has_cone =
        (light.type != MARROW_LIGHT_SPOT || mrw_gltf_require(gltf, json, "spot")) &&
        mrw_gltf_read_part(gltf, json, "spot", mrw_gltf_read_spot, &light);
    return (has_cone || mrw_gltf_forgive(gltf, "the cone has its default angles")) &&
           mrw_gltf_get_common(gltf, json, &light.name, &light.extras) &&
           mrw_gltf_get_floats(gltf, json, "color", 3, &light.color) &&
           mrw_gltf_get_float(gltf, json, "intensity", 0, FLT_MAX, &light.intensity) &&
           mrw_gltf_get_float(gltf, json, "range", FLT_MIN, FLT_MAX, &light.range) &&
           marrow_add_light(gltf->builder, &light) != MARROW_NONE;
}

bool mrw_gltf_read_lights(mrw_gltf *gltf, const mrw_json *json, void *unused) {
    return mrw_gltf_require(gltf, json, "lights") &&
           mrw_gltf_read_optional_parts(gltf, json, "lights", mrw_gltf_read_light, unused);
}
