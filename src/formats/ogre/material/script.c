// Splits a material script into words and statements, and carries on past its faults.
#include "formats/ogre/material/script.h"

typedef struct mrw_ogre_lexer {
    mrw_context *context;
    mrw_ogre_script *script;
    const char *at, *end;
    uint32_t line;
    mrw_indices open;   // the blocks that have not been closed
    bool is_pending;    // the last statement may yet turn out to be the head of a block
    bool is_line_ended; // since its last word
} mrw_ogre_lexer;

mrw_str mrw_ogre_word(const mrw_ogre_statement *statement, size_t index) {
    return index < statement->word_count
               ? statement->script->words.items[statement->first_word + index]
               : mrw_str_of("");
}

mrw_ogre_head mrw_ogre_head_of(const mrw_ogre_statement *block) {
    size_t colon = 1;
    while (colon < block->word_count && !mrw_str_is(mrw_ogre_word(block, colon), ":"))
        colon++;
    mrw_ogre_head head = MRW_ZERO;
    head.parent = mrw_ogre_word(block, colon + 1);
    head.second_parent = colon + 2;
    if (colon == 1)
        return head;

    const mrw_str first = mrw_ogre_word(block, 1), last = mrw_ogre_word(block, colon - 1);
    const size_t inner_colon = mrw_str_find(first, ':');
    head.name = first;
    head.whole_name = mrw_str_make(first.data, (size_t)(last.data - first.data) + last.size);
    if (head.parent.size == 0 && inner_colon < first.size && first.data[-1] != '"') {
        head.name = mrw_str_head(first, inner_colon);
        head.parent = mrw_str_skip(first, inner_colon + 1);
        head.is_parent_doubtful = true;
    }
    return head;
}

static void mrw_ogre_note_fault(mrw_ogre_lexer *lexer, uint32_t line, const char *fault) {
    if (!lexer->script->fault) {
        lexer->script->fault = fault;
        lexer->script->fault_line = line;
    }
}

static bool mrw_ogre_is_at(const mrw_ogre_lexer *lexer, char first, char second) {
    return lexer->end - lexer->at >= 2 && lexer->at[0] == first && lexer->at[1] == second;
}

static bool mrw_ogre_is_line_end(char c) {
    return c == '\n' || c == '\r';
}

static bool mrw_ogre_is_blank(char c) {
    return (unsigned char)c <= ' ';
}

static bool mrw_ogre_ends_word(char c) {
    return mrw_ogre_is_blank(c) || c == '{' || c == '}';
}

static void mrw_ogre_advance(mrw_ogre_lexer *lexer) {
    if (mrw_ogre_is_line_end(*lexer->at) && !mrw_ogre_is_at(lexer, '\r', '\n')) {
        lexer->line++;
        lexer->is_line_ended = true;
    }
    lexer->at++;
}

static void mrw_ogre_skip_block_comment(mrw_ogre_lexer *lexer) {
    const uint32_t line = lexer->line;
    for (lexer->at += 2; lexer->at < lexer->end; mrw_ogre_advance(lexer)) {
        if (mrw_ogre_is_at(lexer, '*', '/')) {
            lexer->at += 2;
            return;
        }
    }
    mrw_ogre_note_fault(lexer, line, "a comment is not closed");
}

static void mrw_ogre_skip_blanks(mrw_ogre_lexer *lexer) {
    while (lexer->at < lexer->end) {
        if (mrw_ogre_is_at(lexer, '/', '/')) {
            while (lexer->at < lexer->end && !mrw_ogre_is_line_end(*lexer->at))
                lexer->at++;
        } else if (mrw_ogre_is_at(lexer, '/', '*')) {
            mrw_ogre_skip_block_comment(lexer);
        } else if (mrw_ogre_is_blank(*lexer->at)) {
            mrw_ogre_advance(lexer);
        } else {
            return;
        }
    }
}

static mrw_str mrw_ogre_take_quoted(mrw_ogre_lexer *lexer) {
    const char *start = ++lexer->at;
    while (lexer->at < lexer->end && *lexer->at != '"' && !mrw_ogre_is_line_end(*lexer->at))
        lexer->at++;
    const mrw_str word = mrw_str_make(start, (size_t)(lexer->at - start));
    if (lexer->at < lexer->end && *lexer->at == '"')
        lexer->at++;
    else
        mrw_ogre_note_fault(lexer, lexer->line, "a quote is not closed");
    return word;
}

// A colon is a word of its own at either end of a word, and anywhere in a keyword: `pass:Base`.
static mrw_str mrw_ogre_take_word(mrw_ogre_lexer *lexer, bool is_keyword) {
    if (*lexer->at == '"')
        return mrw_ogre_take_quoted(lexer);
    const char *start = lexer->at++;
    while (*start != ':' && lexer->at < lexer->end && !mrw_ogre_ends_word(*lexer->at) &&
           !(is_keyword && *lexer->at == ':'))
        lexer->at++;
    if (lexer->at - start > 1 && lexer->at[-1] == ':')
        lexer->at--;
    return mrw_str_make(start, (size_t)(lexer->at - start));
}

static bool mrw_ogre_begin_statement(mrw_ogre_lexer *lexer) {
    mrw_ogre_script *script = lexer->script;
    const mrw_ogre_statement statement = {script, lexer->line, script->words.count, 0, 1,
                                          false,  false};
    lexer->is_pending = true;
    return MRW_APPEND(lexer->context, &script->statements, statement);
}

// A statement ends with its line, except around the colon before a parent. A `set` also ends with
// its quoted value.
static bool mrw_ogre_is_at_new_statement(const mrw_ogre_lexer *lexer) {
    const mrw_ogre_script *script = lexer->script;
    if (!lexer->is_pending)
        return true;
    const mrw_ogre_statement *last = &script->statements.items[script->statements.count - 1];
    const mrw_str word = mrw_ogre_word(last, last->word_count - 1);
    if (*lexer->at == ':' || mrw_str_is(word, ":"))
        return false;
    return lexer->is_line_ended || (last->word_count == 3 && word.data[-1] == '"' &&
                                    mrw_str_is(mrw_ogre_word(last, 0), "set"));
}

static bool mrw_ogre_add_word(mrw_ogre_lexer *lexer) {
    mrw_ogre_script *script = lexer->script;
    const bool is_keyword = mrw_ogre_is_at_new_statement(lexer);
    const mrw_str word = mrw_ogre_take_word(lexer, is_keyword);
    if (is_keyword) {
        if (lexer->open.count == 0 && mrw_str_is(word, "import"))
            MRW_CHECK(
                MRW_APPEND(lexer->context, &script->imports, (uint32_t)script->statements.count));
        MRW_CHECK(mrw_ogre_begin_statement(lexer));
    }
    lexer->is_line_ended = false;
    script->statements.items[script->statements.count - 1].word_count++;
    return MRW_APPEND(lexer->context, &script->words, word);
}

// `end` is the first statement that is outside it.
static void mrw_ogre_close_block(mrw_ogre_lexer *lexer, size_t end) {
    const size_t block = lexer->open.items[--lexer->open.count];
    lexer->script->statements.items[block].size = end - block;
}

static void mrw_ogre_close_all_blocks(mrw_ogre_lexer *lexer, size_t end) {
    while (lexer->open.count > 0) {
        const size_t innermost = lexer->open.items[lexer->open.count - 1];
        mrw_ogre_note_fault(lexer, lexer->script->statements.items[innermost].line,
                            "a block is not closed");
        mrw_ogre_close_block(lexer, end);
    }
}

static bool mrw_ogre_open_block(mrw_ogre_lexer *lexer) {
    mrw_ogre_script *script = lexer->script;
    MRW_CHECK(lexer->is_pending || mrw_ogre_begin_statement(lexer));
    const size_t index = script->statements.count - 1;
    mrw_ogre_statement *block = &script->statements.items[index];
    block->is_block = true;
    block->is_abstract = mrw_str_is(mrw_ogre_word(block, 0), "abstract");
    if (block->is_abstract) {
        block->first_word++;
        block->word_count--;
    }
    // Materials do not nest, so a missing brace costs only the material that lacks it.
    if (mrw_str_is(mrw_ogre_word(block, 0), "material") ||
        mrw_str_is(mrw_ogre_word(block, 0), "hlms"))
        mrw_ogre_close_all_blocks(lexer, index);
    script->depth = MRW_MAX(script->depth, lexer->open.count + 1);
    return MRW_APPEND(lexer->context, &lexer->open, (uint32_t)index);
}

static bool mrw_ogre_take_brace(mrw_ogre_lexer *lexer) {
    if (*lexer->at++ == '{')
        MRW_CHECK(mrw_ogre_open_block(lexer));
    else if (lexer->open.count > 0)
        mrw_ogre_close_block(lexer, lexer->script->statements.count);
    else
        mrw_ogre_note_fault(lexer, lexer->line, "a `}` closes nothing");
    lexer->is_pending = false;
    return true;
}

bool mrw_ogre_parse_script(mrw_context *context, mrw_str text, mrw_ogre_script *script) {
    if (text.size == 0)
        return true;
    mrw_ogre_lexer lexer = {context, script,       text.data, text.data + text.size,
                            1,       {NULL, 0, 0}, false,     false};
    for (mrw_ogre_skip_blanks(&lexer); lexer.at < lexer.end; mrw_ogre_skip_blanks(&lexer)) {
        const bool is_brace = *lexer.at == '{' || *lexer.at == '}';
        MRW_CHECK(mrw_work(context, 16));
        MRW_CHECK(is_brace ? mrw_ogre_take_brace(&lexer) : mrw_ogre_add_word(&lexer));
    }
    mrw_ogre_close_all_blocks(&lexer, script->statements.count);
    MRW_RELEASE(context, &lexer.open);
    return true;
}
