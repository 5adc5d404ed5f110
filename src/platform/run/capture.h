// What a run keeps of its frames and checks them against: the recording of its input, hashes,
// screenshots and the dump. Every file is complete or not there.
#ifndef PP_PLATFORM_RUN_CAPTURE_H
#define PP_PLATFORM_RUN_CAPTURE_H

#include "base/file.h"
#include "formats/hashes.h"
#include "formats/script.h"
#include "platform/run/pane.h"
#include "platform/run/settings.h"

typedef struct pp_capture {
    const pp_settings *settings;
    pp_output record, hashes, dump;
    pp_script_step recorded; // the last input
    pp_hashes expected;
    uint32_t frame;
    // It is reported at the end: to stop for it would put short recordings in place of whole ones.
    pp_error lost_screenshot;
} pp_capture;

// Fails now if any output could not be written later. Call pp_capture_close either way.
bool pp_capture_open(pp_capture *capture, const pp_settings *settings, pp_error *error);

// Fails if a screenshot cannot be written, or the picture is not the one expected.
bool pp_capture_picture(pp_capture *capture, uint32_t frame, const pp_picture *picture,
                        pp_error *error);
bool pp_capture_sight(pp_capture *capture, uint32_t frame, pp_sight sight, pp_error *error);
void pp_capture_input(pp_capture *capture, const pp_script_step *input);

// Whether every frame that there is to compare has been.
bool pp_capture_compared_all(const pp_capture *capture);
// Fails if the run has ended short of a screenshot or of the frames to compare.
bool pp_capture_check_end(const pp_capture *capture, pp_error *error);
// Logs the frame rate and the result of the comparison, where they were asked for.
void pp_capture_report(const pp_capture *capture, double seconds);

// Gives the files their names or, unless `keep`, leaves what had those names alone.
bool pp_capture_close(pp_capture *capture, bool keep, pp_error *error);

#endif
