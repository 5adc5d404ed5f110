// The SPU's 16-bit registers, by their byte offsets from 0x1F801C00.
#ifndef PP_PSX_SPU_REGISTERS_H
#define PP_PSX_SPU_REGISTERS_H

// Each voice has these. Addresses are in units of PP_SPU_ADDRESS_UNIT bytes.
enum {
    PP_SPU_VOLUME = 0x0, // left, then right, as are all volumes
    PP_SPU_PITCH = 0x4,
    PP_SPU_START = 0x6,
    PP_SPU_ADSR1 = 0x8,
    PP_SPU_ADSR2 = 0xA,
    PP_SPU_LEVEL = 0xC, // of the envelope
    PP_SPU_REPEAT = 0xE,
    PP_SPU_VOICE_STRIDE = 0x10,
};

static inline unsigned pp_spu_voice_register(int voice, unsigned offset) {
    return (unsigned)voice * PP_SPU_VOICE_STRIDE + offset;
}

enum {
    PP_SPU_MASTER_VOLUME = 0x180,
    PP_SPU_REVERB_VOLUME = 0x184,
    // Pairs of registers with a bit for each voice.
    PP_SPU_KEY_ON = 0x188,
    PP_SPU_KEY_OFF = 0x18C,
    PP_SPU_MODULATED = 0x190,
    PP_SPU_NOISY = 0x194,
    PP_SPU_REVERBERANT = 0x198,
    PP_SPU_ENDED = 0x19C,

    PP_SPU_REVERB_BASE = 0x1A2,
    PP_SPU_IRQ_ADDRESS = 0x1A4,
    PP_SPU_TRANSFER_ADDRESS = 0x1A6,
    PP_SPU_TRANSFER_DATA = 0x1A8,
    PP_SPU_CONTROL = 0x1AA,
    PP_SPU_STATUS = 0x1AE,
    PP_SPU_CD_VOLUME = 0x1B0,
    PP_SPU_EXTERNAL_VOLUME = 0x1B4,
    PP_SPU_MASTER_VOLUME_NOW = 0x1B8,
    PP_SPU_REVERB = 0x1C0,     // PP_REVERB_REGISTERS of them
    PP_SPU_VOLUME_NOW = 0x200, // two for each voice
    PP_SPU_REGISTERS_END = 0x260,
};

enum { PP_SPU_ADDRESS_UNIT = 8, PP_SPU_MAX_PITCH = 0x4000, PP_SPU_MAX_LEVEL = 0x7FFF };

// A volume register with this bit holds a sweep: its mode, and in the low 7 bits its rate.
enum {
    PP_SPU_SWEEP = 0x8000,
    PP_SPU_SWEEP_EXPONENTIAL = 0x4000,
    PP_SPU_SWEEP_DOWN = 0x2000,
    PP_SPU_SWEEP_INVERTED = 0x1000,
};

// PP_SPU_CONTROL. Bits 8 to 13 are the noise's clock.
enum {
    PP_SPU_CD_ON = 0x0001,
    PP_SPU_EXTERNAL_ON = 0x0002,
    PP_SPU_CD_REVERB = 0x0004,
    PP_SPU_EXTERNAL_REVERB = 0x0008,
    PP_SPU_IRQ_ON = 0x0040,
    PP_SPU_REVERB_ON = 0x0080,
    PP_SPU_UNMUTED = 0x4000,
    PP_SPU_ON = 0x8000,
};
enum { PP_SPU_NOISE_CLOCK_BIT = 8, PP_SPU_NOISE_CLOCK_BITS = 6 };

// PP_SPU_STATUS. Its low six bits repeat the control's.
enum { PP_SPU_IRQ_RAISED = 0x0040, PP_SPU_CAPTURING_SECOND_HALF = 0x0800 };

// The reverb's registers, counted from PP_SPU_REVERB. Those of a place in the work area come in
// pairs, left and then right.
enum {
    PP_REVERB_ALLPASS1_DELAY,
    PP_REVERB_ALLPASS2_DELAY,
    PP_REVERB_REFLECTION_GAIN,
    PP_REVERB_COMB_GAINS, // four
    PP_REVERB_WALL_GAIN = 7,
    PP_REVERB_ALLPASS1_GAIN,
    PP_REVERB_ALLPASS2_GAIN,
    PP_REVERB_SAME_TO = 10,
    PP_REVERB_COMB1 = 12,
    PP_REVERB_COMB2 = 14,
    PP_REVERB_SAME_FROM = 16,
    PP_REVERB_CROSS_TO = 18,
    PP_REVERB_COMB3 = 20,
    PP_REVERB_COMB4 = 22,
    PP_REVERB_CROSS_FROM = 24,
    PP_REVERB_ALLPASS1 = 26,
    PP_REVERB_ALLPASS2 = 28,
    PP_REVERB_INPUT_GAIN = 30,
    PP_REVERB_REGISTERS = 32,
};

#endif
