// The drive's head, which seeks, reads and plays; private to the drive.
#ifndef PP_PSX_CD_HEAD_H
#define PP_PSX_CD_HEAD_H

#include "psx/cd/drive.h"

// Modelled: a console's seeks depend on the distance, and none is this short.
enum { PP_HEAD_SEEK_CYCLES = 33868800 / 50 };

// Moves to the target, if there is one, and goes on with `motion`.
void pp_head_start(pp_drive *drive, uint64_t now, uint8_t motion);
void pp_head_halt(pp_drive *drive);
// Does what is due at `motion_due`.
pp_drive_response pp_head_step(pp_drive *drive);
// As subchannel Q gives a sector's: track, index, time in the track and time on the disc.
void pp_head_describe(const pp_drive *drive, int32_t sector, uint8_t position[8]);

static inline pp_drive_response pp_drive_say(const pp_drive *drive, pp_drive_signal signal) {
    return (pp_drive_response){signal, {pp_drive_status(drive)}};
}

static inline pp_drive_response pp_drive_fail(const pp_drive *drive, pp_drive_signal signal,
                                              uint8_t cause) {
    int flag = cause == PP_DRIVE_SEEK_FAILED ? PP_DRIVE_STATUS_SEEK_ERROR : PP_DRIVE_STATUS_ERROR;
    return (pp_drive_response){signal, {pp_drive_status(drive) | flag, cause}};
}

#endif
