#include "scene/picture/weather.h"

enum {
    SPRAY = 32,
    DROP_LIFE = 600,
    RING_LIFE = 80,
    STREAKS = 240,
    RAIN_BOX = 4000,
    RAIN_HEIGHT = 2400
};
enum { IN_THE_WORLD = PP_DRAW_TESTS_DEPTH | PP_DRAW_DECAL | PP_DRAW_FOGGED };

void pp_spray_blood(pp_splashes *splashes, pp_vec3 from, pp_vec3 way, float floor) {
    for (int i = 0; i < SPRAY; i++) {
        float luck[4];
        for (int j = 0; j < 4; j++)
            luck[j] = pp_wobble(&splashes->seed);
        splashes->drops[splashes->drop_count++ % PP_MAX_DROPS] = (struct pp_drop){
            from, pp_step(pp_times(way, 14), (pp_vec3){luck[0], luck[1] - 1, luck[2]}, 7), floor,
            22 + 10 * luck[3], DROP_LIFE};
    }
}

void pp_add_ring(pp_splashes *splashes, pp_vec3 at) {
    splashes->rings[splashes->ring_count++ % PP_MAX_RINGS] = (struct pp_ripple){at, RING_LIFE};
}

void pp_splashes_step(pp_splashes *splashes) {
    for (struct pp_drop *it = splashes->drops; it < splashes->drops + PP_MAX_DROPS; it++) {
        it->left -= it->left > 0;
        if (it->left == 0 || it->at.y >= it->floor)
            continue;
        it->velocity.y += 9.8F * PP_METRE * PP_TICK * PP_TICK;
        it->at = pp_plus(it->at, it->velocity);
    }
    for (int i = 0; i < PP_MAX_RINGS; i++)
        splashes->rings[i].left -= splashes->rings[i].left > 0;
}

static void paint_flat(pp_painter *painter, pp_vec3 at, float size, pp_patch patch,
                       pp_colour colour) {
    pp_paint_quad(painter, at, (pp_vec3){size, 0, 0}, (pp_vec3){0, 0, size}, patch, colour);
}

// Blood takes all but the red out of the picture.
void pp_paint_splashes(pp_painter *painter, const pp_splashes *splashes) {
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_SUBTRACT, IN_THE_WORLD);
    for (const struct pp_drop *it = splashes->drops; it < splashes->drops + PP_MAX_DROPS; it++) {
        pp_colour colour = {40, 255, 230, (uint8_t)(it->left < 255 ? it->left : 255)};
        if (it->left > 0 && it->at.y >= it->floor)
            paint_flat(painter, (pp_vec3){it->at.x, it->floor - 8, it->at.z}, 2 * it->size, pp_blob,
                       colour);
        else if (it->left > 0)
            pp_paint_quad(painter, it->at, pp_times(painter->frame.right, it->size),
                          pp_times(painter->frame.up, it->size), pp_blob, colour);
    }
    pp_paint_plain(painter, &painter->sheet, PP_RENDER_ADD, IN_THE_WORLD);
    for (const struct pp_ripple *it = splashes->rings; it < splashes->rings + PP_MAX_RINGS; it++) {
        if (it->left > 0)
            paint_flat(painter, it->at, (float)(80 + 6 * (RING_LIFE - it->left)), pp_ring,
                       (pp_colour){150, 160, 160, (uint8_t)it->left});
    }
}

// Of the places a whole box apart, the one nearest `middle`.
static float nearest(float share, float middle) {
    return middle + pp_wrap(2 * PP_PI * (share - middle / RAIN_BOX)) * (RAIN_BOX / (2 * PP_PI));
}

// A streak's place follows from its number and the time, so there is nothing to keep.
void pp_paint_rain(pp_painter *painter, uint32_t ticks, float floor) {
    enum { FALL = 32, SPLASH = 8 }; // steps
    pp_vec3 middle = pp_step(painter->eye, painter->frame.forward, 0.45F * RAIN_BOX);
    for (int splashing = 0; splashing < 2; splashing++) {
        pp_paint_plain(painter, splashing ? &painter->sheet : NULL, PP_RENDER_ADD, IN_THE_WORLD);
        for (uint32_t i = 0; i < STREAKS; i++) {
            uint32_t age = (ticks + i) % (FALL + SPLASH),
                     seed = (i + (ticks + i) / (FALL + SPLASH) * STREAKS) * 2654435761U;
            if ((age >= FALL) != splashing)
                continue;
            seed ^= seed >> 15;
            pp_vec3 at = {.x = nearest(pp_chance(&seed), middle.x), .y = floor - 8};
            at.z = nearest(pp_chance(&seed), middle.z);
            pp_vec3 up = {0.12F * RAIN_HEIGHT / FALL, -(float)RAIN_HEIGHT / FALL, 0};
            float above = (float)FALL - (float)age;
            if (splashing)
                paint_flat(painter, at, 16 - 6 * above, pp_ring,
                           (pp_colour){70, 74, 78, (uint8_t)(200 + 24 * above)});
            else
                pp_paint_line(painter, pp_step(at, up, above), pp_step(at, up, above + 2.5F), 0.6F,
                              (pp_colour){40, 43, 46, 255});
        }
    }
}

// Each pass is the mean of the picture and a shifted copy. The shifts cancel over the four.
void pp_paint_blur(pp_painter *painter, float radius) {
    for (int pass = 0; pass < 4; pass++) {
        pp_draw *draw = pp_paint_veil(painter, NULL, PP_DRAW_ECHO, (pp_colour){255, 255, 255, 128});
        draw->slide[pass / 2] =
            (pass % 2 ? radius : -radius) / PP_SCREEN_LINES / (pass / 2 ? 1 : painter->aspect);
    }
}
