#include <libetc.h>
#include <psyz/video.h>
#include <stdlib.h>

#include "platform/platform.h"
#include "psx/gpu/gpu.h"
#include "psyq/console/video.h"

static PsyzVsyncMode vsync_mode;

void Psyz_SetTitle(const char *title) {
    if (title)
        pp_platform_set_title(title);
}

int Psyz_VideoSetVsyncMode(PsyzVsyncMode mode) {
    if ((unsigned)mode > PSYZ_VSYNC_LIMITLESS)
        return -1;
    vsync_mode = mode;
    pp_platform_set_paced(mode != PSYZ_VSYNC_LIMITLESS);
    return 0;
}

PsyzVsyncMode Psyz_VideoGetVsyncMode(void) {
    return vsync_mode;
}

int Psyz_VideoSetDitheringMode(PsyzDitherMode mode) {
    if (mode == PSYZ_DITHER_AUTO)
        return 0;
    PP_UNSUPPORTED("overriding the game's dithering");
    return -1;
}

PsyzDitherMode Psyz_VideoGetDitheringMode(void) {
    return PSYZ_DITHER_AUTO;
}

int Psyz_VideoSetAspectMode(PsyzAspectMode mode) {
    if (mode == PSYZ_ASPECT_DISPLAY)
        return 0;
    PP_UNSUPPORTED("any shape but the television's");
    return -1;
}

PsyzAspectMode Psyz_VideoGetAspectMode(void) {
    return PSYZ_ASPECT_DISPLAY;
}

int Psyz_VideoSetInternalResolution(unsigned multiple) {
    if (multiple == 1)
        return 0;
    PP_UNSUPPORTED("%u times the console's resolution", multiple);
    return -1;
}

unsigned Psyz_VideoGetInternalResolution(void) {
    return 1;
}

PsyzSize Psyz_VideoGetDisplaySize(void) {
    pp_picture picture = pp_gpu_picture(pp_video_gpu());
    return (PsyzSize){picture.width, picture.height};
}

int Psyz_VideoVSync(int mode) {
    return VSync(mode);
}

static unsigned char *capture(pp_picture picture, int *width, int *height) {
    size_t row = (size_t)picture.width * 3;
    unsigned char *rgb = malloc(row * picture.height);
    for (int y = 0; rgb && y < picture.height; y++)
        pp_picture_row_to_rgb(&picture, y, rgb + y * row);
    if (width)
        *width = picture.width;
    if (height)
        *height = picture.height;
    return rgb;
}

unsigned char *Psyz_VideoAllocCapturedFrame(int *width, int *height) {
    return capture(pp_gpu_picture(pp_video_gpu()), width, height);
}

unsigned char *Psyz_VideoAllocVramDump(int *width, int *height) {
    pp_picture screen = pp_gpu_picture(pp_video_gpu());
    pp_picture all = {.vram = screen.vram,
                      .stride = screen.stride,
                      .width = PP_VRAM_WIDTH,
                      .height = PP_VRAM_HEIGHT};
    return capture(all, width, height);
}
