// The master volume, the inputs and the reverb: libspu's, on a scale of 0 to 127.
#include <stdlib.h>

#include "psyq/libsnd/voices.h"
#include "psyq/libspu/library.h"

// The inputs' and the reverb's registers have twice the range of a voice's.
enum { SCALE = PP_SND_VOLUME_SCALE, WIDE_SCALE = 2 * SCALE };

static short scaled(short volume, int scale) {
    return (short)(pp_clamp(volume, -PP_SND_FULL, PP_SND_FULL) * scale);
}

static SndVolume unscaled(SpuVolume volume, int scale) {
    return (SndVolume){(u_short)(volume.left / scale), (u_short)(volume.right / scale)};
}

void SsSetMVol(short left, short right) {
    SpuSetCommonMasterVolume(scaled(left, SCALE), scaled(right, SCALE));
}

void SsGetMVol(SndVolume *volume) {
    SpuVolume now;
    SpuGetCommonMasterVolume(&now.left, &now.right);
    *volume = unscaled(now, SCALE);
}

void SsSetMute(char mode) {
    SpuSetMute(mode);
}

char SsGetMute(void) {
    return (char)SpuGetMute();
}

static bool is_input(char input) {
    return input == SS_CD || input == SS_EXT;
}

static void set_input(char input, u_long cd_mask, u_long external_mask, SpuExtAttr attr) {
    SpuCommonAttr common = {
        .mask = input == SS_CD ? cd_mask : external_mask, .cd = attr, .ext = attr};
    if (is_input(input))
        SpuSetCommonAttr(&common);
}

static SpuExtAttr get_input(char input) {
    SpuCommonAttr common;
    SpuGetCommonAttr(&common);
    return input == SS_CD ? common.cd : common.ext;
}

void SsSetSerialAttr(char input, char attribute, char mode) {
    if (attribute == SS_MIX)
        set_input(input, SPU_COMMON_CDMIX, SPU_COMMON_EXTMIX, (SpuExtAttr){.mix = mode != 0});
    else if (attribute == SS_REV)
        set_input(input, SPU_COMMON_CDREV, SPU_COMMON_EXTREV, (SpuExtAttr){.reverb = mode != 0});
}

char SsGetSerialAttr(char input, char attribute) {
    return (char)(attribute == SS_MIX ? get_input(input).mix : get_input(input).reverb);
}

void SsSetSerialVol(char input, short left, short right) {
    set_input(input, SPU_COMMON_CDVOLL | SPU_COMMON_CDVOLR, SPU_COMMON_EXTVOLL | SPU_COMMON_EXTVOLR,
              (SpuExtAttr){.volume = {scaled(left, WIDE_SCALE), scaled(right, WIDE_SCALE)}});
}

void SsGetSerialVol(char input, SndVolume *volume) {
    *volume = unscaled(get_input(input).volume, WIDE_SCALE);
}

short SsUtSetReverbType(short type) {
    int mode = abs(type);
    if (mode >= SPU_REV_MODE_MAX)
        return -1;
    if (mode == SS_REV_TYPE_OFF)
        SsUtReverbOff();
    bool done = SpuSetReverbModeType(mode | (type < 0 ? SPU_REV_MODE_CLEAR_WA : 0)) == SPU_SUCCESS;
    return (short)(done ? mode : -1);
}

short SsUtGetReverbType(void) {
    long mode;
    SpuGetReverbModeType(&mode);
    return (short)mode;
}

void SsUtReverbOn(void) {
    SpuSetReverb(SPU_ON);
}

void SsUtReverbOff(void) {
    SpuSetReverb(SPU_OFF);
}

static short depth(short volume) {
    return (short)(scaled(volume, 1) * PP_SPU_MAX_LEVEL / PP_SND_FULL);
}

void SsUtSetReverbDepth(short left, short right) {
    SpuSetReverbModeDepth(depth(left), depth(right));
}

void SsSetRVol(short left, short right) {
    SsUtSetReverbDepth(left, right);
}

void SsGetRVol(SndVolume *volume) {
    SpuVolume now;
    SpuGetReverbModeDepth(&now.left, &now.right);
    *volume = unscaled(now, WIDE_SCALE);
}

void SsUtSetReverbDelay(short delay) {
    SpuSetReverbModeDelayTime(delay);
}

void SsUtSetReverbFeedback(short feedback) {
    SpuSetReverbModeFeedback(feedback);
}
