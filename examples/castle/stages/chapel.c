// The second stage: the chapel, where moonlight falls through coloured glass.
#include "assets.h"
#include "chapel_art.h"
#include "chapel_rooms.h"
#include "shared.h"

static void draw_banner(const Entity *self, int x, int y) {
    (void)self;
    draw_sprite(DEPTH_SCENERY, art_banner, x - TILE_SIZE / 2, y - TILE_SIZE, PLAIN);
}

static void draw_chandelier(const Entity *self, int x, int y) {
    (void)self;
    draw_sprite(DEPTH_SCENERY, art_chandelier, x - TILE_SIZE / 2, y - TILE_SIZE, PLAIN);
    for (int i = 0; i < 3; i++) {
        draw_wick(x - 19 + i * 8, y + 18);
        draw_wick(x + 18 - i * 8, y + 18);
    }
}

const Kind *own_kind(char letter) {
    static const Kind banner = {.draw = draw_banner}, chandelier = {.draw = draw_chandelier};
    return letter == 'P' ? &banner : letter == 'Y' ? &chandelier : NULL;
}

// A beam is two quads, bright where they meet and fading to their sides and their foot.
static void draw_beam(int x, int y) {
    static const Colour dark = {0, 0, 0}, faint = {12, 12, 24};
    Colour bright = {44, 48, (u_char)(96 + rsin((int)(frame_count * 16 % ONE)) / 400)};
    for (int side = -1; side <= 1; side += 2) {
        Vertex corners[] = {{x + side * 30, y, dark},
                            {x, y, bright},
                            {x - 90 + side * 56, y + 200, dark},
                            {x - 90, y + 200, faint}};
        draw_quad(DEPTH_LIGHT, corners, BLEND_ADD);
    }
}

void draw_backdrop(void) {
    enum { BAY = 128, FOOT = SCREEN_HEIGHT - 320 };
    int scroll = world.camera_x / 4, top = FOOT + camera_rise() / 12;
    for (int x = BAY / 2 - scroll % BAY; x < SCREEN_WIDTH + BAY; x += BAY) {
        draw_beam(x, top + 126);
        draw_radiance(DEPTH_FAR, x, top + 126, 48, (Colour){72, 48, 80});
    }
    draw_motes(world.camera_x, world.camera_y, (Colour){80, 80, 128});
    draw_layer(DEPTH_NEAR, &art_piers, world.camera_x / 2, FOOT + camera_rise() / 6, PLAIN);
    draw_layer(DEPTH_FAR, &art_windows, scroll, top, TINT(84, 84, 100));
}

const Stage stage = {
    .song = SONG_CHAPEL,
    .art = chapel_tim,
    .cycles = art_chapel_cycles,
    .rooms = rooms,
    .room_count = COUNT(rooms),
    .enter_room = enter_room,
    .update_room = update_room,
    .draw_room = draw_room,
    .move_body = move_body,
};
