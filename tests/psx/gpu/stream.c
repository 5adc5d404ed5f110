#include "stream.h"

#include "support/test.h"

static uint32_t any(stream *out) {
    return test_random(&out->seed);
}

static int32_t between(stream *out, int32_t low, int32_t high) {
    return test_random_in(&out->seed, low, high);
}

static bool one_in(stream *out, int32_t count) {
    return between(out, 1, count) == 1;
}

static void put(stream *out, uint32_t word) {
    out->words[out->count++] = word;
}

static uint32_t pair(int32_t x, int32_t y) {
    return (uint16_t)x | (uint32_t)y << 16;
}

static uint32_t colour(stream *out) {
    return one_in(out, 4) ? 0x808080 : any(out) & 0xFFFFFF;
}

// A draw mode whose page suits the kind of stream.
static uint32_t mode(stream *out) {
    uint32_t bits = any(out) & 0x3FFF;
    if (out->kind == STREAM_APART)
        return bits | 0x10;
    return out->kind == STREAM_FEEDBACK && !one_in(out, 8) ? bits & ~0x1EU : bits;
}

static uint32_t palette(stream *out) {
    int32_t x = one_in(out, 4) ? between(out, 0, 63) : between(out, 0, 2);
    int32_t y = out->kind == STREAM_APART ? between(out, 256, 258) : between(out, 0, 2) * 70;
    return (uint32_t)(y << 6 | x) << 16;
}

static int32_t reach(stream *out) {
    static const int32_t reaches[] = {1, 3, 3, 8, 8, 20, 20, 20, 50, 50, 150};
    if (out->kind == STREAM_ANYTHING && one_in(out, 12))
        return between(out, 250, 600);
    return reaches[between(out, 0, PP_COUNT(reaches) - 1)];
}

static pp_vertex centre(stream *out) {
    return (pp_vertex){.x = between(out, out->area.left - 8, out->area.right + 8),
                       .y = between(out, out->area.top - 8, out->area.bottom + 8)};
}

static uint32_t position_near(stream *out, pp_vertex at, int32_t distance) {
    int32_t x = at.x + between(out, -distance, distance);
    return pair(x, at.y + between(out, -distance, distance));
}

static void set_area(stream *out) {
    bool anywhere = out->kind == STREAM_ANYTHING;
    out->area.left = anywhere ? between(out, 0, 1023) : between(out, 0, 1) * 9;
    out->area.top = anywhere ? between(out, 0, 520) : between(out, 0, 1) * 5;
    if (anywhere && one_in(out, 3))
        out->area.left = out->area.top = 0;
    int32_t most = anywhere && one_in(out, 2) ? 1500 : 200;
    out->area.right = pp_min(out->area.left + between(out, -2, most), 1023);
    out->area.bottom = pp_min(out->area.top + between(out, -2, most), 1023);
    put(out, 0xE3000000 | out->area.top << 10 | out->area.left);
    put(out, 0xE4000000 | (out->area.bottom & 1023) << 10 | (out->area.right & 1023));
}

static void add_setting(stream *out) {
    switch (between(out, 0, 9)) {
    case 0:
        set_area(out);
        break;
    case 1:
        put(out, 0xE2000000 | (one_in(out, 3) ? any(out) & 0xFFFFF : 0));
        break;
    case 2:
        put(out, 0xE6000000 | (one_in(out, 3) ? any(out) & 3 : 0));
        break;
    case 3:
        put(out,
            0xE5000000 | (out->kind == STREAM_ANYTHING && one_in(out, 3) ? any(out) >> 10 : 0));
        break;
    case 4:
        put(out, 0x01000000);
        break;
    default:
        put(out, 0xE1000000 | mode(out));
    }
}

// A third of quads are upright with a texel to a pixel, or miss being so by one.
static void add_polygon(stream *out) {
    uint32_t command = 0x20000000 | (any(out) & 0x1F000000), first_colour = colour(out);
    bool upright = command & PP_GP0_QUAD && one_in(out, 3), one_colour = one_in(out, 2);
    pp_vertex at = centre(out);
    int32_t distance = reach(out), uv_distance = one_in(out, 2) ? distance : 255;
    int32_t width = between(out, -distance, distance), height = between(out, -distance, distance);
    int32_t u = any(out) & 255, v = any(out) & 255;
    int32_t step_u = between(out, 0, 1) * 2 - 1, step_v = between(out, 0, 1) * 2 - 1;
    for (int i = 0; i < (command & PP_GP0_QUAD ? 4 : 3); i++) {
        int32_t dx = i % 2 * width, dy = i / 2 * height;
        if (i == 0)
            put(out, command | first_colour);
        else if (command & PP_GP0_SHADED)
            put(out, one_colour ? first_colour : any(out));
        put(out, upright ? pair(at.x + dx + one_in(out, 30), at.y + dy)
                         : position_near(out, at, distance));
        int32_t du = upright ? dx * step_u + one_in(out, 30) : between(out, 0, uv_distance);
        int32_t dv = upright ? dy * step_v : between(out, 0, uv_distance);
        if (command & PP_GP0_TEXTURED)
            put(out,
                (i ? mode(out) << 16 : palette(out)) | ((v + dv) & 255) << 8 | ((u + du) & 255));
    }
}

static void add_rectangle(stream *out) {
    uint32_t command = 0x60000000 | (any(out) & (one_in(out, 2) ? 0x1F000000 : 0x07000000));
    int32_t distance = reach(out);
    put(out, command | colour(out));
    put(out, position_near(out, centre(out), distance));
    if (command & PP_GP0_TEXTURED)
        put(out, palette(out) | (any(out) & 0xFFFF));
    if (pp_bits(command, 27, 2) == 0)
        put(out, position_near(out, (pp_vertex){.x = distance, .y = distance}, distance));
}

static void add_line(stream *out) {
    uint32_t command = 0x40000000 | (any(out) & 0x1F000000);
    pp_vertex at = centre(out);
    int32_t distance = reach(out), count = command & PP_GP0_POLYLINE ? between(out, 2, 5) : 2;
    for (int i = 0; i < count; i++) {
        if (i == 0 || command & PP_GP0_SHADED)
            put(out, (i ? 0 : command) | colour(out));
        put(out, position_near(out, at, distance));
    }
    if (command & PP_GP0_POLYLINE)
        put(out, 0x55555555);
}

static void add_transfer(stream *out) {
    int32_t width = between(out, 1, 40), height = between(out, 1, 20), kind = between(out, 0, 2);
    put(out, kind == 0 ? 0x02000000 | colour(out) : kind == 1 ? 0x80000000 : 0xA0000000);
    if (kind == 1)
        put(out, any(out));
    put(out, one_in(out, 2) ? any(out) : position_near(out, centre(out), 0));
    put(out, pair(width, height));
    for (int i = 0; kind == 2 && i < (width * height + 1) / 2; i++)
        put(out, any(out));
}

void stream_set_scene(stream *out) {
    out->count = 0;
    set_area(out);
    put(out, 0xE1000000 | mode(out));
}

void stream_add_command(stream *out) {
    int32_t roll = between(out, 0, 99);
    out->count = 0;
    if (roll < 55)
        add_polygon(out);
    else if (roll < 72)
        add_rectangle(out);
    else if (roll < 82)
        add_line(out);
    else if (roll < 97)
        add_setting(out);
    else
        add_transfer(out);
}

void stream_add_drawing(stream *out) {
    int32_t roll = between(out, 0, 99);
    out->count = 0;
    if (roll < 55)
        add_polygon(out);
    else if (roll < 85)
        add_rectangle(out);
    else if (roll < 90)
        add_line(out);
    else
        put(out, 0xE1000000 | mode(out));
}
