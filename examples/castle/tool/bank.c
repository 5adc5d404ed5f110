#include "bank.h"

#include <math.h>
#include <string.h>

static const double TURN = 6.283185307179586;

// A loop is whole ADPCM blocks of 28 samples, and this many hold a whole number of cycles of A.
enum { LOOP_LENGTH = 340 * 28, MAX_HARMONICS = 24 };

// One layer of a sound. Its frequency glides from `from` to `to`.
typedef struct Layer {
    double start, from, to, level;
    double rise, decay; // seconds to full level, and to a third of it; a loop has neither
} Layer;

int parse_note(const Text *text, const char **word) {
    static const char names[] = "c d ef g a b";
    const char *at = *word, *name = *at > ' ' ? strchr(names, *at) : NULL;
    int accidental = name ? (at[1] == '#') - (at[1] == 'b') : 0;
    at += 1 + (accidental != 0);
    if (!name || *at < '0' || *at > '8')
        fail(text, "'%s' is not a note such as c4, f#5 or bb3", *word);
    *word = at + 1;
    return (*at - '0' + 1) * 12 + (int)(name - names) + accidental;
}

static Layer read_layer(Text *text, const Sound *sound, double start) {
    Layer layer = {.start = start};
    layer.to = layer.from = next_real(text, 1, SAMPLE_RATE / 2.0);
    if (!sound->loops && take_word(text, "to"))
        layer.to = next_real(text, 1, SAMPLE_RATE / 2.0);
    layer.level = next_real(text, 0, 10);
    if (!sound->loops) {
        layer.rise = next_real(text, 0.0001, 10);
        layer.decay = next_real(text, 0.001, 10);
    }
    return layer;
}

static double frequency_at(const Layer *layer, const Sound *sound, int i) {
    if (sound->loops)
        return round(layer->from * LOOP_LENGTH / SAMPLE_RATE) * SAMPLE_RATE / LOOP_LENGTH;
    return layer->from * pow(layer->to / layer->from, (double)i / sound->length);
}

static double rise_at(const Layer *layer, double time) {
    return layer->level * (layer->rise > 0 ? fmin(time / layer->rise, 1) : 1);
}

// A tone and its harmonics, of which the higher die sooner, as a string's do.
static void add_wave(Text *text, Sound *sound, double start) {
    Layer layer = read_layer(text, sound, start);
    int first = (int)(start * SAMPLE_RATE);
    for (int harmonic = 1; harmonic == 1 || (has_word(text) && harmonic <= MAX_HARMONICS);
         harmonic++) {
        double weight = harmonic == 1 ? 1 : next_real(text, 0, 10);
        double phase = sound->loops ? harmonic * harmonic * layer.from : 0; // spreads the peaks
        for (int i = first; i < sound->length; i++) {
            double time = (double)(i - first) / SAMPLE_RATE;
            double frequency = frequency_at(&layer, sound, i) * harmonic;
            double fall = sound->loops ? 1 : exp(-time * (0.75 + harmonic / 4.0) / layer.decay);
            if (frequency < SAMPLE_RATE * 0.45)
                sound->samples[i] += weight * rise_at(&layer, time) * fall * sin(phase);
            phase += TURN * frequency / SAMPLE_RATE;
        }
    }
}

// White noise through a band-pass filter.
static void add_noise(Text *text, Sound *sound, double start) {
    if (sound->loops)
        fail(text, "noise cannot loop");
    Layer layer = read_layer(text, sound, start);
    uint32_t seed = (uint32_t)layer.from;
    double low = 0, band = 0;
    for (int first = (int)(start * SAMPLE_RATE), i = first; i < sound->length; i++) {
        double time = (double)(i - first) / SAMPLE_RATE;
        double tuning = fmin(TURN * frequency_at(&layer, sound, i) / SAMPLE_RATE, 1.2);
        seed = seed * 1664525 + 1013904223;
        low += tuning * band;
        band += tuning * (seed / 2147483648.0 - 1 - low - 0.8 * band);
        sound->samples[i] += rise_at(&layer, time) * exp(-time / layer.decay) * band / sqrt(tuning);
    }
}

static Sound *begin_sound(Text *text, Bank *bank) {
    if (bank->count == MAX_SOUNDS)
        fail(text, "a bank may have %d sounds at most", MAX_SOUNDS);
    Sound *sound = &bank->sounds[bank->count++];
    next_name(text, sound->name);
    const char *root = next_word(text);
    sound->root = parse_note(text, &root);
    sound->loops = take_word(text, "loop");
    sound->length = sound->loops ? LOOP_LENGTH : (int)(next_real(text, 0.01, 8) * SAMPLE_RATE);
    sound->attack = next_real(text, 0, 4);
    sound->release = next_real(text, 0.001, 4);
    sound->reverb = !take_word(text, "dry");
    sound->samples = allocate((size_t)sound->length * sizeof *sound->samples);
    return sound;
}

// Brings the peak to 1, and fades the last fifth of a sound that ends, so that it does not click.
static void finish_sound(Sound *sound) {
    double peak = 1e-9;
    for (int i = 0; i < sound->length; i++)
        peak = fmax(peak, fabs(sound->samples[i]));
    for (int i = 0; i < sound->length; i++) {
        double fade = sound->loops ? 1 : fmin(5.0 * (sound->length - 1 - i) / sound->length, 1);
        sound->samples[i] *= fade / peak;
    }
}

void read_bank(Bank *bank, const char *path) {
    Text text = open_text(path);
    Sound *sound = NULL;
    while (next_line(&text)) {
        double start = take_word(&text, "at") ? next_real(&text, 0, 8) : 0;
        if (take_word(&text, "sound"))
            sound = begin_sound(&text, bank);
        else if (sound && take_word(&text, "wave"))
            add_wave(&text, sound, start);
        else if (sound && take_word(&text, "noise"))
            add_noise(&text, sound, start);
        else
            fail(&text, "'%s' is not a sound, or a wave or noise in one", next_word(&text));
    }
    for (int i = 0; i < bank->count; i++)
        finish_sound(&bank->sounds[i]);
}
