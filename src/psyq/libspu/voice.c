// A voice's attributes, one at a time.
#include <math.h>

#include "psyq/libspu/library.h"

enum { FINE = 128, STEP = 8, OCTAVE_STEPS = 12 * FINE / STEP, UNIT_PITCH = 0x1000 };
enum { DEFAULT_SAMPLE_NOTE = 0xC000, MAX_RATE = 0x7F };

static uint16_t sample_notes[PP_SPU_VOICES];

// Sony's scale has sixteen steps to the semitone, and rounds down.
uint16_t pp_libspu_pitch(int32_t fine) {
    enum { LOWEST_OCTAVE = -13, OCTAVE = OCTAVE_STEPS * STEP };
    static uint16_t scale[OCTAVE_STEPS];
    for (int i = 0; i < OCTAVE_STEPS && !scale[OCTAVE_STEPS - 1]; i++)
        scale[i] = (uint16_t)(UNIT_PITCH * exp2((double)i / OCTAVE_STEPS));
    int32_t steps =
        (pp_clamp(fine, LOWEST_OCTAVE * OCTAVE, 2 * OCTAVE) - LOWEST_OCTAVE * OCTAVE) / STEP;
    int32_t pitch = scale[steps % OCTAVE_STEPS] << steps / OCTAVE_STEPS >> -LOWEST_OCTAVE;
    return (uint16_t)pp_min(pitch, PP_SPU_MAX_PITCH - 1);
}

// The modes count up in the same order as the sweep's three bits.
uint16_t pp_libspu_pack_volume(short volume, int mode) {
    if (mode < SPU_VOICE_LINEARIncN || mode > SPU_VOICE_EXPDec)
        return (uint16_t)volume & (PP_SPU_SWEEP - 1);
    return (uint16_t)(PP_SPU_SWEEP | (mode - 1) * PP_SPU_SWEEP_INVERTED |
                      pp_clamp(volume, 0, MAX_RATE));
}

void pp_libspu_unpack_volume(uint16_t packed, short *volume, short *mode) {
    bool sweeps = packed & PP_SPU_SWEEP;
    *volume = (short)(sweeps ? packed & MAX_RATE : pp_signed(packed, 15));
    *mode = (short)(sweeps ? pp_min((int32_t)pp_bits(packed, 12, 3) + 1, SPU_VOICE_EXPDec) : 0);
}

void pp_libspu_reset_notes(void) {
    for (int voice = 0; voice < PP_SPU_VOICES; voice++)
        sample_notes[voice] = DEFAULT_SAMPLE_NOTE;
}

static void set(int voice, unsigned offset, uint16_t value) {
    if (pp_libspu_is_voice(voice))
        pp_sound_write(pp_spu_voice_register(voice, offset), value);
}

static uint16_t get(int voice, unsigned offset) {
    return pp_libspu_is_voice(voice) ? pp_sound_read(pp_spu_voice_register(voice, offset)) : 0;
}

void SpuSetVoiceVolumeAttr(int voice, short left, short right, short left_mode, short right_mode) {
    set(voice, PP_SPU_VOLUME, pp_libspu_pack_volume(left, left_mode));
    set(voice, PP_SPU_VOLUME + 2, pp_libspu_pack_volume(right, right_mode));
}

void SpuSetVoiceVolume(int voice, short left, short right) {
    SpuSetVoiceVolumeAttr(voice, left, right, SPU_VOICE_DIRECT, SPU_VOICE_DIRECT);
}

void SpuGetVoiceVolumeAttr(int voice, short *left, short *right, short *left_mode,
                           short *right_mode) {
    pp_libspu_unpack_volume(get(voice, PP_SPU_VOLUME), left, left_mode);
    pp_libspu_unpack_volume(get(voice, PP_SPU_VOLUME + 2), right, right_mode);
}

void SpuGetVoiceVolume(int voice, short *left, short *right) {
    short mode;
    SpuGetVoiceVolumeAttr(voice, left, right, &mode, &mode);
}

void SpuGetVoiceVolumeX(int voice, short *left, short *right) {
    uint32_t both =
        pp_libspu_is_voice(voice) ? pp_sound_read_pair(PP_SPU_VOLUME_NOW + 4U * voice) : 0;
    *left = (short)both;
    *right = (short)(both >> 16);
}

void SpuSetVoicePitch(int voice, u_short pitch) {
    set(voice, PP_SPU_PITCH, pitch);
}

void SpuGetVoicePitch(int voice, u_short *pitch) {
    *pitch = get(voice, PP_SPU_PITCH);
}

void SpuSetVoiceSampleNote(int voice, u_short note) {
    if (pp_libspu_is_voice(voice))
        sample_notes[voice] = note;
}

void SpuGetVoiceSampleNote(int voice, u_short *note) {
    *note = pp_libspu_is_voice(voice) ? sample_notes[voice] : 0;
}

// Where note 0 is from the sample's own pitch. As in a VAB, the sample's fraction tunes it upward.
static int32_t fine_of_note_zero(int voice) {
    u_short note;
    SpuGetVoiceSampleNote(voice, &note);
    return (note & 0xFF) - (note >> 8) * FINE;
}

void SpuSetVoiceNote(int voice, u_short note) {
    SpuSetVoicePitch(
        voice, pp_libspu_pitch(fine_of_note_zero(voice) + (note >> 8) * FINE + (note & 0xFF)));
}

void SpuGetVoiceNote(int voice, u_short *note) {
    double octaves = log2(pp_max(get(voice, PP_SPU_PITCH), 1) / (double)UNIT_PITCH);
    int32_t fine = (int32_t)lround(octaves * OCTAVE_STEPS) * STEP - fine_of_note_zero(voice);
    fine = pp_clamp(fine, 0, 256 * FINE - 1);
    *note = (u_short)(fine / FINE << 8 | fine % FINE);
}

void SpuSetVoiceStartAddr(int voice, u_long addr) {
    set(voice, PP_SPU_START, pp_libspu_address_units(addr));
}

void SpuGetVoiceStartAddr(int voice, u_long *addr) {
    *addr = (u_long)get(voice, PP_SPU_START) * PP_SPU_ADDRESS_UNIT;
}

void SpuSetVoiceLoopStartAddr(int voice, u_long addr) {
    set(voice, PP_SPU_REPEAT, pp_libspu_address_units(addr));
}

void SpuGetVoiceLoopStartAddr(int voice, u_long *addr) {
    *addr = (u_long)get(voice, PP_SPU_REPEAT) * PP_SPU_ADDRESS_UNIT;
}
