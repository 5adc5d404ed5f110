// The calls by which a game plays single notes, and changes them as they sound.
#include "psyq/libsnd/voices.h"
#include "psyq/libspu/library.h"

enum { FULL = PP_SND_FULL, CENTRE = PP_SND_CENTRE };

// Two sides become the louder one and a pan.
static pp_snd_note effect(int key, int fine, int left, int right) {
    left = pp_clamp(left, 0, FULL);
    right = pp_clamp(right, 0, FULL);
    pp_snd_note note = {.owner = PP_SND_EFFECT,
                        .key = key,
                        .fine = fine,
                        .velocity = pp_max(left, right),
                        .channel_volume = FULL,
                        .pan = CENTRE,
                        .owner_volume = {FULL, FULL}};
    if (left > right)
        note.pan = right * CENTRE / left;
    else if (left < right)
        note.pan = FULL - left * CENTRE / right;
    return note;
}

short SsUtKeyOnV(short voice, short bank, short program, short tone, short note, short fine,
                 short left, short right) {
    pp_snd_tone found;
    pp_snd_note played = effect(note, fine, left, right);
    if (!pp_snd_voice_at(voice) || !pp_snd_find_tone(bank, program, tone, &found))
        return -1;
    pp_snd_key_on(voice, &found, &played);
    return voice;
}

short SsUtKeyOn(short bank, short program, short tone, short note, short fine, short left,
                short right) {
    VagAtr attr;
    if (SsUtGetVagAtr(bank, program, tone, &attr))
        return -1;
    return SsUtKeyOnV((short)pp_snd_allot_voice(attr.prior), bank, program, tone, note, fine, left,
                      right);
}

// NULL unless the voice was last given this note.
static pp_snd_voice *playing(short number, short bank, short program, short note) {
    pp_snd_voice *voice = pp_snd_voice_at(number);
    bool same = voice && pp_snd_voice_is(voice, voice->note.owner, bank, program);
    return same && voice->note.key == note ? voice : NULL;
}

short SsUtKeyOffV(short voice) {
    if (!pp_snd_voice_at(voice))
        return -1;
    pp_snd_key_off(voice);
    return 0;
}

short SsUtKeyOff(short voice, short bank, short program, short tone, short note) {
    const pp_snd_voice *it = playing(voice, bank, program, note);
    return it && it->tone.number == tone ? SsUtKeyOffV(voice) : -1;
}

static int high_byte(long pair) {
    return (int)pp_bits((uint32_t)pair, 8, 8);
}

static int low_byte(long pair) {
    return (int)pp_bits((uint32_t)pair, 0, 8);
}

long SsVoKeyOff(long bank_and_program, long pitch) {
    return pp_snd_end_note(PP_SND_EFFECT, high_byte(bank_and_program), low_byte(bank_and_program),
                           high_byte(pitch));
}

long SsVoKeyOn(long bank_and_program, long pitch, u_short left, u_short right) {
    pp_snd_note note = effect(high_byte(pitch), low_byte(pitch), left, right);
    if (note.velocity > 0)
        return pp_snd_play_note(high_byte(bank_and_program), low_byte(bank_and_program), &note);
    SsVoKeyOff(bank_and_program, pitch);
    return 0;
}

short SsUtPitchBend(short voice, short bank, short program, short note, short bend) {
    (void)note;
    pp_snd_voice *it = pp_snd_voice_at(voice);
    if (!it || !pp_snd_voice_is(it, PP_SND_EFFECT, bank, program))
        return -1;
    pp_snd_bend(it, bend);
    return 0;
}

// The voice is still known by its old note afterwards.
short SsUtChangePitch(short voice, short bank, short program, short old_note, short old_fine,
                      short new_note, short new_fine) {
    (void)old_fine;
    pp_snd_voice *it = playing(voice, bank, program, old_note);
    if (!it)
        return -1;
    pp_snd_set_pitch(it, new_note, new_fine);
    return 0;
}

short SsUtChangeADSR(short voice, short bank, short program, short note, u_short adsr1,
                     u_short adsr2) {
    pp_snd_voice *it = playing(voice, bank, program, note);
    if (!it)
        return -1;
    pp_snd_set_register(it, PP_SPU_ADSR1, adsr1);
    pp_snd_set_register(it, PP_SPU_ADSR2, adsr2);
    return 0;
}

short SsUtSetDetVVol(short voice, short left, short right) {
    pp_snd_voice *it = pp_snd_voice_at(voice);
    if (!it)
        return -1;
    pp_snd_set_register(it, PP_SPU_VOLUME, (uint16_t)left);
    pp_snd_set_register(it, PP_SPU_VOLUME + 2, (uint16_t)right);
    return 0;
}

short SsUtSetVVol(short voice, short left, short right) {
    return SsUtSetDetVVol(voice, (short)(left * PP_SND_VOLUME_SCALE),
                          (short)(right * PP_SND_VOLUME_SCALE));
}

short SsUtGetDetVVol(short voice, short *left, short *right) {
    if (!pp_snd_voice_at(voice))
        return -1;
    SpuGetVoiceVolume(voice, left, right);
    return 0;
}

short SsUtGetVVol(short voice, short *left, short *right) {
    if (SsUtGetDetVVol(voice, left, right))
        return -1;
    *left /= PP_SND_VOLUME_SCALE;
    *right /= PP_SND_VOLUME_SCALE;
    return 0;
}

static short start_ramp(pp_snd_ramp *ramp, int *value, short from, short to, short duration) {
    if (from != to) {
        *value = from;
        *ramp = pp_snd_ramp_over(to - from, duration);
    }
    return 0;
}

short SsUtAutoVol(short voice, short from, short to, short duration) {
    pp_snd_voice *it = pp_snd_voice_at(voice);
    return it ? start_ramp(&it->auto_volume, &it->note.velocity, from, to, duration) : -1;
}

short SsUtAutoPan(short voice, short from, short to, short duration) {
    pp_snd_voice *it = pp_snd_voice_at(voice);
    return it ? start_ramp(&it->auto_pan, &it->note.pan, from, to, duration) : -1;
}
