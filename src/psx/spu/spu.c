// The SPU's registers and transfers.
#include "psx/spu/spu.h"

#include <string.h>

#include "psx/spu/spu_internal.h"

enum { VOICE_REGISTERS_END = PP_SPU_VOICES * PP_SPU_VOICE_STRIDE };

void pp_spu_init(pp_spu *spu, pp_spu_ram *ram, const pp_spu_kernel *kernel) {
    memset(ram, 0, sizeof *ram);
    *spu = (pp_spu){.ram = ram, .kernel = kernel};
}

// A sweep goes on from the level that it finds.
static void set_volume(pp_spu_ramp *volume, uint16_t setting) {
    volume->counter = 0;
    if (!(setting & PP_SPU_SWEEP))
        volume->level = pp_signed(setting, 15) * 2;
}

static void write_voice(pp_spu_voice *voice, unsigned offset, uint16_t value) {
    if (offset < PP_SPU_PITCH)
        set_volume(&voice->volume[offset / 2], value);
    else if (offset == PP_SPU_LEVEL && voice->phase != PP_SPU_OFF)
        voice->envelope.level = (int16_t)value;
    else if (offset == PP_SPU_REPEAT)
        voice->repeat_is_set = true;
}

// The game's code takes no time here, so a key let go after it was pressed stays let go, even
// within one sample.
static void key_off(pp_spu *spu, uint32_t voices) {
    pp_spu_start_voices(spu, spu->keyed_on & voices);
    for (int i = 0; i < PP_SPU_VOICES; i++) {
        pp_spu_voice *voice = &spu->voices[i];
        if (voices >> i & 1 && voice->phase != PP_SPU_OFF && voice->phase != PP_SPU_RELEASE) {
            voice->phase = PP_SPU_RELEASE;
            voice->envelope.counter = 0;
        }
    }
}

static void write_control(pp_spu *spu, uint16_t value) {
    if (!(value & PP_SPU_IRQ_ON))
        spu->irq_raised = false;
    for (int i = 0; i < PP_SPU_VOICES && !(value & PP_SPU_ON); i++) {
        spu->voices[i].phase = PP_SPU_OFF;
        spu->voices[i].envelope.level = 0;
    }
}

void pp_spu_write(pp_spu *spu, unsigned offset, uint16_t value) {
    if (offset % 2 || offset >= PP_SPU_VOLUME_NOW)
        return;
    spu->registers[offset / 2] = value;
    if (offset < VOICE_REGISTERS_END) {
        write_voice(&spu->voices[offset / PP_SPU_VOICE_STRIDE], offset % PP_SPU_VOICE_STRIDE,
                    value);
        return;
    }
    unsigned half = offset / 2 % 2;
    uint32_t voices = (uint32_t)value << half * 16 & PP_SPU_ALL_VOICES;
    switch (offset) {
    case PP_SPU_MASTER_VOLUME:
    case PP_SPU_MASTER_VOLUME + 2:
        set_volume(&spu->master[half], value);
        break;
    case PP_SPU_KEY_ON:
    case PP_SPU_KEY_ON + 2:
        spu->keyed_on |= voices;
        break;
    case PP_SPU_KEY_OFF:
    case PP_SPU_KEY_OFF + 2:
        key_off(spu, voices);
        break;
    case PP_SPU_REVERB_BASE:
        spu->reverb.position = 0;
        break;
    case PP_SPU_TRANSFER_ADDRESS:
        spu->transfer_address = pp_spu_address(spu, offset);
        break;
    case PP_SPU_TRANSFER_DATA:
        pp_spu_upload(spu, (uint8_t[]){(uint8_t)value, (uint8_t)(value >> 8)}, 2);
        break;
    case PP_SPU_CONTROL:
        write_control(spu, value);
        break;
    default:
        break;
    }
}

static uint16_t read_status(const pp_spu *spu) {
    bool second_half = spu->time % PP_SPU_CAPTURE_SAMPLES >= PP_SPU_CAPTURE_SAMPLES / 2;
    return (uint16_t)(pp_bits(pp_spu_register(spu, PP_SPU_CONTROL), 0, 6) |
                      (spu->irq_raised ? PP_SPU_IRQ_RAISED : 0) |
                      (second_half ? PP_SPU_CAPTURING_SECOND_HALF : 0));
}

uint16_t pp_spu_read(const pp_spu *spu, unsigned offset) {
    unsigned half = offset / 2 % 2;
    if (offset % 2 || offset >= PP_SPU_REGISTERS_END)
        return 0;
    if (offset >= PP_SPU_VOLUME_NOW)
        return (uint16_t)spu->voices[(offset - PP_SPU_VOLUME_NOW) / 4].volume[half].level;
    if (offset < VOICE_REGISTERS_END && offset % PP_SPU_VOICE_STRIDE == PP_SPU_LEVEL)
        return (uint16_t)spu->voices[offset / PP_SPU_VOICE_STRIDE].envelope.level;
    if (offset - half * 2 == PP_SPU_ENDED)
        return (uint16_t)(spu->ended >> half * 16);
    if (offset - half * 2 == PP_SPU_MASTER_VOLUME_NOW)
        return (uint16_t)spu->master[half].level;
    return offset == PP_SPU_STATUS ? read_status(spu) : pp_spu_register(spu, offset);
}

// Moves the transfer address over as much of `size` as comes before the memory's end.
static uint8_t *take_span(pp_spu *spu, size_t size, size_t *span) {
    uint32_t address = spu->transfer_address;
    *span = size < PP_SPU_RAM_SIZE - address ? size : PP_SPU_RAM_SIZE - address;
    pp_spu_touch(spu, address, *span);
    spu->transfer_address = (uint32_t)(address + *span) % PP_SPU_RAM_SIZE;
    return spu->ram->bytes + address;
}

void pp_spu_upload(pp_spu *spu, const void *bytes, size_t size) {
    for (size_t done = 0, span = 0; done < size; done += span) {
        uint8_t *to = take_span(spu, size - done, &span);
        if (bytes)
            memcpy(to, (const uint8_t *)bytes + done, span);
        else
            memset(to, 0, span);
    }
}

void pp_spu_download(pp_spu *spu, void *bytes, size_t size) {
    for (size_t done = 0, span = 0; done < size; done += span) {
        const uint8_t *from = take_span(spu, size - done, &span);
        memcpy((uint8_t *)bytes + done, from, span);
    }
}
