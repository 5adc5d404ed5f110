#include "files.h"

#include <string.h>

#include "formats/wav.h"

pp_image image;

void write_bytes(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

static void write_marked(const char *path, const uint8_t *header, int count, int mark, bool audio) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    if (header)
        fwrite(header, 1, PP_WAV_HEADER_SIZE, file);
    for (int i = 0; i < count; i++) {
        uint8_t sector[PP_SECTOR_SIZE];
        memset(sector, mark + i, sizeof sector);
        if (!audio) {
            pp_sector_set_header(sector, i);
            pp_sector_set_subheader(sector, 0, 0, PP_SUBMODE_DATA, 0);
        }
        fwrite(sector, 1, sizeof sector, file);
    }
    assert_int_equal(fclose(file), 0);
}

void write_sectors(const char *path, int count, int mark, bool audio) {
    write_marked(path, NULL, count, mark, audio);
}

void write_wave(const char *path, int count, int mark, uint32_t rate) {
    uint8_t header[PP_WAV_HEADER_SIZE];
    pp_wav_header(header, 2, rate, (uint64_t)count * PP_SECTOR_SIZE / 4, 0);
    write_marked(path, header, count, mark, true);
}

void mount(const char *path) {
    pp_error error;
    pp_image_close(&image);
    assert_ok(pp_platform_mount_disc(&image, path, &error), &error);
}

void assert_refused(const char *path, const char *words) {
    pp_error error;
    pp_image_close(&image);
    assert_fails_with(pp_platform_mount_disc(&image, path, &error), &error, words);
    assert_non_null(strstr(error.message, path));
}

const uint8_t *sector_at(int32_t number) {
    static uint8_t sector[PP_SECTOR_SIZE];
    pp_error error;
    assert_in_range(number, 0, image.toc.end - 1);
    assert_ok(pp_image_read(&image, number, 1, sector, &error), &error);
    return sector;
}

int mark_at(int32_t number) {
    return sector_at(number)[PP_SECTOR_DATA];
}

static const uint8_t *read_data(void *context, int32_t number) {
    (void)context;
    return number < image.toc.end ? sector_at(number) + PP_SECTOR_DATA : NULL;
}

const pp_iso_source mounted = {read_data, NULL};
