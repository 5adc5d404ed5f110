// Pixels into, out of and across VRAM.
#include <string.h>

#include "platform/platform.h"
#include "psyq/console/video.h"
#include "psyq/libgpu/gpu_words.h"

static void debug_rect(const char *call, const RECT *rect) {
    int level = GetGraphDebug();
    bool bad = rect->x < 0 || rect->y < 0 || rect->w <= 0 || rect->h <= 0 ||
               rect->x + rect->w > PP_VRAM_WIDTH || rect->y + rect->h > PP_VRAM_HEIGHT;
    if (level >= 2 || (level == 1 && bad))
        GPU_printf("%s: %s%d by %d at (%d,%d)\n", call, bad ? "bad RECT: " : "", rect->w, rect->h,
                   rect->x, rect->y);
}

// Gives the bytes that the transfer is of, or 0 if there is none.
static size_t begin_transfer(uint32_t command, const RECT *rect, const void *pixels,
                             const char *call) {
    debug_rect(call, rect);
    int width = pp_clamp(rect->w, 0, PP_VRAM_WIDTH), height = pp_clamp(rect->h, 0, PP_VRAM_HEIGHT);
    if (width == 0 || height == 0)
        return 0;
    // The console has memory at address 0, and games do load from it by mistake.
    if (!pixels) {
        static bool said;
        if (!said)
            pp_platform_warn("%s: no pixels (NULL) for %d by %d at (%d,%d); left out", call,
                             rect->w, rect->h, rect->x, rect->y);
        said = true;
        return 0;
    }
    const uint32_t words[] = {command_word(GP0_CLEAR_CACHE, 0), command_word(command, 0),
                              pair_word(rect->x, rect->y), pair_word(width, height)};
    pp_video_write_gp0(words, PP_COUNT(words));
    return (size_t)width * height * sizeof(uint16_t);
}

static int queued(int result) {
    pp_libgpu_finished();
    return result;
}

int LoadImage2(RECT *rect, u_long *pixels) {
    PP_CHECK(pp_check_upload(rect, pixels));
    size_t size = begin_transfer(GP0_UPLOAD, rect, pixels, "LoadImage");
    if (size == 0)
        return -1;
    pp_video_write_gp0(pixels, size / 4);
    // The console would read on past an odd last pixel.
    if (size % 4 != 0) {
        uint32_t last = 0;
        memcpy(&last, (const uint8_t *)pixels + size - 2, 2);
        pp_video_write_gp0(&last, 1);
    }
    return 0;
}

int LoadImage(RECT *rect, u_long *pixels) {
    return queued(LoadImage2(rect, pixels));
}

int StoreImage2(RECT *rect, u_long *pixels) {
    PP_CHECK(pp_check_download(rect, pixels));
    size_t size = begin_transfer(GP0_DOWNLOAD, rect, pixels, "StoreImage");
    if (size == 0)
        return -1;
    pp_video_read(pixels, size);
    return 0;
}

int StoreImage(RECT *rect, u_long *pixels) {
    return queued(StoreImage2(rect, pixels));
}

int MoveImage2(RECT *rect, int x, int y) {
    PP_CHECK(pp_check_move(rect, x, y));
    debug_rect("MoveImage", rect);
    if (rect->w == 0 || rect->h == 0)
        return -1;
    const uint32_t words[] = {command_word(GP0_COPY, 0), pair_word(rect->x, rect->y),
                              pair_word(x, y), pair_word(rect->w, rect->h)};
    pp_video_write_gp0(words, PP_COUNT(words));
    return 0;
}

int MoveImage(RECT *rect, int x, int y) {
    return queued(MoveImage2(rect, x, y));
}

// Like the console's, this leaves the mask settings off.
static int clear(const RECT *rect, u_char r, u_char g, u_char b, bool both_fields) {
    debug_rect("ClearImage", rect);
    bool fill = suits_fill(rect);
    const uint32_t words[] = {command_word(GP0_MASK, 0),
                              pp_libgpu_setting(GP0_MODE) | _get_mode(both_fields, 0, 0),
                              colour_word(fill ? GP0_FILL : GP0_TILE, r, g, b),
                              pair_word(rect->x, rect->y), clear_size_word(rect)};
    if (fill) {
        pp_video_write_gp0(words, PP_COUNT(words));
        return queued(0);
    }
    const uint32_t as_it_was[] = {pp_libgpu_setting(GP0_AREA_FROM), pp_libgpu_setting(GP0_AREA_TO),
                                  pp_libgpu_setting(GP0_OFFSET)};
    const uint32_t all_of_vram[] = {corner_word(GP0_AREA_FROM, 0, 0),
                                    corner_word(GP0_AREA_TO, PP_VRAM_WIDTH, PP_VRAM_HEIGHT),
                                    offset_word(0, 0)};
    pp_video_write_gp0(all_of_vram, PP_COUNT(all_of_vram));
    pp_video_write_gp0(words, PP_COUNT(words));
    pp_video_write_gp0(as_it_was, PP_COUNT(as_it_was));
    return queued(0);
}

int ClearImage(RECT *rect, u_char r, u_char g, u_char b) {
    return clear(rect, r, g, b, false);
}

int ClearImage2(RECT *rect, u_char r, u_char g, u_char b) {
    return clear(rect, r, g, b, true);
}

u_short LoadTPage(u_long *pixels, int depth, int blend, int x, int y, int w, int h) {
    int texels_a_pixel = depth == 0 ? 4 : depth == 1 ? 2 : 1;
    LoadImage(&(RECT){x, y, w / texels_a_pixel, h}, pixels);
    return GetTPage(depth, blend, x, y);
}

u_short LoadClut(u_long *colours, int x, int y) {
    LoadImage(&(RECT){x, y, 256, 1}, colours);
    return GetClut(x, y);
}

u_short LoadClut2(u_long *colours, int x, int y) {
    LoadImage(&(RECT){x, y, 16, 1}, colours);
    return GetClut(x, y);
}
