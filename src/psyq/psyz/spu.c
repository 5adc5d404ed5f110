// The SPU's registers and memory, and psyz's switches for its sound thread.
#include <psyz/audio.h>
#include <psyz/spu.h>
#include <string.h>

#include "psyq/console/console.h"
#include "psyq/libspu/mixer.h"
#include "psyq/libspu/sound.h"

// What Psyz_SpuPullSamples has yet to fill.
static struct {
    int16_t *next;
    size_t pairs;
} pulled;

static pp_spu *spu_now(void) {
    pp_sound_catch_up();
    return pp_mixer_settle();
}

int Psyz_AudioInit(void) {
    pp_sound_catch_up();
    return 0;
}

void Psyz_AudioDestroy(void) {
    PP_UNSUPPORTED("closing the sound device");
}

void Psyz_AudioPause(void) {
    PP_UNSUPPORTED("stopping the SPU while time passes; see SpuSetMute");
}

void Psyz_AudioUnpause(void) {}
void Psyz_AudioLock(void) {}
void Psyz_AudioUnlock(void) {}

void Psyz_SpuInit(void) {
    pp_sound_catch_up();
}

void Psyz_SpuReset(int hot) {
    for (unsigned offset = 0; offset < PP_SPU_VOLUME_NOW; offset += 2) {
        if (offset != PP_SPU_TRANSFER_DATA)
            pp_sound_write(offset, 0);
    }
    if (!hot)
        pp_sound_upload(0, NULL, PP_SPU_RAM_SIZE);
}

void Psyz_SpuWrite(unsigned int offset, unsigned short value) {
    if (offset == PP_SPU_TRANSFER_DATA)
        Psyz_SpuFifoWrite(value);
    else
        pp_sound_write(offset, value);
}

unsigned short Psyz_SpuRead(unsigned int offset) {
    return pp_sound_read(offset);
}

void Psyz_SpuSetTransferAddr(unsigned int address) {
    pp_sound_write(PP_SPU_TRANSFER_ADDRESS, (uint16_t)(address / PP_SPU_ADDRESS_UNIT));
    spu_now()->transfer_address = address % PP_SPU_RAM_SIZE;
}

unsigned int Psyz_SpuGetTransferAddr(void) {
    return spu_now()->transfer_address;
}

void Psyz_SpuFifoWrite(unsigned short value) {
    Psyz_SpuFifoWriteBulk((const unsigned char[]){value & 0xFF, value >> 8}, sizeof value);
}

void Psyz_SpuFifoWriteBulk(const unsigned char *bytes, unsigned int size) {
    pp_spu_upload(spu_now(), bytes, size);
}

void Psyz_SpuMemRead(unsigned int address, void *bytes, unsigned int size) {
    const uint8_t *ram = spu_now()->ram->bytes;
    for (unsigned i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = ram[(address + i) % PP_SPU_RAM_SIZE];
}

void Psyz_SpuMemWrite(unsigned int address, const void *bytes, unsigned int size) {
    uint8_t *ram = spu_now()->ram->bytes;
    for (unsigned i = 0; i < size; i++)
        ram[(address + i) % PP_SPU_RAM_SIZE] = ((const uint8_t *)bytes)[i];
}

static void take_samples(const int16_t *samples, size_t pairs) {
    pairs = pairs < pulled.pairs ? pairs : pulled.pairs;
    memcpy(pulled.next, samples, 2 * pairs * sizeof *samples);
    pulled.next += 2 * pairs;
    pulled.pairs -= pairs;
}

void Psyz_SpuPullSamples(short *samples, int count) {
    if (count <= 0)
        return;
    pulled.next = samples;
    pulled.pairs = (size_t)count;
    pp_sound_listen(take_samples);
    pp_console_wait((pp_cycles)count * (PP_CLOCK_HZ / PP_SPU_RATE));
    pp_sound_listen(NULL);
}
