// What a file attaches to an object for the application.
#include "converter.h"

#include <string.h>

static const char spaces[] = " \t\r\n";

// An extension that is unknown may hold indices of nodes, accessors or textures, which change.
bool is_carried_over(const char *extension) {
    static const char *const free_of_indices[] = {
        "KHR_xmp_json_ld", "KHR_xmp", "KHR_node_selectability", "KHR_node_hoverability"};
    for (size_t i = 0; i < COUNT_OF(free_of_indices); i++)
        if (strcmp(extension, free_of_indices[i]) == 0)
            return true;
    return false;
}

void end_extensions(converter *job, json *out, const marrow_extras *extras) {
    for (size_t i = 0; i < extras->extension_count; i++) {
        const marrow_extension *extension = &extras->extensions[i];
        if (is_carried_over(extension->name))
            json_word(out, use_extension(&job->glb, extension->name), extension->json);
        else
            warn(&job->losses, "the unknown extension %s is left out", extension->name);
    }
    json_end(out);
}

void write_extras(json *out, const marrow_extras *extras, const char *key, const json *value) {
    const char *own = extras->json + strspn(extras->json, spaces);
    if (!value || value->text.size == 0 || (*own && *own != '{') || strstr(own, key)) {
        json_word(out, "extras", own);
        return;
    }
    json_object(out, "extras");
    if (*own) {
        const char *members = own + 1 + strspn(own + 1, spaces);
        json_raw(out, NULL, members, (size_t)(strrchr(members, '}') - members));
    }
    json_raw(out, key, value->text.data, value->text.size);
    json_end(out);
}

void write_attachments(converter *job, json *out, const marrow_extras *extras) {
    json_object(out, "extensions");
    end_extensions(job, out, extras);
    write_extras(out, extras, NULL, NULL);
}
