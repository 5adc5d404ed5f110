// The palette cache.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

void pp_gpu_load_palette(pp_gpu *gpu, uint32_t address, int32_t count) {
    pp_palette_cache *cache = &gpu->palette;
    cache->address = address;
    cache->count = count;

    int32_t x = pp_bits(address, 0, 6) * 16, y = pp_bits(address, 6, 9);
    const uint16_t *row = pp_canvas_row(&gpu->canvas, y);
    pp_box box = {x, y, x + count - 1, y};
    if (box.right < PP_VRAM_WIDTH && !pp_boxes_meet(box, pp_canvas_reach(&gpu->canvas))) {
        cache->entries = row + x;
        return;
    }
    gpu->kernel->flush(&gpu->canvas);
    for (int32_t i = 0; i < count; i += 16)
        memcpy(cache->copy + i, row + (x + i) % PP_VRAM_WIDTH, 16 * sizeof *row);
    cache->entries = cache->copy;
}

void pp_gpu_settle(pp_gpu *gpu) {
    pp_palette_cache *cache = &gpu->palette;
    gpu->kernel->flush(&gpu->canvas);
    if (cache->entries != cache->copy)
        memcpy(cache->copy, cache->entries, cache->count * sizeof *cache->copy);
    cache->entries = cache->copy;
}
