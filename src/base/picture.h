// A picture as a television is sent it: a window on a frame buffer that wraps at its edges.
#ifndef PP_BASE_PICTURE_H
#define PP_BASE_PICTURE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PP_VRAM_WIDTH = 1024, PP_VRAM_HEIGHT = 512 };
enum { PP_PICTURE_MAX_WIDTH = 1024, PP_PICTURE_MAX_HEIGHT = 576 };

typedef struct pp_picture {
    const uint16_t *vram; // PP_VRAM_HEIGHT rows, `stride` words apart
    size_t stride;
    int x, y;          // the top left corner, in 16-bit words
    int width, height; // in pixels, at least 1
    bool true_colour;  // three bytes a pixel, in place of five bits a channel
    bool blank;        // the display is off, so the picture is black
} pp_picture;

// One who reads pictures straight out of VRAM while the game runs on, as a board's scanout does.
typedef struct pp_viewer {
    void *context;
    // The picture is finished, and will hold still until the next of these two calls.
    void (*offer)(void *context, const pp_picture *picture);
    // It is about to be overwritten.
    void (*withdraw)(void *context);
} pp_viewer;

// Writes row `y` of the picture as red, green and blue bytes.
void pp_picture_row_to_rgb(const pp_picture *picture, int y, uint8_t *rgb);

#endif
