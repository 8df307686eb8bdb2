// The values of <camera> and <light>, in radians and in the scene's unit.
#include "formats/collada/scene/optics.h"

#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/extras.h"
#include "formats/loose_text.h"

#define MRW_DAE_DEGREE ((float)(MRW_PI / 180))

// In degrees: the field of view of a camera that states none, and the widest with a finite tangent.
#define MRW_DAE_DEFAULT_FOV 45.0F
#define MRW_DAE_WIDEST_FOV 179.9F

// Reads a child's number, which may not be negative.
static bool mrw_dae_read_amount(mrw_dae_reader *reader, const mrw_dae_element *parent,
                                mrw_dae_name name, float *value) {
    MRW_CHECK(mrw_dae_read_optional_floats(reader->tree, mrw_dae_child(parent, name), 1, 1, value));
    if (*value >= 0)
        return true;
    *value = 0;
    return mrw_warn(mrw_dae_at(reader->tree, parent), MARROW_WARNING_INVALID,
                    "<%s> is negative, and is read as 0", mrw_dae_spelling((int)name));
}

// Multiplies a value. If that takes it out of range it becomes 0, with a warning.
static bool mrw_dae_scale_value(mrw_dae_reader *reader, const mrw_dae_element *element,
                                float factor, float *value) {
    *value = *value == 0 ? 0 : *value * factor;
    if (fabsf(*value) <= MRW_DAE_GREATEST_VALUE)
        return true;
    *value = 0;
    return mrw_warn(mrw_dae_at(reader->tree, element), MARROW_WARNING_NUMBER,
                    "a value of <%s> is out of range, and is read as 0",
                    mrw_dae_spelling(element->name));
}

// The factor that takes the element's lengths to the scene's unit.
static bool mrw_dae_length_factor(mrw_dae_reader *reader, const mrw_dae_element *element,
                                  float *factor) {
    mrw_dae_frame frame;
    MRW_CHECK(mrw_dae_find_frame(reader, element, &frame));
    *factor = frame.meters / reader->frame.meters;
    return true;
}

// ---- Cameras

// Any two of a view's width, height and their ratio give the third.
static void mrw_dae_complete_view(float *width, float *height, float *ratio) {
    if (*width > 0 && *height > 0)
        *ratio = *width / *height;
    else if (*ratio > 0 && *width > 0)
        *height = *width / *ratio;
    else if (*ratio > 0)
        *width = *height * *ratio;
}

static bool mrw_dae_read_perspective(mrw_dae_reader *reader, const mrw_dae_element *lens,
                                     marrow_camera *camera) {
    float x_fov = 0;
    float y_fov = 0;
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_XFOV, &x_fov));
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_YFOV, &y_fov));
    const float widest = MRW_MAX(x_fov, y_fov);
    if (widest == 0)
        y_fov = MRW_DAE_DEFAULT_FOV;
    if (lens && (widest == 0 || widest > MRW_DAE_WIDEST_FOV))
        MRW_CHECK(
            mrw_warn(mrw_dae_at(reader->tree, lens), MARROW_WARNING_INVALID,
                     "camera \"%s\" has no field of view between 0 and 180 degrees, and gets %s",
                     camera->name, widest == 0 ? "45" : "179.9"));
    float width = tanf(MRW_MIN(x_fov, MRW_DAE_WIDEST_FOV) * MRW_DAE_DEGREE / 2);
    float height = tanf(MRW_MIN(y_fov, MRW_DAE_WIDEST_FOV) * MRW_DAE_DEGREE / 2);
    mrw_dae_complete_view(&width, &height, &camera->aspect_ratio);
    camera->x_fov = 2 * atanf(width);
    camera->y_fov = 2 * atanf(height);
    return true;
}

static bool mrw_dae_read_orthographic(mrw_dae_reader *reader, const mrw_dae_element *lens,
                                      marrow_camera *camera) {
    camera->projection = MARROW_PROJECTION_ORTHOGRAPHIC;
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_XMAG, &camera->x_mag));
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_YMAG, &camera->y_mag));
    mrw_dae_complete_view(&camera->x_mag, &camera->y_mag, &camera->aspect_ratio);
    return camera->x_mag > 0 || camera->y_mag > 0 ||
           mrw_warn(mrw_dae_at(reader->tree, lens), MARROW_WARNING_INVALID,
                    "camera \"%s\" has no <xmag> or <ymag> above 0", camera->name);
}

static bool mrw_dae_read_planes(mrw_dae_reader *reader, const mrw_dae_element *lens,
                                marrow_camera *camera) {
    // Exporters write the largest float for a camera without a far plane.
    float z_far = 0;
    mrw_parse_loose_float(mrw_dae_text(mrw_dae_child(lens, MRW_DAE_ZFAR)), &z_far);
    MRW_CHECK(mrw_dae_read_optional_floats(reader->tree, mrw_dae_child(lens, MRW_DAE_ZNEAR), 1, 1,
                                           &camera->z_near));
    return z_far > MRW_DAE_GREATEST_VALUE ||
           mrw_dae_read_amount(reader, lens, MRW_DAE_ZFAR, &camera->z_far);
}

static bool mrw_dae_read_camera(mrw_dae_reader *reader, const mrw_dae_element *element,
                                marrow_camera *camera) {
    const mrw_dae_element *optics = mrw_dae_child(element, MRW_DAE_OPTICS);
    const mrw_dae_element *orthographic = mrw_dae_child(optics, MRW_DAE_ORTHOGRAPHIC);
    const mrw_dae_element *lens =
        orthographic ? orthographic : mrw_dae_child(optics, MRW_DAE_PERSPECTIVE);
    camera->name = mrw_dae_label(element);
    // Maya's film back gives the aspect ratio, unless the lens does.
    float film_width = 0, film_height = 0;
    mrw_dae_extra_float(reader, element, "horizontal_aperture", &film_width);
    mrw_dae_extra_float(reader, element, "vertical_aperture", &film_height);
    if (film_width > 0 && film_height > 0)
        camera->aspect_ratio = film_width / film_height;
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_ASPECT_RATIO, &camera->aspect_ratio));
    MRW_CHECK(mrw_dae_read_planes(reader, lens, camera));
    MRW_CHECK(orthographic ? mrw_dae_read_orthographic(reader, lens, camera)
                           : mrw_dae_read_perspective(reader, lens, camera));
    float factor = 1;
    float *const lengths[] = {&camera->x_mag, &camera->y_mag, &camera->z_near, &camera->z_far};
    MRW_CHECK(mrw_dae_length_factor(reader, element, &factor));
    for (size_t i = 0; i < MRW_COUNT_OF(lengths); i++)
        MRW_CHECK(mrw_dae_scale_value(reader, element, factor, lengths[i]));
    return mrw_dae_scale_value(reader, element, 1, &camera->aspect_ratio);
}

marrow_index mrw_dae_get_camera(mrw_dae_reader *reader, const mrw_dae_element *element) {
    marrow_camera camera = marrow_default_camera();
    if (element->made.camera == MARROW_NONE && mrw_dae_read_camera(reader, element, &camera)) {
        mrw_dae_at(reader->tree, element);
        mrw_dae_edit(reader->tree, element)->made.camera =
            marrow_add_camera(reader->builder, &camera);
    }
    return element->made.camera;
}

// ---- Lights

// Reads an extra of a light. OpenCOLLADA for 3ds Max has them inside <max_light> or <skylight>.
static float mrw_dae_light_extra(mrw_dae_reader *reader, const mrw_dae_element *light,
                                 const char *spelling, float fallback) {
    mrw_dae_extra_float(reader, light, spelling, &fallback);
    mrw_dae_extra_float(reader, mrw_dae_extra(reader, light, "max_light"), spelling, &fallback);
    mrw_dae_extra_float(reader, mrw_dae_extra(reader, light, "skylight"), spelling, &fallback);
    return fallback;
}

// The file's angles span the whole cone, and the model's only half. Without an exponent, light
// fills the cone evenly.
static bool mrw_dae_read_cone(mrw_dae_reader *reader, const mrw_dae_element *element,
                              const mrw_dae_element *spot, marrow_light *light) {
    float stated = 180;
    float exponent = 0;
    MRW_CHECK(mrw_dae_read_amount(reader, spot, MRW_DAE_FALLOFF_ANGLE, &stated));
    MRW_CHECK(mrw_dae_read_amount(reader, spot, MRW_DAE_FALLOFF_EXPONENT, &exponent));
    float outer = MRW_MIN(stated, 180);
    float inner =
        outer * (1 - mrw_dae_light_extra(reader, element, "spotblend", exponent > 0 ? 1 : 0));

    // FCollada states the second angle, and Maya the penumbra on each side, inwards if negative.
    const float no_angle = -MRW_DAE_GREATEST_VALUE;
    const float penumbra = mrw_dae_light_extra(reader, element, "penumbra_angle", no_angle);
    const float second = mrw_dae_light_extra(reader, element, "outer_cone", stated + 2 * penumbra);
    if (second > no_angle) {
        inner = MRW_MIN(stated, second);
        outer = MRW_MAX(stated, second);
    }
    // 3ds Max states both. Its exporters have two names for the outer one.
    inner = mrw_dae_light_extra(reader, element, "hotspot_beam", inner);
    outer = mrw_dae_light_extra(reader, element, "decay_falloff", outer);
    outer = mrw_clamp(mrw_dae_light_extra(reader, element, "falloff", outer), 0, 180);
    light->outer_cone_angle = outer * MRW_DAE_DEGREE / 2;
    light->inner_cone_angle = mrw_clamp(inner, 0, outer) * MRW_DAE_DEGREE / 2;
    return true;
}

// The distance at which 3ds Max's far attenuation, or Blender's sphere, ends the light; or 0.
static float mrw_dae_light_range(mrw_dae_reader *reader, const mrw_dae_element *element) {
    const float sphere_bit = 64; // in Blender's `mode`
    if (fmodf(mrw_dae_light_extra(reader, element, "mode", 0), 2 * sphere_bit) >= sphere_bit)
        return mrw_dae_light_extra(reader, element, "dist", 0);
    bool has_range = false;
    mrw_dae_extra_flag(reader, element, "use_far_attenuation", &has_range);
    mrw_dae_extra_flag(reader, mrw_dae_extra(reader, element, "max_light"), "use_far_attenuation",
                       &has_range);
    const float end = mrw_dae_light_extra(reader, element, "far_attenuation_end", 0);
    return has_range ? mrw_dae_light_extra(reader, element, "attenuation_far_end", end) : 0;
}

static bool mrw_dae_read_attenuation(mrw_dae_reader *reader, const mrw_dae_element *element,
                                     const mrw_dae_element *shape, marrow_light *light) {
    float factor = 1;
    light->constant_attenuation = 1;
    light->range = fmaxf(mrw_dae_light_range(reader, element), 0);
    return mrw_dae_length_factor(reader, element, &factor) &&
           mrw_dae_read_amount(reader, shape, MRW_DAE_CONSTANT_ATTENUATION,
                               &light->constant_attenuation) &&
           mrw_dae_read_amount(reader, shape, MRW_DAE_LINEAR_ATTENUATION,
                               &light->linear_attenuation) &&
           mrw_dae_read_amount(reader, shape, MRW_DAE_QUADRATIC_ATTENUATION,
                               &light->quadratic_attenuation) &&
           mrw_dae_scale_value(reader, element, factor, &light->range) &&
           mrw_dae_scale_value(reader, element, 1 / factor, &light->linear_attenuation) &&
           mrw_dae_scale_value(reader, element, 1 / (factor * factor),
                               &light->quadratic_attenuation);
}

// OpenCOLLADA for 3ds Max has put its multiplier into the colour since 2014, and does not say
// whether it did. A light's own colour is at most 1 and usually near that, which tells.
static void mrw_dae_apply_multiplier(float multiplier, marrow_light *light) {
    const float peak = fmaxf(fmaxf(light->color.x, light->color.y), light->color.z);
    const float rounding = 1.001F;
    const bool is_in_color =
        multiplier > 1 ? peak > rounding : peak <= fmaxf(multiplier, 0) * rounding;
    light->intensity *= is_in_color ? 1 : multiplier;
}

static bool mrw_dae_read_light(mrw_dae_reader *reader, const mrw_dae_element *element,
                               marrow_light *light) {
    // In the order of marrow_light_type.
    static const mrw_dae_name shapes[] = {MRW_DAE_POINT, MRW_DAE_DIRECTIONAL, MRW_DAE_SPOT,
                                          MRW_DAE_AMBIENT};
    const mrw_dae_element *shape = NULL;
    for (size_t i = 0; !shape && i < MRW_COUNT_OF(shapes); i++) {
        shape = mrw_dae_child(element, shapes[i]);
        light->type = shape ? (marrow_light_type)i : MARROW_LIGHT_POINT;
    }
    float color[3] = {1, 1, 1};
    MRW_CHECK(mrw_dae_read_optional_floats(reader->tree, mrw_dae_child(shape, MRW_DAE_COLOR), 3, 3,
                                           color));
    light->name = mrw_dae_label(element);
    light->color = mrw_vec3_load(color);
    light->intensity = mrw_dae_light_extra(reader, element, "intensity", 1);
    mrw_dae_apply_multiplier(mrw_dae_light_extra(reader, element, "multiplier", 1), light);
    if (shape && (light->type == MARROW_LIGHT_POINT || light->type == MARROW_LIGHT_SPOT))
        MRW_CHECK(mrw_dae_read_attenuation(reader, element, shape, light));
    return (light->type != MARROW_LIGHT_SPOT || mrw_dae_read_cone(reader, element, shape, light)) &&
           mrw_ok(reader->context);
}

marrow_index mrw_dae_get_light(mrw_dae_reader *reader, const mrw_dae_element *element) {
    marrow_light light = marrow_default_light();
    if (element->made.light == MARROW_NONE && mrw_dae_read_light(reader, element, &light)) {
        mrw_dae_at(reader->tree, element);
        mrw_dae_edit(reader->tree, element)->made.light = marrow_add_light(reader->builder, &light);
    }
    return element->made.light;
}
