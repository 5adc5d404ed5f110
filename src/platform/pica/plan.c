// One draw, as the shader's uniforms, the lights' colours and the combiners' settings.
#include "platform/pica/pica.h"

enum { MOST_DOUBLINGS = 3 };

// Not a number becomes 0.
static float share(float value) {
    return value > 0 ? value < 1 ? value : 1 : 0;
}

static pp_vec3 shares(pp_vec3 colour, float scale) {
    return (pp_vec3){share(colour.x * scale), share(colour.y * scale), share(colour.z * scale)};
}

static uint8_t byte_of(float value) {
    return (uint8_t)(255 * share(value) + 0.5F);
}

static float strongest(pp_vec3 colour) {
    float most = colour.x > colour.y ? colour.x : colour.y;
    return most > colour.z ? most : colour.z;
}

// The echo's texture has the screen on its side, against its top left corner.
static void plan_texture(const pp_draw *draw, bool copies, pp_pica_row rows[2]) {
    const float across = (float)PP_PICA_LINES / PP_PICA_ECHO_WIDTH,
                down = (float)PP_PICA_UPPER_WIDTH / PP_PICA_ECHO_HEIGHT;
    float scale = draw->mesh->kind == PP_MESH_MAP ? 1.0F / PP_PACK_UV_ONE : 1;
    if (copies) {
        rows[0] = (pp_pica_row){.y = across, .w = across * draw->slide[1]};
        rows[1] = (pp_pica_row){.x = -down, .w = 1 - down * draw->slide[0]};
    } else {
        rows[0] = (pp_pica_row){.x = scale, .w = draw->slide[0]};
        rows[1] = (pp_pica_row){.y = scale, .w = draw->slide[1]};
    }
}

// Light goes in as a share of the ceiling, which for a map is half strength. A beam that is still
// too strong for 8 bits is halved again, and the combiners double it as often.
static void plan_lights(const pp_render_frame *frame, const pp_draw *draw, float scale,
                        pp_pica_plan *plan) {
    const pp_material *material = &draw->material;
    pp_pica_lights *lights = &plan->lights;
    if (frame->lamp.spread > 0) {
        float most = strongest(material->beam);
        for (; most * scale > 1 && plan->combiners.doublings < MOST_DOUBLINGS; scale /= 2)
            plan->combiners.doublings++;
        lights->beam = shares(material->beam, scale);
    }
    if (material->power > 0) {
        lights->gleam = pp_pica_gleam_for(material->power);
        if (frame->lamp.spread > 0)
            lights->lamp_gleam = shares(material->highlight, 0.5F);
        if (draw->lights)
            lights->sun_gleam =
                shares(pp_tint(material->highlight, draw->lights->colours[0]), 0.5F);
        if (draw->lights && strongest(lights->sun_gleam) > 0)
            lights->sun = pp_pica_in_view(frame, draw->lights->towards[0]);
    }
    plan->combiners.lit =
        strongest(pp_plus(pp_plus(lights->beam, lights->lamp_gleam), lights->sun_gleam)) > 0;
}

void pp_pica_plan_draw(const pp_render_frame *frame, const pp_draw *draw, pp_pica_plan *plan) {
    const pp_material *material = &draw->material;
    bool plain = draw->mesh->kind == PP_MESH_PLAIN, echoes = draw->flags & PP_DRAW_ECHO;
    float ceiling = plain ? 1 : 2 * share(material->ceiling / 2);
    float scale = ceiling > 1.0F / 256 ? 1 / ceiling : 0;
    pp_vec3 haze = draw->blend <= PP_RENDER_OVER ? frame->fog_colour : (pp_vec3){0};
    plan->brightens =
        echoes && draw->blend == PP_RENDER_ADD && draw->slide[0] == 0 && draw->slide[1] == 0;
    plan->copies = echoes && !plan->brightens;
    plan->combiners =
        (pp_pica_combiners){.doubles = ceiling > 1,
                            .dimmed = byte_of(ceiling > 1 ? ceiling / 2 : ceiling),
                            .fogged = (draw->flags & PP_DRAW_FOGGED) != 0,
                            .haze = {byte_of(haze.x), byte_of(haze.y), byte_of(haze.z)}};
    plan->lights = (pp_pica_lights){0};
    plan->surface[0] = pp_pica_row_of(draw->offset, 0);
    plan_texture(draw, plan->copies, &plan->surface[1]);
    plan->surface[3] = pp_pica_row_of(material->ambient, scale);
    plan->surface[4] = pp_pica_row_of(material->diffuse, 0);
    plan->surface[5] = pp_pica_row_of(pp_times(material->painted, 1.0F / 255), 0);
    if (!plain)
        plan_lights(frame, draw, scale, plan);
}

void pp_pica_make_lights(const pp_light_set *set, pp_pica_row rows[PP_PICA_LIGHT_ROWS]) {
    static const pp_light_set darkness;
    set = set ? set : &darkness;
    for (int i = 0; i < PP_LIGHTS_A_DRAW; i++) {
        rows[i] = pp_pica_row_of(set->towards[i], 0);
        rows[PP_LIGHTS_A_DRAW + i] = pp_pica_row_of(set->colours[i], 0);
    }
}

void pp_pica_make_bones(const pp_affine *bones, int count, pp_pica_row *rows) {
    for (int i = 0; i < count; i++) {
        for (int row = 0; row < 3; row++)
            *rows++ = pp_pica_row_of(pp_vec(bones[i].m[row]), bones[i].m[row][3]);
    }
}
