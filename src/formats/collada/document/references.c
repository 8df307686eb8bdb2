// An id is looked up together with the kind of element that is wanted, since files repeat ids.
#include "formats/collada/document/references.h"

#include "formats/collada/document/parse.h"
#include "formats/collada/document/schema.h"
#include "formats/collada/document/values.h"
#include "io/files/links.h"
#include "io/files/path.h"

// Sources, their arrays, <vertices> and samplers are "local": nearly always next to what names
// them. They are looked for among this many neighbours first, which also settles repeated ids, and
// enter the map only if that fails.
#define MRW_DAE_NEIGHBOURS 32

// The value in document_by_reference of a file that could not be opened.
#define MRW_DAE_NO_DOCUMENT (MARROW_NONE - 1)

static int mrw_dae_kind(int name) {
    return mrw_dae_is_array(name) ? MRW_DAE_FLOAT_ARRAY : name;
}

static bool mrw_dae_is_local(int kind) {
    return kind == MRW_DAE_SOURCE || kind == MRW_DAE_FLOAT_ARRAY || kind == MRW_DAE_VERTICES ||
           kind == MRW_DAE_SAMPLER;
}

static bool mrw_dae_is_global(int kind) {
    switch (kind) {
    case MRW_DAE_VISUAL_SCENE:
    case MRW_DAE_NODE:
    case MRW_DAE_GEOMETRY:
    case MRW_DAE_CONTROLLER:
    case MRW_DAE_ANIMATION:
    case MRW_DAE_MATERIAL:
    case MRW_DAE_EFFECT:
    case MRW_DAE_IMAGE:
    case MRW_DAE_CAMERA:
    case MRW_DAE_LIGHT: return true;
    default: return false;
    }
}

// `scope` is a document's root, or the parent of a local element.
static uint64_t mrw_dae_id_tag(const mrw_dae_tree *tree, const mrw_dae_element *scope, int kind) {
    return (uint64_t)mrw_dae_number(tree, scope) << 8 | (uint64_t)kind;
}

static bool mrw_dae_index_global_ids(mrw_dae_tree *tree) {
    for (uint32_t i = 0; i < tree->elements.count; i++) {
        const mrw_dae_element *element = &tree->elements.items[i];
        const mrw_str id =
            mrw_dae_attribute(mrw_dae_is_global(element->name) ? element : NULL, MRW_DAE_ID);
        if (!id.data)
            continue;
        const uint64_t tag =
            mrw_dae_id_tag(tree, mrw_dae_root(tree, element->document), element->name);
        marrow_index *slot = mrw_map_slot(tree->context, &tree->element_by_id, tag, id);
        MRW_CHECK(slot);
        if (*slot == MARROW_NONE)
            *slot = i;
        else if (id.size > 0)
            MRW_CHECK(mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_DUPLICATE,
                               "another <%s> has the id \"%.*s\"; references lead to the first",
                               mrw_dae_spelling(element->name), MRW_SHOW(id)));
    }
    return true;
}

static bool mrw_dae_index_local_ids(mrw_dae_tree *tree) {
    for (uint32_t i = 0; !tree->has_local_ids && i < tree->elements.count; i++) {
        const mrw_dae_element *element = &tree->elements.items[i];
        const int kind = mrw_dae_kind(element->name);
        const mrw_str id = mrw_dae_attribute(mrw_dae_is_local(kind) ? element : NULL, MRW_DAE_ID);
        const mrw_dae_element *scopes[2] = {mrw_dae_root(tree, element->document),
                                            mrw_dae_parent(element)};
        for (size_t k = 0; id.data && k < 2; k++)
            MRW_CHECK(mrw_map_add(tree->context, &tree->element_by_id,
                                  mrw_dae_id_tag(tree, scopes[k], kind), id, i));
    }
    tree->has_local_ids = true;
    return true;
}

static const mrw_dae_element *mrw_dae_look_up(mrw_dae_tree *tree, const mrw_dae_element *scope,
                                              mrw_str id, int kind) {
    if (mrw_dae_is_local(kind) && !mrw_dae_index_local_ids(tree))
        return NULL;
    const marrow_index found =
        mrw_map_get(&tree->element_by_id, mrw_dae_id_tag(tree, scope, kind), id);
    return found == MARROW_NONE ? NULL : &tree->elements.items[found];
}

static const mrw_dae_element *mrw_dae_child_by_id(mrw_dae_tree *tree, const mrw_dae_element *parent,
                                                  mrw_str id, int kind) {
    size_t visited = 0;
    MRW_DAE_EACH (child, parent) {
        if (++visited > MRW_DAE_NEIGHBOURS)
            return mrw_dae_look_up(tree, parent, id, kind);
        if (mrw_dae_kind(child->name) == kind &&
            mrw_str_equal(mrw_dae_attribute(child, MRW_DAE_ID), id))
            return child;
    }
    return NULL;
}

static const mrw_dae_element *mrw_dae_find_id(mrw_dae_tree *tree, const mrw_dae_element *from,
                                              size_t document, mrw_str id, int kind) {
    const mrw_dae_element *found = NULL;
    if (mrw_dae_is_local(kind) && document == from->document) {
        const mrw_dae_element *scope = mrw_dae_parent(from);
        found = mrw_dae_child_by_id(
            tree, from->name == MRW_DAE_INPUT ? mrw_dae_parent(scope) : scope, id, kind);
    }
    const mrw_dae_element *root = mrw_dae_root(tree, document);
    if (!found)
        found = mrw_dae_look_up(tree, root, id, kind);
    if (found || mrw_str_find(id, '%') == id.size ||
        !mrw_percent_decode(tree->context, id, &tree->scratch))
        return found;
    return mrw_dae_look_up(tree, root, mrw_str_make(tree->scratch.items, tree->scratch.count),
                           kind);
}

const mrw_dae_element *mrw_dae_find(mrw_dae_tree *tree, const mrw_dae_element *from,
                                    mrw_str reference, mrw_dae_name name) {
    if (!reference.data || !mrw_work(tree->context, reference.size))
        return NULL;
    const int kind = (int)name;
    if (reference.size > 0 && reference.data[0] == '#')
        return mrw_dae_find_id(tree, from, from->document, mrw_str_skip(reference, 1), kind);
    const size_t mark = mrw_str_find(reference, '#');
    const marrow_index document =
        mrw_map_get(&tree->document_by_reference, from->document, mrw_str_head(reference, mark));
    if (mark < reference.size && document < tree->documents.count)
        return mrw_dae_find_id(tree, from, document, mrw_str_skip(reference, mark + 1), kind);
    return mrw_dae_find_id(tree, from, from->document, reference, kind);
}

const mrw_dae_element *mrw_dae_follow(mrw_dae_tree *tree, const mrw_dae_element *from,
                                      mrw_dae_name attribute, mrw_dae_name name) {
    const mrw_str reference = mrw_dae_attribute(from, attribute);
    const mrw_dae_element *found = mrw_dae_find(tree, from, reference, name);
    if (from && !reference.data)
        mrw_warn(mrw_dae_at(tree, from), MARROW_WARNING_REFERENCE, "<%s> has no attribute \"%s\"",
                 mrw_dae_spelling(from->name), mrw_dae_spelling((int)attribute));
    else if (from && !found)
        mrw_warn(mrw_dae_at(tree, from), MARROW_WARNING_REFERENCE,
                 "<%s> refers to \"%.*s\", which is no <%s>", mrw_dae_spelling(from->name),
                 MRW_SHOW(reference), mrw_dae_spelling((int)name));
    return found;
}

static bool mrw_dae_is_relative(mrw_str uri) {
    return !mrw_is_url(uri) && !mrw_str_starts_nocase(uri, "file:") && !mrw_path_is_absolute(uri);
}

mrw_str mrw_dae_resolve(mrw_dae_tree *tree, const mrw_dae_element *element, mrw_str uri) {
    const mrw_str base = mrw_path_folder(
        mrw_str_trim(mrw_dae_attribute(mrw_dae_root(tree, element->document), MRW_DAE_BASE)));
    if (base.size == 0 || uri.size == 0 || !mrw_dae_is_relative(base) || !mrw_dae_is_relative(uri))
        return uri;
    return mrw_str_of(mrw_push_format(tree->context, MARROW_LIFETIME_LOAD, "%.*s%.*s",
                                      (int)base.size, base.data, (int)uri.size, uri.data));
}

// The part before the `#` of the URI that an element holds.
static mrw_str mrw_dae_linked_file(const mrw_dae_element *element) {
    mrw_str uri = mrw_dae_attribute(element, MRW_DAE_URL);
    if (element->name == MRW_DAE_SKELETON)
        uri = mrw_dae_text(element);
    else if (element->name == MRW_DAE_INSTANCE_MATERIAL)
        uri = mrw_dae_attribute(element, MRW_DAE_TARGET);
    else if (!uri.data)
        uri = mrw_dae_attribute(element, MRW_DAE_SOURCE);
    const size_t mark = mrw_str_find(uri, '#');
    return mrw_str_head(uri, mark < uri.size ? mark : 0);
}

// Reads the input unless its file is in the tree already.
static bool mrw_dae_add_document(mrw_dae_tree *tree, mrw_map *by_path, marrow_input *input,
                                 marrow_index *document) {
    mrw_context *context = tree->context;
    MRW_CHECK(mrw_path_join(context, mrw_str_of(NULL), mrw_str_of(input->path), &tree->scratch));
    const char *path = mrw_push_str(context, MARROW_LIFETIME_LOAD, mrw_str_of(tree->scratch.items));
    marrow_index *slot = path ? mrw_map_slot(context, by_path, 0, mrw_str_of(path)) : NULL;
    MRW_CHECK(slot);
    const bool is_new = *slot == MARROW_NONE;
    if (is_new)
        *slot = (marrow_index)tree->documents.count;
    *document = *slot;
    return !is_new || mrw_dae_parse(tree, input);
}

static bool mrw_dae_read_link(mrw_dae_tree *tree, mrw_files *files, mrw_map *by_path,
                              const mrw_dae_element *element) {
    const mrw_str file = mrw_dae_linked_file(element);
    const uint64_t from = element->document;
    if (file.size == 0 || mrw_map_get(&tree->document_by_reference, from, file) != MARROW_NONE)
        return true;
    mrw_context *context = mrw_dae_at(tree, element);
    marrow_input *input = NULL;
    marrow_index document = MRW_DAE_NO_DOCUMENT;
    if (mrw_open_link(files, "document", mrw_dae_resolve(tree, element, file), MARROW_NEED_WANTED,
                      &input) == MARROW_OK) {
        MRW_CHECK(mrw_dae_add_document(tree, by_path, input, &document));
        marrow_close_input(input);
    }
    return mrw_ok(context) &&
           mrw_map_add(context, &tree->document_by_reference, from, file, document);
}

bool mrw_dae_read_documents(mrw_dae_tree *tree, marrow_input *input) {
    mrw_map by_path = MRW_ZERO;
    marrow_index document = 0;
    MRW_CHECK(mrw_dae_add_document(tree, &by_path, input, &document));
    for (size_t i = 0; i < tree->links.count; i++)
        MRW_CHECK(mrw_dae_read_link(tree, input->files, &by_path,
                                    &tree->elements.items[tree->links.items[i]]));
    mrw_map_release(tree->context, &by_path);

    mrw_dae_element *trimmed = (mrw_dae_element *)mrw_realloc(
        tree->context, tree->elements.items, tree->elements.count, sizeof *trimmed);
    MRW_CHECK(trimmed);
    tree->elements.items = trimmed;
    tree->elements.capacity = tree->elements.count;
    return mrw_dae_check_elements(tree) && mrw_dae_index_global_ids(tree);
}
