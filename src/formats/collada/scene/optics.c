// The values of <camera> and <light>, in radians and in the scene's unit.
#include "formats/collada/scene/optics.h"

#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/extras.h"

#define MRW_DAE_DEGREE ((float)(MRW_PI / 180))

// In degrees: the field of view of a camera that states none, and the widest with a finite tangent.
#define MRW_DAE_DEFAULT_FOV 45.0F
#define MRW_DAE_WIDEST_FOV 179.9F

// Reads a child's number, which may not be negative.
static bool mrw_dae_read_amount(mrw_dae_reader *reader, const mrw_dae_element *parent,
                                mrw_dae_name name, float *value) {
    MRW_CHECK(mrw_dae_read_floats(reader->tree, mrw_dae_child(parent, name), value, 1));
    if (*value >= 0)
        return true;
    *value = 0;
    return mrw_warn(mrw_dae_at(reader->tree, parent), MARROW_WARNING_INVALID,
                    "<%s> is negative, and is read as 0", mrw_dae_spelling((int)name));
}

// The factor that takes the element's lengths to the scene's unit.
static bool mrw_dae_length_factor(mrw_dae_reader *reader, const mrw_dae_element *element,
                                  float *factor) {
    mrw_dae_frame frame;
    MRW_CHECK(mrw_dae_find_frame(reader, element, &frame));
    *factor = frame.meters / reader->frame.meters;
    return true;
}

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
    if (x_fov == 0 && y_fov == 0)
        y_fov = MRW_DAE_DEFAULT_FOV;
    float width = tanf(MRW_MIN(x_fov, MRW_DAE_WIDEST_FOV) * MRW_DAE_DEGREE / 2);
    float height = tanf(MRW_MIN(y_fov, MRW_DAE_WIDEST_FOV) * MRW_DAE_DEGREE / 2);
    mrw_dae_complete_view(&width, &height, &camera->aspect_ratio);
    camera->x_fov = 2 * atanf(width);
    camera->y_fov = 2 * atanf(height);
    return true;
}

static bool mrw_dae_read_camera(mrw_dae_reader *reader, const mrw_dae_element *element,
                                marrow_camera *camera) {
    const mrw_dae_element *optics = mrw_dae_child(element, MRW_DAE_OPTICS);
    const mrw_dae_element *orthographic = mrw_dae_child(optics, MRW_DAE_ORTHOGRAPHIC);
    const mrw_dae_element *lens =
        orthographic ? orthographic : mrw_dae_child(optics, MRW_DAE_PERSPECTIVE);
    float factor = 1;
    camera->name = mrw_dae_label(element);
    MRW_CHECK(mrw_dae_length_factor(reader, element, &factor));
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_ASPECT_RATIO, &camera->aspect_ratio));
    MRW_CHECK(
        mrw_dae_read_floats(reader->tree, mrw_dae_child(lens, MRW_DAE_ZNEAR), &camera->z_near, 1));
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_ZFAR, &camera->z_far));
    camera->z_near *= factor;
    camera->z_far *= factor;
    if (!orthographic)
        return mrw_dae_read_perspective(reader, lens, camera);
    camera->projection = MARROW_PROJECTION_ORTHOGRAPHIC;
    camera->x_fov = camera->y_fov = 0;
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_XMAG, &camera->x_mag));
    MRW_CHECK(mrw_dae_read_amount(reader, lens, MRW_DAE_YMAG, &camera->y_mag));
    camera->x_mag *= factor;
    camera->y_mag *= factor;
    mrw_dae_complete_view(&camera->x_mag, &camera->y_mag, &camera->aspect_ratio);
    return true;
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

// The file's angles span the whole cone, and the model's only half. Without an exponent, light
// fills the cone evenly.
static bool mrw_dae_read_cone(mrw_dae_reader *reader, const mrw_dae_element *element,
                              const mrw_dae_element *spot, marrow_light *light) {
    float outer = 180;
    float exponent = 0;
    MRW_CHECK(mrw_dae_read_amount(reader, spot, MRW_DAE_FALLOFF_ANGLE, &outer));
    MRW_CHECK(mrw_dae_read_amount(reader, spot, MRW_DAE_FALLOFF_EXPONENT, &exponent));
    outer = MRW_MIN(outer, 180);
    float softness = exponent > 0 ? 1 : 0;
    mrw_dae_extra_float(reader, element, "spotblend", &softness);
    float inner = outer * (1 - softness);
    mrw_dae_extra_float(reader, element, "hotspot_beam", &inner);
    light->outer_cone_angle = outer * MRW_DAE_DEGREE / 2;
    light->inner_cone_angle = mrw_clamp(inner, 0, outer) * MRW_DAE_DEGREE / 2;
    return true;
}

static bool mrw_dae_read_attenuation(mrw_dae_reader *reader, const mrw_dae_element *shape,
                                     marrow_light *light) {
    float factor = 1;
    light->constant_attenuation = 1;
    MRW_CHECK(mrw_dae_length_factor(reader, shape, &factor));
    MRW_CHECK(mrw_dae_read_amount(reader, shape, MRW_DAE_CONSTANT_ATTENUATION,
                                  &light->constant_attenuation));
    MRW_CHECK(
        mrw_dae_read_amount(reader, shape, MRW_DAE_LINEAR_ATTENUATION, &light->linear_attenuation));
    MRW_CHECK(mrw_dae_read_amount(reader, shape, MRW_DAE_QUADRATIC_ATTENUATION,
                                  &light->quadratic_attenuation));
    light->linear_attenuation /= factor;
    light->quadratic_attenuation /= factor * factor;
    return true;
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
    MRW_CHECK(mrw_dae_read_floats(reader->tree, mrw_dae_child(shape, MRW_DAE_COLOR), color, 3));
    light->name = mrw_dae_label(element);
    light->color = mrw_vec3_load(color);
    mrw_dae_extra_float(reader, element, "intensity", &light->intensity);
    if (!shape || light->type == MARROW_LIGHT_DIRECTIONAL || light->type == MARROW_LIGHT_AMBIENT)
        return true;
    return mrw_dae_read_attenuation(reader, shape, light) &&
           (light->type != MARROW_LIGHT_SPOT || mrw_dae_read_cone(reader, element, shape, light));
}

marrow_index mrw_dae_get_light(mrw_dae_reader *reader, const mrw_dae_element *element) {
    marrow_light light = marrow_default_light();
    if (element->made.light == MARROW_NONE && mrw_dae_read_light(reader, element, &light)) {
        mrw_dae_at(reader->tree, element);
        mrw_dae_edit(reader->tree, element)->made.light = marrow_add_light(reader->builder, &light);
    }
    return element->made.light;
}
