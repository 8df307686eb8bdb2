#include "formats/ogre/material/pass/pass.h"

#include "base/maths.h"
#include "formats/ogre/material/blending.h"
#include "formats/ogre/material/pass/stages.h"
#include "formats/ogre/material/pass/unit.h"

static bool mrw_ogre_tracks_vertices(const mrw_ogre_property *property) {
    return mrw_str_is(property->values[0], "vertexcolour");
}

static bool mrw_ogre_read_ambient_or_emissive(void *target, const mrw_ogre_property *property) {
    marrow_phong *phong = &((mrw_ogre_draft *)target)->material.phong;
    marrow_vec3 *colour =
        mrw_str_is(property->name, "ambient") ? &phong->ambient : &phong->emissive;
    return mrw_ogre_tracks_vertices(property) ||
           mrw_ogre_rgba(property, property->count, colour, NULL);
}

// As in Ogre, a later colour does not end the tracking.
static bool mrw_ogre_read_diffuse(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    marrow_phong *phong = &draft->material.phong;
    if (!mrw_ogre_tracks_vertices(property))
        return mrw_ogre_rgba(property, property->count, &phong->diffuse, &phong->opacity);
    draft->tracks_vertex_colours = true;
    return true;
}

// The last number is the exponent, unless there are just three.
static bool mrw_ogre_read_specular(void *target, const mrw_ogre_property *property) {
    marrow_phong *phong = &((mrw_ogre_draft *)target)->material.phong;
    float shininess = phong->shininess;
    size_t count = property->count;
    if (count > 1 && count != 3)
        MRW_CHECK(mrw_ogre_numbers(property, --count, 1, &shininess));
    MRW_CHECK(mrw_ogre_tracks_vertices(property) ||
              mrw_ogre_rgba(property, count, &phong->specular, NULL));
    phong->shininess = shininess;
    return true;
}

static bool mrw_ogre_read_lighting(void *target, const mrw_ogre_property *property) {
    bool is_lit = true;
    MRW_CHECK(mrw_ogre_switch(property->values[0], &is_lit));
    ((mrw_ogre_draft *)target)->material.is_unlit = !is_lit;
    return true;
}

static bool mrw_ogre_skip_shader(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    if (mrw_str_starts(property->name, "fragment_program"))
        draft->has_fragment_shader = true;
    return mrw_warn(draft->context, MARROW_WARNING_SKIPPED, "the shader \"%.*s\" is ignored",
                    MRW_SHOW(property->values[0]));
}

// Without lighting the pass's colours count for nothing, and the vertices' are drawn as they are.
static void mrw_ogre_apply_lighting(mrw_ogre_draft *draft) {
    marrow_material *material = &draft->material;
    material->ignores_vertex_colors = !material->is_unlit && !draft->tracks_vertex_colours;
    if (!material->ignores_vertex_colors) {
        material->phong.diffuse = mrw_vec3(1, 1, 1);
        material->phong.opacity = 1;
    }
    if (material->is_unlit)
        material->phong.specular = material->phong.emissive = mrw_vec3(0, 0, 0);
}

bool mrw_ogre_read_pass(mrw_ogre_draft *draft, const mrw_ogre_block *pass) {
    static const mrw_ogre_property_reader readers[] = {
        {"ambient emissive", mrw_ogre_read_ambient_or_emissive},
        {"diffuse", mrw_ogre_read_diffuse},
        {"specular", mrw_ogre_read_specular},
        {"lighting", mrw_ogre_read_lighting},
        {"scene_blend separate_scene_blend", mrw_ogre_read_blend},
        {"scene_blend_op separate_scene_blend_op", mrw_ogre_read_blend_operation},
        {"alpha_rejection", mrw_ogre_read_rejection},
        {"cull_hardware", mrw_ogre_read_culling},
        {"*_program_ref *_program", mrw_ogre_skip_shader},
        {"texture_unit rtshader_system depth_check depth_write depth_bias depth_func "
         "iteration_depth_bias alpha_to_coverage light_scissor light_clip_planes "
         "transparent_sorting "
         "illumination_stage cull_software normalise_normals shading polygon_mode "
         "polygon_mode_overrideable fog_override colour_write max_lights start_light light_mask "
         "iteration line_width point_size point_sprites point_size_attenuation point_size_min "
         "point_size_max",
         NULL}};
    marrow_phong *phong = &draft->material.phong;
    MRW_CHECK(
        mrw_ogre_read_properties(&draft->materials->library, pass, readers, draft, &draft->extras));
    mrw_ogre_apply_lighting(draft);
    MRW_OGRE_EACH_BLOCK (unit, pass, "texture_unit")
        MRW_CHECK(mrw_ogre_read_unit(draft, unit));
    // In the model a map multiplies its factor, but Ogre adds the texture as it is.
    if (mrw_ogre_find_map(draft, MARROW_SLOT_EMISSIVE) && mrw_vec3_length(phong->emissive) == 0)
        phong->emissive = mrw_vec3(1, 1, 1);
    return mrw_ogre_read_pass_stages(draft, pass);
}
