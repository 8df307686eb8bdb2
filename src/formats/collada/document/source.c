// Real accessors often disagree with their arrays, in which case the array's length counts.
#include "formats/collada/document/source.h"

// The most spaces that are looked for inside one name.
#define MRW_DAE_MAX_SPACES 8U

typedef struct mrw_dae_access {
    const mrw_dae_element *source, *accessor, *array; // each may be NULL
    uint32_t offset, stride, count;                   // `count` is MARROW_NONE if not stated
    uint32_t slots;                                   // the numbers of an item that its params take
} mrw_dae_access;

static const mrw_dae_element *mrw_dae_own_array(const mrw_dae_element *source) {
    MRW_DAE_EACH (child, source) {
        if (mrw_dae_is_array(child->name))
            return child;
    }
    return NULL;
}

static bool mrw_dae_read_access(mrw_dae_reader *reader, const mrw_dae_element *input,
                                mrw_dae_access *access) {
    mrw_dae_tree *tree = reader->tree;
    memset(access, 0, sizeof *access);
    access->count = MARROW_NONE;
    access->source = mrw_dae_follow(tree, input, MRW_DAE_SOURCE, MRW_DAE_SOURCE);
    MRW_CHECK(mrw_work(reader->context, access->source ? 64 + access->source->size : 0));
    const mrw_dae_element *accessor = mrw_dae_child(access->source, MRW_DAE_ACCESSOR);
    if (mrw_dae_attribute(accessor, MRW_DAE_SOURCE).size > 0)
        access->array = mrw_dae_follow(tree, accessor, MRW_DAE_SOURCE, MRW_DAE_FLOAT_ARRAY);
    if (!access->array)
        access->array = mrw_dae_own_array(access->source);
    if (access->array && access->array == mrw_dae_first(access->source) &&
        access->array->made.stride != MARROW_NONE)
        access->stride = access->array->made.stride;
    access->accessor = accessor;
    access->slots = accessor ? accessor->count : 0;
    MRW_CHECK(mrw_dae_read_index(tree, accessor, MRW_DAE_OFFSET, &access->offset));
    MRW_CHECK(mrw_dae_read_index(tree, accessor, MRW_DAE_STRIDE, &access->stride));
    MRW_CHECK(mrw_dae_read_index(tree, accessor, MRW_DAE_COUNT, &access->count));

    // A stride that is missing or too short for the params is theirs, if the array agrees.
    const uint64_t needed = (uint64_t)access->slots * access->count;
    if (access->stride < access->slots && access->array &&
        (needed <= access->array->count || (access->stride == 0 && access->count == MARROW_NONE)))
        access->stride = access->slots;
    access->stride = MRW_MAX(access->stride, 1);
    access->slots = access->slots > 0 ? MRW_MIN(access->slots, access->stride) : access->stride;
    return mrw_ok(reader->context);
}

// How many items an array of that length holds, and how many of them the accessor takes.
static bool mrw_dae_count_items(mrw_dae_reader *reader, const mrw_dae_access *access, size_t length,
                                size_t *held, size_t *count) {
    const uint64_t first_end = (uint64_t)access->offset + access->slots;
    *held = length < first_end ? 0 : (size_t)(length - first_end) / access->stride + 1;
    *count = access->count > 0 ? MRW_MIN(access->count, *held) : *held;
    return access->count == MARROW_NONE || access->count == *count ||
           mrw_warn(mrw_dae_at(reader->tree, access->accessor), MARROW_WARNING_COUNT,
                    "<accessor> has count %u but its array holds %zu items",
                    (unsigned)access->count, *held);
}

// Leaves out the numbers of params that have no name, unless none has one.
static bool mrw_dae_skip_unnamed(mrw_dae_reader *reader, const mrw_dae_element *accessor,
                                 mrw_items *items) {
    if (!accessor || accessor->content.unnamed_slots == 0)
        return true;
    uint8_t named[64];
    size_t width = 0;
    for (size_t slot = 0; slot < MRW_MIN(items->width, sizeof named); slot++) {
        if (!(accessor->content.unnamed_slots >> slot & 1))
            named[width++] = (uint8_t)slot;
    }
    if (width == 0)
        return true;
    if (accessor->made.packed_source == MARROW_NONE) {
        float *packed = MRW_PUSH(reader->context, MARROW_LIFETIME_LOAD, float, items->count *width);
        MRW_CHECK(packed && MRW_APPEND(reader->context, &reader->packed_sources, packed));
        mrw_dae_edit(reader->tree, accessor)->made.packed_source =
            (marrow_index)(reader->packed_sources.count - 1);
        for (size_t i = 0; i < items->count; i++) {
            for (size_t k = 0; k < width; k++)
                *packed++ = items->values[i * items->stride + named[k]];
        }
    }
    items->values = reader->packed_sources.items[accessor->made.packed_source];
    items->width = items->stride = width;
    return true;
}

static bool mrw_dae_warn_of_array(mrw_dae_reader *reader, const mrw_dae_access *access,
                                  const char *wanted) {
    return !access->source ||
           mrw_warn(mrw_dae_at(reader->tree, access->source), MARROW_WARNING_INVALID,
                    "<source> \"%s\" has no array of %s", mrw_dae_label(access->source), wanted);
}

bool mrw_dae_read_source(mrw_dae_reader *reader, const mrw_dae_element *input,
                         mrw_dae_source *source) {
    mrw_dae_access access;
    MRW_CHECK(mrw_dae_read_access(reader, input, &access));
    memset(source, 0, sizeof *source);
    source->element = access.source;
    const mrw_dae_element *array = access.array;
    if (!array || array->name > MRW_DAE_INT_ARRAY)
        return mrw_dae_warn_of_array(reader, &access, "numbers");
    MRW_CHECK(access.accessor || array->made.stride != MARROW_NONE || array->count == 0 ||
              mrw_warn(mrw_dae_at(reader->tree, access.source), MARROW_WARNING_INVALID,
                       "<source> \"%s\" has no <accessor>", mrw_dae_label(access.source)));

    // A single param often stands for a whole matrix or vector.
    if (access.slots == 1 && access.offset == 0 && array->count % access.stride == 0)
        access.slots = access.stride;
    MRW_CHECK(
        mrw_dae_count_items(reader, &access, array->count, &source->items.count, &source->count));
    if (source->items.count == 0)
        return true;
    source->items.values = array->content.floats + access.offset;
    source->items.stride = access.stride;
    source->items.width = access.slots;
    const bool has_several_params = access.accessor && access.accessor->count > 1;
    return !has_several_params || mrw_dae_skip_unnamed(reader, access.accessor, &source->items);
}

mrw_items mrw_dae_reshape(const mrw_dae_source *source, size_t width) {
    mrw_items items = source->items;
    if (items.width != width) {
        items.count = items.stride == items.width ? items.count * items.width / width : 0;
        items.stride = items.width = width;
    }
    return items;
}

bool mrw_dae_read_vectors(mrw_dae_reader *reader, const mrw_dae_element *input, size_t width,
                          mrw_dae_source *source) {
    MRW_CHECK(mrw_dae_read_source(reader, input, source));
    if (source->items.stride != 1 || width <= 1 || source->items.count % width != 0)
        return true;
    source->items = mrw_dae_reshape(source, width);
    source->count = source->items.count;
    return mrw_warn(mrw_dae_at(reader->tree, source->element), MARROW_WARNING_INVALID,
                    "<source> \"%s\" states no stride for its %.*s, which is read as %zu numbers",
                    mrw_dae_label(source->element),
                    MRW_SHOW(mrw_dae_attribute(input, MRW_DAE_SEMANTIC)), width);
}

// Collects the ids, sids and names with a space in them that a list of names could mean.
static bool mrw_dae_index_spaced_labels(mrw_dae_reader *reader) {
    static const mrw_dae_name kinds[] = {MRW_DAE_ID, MRW_DAE_SID, MRW_DAE_NAME_ATTRIBUTE};
    for (size_t i = 0; !reader->has_spaced_labels && i < reader->tree->elements.count; i++) {
        const mrw_dae_element *element = &reader->tree->elements.items[i];
        const bool is_named = element->name == MRW_DAE_NODE || element->name == MRW_DAE_GEOMETRY;
        for (size_t k = 0; is_named && k < MRW_COUNT_OF(kinds); k++) {
            const mrw_str label = mrw_dae_attribute(element, kinds[k]);
            MRW_CHECK(mrw_str_find(label, ' ') == label.size ||
                      mrw_map_add(reader->context, &reader->spaced_labels, 0, label, 0));
        }
    }
    reader->has_spaced_labels = true;
    return true;
}

// Several exporters write names with spaces into a list that spaces divide. If the list has more
// words than it states, this joins the longest runs of them that are the label of something.
static bool mrw_dae_join_names(mrw_dae_reader *reader, const mrw_dae_access *access) {
    mrw_dae_names *names = &reader->names;
    uint32_t stated = access->count == MARROW_NONE ? 0 : access->count;
    MRW_CHECK(mrw_dae_read_index(reader->tree, access->array, MRW_DAE_COUNT, &stated));
    if (names->count <= stated)
        return true;
    MRW_CHECK(mrw_dae_index_spaced_labels(reader));
    const size_t word_count = names->count;
    size_t excess = reader->spaced_labels.count > 0 ? word_count - stated : 0;
    names->count = 0;
    for (size_t first = 0, last = 0; first < word_count; first = last + 1) {
        mrw_str name = names->items[first];
        for (last = MRW_MIN(first + MRW_MIN(excess, MRW_DAE_MAX_SPACES), word_count - 1);
             last > first; last--) {
            const mrw_str end = names->items[last];
            const mrw_str joined =
                mrw_str_make(name.data, (size_t)(end.data - name.data) + end.size);
            MRW_CHECK(mrw_work(reader->context, 16 + joined.size));
            if (mrw_map_get(&reader->spaced_labels, 0, joined) != MARROW_NONE) {
                name = joined;
                break;
            }
        }
        excess -= last - first;
        names->items[names->count++] = name;
    }
    return names->count == word_count ||
           mrw_warn(mrw_dae_at(reader->tree, access->array), MARROW_WARNING_INVALID,
                    "<%s> has names with spaces, which are matched against the file's own",
                    mrw_dae_spelling(access->array->name));
}

bool mrw_dae_read_names(mrw_dae_reader *reader, const mrw_dae_element *input, bool *are_ids) {
    mrw_dae_names *names = &reader->names;
    mrw_dae_access access;
    MRW_CHECK(mrw_dae_read_access(reader, input, &access));
    names->count = 0;
    const mrw_dae_element *array = access.array;
    if (are_ids)
        *are_ids = array && array->name == MRW_DAE_IDREF_ARRAY;
    if (!array || array->name <= MRW_DAE_INT_ARRAY)
        return mrw_dae_warn_of_array(reader, &access, "names");
    MRW_CHECK(mrw_work(reader->context, 4 * (uint64_t)array->count));
    mrw_str rest = mrw_dae_text(array);
    while (rest.size > 0)
        MRW_CHECK(MRW_APPEND(reader->context, names, mrw_str_next_word(&rest)));

    MRW_CHECK(mrw_dae_join_names(reader, &access) &&
              mrw_dae_check_count(reader->tree, array, names->count));
    size_t held = 0;
    MRW_CHECK(mrw_dae_count_items(reader, &access, names->count, &held, &names->count));
    for (size_t i = 0; i < names->count; i++)
        names->items[i] = names->items[access.offset + i * access.stride];
    return true;
}
