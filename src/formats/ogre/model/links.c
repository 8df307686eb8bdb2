// Finds the files that a mesh or a skeleton links to. A link names the binary file, not the XML.
#include "formats/ogre/model/links.h"

#include "io/files/path.h"

static mrw_str mrw_ogre_without_suffix(mrw_str name, const char *suffix) {
    return mrw_str_ends_nocase(name, suffix) ? mrw_str_head(name, name.size - strlen(suffix))
                                             : name;
}

mrw_str mrw_ogre_stem(const char *path) {
    const mrw_str name = mrw_path_name(mrw_str_of(path));
    return mrw_ogre_without_suffix(mrw_ogre_without_suffix(name, ".xml"), ".mesh");
}

// NULL after a failure.
static const char *mrw_ogre_with_suffix(mrw_context *context, mrw_str name, const char *suffix) {
    mrw_chars text = MRW_ZERO;
    if (!mrw_append_str(context, &text, name) ||
        !mrw_append_str(context, &text, mrw_str_of(suffix)))
        return NULL;
    return (const char *)mrw_adopt(context, MARROW_LIFETIME_LOAD, text.items, text.count + 1, 1);
}

// A NULL name was not tried.
static bool mrw_ogre_report_missing(mrw_context *context, const char *what,
                                    const char *const *names, const marrow_status *statuses,
                                    size_t count) {
    const char *tried = "";
    for (size_t i = 0; i < count; i++) {
        if (!names[i])
            continue;
        const mrw_str name = mrw_str_of(names[i]);
        if (statuses[i] != MARROW_ERROR_NOT_FOUND)
            MRW_CHECK(mrw_report_open(context, statuses[i], MARROW_NEED_WANTED, what, name));
        tried = mrw_push_format(context, MARROW_LIFETIME_LOAD, "%s%s\"%.*s\"", tried,
                                i > 0 ? ", " : "", MRW_SHOW(name));
        MRW_CHECK(tried);
    }
    return mrw_warn(context, MARROW_WARNING_MISSING_FILE,
                    "%s not found; tried %s (OgreXMLConverter makes XML of a binary one)", what,
                    tried);
}

bool mrw_ogre_open_link(mrw_ogre_model *model, const char *what, mrw_str name, const char *fallback,
                        marrow_input **input) {
    mrw_context *context = model->context;
    const char *written =
        mrw_ogre_with_suffix(context, mrw_ogre_without_suffix(mrw_str_trim(name), ".xml"), ".xml");
    MRW_CHECK(written);
    const char *bare = mrw_path_name(mrw_str_of(written)).data;
    const char *const candidates[] = {written, bare == written ? NULL : bare,
                                      fallback && strcmp(fallback, bare) != 0 ? fallback : NULL};
    marrow_status statuses[MRW_COUNT_OF(candidates)] = MRW_ZERO;
    for (size_t i = 0; i < MRW_COUNT_OF(candidates); i++) {
        if (!candidates[i])
            continue;
        statuses[i] = mrw_open_reference(mrw_builder_files(model->builder), context->file,
                                         mrw_str_of(candidates[i]), input);
        if (statuses[i] == MARROW_OK)
            return true;
        MRW_CHECK(mrw_ok(context));
    }
    return mrw_ogre_report_missing(context, what, candidates, statuses, MRW_COUNT_OF(candidates));
}

static bool mrw_ogre_open_skeleton(mrw_ogre_model *model, marrow_input **input) {
    mrw_context *context = model->context;
    const mrw_ogre_link *link = &model->mesh->skeleton_link;
    const char *path = context->options.ogre.skeleton_path;
    mrw_ogre_go_to(context, model->mesh, link->line);
    if (path) {
        const marrow_status status = mrw_open_path(mrw_builder_files(model->builder), path, input);
        return status == MARROW_OK ||
               mrw_report_open(context, status, MARROW_NEED_REQUIRED, "skeleton", mrw_str_of(path));
    }
    if (link->name.size == 0)
        return true;
    const char *own_name =
        mrw_ogre_with_suffix(context, mrw_ogre_stem(model->mesh->path), ".skeleton.xml");
    return own_name && mrw_ogre_open_link(model, "skeleton", link->name, own_name, input);
}

bool mrw_ogre_find_skeleton(mrw_ogre_model *model) {
    marrow_input *input = NULL;
    MRW_CHECK(mrw_ogre_open_skeleton(model, &input));
    if (!input)
        return true;
    model->skeleton = mrw_ogre_read_document(input, MRW_OGRE_SKELETON_KIND);
    marrow_close_input(input);
    return model->skeleton != NULL;
}
