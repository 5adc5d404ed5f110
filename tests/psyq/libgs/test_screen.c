// Buffers, clips, origins and ordering tables.
#include "gs_fixture.h"

enum { RED = 0x001F, BLUE = 0x7C00 };

static void sort_box(GsOT *table, int depth, int x, int y, int size, u_char red) {
    GsSortBoxFill(&(GsBOXF){0, x, y, size, size, red, 0, 0}, table, depth);
}

static DISPENV shown(void) {
    DISPENV env;
    return *GetDispEnv(&env);
}

TEST(a_frame_is_drawn_in_the_hidden_buffer_whichever_chip_adds_the_origin) {
    for (int mode = GsOFSGTE; mode <= GsOFSGPU; mode += GsOFSGPU) {
        start_screen(mode);
        assert_int_equal(PSDBASEY[1], mode == GsOFSGPU ? 0 : 240);
        for (int frame = 0; frame < 3; frame++) {
            assert_int_equal(GsGetActiveBuff(), frame % 2);
            assert_int_equal(PSDCNT, frame + 1);
            start_frame();
            sort_box(&ot, 0, 10 + frame, 20, 1, 255);
            GsSwapDispBuff();
            GsSortClear(0, 0, 255, &ot);
            GsDrawOt(&ot);
            int top = frame % 2 ? 0 : 240;
            assert_int_equal(shown().disp.y, 240 - top);
            assert_int_equal(pixel_at(10 + frame, top + 20), RED);
            assert_int_equal(pixel_at(8 + frame, top + 20), BLUE);
            assert_int_equal(pixel_at(319, top + 239), BLUE);
            assert_int_equal(pixel_at(320, top), 0);
        }
    }
}

TEST(the_frame_count_skips_zero) {
    PSDCNT = (u_long)-1;
    GsSwapDispBuff();
    assert_int_equal(PSDCNT, 1);
}

TEST(the_screens_size_and_mode_reach_the_display) {
    SetVideoMode(MODE_PAL);
    GsInitGraph(640, 480, GsINTER, 1, 1);
    DISPENV env = shown();
    assert_true(env.disp.w == 640 && env.disp.h == 480 && env.isinter && env.isrgb24);
    assert_true(env.screen.y == 24 && GsDRAWENV.dtd && HWD0 == 640 && VWD0 == 480);
    GsDISPENV.screen.x = 7;
    GsSwapDispBuff();
    assert_int_equal(shown().screen.x, 7);
    GsSwapDispBuff();
    GsSortClear(1, 2, 3, &ot);
    assert_sorted(0x02030201, 0, xy(960, 480));
}

TEST(the_second_forms_wait_for_a_swap) {
    GsInitGraph2(640, 240, GsOFSGPU, 0, 0);
    GsDefDispBuff2(64, 16, 128, 256);
    DRAWENV env;
    assert_true(shown().disp.w == 320 && GetDrawEnv(&env)->clip.x == 0);
    assert_int_equal(GsIDMATRIX2.m[1][1], ONE / 2);
    GsSwapDispBuff();
    assert_memory_equal(&GetDrawEnv(&env)->clip, (&(RECT){128, 256, 640, 240}), sizeof(RECT));
    assert_true(shown().disp.w == 640 && shown().disp.x == 64 && shown().disp.y == 16);
}

TEST(a_clip_and_an_offset_hold_until_the_swap_and_the_lasting_ones_from_it) {
    DRAWENV env;
    GsSetClip2D(&(RECT){1, 2, 3, 4});
    GsSetOrign(5, 6);
    GsSetClip(&(RECT){10, 20, 30, 40});
    GsSetOffset(50, 60);
    assert_memory_equal(&GetDrawEnv(&env)->clip, (&(RECT){10, 20, 30, 40}), sizeof(RECT));
    assert_true(env.ofs[0] == 50 && env.ofs[1] == 60);
    GsSwapDispBuff();
    assert_memory_equal(&GetDrawEnv(&env)->clip, (&(RECT){1, 242, 3, 4}), sizeof(RECT));
    assert_true(env.ofs[0] == 5 && env.ofs[1] == 246);

    assert_int_equal(GsSetClip2(&(RECT){0, 7, 8, 9})->clip.y, 247);
    assert_int_equal(GetDrawEnv(&env)->clip.y, 242);
    GsSetOffset(0, 0);
    assert_int_equal(GetDrawEnv(&env)->clip.y, 247);
    GsSetDrawBuffClip();
    GsSetDrawBuffOffset();
    assert_true(GetDrawEnv(&env)->clip.y == 242 && env.ofs[1] == 246);
}

TEST(three_dimensions_start_at_the_middle_of_the_coming_buffer) {
    start_screen(GsOFSGTE);
    GsSetLightMode(GsLMODE_FOG);
    GsInit3D();
    pp_gte_long x = 0, y = 0;
    ReadGeomOffset(&x, &y);
    assert_true(x == 160 && y == 360 && POSITION.offy == 120);
    assert_true(GsLIGHT_MODE == 0 && GsCLIP3near == 10 && GsCLIP3far == ZRESOLUTION);
    GsSetNearClip(50), GsSetFarClip(60), GsSetProjection(70);
    assert_true(GsCLIP3near == 50 && GsCLIP3far == 60 && ReadGeomScreen() == 70);
}

TEST(the_active_buffer_can_be_cleared_at_once) {
    GsSwapDispBuff();
    GsClearDispArea(255, 0, 0);
    assert_true(pixel_at(0, 239) == 0 && pixel_at(0, 240) == RED && pixel_at(319, 479) == RED);
}

TEST(the_v_count_counts_scanlines) {
    GsInitVcount();
    VSync(0);
    GsClearVcount();
    assert_in_range(GsGetVcount(), 0, 1);
    VSync(0);
    assert_in_range(GsGetVcount(), 261, 264);
}

TEST(depth_counts_from_the_tables_offset_and_the_nearest_is_drawn_last) {
    GsClearOt(100, 7, &ot);
    assert_true(ot.offset == 100 && ot.point == 7 && ot.tag == &ot.org[1023]);
    sort_box(&ot, 100, 0, 0, 1, 255);
    sort_box(&ot, 1123, 0, 0, 2, 128);
    assert_int_equal(list_packets(), 2);
    assert_true(sorted[0].entry == 1023 && sorted[1].entry == 0);
    GsDrawOtIO(&ot);
    assert_true(pixel_at(0, 0) == RED && pixel_at(1, 1) == 16);
}

TEST(packets_follow_one_another_in_a_work_area_of_any_alignment) {
    PACKET *base = GsGetWorkBase();
    GsSetWorkBase(base + 1);
    sort_box(&ot, 0, 0, 0, 1, 255);
    assert_int_equal(list_packets(), 1);
    assert_ptr_equal(sorted->address, base + sizeof(u_long));
    assert_ptr_equal(GsOUT_PACKET_P, base + sizeof(u_long) + sizeof(OT_TYPE) + 16);
}

static void sort_outside_the_table(void) {
    GsClearOt(1, 0, &ot);
    PACKET *base = GsGetWorkBase();
    sort_box(&ot, 0, 0, 0, 1, 255);
    sort_box(&ot, 1025, 0, 0, 1, 255);
    assert_true(list_packets() == 0 && GsGetWorkBase() == base);
}

static void sort_with_no_work_area(void) {
    GsSetWorkBase(NULL);
    sort_box(&ot, 0, 0, 0, 1, 255);
}

static void give_a_length_in_entries(void) {
    ot.length = 1024;
    GsClearOt(0, 0, &ot);
}

TEST(a_misused_table_or_work_area_is_reported) {
    assert_says_once(sort_outside_the_table, 0,
                     "1024 entries, so what is sorted at -1 is left out");
    assert_says_once(sort_with_no_work_area, 1, "call GsSetWorkBase");
    assert_says_once(give_a_length_in_entries, 1, "which counts bits (it has 1024)");
}

TEST(a_table_goes_into_another_at_its_point_with_all_of_its_packets) {
    GsOT_TAG entries[4];
    GsOT inner = {.length = 2, .org = entries};
    for (int nearest = 0; nearest < 2; nearest++) {
        start_frame();
        GsClearOt(0, 5, &inner);
        sort_box(&ot, 6, 1, 0, 1, 0);
        sort_box(&inner, 3, 2, 0, 1, 0);
        sort_box(&inner, nearest, 3, 0, 1, 0);
        sort_box(&ot, 5, 4, 0, 1, 0);
        sort_box(&ot, 4, 5, 0, 1, 0);
        assert_ptr_equal(GsSortOt(&inner, &ot), &ot);
        assert_int_equal(list_packets(), 5);
        for (int i = 0; i < 5; i++)
            assert_int_equal(sorted[i].words[2], i + 1);
    }
}

TEST(a_cut_table_has_only_its_packets) {
    GsOT cut;
    assert_null(GsCutOt(&ot, &cut));
    GsDrawOt(&cut);
    sort_box(&ot, 900, 0, 0, 2, 128);
    sort_box(&ot, 3, 0, 0, 1, 255);
    list_packets();
    assert_ptr_equal(GsCutOt(&ot, &cut), &cut);
    assert_ptr_equal(cut.tag, sorted[0].address);
    assert_ptr_equal(nextPrim(cut.tag), sorted[1].address);
    assert_true(isendprim(sorted[1].address));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GS_TEST(a_frame_is_drawn_in_the_hidden_buffer_whichever_chip_adds_the_origin),
        GS_TEST(the_frame_count_skips_zero),
        GS_TEST(the_screens_size_and_mode_reach_the_display),
        GS_TEST(the_second_forms_wait_for_a_swap),
        GS_TEST(a_clip_and_an_offset_hold_until_the_swap_and_the_lasting_ones_from_it),
        GS_TEST(three_dimensions_start_at_the_middle_of_the_coming_buffer),
        GS_TEST(the_active_buffer_can_be_cleared_at_once),
        GS_TEST(the_v_count_counts_scanlines),
        GS_TEST(depth_counts_from_the_tables_offset_and_the_nearest_is_drawn_last),
        GS_TEST(packets_follow_one_another_in_a_work_area_of_any_alignment),
        GS_TEST(a_misused_table_or_work_area_is_reported),
        GS_TEST(a_table_goes_into_another_at_its_point_with_all_of_its_packets),
        GS_TEST(a_cut_table_has_only_its_packets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
