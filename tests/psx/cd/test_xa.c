// XA audio, from sectors to the SPU's input.
#include <math.h>
#include <string.h>

#include "psx/cd/output.h"
#include "support/test.h"

enum { MOST_FRAMES = 4 * 2352 + 1 };

static int16_t frames[2 * MOST_FRAMES];

static size_t play(const uint8_t *sector) {
    static pp_cd_output output;
    output = (pp_cd_output){.volumes = {{128, 0}, {0, 128}}};
    assert_true(pp_cd_output_add(&output, PP_CD_XA, sector));
    return pp_cd_output_take(&output, frames, MOST_FRAMES);
}

// Each side has a tone of its own.
static void make_tones(uint8_t *sector, int coding, const double hertz[2]) {
    pp_xa_format format = pp_xa_format_of(coding);
    pp_xa_decoder decoder = {0};
    pp_sector_set_subheader(sector, 1, 0, PP_SUBMODE_AUDIO, coding);
    for (int group = 0, at = 0; group < PP_XA_GROUPS; group++) {
        int16_t samples[PP_XA_GROUP_SAMPLES];
        for (int i = 0; i < PP_XA_GROUP_SAMPLES; i++, at++) {
            int frame = at / format.channels;
            samples[i] = 10000 * sin(2 * M_PI * hertz[at % format.channels] * frame / format.rate);
        }
        pp_xa_encode_group(&decoder, format.channels, samples,
                           sector + PP_SECTOR_DATA + group * PP_XA_GROUP_SIZE);
    }
}

// Over 40 ms, which holds a whole number of cycles of each tone.
static void check_tone(int side, double hertz) {
    enum { FIRST = 200, COUNT = 1764 };
    double sine = 0, cosine = 0, power = 0;
    for (int i = 0; i < COUNT; i++) {
        double sample = frames[2 * (FIRST + i) + side], angle = 2 * M_PI * hertz * i / 44100;
        sine += 2 * sample * sin(angle) / COUNT;
        cosine += 2 * sample * cos(angle) / COUNT;
        power += 2 * sample * sample / COUNT;
    }
    double level = hypot(sine, cosine);
    assert_in_range(lround(level), 8900, 9300); // the filter's weights add up to 0.91
    assert_true(power - level * level < power / 1e4);
}

TEST(every_format_comes_out_at_44100_with_its_pitch_and_under_40_db_of_noise) {
    static const struct {
        int coding;
        size_t frames;
    } formats[] = {{PP_XA_STEREO, 2352},
                   {0, 2 * 2352},
                   {PP_XA_STEREO | PP_XA_HALF_RATE, 2 * 2352},
                   {PP_XA_HALF_RATE, 4 * 2352}};
    static const double hertz[] = {500, 1000};
    for (size_t i = 0; i < PP_COUNT(formats); i++) {
        uint8_t sector[PP_SECTOR_SIZE] = {0};
        make_tones(sector, formats[i].coding, hertz);
        assert_int_equal(play(sector), formats[i].frames);
        check_tone(0, hertz[0]);
        check_tone(1, hertz[formats[i].coding & PP_XA_STEREO]);
    }
}

TEST(eight_bit_samples_are_a_byte_from_each_word) {
    uint8_t group[PP_XA_GROUP_SIZE] = {[4] = 0x00, 0x08, 0x14, 0x00};
    memcpy(group + 16, (uint8_t[]){0x7f, 0x80, 0x10, 0xff, 0x01, 0x02, 0x00, 0x00}, 8);
    int16_t samples[PP_XA_GROUP_SAMPLES];
    pp_xa_format format = pp_xa_format_of(PP_XA_8_BITS);
    assert_int_equal(pp_xa_decode_group(&(pp_xa_decoder){0}, format, group, samples), 112);
    assert_int_equal(samples[0], 0x7f00);
    assert_int_equal(samples[1], 0x0100);
    assert_int_equal(samples[28], -0x80);
    assert_int_equal(samples[56], 0x100);
    assert_int_equal(samples[57], 0x100 * 60 / 64);
    assert_int_equal(samples[84], -0x100);
}

TEST(a_damaged_sector_plays_for_as_long_as_its_coding_says) {
    uint64_t seed = 3;
    for (int coding = 0; coding < 256; coding++) {
        uint8_t sector[PP_SECTOR_SIZE];
        for (size_t i = 0; i < sizeof sector; i++)
            sector[i] = (uint8_t)test_random(&seed);
        sector[PP_SECTOR_CODING] = coding;
        int halvings = (coding & 1) + !(coding & 4) + !!(coding & 16);
        assert_int_equal(play(sector), 4 * 2352 >> halvings);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_comes_out_at_44100_with_its_pitch_and_under_40_db_of_noise),
        cmocka_unit_test(eight_bit_samples_are_a_byte_from_each_word),
        cmocka_unit_test(a_damaged_sector_plays_for_as_long_as_its_coding_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
