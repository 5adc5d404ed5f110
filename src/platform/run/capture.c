#include "platform/run/capture.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "base/path.h"
#include "platform/run/snapshot.h"

static bool open_if_named(pp_output *output, const char *path, pp_error *error) {
    return !path || pp_output_open(output, path, error);
}

static bool try_screenshots(const pp_settings *settings, pp_error *error) {
    for (int i = 0; i < settings->screenshot_count; i++) {
        const char *path = settings->screenshots[i].path;
        struct stat status;
        if (stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
            continue; // its reader would take the trial for the whole file
        pp_output trial;
        if (!pp_output_open(&trial, path, error))
            return false;
        pp_output_discard(&trial);
    }
    return true;
}

static bool read_expected(pp_capture *capture, pp_error *error) {
    const pp_settings *settings = capture->settings;
    if (!settings->compare)
        return true;
    if (!pp_hashes_read(&capture->expected, settings->compare, error))
        return false;
    if (settings->frames > (long)capture->expected.count)
        return pp_fail(error, "%s: the hashes end at frame %" PRIu32 ", short of the run's %ld",
                       settings->compare, capture->expected.count, settings->frames);
    return true;
}

bool pp_capture_open(pp_capture *capture, const pp_settings *settings, pp_error *error) {
    *capture = (pp_capture){.settings = settings, .recorded = pp_script_start()};
    if (!read_expected(capture, error) || !try_screenshots(settings, error) ||
        !open_if_named(&capture->hashes, settings->hashes, error) ||
        !open_if_named(&capture->dump, settings->dump, error) ||
        !open_if_named(&capture->record, settings->record, error))
        return false;
    if (capture->record.stream)
        fputs("# Recorded input: play it with `pocketport run GAME --script FILE`.\n",
              capture->record.stream);
    return true;
}

// Saves the picture in the working directory, named for the hashes and the frame.
static bool report_difference(const pp_capture *capture, pp_sight sight, pp_error *error) {
    char path[256];
    snprintf(path, sizeof path, "%.200s.frame-%" PRIu32 ".png",
             pp_path_name(capture->settings->compare), capture->frame);
    if (pp_snapshot_save_sight(sight, path, error))
        pp_error_set(error, "it is saved as %s", path);
    return pp_fail_in(error, "frame %" PRIu32 " differs from %s", capture->frame,
                      capture->settings->compare);
}

bool pp_capture_picture(pp_capture *capture, uint32_t frame, const pp_picture *picture,
                        pp_error *error) {
    return pp_capture_sight(capture, frame, (pp_sight){.picture = picture}, error);
}

bool pp_capture_sight(pp_capture *capture, uint32_t frame, pp_sight sight, pp_error *error) {
    const pp_settings *settings = capture->settings;
    capture->frame = frame;
    for (int i = 0; i < settings->screenshot_count; i++) {
        const pp_screenshot_request *request = &settings->screenshots[i];
        if (request->frame == frame && !pp_snapshot_save_sight(sight, request->path, error))
            capture->lost_screenshot = *error;
    }
    bool compared = frame <= capture->expected.count;
    if (!capture->hashes.stream && !compared)
        return true;
    uint64_t hash = sight.pane ? sight.pane->hash : pp_snapshot_hash(sight.picture);
    if (capture->hashes.stream)
        pp_hashes_write(capture->hashes.stream, frame, hash);
    if (compared && hash != capture->expected.values[frame - 1])
        return report_difference(capture, sight, error);
    return true;
}

void pp_capture_input(pp_capture *capture, const pp_script_step *input) {
    if (!capture->record.stream)
        return;
    pp_script_write(capture->record.stream, &capture->recorded, input);
    capture->recorded = *input;
    // `pocketport run` rescues the recording of a game that crashes, since it repeats the crash.
    fflush(capture->record.stream);
}

bool pp_capture_compared_all(const pp_capture *capture) {
    return capture->expected.count > 0 && capture->frame >= capture->expected.count;
}

bool pp_capture_check_end(const pp_capture *capture, pp_error *error) {
    const pp_settings *settings = capture->settings;
    if (capture->lost_screenshot.message[0])
        return pp_fail(error, "%s", capture->lost_screenshot.message);
    for (int i = 0; i < settings->screenshot_count; i++) {
        const pp_screenshot_request *request = &settings->screenshots[i];
        if (request->frame > capture->frame)
            return pp_fail(error, "%s: the run ended at frame %" PRIu32 ", before frame %" PRIu32,
                           request->path, capture->frame, request->frame);
    }
    uint32_t wanted = settings->frames ? (uint32_t)settings->frames : capture->expected.count;
    if (settings->compare && capture->frame < wanted)
        return pp_fail(error, "%s: the run ended at frame %" PRIu32 ", before frame %" PRIu32,
                       settings->compare, capture->frame, wanted);
    return true;
}

void pp_capture_report(const pp_capture *capture, double seconds) {
    if (capture->settings->stats)
        pp_platform_log("%" PRIu32 " frames in %.2f s, %.1f frames a second", capture->frame,
                        seconds, capture->frame / seconds);
    if (capture->settings->compare)
        pp_platform_log("all %" PRIu32 " frames match %s", capture->frame,
                        capture->settings->compare);
}

bool pp_capture_close(pp_capture *capture, bool keep, pp_error *error) {
    pp_output *outputs[] = {&capture->record, &capture->hashes, &capture->dump};
    bool ok = true;
    for (size_t i = 0; i < PP_COUNT(outputs); i++) {
        if (keep && outputs[i]->stream && !pp_output_commit(outputs[i], error))
            ok = false;
        pp_output_discard(outputs[i]);
    }
    free(capture->expected.values);
    capture->expected = (pp_hashes){0};
    return ok;
}
