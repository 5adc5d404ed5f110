// The seam on a desktop, with a window or headless: a run's start, each frame, and its end.
#include "platform/platform.h"

#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/desktop/capture.h"
#include "platform/desktop/interrupt.h"
#include "platform/desktop/window.h"

enum { MAX_CLEAN_UPS = 32 };

static struct {
    bool started, exiting, finished;
    bool failed; // by a fault that has been logged
    pp_settings settings;
    pp_script script;
    pp_capture capture;
    pp_window window;
    char title[256];
    pp_script_step now; // the frames shown so far, and the input since the last
    int64_t start_time;
    bool (*clean_ups[MAX_CLEAN_UPS])(pp_error *error);
    int clean_up_count;
} run;

static PP_PRINTF(2, 0) void say(const char *kind, const char *format, va_list arguments) {
    char line[2048];
    vsnprintf(line, sizeof line, format, arguments);
    fflush(stdout); // so that the game's own output keeps its place in a log of both
    fprintf(stderr, "pocketport: %s%s\n", kind, line);
}

void pp_platform_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
}

void pp_platform_warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("warning: ", format, arguments);
    va_end(arguments);
}

void pp_platform_fatal(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say("error: ", format, arguments);
    va_end(arguments);
    run.failed = true;
    pp_platform_quit(EXIT_FAILURE);
}

static void note_failure(const pp_error *error) {
    pp_platform_log("error: %s", error->message);
    run.failed = true;
}

bool pp_platform_cut_short(void) {
    return run.failed && run.now.frame == 0;
}

// A clean-up that ends in pp_platform_fatal comes back here, and the rest still run.
static void finish(void) {
    pp_error error;
    pp_interrupt_allow_time();
    while (run.clean_up_count > 0) {
        if (!run.clean_ups[--run.clean_up_count](&error))
            note_failure(&error);
    }
    if (run.finished || !run.capture.settings)
        return;
    run.finished = true;
    double seconds = (double)(pp_pacer_now() - run.start_time) / 1e9;
    bool ran = !pp_platform_cut_short();
    if (!run.failed && !pp_capture_check_end(&run.capture, &error))
        note_failure(&error);
    if (!pp_capture_close(&run.capture, ran, &error))
        note_failure(&error);
    if (!run.failed)
        pp_capture_report(&run.capture, seconds);
    pp_window_close(&run.window);
    pp_interrupt_deliver();
}

void pp_platform_quit(int status) {
    finish();
    if (run.failed && status == EXIT_SUCCESS)
        status = EXIT_FAILURE;
    if (run.exiting) { // exit may not be called twice
        fflush(NULL);
        _exit(status);
    }
    run.exiting = true;
    exit(status);
}

static void at_exit(void) {
    if (run.exiting)
        return;
    run.exiting = true;
    finish();
    if (run.failed)
        pp_platform_quit(EXIT_FAILURE);
}

// The script has the pads until its last event, and then the player does.
static void read_input(uint32_t frame) {
    bool scripted = pp_script_has_more(&run.script);
    run.now = pp_script_play(&run.script, frame);
    for (int port = 0; run.window.handle && port < PP_PAD_PORTS; port++) {
        pp_pad pad = pp_controls_read(&run.window.controls, port);
        if (!scripted)
            run.now.pads[port] = pad;
    }
    run.now.quit |= run.window.close_wanted || pp_interrupt_pending() ||
                    (run.settings.frames && (long)frame >= run.settings.frames) ||
                    pp_capture_compared_all(&run.capture);
    pp_capture_input(&run.capture, &run.now);
}

static void start(void) {
    if (run.started)
        return;
    run.started = true;
    atexit(at_exit);
    pp_error error;
    if (!pp_settings_read(&run.settings, &error) ||
        (run.settings.script && !pp_script_read(&run.script, run.settings.script, &error)) ||
        !pp_capture_open(&run.capture, &run.settings, &error))
        pp_platform_fatal("%s", error.message);
    if (run.settings.script && run.script.count == 0)
        pp_platform_warn("%s holds no events", run.settings.script);
    pp_interrupt_catch();
    const char *program = pp_platform_program_path();
    if (!run.title[0])
        pp_platform_set_title(program ? strrchr(program, '/') + 1 : "Pocketport");
    run.start_time = pp_pacer_now();
    read_input(0);
}

const pp_run_options *pp_platform_options(void) {
    start();
    return &run.settings.options;
}

static bool present(pp_sight sight, pp_refresh refresh, bool counts) {
    if (run.finished)
        return false;
    pp_error error;
    bool windowed = !run.settings.options.headless;
    if (windowed && !run.window.handle) {
        if (!pp_window_open(&run.window, &run.settings, run.title, &error))
            pp_platform_fatal("%s", error.message);
        run.start_time = pp_pacer_now();
    }
    run.now.frame += counts;
    if ((counts && !pp_capture_sight(&run.capture, run.now.frame, sight, &error)) ||
        (windowed && !pp_window_present(&run.window, sight.picture, refresh, &error)))
        pp_platform_fatal("%s", error.message);
    if (!counts)
        return !run.window.close_wanted && !pp_interrupt_pending();
    read_input(run.now.frame);
    return !run.now.quit;
}

bool pp_platform_present(const pp_picture *picture, pp_refresh refresh) {
    start();
    return present((pp_sight){.picture = picture}, refresh, true);
}

bool pp_desktop_present_pane(pp_pane *pane, bool counts) {
    start();
    if (!run.window.pane) {
        pane->width = PP_PANE_WIDTH * SDL_max((int)run.settings.scale, 1);
        pane->height = PP_PANE_HEIGHT * SDL_max((int)run.settings.scale, 1);
    }
    run.window.pane = pane;
    return present((pp_sight){.pane = pane}, PP_REFRESH_NTSC, counts);
}

void pp_platform_set_paced(bool paced) {
    run.window.pacer.hurried = !paced;
}

pp_pad pp_platform_pad(int port) {
    start();
    return run.now.pads[port];
}

void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {
    run.window.controls.ports[port].small_motor = small_motor;
    run.window.controls.ports[port].large_motor = large_motor;
}

void pp_platform_set_title(const char *title) {
    SDL_utf8strlcpy(run.title, title, sizeof run.title);
    if (run.window.handle)
        SDL_SetWindowTitle(run.window.handle, run.title);
}

const char *pp_platform_program_path(void) {
    static char path[PATH_MAX];
    return path[0] ? path : realpath("/proc/self/exe", path);
}

FILE *pp_platform_dump_stream(void) {
    start();
    return run.capture.dump.stream;
}

void pp_platform_at_exit(bool (*clean_up)(pp_error *error)) {
    start();
    if (run.clean_up_count == MAX_CLEAN_UPS)
        pp_platform_fatal("more than %d clean-ups were added", MAX_CLEAN_UPS);
    run.clean_ups[run.clean_up_count++] = clean_up;
}
