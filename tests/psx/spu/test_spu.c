// The SPU's rules, as psx-spx states them, and that no way of running it changes a sample.
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "psx/spu/presets.h"
#include "rig.h"

enum { LOOP = PP_ADPCM_LOOP_START | PP_ADPCM_END | PP_ADPCM_REPEAT };

// A block of 28 samples of 0x4000, which the interpolation makes 255/256 of that.
static void put_level_block(pp_spu *spu, uint32_t address, uint8_t flags) {
    uint8_t block[16];
    memset(block, 0x44, sizeof block);
    block[0] = 0;
    block[1] = flags;
    rig_upload(spu, address, block, sizeof block);
}

static pp_spu *start_with_a_level(void) {
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    put_level_block(spu, RIG_SAMPLE, LOOP);
    return spu;
}

static int next_output(pp_spu *spu, const int16_t *cd, int side) {
    int16_t out[2];
    pp_spu_mix(spu, cd, out, 1);
    return out[side];
}

static bool irq_is_raised(const pp_spu *spu) {
    return pp_spu_read(spu, PP_SPU_STATUS) & PP_SPU_IRQ_RAISED;
}

static void arm_irq(pp_spu *spu, uint32_t address, uint16_t control) {
    pp_spu_write(spu, PP_SPU_CONTROL, RIG_RUNNING | control);
    pp_spu_write(spu, PP_SPU_IRQ_ADDRESS, (uint16_t)(address / PP_SPU_ADDRESS_UNIT));
    pp_spu_write(spu, PP_SPU_CONTROL, RIG_RUNNING | PP_SPU_IRQ_ON | control);
}

TEST(a_block_decodes_by_its_shift_and_filter) {
    int16_t samples[PP_ADPCM_BLOCK_SAMPLES];
    pp_adpcm_history history = {0};
    pp_adpcm_decode_block((uint8_t[16]){0x04, 0, 0x87, 0xF1}, &history, samples);
    assert_memory_equal(samples, ((int16_t[]){1792, -2048, 256, -256, 0}), 10);
    // 4096, then 115/64 of it, then 115/64 of that less 52/64 of the first.
    pp_adpcm_decode_block((uint8_t[16]){0x20, 0, 0x01}, &history, samples);
    assert_memory_equal(samples, ((int16_t[]){4096, 7360, 9897}), 6);
    history = (pp_adpcm_history){30000, 0};
    pp_adpcm_decode_block((uint8_t[16]){0x10, 0, 0x07}, &history, samples);
    assert_int_equal(samples[0], INT16_MAX);
}

TEST(a_voice_passes_its_envelope_its_volume_and_the_master_volume) {
    pp_spu *spu = start_with_a_level();
    rig_play(spu, 1, RIG_SAMPLE, 0x1000, RIG_FULL_AT_ONCE);
    pp_spu_write(spu, pp_spu_voice_register(1, PP_SPU_VOLUME + 2), 0x7000); // minus a quarter
    rig_skip(spu, 100);
    assert_in_range(rig_next_captured(spu), 8158, 8160);
    assert_in_range(next_output(spu, NULL, 0), 2039, 2040);
    assert_in_range(-next_output(spu, NULL, 1), 1020, 1021);
    pp_spu_write(spu, PP_SPU_CONTROL, PP_SPU_ON);
    assert_int_equal(next_output(spu, NULL, 0), 0);
    assert_in_range(rig_next_captured(spu), 8158, 8160);
}

TEST(the_sum_of_the_voices_is_clipped_before_the_master_volume) {
    pp_spu *spu = start_with_a_level();
    for (int voice = 0; voice < PP_SPU_VOICES; voice++)
        rig_play(spu, voice, RIG_SAMPLE, 0x1000, RIG_FULL_AT_ONCE);
    rig_skip(spu, 100);
    assert_int_equal(next_output(spu, NULL, 0), INT16_MAX / 2);
}

TEST(a_sample_ends_or_repeats_as_its_flags_say) {
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    for (uint32_t i = 0; i < 2; i++) {
        put_level_block(spu, RIG_SAMPLE + 48 * i, 0);
        put_level_block(spu, RIG_SAMPLE + 48 * i + 16, PP_ADPCM_LOOP_START);
        put_level_block(spu, RIG_SAMPLE + 48 * i + 32, PP_ADPCM_END | i * PP_ADPCM_REPEAT);
        rig_play(spu, (int)i, RIG_SAMPLE + 48 * i, 0x1000, RIG_FULL_AT_ONCE);
    }
    rig_skip(spu, 80);
    assert_int_equal(pp_spu_read(spu, PP_SPU_ENDED), 0);
    assert_int_equal(rig_level(spu, 0), 0x3FFF);
    rig_skip(spu, 5);
    assert_int_equal(pp_spu_read(spu, PP_SPU_ENDED), 3);
    assert_int_equal(rig_level(spu, 0), 0);
    assert_int_equal(rig_level(spu, 1), 0x3FFF);
    assert_int_equal(pp_spu_read(spu, pp_spu_voice_register(1, PP_SPU_REPEAT)),
                     (RIG_SAMPLE + 64) / 8);
    pp_spu_write(spu, PP_SPU_KEY_ON, 2);
    rig_skip(spu, 1);
    assert_int_equal(pp_spu_read(spu, PP_SPU_ENDED), 1);
}

TEST(a_repeat_address_set_during_a_note_wins_over_the_flags) {
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    put_level_block(spu, RIG_SAMPLE, 0);
    put_level_block(spu, RIG_SAMPLE + 16, LOOP);
    rig_play(spu, 1, RIG_SAMPLE, 0x1000, RIG_FULL_AT_ONCE);
    rig_skip(spu, 10);
    pp_spu_write(spu, pp_spu_voice_register(1, PP_SPU_REPEAT), 0x2000 / 8);
    rig_skip(spu, 60);
    assert_int_equal(rig_next_captured(spu), 0);
    assert_int_equal(rig_level(spu, 1), 0x3FFF);
}

// The envelope's rule for one sample, as the specification words it.
static void step_as_specified(int *level, int *counter, unsigned setting) {
    bool exponential = setting & PP_SPU_SWEEP_EXPONENTIAL, down = setting & PP_SPU_SWEEP_DOWN;
    bool inverted = setting & PP_SPU_SWEEP_INVERTED && !(exponential && down);
    int shift = (int)pp_bits(setting, 2, 5);
    int step = 7 - (int)(setting & 3);
    step = (down != inverted ? ~step : step) * (1 << pp_max(0, 11 - shift));
    int increment = 0x8000 >> pp_max(0, shift - 11);
    if (exponential && !down && *level > 0x6000) {
        step >>= shift < 10 ? 2 : shift == 10;
        increment >>= shift > 10 ? 2 : shift == 10;
    } else if (exponential && down) {
        step = step * *level >> 15;
    }
    *counter += (setting & 0x7F) == 0x7F ? increment : pp_max(increment, 1);
    if (!(*counter & 0x8000))
        return;
    *counter = 0;
    *level =
        pp_clamp(*level + step, down && !inverted ? 0 : -0x8000, down && inverted ? 0 : 0x7FFF);
}

TEST(every_sweep_moves_as_specified) {
    uint64_t seed = 1;
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    for (unsigned mode = 0; mode < 7; mode++) {
        for (unsigned rate = 0; rate < 128; rate++) {
            unsigned setting = PP_SPU_SWEEP | mode << 12 | rate;
            int level = test_random_in(&seed, mode < 6 ? -0x4000 : 0, 0x3FFF) * 2;
            int counter = 0;
            pp_spu_write(spu, PP_SPU_VOLUME, (uint16_t)(level / 2 & 0x7FFF));
            pp_spu_write(spu, PP_SPU_VOLUME, (uint16_t)setting);
            for (int round = 0; round < 6; round++) {
                int frames = test_random_in(&seed, 1, 10 << round * 2);
                pp_spu_follow(spu, (size_t)frames);
                while (frames--)
                    step_as_specified(&level, &counter, setting);
                assert_int_equal(pp_spu_read(spu, PP_SPU_VOLUME_NOW), (uint16_t)level);
            }
        }
    }
}

TEST(an_envelope_goes_through_its_four_phases) {
    pp_spu *spu = start_with_a_level();
    // Up by 7 a sample, down to half, a sustain that does not move, and a release of 8 a sample.
    rig_play(spu, 0, RIG_SAMPLE, 0x1000, 0x1FCB2CB7);
    rig_skip(spu, 1000);
    assert_int_equal(rig_level(spu, 0), 7000);
    rig_skip(spu, 3681);
    assert_int_equal(rig_level(spu, 0), 0x7FFF);
    rig_skip(spu, 5000);
    int sustained = rig_level(spu, 0);
    assert_in_range(sustained, 0x4000 - 5, 0x4000 - 1);
    pp_spu_write(spu, PP_SPU_KEY_OFF, 1);
    rig_skip(spu, 1000);
    assert_int_equal(rig_level(spu, 0), sustained - 8000);
    rig_skip(spu, 1100);
    assert_int_equal(rig_level(spu, 0), 0);
}

TEST(noise_is_a_shift_register_that_steps_at_its_clock) {
    for (unsigned clock = 32; clock < 64; clock++) {
        pp_spu *spu = start_with_a_level();
        pp_spu_write(spu, PP_SPU_CONTROL,
                     (uint16_t)(RIG_RUNNING | clock << PP_SPU_NOISE_CLOCK_BIT));
        pp_spu_write(spu, PP_SPU_NOISY, 2);
        rig_play(spu, 1, RIG_SAMPLE, 0, RIG_FULL_AT_ONCE);
        rig_skip(spu, 10);
        int steps = 0;
        for (int i = 0; i < 2048; i++) {
            uint16_t was = spu->noise;
            assert_int_equal(rig_next_captured(spu), (int16_t)was * 0x3FFF >> 15);
            unsigned next = was << 1 | ((was >> 15 ^ was >> 12 ^ was >> 11 ^ was >> 10 ^ 1) & 1);
            assert_true(spu->noise == was || spu->noise == (uint16_t)next);
            steps += spu->noise != was;
        }
        int wanted = pp_min(2048, (int)(4 + clock % 4) << clock / 4 >> 6);
        assert_in_range(steps, wanted - 1, wanted + 1);
    }
}

TEST(a_modulated_voice_is_bent_by_the_wave_of_the_one_before) {
    pp_spu *spu = start_with_a_level();
    rig_play(spu, 4, RIG_SAMPLE, 0x1000, RIG_FULL_AT_ONCE);
    rig_skip(spu, 100);
    put_level_block(spu, 0x2000 + 99 * 16, PP_ADPCM_END);
    pp_spu_write(spu, PP_SPU_MODULATED, 1 << 5);
    rig_play(spu, 5, 0x2000, 0x1000, RIG_FULL_AT_ONCE);
    int frames = 0;
    for (; frames < 5000 && !(pp_spu_read(spu, PP_SPU_ENDED) & 1 << 5); frames++)
        rig_skip(spu, 1);
    // 2,800 samples at 1 + 8159/32768 of the speed.
    assert_in_range(frames, 2238, 2244);
}

TEST(the_cd_is_captured_always_and_heard_when_switched_on) {
    const int16_t cd[2] = {16000, -8000};
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    rig_write_pair(spu, PP_SPU_CD_VOLUME, 0x20004000);
    assert_int_equal(next_output(spu, cd, 0), 0);
    assert_int_equal(spu->ram->samples[0], 16000);
    assert_int_equal(spu->ram->samples[PP_SPU_CAPTURE_SAMPLES], -8000);
    pp_spu_write(spu, PP_SPU_CONTROL, PP_SPU_CD_ON); // even with the rest off and muted
    assert_int_equal(next_output(spu, cd, 0), 4000);
    assert_int_equal(next_output(spu, cd, 1), -1000);
    assert_false(pp_spu_read(spu, PP_SPU_STATUS) & PP_SPU_CAPTURING_SECOND_HALF);
    rig_skip(spu, 253);
    assert_true(pp_spu_read(spu, PP_SPU_STATUS) & PP_SPU_CAPTURING_SECOND_HALF);
}

TEST(voices_transfers_the_capture_and_the_reverb_raise_the_interrupt) {
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    rig_play(spu, 7, 0x2000, 0x1000, 0x7F00); // silent, but reading
    arm_irq(spu, 0x2000 + 10 * 16, 0);
    rig_skip(spu, 270);
    assert_false(irq_is_raised(spu));
    rig_skip(spu, 11);
    assert_true(irq_is_raised(spu));

    arm_irq(spu, 8, 0);
    assert_false(irq_is_raised(spu));
    rig_upload(spu, PP_SPU_RAM_SIZE - 8, NULL, 16);
    assert_false(irq_is_raised(spu));
    pp_spu_upload(spu, NULL, 2);
    assert_true(irq_is_raised(spu));

    arm_irq(spu, 0x400 + 2 * 400, 0);
    rig_skip(spu, 400 - spu->time);
    assert_false(irq_is_raised(spu));
    rig_skip(spu, 1);
    assert_true(irq_is_raised(spu));

    pp_spu_write(spu, PP_SPU_REVERB_BASE, 0x70000 / 8);
    arm_irq(spu, 0x70000 + 2 * 100, PP_SPU_REVERB_ON);
    rig_skip(spu, 198);
    assert_false(irq_is_raised(spu));
    rig_skip(spu, 3);
    assert_true(irq_is_raised(spu));
}

enum { HALL_SIZE = 0xADE0 };
static const uint16_t *const hall = pp_reverb_presets[PP_PRESET_HALL].registers;

static double *cell(double *area, int turn, int which, int back) {
    return &area[(turn + hall[which] * 4 - back) % (HALL_SIZE / 2)];
}

static double gain(int which) {
    return (int16_t)hall[which] / 32768.0;
}

// The specification's formula in real numbers, with its own register numbers.
static double hall_as_specified(double *area, int turn, int side, double in) {
    const int to[2] = {10 + side, 18 + side}, from[2] = {16 + side, 25 - side};
    for (int i = 0; i < 2; i++) {
        double last = *cell(area, turn, to[i], 1);
        double heard = in * gain(30 + side) + *cell(area, turn, from[i], 0) * gain(7);
        *cell(area, turn, to[i], 0) = (heard - last) * gain(2) + last;
    }
    double out = 0;
    for (int i = 0; i < 4; i++)
        out += gain(3 + i) * *cell(area, turn, (int[]){12, 14, 20, 22}[i] + side, 0);
    for (int i = 0; i < 2; i++) {
        double delayed = *cell(area, turn, 26 + 2 * i + side, hall[i] * 4);
        out -= gain(8 + i) * delayed;
        *cell(area, turn, 26 + 2 * i + side, 0) = out;
        out = out * gain(8 + i) + delayed;
    }
    return out;
}

// Smooth enough that the two filters only delay it.
static double chord(int frame, int side) {
    double swell = frame < 0 || frame > 8000 ? 0 : pow(sin(frame * M_PI / 8000), 2);
    return swell * (6000 * sin(frame * (0.05 + side * 0.013)) + 3000 * sin(frame * 0.31));
}

TEST(the_reverb_follows_its_formula_38_samples_late) {
    static double area[HALL_SIZE / 2];
    pp_spu *spu = rig_start(pp_spu_kernel_fastest());
    for (unsigned i = 0; i < PP_REVERB_REGISTERS; i++)
        pp_spu_write(spu, PP_SPU_REVERB + 2 * i, hall[i]);
    pp_spu_write(spu, PP_SPU_REVERB_BASE, (PP_SPU_RAM_SIZE - HALL_SIZE) / 8);
    pp_spu_write(spu, PP_SPU_CONTROL,
                 RIG_RUNNING | PP_SPU_REVERB_ON | PP_SPU_CD_ON | PP_SPU_CD_REVERB);
    rig_write_pair(spu, PP_SPU_CD_VOLUME, 0x7FFF7FFF);
    rig_write_pair(spu, PP_SPU_REVERB_VOLUME, 0x7FFF7FFF);
    double loudest = 0;
    for (int frame = 0; frame < 50000; frame++) {
        int side = frame % 2;
        double wet = hall_as_specified(area, frame / 2, side, chord(frame - 38, side));
        int16_t cd[2] = {(int16_t)lround(chord(frame, 0)), (int16_t)lround(chord(frame, 1))};
        assert_true(fabs(next_output(spu, cd, side) - (cd[side] + wet) / 2) < 8);
        loudest = fmax(loudest, frame > 12000 ? fabs(wet) : 0);
    }
    assert_true(loudest > 1000);
}

// A write that keeps the voices out of what the SPU writes, where chunks would show.
static void write_at_random(pp_spu *spu, uint64_t *seed, bool followable) {
    static const unsigned voice_sets[] = {PP_SPU_KEY_ON, PP_SPU_KEY_ON,      PP_SPU_KEY_OFF,
                                          PP_SPU_NOISY,  PP_SPU_REVERBERANT, PP_SPU_MODULATED};
    uint16_t value = (uint16_t)test_random(seed);
    unsigned offset = (unsigned)test_random_in(seed, 0, PP_SPU_VOLUME_NOW / 2 - 1) * 2;
    unsigned field = offset < PP_SPU_MASTER_VOLUME ? offset % PP_SPU_VOICE_STRIDE : offset;
    if (test_random(seed) % 8 == 0) {
        field = voice_sets[test_random(seed) % PP_COUNT(voice_sets)];
        offset = field + test_random(seed) % 2 * 2;
        uint32_t sparse = test_random(seed);
        value &= (uint16_t)(sparse & sparse >> 16);
    }
    if (field == PP_SPU_START || field == PP_SPU_REPEAT)
        value = 0x200 + value % 0x1000;
    else if (field == PP_SPU_PITCH || field == PP_SPU_ADSR1)
        value >>= test_random(seed) % 4;
    else if (field == PP_SPU_REVERB_BASE)
        value = (uint16_t) ~(value >> test_random_in(seed, 2, 15));
    else if (field == PP_SPU_CONTROL)
        value = (value | RIG_RUNNING) & ~(followable ? PP_SPU_IRQ_ON : 0);
    if (field != PP_SPU_TRANSFER_DATA && !(followable && offset / 4 == PP_SPU_MODULATED / 4))
        pp_spu_write(spu, offset, value);
}

static pp_spu *start_at_random(const pp_spu_kernel *kernel, uint64_t *seed) {
    pp_spu *spu = rig_start(kernel);
    for (uint32_t at = RIG_SAMPLE; at < 0xA000; at++) {
        uint32_t random = test_random(seed);
        spu->ram->bytes[at] = (uint8_t)(at % 16 != 1  ? random
                                        : at > 0x9F00 ? LOOP
                                        : random % 40 ? 0
                                                      : random >> 8);
    }
    pp_spu_write(spu, PP_SPU_REVERB_BASE, 0xF000);
    for (int voice = 0; voice < PP_SPU_VOICES; voice++) {
        rig_play(spu, voice, RIG_SAMPLE + 256U * voice, (uint16_t)test_random(seed) / 4,
                 RIG_FULL_AT_ONCE);
        pp_spu_write(spu, pp_spu_voice_register(voice, PP_SPU_REPEAT), RIG_SAMPLE / 8);
    }
    return spu;
}

enum { ROUNDS = 150, ROUND_FRAMES = 211 };

typedef struct recording {
    int16_t out[ROUNDS][2 * ROUND_FRAMES];
    uint16_t registers[ROUNDS][PP_SPU_REGISTERS_END / 2];
    pp_spu_ram ram;
} recording;

static void record(recording *made, const pp_spu_kernel *kernel, uint64_t seed, size_t piece) {
    pp_spu *spu = start_at_random(kernel, &seed);
    for (int round = 0; round < ROUNDS; round++) {
        int16_t cd[2 * ROUND_FRAMES];
        for (size_t i = 0; i < PP_COUNT(cd); i++)
            cd[i] = (int16_t)test_random(&seed);
        for (int i = 0; i < 20; i++)
            write_at_random(spu, &seed, false);
        for (size_t done = 0; done < ROUND_FRAMES; done += piece)
            pp_spu_mix(spu, cd + 2 * done, made->out[round] + 2 * done,
                       piece < ROUND_FRAMES - done ? piece : ROUND_FRAMES - done);
        for (unsigned offset = 0; offset < PP_SPU_REGISTERS_END; offset += 2)
            made->registers[round][offset / 2] = pp_spu_read(spu, offset);
    }
    made->ram = *spu->ram;
}

TEST(every_kernel_in_any_pieces_gives_the_plain_ones_samples) {
    static recording plain, other;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        record(&plain, pp_spu_kernel_at(0), seed, 1);
        for (size_t kernel = 0; pp_spu_kernel_at(kernel); kernel++) {
            record(&other, pp_spu_kernel_at(kernel), seed, seed % 2 ? ROUND_FRAMES : 37);
            assert_memory_equal(plain.out, other.out, sizeof plain.out);
            assert_memory_equal(plain.registers, other.registers, sizeof plain.registers);
            assert_true(memcmp(plain.ram.bytes, other.ram.bytes, sizeof plain.ram) == 0);
        }
    }
}

TEST(a_copy_that_only_follows_has_the_same_registers) {
    uint64_t seed = 5;
    pp_spu *spu = start_at_random(pp_spu_kernel_fastest(), &seed);
    pp_spu copy = *spu;
    for (int round = 0; round < 600; round++) {
        for (int i = 0; i < 20; i++) {
            write_at_random(&copy, &(uint64_t){seed}, true);
            write_at_random(spu, &seed, true);
        }
        size_t frames = (size_t)test_random_in(&seed, 1, 400);
        assert_true(pp_spu_can_follow(&copy));
        pp_spu_follow(&copy, frames);
        rig_skip(spu, frames);
        for (unsigned offset = 0; offset < PP_SPU_REGISTERS_END; offset += 2)
            assert_int_equal(pp_spu_read(&copy, offset), pp_spu_read(spu, offset));
    }
}

// The sanitizers are the judge here, with the cleared SPU's silence as proof that it still works.
TEST(any_values_in_any_registers_are_safe) {
    uint64_t seed = 6;
    for (size_t kernel = 0; pp_spu_kernel_at(kernel); kernel++) {
        pp_spu *spu = rig_start(pp_spu_kernel_at(kernel));
        for (size_t i = 0; i < PP_SPU_RAM_SIZE; i++)
            spu->ram->bytes[i] = (uint8_t)test_random(&seed);
        for (int i = 0; i < 30000; i++) {
            uint32_t value = test_random(&seed);
            value = value % 4 ? value >> 8 : (uint32_t[]){0, 0x7FFF, 0x8000, 0xFFFF}[value / 4 % 4];
            pp_spu_write(spu, test_random(&seed) % 0x280, (uint16_t)value);
            if (i % 50 == 0)
                rig_skip(spu, test_random(&seed) % 200);
        }
        for (unsigned offset = 0; offset < PP_SPU_REGISTERS_END; offset += 2)
            pp_spu_write(spu, offset, 0);
        assert_int_equal(next_output(spu, NULL, 0), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_block_decodes_by_its_shift_and_filter),
        cmocka_unit_test(a_voice_passes_its_envelope_its_volume_and_the_master_volume),
        cmocka_unit_test(the_sum_of_the_voices_is_clipped_before_the_master_volume),
        cmocka_unit_test(a_sample_ends_or_repeats_as_its_flags_say),
        cmocka_unit_test(a_repeat_address_set_during_a_note_wins_over_the_flags),
        cmocka_unit_test(every_sweep_moves_as_specified),
        cmocka_unit_test(an_envelope_goes_through_its_four_phases),
        cmocka_unit_test(noise_is_a_shift_register_that_steps_at_its_clock),
        cmocka_unit_test(a_modulated_voice_is_bent_by_the_wave_of_the_one_before),
        cmocka_unit_test(the_cd_is_captured_always_and_heard_when_switched_on),
        cmocka_unit_test(voices_transfers_the_capture_and_the_reverb_raise_the_interrupt),
        cmocka_unit_test(the_reverb_follows_its_formula_38_samples_late),
        cmocka_unit_test(every_kernel_in_any_pieces_gives_the_plain_ones_samples),
        cmocka_unit_test(a_copy_that_only_follows_has_the_same_registers),
        cmocka_unit_test(any_values_in_any_registers_are_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
