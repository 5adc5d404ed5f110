// The line of commands, and the drive's responses on their way to the game. The library's state
// changes as the drive responds, so a game can wait on it from a callback or a critical section;
// only the game's own callbacks wait for an interrupt.
#include <string.h>

#include "platform/platform.h"
#include "psyq/libcd/cd.h"

enum { LINE_SIZE = 16, NEWS_SIZE = 8, PATIENCE = 16 * PP_CLOCK_HZ };

pp_cd_library pp_cd = {.sync = CdlComplete, .last_position = {0, 2, 0, 0}};

static void tell_sync(pp_interrupt *interrupt);
static void tell_ready(pp_interrupt *interrupt);

static struct {
    pp_cd_command commands[LINE_SIZE]; // by id, which keeps the last few results too
    unsigned current, end;
    bool sent; // the drive has the current one

    struct news {
        u_char interrupt, result[PP_CD_RESULT_SIZE];
    } news[NEWS_SIZE], ready_news;
    unsigned first_news, end_news;
    pp_interrupt sync_interrupt, ready_interrupt;
} line = {.sync_interrupt.handle = tell_sync, .ready_interrupt.handle = tell_ready};

size_t pp_cd_parameter_count(u_char code) {
    if (code == CdlSetloc)
        return 3;
    return code == CdlSetfilter ? 2 : code == CdlSetmode || code == CdlGetTD;
}

bool pp_cd_takes_place(u_char code) {
    return code == CdlPlay || code == CdlReadN || code == CdlReadS || code == CdlSeekL ||
           code == CdlSeekP;
}

void pp_cd_give_result(u_char *to, const u_char *result) {
    if (to)
        memcpy(to, result, PP_CD_RESULT_SIZE);
}

bool pp_cd_busy(void) {
    return line.current != line.end;
}

static pp_cd_command *command_at(unsigned id) {
    return &line.commands[id % LINE_SIZE];
}

static void start_next(void) {
    if (line.sent || !pp_cd_busy())
        return;
    const pp_cd_command *command = command_at(line.current);
    line.sent = true;
    pp_cd.last_command = command->code;
    if (pp_cd.debug > 1)
        pp_platform_log("%s", CdComstr(command->code));
    if (pp_cd_takes_place(command->code))
        pp_cd.ready = CdlNoIntr;
    pp_drive *drive = pp_cd_drive();
    // Sony's library clears the trace of an open lid with a CdlNop of its own.
    if (command->code != CdlNop && (pp_cd.status & CdlStatShellOpen))
        drive->lid_was_open = drive->lid_open;
    pp_drive_command(drive, pp_console_now(), command->code, command->parameters);
    pp_cd_schedule();
}

unsigned pp_cd_send(pp_cd_command command, const u_char *param) {
    // A game's calls wait for an empty line, and each part of the library adds only a few.
    if (line.end - line.current == LINE_SIZE)
        pp_platform_fatal("libcd: more than %d commands wait for the drive", LINE_SIZE);
    if (param)
        memcpy(command.parameters, param, pp_cd_parameter_count(command.code));
    if (command.code == CdlSetloc)
        memcpy(&pp_cd.last_position, command.parameters, sizeof pp_cd.last_position);
    command.id = line.end++;
    *command_at(command.id) = command;
    start_next();
    return command.id;
}

static void tell_sync(pp_interrupt *interrupt) {
    struct news news = line.news[line.first_news++ % NEWS_SIZE];
    if (line.first_news != line.end_news)
        pp_interrupt_raise(interrupt);
    if (pp_cd.sync_callback)
        pp_cd.sync_callback(news.interrupt, news.result);
}

static void tell_ready(pp_interrupt *interrupt) {
    (void)interrupt;
    struct news news = line.ready_news;
    if (pp_cd.ready_callback)
        pp_cd.ready_callback(news.interrupt, news.result);
}

static void note_sync(int state, const u_char *result, bool silent) {
    pp_cd.sync = state;
    pp_cd_give_result(pp_cd.sync_result, result);
    if (silent || !pp_cd.sync_callback)
        return;
    if (line.end_news - line.first_news == NEWS_SIZE)
        line.first_news++;
    struct news *news = &line.news[line.end_news++ % NEWS_SIZE];
    news->interrupt = state;
    pp_cd_give_result(news->result, result);
    pp_interrupt_raise(&line.sync_interrupt);
}

// As on the console, a sector whose callback is kept waiting is replaced by the next.
static void note_ready(int state, const u_char *result) {
    pp_cd.ready = line.ready_news.interrupt = state;
    pp_cd_give_result(pp_cd.ready_result, result);
    pp_cd_give_result(line.ready_news.result, result);
    if (pp_cd.intercept)
        pp_cd.intercept(state);
    else if (pp_cd.ready_callback)
        pp_interrupt_raise(&line.ready_interrupt);
}

static void end_command(int state, const u_char *result) {
    pp_cd_command *command = command_at(line.current++);
    line.sent = false;
    command->state = state;
    pp_cd_give_result(command->result, result);
    if (state == CdlComplete && command->code == CdlSetmode)
        pp_cd.mode = command->parameters[0];
    note_sync(state, result, command->silent);
    if (command->then)
        command->then(command);
}

static void hear_failure(pp_drive_response response) {
    if (pp_cd.debug > 0)
        pp_platform_log("%s failed: status %02x, cause %02x", CdComstr(pp_cd.last_command),
                        response.bytes[0], response.bytes[1]);
    bool lid = response.bytes[1] == PP_DRIVE_LID_OPENED;
    bool reading = response.signal == PP_DRIVE_BROKE_OFF;
    if (!lid &&
        (reading || pp_cd.last_command == CdlSetloc || pp_cd_takes_place(pp_cd.last_command)))
        pp_cd_explain_failure();
    // A command that is merely refused does not end a read that the library is doing.
    if (!pp_cd.intercept || reading || lid)
        note_ready(CdlDiskError, response.bytes);
    if (line.sent && !reading)
        end_command(CdlDiskError, response.bytes);
    else if (!line.sent)
        note_sync(CdlDiskError, response.bytes, pp_cd.intercept);
}

void pp_cd_hear(pp_drive_response response) {
    bool place = pp_cd.last_command == CdlGetlocL || pp_cd.last_command == CdlGetlocP;
    bool has_status = !(response.signal == PP_DRIVE_FINISHED && place);
    if (response.signal != PP_DRIVE_QUIET && has_status)
        pp_cd.status = response.bytes[0];

    switch (response.signal) {
    case PP_DRIVE_QUIET:
        break;
    case PP_DRIVE_DATA:
        if (pp_cd.status & CdlStatRead) {
            int size = pp_cd_drive()->mode & (CdlModeSize0 | CdlModeSize1);
            pp_cd.sector_start = size == CdlModeSize1 ? PP_SECTOR_ADDRESS : PP_SECTOR_DATA;
            pp_cd.sector_taken = 0;
            pp_cd.sector_is_new = true;
        }
        note_ready(CdlDataReady, response.bytes);
        break;
    case PP_DRIVE_ENDED:
        note_ready(CdlDataEnd, response.bytes);
        break;
    case PP_DRIVE_ACCEPTED:
        command_at(line.current)->state = CdlAcknowledge;
        pp_cd_give_result(command_at(line.current)->result, response.bytes);
        break;
    case PP_DRIVE_FINISHED:
        end_command(has_status && (pp_cd.status & CdlStatShellOpen) ? CdlDiskError : CdlComplete,
                    response.bytes);
        break;
    case PP_DRIVE_REFUSED:
    case PP_DRIVE_BROKE_OFF:
        hear_failure(response);
        break;
    }
    start_next();
}

void pp_cd_flush(void) {
    pp_drive_forget_command(pp_cd_drive());
    pp_cd_schedule();
    // Those who hear of a failure may send again, and what they send stays.
    line.sent = true;
    for (unsigned end = line.end; line.current != end;) {
        pp_cd_command *command = command_at(line.current++);
        command->state = CdlDiskError;
        if (command->then)
            command->then(command);
    }
    line.sent = false;
    line.first_news = line.end_news;
    pp_interrupt_cancel(&line.sync_interrupt);
    pp_interrupt_cancel(&line.ready_interrupt);
    pp_cd.sync = CdlComplete;
    pp_cd.ready = CdlNoIntr;
    start_next();
}

bool pp_cd_wait_for_line(void) {
    pp_cycles deadline = pp_console_now() + PATIENCE;
    while (pp_cd_busy() && pp_console_now() < deadline)
        pp_console_idle();
    return !pp_cd_busy();
}

bool pp_cd_wait_for(unsigned id, bool to_the_end, u_char *result) {
    const pp_cd_command *command = command_at(id);
    while (command->id == id &&
           (command->state == CdlNoIntr || (to_the_end && command->state == CdlAcknowledge)))
        pp_console_idle();
    pp_cd_give_result(result, command->result);
    return command->state != CdlDiskError;
}

int CdSync(int mode, u_char *result) {
    pp_console_poll();
    if (mode == 0 && !pp_cd_wait_for_line())
        return -1;
    if (pp_cd_busy())
        return CdlNoIntr;
    int state = pp_cd.sync;
    pp_cd.sync = CdlComplete;
    pp_cd_give_result(result, pp_cd.sync_result);
    return state;
}

int CdReady(int mode, u_char *result) {
    pp_cycles deadline = pp_console_now() + PATIENCE;
    if (pp_cd.ready == CdlNoIntr)
        pp_console_poll();
    while (mode == 0 && pp_cd.ready == CdlNoIntr) {
        if (pp_console_now() >= deadline)
            return -1;
        pp_console_idle();
    }
    int state = pp_cd.ready;
    pp_cd.ready = CdlNoIntr;
    if (state != CdlNoIntr)
        pp_cd_give_result(result, pp_cd.ready_result);
    return state;
}
