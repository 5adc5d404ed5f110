// The lighting and fog commands in 32-bit arithmetic. A rare mode or a huge back or far colour
// sends the whole command to plain.c before anything is written.
#include "psx/gte/fast_math.h"

typedef enum finish { AS_LIT, TINTED, FADED } finish;

// Moves a colour of 28 bits towards the far one by IR0, which adds at most 2^30.
PP_SPECIALISED gte_triple fade(pp_gte *gte, gte_triple near) {
    gte_triple way = {-near.x >> 12, -near.y >> 12, -near.z >> 12};
    way = gte_to_ir(gte, gte_translate(way, gte->matrix[PP_GTE_COLOUR].t), false);
    int32_t p = gte->ir[0];
    return (gte_triple){(near.x + way.x * p) >> 12, (near.y + way.y * p) >> 12,
                        (near.z + way.z * p) >> 12};
}

static inline gte_triple channels(uint32_t colour, gte_triple scale) {
    return (gte_triple){gte_channel(colour, 0) * scale.x, gte_channel(colour, 1) * scale.y,
                        gte_channel(colour, 2) * scale.z};
}

static inline gte_triple times(gte_triple v, int32_t scale) {
    return (gte_triple){v.x * scale, v.y * scale, v.z * scale};
}

// From the three lights' strengths to the colour FIFO.
PP_SPECIALISED void mix_lights(pp_gte *gte, gte_triple strengths, finish how) {
    gte_triple mac = gte_translate(gte_multiply(&gte->matrix[PP_GTE_COLOUR], strengths),
                                   gte->matrix[PP_GTE_LIGHT].t);
    if (how != AS_LIT) {
        gte_triple c = channels(gte->rgbc, gte_to_ir(gte, mac, true));
        mac = how == FADED ? fade(gte, times(c, 16)) : (gte_triple){c.x >> 8, c.y >> 8, c.z >> 8};
    }
    gte_finish_colour(gte, mac, true);
}

// With no normals, the strengths are in IR.
PP_SPECIALISED void light(pp_gte *gte, uint32_t command, unsigned normals, finish how) {
    if (!GTE_USUALLY(command & GTE_SF && command & GTE_LM && gte_has_room(gte, PP_GTE_LIGHT) &&
                     (how != FADED || gte_has_room(gte, PP_GTE_COLOUR)))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->flag = 0;
    if (normals == 0)
        mix_lights(gte, gte_triple_at(&gte->ir[1]), how);
    for (unsigned i = 0; i < normals; i++) {
        gte_triple facing = gte_multiply(&gte->matrix[PP_GTE_LIGHT], gte_vertex(gte, i));
        mix_lights(gte, gte_clamp_all(gte, facing, 0, INT16_MAX, GTE_FLAG_IR), how);
    }
    gte_finish(gte);
}

void pp_gte_ncs(pp_gte *gte, uint32_t command) {
    light(gte, command, 1, AS_LIT);
}

void pp_gte_nct(pp_gte *gte, uint32_t command) {
    light(gte, command, 3, AS_LIT);
}

void pp_gte_nccs(pp_gte *gte, uint32_t command) {
    light(gte, command, 1, TINTED);
}

void pp_gte_ncct(pp_gte *gte, uint32_t command) {
    light(gte, command, 3, TINTED);
}

void pp_gte_ncds(pp_gte *gte, uint32_t command) {
    light(gte, command, 1, FADED);
}

void pp_gte_ncdt(pp_gte *gte, uint32_t command) {
    light(gte, command, 3, FADED);
}

void pp_gte_cc(pp_gte *gte, uint32_t command) {
    light(gte, command, 0, TINTED);
}

void pp_gte_cdp(pp_gte *gte, uint32_t command) {
    light(gte, command, 0, FADED);
}

// Fades `count` colours. After the first, they come from the far end of the FIFO.
PP_SPECIALISED void fog(pp_gte *gte, uint32_t command, gte_triple near, int count) {
    if (!GTE_USUALLY((command & (GTE_SF | GTE_LM)) == GTE_SF && gte_has_room(gte, PP_GTE_COLOUR))) {
        pp_gte_execute_plain(gte, command);
        return;
    }
    gte->flag = 0;
    for (int i = 0; i < count; i++) {
        gte_finish_colour(gte, fade(gte, near), false);
        near = channels(gte->rgb[0], (gte_triple){1 << 16, 1 << 16, 1 << 16});
    }
    gte_finish(gte);
}

void pp_gte_dcpl(pp_gte *gte, uint32_t command) {
    fog(gte, command, times(channels(gte->rgbc, gte_triple_at(&gte->ir[1])), 16), 1);
}

void pp_gte_dpcs(pp_gte *gte, uint32_t command) {
    fog(gte, command, channels(gte->rgbc, (gte_triple){1 << 16, 1 << 16, 1 << 16}), 1);
}

void pp_gte_dpct(pp_gte *gte, uint32_t command) {
    fog(gte, command, channels(gte->rgb[0], (gte_triple){1 << 16, 1 << 16, 1 << 16}), 3);
}

void pp_gte_intpl(pp_gte *gte, uint32_t command) {
    fog(gte, command, times(gte_triple_at(&gte->ir[1]), 1 << 12), 1);
}
