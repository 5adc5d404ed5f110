// Transfers stay inside VRAM at one end, and inside the game's buffer at the other.
#include <libgpu.h>
#include <sanitizer/asan_interface.h>

#include "base/picture.h"
#include "psyq/check/report.h"
#include "psyq/check/threads.h"
#include "psyq/check/variables.h"

// False if there is nothing to transfer, or the rectangle is bad but allowed.
static bool check_rectangle(const char *verb, int x, int y, const RECT *size, const pp_site *site) {
    if (size->w == 0 || size->h == 0) {
        return false;
    }
    if (x >= 0 && y >= 0 && size->w > 0 && size->h > 0 && x + size->w <= PP_VRAM_WIDTH &&
        y + size->h <= PP_VRAM_HEIGHT) {
        return true;
    }
    pp_check_fail(PP_RULE_VRAM, site, "this %s %d by %d pixels at (%d, %d), which is outside VRAM",
                  verb, size->w, size->h, x, y);
    return false;
}

static void check_transfer(const char *verb, const RECT *rect, const void *pixels, pp_site site) {
    if (!pp_check_enter() || !check_rectangle(verb, rect->x, rect->y, rect, &site)) {
        return;
    }
    size_t size = (size_t)rect->w * (size_t)rect->h * sizeof(uint16_t);
    const char *stop = pixels ? __asan_region_is_poisoned((void *)pixels, size) : NULL;
    if (!pixels) {
        pp_check_fail(PP_RULE_NULL, &site, "this %s %zu bytes at a null pointer", verb, size);
    } else if (stop) {
        pp_check_fail(PP_RULE_OVERRUN, &site, "this %s %zu bytes, and there are %zu from %s", verb,
                      size, (size_t)(stop - (const char *)pixels),
                      pp_check_name((uintptr_t)pixels).text);
    }
}

void pp_check_upload(const void *rect, const void *pixels) {
    check_transfer("uploads", rect, pixels, PP_SITE());
}

void pp_check_download(const void *rect, const void *pixels) {
    check_transfer("reads back", rect, pixels, PP_SITE());
}

void pp_check_move(const void *rect, int x, int y) {
    const RECT *from = rect;
    pp_site site = PP_SITE();
    if (pp_check_enter() && check_rectangle("moves from", from->x, from->y, from, &site)) {
        check_rectangle("moves to", x, y, from, &site);
    }
}
