// The master volume, and the CD and external inputs.
#include "psyq/libspu/library.h"

// The two inputs are alike. Each has four bits of a mask in a row: left, right, reverb and mix.
typedef struct input {
    u_long first_field;
    unsigned volume;
    uint16_t reverb, mix;
} input;

static const input cd = {SPU_COMMON_CDVOLL, PP_SPU_CD_VOLUME, PP_SPU_CD_REVERB, PP_SPU_CD_ON};
static const input external = {SPU_COMMON_EXTVOLL, PP_SPU_EXTERNAL_VOLUME, PP_SPU_EXTERNAL_REVERB,
                               PP_SPU_EXTERNAL_ON};

static void set_switch(uint16_t bit, long on_off) {
    pp_sound_write_bits(PP_SPU_CONTROL, bit, on_off ? bit : 0);
}

static long get_switch(uint16_t bit) {
    return pp_sound_read(PP_SPU_CONTROL) & bit ? SPU_ON : SPU_OFF;
}

static void get_sides(unsigned offset, short *left, short *right) {
    *left = (short)pp_sound_read(offset);
    *right = (short)pp_sound_read(offset + 2);
}

static void set_input(const input *which, u_long mask, const SpuExtAttr *attr) {
    if (pp_libspu_asks(mask, which->first_field))
        pp_sound_write(which->volume, (uint16_t)attr->volume.left);
    if (pp_libspu_asks(mask, which->first_field << 1))
        pp_sound_write(which->volume + 2, (uint16_t)attr->volume.right);
    if (pp_libspu_asks(mask, which->first_field << 2))
        set_switch(which->reverb, attr->reverb);
    if (pp_libspu_asks(mask, which->first_field << 3))
        set_switch(which->mix, attr->mix);
}

static void get_input(const input *which, SpuExtAttr *attr) {
    get_sides(which->volume, &attr->volume.left, &attr->volume.right);
    attr->reverb = get_switch(which->reverb);
    attr->mix = get_switch(which->mix);
}

void SpuSetCommonAttr(SpuCommonAttr *attr) {
    for (int side = 0; side < 2; side++) {
        int mode = SPU_VOICE_DIRECT;
        if (pp_libspu_asks(attr->mask, SPU_COMMON_MVOLMODEL << side))
            mode = side ? attr->mvolmode.right : attr->mvolmode.left;
        if (pp_libspu_asks(attr->mask, SPU_COMMON_MVOLL << side))
            pp_sound_write(PP_SPU_MASTER_VOLUME + 2U * side,
                           pp_libspu_pack_volume(side ? attr->mvol.right : attr->mvol.left, mode));
    }
    set_input(&cd, attr->mask, &attr->cd);
    set_input(&external, attr->mask, &attr->ext);
}

void SpuGetCommonAttr(SpuCommonAttr *attr) {
    SpuGetCommonMasterVolumeAttr(&attr->mvol.left, &attr->mvol.right, &attr->mvolmode.left,
                                 &attr->mvolmode.right);
    SpuGetCommonMasterVolumeX(&attr->mvolx.left, &attr->mvolx.right);
    get_input(&cd, &attr->cd);
    get_input(&external, &attr->ext);
}

void SpuSetCommonMasterVolumeAttr(short left, short right, short left_mode, short right_mode) {
    pp_sound_write(PP_SPU_MASTER_VOLUME, pp_libspu_pack_volume(left, left_mode));
    pp_sound_write(PP_SPU_MASTER_VOLUME + 2, pp_libspu_pack_volume(right, right_mode));
}

void SpuSetCommonMasterVolume(short left, short right) {
    SpuSetCommonMasterVolumeAttr(left, right, SPU_VOICE_DIRECT, SPU_VOICE_DIRECT);
}

void SpuGetCommonMasterVolumeAttr(short *left, short *right, short *left_mode, short *right_mode) {
    pp_libspu_unpack_volume(pp_sound_read(PP_SPU_MASTER_VOLUME), left, left_mode);
    pp_libspu_unpack_volume(pp_sound_read(PP_SPU_MASTER_VOLUME + 2), right, right_mode);
}

void SpuGetCommonMasterVolume(short *left, short *right) {
    short mode;
    SpuGetCommonMasterVolumeAttr(left, right, &mode, &mode);
}

void SpuGetCommonMasterVolumeX(short *left, short *right) {
    get_sides(PP_SPU_MASTER_VOLUME_NOW, left, right);
}

void SpuSetCommonCDVolume(short left, short right) {
    set_input(&cd, SPU_COMMON_CDVOLL | SPU_COMMON_CDVOLR, &(SpuExtAttr){.volume = {left, right}});
}

void SpuSetCommonCDMix(long on_off) {
    set_switch(cd.mix, on_off);
}

void SpuSetCommonCDReverb(long on_off) {
    set_switch(cd.reverb, on_off);
}

void SpuGetCommonCDVolume(short *left, short *right) {
    get_sides(cd.volume, left, right);
}

void SpuGetCommonCDMix(long *on_off) {
    *on_off = get_switch(cd.mix);
}

void SpuGetCommonCDReverb(long *on_off) {
    *on_off = get_switch(cd.reverb);
}
