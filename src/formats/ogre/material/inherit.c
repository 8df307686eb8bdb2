// A block is never copied: it is the list of the statements that it inherits from.
#include "formats/ogre/material/inherit.h"

// What a statement costs to pass over, for mrw_work.
#define MRW_OGRE_STATEMENT_STEPS 32U

static void mrw_ogre_go_to_statement(mrw_context *context, const mrw_ogre_statement *statement) {
    context->file = statement->script->path;
    context->line = statement->line;
}

static bool mrw_ogre_report_fault(mrw_context *context, mrw_ogre_script *script) {
    const char *fault = script->fault;
    script->fault = NULL;
    context->file = script->path;
    context->line = script->fault_line;
    return mrw_within_limit(context, MRW_LIMIT_DEPTH, script->depth) &&
           (!fault || mrw_warn(context, MARROW_WARNING_INVALID, "%s", fault));
}

// Replaces a statement with its parent, or with NULL.
static bool mrw_ogre_step_to_parent(mrw_ogre_library *library, mrw_ogre_statement **statement) {
    mrw_context *context = library->context;
    const mrw_ogre_statement *child = *statement;
    const mrw_ogre_head head = mrw_ogre_head_of(child);
    *statement = NULL;
    MRW_CHECK(mrw_work(context, MRW_OGRE_STATEMENT_STEPS * (uint64_t)child->word_count +
                                    head.whole_name.size + head.parent.size));
    if (head.parent.size == 0)
        return true;
    MRW_CHECK(mrw_ogre_find_parent(library, child, statement));
    mrw_ogre_go_to_statement(context, child);
    if (*statement && (*statement)->visit == library->visits) {
        *statement = NULL;
        return mrw_warn(context, MARROW_WARNING_INVALID, "\"%.*s\" inherits from itself",
                        MRW_SHOW(head.name));
    }
    return *statement || head.is_parent_doubtful ||
           mrw_warn(context, MARROW_WARNING_MISSING_FILE, "no script defines the parent \"%.*s\"",
                    MRW_SHOW(head.parent));
}

bool mrw_ogre_inherit(mrw_ogre_library *library, mrw_ogre_statement *statement,
                      mrw_ogre_block *block) {
    size_t first = block->count;
    library->visits++;
    while (statement) {
        statement->visit = library->visits;
        MRW_CHECK(mrw_ogre_report_fault(library->context, statement->script));
        MRW_CHECK(MRW_APPEND(library->context, block, statement));
        MRW_CHECK(mrw_ogre_step_to_parent(library, &statement));
    }
    for (size_t end = block->count; first + 1 < end; first++, end--) {
        mrw_ogre_statement *younger = block->items[first];
        block->items[first] = block->items[end - 1];
        block->items[end - 1] = younger;
    }
    return true;
}

// `*` stands for any text. After a mismatch, the last star takes one more character.
static bool mrw_ogre_matches(mrw_str pattern, mrw_str text) {
    size_t p = 0, n = 0, after_star = 0, resume = 0;
    while (n < text.size) {
        if (p < pattern.size && pattern.data[p] == '*') {
            after_star = ++p;
            resume = n;
        } else if (p < pattern.size && pattern.data[p] == text.data[n]) {
            p++;
            n++;
        } else if (after_star > 0) {
            p = after_star;
            n = ++resume;
        } else {
            return false;
        }
    }
    while (p < pattern.size && pattern.data[p] == '*')
        p++;
    return p == pattern.size;
}

// The children found so far, while those of one more layer are laid over them.
typedef struct mrw_ogre_overlay {
    mrw_ogre_library *library;
    mrw_ogre_blocks *children;
    MRW_ARRAY(mrw_str) names; // of the children
    size_t inherited;         // how many come from the layers below
    size_t next_unnamed;      // where the next unnamed block looks for its partner
} mrw_ogre_overlay;

static bool mrw_ogre_lay_over(mrw_ogre_overlay *overlay, mrw_ogre_statement *statement) {
    mrw_context *context = overlay->library->context;
    const mrw_str name = mrw_ogre_head_of(statement).name;
    const bool is_pattern = mrw_str_find(name, '*') < name.size;
    for (size_t i = name.size > 0 ? 0 : overlay->next_unnamed; i < overlay->inherited; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): each child has a name
        const mrw_str old_name = overlay->names.items[i];
        MRW_CHECK(
            mrw_work(context, 4 + (uint64_t)name.size * (is_pattern ? old_name.size + 1 : 1)));
        if (name.size == 0)
            overlay->next_unnamed = i + 1;
        if (is_pattern ? !mrw_ogre_matches(name, old_name) : !mrw_str_equal(name, old_name))
            continue;
        MRW_CHECK(mrw_ogre_inherit(overlay->library, statement, &overlay->children->items[i]));
        if (!is_pattern)
            return true;
    }
    mrw_ogre_block added = MRW_ZERO;
    return is_pattern || (mrw_ogre_inherit(overlay->library, statement, &added) &&
                          MRW_APPEND(context, overlay->children, added) &&
                          MRW_APPEND(context, &overlay->names, name));
}

bool mrw_ogre_find_children(mrw_ogre_library *library, const mrw_ogre_block *block,
                            const char *keyword, mrw_ogre_blocks *children) {
    mrw_ogre_overlay overlay = {library, children, {NULL, 0, 0}, 0, 0};
    for (size_t i = 0; i < block->count; i++) {
        mrw_ogre_statement *layer = block->items[i];
        overlay.inherited = children->count;
        overlay.next_unnamed = 0;
        for (mrw_ogre_statement *child = layer + 1; child < layer + layer->size;
             child += child->size) {
            MRW_CHECK(mrw_work(library->context, MRW_OGRE_STATEMENT_STEPS));
            if (child->is_block && mrw_str_is(mrw_ogre_word(child, 0), keyword))
                MRW_CHECK(mrw_ogre_lay_over(&overlay, child));
        }
    }
    MRW_RELEASE(library->context, &overlay.names);
    return true;
}

void mrw_ogre_release_blocks(mrw_context *context, mrw_ogre_blocks *blocks) {
    for (size_t i = 0; i < blocks->count; i++)
        MRW_RELEASE(context, &blocks->items[i]);
    MRW_RELEASE(context, blocks);
}

static void mrw_ogre_add_value(mrw_ogre_property *property, mrw_str value) {
    if (property->count < MRW_OGRE_MAX_VALUES)
        property->values[property->count++] = value;
}

// A variable that is not set stays as it is, and so makes its property malformed.
static bool mrw_ogre_expand_variable(mrw_ogre_library *library, mrw_str name,
                                     mrw_ogre_property *property) {
    const mrw_ogre_statement *set = NULL;
    MRW_CHECK(mrw_work(library->context, (4 + (uint64_t)name.size) * library->variables.count));
    for (size_t i = library->variables.count; i > 0 && !set; i--) {
        if (mrw_str_equal(mrw_ogre_word(library->variables.items[i - 1], 1), name))
            set = library->variables.items[i - 1];
    }
    if (!set)
        set = mrw_ogre_look_up(library, NULL, mrw_str_of("set"), name);
    if (!set)
        mrw_ogre_add_value(property, name);
    for (size_t i = 2; set && i < set->word_count; i++) {
        mrw_str rest = mrw_ogre_word(set, i);
        MRW_CHECK(mrw_work(library->context, 4 * (1 + (uint64_t)rest.size)));
        for (mrw_str word = mrw_str_next_word(&rest); word.size > 0;
             word = mrw_str_next_word(&rest))
            mrw_ogre_add_value(property, word);
    }
    return true;
}

static bool mrw_ogre_visit_statement(mrw_ogre_library *library, const mrw_ogre_statement *statement,
                                     mrw_ogre_visitor visit, void *user) {
    mrw_ogre_property property = MRW_ZERO;
    property.statement = statement;
    property.name = mrw_ogre_word(statement, 0);
    mrw_ogre_go_to_statement(library->context, statement);
    for (size_t i = 1; i < statement->word_count && property.count < MRW_OGRE_MAX_VALUES; i++) {
        const mrw_str word = mrw_ogre_word(statement, i);
        MRW_CHECK(mrw_work(library->context, MRW_OGRE_STATEMENT_STEPS + 4 * (uint64_t)word.size));
        if (mrw_str_starts(word, "$"))
            MRW_CHECK(mrw_ogre_expand_variable(library, word, &property));
        else
            mrw_ogre_add_value(&property, word);
    }
    return visit(user, &property);
}

bool mrw_ogre_enter_block(mrw_ogre_library *library, const mrw_ogre_block *block,
                          mrw_ogre_visitor visit, void *user) {
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < block->count; i++) {
            const mrw_ogre_statement *layer = block->items[i];
            for (const mrw_ogre_statement *child = layer + 1; child < layer + layer->size;
                 child += child->size) {
                const bool is_variable = mrw_str_is(mrw_ogre_word(child, 0), "set");
                MRW_CHECK(mrw_work(library->context, 2 * (uint64_t)MRW_OGRE_STATEMENT_STEPS));
                if (round == 0 && is_variable)
                    MRW_CHECK(MRW_APPEND(library->context, &library->variables, child));
                if (round == 1 && !is_variable)
                    MRW_CHECK(mrw_ogre_visit_statement(library, child, visit, user));
            }
        }
    }
    return true;
}
