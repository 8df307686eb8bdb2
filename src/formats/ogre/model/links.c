// Finds the files that a mesh or a skeleton links to.
#include "formats/ogre/model/links.h"

#include "io/files/links.h"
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

// A link names the binary file, but the XML form does as well. The model's own kind comes first.
static bool mrw_ogre_make_link(const mrw_ogre_model *model, mrw_str name, mrw_file_link *link) {
    const mrw_str binary = mrw_ogre_without_suffix(mrw_str_trim(name), ".xml");
    const char *xml = mrw_ogre_with_suffix(model->context, binary, ".xml");
    const bool is_binary = (model->mesh ? model->mesh : model->skeleton)->is_binary;
    link->references[is_binary ? 0 : 1] = binary;
    link->references[is_binary ? 1 : 0] = mrw_str_of(xml);
    return xml != NULL;
}

// The fallback counts only beside the linking file.
static bool mrw_ogre_open_fallback(const mrw_ogre_model *model, const char *fallback,
                                   marrow_input **input) {
    mrw_file_link link = MRW_ZERO;
    MRW_CHECK(mrw_ogre_make_link(model, mrw_str_of(fallback), &link));
    for (size_t i = 0; i < MRW_COUNT_OF(link.references) && !*input; i++)
        mrw_open_reference(mrw_builder_files(model->builder), model->context->file,
                           link.references[i], input);
    return mrw_ok(model->context);
}

bool mrw_ogre_open_link(mrw_ogre_model *model, const char *what, mrw_str name, const char *fallback,
                        marrow_input **input) {
    mrw_files *files = mrw_builder_files(model->builder);
    mrw_file_link link = MRW_ZERO;
    MRW_CHECK(mrw_ogre_make_link(model, name, &link));
    const marrow_status status = mrw_find_link(files, &link, input);
    MRW_CHECK(*input || !fallback || mrw_ogre_open_fallback(model, fallback, input));
    return *input || mrw_report_link(files, status, MARROW_NEED_WANTED, what, link.references[0]);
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
        mrw_ogre_with_suffix(context, mrw_ogre_stem(model->mesh->path), ".skeleton");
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
