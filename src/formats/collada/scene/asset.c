// The nearest <asset> around an element that states a unit, or an up axis, decides it.
#include "formats/collada/scene/asset.h"

#include "base/number/number.h"

static mrw_str mrw_dae_contribution(const mrw_dae_element *root, mrw_dae_name name) {
    MRW_DAE_EACH_NAMED (contributor, mrw_dae_child(root, MRW_DAE_ASSET), MRW_DAE_CONTRIBUTOR) {
        const mrw_str text = mrw_dae_text(mrw_dae_child(contributor, name));
        if (text.size > 0)
            return text;
    }
    return mrw_str_make(NULL, 0);
}

mrw_str mrw_dae_authoring_tool(const mrw_dae_tree *tree, size_t document) {
    return mrw_dae_contribution(mrw_dae_root(tree, document), MRW_DAE_AUTHORING_TOOL);
}

// Sets what the asset states and `frame` does not have yet.
static bool mrw_dae_fill_frame(mrw_dae_reader *reader, const mrw_dae_element *asset,
                               mrw_dae_frame *frame) {
    static const char *const keywords[] = {"X_UP", "Y_UP", "Z_UP"};
    static const marrow_axis axes[] = {MARROW_AXIS_POSITIVE_X, MARROW_AXIS_POSITIVE_Y,
                                       MARROW_AXIS_POSITIVE_Z, MARROW_AXIS_DEFAULT};
    MRW_CHECK(!asset || mrw_work(reader->context, asset->size));
    const mrw_dae_element *unit = mrw_dae_child(asset, MRW_DAE_UNIT);
    if (unit && frame->meters == 0) {
        frame->meters = 1;
        const mrw_str meter = mrw_dae_attribute(unit, MRW_DAE_METER);
        MRW_CHECK(meter.size == 0 ||
                  mrw_read_float(mrw_dae_at(reader->tree, unit), meter, "meter", &frame->meters));
        if (frame->meters < FLT_MIN) {
            frame->meters = 0;
            MRW_CHECK(mrw_warn(mrw_dae_at(reader->tree, unit), MARROW_WARNING_INVALID,
                               "<unit> is not above 0, and is ignored"));
        }
    }
    const mrw_dae_element *up = mrw_dae_child(asset, MRW_DAE_UP_AXIS);
    if (frame->up != MARROW_AXIS_DEFAULT)
        return true;
    size_t choice = MRW_COUNT_OF(keywords);
    MRW_CHECK(MRW_DAE_READ_WORD(reader->tree, up, MRW_DAE_CONTENT, keywords, &choice));
    frame->up = axes[choice];
    return true;
}

static mrw_dae_frame mrw_dae_inherit_frame(mrw_dae_frame own, mrw_dae_frame outer) {
    const mrw_dae_frame frame = {own.meters > 0 ? own.meters : outer.meters,
                                 own.up != MARROW_AXIS_DEFAULT ? own.up : outer.up};
    return frame;
}

static const mrw_dae_element *mrw_dae_own_asset(const mrw_dae_element *element) {
    const mrw_dae_element *first = mrw_dae_first(element);
    return first && first->name == MRW_DAE_ASSET ? first : NULL;
}

bool mrw_dae_override_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                            mrw_dae_frame *frame) {
    mrw_dae_frame own = MRW_ZERO;
    MRW_CHECK(mrw_dae_fill_frame(reader, mrw_dae_own_asset(element), &own));
    *frame = mrw_dae_inherit_frame(own, *frame);
    return true;
}

bool mrw_dae_instanced_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                             const mrw_dae_element *user, mrw_dae_frame *frame) {
    mrw_dae_frame own = MRW_ZERO;
    if (!user || user->document != element->document)
        *frame = reader->document_frames.items[element->document];
    for (; element->parent; element -= element->parent) {
        const mrw_dae_element *asset = mrw_dae_own_asset(element);
        MRW_CHECK(mrw_work(reader->context, 4) &&
                  (!asset || mrw_dae_fill_frame(reader, asset, &own)));
    }
    *frame = mrw_dae_inherit_frame(own, *frame);
    return true;
}

bool mrw_dae_find_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                        mrw_dae_frame *frame) {
    return mrw_dae_instanced_frame(reader, element, NULL, frame);
}

static marrow_mat4 mrw_dae_to_y_up(marrow_axis up) {
    static const marrow_mat4 from_x = {{0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}};
    static const marrow_mat4 from_z = {{1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1}};
    if (up == MARROW_AXIS_POSITIVE_Y)
        return mrw_mat4_identity();
    return up == MARROW_AXIS_POSITIVE_X ? from_x : from_z;
}

marrow_mat4 mrw_dae_frame_change(mrw_dae_frame from, mrw_dae_frame to) {
    const marrow_mat4 there = mrw_dae_to_y_up(from.up);
    const marrow_mat4 other = mrw_dae_to_y_up(to.up);
    const marrow_mat4 back = mrw_mat4_transpose(&other);
    marrow_mat4 change = mrw_mat4_mul(&back, &there);
    for (size_t i = 0; i < 12; i++)
        change.m[i] *= from.meters / to.meters;
    return change;
}

bool mrw_dae_read_asset(mrw_dae_reader *reader) {
    const mrw_dae_tree *tree = reader->tree;
    const mrw_dae_frame defaults = {1, MARROW_AXIS_POSITIVE_Y};
    for (size_t i = 0; i < tree->documents.count; i++) {
        mrw_dae_frame own = MRW_ZERO;
        MRW_CHECK(
            mrw_dae_fill_frame(reader, mrw_dae_child(mrw_dae_root(tree, i), MRW_DAE_ASSET), &own));
        MRW_CHECK(MRW_APPEND(reader->context, &reader->document_frames,
                             mrw_dae_inherit_frame(own, defaults)));
    }
    reader->frame = reader->document_frames.items[0];

    const mrw_dae_element *root = mrw_dae_root(tree, 0);
    marrow_asset asset = MRW_ZERO;
    asset.format = "collada";
    asset.version = mrw_dae_attribute(root, MRW_DAE_VERSION).data;
    asset.generator = mrw_dae_authoring_tool(tree, 0).data;
    asset.copyright = mrw_dae_contribution(root, MRW_DAE_COPYRIGHT).data;
    const marrow_axis up = reader->frame.up;
    asset.conventions.up = up;
    asset.conventions.right =
        up == MARROW_AXIS_POSITIVE_X ? MARROW_AXIS_NEGATIVE_Y : MARROW_AXIS_POSITIVE_X;
    asset.conventions.front =
        up == MARROW_AXIS_POSITIVE_Z ? MARROW_AXIS_NEGATIVE_Y : MARROW_AXIS_POSITIVE_Z;
    asset.conventions.meters_per_unit = reader->frame.meters;
    asset.conventions.uv_origin = MARROW_UV_BOTTOM_LEFT;
    mrw_dae_at(tree, root);
    return marrow_set_asset(reader->builder, &asset);
}
