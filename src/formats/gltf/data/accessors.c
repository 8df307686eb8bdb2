// Reads accessors, and gives their numbers in the forms that the model needs.
#include "formats/gltf/data/accessors.h"

#include "base/maths.h"
#include "formats/gltf/data/buffers.h"
#include "formats/gltf/data/views.h"
#include "formats/gltf/document/fields.h"

// Where what describes an accessor lives.
static marrow_lifetime mrw_gltf_accessor_lifetime(const mrw_gltf *gltf) {
    return gltf->options->gltf.keep_buffers ? MARROW_LIFETIME_BULK : MARROW_LIFETIME_LOAD;
}

static bool mrw_gltf_read_component(mrw_gltf *gltf, const mrw_json *json,
                                    marrow_accessor_component *component) {
    size_t value = 0;
    MRW_CHECK(mrw_gltf_require_size(gltf, json, "componentType", &value));
    if (value < MARROW_ACCESSOR_INT8 || value > MARROW_ACCESSOR_FLOAT)
        return MRW_GLTF_INVALID(gltf, "componentType", "%zu is no component type", value);
    *component = (marrow_accessor_component)value;
    return value != MARROW_ACCESSOR_INT32 ||
           MRW_GLTF_WARN(gltf, "componentType", MARROW_WARNING_INVALID,
                         "glTF 2.0 has no signed 32-bit integers");
}

static bool mrw_gltf_read_sparse_indices(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_accessor_sparse *sparse = (marrow_accessor_sparse *)target;
    return mrw_gltf_require_index(gltf, json, "bufferView", gltf->view_count,
                                  &sparse->index_view) &&
           mrw_gltf_need(gltf, MRW_GLTF_VIEW, sparse->index_view) &&
           mrw_gltf_get_size(gltf, json, "byteOffset", &sparse->index_offset) &&
           mrw_gltf_read_component(gltf, json, &sparse->index_component);
}

static bool mrw_gltf_read_sparse_values(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_accessor_sparse *sparse = (marrow_accessor_sparse *)target;
    return mrw_gltf_require_index(gltf, json, "bufferView", gltf->view_count,
                                  &sparse->value_view) &&
           mrw_gltf_need(gltf, MRW_GLTF_VIEW, sparse->value_view) &&
           mrw_gltf_get_size(gltf, json, "byteOffset", &sparse->value_offset);
}

static bool mrw_gltf_read_sparse(mrw_gltf *gltf, const mrw_json *json, void *target) {
    marrow_accessor_sparse *sparse =
        MRW_PUSH_ZEROED(gltf->context, mrw_gltf_accessor_lifetime(gltf), marrow_accessor_sparse, 1);
    MRW_CHECK(sparse && mrw_gltf_require_size(gltf, json, "count", &sparse->count));
    if (sparse->count == 0)
        return MRW_GLTF_WARN(gltf, "count", MARROW_WARNING_COUNT, "a count must not be 0");
    ((marrow_accessor *)target)->sparse = sparse;
    return mrw_gltf_require(gltf, json, "indices") && mrw_gltf_require(gltf, json, "values") &&
           mrw_gltf_read_part(gltf, json, "indices", mrw_gltf_read_sparse_indices, sparse) &&
           mrw_gltf_read_part(gltf, json, "values", mrw_gltf_read_sparse_values, sparse);
}

bool mrw_gltf_sparse_rises(const mrw_gltf *gltf, const marrow_accessor_sparse *sparse) {
    for (size_t i = 1; i < sparse->count; i++)
        MRW_CHECK(mrw_sparse_index(sparse, gltf->views.items, i - 1) <
                  mrw_sparse_index(sparse, gltf->views.items, i));
    return true;
}

static bool mrw_gltf_read_bound(mrw_gltf *gltf, const mrw_json *json, const char *key,
                                uint32_t components, const float **bound) {
    const mrw_json *array = mrw_json_get(json, key);
    if (!array || array->count == 0)
        return true;
    float *values =
        MRW_PUSH_ZEROED(gltf->context, mrw_gltf_accessor_lifetime(gltf), float, components);
    *bound = values;
    return values && mrw_gltf_get_floats(gltf, json, key, components, values);
}

static bool mrw_gltf_check_accessor(mrw_gltf *gltf, const marrow_accessor *accessor) {
    mrw_accessor_fault fault;
    if (!mrw_check_accessor(accessor, gltf->views.items, gltf->view_count, &fault))
        return MRW_GLTF_INVALID(gltf, fault.field, "%s", fault.message);
    if (accessor->count == 0)
        return MRW_GLTF_WARN(gltf, "count", MARROW_WARNING_COUNT, "a count must not be 0");
    if (!accessor->sparse)
        return true;
    return mrw_work(gltf->context, (uint64_t)accessor->sparse->count * 16) &&
           (mrw_gltf_sparse_rises(gltf, accessor->sparse) ||
            MRW_GLTF_WARN(gltf, "sparse.indices", MARROW_WARNING_INVALID,
                          "sparse indices must rise"));
}

// A morph target may take its name from an accessor, so that of a VEC3 is read in any case.
static bool mrw_gltf_read_accessor_name(mrw_gltf *gltf, const mrw_json *json,
                                        marrow_accessor *accessor) {
    if (gltf->options->gltf.keep_buffers || accessor->type != MARROW_ACCESSOR_VEC3)
        return mrw_gltf_get_kept_common(gltf, json, &accessor->name, &accessor->extras);
    const mrw_json *name = mrw_json_get(json, "name");
    if (name && name->string)
        accessor->name =
            mrw_push_str(gltf->context, MARROW_LIFETIME_LOAD, mrw_str_of(name->string));
    return mrw_ok(gltf->context);
}

static bool mrw_gltf_fill_accessor(mrw_gltf *gltf, const mrw_json *json,
                                   marrow_accessor *accessor) {
    static const char *const types[] = {"SCALAR", "VEC2", "VEC3", "VEC4",
                                        "MAT2",   "MAT3", "MAT4", NULL};
    uint32_t type = 0;
    MRW_CHECK(mrw_gltf_require_choice(gltf, json, "type", types, &type));
    accessor->type = (marrow_accessor_type)type;
    const uint32_t components = marrow_count_components(accessor->type);
    return mrw_gltf_get_index(gltf, json, "bufferView", gltf->view_count, &accessor->view) &&
           mrw_gltf_need(gltf, MRW_GLTF_VIEW, accessor->view) &&
           mrw_gltf_get_size(gltf, json, "byteOffset", &accessor->offset) &&
           mrw_gltf_read_component(gltf, json, &accessor->component) &&
           mrw_gltf_get_bool(gltf, json, "normalized", &accessor->is_normalized) &&
           mrw_gltf_require_size(gltf, json, "count", &accessor->count) &&
           mrw_gltf_read_part(gltf, json, "sparse", mrw_gltf_read_sparse, accessor) &&
           mrw_gltf_read_bound(gltf, json, "min", components, &accessor->min) &&
           mrw_gltf_read_bound(gltf, json, "max", components, &accessor->max) &&
           mrw_gltf_read_accessor_name(gltf, json, accessor) &&
           mrw_gltf_check_accessor(gltf, accessor);
}

bool mrw_gltf_read_accessor(mrw_gltf *gltf, const mrw_json *json, marrow_index index) {
    MRW_CHECK(MRW_RESERVE(gltf->context, &gltf->accessors, 1));
    marrow_accessor *accessor = &gltf->accessors.items[gltf->accessors.count++];
    memset(accessor, 0, sizeof *accessor);
    if (mrw_gltf_fill_accessor(gltf, json, accessor))
        return true;
    memset(accessor, 0, sizeof *accessor);
    accessor->name = accessor->extras.json = "";
    accessor->view = MARROW_NONE;
    accessor->component = MARROW_ACCESSOR_FLOAT;
    return !gltf->options->strict && mrw_gltf_set_aside(gltf, MRW_GLTF_ACCESSOR, index);
}

bool mrw_gltf_note_use(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_use use) {
    const size_t view = gltf->accessors.items[accessor].view;
    if (view >= gltf->view_count || (gltf->view_uses[view] & use))
        return true;
    const unsigned both = MRW_GLTF_USE_VERTICES | MRW_GLTF_USE_INDICES;
    gltf->view_uses[view] |= (uint8_t)use;
    if ((use & both) && (gltf->view_uses[view] & both) == both)
        MRW_CHECK(mrw_warn(gltf->context, MARROW_WARNING_INVALID,
                           "bufferViews[%zu] holds both indices and vertices", view));
    const uint32_t wrong_target =
        use == MRW_GLTF_USE_INDICES ? MRW_GLTF_ARRAY_BUFFER : MRW_GLTF_ELEMENT_ARRAY_BUFFER;
    if (gltf->views.items[view].target == wrong_target && (use & both))
        MRW_CHECK(mrw_warn(gltf->context, MARROW_WARNING_INVALID,
                           "the target of bufferViews[%zu] does not suit its use", view));
    return use == MRW_GLTF_USE_VERTICES || gltf->views.items[view].stride == 0 ||
           mrw_warn(gltf->context, MARROW_WARNING_INVALID,
                    "bufferViews[%zu] has a byteStride, which is only for vertices", view);
}

// ---- Decoding ----

// The forms that are no mrw_gltf_form.
enum {
    MRW_GLTF_FORM_INTEGERS = 1 << 16,
    MRW_GLTF_FORM_TIMES
};

// An accessor's numbers in one form.
struct mrw_gltf_decoded {
    const mrw_gltf_decoded *next; // another form of the same accessor
    const void *values;
    uint32_t form;
    marrow_index view; // Draco may give one, and another count, to an accessor already read without
};

static const void *mrw_gltf_find_decoded(const mrw_gltf *gltf, marrow_index accessor,
                                         uint32_t form) {
    const mrw_gltf_decoded *decoded =
        accessor < gltf->decoded.count ? gltf->decoded.items[accessor] : NULL;
    for (; decoded; decoded = decoded->next)
        if (decoded->form == form && decoded->view == gltf->accessors.items[accessor].view)
            return decoded->values;
    return NULL;
}

// Room for `width` 32-bit numbers for each element, which will be found under `form` from now on.
static void *mrw_gltf_add_decoded(mrw_gltf *gltf, marrow_index accessor, uint32_t form,
                                  marrow_lifetime lifetime, uint32_t width) {
    mrw_context *context = gltf->context;
    const marrow_accessor *source = &gltf->accessors.items[accessor];
    const uint64_t elements = source->count + (source->sparse ? source->sparse->count : 0);
    void *values = mrw_push(context, lifetime, source->count, width * sizeof(float));
    mrw_gltf_decoded *decoded = MRW_PUSH(context, MARROW_LIFETIME_LOAD, mrw_gltf_decoded, 1);
    if (!values || !decoded || !mrw_work(context, elements * width) ||
        !MRW_RESERVE(context, &gltf->decoded, gltf->accessors.count - gltf->decoded.count))
        return NULL;
    while (gltf->decoded.count < gltf->accessors.count)
        gltf->decoded.items[gltf->decoded.count++] = NULL;
    const mrw_gltf_decoded made = {gltf->decoded.items[accessor], values, form, source->view};
    *decoded = made;
    gltf->decoded.items[accessor] = decoded;
    return values;
}

const float *mrw_gltf_floats(mrw_gltf *gltf, marrow_index accessor, mrw_gltf_form form) {
    const marrow_accessor *source = &gltf->accessors.items[accessor];
    // Buffers are bulk data, so what has to outlast them is copied.
    if (form.lifetime != MARROW_LIFETIME_SCENE && source->component == MARROW_ACCESSOR_FLOAT &&
        form.width == marrow_count_components(source->type)) {
        const void *packed = mrw_packed_bytes(source, gltf->views.items);
        if (packed)
            return (const float *)packed;
    }
    const uint32_t bits = form.width << 4 | (uint32_t)form.lifetime << 2 |
                          (uint32_t)form.fills_one << 1 | (uint32_t)form.is_normalized;
    const void *known = mrw_gltf_find_decoded(gltf, accessor, bits);
    if (known)
        return (const float *)known;

    marrow_accessor wanted = *source;
    wanted.is_normalized = source->is_normalized || form.is_normalized;
    float *values = (float *)mrw_gltf_add_decoded(gltf, accessor, bits, form.lifetime, form.width);
    if (values)
        mrw_unpack_floats(&wanted, gltf->views.items, form.width, form.fills_one ? 1 : 0, values);
    return values;
}

const uint32_t *mrw_gltf_integers(mrw_gltf *gltf, marrow_index accessor) {
    const marrow_accessor *source = &gltf->accessors.items[accessor];
    const void *known = source->component == MARROW_ACCESSOR_UINT32
                            ? mrw_packed_bytes(source, gltf->views.items)
                            : NULL;
    if (!known)
        known = mrw_gltf_find_decoded(gltf, accessor, MRW_GLTF_FORM_INTEGERS);
    if (known)
        return (const uint32_t *)known;

    uint32_t *values = (uint32_t *)mrw_gltf_add_decoded(gltf, accessor, MRW_GLTF_FORM_INTEGERS,
                                                        MARROW_LIFETIME_BULK, 1);
    if (!values || mrw_unpack_integers(source, gltf->views.items, 1, values))
        return values;
    mrw_set_error(gltf->context, MARROW_ERROR_INVALID, "an index is negative or has a fraction");
    return NULL;
}

const float *mrw_gltf_times(mrw_gltf *gltf, marrow_index accessor) {
    const marrow_accessor *source = &gltf->accessors.items[accessor];
    const void *known = mrw_gltf_find_decoded(gltf, accessor, MRW_GLTF_FORM_TIMES);
    if (known)
        return (const float *)known;

    float *times = (float *)mrw_gltf_add_decoded(gltf, accessor, MRW_GLTF_FORM_TIMES,
                                                 MARROW_LIFETIME_SCENE, 1);
    if (!times)
        return NULL;
    mrw_unpack_floats(source, gltf->views.items, 1, 0, times);
    size_t faults = 0;
    for (size_t i = 0; i < source->count; i++) {
        if (mrw_is_finite(times[i]) && (i == 0 || times[i] >= times[i - 1]))
            continue;
        times[i] = i > 0 ? times[i - 1] : 0;
        faults++;
    }
    return mrw_warn_times(gltf->context, MARROW_WARNING_INVALID, faults,
                          "a key time that falls or is not finite is moved to the one before")
               ? times
               : NULL;
}
