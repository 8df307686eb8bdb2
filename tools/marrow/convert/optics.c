// Cameras, and lights as KHR_lights_punctual.
#include "converter.h"

#include <math.h>

#define RIGHT_ANGLE 1.5707962F    // the float just below it
#define WIDE_SCREEN (16.0F / 9)   // for a camera that states only its width
#define USUAL_NEAR_PLANE 0.01F    // metres
#define USUAL_FAR_PLANE 100000.0F // metres past the near one

marrow_quat aim(marrow_vec3 forward, marrow_vec3 up) {
    const marrow_vec3 y = up, z = {-forward.x, -forward.y, -forward.z};
    const marrow_vec3 x = {y.y * z.z - y.z * z.y, y.z * z.x - y.x * z.z, y.x * z.y - y.y * z.x};
    // Each row is the rotation times four of one of its components. The longest is the most exact.
    const float rows[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                              {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                              {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                              {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    size_t best = 3;
    for (size_t i = 0; i < 3; i++)
        best = rows[i][i] > rows[best][best] ? i : best;
    const float *q = rows[best];
    const float length = sqrtf(q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3]);
    return (marrow_quat){q[0] / length, q[1] / length, q[2] / length, q[3] / length};
}

// ---- Cameras

static float ratio_of(converter *job, const marrow_camera *camera) {
    if (camera->aspect_ratio > 0)
        return camera->aspect_ratio;
    warn(&job->losses, "camera \"%s\" has no aspect ratio, and gets 16:9", camera->name);
    return WIDE_SCREEN;
}

static void write_planes(converter *job, json *out, const marrow_camera *camera) {
    const bool is_flat = camera->projection == MARROW_PROJECTION_ORTHOGRAPHIC;
    float z_near = camera->z_near, z_far = camera->z_far;
    if (z_near <= 0)
        z_near = is_flat ? 0 : USUAL_NEAR_PLANE;
    if (z_far <= z_near)
        z_far = is_flat ? 2 * z_near + USUAL_FAR_PLANE : 0;
    if (z_near != camera->z_near || z_far != camera->z_far)
        warn(&job->losses, "camera \"%s\" gets clipping planes that glTF allows", camera->name);
    json_float(out, "znear", z_near);
    if (z_far > 0)
        json_float(out, "zfar", z_far);
}

static void write_perspective(converter *job, json *out, const marrow_camera *camera) {
    float y_fov = camera->y_fov, ratio = camera->aspect_ratio;
    if (y_fov <= 0 && camera->x_fov > 0) {
        ratio = ratio_of(job, camera);
        y_fov = 2 * atanf(tanf(camera->x_fov / 2) / ratio);
    }
    if (y_fov <= 0) {
        warn(&job->losses, "camera \"%s\" has no field of view, and gets 45 degrees", camera->name);
        y_fov = RIGHT_ANGLE / 2;
    }
    json_float(out, "yfov", y_fov);
    if (ratio > 0)
        json_float(out, "aspectRatio", ratio);
}

static void write_orthographic(converter *job, json *out, const marrow_camera *camera) {
    float x_mag = camera->x_mag, y_mag = camera->y_mag;
    if (x_mag == 0 && y_mag == 0) {
        warn(&job->losses, "camera \"%s\" has no size, and gets a height of 2", camera->name);
        y_mag = 1;
    }
    if (x_mag == 0)
        x_mag = y_mag * ratio_of(job, camera);
    if (y_mag == 0)
        y_mag = x_mag / ratio_of(job, camera);
    json_float(out, "xmag", x_mag);
    json_float(out, "ymag", y_mag);
}

void write_cameras(converter *job) {
    for (size_t i = 0; i < job->scene->camera_count; i++) {
        const marrow_camera *camera = &job->scene->cameras[i];
        const bool is_flat = camera->projection == MARROW_PROJECTION_ORTHOGRAPHIC;
        const char *type = is_flat ? "orthographic" : "perspective";
        json *out = begin_item(&job->glb, LIST_CAMERAS);
        json_name(out, camera->name);
        json_string(out, "type", type);
        json_object(out, type);
        (is_flat ? write_orthographic : write_perspective)(job, out, camera);
        write_planes(job, out, camera);
        json_end(out);
        write_attachments(job, out, &camera->extras);
        end_item(&job->glb, LIST_CAMERAS);
    }
}

// ---- Lights

void number_lights(converter *job) {
    job->lights = allocate_indices(job->scene->light_count);
    marrow_index count = 0;
    for (size_t i = 0; i < job->scene->light_count; i++) {
        if (job->scene->lights[i].type == MARROW_LIGHT_AMBIENT)
            warn(&job->losses, "the ambient light \"%s\" is left out", job->scene->lights[i].name);
        else
            job->lights[i] = count++;
    }
}

// What a light is divided by at one metre, where glTF's is divided by 1.
static float attenuation_of(converter *job, const marrow_light *light) {
    const float near_terms = light->constant_attenuation + light->linear_attenuation;
    if (near_terms > 0)
        warn(&job->losses, "light \"%s\" now fades by the inverse square law", light->name);
    const float sum = near_terms + light->quadratic_attenuation;
    return sum > 0 ? sum : 1;
}

static void write_cone(json *out, const marrow_light *light) {
    const float outer = clamp(light->outer_cone_angle, 1e-6F, RIGHT_ANGLE);
    json_object(out, "spot");
    json_float(out, "innerConeAngle", clamp(light->inner_cone_angle, 0, nextafterf(outer, 0)));
    json_float(out, "outerConeAngle", outer);
    json_end(out);
}

static void write_light(converter *job, json *out, const marrow_light *light) {
    static const char *const types[] = {[MARROW_LIGHT_POINT] = "point",
                                        [MARROW_LIGHT_DIRECTIONAL] = "directional",
                                        [MARROW_LIGHT_SPOT] = "spot"};
    const marrow_vec3 own = light->color;
    const float peak = fmaxf(fmaxf(own.x, own.y), fmaxf(own.z, 1));
    const float color[] = {fmaxf(own.x / peak, 0), fmaxf(own.y / peak, 0), fmaxf(own.z / peak, 0)};
    if (fminf(fminf(own.x, own.y), fminf(own.z, light->intensity)) < 0)
        warn(&job->losses, "what is negative of light \"%s\" is left out", light->name);
    json_object(out, NULL);
    json_name(out, light->name);
    json_string(out, "type", types[light->type]);
    json_floats(out, "color", color, 3);
    json_float(out, "intensity", fmaxf(light->intensity * peak / attenuation_of(job, light), 0));
    if (light->range > 0)
        json_float(out, "range", light->range);
    if (light->type == MARROW_LIGHT_SPOT)
        write_cone(out, light);
    write_attachments(job, out, &light->extras);
    json_end(out);
}

void write_lights(converter *job, json *out) {
    json_object(out, "KHR_lights_punctual");
    json_array(out, "lights");
    for (size_t i = 0; i < job->scene->light_count; i++)
        if (job->lights[i] != MARROW_NONE)
            write_light(job, out, &job->scene->lights[i]);
    json_end(out);
    if (json_end(out))
        use_extension(&job->glb, "KHR_lights_punctual");
}
