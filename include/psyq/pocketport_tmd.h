// libgs's TMD models. Games get this through <libgs.h>.
//
//     GsMapModelingData((u_long *)(file + 4));
//     GsLinkObject4((u_long)(file + 12), &object, 0);
//     ...
//     GsGetLws(object.coord2, &to_world, &to_screen);
//     GsSetLightMatrix(&to_world), GsSetLsMatrix(&to_screen);
//     GsSortObject4(&object, &ot, 14 - ot.length, getScratchAddr(0));
//
// A file is made of 32-bit words, so where u_long has 64 bits a game must not step through it with
// a u_long pointer.
#ifndef PP_PSYQ_POCKETPORT_TMD_H
#define PP_PSYQ_POCKETPORT_TMD_H

#include "libgs.h"

PP_C_BEGIN

// An object in the file. GsMapModelingData makes its three places addresses; where an address does
// not fit, they count bytes from the object. pp_tmd_address(object, object->vertop) suits both.
#if UINTPTR_MAX == UINT32_MAX
typedef u_long *pp_tmd_place;
typedef u_long pp_tmd_count;
#define pp_tmd_address(object, place) ((void)(object), (void *)(place))
#else
typedef int32_t pp_tmd_place;
typedef uint32_t pp_tmd_count;
#define pp_tmd_address(object, place) ((void *)((char *)(object) + (place)))
#endif

struct TMD_STRUCT {
    pp_tmd_place vertop;
    pp_tmd_count vern;
    pp_tmd_place nortop;
    pp_tmd_count norn;
    pp_tmd_place primtop;
    pp_tmd_count primn, scale;
};

typedef struct {
    u_long attribute;
    GsCOORDINATE2 *coord2; // for the game: a sort uses the GTE's matrices as they are
    u_long *tmd;           // a struct TMD_STRUCT
    u_long id;
} GsDOBJ2;

typedef GsDOBJ2 GsDOBJ4;

typedef struct {
    u_long attribute;
    GsCOORDINATE2 *coord2;
    u_long *tmd;
    u_long *packet;
    u_long id;
} GsDOBJ5;

typedef struct {
    GsDOBJ2 *top;
    int nobj, maxobj;
} GsOBJTABLE2;

// An object's `attribute`, beside GsALON and GsDOFF. GsLLMOD makes GsFOG count in place of
// GsSetLightMode, GsLOFF turns lighting off, and GsDIVn cuts each polygon into 4 to the n pieces.
// GsLDIMn is the shine for the M routines. GsMATE turns it on. No sort reads the other two.
#define GsLDIM0 0
#define GsLDIM1 1
#define GsLDIM2 2
#define GsLDIM3 3
#define GsLDIM4 4
#define GsLDIM5 5
#define GsLDIM6 6
#define GsLDIM7 7
#define GsFOG (1 << 3)
#define GsMATE (1 << 4)
#define GsLLMOD (1 << 5)
#define GsLOFF (1 << 6)
#define GsZIGNR (1 << 7)
#define GsNBACKC (1 << 8)
#define GsDIV1 (1 << 9)
#define GsDIV2 (2 << 9)
#define GsDIV3 (3 << 9)
#define GsDIV4 (4 << 9)
#define GsDIV5 (5 << 9)

// `flags` is the file's second word. It does nothing to a file that it has seen.
void GsMapModelingData(u_long *flags);
// `objects` is the file's fourth word. The first half of a primitive's header becomes the length
// of the run of like primitives that it starts.
void GsLinkObject4(u_long objects, GsDOBJ2 *object, int index);
// It also clears the attribute.
void GsLinkObject5(u_long objects, GsDOBJ5 *object, int index);
// Gives the object room from `start` for both buffers' packets, and returns its end. A sort then
// writes only their points and, unless its light is off, their colours.
u_long *GsPresetObject(GsDOBJ5 *object, u_long *start);
// A polygon's entry is a quarter of its mean depth, less the table's offset, shifted right. One
// that faces away is left out, and so is an undivided one that is too near or too far off screen.
void GsSortObject4(GsDOBJ2 *object, GsOT *ot, int shift, u_long *scratch);
void GsSortObject5(GsDOBJ5 *object, GsOT *ot, int shift, u_long *scratch);
// The same, by the routines that the game has put in GsFCALL4 and GsFCALL5.
void GsSortObject4J(GsDOBJ2 *object, GsOT *ot, int shift, u_long *scratch);
void GsSortObject5J(GsDOBJ5 *object, GsOT *ot, int shift, u_long *scratch);

// The last object's attribute, in parts. The routines read GsTON (GsALON) and GsMATE_C (GsLDIMn).
extern u_long GsMATE_C, GsLMODE, GsLIGNR, GsLIOFF, GsNDIV, GsTON;
// For games with a sort of their own.
extern u_long GsZOVER, GsBACKC, GsTRATE, GsDISPON;

// The GsA4div routines cut a polygon that is nearer than z until its pieces are within w by h, or
// as often as its GsDIVn allows.
extern pp_gte_long GsADIVZ;
extern short GsADIVW, GsADIVH;
#define GsSetAzwh(z, w, h) GsADIVZ = (z), GsADIVW = (w), GsADIVH = (h);

typedef struct {
    short vx, vy, vz;
    u_char tu, tv;
} VERT;

typedef struct {
    short vx, vy, vz;
    u_char tu, tv;
    CVECTOR col;
} VERTC;

// A primitive's mode (`cd`), and the bit of its flags (`dummy`) for a colour at each corner. F is
// flat, G smooth, T textured and N unlit; a second G has that bit.
#define GsTMDFlagGRD 0x04
#define GPU_COM_F3 0x20
#define GPU_COM_G3 0x30
#define GPU_COM_TF3 0x24
#define GPU_COM_TG3 0x34
#define GPU_COM_F4 0x28
#define GPU_COM_G4 0x38
#define GPU_COM_TF4 0x2c
#define GPU_COM_TG4 0x3c
#define GPU_COM_NF3 0x21
#define GPU_COM_NG3 0x31
#define GPU_COM_NTF3 0x25
#define GPU_COM_NTG3 0x35
#define GPU_COM_NF4 0x29
#define GPU_COM_NG4 0x39
#define GPU_COM_NTF4 0x2d
#define GPU_COM_NTG4 0x3d

#define PP_HEAD u_char out, in, dummy, cd
#define PP_RGB(n, spare) u_char r##n, g##n, b##n, spare
#define PP_UV(n, spare)                                                                            \
    u_char tu##n, tv##n;                                                                           \
    u_short spare
#define PP_PLAIN                                                                                   \
    PP_HEAD;                                                                                       \
    PP_RGB(0, code)
#define PP_UV3(spare)                                                                              \
    PP_HEAD;                                                                                       \
    PP_UV(0, clut);                                                                                \
    PP_UV(1, tpage);                                                                               \
    PP_UV(2, spare)
#define PP_UV4                                                                                     \
    PP_UV3(p0);                                                                                    \
    PP_UV(3, p1)

// clang-format off
typedef struct { PP_PLAIN; u_short n0, v0, v1, v2; } TMD_P_F3;
typedef struct { PP_PLAIN; u_short n0, v0, v1, v2, v3, p; } TMD_P_F4;
typedef struct { PP_PLAIN; u_short n0, v0, n1, v1, n2, v2; } TMD_P_G3;
typedef struct { PP_PLAIN; u_short n0, v0, n1, v1, n2, v2, n3, v3; } TMD_P_G4;
typedef struct { PP_PLAIN; u_short v0, v1, v2, p; } TMD_P_NF3;
typedef struct { PP_PLAIN; u_short v0, v1, v2, v3; } TMD_P_NF4;
typedef struct { PP_PLAIN; PP_RGB(1, p1); PP_RGB(2, p2); u_short v0, v1, v2, p; } TMD_P_NG3;
typedef struct { PP_UV3(p); u_short n0, v0, v1, v2; } TMD_P_TF3;
typedef struct { PP_UV3(p); u_short n0, v0, n1, v1, n2, v2; } TMD_P_TG3;
typedef struct { PP_UV3(p0); PP_RGB(0, p1); u_short v0, v1, v2, p2; } TMD_P_TNF3;
typedef struct { PP_UV4; u_short n0, v0, v1, v2, v3, p2; } TMD_P_TF4;
typedef struct { PP_UV4; u_short n0, v0, n1, v1, n2, v2, n3, v3; } TMD_P_TG4;
typedef struct { PP_UV4; PP_RGB(0, p2); u_short v0, v1, v2, v3; } TMD_P_TNF4;
typedef struct {
    PP_PLAIN; PP_RGB(1, dummy1); PP_RGB(2, dummy2);
    u_short n0, v0, v1, v2;
} TMD_P_F3G;
typedef struct {
    PP_PLAIN; PP_RGB(1, dummy1); PP_RGB(2, dummy2);
    u_short n0, v0, n1, v1, n2, v2;
} TMD_P_G3G;
typedef struct {
    PP_PLAIN; PP_RGB(1, dummy1); PP_RGB(2, dummy2); PP_RGB(3, dummy3);
    u_short n0, v0, v1, v2, v3, dummy4;
} TMD_P_F4G;
typedef struct {
    PP_PLAIN; PP_RGB(1, dummy1); PP_RGB(2, dummy2); PP_RGB(3, dummy3);
    u_short n0, v0, n1, v1, n2, v2, n3, v3;
} TMD_P_G4G;
typedef struct {
    PP_PLAIN; PP_RGB(1, p1); PP_RGB(2, p2); PP_RGB(3, p3);
    u_short v0, v1, v2, v3;
} TMD_P_NG4;
typedef struct {
    PP_UV3(p0); PP_RGB(0, p1); PP_RGB(1, p2); PP_RGB(2, p3);
    u_short v0, v1, v2, p4;
} TMD_P_TNG3;
typedef struct {
    PP_UV4; PP_RGB(0, p2); PP_RGB(1, p3); PP_RGB(2, p4); PP_RGB(3, p5);
    u_short v0, v1, v2, v3;
} TMD_P_TNG4;
// clang-format on

#undef PP_HEAD
#undef PP_RGB
#undef PP_UV
#undef PP_PLAIN
#undef PP_UV3
#undef PP_UV4

// Routines, by [GsDivMODE_...][GsLMODE_...]. A sort warns of one that it needs and is NULL.
#define GsDivMODE_NDIV 0
#define GsDivMODE_DIV 1

PP_UNPROTOTYPED_BEGIN
typedef PACKET *(*pp_tmd_routine)();
PP_UNPROTOTYPED_END

typedef struct {
    pp_tmd_routine f3[2][3], nf3[2], g3[2][3], ng3[2], tf3[2][3], ntf3[2], tg3[2][3], ntg3[2];
    pp_tmd_routine f4[2][3], nf4[2], g4[2][3], ng4[2], tf4[2][3], ntf4[2], tg4[2][3], ntg4[2];
    pp_tmd_routine f3g[3], g3g[3], f4g[3], g4g[3];
} _GsFCALL;

extern _GsFCALL GsFCALL4, GsFCALL5;

// Each sorts `count` primitives of its kind into packets from `out` on, and returns their end. L is
// lit, LFG lit and fogged, and NL neither.
typedef PACKET *pp_tmd_lit(void *primitives, VERT *vertices, VERT *normals, PACKET *out, int count,
                           int shift, GsOT *ot, u_long *scratch);
typedef PACKET *pp_tmd_unlit(void *primitives, VERT *vertices, PACKET *out, int count, int shift,
                             GsOT *ot, u_long *scratch);

pp_tmd_lit GsTMDfastF3L, GsTMDfastF3LFG, GsTMDfastF3NL, GsTMDfastG3L, GsTMDfastG3LFG, GsTMDfastG3NL,
    GsTMDfastTF3L, GsTMDfastTF3LFG, GsTMDfastTF3NL, GsTMDfastTG3L, GsTMDfastTG3LFG, GsTMDfastTG3NL,
    GsTMDfastF4L, GsTMDfastF4LFG, GsTMDfastF4NL, GsTMDfastG4L, GsTMDfastG4LFG, GsTMDfastG4NL,
    GsTMDfastTF4L, GsTMDfastTF4LFG, GsTMDfastTF4NL, GsTMDfastTG4L, GsTMDfastTG4LFG, GsTMDfastTG4NL,
    GsTMDfastF3GL, GsTMDfastF3GLFG, GsTMDfastF3GNL, GsTMDfastG3GL, GsTMDfastG3GLFG, GsTMDfastG3GNL,
    GsTMDfastF4GL, GsTMDfastF4GLFG, GsTMDfastF4GNL, GsTMDfastG4GL, GsTMDfastG4GLFG, GsTMDfastG4GNL;
pp_tmd_unlit GsTMDfastNF3, GsTMDfastNG3, GsTMDfastTNF3, GsTMDfastTNG3, GsTMDfastNF4, GsTMDfastNG4,
    GsTMDfastTNF4, GsTMDfastTNG4;
// Shiny in light modes 2 and, with fog, 3.
pp_tmd_lit GsTMDfastF3M, GsTMDfastF3MFG, GsTMDfastG3M, GsTMDfastG3MFG, GsTMDfastTF3M,
    GsTMDfastTF3MFG, GsTMDfastTG3M, GsTMDfastTG3MFG, GsTMDfastF4M, GsTMDfastF4MFG, GsTMDfastG4M,
    GsTMDfastG4MFG, GsTMDfastTF4M, GsTMDfastTF4MFG, GsTMDfastTG4M, GsTMDfastTG4MFG;
// `scratch` starts with the number of cuts, and the screen's width and height.
pp_tmd_lit GsTMDdivF3L, GsTMDdivF3LFG, GsTMDdivF3NL, GsTMDdivG3L, GsTMDdivG3LFG, GsTMDdivG3NL,
    GsTMDdivTF3L, GsTMDdivTF3LFG, GsTMDdivTF3NL, GsTMDdivTG3L, GsTMDdivTG3LFG, GsTMDdivTG3NL,
    GsTMDdivF4L, GsTMDdivF4LFG, GsTMDdivF4NL, GsTMDdivG4L, GsTMDdivG4LFG, GsTMDdivG4NL,
    GsTMDdivTF4L, GsTMDdivTF4LFG, GsTMDdivTF4NL, GsTMDdivTG4L, GsTMDdivTG4LFG, GsTMDdivTG4NL;
pp_tmd_unlit GsTMDdivNF3, GsTMDdivNG3, GsTMDdivTNF3, GsTMDdivTNG3, GsTMDdivNF4, GsTMDdivNG4,
    GsTMDdivTNF4, GsTMDdivTNG4;
pp_tmd_lit GsA4divF3L, GsA4divF3LFG, GsA4divF3NL, GsA4divG3L, GsA4divG3LFG, GsA4divG3NL,
    GsA4divTF3L, GsA4divTF3LFG, GsA4divTF3NL, GsA4divTG3L, GsA4divTG3LFG, GsA4divTG3NL, GsA4divF4L,
    GsA4divF4LFG, GsA4divF4NL, GsA4divG4L, GsA4divG4LFG, GsA4divG4NL, GsA4divTF4L, GsA4divTF4LFG,
    GsA4divTF4NL, GsA4divTG4L, GsA4divTG4LFG, GsA4divTG4NL;
pp_tmd_unlit GsA4divNF3, GsA4divNG3, GsA4divTNF3, GsA4divTNG3, GsA4divNF4, GsA4divNG4, GsA4divTNF4,
    GsA4divTNG4;
// `out` is a preset packet, and they return the end of the primitives.
pp_tmd_lit GsPrstF3L, GsPrstF3LFG, GsPrstF3NL, GsPrstG3L, GsPrstG3LFG, GsPrstG3NL, GsPrstTF3L,
    GsPrstTF3LFG, GsPrstTF3NL, GsPrstTG3L, GsPrstTG3LFG, GsPrstTG3NL, GsPrstF4L, GsPrstF4LFG,
    GsPrstF4NL, GsPrstG4L, GsPrstG4LFG, GsPrstG4NL, GsPrstTF4L, GsPrstTF4LFG, GsPrstTF4NL,
    GsPrstTG4L, GsPrstTG4LFG, GsPrstTG4NL, GsPrstF3GL, GsPrstF3GLFG, GsPrstF3GNL, GsPrstG3GL,
    GsPrstG3GLFG, GsPrstG3GNL, GsPrstF4GL, GsPrstF4GLFG, GsPrstF4GNL, GsPrstG4GL, GsPrstG4GLFG,
    GsPrstG4GNL;
pp_tmd_unlit GsPrstNF3, GsPrstNG3, GsPrstTNF3, GsPrstTNG3, GsPrstNF4, GsPrstNG4, GsPrstTNF4,
    GsPrstTNG4;

// Each draws nothing, and says once that the routine without the prefix is needed.
pp_tmd_lit dmyGsTMDfastF3L, dmyGsTMDfastF3LFG, dmyGsTMDfastF3NL, dmyGsTMDfastG3L, dmyGsTMDfastG3LFG,
    dmyGsTMDfastG3NL, dmyGsTMDfastTF3L, dmyGsTMDfastTF3LFG, dmyGsTMDfastTF3NL, dmyGsTMDfastTG3L,
    dmyGsTMDfastTG3LFG, dmyGsTMDfastTG3NL, dmyGsTMDfastF4L, dmyGsTMDfastF4LFG, dmyGsTMDfastF4NL,
    dmyGsTMDfastG4L, dmyGsTMDfastG4LFG, dmyGsTMDfastG4NL, dmyGsTMDfastTF4L, dmyGsTMDfastTF4LFG,
    dmyGsTMDfastTF4NL, dmyGsTMDfastTG4L, dmyGsTMDfastTG4LFG, dmyGsTMDfastTG4NL, dmyGsTMDfastF3GL,
    dmyGsTMDfastF3GLFG, dmyGsTMDfastF3GNL, dmyGsTMDfastG3GL, dmyGsTMDfastG3GLFG, dmyGsTMDfastG3GNL,
    dmyGsTMDfastF4GL, dmyGsTMDfastF4GLFG, dmyGsTMDfastF4GNL, dmyGsTMDfastG4GL, dmyGsTMDfastG4GLFG,
    dmyGsTMDfastG4GNL, dmyGsTMDdivF3L, dmyGsTMDdivF3LFG, dmyGsTMDdivF3NL, dmyGsTMDdivG3L,
    dmyGsTMDdivG3LFG, dmyGsTMDdivG3NL, dmyGsTMDdivTF3L, dmyGsTMDdivTF3LFG, dmyGsTMDdivTF3NL,
    dmyGsTMDdivTG3L, dmyGsTMDdivTG3LFG, dmyGsTMDdivTG3NL, dmyGsTMDdivF4L, dmyGsTMDdivF4LFG,
    dmyGsTMDdivF4NL, dmyGsTMDdivG4L, dmyGsTMDdivG4LFG, dmyGsTMDdivG4NL, dmyGsTMDdivTF4L,
    dmyGsTMDdivTF4LFG, dmyGsTMDdivTF4NL, dmyGsTMDdivTG4L, dmyGsTMDdivTG4LFG, dmyGsTMDdivTG4NL,
    dmyGsPrstF3L, dmyGsPrstF3LFG, dmyGsPrstF3NL, dmyGsPrstG3L, dmyGsPrstG3LFG, dmyGsPrstG3NL,
    dmyGsPrstTF3L, dmyGsPrstTF3LFG, dmyGsPrstTF3NL, dmyGsPrstTG3L, dmyGsPrstTG3LFG, dmyGsPrstTG3NL,
    dmyGsPrstF4L, dmyGsPrstF4LFG, dmyGsPrstF4NL, dmyGsPrstG4L, dmyGsPrstG4LFG, dmyGsPrstG4NL,
    dmyGsPrstTF4L, dmyGsPrstTF4LFG, dmyGsPrstTF4NL, dmyGsPrstTG4L, dmyGsPrstTG4LFG, dmyGsPrstTG4NL,
    dmyGsPrstF3GL, dmyGsPrstF3GLFG, dmyGsPrstF3GNL, dmyGsPrstG3GL, dmyGsPrstG3GLFG, dmyGsPrstG3GNL,
    dmyGsPrstF4GL, dmyGsPrstF4GLFG, dmyGsPrstF4GNL, dmyGsPrstG4GL, dmyGsPrstG4GLFG, dmyGsPrstG4GNL;
pp_tmd_unlit dmyGsTMDfastNF3, dmyGsTMDfastNG3, dmyGsTMDfastTNF3, dmyGsTMDfastTNG3, dmyGsTMDfastNF4,
    dmyGsTMDfastNG4, dmyGsTMDfastTNF4, dmyGsTMDfastTNG4, dmyGsTMDdivNF3, dmyGsTMDdivNG3,
    dmyGsTMDdivTNF3, dmyGsTMDdivTNG3, dmyGsTMDdivNF4, dmyGsTMDdivNG4, dmyGsTMDdivTNF4,
    dmyGsTMDdivTNG4, dmyGsPrstNF3, dmyGsPrstNG3, dmyGsPrstTNF3, dmyGsPrstTNG3, dmyGsPrstNF4,
    dmyGsPrstNG4, dmyGsPrstTNF4, dmyGsPrstTNG4;

PP_C_END

#endif
