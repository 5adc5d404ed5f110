// The seam on the simulated board. `pocketport sim` plays the script and keeps the pictures.
#include "platform/platform.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/audio.h"
#include "platform/messages.h"
#include "platform/sim/guest.h"
#include "platform/watch.h"
#include "platform/watchdog.h"

enum { MAX_OPTION = 4096 };

static struct {
    pp_run_options options;
    const char *program;
    pp_sim_input input;
    pp_picture picture; // the last
    bool hurried, failed;
} run;

static const char *read_option(pp_sim_option option) {
    char text[MAX_OPTION];
    size_t size = sizeof text;
    int32_t given = pp_guest_call((pp_sim_request){PP_SIM_OPTION, {option}, 0}, NULL, text, &size);
    return given < 0 ? NULL : strdup(text);
}

static void read_input(void) {
    size_t size = sizeof run.input;
    pp_guest_answer(&run.input, &size);
}

void pp_guest_start_run(void) {
    pp_guest_ask((pp_sim_request){PP_SIM_HELLO, {PP_SIM_PROTOCOL}, 0});
    read_input();
    pp_guest_open_streams();
    run.options = (pp_run_options){.headless = true,
                                   .kernel = read_option(PP_SIM_KERNEL),
                                   .audio = read_option(PP_SIM_AUDIO_FILE),
                                   .disc = read_option(PP_SIM_DISC),
                                   .saves = read_option(PP_SIM_SAVES)};
    run.options.viewer = pp_guest_start_scanout();
    run.options.share = run.input.has_two_cores ? pp_guest_share : NULL;
    run.program = read_option(PP_SIM_PROGRAM);
}

void pp_target_say(pp_gravity gravity, const char *prefix, const char *format, va_list arguments) {
    fflush(stdout);
    fputs(prefix, stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    if (gravity >= PP_FAILURE)
        run.failed = true;
}

// Only the scene engine has the fatal kinds.
void pp_platform_alert(pp_alert alert, const char *message) {
    (void)alert;
    pp_platform_warn("%s", message);
}

// `size` bytes of a row from word `x` on, round its end if need be.
static void send_row(const pp_picture *picture, int x, int y, size_t size) {
    const uint16_t *row = picture->vram + (size_t)(y % PP_VRAM_HEIGHT) * picture->stride;
    for (x %= PP_VRAM_WIDTH; size > 0; x = 0) {
        size_t rest = (size_t)(PP_VRAM_WIDTH - x) * sizeof *row, piece = size < rest ? size : rest;
        pp_guest_send(row + x, piece);
        size -= piece;
    }
}

bool pp_platform_present(const pp_picture *picture, pp_refresh refresh) {
    pp_guest_signal(run.hurried ? PP_SIM_BLANK_UNPACED : PP_SIM_BLANK_NTSC + refresh);
    pp_guest_scan_to_blank();
    run.picture = *picture;
    int rows = run.input.wants_rows && !picture->blank ? picture->height : 0;
    size_t row_size = pp_sim_row_size(picture->width, picture->true_colour);
    pp_guest_ask(
        (pp_sim_request){PP_SIM_PRESENT,
                         {picture->width, picture->height, picture->true_colour, picture->blank},
                         (uint32_t)((size_t)rows * row_size)});
    for (int y = 0; y < rows; y++)
        send_row(picture, picture->x, picture->y + y, row_size);
    read_input();
    return !run.input.quit;
}

void pp_guest_note_vram(const pp_picture *picture) {
    run.picture = *picture;
}

static void send_vram(void) {
    enum { ROW_SIZE = PP_VRAM_WIDTH * sizeof(uint16_t) };
    pp_guest_ask((pp_sim_request){PP_SIM_VRAM, {0}, PP_VRAM_HEIGHT * ROW_SIZE});
    for (int y = 0; y < PP_VRAM_HEIGHT; y++)
        send_row(&run.picture, 0, y, ROW_SIZE);
    pp_guest_answer(NULL, NULL);
}

void pp_platform_quit(int status) {
    pp_platform_clean_up();
    exit(status);
}

// Where the C library's `exit` ends.
void _exit(int status) {
    pp_platform_clean_up();
    fflush(stdout);
    if (run.input.wants_vram && run.picture.vram)
        send_vram();
    pp_guest_ask((pp_sim_request){PP_SIM_EXIT, {status == 0 && run.failed ? 1 : status}, 0});
    for (;;)
        pp_guest_simcall(QEMU_EXIT, 0, NULL, 0);
}

bool pp_platform_cut_short(void) {
    return run.failed && !run.picture.vram;
}

const pp_run_options *pp_platform_options(void) {
    return &run.options;
}

const char *pp_platform_program_path(void) {
    return run.program;
}

void pp_platform_set_paced(bool paced) {
    run.hurried = !paced;
}

pp_pad pp_platform_pad(int port) {
    return run.input.pads[port];
}

// The boards have no motors and no title, and a dump is better taken on a desktop.
void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {
    (void)port, (void)small_motor, (void)large_motor;
}

void pp_platform_set_title(const char *title) {
    (void)title;
}

FILE *pp_platform_dump_stream(void) {
    return NULL;
}

bool pp_platform_audio_open(void) {
    return true;
}

void pp_platform_audio_write(const int16_t *frames, size_t count) {
    if (run.options.audio)
        pp_guest_call((pp_sim_request){PP_SIM_AUDIO, {0}, (uint32_t)(2 * count * sizeof *frames)},
                      frames, NULL, NULL);
}

void pp_platform_audio_post(void (*job)(void *argument), void *argument) {
    pp_guest_await(PP_SIM_SOUND);
    pp_guest_post(PP_SIM_SOUND, job, argument);
}

void pp_platform_audio_wait(void) {
    pp_guest_await(PP_SIM_SOUND);
}

// The model stops a game that is stuck.
void pp_watchdog_start(uint32_t (*progress)(void)) {
    (void)progress;
}

bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error) {
    (void)address, (void)size;
    return pp_fail(error, "the simulated board has no watchpoints; use a desktop build");
}

void pp_platform_unwatch(const volatile void *address) {
    (void)address;
}
