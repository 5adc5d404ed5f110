// The tables of the GPU's lights.
#include "platform/pica/pica.h"

enum { GLEAMS_AN_OCTAVE = 8 };

static float in_the_cone(int place, float spread) {
    float cosine = (float)place / (PP_PICA_TABLE / 2.0F);
    float left = place > 0 ? 1 - (1 / (cosine * cosine) - 1) / (spread * spread) : 0;
    return left > 0 ? left * left : 0;
}

void pp_pica_make_cone(float spread, float table[2 * PP_PICA_TABLE]) {
    for (int i = 0; i < PP_PICA_TABLE; i++) {
        int place = i < PP_PICA_TABLE / 2 ? i : i - PP_PICA_TABLE;
        table[i] = in_the_cone(place, spread);
        table[PP_PICA_TABLE + i] = in_the_cone(place + 1, spread) - table[i];
    }
}

void pp_pica_make_fading(float table[2 * PP_PICA_TABLE]) {
    for (int i = 0; i < PP_PICA_TABLE; i++) {
        table[i] = 1 - (float)i / PP_PICA_TABLE;
        table[PP_PICA_TABLE + i] = -1.0F / PP_PICA_TABLE;
    }
}

int pp_pica_gleam_for(float power) {
    int gleam = power > 1 ? (int)(GLEAMS_AN_OCTAVE * log2f(fminf(power, 1e6F)) + 0.5F) : 0;
    return gleam < PP_PICA_GLEAMS ? gleam : PP_PICA_GLEAMS - 1;
}

void pp_pica_make_gleam(int gleam, float table[2 * PP_PICA_TABLE]) {
    float power = exp2f((float)gleam / GLEAMS_AN_OCTAVE), next = 1;
    for (int i = PP_PICA_TABLE - 1; i >= 0; i--) {
        table[i] = next < 1.0F / 8192 ? 0 : powf((float)i / PP_PICA_TABLE, power);
        table[PP_PICA_TABLE + i] = next - table[i];
        next = table[i];
    }
}
