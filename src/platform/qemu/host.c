// A run under qemu-arm.
#include "platform/run/host.h"

#include "platform/arm11/arm11.h"
#include "platform/audio.h"
#include "platform/engine.h"
#include "platform/qemu/qemu.h"
#include "platform/run/recording.h"

void pp_arm11_adjust(pp_run_options *options) {
    options->headless = true;
}

void pp_host_say(const char *line) {
    fflush(stdout);
    fprintf(stderr, "%s\n", line);
}

bool pp_host_open_screen(pp_error *error) {
    return pp_fail(error, "there is no screen");
}

bool pp_host_show(pp_sight sight, pp_refresh refresh, pp_error *error) {
    (void)sight, (void)refresh;
    return pp_host_open_screen(error);
}

// It is asked once in each frame.
bool pp_host_wants_to_stop(void) {
    if (!pp_program_is_a_story)
        pp_qemu_mark(PP_MARK_FRAME, 0, 0);
    return false;
}

bool pp_platform_audio_open(void) {
    pp_recording_open();
    return false;
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    pp_recording_write(frames, count);
}

// It has no player and no clock, so the rest have nothing to do.
void pp_host_begin(void) {}

void pp_host_alert(pp_alert alert, const char *message) {
    (void)alert, (void)message;
}

void pp_host_read_pads(pp_pad pads[PP_PAD_PORTS]) {
    (void)pads;
}

void pp_host_wind_down(void) {}

void pp_host_end(void) {}

void pp_platform_set_paced(bool paced) {
    (void)paced;
}

void pp_platform_set_title(const char *title) {
    (void)title;
}

int64_t pp_platform_microseconds(void) {
    return 0;
}

void pp_platform_sleep_until(int64_t microseconds) {
    (void)microseconds;
}
