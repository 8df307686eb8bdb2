// <bind_material>: from a primitive's symbol to a material, and from a map's symbol to a UV set.
#include "formats/collada/material/material.h"

#ifndef MARROW_NO_COLLADA

// What an instance decides about a material. Materials that differ in this are added separately.
typedef struct mrw_dae_variant {
    uint32_t is_double_sided;
    uint32_t uv_sets[MRW_DAE_MAX_MAPS];
} mrw_dae_variant;

bool mrw_dae_prepare_materials(mrw_dae_reader *reader) {
    mrw_context *context = reader->context;
    reader->materials = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_dae_materials, 1);
    MRW_CHECK(reader->materials);
    for (size_t i = 0; i < reader->tree->documents.count; i++)
        MRW_CHECK(MRW_APPEND(context, &reader->materials->tools,
                             mrw_str_head(mrw_dae_authoring_tool(reader->tree, i), 256)));
    return true;
}

static const mrw_dae_unbound *mrw_dae_read_unbound(mrw_dae_reader *reader,
                                                   const mrw_dae_element *element) {
    mrw_context *context = reader->context;
    mrw_dae_material material = MRW_ZERO;
    mrw_dae_unbound *kept = MRW_PUSH(context, MARROW_LIFETIME_LOAD, mrw_dae_unbound, 1);
    if (!kept || !mrw_dae_read_material(reader, element, &material))
        return NULL;
    const size_t count = material.value.map_count;
    kept->value = material.value;
    kept->value.maps = (const marrow_map *)mrw_push_copy(context, MARROW_LIFETIME_LOAD,
                                                         material.maps, count, sizeof(marrow_map));
    kept->texcoords = (const mrw_str *)mrw_push_copy(context, MARROW_LIFETIME_LOAD,
                                                     material.texcoords, count, sizeof(mrw_str));
    return kept->value.maps && kept->texcoords ? kept : NULL;
}

static const mrw_dae_unbound *mrw_dae_get_unbound(mrw_dae_reader *reader,
                                                  const mrw_dae_element *element) {
    mrw_dae_materials *materials = reader->materials;
    if (element->memo == MARROW_NONE) {
        const mrw_dae_unbound *material = mrw_dae_read_unbound(reader, element);
        if (!material || !MRW_APPEND(reader->context, &materials->unbound, material))
            return NULL;
        mrw_dae_remember(reader->tree, element, materials->unbound.count - 1);
    }
    return materials->unbound.items[element->memo];
}

// Stores the place among the surface's sets that a <bind_vertex_input> or an older <bind> picks.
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

static bool mrw_dae_choose_variant(mrw_dae_reader *reader, const mrw_dae_unbound *material,
                                   const mrw_dae_element *binding, const mrw_dae_surface *surface,
                                   mrw_dae_variant *variant) {
    variant->is_double_sided = material->value.is_double_sided || surface->is_double_sided;
    for (size_t i = 0; surface->uv_set_count > 1 && i < material->value.map_count; i++) {
        MRW_DAE_EACH (rule, binding) {
            const mrw_str symbol = mrw_dae_attribute(rule, MRW_DAE_SEMANTIC);
            MRW_CHECK(mrw_work(reader->context, 16 + symbol.size));
            if (mrw_str_equal(symbol, material->texcoords[i]))
                MRW_CHECK(mrw_dae_pick_uv_set(reader, rule, surface, &variant->uv_sets[i]));
        }
    }
    return true;
}

// `binding` is the <instance_material>, or NULL.
static bool mrw_dae_get_material(mrw_dae_reader *reader, const mrw_dae_element *element,
                                 const mrw_dae_element *binding, const mrw_dae_surface *surface,
                                 marrow_index *index) {
    const mrw_dae_unbound *unbound = mrw_dae_get_unbound(reader, element);
    mrw_dae_variant variant = MRW_ZERO;
    MRW_CHECK(unbound && mrw_dae_choose_variant(reader, unbound, binding, surface, &variant));
    mrw_map *variants = &reader->materials->variants;
    mrw_str key =
        mrw_str_make((const char *)&variant, (1 + unbound->value.map_count) * sizeof(uint32_t));
    *index = mrw_map_get(variants, element->memo, key);
    if (*index != MARROW_NONE)
        return true;

    marrow_material bound = unbound->value;
    marrow_map maps[MRW_DAE_MAX_MAPS];
    bound.maps = maps;
    bound.is_double_sided = variant.is_double_sided != 0;
    for (size_t i = 0; i < bound.map_count; i++) {
        maps[i] = unbound->value.maps[i];
        maps[i].texcoord_set = variant.uv_sets[i];
    }
    MRW_CHECK(mrw_dae_read_properties(reader, element, &bound.extras));
    mrw_context *context = mrw_dae_at(reader->tree, element);
    *index = marrow_add_material(reader->builder, &bound);
    key.data = mrw_push_str(context, MARROW_LIFETIME_LOAD, key);
    return mrw_ok(context) && mrw_map_add(context, variants, element->memo, key, *index);
}

static bool mrw_dae_index_bindings(mrw_dae_reader *reader, const mrw_dae_element *bindings) {
    if (!bindings || bindings->memo != MARROW_NONE)
        return true;
    mrw_dae_remember(reader->tree, bindings, 0);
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
            MRW_CHECK(material->memo != MARROW_NONE ||
                      mrw_dae_get_material(reader, material, NULL, &plain, &index));
        }
    }
    MRW_DAE_EACH_NAMED (library, root, MRW_DAE_LIBRARY_IMAGES) {
        MRW_DAE_EACH_NAMED (image, library, MRW_DAE_IMAGE)
            MRW_CHECK(mrw_dae_add_image(reader, image));
    }
    return true;
}

#endif // MARROW_NO_COLLADA
