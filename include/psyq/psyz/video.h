// The window and its pace. Drawing is always the console's own, so a setting that would change its
// pixels gives -1 and says so once.
//
//     Psyz_SetTitle("My game");
//     Psyz_VideoSetVsyncMode(PSYZ_VSYNC_LIMITLESS);
//     int width, height;
//     unsigned char *rgb = Psyz_VideoAllocCapturedFrame(&width, &height);
//     free(rgb);
#ifndef PSYZ_VIDEO_H
#define PSYZ_VIDEO_H

#include "types.h"

#ifdef __cplusplus
extern "C" {
#endif

// All but the last run at the television's rate.
typedef enum { PSYZ_VSYNC_AUTO, PSYZ_VSYNC_ON, PSYZ_VSYNC_OFF, PSYZ_VSYNC_LIMITLESS } PsyzVsyncMode;
typedef enum { PSYZ_DITHER_AUTO, PSYZ_DITHER_OFF } PsyzDitherMode;
typedef enum { PSYZ_ASPECT_DISPLAY, PSYZ_ASPECT_SQUARE } PsyzAspectMode;

#define PSYZ_INTERNAL_RES_MAX 8

void Psyz_SetTitle(const char *title);

// The setters give 0, or -1 for a value that is wrong or not supported.
int Psyz_VideoSetVsyncMode(PsyzVsyncMode mode);
PsyzVsyncMode Psyz_VideoGetVsyncMode(void);
int Psyz_VideoSetDitheringMode(PsyzDitherMode mode); // only PSYZ_DITHER_AUTO
PsyzDitherMode Psyz_VideoGetDitheringMode(void);
int Psyz_VideoSetAspectMode(PsyzAspectMode mode); // only PSYZ_ASPECT_DISPLAY
PsyzAspectMode Psyz_VideoGetAspectMode(void);
int Psyz_VideoSetInternalResolution(unsigned multiple); // only 1
unsigned Psyz_VideoGetInternalResolution(void);

// Of the picture that is on the screen, in the console's pixels.
PsyzSize Psyz_VideoGetDisplaySize(void);
// The same as VSync.
int Psyz_VideoVSync(int mode);

// The screen, or all of VRAM, as red, green and blue bytes to be released with free. NULL for want
// of memory.
unsigned char *Psyz_VideoAllocCapturedFrame(int *width, int *height);
unsigned char *Psyz_VideoAllocVramDump(int *width, int *height);

#ifdef __cplusplus
}
#endif

#endif
