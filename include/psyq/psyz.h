// All of psyz's additions to the SDK, for a game that was written for psyz. docs/psyz.md says how
// to build one and what differs.
//
//     #include <psyz.h>
//     Psyz_CdSetDiskPath("game.cue");
//     while (!Psyz_QuitRequested())
//         frame();
//     INFOF("%d frames", VSync(-1));
#ifndef PSYZ_H
#define PSYZ_H

#include "psyz/assert.h"
#include "psyz/audio.h"
#include "psyz/cd.h"
#include "psyz/dbgserver.h"
#include "psyz/dma.h"
#include "psyz/gpu.h"
#include "psyz/gte.h"
#include "psyz/input.h"
#include "psyz/log.h"
#include "psyz/platform.h"
#include "psyz/spu.h"
#include "psyz/system.h"
#include "psyz/timers.h"
#include "psyz/types.h"
#include "psyz/video.h"

#endif
