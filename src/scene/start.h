// All that a program which plays a pack does. It is started
//     PROGRAM PACK [--NAME VALUE]...     by `pocketport play`
//     PROGRAM --programs                 by `pocketport check`, to list the story's programs
#ifndef PP_SCENE_START_H
#define PP_SCENE_START_H

#include <pocketport/story.h>

// With no story, the pack is a world to explore. Returns the exit status.
int pp_start(int argc, char **argv, const pp_story *story);

#endif
