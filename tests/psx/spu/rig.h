// An SPU for the tests to drive.
#ifndef PP_TESTS_SPU_RIG_H
#define PP_TESTS_SPU_RIG_H

#include "psx/spu/spu.h"

enum { RIG_SAMPLE = 0x1000 };                      // the first address past the capture
enum { RIG_RUNNING = PP_SPU_ON | PP_SPU_UNMUTED }; // for the control register
enum { RIG_FULL_AT_ONCE = 0x1FC0000F };            // an envelope that settles at 3FFF

// One SPU, cleared each time, switched on and with the master volume at a half.
pp_spu *rig_start(const pp_spu_kernel *kernel);
void rig_upload(pp_spu *spu, uint32_t address, const void *bytes, size_t size);
void rig_write_pair(pp_spu *spu, unsigned offset, uint32_t value);
// Keys a voice on, at a volume of a half.
void rig_play(pp_spu *spu, int voice, uint32_t address, uint16_t pitch, uint32_t adsr);
void rig_skip(pp_spu *spu, size_t frames);
// Mixes a sample and returns what was captured of voice 1.
int16_t rig_next_captured(pp_spu *spu);
int rig_level(const pp_spu *spu, int voice);

#endif
