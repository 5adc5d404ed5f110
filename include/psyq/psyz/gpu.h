// The GPU's two ports, and commands of a game's own in its ordering tables.
//
//     static int set_grid(const u_long *words, int available, void *context) {
//         return Psyz_GpuSetHorizontalGrid(words[0] & 0xFFFF, 320) == 0;
//     }
//     Psyz_GpuRegisterCommandHandler(0x04, set_grid, NULL);
//     Psyz_GpuWriteGP0(0xE1000200);
#ifndef PSYZ_GPU_H
#define PSYZ_GPU_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

void Psyz_GpuWriteGP0(unsigned int word);
void Psyz_GpuDisplayCommand(unsigned int word); // GP1
// Finishes all drawing, and gives 0.
int Psyz_GpuExeque(void);

// Is given the rest of its packet, and answers with the number of words that it took.
typedef int (*PsyzGpuCommandHandler)(const u_long *words, int available, void *context);
// For an opcode that the GPU does nothing with; NULL removes it. Gives 0, or -1 for any other.
int Psyz_GpuRegisterCommandHandler(unsigned int opcode, PsyzGpuCommandHandler handler,
                                   void *context);
// Scales the x of the packets that follow, to whole pixels. Gives 0, or -1 if a width is 0.
int Psyz_GpuSetHorizontalGrid(unsigned int source_width, unsigned int target_width);

#ifdef __cplusplus
}
#endif

#endif
