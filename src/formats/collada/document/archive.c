// The main document of a zip archive: the one that a .zae's manifest or a .kmz's KML names, or else
// the topmost.
#include "formats/collada/document/archive.h"

#include "base/diagnostics.h"
#include "base/memory/arena.h"
#include "io/files/path.h"
#include "io/xml/xml.h"
#include "io/zip/zip.h"

// Collects the URIs in the elements of one name: <dae_root> in a manifest, <href> in KML.
typedef struct mrw_dae_index {
    mrw_context *context;
    bool is_kml; // whose <href>s name icons and images too
    bool is_in_element;
    mrw_chars text;     // of the element in hand
    const char *first;  // the first URI of a document, or NULL
    size_t other_count; // URIs of other documents
} mrw_dae_index;

static bool mrw_dae_index_start(void *user, const mrw_xml_element *element) {
    ((mrw_dae_index *)user)->is_in_element =
        element->name != MRW_XML_UNKNOWN && !element->is_closed;
    return true;
}

static bool mrw_dae_index_text(void *user, mrw_str piece) {
    mrw_dae_index *index = (mrw_dae_index *)user;
    return !index->is_in_element || mrw_append_str(index->context, &index->text, piece);
}

static bool mrw_dae_index_end(void *user, int name) {
    mrw_dae_index *index = (mrw_dae_index *)user;
    const mrw_str uri = mrw_str_trim(mrw_chars_str(&index->text));
    (void)name;
    index->is_in_element = false;
    index->text.count = 0;
    if (uri.size == 0 || (index->is_kml && !mrw_str_ends_nocase(uri, ".dae")))
        return true;
    if (!index->first)
        index->first = mrw_push_str(index->context, MARROW_LIFETIME_LOAD, uri);
    else if (!mrw_str_is(uri, index->first))
        index->other_count++;
    return index->first != NULL;
}

static bool mrw_dae_open_entry(marrow_input *archive, const char *name, marrow_input **entry) {
    mrw_context *context = archive->files->context;
    const char *path = mrw_push_format(context, MARROW_LIFETIME_LOAD, "%s/%s", archive->path, name);
    MRW_CHECK(path);
    const marrow_status status = mrw_open_path(archive->files, path, entry);
    return status == MARROW_OK ||
           mrw_report_open(context, status, MARROW_NEED_REQUIRED, "entry", mrw_str_of(name));
}

// Opens the document that a URI in the current file names. It stays NULL if there is none.
static bool mrw_dae_open_indexed(mrw_files *files, const char *element, mrw_str uri,
                                 marrow_input **document) {
    mrw_context *context = files->context;
    const mrw_str file = mrw_str_head(uri, mrw_str_find(uri, '#'));
    if (mrw_open_reference(files, context->file, file, document) != MARROW_OK)
        return mrw_warn(context, MARROW_WARNING_REFERENCE, "<%s> \"%.*s\" is not in the archive",
                        element, MRW_SHOW(file));
    mrw_chars fragment = MRW_ZERO; // kept until the load ends
    MRW_CHECK(mrw_percent_decode(context, mrw_str_skip(uri, file.size + 1), &fragment));
    (*document)->fragment = mrw_chars_str(&fragment);
    return true;
}

// Reads the manifest or KML file `name`, and opens the document that it leads to, if any.
static bool mrw_dae_follow_index(marrow_input *archive, const char *name, bool is_kml,
                                 marrow_input **document) {
    mrw_context *context = archive->files->context;
    const char *element = is_kml ? "href" : "dae_root";
    mrw_dae_index index = MRW_ZERO;
    index.context = context;
    index.is_kml = is_kml;
    const mrw_xml_handler handler = {
        &element, 1, mrw_dae_index_start, mrw_dae_index_end, mrw_dae_index_text, &index};
    marrow_input *input = NULL;
    MRW_CHECK(mrw_dae_open_entry(archive, name, &input) && mrw_xml_read(input, &handler));
    MRW_CHECK(mrw_dae_open_indexed(archive->files, element, mrw_str_of(index.first), document));
    marrow_close_input(input);
    MRW_RELEASE(context, &index.text);
    return index.other_count == 0 ||
           mrw_warn(context, MARROW_WARNING_SKIPPED,
                    "only the first model is loaded, \"%.*s\", and %zu more are named",
                    MRW_SHOW(mrw_str_of(index.first)), index.other_count);
}

// macOS stores the attributes of x.dae as ._x.dae.
static bool mrw_dae_entry_ends(const char *path, const char *ending) {
    const mrw_str name = mrw_path_name(mrw_str_of(path));
    return mrw_str_ends_nocase(name, ending) && !mrw_str_starts(name, "._");
}

// The first entry whose file name ends so, among those in the fewest folders; or NULL.
static const char *mrw_dae_top_entry(const char *const *names, size_t count, const char *ending,
                                     bool is_whole_name) {
    const char *best = NULL;
    size_t best_depth = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        const mrw_str name = mrw_path_name(mrw_str_of(names[i]));
        const size_t depth = mrw_str_count(mrw_str_of(names[i]), '/');
        if (depth < best_depth && mrw_dae_entry_ends(names[i], ending) &&
            (!is_whole_name || name.size == strlen(ending))) {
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
    const char *kml = mrw_dae_top_entry(names, count, ".kml", false);
    size_t document_count = 0;
    for (size_t i = 0; i < count; i++)
        document_count += mrw_dae_entry_ends(names[i], ".dae");
    // KML, which is often written by hand, is read only where there is a choice to make.
    if (manifest || (kml && document_count > 1))
        MRW_CHECK(mrw_dae_follow_index(archive, manifest ? manifest : kml, !manifest, document));
    if (*document)
        return true;
    const char *first = mrw_dae_top_entry(names, count, ".dae", false);
    return first ? mrw_dae_open_entry(archive, first, document)
                 : MRW_FAIL(archive->files->context, MARROW_ERROR_UNKNOWN_FORMAT,
                            "the archive holds no Collada document");
}
