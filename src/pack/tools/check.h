// Examines a pack: every byte of it, the memory of its rooms, and where its doors lead.
#ifndef PP_PACK_TOOLS_CHECK_H
#define PP_PACK_TOOLS_CHECK_H

#include <cJSON.h>

#include "base/error.h"

// An original 3DS gives a program 64 MB. This much is planned for a room, or the tiles round the
// player; the rest is for characters, sound and the program.
enum { PP_ROOM_BUDGET = 24 << 20, PP_TILES_AT_ONCE = 8 };

// The report, as docs/packing.md describes it. It holds names, sizes and numbers, and nothing of
// the game's own. NULL if the index cannot be read.
cJSON *pp_pack_check(const char *folder, pp_error *error);

#endif
