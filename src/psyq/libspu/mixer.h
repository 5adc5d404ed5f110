// The SPU, mixed either here or on the platform's worker, with the same samples.
//
// For the worker, writes and the time between them are noted in a batch, which it plays a frame
// behind the game. Meanwhile a copy of the SPU that only follows answers the game's reads. Whatever
// the copy cannot answer for makes the game's thread wait for the worker and take over.
#ifndef PP_PSYQ_LIBSPU_MIXER_H
#define PP_PSYQ_LIBSPU_MIXER_H

#include "psx/spu/spu.h"

typedef void pp_mixer_source(int16_t *frames, size_t count);
typedef void pp_mixer_listener(const int16_t *frames, size_t count);

void pp_mixer_start(bool has_worker);
// `cd` may be NULL.
void pp_mixer_run(pp_mixer_source *cd, uint64_t frames);
void pp_mixer_write(unsigned offset, uint16_t value);
// To read the registers of, but not the memory.
const pp_spu *pp_mixer_registers(void);
// The SPU itself, with everything mixed. It is the caller's until the next call here.
pp_spu *pp_mixer_settle(void);
// Has what is noted mixed, without waiting for that.
void pp_mixer_send(void);
void pp_mixer_listen(pp_mixer_listener *listener);

#endif
