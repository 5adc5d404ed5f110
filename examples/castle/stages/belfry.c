// The last stage: up through the tower's works, to the moth and the great bell.
#include "assets.h"
#include "belfry_art.h"
#include "belfry_rooms.h"
#include "moth.h"
#include "shared.h"

const Kind *own_kind(char letter) {
    return letter == 'M' ? &moth : NULL;
}

// The frame of the tower, and its wheels. Both repeat upwards and sideways.
static void draw_works(void) {
    enum { STOREY = 192, SPAN = 384 };
    int scroll = world.camera_x / 2, angle = (int)(frame_count * 4 % ONE);
    for (int y = camera_rise() / 2 % STOREY - STOREY; y < SCREEN_HEIGHT; y += STOREY) {
        draw_layer(DEPTH_NEAR, &art_timber, scroll, y, PLAIN);
        for (int x = -(scroll % SPAN); x < SCREEN_WIDTH; x += SPAN) {
            draw_turned(DEPTH_FAR, art_gear, x + 44, y + 96, angle, PLAIN);
            draw_turned(DEPTH_FAR, art_gear, x + 94, y + 150, ONE + 128 - angle, TINT(88, 88, 112));
            draw_turned(DEPTH_FAR, art_gear, x + 232, y + 40, ONE - angle, TINT(104, 104, 120));
        }
    }
}

void draw_backdrop(void) {
    enum { ROOMS_INDOORS = 2 };
    if (world.room_number < ROOMS_INDOORS)
        draw_works();
    draw_mist(DEPTH_NEAR, world.camera_x / 2, 200, GLOW(96, 96, 144));
    draw_mist(DEPTH_FAR, world.camera_x / 4 + 50, 180, GLOW(56, 64, 104));
    draw_crag(world.camera_x / 16 + 100, 48 + world.room_number * 14 + camera_rise() / 32, NIGHT);
    draw_sky(NIGHT);
}

const Stage stage = {
    .song = SONG_BELFRY,
    .art = belfry_tim,
    .cycles = art_belfry_cycles,
    .rooms = rooms,
    .room_count = COUNT(rooms),
    .enter_room = enter_room,
    .update_room = update_room,
    .draw_room = draw_room,
    .move_body = move_body,
};
