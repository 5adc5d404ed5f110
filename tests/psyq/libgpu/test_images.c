// Transfers of pixels, and TIM and TMD files.
#include <stdlib.h>
#include <string.h>

#include "gpu_fixture.h"

TEST(pixels_go_to_vram_and_back_with_no_byte_beyond_them_touched) {
    uint64_t seed = 7;
    for (int round = 0; round < 60; round++) {
        RECT rect;
        setRECT(&rect, test_random_in(&seed, 0, 1000), test_random_in(&seed, 0, 500),
                test_random_in(&seed, 1, 23), test_random_in(&seed, 1, 11));
        size_t count = rect.w * rect.h;
        uint16_t *in = malloc(count * sizeof *in), out[23 * 11 + 1];
        for (size_t i = 0; i < count; i++)
            in[i] = test_random(&seed);
        assert_int_equal((round % 2 ? LoadImage : LoadImage2)(&rect, (u_long *)in), 0);
        for (size_t i = 0; i < count; i++)
            assert_int_equal(pixel_at(rect.x + i % rect.w, rect.y + i / rect.w), in[i]);
        out[count] = 0xBEEF;
        assert_int_equal((round % 3 ? StoreImage : StoreImage2)(&rect, (u_long *)out), 0);
        assert_memory_equal(out, in, count * sizeof *in);
        assert_int_equal(out[count], 0xBEEF);
        free(in);
    }
}

TEST(all_of_vram_can_be_loaded_at_once) {
    static uint16_t pixels[PP_VRAM_HEIGHT][PP_VRAM_WIDTH];
    memset(pixels, 0x11, sizeof pixels);
    LoadImage(&(RECT){0, 0, PP_VRAM_WIDTH, PP_VRAM_HEIGHT}, (u_long *)pixels);
    assert_int_equal(count_of(0x1111), PP_VRAM_WIDTH * PP_VRAM_HEIGHT);
}

TEST(an_empty_rectangle_moves_nothing_where_the_gpu_would_take_it_for_all) {
    uint16_t pixels[2] = {RED, RED};
    draw_tile(BLUE, 0, 0, 1, 1);
    assert_int_equal(LoadImage(&(RECT){0, 0, 0, 2}, (u_long *)pixels), -1);
    assert_int_equal(StoreImage(&(RECT){0, 0, 2, -1}, (u_long *)pixels), -1);
    assert_int_equal(MoveImage(&(RECT){0, 0, 0, 1}, 5, 5), -1);
    assert_int_equal(pixels[0], RED);
    assert_only_rect(BLUE, 0, 0, 1, 1);
}

static void load_from_null(void) {
    for (int frame = 0; frame < 2; frame++)
        assert_int_equal(LoadImage(&(RECT){1, 2, 16, 4}, NULL), -1);
    draw_tile(RED, 0, 0, 1, 1);
    assert_only_rect(RED, 0, 0, 1, 1);
}

TEST(a_load_from_null_is_reported_and_left_out) {
    assert_says_once(load_from_null, 0, "LoadImage: no pixels (NULL) for 16 by 4 at (1,2)");
}

TEST(pixels_move_across_vram_by_call_or_by_packet) {
    draw_tile(RED, 1, 2, 3, 4);
    assert_int_equal(MoveImage(&(RECT){1, 2, 3, 4}, 500, 300), 0);
    assert_int_equal(MoveImage2(&(RECT){500, 300, 3, 4}, 503, 300), 0);
    DR_MOVE move = {0};
    SetDrawMove(&move, &(RECT){500, 300, 6, 4}, 500, 304);
    DrawPrim(&move);
    SetDrawMove(&move, &(RECT){500, 300, 0, 4}, 0, 100);
    DrawPrim(&move);
    draw_tile(0, 1, 2, 3, 4);
    assert_only_rect(RED, 500, 300, 6, 8);
}

TEST(a_packet_can_carry_up_to_24_pixels) {
    for (int width = 1; width <= 25; width++) {
        DR_LOAD load = {0};
        SetDrawLoad(&load, &(RECT){10, width, width, 1});
        for (int x = 0; x < width; x++)
            memcpy((char *)load.p + 2 * x, &(uint16_t){x + 1}, 2);
        DrawPrim(&load);
        for (int x = 0; x < 26; x++)
            assert_int_equal(pixel_at(10 + x, width), x < width && width <= 24 ? x + 1 : 0);
    }
}

TEST(a_clear_is_exact_and_neither_heeds_nor_changes_the_drawing_area) {
    DRAWENV env = {0};
    PutDrawEnv(SetDefDrawEnv(&env, 10, 20, 30, 40));
    ClearImage(&(RECT){640, 256, 128, 9}, 255, 0, 0);
    ClearImage(&(RECT){1001, 505, 23, 7}, 0, 255, 0);
    draw_tile(BLUE, -1, -1, 100, 100);
    assert_only_rect(RED, 640, 256, 128, 9);
    assert_only_rect(GREEN, 1001, 505, 23, 7);
    assert_only_rect(BLUE, 10, 20, 30, 40);
}

TEST(the_second_clear_also_allows_drawing_on_the_field_that_is_shown) {
    enum { ON_DISPLAY = 1 << 10 };
    PutDispEnv(&(DISPENV){.disp = {0, 0, 640, 480}});
    ClearImage(&(RECT){0, 0, 64, 10}, 255, 0, 0);
    assert_false(pp_video_status() & ON_DISPLAY);
    ClearImage2(&(RECT){0, 0, 64, 10}, 0, 0, 255);
    assert_true(pp_video_status() & ON_DISPLAY);
    assert_only_rect(BLUE, 0, 0, 64, 10);
}

TEST(a_loaded_page_and_palette_texture_a_polygon) {
    static const uint8_t indices[2][8] = {{0x21, 0x43, 0, 0, 0x65, 0x87},
                                          {1, 2, 3, 4, 0, 0, 0, 200}};
    uint16_t colours[256];
    for (int i = 0; i < 256; i++)
        colours[i] = 0x100 + i;
    POLY_FT4 quad = {0};
    setPolyFT4(&quad), setShadeTex(&quad, 1), setXYWH(&quad, 0, 0, 8, 1);
    setUVWH(&quad, 0, 0, 8, 1);
    quad.tpage = LoadTPage((u_long *)indices[0], 0, 0, 640, 256, 8, 2);
    quad.clut = LoadClut2((u_long *)colours, 32, 480);
    DrawPrim(&quad);
    assert_true(pixel_at(0, 0) == 0x101 && pixel_at(3, 0) == 0x104);
    assert_true(pixel_at(640, 257) == 0x8765 && pixel_at(32 + 16, 480) == 0);
    quad.tpage = LoadTPage((u_long *)indices[1], 1, 0, 704, 0, 8, 1);
    quad.clut = LoadClut((u_long *)colours, 0, 481);
    DrawPrim(&quad);
    assert_true(pixel_at(1, 0) == 0x102 && pixel_at(7, 0) == 0x100 + 200);
}

TEST(debug_level_1_prints_a_rectangle_that_leaves_vram_and_2_prints_any) {
    ClearImage(&(RECT){1000, 0, 25, 1}, 0, 0, 0);
    assert_int_equal(SetGraphDebug(1), 0);
    ClearImage(&(RECT){1000, 0, 24, 1}, 0, 0, 0);
    assert_string_equal(printed(), "");
    ClearImage(&(RECT){1000, 0, 25, 1}, 0, 0, 0);
    assert_string_equal(printed(), "ClearImage: bad RECT: 25 by 1 at (1000,0)\n");
    assert_int_equal(SetGraphDebug(2), 1);
    MoveImage(&(RECT){1, 2, 3, 4}, 0, 0);
    assert_string_equal(printed(), "MoveImage: 3 by 4 at (1,2)\n");
}

#define PAIR(low, high) ((uint32_t)(high) << 16 | (uint16_t)(low))

TEST(read_tim_steps_through_the_files_that_follow_one_another) {
    // clang-format off
    static uint32_t files[] = {
        0x10, 8,   16, PAIR(0, 480), PAIR(2, 1), PAIR(RED, BLUE),   16, PAIR(640, 0), PAIR(1, 2), 0x1234,
        0x10, 2,   20, PAIR(320, 256), PAIR(3, 1), PAIR(GREEN, GREEN), GREEN,
        0x11,
    };
    // clang-format on
    TIM_IMAGE image;
    assert_int_equal(OpenTIM((u_long *)files), 0);
    assert_ptr_equal(ReadTIM(&image), &image);
    assert_int_equal(image.mode, 8);
    assert_true(image.crect->y == 480 && image.prect->x == 640 && image.prect->h == 2);
    assert_ptr_equal(image.caddr, &files[5]);
    assert_ptr_equal(image.paddr, &files[9]);

    assert_non_null(ReadTIM(&image));
    assert_true(image.mode == 2 && !image.crect && !image.caddr);
    LoadImage(image.prect, image.paddr);
    assert_only_rect(GREEN, 320, 256, 3, 1);

    SetGraphDebug(1);
    assert_null(ReadTIM(&image));
    assert_non_null(strstr(printed(), "not a TIM"));
}

// clang-format off
static uint32_t model[] = {
    0x41, 0, 1,
    28, 4, 60, 1, 68, 2, 0,                                       // the object
    PAIR(1, 2), 3,   PAIR(4, 5), 6,   PAIR(7, 8), 9,   PAIR(-1, -2), 0xFFFD, // vertices
    PAIR(0, 4096), 0,                                             // a normal
    0x20000304, 0x20302010, PAIR(0, 2), PAIR(1, 0),               // a flat, lit triangle
    0x2D010709, PAIR(0x0201, 0x7800), PAIR(0x0403, 0x15), 0x0605, 0x0807, // an unlit, textured quad
    0x00808182, PAIR(0, 1), PAIR(2, 3),
};
// clang-format on

TEST(read_tmd_gives_each_polygon_with_its_corners_looked_up) {
    TMD_PRIM p;
    assert_int_equal(OpenTMD((u_long *)model, 1), 0);
    assert_int_equal(OpenTMD((u_long *)model, 0), 2);
    assert_ptr_equal(ReadTMD(&p), &p);
    assert_true(p.r0 == 0x10 && p.b2 == 0x30 && p.x0.vx == 7 && p.x2.vz == 3 && p.n1.vy == 4096);
    assert_ptr_equal(ReadTMD(&p), &p);
    assert_true(p.clut == 0x7800 && p.tpage == 0x15 && p.u3 == 7 && p.v3 == 8 && p.r3 == 0x82);
    assert_true(p.vert3 == 3 && p.x3.vz == -3);
    assert_null(ReadTMD(&p));
}

static void read_a_polygon_with_no_such_vertex(void) {
    model[4] = 2;
    OpenTMD((u_long *)model, 0);
    assert_null(ReadTMD(&(TMD_PRIM){0}));
}

TEST(a_damaged_polygon_is_reported_and_not_followed) {
    assert_says_once(read_a_polygon_with_no_such_vertex, 0, "the primitive 20000304");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(pixels_go_to_vram_and_back_with_no_byte_beyond_them_touched),
        GPU_TEST(all_of_vram_can_be_loaded_at_once),
        GPU_TEST(an_empty_rectangle_moves_nothing_where_the_gpu_would_take_it_for_all),
        GPU_TEST(a_load_from_null_is_reported_and_left_out),
        GPU_TEST(pixels_move_across_vram_by_call_or_by_packet),
        GPU_TEST(a_packet_can_carry_up_to_24_pixels),
        GPU_TEST(a_clear_is_exact_and_neither_heeds_nor_changes_the_drawing_area),
        GPU_TEST(the_second_clear_also_allows_drawing_on_the_field_that_is_shown),
        GPU_TEST(a_loaded_page_and_palette_texture_a_polygon),
        GPU_TEST(debug_level_1_prints_a_rectangle_that_leaves_vram_and_2_prints_any),
        GPU_TEST(read_tim_steps_through_the_files_that_follow_one_another),
        GPU_TEST(read_tmd_gives_each_polygon_with_its_corners_looked_up),
        GPU_TEST(a_damaged_polygon_is_reported_and_not_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
