// A <material> is read once, and added once for each way in which instances bind it.
#include "formats/collada/material/binding.h"

#include "base/number/number.h"
#include "formats/collada/material/material.h"
#include "formats/collada/material/texture.h"
#include "formats/collada/scene/asset.h"
#include "formats/collada/scene/extras.h"

// Exporters name themselves at the start of <authoring_tool>; only this many bytes are searched.
#define MRW_DAE_TOOL_NAME_SIZE 256

struct mrw_dae_materials {
    MRW_ARRAY(mrw_dae_effect *) effects; // of the <material>s that have been read
    mrw_map variants;                    // by a hash of the <material>, its sides and its UV sets
    mrw_map binding_by_symbol;           // tagged with the <bind_material>
    mrw_map textures;                    // for mrw_share_texture
    MRW_ARRAY(mrw_str) tools;            // of each document
};

bool mrw_dae_prepare_materials(mrw_dae_reader *reader) {
    mrw_context *context = reader->context;
    reader->materials = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_dae_materials, 1);
    MRW_CHECK(reader->materials);
    for (size_t i = 0; i < reader->tree->documents.count; i++)
        MRW_CHECK(MRW_APPEND(
            context, &reader->materials->tools,
            mrw_str_head(mrw_dae_authoring_tool(reader->tree, i), MRW_DAE_TOOL_NAME_SIZE)));
    return true;
}

// Reads a <material> when first asked. NULL after a failure.
static mrw_dae_effect *mrw_dae_get_effect(mrw_dae_reader *reader, const mrw_dae_element *element) {
    mrw_dae_materials *materials = reader->materials;
    if (element->made.material != MARROW_NONE)
        return materials->effects.items[element->made.material];
    mrw_dae_effect *effect =
        MRW_PUSH_ZEROED(reader->context, MARROW_LIFETIME_LOAD, mrw_dae_effect, 1);
    if (!effect || !MRW_APPEND(reader->context, &materials->effects, effect))
        return NULL;
    mrw_dae_edit(reader->tree, element)->made.material = (marrow_index)materials->effects.count - 1;
    effect->reader = reader;
    effect->textures = &materials->textures;
    return mrw_dae_read_material(effect, element, materials->tools.items) ? effect : NULL;
}

// Stores which of the surface's UV sets a <bind_vertex_input>, or an older <bind>, picks.
static bool mrw_dae_pick_uv_set(mrw_dae_reader *reader, const mrw_dae_element *rule,
                                const mrw_dae_surface *surface, uint32_t *place) {
    uint32_t set = MARROW_NONE;
    MRW_CHECK(mrw_dae_read_index(reader->tree, rule, MRW_DAE_INPUT_SET, &set));
    const mrw_dae_element *source =
        mrw_dae_find(reader->tree, rule, mrw_dae_attribute(rule, MRW_DAE_TARGET), MRW_DAE_SOURCE);
    for (size_t i = surface->uv_set_count; i-- > 0;) {
        if (surface->uv_sets[i].set == set || surface->uv_sets[i].source == source)
            *place = (uint32_t)i;
    }
    return mrw_work(reader->context, surface->uv_set_count);
}

// Without a binding, a symbol such as CHANNEL1 or TEX1 has the number of its set.
static uint32_t mrw_dae_guess_uv_set(const mrw_dae_effect *effect, const mrw_dae_surface *surface,
                                     mrw_str symbol) {
    static const char *const prefixes[] = {"CHANNEL", "TEXCOORD", "TEX", "UVSET"};
    int64_t number = -1;
    for (size_t i = 0; number < 0 && i < MRW_COUNT_OF(prefixes); i++) {
        const mrw_str rest = mrw_str_skip(symbol, strlen(prefixes[i]));
        if (mrw_str_starts_nocase(symbol, prefixes[i]) && rest.size > 0 && rest.size <= 3)
            mrw_scan_integer(rest.data, rest.data + rest.size, &number);
    }
    // 3ds Max counts its channels from 1, even where its exporter counts the sets from 0.
    if (mrw_str_contains(effect->tool, "Max") && surface->uv_sets[0].set == 0)
        number--;
    for (size_t i = 0; i < surface->uv_set_count; i++) {
        if (surface->uv_sets[i].set == number)
            return (uint32_t)i;
    }
    return number > 0 && (uint64_t)number < surface->uv_set_count ? (uint32_t)number : 0;
}

// Sets the UV set of one of the effect's maps.
static bool mrw_dae_bind_uv_set(mrw_dae_effect *effect, size_t map, const mrw_dae_element *binding,
                                const mrw_dae_surface *surface) {
    mrw_dae_reader *reader = effect->reader;
    const mrw_str texcoord = effect->texcoords.items[map];
    uint32_t *place = &effect->maps.items[map].texcoord_set;
    MRW_CHECK(mrw_work(reader->context, 16 + surface->uv_set_count));
    *place = 0;
    if (surface->uv_set_count < 2)
        return true;
    *place = mrw_dae_guess_uv_set(effect, surface, texcoord);
    MRW_DAE_EACH (rule, binding) {
        const mrw_str symbol = mrw_dae_attribute(rule, MRW_DAE_SEMANTIC);
        MRW_CHECK(mrw_work(reader->context, 16 + symbol.size));
        if (mrw_str_equal(symbol, texcoord))
            MRW_CHECK(mrw_dae_pick_uv_set(reader, rule, surface, place));
    }
    return true;
}

// `binding` is the <instance_material>, or NULL.
static bool mrw_dae_get_material(mrw_dae_reader *reader, const mrw_dae_element *element,
                                 const mrw_dae_element *binding, const mrw_dae_surface *surface,
                                 marrow_index *index) {
    mrw_dae_effect *effect = mrw_dae_get_effect(reader, element);
    MRW_CHECK(effect);
    const bool is_double_sided = effect->material.is_double_sided || surface->is_double_sided;
    const uint32_t identity[] = {element->made.material, is_double_sided};
    uint64_t variant = mrw_hash(0, identity, sizeof identity);
    for (size_t i = 0; i < effect->maps.count; i++) {
        MRW_CHECK(mrw_dae_bind_uv_set(effect, i, binding, surface));
        variant = mrw_hash(variant, &effect->maps.items[i].texcoord_set, sizeof(uint32_t));
    }
    marrow_index *added =
        mrw_map_slot(reader->context, &reader->materials->variants, variant, mrw_str_of(NULL));
    MRW_CHECK(added);
    if (*added == MARROW_NONE) {
        marrow_material material = effect->material;
        material.is_double_sided = is_double_sided;
        material.maps = effect->maps.items;
        material.map_count = effect->maps.count;
        MRW_CHECK(mrw_dae_read_properties(reader, element, &material.extras));
        mrw_dae_at(reader->tree, element);
        *added = marrow_add_material(reader->builder, &material);
    }
    *index = *added;
    return *index != MARROW_NONE;
}

static bool mrw_dae_index_bindings(mrw_dae_reader *reader, const mrw_dae_element *bindings) {
    if (!bindings || bindings->made.bindings != MARROW_NONE)
        return true;
    mrw_dae_edit(reader->tree, bindings)->made.bindings = 0;
    MRW_DAE_EACH_NAMED (binding, bindings, MRW_DAE_INSTANCE_MATERIAL)
        MRW_CHECK(mrw_map_add(reader->context, &reader->materials->binding_by_symbol,
                              mrw_dae_number(reader->tree, bindings),
                              mrw_dae_attribute(binding, MRW_DAE_SYMBOL),
                              mrw_dae_number(reader->tree, binding)));
    return true;
}

static const mrw_dae_element *
mrw_dae_find_binding(mrw_dae_reader *reader, const mrw_dae_element *bindings, mrw_str symbol) {
    if (!bindings)
        return NULL;
    const marrow_index found = mrw_map_get(&reader->materials->binding_by_symbol,
                                           mrw_dae_number(reader->tree, bindings), symbol);
    return found == MARROW_NONE ? NULL : &reader->tree->elements.items[found];
}

bool mrw_dae_bind_materials(mrw_dae_reader *reader, const mrw_dae_element *instance,
                            const mrw_dae_surface *surfaces, size_t count,
                            marrow_index *materials) {
    mrw_dae_tree *tree = reader->tree;
    const mrw_dae_element *bindings = mrw_dae_child(instance, MRW_DAE_BIND_MATERIAL);
    MRW_CHECK(mrw_dae_index_bindings(reader, bindings));
    for (size_t i = 0; i < count; i++) {
        const mrw_str symbol = surfaces[i].symbol;
        MRW_CHECK(mrw_work(reader->context, 128 + symbol.size));
        const mrw_dae_element *binding = mrw_dae_find_binding(reader, bindings, symbol);
        const mrw_dae_element *material =
            binding ? NULL : mrw_dae_find(tree, instance, symbol, MRW_DAE_MATERIAL);
        // A lone primitive cannot mean any other binding than the first.
        if (!binding && !material && count == 1)
            binding = mrw_dae_child(bindings, MRW_DAE_INSTANCE_MATERIAL);
        if (binding)
            material = mrw_dae_follow(tree, binding, MRW_DAE_TARGET, MRW_DAE_MATERIAL);
        if (bindings && !binding && !material && symbol.size > 0)
            MRW_CHECK(mrw_warn(mrw_dae_at(tree, bindings), MARROW_WARNING_REFERENCE,
                               "<bind_material> has no material for the symbol \"%.*s\"",
                               MRW_SHOW(symbol)));
        materials[i] = MARROW_NONE;
        MRW_CHECK(!material ||
                  mrw_dae_get_material(reader, material, binding, &surfaces[i], &materials[i]));
    }
    return mrw_ok(reader->context);
}

bool mrw_dae_add_unused_materials(mrw_dae_reader *reader) {
    const mrw_dae_element *root = mrw_dae_root(reader->tree, 0);
    const mrw_dae_surface plain = MRW_ZERO;
    MRW_DAE_EACH_NAMED (library, root, MRW_DAE_LIBRARY_MATERIALS) {
        MRW_DAE_EACH_NAMED (material, library, MRW_DAE_MATERIAL) {
            marrow_index index = MARROW_NONE;
            MRW_CHECK(material->made.material != MARROW_NONE ||
                      mrw_dae_get_material(reader, material, NULL, &plain, &index));
        }
    }
    MRW_DAE_EACH_NAMED (library, root, MRW_DAE_LIBRARY_IMAGES) {
        MRW_DAE_EACH_NAMED (image, library, MRW_DAE_IMAGE)
            MRW_CHECK(mrw_dae_add_image(reader, image));
    }
    return true;
}
