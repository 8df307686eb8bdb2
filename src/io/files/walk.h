// The walk through the roots, which indexes their files by name, outwards from the model.
#ifndef MRW_IO_FILES_WALK_H
#define MRW_IO_FILES_WALK_H

#include "io/files/files.h"

typedef struct mrw_walked_file {
    const char *path;
    marrow_index namesake; // an earlier one with the same name in any letter case, or MARROW_NONE
    bool is_in_search_folder;
} mrw_walked_file;

// A folder that is walked with all that lies below it.
typedef struct mrw_walked_tree {
    const char *path;
    bool is_named; // the user chose it or a folder above it, so it is walked however large it is
    bool is_search_folder;
} mrw_walked_tree;

struct mrw_walk {
    MRW_ARRAY(mrw_walked_tree) trees; // in the order of walking; a later one may hold earlier ones
    size_t next_tree;
    MRW_ARRAY(mrw_walked_file) files; // tree after tree, each breadth first and by name
    mrw_map last_file_by_name;        // in lower case
    mrw_map was_named_by_folder;      // for each folder so far, the `is_named` of its walk
    uint64_t name_count, folder_count;
    bool skipped_large_tree; // part of the model's folder was left out, as nobody named it
    bool reached_limit;
};

// Walks one more tree: first any archive, then the model's folder, the search folders, and each
// folder above the model's up to the asset root. `files->walk` is NULL until the first call.
// Returns false when no tree is left, or after a failure.
MRW_API MRW_RARE bool mrw_walk_further(mrw_files *files);

// Whether the trees that have been walked hold this folder, which comes from mrw_path_join.
MRW_API bool mrw_walk_covers(const mrw_walk *walk, mrw_str folder);

// Indexes one subfolder without those below it, if it is in the roots. The walk must have begun.
MRW_API bool mrw_walk_folder(mrw_files *files, mrw_str folder, mrw_str subfolder);

#endif // MRW_IO_FILES_WALK_H
