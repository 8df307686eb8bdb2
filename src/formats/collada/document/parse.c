// Turns a file's XML events into elements of the tree.
#include "formats/collada/document/parse.h"

#include "base/number/list.h"
#include "base/number/number.h"
#include "formats/collada/document/schema.h"
#include "formats/collada/document/values.h"
#include "io/xml/xml.h"

#define MRW_DAE_AS_TAG(constant, spelling, content) "<" spelling ">",
#define MRW_DAE_AS_CONTENT(constant, spelling, content) MRW_DAE_HOLDS_##content,

static const char *const mrw_dae_tags[] = {MRW_DAE_NAMES(MRW_DAE_AS_TAG)};
static const mrw_dae_content mrw_dae_contents[] = {MRW_DAE_NAMES(MRW_DAE_AS_CONTENT)
                                                       MRW_DAE_HOLDS_TEXT};

// A list of this many numbers keeps the block that it was read into; a shorter one is copied.
#define MRW_DAE_LONG_LIST 8192

typedef struct mrw_dae_parser {
    mrw_dae_tree *tree;
    size_t open;          // the innermost element that is kept
    size_t depth;         // of such elements
    size_t skipped_depth; // inside an element that is not kept
    size_t foreign_depth; // inside an <extra>, or the <technique> of some profile
    mrw_dae_content content;
    mrw_chars text;
    mrw_number_list numbers;
} mrw_dae_parser;

static mrw_arena *mrw_dae_arena_for(mrw_dae_tree *tree, const mrw_dae_element *element) {
    return mrw_dae_is_raw_data(element->name) ? &tree->raw_data : &tree->other_data;
}

static size_t mrw_dae_packed_size(mrw_str value) {
    return value.size + (value.size < MRW_DAE_LONG_ATTRIBUTE ? 3 : 3 + sizeof(uint32_t));
}

// Returns where the next attribute goes.
static char *mrw_dae_pack_attribute(char *out, int name, mrw_str value) {
    const uint32_t size = (uint32_t)value.size;
    *out++ = (char)name;
    *(uint8_t *)out++ = (uint8_t)MRW_MIN(size, MRW_DAE_LONG_ATTRIBUTE);
    if (size >= MRW_DAE_LONG_ATTRIBUTE) {
        memcpy(out, &size, sizeof size);
        out += sizeof size;
    }
    memcpy(out, value.data, size);
    out[size] = '\0';
    return out + size + 1;
}

// Packs the known attributes, and notes the element if one of them may name another file.
static bool mrw_dae_keep_attributes(mrw_dae_parser *parser, const mrw_xml_element *xml,
                                    mrw_dae_element *element) {
    const mrw_xml_attribute *const end = xml->attributes + xml->attribute_count;
    const mrw_str spelling = mrw_str_of(element->name == MRW_DAE_FOREIGN ? xml->spelling : NULL);
    size_t size = spelling.data ? mrw_dae_packed_size(spelling) : 0;
    for (const mrw_xml_attribute *at = xml->attributes; at < end; at++)
        size += at->name == MRW_XML_UNKNOWN ? 0 : mrw_dae_packed_size(at->value);
    if (size == 0)
        return true;

    mrw_dae_tree *tree = parser->tree;
    char *out =
        (char *)mrw_arena_push(tree->context, mrw_dae_arena_for(tree, element), size + 1, 1);
    MRW_CHECK(out);
    element->attributes = out;
    if (spelling.data)
        out = mrw_dae_pack_attribute(out, MRW_DAE_FOREIGN, spelling);
    bool is_link = false;
    for (const mrw_xml_attribute *at = xml->attributes; at < end; at++) {
        if (at->name != MRW_XML_UNKNOWN)
            out = mrw_dae_pack_attribute(out, at->name, at->value);
        if (at->name == MRW_DAE_URL || at->name == MRW_DAE_SOURCE || at->name == MRW_DAE_TARGET)
            is_link = is_link || (at->value.size > 0 && at->value.data[0] != '#');
    }
    *(uint8_t *)out = MRW_DAE_LAST_ATTRIBUTE;
    return !is_link || parser->foreign_depth > 0 ||
           MRW_APPEND(tree->context, &tree->links, (uint32_t)parser->open);
}

// Most accessors take the whole <float_array> before them. Such a one needs no attributes: this
// gives its stride to the array, and returns true.
static bool mrw_dae_fold_accessor(const mrw_xml_element *xml, mrw_dae_element *accessor) {
    mrw_dae_element *array = accessor - 1;
    MRW_CHECK(accessor->parent == 2 && array->name == MRW_DAE_FLOAT_ARRAY && array->parent == 1 &&
              array->made.stride == MARROW_NONE);
    const mrw_str source = mrw_xml_value(xml, MRW_DAE_SOURCE);
    const mrw_str offset = mrw_xml_value(xml, MRW_DAE_OFFSET);
    uint32_t stride = 0, count = 0;
    MRW_CHECK(mrw_str_starts(source, "#") &&
              mrw_str_equal(mrw_str_skip(source, 1), mrw_dae_attribute(array, MRW_DAE_ID)));
    MRW_CHECK(mrw_parse_index(mrw_xml_value(xml, MRW_DAE_STRIDE), &stride) &&
              mrw_parse_index(mrw_xml_value(xml, MRW_DAE_COUNT), &count));
    MRW_CHECK((!offset.data || mrw_str_is(offset, "0")) &&
              (uint64_t)stride * count == array->count);
    array->made.stride = stride;
    return true;
}

// Adds a <param> to its accessor. It takes one number, or as many as a type like "float4x4" says,
// and they are skipped if it has no name.
static void mrw_dae_add_param(mrw_dae_element *accessor, const mrw_xml_element *param) {
    const mrw_str type = mrw_xml_value(param, MRW_DAE_TYPE);
    uint32_t slots = 1;
    for (size_t i = type.size - MRW_MIN(type.size, 3); i < type.size; i++) {
        if (type.data[i] >= '2' && type.data[i] <= '4')
            slots *= (uint32_t)(type.data[i] - '0');
    }
    const bool is_named = mrw_xml_value(param, MRW_DAE_NAME_ATTRIBUTE).size > 0;
    for (uint32_t i = 0; i < slots && accessor->count < UINT32_MAX; i++, accessor->count++) {
        if (!is_named && accessor->count < 64)
            accessor->content.unnamed_slots |= UINT64_C(1) << accessor->count;
    }
}

static bool mrw_dae_is_list(mrw_dae_content content) {
    return content == MRW_DAE_HOLDS_FLOATS || content == MRW_DAE_HOLDS_INDICES;
}

// Whether the options leave the element out.
static bool mrw_dae_is_unwanted(const marrow_options *options, int name) {
    switch (name) {
    case MRW_DAE_LIBRARY_GEOMETRIES:
    case MRW_DAE_LIBRARY_CONTROLLERS:
    case MRW_DAE_INSTANCE_GEOMETRY:
    case MRW_DAE_INSTANCE_CONTROLLER: return options->skip_meshes;
    case MRW_DAE_LIBRARY_MATERIALS:
    case MRW_DAE_LIBRARY_EFFECTS:
    case MRW_DAE_LIBRARY_IMAGES:
    case MRW_DAE_BIND_MATERIAL: return options->skip_materials;
    default: return false;
    }
}

// The name under which an element is kept, or MRW_XML_UNKNOWN if it is not.
static int mrw_dae_kept_name(const mrw_dae_parser *parser, int name) {
    if (parser->depth == 0)
        return MRW_DAE_ROOT;
    if (parser->foreign_depth > 0) {
        const bool keeps_meaning =
            name == MRW_DAE_EXTRA || name == MRW_DAE_TECHNIQUE || name == MRW_DAE_TEXTURE;
        return keeps_meaning ? name : MRW_DAE_FOREIGN;
    }
    const int parent = parser->tree->elements.items[parser->open].name;
    // Some exporters add slots of their own to a shader.
    if (name == MRW_XML_UNKNOWN && parent >= MRW_DAE_CONSTANT && parent <= MRW_DAE_BLINN)
        return MRW_DAE_FOREIGN;
    const bool needs_node = mrw_dae_is_transform(name) ||
                            (name >= MRW_DAE_INSTANCE_GEOMETRY && name <= MRW_DAE_INSTANCE_LIGHT);
    const bool is_misplaced =
        mrw_dae_is_list(parser->content) || (needs_node && parent != MRW_DAE_NODE);
    return is_misplaced ? MRW_XML_UNKNOWN : name;
}

static bool mrw_dae_open_element(mrw_dae_parser *parser, const mrw_xml_element *xml, int name) {
    mrw_dae_tree *tree = parser->tree;
    mrw_context *context = tree->context;
    const size_t number = tree->elements.count;
    if (number >= MARROW_NONE - 1)
        return MRW_FAIL(context, MARROW_ERROR_LIMIT, "there are too many elements");
    MRW_CHECK(MRW_RESERVE(context, &tree->elements, 1));
    mrw_dae_element *element = &tree->elements.items[tree->elements.count++];
    memset(element, 0, sizeof *element);
    element->parent = parser->depth++ > 0 ? (uint32_t)(number - parser->open) : 0;
    element->line = context->line;
    element->made.mesh = MARROW_NONE; // and so every member of `made`
    element->document = (uint16_t)(tree->documents.count - 1);
    element->name = (uint8_t)name;
    parser->open = number;
    if (parser->foreign_depth > 0 || name == MRW_DAE_EXTRA || name == MRW_DAE_FOREIGN ||
        (name == MRW_DAE_TECHNIQUE && mrw_xml_value(xml, MRW_DAE_PROFILE).data))
        parser->foreign_depth++;
    MRW_CHECK((name == MRW_DAE_ACCESSOR && mrw_dae_fold_accessor(xml, element)) ||
              mrw_dae_keep_attributes(parser, xml, element));

    parser->text.count = 0;
    parser->content = mrw_dae_contents[name];
    if (!mrw_dae_is_list(parser->content))
        return true;
    const mrw_number_kind kind =
        parser->content == MRW_DAE_HOLDS_FLOATS ? MRW_NUMBERS_FLOATS : MRW_NUMBERS_INDICES;
    return mrw_begin_numbers(context, &parser->numbers, kind, mrw_dae_tags[name]);
}

static bool mrw_dae_on_text(void *user, mrw_str piece) {
    mrw_dae_parser *parser = (mrw_dae_parser *)user;
    if (parser->skipped_depth > 0 || parser->content == MRW_DAE_HOLDS_ELEMENTS)
        return true;
    return parser->content == MRW_DAE_HOLDS_TEXT
               ? mrw_append_str(parser->tree->context, &parser->text, piece)
               : mrw_feed_numbers(&parser->numbers, piece);
}

static bool mrw_dae_set_count(mrw_context *context, mrw_dae_element *element, size_t count) {
    element->count = (uint32_t)count;
    return count < MARROW_NONE || MRW_FAIL(context, MARROW_ERROR_LIMIT, "<%s> is too long",
                                           mrw_dae_spelling(element->name));
}

static bool mrw_dae_keep_text(mrw_dae_parser *parser, mrw_dae_element *element) {
    mrw_dae_tree *tree = parser->tree;
    const mrw_str text = mrw_str_trim(mrw_chars_str(&parser->text));
    if (text.size == 0)
        return true;
    char *copy =
        (char *)mrw_arena_push(tree->context, mrw_dae_arena_for(tree, element), text.size + 1, 1);
    MRW_CHECK(copy);
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    element->content.text = copy;
    if (element->name == MRW_DAE_SKELETON && *text.data != '#')
        MRW_CHECK(MRW_APPEND(tree->context, &tree->links, mrw_dae_number(tree, element)));
    return mrw_dae_set_count(tree->context, element, text.size);
}

static bool mrw_dae_keep_numbers(mrw_dae_parser *parser, mrw_dae_element *element) {
    mrw_context *context = parser->tree->context;
    mrw_number_list *list = &parser->numbers;
    MRW_CHECK(mrw_end_numbers(list));
    const bool has_floats = list->kind == MRW_NUMBERS_FLOATS;
    const size_t count = has_floats ? list->floats.count : list->indices.count;
    void *read = has_floats ? (void *)list->floats.items : (void *)list->indices.items;
    const bool is_long = count >= MRW_DAE_LONG_LIST;
    mrw_arena *arena = has_floats ? &parser->tree->other_data : &parser->tree->raw_data;
    void *kept = is_long ? mrw_arena_adopt(context, arena, read, count, 4)
                         : mrw_arena_push(context, arena, count, 4);
    MRW_CHECK(kept);
    if (has_floats)
        element->content.floats = (const float *)kept;
    else
        element->content.indices = (const uint32_t *)kept;
    if (is_long)
        memset(has_floats ? (void *)&list->floats : (void *)&list->indices, 0, sizeof list->floats);
    else if (count > 0)
        memcpy(kept, read, count * 4);
    return mrw_dae_set_count(context, element, count) &&
           mrw_dae_check_count(parser->tree, element, count);
}

static bool mrw_dae_close_element(mrw_dae_parser *parser) {
    mrw_dae_element *element = &parser->tree->elements.items[parser->open];
    element->size = (uint32_t)(parser->tree->elements.count - parser->open);
    parser->foreign_depth -= parser->foreign_depth > 0;
    parser->open -= element->parent;
    parser->depth--;
    if (mrw_dae_is_transform(element->name))
        (element - element->parent)->content.transforms_end = element->parent + 1;
    // A folded accessor whose params take every number says nothing more.
    if (element->name == MRW_DAE_ACCESSOR && element->size == 1 && !element->attributes &&
        element[-1].name == MRW_DAE_FLOAT_ARRAY && element[-1].made.stride == element->count &&
        element->content.unnamed_slots == 0)
        parser->tree->elements.count--;
    const mrw_dae_content content = parser->content;
    parser->content = MRW_DAE_HOLDS_ELEMENTS;
    if (content == MRW_DAE_HOLDS_TEXT)
        return mrw_dae_keep_text(parser, element);
    return !mrw_dae_is_list(content) || mrw_dae_keep_numbers(parser, element);
}

static bool mrw_dae_skip(mrw_dae_parser *parser, const mrw_xml_element *xml) {
    parser->skipped_depth += !xml->is_closed;
    return true;
}

static bool mrw_dae_on_start(void *user, const mrw_xml_element *xml) {
    mrw_dae_parser *parser = (mrw_dae_parser *)user;
    if (parser->skipped_depth > 0)
        return mrw_dae_skip(parser, xml);
    if (xml->name == MRW_DAE_TECHNIQUE_COMMON)
        return true;
    mrw_dae_element *elements = parser->tree->elements.items;
    if (xml->name == MRW_DAE_PARAM && parser->depth > 0 &&
        elements[parser->open].name == MRW_DAE_ACCESSOR) {
        mrw_dae_add_param(&elements[parser->open], xml);
        return mrw_dae_skip(parser, xml);
    }
    const int name = mrw_dae_kept_name(parser, xml->name);
    mrw_context *context = parser->tree->context;
    if (name == MRW_XML_UNKNOWN)
        return mrw_dae_skip(parser, xml) &&
               mrw_dae_check_unknown(context, elements[parser->open].name, xml->spelling);
    if (mrw_dae_is_unwanted(&context->options, name))
        return mrw_dae_skip(parser, xml);
    if (mrw_dae_contents[name] == MRW_DAE_HOLDS_UNREAD)
        return mrw_dae_open_element(parser, xml, name) && mrw_dae_close_element(parser) &&
               mrw_dae_skip(parser, xml) &&
               mrw_warn(context, MARROW_WARNING_SKIPPED, "%s is not read", mrw_dae_tags[name]);
    return mrw_dae_open_element(parser, xml, name) &&
           (!xml->is_closed || mrw_dae_close_element(parser));
}

static bool mrw_dae_on_end(void *user, int name) {
    mrw_dae_parser *parser = (mrw_dae_parser *)user;
    if (parser->skipped_depth > 0) {
        parser->skipped_depth--;
        return true;
    }
    return name == MRW_DAE_TECHNIQUE_COMMON || mrw_dae_close_element(parser);
}

bool mrw_dae_parse(mrw_dae_tree *tree, marrow_input *input) {
    mrw_context *context = tree->context;
    if (tree->documents.count > UINT16_MAX)
        return MRW_FAIL(context, MARROW_ERROR_LIMIT, "there are too many linked documents");
    const mrw_dae_document document = {input->path, tree->elements.count};
    MRW_CHECK(MRW_APPEND(context, &tree->documents, document));
    mrw_dae_parser *parser = MRW_ALLOC_ZEROED(context, mrw_dae_parser, 1);
    MRW_CHECK(parser);
    parser->tree = tree;
    const mrw_xml_handler handler = {mrw_dae_spellings(), MRW_DAE_FOREIGN, mrw_dae_on_start,
                                     mrw_dae_on_end,      mrw_dae_on_text, parser};
    MRW_CHECK(mrw_xml_read(input, &handler));
    MRW_RELEASE(context, &parser->text);
    MRW_RELEASE(context, &parser->numbers.floats);
    MRW_RELEASE(context, &parser->numbers.indices);
    mrw_free(context, parser);
    return true;
}
