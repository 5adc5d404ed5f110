// pocketport monitor: a board's log, with its panics decoded, and the keyboard as its pad.
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/file.h"
#include "cli/command.h"
#include "platform/desktop/interrupt.h"
#include "platform/desktop/pacer.h"
#include "porting/monitor/decoder.h"
#include "porting/monitor/port.h"

enum { TICK_MS = 50, LOG_LIMIT = 1 << 30, A_YEAR = 365 * 24 * 3600 };
// udev lets a port be seen a moment before it may be opened.
enum { PATIENCE_TICKS = 20 };

typedef struct monitor {
    const char *path; // or NULL for whichever board is there
    pp_port port;
    pp_decoder decoder;
    int keyboard; // -1 once it has ended
    int refusals;
    bool said_waiting, was_connected;
} monitor;

static bool try_to_connect(monitor *self, pp_error *error) {
    char found[PATH_MAX];
    const char *path = self->path ? self->path : found;
    if (!self->path && !pp_port_find("/dev/serial/by-id", found, error))
        return false;
    pp_error refusal;
    if (!pp_port_open(&self->port, path, &refusal)) {
        if (self->said_waiting && ++self->refusals < PATIENCE_TICKS)
            return true;
        *error = refusal;
        return false;
    }
    if (self->port.file >= 0)
        fprintf(stderr, "pocketport: connected to %s; Ctrl-C ends\n", path);
    else if (!self->said_waiting)
        fprintf(stderr, "pocketport: waiting for %s\n", self->path ? path : "a board on USB");
    self->said_waiting = self->port.file < 0;
    self->was_connected |= self->port.file >= 0;
    self->refusals = 0;
    return true;
}

static void pass_bytes(monitor *self) {
    struct pollfd files[] = {{self->port.file, POLLIN, 0}, {self->keyboard, POLLIN, 0}};
    char bytes[4096];
    if (poll(files, 2, TICK_MS) > 0 && files[0].revents)
        pp_decoder_feed(&self->decoder, bytes, pp_port_read(&self->port, bytes, sizeof bytes));
    if (files[1].revents) {
        ssize_t count = read(self->keyboard, bytes, sizeof bytes);
        if (count > 0)
            pp_port_type(&self->port, bytes, (size_t)count, pp_pacer_seconds());
        else
            self->keyboard = -1;
    }
    pp_port_rest(&self->port, pp_pacer_seconds());
    if (self->port.file < 0)
        pp_decoder_finish_line(&self->decoder);
}

static bool watch(monitor *self, long seconds, pp_error *error) {
    struct termios before;
    bool is_terminal = tcgetattr(STDIN_FILENO, &before) == 0, ok = true;
    if (is_terminal) { // each key goes at once, unseen
        struct termios raw = before;
        raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
        raw.c_iflag &= ~(tcflag_t)ICRNL;
        raw.c_cc[VMIN] = 1;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    pp_interrupt_catch();
    for (double end = pp_pacer_seconds() + (double)seconds;
         ok && pp_pacer_seconds() < end && !pp_interrupt_pending();) {
        ok = self->port.file >= 0 || try_to_connect(self, error);
        pass_bytes(self);
    }
    pp_port_close(&self->port);
    if (is_terminal)
        tcsetattr(STDIN_FILENO, TCSANOW, &before);
    pp_interrupt_deliver();
    return ok && (self->was_connected || pp_fail(error, "no board came"));
}

static bool read_log(monitor *self, const char *path, pp_error *error) {
    pp_bytes log;
    if (!pp_file_read(path, LOG_LIMIT, &log, error))
        return false;
    pp_decoder_feed(&self->decoder, (const char *)log.data, log.size);
    free(log.data);
    return true;
}

static int run(const pp_arguments *arguments, pp_error *error) {
    const char *log = pp_option_text(arguments, "log"), *board = pp_option_text(arguments, "board");
    monitor self = {.path = pp_option_text(arguments, "port"),
                    .port = {.file = -1},
                    .decoder = {.out = stdout,
                                .elf = arguments->operands[0],
                                .board = board ? pp_board_named(board) : NULL},
                    .keyboard = STDIN_FILENO};
    long seconds = A_YEAR;
    if (!pp_option_number(arguments, "seconds", 1, A_YEAR, &seconds, error) ||
        (board && !self.decoder.board && !pp_board_unknown(board, error)) ||
        (log && self.path && !pp_fail(error, "give --log or --port, not both")))
        return PP_EXIT_USAGE;
    bool ok = pp_decoder_open(&self.decoder, error) &&
              (log ? read_log(&self, log, error) : watch(&self, seconds, error));
    pp_decoder_finish_line(&self.decoder);
    pp_decoder_close(&self.decoder);
    return ok && !self.decoder.panicked ? PP_EXIT_OK : PP_EXIT_FAILURE;
}

const pp_command pp_monitor_command = {
    .name = "monitor",
    .operands = "[ELF]",
    .max_operands = 1,
    .summary = "Show a board's log without resetting it, and decode its panics",
    .details = "It waits for the board, and for it to come back after a reset. Keys are the pad:\n"
               "the arrows; Z X C V for square, cross, circle and triangle; Q E for L1 and R1;\n"
               "Enter for start and Tab for select. The exit status is 1 after a panic.",
    .example = "firmware/build/mygame.elf",
    .options =
        (const pp_option[]){
            {"port", "DEVICE", "the serial port; by default the one ESP32 on USB"},
            {"board", "xiao|waveshare", "warn if the firmware is for another board"},
            {"seconds", "N", "stop after N seconds"},
            {"log", "FILE", "decode a saved log, with no board"},
            {0},
        },
    .run = run,
};
