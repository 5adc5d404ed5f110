#include "rig.h"

pp_spu *rig_start(const pp_spu_kernel *kernel) {
    static pp_spu_ram ram;
    static pp_spu spu;
    pp_spu_init(&spu, &ram, kernel);
    pp_spu_write(&spu, PP_SPU_CONTROL, RIG_RUNNING);
    rig_write_pair(&spu, PP_SPU_MASTER_VOLUME, 0x20002000);
    return &spu;
}

void rig_upload(pp_spu *spu, uint32_t address, const void *bytes, size_t size) {
    pp_spu_write(spu, PP_SPU_TRANSFER_ADDRESS, (uint16_t)(address / PP_SPU_ADDRESS_UNIT));
    pp_spu_upload(spu, bytes, size);
}

void rig_write_pair(pp_spu *spu, unsigned offset, uint32_t value) {
    pp_spu_write(spu, offset, (uint16_t)value);
    pp_spu_write(spu, offset + 2, (uint16_t)(value >> 16));
}

void rig_play(pp_spu *spu, int voice, uint32_t address, uint16_t pitch, uint32_t adsr) {
    rig_write_pair(spu, pp_spu_voice_register(voice, PP_SPU_VOLUME), 0x20002000);
    rig_write_pair(spu, pp_spu_voice_register(voice, PP_SPU_ADSR1), adsr);
    pp_spu_write(spu, pp_spu_voice_register(voice, PP_SPU_PITCH), pitch);
    pp_spu_write(spu, pp_spu_voice_register(voice, PP_SPU_START),
                 (uint16_t)(address / PP_SPU_ADDRESS_UNIT));
    rig_write_pair(spu, PP_SPU_KEY_ON, 1U << voice);
}

void rig_skip(pp_spu *spu, size_t frames) {
    int16_t out[2 * 500];
    for (; frames > 500; frames -= 500)
        pp_spu_mix(spu, NULL, out, 500);
    pp_spu_mix(spu, NULL, out, frames);
}

int16_t rig_next_captured(pp_spu *spu) {
    uint32_t at = 2 * PP_SPU_CAPTURE_SAMPLES + spu->time % PP_SPU_CAPTURE_SAMPLES;
    rig_skip(spu, 1);
    return spu->ram->samples[at];
}

int rig_level(const pp_spu *spu, int voice) {
    return (int16_t)pp_spu_read(spu, pp_spu_voice_register(voice, PP_SPU_LEVEL));
}
