// Opening a link, and telling the user where it was looked for if that fails.
#include "io/files/links.h"

#include "base/diagnostics.h"
#include "io/files/disk.h"
#include "io/files/path.h"
#include "io/files/reference.h"
#include "io/files/roots.h"
#include "io/files/walk.h"

#include <stdio.h>

// `may_advise` is false where a wider root is known not to help.
static MRW_RARE const char *mrw_describe_places(mrw_files *files, bool may_advise) {
    const marrow_options *options = &files->context->options;
    const mrw_walk *walk = files->walk;
    if (!files->system.open && !options->memory_files)
        return "in memory; a model needs a path, memory_files or a file_system to reach other "
               "files";
    const bool is_whole = walk && !walk->skipped_large_tree && !walk->reached_limit &&
                          (files->system.list || options->memory_files);
    const mrw_chars *root = &mrw_widest_root(files)->path;
    const mrw_str shown = mrw_str_of(root->count > 0 ? root->items : ".");
    const char *advice = "";
    if (files->is_disk && options->asset_root && !mrw_disk_is_folder(files->context, shown.data))
        advice = "; that asset_root (--root) is no folder";
    else if (walk && walk->reached_limit)
        advice =
            "; the search stopped short of the limits (max_work, max_memory, max_linked_files)";
    else if (may_advise && walk && walk->skipped_large_tree)
        advice = "; so large a folder is searched whole only as the asset_root (--root)";
    else if (may_advise && mrw_can_widen_root(files))
        advice = "; a wider asset_root (--root) may reach it";
    snprintf(files->search_words, sizeof files->search_words, "%s%s \"%.*s\"%s%s",
             files->archive.open ? "in the archive, nor " : "",
             is_whole ? "in or below" : "in or near", MRW_SHOW(shown),
             options->search_folder_count > 0 ? " or the search folders" : "", advice);
    return files->search_words;
}

static bool mrw_may_have_more_files(const mrw_files *files) {
    return !files->context->options.memory_files || files->is_table_wider;
}

const char *mrw_describe_search(mrw_files *files) {
    return mrw_describe_places(files, mrw_may_have_more_files(files));
}

bool mrw_report_link(mrw_files *files, marrow_status status, marrow_need need, const char *what,
                     mrw_str reference) {
    mrw_context *context = files->context;
    const bool is_elsewhere = status == MARROW_ERROR_REFUSED && mrw_ok(context) &&
                              mrw_leads_outside(files, context->file, reference);
    if (!mrw_ok(context) || need == MARROW_NEED_OPTIONAL ||
        (status != MARROW_ERROR_NOT_FOUND && !is_elsewhere))
        return mrw_report_open(context, status, need, what, reference);

    // Gazebo's model:// and ROS's package:// name files on the disk, which a root can reach.
    const bool is_remote =
        mrw_is_url(reference) && mrw_str_starts_nocase(mrw_str_trim(reference), "http");
    const char *lead = "was not found";
    if (is_remote)
        lead = "is a URL, which is never fetched, and no file has its name";
    else if (is_elsewhere && mrw_can_widen_root(files))
        lead = "is outside the root, and no file has its name";
    const bool may_advise = !is_remote && (is_elsewhere || mrw_may_have_more_files(files));
    char cause[sizeof files->search_words + 64];
    snprintf(cause, sizeof cause, "%s %s", lead, mrw_describe_places(files, may_advise));
    return mrw_report_cause(context, status, need, what, reference, cause);
}

marrow_status mrw_open_link(mrw_files *files, const char *what, mrw_str reference, marrow_need need,
                            marrow_input **input) {
    const mrw_file_link link = {{reference, MRW_ZERO}, false};
    const marrow_status status =
        need == MARROW_NEED_OPTIONAL
            ? mrw_open_reference(files, files->context->file, reference, input)
            : mrw_find_link(files, &link, input);
    mrw_report_link(files, status, need, what, reference);
    return status;
}
