// The walk through the roots. It stops short of the limits, since a file that is missing must not
// fail the load.
#include "io/files/walk.h"

#include "base/memory/arena.h"
#include "io/files/disk.h"
#include "io/files/path.h"
#include "io/files/roots.h"

enum {
    MRW_WALK_DEEPEST = 32, // levels of folders, upwards or downwards

    // Nobody vouches for the model's own folder: it may be a home folder or a drive. So a level of
    // it is entered only while the tree is about as small as one model's belongings are.
    MRW_WALK_SMALL_FOLDERS = 64,
    MRW_WALK_SMALL_NAMES = 4096,

    MRW_WALK_WORK_PER_NAME = 2000, // a system call
    // The walk sees one name for so many steps of max_work, and so many bytes of max_memory. A name
    // costs a third of either at most, which leaves the rest to the model.
    MRW_WALK_STEPS_PER_NAME = 8192,
    MRW_WALK_BYTES_PER_NAME = 2048,
    MRW_WALK_NAMES_PER_FOLDER = 4 // what listing a folder costs
};

typedef MRW_ARRAY(const char *) mrw_walk_queue;

// Listings do not tell folders from files. A user's callbacks are spared the names that have an
// extension, except FBX's folders of textures.
static bool mrw_walk_may_be_folder(mrw_files *files, const char *path) {
    const mrw_str text = mrw_str_of(path), extension = mrw_path_extension(text);
    mrw_str inner;
    if (mrw_is_in_archive(files, text, &inner))
        return true;
    if (files->context->options.memory_files)
        return mrw_map_get(&files->table_file_by_path, 0, text) == MARROW_NONE;
    if (files->is_disk)
        return mrw_disk_is_folder(files->context, path);
    return extension.size < 2 || !mrw_is_letter(extension.data[1]) || mrw_str_is(extension, ".fbm");
}

static bool mrw_walk_has_room(const mrw_files *files) {
    const mrw_context *context = files->context;
    mrw_walk *walk = files->walk;
    const uint64_t names = walk->name_count + MRW_WALK_NAMES_PER_FOLDER * walk->folder_count;
    walk->reached_limit |=
        names * MRW_WALK_STEPS_PER_NAME > mrw_limit_value(context, MRW_LIMIT_WORK) ||
        names * MRW_WALK_BYTES_PER_NAME > mrw_limit_value(context, MRW_LIMIT_MEMORY) ||
        walk->folder_count > mrw_limit_value(context, MRW_LIMIT_LINKED_FILES);
    return !walk->reached_limit;
}

static bool mrw_walk_add_file(mrw_files *files, const mrw_walked_tree *tree, const char *path) {
    mrw_walk *walk = files->walk;
    const char *name = mrw_push_lower_case(files->context, mrw_path_name(mrw_str_of(path)));
    marrow_index *last =
        name ? mrw_map_slot(files->context, &walk->last_file_by_name, 0, mrw_str_of(name)) : NULL;
    MRW_CHECK(last);
    const mrw_walked_file file = {path, *last, tree->is_search_folder};
    *last = (marrow_index)walk->files.count;
    return MRW_APPEND(files->context, &walk->files, file);
}

// The place of a folder in `was_named_by_folder`, by which links cannot lead round in a circle.
// NULL if the folder is outside the roots, or after a failure.
static marrow_index *mrw_walk_folder_slot(mrw_files *files, const char *folder) {
    if (!mrw_is_allowed(files, MRW_MODEL_ROOT, folder))
        return NULL;
    mrw_chars real = MRW_ZERO;
    const bool is_resolved = files->is_disk && mrw_disk_real_path(files->context, folder, &real);
    const char *kept = mrw_push_str(files->context, MARROW_LIFETIME_LOAD,
                                    mrw_str_of(is_resolved ? real.items : folder));
    mrw_free(files->context, real.items);
    return kept ? mrw_map_slot(files->context, &files->walk->was_named_by_folder, 0,
                               mrw_str_of(kept))
                : NULL;
}

// Indexes a folder's names unless that is done, and queues its folders unless `queue` is NULL.
static bool mrw_walk_visit(mrw_files *files, const mrw_walked_tree *tree, const char *folder,
                           mrw_walk_queue *queue) {
    mrw_context *context = files->context;
    marrow_index *was_named = mrw_walk_has_room(files) ? mrw_walk_folder_slot(files, folder) : NULL;
    const bool is_new = was_named && *was_named == MARROW_NONE;
    if (!was_named || (!is_new && (*was_named || !tree->is_named)))
        return mrw_ok(context);
    *was_named = tree->is_named;
    files->walk->folder_count++;

    mrw_listing listing = MRW_ZERO;
    MRW_CHECK(mrw_list_folder(files, mrw_str_of(folder), &listing));
    const char *slash = !*folder || mrw_str_ends(mrw_str_of(folder), "/") ? "" : "/";
    for (size_t i = 0; i < listing.count && mrw_walk_has_room(files); i++) {
        files->walk->name_count++;
        if (listing.names[i][0] == '.')
            continue; // ".git" and the like
        const char *path = mrw_push_format(context, MARROW_LIFETIME_LOAD, "%s%s%s", folder, slash,
                                           listing.names[i]);
        MRW_CHECK(path && mrw_work(context, MRW_WALK_WORK_PER_NAME));
        MRW_CHECK(!is_new || mrw_walk_add_file(files, tree, path));
        // Asking whether a name is a folder takes a system call.
        const bool is_worth_asking =
            tree->is_named || (queue && queue->count <= MRW_WALK_SMALL_FOLDERS &&
                               (listing.count <= MRW_WALK_SMALL_NAMES ||
                                mrw_path_extension(mrw_str_of(path)).size == 0));
        if (queue && is_worth_asking && mrw_walk_may_be_folder(files, path))
            MRW_CHECK(MRW_APPEND(context, queue, path));
    }
    return mrw_ok(context);
}

// Breadth first.
static bool mrw_walk_tree(mrw_files *files, const mrw_walked_tree *tree) {
    mrw_walk *walk = files->walk;
    mrw_walk_queue queue = MRW_ZERO;
    MRW_CHECK(mrw_walk_visit(files, tree, tree->path, &queue));
    const uint64_t most_names = walk->name_count + MRW_WALK_SMALL_NAMES;
    for (size_t next = 0, depth = 0; next < queue.count && depth < MRW_WALK_DEEPEST; depth++) {
        for (const size_t level_end = queue.count; next < level_end; next++) {
            if (tree->is_named ||
                (level_end <= MRW_WALK_SMALL_FOLDERS && walk->name_count <= most_names))
                MRW_CHECK(mrw_walk_visit(files, tree, queue.items[next], &queue));
            else
                walk->skipped_large_tree = true;
        }
    }
    MRW_RELEASE(files->context, &queue);
    return true;
}

static bool mrw_walk_plan_tree(mrw_files *files, const char *path, bool is_named,
                               bool is_search_folder) {
    const mrw_walked_tree tree = {path, is_named, is_search_folder};
    return MRW_APPEND(files->context, &files->walk->trees, tree);
}

static bool mrw_walk_plan(mrw_files *files) {
    mrw_context *context = files->context;
    const mrw_root *roots = files->roots.items;
    const char *folder = roots[MRW_MODEL_ROOT].path.items;
    const bool is_in_named_root = mrw_is_allowed(files, MRW_FIRST_NAMED_ROOT, folder);
    files->walk = MRW_PUSH_ZEROED(context, MARROW_LIFETIME_LOAD, mrw_walk, 1);
    MRW_CHECK(files->walk);
    MRW_CHECK(!files->archive.open ||
              mrw_walk_plan_tree(files, files->archive_path.items, true, false));
    MRW_CHECK(mrw_walk_plan_tree(files, folder, is_in_named_root || context->options.memory_files,
                                 false));
    for (size_t i = 0; i < context->options.search_folder_count; i++)
        MRW_CHECK(
            mrw_walk_plan_tree(files, roots[MRW_FIRST_NAMED_ROOT + i].path.items, true, true));
    for (size_t i = 0; is_in_named_root && i < MRW_WALK_DEEPEST; i++) {
        mrw_chars parent = MRW_ZERO; // kept until the load ends
        MRW_CHECK(mrw_path_join(context, mrw_str_of(folder), mrw_str_of(".."), &parent));
        if (strcmp(parent.items, folder) == 0 ||
            !mrw_is_allowed(files, MRW_FIRST_NAMED_ROOT, parent.items))
            break;
        folder = parent.items;
        MRW_CHECK(mrw_walk_plan_tree(files, folder, true, false));
    }
    // The model need not lie in the asset root.
    return !context->options.asset_root ||
           mrw_walk_plan_tree(files, mrw_widest_root(files)->path.items, true, false);
}

bool mrw_walk_further(mrw_files *files) {
    MRW_CHECK(mrw_ok(files->context) && (files->walk || mrw_walk_plan(files)));
    mrw_walk *walk = files->walk;
    return walk->next_tree < walk->trees.count &&
           mrw_walk_tree(files, &walk->trees.items[walk->next_tree++]);
}

bool mrw_walk_covers(const mrw_walk *walk, mrw_str folder) {
    for (size_t i = 0; walk && i < walk->next_tree; i++) {
        if (mrw_path_is_inside(folder, mrw_str_of(walk->trees.items[i].path)))
            return true;
    }
    return false;
}

bool mrw_walk_folder(mrw_files *files, mrw_str folder, mrw_str subfolder) {
    const mrw_walked_tree tree = MRW_ZERO;
    mrw_chars plain = MRW_ZERO;
    MRW_CHECK(mrw_path_join(files->context, folder, subfolder, &plain));
    MRW_CHECK(mrw_walk_visit(files, &tree, plain.items, NULL));
    MRW_RELEASE(files->context, &plain);
    return true;
}
