// The parts of the window that need no display: its geometry, its pace and its controls.
#include "platform/desktop/controls.h"
#include "platform/desktop/pacer.h"
#include "platform/desktop/screen.h"
#include "support/test.h"

static void assert_placed(SDL_Rect place, int x, int y, int width, int height) {
    assert_memory_equal(&place, (&(SDL_Rect){x, y, width, height}), sizeof place);
}

TEST(every_mode_fills_the_same_television_at_a_whole_scale) {
    static const int widths[] = {256, 320, 368, 512, 640};
    for (size_t i = 0; i < PP_COUNT(widths); i++) {
        assert_placed(pp_screen_place(widths[i], 240, 1920, 1080), 320, 60, 1280, 960);
        assert_placed(pp_screen_place(widths[i], 480, 1920, 1080), 320, 60, 1280, 960);
    }
    assert_placed(pp_screen_place(320, 240, 959, 2000), 159, 760, 640, 480);
    assert_placed(pp_screen_place(320, 224, 960, 720), 0, 24, 960, 672);
    assert_placed(pp_screen_place(304, 240, 960, 720), 24, 0, 912, 720);
    assert_placed(pp_screen_place(320, 256, 1920, 1080), 320, 28, 1280, 1024);
}

// When the last of many frames is due, if each takes a millisecond's work.
static int64_t end_of(int frames, pp_refresh refresh) {
    pp_pacer pacer = {0};
    int64_t due = 0;
    for (int i = 0; i < frames; i++)
        due = pp_pacer_frame_ready(&pacer, refresh, i ? due + 1000000 : 0);
    return due;
}

TEST(frames_come_at_the_televisions_rate_without_drift) {
    assert_in_range(end_of(60000, PP_REFRESH_NTSC) / 1000, 1000999900, 1001000100);
    assert_int_equal(end_of(50000, PP_REFRESH_PAL), INT64_C(1000000000000));
}

TEST(a_late_frame_is_made_up_but_a_long_halt_is_not) {
    pp_pacer pacer = {0};
    pp_pacer_frame_ready(&pacer, PP_REFRESH_PAL, 0);
    assert_int_equal(pp_pacer_frame_ready(&pacer, PP_REFRESH_PAL, 50000000), 40000000);
    assert_int_equal(pp_pacer_frame_ready(&pacer, PP_REFRESH_PAL, 51000000), 60000000);
    assert_int_equal(pp_pacer_frame_ready(&pacer, PP_REFRESH_PAL, 900000000), 900000000);
}

// Plays 1000 PAL frames on a made-up clock, and returns the milliseconds that they took.
static int64_t simulate(int64_t work_ms, int64_t draw_ms, bool hurried, int *drawn) {
    pp_pacer pacer = {.hurried = hurried};
    int64_t now = 0;
    *drawn = 0;
    for (int frame = 0; frame < 1000; frame++) {
        now += work_ms * 1000000;
        int64_t due = pp_pacer_frame_ready(&pacer, PP_REFRESH_PAL, now);
        if (!pp_pacer_should_skip(&pacer, now)) {
            now += draw_ms * 1000000;
            ++*drawn;
        }
        pacer.resumed = now = now > due ? now : due;
    }
    return now / 1000000;
}

TEST(a_slow_display_loses_pictures_and_a_slow_game_loses_time) {
    int drawn;
    assert_in_range(simulate(1, 10, false, &drawn), 20000, 20050);
    assert_int_equal(drawn, 1000);
    assert_in_range(simulate(1, 38, false, &drawn), 20000, 20050);
    assert_in_range(drawn, 490, 510);
    assert_in_range(simulate(30, 0, false, &drawn), 30000, 30050);
    assert_int_equal(drawn, 1000);
}

TEST(a_hurried_game_waits_for_neither_the_clock_nor_the_display) {
    int drawn;
    assert_in_range(simulate(1, 16, true, &drawn), 1000, 1300);
    assert_in_range(drawn, 10, 20);
}

static void send_key(pp_controls *controls, SDL_Scancode key, bool down) {
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = key}};
    pp_controls_handle(controls, &event);
}

TEST(a_tap_between_two_frames_lasts_for_one) {
    pp_controls controls = {0};
    send_key(&controls, SDL_SCANCODE_Z, true);
    send_key(&controls, SDL_SCANCODE_Z, false);
    assert_int_equal(pp_controls_read(&controls, 0).buttons, PP_BUTTON_CROSS);
    assert_int_equal(pp_controls_read(&controls, 0).buttons, 0);
}

TEST(opposite_keys_cancel) {
    pp_controls controls = {0};
    send_key(&controls, SDL_SCANCODE_LEFT, true);
    send_key(&controls, SDL_SCANCODE_RIGHT, true);
    send_key(&controls, SDL_SCANCODE_UP, true);
    send_key(&controls, SDL_SCANCODE_L, true);
    pp_pad pad = pp_controls_read(&controls, 0);
    assert_int_equal(pad.buttons, PP_BUTTON_UP);
    assert_int_equal(pad.left.x, 255);
    assert_false(pp_controls_read(&controls, 1).connected);
}

static uint16_t motors[2];

static int note_rumble(void *user, Uint16 low_frequency, Uint16 high_frequency) {
    (void)user;
    motors[0] = low_frequency;
    motors[1] = high_frequency;
    return 0;
}

static SDL_Joystick *plug_in(void) {
    int device = SDL_JoystickAttachVirtualEx(&(SDL_VirtualJoystickDesc){
        .version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
        .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
        .naxes = SDL_CONTROLLER_AXIS_MAX,
        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
        .Rumble = note_rumble,
    });
    SDL_Joystick *joystick = SDL_JoystickOpen(device);
    assert_non_null(joystick);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERLEFT, -32768);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -32768);
    return joystick;
}

static pp_pad next_frame(pp_controls *controls, int port) {
    for (SDL_Event event; SDL_PollEvent(&event);)
        pp_controls_handle(controls, &event);
    return pp_controls_read(controls, port);
}

TEST(controllers_come_and_go_while_the_game_runs) {
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    if (SDL_NumJoysticks() > 0)
        skip(); // a real one would take the first port
    pp_controls controls = {0};
    SDL_Joystick *first = plug_in();
    assert_false(next_frame(&controls, 1).connected);
    SDL_Joystick *second = plug_in();
    assert_true(next_frame(&controls, 1).connected);

    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, 1);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 32767);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTX, -32768);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_LEFTY, 1000);
    SDL_JoystickSetVirtualAxis(first, SDL_CONTROLLER_AXIS_RIGHTY, 32767);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_START, 1);
    controls.ports[0].large_motor = 255;
    pp_pad pad = next_frame(&controls, 0);
    assert_int_equal(pad.buttons, PP_BUTTON_CROSS | PP_BUTTON_R2);
    assert_true(pad.left.x == 0 && pad.left.y == 128 && pad.right.x == 128 && pad.right.y == 255);
    assert_true(motors[0] == 0xFFFF && motors[1] == 0);
    controls.ports[0].large_motor = 0;
    next_frame(&controls, 0);
    assert_int_equal(motors[0], 0);

    // The second player stays the second.
    SDL_JoystickClose(first);
    SDL_JoystickDetachVirtual(0);
    assert_int_equal(next_frame(&controls, 0).buttons, 0);
    assert_int_equal(next_frame(&controls, 1).buttons, PP_BUTTON_START);
    SDL_JoystickClose(second);
    SDL_JoystickDetachVirtual(0);
    assert_false(next_frame(&controls, 1).connected);
    pp_controls_close(&controls);
    SDL_Quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_fills_the_same_television_at_a_whole_scale),
        cmocka_unit_test(frames_come_at_the_televisions_rate_without_drift),
        cmocka_unit_test(a_late_frame_is_made_up_but_a_long_halt_is_not),
        cmocka_unit_test(a_slow_display_loses_pictures_and_a_slow_game_loses_time),
        cmocka_unit_test(a_hurried_game_waits_for_neither_the_clock_nor_the_display),
        cmocka_unit_test(a_tap_between_two_frames_lasts_for_one),
        cmocka_unit_test(opposite_keys_cancel),
        cmocka_unit_test(controllers_come_and_go_while_the_game_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
