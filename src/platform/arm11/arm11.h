// What a 3DS shares with its processor alone under QEMU, where the tests run it.
#ifndef PP_PLATFORM_ARM11_ARM11_H
#define PP_PLATFORM_ARM11_ARM11_H

#include "platform/platform.h"

// Of the game's thread, and of each coroutine.
enum { PP_ARM11_STACK_SIZE = 256 << 10 };

// The build defines these for each program. Its files are NAME.pack, NAME.options and so on.
extern const char pp_program_name[];
extern const bool pp_program_is_a_story;

// For the target to add to what the player asked for, and to learn it.
void pp_arm11_adjust(pp_run_options *options);

#endif
