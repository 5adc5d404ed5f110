#include "formats/tim.h"

#include "base/picture.h"

// Tools disagree on a block's length: some leave out its header, and some write 0 or count its
// pixels twice. The console uses it only to find the next block, so it is trusted for that alone.
static bool read_block(pp_cursor *file, pp_tim_block *block, const char *name, pp_error *error) {
    size_t start = file->offset;
    uint32_t length = pp_cursor_le32(file) & ~3U;
    block->x = pp_cursor_le16(file);
    block->y = pp_cursor_le16(file);
    block->width = pp_cursor_le16(file);
    block->height = pp_cursor_le16(file);
    if (file->overrun)
        return pp_fail(error, "the TIM is cut short in the header of its %s, at offset %zu", name,
                       start);
    if (block->width > PP_VRAM_WIDTH || block->height > PP_VRAM_HEIGHT)
        return pp_fail(error, "the TIM's block of %s is %d by %d words, and VRAM only %d by %d",
                       name, block->width, block->height, PP_VRAM_WIDTH, PP_VRAM_HEIGHT);
    size_t size = (size_t)block->width * block->height * 2, left = pp_cursor_left(file);
    block->words = pp_cursor_take(file, size);
    if (!block->words)
        return pp_fail(error, "the TIM is cut short: it has %zu of the %zu bytes of its %s", left,
                       size, name);
    if (length > file->offset - start && length <= file->size - start)
        pp_cursor_seek(file, start + length);
    return true;
}

bool pp_tim_read(pp_cursor *file, pp_tim *tim, pp_error *error) {
    if (pp_cursor_le32(file) != PP_TIM_MAGIC)
        return pp_fail(error, "not a TIM: it does not start with the bytes 10 00 00 00");
    uint32_t flags = pp_cursor_le32(file);
    *tim = (pp_tim){.flags = flags, .depth = flags & 7};
    if (tim->depth > PP_TIM_MIXED)
        return pp_fail(error, "the TIM's depth is %d, and only 0 to 4 mean anything",
                       (int)tim->depth);
    if (flags & PP_TIM_HAS_PALETTE && !read_block(file, &tim->palette, "palettes", error))
        return false;
    return read_block(file, &tim->pixels, "pixels", error);
}
