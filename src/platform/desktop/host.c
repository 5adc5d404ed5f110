// A run on a desktop, with a window or headless.
#include "platform/run/host.h"

#include "base/path.h"
#include "platform/desktop/interrupt.h"
#include "platform/desktop/window.h"

static struct {
    const pp_settings *settings;
    pp_window window;
    char title[256];
} host;

bool pp_host_read_settings(pp_settings *settings, pp_error *error) {
    host.settings = settings;
    return pp_settings_read(settings, error);
}

void pp_host_begin(void) {
    pp_interrupt_catch();
    const char *program = pp_platform_program_path();
    if (!host.title[0])
        pp_platform_set_title(program ? pp_path_name(program) : "Pocketport");
}

void pp_host_say(const char *line) {
    fflush(stdout); // so that the game's own output keeps its place in a log of both
    fprintf(stderr, "%s\n", line);
}

void pp_host_alert(pp_alert alert, const char *message) {
    (void)alert, (void)message;
}

bool pp_desktop_present_pane(pp_pane *pane, bool counts) {
    pp_platform_options();
    if (!host.window.pane) {
        pane->width = PP_PANE_WIDTH * SDL_max((int)host.settings->scale, 1);
        pane->height = PP_PANE_HEIGHT * SDL_max((int)host.settings->scale, 1);
    }
    host.window.pane = pane;
    return pp_run_present_pane(pane, counts);
}

bool pp_host_open_screen(pp_error *error) {
    return pp_window_open(&host.window, host.settings, host.title, error);
}

bool pp_host_show(pp_sight sight, pp_refresh refresh, pp_error *error) {
    return pp_window_present(&host.window, sight.picture, refresh, error);
}

void pp_host_read_pads(pp_pad pads[PP_PAD_PORTS]) {
    for (int port = 0; host.window.handle && port < PP_PAD_PORTS; port++)
        pads[port] = pp_controls_read(&host.window.controls, port);
}

bool pp_host_wants_to_stop(void) {
    return host.window.close_wanted || pp_interrupt_pending();
}

void pp_host_wind_down(void) {
    pp_interrupt_allow_time();
}

void pp_host_end(void) {
    pp_window_close(&host.window);
    pp_interrupt_deliver();
}

void pp_platform_set_paced(bool paced) {
    host.window.pacer.hurried = !paced;
}

void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {
    host.window.controls.ports[port].small_motor = small_motor;
    host.window.controls.ports[port].large_motor = large_motor;
}

void pp_platform_set_title(const char *title) {
    SDL_utf8strlcpy(host.title, title, sizeof host.title);
    if (host.window.handle)
        SDL_SetWindowTitle(host.window.handle, host.title);
}
