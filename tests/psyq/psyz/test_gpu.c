// psyz's calls for the GPU and the picture.
#include <libetc.h>
#include <libgpu.h>
#include <psyz.h>

#include "support/apart.h"

enum { RED = 0x001F, GREEN = 0x03E0, OWN_OPCODE = 0x04 };

static int reset(void **state) {
    (void)state;
    DRAWENV draw;
    DISPENV display;
    ResetGraph(0);
    Psyz_GpuSetHorizontalGrid(1, 1);
    ClearImage(&(RECT){0, 0, 320, 240}, 0, 0, 0);
    SetDefDrawEnv(&draw, 0, 0, 320, 240);
    draw.dtd = 0;
    PutDrawEnv(&draw);
    PutDispEnv(SetDefDispEnv(&display, 0, 0, 320, 240));
    SetDispMask(1);
    return 0;
}

static uint16_t pixel_at(int x, int y) {
    u_long words[2] = {0};
    StoreImage(&(RECT){x, y, 2, 1}, words);
    return (uint16_t)words[0];
}

// The row has this colour from `left` up to `right`, and is black on both sides.
static void assert_span(int y, int left, int right, uint16_t colour) {
    for (int x = left - 1; x <= right; x++)
        assert_int_equal(pixel_at(x, y), x >= left && x < right ? colour : 0);
}

static TILE *red_tile(int x, int y, int width) {
    static TILE tile;
    setTile(&tile);
    setRGB0(&tile, 255, 0, 0);
    setXY0(&tile, x, y);
    setWH(&tile, width, 1);
    return &tile;
}

TEST(words_reach_both_ports) {
    Psyz_GpuWriteGP0(0x6000FF00); // a green tile, its place and its size
    Psyz_GpuWriteGP0(5 << 16 | 10);
    Psyz_GpuWriteGP0(1 << 16 | 4);
    assert_int_equal(Psyz_GpuExeque(), 0);
    assert_span(5, 10, 14, GREEN);
    assert_int_equal(Psyz_VideoGetDisplaySize().w, 320);
    Psyz_GpuDisplayCommand(0x08000003); // 640 across
    assert_int_equal(Psyz_VideoGetDisplaySize().w, 640);
    assert_int_equal(Psyz_VideoGetDisplaySize().h, 240);
}

static int set_grid(const u_long *words, int available, void *calls) {
    *(int *)calls += available;
    Psyz_GpuSetHorizontalGrid(words[0] & 0xFFFF, 320);
    return 1;
}

TEST(a_games_own_command_runs_at_its_place_in_the_list) {
    static struct {
        O_TAG;
        u_long code[1];
    } grid = {.code = {OWN_OPCODE << 24 | 160}};
    static TILE before, after;
    static OT_TYPE table[1];
    int calls = 0;
    before = *red_tile(10, 0, 4);
    after = *red_tile(10, 1, 4);
    setlen(&grid, 1);
    ClearOTag(table, 1);
    addPrim(table, &after);
    addPrim(table, &grid);
    addPrim(table, &before);
    assert_int_equal(Psyz_GpuRegisterCommandHandler(OWN_OPCODE, set_grid, &calls), 0);
    DrawOTag(table);
    assert_span(0, 10, 14, RED);
    assert_span(1, 20, 28, RED);
    Psyz_GpuRegisterCommandHandler(OWN_OPCODE, NULL, NULL);
    DrawOTag(table);
    assert_int_equal(calls, 1);
    assert_int_equal(Psyz_GpuRegisterCommandHandler(0x60, set_grid, NULL), -1);
    assert_int_equal(Psyz_GpuRegisterCommandHandler(0x104, set_grid, NULL), -1);
}

TEST(the_grid_leaves_no_gap_between_neighbours) {
    assert_int_equal(Psyz_GpuSetHorizontalGrid(0, 320), -1);
    Psyz_GpuSetHorizontalGrid(256, 320);
    for (int x = 8; x < 248; x += 3)
        DrawPrim(red_tile(x, 0, 3));
    assert_span(0, 10, 310, RED);
}

TEST(the_grid_stretches_polygons_lines_and_sprites) {
    static POLY_G4 quad;
    static LINE_F3 line;
    static SPRT sprite;
    static DR_TPAGE page;
    Psyz_GpuSetHorizontalGrid(160, 320);
    setPolyG4(&quad);
    quad.r0 = quad.r1 = quad.r2 = quad.r3 = 255;
    setXYWH(&quad, 5, 0, 10, 2);
    DrawPrim(&quad);
    assert_span(1, 10, 30, RED);

    setLineF3(&line);
    setRGB0(&line, 255, 0, 0);
    setXY3(&line, 5, 4, 8, 4, 12, 4);
    DrawPrim(&line);
    assert_span(4, 10, 25, RED);

    ClearImage(&(RECT){512, 0, 16, 16}, 0, 255, 0);
    SetDrawTPage(&page, 0, 0, getTPage(2, 0, 512, 0));
    DrawPrim(&page);
    setSprt(&sprite);
    setShadeTex(&sprite, 1);
    setXY0(&sprite, 5, 8);
    setWH(&sprite, 8, 2);
    DrawPrim(&sprite);
    assert_span(9, 10, 26, GREEN);
}

TEST(the_screen_and_vram_are_captured_as_rgb) {
    int width, height;
    DrawPrim(red_tile(3, 2, 1));
    unsigned char *screen = Psyz_VideoAllocCapturedFrame(&width, &height);
    assert_true(width == 320 && height == 240);
    assert_memory_equal(screen + 3 * (2 * 320 + 2), "\0\0\0\xFF\0\0\0\0\0", 9);
    unsigned char *vram = Psyz_VideoAllocVramDump(&width, &height);
    assert_true(width == 1024 && height == 512);
    assert_memory_equal(vram + 3 * (2 * 1024 + 3), "\xFF\0\0", 3);
    free(screen);
    free(vram);
}

static void ask_for_other_pixels(void) {
    for (int i = 0; i < 2; i++) {
        assert_int_equal(Psyz_VideoSetInternalResolution(2), -1);
        assert_int_equal(Psyz_VideoSetDitheringMode(PSYZ_DITHER_OFF), -1);
        assert_int_equal(Psyz_VideoSetAspectMode(PSYZ_ASPECT_SQUARE), -1);
    }
    assert_int_equal(Psyz_VideoGetInternalResolution(), 1);
    assert_int_equal(Psyz_VideoGetDitheringMode(), PSYZ_DITHER_AUTO);
    assert_int_equal(Psyz_VideoGetAspectMode(), PSYZ_ASPECT_DISPLAY);
}

TEST(settings_that_would_change_the_pixels_are_refused_aloud) {
    assert_says_once(ask_for_other_pixels, 0, "Psyz_VideoSetInternalResolution: not supported");
    assert_int_equal(Psyz_VideoSetInternalResolution(1), 0);
    assert_int_equal(Psyz_VideoSetVsyncMode(PSYZ_VSYNC_LIMITLESS), 0);
    assert_int_equal(Psyz_VideoSetVsyncMode((PsyzVsyncMode)9), -1);
    assert_int_equal(Psyz_VideoGetVsyncMode(), PSYZ_VSYNC_LIMITLESS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(words_reach_both_ports, reset),
        cmocka_unit_test_setup(a_games_own_command_runs_at_its_place_in_the_list, reset),
        cmocka_unit_test_setup(the_grid_leaves_no_gap_between_neighbours, reset),
        cmocka_unit_test_setup(the_grid_stretches_polygons_lines_and_sprites, reset),
        cmocka_unit_test_setup(the_screen_and_vram_are_captured_as_rgb, reset),
        cmocka_unit_test_setup(settings_that_would_change_the_pixels_are_refused_aloud, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
