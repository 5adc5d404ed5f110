// The drive's commands.
#include "psx/cd/drive.h"

#include <string.h>

#include "base/bits.h"
#include "psx/cd/head.h"

// Averages measured on a console, from psx-spx.
enum {
    ACCEPT_CYCLES = 0xc4e1,
    IDENTIFY_CYCLES = 0x4a00,
    IDLE_CYCLES = 0x1df2, // to pause or stop a drive that already has
    PAUSE_CYCLES = 0x21181c,
    FAST_PAUSE_CYCLES = 0x10bd93,
    STOP_CYCLES = 0xd38aca,
    FAST_STOP_CYCLES = 0x18a6076,
};

enum { SEARCH_STRIDE = 8 }; // modelled

void pp_drive_power_on(pp_drive *drive, pp_drive_supply (*supply)(pp_drive *, uint8_t *)) {
    memset(drive, 0, sizeof *drive);
    drive->supply = supply;
    drive->command_due = drive->finish_due = drive->motion_due = PP_DRIVE_NEVER;
    drive->output.volumes[0][0] = drive->output.volumes[1][1] = 128;
}

void pp_drive_open_lid(pp_drive *drive) {
    pp_head_halt(drive);
    pp_drive_forget_command(drive);
    drive->toc = NULL;
    drive->lid_open = drive->lid_was_open = true;
    drive->motor = drive->has_header = drive->resumes = false;
    drive->position = 0;
}

void pp_drive_close_lid(pp_drive *drive, const pp_toc *toc) {
    drive->toc = toc;
    drive->lid_open = false;
    drive->motor = toc != NULL;
}

uint8_t pp_drive_status(const pp_drive *drive) {
    return drive->motion | (drive->motor ? PP_DRIVE_STATUS_MOTOR : 0) |
           (drive->lid_was_open ? PP_DRIVE_STATUS_LID : 0);
}

void pp_drive_forget_command(pp_drive *drive) {
    drive->command_due = drive->finish_due = PP_DRIVE_NEVER;
    if (drive->motion == PP_DRIVE_STATUS_SEEKING && drive->motion_after_seek == 0)
        pp_head_halt(drive);
}

void pp_drive_command(pp_drive *drive, uint64_t now, uint8_t command, const uint8_t parameters[3]) {
    pp_drive_forget_command(drive);
    drive->command = command;
    memcpy(drive->parameters, parameters, sizeof drive->parameters);
    drive->command_due = now + ACCEPT_CYCLES;
}

static pp_drive_response refuse(const pp_drive *drive, uint8_t cause) {
    return pp_drive_fail(drive, PP_DRIVE_REFUSED, cause);
}

static bool is_bcd_below(uint8_t digits, int limit) {
    return digits % 16 < 10 && pp_from_bcd(digits) < limit;
}

static pp_drive_response set_target(pp_drive *drive) {
    const uint8_t *time = drive->parameters;
    if (!is_bcd_below(time[0], 100) || !is_bcd_below(time[1], 60) ||
        !is_bcd_below(time[2], PP_SECTORS_A_SECOND))
        return refuse(drive, PP_DRIVE_BAD_PARAMETER);
    drive->target = pp_time_to_sectors(time) - PP_LEAD_IN;
    drive->has_target = true;
    return pp_drive_say(drive, PP_DRIVE_FINISHED);
}

// The commands that end in a second response, apart from seeks.
static pp_drive_response begin(pp_drive *drive, uint64_t now) {
    pp_drive_response response = pp_drive_say(drive, PP_DRIVE_ACCEPTED);
    bool fast = drive->mode & PP_DRIVE_MODE_DOUBLE_SPEED;
    uint64_t cycles = IDLE_CYCLES;
    drive->finish = (pp_drive_response){PP_DRIVE_QUIET, {0}};
    switch (drive->command) {
    case PP_DRIVE_MOTOR_ON:
        if (drive->motor)
            return refuse(drive, PP_DRIVE_MOTOR_IS_ON);
        drive->motor = true;
        break;
    case PP_DRIVE_STOP:
        if (drive->motor)
            cycles = fast ? FAST_STOP_CYCLES : STOP_CYCLES;
        pp_head_halt(drive);
        response = pp_drive_say(drive, PP_DRIVE_ACCEPTED);
        drive->motor = drive->has_header = drive->resumes = false;
        drive->position = 0;
        break;
    case PP_DRIVE_PAUSE:
        if (drive->motion)
            cycles = fast ? FAST_PAUSE_CYCLES : PAUSE_CYCLES;
        pp_head_halt(drive);
        break;
    case PP_DRIVE_RESET:
        pp_head_halt(drive);
        drive->mode = PP_DRIVE_MODE_2340;
        drive->motor = drive->toc != NULL;
        break;
    default: // identify: a licensed disc of mode 2, from America
        drive->finish = (pp_drive_response){
            PP_DRIVE_FINISHED, {pp_drive_status(drive), 0, 0x20, 0, 'S', 'C', 'E', 'A'}};
        cycles = IDENTIFY_CYCLES;
    }
    drive->finish_due = now + cycles;
    return response;
}

static pp_drive_response answer(pp_drive *drive) {
    pp_drive_response response = pp_drive_say(drive, PP_DRIVE_FINISHED);
    const pp_toc *toc = drive->toc;
    switch (drive->command) {
    case PP_DRIVE_GET_HEADER:
        if (!drive->has_header || drive->motion == PP_DRIVE_STATUS_SEEKING)
            return refuse(drive, PP_DRIVE_NOT_READY);
        memcpy(response.bytes, drive->header, sizeof drive->header);
        break;
    case PP_DRIVE_GET_POSITION:
        pp_head_describe(drive, pp_clamp(drive->position - drive->resumes, 0, toc->end - 1),
                         response.bytes);
        break;
    case PP_DRIVE_GET_TRACK_COUNT:
        response.bytes[1] = 1;
        response.bytes[2] = pp_to_bcd(toc->count);
        break;
    default: { // a track's start, to the second
        if (!is_bcd_below(drive->parameters[0], toc->count + 1))
            return refuse(drive, PP_DRIVE_BAD_PARAMETER);
        int track = pp_from_bcd(drive->parameters[0]);
        int32_t sector = track == 0 ? toc->end : toc->tracks[track - 1].start;
        pp_time_from_sectors(sector + PP_LEAD_IN, response.bytes + 1);
        response.bytes[3] = 0;
    }
    }
    return response;
}

static pp_drive_response obey_with_disc(pp_drive *drive, uint64_t now) {
    pp_drive_response response = pp_drive_say(drive, PP_DRIVE_FINISHED);
    switch (drive->command) {
    case PP_DRIVE_SET_TARGET:
        return set_target(drive);
    case PP_DRIVE_PLAY:
        pp_head_start(drive, now, PP_DRIVE_STATUS_PLAYING);
        return response;
    case PP_DRIVE_READ:
    case PP_DRIVE_STREAM:
        pp_head_start(drive, now, PP_DRIVE_STATUS_READING);
        return response;
    case PP_DRIVE_SEEK_DATA:
    case PP_DRIVE_SEEK_AUDIO:
        drive->has_target = true; // with no new one, the last again
        pp_head_start(drive, now, 0);
        response.signal = PP_DRIVE_ACCEPTED;
        return response;
    case PP_DRIVE_FORWARD:
    case PP_DRIVE_BACKWARD:
        if (drive->motion != PP_DRIVE_STATUS_PLAYING)
            return refuse(drive, PP_DRIVE_NOT_READY);
        drive->stride = drive->command == PP_DRIVE_FORWARD ? SEARCH_STRIDE : -SEARCH_STRIDE;
        return response;
    case PP_DRIVE_MOTOR_ON:
    case PP_DRIVE_STOP:
    case PP_DRIVE_PAUSE:
    case PP_DRIVE_IDENTIFY:
        return begin(drive, now);
    case PP_DRIVE_GET_HEADER:
    case PP_DRIVE_GET_POSITION:
    case PP_DRIVE_GET_TRACK_COUNT:
    case PP_DRIVE_GET_TRACK_START:
        return answer(drive);
    default:
        return refuse(drive, PP_DRIVE_BAD_COMMAND);
    }
}

static pp_drive_response obey(pp_drive *drive, uint64_t now) {
    pp_drive_response response = pp_drive_say(drive, PP_DRIVE_FINISHED);
    switch (drive->command) {
    case PP_DRIVE_NOP:
        drive->lid_was_open = drive->lid_open;
        break;
    case PP_DRIVE_RESET:
        return begin(drive, now);
    case PP_DRIVE_MUTE:
    case PP_DRIVE_UNMUTE:
        drive->output.muted = drive->command == PP_DRIVE_MUTE;
        break;
    case PP_DRIVE_SET_FILTER:
        drive->file = drive->parameters[0];
        drive->channel = drive->parameters[1];
        break;
    case PP_DRIVE_SET_MODE:
        drive->mode = drive->parameters[0];
        break;
    case PP_DRIVE_GET_SETTINGS:
        response.bytes[1] = drive->mode;
        response.bytes[3] = drive->file;
        response.bytes[4] = drive->channel;
        break;
    default:
        return drive->toc ? obey_with_disc(drive, now) : refuse(drive, PP_DRIVE_NOT_READY);
    }
    return response;
}

uint64_t pp_drive_due(const pp_drive *drive) {
    uint64_t due = drive->command_due < drive->finish_due ? drive->command_due : drive->finish_due;
    return due < drive->motion_due ? due : drive->motion_due;
}

pp_drive_response pp_drive_step(pp_drive *drive) {
    uint64_t now = pp_drive_due(drive);
    if (now == drive->command_due) {
        drive->command_due = PP_DRIVE_NEVER;
        return obey(drive, now);
    }
    if (now == drive->finish_due) {
        drive->finish_due = PP_DRIVE_NEVER;
        bool prepared = drive->finish.signal != PP_DRIVE_QUIET;
        return prepared ? drive->finish : pp_drive_say(drive, PP_DRIVE_FINISHED);
    }
    return pp_head_step(drive);
}
