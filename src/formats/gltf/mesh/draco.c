// KHR_draco_mesh_compression: primitives that a callback decodes into views of their own.
#include "formats/gltf/mesh/draco.h"

#include "base/bytes.h"
#include "formats/gltf/document/fields.h"

// The Draco data of one primitive, which is decoded only if something of it is not known yet.
typedef struct mrw_gltf_draco {
    mrw_gltf *gltf;
    const marrow_draco_decoder *decoder;
    marrow_index view;
    marrow_draco_mesh mesh;
    bool is_open;
} mrw_gltf_draco;

// What Draco's decoder costs, as measured on large terrains.
enum {
    MRW_GLTF_DRACO_BYTES_PER_ITEM = 128, // held for a vertex or a triangle
    MRW_GLTF_DRACO_STEPS_PER_ITEM = 192,
    MRW_GLTF_DRACO_USUAL_RATIO = 15 // of decoded to compressed bytes
};

// The decoder cannot be stopped, so it is told beforehand how many items the limits allow.
static bool mrw_gltf_open_draco(mrw_gltf_draco *draco) {
    if (draco->is_open)
        return true;
    mrw_context *context = draco->gltf->context;
    const marrow_buffer_view *view = &draco->gltf->views.items[draco->view];
    mrw_count_unpacked(context, (uint64_t)view->size * MRW_GLTF_DRACO_USUAL_RATIO);
    const uint64_t by_memory =
        mrw_limit_left(context, MRW_LIMIT_MEMORY) / MRW_GLTF_DRACO_BYTES_PER_ITEM;
    const uint64_t by_work =
        mrw_limit_left(context, MRW_LIMIT_WORK) / MRW_GLTF_DRACO_STEPS_PER_ITEM;
    const size_t max_count = (size_t)MRW_MIN(MRW_MIN(by_memory, by_work), INT32_MAX / 3);
    const marrow_status status =
        draco->decoder->open(draco->decoder->user, view->data, view->size, max_count, &draco->mesh);
    if (status == MARROW_ERROR_LIMIT)
        return MRW_FAIL(context, status,
                        "the Draco mesh has more than %zu vertices or triangles (limits.%s)",
                        max_count, by_work < by_memory ? "max_work" : "max_memory");
    if (status != MARROW_OK)
        return MRW_FAIL(context, status, "the Draco data could not be decoded");
    draco->is_open = true;
    const uint64_t items = MRW_MAX(draco->mesh.vertex_count, draco->mesh.index_count / 3);
    return mrw_work(context, items * MRW_GLTF_DRACO_STEPS_PER_ITEM);
}

// Adds an accessor over a new view, and returns the view's bytes. It stands in for `original`.
static void *mrw_gltf_add_draco_accessor(mrw_gltf *gltf, marrow_index original,
                                         marrow_accessor accessor) {
    const size_t size =
        mrw_component_size(accessor.component) * marrow_count_components(accessor.type);
    uint8_t *bytes = (uint8_t *)mrw_push(gltf->context, MARROW_LIFETIME_BULK, accessor.count, size);
    const marrow_buffer_view view = {"",          bytes, accessor.count * size, 0, 0,
                                     MARROW_NONE, 0,     {"", NULL, 0}};
    accessor.view = (marrow_index)gltf->views.count;
    accessor.offset = 0;
    accessor.sparse = NULL;
    // One that had no data now leads to this, for whoever follows it or reads the kept buffers.
    marrow_accessor *stated = original == MARROW_NONE ? NULL : &gltf->accessors.items[original];
    if (stated && stated->view == MARROW_NONE && !stated->sparse)
        *stated = accessor;
    accessor.min = accessor.max = NULL; // they are from before quantisation
    const bool is_added = bytes && MRW_APPEND(gltf->context, &gltf->views, view) &&
                          MRW_APPEND(gltf->context, &gltf->accessors, accessor);
    return is_added ? bytes : NULL;
}

// The decoder writes numbers in the host's order, and a view holds them little-endian.
static void mrw_gltf_store_little_endian(const marrow_accessor *accessor, void *numbers) {
    const size_t size = mrw_component_size(accessor->component);
    const size_t count = accessor->count * marrow_count_components(accessor->type);
    for (size_t i = 0; !mrw_host_is_little_endian() && i < count; i++) {
        uint8_t number[sizeof(float)];
        mrw_copy_le(number, (uint8_t *)numbers + i * size, size);
        memcpy((uint8_t *)numbers + i * size, number, size);
    }
}

// Where the accessor that stands for an attribute, or for MARROW_NONE the indices, is remembered.
static marrow_index *mrw_gltf_draco_slot(const mrw_gltf_draco *draco, marrow_index id,
                                         marrow_index original) {
    mrw_gltf *gltf = draco->gltf;
    const char *text = (const char *)mrw_push_copy(gltf->context, MARROW_LIFETIME_LOAD, &original,
                                                   1, sizeof original);
    return text
               ? mrw_map_slot(gltf->context, &gltf->draco_accessors,
                              (uint64_t)draco->view << 32 | id, mrw_str_make(text, sizeof original))
               : NULL;
}

static bool mrw_gltf_read_draco_attribute(mrw_gltf_draco *draco, marrow_index id,
                                          mrw_gltf_attribute *attribute) {
    mrw_gltf *gltf = draco->gltf;
    marrow_index *known = mrw_gltf_draco_slot(draco, id, attribute->accessor);
    MRW_CHECK(known);
    if (*known == MARROW_NONE) {
        MRW_CHECK(mrw_gltf_open_draco(draco));
        marrow_accessor accessor = gltf->accessors.items[attribute->accessor];
        if (accessor.count != draco->mesh.vertex_count)
            MRW_CHECK(mrw_warn(gltf->context, MARROW_WARNING_COUNT,
                               "the accessor states %zu vertices, and Draco has %zu",
                               accessor.count, draco->mesh.vertex_count));
        accessor.count = draco->mesh.vertex_count;
        *known = (marrow_index)gltf->accessors.count;
        void *values = mrw_gltf_add_draco_accessor(gltf, attribute->accessor, accessor);
        MRW_CHECK(values);
        if (accessor.type > MARROW_ACCESSOR_VEC4 ||
            !draco->decoder->read_attribute(draco->decoder->user, &draco->mesh, id,
                                            accessor.component,
                                            marrow_count_components(accessor.type), values))
            return MRW_GLTF_INVALID(gltf, attribute->key,
                                    "Draco has no attribute %zu that suits the accessor",
                                    (size_t)id);
        mrw_gltf_store_little_endian(&accessor, values);
    }
    attribute->accessor = *known;
    return true;
}

static bool mrw_gltf_read_draco_indices(mrw_gltf_draco *draco, mrw_gltf_geometry *geometry) {
    mrw_gltf *gltf = draco->gltf;
    if (geometry->mode == MARROW_INDICES_POINTS && geometry->indices == MARROW_NONE)
        return true;
    marrow_index *known = mrw_gltf_draco_slot(draco, MARROW_NONE, geometry->indices);
    MRW_CHECK(known);
    if (*known == MARROW_NONE) {
        MRW_CHECK(mrw_gltf_open_draco(draco));
        if (draco->mesh.index_count == 0)
            return MRW_GLTF_INVALID(gltf, NULL, "the Draco data has no triangles");
        marrow_accessor accessor = MRW_ZERO;
        if (geometry->indices != MARROW_NONE)
            accessor = gltf->accessors.items[geometry->indices];
        accessor.component = MARROW_ACCESSOR_UINT32;
        accessor.type = MARROW_ACCESSOR_SCALAR;
        accessor.count = draco->mesh.index_count;
        *known = (marrow_index)gltf->accessors.count;
        void *indices = mrw_gltf_add_draco_accessor(gltf, geometry->indices, accessor);
        MRW_CHECK(indices);
        draco->decoder->read_indices(draco->decoder->user, &draco->mesh, (uint32_t *)indices);
        mrw_gltf_store_little_endian(&accessor, indices);
    }
    geometry->indices = *known;
    if (geometry->mode > MARROW_INDICES_TRIANGLES)
        geometry->mode = MARROW_INDICES_TRIANGLES; // Draco gives a list, whatever went in
    return true;
}

static bool mrw_gltf_read_draco_geometry(mrw_gltf_draco *draco, const mrw_json *ids,
                                         mrw_gltf_geometry *geometry) {
    mrw_gltf *gltf = draco->gltf;
    MRW_CHECK(mrw_gltf_read_draco_indices(draco, geometry));
    mrw_gltf_enter(gltf, "attributes");
    for (size_t i = 0; i < geometry->own_count; i++) {
        mrw_gltf_attribute *attribute = &geometry->attributes[i];
        marrow_index id = MARROW_NONE;
        MRW_CHECK(mrw_gltf_get_index(gltf, ids, attribute->key, MARROW_NONE, &id) &&
                  (id == MARROW_NONE || mrw_gltf_read_draco_attribute(draco, id, attribute)));
    }
    return mrw_gltf_leave(gltf, true);
}

static bool mrw_gltf_has_draco_fallback(const mrw_gltf *gltf, const mrw_json *ids,
                                        const mrw_gltf_geometry *geometry) {
    const marrow_accessor *accessors = gltf->accessors.items;
    for (size_t i = 0; i < geometry->own_count; i++) {
        const mrw_gltf_attribute *attribute = &geometry->attributes[i];
        const marrow_accessor *accessor = &accessors[attribute->accessor];
        MRW_CHECK(accessor->view != MARROW_NONE || accessor->sparse ||
                  !mrw_json_get(ids, attribute->key));
    }
    return geometry->indices == MARROW_NONE || accessors[geometry->indices].view != MARROW_NONE;
}

static MRW_RARE bool mrw_gltf_decode_draco(mrw_gltf *gltf, const mrw_json *json, void *target) {
    mrw_gltf_geometry *geometry = (mrw_gltf_geometry *)target;
    mrw_gltf_draco draco = {gltf, &gltf->options->gltf.draco, MARROW_NONE, {NULL, 0, 0}, false};
    const mrw_json *ids = NULL;
    MRW_CHECK(mrw_gltf_require_index(gltf, json, "bufferView", gltf->view_count, &draco.view) &&
              mrw_gltf_need(gltf, MRW_GLTF_VIEW, draco.view) &&
              mrw_gltf_get_object(gltf, json, "attributes", &ids));
    if (!ids)
        return mrw_gltf_require(gltf, json, "attributes");
    MRW_CHECK(mrw_work(gltf->context, (uint64_t)geometry->own_count * ids->source.size));
    if (!draco.decoder->open)
        return mrw_gltf_has_draco_fallback(gltf, ids, geometry) ||
               MRW_FAIL(gltf->context, MARROW_ERROR_UNSUPPORTED,
                        "%s needs a decoder: build with Draco, and set marrow_options.gltf.draco "
                        "with marrow_use_decoders",
                        json->key);

    const bool is_read = mrw_gltf_read_draco_geometry(&draco, ids, geometry);
    if (draco.is_open)
        draco.decoder->close(draco.decoder->user, &draco.mesh);
    return is_read;
}

bool mrw_gltf_decompress_primitive(mrw_gltf *gltf, const mrw_json *json,
                                   mrw_gltf_geometry *geometry) {
    return mrw_gltf_read_extension(gltf, json, "KHR_draco_mesh_compression", mrw_gltf_decode_draco,
                                   geometry);
}
