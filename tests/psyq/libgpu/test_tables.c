// Ordering tables and lists of packets.
#include <stdlib.h>
#include <string.h>

#include "gpu_fixture.h"
#include "psyq/libgpu/packet.h"

enum { LENGTH = 64, TILES = 100 };

static OT_TYPE ot[LENGTH];
static TILE tiles[TILES];

// Tile `n` covers the pixels from n to 7 of a row, so the row shows the order of drawing.
static void set_steps(int count) {
    for (int n = 0; n < count; n++)
        set_tile(&tiles[n], n + 1, n, 0, 8 - n, 1);
}

static void assert_drawn_in_order(int count) {
    for (int n = 0; n < 8; n++)
        assert_int_equal(pixel_at(n, 0), pp_min(n + 1, count));
    draw_tile(0, 0, 0, 8, 1);
}

TEST(a_forward_table_is_drawn_from_its_first_entry) {
    set_steps(3);
    ClearOTag(ot, LENGTH);
    addPrim(&ot[LENGTH - 1], &tiles[2]);
    addPrim(&ot[0], &tiles[0]);
    AddPrim(&ot[30], &tiles[1]);
    DrawOTag(ot);
    assert_drawn_in_order(3);
}

TEST(a_reversed_table_is_drawn_from_its_last_entry_by_every_call) {
    set_steps(3);
    assert_ptr_equal(ClearOTagR(ot, LENGTH), ot);
    addPrim(&ot[0], &tiles[2]);
    addPrim(&ot[LENGTH - 1], &tiles[0]);
    addPrim(&ot[30], &tiles[1]);
    DrawOTag(&ot[LENGTH - 1]);
    assert_drawn_in_order(3);
    assert_int_equal(DrawOTag2(&ot[LENGTH - 1]), 0);
    assert_drawn_in_order(3);
    DrawOTagIO(&ot[LENGTH - 1]);
    assert_drawn_in_order(3);
}

TEST(clearing_a_table_writes_its_entries_and_no_more) {
    OT_TYPE *(*const clears[])(OT_TYPE *, int) = {ClearOTag, ClearOTagR};
    for (int n = 0; n < 6; n++) {
        int count = n / 2;
        memset(ot, 0x5A, sizeof ot);
        clears[n % 2](&ot[1], count);
        assert_memory_equal(&ot[0], &ot[LENGTH - 1], sizeof *ot);
        assert_memory_equal(&ot[1 + count], &ot[LENGTH - 1], sizeof *ot);
        assert_true(count == 0 || isendprim(&ot[n % 2 ? 1 : count]));
    }
}

TEST(chains_are_linked_by_the_macros_and_by_the_functions) {
    set_steps(5);
    ClearOTag(ot, 2);
    catPrim(&tiles[0], &tiles[1]);
    CatPrim(&tiles[2], &tiles[3]);
    CatPrim(&tiles[3], &tiles[4]);
    AddPrims(&ot[1], &tiles[2], &tiles[4]);
    addPrims(&ot[0], &tiles[0], &tiles[1]);
    assert_ptr_equal(nextPrim(&tiles[1]), &ot[1]);
    assert_ptr_equal(NextPrim(&ot[1]), &tiles[2]);
    assert_true(IsEndPrim(&tiles[4]) && !IsEndPrim(&tiles[3]));
    DrawOTag(ot);
    assert_drawn_in_order(5);
    TermPrim(&tiles[2]);
    DrawOTag(ot);
    assert_drawn_in_order(3);
    DrawPrim(&tiles[0]);
    assert_drawn_in_order(1);
}

static const void *visited[TILES];
static size_t visited_count;

static void visit(const void *packet) {
    visited[visited_count++ % TILES] = packet;
}

static void assert_visited_by_depth(const int *depths, int count, bool reversed) {
    size_t at = 0;
    for (int step = 0; step < LENGTH; step++) {
        for (int n = count - 1; n >= 0; n--) {
            if (depths[n] == (reversed ? LENGTH - 1 - step : step))
                assert_ptr_equal(visited[at++], &tiles[n]);
        }
    }
    assert_int_equal(visited_count, count);
}

TEST(any_table_is_walked_by_depth_and_then_from_what_was_added_last) {
    uint64_t seed = 1;
    for (int round = 0; round < 200; round++) {
        bool reversed = round % 2;
        int depths[TILES] = {0}, count = test_random_in(&seed, 0, TILES);
        (reversed ? ClearOTagR : ClearOTag)(ot, LENGTH);
        for (int n = 0; n < count; n++) {
            depths[n] = test_random_in(&seed, 0, LENGTH - 1);
            setTile(&tiles[n]);
            addPrim(&ot[depths[n]], &tiles[n]);
        }
        visited_count = 0;
        assert_true(pp_packet_walk(&ot[reversed ? LENGTH - 1 : 0], visit, "test"));
        assert_visited_by_depth(depths, count, reversed);
    }
}

TEST(packets_may_be_on_the_stack_or_the_heap) {
    OT_TYPE table[2];
    TILE near = {0}, *far = calloc(1, sizeof *far);
    set_tile(&near, RED, 0, 0, 2, 2);
    set_tile(far, BLUE, 4, 0, 2, 2);
    ClearOTagR(table, 2);
    addPrim(&table[0], &near);
    addPrim(&table[1], far);
    DrawOTag(&table[1]);
    free(far);
    assert_only_rect(RED, 0, 0, 2, 2);
    assert_only_rect(BLUE, 4, 0, 2, 2);
}

static void draw_a_primitive_added_twice(void) {
    set_steps(2);
    ClearOTagR(ot, LENGTH);
    addPrim(&ot[40], &tiles[0]);
    addPrim(&ot[3], &tiles[1]);
    addPrim(&ot[3], &tiles[1]);
    for (int frame = 0; frame < 3; frame++)
        DrawOTag(&ot[LENGTH - 1]);
    assert_drawn_in_order(2);
}

static void draw_loops_of_every_size(void) {
    for (int from = 0; from < LENGTH; from++) {
        for (int to = from; to < LENGTH; to++) {
            ClearOTagR(ot, LENGTH);
            setaddr(&ot[from], &ot[to]);
            assert_int_equal(DrawOTag2(&ot[LENGTH - 1]), -1);
        }
    }
}

TEST(a_table_that_loops_is_reported_once_and_given_up) {
    assert_says_once(draw_a_primitive_added_twice, 0, "loops, as when a primitive is added twice");
    assert_says_once(draw_loops_of_every_size, 0, "DrawOTag2: the ordering table at");
}

static void draw_a_table_that_was_never_cleared(void) {
    memset(ot, 0, sizeof ot);
    set_steps(1);
    addPrim(&ot[5], &tiles[0]);
    DrawOTag(&ot[5]);
    DrawOTag(NULL);
    assert_drawn_in_order(1);
}

TEST(a_null_link_is_reported_and_not_followed) {
    assert_says_once(draw_a_table_that_was_never_cleared, 0, "has a null link");
}

TEST(merged_packets_are_drawn_as_one) {
    struct {
        DR_TPAGE page;
        TILE first, second;
        POLY_GT4 too_long;
    } parts = {0};
    setDrawTPage(&parts.page, 0, 0, getTPage(0, 1, 0, 0)); // adds
    set_tile(&parts.first, RED, 0, 0, 2, 2);
    set_tile(&parts.second, BLUE, 0, 0, 2, 2);
    setSemiTrans(&parts.second, 1);
    setPolyGT4(&parts.too_long);
    assert_int_equal(MargePrim(&parts.page, &parts.first), 0);
    assert_int_equal(MargePrim(&parts.page, &parts.second), 0);
    assert_int_equal(MargePrim(&parts.page, &parts.too_long), -1);
    assert_int_equal(getlen(&parts.page), 9);
    ClearOTag(ot, 1);
    addPrim(ot, &parts.page);
    DrawOTag(ot);
    assert_only_rect(RED | BLUE, 0, 0, 2, 2);
}

TEST(a_games_own_packet_may_be_packed_or_have_a_word_in_each_u_long) {
    struct {
        O_TAG;
        uint32_t words[4];
    } packed = {.words = {0xE5000000 | 10, 0x600000F8, 0, 0x00020003}};
    struct {
        O_TAG;
        u_long words[4];
    } slotted = {.words = {0xE5000000 | 20, 0x60F80000, 0, 0x00020003}};
    setlen(&packed, 4);
    setlen(&slotted, 4);
    DrawPrim(&packed);
    DrawPrim(&slotted);
    assert_only_rect(RED, 10, 0, 3, 2);
    assert_only_rect(BLUE, 20, 0, 3, 2);
}

TEST(links_may_be_made_by_hand_in_the_layouts_own_way) {
    set_steps(1);
    ClearOTagR(ot, 2);
#ifdef PP_LAYOUT_CONSOLE
    tiles[0].tag = (tiles[0].tag & 0xFF000000) | (ot[0] & 0xFFFFFF);
    ot[0] = (u_long)&tiles[0] & 0xFFFFFF;
    DrawOTag((u_long *)(ot[1] | 0x80000000));
#else
    tiles[0].tag = ot[0].tag;
    ot[0].tag = (u_long)&tiles[0];
    DrawOTag((OT_TYPE *)ot[1].tag);
#endif
    assert_drawn_in_order(1);
}

TEST(drawing_is_over_when_the_call_returns_so_there_is_none_to_break) {
    set_steps(2);
    termPrim(&tiles[0]);
    termPrim(&tiles[1]);
    DrawOTag((OT_TYPE *)&tiles[0]);
    u_long *rest = BreakDraw();
    assert_null(rest);
    assert_int_equal(IsIdleGPU(1), 0);
    assert_int_equal(DrawSync(1), 0);
    ContinueDraw((u_long *)&tiles[1], rest);
    assert_drawn_in_order(2);
}

static int callbacks;

static void count_callback(void) {
    assert_true(CheckCallback());
    callbacks++;
}

TEST(the_draw_sync_callback_comes_after_queued_work_and_not_inside_it) {
    callbacks = 0;
    assert_int_equal(DrawSyncCallback(count_callback), 0);
    DrawOTag(ClearOTagR(ot, 1));
    assert_int_equal(callbacks, 0);
    DrawSync(0);
    DrawSync(0);
    assert_int_equal(callbacks, 1);
    MoveImage(&(RECT){0, 0, 1, 1}, 1, 1);
    VSync(0);
    assert_int_equal(callbacks, 2);

    MoveImage2(&(RECT){0, 0, 1, 1}, 1, 1);
    DrawOTag2(ot);
    DrawSync(0);
    DrawOTag(ot);
    ResetGraph(1);
    DrawSync(0);
    assert_int_equal(callbacks, 2);
    assert_int_equal(DrawSyncCallback(NULL), (uintptr_t)count_callback);
}

static void draw_again(void) {
    callbacks++;
    DrawOTag(ot);
}

TEST(a_callback_that_draws_again_does_not_hold_up_the_blank) {
    callbacks = 0;
    DrawSyncCallback(draw_again);
    DrawOTag(ClearOTagR(ot, 1));
    int before = VSync(-1);
    VSync(0);
    assert_int_equal(VSync(-1), before + 1);
    assert_true(callbacks > 1);
}

TEST(dump_otag_prints_each_packets_kind_and_words) {
    set_tile(&tiles[0], RED, 1, 2, 3, 4);
    ClearOTag(ot, LENGTH);
    addPrim(&ot[9], &tiles[0]);
    DumpOTag(ot);
    assert_string_equal(strchr(printed(), ' '), " TILE: 600000f8 00020001 00040003\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(a_forward_table_is_drawn_from_its_first_entry),
        GPU_TEST(a_reversed_table_is_drawn_from_its_last_entry_by_every_call),
        GPU_TEST(clearing_a_table_writes_its_entries_and_no_more),
        GPU_TEST(chains_are_linked_by_the_macros_and_by_the_functions),
        GPU_TEST(any_table_is_walked_by_depth_and_then_from_what_was_added_last),
        GPU_TEST(packets_may_be_on_the_stack_or_the_heap),
        GPU_TEST(a_table_that_loops_is_reported_once_and_given_up),
        GPU_TEST(a_null_link_is_reported_and_not_followed),
        GPU_TEST(merged_packets_are_drawn_as_one),
        GPU_TEST(a_games_own_packet_may_be_packed_or_have_a_word_in_each_u_long),
        GPU_TEST(links_may_be_made_by_hand_in_the_layouts_own_way),
        GPU_TEST(drawing_is_over_when_the_call_returns_so_there_is_none_to_break),
        GPU_TEST(the_draw_sync_callback_comes_after_queued_work_and_not_inside_it),
        GPU_TEST(a_callback_that_draws_again_does_not_hold_up_the_blank),
        GPU_TEST(dump_otag_prints_each_packets_kind_and_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
