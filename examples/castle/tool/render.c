// Plays a score without the SPU's limits, for the track that is streamed from the disc.
#include <math.h>
#include <stdlib.h>

#include "score.h"

enum { RATE = 37800, TAIL = 3 * RATE }; // XA's own rate, and time for the hall to fall silent

static double sample_at(const Sound *sound, int index) {
    if (sound->loops)
        return sound->samples[index % sound->length];
    return index >= 0 && index < sound->length ? sound->samples[index] : 0;
}

// A cubic through the four nearest samples.
static double interpolate(const Sound *sound, double place) {
    int i = (int)place;
    double t = place - i, a = sample_at(sound, i), b = sample_at(sound, i + 1);
    double c = sample_at(sound, i + 2), d = sample_at(sound, i + 3);
    return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

static void add_note(double *mix, int frames, const Score *score, const Bank *bank, Note note) {
    const Voice *voice = &score->voices[note.voice];
    const Sound *sound = &bank->sounds[voice->program];
    double sixteenth = 15.0 / score->tempo, held = note.length * sixteenth;
    double step = exp2((note.pitch - sound->root) / 12.0) * SAMPLE_RATE / RATE;
    double loudness = voice->volume * voice->volume;
    double left = loudness * sqrt(127 - voice->pan), right = loudness * sqrt(voice->pan);
    int first = (int)(note.start * sixteenth * RATE);
    for (int i = 0; first + i < frames && i < (held + 8 * sound->release) * RATE; i++) {
        double time = (double)i / RATE;
        double level = fmin(time / (sound->attack + 1e-4), 1) *
                       (time > held ? exp((held - time) / sound->release) : 1);
        double value = level * interpolate(sound, i * step);
        mix[2 * (first + i)] += value * left;
        mix[2 * (first + i) + 1] += value * right;
    }
}

// Echoes of unrelated lengths, each duller than the last, and different for each ear.
static void add_hall(double *mix, int frames) {
    static const int delays[] = {1789, 2111, 2477, 2833, 3319, 3761, 4201, 4799};
    size_t size = (size_t)frames * sizeof *mix;
    double *wet = allocate(2 * size), *echo = allocate(size);
    for (int k = 0; k < COUNT(delays); k++) {
        double dull = 0, feedback = exp(-2.4 * delays[k] / RATE);
        for (int i = 0; i < frames; i++) {
            dull += ((i < delays[k] ? 0 : echo[i - delays[k]]) - dull) * 0.45;
            echo[i] = mix[2 * i] + mix[2 * i + 1] + dull * feedback;
            wet[2 * i + k % 2] += dull;
        }
    }
    for (int i = 0; i < 2 * frames; i++)
        mix[i] += 0.08 * wet[i];
    free(wet);
    free(echo);
}

void render_score(const Score *score, const Bank *bank, const char *path) {
    int frames = (int)(score->length * 15.0 / score->tempo * RATE) + TAIL;
    double *mix = allocate(2 * (size_t)frames * sizeof *mix), peak = 1e-9;
    for (int i = 0; i < score->note_count; i++)
        add_note(mix, frames, score, bank, score->notes[i]);
    add_hall(mix, frames);
    for (int i = 0; i < 2 * frames; i++)
        peak = fmax(peak, fabs(mix[i]));
    for (int i = 0; i < 2 * frames; i++)
        mix[i] *= fmin((2.0 * frames - i) / RATE, 1) / peak;
    write_wav(path, mix, frames, 2, RATE, false);
    free(mix);
}
