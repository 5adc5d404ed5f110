// stb does the pixels. It hides indices and writes no palette, so those chunks are handled here.
#include "formats/tools/png_image.h"

#include <lzma.h>
#include <stb_image.h>
#include <stb_image_write.h>
#include <stdlib.h>
#include <string.h>

#include "base/cursor.h"
#include "base/file.h"

enum {
    MAX_FILE_SIZE = 64 << 20,
    SIGNATURE_SIZE = 8,
    HEADER_OFFSET = 16, // of the IHDR chunk's body
    HEADER_SIZE = 13,
    HEADER_COLOUR_TYPE = 9,
    HEADER_END = HEADER_OFFSET + HEADER_SIZE + 4,
    COLOUR_TYPE_INDEXED = 3,
    MAX_PIXEL_SIZE = 8,   // and more than a row's filter bytes take
    SPARE_ROOM = 1 << 20, // some writers leave bytes after the last row
};

static const char note_keyword[] = "TIM";

// Takes the palette, the note and the packed pixels, for which `packed` has the file's room.
// The file's palette becomes one whose red is the index.
static bool take_chunks(pp_bytes *file, pp_png_image *image, pp_bytes *packed, pp_error *error) {
    bool indexed = file->data[HEADER_OFFSET + HEADER_COLOUR_TYPE] == COLOUR_TYPE_INDEXED;
    pp_cursor cursor = pp_cursor_over(file->data, file->size);
    for (pp_cursor_seek(&cursor, SIGNATURE_SIZE);; pp_cursor_be32(&cursor)) {
        size_t size = pp_cursor_be32(&cursor);
        const uint8_t *type = pp_cursor_take(&cursor, 4);
        uint8_t *body = file->data + cursor.offset;
        if (!pp_cursor_take(&cursor, size) || cursor.overrun)
            return true;
        if (memcmp(type, "CgBI", 4) == 0) // stb would then unpack the pixels in another way
            return pp_fail(error, "the PNG is of Apple's own kind; save it as a standard one");
        if (memcmp(type, "IDAT", 4) == 0) {
            memcpy(packed->data + packed->size, body, size);
            packed->size += size;
        } else if (indexed && memcmp(type, "PLTE", 4) == 0 && size <= 256 * 3) {
            image->colours = (int)(size / 3);
            for (int i = 0; i < image->colours; i++, body += 3) {
                image->palette[i] = (pp_rgba){body[0], body[1], body[2], 255};
                body[0] = (uint8_t)i;
            }
        } else if (indexed && memcmp(type, "tRNS", 4) == 0 && size <= 256) {
            for (size_t i = 0; i < size; i++)
                image->palette[i].a = body[i];
        } else if (memcmp(type, "tEXt", 4) == 0 && size > sizeof note_keyword &&
                   size < sizeof image->note &&
                   memcmp(body, note_keyword, sizeof note_keyword) == 0) {
            memcpy(image->note, body + sizeof note_keyword, size - sizeof note_keyword);
        }
    }
}

// stb would unpack gigabytes for a picture of one pixel, so this tries in a fixed room first.
static bool read_chunks(pp_bytes *file, size_t width, size_t height, pp_png_image *image,
                        pp_error *error) {
    size_t room = (width + 1) * height * MAX_PIXEL_SIZE + SPARE_ROOM;
    pp_bytes packed = {.data = malloc(file->size + room)};
    if (!packed.data)
        return pp_fail(error, "out of memory");
    char *start = (char *)packed.data;
    bool ok =
        take_chunks(file, image, &packed, error) &&
        (stbi_zlib_decode_buffer(start + file->size, (int)room, start, (int)packed.size) >= 0 ||
         pp_fail(error, "the PNG is damaged or cut short"));
    free(packed.data);
    return ok;
}

static bool decode(pp_bytes *file, int max_width, int max_height, pp_png_image *image,
                   pp_error *error) {
    pp_cursor cursor = pp_cursor_over(file->data, file->size);
    if (!pp_cursor_match(&cursor, "\x89PNG\r\n\x1a\n") || file->size < HEADER_END)
        return pp_fail(error, "this is not a PNG file");
    if (pp_cursor_be32(&cursor) != HEADER_SIZE || !pp_cursor_match(&cursor, "IHDR"))
        return pp_fail(error, "the PNG does not begin with its header");
    unsigned long width = pp_cursor_be32(&cursor), height = pp_cursor_be32(&cursor);
    if (width > (unsigned long)max_width || height > (unsigned long)max_height)
        return pp_fail(error, "the picture is %lu x %lu pixels, and the limit is %d x %d", width,
                       height, max_width, max_height);

    if (!read_chunks(file, width, height, image, error))
        return false;
    image->pixels = (pp_rgba *)stbi_load_from_memory(file->data, (int)file->size, &image->width,
                                                     &image->height, NULL, 4);
    if (!image->pixels)
        return pp_fail(error, "the PNG is damaged or cut short");
    if (image->colours == 0)
        return true;

    size_t count = (size_t)image->width * image->height;
    image->indices = malloc(count);
    if (!image->indices)
        return pp_fail(error, "out of memory");
    for (size_t i = 0; i < count; i++) {
        image->indices[i] = image->pixels[i].r;
        if (image->indices[i] >= image->colours)
            return pp_fail(error, "the PNG is damaged: a pixel lies outside its palette");
        image->pixels[i] = image->palette[image->indices[i]];
    }
    return true;
}

bool pp_png_image_read(const char *path, int max_width, int max_height, pp_png_image *image,
                       pp_error *error) {
    *image = (pp_png_image){0};
    pp_bytes file;
    if (!pp_file_read(path, MAX_FILE_SIZE, &file, error))
        return false;
    bool ok = decode(&file, max_width, max_height, image, error);
    free(file.data);
    if (!ok)
        pp_png_image_free(image);
    return ok || pp_fail_in(error, "%s", path);
}

static void put_be32(FILE *stream, uint32_t value) {
    for (int shift = 24; shift >= 0; shift -= 8)
        putc((int)(value >> shift & 0xFF), stream);
}

static void put_chunk(FILE *stream, const char *type, const void *body, size_t size) {
    put_be32(stream, (uint32_t)size);
    fwrite(type, 1, 4, stream);
    fwrite(body, 1, size, stream);
    put_be32(stream, lzma_crc32(body, size, lzma_crc32((const uint8_t *)type, 4, 0)));
}

static void put_palette(FILE *stream, const pp_png_image *image) {
    uint8_t colours[256][3], alphas[256];
    for (int i = 0; i < image->colours; i++) {
        memcpy(colours[i], &image->palette[i], 3);
        alphas[i] = image->palette[i].a;
    }
    put_chunk(stream, "PLTE", colours, (size_t)image->colours * 3);
    put_chunk(stream, "tRNS", alphas, (size_t)image->colours);
}

typedef struct writer {
    FILE *stream;
    const pp_png_image *image;
} writer;

// Takes stb's whole file. Indices were given to it as grey, which differs only in the header.
static void put_file(void *context, void *data, int size) {
    const writer *to = context;
    uint8_t *file = data;
    if (to->image->indices)
        file[HEADER_OFFSET + HEADER_COLOUR_TYPE] = COLOUR_TYPE_INDEXED;
    fwrite(file, 1, SIGNATURE_SIZE, to->stream);
    put_chunk(to->stream, "IHDR", file + HEADER_OFFSET, HEADER_SIZE);
    if (to->image->indices)
        put_palette(to->stream, to->image);
    if (to->image->note[0]) {
        char text[sizeof note_keyword + sizeof to->image->note];
        int length = snprintf(text, sizeof text, "%s%c%s", note_keyword, 0, to->image->note);
        put_chunk(to->stream, "tEXt", text, (size_t)length);
    }
    fwrite(file + HEADER_END, 1, (size_t)size - HEADER_END, to->stream);
}

bool pp_png_image_write(const char *path, const pp_png_image *image, pp_error *error) {
    pp_output output;
    if (!pp_output_open(&output, path, error))
        return false;
    writer to = {output.stream, image};
    const void *pixels = image->indices ? (void *)image->indices : (void *)image->pixels;
    if (stbi_write_png_to_func(put_file, &to, image->width, image->height, image->indices ? 1 : 4,
                               pixels, 0))
        return pp_output_commit(&output, error);
    pp_output_discard(&output);
    return pp_fail(error, "%s: out of memory", path);
}

void pp_png_image_free(pp_png_image *image) {
    free(image->pixels);
    free(image->indices);
    *image = (pp_png_image){0};
}
