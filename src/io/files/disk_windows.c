// The default file callbacks on Windows, with UTF-8 paths.
#include "io/files/disk.h"

#if !defined(MARROW_NO_STDIO) && defined(_WIN32)

#include <wchar.h>
#include <windows.h>

enum {
    MRW_LONGEST_PATH = 32768,
    MRW_PREFIX_ROOM = 6, // the most that the prefix of a long path adds to it
    MRW_LARGEST_READ = 1 << 24
};

static bool mrw_wide_starts(const wchar_t *text, const wchar_t *start) {
    return wcsncmp(text, start, wcslen(start)) == 0;
}

// Moves an absolute path from `block + MRW_PREFIX_ROOM` to `block`. One that is too long for
// MAX_PATH gets the prefix that lifts that limit.
static void mrw_disk_add_prefix(wchar_t *block, size_t size) {
    const wchar_t *rest = block + MRW_PREFIX_ROOM, *prefix = L"";
    if (size >= MAX_PATH && !mrw_wide_starts(rest, L"\\\\?\\") &&
        !mrw_wide_starts(rest, L"\\\\.\\")) {
        const bool is_share = mrw_wide_starts(rest, L"\\\\");
        prefix = is_share ? L"\\\\?\\UNC" : L"\\\\?\\";
        rest += is_share;
    }
    memmove(block + wcslen(prefix), rest, (wcslen(rest) + 1) * sizeof *rest);
    memcpy(block, prefix, wcslen(prefix) * sizeof *prefix);
}

// A block with `path` and then `suffix` as an absolute path in UTF-16, or NULL.
static wchar_t *mrw_disk_widen(mrw_context *context, const char *path, const char *suffix) {
    const char *start = path[0] ? path : ".";
    const int capacity = (int)MRW_MIN(strlen(start), (size_t)MRW_LONGEST_PATH) + 1;
    wchar_t *wide = MRW_ALLOC_ZEROED(context, wchar_t, (size_t)capacity + strlen(suffix));
    int end = wide ? MultiByteToWideChar(CP_UTF8, 0, start, -1, wide, capacity) - 1 : -1;
    while (end >= 0 && *suffix)
        wide[end++] = (wchar_t)*suffix++;
    const DWORD room = end >= 0 ? GetFullPathNameW(wide, 0, NULL, NULL) : 0;
    wchar_t *full = room ? MRW_ALLOC(context, wchar_t, (size_t)room + MRW_PREFIX_ROOM) : NULL;
    const DWORD size = full ? GetFullPathNameW(wide, room, full + MRW_PREFIX_ROOM, NULL) : 0;
    mrw_free(context, wide);
    if (size == 0 || size >= room) {
        mrw_free(context, full);
        return NULL;
    }
    mrw_disk_add_prefix(full, size);
    return full;
}

static marrow_status mrw_disk_open_handle(mrw_context *context, const char *path, DWORD access,
                                          DWORD flags, HANDLE *handle) {
    wchar_t *wide = mrw_disk_widen(context, path, "");
    if (!wide)
        return MARROW_ERROR_NOT_FOUND;
    marrow_status status = MARROW_ERROR_REFUSED;
    // "NUL", "folder/COM1" and "\\.\pipe\name" all resolve to a path that starts with \\.\ .
    if (!mrw_wide_starts(wide, L"\\\\.\\")) {
        const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
        *handle = CreateFileW(wide, access, sharing, NULL, OPEN_EXISTING, flags, NULL);
        const DWORD cause = GetLastError();
        const bool is_absent = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ||
                               cause == ERROR_INVALID_NAME;
        status = is_absent ? MARROW_ERROR_NOT_FOUND : MARROW_ERROR_IO;
        if (*handle != INVALID_HANDLE_VALUE)
            status = MARROW_OK;
    }
    mrw_free(context, wide);
    return status;
}

static marrow_status mrw_disk_open(void *user, const char *path, void **file, uint64_t *size) {
    const marrow_status status = mrw_disk_open_handle((mrw_context *)user, path, GENERIC_READ,
                                                      FILE_FLAG_SEQUENTIAL_SCAN, file);
    if (status != MARROW_OK)
        return status;
    LARGE_INTEGER length;
    if (GetFileType(*file) != FILE_TYPE_DISK || !GetFileSizeEx(*file, &length)) {
        CloseHandle(*file);
        return MARROW_ERROR_REFUSED;
    }
    *size = (uint64_t)length.QuadPart;
    return MARROW_OK;
}

static bool mrw_disk_read(void *user, void *file, void *buffer, size_t size) {
    (void)user;
    DWORD count = 0;
    for (size_t done = 0; done < size; done += count) {
        const DWORD wanted = (DWORD)MRW_MIN(size - done, (size_t)MRW_LARGEST_READ);
        MRW_CHECK(ReadFile(file, (char *)buffer + done, wanted, &count, NULL) && count > 0);
    }
    return true;
}

static void mrw_disk_close(void *user, void *file) {
    (void)user;
    CloseHandle(file);
}

static void mrw_disk_list(void *user, const char *folder,
                          void (*found)(void *listing, const char *name), void *listing) {
    wchar_t *pattern = mrw_disk_widen((mrw_context *)user, folder, "/*");
    WIN32_FIND_DATAW entry;
    HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;
    mrw_free((mrw_context *)user, pattern);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        char name[3 * MAX_PATH];
        if (WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, name, (int)sizeof name, NULL,
                                NULL))
            found(listing, name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

marrow_file_system mrw_disk_file_system(mrw_context *context) {
    const marrow_file_system system = {mrw_disk_open, mrw_disk_read, mrw_disk_close, mrw_disk_list,
                                       context};
    return system;
}

static bool mrw_disk_has_attribute(mrw_context *context, const char *path, DWORD attribute) {
    wchar_t *wide = mrw_disk_widen(context, path, "");
    const DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;
    mrw_free(context, wide);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & attribute) != 0;
}

bool mrw_disk_is_folder(mrw_context *context, const char *path) {
    return mrw_disk_has_attribute(context, path, FILE_ATTRIBUTE_DIRECTORY);
}

bool mrw_disk_is_link(mrw_context *context, const char *path) {
    return mrw_disk_has_attribute(context, path, FILE_ATTRIBUTE_REPARSE_POINT);
}

// Appends a final path in UTF-8, with `/` and without its \\?\ prefix.
static bool mrw_disk_narrow(mrw_context *context, wchar_t *wide, mrw_chars *real) {
    const bool is_share = mrw_wide_starts(wide, L"\\\\?\\UNC\\");
    wchar_t *start = wide + (is_share ? 6 : 4);
    if (is_share)
        start[0] = L'/';
    for (wchar_t *at = start; *at; at++)
        *at = *at == L'\\' ? L'/' : *at;
    const int size = WideCharToMultiByte(CP_UTF8, 0, start, -1, NULL, 0, NULL, NULL);
    MRW_CHECK(size > 0 && MRW_RESERVE(context, real, (size_t)size));
    real->count = (size_t)size - 1;
    return WideCharToMultiByte(CP_UTF8, 0, start, -1, real->items, size, NULL, NULL) == size;
}

bool mrw_disk_real_path(mrw_context *context, const char *path, mrw_chars *real) {
    HANDLE handle = NULL;
    real->count = 0;
    MRW_CHECK(mrw_disk_open_handle(context, path, 0, FILE_FLAG_BACKUP_SEMANTICS, &handle) ==
              MARROW_OK);
    wchar_t *wide = MRW_ALLOC(context, wchar_t, MRW_LONGEST_PATH);
    const DWORD size = wide ? GetFinalPathNameByHandleW(handle, wide, MRW_LONGEST_PATH, 0) : 0;
    CloseHandle(handle);
    const bool is_found =
        size > 4 && size < MRW_LONGEST_PATH && mrw_disk_narrow(context, wide, real);
    mrw_free(context, wide);
    return is_found;
}

#endif
