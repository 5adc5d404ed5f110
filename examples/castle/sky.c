#include "sky.h"

#include "common_art.h"
#include "sky_art.h"

enum { MOON_X = 170, MOON_Y = 66 };

static Colour mix(Colour night, Colour day, int hour) {
    return (Colour){(u_char)(night.r + (day.r - night.r) * hour / DAY),
                    (u_char)(night.g + (day.g - night.g) * hour / DAY),
                    (u_char)(night.b + (day.b - night.b) * hour / DAY)};
}

void draw_radiance(Depth depth, int x, int y, int radius, Colour colour) {
    enum { SLICES = 8 }; // each is a kite: the centre and three points of the rim
    for (int slice = 0; slice < SLICES; slice++) {
        Vertex rim[3];
        for (int i = 0; i < 3; i++) {
            int angle = (2 * slice + i) * ONE / (2 * SLICES);
            rim[i] = (Vertex){x + radius * rcos(angle) / ONE, y + radius * rsin(angle) / ONE, {0}};
        }
        draw_quad(depth, (Vertex[]){rim[0], rim[1], {x, y, colour}, rim[2]}, BLEND_ADD);
    }
}

void draw_sky(int hour) {
    static const Colour nights[] = {{6, 6, 28}, {26, 30, 80}, {64, 84, 140}};
    static const Colour days[] = {{56, 88, 176}, {232, 144, 144}, {255, 224, 136}};
    static const Colour plain = {128, 128, 128}, black = {0, 0, 0};
    Paint clouds = {mix(plain, (Colour){255, 190, 140}, hour), hour ? BLEND_HALF : BLEND_NONE};
    draw_layer(DEPTH_SKY, &art_clouds, (int)(frame_count / 12 % 512), 0, clouds);

    // As the moon sets, the sun rises.
    int moon_y = MOON_Y + hour * 3 / 4;
    if (hour > DAY / 4)
        draw_radiance(DEPTH_SKY, 60, 300 - hour * 5 / 8, 110, (Colour){255, 200, 96});
    draw_sprite(DEPTH_SKY, art_moon, MOON_X, moon_y,
                (Paint){mix(plain, black, hour), hour ? BLEND_ADD : BLEND_NONE});
    draw_radiance(DEPTH_SKY, MOON_X, moon_y, 96, mix((Colour){72, 88, 128}, black, hour));
    draw_layer(DEPTH_SKY, &art_stars, 0, 0, (Paint){mix(plain, black, hour), BLEND_ADD});

    Colour bands[3];
    for (int i = 0; i < 3; i++)
        bands[i] = mix(nights[i], days[i], hour);
    draw_gradient(DEPTH_SKY, (RECT){0, 0, SCREEN_WIDTH, 100}, bands[0], bands[1], BLEND_NONE);
    draw_gradient(DEPTH_SKY, (RECT){0, 100, SCREEN_WIDTH, SCREEN_HEIGHT - 100}, bands[1], bands[2],
                  BLEND_NONE);
}

void draw_crag(int scroll, int y, int hour) {
    Paint paint = {mix((Colour){128, 128, 128}, (Colour){255, 160, 128}, hour), BLEND_NONE};
    draw_layer(DEPTH_FAR, &art_crag, scroll, y, paint);
}

void draw_mist(Depth depth, int scroll, int y, Paint paint) {
    enum { WIDTH = 128 };
    for (int x = -(int)((scroll + frame_count / 4) % WIDTH); x < SCREEN_WIDTH; x += WIDTH)
        draw_sprite(depth, art_mist, x, y, paint);
}

void draw_motes(int scroll_x, int scroll_y, Colour colour) {
    for (unsigned i = 1; i <= 14; i++) {
        int sway = rsin((int)((frame_count * (6 + i) + i * 700) % ONE));
        unsigned x = i * i * 37 + frame_count * (i % 3 + 1) / 16 - scroll_x + sway / 512;
        unsigned y = i * 83 - frame_count * (i % 4 + 1) / 32 - scroll_y;
        Paint paint = {mix((Colour){0, 0, 0}, colour, (sway + ONE) / 32), BLEND_ADD};
        draw_sprite(DEPTH_LIGHT, art_mote, (int)(x % 256), (int)(y % 256), paint);
    }
}
