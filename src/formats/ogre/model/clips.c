// Gathers the animations of the skeleton, of those that it links to, and of the mesh into clips.
#include "formats/ogre/model/clips.h"

#include "formats/ogre/model/bone_tracks.h"
#include "formats/ogre/model/links.h"
#include "formats/ogre/model/vertex_tracks.h"
#include "io/files/input.h"

// A skeleton whose links are being followed.
typedef struct mrw_ogre_lender {
    const mrw_ogre_document *skeleton;
    size_t next_link;
    float scale;
} mrw_ogre_lender;

typedef struct mrw_ogre_lenders {
    MRW_ARRAY(mrw_ogre_lender) open;
    mrw_map depth_by_path; // of all that were ever opened
} mrw_ogre_lenders;

static bool mrw_ogre_borrow(mrw_ogre_model *model, mrw_ogre_lenders *lenders,
                            const mrw_ogre_document *skeleton, float scale) {
    const mrw_ogre_lender lender = {skeleton, 0, scale};
    return mrw_map_add(model->context, &lenders->depth_by_path, 0, mrw_str_of(skeleton->path),
                       (marrow_index)lenders->open.count) &&
           MRW_APPEND(model->context, &lenders->open, lender) &&
           mrw_ogre_add_bone_tracks(model, skeleton, scale);
}

// A skeleton that is reached a second time has nothing new to lend.
static bool mrw_ogre_follow_link(mrw_ogre_model *model, mrw_ogre_lenders *lenders,
                                 marrow_input *input, float scale) {
    const marrow_index depth = mrw_map_get(&lenders->depth_by_path, 0, mrw_str_of(input->path));
    if (depth == MARROW_NONE) {
        const mrw_ogre_document *skeleton = mrw_ogre_read_document(input, MRW_OGRE_SKELETON_KIND);
        return skeleton && mrw_ogre_borrow(model, lenders, skeleton, scale);
    }
    if (depth < lenders->open.count &&
        strcmp(lenders->open.items[depth].skeleton->path, input->path) == 0)
        return MRW_FAIL(model->context, MARROW_ERROR_INVALID,
                        "the animation links have a cycle: this one leads back to \"%s\"",
                        input->path);
    return true;
}

// Depth first, which is the order in which Ogre looks for a name.
static bool mrw_ogre_add_skeletal_clips(mrw_ogre_model *model) {
    mrw_ogre_lenders lenders = MRW_ZERO;
    MRW_CHECK(mrw_ogre_borrow(model, &lenders, model->skeleton, 1));
    while (lenders.open.count > 0) {
        mrw_ogre_lender *lender = &lenders.open.items[lenders.open.count - 1];
        if (lender->next_link == lender->skeleton->animation_links.count) {
            lenders.open.count--;
            continue;
        }
        const mrw_ogre_link *link = &lender->skeleton->animation_links.items[lender->next_link++];
        marrow_input *input = NULL;
        mrw_ogre_go_to(model->context, lender->skeleton, link->line);
        MRW_CHECK(mrw_ogre_open_link(model, "linked skeleton", link->name, NULL, &input));
        if (input) {
            // As in Ogre, only the scale of the model's own link counts.
            const float scale = lenders.open.count == 1 ? link->scale : lender->scale;
            MRW_CHECK(mrw_ogre_follow_link(model, &lenders, input, scale));
            marrow_close_input(input);
        }
    }
    return true;
}

bool mrw_ogre_add_clips(mrw_ogre_model *model) {
    MRW_CHECK(!model->skeleton || mrw_ogre_add_skeletal_clips(model));
    MRW_CHECK(!model->mesh || mrw_ogre_add_vertex_tracks(model));
    mrw_ogre_go_to(model->context, model->mesh ? model->mesh : model->skeleton, 0);
    for (size_t i = 0; i < model->clips.count; i++) {
        mrw_ogre_clip *clip = &model->clips.items[i];
        if (clip->has_tracks && !clip->has_keys) {
            MRW_CHECK(mrw_warn(model->context, MARROW_WARNING_COUNT,
                               "animation \"%.120s\" has no keys, and is left out",
                               clip->clip.name));
            continue;
        }
        clip->clip.channels = clip->channels.items;
        clip->clip.channel_count = clip->channels.count;
        MRW_CHECK(marrow_add_clip(model->builder, &clip->clip) != MARROW_NONE);
        MRW_RELEASE(model->context, &clip->channels);
    }
    return true;
}
