// The files of one load: where they come from, which may be reached, and which were tried.
#ifndef MRW_IO_FILES_FILES_H
#define MRW_IO_FILES_FILES_H

#include "base/memory/array.h"
#include "base/memory/map.h"

typedef struct mrw_listing {
    const char **names; // sorted
    size_t count;
} mrw_listing;

// A folder that references may reach into.
typedef struct mrw_root {
    mrw_chars path;
    mrw_chars real_path; // on the disk, with links followed; found when first needed
} mrw_root;

typedef struct mrw_walk mrw_walk;

typedef struct mrw_files {
    mrw_context *context;
    marrow_file_system system; // `open` is NULL when there is none
    bool is_disk;
    MRW_ARRAY(mrw_root) roots; // the model's folder, the search folders, and any asset root

    mrw_chars archive_path;
    marrow_file_system archive;

    marrow_input *open_inputs;
    MRW_ARRAY(marrow_dependency) dependencies;
    mrw_map dependency_by_path;
    mrw_map table_file_by_path;
    MRW_ARRAY(const char *) table_paths;
    bool is_table_sorted;
    bool is_table_wider; // it has files outside the roots
    MRW_ARRAY(mrw_listing) listings;
    mrw_map listing_by_folder;
    mrw_map name_by_lower_case; // tagged with the listing
    mrw_walk *walk;             // NULL until a search needs it
    char search_words[320];     // see mrw_describe_search
} mrw_files;

// `model_path` decides the asset root. With NULL the disk is out of reach.
MRW_API bool mrw_files_init(mrw_files *files, mrw_context *context, const char *model_path);
MRW_API void mrw_files_close(mrw_files *files);

// From now on "ARCHIVE_PATH/inner/name" is "inner/name" in `archive`, which must last until the
// files are closed. Its bytes count as unzipped, not as read. There is one archive at most.
MRW_API void mrw_files_mount(mrw_files *files, const char *archive_path,
                             const marrow_file_system *archive);

// These two report nothing when the file is missing, unreadable or refused: see mrw_report_open.
// Any other status has failed the context.

// Opens a path that the user gave: exactly that one, wherever it is.
MRW_API marrow_status mrw_open_path(mrw_files *files, const char *path, marrow_input **input);

// Opens a reference in the file `from` where it leads, with no search. See mrw_open_in_folder.
MRW_API marrow_status mrw_open_reference(mrw_files *files, const char *from, mrw_str reference,
                                         marrow_input **input);

// Turns the status of opening `name`, a `what` ("image"), into an error or a warning as `need`
// says. Returns false when the load must stop.
MRW_API bool mrw_report_open(mrw_context *context, marrow_status status, marrow_need need,
                             const char *what, mrw_str name);

// The same for a failure that `cause` puts into words: "was not found".
MRW_API bool mrw_report_cause(mrw_context *context, marrow_status status, marrow_need need,
                              const char *what, mrw_str name, const char *cause);

// An input over bytes that outlast it. It records no dependency.
MRW_API marrow_input *mrw_open_bytes(mrw_files *files, const char *path, const void *bytes,
                                     size_t size);

// The names in a folder; none if it cannot be listed.
MRW_API bool mrw_list_folder(mrw_files *files, mrw_str folder, mrw_listing *listing);

// The folder's entry that differs from `name` in ASCII letter case at most, or NULL.
MRW_API const char *mrw_find_in_folder(mrw_files *files, mrw_str folder, mrw_str name);

// A copy in ASCII lower case that lasts as long as the load, or NULL after a failure.
MRW_API char *mrw_push_lower_case(mrw_context *context, mrw_str text);

// Whether a path from mrw_path_join is in the archive; if so, stores the part that is inside.
MRW_API bool mrw_is_in_archive(const mrw_files *files, mrw_str path, mrw_str *inner);

#endif // MRW_IO_FILES_FILES_H
