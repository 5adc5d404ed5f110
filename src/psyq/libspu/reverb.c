// The reverb's modes, and its claim on the top of the memory.
#include "psx/spu/presets.h"
#include "psyq/libspu/library.h"

enum { FULL = 127 }; // of the delay and the feedback

static struct reverb {
    long mode, delay, feedback;
    bool reserved;
} reverb;

static uint32_t work_area(long mode) {
    return PP_SPU_RAM_SIZE - pp_reverb_presets[mode].size;
}

static bool is_usable(long mode) {
    return mode >= 0 && mode < SPU_REV_MODE_MAX && pp_libspu_heap_top() <= work_area(mode);
}

static bool is_echo(void) {
    return reverb.mode == SPU_REV_MODE_ECHO || reverb.mode == SPU_REV_MODE_DELAY;
}

static void set_register(int which, int32_t value) {
    pp_sound_write(PP_SPU_REVERB + 2U * which, (uint16_t)value);
}

static int32_t limit(long value) {
    return value < 0 ? 0 : value > FULL ? FULL : (int32_t)value;
}

uint32_t pp_libspu_heap_limit(void) {
    return reverb.reserved ? work_area(reverb.mode) : PP_SPU_RAM_SIZE;
}

void pp_libspu_reset_reverb(void) {
    reverb = (struct reverb){0};
    SpuSetReverbModeType(SPU_REV_MODE_OFF);
}

long SpuSetReverb(long on_off) {
    bool on = on_off == SPU_ON && is_usable(reverb.mode);
    if (on_off == SPU_ON || on_off == SPU_OFF)
        pp_sound_write_bits(PP_SPU_CONTROL, PP_SPU_REVERB_ON, on ? PP_SPU_REVERB_ON : 0);
    return SpuGetReverb();
}

long SpuGetReverb(void) {
    return pp_sound_read(PP_SPU_CONTROL) & PP_SPU_REVERB_ON ? SPU_ON : SPU_OFF;
}

long SpuSetReverbModeType(long mode) {
    bool clear = mode & SPU_REV_MODE_CLEAR_WA;
    mode &= ~SPU_REV_MODE_CLEAR_WA;
    if (!is_usable(mode))
        return SPU_ERROR;
    reverb.mode = mode;
    reverb.delay = is_echo() ? FULL : 0;
    reverb.feedback = mode == SPU_REV_MODE_ECHO ? FULL : 0;
    SpuSetReverbModeDepth(0, 0);
    for (int i = 0; i < PP_REVERB_REGISTERS; i++)
        set_register(i, pp_reverb_presets[mode].registers[i]);
    pp_sound_write(PP_SPU_REVERB_BASE, pp_libspu_address_units(work_area(mode)));
    return clear ? SpuClearReverbWorkArea(mode) : SPU_SUCCESS;
}

void SpuSetReverbModeDepth(short left, short right) {
    SpuSetReverbDepth(&(SpuReverbAttr){.depth = {left, right}});
}

long SpuSetReverbDepth(SpuReverbAttr *attr) {
    if (pp_libspu_asks(attr->mask, SPU_REV_DEPTHL))
        pp_sound_write(PP_SPU_REVERB_VOLUME, (uint16_t)attr->depth.left);
    if (pp_libspu_asks(attr->mask, SPU_REV_DEPTHR))
        pp_sound_write(PP_SPU_REVERB_VOLUME + 2, (uint16_t)attr->depth.right);
    return SPU_SUCCESS;
}

// The right side's line comes first in the work area, and the left's after it; both are as long
// as the delay.
void SpuSetReverbModeDelayTime(long delay) {
    enum { LONGEST = 0x1000, LEFT = 0, RIGHT = 1 };
    if (!is_echo())
        return;
    const uint16_t *preset = pp_reverb_presets[reverb.mode].registers;
    reverb.delay = limit(delay);
    int32_t line = limit(delay) * LONGEST / FULL;
    int32_t both = limit(delay) * 2 * LONGEST / FULL;
    set_register(PP_REVERB_SAME_TO + LEFT, both - preset[PP_REVERB_ALLPASS1_DELAY]);
    set_register(PP_REVERB_SAME_TO + RIGHT, line - preset[PP_REVERB_ALLPASS2_DELAY]);
    set_register(PP_REVERB_COMB1 + LEFT, line + preset[PP_REVERB_COMB1 + RIGHT]);
    set_register(PP_REVERB_SAME_FROM + LEFT, line + preset[PP_REVERB_SAME_FROM + RIGHT]);
    set_register(PP_REVERB_ALLPASS1 + LEFT, line + preset[PP_REVERB_ALLPASS2 + LEFT]);
    set_register(PP_REVERB_ALLPASS1 + RIGHT, line + preset[PP_REVERB_ALLPASS2 + RIGHT]);
}

// The register is signed, so this is Sony's arithmetic but not a straight line: the echo is
// inverted at 127 alone.
void SpuSetReverbModeFeedback(long feedback) {
    if (!is_echo())
        return;
    int32_t fullest = pp_reverb_presets[PP_PRESET_ECHO].registers[PP_REVERB_WALL_GAIN];
    reverb.feedback = limit(feedback);
    set_register(PP_REVERB_WALL_GAIN, limit(feedback) * fullest / FULL);
}

long SpuSetReverbModeParam(SpuReverbAttr *attr) {
    if (!pp_libspu_asks(attr->mask, SPU_REV_MODE))
        SpuSetReverbDepth(attr);
    else if (SpuSetReverbModeType(attr->mode) != SPU_SUCCESS)
        return SPU_ERROR;
    if (pp_libspu_asks(attr->mask, SPU_REV_DELAYTIME))
        SpuSetReverbModeDelayTime(attr->delay);
    if (pp_libspu_asks(attr->mask, SPU_REV_FEEDBACK))
        SpuSetReverbModeFeedback(attr->feedback);
    return SPU_SUCCESS;
}

void SpuGetReverbModeType(long *mode) {
    *mode = reverb.mode;
}

void SpuGetReverbModeDepth(short *left, short *right) {
    *left = (short)pp_sound_read(PP_SPU_REVERB_VOLUME);
    *right = (short)pp_sound_read(PP_SPU_REVERB_VOLUME + 2);
}

void SpuGetReverbModeDelayTime(long *delay) {
    *delay = reverb.delay;
}

void SpuGetReverbModeFeedback(long *feedback) {
    *feedback = reverb.feedback;
}

void SpuGetReverbModeParam(SpuReverbAttr *attr) {
    SpuGetReverbModeType(&attr->mode);
    SpuGetReverbModeDepth(&attr->depth.left, &attr->depth.right);
    SpuGetReverbModeDelayTime(&attr->delay);
    SpuGetReverbModeFeedback(&attr->feedback);
}

long SpuReserveReverbWorkArea(long on_off) {
    reverb.reserved = on_off != SPU_OFF && is_usable(reverb.mode);
    return reverb.reserved;
}

long SpuIsReverbWorkAreaReserved(long question) {
    return question == SPU_CHECK ? reverb.reserved : is_usable(reverb.mode);
}

long SpuClearReverbWorkArea(long mode) {
    if (!is_usable(mode))
        return SPU_ERROR;
    pp_sound_upload(work_area(mode), NULL, pp_reverb_presets[mode].size);
    return SPU_SUCCESS;
}
