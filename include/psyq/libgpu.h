// Drawing: environments, ordering tables, image transfers, TIM and TMD files, and the debug font.
// The primitives and their macros are in pocketport_packets.h, which this includes.
//
//     ClearOTagR(ot, OT_LENGTH);
//     addPrim(&ot[depth], &triangle);
//     VSync(0);
//     PutDispEnv(&shown), PutDrawEnv(&hidden);
//     DrawOTag(&ot[OT_LENGTH - 1]);
//
// Drawing takes none of the console's time: a list or image has been read when its call returns.
#ifndef LIBGPU_H
#define LIBGPU_H

#include "pocketport_packets.h"
#ifdef PP_LAYOUT_CONSOLE // Sony's needs it first, and the community's copy includes it
#include "libgte.h"
#endif

PP_C_BEGIN

#define WAIT_TIME 0x800000 // a time-out for a polling loop, in turns
#define FNT_MAX_ID 8
#define FNT_MAX_SPRT 1024

typedef struct {
    short x, y, w, h;
} RECT;

typedef struct {
    int x, y, w, h;
} RECT32;

typedef struct {
    RECT clip;
    short ofs[2]; // added to every point
    RECT tw;      // the texture window
    u_short tpage;
    u_char dtd;  // dither
    u_char dfe;  // draw on the field that is being shown too
    u_char isbg; // clear `clip` to the colour below when the environment is put
    u_char r0, g0, b0;
    DR_ENV dr_env;
} DRAWENV;

typedef struct {
    RECT disp;   // in VRAM. Its size picks the display mode
    RECT screen; // on the television, which is 256 by 240. A size of 0 means all of it
    u_char isinter, isrgb24;
    u_char pad0, pad1;
} DISPENV;

#ifdef __psyz // what comes before the pixels of a picture in Symphony of the Night
typedef struct PixPattern {
    u_char w, h, x, y;
} PixPattern;
#endif

// It points into the file. `mode` is the depth (0 to 3 for 4, 8, 16, 24 bits), plus 8 for a
// palette.
typedef struct {
    u_long mode;
    RECT *crect; // NULL without a palette
    u_long *caddr;
    RECT *prect;
    u_long *paddr;
} TIM_IMAGE;

#define setRECT(r, x_, y_, w_, h_) (r)->x = (x_), (r)->y = (y_), (r)->w = (w_), (r)->h = (h_)
#define limitRange(x, low, high) ((x) = (x) < (low) ? (low) : (x) > (high) ? (high) : (x))
// NOLINTNEXTLINE(bugprone-macro-parentheses): `op` is an operator, such as +=.
#define applyVector(v, x, y, z, op) (v)->vx op(x), (v)->vy op(y), (v)->vz op(z)
#define setVector(v, x, y, z) applyVector(v, x, y, z, =)
#define copyVector(to, from) applyVector(to, (from)->vx, (from)->vy, (from)->vz, =)
#define addVector(to, from) applyVector(to, (from)->vx, (from)->vy, (from)->vz, +=)

// Mode 0 resets the GPU and turns the display off; 3 forgets the environments but leaves the GPU as
// it is; 1 only abandons a command that was begun.
int ResetGraph(int mode);
// Level 1 reports a rectangle that leaves VRAM, and level 2 prints every one. Gives the old level.
int SetGraphDebug(int level);
int GetGraphDebug(void);
int GetGraphType(void);
int SetGraphReverse(int mode);
int SetGraphQueue(int mode);
void SetDispMask(int on);
// Which field a 480-line display is showing. In other modes, whether the scanline is odd.
int GetODE(void);

// Lets a moment pass, in which the callback runs, and gives 0: nothing is left to draw.
int DrawSync(int mode);
PP_UNPROTOTYPED_BEGIN
// The function is called when drawing or a transfer has ended. Gives the one before.
u_long DrawSyncCallback(void (*callback)());
PP_UNPROTOTYPED_END
int IsIdleGPU(int max_count);
// Gives the rest of the list being drawn, which is always NULL.
u_long *BreakDraw(void);
void ContinueDraw(u_long *inserted, u_long *rest);

DRAWENV *SetDefDrawEnv(DRAWENV *env, int x, int y, int w, int h);
DISPENV *SetDefDispEnv(DISPENV *env, int x, int y, int w, int h);
DRAWENV *PutDrawEnv(DRAWENV *env);
DISPENV *PutDispEnv(DISPENV *env);
// The environments last put.
DRAWENV *GetDrawEnv(DRAWENV *env);
DISPENV *GetDispEnv(DISPENV *env);

// Empties a table that is drawn from its first entry, or (R) from its last.
OT_TYPE *ClearOTag(OT_TYPE *ot, int count);
OT_TYPE *ClearOTagR(OT_TYPE *ot, int count);
// A list that loops, or has a null link, is reported and given up.
void DrawOTag(OT_TYPE *first);
void DrawOTagIO(OT_TYPE *first);
void DrawOTagEnv(OT_TYPE *first, DRAWENV *env);
int DrawOTag2(OT_TYPE *first);
void DrawPrim(void *p);

void AddPrim(void *ot, void *p);
void AddPrims(void *ot, void *first, void *last);
void CatPrim(void *first, void *second);
void TermPrim(void *p);
void *NextPrim(void *p);
int IsEndPrim(void *p);
// Makes `second`, which follows `first` in memory, a part of it. Gives -1 if that is over 16 words.
int MargePrim(void *first, void *second);

void SetPolyF3(POLY_F3 *p);
void SetPolyF4(POLY_F4 *p);
void SetPolyFT3(POLY_FT3 *p);
void SetPolyFT4(POLY_FT4 *p);
void SetPolyG3(POLY_G3 *p);
void SetPolyG4(POLY_G4 *p);
void SetPolyGT3(POLY_GT3 *p);
void SetPolyGT4(POLY_GT4 *p);
void SetLineF2(LINE_F2 *p);
void SetLineF3(LINE_F3 *p);
void SetLineF4(LINE_F4 *p);
void SetLineG2(LINE_G2 *p);
void SetLineG3(LINE_G3 *p);
void SetLineG4(LINE_G4 *p);
void SetSprt(SPRT *p);
void SetSprt8(SPRT_8 *p);
void SetSprt16(SPRT_16 *p);
void SetTile(TILE *p);
void SetTile1(TILE_1 *p);
void SetTile8(TILE_8 *p);
void SetTile16(TILE_16 *p);
void SetSemiTrans(void *p, int on);
void SetShadeTex(void *p, int off);
u_short GetTPage(int depth, int blend, int x, int y);
u_short GetClut(int x, int y);

void SetDrawEnv(DR_ENV *p, DRAWENV *env);
// A NULL `window` leaves the texture window as it is.
void SetDrawMode(DR_MODE *p, int on_display, int dither, int tpage, RECT *window);
void SetDrawTPage(DR_TPAGE *p, int on_display, int dither, int tpage);
void SetTexWindow(DR_TWIN *p, RECT *window);
void SetDrawArea(DR_AREA *p, RECT *area);
void SetDrawOffset(DR_OFFSET *p, u_short *offset);
// Whether what is drawn from here on has its mask bit set.
void SetDrawStp(DR_STP *p, int set_mask);
void SetDrawMove(DR_MOVE *p, RECT *from, int x, int y);
void SetDrawLoad(DR_LOAD *p, RECT *rect);
// Each fills a packet that restores the GPU's present setting.
void GetDrawMode(DR_MODE *p);
void GetTexWindow(DR_TWIN *p);
void GetDrawArea(DR_AREA *p);
void GetDrawOffset(DR_OFFSET *p);

// Transfers, of packed 16-bit pixels. They give -1 for an empty rectangle.
int LoadImage(RECT *rect, u_long *pixels);
int StoreImage(RECT *rect, u_long *pixels);
int MoveImage(RECT *rect, int x, int y);
int ClearImage(RECT *rect, u_char r, u_char g, u_char b);
// The same on both fields of an interlaced display.
int ClearImage2(RECT *rect, u_char r, u_char g, u_char b);
// On the console these three go round the queue. They do not run the DrawSync callback.
int LoadImage2(RECT *rect, u_long *pixels);
int StoreImage2(RECT *rect, u_long *pixels);
int MoveImage2(RECT *rect, int x, int y);
// Each gives the value for a primitive. `w` counts texels. LoadClut loads 256 colours,
// LoadClut2 16.
u_short LoadTPage(u_long *pixels, int depth, int blend, int x, int y, int w, int h);
u_short LoadClut(u_long *colours, int x, int y);
u_short LoadClut2(u_long *colours, int x, int y);

// ReadTIM steps through the TIMs that follow one another there, and gives NULL at anything else.
int OpenTIM(u_long *file);
TIM_IMAGE *ReadTIM(TIM_IMAGE *image);

// A polygon of a TMD model, with what it lacks left 0. `id` is its header's word.
#ifdef PP_PSYQ_LIBGTE_H // as with Sony's, <libgte.h> must come first
typedef struct {
    u_long id;
    u_char r0, g0, b0, p0, r1, g1, b1, p1, r2, g2, b2, p2, r3, g3, b3, p3;
    u_short tpage, clut;
    u_char u0, v0, u1, v1, u2, v2, u3, v3;
    SVECTOR x0, x1, x2, x3;
    SVECTOR n0, n1, n2, n3;
    SVECTOR *v_ofs, *n_ofs; // the object's tables, which the numbers below index
    u_short vert0, vert1, vert2, vert3;
    u_short norm0, norm1, norm2, norm3;
} TMD_PRIM;

// Gives the count of an object's polygons. ReadTMD steps through them, and then gives NULL.
int OpenTMD(u_long *file, int object);
TMD_PRIM *ReadTMD(TMD_PRIM *polygon);
#endif

// The debug font, of 8 by 8 capitals. It takes 32 by 32 pixels of VRAM at (x, y), and 16 for its
// palette 128 rows below.
void FntLoad(int x, int y);
// Opens a stream of up to `count` characters and gives its id. `background` is 1 for black and 2
// for a shade. With a `w` of 0, lines do not wrap.
int FntOpen(int x, int y, int w, int h, int background, int count);
// Makes a stream the default one, and sends the Dump calls there.
void SetDumpFnt(int id);
// Draws and empties a stream, or the default one for -1.
u_long *FntFlush(int id);

// The same in 16 by 16 characters, from Shift-JIS. The console's are in its ROM, so here only
// Latin letters, digits and signs have a shape; any other character is drawn as a box.
int KanjiFntOpen(int x, int y, int w, int h, int vram_x, int vram_y, int clut_x, int clut_y,
                 int background, int count);
u_long *KanjiFntFlush(int id);
void KanjiFntClose(void);
// A string as a 4-bit TIM, and the bytes that this takes.
int Krom2Tim(u_char *text, u_long *file, int x, int y, int clut_x, int clut_y, u_int ink,
             u_int paper);
int GetTimSize(u_char *text);

// FntPrint(format, ...) or FntPrint(id, format, ...). "~c900" in the text turns the rest red.
int FntPrint(const char *format, ...);
int KanjiFntPrint(const char *format, ...);
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PP_ID_OR_FORMAT(first, ...) (const char *)(intptr_t)(first)
#define PP_AFTER_FIRST(first, ...) __VA_ARGS__
#define FntPrint(...) FntPrint(PP_ID_OR_FORMAT(__VA_ARGS__, 0), PP_AFTER_FIRST(__VA_ARGS__, 0))
#define KanjiFntPrint(...)                                                                         \
    KanjiFntPrint(PP_ID_OR_FORMAT(__VA_ARGS__, 0), PP_AFTER_FIRST(__VA_ARGS__, 0))
// NOLINTEND(bugprone-macro-parentheses)

// Where the Dump calls and macros print. It starts as printf.
extern int (*GPU_printf)(const char *format, ...);
void DumpOTag(OT_TYPE *first);
void DumpDrawEnv(DRAWENV *env);
void DumpDispEnv(DISPENV *env);
void DumpTPage(u_short tpage);
void DumpClut(u_short clut);
// Gives 0 if a packet's length suits its command; or else prints why, after `label`, and gives -1.
int CheckPrim(char *label, OT_TYPE *p);

#define PP_DUMP_PAIR(a, b, end) GPU_printf("(%d,%d)" end, a, b)
#define PP_DUMP_RGB(p, n) GPU_printf("(%3d,%3d,%3d)\n", (p)->r##n, (p)->g##n, (p)->b##n)
#define PP_DUMP_XY(p, n, end) PP_DUMP_PAIR((p)->x##n, (p)->y##n, end)
#define PP_DUMP_UV(p, n, end) PP_DUMP_PAIR((p)->u##n, (p)->v##n, end)
#define PP_DUMP_ROW(row) GPU_printf("\t%5d,%5d,%5d\n", (row)[0], (row)[1], (row)[2])
#define dumpTPage(tpage) DumpTPage(tpage)
#define dumpClut(clut) DumpClut(clut)
#define dumpRECT(r) (PP_DUMP_PAIR((r)->x, (r)->y, "-"), dumpWH(r))
#define dumpWH(p) PP_DUMP_PAIR((p)->w, (p)->h, "\n")
#define dumpXY0(p) PP_DUMP_XY(p, 0, "\n")
#define dumpXY2(p) (PP_DUMP_XY(p, 0, "-"), PP_DUMP_XY(p, 1, "\n"))
#define dumpXY3(p) (PP_DUMP_XY(p, 0, "-"), PP_DUMP_XY(p, 1, "-"), PP_DUMP_XY(p, 2, "\n"))
#define dumpXY4(p)                                                                                 \
    (PP_DUMP_XY(p, 0, "-"), PP_DUMP_XY(p, 1, "-"), PP_DUMP_XY(p, 2, "-"), PP_DUMP_XY(p, 3, "\n"))
#define dumpUV0(p) PP_DUMP_UV(p, 0, "\n")
#define dumpUV3(p) (PP_DUMP_UV(p, 0, "-"), PP_DUMP_UV(p, 1, "-"), PP_DUMP_UV(p, 2, "\n"))
#define dumpUV4(p)                                                                                 \
    (PP_DUMP_UV(p, 0, "-"), PP_DUMP_UV(p, 1, "-"), PP_DUMP_UV(p, 2, "-"), PP_DUMP_UV(p, 3, "\n"))
#define dumpRGB0(p) PP_DUMP_RGB(p, 0)
#define dumpRGB1(p) PP_DUMP_RGB(p, 1)
#define dumpRGB2(p) PP_DUMP_RGB(p, 2)
#define dumpRGB3(p) PP_DUMP_RGB(p, 3)
#define dumpVector(label, v)                                                                       \
    GPU_printf("%s=(%d,%d,%d)\n", label, (int)(v)->vx, (int)(v)->vy, (int)(v)->vz)
#define dumpMatrix(matrix)                                                                         \
    (PP_DUMP_ROW((matrix)->m[0]), PP_DUMP_ROW((matrix)->m[1]), PP_DUMP_ROW((matrix)->m[2]))

PP_C_END

#endif
