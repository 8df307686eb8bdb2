// Finds materials and parents by name, reading the likeliest scripts first and no more than needed.
#include "formats/ogre/material/library.h"
#include "base/utf8.h"
#include "io/files/input.h"
#include "io/files/links.h"
#include "io/files/path.h"
#include "io/files/reference.h"
#include "io/files/walk.h"

static uint64_t mrw_ogre_definition_tag(const mrw_ogre_script *script, mrw_str keyword) {
    return mrw_hash((uint64_t)(uintptr_t)script, keyword.data, keyword.size);
}

mrw_ogre_statement *mrw_ogre_look_up(const mrw_ogre_library *library, const mrw_ogre_script *script,
                                     mrw_str keyword, mrw_str name) {
    const marrow_index index =
        mrw_map_get(&library->definition_by_name, mrw_ogre_definition_tag(script, keyword), name);
    return index == MARROW_NONE ? NULL : library->definitions.items[index];
}

// A mesh cannot use an abstract material, so those that it can use have a keyword of their own.
static mrw_str mrw_ogre_usable_keyword(void) {
    return mrw_str_of("usable material");
}

static bool mrw_ogre_define(mrw_ogre_library *library, mrw_ogre_statement *statement,
                            mrw_str name) {
    const mrw_str keyword = mrw_ogre_word(statement, 0);
    const bool is_usable =
        (mrw_str_is(keyword, "material") || mrw_str_is(keyword, "hlms")) && !statement->is_abstract;
    const uint64_t tags[] = {mrw_ogre_definition_tag(statement->script, keyword),
                             mrw_ogre_definition_tag(NULL, keyword),
                             mrw_ogre_definition_tag(NULL, mrw_ogre_usable_keyword())};
    for (size_t i = 0; i < (is_usable ? 3U : 2U); i++)
        MRW_CHECK(mrw_map_add(library->context, &library->definition_by_name, tags[i], name,
                              (marrow_index)library->definitions.count));
    return MRW_APPEND(library->context, &library->definitions, statement);
}

// Whole names go first, so that "Old wall" does not hide "Old".
static bool mrw_ogre_index_script(mrw_ogre_library *library, mrw_ogre_script *script) {
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < script->statements.count; i += script->statements.items[i].size) {
            mrw_ogre_statement *statement = &script->statements.items[i];
            const mrw_ogre_head head = mrw_ogre_head_of(statement);
            const bool is_variable =
                !statement->is_block && mrw_str_is(mrw_ogre_word(statement, 0), "set");
            if (round == 0 && statement->is_block)
                MRW_CHECK(mrw_ogre_define(library, statement, head.whole_name));
            else if (round == 1 && (is_variable ||
                                    (statement->is_block && head.name.size < head.whole_name.size)))
                MRW_CHECK(mrw_ogre_define(library, statement, head.name));
        }
    }
    return true;
}

// Stray bytes are mended as in XML, so that the names of the two still match.
static bool mrw_ogre_read_script_text(marrow_input *input, mrw_str *text) {
    MRW_CHECK(mrw_read_text(input, text));
    if (mrw_utf8_is_valid(*text))
        return true;
    char *mended = (char *)mrw_push(input->files->context, MARROW_LIFETIME_LOAD, text->size, 3);
    MRW_CHECK(mended);
    *text = mrw_str_make(mended, mrw_utf8_repair(*text, mended));
    return true;
}

// Reads the input unless it is known, and closes it.
static bool mrw_ogre_add_script(mrw_ogre_library *library, marrow_input *input,
                                marrow_index *index) {
    mrw_context *context = library->context;
    const mrw_str path = mrw_str_of(input->path);
    *index = mrw_map_get(&library->script_by_path, 0, path);
    if (*index == MARROW_NONE) {
        mrw_ogre_script *script =
            MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_ogre_script, 1);
        mrw_str text = MRW_ZERO;
        MRW_CHECK(script && mrw_ogre_read_script_text(input, &text));
        script->path = input->path;
        *index = (marrow_index)library->scripts.count;
        MRW_CHECK(mrw_ogre_parse_script(context, text, script));
        MRW_CHECK(mrw_ogre_index_script(library, script));
        MRW_CHECK(mrw_map_add(context, &library->script_by_path, 0, path, *index));
        MRW_CHECK(MRW_APPEND(context, &library->scripts, script));
    }
    marrow_close_input(input);
    return true;
}

// Reads the script that `from` refers to, which becomes the current file. `script` is NULL if it
// cannot be opened.
static bool mrw_ogre_fetch_script(mrw_ogre_library *library, const char *from, mrw_str reference,
                                  marrow_need need, const mrw_ogre_script **script) {
    mrw_context *context = library->context;
    const mrw_str folder = mrw_path_folder(mrw_str_of(from));
    const uint64_t tag = mrw_hash(0, folder.data, folder.size);
    marrow_index index = mrw_map_get(&library->script_by_reference, tag, reference);
    *script = NULL;
    if (index == MARROW_NONE) {
        marrow_input *input = NULL;
        context->file = from;
        if (mrw_open_link(library->files, "material script", reference, need, &input) != MARROW_OK)
            return mrw_ok(context);
        MRW_CHECK(mrw_ogre_add_script(library, input, &index));
        MRW_CHECK(mrw_map_add(context, &library->script_by_reference, tag, reference, index));
    }
    *script = library->scripts.items[index];
    return true;
}

static bool mrw_ogre_guess_script(mrw_ogre_library *library, mrw_str stem) {
    const mrw_ogre_script *script = NULL;
    if (stem.size == 0 || mrw_path_folder(stem).size > 0)
        return true;
    const char *name =
        mrw_push_format(library->context, MARROW_LIFETIME_LOAD, "%.*s.material", MRW_SHOW(stem));
    return name && mrw_ogre_fetch_script(library, library->mesh_path, mrw_str_of(name),
                                         MARROW_NEED_OPTIONAL, &script);
}

static bool mrw_ogre_read_first_script(mrw_ogre_library *library) {
    const char *path = library->context->options.ogre.material_path;
    library->is_started = true;
    if (!path)
        return mrw_ogre_guess_script(library, library->mesh_stem);
    marrow_input *input = NULL;
    marrow_index index = MARROW_NONE;
    const marrow_status status = mrw_open_path(library->files, path, &input);
    return status == MARROW_OK ? mrw_ogre_add_script(library, input, &index)
                               : mrw_report_open(library->context, status, MARROW_NEED_REQUIRED,
                                                 "material script", mrw_str_of(path));
}

// Reads the script of `import NAME from FILE`.
static bool mrw_ogre_import(mrw_ogre_library *library, const mrw_ogre_statement *import,
                            marrow_need need, const mrw_ogre_script **script) {
    library->context->line = import->line;
    return mrw_work(library->context, 256) &&
           mrw_ogre_fetch_script(library, import->script->path, mrw_ogre_word(import, 3), need,
                                 script);
}

// The search stops well short of the limit on files: unrelated scripts must not fail the load.
static bool mrw_ogre_can_search(const mrw_ogre_library *library) {
    const mrw_context *context = library->context;
    return !context->options.ogre.material_path &&
           context->used[MRW_LIMIT_LINKED_FILES] <
               mrw_limit_value(context, MRW_LIMIT_LINKED_FILES) / 2;
}

// Whether a file is a script. ogre-next's JSON materials are not, and are only noted.
static bool mrw_ogre_is_script(mrw_ogre_library *library, const char *path) {
    if (!library->json_script && mrw_str_ends_nocase(mrw_str_of(path), ".material.json"))
        library->json_script = path;
    return mrw_str_ends_nocase(mrw_str_of(path), ".material");
}

// Looks at one more file under the root. The walk has them nearest to the mesh first.
static bool mrw_ogre_read_walked(mrw_ogre_library *library, bool *is_exhausted) {
    mrw_files *files = library->files;
    if (!files->walk || library->walked_count == files->walk->files.count) {
        *is_exhausted = !mrw_walk_further(files);
        return mrw_ok(library->context);
    }
    const char *path = files->walk->files.items[library->walked_count++].path;
    marrow_input *input = NULL;
    marrow_index index = MARROW_NONE;
    if (!mrw_ogre_is_script(library, path) || mrw_open_allowed(files, path, &input) != MARROW_OK)
        return mrw_ok(library->context);
    return mrw_ogre_add_script(library, input, &index);
}

// Reads some of the scripts that are left: imported ones, then the rest of the mesh's folder, then
// any under the root, as Ogre's resource groups would have them.
static bool mrw_ogre_read_further(mrw_ogre_library *library, bool *is_exhausted) {
    const mrw_ogre_script *script = NULL;
    if (library->imported_scripts < library->scripts.count) {
        const mrw_ogre_script *importer = library->scripts.items[library->imported_scripts++];
        for (size_t i = 0; i < importer->imports.count; i++)
            MRW_CHECK(mrw_ogre_import(library,
                                      &importer->statements.items[importer->imports.items[i]],
                                      MARROW_NEED_OPTIONAL, &script));
        return true;
    }
    if (!library->is_listed && mrw_ogre_can_search(library)) {
        library->is_listed = true;
        MRW_CHECK(mrw_list_folder(library->files, mrw_path_folder(mrw_str_of(library->mesh_path)),
                                  &library->unread));
    }
    *is_exhausted = !mrw_ogre_can_search(library);
    if (*is_exhausted || library->unread.count == 0)
        return *is_exhausted || mrw_ogre_read_walked(library, is_exhausted);
    const mrw_str name = mrw_str_of(*library->unread.names++);
    library->unread.count--;
    return !mrw_ogre_is_script(library, name.data) ||
           mrw_ogre_fetch_script(library, library->mesh_path, name, MARROW_NEED_OPTIONAL, &script);
}

bool mrw_ogre_search(mrw_ogre_library *library, mrw_str keyword, mrw_str name,
                     mrw_ogre_statement **found) {
    for (bool is_exhausted = false;;) {
        *found = mrw_ogre_look_up(library, NULL, keyword, name);
        if (*found || is_exhausted)
            return true;
        MRW_CHECK(mrw_ogre_read_further(library, &is_exhausted));
    }
}

bool mrw_ogre_find_material(mrw_ogre_library *library, mrw_str name, mrw_ogre_statement **found) {
    const mrw_str keyword = mrw_ogre_usable_keyword();
    MRW_CHECK(library->is_started || mrw_ogre_read_first_script(library));
    if (!library->context->options.ogre.material_path &&
        !mrw_ogre_look_up(library, NULL, keyword, name))
        MRW_CHECK(mrw_ogre_guess_script(library, name));
    return mrw_ogre_search(library, keyword, name, found);
}

// Old scripts import nothing, and count on the parent's script having been read.
bool mrw_ogre_find_named_parent(mrw_ogre_library *library, const mrw_ogre_statement *block,
                                mrw_str name, mrw_ogre_statement **found) {
    const mrw_ogre_script *script = block->script;
    const mrw_str keyword = mrw_ogre_word(block, 0);
    *found = mrw_ogre_look_up(library, script, keyword, name);
    if (*found == block)
        *found = NULL;
    for (size_t i = 0; i < script->imports.count && !*found; i++) {
        const mrw_ogre_statement *import = &script->statements.items[script->imports.items[i]];
        const mrw_str wanted = mrw_ogre_word(import, 1);
        const mrw_ogre_script *source = NULL;
        MRW_CHECK(mrw_work(library->context, 8));
        if (mrw_str_is(wanted, "*") || mrw_str_equal(wanted, name))
            MRW_CHECK(mrw_ogre_import(library, import, MARROW_NEED_WANTED, &source));
        if (source)
            *found = mrw_ogre_look_up(library, source, keyword, name);
    }
    return *found || mrw_ogre_head_of(block).is_parent_doubtful ||
           mrw_ogre_search(library, keyword, name, found);
}
