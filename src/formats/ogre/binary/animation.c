// An animation's name, length, base key and tracks.
#include "formats/ogre/binary/animation.h"

bool mrw_ogre_read_animation_chunk(mrw_ogre_cursor *cursor, uint32_t base_id, uint32_t track_id,
                                   bool (*read_track)(mrw_ogre_cursor *cursor,
                                                      mrw_ogre_track *track)) {
    mrw_context *context = cursor->context;
    mrw_ogre_animation animation = MRW_ZERO;
    animation.line = context->line;
    animation.name = mrw_ogre_string(cursor);
    animation.length = mrw_ogre_f32(cursor);
    animation.is_additive = mrw_ogre_enter(cursor, base_id);
    if (animation.is_additive) {
        animation.base_name = mrw_ogre_string(cursor);
        animation.base_time = mrw_ogre_f32(cursor);
    }
    while (mrw_ogre_enter(cursor, track_id)) {
        mrw_ogre_track track = MRW_ZERO;
        track.line = context->line;
        MRW_CHECK(read_track(cursor, &track) && MRW_APPEND(context, &animation.tracks, track));
    }
    return context->options.skip_clips ||
           MRW_APPEND(context, &cursor->document->animations, animation);
}
