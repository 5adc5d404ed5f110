// The first stage: over the lake and through the graveyard, under the moon.
#include "assets.h"
#include "ramparts_art.h"
#include "ramparts_rooms.h"
#include "shared.h"

const Kind *own_kind(char letter) {
    (void)letter;
    return NULL;
}

// Each layer scrolls at its own share of the camera's speed: the farther, the slower.
void draw_backdrop(void) {
    int x = world.camera_x + world.room_number * 640;
    draw_motes(x, 0, (Colour){112, 128, 48});
    draw_mist(DEPTH_LIGHT, x * 5 / 4, 204, GLOW(56, 72, 104));
    draw_layer(DEPTH_NEAR, &art_lake, x * 5 / 8, 204, PLAIN);
    draw_layer(DEPTH_NEAR, &art_ruins, x / 2 + 400, 12, PLAIN);
    draw_mist(DEPTH_NEAR, x / 4, 146, GLOW(40, 48, 80));
    draw_crag(x / 16 + 24, 0, NIGHT);
    draw_sky(NIGHT);
}

const Stage stage = {
    .song = SONG_RAMPARTS,
    .art = ramparts_tim,
    .cycles = art_ramparts_cycles,
    .rooms = rooms,
    .room_count = COUNT(rooms),
    .enter_room = enter_room,
    .update_room = update_room,
    .draw_room = draw_room,
    .move_body = move_body,
};
