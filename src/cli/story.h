// Finds the program of a pack's story, and asks it what it has.
#ifndef PP_CLI_STORY_H
#define PP_CLI_STORY_H

#include <limits.h>

#include "base/file.h"

typedef struct pp_program_path {
    char text[PATH_MAX + 64];
} pp_program_path;

// pocketport-play, which has no story.
pp_program_path pp_explorer_path(void);
// pocketport-story-NAME, beside this command or on the PATH. If there is none, this says so on
// stderr and gives the explorer; so it does, quietly, for a pack that names none or cannot be read.
pp_program_path pp_story_path(const char *pack);
// Its lines are a stage and a number. `list` starts empty, and is to be freed either way.
bool pp_story_list_programs(const char *program, pp_bytes *list, pp_error *error);

#endif
