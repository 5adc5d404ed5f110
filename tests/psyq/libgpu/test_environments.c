// Drawing and display environments, the packets that change a setting, and resets.
#include <string.h>

#include "gpu_fixture.h"

// Of GPUSTAT.
enum { PAL = 1 << 20, TRUE_COLOUR = 1 << 21, INTERLACED = 1 << 22, DISPLAY_OFF = 1 << 23 };

static pp_picture shown(DISPENV *env) {
    PutDispEnv(env);
    return pp_gpu_picture(pp_video_gpu());
}

TEST(a_drawing_environment_moves_and_clips_what_is_drawn) {
    DRAWENV env = {0}, copy;
    assert_ptr_equal(PutDrawEnv(SetDefDrawEnv(&env, 100, 250, 50, 40)), &env);
    draw_tile(RED, -5, 30, 100, 100);
    assert_only_rect(RED, 100, 280, 50, 10);
    assert_memory_equal(&GetDrawEnv(&copy)->clip, &env.clip, sizeof env.clip);
}

TEST(the_default_dithers_and_draws_on_both_fields_unless_it_is_interlaced) {
    DRAWENV env = {.isbg = 1, .r0 = 9};
    SetDefDrawEnv(&env, 0, 0, 320, 256);
    assert_true(env.dtd && env.dfe && !env.isbg && env.r0 == 0);
    assert_int_equal(env.tpage, 10);
    assert_false(SetDefDrawEnv(&env, 0, 0, 320, 288)->dfe);
    SetVideoMode(MODE_PAL);
    assert_true(SetDefDrawEnv(&env, 0, 0, 320, 288)->dfe);
}

TEST(the_background_fills_the_clip_exactly_however_it_is_aligned) {
    const RECT clips[] = {{64, 8, 128, 20}, {5, 300, 21, 7}};
    for (int n = 0; n < 2; n++) {
        DRAWENV env = {.clip = clips[n], .ofs = {160, 120}, .isbg = 1};
        setRGB0(&env, n ? 255 : 0, 0, n ? 0 : 255);
        PutDrawEnv(&env);
        assert_true(is_only_rect(n ? RED : BLUE, clips[n]));
    }
}

TEST(an_environment_becomes_a_packet_of_the_gpus_settings) {
    DRAWENV env = {.clip = {16, 256, 320, 240}, .ofs = {-1, 300}, .tw = {8, 16, 32, 64}};
    env.tpage = 0x15, env.dtd = 1;
    DR_ENV packet = {0};
    SetDrawEnv(&packet, &env);
    assert_words(&packet, 0xE3040010, 0xE407BD4F, 0xE50967FF, 0xE1000215, 0xE201071C, 0xE6000000);
    env.isbg = 1, env.g0 = 0x80;
    SetDrawEnv(&packet, &env);
    assert_words(&packet, 0xE3040010, 0xE407BD4F, 0xE50967FF, 0xE1000215, 0xE201071C, 0xE6000000,
                 0x60008000, 0xFFD40011, 0x00F00140);
}

TEST(a_table_can_be_drawn_with_its_environment) {
    OT_TYPE table[1];
    TILE tile = {0};
    DRAWENV env = {0};
    set_tile(&tile, RED, 0, 0, 4, 4);
    ClearOTag(table, 1);
    addPrim(table, &tile);
    DrawOTagEnv(table, SetDefDrawEnv(&env, 400, 300, 2, 100));
    assert_only_rect(RED, 400, 300, 2, 4);
}

TEST(each_small_packet_is_the_gpus_setting) {
    DR_MODE mode = {0};
    SetDrawMode(&mode, 1, 0, 0x1FF, &(RECT){8, 16, 32, 64});
    assert_words(&mode, 0xE10005FF, 0xE201071C);
    SetDrawMode(&mode, 0, 1, 0, NULL);
    assert_words(&mode, 0xE1000200, 0);
    assert_int_equal(_get_mode(1, 1, 0x15), 0xE1000615);
    DR_TPAGE page = {0};
    setDrawTPage(&page, 1, 0, 0x15);
    assert_words(&page, 0xE1000415);
    SetDrawTPage(&page, 0, 1, 0x16);
    assert_words(&page, 0xE1000216);
    DR_TWIN window = {0};
    SetTexWindow(&window, &(RECT){0, 0, 256, 8});
    assert_words(&window, 0xE20003E0, 0);
    DR_AREA area = {0};
    SetDrawArea(&area, &(RECT){-5, 2, 2000, 2000});
    assert_words(&area, 0xE3000800, 0xE407FFFF);
    DR_OFFSET offset = {0};
    SetDrawOffset(&offset, (u_short[]){3, (u_short)-2});
    assert_words(&offset, 0xE53FF003, 0);
}

TEST(the_mask_packet_marks_what_is_drawn_after_it) {
    DR_STP mask = {0};
    for (int on = 1; on >= 0; on--) {
        SetDrawStp(&mask, on);
        DrawPrim(&mask);
        draw_tile(RED, 0, 0, 1, 1);
        assert_int_equal(pixel_at(0, 0), on ? RED | MASKED : RED);
    }
}

// No header has these.
typedef struct {
    O_TAG;
    u_long code[2];
} DR_PRIO;
void SetPriority(DR_PRIO *p, int test_mask, int set_mask);

TEST(the_priority_packet_keeps_drawing_off_marked_pixels) {
    DR_PRIO mask = {0};
    SetPriority(&mask, 0, 1);
    DrawPrim(&mask);
    draw_tile(RED, 0, 0, 1, 1);
    SetPriority(&mask, 1, 0);
    DrawPrim(&mask);
    draw_tile(BLUE, 0, 0, 2, 1);
    assert_true(pixel_at(0, 0) == (RED | MASKED) && pixel_at(1, 0) == BLUE);
}

TEST(the_getters_make_packets_of_the_present_settings) {
    PutDrawEnv(&(DRAWENV){
        .clip = {16, 256, 320, 240}, .ofs = {-1, 300}, .tw = {8, 16, 32, 64}, .tpage = 0x15});
    DR_MODE mode = {0};
    GetDrawMode(&mode);
    assert_words(&mode, 0xE1000015, 0xE201071C);
    DR_TWIN window = {0};
    GetTexWindow(&window);
    assert_words(&window, 0xE201071C, 0);
    DR_AREA area = {0};
    GetDrawArea(&area);
    assert_words(&area, 0xE3040010, 0xE407BD4F);
    DR_OFFSET offset = {0};
    GetDrawOffset(&offset);
    assert_words(&offset, 0xE50967FF, 0);
}

TEST(the_picture_has_the_place_and_size_of_the_display_environment) {
    const int widths[] = {256, 320, 384, 512, 640};
    for (int n = 0; n < 20; n++) {
        int width = widths[n / 4], height = n & 1 ? 480 : 240;
        SetVideoMode(n & 2 ? MODE_PAL : MODE_NTSC);
        DISPENV env, copy;
        pp_picture picture = shown(SetDefDispEnv(&env, 64, 16, width, height));
        assert_true(picture.x == 64 && picture.y == 16);
        assert_int_equal(picture.width, width);
        assert_int_equal(picture.height, height);
        assert_int_equal(pp_video_status() & (PAL | TRUE_COLOUR | INTERLACED),
                         (n & 2 ? PAL : 0) | (n & 1 ? INTERLACED : 0));
        assert_memory_equal(GetDispEnv(&copy), &env, sizeof env);
    }
}

TEST(the_screen_rectangle_shows_less_or_in_pal_more) {
    DISPENV env = {.disp = {0, 0, 320, 240}, .screen = {0, 8, 128, 224}};
    assert_true(shown(&env).width == 160 && shown(&env).height == 224);
    SetVideoMode(MODE_PAL);
    env = (DISPENV){.disp = {0, 0, 320, 256}, .screen = {0, 18, 256, 256}, .isrgb24 = 1};
    assert_true(shown(&env).width == 320 && shown(&env).height == 256 && shown(&env).true_colour);
}

TEST(a_whole_reset_turns_the_display_off_and_the_others_leave_it) {
    assert_true(pp_video_status() & DISPLAY_OFF);
    SetDispMask(1);
    SetGraphDebug(1);
    ResetGraph(1);
    assert_int_equal(GetGraphDebug(), 1);
    ResetGraph(3);
    assert_int_equal(GetGraphDebug(), 0);
    assert_false(pp_video_status() & DISPLAY_OFF);
    SetDispMask(0);
    assert_true(pp_video_status() & DISPLAY_OFF);
    SetDispMask(1);
    draw_tile(RED, 0, 0, 1, 1);
    assert_int_equal(ResetGraph(0), GetGraphType());
    assert_true(pp_video_status() & DISPLAY_OFF);
    assert_int_equal(pixel_at(0, 0), RED);
}

TEST(a_reset_abandons_half_a_command) {
    POLY_F4 cut = {0};
    setPolyF4(&cut);
    setlen(&cut, 2);
    DrawPrim(&cut);
    ResetGraph(1);
    draw_tile(RED, 3, 4, 5, 6);
    assert_only_rect(RED, 3, 4, 5, 6);
}

static void flip_with_the_display_off(void) {
    for (int frame = 0; frame < 1000; frame++)
        PutDispEnv(&(DISPENV){.disp = {0, 0, 320, 240}});
}

TEST(a_game_that_goes_on_showing_nothing_is_told_why) {
    assert_says_once(flip_with_the_display_off, 0, "SetDispMask(1)");
}

TEST(odd_and_even_alternate_by_field_in_480_lines_and_else_by_scanline) {
    PutDispEnv(&(DISPENV){.disp = {0, 0, 640, 480}});
    int field = GetODE();
    VSync(0);
    assert_int_equal(GetODE(), !field);
    PutDispEnv(&(DISPENV){.disp = {0, 0, 320, 240}});
    VSync(0);
    int changes = 0;
    for (int last = 0; VSync(1) < 262; last ^= 1, changes++) {
        while (VSync(1) < 262 && GetODE() == last)
            continue;
    }
    assert_in_range(changes, 239, 241);
}

TEST(the_switches_give_back_what_they_were) {
    assert_int_equal(SetGraphReverse(1), 0);
    assert_true(pp_video_status() & 1 << 14);
    assert_int_equal(SetGraphReverse(0), 1);
    assert_int_equal(SetGraphQueue(0), 1);
    assert_int_equal(SetGraphQueue(1), 0);
}

TEST(environments_are_dumped_in_words) {
    DRAWENV draw = {0};
    DISPENV display;
    DumpDrawEnv(SetDefDrawEnv(&draw, 0, 240, 320, 200));
    assert_non_null(strstr(printed(), "clip: (0,240)-(320,200)\nofs: (0,240)\n"));
    DumpDispEnv(SetDefDispEnv(&display, 8, 16, 512, 240));
    assert_non_null(strstr(printed(), "disp: (8,16)-(512,240)\n"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(a_drawing_environment_moves_and_clips_what_is_drawn),
        GPU_TEST(the_default_dithers_and_draws_on_both_fields_unless_it_is_interlaced),
        GPU_TEST(the_background_fills_the_clip_exactly_however_it_is_aligned),
        GPU_TEST(an_environment_becomes_a_packet_of_the_gpus_settings),
        GPU_TEST(a_table_can_be_drawn_with_its_environment),
        GPU_TEST(each_small_packet_is_the_gpus_setting),
        GPU_TEST(the_mask_packet_marks_what_is_drawn_after_it),
        GPU_TEST(the_priority_packet_keeps_drawing_off_marked_pixels),
        GPU_TEST(the_getters_make_packets_of_the_present_settings),
        GPU_TEST(the_picture_has_the_place_and_size_of_the_display_environment),
        GPU_TEST(the_screen_rectangle_shows_less_or_in_pal_more),
        GPU_TEST(a_whole_reset_turns_the_display_off_and_the_others_leave_it),
        GPU_TEST(a_reset_abandons_half_a_command),
        GPU_TEST(a_game_that_goes_on_showing_nothing_is_told_why),
        GPU_TEST(odd_and_even_alternate_by_field_in_480_lines_and_else_by_scanline),
        GPU_TEST(the_switches_give_back_what_they_were),
        GPU_TEST(environments_are_dumped_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
