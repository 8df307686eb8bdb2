// From a submesh's material name to a material: finds its block, and picks the pass to read.
#include "formats/ogre/material/materials.h"

#include "formats/ogre/material/pass.h"

void mrw_ogre_init_materials(mrw_ogre_materials *materials, marrow_builder *builder,
                             const char *mesh_path, mrw_str mesh_stem) {
    materials->builder = builder;
    materials->library.context = mrw_builder_context(builder);
    materials->library.files = mrw_builder_files(builder);
    materials->library.mesh_path = mesh_path;
    materials->library.mesh_stem = mesh_stem;
}

// The last for an alias counts.
static bool mrw_ogre_set_alias(mrw_ogre_draft *draft, mrw_ogre_alias alias) {
    if (alias.alias.size == 0)
        return true;
    marrow_index *slot = mrw_map_slot(draft->context, &draft->alias_by_name, 0, alias.alias);
    MRW_CHECK(slot);
    *slot = (marrow_index)draft->aliases.count;
    return MRW_APPEND(draft->context, &draft->aliases, alias);
}

static bool mrw_ogre_read_set_alias(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    mrw_ogre_alias alias = {property->values[0], {NULL, 0}};
    return property->count >= 2 &&
           mrw_ogre_file_value(draft->context, property, 1, &alias.texture) &&
           mrw_ogre_set_alias(draft, alias);
}

static bool mrw_ogre_visit_material(void *user, const mrw_ogre_property *property) {
    static const mrw_ogre_property_reader reader = {"set_texture_alias", mrw_ogre_read_set_alias};
    mrw_ogre_draft *draft = (mrw_ogre_draft *)user;
    return mrw_ogre_read_property(draft->context, property, &reader, 1, draft, &draft->extras);
}

// Notes whether the technique is for a scheme or a level of detail other than the default.
static bool mrw_ogre_visit_technique(void *user, const mrw_ogre_property *property) {
    const mrw_str value = property->values[0];
    if ((mrw_str_is(property->name, "scheme") && !mrw_str_is(value, "Default")) ||
        (mrw_str_is(property->name, "lod_index") && !mrw_str_is(value, "0")))
        *(bool *)user = true;
    return true;
}

// Enters the first technique for ordinary use, or else the first of all.
static bool mrw_ogre_enter_technique(mrw_ogre_library *library, const mrw_ogre_blocks *techniques,
                                     const mrw_ogre_block **chosen) {
    const size_t variable_count = library->variables.count;
    bool is_special = true;
    for (size_t i = 0; i <= techniques->count && is_special; i++) {
        is_special = false;
        library->variables.count = variable_count;
        *chosen = &techniques->items[i < techniques->count ? i : 0];
        MRW_CHECK(mrw_ogre_enter_block(library, *chosen, mrw_ogre_visit_technique, &is_special));
    }
    return true;
}

static bool mrw_ogre_read_first_pass(mrw_ogre_draft *draft, const mrw_ogre_block *material) {
    mrw_context *context = draft->context;
    mrw_ogre_library *library = &draft->materials->library;
    mrw_ogre_blocks techniques = MRW_ZERO, passes = MRW_ZERO;
    MRW_CHECK(mrw_ogre_find_children(library, material, "technique", &techniques));
    if (techniques.count > 0) {
        const mrw_ogre_block *technique = NULL;
        MRW_CHECK(mrw_ogre_enter_technique(library, &techniques, &technique));
        MRW_CHECK(mrw_ogre_find_children(library, technique, "pass", &passes));
    }
    if (passes.count > 0)
        MRW_CHECK(mrw_ogre_read_pass(draft, &passes.items[0]));
    if (passes.count > 1) {
        context->file = passes.items[1].items[0]->script->path;
        context->line = passes.items[1].items[0]->line;
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_SKIPPED,
                           "only the first of the %zu passes of material \"%s\" is kept",
                           passes.count, draft->material.name));
    }
    mrw_ogre_release_blocks(context, &techniques);
    mrw_ogre_release_blocks(context, &passes);
    return true;
}

static bool mrw_ogre_read_material(mrw_ogre_draft *draft, mrw_ogre_statement *statement,
                                   const mrw_ogre_submesh *submesh) {
    mrw_context *context = draft->context;
    mrw_ogre_library *library = &draft->materials->library;
    mrw_ogre_block block = MRW_ZERO;
    library->variables.count = 0;
    MRW_CHECK(mrw_ogre_inherit(library, statement, &block));
    MRW_CHECK(mrw_ogre_enter_block(library, &block, mrw_ogre_visit_material, draft));
    for (size_t i = 0; i < submesh->aliases.count; i++)
        MRW_CHECK(mrw_ogre_set_alias(draft, submesh->aliases.items[i]));
    MRW_CHECK(mrw_ogre_read_first_pass(draft, &block));
    MRW_RELEASE(context, &block);
    MRW_RELEASE(context, &draft->aliases);
    mrw_map_release(context, &draft->alias_by_name);
    return mrw_ogre_finish_extras(context, &draft->extras, &draft->material.extras);
}

static marrow_material mrw_ogre_white_material(const char *name) {
    marrow_material material = marrow_default_material();
    material.name = name;
    material.features = MARROW_FEATURE_PHONG;
    material.phong.ambient = mrw_vec3(1, 1, 1);
    material.phong.is_blinn = true;
    material.is_unlit = strcmp(name, "BaseWhiteNoLighting") == 0;
    material.ignores_vertex_colors = !material.is_unlit;
    return material;
}

static bool mrw_ogre_add_material(mrw_ogre_materials *materials, const mrw_ogre_submesh *submesh,
                                  marrow_index *index) {
    mrw_context *context = mrw_builder_context(materials->builder);
    const char *file = context->file;
    const uint32_t line = context->line;
    const mrw_str name = mrw_str_trim(submesh->material);
    mrw_ogre_draft draft = MRW_ZERO;
    draft.context = context;
    draft.materials = materials;
    draft.material = mrw_ogre_white_material(submesh->material.data);

    mrw_ogre_statement *statement = NULL;
    const bool is_built_in = draft.material.is_unlit || mrw_str_is(name, "BaseWhite");
    MRW_CHECK(is_built_in || mrw_ogre_find_material(&materials->library, name, &statement));
    MRW_CHECK(!statement || mrw_ogre_read_material(&draft, statement, submesh));
    context->file = file;
    context->line = line;
    if (!statement && !is_built_in)
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_MISSING_FILE,
                           "no script defines material \"%.*s\"; it is white", MRW_SHOW(name)));

    draft.material.maps = draft.maps.items;
    draft.material.map_count = draft.maps.count;
    *index = marrow_add_material(materials->builder, &draft.material);
    MRW_RELEASE(context, &draft.maps);
    return *index != MARROW_NONE;
}

bool mrw_ogre_use_material(mrw_ogre_materials *materials, const mrw_ogre_submesh *submesh,
                           marrow_index *material) {
    mrw_context *context = mrw_builder_context(materials->builder);
    *material = MARROW_NONE;
    if (submesh->material.size == 0 || context->options.skip_materials)
        return true;
    uint64_t tag = 0;
    for (size_t i = 0; i < submesh->aliases.count; i++) {
        const mrw_ogre_alias *alias = &submesh->aliases.items[i];
        tag = mrw_hash(tag, alias->alias.data, alias->alias.size);
        tag = mrw_hash(tag, alias->texture.data, alias->texture.size);
    }
    *material = mrw_map_get(&materials->material_by_name, tag, submesh->material);
    return *material != MARROW_NONE ||
           (mrw_ogre_add_material(materials, submesh, material) &&
            mrw_map_add(context, &materials->material_by_name, tag, submesh->material, *material));
}
