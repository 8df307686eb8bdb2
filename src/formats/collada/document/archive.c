// .zae: a zip archive whose manifest names the main document.
#include "formats/collada/document/archive.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/files/path.h"
#include "io/xml/xml.h"
#include "io/zip/zip.h"

typedef struct mrw_dae_manifest {
    mrw_context *context;
    bool is_in_root;
    mrw_chars root; // the text of <dae_root>
} mrw_dae_manifest;

static bool mrw_dae_manifest_start(void *user, const mrw_xml_element *element) {
    ((mrw_dae_manifest *)user)->is_in_root =
        element->name != MRW_XML_UNKNOWN && !element->is_closed;
    return true;
}

static bool mrw_dae_manifest_end(void *user, int name) {
    (void)name;
    ((mrw_dae_manifest *)user)->is_in_root = false;
    return true;
}

static bool mrw_dae_manifest_text(void *user, mrw_str piece) {
    mrw_dae_manifest *manifest = (mrw_dae_manifest *)user;
    return !manifest->is_in_root || mrw_append_str(manifest->context, &manifest->root, piece);
}

static bool mrw_dae_open_entry(marrow_input *archive, const char *name, marrow_input **entry) {
    mrw_context *context = archive->files->context;
    const char *path = mrw_push_format(context, MARROW_LIFETIME_LOAD, "%s/%s", archive->path, name);
    MRW_CHECK(path);
    const marrow_status status = mrw_open_path(archive->files, path, entry);
    return status == MARROW_OK ||
           mrw_report_open(context, status, MARROW_NEED_REQUIRED, "entry", mrw_str_of(name));
}

// Leaves `document` NULL if the manifest leads nowhere.
static bool mrw_dae_follow_manifest(marrow_input *archive, const char *name,
                                    marrow_input **document) {
    static const char *const names[] = {"dae_root"};
    mrw_context *context = archive->files->context;
    mrw_dae_manifest manifest = {context, false, MRW_ZERO};
    const mrw_xml_handler handler = {
        names, 1, mrw_dae_manifest_start, mrw_dae_manifest_end, mrw_dae_manifest_text, &manifest};
    marrow_input *input = NULL;
    MRW_CHECK(mrw_dae_open_entry(archive, name, &input) && mrw_xml_read(input, &handler));
    const mrw_str uri = mrw_str_trim(mrw_str_make(manifest.root.items, manifest.root.count));
    const mrw_str file = mrw_str_head(uri, mrw_str_find(uri, '#'));
    if (file.size == 0 ||
        mrw_open_reference(input->files, input->path, file, document) != MARROW_OK) {
        *document = NULL;
        MRW_CHECK(mrw_warn(context, MARROW_WARNING_REFERENCE,
                           "<dae_root> \"%.*s\" is not in the archive", MRW_SHOW(file)));
    }
    marrow_close_input(input);
    MRW_RELEASE(context, &manifest.root);
    return true;
}

// The first entry whose file name ends so, among those in the fewest folders; or NULL.
static const char *mrw_dae_top_entry(const char *const *names, size_t count, const char *ending,
                                     bool is_whole_name) {
    const char *best = NULL;
    size_t best_depth = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        const mrw_str name = mrw_path_name(mrw_str_of(names[i]));
        size_t depth = 0;
        for (const char *at = names[i]; *at; at++)
            depth += *at == '/';
        // macOS stores the attributes of x.dae as ._x.dae.
        if (depth < best_depth && mrw_str_ends_nocase(name, ending) &&
            !mrw_str_starts(name, "._") && (!is_whole_name || name.size == strlen(ending))) {
            best = names[i];
            best_depth = depth;
        }
    }
    return best;
}

bool mrw_dae_open_archive(marrow_input *archive, marrow_input **document) {
    const char *const *names = NULL;
    size_t count = 0;
    *document = NULL;
    MRW_CHECK(mrw_zip_mount(archive, &names, &count));
    const char *manifest = mrw_dae_top_entry(names, count, "manifest.xml", true);
    MRW_CHECK(!manifest || mrw_dae_follow_manifest(archive, manifest, document));
    if (*document)
        return true;
    const char *first = mrw_dae_top_entry(names, count, ".dae", false);
    return first ? mrw_dae_open_entry(archive, first, document)
                 : MRW_FAIL(archive->files->context, MARROW_ERROR_UNKNOWN_FORMAT,
                            "the archive holds no Collada document");
}
