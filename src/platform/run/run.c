// A run on a target that has files: its start, each frame, and its end.
#include <stdlib.h>
#include <unistd.h>

#include "platform/engine.h"
#include "platform/messages.h"
#include "platform/run/capture.h"
#include "platform/run/host.h"

static struct {
    bool started, has_screen, exiting, finished;
    bool failed; // by a fault that has been logged
    pp_settings settings;
    pp_script script;
    pp_capture capture;
    pp_alert alert;     // of the error that is about to be logged
    pp_script_step now; // the frames shown so far, and the input since the last
    int64_t start_time;
} run;

void pp_target_say(pp_gravity gravity, const char *prefix, const char *format, va_list arguments) {
    char line[2048];
    size_t used = (size_t)snprintf(line, sizeof line, "%s", prefix);
    vsnprintf(line + used, sizeof line - used, format, arguments);
    pp_host_say(line);
    if (gravity == PP_FATAL && !run.failed)
        pp_host_alert(run.alert, line + used);
    if (gravity >= PP_FAILURE)
        run.failed = true;
}

void pp_platform_alert(pp_alert alert, const char *message) {
    run.alert = alert;
    if (alert != PP_ALERT_CARD)
        pp_platform_fatal("%s", message);
    pp_platform_warn("%s", message);
    pp_host_alert(alert, message);
    run.alert = PP_ALERT_STOPPED;
}

bool pp_platform_cut_short(void) {
    return run.failed && run.now.frame == 0;
}

static void finish(void) {
    pp_error error;
    pp_host_wind_down();
    pp_platform_clean_up();
    if (run.finished)
        return;
    run.finished = true;
    double seconds = (double)(pp_platform_microseconds() - run.start_time) / 1e6;
    bool ran = !pp_platform_cut_short();
    if (run.started && !run.failed && !pp_capture_check_end(&run.capture, &error))
        pp_platform_fail("%s", error.message);
    if (!pp_capture_close(&run.capture, ran, &error))
        pp_platform_fail("%s", error.message);
    if (run.started && !run.failed)
        pp_capture_report(&run.capture, seconds);
    pp_host_end();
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
    pp_pad ignored[PP_PAD_PORTS];
    if (!run.settings.options.headless)
        pp_host_read_pads(scripted ? ignored : run.now.pads);
    run.now.quit |= pp_host_wants_to_stop() ||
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
    if (!pp_host_read_settings(&run.settings, &error) ||
        (run.settings.script && !pp_script_read(&run.script, run.settings.script, &error)) ||
        !pp_capture_open(&run.capture, &run.settings, &error))
        pp_platform_fatal("%s", error.message);
    if (run.settings.script && run.script.count == 0)
        pp_platform_warn("%s holds no events", run.settings.script);
    pp_host_begin();
    run.start_time = pp_platform_microseconds();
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
    if (!run.has_screen && !run.settings.options.headless) {
        if (!(run.has_screen = pp_host_open_screen(&error)))
            pp_platform_fatal("%s", error.message);
        run.start_time = pp_platform_microseconds();
    }
    run.now.frame += counts;
    if ((counts && !pp_capture_sight(&run.capture, run.now.frame, sight, &error)) ||
        (!run.settings.options.headless && !pp_host_show(sight, refresh, &error)))
        pp_platform_fatal("%s", error.message);
    if (!counts)
        return !pp_host_wants_to_stop();
    read_input(run.now.frame);
    return !run.now.quit;
}

bool pp_platform_present(const pp_picture *picture, pp_refresh refresh) {
    start();
    return present((pp_sight){.picture = picture}, refresh, true);
}

bool pp_run_present_pane(const pp_pane *pane, bool counts) {
    start();
    return present((pp_sight){.pane = pane}, PP_REFRESH_NTSC, counts);
}

pp_pad pp_platform_pad(int port) {
    start();
    return run.now.pads[port];
}

FILE *pp_platform_dump_stream(void) {
    start();
    return run.capture.dump.stream;
}
