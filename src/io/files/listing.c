// The names in folders, each listed once a load.
#include "base/memory/arena.h"
#include "io/files/files.h"
#include "io/files/path.h"

#include <stdlib.h>

enum {
    MRW_WORK_PER_LISTING = 2000,
    MRW_WORK_PER_LISTED_NAME = 200,
    MRW_WORK_PER_TABLE_PATH = 16
};

typedef struct mrw_lister {
    mrw_context *context;
    MRW_ARRAY(const char *) names;
} mrw_lister;

static bool mrw_lister_add(mrw_lister *lister, mrw_str name) {
    if (name.size == 0 || mrw_str_is(name, ".") || mrw_str_is(name, "..") ||
        mrw_path_folder(name).size)
        return true;
    const char *kept = mrw_push_str(lister->context, MARROW_LIFETIME_LOAD, name);
    return kept && MRW_APPEND(lister->context, &lister->names, kept);
}

static void mrw_lister_found(void *lister, const char *name) {
    mrw_lister_add((mrw_lister *)lister, mrw_str_of(name));
}

static int mrw_compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

// Once the table's paths are sorted, those that start with a folder's path follow each other.
static bool mrw_list_table(mrw_files *files, const char *folder, mrw_lister *lister) {
    const char **paths = files->table_paths.items;
    const size_t count = files->table_paths.count;
    if (count > 0 && !files->is_table_sorted)
        qsort((void *)paths, count, sizeof *paths, mrw_compare_names);
    files->is_table_sorted = true;
    size_t first = 0;
    for (size_t end = count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (strcmp(paths[middle], folder) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    mrw_str previous = MRW_ZERO;
    for (size_t i = first; i < count && mrw_str_starts(mrw_str_of(paths[i]), folder); i++) {
        mrw_str rest = mrw_str_of(paths[i] + strlen(folder));
        rest = mrw_str_skip(rest, mrw_str_starts(rest, "/"));
        const mrw_str name = mrw_path_take_name(&rest);
        MRW_CHECK(mrw_work(files->context, MRW_WORK_PER_TABLE_PATH));
        if (mrw_str_equal(name, previous) ||
            !mrw_path_is_inside(mrw_str_of(paths[i]), mrw_str_of(folder)))
            continue;
        MRW_CHECK(mrw_lister_add(lister, name));
        previous = name;
    }
    return true;
}

char *mrw_push_lower_case(mrw_context *context, mrw_str text) {
    char *lower = mrw_push_str(context, MARROW_LIFETIME_LOAD, text);
    for (size_t i = 0; lower && i < text.size; i++)
        lower[i] = mrw_lower(lower[i]);
    return lower;
}

// `folder` comes from mrw_path_join, and lasts as long as the load.
static bool mrw_add_listing(mrw_files *files, const char *folder) {
    mrw_context *context = files->context;
    mrw_lister lister = {context, MRW_ZERO};
    mrw_str inner;
    if (mrw_is_in_archive(files, mrw_str_of(folder), &inner)) {
        if (files->archive.list)
            files->archive.list(files->archive.user, inner.data, mrw_lister_found, &lister);
    } else if (files->system.list) {
        files->system.list(files->system.user, folder, mrw_lister_found, &lister);
    } else {
        MRW_CHECK(mrw_list_table(files, folder, &lister));
    }
    MRW_CHECK(mrw_ok(context) && mrw_work(context, MRW_WORK_PER_LISTING + MRW_WORK_PER_LISTED_NAME *
                                                                              lister.names.count));
    if (lister.names.count)
        qsort((void *)lister.names.items, lister.names.count, sizeof(char *), mrw_compare_names);

    mrw_listing listing = {lister.names.items, 0};
    for (size_t i = 0; i < lister.names.count; i++) {
        const char *name = listing.names[i];
        if (listing.count && strcmp(name, listing.names[listing.count - 1]) == 0)
            continue;
        const char *lower = mrw_push_lower_case(context, mrw_str_of(name));
        MRW_CHECK(lower && mrw_map_add(context, &files->name_by_lower_case, files->listings.count,
                                       mrw_str_of(lower), (marrow_index)listing.count));
        listing.names[listing.count++] = name;
    }
    return mrw_map_add(context, &files->listing_by_folder, 0, mrw_str_of(folder),
                       (marrow_index)files->listings.count) &&
           MRW_APPEND(context, &files->listings, listing);
}

// The place of the folder's listing, or MARROW_NONE after a failure.
static marrow_index mrw_find_listing(mrw_files *files, mrw_str folder) {
    mrw_chars plain = MRW_ZERO;
    if (!mrw_path_join(files->context, mrw_str_of(NULL), folder, &plain))
        return MARROW_NONE;
    marrow_index found = mrw_map_get(&files->listing_by_folder, 0, mrw_chars_str(&plain));
    if (found == MARROW_NONE) {
        const char *kept =
            mrw_push_str(files->context, MARROW_LIFETIME_LOAD, mrw_chars_str(&plain));
        if (kept && mrw_add_listing(files, kept))
            found = (marrow_index)files->listings.count - 1;
    }
    MRW_RELEASE(files->context, &plain);
    return found;
}

bool mrw_list_folder(mrw_files *files, mrw_str folder, mrw_listing *listing) {
    const marrow_index found = mrw_find_listing(files, folder);
    MRW_CHECK(found != MARROW_NONE);
    *listing = files->listings.items[found];
    return true;
}

const char *mrw_find_in_folder(mrw_files *files, mrw_str folder, mrw_str name) {
    const marrow_index place = mrw_find_listing(files, folder);
    const char *lower = mrw_push_lower_case(files->context, name);
    if (place == MARROW_NONE || !lower)
        return NULL;
    const mrw_listing *listing = &files->listings.items[place];
    const marrow_index found = mrw_map_get(&files->name_by_lower_case, place, mrw_str_of(lower));
    return found == MARROW_NONE ? NULL : listing->names[found];
}
