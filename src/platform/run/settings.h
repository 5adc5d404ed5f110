// The options of a run. On a desktop they reach a game as environment variables, because its
// arguments are its own: `--sd-throttle` is POCKETPORT_SD_THROTTLE. Elsewhere they are in a file.
#ifndef PP_PLATFORM_RUN_SETTINGS_H
#define PP_PLATFORM_RUN_SETTINGS_H

#include "platform/platform.h"

enum { PP_MAX_SCREENSHOTS = 500 };

typedef struct pp_screenshot_request {
    uint32_t frame;
    char *path;
} pp_screenshot_request;

// A number that was not given is 0, and text NULL.
typedef struct pp_settings {
    pp_run_options options;
    long frames, scale;
    bool fullscreen, stats;
    const char *script, *record, *hashes, *compare, *dump;
    pp_screenshot_request screenshots[PP_MAX_SCREENSHOTS];
    int screenshot_count;
} pp_settings;

// Takes an option, named without its dashes. A switch's value is ignored, and each screenshot is
// added to those already there. `settings` starts zeroed, and keeps pointing at `value`.
bool pp_settings_set(pp_settings *settings, const char *option, const char *value, pp_error *error);
// Refuses options that contradict each other, or that would write over an input.
bool pp_settings_check(const pp_settings *settings, pp_error *error);
void pp_settings_free(pp_settings *settings);

// As pp_settings_set, but into the environment.
bool pp_settings_export(const char *option, const char *value, pp_error *error);
// Reads and checks the environment.
bool pp_settings_read(pp_settings *settings, pp_error *error);
// The same for a file with an option on each line, such as `script my walk.txt`. With no such file
// there are none. The text is kept until the program ends.
bool pp_settings_read_file(pp_settings *settings, const char *path, pp_error *error);

// The files that the run writes, one for each index, and then NULL.
const char *pp_settings_output(const pp_settings *settings, int index);
bool pp_settings_writes(const pp_settings *settings, const char *path);

#endif
