// XML events into the tree.
#include "formats/collada/document/accessor.h"
#include "formats/collada/document/lists.h"
#include "io/xml/xml.h"

#ifndef MARROW_NO_COLLADA

#define MRW_DAE_AS_SPELLING(constant, spelling, content) spelling,
#define MRW_DAE_AS_TAG(constant, spelling, content) "<" spelling ">",
#define MRW_DAE_AS_CONTENT(constant, spelling, content) MRW_DAE_HOLDS_##content,

static const char *const mrw_dae_spellings[] = {MRW_DAE_NAMES(MRW_DAE_AS_SPELLING) "extra"};
static const char *const mrw_dae_tags[] = {MRW_DAE_NAMES(MRW_DAE_AS_TAG)};
static const mrw_dae_content mrw_dae_contents[] = {MRW_DAE_NAMES(MRW_DAE_AS_CONTENT)
                                                       MRW_DAE_HOLDS_TEXT};

enum {
    MRW_DAE_BOLDEST_GUESS = 8 << 20, // bytes
    MRW_DAE_MOST_PACKING = 8         // bytes around an attribute's text
};

typedef struct mrw_dae_parser {
    mrw_dae_tree *tree;
    const marrow_input *input;
    size_t open;          // the innermost element that is kept
    size_t depth;         // of such elements
    size_t skipped_depth; // inside an element that is not kept
    size_t foreign_depth; // inside an <extra>, or the <technique> of some profile
    mrw_dae_content content;
    mrw_chars text;
    mrw_number_list numbers;
} mrw_dae_parser;

const char *mrw_dae_spelling(int name) {
    return mrw_dae_spellings[name];
}

static inline mrw_dae_store *mrw_dae_store_for(mrw_dae_tree *tree, const mrw_dae_element *element) {
    return mrw_dae_is_raw_data(element->name) ? &tree->raw_data : &tree->lasting;
}

// Returns where the text goes.
static inline char *mrw_dae_pack_head(char *out, int name, uint32_t size) {
    *out++ = (char)name;
    *(uint8_t *)out++ = (uint8_t)MRW_MIN(size, MRW_DAE_LONG_ATTRIBUTE);
    if (size < MRW_DAE_LONG_ATTRIBUTE)
        return out;
    memcpy(out, &size, sizeof size);
    return out + sizeof size;
}

// Most values are short, and are copied at one go with the padding on both sides.
static inline char *mrw_dae_pack_attribute(char *out, int name, mrw_str value) {
    const size_t word = MRW_MIN((size_t)MRW_XML_VALUE_PADDING, (size_t)MRW_DAE_STORE_PADDING);
    out = mrw_dae_pack_head(out, name, (uint32_t)value.size);
    memcpy(out, value.data, word);
    for (size_t at = word; at < value.size; at += word)
        memcpy(out + at, value.data + at, word);
    out[value.size] = '\0';
    return out + value.size + 1;
}

static char *mrw_dae_pack_spelling(char *out, const char *spelling) {
    const size_t size = strlen(spelling);
    out = mrw_dae_pack_head(out, MRW_DAE_FOREIGN, (uint32_t)size);
    memcpy(out, spelling, size + 1);
    return out + size + 1;
}

static bool mrw_dae_keep_attributes(mrw_dae_parser *parser, const mrw_xml_element *xml,
                                    mrw_dae_element *element) {
    const mrw_xml_attribute *const end = xml->attributes + xml->attribute_count;
    const bool is_foreign = element->name == MRW_DAE_FOREIGN;
    if (xml->attribute_count == 0 && !is_foreign)
        return true;
    size_t most = (xml->attribute_count + 1) * MRW_DAE_MOST_PACKING +
                  (is_foreign ? strlen(xml->spelling) : 0);
    for (const mrw_xml_attribute *at = xml->attributes; at < end; at++)
        most += at->value.size;

    mrw_dae_tree *tree = parser->tree;
    mrw_dae_store *store = mrw_dae_store_for(tree, element);
    char *out = mrw_dae_make_room(tree->context, store, most);
    MRW_CHECK(out);
    element->attributes = out;
    if (is_foreign)
        out = mrw_dae_pack_spelling(out, xml->spelling);
    bool is_link = element->name == MRW_DAE_SKELETON;
    for (const mrw_xml_attribute *at = xml->attributes; at < end; at++) {
        const mrw_xml_attribute given = *at;
        if (given.name != MRW_XML_UNKNOWN)
            out = mrw_dae_pack_attribute(out, given.name, given.value);
        if (given.name == MRW_DAE_URL || given.name == MRW_DAE_SOURCE ||
            given.name == MRW_DAE_TARGET)
            is_link = is_link || (given.value.data[0] != '#' && given.value.size > 0);
    }
    *(uint8_t *)out++ = MRW_DAE_LAST_ATTRIBUTE;
    mrw_dae_claim(store, (size_t)(out - store->next));
    return !is_link || parser->foreign_depth > 0 ||
           MRW_APPEND(tree->context, &tree->links, (uint32_t)parser->open);
}

static bool mrw_dae_is_list(mrw_dae_content content) {
    return content == MRW_DAE_HOLDS_FLOATS || content == MRW_DAE_HOLDS_INDICES;
}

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
    default: return name == MRW_XML_UNKNOWN;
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
    if (mrw_dae_is_list(parser->content) ||
        mrw_dae_is_unwanted(&parser->tree->context->options, name) ||
        (mrw_dae_is_transform(name) &&
         parser->tree->elements.items[parser->open].name != MRW_DAE_NODE))
        return MRW_XML_UNKNOWN;
    return name;
}

// Growing may copy all elements, so it makes room for as many as the rest of the file would hold at
// the rate so far. The rest may be all numbers: a wrong guess must not matter much.
static bool mrw_dae_expect_elements(mrw_dae_parser *parser) {
    mrw_dae_tree *tree = parser->tree;
    const marrow_input *input = parser->input;
    const uint64_t own =
        tree->elements.count - tree->documents.items[tree->documents.count - 1].root;
    const uint64_t likely = mrw_product(own, input->size - input->position) / input->position;
    const uint64_t stake = MRW_MIN(mrw_limit_value(tree->context, MRW_LIMIT_MEMORY) / 16,
                                   (uint64_t)MRW_DAE_BOLDEST_GUESS);
    const size_t extra = (size_t)MRW_MIN(likely + likely / 8, stake / sizeof(mrw_dae_element));
    return MRW_RESERVE(tree->context, &tree->elements, extra);
}

MRW_RARE static bool mrw_dae_grow_elements(mrw_dae_parser *parser) {
    mrw_dae_tree *tree = parser->tree;
    const size_t room = tree->elements.capacity;
    return (tree->elements.count < room || mrw_dae_expect_elements(parser)) &&
           MRW_RESERVE(tree->context, &tree->elements, 1);
}

MRW_APART static bool mrw_dae_open_element(mrw_dae_parser *parser, const mrw_xml_element *xml,
                                           int name) {
    mrw_dae_tree *tree = parser->tree;
    mrw_context *context = tree->context;
    const size_t number = tree->elements.count;
    if (number >= MARROW_NONE - 1)
        return MRW_FAIL(context, MARROW_ERROR_LIMIT, "there are too many elements");
    MRW_CHECK(number < tree->elements.capacity || mrw_dae_grow_elements(parser));
    mrw_dae_element *element = &tree->elements.items[tree->elements.count++];
    memset(element, 0, sizeof *element);
    element->parent = parser->depth++ > 0 ? (uint32_t)(number - parser->open) : 0;
    element->line = context->line;
    element->memo = MARROW_NONE;
    element->document = (uint16_t)(tree->documents.count - 1);
    element->name = (uint8_t)name;
    parser->open = number;
    if (parser->foreign_depth > 0 || name == MRW_DAE_EXTRA ||
        (name == MRW_DAE_TECHNIQUE && mrw_xml_value(xml, MRW_DAE_PROFILE).data))
        parser->foreign_depth++;
    tree->census[name]++;
    MRW_CHECK(mrw_dae_keep_attributes(parser, xml, element));

    parser->text.count = 0;
    parser->content = mrw_dae_contents[name];
    if (!mrw_dae_is_list(parser->content))
        return true;
    const mrw_number_kind kind =
        parser->content == MRW_DAE_HOLDS_FLOATS ? MRW_NUMBERS_FLOATS : MRW_NUMBERS_INDICES;
    return mrw_begin_numbers(context, &parser->numbers, kind, mrw_dae_tags[name],
                             mrw_dae_expected_numbers(element, parser->input->size));
}

MRW_APART static bool mrw_dae_add_text(mrw_dae_parser *parser, mrw_str piece) {
    if (parser->content != MRW_DAE_HOLDS_TEXT)
        return mrw_feed_numbers(&parser->numbers, piece);
    return mrw_append_str(parser->tree->context, &parser->text, piece);
}

static bool mrw_dae_on_text(void *user, mrw_str piece) {
    mrw_dae_parser *parser = (mrw_dae_parser *)user;
    return parser->skipped_depth > 0 || parser->content == MRW_DAE_HOLDS_ELEMENTS ||
           mrw_dae_add_text(parser, piece);
}

static bool mrw_dae_keep_text(mrw_dae_parser *parser, mrw_dae_element *element) {
    mrw_dae_tree *tree = parser->tree;
    const mrw_str text = mrw_str_trim(mrw_str_make(parser->text.items, parser->text.count));
    if (text.size == 0)
        return true;
    char *copy = mrw_dae_allot(tree->context, mrw_dae_store_for(tree, element), text.size + 1);
    MRW_CHECK(copy);
    memcpy(copy, text.data, text.size);
    copy[text.size] = '\0';
    element->content.text = copy;
    if (element->name == MRW_DAE_SKELETON && *copy != '#')
        MRW_CHECK(MRW_APPEND(tree->context, &tree->links, mrw_dae_number(tree, element)));
    return mrw_dae_set_count(tree->context, element, text.size);
}

MRW_APART static bool mrw_dae_keep_content(mrw_dae_parser *parser, mrw_dae_element *element) {
    const bool is_text = parser->content == MRW_DAE_HOLDS_TEXT;
    parser->content = MRW_DAE_HOLDS_ELEMENTS;
    if (mrw_dae_is_transform(element->name))
        (element - element->parent)->count = element->parent + 1;
    return is_text ? mrw_dae_keep_text(parser, element)
                   : mrw_dae_keep_numbers(parser->tree, &parser->numbers, element);
}

static inline bool mrw_dae_close_element(mrw_dae_parser *parser) {
    mrw_dae_element *element = &parser->tree->elements.items[parser->open];
    element->size = (uint32_t)(parser->tree->elements.count - parser->open);
    parser->foreign_depth -= parser->foreign_depth > 0;
    parser->open -= element->parent;
    parser->depth--;
    if (parser->content != MRW_DAE_HOLDS_ELEMENTS)
        return mrw_dae_keep_content(parser, element);
    if (element->name == MRW_DAE_ACCESSOR)
        mrw_dae_fold_accessor(parser->tree, element);
    return true;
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
    if (name == MRW_XML_UNKNOWN)
        return mrw_dae_skip(parser, xml);
    if (mrw_dae_contents[name] == MRW_DAE_HOLDS_UNREAD)
        return mrw_dae_skip(parser, xml) && mrw_warn(parser->tree->context, MARROW_WARNING_SKIPPED,
                                                     "%s is not read", mrw_dae_tags[name]);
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
    parser->input = input;
    mrw_dae_size_store(&tree->raw_data, input->size);
    mrw_dae_size_store(&tree->lasting, input->size);
    const mrw_xml_handler handler = {mrw_dae_spellings, MRW_DAE_FOREIGN, mrw_dae_on_start,
                                     mrw_dae_on_end,    mrw_dae_on_text, parser};
    MRW_CHECK(mrw_xml_read(input, &handler));
    MRW_RELEASE(context, &parser->text);
    MRW_RELEASE(context, &parser->numbers.floats);
    MRW_RELEASE(context, &parser->numbers.indices);
    mrw_free(context, parser);
    return true;
}

#endif // MARROW_NO_COLLADA
