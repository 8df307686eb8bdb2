// <asset>: what a file says of itself, and the units and axes of its parts.
#ifndef MRW_FORMATS_COLLADA_SCENE_ASSET_H
#define MRW_FORMATS_COLLADA_SCENE_ASSET_H

#include "formats/collada/reader.h"

// Finds each document's frame, and gives the builder the main one's asset.
MRW_API bool mrw_dae_read_asset(mrw_dae_reader *reader);

// Changes `frame` as the element's own <asset> says, if it has one.
MRW_API bool mrw_dae_override_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                                    mrw_dae_frame *frame);

// The frame that an element has where it stands in its document.
MRW_API bool mrw_dae_find_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                                mrw_dae_frame *frame);

// The same for an element that another one uses, whose frame `frame` holds at first. What no nested
// <asset> around the element states is taken from that, unless they are in different documents.
MRW_API bool mrw_dae_instanced_frame(mrw_dae_reader *reader, const mrw_dae_element *element,
                                     const mrw_dae_element *user, mrw_dae_frame *frame);

MRW_INLINE bool mrw_dae_same_frame(mrw_dae_frame a, mrw_dae_frame b) {
    return a.meters == b.meters && a.up == b.up;
}

// Takes coordinates in one frame to the other.
MRW_API marrow_mat4 mrw_dae_frame_change(mrw_dae_frame from, mrw_dae_frame to);

// The <authoring_tool> of a document.
MRW_API mrw_str mrw_dae_authoring_tool(const mrw_dae_tree *tree, size_t document);

#endif // MRW_FORMATS_COLLADA_SCENE_ASSET_H
