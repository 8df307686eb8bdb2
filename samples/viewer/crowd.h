// Characters that share one scene and its clips, on a grid. Without --crowd there is one.
#ifndef VIEWER_CROWD_H
#define VIEWER_CROWD_H

#include "player.h"

typedef struct character_crowd {
    clip_player *players;
    size_t count;
    struct crowd_place *order; // room for sort_crowd
} character_crowd;

// All start at rest. Complains and returns false on failure; it must be freed all the same.
bool create_crowd(const marrow_scene *scene, size_t count, character_crowd *crowd);
void free_crowd(character_crowd *crowd);

// Plays `clip`, fading in from `from` unless that is NULL. Without a clip, one character rests, and
// more take the clips in turn.
void start_crowd(character_crowd *crowd, const clip_list *clips, const playable_clip *clip,
                 const playable_clip *from);

void advance_crowd(character_crowd *crowd, double seconds);

// Widens a box about the first character to hold the same box about each of the others.
marrow_bounds spread_over_crowd(const character_crowd *crowd, marrow_bounds first);

// Orders the characters for drawing, the furthest first. pose_in_order then gives their poses.
void sort_crowd(character_crowd *crowd, const marrow_mat4 *view);
const marrow_pose *pose_in_order(const character_crowd *crowd, size_t place);

#endif
