// The file system, on Windows.
#include "files.h"

#ifdef _WIN32
#include "base/containers.h"
#include "base/text.h"
#include "wide.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

wchar_t *widen(const char *text) {
    const int size = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = allocate((size_t)size + 1, sizeof *wide);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, size);
    return wide;
}

char *narrow(const wchar_t *text) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *utf8 = allocate((size_t)size + 1, 1);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

// Opens a file or a folder, only to ask about it.
static HANDLE open_for_facts(const wchar_t *path) {
    return CreateFileW(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

// Cloud storage uses reparse points too, for ordinary files and folders.
static bool is_link(const wchar_t *path) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(path, &entry);
    if (search == INVALID_HANDLE_VALUE)
        return false;
    FindClose(search);
    return (entry.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
           IsReparseTagNameSurrogate(entry.dwReserved0);
}

file_facts inspect_file(const char *path) {
    wchar_t *wide = widen(path);
    file_facts facts = {.kind = KIND_MISSING, .is_link = is_link(wide)};
    HANDLE file = open_for_facts(wide);
    free(wide);
    if (file == INVALID_HANDLE_VALUE)
        return facts;
    BY_HANDLE_FILE_INFORMATION found;
    facts.kind = KIND_SPECIAL;
    if (GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &found)) {
        facts.kind = found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? KIND_FOLDER : KIND_REGULAR;
        facts.id = (file_id){found.dwVolumeSerialNumber,
                             (uint64_t)found.nFileIndexHigh << 32 | found.nFileIndexLow};
        facts.size = (uint64_t)found.nFileSizeHigh << 32 | found.nFileSizeLow;
    }
    CloseHandle(file);
    return facts;
}

FILE *open_file(const char *path, bool is_written) {
    wchar_t *wide = widen(path);
    FILE *stream = _wfopen(wide, is_written ? L"wb" : L"rb");
    free(wide);
    return stream;
}

// A new file has its folder's permissions, as the old one will have had.
FILE *create_file(const char *path, const char *successor_of) {
    (void)successor_of;
    wchar_t *wide = widen(path);
    const int file = _wopen(wide, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    free(wide);
    return file < 0 ? NULL : _fdopen(file, "wb");
}

char *find_replaceable(const char *path) {
    const file_kind kind = inspect_file(path).kind;
    return kind == KIND_MISSING || kind == KIND_REGULAR ? format_text("%s", path) : NULL;
}

bool replace_file(const char *from, const char *to) {
    wchar_t *wide_from = widen(from), *wide_to = widen(to);
    const bool is_moved = MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING);
    free(wide_from);
    free(wide_to);
    errno = EACCES;
    return is_moved;
}

void remove_file(const char *path) {
    wchar_t *wide = widen(path);
    DeleteFileW(wide);
    free(wide);
}

bool make_folder(const char *path) {
    wchar_t *wide = widen(path);
    const bool is_made = _wmkdir(wide) == 0;
    free(wide);
    return is_made;
}

bool list_folder(const char *path, void (*found)(void *user, const char *name), void *user) {
    char *pattern = join_path(path, "*");
    wchar_t *wide = widen(pattern);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide, &entry);
    free(wide);
    free(pattern);
    errno = EACCES;
    if (search == INVALID_HANDLE_VALUE)
        return false;
    do {
        char *name = narrow(entry.cFileName);
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            found(user, name);
        free(name);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
    return true;
}

bool is_separator(char character) {
    return character == '/' || character == '\\';
}

// _isatty would take NUL for a terminal.
bool is_terminal(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE),
                          &mode);
}

FILE *binary_stdout(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    return stdout;
}
#endif
