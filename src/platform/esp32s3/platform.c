// The seam on an ESP32-S3. Pictures do not pass through here: scanout is the GPU's viewer.
#include "platform/platform.h"

#include <esp_cpu.h>
#include <sdkconfig.h>
#include <stdlib.h>

#include "handheld/frames.h"
#include "platform/esp32s3/esp32s3.h"
#include "platform/messages.h"
#include "platform/probe.h"
#include "platform/watchdog.h"

int main(int argc, char **argv);

static struct {
    pp_run_options options;
    pp_frames frames;
    pp_pad pad;
    bool hurried, failed;
} run = {.options = {.viewer = &pp_esp_viewer, .share = pp_esp_share},
         .frames = {.log = &pp_esp_log, .scanout = &pp_esp_scanout}};

void pp_target_say(pp_gravity gravity, const char *prefix, const char *format, va_list arguments) {
    char text[PP_LOG_MAX_LINE];
    vsnprintf(text, sizeof text, format, arguments);
    pp_log_print(&pp_esp_log, "%s%s", prefix, text);
    if (gravity >= PP_FAILURE)
        run.failed = true;
}

// Only the scene engine has the fatal kinds.
void pp_platform_alert(pp_alert alert, const char *message) {
    (void)alert;
    pp_platform_warn("%s", message);
}

// The last step of `exit`, which ESP-IDF would end with a panic. The log and the panel go on.
static void stop(void) {
    pp_platform_clean_up();
    fflush(stdout);
    pp_watchdog_start(NULL);
    pp_platform_log("the game has ended; reset the board to start it again");
    vTaskSuspend(NULL);
}

void pp_platform_quit(int status) {
    pp_platform_clean_up();
    exit(status);
}

bool pp_platform_cut_short(void) {
    return run.failed && run.frames.count == 0;
}

void pp_esp_run_game(const char *saves) {
    static char name[] = PP_GAME_NAME;
    run.options.saves = saves;
    run.pad = pp_pad_at_rest(true);
#ifdef CONFIG_POCKETPORT_HASHES
    run.frames.hashes = true;
#endif
    atexit(stop);
    pp_frames_begin(&run.frames, pp_esp_microseconds());
    exit(main(1, (char *[]){name, NULL}));
}

// A delay of n ticks may be nearly one short, so the rest is spun.
static void sleep_for(uint32_t microseconds) {
    uint32_t from = pp_esp_microseconds();
    vTaskDelay(pdMS_TO_TICKS(microseconds / 1000));
    while (pp_esp_microseconds() - from < microseconds) {
    }
}

bool pp_platform_present(const pp_picture *picture, pp_refresh refresh) {
    uint32_t period = refresh == PP_REFRESH_PAL ? PP_PAL_PERIOD_US : PP_NTSC_PERIOD_US;
    pp_frames_finish(&run.frames, picture, pp_esp_microseconds());
    sleep_for(pp_frames_wait(&run.frames, run.hurried ? 0 : period, pp_esp_microseconds()));
    pp_frames_begin(&run.frames, pp_esp_microseconds());
    run.pad = pp_controls_pad(&pp_esp_controls);
    return true;
}

void pp_platform_set_paced(bool paced) {
    run.hurried = !paced;
}

const pp_run_options *pp_platform_options(void) {
    return &run.options;
}

pp_pad pp_platform_pad(int port) {
    return port == 0 ? run.pad : pp_pad_at_rest(false);
}

// The boards have no motors, no title and no program file, and a dump is taken on a desktop.
void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {}

void pp_platform_set_title(const char *title) {}

const char *pp_platform_program_path(void) {
    return NULL;
}

FILE *pp_platform_dump_stream(void) {
    return NULL;
}

const pp_controls *pp_probe_controls(void) {
    return &pp_esp_controls;
}

pp_scanout_counts pp_probe_scanout(void) {
    return pp_scanout_count(&pp_esp_scanout);
}

uint32_t pp_probe_cycles(void) {
    return esp_cpu_get_cycle_count();
}
