// The folders that references may reach into.
#include "io/files/roots.h"

#include "io/files/disk.h"
#include "io/files/path.h"

const mrw_root *mrw_root_of(const mrw_files *files, size_t first, mrw_str path) {
    for (size_t i = first; i < files->roots.count; i++) {
        if (mrw_path_is_inside(path, mrw_chars_str(&files->roots.items[i].path)))
            return &files->roots.items[i];
    }
    return NULL;
}

// Empty if the root does not exist.
static mrw_str mrw_real_root(mrw_files *files, mrw_root *root) {
    const bool exists = root->real_path.count > 0 ||
                        mrw_disk_real_path(files->context, root->path.items, &root->real_path);
    return exists ? mrw_chars_str(&root->real_path) : mrw_str_of(NULL);
}

static bool mrw_is_in_real_root(mrw_files *files, size_t first, const mrw_chars *path) {
    for (size_t i = first; i < files->roots.count; i++) {
        const mrw_str root = mrw_real_root(files, &files->roots.items[i]);
        if (root.size > 0 && mrw_path_is_inside(mrw_chars_str(path), root))
            return true;
    }
    return false;
}

// Whether the path is the root's followed by names of which none is a link. That is the common
// case, and takes far fewer system calls than resolving both paths does.
static bool mrw_is_plainly_below(mrw_context *context, const mrw_root *root, const char *path,
                                 mrw_chars *part) {
    MRW_CHECK(mrw_str_starts(mrw_str_of(path), root->path.items));
    MRW_CHECK(mrw_append_str(context, part, mrw_str_of(path)));
    for (size_t end = root->path.count + 1; end <= part->count; end++) {
        if (path[end] != '/' && path[end] != '\0')
            continue;
        part->items[end] = '\0';
        MRW_CHECK(!mrw_disk_is_link(context, part->items));
        part->items[end] = path[end];
    }
    return true;
}

// The path may be relative and the root absolute, or the other way round.
static bool mrw_is_inside_when_absolute(mrw_files *files, size_t first, const char *path,
                                        mrw_chars *current) {
    mrw_chars absolute = MRW_ZERO;
    const bool is_inside =
        mrw_disk_real_path(files->context, "", current) &&
        mrw_path_join(files->context, mrw_chars_str(current), mrw_str_of(path), &absolute) &&
        mrw_is_in_real_root(files, first, &absolute);
    mrw_free(files->context, absolute.items);
    return is_inside;
}

bool mrw_is_allowed(mrw_files *files, size_t first, const char *path) {
    mrw_context *context = files->context;
    const mrw_root *root = mrw_root_of(files, first, mrw_str_of(path));
    if (!files->is_disk || first == files->roots.count)
        return root != NULL;
    mrw_chars scratch = MRW_ZERO;
    bool is_allowed = root && mrw_is_plainly_below(context, root, path, &scratch);
    // A path that leads nowhere is left for the opening to report.
    if (!is_allowed && (root || mrw_is_inside_when_absolute(files, first, path, &scratch)))
        is_allowed = !mrw_disk_real_path(context, path, &scratch) ||
                     mrw_is_in_real_root(files, first, &scratch);
    mrw_free(context, scratch.items);
    return is_allowed;
}

mrw_root *mrw_widest_root(const mrw_files *files) {
    const bool is_named = files->context->options.asset_root != NULL;
    return &files->roots.items[is_named ? files->roots.count - 1 : (size_t)MRW_MODEL_ROOT];
}

bool mrw_can_widen_root(mrw_files *files) {
    mrw_root *root = mrw_widest_root(files);
    // Only the top of a file system, such as "/" or "C:/", keeps its last slash.
    const mrw_str path = files->is_disk ? mrw_real_root(files, root) : mrw_chars_str(&root->path);
    return !mrw_str_ends(path, "/");
}
