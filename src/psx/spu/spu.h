// The SPU as the processor sees it: registers, 512 KB of memory, and a pair of samples out for
// every 768 cycles. Any values in any registers are safe. How the time is cut into calls of
// pp_spu_mix makes no difference, unless a voice plays from memory that the SPU is itself writing.
#ifndef PP_PSX_SPU_SPU_H
#define PP_PSX_SPU_SPU_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/adpcm.h"
#include "psx/spu/registers.h"

enum { PP_SPU_RATE = 44100, PP_SPU_VOICES = 24, PP_SPU_RAM_SIZE = 0x80000 };

// The memory starts with four rings: the CD's left and right, and voices 1 and 3.
enum { PP_SPU_CAPTURE_SAMPLES = 512, PP_SPU_CAPTURE_SIZE = 4 * 2 * PP_SPU_CAPTURE_SAMPLES };

typedef union pp_spu_ram {
    uint8_t bytes[PP_SPU_RAM_SIZE];
    int16_t samples[PP_SPU_RAM_SIZE / 2];
} pp_spu_ram;

// An envelope's level or a volume, and how near it is to its next step.
typedef struct pp_spu_ramp {
    int32_t level;
    int32_t counter;
} pp_spu_ramp;

typedef enum pp_spu_phase {
    PP_SPU_OFF,
    PP_SPU_ATTACK,
    PP_SPU_DECAY,
    PP_SPU_SUSTAIN,
    PP_SPU_RELEASE,
} pp_spu_phase;

// The interpolation reads four samples, so a block is kept with the last three of the one before.
enum { PP_SPU_OVERLAP = 3, PP_SPU_WINDOW = PP_SPU_OVERLAP + PP_ADPCM_BLOCK_SAMPLES };

typedef struct pp_spu_voice {
    pp_spu_ramp envelope, volume[2];
    pp_spu_phase phase;
    uint32_t position;   // in `window`, in 4096ths of a sample; past a block, the next is due
    uint32_t next_block; // its address, unless `flags` sends the voice to its repeat address
    uint8_t flags;       // of the block in `window`
    bool repeat_is_set;  // by the processor, which then wins over the blocks' flags
    pp_adpcm_history history;
    _Alignas(4) int16_t window[PP_SPU_WINDOW + 1]; // whole words, to be copied quickly
} pp_spu_voice;

// The reverb's filters in and out reach this many samples back.
enum { PP_SPU_REVERB_REACH = 38 };

typedef struct pp_spu_reverb {
    uint32_t position; // in the work area, in samples
    int16_t in[2][PP_SPU_REVERB_REACH], out[2][PP_SPU_REVERB_REACH];
} pp_spu_reverb;

typedef struct pp_spu_kernel pp_spu_kernel;

typedef struct pp_spu {
    pp_spu_ram *ram;
    const pp_spu_kernel *kernel;
    uint16_t registers[PP_SPU_VOLUME_NOW / 2];
    pp_spu_voice voices[PP_SPU_VOICES];
    pp_spu_ramp master[2];
    pp_spu_reverb reverb;
    uint32_t keyed_on; // voices that start with the next sample
    uint32_t ended;
    uint32_t transfer_address;
    uint32_t time; // in samples
    int32_t noise_timer;
    uint16_t noise;
    bool irq_raised;
} pp_spu;

// The inner loops come in several forms that give the same samples. These are the ones that this
// processor can run, the plain C first, and then NULL.
const pp_spu_kernel *pp_spu_kernel_at(size_t index);
const pp_spu_kernel *pp_spu_kernel_fastest(void);
const char *pp_spu_kernel_name(const pp_spu_kernel *kernel);

// Clears the memory and every register.
void pp_spu_init(pp_spu *spu, pp_spu_ram *ram, const pp_spu_kernel *kernel);

// An offset that names no register is ignored, and reads as 0.
void pp_spu_write(pp_spu *spu, unsigned offset, uint16_t value);
uint16_t pp_spu_read(const pp_spu *spu, unsigned offset);

// From the transfer address on, which moves and wraps. Uploading from NULL writes zeros.
void pp_spu_upload(pp_spu *spu, const void *bytes, size_t size);
void pp_spu_download(pp_spu *spu, void *bytes, size_t size);

// `cd` and `out` are `frames` pairs, left then right. `cd` may be NULL for silence.
void pp_spu_mix(pp_spu *spu, const int16_t *cd, int16_t *out, size_t frames);

// Lets time pass for the voices alone, far more cheaply than mixing and without writing to the
// memory. So a copy of an SPU can answer for its registers while the original mixes elsewhere.
// That holds only while pp_spu_can_follow: not with the interrupt on, nor with a voice modulated.
void pp_spu_follow(pp_spu *spu, size_t frames);
bool pp_spu_can_follow(const pp_spu *spu);

#endif
