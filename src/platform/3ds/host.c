// A run on a 3DS: its start, its controls, HOME and sleep, and its end.
#include "platform/run/host.h"

#include <string.h>

#include "base/bits.h"
#include "handheld/keys.h"
#include "platform/3ds/system.h"
#include "platform/arm11/alerts.h"
#include "platform/arm11/arm11.h"
#include "platform/engine.h"

enum { MAX_SPOTS = 32, QUIET_FOR = 5000000 }; // microseconds after an alert

_Static_assert((uint32_t)KEY_A == PP_KEY_A && (uint32_t)KEY_DDOWN == PP_KEY_DOWN &&
                   (uint32_t)KEY_Y == PP_KEY_Y && (uint32_t)KEY_ZR == PP_KEY_ZR,
               "as libctru has them");

// libctru's start reads this. Its own 32 KB is too little for a game.
u32 __stacksize__ = PP_ARM11_STACK_SIZE;

static struct {
    bool has_screens, closing, headless;
    pp_touch touch;
    pp_spot spots[MAX_SPOTS];
    int spot_count;
    void (*settle)(void), (*close)(void);
    int64_t quiet_until;
} host;

void pp_arm11_adjust(pp_run_options *options) {
    osSetSpeedupEnable(true);
    pp_3ds_recover_saves(options->saves ? options->saves : ".");
    host.headless = options->headless;
    options->share = pp_program_is_a_story ? NULL : pp_3ds_start_sharing();
}

static void open_screens(void) {
    if (!host.has_screens)
        gfxInitDefault();
    host.has_screens = true;
}

bool pp_host_open_screen(pp_error *error) {
    (void)error;
    open_screens();
    return true;
}

void pp_host_begin(void) {
    open_screens();
    pp_platform_set_title(pp_program_name);
    if (!pp_program_is_a_story)
        pp_3ds_set_spots(pp_spare_buttons, PP_SPARE_BUTTONS);
}

void pp_platform_set_title(const char *title) {
    pp_platform_options();
    if (!pp_program_is_a_story && !host.closing)
        pp_3ds_show_buttons(title);
}

void pp_3ds_set_spots(const pp_spot *spots, int count) {
    host.spot_count = pp_min(count, MAX_SPOTS);
    if (count > 0)
        memcpy(host.spots, spots, (size_t)host.spot_count * sizeof *spots);
}

void pp_3ds_set_renderer(void (*settle)(void), void (*close)(void)) {
    host.settle = settle;
    host.close = close;
}

// Serves HOME and sleep, so no frame may be open. From the time that it gives false there
// will be no more vertical blanks, and nothing may wait for one.
static bool serve_system(void) {
    pp_3ds_hold_timers(true);
    host.closing = host.closing || !aptMainLoop();
    pp_3ds_hold_timers(false);
    return !host.closing;
}

bool pp_host_show(pp_sight sight, pp_refresh refresh, pp_error *error) {
    if (host.closing)
        return true;
    if (sight.pane)
        return sight.pane->draw(sight.pane, error);
    pp_3ds_show_picture(sight.picture, refresh);
    return true;
}

// It is asked once in each frame, after the frame is shown.
bool pp_host_wants_to_stop(void) {
    return !serve_system();
}

void pp_host_read_pads(pp_pad pads[PP_PAD_PORTS]) {
    circlePosition left, right;
    touchPosition touch;
    hidScanInput();
    hidCircleRead(&left);
    hidCstickRead(&right);
    hidTouchRead(&touch);
    u32 held = hidKeysHeld();
    pads[0] = pp_keys_pad((pp_keys){held, {left.dx, left.dy}, {right.dx, right.dy}},
                          pp_program_is_a_story);
    pads[0].buttons |= pp_touch_step(&host.touch, host.spots, host.spot_count, held & KEY_TOUCH,
                                     touch.px, touch.py);
    pads[1] = pp_pad_at_rest(false);
}

// It ends as the button is let go, so that the game does not see it. A game that tries a broken
// card in every frame can still be played.
void pp_host_alert(pp_alert alert, const char *message) {
    if (host.headless || (alert == PP_ALERT_CARD && pp_platform_microseconds() < host.quiet_until))
        return;
    pp_notice notice = pp_notice_for(alert, pp_3ds_card_is_full(), message);
    open_screens();
    if (host.settle)
        host.settle();
    for (bool pressed = false; serve_system();) {
        pp_3ds_show_notice(notice.heading, notice.text, notice.foot);
        hidScanInput();
        pressed |= (hidKeysDown() & KEY_A) != 0;
        if (pressed && !(hidKeysHeld() & KEY_A))
            break;
    }
    host.quiet_until = pp_platform_microseconds() + QUIET_FOR;
}

// The engine's memory is about to go.
void pp_host_wind_down(void) {
    if (host.close)
        host.close();
    pp_3ds_set_renderer(NULL, NULL);
}

// gfxExit waits for a blank only while the screens are ours.
void pp_host_end(void) {
    pp_3ds_stop_sharing();
    if (host.has_screens)
        gfxExit();
    host.has_screens = false;
    host.closing = true;
}
