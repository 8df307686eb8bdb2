// Meshes and their primitives.
#include "formats/gltf/mesh/meshes.h"

#include "formats/gltf/document/fields.h"
#include "formats/gltf/mesh/draco.h"
#include "formats/gltf/mesh/vertices.h"

// What the primitives of a mesh have shown of their morph targets.
typedef struct mrw_gltf_targets {
    uint32_t fewest, most; // in one primitive
    uint32_t count;        // in the primitive being read
} mrw_gltf_targets;

// ---- Material variants ----

typedef struct mrw_gltf_mappings {
    marrow_variant_material *items;
    size_t count;
} mrw_gltf_mappings;

static MRW_RARE bool mrw_gltf_read_mapping(mrw_gltf *gltf, const mrw_json *json, void *target) {
    mrw_gltf_mappings *mappings = (mrw_gltf_mappings *)target;
    marrow_index material = MARROW_NONE, *variants = NULL;
    size_t count = 0;
    MRW_CHECK(mrw_gltf_require_index(gltf, json, "material", gltf->material_count, &material) &&
              mrw_gltf_require(gltf, json, "variants") &&
              mrw_gltf_get_indices(gltf, json, "variants", gltf->variant_count, &variants, &count));
    for (size_t i = 0; i < count; i++) {
        const marrow_variant_material mapping = {variants[i], material};
        mappings->items[mappings->count++] = mapping;
    }
    return mrw_gltf_skip_extras(gltf, json);
}

static MRW_RARE bool mrw_gltf_read_mappings(mrw_gltf *gltf, const mrw_json *json, void *target) {
    size_t room = 0;
    for (const mrw_json *item = mrw_json_first(mrw_json_get(json, "mappings")); item;
         item = mrw_json_next(item)) {
        const mrw_json *variants = mrw_json_get(item, "variants");
        room += variants ? variants->count : 0;
    }
    mrw_gltf_mappings mappings = {
        MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_variant_material, room), 0};
    MRW_CHECK(
        mappings.items && mrw_gltf_require(gltf, json, "mappings") &&
        mrw_gltf_read_optional_parts(gltf, json, "mappings", mrw_gltf_read_mapping, &mappings));
    ((marrow_primitive *)target)->variant_materials = mappings.items;
    ((marrow_primitive *)target)->variant_material_count = mappings.count;
    return true;
}

// ---- Primitives ----

// The morph's name, should the mesh give none: FBX2glTF and others name its accessor after it.
static bool mrw_gltf_note_morph_name(mrw_gltf *gltf, uint32_t morph, const char *name) {
    if (morph == gltf->morph_names.count)
        return MRW_APPEND(gltf->context, &gltf->morph_names, name);
    if (!gltf->morph_names.items[morph])
        gltf->morph_names.items[morph] = name;
    return true;
}

static bool mrw_gltf_read_target_attributes(mrw_gltf *gltf, const mrw_json *json, void *target) {
    const uint32_t morph = ((mrw_gltf_targets *)target)->count++;
    const size_t first = gltf->attributes.count;
    if (!mrw_gltf_read_attributes(gltf, json, morph)) {
        gltf->attributes.count = first;
        MRW_CHECK(mrw_gltf_forgive(gltf, "the morph target moves nothing"));
    }
    const char *name = NULL;
    if (first < gltf->attributes.count)
        name = gltf->accessors.items[gltf->attributes.items[first].accessor].name;
    return mrw_gltf_note_morph_name(gltf, morph, name && name[0] ? name : NULL);
}

static bool mrw_gltf_read_geometry(mrw_gltf *gltf, const mrw_json *json, mrw_gltf_targets *counts,
                                   mrw_gltf_geometry *geometry) {
    const mrw_json *attributes = NULL;
    size_t mode = MARROW_INDICES_TRIANGLES;
    MRW_CHECK(mrw_gltf_get_object(gltf, json, "attributes", &attributes) &&
              mrw_gltf_get_index(gltf, json, "indices", gltf->accessor_count, &geometry->indices) &&
              mrw_gltf_need(gltf, MRW_GLTF_ACCESSOR, geometry->indices) &&
              mrw_gltf_get_size(gltf, json, "mode", &mode));
    if (mode > MARROW_INDICES_TRIANGLE_FAN)
        return MRW_GLTF_INVALID(gltf, "mode", "%zu is no primitive mode", mode);
    geometry->mode = (marrow_index_mode)mode;
    MRW_CHECK(mrw_gltf_require(gltf, json, "attributes") ||
              mrw_gltf_forgive(gltf, "the primitive is empty"));

    gltf->attributes.count = 0;
    mrw_gltf_enter(gltf, "attributes");
    MRW_CHECK(mrw_gltf_leave(gltf, mrw_gltf_read_attributes(gltf, attributes, MARROW_NONE)));
    geometry->own_count = gltf->attributes.count;

    counts->count = 0;
    MRW_CHECK(mrw_gltf_read_optional_parts(gltf, json, "targets", mrw_gltf_read_target_attributes,
                                           counts));
    counts->fewest = MRW_MIN(counts->fewest, counts->count);
    counts->most = MRW_MAX(counts->most, counts->count);
    geometry->attributes = gltf->attributes.items;
    geometry->attribute_count = gltf->attributes.count;
    return mrw_gltf_decompress_primitive(gltf, json, geometry);
}

static bool mrw_gltf_read_indices(mrw_gltf *gltf, const mrw_gltf_geometry *geometry,
                                  size_t vertex_count, marrow_primitive *primitive) {
    if (geometry->indices == MARROW_NONE)
        return marrow_set_indices(gltf->builder, geometry->mode, NULL, vertex_count, primitive);

    const marrow_accessor *accessor = &gltf->accessors.items[geometry->indices];
    if (accessor->type != MARROW_ACCESSOR_SCALAR)
        return MRW_GLTF_INVALID(gltf, "indices", "the accessor must be SCALAR");
    mrw_gltf_enter(gltf, "indices");
    const uint32_t *indices = mrw_gltf_integers(gltf, geometry->indices);
    return mrw_gltf_leave(
        gltf,
        indices && mrw_gltf_note_use(gltf, geometry->indices, MRW_GLTF_USE_INDICES) &&
            marrow_set_indices(gltf->builder, geometry->mode, indices, accessor->count, primitive));
}

static bool mrw_gltf_read_primitive(mrw_gltf *gltf, const mrw_json *json, void *counts) {
    mrw_gltf_geometry geometry = MRW_ZERO;
    MRW_CHECK(mrw_gltf_read_geometry(gltf, json, (mrw_gltf_targets *)counts, &geometry));
    const mrw_gltf_attribute *positions =
        mrw_gltf_find_attribute(&geometry, MARROW_ATTRIBUTE_POSITION, 0);
    const size_t vertex_count = positions ? gltf->accessors.items[positions->accessor].count : 0;
    if (vertex_count == 0)
        return mrw_warn(gltf->context, MARROW_WARNING_SKIPPED,
                        "skipped a primitive that has no positions");

    marrow_primitive primitive = marrow_default_primitive();
    if (!gltf->options->skip_materials)
        MRW_CHECK(
            mrw_gltf_get_link(gltf, json, "material", gltf->material_count, &primitive.material) &&
            mrw_gltf_read_optional_extension(gltf, json, "KHR_materials_variants",
                                             mrw_gltf_read_mappings, &primitive));
    return mrw_gltf_get_extras(gltf, json, &primitive.extras) &&
           mrw_gltf_get_vertex_set(gltf, &geometry, &primitive.vertex_set) &&
           mrw_gltf_read_indices(gltf, &geometry, vertex_count, &primitive) &&
           MRW_APPEND(gltf->context, &gltf->primitives, primitive);
}

// ---- Meshes ----

// By convention they are in the mesh's extras; Unity's exporters put them in a primitive's.
static const mrw_json *mrw_gltf_find_target_names(const mrw_json *json) {
    const mrw_json *names = mrw_json_get(mrw_json_get(json, "extras"), "targetNames");
    const mrw_json *primitive = mrw_json_first(mrw_json_get(json, "primitives"));
    return names ? names : mrw_json_get(mrw_json_get(primitive, "extras"), "targetNames");
}

bool mrw_gltf_get_weights(mrw_gltf *gltf, const mrw_json *json, size_t count,
                          const float **weights) {
    if (!mrw_json_first(mrw_json_get(json, "weights")))
        return true;
    float *values = MRW_PUSH_ZEROED(gltf->context, MARROW_LIFETIME_LOAD, float, count);
    *weights = values;
    return values && mrw_gltf_get_floats(gltf, json, "weights", count, values);
}

static bool mrw_gltf_read_morphs(mrw_gltf *gltf, const mrw_json *json, size_t count,
                                 marrow_mesh *mesh) {
    const float *weights = NULL;
    marrow_morph *morphs = MRW_PUSH(gltf->context, MARROW_LIFETIME_LOAD, marrow_morph, count);
    MRW_CHECK(morphs && mrw_gltf_get_weights(gltf, json, count, &weights));
    const mrw_json *name = mrw_json_first(mrw_gltf_find_target_names(json));
    const char *const *accessor_names = gltf->morph_names.items;
    // Some exporters call every accessor of a kind the same, which names no morph.
    const bool are_alike = count > 1 && accessor_names[0] &&
                           mrw_str_is(mrw_str_of(accessor_names[1]), accessor_names[0]);
    const bool uses_accessors = !name && !are_alike;
    for (size_t i = 0; i < count; i++, name = name ? mrw_json_next(name) : NULL) {
        morphs[i].name = name ? name->string : NULL;
        if (uses_accessors)
            morphs[i].name = accessor_names[i];
        morphs[i].weight = weights ? weights[i] : 0;
    }
    mesh->morphs = morphs;
    mesh->morph_count = count;
    return true;
}

bool mrw_gltf_read_mesh(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    (void)index;
    marrow_mesh mesh = MRW_ZERO;
    mrw_gltf_targets counts = {UINT32_MAX, 0, 0};
    gltf->primitives.count = gltf->morph_names.count = 0;
    MRW_CHECK(mrw_gltf_get_common(gltf, json, &mesh.name, &mesh.extras) &&
              mrw_gltf_read_parts(gltf, json, "primitives", mrw_gltf_read_primitive, &counts));
    if (counts.fewest == UINT32_MAX)
        MRW_CHECK(MRW_GLTF_WARN(gltf, "primitives", MARROW_WARNING_INVALID,
                                "a mesh must have a primitive"));
    else if (counts.fewest != counts.most)
        MRW_CHECK(MRW_GLTF_WARN(gltf, "primitives", MARROW_WARNING_COUNT,
                                "the primitives differ in their number of morph targets"));
    mesh.primitives = gltf->primitives.items;
    mesh.primitive_count = gltf->primitives.count;
    return (counts.most == 0 || mrw_gltf_read_morphs(gltf, json, counts.most, &mesh)) &&
           MRW_APPEND(gltf->context, &gltf->morph_counts, counts.most) &&
           marrow_add_mesh(gltf->builder, &mesh) != MARROW_NONE;
}
