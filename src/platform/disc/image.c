// Reading a mounted disc's sectors.
#include "platform/disc/image.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/sectors.h"

bool pp_image_add(pp_image *image, pp_extent extent, const char *path, pp_error *error) {
    int count = image->extent_count;
    if (extent.count == 0) {
        free(extent.memory);
        return true;
    }
    if ((count & (count - 1)) == 0) { // it is full at each power of two
        pp_extent *grown = realloc(image->extents, (size_t)pp_max(2 * count, 1) * sizeof *grown);
        if (!grown) {
            free(extent.memory);
            return pp_fail(error, "out of memory");
        }
        image->extents = grown;
    }
    extent.path = path ? strdup(path) : NULL;
    image->extents[image->extent_count++] = extent;
    return !path || extent.path || pp_fail(error, "out of memory");
}

void pp_image_close(pp_image *image) {
    for (size_t i = 0; i < PP_COUNT(image->open); i++)
        if (image->open[i].stream)
            fclose(image->open[i].stream);
    for (int i = 0; i < image->extent_count; i++) {
        free(image->extents[i].path);
        free(image->extents[i].memory);
    }
    free(image->extents);
    memset(image, 0, sizeof *image);
}

static const pp_extent *find_extent(const pp_image *image, int32_t sector) {
    for (int low = 0, high = image->extent_count; low < high;) {
        int middle = (low + high) / 2;
        const pp_extent *extent = &image->extents[middle];
        if (sector < extent->first)
            high = middle;
        else if (sector >= extent->first + extent->count)
            low = middle + 1;
        else
            return extent;
    }
    return NULL;
}

static FILE *open_extent(pp_image *image, const pp_extent *extent) {
    if (image->open[0].extent == extent)
        return image->open[0].stream;
    struct pp_open_file file = image->open[1];
    if (file.extent != extent) {
        FILE *stream = fopen(extent->path, "rb");
        if (!stream)
            return NULL;
        // With no buffer, the storage is asked for what is wanted and no more.
        setvbuf(stream, NULL, _IONBF, 0);
        if (file.stream)
            fclose(file.stream);
        file = (struct pp_open_file){extent, stream};
    }
    image->open[1] = image->open[0];
    image->open[0] = file;
    return file.stream;
}

// Reads `size` bytes as they are stored, from the start of a sector.
static bool read_stored(pp_image *image, const pp_extent *extent, int32_t sector, uint8_t *bytes,
                        size_t size, pp_error *error) {
    int64_t skipped = (int64_t)(sector - extent->first) * extent->stride;
    size_t stored = (size_t)pp_clamp((int32_t)(extent->size - skipped), 0, (int32_t)size);
    memset(bytes + stored, 0, size - stored);
    if (stored == 0)
        return true;
    if (extent->memory) {
        memcpy(bytes, extent->memory + skipped, stored);
        return true;
    }
    long start = (long)(extent->offset + skipped), end = start + (long)stored;
    image->bytes_read += ((end - 1) / PP_CARD_BLOCK - start / PP_CARD_BLOCK + 1) * PP_CARD_BLOCK;
    FILE *stream = open_extent(image, extent);
    if (stream && fseek(stream, start, SEEK_SET) == 0 && fread(bytes, 1, stored, stream) == stored)
        return true;
    return pp_fail(error, "%s: cannot read sector %d: %s", extent->path, (int)sector,
                   stream && feof(stream) ? "the file has become shorter" : strerror(errno));
}

static void complete(const pp_extent *extent, int32_t number, const uint8_t *stored,
                     uint8_t *sector) {
    if (extent->kind == PP_EXTENT_AUDIO)
        return;
    if (extent->kind == PP_EXTENT_AUDIO_BIG_ENDIAN) {
        for (int i = 0; i < PP_SECTOR_SIZE; i += 2) {
            uint8_t high = sector[i];
            sector[i] = sector[i + 1];
            sector[i + 1] = high;
        }
        return;
    }
    pp_sector_complete(sector, stored, pp_min(extent->stride, PP_SECTOR_SIZE), number);
    if (extent->kind == PP_EXTENT_FILE && number == extent->first + extent->count - 1) {
        int last = PP_SUBMODE_DATA | PP_SUBMODE_END_OF_RECORD | PP_SUBMODE_END_OF_FILE;
        pp_sector_set_subheader(sector, 0, 0, last, 0);
    }
}

static void make_empty(const pp_image *image, int32_t number, uint8_t *sector) {
    memset(sector, 0, PP_SECTOR_SIZE);
    if (!image->toc.tracks[pp_toc_find(&image->toc, number)].audio)
        pp_sector_set_header(sector, number);
}

bool pp_image_read(pp_image *image, int32_t first, int count, uint8_t *sectors, pp_error *error) {
    for (int run; count > 0; first += run, count -= run, sectors += run * PP_SECTOR_SIZE) {
        const pp_extent *extent = find_extent(image, first);
        run = 1;
        if (!extent) {
            make_empty(image, first, sectors);
            continue;
        }
        if (extent->stride <= PP_SECTOR_SIZE)
            run = pp_min(count, extent->first + extent->count - first);
        size_t stride = pp_min(extent->stride, PP_SECTOR_SIZE);
        if (!read_stored(image, extent, first, sectors, run * stride, error))
            return false;
        // They grow in place, so the last goes first.
        for (int i = run - 1; i >= 0; i--)
            complete(extent, first + i, sectors + i * stride, sectors + i * PP_SECTOR_SIZE);
    }
    return true;
}

bool pp_image_peek(pp_image *image, int32_t number, uint8_t *sector, pp_error *error) {
    const pp_extent *extent = find_extent(image, number);
    if (!extent) {
        make_empty(image, number, sector);
        return true;
    }
    if (!read_stored(image, extent, number, sector, PP_PEEK_SIZE, error))
        return false;
    complete(extent, number, sector, sector);
    return true;
}
