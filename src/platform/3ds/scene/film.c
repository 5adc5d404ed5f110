// A movie's picture, made into a texture by the Y2R unit. Each setting is made by its own call,
// since an emulator may not know the one that makes them all.
#include <string.h>

#include "platform/3ds/scene/gpu.h"

// Its end is not always signalled.
#define PATIENCE INT64_C(20000000) // nanoseconds

static struct {
    bool open, refused;
    Handle done;
    const uint8_t *last; // the decoder has two pictures, and takes turns
    uint8_t *texels;
    pp_pica_screen screen;
} film;

static bool open_unit(void) {
    if (!film.open && !film.refused) {
        film.open = R_SUCCEEDED(y2rInit());
        film.refused = !film.open || R_FAILED(Y2RU_SetInputFormat(INPUT_YUV420_INDIV_8)) ||
                       R_FAILED(Y2RU_SetOutputFormat(OUTPUT_RGB_24)) ||
                       R_FAILED(Y2RU_SetRotation(ROTATION_NONE)) ||
                       R_FAILED(Y2RU_SetBlockAlignment(BLOCK_8_BY_8)) ||
                       R_FAILED(Y2RU_SetStandardCoefficient(COEFFICIENT_ITU_R_BT_601_SCALING)) ||
                       R_FAILED(Y2RU_SetTransferEndInterrupt(true)) ||
                       R_FAILED(Y2RU_GetTransferEndEvent(&film.done));
        if (film.refused)
            pp_platform_warn("the Y2R unit would not start, so movies have no picture");
    }
    return !film.refused;
}

// Pictures are whole macroblocks, so the sides are multiples of 8, as the unit needs. It writes a
// row of tiles at a time.
static void convert(const pp_film *it) {
    const pp_render_texture *texture = &film.screen.texture;
    s16 width = (s16)it->stride, lines = (s16)((it->height + 15) / 16 * 16);
    u32 size = (u32)width * (u32)lines, tiles = 3 * PP_TILE_SIDE;
    for (int i = 0; i < 3; i++)
        GSPGPU_FlushDataCache(it->planes[i], i ? size / 4 : size);
    Y2RU_SetInputLineWidth(width);
    Y2RU_SetInputLines(lines);
    Y2RU_SetSendingY(it->planes[0], size, width, 0);
    Y2RU_SetSendingU(it->planes[1], size / 4, width / 2, 0);
    Y2RU_SetSendingV(it->planes[2], size / 4, width / 2, 0);
    Y2RU_SetReceiving(film.texels, 3 * size, (s16)(width * tiles),
                      (s16)((texture->width - width) * tiles));
    svcClearEvent(film.done);
    if (R_SUCCEEDED(Y2RU_StartConversion()) && svcWaitSynchronization(film.done, PATIENCE) != 0)
        Y2RU_StopConversion();
}

static void fit_texture(const pp_film *it) {
    if (film.texels)
        linearFree(film.texels);
    film.texels = NULL;
    if (!pp_pica_make_screen(it, &film.screen))
        return;
    pp_render_texture *texture = &film.screen.texture;
    size_t size = pp_tiled_size(texture->format, texture->width, texture->height);
    if ((texture->texels = film.texels = linearAlloc(size)))
        GSPGPU_FlushDataCache(memset(film.texels, 0, size), size);
}

const pp_draw *pp_3ds_convert_film(const pp_film *it) {
    const uint8_t *last = film.last;
    film.last = it->planes[0];
    if (!it->planes[0] || !open_unit())
        return NULL;
    if (!last || it->width != film.screen.width || it->height != film.screen.height)
        fit_texture(it);
    if (film.texels && it->planes[0] != last)
        convert(it);
    return film.texels ? &film.screen.draw : NULL;
}

void pp_3ds_close_film(void) {
    if (film.done)
        svcCloseHandle(film.done);
    if (film.open)
        y2rExit();
    film.open = false;
    film.done = 0;
}
