// Only what changes the meaning is required: a missing `count`, say, loses nothing. A reference
// that is missing is reported by mrw_dae_follow.
#include "formats/collada/document/schema.h"

#include "formats/collada/document/values.h"

typedef enum mrw_dae_need {
    MRW_DAE_NEEDS_ATTRIBUTE,
    MRW_DAE_NEEDS_CHILD,
    MRW_DAE_NEEDS_INPUT
} mrw_dae_need;

typedef struct mrw_dae_rule {
    mrw_dae_name element;
    mrw_dae_need need;
    const char *what;      // in words; for an input, its semantic
    mrw_dae_name names[4]; // of which one will do
} mrw_dae_rule;

// clang-format off
#define MRW_DAE_ATTRIBUTE_RULE(element, what, name) {MRW_DAE_##element, MRW_DAE_NEEDS_ATTRIBUTE, what, {name}}
#define MRW_DAE_CHILD_RULE(element, what, ...) {MRW_DAE_##element, MRW_DAE_NEEDS_CHILD, what, {__VA_ARGS__}}
#define MRW_DAE_INPUT_RULE(element, semantic) {MRW_DAE_##element, MRW_DAE_NEEDS_INPUT, semantic, MRW_ZERO}
// clang-format on

// The rules of one element stay together.
static const mrw_dae_rule mrw_dae_rules[] = {
    MRW_DAE_ATTRIBUTE_RULE(INPUT, "semantic", MRW_DAE_SEMANTIC),
    MRW_DAE_CHILD_RULE(GEOMETRY, "<mesh>", MRW_DAE_MESH, MRW_DAE_SPLINE, MRW_DAE_BREP,
                       MRW_DAE_CONVEX_MESH),
    MRW_DAE_CHILD_RULE(MESH, "<vertices>", MRW_DAE_VERTICES),
    MRW_DAE_INPUT_RULE(VERTICES, "POSITION"),
    MRW_DAE_CHILD_RULE(PH, "<p>", MRW_DAE_P),
    MRW_DAE_CHILD_RULE(CONTROLLER, "<skin> or <morph>", MRW_DAE_SKIN, MRW_DAE_MORPH),
    MRW_DAE_CHILD_RULE(SKIN, "<joints>", MRW_DAE_JOINTS),
    MRW_DAE_CHILD_RULE(SKIN, "<vertex_weights>", MRW_DAE_VERTEX_WEIGHTS),
    MRW_DAE_INPUT_RULE(JOINTS, "JOINT"),
    MRW_DAE_INPUT_RULE(VERTEX_WEIGHTS, "JOINT"),
    MRW_DAE_INPUT_RULE(VERTEX_WEIGHTS, "WEIGHT"),
    MRW_DAE_CHILD_RULE(MORPH, "<targets>", MRW_DAE_TARGETS),
    MRW_DAE_INPUT_RULE(TARGETS, "MORPH_TARGET"),
    MRW_DAE_INPUT_RULE(TARGETS, "MORPH_WEIGHT"),
    MRW_DAE_INPUT_RULE(SAMPLER, "INPUT"),
    MRW_DAE_INPUT_RULE(SAMPLER, "OUTPUT"),
    MRW_DAE_CHILD_RULE(ANIMATION_CLIP, "<instance_animation>", MRW_DAE_INSTANCE_ANIMATION),
    MRW_DAE_CHILD_RULE(MATERIAL, "<instance_effect>", MRW_DAE_INSTANCE_EFFECT),
    MRW_DAE_ATTRIBUTE_RULE(INSTANCE_MATERIAL, "symbol", MRW_DAE_SYMBOL),
    MRW_DAE_ATTRIBUTE_RULE(BIND_VERTEX_INPUT, "semantic", MRW_DAE_SEMANTIC),
    MRW_DAE_ATTRIBUTE_RULE(NEWPARAM, "sid", MRW_DAE_SID),
    MRW_DAE_ATTRIBUTE_RULE(SETPARAM, "ref", MRW_DAE_REF),
    MRW_DAE_CHILD_RULE(CAMERA, "<optics>", MRW_DAE_OPTICS),
    MRW_DAE_CHILD_RULE(OPTICS, "<perspective> or <orthographic>", MRW_DAE_PERSPECTIVE,
                       MRW_DAE_ORTHOGRAPHIC),
    MRW_DAE_CHILD_RULE(PERSPECTIVE, "<znear>", MRW_DAE_ZNEAR),
    MRW_DAE_CHILD_RULE(PERSPECTIVE, "<zfar>", MRW_DAE_ZFAR),
    MRW_DAE_CHILD_RULE(ORTHOGRAPHIC, "<znear>", MRW_DAE_ZNEAR),
    MRW_DAE_CHILD_RULE(ORTHOGRAPHIC, "<zfar>", MRW_DAE_ZFAR),
    MRW_DAE_CHILD_RULE(LIGHT, "<point>, <spot>, <directional> or <ambient>", MRW_DAE_POINT,
                       MRW_DAE_SPOT, MRW_DAE_DIRECTIONAL, MRW_DAE_AMBIENT),
    MRW_DAE_CHILD_RULE(POINT, "<color>", MRW_DAE_COLOR),
    MRW_DAE_CHILD_RULE(SPOT, "<color>", MRW_DAE_COLOR),
    MRW_DAE_CHILD_RULE(DIRECTIONAL, "<color>", MRW_DAE_COLOR),
};

static bool mrw_dae_obeys(const mrw_dae_element *element, const mrw_dae_rule *rule) {
    if (rule->need == MRW_DAE_NEEDS_ATTRIBUTE)
        return mrw_dae_attribute(element, rule->names[0]).size > 0;
    if (rule->need == MRW_DAE_NEEDS_INPUT)
        return mrw_dae_input(element, rule->what) != NULL;
    for (size_t i = 0; i < MRW_COUNT_OF(rule->names) && rule->names[i] != 0; i++) {
        if (mrw_dae_child(element, rule->names[i]))
            return true;
    }
    return false;
}

// A mesh may have inputs of any semantic, which become custom streams. Other elements may not.
static bool mrw_dae_check_semantic(const mrw_dae_tree *tree, const mrw_dae_element *input) {
    static const char *const semantics[] = {"INPUT",        "OUTPUT",          "INTERPOLATION",
                                            "IN_TANGENT",   "OUT_TANGENT",     "JOINT",
                                            "WEIGHT",       "INV_BIND_MATRIX", "MORPH_TARGET",
                                            "MORPH_WEIGHT", "CONTINUITY",      "LINEAR_STEPS"};
    const int parent = mrw_dae_parent(input)->name;
    const mrw_str semantic = mrw_dae_attribute(input, MRW_DAE_SEMANTIC);
    bool is_known =
        parent == MRW_DAE_VERTICES || mrw_dae_is_primitive(parent) || semantic.size == 0;
    for (size_t i = 0; !is_known && i < MRW_COUNT_OF(semantics); i++)
        is_known = mrw_str_is(semantic, semantics[i]);
    return is_known ||
           mrw_warn(mrw_dae_at(tree, input), MARROW_WARNING_INVALID,
                    "an <input> of <%s> has the unknown semantic \"%.*s\", and is ignored",
                    mrw_dae_spelling(parent), MRW_SHOW(semantic));
}

// Only a root is searched for its <asset>: anywhere else it must come first.
static bool mrw_dae_check_asset(const mrw_dae_tree *tree, const mrw_dae_element *asset) {
    const bool sets_frame =
        mrw_dae_child(asset, MRW_DAE_UNIT) || mrw_dae_child(asset, MRW_DAE_UP_AXIS);
    return !sets_frame || asset->parent == 1 || mrw_dae_parent(asset)->name == MRW_DAE_ROOT ||
           mrw_warn(mrw_dae_at(tree, asset), MARROW_WARNING_INVALID,
                    "a nested <asset> is ignored, as it is not the first child");
}

bool mrw_dae_check_elements(const mrw_dae_tree *tree) {
    static const char *const before[] = {"attribute \"", "", "<input> of semantic \""};
    const mrw_dae_rule *const end = mrw_dae_rules + MRW_COUNT_OF(mrw_dae_rules);
    const mrw_dae_rule *first_rules[MRW_DAE_FOREIGN + 1] = MRW_ZERO;
    for (const mrw_dae_rule *rule = end; rule > mrw_dae_rules; rule--)
        first_rules[rule[-1].element] = rule - 1;
    for (size_t i = 0; i < tree->elements.count; i++) {
        const mrw_dae_element *element = &tree->elements.items[i];
        for (const mrw_dae_rule *rule = first_rules[element->name];
             rule && rule < end && rule->element == element->name; rule++)
            MRW_CHECK(mrw_dae_obeys(element, rule) ||
                      mrw_warn(mrw_dae_at(tree, element), MARROW_WARNING_INVALID,
                               "<%s> has no %s%s%s", mrw_dae_spelling(element->name),
                               before[rule->need], rule->what,
                               rule->need == MRW_DAE_NEEDS_CHILD ? "" : "\""));
        if (element->name == MRW_DAE_INPUT)
            MRW_CHECK(mrw_dae_check_semantic(tree, element));
        if (element->name == MRW_DAE_ASSET)
            MRW_CHECK(mrw_dae_check_asset(tree, element));
    }
    return true;
}

bool mrw_dae_check_unknown(mrw_context *context, int parent, const char *spelling) {
    // What the format allows in the checked parents, and the model has no use for.
    // clang-format off
    static const char *const unused[] = {
        "created", "modified", "keywords", "revision", "subject", "title", "coverage",
        "library_articulated_systems", "library_force_fields", "library_formulas", "library_joints",
        "library_kinematics_scenes", "library_physics_materials", "library_physics_scenes",
        "instance_physics_scene", "instance_kinematics_scene", "instance_formula", "evaluate_scene",
        "bool_array", "token_array", "imager"};
    // clang-format on
    // The inside of an effect or image has many more such children, and is left to its reader.
    const bool is_checked =
        parent != MRW_DAE_CONTRIBUTOR && (parent < MRW_DAE_MATERIAL || parent >= MRW_DAE_CAMERA);
    return !is_checked || MRW_DAE_KEYWORD(mrw_str_of(spelling), unused) < MRW_COUNT_OF(unused) ||
           mrw_warn(context, MARROW_WARNING_INVALID,
                    "<%.120s> does not belong in <%s>, and is ignored", spelling,
                    mrw_dae_spelling(parent));
}
