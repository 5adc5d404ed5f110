// The GPU's command words, as libgpu builds them, and what its files ask of each other.
#ifndef PP_PSYQ_LIBGPU_GPU_WORDS_H
#define PP_PSYQ_LIBGPU_GPU_WORDS_H

#include <libgpu.h>

#include "base/bits.h"
#include "base/picture.h"

// The top byte of a word for GP0.
enum {
    GP0_CLEAR_CACHE = 0x01,
    GP0_FILL = 0x02,
    GP0_FIRST_PRIMITIVE = 0x20,
    GP0_TILE = 0x60,
    GP0_COPY = 0x80,
    GP0_UPLOAD = 0xA0,
    GP0_DOWNLOAD = 0xC0,
    GP0_MODE = 0xE1,
    GP0_WINDOW,
    GP0_AREA_FROM,
    GP0_AREA_TO,
    GP0_OFFSET,
    GP0_MASK,
};

// The same for GP1.
enum {
    GP1_RESET,
    GP1_RESET_COMMANDS,
    GP1_ACKNOWLEDGE,
    GP1_DISPLAY_OFF,
    GP1_DISPLAY_START = 5,
    GP1_DISPLAY_COLUMNS,
    GP1_DISPLAY_ROWS,
    GP1_DISPLAY_MODE,
};

static inline uint32_t command_word(uint32_t command, uint32_t argument) {
    return command << 24 | argument;
}

static inline uint32_t pair_word(int low, int high) {
    return (uint16_t)low | (uint32_t)high << 16;
}

static inline uint32_t colour_word(uint32_t command, u_char r, u_char g, u_char b) {
    return command_word(command, r | g << 8 | b << 16);
}

static inline uint32_t corner_word(uint32_t command, short x, short y) {
    return command_word(command, pp_clamp(x, 0, PP_VRAM_WIDTH - 1) |
                                     pp_clamp(y, 0, PP_VRAM_HEIGHT - 1) << 10);
}

static inline uint32_t offset_word(int x, int y) {
    return command_word(GP0_OFFSET, (x & 0x7FF) | (y & 0x7FF) << 11);
}

// The size of an area to clear. The GPU would take VRAM's whole width or height for 0.
static inline uint32_t clear_size_word(const RECT *rect) {
    return pair_word(pp_clamp(rect->w, 0, PP_VRAM_WIDTH - 1),
                     pp_clamp(rect->h, 0, PP_VRAM_HEIGHT - 1));
}

// The fill command works in whole blocks, so libgpu clears any other area with a tile.
static inline bool suits_fill(const RECT *rect) {
    return ((rect->x | clear_size_word(rect)) & 63) == 0;
}

// control.c
// The word that would put a setting, GP0_MODE to GP0_OFFSET, back as it is now.
uint32_t pp_libgpu_setting(uint32_t command);
// Work that the console would have queued is over: the DrawSync callback is due.
void pp_libgpu_finished(void);

// settings.c
// Sony's library has this and its header does not, so games declare it, with their own DR_PRIO.
void SetPriority(void *p, int test_mask, int set_mask);

// environment.c
void pp_libgpu_forget_environments(void);

#endif
