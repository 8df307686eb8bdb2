// From a material to uniforms and OpenGL's state. Nothing here asks which format it came from.
#include "materials.h"

#include "shaders.h"

#include <math.h>

static const marrow_slot slots[MAP_UNIT_COUNT] = {
    [UNIT_BASE_COLOR] = MARROW_SLOT_BASE_COLOR,
    [UNIT_METALLIC_ROUGHNESS] = MARROW_SLOT_METALLIC_ROUGHNESS,
    [UNIT_NORMAL] = MARROW_SLOT_NORMAL,
    [UNIT_OCCLUSION] = MARROW_SLOT_OCCLUSION,
    [UNIT_EMISSIVE] = MARROW_SLOT_EMISSIVE,
    [UNIT_OPACITY] = MARROW_SLOT_OPACITY,
    [UNIT_TRANSPARENCY] = MARROW_SLOT_TRANSPARENCY,
};

static const struct {
    GLenum source, destination;
} blend_factors[] = {
    [MARROW_ALPHA_OPAQUE] = {GL_ONE, GL_ZERO},
    [MARROW_ALPHA_MASK] = {GL_ONE, GL_ZERO},
    [MARROW_ALPHA_BLEND] = {GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA},
    [MARROW_ALPHA_PREMULTIPLIED] = {GL_ONE, GL_ONE_MINUS_SRC_ALPHA},
    [MARROW_ALPHA_ADD] = {GL_ONE, GL_ONE},
    [MARROW_ALPHA_MULTIPLY] = {GL_DST_COLOR, GL_ZERO},
};

const marrow_material *material_of(const marrow_scene *scene, const marrow_draw *draw) {
    static const marrow_material plain = {.base_color = {0.8F, 0.8F, 0.8F, 1}, .roughness = 0.7F};
    return draw->material == MARROW_NONE ? &plain : &scene->materials[draw->material];
}

bool is_translucent(const marrow_material *material) {
    return material->alpha_mode != MARROW_ALPHA_OPAQUE && material->alpha_mode != MARROW_ALPHA_MASK;
}

// Returns false when the map's image is not on the GPU.
static bool bind_map(const gpu_model *model, const marrow_map *map, GLuint unit) {
    marrow_index image = model->scene->textures[map->texture].image;
    if (image == MARROW_NONE || !model->images[image])
        return false;
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, model->images[image]);
    glBindSampler(unit, model->samplers[map->texture]);
    return true;
}

static void use_maps(const gpu_model *model, const marrow_material *material) {
    GLint sets[MAP_UNIT_COUNT], channels[MAP_UNIT_COUNT] = {0};
    float strengths[MAP_UNIT_COUNT] = {0};
    marrow_vec2 transforms[MAP_UNIT_COUNT][3] = {{{0, 0}}};
    for (GLuint unit = 0; unit < MAP_UNIT_COUNT; unit++) {
        const marrow_map *map = marrow_find_map(material, slots[unit]);
        sets[unit] = -1;
        if (!map || !bind_map(model, map, unit))
            continue;
        float cosine = cosf(map->rotation), sine = sinf(map->rotation);
        sets[unit] = map->texcoord_set == 1;
        strengths[unit] = map->strength;
        channels[unit] = (GLint)map->channels;
        transforms[unit][0] = (marrow_vec2){cosine * map->scale.x, -sine * map->scale.x};
        transforms[unit][1] = (marrow_vec2){sine * map->scale.y, cosine * map->scale.y};
        transforms[unit][2] = map->offset;
    }
    glUniform1iv(uniform("map_sets"), MAP_UNIT_COUNT, sets);
    glUniform1iv(uniform("map_channels"), MAP_UNIT_COUNT, channels);
    // White in place of a missing emissive image would drown the whole surface.
    if (sets[UNIT_EMISSIVE] < 0 && marrow_find_map(material, MARROW_SLOT_EMISSIVE))
        glUniform3f(uniform("emissive"), 0, 0, 0);
    glUniform1fv(uniform("map_strengths"), MAP_UNIT_COUNT, strengths);
    glUniformMatrix3x2fv(uniform("map_transforms"), MAP_UNIT_COUNT, GL_FALSE, &transforms[0][0].x);
}

static void use_factors(const marrow_material *material) {
    marrow_vec4 color = material->base_color;
    marrow_vec3 emissive = material->emissive;
    float strength = material->emissive_strength;
    bool is_masked = material->alpha_mode == MARROW_ALPHA_MASK;
    glUniform4f(uniform("base_color"), color.x, color.y, color.z, color.w);
    glUniform3f(uniform("emissive"), emissive.x * strength, emissive.y * strength,
                emissive.z * strength);
    glUniform1f(uniform("metallic"), material->metallic);
    glUniform1f(uniform("roughness"), material->roughness);
    glUniform1f(uniform("alpha_cutoff"), is_masked ? material->alpha_cutoff : -1);
    glUniform1i(uniform("uses_vertex_colors"), !material->ignores_vertex_colors);
}

void use_material(const gpu_model *model, const marrow_draw *draw) {
    const marrow_material *material = material_of(model->scene, draw);
    use_factors(material);
    use_maps(model, material);
    // Only lines and points can still lack normals.
    bool has_normals = model->scene->vertex_sets[draw->vertex_set].normals != NULL;
    glUniform1i(uniform("is_unlit"), material->is_unlit || !has_normals);

    (is_translucent(material) ? glEnable : glDisable)(GL_BLEND);
    glBlendFunc(blend_factors[material->alpha_mode].source,
                blend_factors[material->alpha_mode].destination);
    glDepthMask(!is_translucent(material));

    (material->is_double_sided ? glDisable : glEnable)(GL_CULL_FACE);
    glCullFace(material->is_inside_out ? GL_FRONT : GL_BACK);
    glFrontFace(draw->is_mirrored ? GL_CW : GL_CCW);
}
