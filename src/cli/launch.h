// Starts a game with the options of a run, and tidies up if it crashes.
#ifndef PP_CLI_LAUNCH_H
#define PP_CLI_LAUNCH_H

#include "cli/command.h"

// Those that any game takes.
// clang-format off
#define PP_LAUNCH_OPTIONS \
    {"headless", NULL, "no window and no sound device, as fast as it will go"}, \
    {"frames", "N", "stop after N frames"}, \
    {"script", "FILE", "take the pads from an input script"}, \
    {"record", "FILE", "write what the pads did as an input script"}, \
    {"hashes", "FILE", "write a hash of each frame"}, \
    {"compare", "FILE", "stop at the first frame that differs from these hashes; save it"}, \
    {"screenshot", "FRAME:FILE", "save a frame as a PNG; may be repeated"}, \
    {"audio", "FILE", "write the sound as a WAV file"}, \
    {"saves", "DIR", "the folder of the saved games"}, \
    {"sd-throttle", "KB_PER_S", "read no faster than this, as from an SD card"}, \
    {"scale", "N", "draw N times 240 lines"}, \
    {"fullscreen", NULL, "start in full screen"}, \
    {"stats", NULL, "print the number of frames and their rate at the end"}
// clang-format on

// The operands are the program and its arguments. Returns the exit status.
int pp_launch(const pp_arguments *arguments, pp_error *error);

#endif
