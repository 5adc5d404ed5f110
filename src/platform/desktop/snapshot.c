// Both libraries are compiled in from their headers, so the console layout needs no 32-bit copies.
#include "platform/run/snapshot.h"

#include <stdlib.h>

#include "base/file.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#ifndef __clang_analyzer__ // which would report on the library's code
#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#endif
#include <stb/stb_image_write.h>

static void write_to_stream(void *stream, void *data, int size) {
    fwrite(data, 1, (size_t)size, stream);
}

static bool save_rgb(uint8_t *rgb, int width, int height, const char *path, pp_error *error) {
    pp_output output;
    bool ok = pp_output_open(&output, path, error);
    if (ok && rgb &&
        stbi_write_png_to_func(write_to_stream, output.stream, width, height, 3, rgb, 3 * width)) {
        ok = pp_output_commit(&output, error);
    } else if (ok) {
        pp_output_discard(&output);
        ok = pp_fail(error, "%s: out of memory", path);
    }
    free(rgb);
    return ok;
}

bool pp_snapshot_save(const pp_picture *picture, const char *path, pp_error *error) {
    size_t stride = 3 * (size_t)picture->width;
    uint8_t *rgb = malloc(stride * (size_t)picture->height);
    for (int y = 0; rgb && y < picture->height; y++)
        pp_picture_row_to_rgb(picture, y, rgb + y * stride);
    return save_rgb(rgb, picture->width, picture->height, path, error);
}

bool pp_snapshot_save_sight(pp_sight sight, const char *path, pp_error *error) {
    if (!sight.pane)
        return pp_snapshot_save(sight.picture, path, error);
    uint8_t *rgb = sight.pane->read(sight.pane, error);
    return rgb && save_rgb(rgb, sight.pane->width, sight.pane->height, path, error);
}

uint64_t pp_snapshot_hash(const pp_picture *picture) {
    char header[32];
    int length =
        snprintf(header, sizeof header, "P6\n%d %d\n255\n", picture->width, picture->height);
    XXH3_state_t state;
    XXH3_INITSTATE(&state);
    XXH3_64bits_reset(&state);
    XXH3_64bits_update(&state, header, (size_t)length);
    for (int y = 0; y < picture->height; y++) {
        uint8_t rgb[PP_PICTURE_MAX_WIDTH * 3];
        pp_picture_row_to_rgb(picture, y, rgb);
        XXH3_64bits_update(&state, rgb, (size_t)picture->width * 3);
    }
    return XXH3_64bits_digest(&state);
}
