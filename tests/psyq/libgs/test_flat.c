// Sprites, lines, boxes, maps and TIM files.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gs_fixture.h"

enum { DIRECT_COLOUR = 2 << 24, ACROSS = 1 << 23, DOWN = 1 << 22, PAGE = 640 / 64, SIDE = 160 };

// Each texel's colour says where it is.
static uint16_t texel(int u, int v) {
    return 1 + u + v * SIDE;
}

static void load_texture(void) {
    static uint16_t pixels[SIDE][SIDE];
    for (int i = 0; i < SIDE * SIDE; i++)
        pixels[i / SIDE][i % SIDE] = texel(i % SIDE, i / SIDE);
    LoadImage(&(RECT){640, 0, SIDE, SIDE}, (u_long *)pixels);
}

static GsSPRITE a_sprite(u_long attribute) {
    return (GsSPRITE){attribute, 100, 60, 32, 16, 5, 8, 4, 37, 480, 10, 20, 30, 2, 3, ONE, ONE, 0};
}

TEST(a_plain_sprite_is_a_mode_and_a_rectangle_and_only_the_fast_one_ignores_its_pivot) {
    GsSPRITE sprite = a_sprite(0);
    sprite.tpage |= 3 << 5 | 2 << 7;
    GsSortSprite(&sprite, &ot, 1);
    assert_sorted(0xE1000205, 0x641E140A, xy(98, 57), 0x78020408, xy(32, 16));
    sprite = a_sprite(GsALON | GsATWO | GsLOFF | 1 << 24 | ACROSS);
    sprite.rotate = 45 * ONE;
    GsSortFastSprite(&sprite, &ot, 1);
    assert_sorted(0xE10002C5, 0x671E140A, xy(100, 60), 0x78020408, xy(32, 16));
    sprite.attribute = GsROTOFF | ACROSS;
    GsSortSprite(&sprite, &ot, 1);
    assert_sorted(0xE1000205, 0x641E140A, xy(98, 57), 0x78020408, xy(32, 16));
}

TEST(a_flipped_or_scaled_sprite_is_a_quad_whose_texels_stay_inside_it) {
    GsSPRITE sprite = a_sprite(ACROSS);
    GsSortSprite(&sprite, &ot, 1);
    assert_sorted(0x2C1E140A, xy(98, 57), 0x78020427, xy(130, 57), 0x00050408, xy(98, 73), 0x1327,
                  xy(130, 73), 0x1308);
    sprite.scalex = 2 * ONE, sprite.scaley = 0;
    sprite.attribute = DOWN;
    GsSortSprite(&sprite, &ot, 1);
    assert_sorted(0x2C1E140A, xy(96, 60), 0x78021308, xy(160, 60), 0x00051327, xy(96, 60), 0x0408,
                  xy(160, 60), 0x0427);
}

static void assert_near_turned(uint32_t point, int x, int y, double dx, double dy, int degrees) {
    double sine = sin(degrees * M_PI / 180), cosine = cos(degrees * M_PI / 180);
    assert_true(fabs((short)point - (x + dx * cosine - dy * sine)) < 1.25);
    assert_true(fabs((short)(point >> 16) - (y + dx * sine + dy * cosine)) < 1.25);
}

TEST(a_sprite_turns_clockwise_about_its_pivot_after_it_is_scaled) {
    for (int degrees = -400; degrees < 400; degrees += 7) {
        GsSPRITE sprite = a_sprite(0);
        sprite.rotate = degrees * ONE, sprite.scalex = 2 * ONE;
        start_frame();
        GsSortSprite(&sprite, &ot, 0);
        assert_int_equal(list_packets(), 1);
        for (int i = 0; i < 4; i++)
            assert_near_turned(sorted->words[1 + 2 * i], 100, 60, i % 2 ? 60 : -4, i < 2 ? -3 : 13,
                               degrees);
    }
}

TEST(a_flip_sprite_mirrors_every_texel) {
    load_texture();
    for (int flip = 0; flip < 4; flip++) {
        bool across = flip & GsHFLIP, down = flip & GsVFLIP;
        GsSPRITE sprite =
            a_sprite(DIRECT_COLOUR | GsLOFF | (across ? ACROSS : 0) | (down ? DOWN : 0));
        sprite.tpage = PAGE;
        start_frame();
        GsSortFlipSprite(&sprite, &ot, 0);
        GsDrawOt(&ot);
        for (int y = 0; y < 16; y++)
            for (int x = 0; x < 32; x++)
                assert_int_equal(pixel_at(98 + x, 57 + y),
                                 texel(across ? 39 - x : 8 + x, down ? 19 - y : 4 + y));
    }
}

TEST(what_is_hidden_or_empty_takes_no_packet) {
    GsSPRITE sprites[] = {a_sprite(GsDOFF), a_sprite(0), a_sprite(0)};
    sprites[1].w = sprites[2].h = 0;
    for (int i = 0; i < 3; i++) {
        GsSortSprite(&sprites[i], &ot, 0);
        GsSortFastSprite(&sprites[i], &ot, 0);
        GsSortFlipSprite(&sprites[i], &ot, 0);
    }
    GsSortLine(&(GsLINE){.attribute = GsDOFF}, &ot, 0);
    GsSortGLine(&(GsGLINE){.attribute = GsDOFF}, &ot, 0);
    GsSortBoxFill(&(GsBOXF){.attribute = GsDOFF}, &ot, 0);
    GsSortBg(&(GsBG){.attribute = GsDOFF, .w = 9, .h = 9}, &ot, 0);
    GsSortBg(&(GsBG){.w = 9, .h = 9, .map = &(GsMAP){.ncellw = 1}}, &ot, 0);
    assert_int_equal(list_packets(), 0);
}

TEST(without_the_gpus_offset_every_sort_adds_the_buffers_corner_and_the_origin) {
    start_screen(GsOFSGTE);
    GsInit3D();
    GsSPRITE sprite = a_sprite(0);
    GsSortSprite(&sprite, &ot, 0);
    assert_sorted(0xE1000205, 0x641E140A, xy(258, 417), 0x78020408, xy(32, 16));
    GsSortFastSpriteB(&sprite, &ot, 0, GsHFLIP);
    assert_sorted(0xE1001205, 0x641E140A, xy(260, 420), 0x78020408, xy(32, 16));
    sprite.attribute = ACROSS;
    GsSortSprite(&sprite, &ot, 0);
    assert_true(list_packets() == 1 && sorted->words[1] == xy(258, 417));
    start_frame();
    GsSortLine(&(GsLINE){GsAONE, -170, 2, 3, 4, 5, 6, 7}, &ot, 0);
    assert_sorted(0xE1000220, 0x40070605, xy(-10, 362), xy(163, 364));
    GsSortGLine(&(GsGLINE){GsALON, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, &ot, 0);
    assert_sorted(0xE1000200, 0x52070605, xy(161, 362), 0x0A0908, xy(163, 364));
    GsSortBoxFill(&(GsBOXF){GsALON | GsATHREE | 1 << 24, 1, 2, 3, 4, 5, 6, 7}, &ot, 0);
    assert_sorted(0xE10002E0, 0x62070605, xy(161, 362), xy(3, 4));
}

TEST(a_polygon_is_copied_with_its_points_moved) {
    start_screen(GsOFSGTE);
    POLY_F3 flat = {.code = 0x20, .r0 = 9, .x1 = -1, .y2 = 2};
    GsSortPoly(&flat, &ot, 0);
    flat.r0 = 0;
    assert_sorted(0x20000009, xy(0, 240), xy(-1, 240), xy(0, 242));
    POLY_GT4 full = {.code = 0x3E, .clut = 1, .r1 = 2, .tpage = 3, .g2 = 4, .x3 = 5, .v3 = 6};
    GsSortPoly(&full, &ot, 0);
    assert_sorted(0x3E000000, xy(0, 240), 0x10000, 2, xy(0, 240), 0x30000, 0x400, xy(0, 240), 0, 0,
                  xy(5, 240), 0x600);
}

TEST(a_line_or_a_rectangle_may_be_sorted_as_a_polygon) {
    start_screen(GsOFSGTE);
    const uint32_t origin = xy(0, 240), end = 0x55555555;
    GsSortPoly(&(LINE_F2){.code = 0x40, .x1 = 1}, &ot, 0);
    assert_sorted(0x40000000, origin, origin + 1);
    GsSortPoly(&(LINE_G3){.code = 0x58, .r2 = 9, .x2 = 1, .pad = end}, &ot, 0);
    assert_sorted(0x58000000, origin, 0, origin, 9, origin + 1, end);
    GsSortPoly(&(LINE_F4){.code = 0x4C, .x3 = 1, .pad = end}, &ot, 0);
    assert_sorted(0x4C000000, origin, origin, origin, origin + 1, end);
    GsSortPoly(&(TILE){.code = 0x60, .w = 3, .h = 4}, &ot, 0);
    assert_sorted(0x60000000, origin, xy(3, 4));
    GsSortPoly(&(SPRT_16){.code = 0x7C, .u0 = 5}, &ot, 0);
    assert_sorted(0x7C000000, origin, 5);
}

static GsCELL cells[8];
static u_short indices[5 * 3];
static GsMAP map = {.ncellw = 5, .ncellh = 3, .base = cells, .index = indices};

static GsBG random_map(uint64_t *seed, int width, int height) {
    map.cellw = width, map.cellh = height;
    for (size_t i = 0; i < PP_COUNT(cells); i++)
        cells[i] =
            (GsCELL){test_random_in(seed, 1, 99), test_random_in(seed, 1, 99), 0, i % 4, PAGE};
    for (size_t i = 0; i < PP_COUNT(indices); i++)
        indices[i] = test_random_in(seed, -1, PP_COUNT(cells) - 1);
    GsBG bg = {DIRECT_COLOUR | GsLOFF, .map = &map, .scalex = ONE, .scaley = ONE};
    bg.scrollx = test_random_in(seed, -999, 999), bg.scrolly = test_random_in(seed, -999, 999);
    return bg;
}

// A pixel of the window, straight from the map.
static uint16_t map_pixel(const GsBG *bg, int x, int y, bool flips) {
    if (x < 0 || y < 0 || x >= bg->w || y >= bg->h)
        return 0;
    x += bg->scrollx + 1000 * map.ncellw * map.cellw;
    y += bg->scrolly + 1000 * map.ncellh * map.cellh;
    u_short index = indices[y / map.cellh % map.ncellh * map.ncellw + x / map.cellw % map.ncellw];
    if (index == 0xFFFF)
        return 0;
    const GsCELL *cell = &cells[index];
    x %= map.cellw, y %= map.cellh;
    return texel(cell->u + (flips && cell->flag & 2 ? map.cellw - 1 - x : x),
                 cell->v + (flips && cell->flag & 1 ? map.cellh - 1 - y : y));
}

// The buffer is then cleared again.
static void assert_shows(const GsBG *bg, int left, int top, bool flips) {
    GsSwapDispBuff();
    GsDrawOt(&ot);
    for (int y = 0; y < 240; y++)
        for (int x = 0; x < 320; x++)
            if (pixel_at(x, y + 240 * PSDIDX) != map_pixel(bg, x - left, y - top, flips))
                fail_msg("the pixel at %d, %d", x, y);
    GsClearDispArea(0, 0, 0);
    start_frame();
}

TEST(a_window_shows_its_map_scrolled_repeated_and_flipped) {
    load_texture();
    for (uint64_t round = 0, seed = 1; round < 12; round++) {
        start_screen(round % 2 ? GsOFSGPU : GsOFSGTE);
        int width = test_random_in(&seed, 5, 40), height = test_random_in(&seed, 5, 40);
        GsBG bg = random_map(&seed, width, height);
        bg.x = 30, bg.y = 20, bg.mx = 7, bg.my = 9;
        bg.w = test_random_in(&seed, 40, 200), bg.h = test_random_in(&seed, 1, 150);
        GsSortBg(&bg, &ot, 0);
        assert_shows(&bg, 23, 11, true);
        GsSortFastBg(&bg, &ot, 0);
        assert_shows(&bg, 23, 11, false);
    }
}

TEST(a_map_turns_and_grows_about_its_pivot) {
    GsBG bg = random_map(&(uint64_t){2}, 0, 16);
    memset(indices, 0, sizeof indices);
    bg = (GsBG){0, 100, 60, 256, 16, .map = &map, 20, 3, ONE / 2, 2 * ONE, 30 * ONE};
    GsSortBg(&bg, &ot, 0);
    assert_int_equal(list_packets(), 1);
    for (int i = 0; i < 4; i++)
        assert_near_turned(sorted->words[1 + 2 * i], 100, 60, i % 2 ? 118 : -10, i < 2 ? -6 : 26,
                           30);
}

TEST(a_fixed_map_covers_the_screen_from_within_the_room_that_games_give_it) {
    load_texture();
    for (uint64_t round = 0, seed = 3; round < 4; round++) {
        int size = round < 2 ? 16 : 32;
        start_screen(round % 2 ? GsOFSGPU : GsOFSGTE);
        GsSetOrign(50, 70), GsSetDrawBuffOffset();
        GsBG bg = random_map(&seed, size, size);
        for (size_t i = 0; i < PP_COUNT(indices) && round % 2; i++)
            indices[i] %= PP_COUNT(cells);
        bg.w = 320, bg.h = 240, bg.scrolly |= size - 1;
        size_t length = ((320 / size + 1) * (240 / size + 2) * 6 + 4) * 2 + 2;
        static u_long work[5000];
        memset(work, 0, sizeof work);
        (size == 16 ? GsInitFixBg16 : GsInitFixBg32)(&bg, work);
        for (int frame = 0; frame < 2; frame++, bg.scrollx += 5) {
            (size == 16 ? GsSortFixBg16 : GsSortFixBg32)(&bg, work, &ot, 1);
            int count = list_packets();
            uint32_t back = round % 2 ? 50 | (frame ? 70 : 310) << 11 : 0;
            assert_int_equal(sorted[count - 1].words[0], 0xE5000000 | back);
            assert_shows(&bg, 0, 0, false);
        }
        for (size_t i = length; i < PP_COUNT(work); i++)
            assert_int_equal(work[i], 0);
    }
}

TEST(tim_info_points_into_the_file_and_keeps_the_palette_of_one_that_has_none) {
    static _Alignas(8) uint32_t paletted[] = {0x10, 8,  20,         0x00020001, 0x00010004, 0,
                                              0,    16, 0x00060005, 0x00010002, 0};
    static _Alignas(8) uint32_t direct[] = {0x10, 2, 16, 0x00080007, 0x00020001, 0};
    for (size_t step = sizeof(uint32_t); step <= sizeof(u_long); step *= 2) {
        GsIMAGE image;
        GsGetTimInfo((u_long *)((char *)paletted + step), &image);
        assert_true(image.pmode == 8 && image.px == 5 && image.py == 6 && image.pw == 2);
        assert_ptr_equal(image.pixel, &paletted[10]);
        GsGetTimInfo((u_long *)((char *)direct + step), &image);
        assert_true(image.pmode == 2 && image.px == 7 && image.pw == 1 && image.ph == 2);
        assert_ptr_equal(image.pixel, &direct[5]);
        assert_true(image.cx == 1 && image.cy == 2 && image.cw == 4 && image.ch == 1);
        assert_ptr_equal(image.clut, &paletted[5]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GS_TEST(a_plain_sprite_is_a_mode_and_a_rectangle_and_only_the_fast_one_ignores_its_pivot),
        GS_TEST(a_flipped_or_scaled_sprite_is_a_quad_whose_texels_stay_inside_it),
        GS_TEST(a_sprite_turns_clockwise_about_its_pivot_after_it_is_scaled),
        GS_TEST(a_flip_sprite_mirrors_every_texel),
        GS_TEST(what_is_hidden_or_empty_takes_no_packet),
        GS_TEST(without_the_gpus_offset_every_sort_adds_the_buffers_corner_and_the_origin),
        GS_TEST(a_polygon_is_copied_with_its_points_moved),
        GS_TEST(a_line_or_a_rectangle_may_be_sorted_as_a_polygon),
        GS_TEST(a_window_shows_its_map_scrolled_repeated_and_flipped),
        GS_TEST(a_map_turns_and_grows_about_its_pivot),
        GS_TEST(a_fixed_map_covers_the_screen_from_within_the_room_that_games_give_it),
        GS_TEST(tim_info_points_into_the_file_and_keeps_the_palette_of_one_that_has_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
