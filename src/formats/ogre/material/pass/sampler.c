#include "formats/ogre/material/pass/sampler.h"

static bool mrw_ogre_read_address_mode(marrow_sampler *sampler, const mrw_ogre_property *property) {
    const char *modes = "wrap clamp mirror border"; // in the order of marrow_wrap
    const marrow_index u = mrw_ogre_choose(property->values[0], modes);
    const marrow_index v = property->count > 1 ? mrw_ogre_choose(property->values[1], modes) : u;
    MRW_CHECK(u != MARROW_NONE && v != MARROW_NONE);
    sampler->wrap_u = (marrow_wrap)u;
    sampler->wrap_v = (marrow_wrap)v;
    return true;
}

// Either the filters for minifying, magnifying and mipmaps, or one word for all three.
static bool mrw_ogre_read_filtering(marrow_sampler *sampler, const mrw_ogre_property *property) {
    static const marrow_filter filters[] = {MARROW_FILTER_NONE, MARROW_FILTER_NEAREST,
                                            MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR};
    static const marrow_filter presets[][3] = {
        {MARROW_FILTER_NONE, MARROW_FILTER_NONE, MARROW_FILTER_NONE},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR, MARROW_FILTER_NEAREST},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR},
        {MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR, MARROW_FILTER_LINEAR}};
    const bool is_preset = property->count == 1;
    marrow_filter chosen[3];
    for (size_t i = 0; i < 3; i++) {
        const marrow_index choice =
            is_preset ? mrw_ogre_choose(property->values[0], "none bilinear trilinear anisotropic")
                      : mrw_ogre_choose(property->values[i], "none point linear anisotropic");
        MRW_CHECK(choice != MARROW_NONE);
        chosen[i] = is_preset ? presets[choice][i] : filters[choice];
    }
    sampler->min_filter = chosen[0] == MARROW_FILTER_NONE ? MARROW_FILTER_NEAREST : chosen[0];
    sampler->mag_filter = chosen[1] == MARROW_FILTER_NONE ? MARROW_FILTER_NEAREST : chosen[1];
    sampler->mip_filter = chosen[2];
    return true;
}

bool mrw_ogre_read_sampler_property(void *sampler, const mrw_ogre_property *property) {
    return mrw_str_is(property->name, "filtering")
               ? mrw_ogre_read_filtering((marrow_sampler *)sampler, property)
               : mrw_ogre_read_address_mode((marrow_sampler *)sampler, property);
}

bool mrw_ogre_use_sampler(mrw_ogre_library *library, mrw_str name, marrow_sampler *sampler) {
    static const mrw_ogre_property_reader readers[] = {
        {"tex_address_mode filtering", mrw_ogre_read_sampler_property},
        {MRW_OGRE_OTHER_SAMPLER_PROPERTIES, NULL}};
    mrw_context *context = library->context;
    const char *file = context->file;
    const uint32_t line = context->line;
    mrw_ogre_statement *statement = NULL;
    MRW_CHECK(mrw_ogre_search(library, mrw_str_of("sampler"), name, &statement));
    context->file = file;
    context->line = line;
    if (!statement)
        return mrw_warn(context, MARROW_WARNING_MISSING_FILE,
                        "no script defines the sampler \"%.*s\"", MRW_SHOW(name));
    const mrw_ogre_block *block = mrw_ogre_resolve(library, statement);
    mrw_ogre_extras extras = MRW_ZERO;
    memset(sampler, 0, sizeof *sampler);
    sampler->name = mrw_push_str(context, MARROW_LIFETIME_LOAD, name);
    return block && sampler->name &&
           mrw_ogre_read_properties(library, block, readers, sampler, &extras) &&
           mrw_ogre_finish_extras(context, &extras, &sampler->extras);
}
