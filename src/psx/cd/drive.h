// The disc drive: commands go in, and responses, sectors and sound come out. Times are in cycles of
// the console's clock. Its owner calls pp_drive_step whenever pp_drive_due says.
#ifndef PP_PSX_CD_DRIVE_H
#define PP_PSX_CD_DRIVE_H

#include "psx/cd/output.h"

#define PP_DRIVE_NEVER UINT64_MAX

enum {
    PP_DRIVE_NOP = 0x01,
    PP_DRIVE_SET_TARGET,
    PP_DRIVE_PLAY,
    PP_DRIVE_FORWARD,
    PP_DRIVE_BACKWARD,
    PP_DRIVE_READ,
    PP_DRIVE_MOTOR_ON,
    PP_DRIVE_STOP,
    PP_DRIVE_PAUSE,
    PP_DRIVE_RESET,
    PP_DRIVE_MUTE,
    PP_DRIVE_UNMUTE,
    PP_DRIVE_SET_FILTER,
    PP_DRIVE_SET_MODE,
    PP_DRIVE_GET_SETTINGS,
    PP_DRIVE_GET_HEADER,
    PP_DRIVE_GET_POSITION,
    PP_DRIVE_GET_TRACK_COUNT = 0x13,
    PP_DRIVE_GET_TRACK_START,
    PP_DRIVE_SEEK_DATA,
    PP_DRIVE_SEEK_AUDIO,
    PP_DRIVE_IDENTIFY = 0x1a,
    PP_DRIVE_STREAM,
};

enum {
    PP_DRIVE_MODE_READ_AUDIO = 0x01,
    PP_DRIVE_MODE_AUTO_PAUSE = 0x02,
    PP_DRIVE_MODE_REPORT = 0x04,
    PP_DRIVE_MODE_FILTER = 0x08,
    PP_DRIVE_MODE_2328 = 0x10,
    PP_DRIVE_MODE_2340 = 0x20,
    PP_DRIVE_MODE_XA = 0x40,
    PP_DRIVE_MODE_DOUBLE_SPEED = 0x80,
};

enum {
    PP_DRIVE_STATUS_ERROR = 0x01,
    PP_DRIVE_STATUS_MOTOR = 0x02,
    PP_DRIVE_STATUS_SEEK_ERROR = 0x04,
    PP_DRIVE_STATUS_LID = 0x10,
    PP_DRIVE_STATUS_READING = 0x20,
    PP_DRIVE_STATUS_SEEKING = 0x40,
    PP_DRIVE_STATUS_PLAYING = 0x80,
};

// The second byte of a failure.
enum {
    PP_DRIVE_SEEK_FAILED = 0x04,
    PP_DRIVE_LID_OPENED = 0x08,
    PP_DRIVE_BAD_PARAMETER = 0x10,
    PP_DRIVE_MOTOR_IS_ON = 0x20,
    PP_DRIVE_BAD_COMMAND = 0x40,
    PP_DRIVE_NOT_READY = 0x80,
};

typedef enum pp_drive_signal {
    PP_DRIVE_QUIET,
    PP_DRIVE_DATA,      // a sector is in the buffer, or this is a report on CD audio
    PP_DRIVE_FINISHED,  // the command is over
    PP_DRIVE_ACCEPTED,  // it has begun, and a second response will follow
    PP_DRIVE_ENDED,     // the head is at the end of the track or the disc
    PP_DRIVE_REFUSED,   // the command has failed
    PP_DRIVE_BROKE_OFF, // reading has failed
} pp_drive_signal;

typedef struct pp_drive_response {
    pp_drive_signal signal;
    uint8_t bytes[8];
} pp_drive_response;

typedef enum pp_drive_supply {
    PP_DRIVE_SUPPLIED,
    PP_DRIVE_NOT_YET, // the drive asks again a sector's time later
    PP_DRIVE_UNREADABLE,
} pp_drive_supply;

typedef struct pp_drive {
    // The owner's: gives the sector at `position`.
    pp_drive_supply (*supply)(struct pp_drive *drive, uint8_t *sector);
    const pp_toc *toc; // NULL with no disc

    bool motor, lid_open, lid_was_open;
    uint8_t mode, file, channel;
    uint8_t motion, motion_after_seek; // one of the last three bits of the status, or 0
    int stride;                        // sectors a step: more than one in a fast search
    int32_t position;                  // of the sector that comes next
    int32_t target;
    bool has_target, resumes, xa_follows;
    int track; // the one in which playing began

    uint8_t command, parameters[3];
    uint64_t command_due, finish_due, motion_due;
    pp_drive_response finish; // when QUIET, FINISHED with the status of the time

    uint8_t header[8]; // of the last data sector to pass under the head
    bool has_header;
    uint8_t passing[PP_SECTOR_SIZE];
    uint8_t buffer[PP_SECTOR_SIZE]; // the last that was announced
    int32_t buffer_position;
    pp_cd_output output;
} pp_drive;

void pp_drive_power_on(pp_drive *drive, pp_drive_supply (*supply)(pp_drive *, uint8_t *));
// Opening the lid stops everything. The disc is `toc` once it closes.
void pp_drive_open_lid(pp_drive *drive);
void pp_drive_close_lid(pp_drive *drive, const pp_toc *toc);
uint8_t pp_drive_status(const pp_drive *drive);

// Replaces any command that has not finished.
void pp_drive_command(pp_drive *drive, uint64_t now, uint8_t command, const uint8_t parameters[3]);
void pp_drive_forget_command(pp_drive *drive);
uint64_t pp_drive_due(const pp_drive *drive);
pp_drive_response pp_drive_step(pp_drive *drive);

#endif
