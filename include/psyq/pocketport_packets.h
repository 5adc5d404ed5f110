// libgpu's packets, and the macros that fill and link them. Games get it through <libgpu.h>.
//
//     static POLY_F3 triangle;    // it must stay where it is until it has been drawn
//     setPolyF3(&triangle);
//     setRGB0(&triangle, 255, 128, 0);
//     setXY3(&triangle, 160, 40, 60, 200, 260, 200);
//     addPrim(&ot[depth], &triangle);
//
// A packet is a tag and then the words that go to the GPU. The tag holds their count and a link to
// the next packet. In the `console` layout it is Sony's one word, with a 24-bit link. In the `wide`
// layout it is psyz's two u_longs, so an ordering table must be declared as OT_TYPE.
//
// Where u_long has 64 bits, a primitive's words are still packed, and the DR_ packets keep one word
// in each u_long of `code`. A packet of your own may be either: it is read as packed if it starts
// with a primitive, or with a setting that has another setting or a primitive in the next 32 bits.
#ifndef PP_PSYQ_POCKETPORT_PACKETS_H
#define PP_PSYQ_POCKETPORT_PACKETS_H

#include "../pocketport/internal/check.h"
#include "pocketport_types.h"

#ifdef PP_LAYOUT_CONSOLE

#define O_TAG u_long tag
typedef u_long OT_TYPE;

typedef struct {
    unsigned addr : 24;
    unsigned len : 8;
    u_char r0, g0, b0, code;
} P_TAG;

#else

#define O_TAG u_long tag, len
typedef struct {
    O_TAG;
} OT_TYPE;

typedef struct {
    u_long addr, len;
    u_char r0, g0, b0, code;
} P_TAG;

#endif

typedef struct {
    u_char r0, g0, b0, code;
} P_CODE;

// The words that primitives are made of. `spare` names a byte or half that the GPU may ignore.
#define PP_COLOUR(n, spare) u_char r##n, g##n, b##n, spare
#define PP_POINT(n) short x##n, y##n
#define PP_TEXEL(n, spare)                                                                         \
    u_char u##n, v##n;                                                                             \
    u_short spare
#define PP_HEAD                                                                                    \
    O_TAG;                                                                                         \
    PP_COLOUR(0, code);                                                                            \
    PP_POINT(0)

// F is flat, G has a colour at each corner and T is textured. A quad's corners run in a Z.
// clang-format off
typedef struct { PP_HEAD; PP_POINT(1); PP_POINT(2); } POLY_F3;
typedef struct { PP_HEAD; PP_POINT(1); PP_POINT(2); PP_POINT(3); } POLY_F4;

typedef struct {
    PP_HEAD;     PP_TEXEL(0, clut);
    PP_POINT(1); PP_TEXEL(1, tpage);
    PP_POINT(2); PP_TEXEL(2, pad1);
} POLY_FT3;

typedef struct {
    PP_HEAD;     PP_TEXEL(0, clut);
    PP_POINT(1); PP_TEXEL(1, tpage);
    PP_POINT(2); PP_TEXEL(2, pad1);
    PP_POINT(3); PP_TEXEL(3, pad2);
} POLY_FT4;

typedef struct {
    PP_HEAD;
    PP_COLOUR(1, pad1); PP_POINT(1);
    PP_COLOUR(2, pad2); PP_POINT(2);
} POLY_G3;

typedef struct {
    PP_HEAD;
    PP_COLOUR(1, pad1); PP_POINT(1);
    PP_COLOUR(2, pad2); PP_POINT(2);
    PP_COLOUR(3, pad3); PP_POINT(3);
} POLY_G4;

typedef struct {
    PP_HEAD;                       PP_TEXEL(0, clut);
    PP_COLOUR(1, p1); PP_POINT(1); PP_TEXEL(1, tpage);
    PP_COLOUR(2, p2); PP_POINT(2); PP_TEXEL(2, pad2);
} POLY_GT3;

typedef struct {
    PP_HEAD;                       PP_TEXEL(0, clut);
    PP_COLOUR(1, p1); PP_POINT(1); PP_TEXEL(1, tpage);
    PP_COLOUR(2, p2); PP_POINT(2); PP_TEXEL(2, pad2);
    PP_COLOUR(3, p3); PP_POINT(3); PP_TEXEL(3, pad3);
} POLY_GT4;

// Lines through 2, 3 or 4 points. `pad` is the word that ends the longer ones.
typedef struct { PP_HEAD; PP_POINT(1); } LINE_F2;
typedef struct { PP_HEAD; PP_POINT(1); PP_POINT(2); uint32_t pad; } LINE_F3;
typedef struct { PP_HEAD; PP_POINT(1); PP_POINT(2); PP_POINT(3); uint32_t pad; } LINE_F4;
typedef struct { PP_HEAD; PP_COLOUR(1, p1); PP_POINT(1); } LINE_G2;

typedef struct {
    PP_HEAD;
    PP_COLOUR(1, p1); PP_POINT(1);
    PP_COLOUR(2, p2); PP_POINT(2);
    uint32_t pad;
} LINE_G3;

typedef struct {
    PP_HEAD;
    PP_COLOUR(1, p1); PP_POINT(1);
    PP_COLOUR(2, p2); PP_POINT(2);
    PP_COLOUR(3, p3); PP_POINT(3);
    uint32_t pad;
} LINE_G4;

// Sprites take their texture page from the last DR_TPAGE, DR_MODE, environment or textured polygon.
typedef struct { PP_HEAD; PP_TEXEL(0, clut); short w, h; } SPRT;
typedef struct { PP_HEAD; PP_TEXEL(0, clut); } SPRT_16;
typedef struct { PP_HEAD; PP_TEXEL(0, clut); } SPRT_8;
typedef struct { PP_HEAD; short w, h; } TILE;
typedef struct { PP_HEAD; } TILE_16;
typedef struct { PP_HEAD; } TILE_8;
typedef struct { PP_HEAD; } TILE_1;

// Packets that change the GPU's settings or move pixels. The SetDraw calls fill them.
typedef struct { O_TAG; u_long code[15]; } DR_ENV;
typedef struct { O_TAG; u_long code[2]; } DR_MODE;
typedef struct { O_TAG; u_long code[2]; } DR_TWIN;
typedef struct { O_TAG; u_long code[2]; } DR_AREA;
typedef struct { O_TAG; u_long code[2]; } DR_OFFSET;
typedef struct { O_TAG; u_long code[2]; } DR_STP;
typedef struct { O_TAG; u_long code[1]; } DR_TPAGE;
typedef struct { O_TAG; u_long code[5]; } DR_MOVE;
// `p` holds up to 24 packed pixels.
typedef struct { O_TAG; u_long code[3]; uint32_t p[13 * sizeof(u_long) / 4]; } DR_LOAD;
// clang-format on

#undef PP_COLOUR
#undef PP_POINT
#undef PP_TEXEL
#undef PP_HEAD

// The tag, of a packet or of an ordering table's entry. It is reached through a type that ends
// where an entry does, or the compiler would take the last entry for too small.
#ifdef PP_LAYOUT_CONSOLE
typedef struct __attribute__((__may_alias__)) {
    unsigned addr : 24;
    unsigned len : 8;
} pp_tag;
#else
typedef struct __attribute__((__may_alias__)) {
    u_long addr, len;
} pp_tag;
#endif

#ifdef POCKETPORT_CHECKS
#define PP_SET_TAG(p, field, value, check)                                                         \
    __extension__({                                                                                \
        pp_tag *pp_target = (pp_tag *)(p);                                                         \
        pp_target->field = (value);                                                                \
        check(pp_target);                                                                          \
    })
#else
#define PP_SET_TAG(p, field, value, check) (((pp_tag *)(p))->field = (value))
#endif

#define setlen(p, words) PP_SET_TAG(p, len, (u_char)(words), pp_check_sized)
#define getlen(p) ((u_char)((pp_tag *)(p))->len)
#define setaddr(p, link) PP_SET_TAG(p, addr, (u_long)(link), pp_check_linked)
#define getaddr(p) ((u_long)((pp_tag *)(p))->addr)
#define setcode(p, command) (((P_TAG *)(p))->code = (u_char)(command))
#define getcode(p) ((u_char)((P_TAG *)(p))->code)

#define PP_END_OF_LIST 0xffffff
#if defined(PP_LAYOUT_CONSOLE) && defined(__XTENSA__)
// On an ESP32-S3 the low 24 bits of SRAM's addresses are above those of flash and PSRAM.
static inline void *pp_linked(u_long link) {
    return (void *)(link == PP_END_OF_LIST ? link
                                           : link | (link >= 0xC80000 ? 0x3F000000 : 0x3C000000));
}
#define nextPrim(p) pp_linked(getaddr(p))
#else
#define nextPrim(p) ((void *)getaddr(p))
#endif
#define isendprim(p) (getaddr(p) == PP_END_OF_LIST)
#define termPrim(p) setaddr(p, PP_END_OF_LIST)
#define catPrim(first, second) setaddr(first, second)

// What is added last to an entry is drawn first. These evaluate their arguments more than once.
#define addPrims(ot, first, last)                                                                  \
    (PP_CHECK(pp_check_add((void *)(ot), (void *)(first), (void *)(last))),                        \
     setaddr(last, getaddr(ot)), setaddr(ot, first))
#define addPrim(ot, p) addPrims(ot, p, p)

// Each of these makes a packet the primitive that it names.
#define PP_SET_KIND(p, words, command) (setlen(p, words), setcode(p, command))
#define PP_SET_POLYLINE(p, words, command) (PP_SET_KIND(p, words, command), (p)->pad = 0x55555555)
#define setPolyF3(p) PP_SET_KIND(p, 4, 0x20)
#define setPolyFT3(p) PP_SET_KIND(p, 7, 0x24)
#define setPolyF4(p) PP_SET_KIND(p, 5, 0x28)
#define setPolyFT4(p) PP_SET_KIND(p, 9, 0x2c)
#define setPolyG3(p) PP_SET_KIND(p, 6, 0x30)
#define setPolyGT3(p) PP_SET_KIND(p, 9, 0x34)
#define setPolyG4(p) PP_SET_KIND(p, 8, 0x38)
#define setPolyGT4(p) PP_SET_KIND(p, 12, 0x3c)
#define setLineF2(p) PP_SET_KIND(p, 3, 0x40)
#define setLineF3(p) PP_SET_POLYLINE(p, 5, 0x48)
#define setLineF4(p) PP_SET_POLYLINE(p, 6, 0x4c)
#define setLineG2(p) PP_SET_KIND(p, 4, 0x50)
// A spare byte is cleared where it could be taken for the line's end.
#define setLineG3(p) (PP_SET_POLYLINE(p, 7, 0x58), (p)->p2 = 0)
#define setLineG4(p) (PP_SET_POLYLINE(p, 9, 0x5c), (p)->p2 = 0, (p)->p3 = 0)
#define setTile(p) PP_SET_KIND(p, 3, 0x60)
#define setSprt(p) PP_SET_KIND(p, 4, 0x64)
#define setTile1(p) PP_SET_KIND(p, 2, 0x68)
#define setTile8(p) PP_SET_KIND(p, 2, 0x70)
#define setSprt8(p) PP_SET_KIND(p, 3, 0x74)
#define setTile16(p) PP_SET_KIND(p, 2, 0x78)
#define setSprt16(p) PP_SET_KIND(p, 3, 0x7c)

// Blending on, and shading of the texture off. Call them after the setter of the kind.
#define setSemiTrans(p, on) setcode(p, (getcode(p) & ~2) | ((on) ? 2 : 0))
#define setShadeTex(p, off) setcode(p, (getcode(p) & ~1) | ((off) ? 1 : 0))

// `depth` is 0, 1 or 2 for 4, 8 or 16 bits. `blend` is 0 for half of each, 1 to add, 2 to subtract
// and 3 to add a quarter. `x` is a multiple of 64 and `y` of 256; a palette's `x` of 16.
#define getTPage(depth, blend, x, y)                                                               \
    ((0x3ff & (x)) >> 6 | (0x100 & (y)) >> 4 | (3 & (blend)) << 5 | (3 & (depth)) << 7 |           \
     (0x200 & (y)) << 2)
#define getClut(x, y) ((0x3f0 & (x)) >> 4 | (y) << 6)
#define setTPage(p, depth, blend, x, y) ((p)->tpage = getTPage(depth, blend, x, y))
#define setClut(p, x, y) ((p)->clut = getClut(x, y))

// As Sony's are, these are bare comma expressions that assign from left to right.
#define PP_SET_RGB(p, n, r_, g_, b_) (p)->r##n = (r_), (p)->g##n = (g_), (p)->b##n = (b_)
#define PP_SET_XY(p, n, x_, y_) (p)->x##n = (x_), (p)->y##n = (y_)
#define PP_SET_UV(p, n, u_, v_) (p)->u##n = (u_), (p)->v##n = (v_)
#define setRGB0(p, r, g, b) PP_SET_RGB(p, 0, r, g, b)
#define setRGB1(p, r, g, b) PP_SET_RGB(p, 1, r, g, b)
#define setRGB2(p, r, g, b) PP_SET_RGB(p, 2, r, g, b)
#define setRGB3(p, r, g, b) PP_SET_RGB(p, 3, r, g, b)
#define setXY0(p, x, y) PP_SET_XY(p, 0, x, y)
#define setXY2(p, x0, y0, x1, y1) setXY0(p, x0, y0), PP_SET_XY(p, 1, x1, y1)
#define setXY3(p, x0, y0, x1, y1, x2, y2) setXY2(p, x0, y0, x1, y1), PP_SET_XY(p, 2, x2, y2)
#define setXY4(p, x0, y0, x1, y1, x2, y2, x3, y3)                                                  \
    setXY3(p, x0, y0, x1, y1, x2, y2), PP_SET_XY(p, 3, x3, y3)
#define setXYWH(p, x, y, w, h) setXY4(p, x, y, (x) + (w), y, x, (y) + (h), (x) + (w), (y) + (h))
#define setWH(p, width, height) (p)->w = (width), (p)->h = (height)
#define setUV0(p, u, v) PP_SET_UV(p, 0, u, v)
#define setUV3(p, u0, v0, u1, v1, u2, v2)                                                          \
    setUV0(p, u0, v0), PP_SET_UV(p, 1, u1, v1), PP_SET_UV(p, 2, u2, v2)
#define setUV4(p, u0, v0, u1, v1, u2, v2, u3, v3)                                                  \
    setUV3(p, u0, v0, u1, v1, u2, v2), PP_SET_UV(p, 3, u3, v3)
#define setUVWH(p, u, v, w, h) setUV4(p, u, v, (u) + (w), v, u, (v) + (h), (u) + (w), (v) + (h))

// The GPU's words for the drawing mode and for a texture window, which may be NULL.
#define _get_mode(on_display, dither, tpage)                                                       \
    (0xe1000000 | (0x9ff & (tpage)) | ((dither) ? 0x200 : 0) | ((on_display) ? 0x400 : 0))
#define _get_tw(window)                                                                            \
    ((window) ? 0xe2000000 | (0xf8 & -(window)->w) >> 3 | (0xf8 & -(window)->h) << 2 |             \
                    (0xf8 & (window)->x) << 7 | (0xf8 & (window)->y) << 12                         \
              : 0)
#define _get_len(rect) (4 + ((rect)->w * (rect)->h + 1) / 2)

#define setDrawTPage(p, on_display, dither, tpage)                                                 \
    (setlen(p, 1), ((DR_TPAGE *)(p))->code[0] = _get_mode(on_display, dither, tpage))
#define setTexWindow(p, window) SetTexWindow((DR_TWIN *)(p), window)
#define setDrawStp(p, set_mask) SetDrawStp((DR_STP *)(p), set_mask)
#define setDrawMode(p, on_display, dither, tpage, window)                                          \
    SetDrawMode((DR_MODE *)(p), on_display, dither, tpage, window)
#define setDrawLoad(p, rect) SetDrawLoad(p, rect)

#endif
