// The GPU's lights and combiners.
#include <string.h>

#include "platform/3ds/scene/gpu.h"

enum { BEAM, LIGHT, TEXEL, GLEAM, GLEAM_AGAIN, FOG }; // the stages

static struct {
    C3D_LightEnv all;
    C3D_Light lamp, sun;
    C3D_LightLut cone, gleams[PP_PICA_GLEAMS];
    C3D_LightLutDA fading;
    uint64_t gleams_made;
    float spread;
    bool has_last;
    pp_pica_combiners combiners;
    pp_pica_lights lights;
    float table[2 * PP_PICA_TABLE];
} shading;

void pp_3ds_open_shading(void) {
    C3D_LightEnvInit(&shading.all);
    C3D_LightEnvMaterial(&shading.all,
                         &(C3D_Material){.diffuse = {1, 1, 1}, .specular0 = {1, 1, 1}});
    C3D_LightInit(&shading.lamp, &shading.all);
    C3D_LightInit(&shading.sun, &shading.all);
    C3D_LightDiffuse(&shading.sun, 0, 0, 0);
    pp_pica_make_fading(shading.table);
    LightLut_FromArray(&shading.fading.lut, shading.table);
    shading.lights.gleam = -1;
}

void pp_3ds_set_lamp(const pp_render_frame *frame) {
    const pp_lamp *lamp = &frame->lamp;
    shading.has_last = false;
    if (lamp->spread <= 0)
        return;
    pp_vec3 at = pp_times(pp_pica_in_view(frame, lamp->position), 1.0F / PP_PICA_LIGHT_UNIT),
            way = pp_pica_in_view(frame, lamp->direction);
    C3D_FVec position = FVec4_New(at.x, at.y, at.z, 1);
    C3D_LightPosition(&shading.lamp, &position);
    C3D_LightSpotDir(&shading.lamp, way.x, way.y, way.z);
    if (lamp->spread != shading.spread) {
        pp_pica_make_cone(shading.spread = lamp->spread, shading.table);
        LightLut_FromArray(&shading.cone, shading.table);
        C3D_LightSpotLut(&shading.lamp, &shading.cone);
    }
    float scale = PP_PICA_LIGHT_UNIT / (lamp->end - lamp->start),
          bias = -lamp->start / (lamp->end - lamp->start);
    if (scale != shading.fading.scale || bias != shading.fading.bias) {
        shading.fading.scale = scale;
        shading.fading.bias = bias;
        C3D_LightDistAttn(&shading.lamp, &shading.fading);
    }
}

static void set_lights(const pp_pica_lights *it) {
    if (it->gleam != shading.lights.gleam) {
        if (!(shading.gleams_made >> it->gleam & 1)) {
            pp_pica_make_gleam(it->gleam, shading.table);
            LightLut_FromArray(&shading.gleams[it->gleam], shading.table);
        }
        shading.gleams_made |= UINT64_C(1) << it->gleam;
        C3D_LightEnvLut(&shading.all, GPU_LUT_D0, GPU_LUTINPUT_NH, false,
                        &shading.gleams[it->gleam]);
    }
    C3D_FVec sun = FVec4_New(it->sun.x, it->sun.y, it->sun.z, 0);
    C3D_LightDiffuse(&shading.lamp, it->beam.x, it->beam.y, it->beam.z);
    C3D_LightSpecular0(&shading.lamp, it->lamp_gleam.x, it->lamp_gleam.y, it->lamp_gleam.z);
    C3D_LightSpecular0(&shading.sun, it->sun_gleam.x, it->sun_gleam.y, it->sun_gleam.z);
    C3D_LightPosition(&shading.sun, &sun);
    C3D_LightEnable(&shading.sun, pp_dot(it->sun, it->sun) > 0);
    shading.lights = *it;
}

// Each passes on the alpha that it is given.
static C3D_TexEnv *stage(int number, GPU_COMBINEFUNC function, GPU_TEVSRC first, GPU_TEVSRC second,
                         GPU_TEVSRC third) {
    C3D_TexEnv *it = C3D_GetTexEnv(number);
    C3D_TexEnvInit(it);
    C3D_TexEnvFunc(it, C3D_RGB, function);
    C3D_TexEnvSrc(it, C3D_RGB, first, second, third);
    return it;
}

static void set_combiners(const pp_pica_combiners *it, const pp_pica_plan *plan) {
    const GPU_TEVSRC beam = it->lit ? GPU_FRAGMENT_PRIMARY_COLOR : GPU_CONSTANT,
                     gleam = GPU_FRAGMENT_SECONDARY_COLOR, before = GPU_PREVIOUS;
    C3D_TexEnv *env = stage(BEAM, it->doublings ? GPU_ADD : GPU_REPLACE, beam, beam, beam);
    C3D_TexEnvColor(env, 0);
    C3D_TexEnvScale(env, C3D_RGB, it->doublings ? it->doublings - 1 : GPU_TEVSCALE_1);
    C3D_TexEnvFunc(env, C3D_Alpha, plan->copies ? GPU_REPLACE : GPU_MODULATE);
    C3D_TexEnvSrc(env, C3D_Alpha, GPU_PRIMARY_COLOR, GPU_TEXTURE0, GPU_PRIMARY_COLOR);
    stage(LIGHT, GPU_ADD, before, GPU_PRIMARY_COLOR, before);
    env = stage(TEXEL, GPU_MODULATE, before, plan->brightens ? before : GPU_TEXTURE0, before);
    C3D_TexEnvScale(env, C3D_RGB, it->doubles ? GPU_TEVSCALE_2 : GPU_TEVSCALE_1);
    if (plan->brightens)
        C3D_TexEnvOpRgb(env, GPU_TEVOP_RGB_SRC_COLOR, GPU_TEVOP_RGB_SRC_ALPHA, 0);
    env = stage(GLEAM, it->lit ? GPU_MULTIPLY_ADD : GPU_MODULATE, before, GPU_CONSTANT,
                it->lit ? gleam : before);
    C3D_TexEnvColor(env, it->dimmed * 0x01010101U);
    stage(GLEAM_AGAIN, it->lit ? GPU_ADD : GPU_REPLACE, before, it->lit ? gleam : before, before);
    env =
        stage(FOG, it->fogged ? GPU_INTERPOLATE : GPU_REPLACE, before, GPU_CONSTANT, GPU_TEXTURE1);
    C3D_TexEnvColor(env, it->haze[0] | it->haze[1] << 8 | it->haze[2] << 16);
    C3D_LightEnvBind(it->lit ? &shading.all : NULL);
    shading.combiners = *it;
}

void pp_3ds_set_shading(const pp_pica_plan *plan) {
    bool echoes = plan->copies || plan->brightens;
    if (!shading.has_last || echoes ||
        memcmp(&shading.combiners, &plan->combiners, sizeof plan->combiners) != 0)
        set_combiners(&plan->combiners, plan);
    if (plan->combiners.lit && memcmp(&shading.lights, &plan->lights, sizeof plan->lights) != 0)
        set_lights(&plan->lights);
    shading.has_last = !echoes;
}
