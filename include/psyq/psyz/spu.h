// The SPU's registers, by their offset from 0x1F801C00, and its memory.
//
//     Psyz_SpuMemWrite(0x1010, samples, size);
//     Psyz_SpuWrite(0x006, 0x1010 / 8); // voice 0's start
//     Psyz_SpuWrite(0x188, 1);          // key on
//     short sound[2 * 735];
//     Psyz_SpuPullSamples(sound, 735);
#ifndef PSYZ_SPU_H
#define PSYZ_SPU_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define PSYZ_SPU_RAM_SIZE (512 * 1024)
#define PSYZ_SPU_NUM_VOICES 24
#define PSYZ_SPU_SAMPLE_RATE 44100

void Psyz_SpuInit(void);
// Silences the voices and clears the registers and, unless `hot`, the memory.
void Psyz_SpuReset(int hot);
void Psyz_SpuWrite(unsigned int offset, unsigned short value);
unsigned short Psyz_SpuRead(unsigned int offset);

// These write at a running address, in bytes, which the next Psyz_SpuSetTransferAddr replaces.
void Psyz_SpuSetTransferAddr(unsigned int address);
unsigned int Psyz_SpuGetTransferAddr(void);
void Psyz_SpuFifoWrite(unsigned short value);
void Psyz_SpuFifoWriteBulk(const unsigned char *bytes, unsigned int size);

// Any address, which wraps at the memory's end.
void Psyz_SpuMemRead(unsigned int address, void *bytes, unsigned int size);
void Psyz_SpuMemWrite(unsigned int address, const void *bytes, unsigned int size);

// Lets the time of `count` left and right pairs pass, and gives them.
void Psyz_SpuPullSamples(short *samples, int count);

#ifdef __cplusplus
}
#endif

#endif
