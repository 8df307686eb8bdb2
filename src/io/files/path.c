// Splitting, joining and comparing paths by their text.
#include "io/files/path.h"

static bool mrw_is_slash(char c) {
    return c == '/' || c == '\\';
}

mrw_str mrw_path_folder(mrw_str path) {
    while (path.size && !mrw_is_slash(path.data[path.size - 1]))
        path.size--;
    return path;
}

mrw_str mrw_path_name(mrw_str path) {
    return mrw_str_skip(path, mrw_path_folder(path).size);
}

mrw_str mrw_path_parent(mrw_str path) {
    const mrw_str folder = mrw_path_folder(path);
    return mrw_str_head(folder, folder.size - (folder.size > 1));
}

mrw_str mrw_path_extension(mrw_str path) {
    const mrw_str name = mrw_path_name(path);
    return mrw_str_skip(name, mrw_str_find_last(name, '.'));
}

static bool mrw_path_has_drive(mrw_str path) {
    return path.size >= 2 && mrw_is_letter(path.data[0]) && path.data[1] == ':';
}

bool mrw_path_is_absolute(mrw_str path) {
    return (path.size && mrw_is_slash(path.data[0])) || mrw_path_has_drive(path);
}

// Names such as "rig:skin.png" occur, so only a scheme with `//` after it counts, or `data:`.
bool mrw_is_url(mrw_str reference) {
    const mrw_str text = mrw_str_trim(reference);
    const size_t colon = mrw_str_find(text, ':');
    if (colon < 2 || mrw_str_starts_nocase(text, "file:") || mrw_str_find(text, '/') < colon)
        return false;
    return mrw_str_starts(mrw_str_skip(text, colon), "://") || mrw_str_starts_nocase(text, "data:");
}

mrw_str mrw_reference_path(mrw_str reference) {
    mrw_str path = mrw_str_trim(reference);
    if (mrw_str_starts_nocase(path, "file:")) {
        path = mrw_str_skip(path, strlen("file:"));
        if (mrw_str_starts_nocase(path, "//localhost/"))
            path = mrw_str_skip(path, strlen("//localhost"));
        else if (mrw_str_starts(path, "//"))
            path = mrw_str_skip(path, 2);
    }
    const mrw_str rest = mrw_str_skip(path, 1);
    return mrw_path_has_drive(rest) && mrw_is_slash(path.data[0]) ? rest : path;
}

bool mrw_percent_decode(mrw_context *context, mrw_str text, mrw_chars *out) {
    out->count = 0;
    MRW_CHECK(MRW_RESERVE(context, out, text.size + 1));
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '%' && i + 2 < text.size) {
            const int high = mrw_hex_value(text.data[i + 1]), low = mrw_hex_value(text.data[i + 2]);
            if (high >= 0 && low >= 0 && high + low > 0) {
                c = (char)(16 * high + low);
                i += 2;
            }
        }
        out->items[out->count++] = c;
    }
    out->items[out->count] = '\0';
    return true;
}

// Appends a path's start, which `..` cannot leave ("/", "//", "C:/", "pak://"), and takes it off.
static bool mrw_append_anchor(mrw_context *context, mrw_str *path, mrw_chars *out) {
    size_t size = 0;
    if (mrw_is_url(*path))
        size = mrw_str_find(*path, ':') + 1;
    else if (mrw_path_has_drive(*path))
        size = 2;
    MRW_CHECK(mrw_append_str(context, out, mrw_str_head(*path, size)));
    for (const size_t most = size + 2;
         size < MRW_MIN(most, path->size) && mrw_is_slash(path->data[size]); size++)
        MRW_CHECK(mrw_append_str(context, out, mrw_str_of("/")));
    *path = mrw_str_skip(*path, size);
    return true;
}

// Each name in `out` past its anchor is followed by a slash.
static bool mrw_append_names(mrw_context *context, mrw_str path, size_t anchor, mrw_chars *out) {
    while (path.size) {
        size_t size = 0;
        while (size < path.size && !mrw_is_slash(path.data[size]))
            size++;
        const mrw_str name = mrw_str_head(path, size);
        path = mrw_str_skip(path, size + 1);
        if (size == 0 || mrw_str_is(name, "."))
            continue;
        const mrw_str names = mrw_str_make(out->items + anchor, out->count - anchor);
        const bool is_parent = mrw_str_is(name, "..");
        if (is_parent && names.size && !mrw_str_is(names, "../") && !mrw_str_ends(names, "/../")) {
            out->count = anchor + mrw_path_folder(mrw_str_head(names, names.size - 1)).size;
        } else if (!is_parent || anchor == 0) {
            MRW_CHECK(mrw_append_str(context, out, name));
            out->items[out->count++] = '/'; // in place of the terminator
        }
    }
    return true;
}

bool mrw_path_join(mrw_context *context, mrw_str folder, mrw_str path, mrw_chars *out) {
    const bool stands_alone = mrw_path_is_absolute(path) || folder.size == 0;
    mrw_str first = stands_alone ? path : folder;
    out->count = 0;
    MRW_CHECK(MRW_RESERVE(context, out, folder.size + path.size + 2));
    MRW_CHECK(mrw_append_anchor(context, &first, out));
    const size_t anchor = out->count;
    MRW_CHECK(mrw_append_names(context, first, anchor, out));
    MRW_CHECK(stands_alone || mrw_append_names(context, path, anchor, out));
    out->count -= out->count > anchor;
    out->items[out->count] = '\0';
    return true;
}

static bool mrw_path_rises(mrw_str path) {
    return mrw_str_is(path, "..") || mrw_str_starts(path, "../");
}

bool mrw_path_is_inside(mrw_str path, mrw_str folder) {
    while (mrw_path_rises(folder)) {
        folder = mrw_str_skip(folder, 3);
        if (mrw_path_rises(path))
            path = mrw_str_skip(path, 3);
        else if (folder.size && !mrw_path_rises(folder))
            return false;
    }
    if (folder.size == 0)
        return !mrw_path_rises(path) && !mrw_path_is_absolute(path) && !mrw_is_url(path);
    const mrw_str rest = mrw_str_skip(path, folder.size);
    return mrw_str_equal(mrw_str_head(path, folder.size), folder) &&
           (rest.size == 0 || rest.data[0] == '/' || mrw_str_ends(folder, "/"));
}

mrw_str mrw_path_take_name(mrw_str *path) {
    const mrw_str name = mrw_str_head(*path, mrw_str_find(*path, '/'));
    *path = mrw_str_skip(*path, name.size + 1);
    return name;
}

mrw_path_route mrw_path_route_between(mrw_str from, mrw_str to) {
    mrw_path_route route = MRW_ZERO;
    for (bool have_parted = false; from.size > 0 || to.size > 0;) {
        const mrw_str left = mrw_path_take_name(&from), entered = mrw_path_take_name(&to);
        have_parted = have_parted || !mrw_str_equal(left, entered);
        if (have_parted && left.size > 0)
            ++*(mrw_str_is(left, "..") ? &route.down : &route.up);
        if (have_parted && entered.size > 0)
            ++*(mrw_str_is(entered, "..") ? &route.up : &route.down);
    }
    return route;
}

size_t mrw_path_shared_tail(mrw_str a, mrw_str b) {
    size_t count = 0;
    for (; mrw_path_name(a).size > 0 && mrw_str_equal_nocase(mrw_path_name(a), mrw_path_name(b));
         count++) {
        a = mrw_path_parent(a);
        b = mrw_path_parent(b);
    }
    return count;
}
