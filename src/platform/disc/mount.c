// Telling what kind of disc a path holds, and checking that it is whole.
#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "platform/disc/image.h"
#include "platform/disc/paths.h"
#include "platform/disc/source.h"

// An image's name says little of its sectors, so each size is tried for a volume descriptor.
static bool find_stride(const char *path, int *stride, pp_error *error) {
    static const struct {
        int stride, data;
    } layouts[] = {
        {PP_SECTOR_SIZE, PP_SECTOR_DATA},
        {PP_SECTOR_SIZE, PP_SECTOR_SUBHEADER},
        {PP_SECTOR_DATA_SIZE, 0},
        {PP_SECTOR_MODE2_SIZE, PP_SECTOR_DATA - PP_SECTOR_SUBHEADER},
        {PP_STRIDE_WITH_SUBCHANNELS, PP_SECTOR_DATA},
    };
    uint8_t start[PP_SECTOR_DATA];
    for (size_t i = 0; i <= PP_COUNT(layouts); i++) {
        // With no file system, whole sectors still show by the way that they start.
        bool last = i == PP_COUNT(layouts);
        int offset = last ? 0 : PP_ISO_VOLUME_SECTOR * layouts[i].stride + layouts[i].data;
        size_t size = sizeof start;
        if (!pp_source_read(path, offset, start, &size, error))
            return false;
        *stride = last ? PP_SECTOR_SIZE : layouts[i].stride;
        if (size == sizeof start && (last ? pp_sector_has_sync(start) : pp_iso_is_volume(start)))
            return true;
    }
    return pp_fail(error,
                   "%s: this is not a disc's data track: give a .cue sheet, a .bin or .iso image, "
                   "a folder of files or an .xml layout",
                   path);
}

static bool read_bare(pp_image *image, const char *path, pp_error *error) {
    pp_extent extent = {.kind = PP_EXTENT_DATA};
    if (!pp_source_size(path, &extent.size, error) || !pp_source_check_unpacked(path, error) ||
        !find_stride(path, &extent.stride, error))
        return false;
    extent.count = (int32_t)(extent.size / extent.stride);
    if (extent.size % extent.stride != 0 || extent.count <= PP_ISO_VOLUME_SECTOR)
        return pp_fail(error, "%s: the image is cut short, in sector %d: copy or rip it again",
                       path, (int)extent.count);
    if (extent.count > PP_MAX_SECTORS)
        return pp_fail(error, "%s: this is larger than the 100 minutes of any CD", path);
    image->toc.count = 1;
    image->toc.end = extent.count;
    image->lacks_xa = extent.stride == PP_SECTOR_DATA_SIZE;
    return pp_image_add(image, extent, path, error);
}

typedef struct checker {
    pp_image *image;
    uint8_t sector[PP_SECTOR_SIZE];
} checker;

static const uint8_t *read_data(void *context, int32_t number) {
    checker *c = context;
    pp_error ignored;
    bool ok = number < c->image->toc.end && pp_image_read(c->image, number, 1, c->sector, &ignored);
    return ok ? c->sector + PP_SECTOR_DATA : NULL;
}

// A volume's size counts the audio tracks, which an image may rightly lack. So an image is cut only
// if it also lacks part of a file.
static bool check_whole(pp_image *image, const char *path, pp_error *error) {
    checker c = {.image = image};
    pp_iso_source source = {read_data, &c};
    pp_iso_file file;
    uint32_t claimed;
    if (!pp_iso_root(source, &file, &claimed) || claimed <= (uint32_t)image->toc.end ||
        !pp_iso_find_beyond(source, image->toc.end, &file))
        return true;
    return pp_fail(error,
                   "%s: the image is cut short: it has %d of its %lu sectors, and lacks some of "
                   "%s. Copy or rip it again, or if it is one track of several, give the cue sheet",
                   path, (int)image->toc.end, (unsigned long)claimed, file.name);
}

static int by_first_sector(const void *a, const void *b) {
    return ((const pp_extent *)a)->first - ((const pp_extent *)b)->first;
}

static bool put_in_order(pp_image *image, const char *path, pp_error *error) {
    if (image->extent_count == 0)
        return pp_fail(error, "%s: the disc has no sectors", path);
    qsort(image->extents, image->extent_count, sizeof *image->extents, by_first_sector);
    for (const pp_extent *e = image->extents + 1; e < image->extents + image->extent_count; e++)
        if (e->first < e[-1].first + e[-1].count)
            return pp_fail(error, "%s: %s and %s both claim sector %d", path,
                           e[-1].path ? e[-1].path : "the file system",
                           e->path ? e->path : "the file system", (int)e->first);
    return true;
}

bool pp_image_mount_with(pp_image_reader *read, pp_image *image, const char *path,
                         pp_error *error) {
    memset(image, 0, sizeof *image);
    if (read(image, path, error) && put_in_order(image, path, error) &&
        check_whole(image, path, error))
        return true;
    pp_image_close(image);
    return false;
}

bool pp_image_mount(pp_image *image, const char *path, pp_error *error) {
    pp_image_reader *read = read_bare;
    if (pp_path_is_folder(path))
        read = pp_image_read_folder;
    else if (pp_path_ends_with(path, ".cue"))
        read = pp_image_read_cue;
    return pp_image_mount_with(read, image, path, error);
}
