// The third stage: the cistern, whose waterfalls are only a turning palette.
#include "assets.h"
#include "cistern_art.h"
#include "cistern_rooms.h"
#include "shared.h"

const Kind *own_kind(char letter) {
    (void)letter;
    return NULL;
}

void draw_backdrop(void) {
    enum { FOOT = SCREEN_HEIGHT - 320 };
    int x = world.camera_x, rise = camera_rise();
    draw_motes(x, world.camera_y, (Colour){32, 128, 96});
    draw_mist(DEPTH_LIGHT, x * 5 / 4, 184 + rise, GLOW(32, 80, 80));
    draw_layer(DEPTH_NEAR, &art_vaults, x / 2, FOOT + rise / 5, PLAIN);
    draw_gradient(DEPTH_FAR, (RECT){0, 80, SCREEN_WIDTH, 160}, (Colour){0, 0, 0},
                  (Colour){8, 48, 56}, BLEND_ADD);
    draw_layer(DEPTH_FAR, &art_falls, x / 4, FOOT + rise / 10, TINT(96, 104, 104));
}

const Stage stage = {
    .song = SONG_CISTERN,
    .art = cistern_tim,
    .cycles = art_cistern_cycles,
    .rooms = rooms,
    .room_count = COUNT(rooms),
    .enter_room = enter_room,
    .update_room = update_room,
    .draw_room = draw_room,
    .move_body = move_body,
};
