// The music, the effects and the voices. Each is a function of time.
#include <stdlib.h>

#include "fogtown.h"

enum { RATE = 22050, BAR = 4, LOOP = 4 * BAR }; // the last two in seconds

// `side` is 0 for the left.
typedef float Voice(float time, int side);

static float wave(float cycles) {
    return sinf(2 * GLM_PIf * (cycles - floorf(cycles)));
}

// In semitones from the A below middle C, moved to fit the loop a whole number of times.
static float pitch(int note) {
    return rintf(220 * exp2f((float)note / 12) * LOOP) / LOOP;
}

// Noise with little above `hertz`, from -1 to 1, that fits the loop.
static float hiss(float time, int hertz, uint32_t seed) {
    return 2 * noise(time / LOOP, 0, 2 * hertz * LOOP, 1, seed) - 1;
}

static float struck(float time, float decay) {
    return time < 0 ? 0 : fminf(time * 300, 1) * expf(-time * decay);
}

static float bell(float time, float hertz) {
    return struck(time, 1.1F) * wave(hertz * time) +
           0.4F * struck(time, 2.2F) * wave(2.01F * hertz * time) +
           0.25F * struck(time, 4) * wave(2.76F * hertz * time);
}

static float drone(float time, int side) {
    static const int chords[4][3] = {{-12, -5, 3}, {-16, -4, 0}, {-19, -7, 0}, {-17, -5, 2}};
    float sum = 0;
    for (int bar = 0; bar < 4; bar++) {
        float since = fmodf(time - (float)(BAR * bar) + LOOP + 1, LOOP),
              swell = since < BAR + 2 ? wave(since / (2 * BAR + 4)) : 0;
        for (int i = 0; i < 3; i++) {
            float hertz = pitch(chords[bar][i]) + (float)((i + side) % 2) * 4 / LOOP;
            sum += swell * swell * (wave(hertz * time) + 0.3F * wave(2 * hertz * time));
        }
    }
    return 0.075F * sum;
}

static float melody(float time, int side) {
    static const struct {
        float at;
        int note;
    } notes[] = {{0, 12}, {1.5F, 15}, {2, 14},  {3, 7},   {4.5F, 8},  {6, 12},
                 {8, 17}, {9.5F, 15}, {10, 12}, {12, 14}, {13.5F, 11}};
    float sum = 0;
    for (int i = 0; i < COUNT(notes); i++) {
        float since = fmodf(time - notes[i].at + LOOP, LOOP);
        sum += since < 7 ? bell(since, pitch(notes[i].note)) +
                               0.35F * bell(since - (side ? 0.375F : 0.5F), pitch(notes[i].note))
                         : 0;
    }
    return 0.11F * sum;
}

static float pulse(float time, int side) {
    float beat = fmodf(time, 1), clank = fmodf(time + 1.5F, BAR);
    return 0.3F * (struck(beat, 14) * wave(52 * beat) +
                   0.6F * struck(beat - 0.25F, 16) * wave(47 * (beat - 0.25F))) +
           0.08F * struck(clank, 5) *
               (wave(431 * clank) * wave(313 * clank) + hiss(time, 2000, (uint32_t)side));
}

static float wind(float time, int side) {
    float gust = noise(time / LOOP, 0, 6, 1, 3);
    return 0.16F * (0.3F + gust) *
           (hiss(time, 160, 4 + (uint32_t)side) +
            0.5F * gust * hiss(time, 600, 6 + (uint32_t)side));
}

static float hard_step(float time, int side) {
    return 0.5F * struck(time, 45) * (hiss(time, 1800, (uint32_t)side) + wave(95 * time));
}

static float stone_step(float time, int side) {
    return 0.45F * (struck(time, 60) + 0.4F * struck(time - 0.05F, 40)) *
           (hiss(time, 3500, (uint32_t)side) + 0.6F * wave(140 * time));
}

static float wooden_step(float time, int side) {
    return 0.5F * struck(time, 26) *
           (0.4F * hiss(time, 900, (uint32_t)side) + wave(88 * time) + 0.4F * wave(205 * time));
}

static float splash(float time, int side) {
    return 0.35F * fminf(time * 30, 1) * expf(-9 * time) *
           (hiss(time, 4000, (uint32_t)side) + wave(time * (400 + 900 * time)));
}

static float rattle(float time, int side) {
    return 0.5F * struck(fmodf(time, 0.13F), 50) * (time < 0.39F) *
           (hiss(time, 3000, (uint32_t)side) + wave(620 * time));
}

static float creak(float time, int side) {
    float cycles = time * (150 + 130 * time) + 3 * hiss(time, 6, (uint32_t)side);
    return 0.3F * wave(fminf(time / 1.4F, 0.5F)) * (cycles - floorf(cycles) - 0.5F) +
           rattle(time + 0.26F, side);
}

static float slam(float time, int side) {
    return 0.6F * struck(time, 11) * (wave(58 * time) + 0.5F * hiss(time, 500, (uint32_t)side));
}

static float chime(float time, int side) {
    return 0.25F * bell(5 * time, pitch(side - 9));
}

static float toll(float time, int side) {
    return 0.4F * bell(time, pitch(-7) + (float)side / 2);
}

static float crackle(float time, int side) {
    return 0.2F * hiss(time, 5000, (uint32_t)side) * noise(time / LOOP, 0, 200, 1, 9);
}

static float swish(float time, int side) {
    return 0.4F * wave(fminf(time * 2, 0.5F)) * hiss(time, 1500, (uint32_t)side);
}

static float shot(float time, int side) {
    return 0.5F * struck(time, 22) * hiss(time, 5000, (uint32_t)side) + 0.3F * slam(time, side);
}

// A buzz at about `hertz`, shaped as a throat would shape it.
static float throat(float time, float hertz, float vowel) {
    float cycles = hertz * time + 0.6F * hiss(time, 9, 12),
          since = (cycles - floorf(cycles)) / hertz;
    return expf(-260 * since) * (wave(vowel * since) + 0.5F * wave(2.3F * vowel * since));
}

static float groan(float time, int side) {
    return 0.4F * wave(fminf(time / 2.2F, 0.5F)) * throat(time, 74 + (float)side, 520 - 180 * time);
}

static float snarl(float time, int side) {
    return 0.35F * wave(fminf(time, 0.5F)) *
           (throat(time, 46, 900) + 0.4F * hiss(time, 2500, (uint32_t)side));
}

static float gasp(float time, int side) {
    return 0.45F * struck(time, 9) *
           (throat(time, 140, 700) + 0.5F * hiss(time, 1200, (uint32_t)side));
}

static float steam(float time, int side) {
    return 0.4F * struck(time, 2.5F) * hiss(time, 8000, (uint32_t)side);
}

static float squeak(float time, int side) {
    return 0.15F * wave(fminf(time, 0.5F)) *
           wave(time * (1100 + 500 * time) + hiss(time, 30, (uint32_t)side));
}

// Three strokes of the bell, and a murmur under each of the scene's subtitles.
static float vigil(float time, int side) {
    static const struct {
        float start, end, hertz;
    } lines[] = {{1.5F, 3.7F, 205}, {6, 8.4F, 58}, {9, 11.2F, 54}};
    float sum = 0.6F * (toll(time, side) + toll(time - 2, side) + toll(time - 4, side));
    for (int i = 0; i < COUNT(lines); i++) {
        float syllable = noise(time / LOOP, 0, 5 * LOOP, 1, 20);
        if (time > lines[i].start && time < lines[i].end)
            sum += 0.3F * fabsf(wave(2 * (time - lines[i].start))) *
                   throat(time, lines[i].hertz, 350 + 500 * syllable);
    }
    return sum;
}

static float alarm(float time, int side) {
    return pulse(fmodf(2 * time, LOOP), side) + 0.3F * toll(fmodf(time, BAR), side) +
           0.7F * drone(time, side);
}

// One that does not loop is faded out at its end.
static void put_stream(Bytes *to, Voice *voice, int seconds, bool loops) {
    int frames = seconds * RATE;
    float *samples = calloc(2 * (size_t)frames, sizeof *samples);
    if (!samples)
        abort();
    for (int i = 0; i < 2 * frames; i++) {
        int frame = i / 2;
        samples[i] = voice((float)frame / RATE, i % 2) *
                     (loops ? 1 : fminf((float)(frames - frame) / 2000, 1));
    }
    put_adx(to, samples, frames, RATE, loops ? frames : 0);
    free(samples);
}

// With Silent Hill 2's ids: for footsteps on four floors, the menu, a pickup and a save point. The
// rest are our own.
static void save_effects(void) {
    static const struct {
        int id;
        float seconds;
        Voice *voice;
    } effects[] = {
        {11001, 0.15F, hard_step}, {11004, 0.2F, stone_step}, {11002, 0.25F, wooden_step},
        {11003, 0.5F, splash},     {10000, 0.1F, chime},      {10002, 0.6F, chime},
        {10003, 0.2F, slam},       {11041, 0.9F, chime},      {12000, 0.8F, creak},
        {12001, 0.6F, slam},       {12002, 0.45F, rattle},    {10051, 1, chime},
        {SWISH, 0.25F, swish},     {THUD, 0.4F, slam},        {SHOT, 0.5F, shot},
        {GROAN, 1.1F, groan},      {SNARL, 0.5F, snarl},      {GASP, 0.35F, gasp},
        {STEAM, 1.3F, steam},      {SQUEAK, 0.5F, squeak},    {TOLL, 3, toll}};
    Bytes bank = {0};
    for (int i = 0; i < COUNT(effects); i++) {
        int frames = (int)(effects[i].seconds * RATE);
        add_effect(effects[i].id, bank.size);
        put_wav_header(&bank, frames, RATE);
        for (int at = 0; at < frames; at++)
            U16(&bank, lrintf(32767 * glm_clamp(effects[i].voice((float)at / RATE, 0), -1, 1) *
                              fminf((float)(frames - at) / 400, 1)));
        U16(&bank, 0);
    }
    save(&bank, "data/sound/sddata.bin");
}

void make_sounds(void) {
    Voice *const music[] = {drone, melody, pulse};
    Bytes file = {0}, parts[COUNT(music)] = {{0}};
    for (int i = 0; i < COUNT(music); i++)
        put_stream(&parts[i], music[i], LOOP, true);
    put_layers(&file, parts, COUNT(music), LOOP * RATE, RATE);
    save(&file, "data/sound/adx/lodge/bgm_002.aix");
    put_stream(&file, wind, LOOP, true);
    save(&file, "data/sound/adx/town/bgm_001.adx");
    put_stream(&file, alarm, LOOP, true);
    save(&file, "data/sound/adx/chapel/bgm_003.adx");
    put_stream(&parts[0], toll, 4, false);
    put_stream(&parts[1], crackle, 2, false);
    put_stream(&parts[2], vigil, 12, false);
    put_archive(&file, parts, 3);
    save(&file, "data/sound/adx/voice/voice.afs");
    save_effects();
}
