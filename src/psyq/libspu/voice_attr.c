// A voice's attributes, all at once. Fields that the mask does not name are not read, since games
// leave them unset.
#include "psyq/libspu/library.h"

static void set_volume(int voice, int side, const SpuVoiceAttr *attr) {
    if (!pp_libspu_asks(attr->mask, SPU_VOICE_VOLL << side))
        return;
    int mode = SPU_VOICE_DIRECT;
    if (pp_libspu_asks(attr->mask, SPU_VOICE_VOLMODEL << side))
        mode = side ? attr->volmode.right : attr->volmode.left;
    pp_sound_write(pp_spu_voice_register(voice, PP_SPU_VOLUME + 2U * side),
                   pp_libspu_pack_volume(side ? attr->volume.right : attr->volume.left, mode));
}

static void set_envelope(int voice, const SpuVoiceAttr *attr) {
    u_long mask = attr->mask;
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_AR))
        SpuSetVoiceARAttr(voice, attr->ar,
                          pp_libspu_asks(mask, SPU_VOICE_ADSR_AMODE) ? attr->a_mode : 0);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_DR))
        SpuSetVoiceDR(voice, attr->dr);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_SR))
        SpuSetVoiceSRAttr(voice, attr->sr,
                          pp_libspu_asks(mask, SPU_VOICE_ADSR_SMODE) ? attr->s_mode : 0);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_RR))
        SpuSetVoiceRRAttr(voice, attr->rr,
                          pp_libspu_asks(mask, SPU_VOICE_ADSR_RMODE) ? attr->r_mode : 0);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_SL))
        SpuSetVoiceSL(voice, attr->sl);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_ADSR1))
        pp_sound_write(pp_spu_voice_register(voice, PP_SPU_ADSR1), attr->adsr1);
    if (pp_libspu_asks(mask, SPU_VOICE_ADSR_ADSR2))
        pp_sound_write(pp_spu_voice_register(voice, PP_SPU_ADSR2), attr->adsr2);
}

void SpuNSetVoiceAttr(int voice, SpuVoiceAttr *attr) {
    if (!pp_libspu_is_voice(voice))
        return;
    if (pp_libspu_asks(attr->mask, SPU_VOICE_PITCH))
        SpuSetVoicePitch(voice, attr->pitch);
    if (pp_libspu_asks(attr->mask, SPU_VOICE_SAMPLE_NOTE))
        SpuSetVoiceSampleNote(voice, attr->sample_note);
    if (pp_libspu_asks(attr->mask, SPU_VOICE_NOTE))
        SpuSetVoiceNote(voice, attr->note);
    if (pp_libspu_asks(attr->mask, SPU_VOICE_WDSA))
        SpuSetVoiceStartAddr(voice, attr->addr);
    if (pp_libspu_asks(attr->mask, SPU_VOICE_LSAX))
        SpuSetVoiceLoopStartAddr(voice, attr->loop_addr);
    set_volume(voice, 0, attr);
    set_volume(voice, 1, attr);
    set_envelope(voice, attr);
}

long SpuRSetVoiceAttr(long first, long last, SpuVoiceAttr *attr) {
    if (first >= PP_SPU_VOICES || last < 0 || last < first)
        return SPU_INVALID_ARGS;
    for (int voice = 0; voice < PP_SPU_VOICES; voice++)
        if (voice >= first && voice <= last && attr->voice >> voice & 1)
            SpuNSetVoiceAttr(voice, attr);
    return SPU_SUCCESS;
}

void SpuSetVoiceAttr(SpuVoiceAttr *attr) {
    SpuRSetVoiceAttr(0, PP_SPU_VOICES - 1, attr);
}

void SpuLSetVoiceAttr(int count, SpuLVoiceAttr *list) {
    for (int i = 0; i < count; i++)
        SpuNSetVoiceAttr(list[i].voiceNum, &list[i].attr);
}

void SpuNGetVoiceAttr(int voice, SpuVoiceAttr *attr) {
    if (!pp_libspu_is_voice(voice))
        return;
    SpuGetVoiceEnvelope(voice, &attr->envx);
    SpuGetVoiceVolumeAttr(voice, &attr->volume.left, &attr->volume.right, &attr->volmode.left,
                          &attr->volmode.right);
    SpuGetVoiceVolumeX(voice, &attr->volumex.left, &attr->volumex.right);
    SpuGetVoicePitch(voice, &attr->pitch);
    SpuGetVoiceNote(voice, &attr->note);
    SpuGetVoiceSampleNote(voice, &attr->sample_note);
    SpuGetVoiceStartAddr(voice, &attr->addr);
    SpuGetVoiceLoopStartAddr(voice, &attr->loop_addr);
    SpuGetVoiceADSRAttr(voice, &attr->ar, &attr->dr, &attr->sr, &attr->rr, &attr->sl, &attr->a_mode,
                        &attr->s_mode, &attr->r_mode);
    attr->adsr1 = pp_sound_read(pp_spu_voice_register(voice, PP_SPU_ADSR1));
    attr->adsr2 = pp_sound_read(pp_spu_voice_register(voice, PP_SPU_ADSR2));
}

void SpuGetVoiceAttr(SpuVoiceAttr *attr) {
    SpuNGetVoiceAttr(pp_libspu_first_voice(attr->voice), attr);
}
