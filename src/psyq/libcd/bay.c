// The drive on the console's clock, and the disc that is in it.
#include <stdlib.h>
#include <string.h>

#include "platform/disc.h"
#include "platform/platform.h"
#include "pocketport/disc.h"
#include "psyq/libcd/cd.h"
#include "psyq/libspu/sound.h"

// Long enough for a game that looks at the lid now and then to see it open.
enum { DISC_CHANGE_CYCLES = PP_CLOCK_HZ };

static void turn(pp_alarm *alarm);
static void close_lid(pp_alarm *alarm);

static struct {
    pp_drive drive;
    pp_reader *reader;
    bool on, chosen, lacks_xa;
    bool passing_in_part, buffer_in_part;
    bool sounding; // the head has brought sound since it last moved
    int openings;
    struct {
        bool no_disc, no_xa, slow;
    } said;
} bay; // all zeros, so that a board can keep it in PSRAM

static pp_alarm turning = {.ring = turn}, closing = {.ring = close_lid};

static bool first_time(bool *said) {
    bool first = !*said;
    *said = true;
    return first;
}

void pp_cd_explain_failure(void) {
    pp_error error;
    if (bay.reader && pp_reader_take_error(bay.reader, &error))
        pp_platform_warn("%s", error.message);
    if (!bay.reader && first_time(&bay.said.no_disc))
        pp_platform_warn("the game wants a disc, and has none: give one with `run --disc`");
}

static void follow_head(void) {
    const pp_drive *drive = &bay.drive;
    pp_sector_choice choice = {0};
    if (drive->motion_after_seek != PP_DRIVE_STATUS_PLAYING && (drive->mode & PP_DRIVE_MODE_XA))
        choice = (pp_sector_choice){true, drive->mode & PP_DRIVE_MODE_FILTER, drive->file,
                                    drive->channel};
    if (choice.music && bay.lacks_xa && first_time(&bay.said.no_xa))
        pp_platform_warn("an ISO image holds no XA sound: rip the disc to CUE and BIN to hear it");
    if (drive->position >= 0 && drive->position < drive->toc->end)
        pp_reader_follow(bay.reader, pp_console_now(), drive->position, choice);
}

static pp_drive_supply supply(pp_drive *drive, uint8_t *sector) {
    follow_head();
    pp_arrival arrival = pp_reader_take(bay.reader, pp_console_now(), sector);
    bay.passing_in_part = arrival == PP_ARRIVED_IN_PART;
    bay.sounding |= drive->xa_follows;
    if (arrival == PP_LATE && bay.sounding && first_time(&bay.said.slow))
        pp_platform_warn("the disc's sound has a gap: it needs more than %ld KB a second",
                         pp_platform_options()->sd_throttle);
    if (arrival == PP_LATE)
        return PP_DRIVE_NOT_YET;
    bay.sounding |= drive->motion == PP_DRIVE_STATUS_PLAYING;
    return arrival == PP_UNREADABLE ? PP_DRIVE_UNREADABLE : PP_DRIVE_SUPPLIED;
}

void pp_cd_schedule(void) {
    uint64_t due = pp_drive_due(&bay.drive);
    if (due == PP_DRIVE_NEVER)
        pp_alarm_cancel(&turning);
    else
        pp_alarm_at(&turning, due);
}

static void turn(pp_alarm *alarm) {
    (void)alarm;
    pp_sound_catch_up();
    pp_drive_response response = pp_drive_step(&bay.drive);
    if (response.signal == PP_DRIVE_DATA && bay.drive.motion == PP_DRIVE_STATUS_READING)
        bay.buffer_in_part = bay.passing_in_part;
    if (bay.drive.motion == PP_DRIVE_STATUS_SEEKING)
        bay.sounding = false;
    if (bay.drive.motion)
        follow_head();
    pp_cd_hear(response);
    pp_cd_schedule();
}

void pp_cd_copy_sector(void *to, size_t offset, size_t size) {
    if (bay.buffer_in_part && offset + size > PP_PEEK_SIZE && bay.reader) {
        bay.buffer_in_part = false;
        if (!pp_reader_fetch(bay.reader, pp_console_now(), bay.drive.buffer_position,
                             bay.drive.buffer))
            pp_cd_explain_failure();
    }
    size_t held = offset < PP_SECTOR_SIZE ? PP_SECTOR_SIZE - offset : 0;
    if (held > 0)
        memcpy(to, bay.drive.buffer + offset, size < held ? size : held);
    if (size > held)
        memset((uint8_t *)to + held, 0, size - held);
}

size_t pp_cd_pull_samples(int16_t *frames, size_t count) {
    return pp_cd_output_take(&bay.drive.output, frames, count);
}

static void feed_spu(int16_t *frames, size_t count) {
    pp_cd_pull_samples(frames, count);
}

void pp_cd_set_lid(bool open) {
    pp_alarm_cancel(&closing);
    if (!open) {
        pp_drive_close_lid(pp_cd_drive(), bay.reader ? pp_reader_toc(bay.reader) : NULL);
    } else if (!pp_cd_drive()->lid_open) {
        bay.openings++;
        pp_drive_open_lid(&bay.drive);
        pp_cd_abandon_load(bay.reader);
        uint8_t status = pp_drive_status(&bay.drive) | PP_DRIVE_STATUS_ERROR;
        pp_cd_hear((pp_drive_response){PP_DRIVE_REFUSED, {status, PP_DRIVE_LID_OPENED}});
        pp_cd_schedule();
    }
}

static void close_lid(pp_alarm *alarm) {
    (void)alarm;
    pp_cd_set_lid(false);
}

int pp_cd_lid_openings(void) {
    return bay.openings;
}

static bool stop_reading(pp_error *error) {
    (void)error;
    pp_alarm_cancel(&turning);
    pp_drive_open_lid(&bay.drive);
    pp_reader_close(bay.reader);
    bay.reader = NULL;
    return true;
}

static bool open_disc(const char *path, pp_reader **reader, pp_error *error) {
    static bool registered;
    pp_image image;
    if (!pp_platform_mount_disc(&image, path, error))
        return false;
    bool lacks_xa = image.lacks_xa;
    long throttle = pp_platform_options()->sd_throttle;
    *reader = pp_reader_open(&image, throttle > 0 ? (PP_CLOCK_HZ + throttle - 1) / throttle : 0);
    if (!*reader)
        return pp_fail(error, "%s: there is no memory or thread to read it with", path);
    bay.lacks_xa = lacks_xa;
    if (first_time(&registered))
        pp_platform_at_exit(stop_reading);
    return true;
}

int pp_disc_insert(const char *path) {
    pp_reader *reader = NULL;
    pp_error error;
    if (path && !open_disc(path, &reader, &error)) {
        pp_platform_warn("%s", error.message);
        return 0;
    }
    bool change = bay.on && bay.reader;
    if (change) {
        pp_cd_set_lid(true);
        pp_alarm_after(&closing, DISC_CHANGE_CYCLES);
    }
    pp_reader_close(bay.reader);
    bay.reader = reader;
    bay.chosen = true;
    if (bay.on && !bay.drive.lid_open)
        pp_cd_set_lid(false);
    return 1;
}

pp_drive *pp_cd_drive(void) {
    if (!first_time(&bay.on))
        return &bay.drive;
    pp_drive_power_on(&bay.drive, supply);
    if (!bay.chosen) {
        const char *given = pp_platform_options()->disc;
        char *own = given ? NULL : pp_platform_default_disc();
        pp_error error;
        bool ok = !(given || own) || open_disc(given ? given : own, &bay.reader, &error);
        free(own);
        if (!ok)
            pp_platform_fatal("%s", error.message);
    }
    pp_drive_close_lid(&bay.drive, bay.reader ? pp_reader_toc(bay.reader) : NULL);
    pp_sound_set_cd_source(feed_spu);
    return &bay.drive;
}

pp_reader *pp_cd_reader(void) {
    return pp_cd_drive()->lid_open ? NULL : bay.reader;
}
