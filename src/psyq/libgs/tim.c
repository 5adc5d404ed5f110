// What a TIM file holds. Like the console, this trusts the lengths in the file and checks no more.
#include "formats/tim.h"

#include <string.h>

#include "base/packed.h"
#include "psyq/libgs/libgs_internal.h"

enum { LARGEST_FLAGS = 15 };

static RECT place_of(const uint8_t *block) {
    RECT place;
    memcpy(&place, block + sizeof(uint32_t), sizeof place);
    return place;
}

// Games step over the first word as `(u_long *)file + 1`, which may pass the flags too.
static const uint8_t *flags_near(const uint8_t *given) {
    bool passed = sizeof(u_long) > sizeof(uint32_t) && pp_word_at(given) > LARGEST_FLAGS &&
                  pp_word_at(given - sizeof(uint32_t)) <= LARGEST_FLAGS;
    return passed ? given - sizeof(uint32_t) : given;
}

void GsGetTimInfo(u_long *tim, GsIMAGE *image) {
    const uint8_t *flags = flags_near((const uint8_t *)tim), *block = flags + sizeof(uint32_t);
    image->pmode = pp_word_at(flags);
    if (image->pmode & PP_TIM_HAS_PALETTE) {
        RECT place = place_of(block);
        image->cx = place.x, image->cy = place.y, image->cw = place.w, image->ch = place.h;
        image->clut = (u_long *)(block + PP_TIM_BLOCK_HEADER_SIZE);
        block += pp_word_at(block) / sizeof(uint32_t) * sizeof(uint32_t);
    }
    RECT place = place_of(block);
    image->px = place.x, image->py = place.y, image->pw = place.w, image->ph = place.h;
    image->pixel = (u_long *)(block + PP_TIM_BLOCK_HEADER_SIZE);
}
