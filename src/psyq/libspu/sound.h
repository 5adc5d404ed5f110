// The console's SPU on the console's clock. Nothing is mixed until something depends on it: each
// call here first brings the sound up to the present, so a write lands on its exact sample. None of
// them lets time pass, and all are for the game's thread. The first powers the sound on.
#ifndef PP_PSYQ_LIBSPU_SOUND_H
#define PP_PSYQ_LIBSPU_SOUND_H

#include <stddef.h>
#include <stdint.h>

#include "psx/spu/spu.h"

// A block that loops on itself, where voices with nothing to play wait, and the first free address.
enum { PP_SOUND_IDLE_BLOCK = PP_SPU_CAPTURE_SIZE, PP_SOUND_FIRST_FREE = PP_SOUND_IDLE_BLOCK + 16 };

void pp_sound_write(unsigned offset, uint16_t value);
uint16_t pp_sound_read(unsigned offset);
// Two registers in a row: a left and a right, or a bit for each voice.
void pp_sound_write_pair(unsigned offset, uint32_t value);
uint32_t pp_sound_read_pair(unsigned offset);
// Replaces the bits of `mask`.
void pp_sound_write_bits(unsigned offset, uint16_t mask, uint16_t value);

// The address is rounded down to 8, and wraps. Uploading from NULL writes zeros.
void pp_sound_upload(uint32_t address, const void *bytes, size_t size);
void pp_sound_download(uint32_t address, void *bytes, size_t size);

// What the SPU's interrupt calls, or NULL. It comes within 32 samples of its cause.
void pp_sound_on_irq(void (*handler)(void));

// The source fills `count` pairs at 44.1 kHz, left then right, and must not call the SDK. It is
// asked in order, on the game's thread, for the time that has already passed: so call
// pp_sound_catch_up before changing what it would give. NULL is silence.
void pp_sound_set_cd_source(void (*source)(int16_t *frames, size_t count));
void pp_sound_catch_up(void);

// The listener is given all that is mixed from now on, perhaps on the mixer's thread. Setting one,
// or NULL, first gives the one before all that is due to it.
void pp_sound_listen(void (*listener)(const int16_t *frames, size_t count));

// Sends the frame's sound on its way, at a vertical blank. It does not power the sound on.
void pp_sound_finish_frame(void);

#endif
