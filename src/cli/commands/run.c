// pocketport run: starts a PsyQ game.
#include <stddef.h>
#include <stdint.h>

#include "cli/launch.h"

const pp_command pp_run_command = {
    .name = "run",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = INT32_MAX,
    .summary = "Run a game, in a window or headless",
    .details =
        "What follows -- is given to the game as its arguments. Frames count from 1.\n"
        "Keys: arrows, Z cross, X square, C circle, V triangle, Enter start, Backspace\n"
        "select, A S Q W shoulders; F3 frame times, F11 full screen, F12 screenshot, Esc quit.",
    .example = "build/bin/castle --headless --frames 300 --screenshot 300:castle.png",
    .options =
        (const pp_option[]){
            PP_LAUNCH_OPTIONS,
            {"dump", "FILE", "write all that the GPU is sent, as a .psxgpu file"},
            {"disc", "FILE", "the disc: an image, a folder of its files or an XML layout"},
            {"kernel", "NAME", "draw with reference, banded or simd (the default)"},
            {0},
        },
    .run = pp_launch,
};
