// From a submesh's material name to a material: finds its block, and picks the pass to read.
#include "formats/ogre/material/materials.h"

#include "formats/ogre/material/hlms.h"
#include "formats/ogre/material/pass/pass.h"
#include "io/files/links.h"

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
    size_t place = 1;
    return mrw_ogre_take_file(draft->context, property, &place, &alias.texture) &&
           mrw_ogre_set_alias(draft, alias);
}

typedef struct mrw_ogre_technique_use {
    bool has_other_scheme, has_lower_detail;
} mrw_ogre_technique_use;

static bool mrw_ogre_read_technique_use(void *target, const mrw_ogre_property *property) {
    mrw_ogre_technique_use *use = (mrw_ogre_technique_use *)target;
    if (mrw_str_is(property->name, "scheme"))
        use->has_other_scheme = !mrw_str_is(property->values[0], "Default");
    else
        use->has_lower_detail = !mrw_str_is(property->values[0], "0");
    return property->count > 0;
}

// The first technique of the default scheme and the full detail, or else the first of all; or NULL.
static bool mrw_ogre_choose_technique(mrw_ogre_library *library, const mrw_ogre_block *material,
                                      const mrw_ogre_block **chosen) {
    static const mrw_ogre_property_reader readers[] = {
        {"scheme lod_index", mrw_ogre_read_technique_use},
        {"pass shadow_caster_material shadow_receiver_material gpu_vendor_rule gpu_device_rule",
         NULL}};
    *chosen = mrw_ogre_next_block(material->first_child, "technique");
    MRW_OGRE_EACH_BLOCK (technique, material, "technique") {
        mrw_ogre_technique_use use = {false, false};
        MRW_CHECK(mrw_ogre_read_properties(library, technique, readers, &use, NULL));
        if (!use.has_other_scheme && !use.has_lower_detail) {
            *chosen = technique;
            break;
        }
    }
    return true;
}

static bool mrw_ogre_read_first_pass(mrw_ogre_draft *draft, const mrw_ogre_block *technique) {
    const mrw_ogre_block *second = NULL;
    size_t count = 0;
    MRW_OGRE_EACH_BLOCK (pass, technique, "pass") {
        MRW_CHECK(count > 0 || mrw_ogre_read_pass(draft, pass));
        second = ++count == 2 ? pass : second;
    }
    return !second ||
           mrw_warn(mrw_ogre_at_statement(draft->context, second->head), MARROW_WARNING_SKIPPED,
                    "only the first of the %zu passes of material \"%s\" is kept", count,
                    draft->material.name);
}

static bool mrw_ogre_read_material(mrw_ogre_draft *draft, const mrw_ogre_block *block,
                                   const mrw_ogre_submesh *submesh) {
    static const mrw_ogre_property_reader readers[] = {
        {"set_texture_alias", mrw_ogre_read_set_alias},
        {"technique lod_values lod_distances lod_strategy receive_shadows "
         "transparency_casts_shadows",
         NULL}};
    mrw_ogre_library *library = &draft->materials->library;
    const mrw_ogre_block *technique = NULL;
    MRW_CHECK(mrw_ogre_read_properties(library, block, readers, draft, &draft->extras));
    for (size_t i = 0; i < submesh->aliases.count; i++)
        MRW_CHECK(mrw_ogre_set_alias(draft, submesh->aliases.items[i]));
    MRW_CHECK(mrw_ogre_choose_technique(library, block, &technique));
    MRW_CHECK(!technique || mrw_ogre_read_first_pass(draft, technique));
    MRW_RELEASE(draft->context, &draft->aliases);
    mrw_map_release(draft->context, &draft->alias_by_name);
    return true;
}

// Reads a `material` or an `hlms`.
static bool mrw_ogre_read_definition(mrw_ogre_draft *draft, const mrw_ogre_statement *statement,
                                     const mrw_ogre_submesh *submesh) {
    const mrw_ogre_block *block = mrw_ogre_resolve(&draft->materials->library, statement);
    MRW_CHECK(block);
    MRW_CHECK(mrw_str_is(mrw_ogre_word(statement, 0), "hlms")
                  ? mrw_ogre_read_hlms(draft, block)
                  : mrw_ogre_read_material(draft, block, submesh));
    if (draft->has_cutoff && draft->material.alpha_mode == MARROW_ALPHA_OPAQUE)
        draft->material.alpha_mode = MARROW_ALPHA_MASK;
    return mrw_ogre_finish_extras(draft->context, &draft->extras, &draft->material.extras);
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

static bool mrw_ogre_warn_of_missing_material(mrw_ogre_library *library, mrw_str name) {
    mrw_context *context = library->context;
    if (library->json_script)
        return mrw_warn(
            context, MARROW_WARNING_MISSING_FILE,
            "no script defines material \"%.*s\", so it is white; \"%s\" may have it, but "
            "ogre-next's JSON materials are not read",
            MRW_SHOW(name), library->json_script);
    return mrw_warn(context, MARROW_WARNING_MISSING_FILE, "no script defines material \"%.*s\" %s",
                    MRW_SHOW(name),
                    context->options.ogre.material_path ? "in ogre.material_path or its imports"
                                                        : mrw_describe_search(library->files));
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
    MRW_CHECK(!statement || mrw_ogre_read_definition(&draft, statement, submesh));
    context->file = file;
    context->line = line;
    // blender2ogre gives this name to a mesh that has no material.
    if (!statement && !is_built_in && !mrw_str_is(name, "_missing_material_"))
        MRW_CHECK(mrw_ogre_warn_of_missing_material(&materials->library, name));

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
