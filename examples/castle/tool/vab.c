// Sounds leave as WAV files, come back from `pocketport convert` as VAG, and are bound into a VAB.
#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <string.h>

#include "bank.h"
#include "output.h"

enum { PROGRAM_SLOTS = 128, TONE_SLOTS = 16, SAMPLE_SLOTS = 256, VAG_HEADER = 48 };

void write_wav(const char *path, const double *samples, int frames, int channels, int rate,
               bool loops) {
    enum { FORMAT_SIZE = 16, SAMPLER_SIZE = 60, PCM = 1 };
    uint32_t data_size = (uint32_t)(frames * channels * 2);
    Output wav = open_output("%s", path);
    fputs("RIFF", wav.file);
    put_little(&wav, 4, 20 + FORMAT_SIZE + data_size + (loops ? 8 + SAMPLER_SIZE : 0));
    fputs("WAVEfmt ", wav.file);
    put_little(&wav, 4, FORMAT_SIZE);
    put_little(&wav, 2, PCM);
    put_little(&wav, 2, (uint32_t)channels);
    put_little(&wav, 4, (uint32_t)rate);
    put_little(&wav, 4, (uint32_t)(rate * channels * 2));
    put_little(&wav, 2, (uint32_t)(channels * 2));
    put_little(&wav, 2, 16);
    if (loops) {
        fputs("smpl", wav.file);
        put_little(&wav, 4, SAMPLER_SIZE);
        put_zeros(&wav, 28);
        put_little(&wav, 4, 1); // one loop, forwards, from the first frame to the last
        put_zeros(&wav, 16);
        put_little(&wav, 4, (uint32_t)frames - 1);
        put_zeros(&wav, 8);
    }
    fputs("data", wav.file);
    put_little(&wav, 4, data_size);
    // Some room is left for ADPCM to overshoot.
    for (int i = 0; i < frames * channels; i++)
        put_little(&wav, 2, (uint32_t)lround(samples[i] * 28000));
    close_output(&wav);
}

// Returns how many bytes of ADPCM it copied.
static uint32_t copy_vag(Output *body, const char *folder, const char *name) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s.vag", folder, name);
    FILE *vag = fopen(path, "rb");
    if (!vag || fseek(vag, VAG_HEADER, SEEK_SET) != 0)
        fail(NULL, "%s: %s", path, strerror(errno));
    uint32_t size = 0;
    for (int byte = fgetc(vag); byte != EOF; byte = fgetc(vag), size++)
        fputc(byte, body->file);
    fclose(vag);
    return size;
}

// The SPU's envelopes take twice as long with each step of their shift; 11 is about a tenth of a
// second.
static uint32_t envelope_shift(double seconds) {
    return (uint32_t)fmin(fmax(round(11 + log2(seconds * 10 + 1e-9)), 0), 31);
}

static void put_tone(Output *header, const Sound *sound, uint32_t program) {
    enum { REVERB = 4, HOLD_FULL_LEVEL = 0x00FF, NEVER_FADE = 0x5FC0, EXPONENTIAL = 0x20 };
    // The SPU plays a sample at 44,100 Hz at its centre note, which is an octave above ours.
    uint8_t start[] = {64, sound->reverb ? REVERB : 0, 127, 64, (uint8_t)(sound->root + 12), 0, 0,
                       127}; // priority, mode, volume, pan, centre, fine, lowest and highest note
    fwrite(start, 1, sizeof start, header->file);
    put_zeros(header, 8); // vibrato, portamento and pitch bend
    put_little(header, 2, envelope_shift(sound->attack) << 10 | HOLD_FULL_LEVEL);
    put_little(header, 2, NEVER_FADE | EXPONENTIAL | envelope_shift(sound->release));
    put_little(header, 2, program);
    put_little(header, 2, program + 1); // samples count from 1
    put_zeros(header, 8 + (TONE_SLOTS - 1) * 32);
}

// Each sound is a program of one tone.
static void write_header(const Bank *bank, const char *folder, const uint32_t *sizes) {
    enum { VERSION = 7 };
    uint32_t count = (uint32_t)bank->count;
    uint32_t total = 32 + PROGRAM_SLOTS * 16 + count * TONE_SLOTS * 32 + SAMPLE_SLOTS * 2;
    for (int i = 0; i < SAMPLE_SLOTS; i++)
        total += sizes[i];
    Output header = open_output("%s/bank.vh", folder);
    fputs("pBAV", header.file);
    put_little(&header, 4, VERSION);
    put_zeros(&header, 4);
    put_little(&header, 4, total);
    put_zeros(&header, 2);
    for (int i = 0; i < 3; i++)
        put_little(&header, 2, count);                // programs, tones and samples
    fwrite((uint8_t[8]){127, 64}, 1, 8, header.file); // volume, pan
    for (uint32_t i = 0; i < PROGRAM_SLOTS; i++)      // tones, volume, priority, mode, pan
        fwrite((uint8_t[16]){i < count, 127, 64, 0, 64}, 1, 16, header.file);
    for (uint32_t i = 0; i < count; i++)
        put_tone(&header, &bank->sounds[i], i);
    for (int i = 0; i < SAMPLE_SLOTS; i++)
        put_little(&header, 2, sizes[i] / 8);
    close_output(&header);
}

void write_vab(const Bank *bank, const char *folder) {
    uint32_t sizes[SAMPLE_SLOTS] = {0};
    Output body = open_output("%s/bank.vb", folder);
    for (int i = 0; i < bank->count; i++)
        sizes[i + 1] = copy_vag(&body, folder, bank->sounds[i].name);
    close_output(&body);
    write_header(bank, folder, sizes);

    Output names = open_output("%s/bank_programs.h", folder);
    fputs("// Made by castle-tool.\n#pragma once\nenum {\n", names.file);
    for (int i = 0; i < bank->count; i++) {
        fputs("    PROGRAM_", names.file);
        for (const char *letter = bank->sounds[i].name; *letter; letter++)
            fputc(toupper(*letter), names.file);
        fputs(",\n", names.file);
    }
    fputs("};\n", names.file);
    close_output(&names);
}
