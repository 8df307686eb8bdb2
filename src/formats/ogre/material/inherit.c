// The steps and their order are those of Ogre's ScriptCompiler: a block takes in its parents one
// by one, and only then do its children take in theirs. A parent's tree is built anew for each
// heir, so its parts can be moved instead of copied.
#include "formats/ogre/material/inherit.h"

#include "formats/loose_text.h"

// How deep blocks and their parents may lie within each other. It bounds the recursion below; real
// scripts stay under 20.
#define MRW_OGRE_MAX_GENERATIONS 64U

// The blocks that are being resolved, innermost first.
typedef struct mrw_ogre_lineage {
    const mrw_ogre_statement *head;
    const struct mrw_ogre_lineage *outer;
    size_t depth;
} mrw_ogre_lineage;

const mrw_ogre_block *mrw_ogre_next_block(const mrw_ogre_block *block, const char *keyword) {
    while (block &&
           (block->head->is_abstract || !mrw_str_is(mrw_ogre_word(block->head, 0), keyword)))
        block = block->next;
    return block;
}

const mrw_ogre_statement *mrw_ogre_find_variable(mrw_context *context, const mrw_ogre_block *block,
                                                 mrw_str name) {
    for (; block; block = block->enclosing) {
        for (const mrw_ogre_statement_list *set = block->variables; set; set = set->next) {
            if (!mrw_work(context, MRW_OGRE_STATEMENT_STEPS + name.size))
                return NULL;
            if (mrw_str_equal(mrw_ogre_word(set->statement, 1), name))
                return set->statement;
        }
    }
    return NULL;
}

static bool mrw_ogre_prepend(mrw_context *context, mrw_ogre_statement_list **list,
                             const mrw_ogre_statement *statement) {
    mrw_ogre_statement_list *item =
        MRW_PUSH(context, MARROW_LIFETIME_LOAD, mrw_ogre_statement_list, 1);
    MRW_CHECK(item);
    item->statement = statement;
    item->next = *list;
    *list = item;
    return true;
}

// Puts `child` before the block that `place` points to, and returns the place after it.
static mrw_ogre_block **mrw_ogre_insert(mrw_ogre_block *enclosing, mrw_ogre_block **place,
                                        mrw_ogre_block *child) {
    child->enclosing = enclosing;
    child->next = *place;
    *place = child;
    return &child->next;
}

static bool mrw_ogre_report_fault(mrw_context *context, mrw_ogre_script *script) {
    const char *fault = script->fault;
    script->fault = NULL;
    context->file = script->path;
    context->line = script->fault_line;
    return mrw_within_limit(context, MRW_LIMIT_DEPTH, script->depth) &&
           (!fault || mrw_warn(context, MARROW_WARNING_INVALID, "%s", fault));
}

// NOLINTBEGIN(misc-no-recursion)

// The tree of a block as it is written, or NULL after a failure.
static mrw_ogre_block *mrw_ogre_build_block(mrw_context *context, const mrw_ogre_statement *head,
                                            size_t depth) {
    mrw_ogre_block *block = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_ogre_block, 1);
    if (!block || !mrw_ogre_prepend(context, &block->layers, head))
        return NULL;
    block->head = head;
    block->name = mrw_ogre_head_of(head).name;
    block->own_layers = &block->layers;
    mrw_work(context,
             MRW_OGRE_STATEMENT_STEPS * (uint64_t)(8 + head->word_count) + block->name.size);
    mrw_ogre_block **end = &block->first_child;
    for (const mrw_ogre_statement *at = head + 1;
         at < head + head->size && mrw_ok(context) && mrw_work(context, MRW_OGRE_STATEMENT_STEPS);
         at += at->size) {
        mrw_ogre_block *child = at->is_block && depth < MRW_OGRE_MAX_GENERATIONS
                                    ? mrw_ogre_build_block(context, at, depth + 1)
                                    : NULL;
        if (child)
            end = mrw_ogre_insert(block, end, child);
        else if (mrw_str_is(mrw_ogre_word(at, 0), "set"))
            mrw_ogre_prepend(context, &block->variables, at);
    }
    return mrw_ok(context) ? block : NULL;
}

static bool mrw_ogre_may_override(const mrw_ogre_block *child, const mrw_ogre_block *inherited) {
    return mrw_str_equal(mrw_ogre_word(child->head, 0), mrw_ogre_word(inherited->head, 0)) &&
           mrw_matches_pattern(child->name, inherited->name);
}

// Pairs the heir's named children with the parent's. One whose name has a `*` is replaced by a
// copy for each that it matches.
static bool mrw_ogre_pair_by_name(mrw_context *context, mrw_ogre_block *heir,
                                  const mrw_ogre_block *parent, size_t depth) {
    size_t furthest = 0;
    for (mrw_ogre_block **place = &heir->first_child; *place;) {
        mrw_ogre_block *child = *place;
        const bool is_pattern = mrw_str_find(child->name, '*') < child->name.size;
        MRW_CHECK(mrw_work(context, MRW_OGRE_STATEMENT_STEPS + child->name.size));
        child->first_candidate = furthest;
        size_t index = 0;
        for (mrw_ogre_block *at = parent->first_child; at && child->name.size > 0;
             at = at->next, index++) {
            MRW_CHECK(mrw_work(context, MRW_OGRE_STATEMENT_STEPS + mrw_ogre_word(at->head, 0).size +
                                            mrw_product(child->name.size, at->name.size + 1)));
            if (!mrw_ogre_may_override(child, at) || (at->overrider && is_pattern))
                continue;
            if (at->overrider)
                break;
            furthest = MRW_MAX(furthest, index);
            at->overrider =
                is_pattern ? mrw_ogre_build_block(context, child->head, depth + 1) : child;
            MRW_CHECK(at->overrider);
            if (!is_pattern)
                break;
            at->overrider->name = at->name;
            at->overrider->first_candidate = SIZE_MAX;
            place = mrw_ogre_insert(heir, place, at->overrider);
        }
        if (is_pattern)
            *place = child->next;
        else
            place = &child->next;
    }
    return true;
}

// Pairs the unnamed children in their order, but never across a pair of named ones.
static bool mrw_ogre_pair_by_order(mrw_context *context, mrw_ogre_block *heir,
                                   const mrw_ogre_block *parent) {
    for (mrw_ogre_block *child = heir->first_child; child; child = child->next) {
        size_t index = 0;
        for (mrw_ogre_block *at = parent->first_child; at && child->name.size == 0;
             at = at->next, index++) {
            MRW_CHECK(
                mrw_work(context, MRW_OGRE_STATEMENT_STEPS + mrw_ogre_word(at->head, 0).size));
            if (index >= child->first_candidate && !at->overrider &&
                mrw_ogre_may_override(child, at)) {
                at->overrider = child;
                break;
            }
        }
    }
    return true;
}

// Moves the parent's variables, properties and children into the heir.
static bool mrw_ogre_merge(mrw_context *context, mrw_ogre_block *heir, mrw_ogre_block *parent,
                           size_t depth) {
    // A parent's variable is a default: one that the heir can already see wins over it.
    for (const mrw_ogre_statement_list *set = parent->variables; set; set = set->next) {
        if (!mrw_ogre_find_variable(context, heir, mrw_ogre_word(set->statement, 1)))
            MRW_CHECK(mrw_ok(context) &&
                      mrw_ogre_prepend(context, &heir->variables, set->statement));
    }
    mrw_ogre_statement_list *own_layers = *heir->own_layers;
    *heir->own_layers = parent->layers;
    while (*heir->own_layers)
        heir->own_layers = &(*heir->own_layers)->next;
    *heir->own_layers = own_layers;

    MRW_CHECK(mrw_ogre_pair_by_name(context, heir, parent, depth));
    MRW_CHECK(mrw_ogre_pair_by_order(context, heir, parent));
    mrw_ogre_block **place = &heir->first_child;
    while (parent->first_child) {
        mrw_ogre_block *child = parent->first_child;
        parent->first_child = child->next;
        MRW_CHECK(!child->overrider || mrw_ogre_merge(context, child->overrider, child, depth + 1));
        place = child->overrider ? &child->overrider->next : mrw_ogre_insert(heir, place, child);
    }
    return true;
}

static bool mrw_ogre_inherit(mrw_ogre_library *library, mrw_ogre_block *block,
                             const mrw_ogre_lineage *outer);

static bool mrw_ogre_inherit_from(mrw_ogre_library *library, mrw_ogre_block *heir, mrw_str name,
                                  const mrw_ogre_lineage *lineage) {
    mrw_context *context = library->context;
    mrw_ogre_statement *found = NULL;
    MRW_CHECK(mrw_work(context, MRW_OGRE_STATEMENT_STEPS *
                                        (uint64_t)(heir->head->word_count + lineage->depth) +
                                    name.size + heir->name.size));
    MRW_CHECK(mrw_ogre_find_named_parent(library, heir->head, name, &found));
    mrw_ogre_at_statement(context, heir->head);
    if (!found)
        return mrw_ogre_head_of(heir->head).is_parent_doubtful ||
               mrw_warn(context, MARROW_WARNING_MISSING_FILE,
                        "no script defines the parent \"%.*s\"", MRW_SHOW(name));
    for (const mrw_ogre_lineage *at = lineage; at; at = at->outer) {
        if (at->head == found)
            return mrw_warn(context, MARROW_WARNING_INVALID, "\"%.*s\" inherits from itself",
                            MRW_SHOW(name));
    }
    if (lineage->depth >= MRW_OGRE_MAX_GENERATIONS)
        return mrw_warn(context, MARROW_WARNING_SKIPPED,
                        "the parent \"%.*s\" is ignored: the chain of parents is too long",
                        MRW_SHOW(name));
    mrw_ogre_block *parent = mrw_ogre_build_block(context, found, lineage->depth + 1);
    return parent && mrw_ogre_inherit(library, parent, lineage) &&
           mrw_ogre_merge(context, heir, parent, lineage->depth);
}

static bool mrw_ogre_inherit(mrw_ogre_library *library, mrw_ogre_block *block,
                             const mrw_ogre_lineage *outer) {
    const mrw_ogre_lineage lineage = {block->head, outer, outer ? outer->depth + 1 : 0};
    MRW_CHECK(mrw_work(library->context, MRW_OGRE_STATEMENT_STEPS));
    if (!block->has_inherited) {
        const mrw_ogre_head head = mrw_ogre_head_of(block->head);
        MRW_CHECK(mrw_ogre_report_fault(library->context, block->head->script));
        MRW_CHECK(head.parent.size == 0 ||
                  mrw_ogre_inherit_from(library, block, head.parent, &lineage));
        for (size_t i = head.second_parent; i < block->head->word_count; i++)
            MRW_CHECK(
                mrw_ogre_inherit_from(library, block, mrw_ogre_word(block->head, i), &lineage));
    }
    for (mrw_ogre_block *child = block->first_child; child; child = child->next)
        MRW_CHECK(mrw_ogre_inherit(library, child, &lineage));
    block->has_inherited = true;
    block->own_layers = &block->layers;
    return true;
}

// NOLINTEND(misc-no-recursion)

const mrw_ogre_block *mrw_ogre_resolve(mrw_ogre_library *library,
                                       const mrw_ogre_statement *statement) {
    mrw_ogre_block *block = mrw_ogre_build_block(library->context, statement, 0);
    return block && mrw_ogre_inherit(library, block, NULL) ? block : NULL;
}
