// A voice's envelope. A rate that is set with no mode gets the linear one.
#include "psyq/libspu/adsr.h"

#include "psyq/libspu/library.h"

static uint32_t adsr_of(int voice) {
    if (!pp_libspu_is_voice(voice))
        return 0;
    return pp_sound_read_pair(pp_spu_voice_register(voice, PP_SPU_ADSR1));
}

static void set(int voice, pp_adsr_field field, uint32_t value) {
    if (pp_libspu_is_voice(voice))
        pp_sound_write_pair(pp_spu_voice_register(voice, PP_SPU_ADSR1),
                            pp_adsr_with(adsr_of(voice), field, value));
}

static u_short get(int voice, pp_adsr_field field) {
    return pp_adsr_get(adsr_of(voice), field);
}

void SpuSetVoiceARAttr(int voice, u_short ar, long mode) {
    set(voice, PP_ADSR_ATTACK, ar);
    set(voice, PP_ADSR_ATTACK_EXPONENTIAL, mode == SPU_VOICE_EXPIncN);
}

void SpuSetVoiceSRAttr(int voice, u_short sr, long mode) {
    set(voice, PP_ADSR_SUSTAIN, sr);
    set(voice, PP_ADSR_SUSTAIN_DOWN, mode != SPU_VOICE_LINEARIncN && mode != SPU_VOICE_EXPIncN);
    set(voice, PP_ADSR_SUSTAIN_EXPONENTIAL, mode == SPU_VOICE_EXPIncN || mode == SPU_VOICE_EXPDec);
}

void SpuSetVoiceRRAttr(int voice, u_short rr, long mode) {
    set(voice, PP_ADSR_RELEASE, rr);
    set(voice, PP_ADSR_RELEASE_EXPONENTIAL, mode == SPU_VOICE_EXPDec);
}

void SpuSetVoiceAR(int voice, u_short ar) {
    SpuSetVoiceARAttr(voice, ar, SPU_VOICE_LINEARIncN);
}

void SpuSetVoiceDR(int voice, u_short dr) {
    set(voice, PP_ADSR_DECAY, dr);
}

void SpuSetVoiceSR(int voice, u_short sr) {
    SpuSetVoiceSRAttr(voice, sr, SPU_VOICE_LINEARDecN);
}

void SpuSetVoiceRR(int voice, u_short rr) {
    SpuSetVoiceRRAttr(voice, rr, SPU_VOICE_LINEARDecN);
}

void SpuSetVoiceSL(int voice, u_short sl) {
    set(voice, PP_ADSR_SUSTAIN_LEVEL, sl);
}

void SpuSetVoiceADSRAttr(int voice, u_short ar, u_short dr, u_short sr, u_short rr, u_short sl,
                         long a_mode, long s_mode, long r_mode) {
    SpuSetVoiceARAttr(voice, ar, a_mode);
    SpuSetVoiceDR(voice, dr);
    SpuSetVoiceSRAttr(voice, sr, s_mode);
    SpuSetVoiceRRAttr(voice, rr, r_mode);
    SpuSetVoiceSL(voice, sl);
}

void SpuSetVoiceADSR(int voice, u_short ar, u_short dr, u_short sr, u_short rr, u_short sl) {
    SpuSetVoiceADSRAttr(voice, ar, dr, sr, rr, sl, SPU_VOICE_LINEARIncN, SPU_VOICE_LINEARDecN,
                        SPU_VOICE_LINEARDecN);
}

void SpuGetVoiceAR(int voice, u_short *ar) {
    *ar = get(voice, PP_ADSR_ATTACK);
}

void SpuGetVoiceDR(int voice, u_short *dr) {
    *dr = get(voice, PP_ADSR_DECAY);
}

void SpuGetVoiceSR(int voice, u_short *sr) {
    *sr = get(voice, PP_ADSR_SUSTAIN);
}

void SpuGetVoiceRR(int voice, u_short *rr) {
    *rr = get(voice, PP_ADSR_RELEASE);
}

void SpuGetVoiceSL(int voice, u_short *sl) {
    *sl = get(voice, PP_ADSR_SUSTAIN_LEVEL);
}

void SpuGetVoiceARAttr(int voice, u_short *ar, long *mode) {
    SpuGetVoiceAR(voice, ar);
    *mode = get(voice, PP_ADSR_ATTACK_EXPONENTIAL) ? SPU_VOICE_EXPIncN : SPU_VOICE_LINEARIncN;
}

void SpuGetVoiceSRAttr(int voice, u_short *sr, long *mode) {
    static const long modes[2][2] = {{SPU_VOICE_LINEARIncN, SPU_VOICE_LINEARDecN},
                                     {SPU_VOICE_EXPIncN, SPU_VOICE_EXPDec}};
    SpuGetVoiceSR(voice, sr);
    *mode = modes[get(voice, PP_ADSR_SUSTAIN_EXPONENTIAL)][get(voice, PP_ADSR_SUSTAIN_DOWN)];
}

void SpuGetVoiceRRAttr(int voice, u_short *rr, long *mode) {
    SpuGetVoiceRR(voice, rr);
    *mode = get(voice, PP_ADSR_RELEASE_EXPONENTIAL) ? SPU_VOICE_EXPDec : SPU_VOICE_LINEARDecN;
}

void SpuGetVoiceADSRAttr(int voice, u_short *ar, u_short *dr, u_short *sr, u_short *rr, u_short *sl,
                         long *a_mode, long *s_mode, long *r_mode) {
    SpuGetVoiceARAttr(voice, ar, a_mode);
    SpuGetVoiceDR(voice, dr);
    SpuGetVoiceSRAttr(voice, sr, s_mode);
    SpuGetVoiceRRAttr(voice, rr, r_mode);
    SpuGetVoiceSL(voice, sl);
}

void SpuGetVoiceADSR(int voice, u_short *ar, u_short *dr, u_short *sr, u_short *rr, u_short *sl) {
    long mode;
    SpuGetVoiceADSRAttr(voice, ar, dr, sr, rr, sl, &mode, &mode, &mode);
}
