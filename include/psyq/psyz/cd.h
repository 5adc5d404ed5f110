// Which disc is in the drive.
//
//     if (Psyz_CdSetDiskPath("disc1.cue") != 0)
//         WARNF("no music");
//     Psyz_CdShellOpen(1);
//     Psyz_CdSetDiskPath("disc2.cue");
//     Psyz_CdShellOpen(0);
#ifndef PSYZ_CD_H
#define PSYZ_CD_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

// Takes whatever `run --disc` does, and that option wins over the first call. NULL empties the
// drive. Gives 0, or logs the cause and gives -1.
int Psyz_CdSetDiskPath(const char *path);
void Psyz_CdShellOpen(int is_open);
// Takes CD or XA sound that the SPU would otherwise play, as left and right pairs at 44.1 kHz.
// Gives the number of pairs.
size_t Psyz_CdPullSamples(short *samples, size_t count);

#ifdef __cplusplus
}
#endif

#endif
