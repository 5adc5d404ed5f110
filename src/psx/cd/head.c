#include "psx/cd/head.h"

#include <string.h>

#include "base/bits.h"

enum { CYCLES_A_FRAME = 768 };

static const pp_drive_response quiet = {PP_DRIVE_QUIET, {0}};

static uint64_t sector_cycles(const pp_drive *drive) {
    int speed = drive->mode & PP_DRIVE_MODE_DOUBLE_SPEED ? 2 : 1;
    return PP_CD_SECTOR_FRAMES * CYCLES_A_FRAME / speed;
}

void pp_head_halt(pp_drive *drive) {
    drive->motion = drive->motion_after_seek = 0;
    drive->motion_due = PP_DRIVE_NEVER;
}

void pp_head_start(pp_drive *drive, uint64_t now, uint8_t motion) {
    drive->stride = 1;
    bool under_way = drive->motion && drive->motion_after_seek == motion;
    if (under_way && !drive->has_target)
        return;
    if (drive->has_target)
        drive->position = drive->target;
    else if (drive->resumes && motion == PP_DRIVE_STATUS_READING)
        drive->position--; // after a pause, the last sector comes again
    drive->has_target = drive->resumes = drive->xa_follows = false;
    drive->motor = true;
    drive->motion = PP_DRIVE_STATUS_SEEKING;
    drive->motion_after_seek = motion;
    drive->motion_due = now + PP_HEAD_SEEK_CYCLES;
}

static pp_drive_response break_off(pp_drive *drive, uint8_t cause) {
    pp_head_halt(drive);
    return pp_drive_fail(drive, PP_DRIVE_BROKE_OFF, cause);
}

static pp_drive_response end_seek(pp_drive *drive) {
    bool plain = drive->motion_after_seek == 0;
    if (drive->position < 0 || drive->position >= drive->toc->end) {
        drive->position = pp_clamp(drive->position, 0, drive->toc->end - 1);
        pp_head_halt(drive);
        return pp_drive_fail(drive, plain ? PP_DRIVE_REFUSED : PP_DRIVE_BROKE_OFF,
                             PP_DRIVE_SEEK_FAILED);
    }
    drive->track = pp_toc_find(drive->toc, drive->position);
    drive->has_header = !drive->toc->tracks[drive->track].audio;
    pp_sector_set_header(drive->passing, drive->position);
    pp_sector_set_subheader(drive->passing, 0, 0, PP_SUBMODE_DATA, 0);
    memcpy(drive->header, drive->passing + PP_SECTOR_ADDRESS, sizeof drive->header);
    if (!plain) {
        drive->motion = drive->motion_after_seek;
        return quiet;
    }
    pp_head_halt(drive);
    return pp_drive_say(drive, PP_DRIVE_FINISHED);
}

static pp_drive_response read_sector(pp_drive *drive, bool audio) {
    const uint8_t *sector = drive->passing;
    bool xa = !audio && pp_sector_is_xa(sector), filter = drive->mode & PP_DRIVE_MODE_FILTER;
    bool chosen = !filter || (sector[PP_SECTOR_FILE] == drive->file &&
                              sector[PP_SECTOR_CHANNEL] == drive->channel);
    bool heard = xa && chosen && (drive->mode & PP_DRIVE_MODE_XA);
    if (heard) {
        // A console loses XA that comes faster than it plays. Waiting lets such a file be heard.
        pp_cd_sound kind = drive->xa_follows ? PP_CD_XA : PP_CD_XA_AFTER_SEEK;
        if (!pp_cd_output_add(&drive->output, kind, sector))
            return quiet;
        drive->xa_follows = true;
    }
    memcpy(drive->header, sector + PP_SECTOR_ADDRESS, sizeof drive->header);
    drive->has_header = !audio;
    drive->resumes = true;
    drive->position++;
    if (heard || (xa && filter))
        return quiet;
    memcpy(drive->buffer, sector, PP_SECTOR_SIZE);
    drive->buffer_position = drive->position - 1;
    return pp_drive_say(drive, PP_DRIVE_DATA);
}

void pp_head_describe(const pp_drive *drive, int32_t sector, uint8_t position[8]) {
    int track = pp_toc_find(drive->toc, sector);
    int32_t into = sector - drive->toc->tracks[track].start;
    position[0] = pp_to_bcd(track + 1);
    position[1] = into >= 0;
    pp_time_from_sectors(into >= 0 ? into : -into, position + 2); // a pregap counts down
    pp_time_from_sectors(sector + PP_LEAD_IN, position + 5);
}

// Reports come on every tenth sector, by turns with the time on the disc and in the track.
static pp_drive_response report(const pp_drive *drive, int32_t sector) {
    uint8_t position[8];
    pp_head_describe(drive, sector, position);
    int frame = pp_from_bcd(position[7]);
    if (!(drive->mode & PP_DRIVE_MODE_REPORT) || (frame % 10 != 0 && drive->stride == 1))
        return quiet;
    pp_drive_response response = pp_drive_say(drive, PP_DRIVE_DATA);
    bool in_track = frame / 10 % 2;
    memcpy(response.bytes + 1, position, 2);
    memcpy(response.bytes + 3, position + (in_track ? 2 : 5), 3);
    response.bytes[4] |= in_track ? 0x80 : 0;

    int side = sector % 2, peak = 0;
    for (int i = 2 * side; i < PP_SECTOR_SIZE; i += 4) {
        int32_t sample = pp_signed(drive->passing[i] | drive->passing[i + 1] << 8, 16);
        peak = pp_min(pp_max(peak, pp_max(sample, -sample)), INT16_MAX);
    }
    response.bytes[6] = peak & 0xff;
    response.bytes[7] = peak >> 8 | side << 7;
    return response;
}

static pp_drive_response play_sector(pp_drive *drive, bool audio) {
    if (!audio)
        memset(drive->passing, 0, PP_SECTOR_SIZE);
    bool fast = drive->mode & PP_DRIVE_MODE_DOUBLE_SPEED;
    if (!pp_cd_output_add(&drive->output, fast ? PP_CD_AUDIO_DOUBLE_SPEED : PP_CD_AUDIO,
                          drive->passing))
        return quiet;
    int32_t sector = drive->position;
    drive->has_header = false;
    drive->position = pp_clamp(sector + drive->stride, 0, drive->toc->end);
    if (drive->position == 0) // a search backwards turns to playing at the disc's start
        drive->stride = 1;
    return report(drive, sector);
}

pp_drive_response pp_head_step(pp_drive *drive) {
    drive->motion_due += sector_cycles(drive);
    if (drive->motion == PP_DRIVE_STATUS_SEEKING)
        return end_seek(drive);

    bool playing = drive->motion == PP_DRIVE_STATUS_PLAYING;
    int track = pp_toc_find(drive->toc, drive->position);
    bool pauses = playing && (drive->mode & PP_DRIVE_MODE_AUTO_PAUSE);
    if (drive->position >= drive->toc->end || (pauses && track > drive->track)) {
        pp_head_halt(drive);
        drive->motor = pauses;
        drive->position--; // it stays at the end of the old track
        drive->resumes = false;
        return pp_drive_say(drive, PP_DRIVE_ENDED);
    }
    drive->track = track;

    bool audio = drive->toc->tracks[track].audio;
    if (audio && !playing && !(drive->mode & PP_DRIVE_MODE_READ_AUDIO))
        return break_off(drive, PP_DRIVE_BAD_COMMAND);
    pp_drive_supply supply = drive->supply(drive, drive->passing);
    if (supply == PP_DRIVE_UNREADABLE)
        return break_off(drive, PP_DRIVE_SEEK_FAILED);
    if (supply == PP_DRIVE_NOT_YET)
        return quiet;
    return playing ? play_sector(drive, audio) : read_sector(drive, audio);
}
