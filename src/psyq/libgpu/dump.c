// Packets and environments in words, for debugging.
#include <stdio.h>

#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/packet.h"

int (*GPU_printf)(const char *format, ...) = printf;

void DumpTPage(u_short tpage) {
    GPU_printf("tpage: (%d,%d,%d,%d)\n", tpage >> 7 & 3, tpage >> 5 & 3, (tpage & 0xF) * 64,
               (tpage & 0x10 ? 256 : 0) + (tpage & 0x800 ? 512 : 0));
}

void DumpClut(u_short clut) {
    GPU_printf("clut: (%d,%d)\n", clut % 64 * 16, clut / 64);
}

static void dump_rect(const char *name, const RECT *rect) {
    GPU_printf("%s: ", name);
    dumpRECT(rect);
}

void DumpDrawEnv(DRAWENV *env) {
    dump_rect("clip", &env->clip);
    GPU_printf("ofs: (%d,%d)\n", env->ofs[0], env->ofs[1]);
    dump_rect("tw", &env->tw);
    GPU_printf("dtd: %d\ndfe: %d\n", env->dtd, env->dfe);
    DumpTPage(env->tpage);
}

void DumpDispEnv(DISPENV *env) {
    dump_rect("disp", &env->disp);
    dump_rect("screen", &env->screen);
    GPU_printf("isinter: %d\nisrgb24: %d\n", env->isinter, env->isrgb24);
}

typedef struct kind {
    const char *name;
    uint8_t code, length;
} kind;

static const kind kinds[] = {
    {"POLY_F3", 0x20, 4}, {"POLY_FT3", 0x24, 7}, {"POLY_F4", 0x28, 5}, {"POLY_FT4", 0x2C, 9},
    {"POLY_G3", 0x30, 6}, {"POLY_GT3", 0x34, 9}, {"POLY_G4", 0x38, 8}, {"POLY_GT4", 0x3C, 12},
    {"LINE_F2", 0x40, 3}, {"LINE_F3", 0x48, 5},  {"LINE_F4", 0x4C, 6}, {"LINE_G2", 0x50, 4},
    {"LINE_G3", 0x58, 7}, {"LINE_G4", 0x5C, 9},  {"TILE", 0x60, 3},    {"SPRT", 0x64, 4},
    {"TILE_1", 0x68, 2},  {"TILE_8", 0x70, 2},   {"SPRT_8", 0x74, 3},  {"TILE_16", 0x78, 2},
    {"SPRT_16", 0x7C, 3},
};

// NULL for a packet that is not a primitive.
static const kind *kind_of(const void *packet) {
    for (size_t i = 0; getlen(packet) > 0 && i < PP_COUNT(kinds); i++) {
        if (kinds[i].code == (getcode(packet) & ~3))
            return &kinds[i];
    }
    return NULL;
}

static void dump_packet(const void *packet) {
    uint32_t words[PP_PACKET_MAX_WORDS];
    size_t count = pp_packet_words(packet, words);
    const kind *found = kind_of(packet);
    GPU_printf("%p %s:", packet, found ? found->name : "packet");
    for (size_t i = 0; i < count; i++)
        GPU_printf(" %08x", (unsigned)words[i]);
    GPU_printf("\n");
}

void DumpOTag(OT_TYPE *first) {
    pp_packet_walk(first, dump_packet, __func__);
}

int CheckPrim(char *label, OT_TYPE *p) {
    const kind *found = kind_of(p);
    if (!found || found->length == getlen(p))
        return 0;
    GPU_printf("%s: a %s has %d words, but the one at %p says %d\n", label, found->name,
               found->length, (void *)p, getlen(p));
    return -1;
}
