// Tries the panel's wire, the card and the memories by itself, since the buttons may not work yet.
// Then it shows what it found, with the controls' raw readings, for as long as it runs.
#include <libgpu.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "platform/platform.h"
#include "platform/probe.h"
#include "shakedown.h"

enum { MHZ = 1000000, FRAMES_A_SECOND = 60, WIRE_SECONDS = 3, COLUMNS = 38 };

static char findings[16 * (COLUMNS + 1) + 1];

void report(const char *format, ...) {
    char line[COLUMNS + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    printf("%s\n", line);
    size_t used = strlen(findings);
    snprintf(findings + used, sizeof findings - used, "%s\n", line);
}

// The panel cannot be read back, so whether the bytes arrive whole is for the eye to judge.
static void time_wire(int mhz) {
    if (!pp_probe_set_panel_clock((uint32_t)mhz * MHZ)) {
        report("SPI at %d MHz: the bus is stuck", mhz);
        return;
    }
    pp_scanout_counts before = pp_probe_scanout();
    for (int frame = 0; frame < WIRE_SECONDS * FRAMES_A_SECOND; frame++) {
        FntPrint("SPI at %d MHz\nThe stripes must be straight.", mhz);
        show_moving_stripes(frame);
    }
    pp_scanout_counts after = pp_probe_scanout();
    report("%d MHz: %u fps, %u KB/s, %u faults", mhz,
           (unsigned)((after.shown - before.shown) / WIRE_SECONDS),
           (unsigned)((after.bytes - before.bytes) / WIRE_SECONDS / 1024),
           (unsigned)(after.faults - before.faults));
}

static unsigned buttons_of(const pp_board *board) {
    unsigned buttons = 0;
    for (int i = 0; i < PP_BOARD_MAX_KEYS; i++)
        buttons |= board->keys[i].button;
    for (int i = 0; i < PP_BOARD_MAX_RUNGS; i++)
        buttons |= board->ladder.rungs[i].button;
    if (board->stick[0].pin != PP_NO_PIN)
        buttons |= PP_BUTTON_UP | PP_BUTTON_DOWN | PP_BUTTON_LEFT | PP_BUTTON_RIGHT;
    return buttons;
}

// Yellow while it is held, green once it has been, and grey until then.
static void print_buttons(const pp_board *board, unsigned held, unsigned seen) {
    int count = 0;
    for (unsigned left = buttons_of(board) | seen; left; left &= left - 1) {
        unsigned button = left & -left;
        FntPrint("~c%s%-9s%s",
                 held & button   ? "990"
                 : seen & button ? "292"
                                 : "444",
                 pp_button_name(button), ++count % 4 ? "" : "\n");
    }
    FntPrint("~c888%s", count % 4 ? "\n" : "");
}

static void print_readings(const pp_controls *controls) {
    const pp_board *board = controls->board;
    if (board->ladder.pin != PP_NO_PIN)
        FntPrint("ladder %4d\n", (int)controls->ladder.reading);
    for (int i = 0; i < 2 && board->stick[i].pin != PP_NO_PIN; i++) {
        const pp_axis *axis = &controls->stick[i];
        FntPrint("stick %c %4d, centre %4d, gives %4d\n", "XY"[i], (int)axis -> reading,
                 (int)axis -> centre, (int)axis -> value);
    }
    if (controls->stuck)
        FntPrint("~c922low at boot:");
    for (int i = 0; i < PP_BOARD_MAX_KEYS; i++) {
        if (controls->stuck >> i & 1)
            FntPrint(" %d", board->keys[i].pin);
    }
    FntPrint("~c888\n");
}

// For a board whose panel shows nothing.
static void log_press(const pp_controls *controls, unsigned pressed) {
    for (; pressed; pressed &= pressed - 1)
        printf("%s: ladder %d, stick %d %d\n", pp_button_name(pressed),
               (int)controls->ladder.reading, (int)controls->stick[0].reading,
               (int)controls->stick[1].reading);
}

int main(void) {
    const pp_controls *controls = pp_probe_controls();
    start_pictures();
    for (int frame = 0; frame < FRAMES_A_SECOND; frame++)
        show_bars();
    time_chip();
    time_card();
    time_wire(40);
    time_wire(80);
    pp_probe_set_panel_clock(controls->board->panel.hz);
    for (unsigned seen = 0, before = 0;;) {
        unsigned held = pp_platform_pad(0).buttons;
        log_press(controls, held & ~before);
        seen |= before = held;
        print_buttons(controls->board, held, seen);
        print_readings(controls);
        FntPrint("%s", findings);
        show_bars();
    }
}
