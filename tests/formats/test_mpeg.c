// FFmpeg makes the streams, and its decoding of them is the reference.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/mpeg.h"
#include "support/test.h"

enum { PICTURES = 20 };

static pp_mpeg mpeg;

static pp_bytes encode(const char *source, const char *options) {
    char command[1000];
    snprintf(
        command, sizeof command,
        "ffmpeg -v error -y -f lavfi -i '%s' -frames:v %d -pix_fmt yuv420p -c:v mpeg1video %s a.m1v"
        " && ffmpeg -v error -y -idct simple -flags +bitexact -i a.m1v -fps_mode passthrough a.yuv",
        source, PICTURES, options);
    assert_int_equal(system(command), 0);
    return test_read_file("a.m1v");
}

static size_t picture_after(const pp_bytes *stream, size_t at) {
    while (at + 4 <= stream->size && memcmp(stream->data + at, "\0\0\1\0", 4) != 0)
        at++;
    return at + 4 <= stream->size ? at : stream->size;
}

static void compare(const char *source, const char *options) {
    pp_bytes stream = encode(source, options), wanted = test_read_file("a.yuv");
    const uint8_t *row = wanted.data;
    pp_error error;
    pp_mpeg_start(&mpeg);
    for (size_t at = 0, end; at < stream.size; at = end) {
        end = picture_after(&stream, picture_after(&stream, at) + 4);
        assert_ok(pp_mpeg_decode(&mpeg, stream.data + at, end - at, &error), &error);
        for (int plane = 0; plane < 3; plane++) {
            int half = plane > 0;
            const uint8_t *ours = mpeg.pictures[mpeg.newest].bytes + pp_mpeg_plane(&mpeg, plane);
            for (int y = 0; y < mpeg.height >> half; y++, row += mpeg.width >> half)
                assert_memory_equal(ours + y * (mpeg.stride >> half), row, mpeg.width >> half);
        }
    }
    assert_int_equal(row - wanted.data, PICTURES * mpeg.width * mpeg.height * 3 / 2);
    free(stream.data);
    free(wanted.data);
}

TEST(every_pixel_is_ffmpegs) {
    compare("testsrc2=400x240,noise=alls=30:allf=t,scroll=0.07:0.013", "-q:v 4");
    compare("mandelbrot=200x120,noise=alls=100:allf=t", "-q:v 1 -qmin 1 -g 5");        // escapes
    compare("testsrc=400x240", "-q:v 20 -slices 3");                                   // long skips
    compare("testsrc2=320x240,rotate=t", "-b:v 600k -scplx_mask 0.5 -tcplx_mask 0.5"); // rescaling
}

TEST(what_a_pack_never_holds_is_refused) {
    static const char *const cases[][3] = {{"testsrc=64x64", "-bf 2", "other than I and P"},
                                           {"testsrc=640x480", "", "the limit is 400 by 240"}};
    for (size_t i = 0; i < PP_COUNT(cases); i++) {
        pp_bytes stream = encode(cases[i][0], cases[i][1]);
        pp_error error;
        pp_mpeg_start(&mpeg);
        assert_fails_with(pp_mpeg_decode(&mpeg, stream.data, stream.size, &error), &error,
                          cases[i][2]);
        free(stream.data);
    }
}

TEST(damage_is_survived_and_mostly_noticed) {
    pp_bytes stream = encode("testsrc2=96x64,scroll=0.1", "-q:v 3");
    uint64_t seed = 1;
    int noticed = 0;
    for (int trial = 0; trial < 600; trial++) {
        size_t at = test_random(&seed) % (trial % 4 ? stream.size : 40);
        uint8_t change = (uint8_t)test_random_in(&seed, 1, 255);
        pp_error error;
        stream.data[at] ^= change;
        pp_mpeg_start(&mpeg);
        noticed += !pp_mpeg_decode(&mpeg, stream.data, stream.size, &error);
        stream.data[at] ^= change;
    }
    assert_true(noticed > 100);
    free(stream.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pixel_is_ffmpegs),
        cmocka_unit_test(what_a_pack_never_holds_is_refused),
        cmocka_unit_test(damage_is_survived_and_mostly_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
