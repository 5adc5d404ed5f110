// Three parallel lights, the ambient light and fog.
#include "psyq/console/console.h"
#include "psyq/libgs/libgs_internal.h"

enum { LIGHTS = 3 };

// A row for each light's direction, and a column for each one's colour.
MATRIX GsLIGHTWSMATRIX;
static MATRIX colours;
int GsLIGHT_MODE;

void pp_gs_reset_lights(void) {
    GsLIGHTWSMATRIX = colours = (MATRIX){0};
}

int GsSetFlatLight(int id, GsF_LIGHT *light) {
    int64_t length = pp_gs_length(light->vx, light->vy, light->vz);
    if (length == 0)
        return -1;
    const int64_t way[] = {light->vx, light->vy, light->vz};
    const int colour[] = {light->r, light->g, light->b};
    for (int i = 0; i < 3 && id >= 0 && id < LIGHTS; i++) {
        GsLIGHTWSMATRIX.m[id][i] = -way[i] * ONE / length;
        colours.m[i][id] = colour[i] * ONE / UINT8_MAX;
    }
    SetColorMatrix(&colours);
    return 0;
}

void GsSetAmbient(long r, long g, long b) {
    SetBackColor(r >> 4, g >> 4, b >> 4);
}

void GsSetLightMode(int mode) {
    if (mode >= GsLMODE_NORMAL && mode <= GsLMODE_NORMAL_FOG)
        GsLIGHT_MODE = mode;
    else
        PP_UNSUPPORTED("mode %d, which is not 0 to 3", mode);
}

void GsSetFogParam(GsFOGPARAM *fog) {
    pp_cop2_write(PP_GTE_DQA, fog->dqa);
    pp_cop2_write(PP_GTE_DQB, fog->dqb);
    SetFarColor(fog->rfc, fog->gfc, fog->bfc);
}

void GsSetLightMatrix2(MATRIX *to_world) {
    SetLightMatrix(MulMatrix2(&GsLIGHTWSMATRIX, to_world));
}

void GsSetLightMatrix(MATRIX *to_world) {
    MATRIX kept, copy = *to_world;
    ReadRotMatrix(&kept);
    GsSetLightMatrix2(&copy);
    SetRotMatrix(&kept);
}
