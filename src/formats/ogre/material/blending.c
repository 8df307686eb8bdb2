#include "formats/ogre/material/blending.h"

#include "base/maths.h"

static bool mrw_ogre_is_blend_factor(mrw_str word) {
    const char *inverse = "one_minus_";
    const mrw_str operand =
        mrw_str_starts(word, inverse) ? mrw_str_skip(word, strlen(inverse)) : word;
    return mrw_str_is(word, "one") || mrw_str_is(word, "zero") ||
           mrw_ogre_choose(operand, "src_colour dest_colour src_alpha dest_alpha") != MARROW_NONE;
}

// The second half of a `separate_scene_blend` is for the frame buffer's alpha, which is not seen.
bool mrw_ogre_read_blend(void *target, const mrw_ogre_property *property) {
    static const struct {
        const char *source, *destination;
        marrow_alpha_mode mode;
        bool is_exact;
    } blends[] = {
        {"replace", "", MARROW_ALPHA_OPAQUE, true},
        {"one", "zero", MARROW_ALPHA_OPAQUE, true},
        {"alpha_blend", "", MARROW_ALPHA_BLEND, true},
        {"src_alpha", "one_minus_src_alpha", MARROW_ALPHA_BLEND, true},
        {"one", "one_minus_src_alpha", MARROW_ALPHA_PREMULTIPLIED, true},
        {"add", "", MARROW_ALPHA_ADD, true},
        {"one", "one", MARROW_ALPHA_ADD, true},
        {"modulate", "", MARROW_ALPHA_MULTIPLY, true},
        {"dest_colour", "zero", MARROW_ALPHA_MULTIPLY, true},
        {"zero", "src_colour", MARROW_ALPHA_MULTIPLY, true},
        {"colour_blend", "", MARROW_ALPHA_ADD, false},
        {"src_colour", "one_minus_src_colour", MARROW_ALPHA_ADD, false},
        {"src_alpha", "one", MARROW_ALPHA_ADD, false},
    };
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    const size_t count = property->count / (mrw_str_is(property->name, "scene_blend") ? 1 : 2);
    const mrw_str source = property->values[0];
    const mrw_str destination = count > 1 ? property->values[1] : mrw_str_of("");
    size_t i = 0;
    while (i < MRW_COUNT_OF(blends) && !(mrw_str_is(source, blends[i].source) &&
                                         mrw_str_is(destination, blends[i].destination)))
        i++;
    const bool is_known = i < MRW_COUNT_OF(blends);
    MRW_CHECK(count > 0);
    MRW_CHECK(is_known ||
              (mrw_ogre_is_blend_factor(source) && mrw_ogre_is_blend_factor(destination)));
    draft->material.alpha_mode = is_known ? blends[i].mode : MARROW_ALPHA_BLEND;
    return (is_known && blends[i].is_exact) ||
           mrw_warn(draft->context, MARROW_WARNING_APPROXIMATED,
                    "`scene_blend %.*s%s%.*s` has no exact alpha mode", MRW_SHOW(source),
                    destination.size > 0 ? " " : "", MRW_SHOW(destination));
}

bool mrw_ogre_read_blend_operation(void *target, const mrw_ogre_property *property) {
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    const marrow_index choice =
        mrw_ogre_choose(property->values[0], "add subtract reverse_subtract min max");
    MRW_CHECK(choice != MARROW_NONE &&
              mrw_ogre_add_extra(draft->context, &draft->extras, property));
    return choice == 0 ||
           mrw_warn(draft->context, MARROW_WARNING_APPROXIMATED,
                    "`scene_blend_op %.*s` is read as `add`", MRW_SHOW(property->values[0]));
}

// `alpha_rejection FUNCTION [LEVEL]` keeps what passes the comparison with a level from 0 to 255.
// Without a level, the earlier one stays.
bool mrw_ogre_read_rejection(void *target, const mrw_ogre_property *property) {
    enum {
        ALWAYS_PASS,
        GREATER,
        GREATER_EQUAL,
        EQUAL,
        NOT_EQUAL
    };
    mrw_ogre_draft *draft = (mrw_ogre_draft *)target;
    const marrow_index function = mrw_ogre_choose(
        property->values[0],
        "always_pass greater greater_equal equal not_equal less less_equal always_fail");
    MRW_CHECK(function != MARROW_NONE);
    MRW_CHECK(property->count == 1 || mrw_ogre_numbers(property, 1, 1, &draft->rejection_level));
    const float level = mrw_clamp(draft->rejection_level, 0, 255);
    const bool is_strict = function == GREATER || (function == NOT_EQUAL && level == 0);
    draft->has_cutoff =
        is_strict || function == GREATER_EQUAL || (function == EQUAL && level == 255);
    if (draft->has_cutoff)
        draft->material.alpha_cutoff = (level + (is_strict ? 0.5F : 0.0F)) / 255;
    return draft->has_cutoff || function == ALWAYS_PASS ||
           mrw_warn(draft->context, MARROW_WARNING_SKIPPED,
                    "`alpha_rejection %.*s` is ignored: it is no lower bound",
                    MRW_SHOW(property->values[0]));
}

bool mrw_ogre_read_culling(void *target, const mrw_ogre_property *property) {
    marrow_material *material = &((mrw_ogre_draft *)target)->material;
    const marrow_index mode = mrw_ogre_choose(property->values[0], "clockwise anticlockwise none");
    MRW_CHECK(mode != MARROW_NONE);
    material->is_inside_out = mode == 1;
    material->is_double_sided = mode == 2;
    return true;
}
