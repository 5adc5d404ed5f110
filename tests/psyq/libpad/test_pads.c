// All four pad drivers: libetc's, the BIOS's, libtap and libpad. The bytes are those of psx-spx.
#include <libapi.h>
#include <libetc.h>
#include <libpad.h>
#include <libtap.h>
#include <string.h>

#include "base/pad.h"
#include "support/test.h"

enum { FIRST = 0x00, SECOND = 0x10, UNTOUCHED = 0xEE };

static pp_pad player[PP_PAD_PORTS];
static struct { uint8_t small, large; } motors[PP_PAD_PORTS];
static unsigned char buffers[PP_PAD_PORTS][34];

pp_pad __wrap_pp_platform_pad(int port);
void __wrap_pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor);

pp_pad __wrap_pp_platform_pad(int port) {
    return player[port];
}

void __wrap_pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {
    motors[port].small = small_motor;
    motors[port].large = large_motor;
}

#define assert_buffer(port, ...)                                                                   \
    assert_memory_equal(buffers[port], ((uint8_t[]){__VA_ARGS__}), sizeof((uint8_t[]){__VA_ARGS__}))

#define FRESH_TEST(sentence) cmocka_unit_test_setup(sentence, begin_with_one_pad)

static int begin_with_one_pad(void **state) {
    (void)state;
    PadStopCom();
    InitPAD(NULL, 0, NULL, 0);
    player[0] = pp_pad_at_rest(true);
    player[1] = pp_pad_at_rest(false);
    memset(buffers, UNTOUCHED, sizeof buffers);
    VSync(0);
    return 0;
}

static void start_libpad(void) {
    PadInitDirect(buffers[0], buffers[1]);
    PadStartCom();
    VSync(2);
}

TEST(pad_read_has_a_bit_for_each_button_and_the_second_port_above_the_first) {
    // In the order that a pad sends them.
    const u_long bits[16] = {PADselect, PADi,      PADj,     PADstart, PADLup, PADLright,
                             PADLdown,  PADLleft,  PADL2,    PADR2,    PADL1,  PADR1,
                             PADRup,    PADRright, PADRdown, PADRleft};
    PadInit(0);
    player[1].connected = true;
    player[0].left.x = player[1].left.x = 0; // a digital pad's sticks do not click
    for (int n = 0; n < 16; n++) {
        player[0].buttons = 1 << n;
        player[1].buttons = 1 << (15 - n);
        VSync(0);
        assert_int_equal(PadRead(0), bits[n] | _PAD(1, bits[15 - n]));
    }
}

TEST(pad_read_changes_only_at_a_blank_and_not_once_it_is_stopped) {
    PadInit(0);
    assert_int_equal(PadRead(0), 0);
    player[0].buttons = player[1].buttons = PP_BUTTON_START;
    assert_int_equal(PadRead(0), 0);
    VSync(0);
    assert_int_equal(PadRead(0), PADstart);
    PadStop();
    player[0].buttons = 0;
    VSync(0);
    assert_int_equal(PadRead(0), PADstart);
}

TEST(the_bios_fills_its_buffers_between_start_and_stop) {
    InitPAD((char *)buffers[0], 8, (char *)buffers[1], 8);
    player[0].buttons = PP_BUTTON_UP | PP_BUTTON_CROSS | PP_BUTTON_L3;
    VSync(0);
    assert_buffer(0, 0, 0, 0, 0, 0, 0, 0, 0, UNTOUCHED);
    StartPAD();
    VSync(0);
    assert_buffer(0, 0, 0x41, 0xEF, 0xBF, 0);
    assert_buffer(1, 0xFF);
    StopPAD();
    player[0].buttons = 0;
    VSync(0);
    assert_buffer(0, 0, 0x41, 0xEF, 0xBF);
}

TEST(to_the_bios_a_pad_is_analog_only_while_a_stick_is_pushed) {
    InitPAD((char *)buffers[0], 7, NULL, 0);
    StartPAD();
    player[0].left = (pp_stick){1, 2};
    player[0].right = (pp_stick){3, 4};
    VSync(0);
    assert_buffer(0, 0, 0x73, 0xFF, 0xFF, 3, 4, 1, UNTOUCHED);
    player[0].left = player[0].right = (pp_stick){140, 120};
    VSync(0);
    assert_buffer(0, 0, 0x41);
}

static uint8_t seen;

static void look_at_the_buffer(void) {
    seen = buffers[0][2];
}

TEST(libtap_gives_one_pad_and_a_vsync_callback_sees_this_blanks_buttons) {
    InitTAP((char *)buffers[0], 34, (char *)buffers[1], 34);
    StartTAP();
    VSyncCallback(look_at_the_buffer);
    player[0].buttons = PP_BUTTON_SELECT;
    VSync(0);
    assert_buffer(0, 0, 0x41, 0xFE, 0xFF);
    assert_int_equal(seen, 0xFE);
    StopTAP();
    player[0].buttons = 0;
    VSync(0);
    VSyncCallback(NULL);
    assert_int_equal(seen, 0xFE);
}

TEST(libpad_finds_a_pad_when_it_is_plugged_in_and_loses_it_when_it_goes) {
    PadInitMtap(buffers[0], buffers[1]);
    assert_buffer(0, 0xFF, 0, 0xFF, 0xFF);
    PadStartCom();
    VSync(0);
    assert_int_equal(PadGetState(FIRST), PadStateFindPad);
    assert_int_equal(PadGetState(SECOND), PadStateDiscon);
    player[1].connected = true;
    VSync(0);
    assert_int_equal(PadGetState(FIRST), PadStateStable);
    assert_int_equal(PadGetState(SECOND), PadStateFindPad);
    assert_int_equal(PadGetState(FIRST + 1), PadStateDiscon); // a multitap's
    player[0].connected = false;
    VSync(0);
    assert_int_equal(PadGetState(FIRST), PadStateDiscon);
    assert_int_equal(PadSetMainMode(FIRST, 1, 3), 0);
    assert_int_equal(PadInfoMode(FIRST, InfoModeCurID, 0), 0);
    assert_buffer(0, 0xFF);
    assert_buffer(1, 0, 0x41, 0xFF, 0xFF, UNTOUCHED);
}

TEST(libpad_describes_a_dualshock) {
    start_libpad();
    assert_int_equal(PadInfoMode(FIRST, InfoModeCurID, 0), 4);
    assert_int_equal(PadInfoMode(FIRST, InfoModeIdTable, -1), 2);
    assert_int_equal(PadInfoMode(FIRST, InfoModeIdTable, 1), 7);
    assert_int_equal(PadInfoAct(FIRST, -1, 0), 2);
    assert_int_equal(PadInfoAct(FIRST, 0, InfoActSize), 0); // one bit
    assert_int_equal(PadInfoAct(FIRST, 1, InfoActSize), 1); // one byte
    assert_int_equal(PadInfoAct(FIRST, 1, InfoActCurr), 0x14);
    assert_int_equal(PadInfoAct(FIRST, 2, InfoActCurr), 0);
    assert_int_equal(PadInfoComb(FIRST, 0, -1), 2);
}

TEST(a_game_can_ask_for_the_sticks) {
    start_libpad();
    assert_int_equal(PadSetMainMode(FIRST, 1, 3), 1);
    assert_int_equal(PadGetState(FIRST), PadStateExecCmd);
    player[0].left = (pp_stick){129, 127};
    player[0].buttons = PP_BUTTON_R3;
    VSync(0);
    assert_int_equal(PadGetState(FIRST), PadStateStable);
    assert_int_equal(PadInfoMode(FIRST, InfoModeCurExID, 0), 7);
    assert_int_equal(PadInfoMode(FIRST, InfoModeCurExOffs, 0), 1);
    assert_buffer(0, 0, 0x73, 0xFB, 0xFF, 128, 128, 129, 127, UNTOUCHED);
}

TEST(pushing_a_stick_stands_for_the_analog_button_unless_the_mode_is_locked) {
    start_libpad();
    player[0].right.y = 255;
    VSync(0);
    player[0].right.y = 128;
    VSync(0);
    assert_buffer(0, 0, 0x73);
    PadSetMainMode(FIRST, 0, 3);
    player[0].right.y = 255;
    VSync(0);
    assert_buffer(0, 0, 0x41);
}

TEST(the_motors_follow_the_games_bytes_in_the_order_that_it_aligned) {
    static unsigned char speeds[2] = {200, 1};
    player[1].connected = true;
    start_libpad();
    PadSetAct(SECOND, speeds, 2);
    assert_int_equal(PadSetActAlign(SECOND, (unsigned char[]){1, 0, 255, 255, 255, 255}), 1);
    VSync(0);
    assert_true(motors[1].small == 255 && motors[1].large == 200 && motors[0].large == 0);
    speeds[0] = 60, speeds[1] = 0;
    VSync(0);
    assert_true(motors[1].small == 0 && motors[1].large == 60);
    PadStopCom();
    assert_int_equal(motors[1].large, 0);
}

TEST(a_pad_that_is_not_aligned_rumbles_in_the_older_pads_way) {
    static unsigned char speeds[2] = {1, 1};
    start_libpad();
    PadSetAct(FIRST, speeds, 2);
    VSync(0);
    assert_true(motors[0].small == 0 && motors[0].large == 0);
    speeds[0] = 0x40;
    VSync(0);
    assert_true(motors[0].small == 255 && motors[0].large == 0);
}

TEST(a_port_can_be_left_out_and_a_game_can_tell_when_the_pads_were_read) {
    start_libpad();
    assert_int_equal(PadChkVsync(), 1);
    assert_int_equal(PadChkVsync(), 0);
    assert_int_equal(PadEnableCom(2), 3);
    player[0].buttons = PP_BUTTON_START;
    VSync(0);
    assert_buffer(0, 0, 0x41, 0xFF);
    assert_int_equal(PadChkVsync(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FRESH_TEST(pad_read_has_a_bit_for_each_button_and_the_second_port_above_the_first),
        FRESH_TEST(pad_read_changes_only_at_a_blank_and_not_once_it_is_stopped),
        FRESH_TEST(the_bios_fills_its_buffers_between_start_and_stop),
        FRESH_TEST(to_the_bios_a_pad_is_analog_only_while_a_stick_is_pushed),
        FRESH_TEST(libtap_gives_one_pad_and_a_vsync_callback_sees_this_blanks_buttons),
        FRESH_TEST(libpad_finds_a_pad_when_it_is_plugged_in_and_loses_it_when_it_goes),
        FRESH_TEST(libpad_describes_a_dualshock),
        FRESH_TEST(a_game_can_ask_for_the_sticks),
        FRESH_TEST(pushing_a_stick_stands_for_the_analog_button_unless_the_mode_is_locked),
        FRESH_TEST(the_motors_follow_the_games_bytes_in_the_order_that_it_aligned),
        FRESH_TEST(a_pad_that_is_not_aligned_rumbles_in_the_older_pads_way),
        FRESH_TEST(a_port_can_be_left_out_and_a_game_can_tell_when_the_pads_were_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
