// The graphics system over libgpu and libgte: double buffers, sprites, tile maps, a tree of
// coordinate systems, a camera, lights and TMD models. A GsSort call writes packets into the work
// area and links them into a table.
//
//     GsInitGraph(320, 240, GsOFSGPU, 0, 0), GsDefDispBuff(0, 0, 0, 240);
//     for (;;) {
//         int side = GsGetActiveBuff();
//         GsSetWorkBase(work[side]), GsClearOt(0, 0, &ot[side]);
//         GsSortSprite(&hero, &ot[side], 1);
//         VSync(0), GsSwapDispBuff();
//         GsSortClear(0, 0, 64, &ot[side]), GsDrawOt(&ot[side]);
//     }
#ifndef LIBGS_H
#define LIBGS_H

#include "libgte.h"

#include "libgpu.h"

PP_C_BEGIN

typedef unsigned char PACKET;

#ifdef PP_LAYOUT_CONSOLE
typedef struct {
    unsigned p : 24;
    unsigned num : 8;
} GsOT_TAG;
#else
typedef union {
    __extension__ struct { u_long p, num; };
    __extension__ struct {
        O_TAG; // psyz's names
    };
} GsOT_TAG;
#endif

typedef struct {
    u_long length; // the table has 1 << length entries
    GsOT_TAG *org; // the nearest, which is drawn last
    u_long offset; // the depth of that entry
    u_long point;  // the depth at which GsSortOt puts this table into another
    GsOT_TAG *tag; // where drawing starts
} GsOT;

#define PSBANK 0x80000000
#define ZRESOLUTION 0x3fff

// GsInitGraph's mode. The buffer's corner is added to points by the GPU, or else as they are
// sorted. GsRESET3 leaves the display on.
#define GsNONINTER 0
#define GsINTER 1
#define GsOFSGTE 0
#define GsOFSGPU 4
#define GsRESET0 0
#define GsRESET3 (3 << 4)

void GsInitGraph(u_short width, u_short height, u_short mode, u_short dither, u_short true_colour);
void GsDefDispBuff(u_short x0, u_short y0, u_short x1, u_short y1);
// These two tell the GPU nothing until the next swap.
void GsInitGraph2(u_short width, u_short height, u_short mode, u_short dither, u_short true_colour);
void GsDefDispBuff2(u_short x0, u_short y0, u_short x1, u_short y1);
// Shows the active buffer, and makes the other one active.
void GsSwapDispBuff(void);
int GsGetActiveBuff(void);
// Fills the active buffer, at once or first in a table. It has one packet for each buffer.
void GsClearDispArea(u_char r, u_char g, u_char b);
void GsSortClear(u_char r, u_char g, u_char b, GsOT *ot);

// The clip and origin, from a buffer's corner. These two last, from the next swap or
// GsSetDrawBuff call on.
void GsSetClip2D(RECT *clip);
void GsSetOrign(long x, long y);
void GsSetDrawBuffClip(void);
void GsSetDrawBuffOffset(void);
// These hold from now until the next swap. GsSetClip2 only writes GsDRAWENV.
void GsSetClip(RECT *clip);
DRAWENV *GsSetClip2(RECT *clip);
void GsSetOffset(long x, long y);

// Scanlines, on root counter 1.
void GsInitVcount(void);
long GsGetVcount(void);
void GsClearVcount(void);

// The wide layout's packets are longer, so a work area must be too.
void GsSetWorkBase(PACKET *base);
PACKET *GsGetWorkBase(void);
// Whatever is then sorted at a depth outside the table is left out, with a warning.
void GsClearOt(u_short offset, u_short point, GsOT *ot);
void GsDrawOt(GsOT *ot);
void GsDrawOtIO(GsOT *ot);
GsOT *GsSortOt(GsOT *from, GsOT *into);
// Makes `to` a list of the table's packets without its empty entries. NULL if there are none.
GsOT *GsCutOt(GsOT *from, GsOT *to);

// Bits of any `attribute`: the way to blend, blending on, and hidden.
#define GsAZERO (0 << 28)
#define GsAONE (1 << 28)
#define GsATWO (2 << 28)
#define GsATHREE (3 << 28)
#define GsALON (1 << 30)
#define GsAON GsALON
#define GsDOFF (1u << 31)
// For sprites and maps: no rotation, scale or flip. GsLOFF ignores r, g and b; bits 24 and 25 are
// the texture's depth; and bits 23 and 22 flip a sprite across and down.
#define GsROTOFF (1 << 27)
#define GsPERS (1 << 26)
// For a GsSort...B call: the GPU's own mirroring of a rectangle, which reads back from u or v.
#define GsHFLIP 1
#define GsVFLIP 2

typedef struct {
    u_long attribute;
    short x, y;
    u_short w, h;
    u_short tpage; // only its place counts
    u_char u, v;
    short cx, cy; // the palette
    u_char r, g, b;
    short mx, my; // the point of the picture that lies at x, y, and about which it turns
    short scalex, scaley;
    pp_gte_long rotate; // ONE is a degree
} GsSPRITE;

typedef struct {
    u_char u, v;
    u_short cba;  // from getClut
    u_short flag; // bit 1 flips across, and bit 0 down
    u_short tpage;
} GsCELL;

typedef struct {
    u_char cellw, cellh; // 0 means 256
    u_short ncellw, ncellh;
    GsCELL *base;
    u_short *index; // 0xffff for no cell
} GsMAP;

// A window of w by h on a map that repeats for ever. The rest is as for a sprite.
typedef struct {
    u_long attribute;
    short x, y, w, h;
    short scrollx, scrolly;
    u_char r, g, b;
    GsMAP *map;
    short mx, my;
    short scalex, scaley;
    pp_gte_long rotate;
} GsBG;

typedef struct {
    u_long attribute;
    short x0, y0, x1, y1;
    u_char r, g, b;
} GsLINE;

typedef struct {
    u_long attribute;
    short x0, y0, x1, y1;
    u_char r0, g0, b0, r1, g1, b1;
} GsGLINE;

typedef struct {
    u_long attribute;
    short x, y;
    u_short w, h;
    u_char r, g, b;
} GsBOXF;

// A turned, scaled or flipped GsSortSprite leaves its matrix in the GTE. The Flip call ignores
// scale and rotation, and the Fast ones also the flips, mx and my.
void GsSortSprite(GsSPRITE *sprite, GsOT *ot, u_short depth);
void GsSortFlipSprite(GsSPRITE *sprite, GsOT *ot, u_short depth);
void GsSortFastSprite(GsSPRITE *sprite, GsOT *ot, u_short depth);
void GsSortSpriteB(GsSPRITE *sprite, GsOT *ot, u_short depth, u_short mirrors);
void GsSortFastSpriteB(GsSPRITE *sprite, GsOT *ot, u_short depth, u_short mirrors);
void GsSortLine(GsLINE *line, GsOT *ot, u_short depth);
void GsSortGLine(GsGLINE *line, GsOT *ot, u_short depth);
void GsSortBoxFill(GsBOXF *box, GsOT *ot, u_short depth);
// Sorts a copy of a polygon, line, tile or sprite of libgpu.
void GsSortPoly(void *primitive, GsOT *ot, u_short depth);

void GsSortBg(GsBG *bg, GsOT *ot, u_short depth);
// With no flip, scale or rotation.
void GsSortFastBg(GsBG *bg, GsOT *ot, u_short depth);
// A map of N by N cells over the whole screen, with no tint, flip, scale or rotation. Its packets
// are in `work`, of ((width / N + 1) * (height / N + 2) * 6 + 4) * 2 + 2 u_longs.
void GsInitFixBg16(GsBG *bg, u_long *work);
void GsSortFixBg16(GsBG *bg, u_long *work, GsOT *ot, u_short depth);
void GsInitFixBg32(GsBG *bg, u_long *work);
void GsSortFixBg32(GsBG *bg, u_long *work, GsOT *ot, u_short depth);

typedef struct {
    u_long pmode; // the depth, plus 8 for a palette. Without one, its five fields are left alone
    short px, py;
    u_short pw, ph;
    u_long *pixel;
    short cx, cy;
    u_short cw, ch;
    u_long *clut;
} GsIMAGE;

// `tim` points past the file's first word, or past its first u_long.
void GsGetTimInfo(u_long *tim, GsIMAGE *image);

typedef struct {
    VECTOR scale;
    SVECTOR rotate;
    VECTOR trans;
} GsCOORD2PARAM;

typedef struct _GsCOORDINATE2 {
    u_long flg;           // clear it when `coord` changes; else the frame in which `workm` did
    MATRIX coord;         // to the parent
    MATRIX workm;         // to the world
    GsCOORD2PARAM *param; // for the game
    struct _GsCOORDINATE2 *super, *sub;
} GsCOORDINATE2;

#define WORLD NULL
#define SCREEN ((GsCOORDINATE2 *)1)

typedef struct {
    MATRIX view;
    GsCOORDINATE2 *super;
} GsVIEW2;

typedef struct {
    pp_gte_long vpx, vpy, vpz; // the eye
    pp_gte_long vrx, vry, vrz; // what it looks at
    pp_gte_long rz;            // its roll; ONE is a degree
    GsCOORDINATE2 *super;
} GsRVIEW2;

// Moves the origin to the middle of the screen.
void GsInit3D(void);
void GsSetProjection(long distance);
// Each only sets its variable: no sort reads them, as on the console.
void GsSetNearClip(long depth);
void GsSetFarClip(long depth);
// The Ref calls give 1 if their two points are the same. The L one is more precise.
int GsSetView2(GsVIEW2 *view);
int GsSetRefView2(GsRVIEW2 *view);
int GsSetRefView2L(GsRVIEW2 *view);
// Scales the view that was last set.
void GsScaleScreen(SVECTOR *scale);

void GsInitCoordinate2(GsCOORDINATE2 *parent, GsCOORDINATE2 *system);
void GsInitCoord2param(GsCOORD2PARAM *param);
// From a system to the world (w) and to the screen (s).
void GsGetLw(GsCOORDINATE2 *system, MATRIX *to_world);
void GsGetLs(GsCOORDINATE2 *system, MATRIX *to_screen);
void GsGetLws(GsCOORDINATE2 *system, MATRIX *to_world, MATRIX *to_screen);
void GsSetLsMatrix(MATRIX *to_screen);
// a times b, with their translations: into `out`, into b, and into a.
void GsMulCoord0(MATRIX *a, MATRIX *b, MATRIX *out);
void GsMulCoord2(MATRIX *a, MATRIX *b);
void GsMulCoord3(MATRIX *a, MATRIX *b);

typedef struct {
    int vx, vy, vz; // the way in which the light travels
    u_char r, g, b;
} GsF_LIGHT;

typedef struct {
    short dqa; // fog is dqb / ONE + 16 * dqa * distance / depth, and whole at ONE
    pp_gte_long dqb;
    u_char rfc, gfc, bfc;
} GsFOGPARAM;

#define GsLMODE_NORMAL 0
#define GsLMODE_FOG 1
#define GsLMODE_LOFF 2
#define GsLMODE_NORMAL_FOG 3

// `id` is 0 to 2. Gives -1 for a light with no direction.
int GsSetFlatLight(int id, GsF_LIGHT *light);
// ONE is white.
void GsSetAmbient(long r, long g, long b);
void GsSetLightMode(int mode);
void GsSetFogParam(GsFOGPARAM *fog);
// Turns the lights for an object. The second overwrites its argument and the GTE's rotation.
void GsSetLightMatrix(MATRIX *to_world);
void GsSetLightMatrix2(MATRIX *to_world);

typedef struct {
    short offx, offy;
} _GsPOSITION;

extern DRAWENV GsDRAWENV;
extern DISPENV GsDISPENV;
extern pp_gte_long HWD0, VWD0; // the screen's size
extern RECT CLIP2;
extern _GsPOSITION POSITION;
extern short PSDIDX;                   // the active buffer
extern u_long PSDCNT;                  // the frame, which is never 0
extern short PSDBASEX[2], PSDBASEY[2]; // the buffers' corners, or 0 with GsOFSGPU
extern PACKET *GsOUT_PACKET_P;
extern MATRIX GsIDMATRIX, GsIDMATRIX2; // the second corrects for the shape of a pixel
extern MATRIX GsWSMATRIX, GsWSMATRIX_ORG, GsLIGHTWSMATRIX;
extern MATRIX GsLSMATRIX; // for the game
extern int GsLIGHT_MODE;
extern pp_gte_long GsCLIP3near, GsCLIP3far;

#define GsUpdateCoord() (PSDCNT = PSDCNT + 1 ? PSDCNT + 1 : 1)
#define GsIncFrame() (GsUpdateCoord(), PSDIDX = !PSDIDX)

PP_C_END

#include "pocketport_tmd.h"

#endif
