// Finding the clip that a flag names.
#include "choose_clip.h"

#include "base/messages.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_CLIPS_LISTED = 50
};

const marrow_clip *find_clip(const marrow_clip *clips, size_t count, const char *wanted) {
    for (size_t i = 0; i < count; i++)
        if (strcmp(clips[i].name, wanted) == 0)
            return &clips[i];
    if (!*wanted || strspn(wanted, "0123456789") != strlen(wanted))
        return NULL;
    const unsigned long long index = strtoull(wanted, NULL, 10);
    return index < count ? &clips[index] : NULL;
}

const marrow_clip *choose_clip(const marrow_clip *clips, size_t count, const char *wanted,
                               const char *path) {
    const marrow_clip *found = find_clip(clips, count, wanted);
    if (found)
        return found;
    complain("%s: no clip \"%s\"; it has%s", path, wanted, count ? ":" : " none");
    for (size_t i = 0; i < count && i < MOST_CLIPS_LISTED; i++) {
        fprintf(stderr, "  %zu: ", i);
        print_text(stderr, clips[i].name);
        fputc('\n', stderr);
    }
    if (count > MOST_CLIPS_LISTED)
        fprintf(stderr, "  and %zu more\n", count - MOST_CLIPS_LISTED);
    return NULL;
}
