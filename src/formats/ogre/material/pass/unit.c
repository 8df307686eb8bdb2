#include "formats/ogre/material/pass/unit.h"

#include "base/maths.h"
#include "formats/loose_text.h"
#include "formats/ogre/material/pass/combiner.h"
#include "formats/ogre/material/pass/sampler.h"
#include "formats/ogre/material/pass/stages.h"
#include "formats/textures.h"
#include "io/files/path.h"

// A `transform` that slants the texture by more than this, in UV units, gets a warning.
#define MRW_OGRE_SHEAR_TOLERANCE 1e-3F

typedef struct mrw_ogre_unit {
    mrw_ogre_library *library;
    mrw_ogre_map image;
    mrw_str name, alias;
    float scroll[2], scale[2], degrees;
    mrw_ogre_layer_op colour, alpha;
    bool is_cubic, is_environment_map, lacks_mipmaps;
    bool is_rendered; // by the engine, as a shadow map is
    mrw_ogre_extras extras;
} mrw_ogre_unit;

// ---- The image

// `texture FILE [type] [mipmaps] [format]`, whose options may come in any order.
static bool mrw_ogre_read_texture(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    size_t place = 0;
    MRW_CHECK(mrw_ogre_set_file(unit->library->context, property, &place, &unit->image));
    unit->is_cubic = mrw_str_is(property->name, "cubic_texture");
    unit->lacks_mipmaps = false;
    for (; place < property->count && mrw_str_is(property->name, "texture"); place++) {
        unit->is_cubic = unit->is_cubic || mrw_str_is(property->values[place], "cubic");
        unit->lacks_mipmaps = unit->lacks_mipmaps || mrw_str_is(property->values[place], "0");
    }
    return true;
}

// Either a list of frames and a duration, or "name.png COUNT DURATION" for name_0.png and so on.
static bool mrw_ogre_read_animated_texture(void *target, const mrw_ogre_property *property) {
    mrw_context *context = ((mrw_ogre_unit *)target)->library->context;
    mrw_str *file = &((mrw_ogre_unit *)target)->image.file;
    float frames = 0;
    MRW_CHECK(mrw_ogre_read_texture(target, property));
    if (property->count == 3 && mrw_ogre_numbers(property, 1, 1, &frames)) {
        const size_t dot = mrw_str_find_last(*file, '.');
        const mrw_str stem = mrw_str_head(*file, dot), rest = mrw_str_skip(*file, dot);
        *file = mrw_str_of(mrw_push_format(context, MARROW_LIFETIME_LOAD, "%.*s_0%.*s",
                                           MRW_SHOW(stem), MRW_SHOW(rest)));
    }
    return file->data && mrw_warn(context, MARROW_WARNING_SKIPPED,
                                  "only the first frame of an `anim_texture` is kept");
}

static bool mrw_ogre_read_texture_alias(void *target, const mrw_ogre_property *property) {
    ((mrw_ogre_unit *)target)->alias = property->values[0];
    return property->count > 0;
}

static bool mrw_ogre_read_content_type(void *target, const mrw_ogre_property *property) {
    const marrow_index type = mrw_ogre_choose(property->values[0], "named shadow compositor");
    MRW_CHECK(type != MARROW_NONE);
    ((mrw_ogre_unit *)target)->is_rendered = type > 0;
    return true;
}

static bool mrw_ogre_read_sampling(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    if (!mrw_str_is(property->name, "sampler_ref"))
        return mrw_ogre_read_sampler_property(&unit->image.sampler, property);
    return property->count > 0 &&
           mrw_ogre_use_sampler(unit->library, property->values[0], &unit->image.sampler);
}

// ---- Its UVs

static bool mrw_ogre_read_texcoord_set(void *target, const mrw_ogre_property *property) {
    return mrw_ogre_uv_set(property, 0, &((mrw_ogre_unit *)target)->image.map.texcoord_set);
}

// Whether the map's placement stays finite when V is flipped, which adds up these numbers.
static bool mrw_ogre_has_finite_placement(const marrow_map *map) {
    return mrw_is_finite(2 * (fabsf(map->offset.x) + fabsf(map->offset.y) + fabsf(map->scale.x) +
                              fabsf(map->scale.y)));
}

// Ogre divides by the scale, scrolls, and then rotates, all about the middle of the image.
static bool mrw_ogre_read_placement(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    mrw_ogre_unit next = *unit;
    if (mrw_str_is(property->name, "rotate"))
        MRW_CHECK(mrw_ogre_numbers(property, 0, 1, &next.degrees));
    else
        MRW_CHECK(mrw_ogre_numbers(property, 0, 2,
                                   mrw_str_is(property->name, "scale") ? next.scale : next.scroll));
    MRW_CHECK(next.scale[0] != 0 && next.scale[1] != 0);
    marrow_map *map = &next.image.map;
    map->scale.x = 1 / next.scale[0];
    map->scale.y = 1 / next.scale[1];
    map->offset.x = 0.5F + (next.scroll[0] - map->scale.x / 2);
    map->offset.y = 0.5F + (next.scroll[1] - map->scale.y / 2);
    map->rotation = 0;
    mrw_rotate_map(map, next.degrees);
    MRW_CHECK(mrw_ogre_has_finite_placement(map));
    *unit = next;
    return true;
}

// A 4x4 matrix, row by row. It and the three properties above replace each other.
static bool mrw_ogre_read_uv_matrix(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    float m[16];
    MRW_CHECK(mrw_ogre_numbers(property, 0, 16, m));
    marrow_map map = unit->image.map;
    map.rotation = atan2f(0 - m[4], m[0]);
    const float sine = sinf(map.rotation), cosine = cosf(map.rotation);
    map.offset.x = m[3];
    map.offset.y = m[7];
    map.scale.x = m[0] * cosine - m[4] * sine;
    map.scale.y = m[1] * sine + m[5] * cosine;
    MRW_CHECK(mrw_ogre_has_finite_placement(&map));
    unit->image.map = map;
    return fabsf(m[1] * cosine - m[5] * sine) <= MRW_OGRE_SHEAR_TOLERANCE ||
           mrw_warn(unit->library->context, MARROW_WARNING_APPROXIMATED,
                    "the shear of a texture's `transform` is left out");
}

// ---- Its role

// These two are kept as extras as well, since the model holds only part of what they say.
static bool mrw_ogre_read_env_map(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    const marrow_index kind =
        mrw_ogre_choose(property->values[0], "off spherical planar cubic_reflection cubic_normal");
    MRW_CHECK(kind != MARROW_NONE);
    unit->is_environment_map = kind > 0;
    return mrw_ogre_add_extra(unit->library->context, &unit->extras, property);
}

static bool mrw_ogre_read_unit_operation(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    return mrw_ogre_read_layer_op(property, mrw_str_is(property->name, "alpha_op_ex")
                                                ? &unit->alpha
                                                : &unit->colour) &&
           mrw_ogre_add_extra(unit->library->context, &unit->extras, property);
}

// A unit has no stated role, but its name may hint at one. The first without is the base colour;
// after that, the names of files are hints too.
static marrow_slot mrw_ogre_guess_slot(mrw_ogre_draft *draft, const mrw_ogre_unit *unit) {
    static const struct {
        const char *hint;
        marrow_slot slot;
    } hints[] = {
        {"diffuse", MARROW_SLOT_BASE_COLOR},      {"normal", MARROW_SLOT_NORMAL},
        {"specular", MARROW_SLOT_SPECULAR_COLOR}, {"specmap", MARROW_SLOT_SPECULAR_COLOR},
        {"emissi", MARROW_SLOT_EMISSIVE},         {"glowmap", MARROW_SLOT_EMISSIVE},
    };
    const bool has_base = mrw_ogre_find_map(draft, MARROW_SLOT_BASE_COLOR) != NULL;
    if (unit->is_cubic || unit->is_environment_map)
        return MARROW_SLOT_REFLECTION;
    for (size_t i = 0; i < MRW_COUNT_OF(hints); i++) {
        if (mrw_mentions(unit->name, hints[i].hint) || mrw_mentions(unit->alias, hints[i].hint) ||
            (has_base && mrw_mentions(mrw_path_name(unit->image.file), hints[i].hint)))
            return hints[i].slot;
    }
    return unit->colour.kind == MRW_OGRE_ADD && has_base ? MARROW_SLOT_EMISSIVE
                                                         : MARROW_SLOT_BASE_COLOR;
}

// A unit without a name of its own has its parent's.
static mrw_str mrw_ogre_unit_name(const mrw_ogre_block *block) {
    mrw_str last = block->name;
    for (const mrw_ogre_statement_list *layer = block->layers; layer && block->name.size == 0;
         layer = layer->next) {
        const mrw_str name = mrw_ogre_head_of(layer->statement).name;
        last = name.size > 0 ? name : last;
    }
    return last;
}

bool mrw_ogre_read_unit(mrw_ogre_draft *draft, const mrw_ogre_block *block) {
    static const mrw_ogre_property_reader readers[] = {
        {"texture cubic_texture", mrw_ogre_read_texture},
        {"anim_texture", mrw_ogre_read_animated_texture},
        {"texture_alias", mrw_ogre_read_texture_alias},
        {"content_type", mrw_ogre_read_content_type},
        {"tex_address_mode filtering sampler_ref", mrw_ogre_read_sampling},
        {"tex_coord_set", mrw_ogre_read_texcoord_set},
        {"scroll scale rotate", mrw_ogre_read_placement},
        {"transform", mrw_ogre_read_uv_matrix},
        {"env_map", mrw_ogre_read_env_map},
        {"colour_op colour_op_ex alpha_op_ex", mrw_ogre_read_unit_operation},
        {"colour_op_multipass_fallback scroll_anim rotate_anim wave_xform binding_type "
         "unordered_access_mip texture_source rtshader_system " MRW_OGRE_OTHER_SAMPLER_PROPERTIES,
         NULL}};
    mrw_context *context = draft->context;
    mrw_ogre_unit unit = MRW_ZERO;
    unit.library = &draft->materials->library;
    unit.image = mrw_ogre_empty_map(MARROW_SLOT_BASE_COLOR);
    unit.image.source = block->head;
    unit.name = mrw_ogre_unit_name(block);
    unit.scale[0] = unit.scale[1] = 1;
    unit.colour = unit.alpha = mrw_ogre_default_layer_op();
    MRW_CHECK(mrw_ogre_read_properties(unit.library, block, readers, &unit, &unit.extras));
    MRW_CHECK(mrw_ogre_finish_extras(context, &unit.extras, &unit.image.map.extras));
    MRW_CHECK(mrw_work(
        context, 1024 + 32 * ((uint64_t)unit.name.size + unit.alias.size + unit.image.file.size)));

    const marrow_index alias =
        mrw_map_get(&draft->alias_by_name, 0, unit.alias.size > 0 ? unit.alias : unit.name);
    if (alias != MARROW_NONE)
        unit.image.file = draft->aliases.items[alias].texture;
    if (unit.is_rendered)
        unit.image.file.size = 0;
    if (unit.lacks_mipmaps)
        unit.image.sampler.mip_filter = MARROW_FILTER_NONE;
    unit.image.map.slot = mrw_ogre_guess_slot(draft, &unit);
    MRW_CHECK(mrw_ogre_read_unit_stages(draft, block, &unit.image.map));
    mrw_ogre_at_statement(context, unit.image.source);
    return mrw_ogre_combine(draft, &unit.colour, &unit.alpha, &unit.image);
}
