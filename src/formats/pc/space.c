// .cld, .cam and .fcl: where bodies, the camera and the fog may go.
#include "base/bits.h"
#include "formats/pc/readers.h"

enum { GROUPS = 5, CELLS = 16 };

static void read_surface(pp_pc_input *in, uint64_t at, uint8_t group, pp_pack_writer *out) {
    uint8_t shape = pp_pc_u8(in, at + 1);
    uint32_t material = pp_pc_u32(in, at + 8);
    bool cylinder = group == PP_PACK_CYLINDER;
    if (!pp_pc_rule(in, pp_pc_u8(in, at) == 1, at, "a surface must start with 1") ||
        !pp_pc_rule(in, cylinder ? shape == 3 : shape <= 1, at + 1,
                    "shape %u must not be in group %u", shape, group) ||
        !pp_pc_expect(in, at + 4, 4, "a surface's second word") ||
        !pp_pc_rule(in, material <= 15 || material == 99, at + 8,
                    "a material must be 0 to 15 or 99, not %u", material))
        return;
    pp_pack_surface surface = {
        .group = group, .corner_count = cylinder ? 1 : 3 + shape, .material = (uint16_t)material};
    for (int i = 0; i < surface.corner_count; i++)
        pp_pc_floats(in, at + 0x10 + 16 * i, surface.corners[i], 3);
    if (cylinder) {
        surface.height = pp_pc_f32(in, at + 0x24);
        surface.radius = pp_pc_f32(in, at + 0x2C);
    }
    PP_PACK_ADD(out, "SURF", surface);
}

// The lists are only a shortcut to the records, so they are checked and not kept.
static void check_cells(pp_pc_input *in, unsigned group, uint32_t records) {
    for (unsigned cell = 0; cell < CELLS; cell++) {
        uint64_t at = pp_pc_u32(in, 0x20 + 4 * (group * CELLS + cell));
        for (uint32_t number; (number = pp_pc_u32(in, at)) != UINT32_MAX; at += 4) {
            if (!pp_pc_rule(in, number < records, at, "a cell must name one of %u surfaces, not %u",
                            records, number))
                return;
        }
    }
}

bool pp_pc_read_collision(pp_pc_input *in, pp_pack_writer *out) {
    bool disabled = pp_pc_span(in, 0, 1, 0x174, "the header") && pp_pc_u32(in, 0x1C) != 0;
    for (uint8_t group = 0; group < GROUPS && !disabled; group++) {
        uint32_t stride = group == PP_PACK_CYLINDER ? 48 : 80, size = pp_pc_u32(in, 8 + 4 * group);
        uint64_t at = pp_pc_u32(in, 0x160 + 4 * group);
        if (!pp_pc_rule(in, size > 0 && size % stride == 0, 8 + 4 * group,
                        "a group must be whole records of %u bytes, with an end record", stride) ||
            !pp_pc_span(in, at, size, 1, "a group of surfaces"))
            break;
        uint32_t records = size / stride - 1;
        for (uint32_t i = 0; i < records && in->ok; i++, at += stride)
            read_surface(in, at, group, out);
        pp_pc_expect(in, at, 0, "a group's end record");
        check_cells(in, group, records);
    }
    return in->ok;
}

// The game stores 10000, 10001 and so on in place of its usual values.
static void replace(float *value, const float *usual, int count) {
    for (int i = 0; i < count; i++) {
        if (*value == (float)(10000 + i))
            *value = usual[i];
    }
}

static void replace_stand_ins(pp_pack_road *road) {
    enum { CHASE = 0, FIXED = 2 };
    replace(&road->look_offset, (float[]){-300, -375, -600}, 3);
    replace(&road->second_offset, (float[]){-300, -150, 150}, 3);
    road->projection = road->projection == 0       ? 448
                       : road->projection == 10001 ? 384
                                                   : road->projection;
    if (road->mode == CHASE)
        replace(&road->settings[0], (float[]){-500, -125}, 2);
    if (road->mode == FIXED)
        replace(&road->settings[0], (float[]){-0.5236f}, 1);
}

bool pp_pc_read_cameras(pp_pc_input *in, pp_pack_writer *out) {
    pp_pack_road road;
    _Static_assert(sizeof road == 128, "the game's record is kept");
    for (uint64_t at = 0; pp_pc_copy(in, at, &road, sizeof road, "a road or the end record");
         at += sizeof road) {
        if (road.flags & 1)
            break;
        const struct {
            const char *name;
            int32_t value, highest;
            unsigned field;
        } choices[] = {{"size class", road.size_class, 3, 0x48},
                       {"height rule", road.height_rule, 5, 0x50},
                       {"mode", road.mode, 5, 0x6C}};
        for (size_t i = 0; i < PP_COUNT(choices); i++) {
            if (choices[i].value < 0 || choices[i].value > choices[i].highest)
                pp_pc_break(in, at + choices[i].field, "a road's %s must be 0 to %d, not %d",
                            choices[i].name, choices[i].highest, choices[i].value);
        }
        pp_pc_floats(in, at, (float[16]){0}, 16); // refuses boxes that are not numbers
        replace_stand_ins(&road);
        PP_PACK_ADD(out, "ROAD", road);
    }
    return in->ok;
}

bool pp_pc_read_fog(pp_pc_input *in, pp_pack_writer *out) {
    enum { SETTINGS_SIZE = 0x18, ZONE_SIZE = 10 };
    static const struct {
        const char *tag;
        uint8_t stride;
    } arrays[] = {{"FWAL", 12}, {"FQAD", 24}, {"FSPH", 16}, {"FCYL", 16}, {"FZON", ZONE_SIZE}};
    uint64_t at = 12, zones = 0;
    pp_pc_span(in, 0, 1, at, "the header");
    for (size_t i = 0; i < PP_COUNT(arrays); i++) {
        size_t count = pp_pc_u16(in, 2 * i), stride = arrays[i].stride;
        pp_pack_add(out, arrays[i].tag, pp_pc_span(in, at, count, stride, "the fog's shapes"),
                    stride, count);
        zones = at;
        at += count * stride;
    }
    uint64_t settings = (at + 3) / 4 * 4;
    size_t count = settings < in->cursor.size ? (in->cursor.size - settings) / SETTINGS_SIZE : 0;
    pp_pack_add(out, "FSET", pp_pc_span(in, settings, count, SETTINGS_SIZE, "the fog's settings"),
                SETTINGS_SIZE, count);
    for (; zones < at && in->ok; zones += ZONE_SIZE) {
        if (pp_pc_u16(in, zones + 8) >= count)
            pp_pc_break(in, zones + 8, "a zone must name one of %zu settings", count);
    }
    return in->ok;
}
