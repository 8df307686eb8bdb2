// Finding the file that another links to: first by a few direct attempts, then in the walk's index.
#include "io/files/search.h"

#include "base/diagnostics.h"
#include "base/sort.h"
#include "io/files/input.h"
#include "io/files/path.h"
#include "io/files/reference.h"
#include "io/files/roots.h"
#include "io/files/walk.h"

enum {
    MRW_SEARCH_WORK_PER_NAME = 300,
    MRW_SEARCH_FARTHEST = 255 // folders; a rank has a byte for each count of them
};

// Where exporters put images, from the model's folder. The first is tried even where folders cannot
// be listed.
static const char *const mrw_image_folders[] = {"textures", "texture", "tex", "images", "maps"};

// What an image may have been shipped as, in the order of preference.
static const char *const mrw_image_extensions[] = {".png",  ".dds",  ".tga",  ".jpg", ".jpeg",
                                                   ".bmp",  ".gif",  ".psd",  ".hdr", ".tif",
                                                   ".tiff", ".webp", ".ktx2", ".avif"};

typedef struct mrw_search {
    mrw_files *files;
    mrw_context *context;
    const mrw_file_link *link;
    mrw_str paths[2];                // the link's references, without `file:`
    mrw_chars from;                  // the linking file, from mrw_path_join
    mrw_chars attempt;               // the name or path in hand
    MRW_ARRAY(mrw_keyed) candidates; // files of the walk, by rank
    marrow_input *input;             // once it is found; every step then does nothing
} mrw_search;

static bool mrw_search_goes_on(const mrw_search *search) {
    return !search->input && mrw_ok(search->context);
}

// Tries the bare name in `subfolder` of `folder`.
static void mrw_search_try(mrw_search *search, mrw_str folder, mrw_str subfolder) {
    mrw_chars *attempt = &search->attempt;
    for (size_t i = 0; i < MRW_COUNT_OF(search->paths) && mrw_search_goes_on(search); i++) {
        const mrw_str name = mrw_path_name(search->paths[i]);
        attempt->count = 0;
        if (name.size == 0 || !mrw_append_str(search->context, attempt, subfolder) ||
            !mrw_append_str(search->context, attempt, mrw_str_of(subfolder.size ? "/" : "")) ||
            !mrw_append_str(search->context, attempt, name))
            continue;
        const bool is_as_written = folder.data == search->from.items &&
                                   mrw_str_equal(mrw_chars_str(attempt), search->paths[i]);
        if (!is_as_written)
            mrw_open_in_folder(search->files, folder, mrw_chars_str(attempt), &search->input);
        // "../library/hero.dae" in "hero.dae" does not mean that file itself.
        if (search->input && strcmp(search->input->path, search->from.items) == 0) {
            marrow_close_input(search->input);
            search->input = NULL;
        }
    }
}

// The likely places around one folder, which need no walk.
static void mrw_search_near(mrw_search *search, mrw_str folder) {
    const mrw_str written_folder = mrw_path_parent(search->paths[0]);
    const mrw_str last_folder = mrw_path_name(written_folder);
    if (last_folder.size > 0 && !mrw_path_is_absolute(last_folder))
        mrw_search_try(search, folder, last_folder);
    mrw_search_try(search, folder, mrw_str_of(NULL));
    if (!search->link->is_image)
        return;
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_image_folders) && mrw_search_goes_on(search); i++) {
        const mrw_str name = mrw_str_of(mrw_image_folders[i]);
        if (i == 0 || mrw_find_in_folder(search->files, folder, name))
            mrw_search_try(search, folder, name);
    }
    if (search->context->options.asset_root) {
        mrw_search_try(search, folder, mrw_str_of("../textures"));
        mrw_search_try(search, folder, mrw_str_of("../materials/textures"));
    }
}

static void mrw_search_directly(mrw_search *search) {
    const mrw_root *roots = search->files->roots.items;
    for (size_t i = 0; i < search->context->options.search_folder_count; i++) {
        const mrw_str folder = mrw_chars_str(&roots[MRW_FIRST_NAMED_ROOT + i].path);
        const mrw_str written_folder = mrw_path_parent(search->paths[0]);
        if (written_folder.size > 0 && !mrw_path_is_absolute(written_folder))
            mrw_search_try(search, folder, written_folder);
        mrw_search_try(search, folder, mrw_str_of(NULL));
    }
    const mrw_str folder = mrw_path_parent(mrw_chars_str(&search->from));
    const mrw_str model_folder = mrw_chars_str(&roots[MRW_MODEL_ROOT].path);
    mrw_search_near(search, folder);
    // A material script, or a document in an archive, need not lie beside the model.
    if (!mrw_str_equal(folder, model_folder))
        mrw_search_near(search, model_folder);
}

// Lower is better. The nearest file wins; among those as near, the one whose innermost folders are
// the link's; then the shallowest; then the earliest `choice` of name. Ties go by the walk's order.
static uint64_t mrw_search_rank(const mrw_search *search, marrow_index index, size_t choice) {
    const mrw_walked_file *file = &search->files->walk->files.items[index];
    const mrw_str folder = mrw_path_parent(mrw_str_of(file->path));
    const mrw_path_route route =
        mrw_path_route_between(mrw_path_parent(mrw_chars_str(&search->from)), folder);
    const size_t shared = mrw_path_shared_tail(mrw_path_parent(search->paths[0]), folder);
    const size_t terms[] = {file->is_in_search_folder ? 0 : route.up,
                            MRW_SEARCH_FARTHEST - MRW_MIN(shared, (size_t)MRW_SEARCH_FARTHEST),
                            route.down, choice};
    uint64_t rank = 0;
    for (size_t i = 0; i < MRW_COUNT_OF(terms); i++)
        rank = rank << 8 | MRW_MIN(terms[i], (size_t)MRW_SEARCH_FARTHEST);
    return rank << 32 | index;
}

// Adds the walked files that are called `stem` + `extension` as candidates. The stem may have
// percent escapes, or a percent sign that only looks like one.
static bool mrw_search_collect(mrw_search *search, mrw_str stem, const char *extension,
                               size_t choice) {
    mrw_context *context = search->context;
    const mrw_walk *walk = search->files->walk;
    mrw_chars *name = &search->attempt;
    for (size_t spelling = 0; spelling < (mrw_str_contains(stem, "%") ? 2U : 1U); spelling++) {
        name->count = 0;
        MRW_CHECK(spelling ? mrw_percent_decode(context, stem, name)
                           : mrw_append_str(context, name, stem));
        MRW_CHECK(mrw_append_str(context, name, mrw_str_of(extension)));
        MRW_CHECK(mrw_work(context, MRW_SEARCH_WORK_PER_NAME + name->count));
        for (size_t i = 0; i < name->count; i++)
            name->items[i] = mrw_lower(name->items[i]);
        for (marrow_index i =
                 mrw_map_get(&walk->last_file_by_name, 0, mrw_path_name(mrw_chars_str(name)));
             i != MARROW_NONE; i = walk->files.items[i].namesake) {
            const mrw_keyed candidate = {mrw_search_rank(search, i, choice), i};
            MRW_CHECK(mrw_work(context, MRW_SEARCH_WORK_PER_NAME));
            MRW_CHECK(MRW_APPEND(context, &search->candidates, candidate));
        }
    }
    return true;
}

// Opens the best candidate that can be opened, and forgets them all.
static bool mrw_search_open_best(mrw_search *search) {
    const size_t count = search->candidates.count;
    search->candidates.count = 0;
    MRW_CHECK(count == 0 || mrw_sort_keyed(search->context, search->candidates.items, count));
    for (size_t i = 0; i < count && mrw_search_goes_on(search); i++) {
        const char *path = search->files->walk->files.items[search->candidates.items[i].index].path;
        if (strcmp(path, search->from.items) != 0)
            mrw_open_allowed(search->files, path, &search->input);
    }
    return mrw_ok(search->context);
}

static bool mrw_search_try_walked(mrw_search *search) {
    for (size_t i = 0; i < MRW_COUNT_OF(search->paths); i++)
        MRW_CHECK(mrw_search_collect(search, mrw_path_name(search->paths[i]), "", i));
    return mrw_search_open_best(search);
}

// Walks no further than it must: once the walked trees hold the linking file, any file in them is
// nearer than those beyond.
static bool mrw_search_by_name(mrw_search *search) {
    mrw_files *files = search->files;
    while (!mrw_walk_covers(files->walk, mrw_chars_str(&search->from)) && mrw_walk_further(files))
        continue;
    MRW_CHECK(mrw_ok(search->context) && mrw_search_try_walked(search));
    while (!search->input && mrw_walk_further(files))
        MRW_CHECK(mrw_search_try_walked(search));
    return mrw_ok(search->context);
}

// The folders that the direct attempts reach are searched even in a tree that is too large to walk.
static bool mrw_search_walk_likely_folders(mrw_search *search) {
    mrw_files *files = search->files;
    const mrw_str folder = mrw_path_parent(mrw_chars_str(&search->from));
    MRW_CHECK(mrw_walk_folder(files, folder, mrw_path_parent(search->paths[0])));
    for (size_t i = 0; i < MRW_COUNT_OF(mrw_image_folders); i++) {
        const char *listed = mrw_find_in_folder(files, folder, mrw_str_of(mrw_image_folders[i]));
        MRW_CHECK(!listed || mrw_walk_folder(files, folder, mrw_str_of(listed)));
    }
    return mrw_ok(search->context);
}

// "skin.psd" may have been shipped as "skin.dds" or "skin.psd.dds", and "skin" as either.
static bool mrw_search_guess_image(mrw_search *search) {
    const mrw_str name = mrw_path_name(search->paths[0]);
    const mrw_str stem = mrw_str_head(name, name.size - mrw_path_extension(name).size);
    const size_t count = MRW_COUNT_OF(mrw_image_extensions);
    MRW_CHECK(!search->files->walk->skipped_large_tree || mrw_search_walk_likely_folders(search));
    for (size_t i = 0; i < count; i++) {
        MRW_CHECK(mrw_search_collect(search, name, mrw_image_extensions[i], i));
        MRW_CHECK(stem.size == name.size ||
                  mrw_search_collect(search, stem, mrw_image_extensions[i], count + i));
    }
    MRW_CHECK(mrw_search_open_best(search));
    if (!search->input)
        return true;
    const mrw_str reference = search->link->references[0];
    const bool may_lie_above = mrw_str_starts(search->paths[0], "..") &&
                               mrw_leads_outside(search->files, search->context->file, reference) &&
                               mrw_can_widen_root(search->files);
    return mrw_warn(search->context, MARROW_WARNING_GUESSED_FILE,
                    "image \"%.*s\" was not found, so \"%s\" is used%s", MRW_SHOW(reference),
                    search->input->path,
                    may_lie_above ? "; a wider asset_root (--root) may reach the original" : "");
}

static MRW_RARE void mrw_search_elsewhere(mrw_search *search) {
    const mrw_file_link *link = search->link;
    for (size_t i = 0; i < MRW_COUNT_OF(search->paths); i++)
        search->paths[i] = mrw_reference_path(link->references[i]);
    if (mrw_path_name(search->paths[0]).size == 0 ||
        !mrw_path_join(search->context, mrw_str_of(NULL), mrw_str_of(search->context->file),
                       &search->from))
        return;
    mrw_search_directly(search);
    if (mrw_search_goes_on(search) && mrw_search_by_name(search) && !search->input &&
        link->is_image)
        mrw_search_guess_image(search);
}

marrow_status mrw_find_link(mrw_files *files, const mrw_file_link *link, marrow_input **input) {
    mrw_context *context = files->context;
    const marrow_status status =
        mrw_open_reference(files, context->file, link->references[0], input);
    // A file that is there but cannot be read is not to be replaced by a namesake.
    if (status != MARROW_ERROR_NOT_FOUND && status != MARROW_ERROR_REFUSED)
        return status;
    mrw_search search = MRW_ZERO;
    search.files = files;
    search.context = context;
    search.link = link;
    if (link->references[1].size > 0)
        mrw_open_reference(files, context->file, link->references[1], &search.input);
    if (mrw_search_goes_on(&search))
        mrw_search_elsewhere(&search);
    mrw_free(context, search.from.items);
    mrw_free(context, search.attempt.items);
    mrw_free(context, search.candidates.items);
    if (!mrw_ok(context))
        return context->error.code;
    *input = search.input;
    return search.input ? MARROW_OK : status;
}
