// TIM files in a game's memory.
#include "formats/tim.h"

#include <libgpu.h>

// A game does not say where its file ends. This is more than two blocks as large as VRAM.
enum { LONGEST_TIM = 3 << 20 };

static const uint8_t *next_tim;

int OpenTIM(u_long *file) {
    next_tim = (const uint8_t *)file;
    return 0;
}

static RECT *rect_of(const pp_tim_block *block) {
    return block->words ? (RECT *)(block->words - sizeof(RECT)) : NULL;
}

TIM_IMAGE *ReadTIM(TIM_IMAGE *image) {
    if (!next_tim)
        return NULL;
    pp_cursor file = pp_cursor_over(next_tim, LONGEST_TIM);
    pp_tim tim;
    pp_error error;
    if (!pp_tim_read(&file, &tim, &error)) {
        if (GetGraphDebug() > 0)
            GPU_printf("ReadTIM: %s\n", error.message);
        return NULL;
    }
    next_tim += file.offset;
    *image = (TIM_IMAGE){.mode = tim.flags,
                         .crect = rect_of(&tim.palette),
                         .caddr = (u_long *)tim.palette.words,
                         .prect = rect_of(&tim.pixels),
                         .paddr = (u_long *)tim.pixels.words};
    return image;
}
