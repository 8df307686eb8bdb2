// Placing, starting and ordering a crowd.
#include "crowd.h"

#include "allocate.h"
#include "camera.h"
#include "overlay.h"

#include <math.h>

// Its multiples, less their whole parts, spread evenly over a lap however many there are.
#define GOLDEN_RATIO 0.6180339887

typedef struct crowd_place {
    float depth;
    const marrow_pose *pose;
} crowd_place;

// A little more than the model's width or depth at rest, with room for a slim one's limbs.
static float grid_spacing(const clip_player *player) {
    marrow_bounds box = player->scene->bounds;
    if (box.min.x > box.max.x)
        box = skeleton_bounds(player->scene, player->pose);
    const float footprint = fmaxf(box.max.x - box.min.x, box.max.z - box.min.z);
    const float spacing = 1.2F * fmaxf(footprint, (box.max.y - box.min.y) / 2);
    return spacing > 0 ? spacing : 1;
}

bool create_crowd(const marrow_scene *scene, size_t count, character_crowd *crowd) {
    *crowd = (character_crowd){allocate(count, sizeof *crowd->players), count,
                               allocate(count, sizeof *crowd->order)};
    for (size_t i = 0; i < count; i++)
        if (!create_player(scene, &crowd->players[i]))
            return false;
    const size_t columns = (size_t)ceil(sqrt((double)count));
    const float spacing = grid_spacing(crowd->players);
    for (size_t i = 0; i < count; i++) {
        const size_t row = i / columns, column = i % columns;
        marrow_transform place = marrow_identity_transform();
        place.translation = (marrow_vec3){(float)column * spacing, 0, -(float)row * spacing};
        crowd->players[i].root = marrow_compose(NULL, &place);
    }
    advance_crowd(crowd, 0);
    return true;
}

void free_crowd(character_crowd *crowd) {
    for (size_t i = 0; i < crowd->count; i++)
        free_player(&crowd->players[i]);
    free(crowd->players);
    free(crowd->order);
    *crowd = (character_crowd){0};
}

void start_crowd(character_crowd *crowd, const clip_list *clips, const playable_clip *clip,
                 const playable_clip *from) {
    const bool takes_turns = !clip && crowd->count > 1 && clips->count > 0;
    for (size_t i = 0; i < crowd->count; i++) {
        clip_player *player = &crowd->players[i];
        const playable_clip *own = takes_turns ? &clips->items[i % clips->count] : clip;
        player->head_start = fmod((double)i * GOLDEN_RATIO, 1);
        play_clip(player, from ? from : own);
        if (from)
            fade_to_clip(player, own);
    }
}

void advance_crowd(character_crowd *crowd, double seconds) {
    for (size_t i = 0; i < crowd->count; i++)
        advance_player(&crowd->players[i], seconds);
}

marrow_bounds spread_over_crowd(const character_crowd *crowd, marrow_bounds first) {
    marrow_bounds all = first;
    for (size_t i = 1; i < crowd->count; i++) {
        const marrow_vec3 offset = position_of(crowd->players[i].root);
        all.max.x = fmaxf(all.max.x, first.max.x + offset.x);
        all.min.z = fminf(all.min.z, first.min.z + offset.z);
    }
    return all;
}

static int compare_places(const void *first, const void *second) {
    const crowd_place *a = first, *b = second;
    return (a->depth < b->depth) - (a->depth > b->depth);
}

void sort_crowd(character_crowd *crowd, const marrow_mat4 *view) {
    for (size_t i = 0; i < crowd->count; i++) {
        const clip_player *player = &crowd->players[i];
        crowd->order[i] =
            (crowd_place){depth_in_view(view, position_of(player->root)), player->pose};
    }
    qsort(crowd->order, crowd->count, sizeof *crowd->order, compare_places);
}

const marrow_pose *pose_in_order(const character_crowd *crowd, size_t place) {
    return crowd->order[place].pose;
}
