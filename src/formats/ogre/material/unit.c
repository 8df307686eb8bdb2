#include "formats/ogre/material/unit.h"

#include "io/files/path.h"

typedef struct mrw_ogre_unit {
    mrw_context *context;
    const mrw_ogre_statement *source; // that names the file
    mrw_str file, name, alias;
    marrow_sampler sampler;
    uint32_t texcoord_set;
    float scroll[2], scale[2], degrees;
    bool is_reflection, is_added, is_normal_map;
    bool is_rendered; // by the engine, as a shadow map is
    mrw_ogre_extras extras;
} mrw_ogre_unit;

static bool mrw_ogre_read_texture(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    MRW_CHECK(property->count > 0);
    unit->source = property->statement;
    unit->is_reflection = unit->is_reflection || mrw_str_is(property->name, "cubic_texture") ||
                          mrw_str_is(property->values[1], "cubic");
    return mrw_ogre_file_value(unit->context, property, 0, &unit->file);
}

// Either a list of frames and a duration, or "name.png COUNT DURATION" for name_0.png and so on.
static bool mrw_ogre_read_animated_texture(void *target, const mrw_ogre_property *property) {
    mrw_ogre_unit *unit = (mrw_ogre_unit *)target;
    float frames = 0;
    MRW_CHECK(mrw_ogre_read_texture(target, property));
    if (property->count == 3 && mrw_ogre_numbers(property, 1, 1, &frames)) {
        const size_t dot = mrw_str_find_last(unit->file, '.');
        const mrw_str stem = mrw_str_head(unit->file, dot), rest = mrw_str_skip(unit->file, dot);
        unit->file = mrw_str_of(mrw_push_format(unit->context, MARROW_LIFETIME_LOAD, "%.*s_0%.*s",
                                                MRW_SHOW(stem), MRW_SHOW(rest)));
    }
    return unit->file.data && mrw_warn(unit->context, MARROW_WARNING_SKIPPED,
                                       "only the first frame of an `anim_texture` is kept");
}

static bool mrw_ogre_read_texture_alias(void *target, const mrw_ogre_property *property) {
    ((mrw_ogre_unit *)target)->alias = property->values[0];
    return property->count > 0;
}

static bool mrw_ogre_read_texcoord_set(void *target, const mrw_ogre_property *property) {
    float set = 0;
    MRW_CHECK(mrw_ogre_numbers(property, 0, 1, &set) && set >= 0 &&
              set < MRW_OGRE_MAX_TEXCOORD_SETS);
    ((mrw_ogre_unit *)target)->texcoord_set = (uint32_t)set;
    return true;
}

static bool mrw_ogre_read_address_mode(void *target, const mrw_ogre_property *property) {
    static const char *const modes[] = {"wrap", "clamp", "mirror", "border"}; // by marrow_wrap
    marrow_sampler *sampler = &((mrw_ogre_unit *)target)->sampler;
    const size_t count = MRW_COUNT_OF(modes);
    const size_t u = mrw_ogre_choose(property->values[0], modes, count);
    const size_t v = property->count > 1 ? mrw_ogre_choose(property->values[1], modes, count) : u;
    MRW_CHECK(u < count && v < count);
    sampler->wrap_u = (marrow_wrap)u;
    sampler->wrap_v = (marrow_wrap)v;
    return true;
}

static bool mrw_ogre_read_filtering(void *target, const mrw_ogre_property *property) {
    static const char *const presets[] = {"none", "bilinear", "trilinear", "anisotropic"};
    static const char *const names[] = {"none", "point", "linear", "anisotropic"};
    // By either: `none`, `bilinear` and `trilinear` differ in just these mipmap filters.
    static const marrow_filter filters[] = {MARROW_FILTER_NONE, MARROW_FILTER_NEAREST,
                                            MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR};
    marrow_sampler *sampler = &((mrw_ogre_unit *)target)->sampler;
    const size_t count = MRW_COUNT_OF(filters);
    size_t minify = 0, magnify = 0, mip = 0;
    if (property->count == 1) {
        mip = mrw_ogre_choose(property->values[0], presets, count);
        minify = magnify = mip == 0 ? 1 : 2;
    } else {
        minify = mrw_ogre_choose(property->values[0], names, count);
        magnify = mrw_ogre_choose(property->values[1], names, count);
        mip = mrw_ogre_choose(property->values[2], names, count);
    }
    MRW_CHECK(minify < count && magnify < count && mip < count);
    sampler->min_filter = filters[MRW_MAX(minify, 1)];
    sampler->mag_filter = filters[MRW_MAX(magnify, 1)];
    sampler->mip_filter = filters[mip];
    return true;
}

static bool mrw_ogre_read_scroll(void *target, const mrw_ogre_property *property) {
    float scroll[2] = {0, 0};
    MRW_CHECK(mrw_ogre_numbers(property, 0, 2, scroll));
    memcpy(((mrw_ogre_unit *)target)->scroll, scroll, sizeof scroll);
    return true;
}

static bool mrw_ogre_read_texture_scale(void *target, const mrw_ogre_property *property) {
    float scale[2] = {1, 1};
    MRW_CHECK(mrw_ogre_numbers(property, 0, 2, scale));
    MRW_CHECK(fabsf(scale[0]) >= FLT_MIN && fabsf(scale[1]) >= FLT_MIN);
    memcpy(((mrw_ogre_unit *)target)->scale, scale, sizeof scale);
    return true;
}

static bool mrw_ogre_read_texture_rotation(void *target, const mrw_ogre_property *property) {
    float degrees = 0;
    MRW_CHECK(mrw_ogre_numbers(property, 0, 1, &degrees));
    ((mrw_ogre_unit *)target)->degrees = degrees;
    return true;
}

static bool mrw_ogre_read_content_type(void *target, const mrw_ogre_property *property) {
    ((mrw_ogre_unit *)target)->is_rendered = !mrw_str_is(property->values[0], "named");
    return true;
}

// The operation and the kind of environment map decide the slot, and are kept as extras too.
static bool mrw_ogre_visit_unit(void *user, const mrw_ogre_property *property) {
    static const mrw_ogre_property_reader readers[] = {
        {"texture", mrw_ogre_read_texture},
        {"cubic_texture", mrw_ogre_read_texture},
        {"anim_texture", mrw_ogre_read_animated_texture},
        {"texture_alias", mrw_ogre_read_texture_alias},
        {"tex_coord_set", mrw_ogre_read_texcoord_set},
        {"tex_address_mode", mrw_ogre_read_address_mode},
        {"filtering", mrw_ogre_read_filtering},
        {"scroll", mrw_ogre_read_scroll},
        {"scale", mrw_ogre_read_texture_scale},
        {"rotate", mrw_ogre_read_texture_rotation},
        {"content_type", mrw_ogre_read_content_type},
    };
    mrw_ogre_unit *unit = (mrw_ogre_unit *)user;
    if (mrw_str_is(property->name, "colour_op") || mrw_str_is(property->name, "colour_op_ex"))
        unit->is_added = mrw_str_is(property->values[0], "add");
    if (mrw_str_is(property->name, "env_map"))
        unit->is_reflection = !mrw_str_is(property->values[0], "off");
    if (mrw_str_is(property->name, "rtshader_system") && property->statement->size > 1)
        unit->is_normal_map = mrw_str_is(mrw_ogre_word(property->statement + 1, 0), "normal_map");
    return mrw_ogre_read_property(unit->context, property, readers, MRW_COUNT_OF(readers), unit,
                                  &unit->extras);
}

static bool mrw_ogre_mentions(mrw_str name, const char *part) {
    for (; name.size > 0; name = mrw_str_skip(name, 1)) {
        if (mrw_str_starts_nocase(name, part))
            return true;
    }
    return false;
}

// A unit has no stated role, but its name may hint at one. The first without is the base colour;
// after that, the names of files are hints too.
static marrow_slot mrw_ogre_guess_slot(const mrw_ogre_draft *draft, const mrw_ogre_unit *unit) {
    static const struct {
        const char *hint;
        marrow_slot slot;
    } hints[] = {
        {"diffuse", MARROW_SLOT_BASE_COLOR},      {"normal", MARROW_SLOT_NORMAL},
        {"specular", MARROW_SLOT_SPECULAR_COLOR}, {"specmap", MARROW_SLOT_SPECULAR_COLOR},
        {"emissi", MARROW_SLOT_EMISSIVE},         {"glowmap", MARROW_SLOT_EMISSIVE},
    };
    const bool has_base = draft->filled_slots & 1U << MARROW_SLOT_BASE_COLOR;
    if (unit->is_reflection)
        return MARROW_SLOT_REFLECTION;
    if (unit->is_normal_map)
        return MARROW_SLOT_NORMAL;
    for (size_t i = 0; i < MRW_COUNT_OF(hints); i++) {
        if (mrw_ogre_mentions(unit->name, hints[i].hint) ||
            mrw_ogre_mentions(unit->alias, hints[i].hint) ||
            (has_base && mrw_ogre_mentions(mrw_path_name(unit->file), hints[i].hint)))
            return hints[i].slot;
    }
    return unit->is_added && has_base ? MARROW_SLOT_EMISSIVE : MARROW_SLOT_BASE_COLOR;
}

// Ogre divides by the scale, scrolls, and then turns, all about the middle of the image.
static void mrw_ogre_place_map(const mrw_ogre_unit *unit, marrow_map *map) {
    const float radians = unit->degrees * (float)(MRW_PI / 180);
    const float u = unit->scroll[0] - 0.5F / unit->scale[0];
    const float v = unit->scroll[1] - 0.5F / unit->scale[1];
    map->scale.x = 1 / unit->scale[0];
    map->scale.y = 1 / unit->scale[1];
    map->rotation = 0 - radians;
    map->offset.x = 0.5F + u * cosf(radians) - v * sinf(radians);
    map->offset.y = 0.5F + u * sinf(radians) + v * cosf(radians);
}

bool mrw_ogre_read_unit(mrw_ogre_draft *draft, const mrw_ogre_block *block) {
    mrw_context *context = draft->context;
    mrw_ogre_unit unit = MRW_ZERO;
    unit.context = context;
    unit.source = block->items[block->count - 1];
    unit.scale[0] = unit.scale[1] = 1;
    for (size_t i = 0; i < block->count; i++) {
        const mrw_str name = mrw_ogre_head_of(block->items[i]).name;
        if (name.size > 0 && mrw_str_find(name, '*') == name.size)
            unit.name = name;
    }
    MRW_CHECK(mrw_ogre_enter_block(&draft->materials->library, block, mrw_ogre_visit_unit, &unit));
    MRW_CHECK(mrw_work(context,
                       1024 + 32 * ((uint64_t)unit.name.size + unit.alias.size + unit.file.size)));

    const marrow_index alias =
        mrw_map_get(&draft->alias_by_name, 0, unit.alias.size > 0 ? unit.alias : unit.name);
    if (alias != MARROW_NONE)
        unit.file = draft->aliases.items[alias].texture;
    context->file = unit.source->script->path;
    context->line = unit.source->line;

    marrow_map map = marrow_default_map();
    MRW_CHECK(mrw_ogre_finish_extras(context, &unit.extras, &map.extras));
    if (unit.file.size == 0 || unit.is_rendered)
        return mrw_warn(context, MARROW_WARNING_SKIPPED,
                        "a texture unit without an image file is ignored");
    map.slot = mrw_ogre_guess_slot(draft, &unit);
    map.texcoord_set = unit.texcoord_set;
    mrw_ogre_place_map(&unit, &map);
    return mrw_ogre_add_map(draft, map, unit.file, &unit.sampler);
}
