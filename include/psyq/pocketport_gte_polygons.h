// The part of libgte.h that works on whole polygons: dividing, clipping, and sorting many at once.
// In a name, F is flat, G has a colour at each corner, T is textured, and 3 or 4 counts the
// corners.
//
//     DIVPOLYGON4 work = {.ndiv = 2, .pih = 320, .piv = 240};
//     next = DivideF4(&a, &b, &c, &d, &colour, next, &ot[depth], &work);    // up to 16 POLY_F4
#ifndef PP_PSYQ_POCKETPORT_GTE_POLYGONS_H
#define PP_PSYQ_POCKETPORT_GTE_POLYGONS_H

#include "libgte.h"

PP_C_BEGIN

// A corner of a polygon that is being divided.
typedef struct {
    SVECTOR v;
    u_char uv[2];
    u_short pad;
    CVECTOR c;
    DVECTOR sxy;
    u_long sz;
} RVECTOR;

typedef struct {
    RVECTOR r01, r12, r20;
    RVECTOR *r0, *r1, *r2;
    u_long *rtn;
} CRVECTOR3;

typedef struct {
    RVECTOR r01, r02, r31, r32, rc;
    RVECTOR *r0, *r1, *r2, *r3;
    u_long *rtn;
} CRVECTOR4;

typedef struct {
    u_long ndiv;     // 1 to 5: each side is halved this many times
    u_long pih, piv; // the screen's width and height; pieces outside it are dropped
    u_short clut, tpage;
    CVECTOR rgbc;
    u_long *ot;
    RVECTOR r0, r1, r2;
    CRVECTOR3 cr[5];
} DIVPOLYGON3;

typedef struct {
    u_long ndiv;
    u_long pih, piv;
    u_short clut, tpage;
    CVECTOR rgbc;
    u_long *ot;
    RVECTOR r0, r1, r2, r3;
    CRVECTOR4 cr[5];
} DIVPOLYGON4;

// Each divides a polygon that faces this way, writes its pieces from `packet` on, links them at
// `ot` and returns the next free packet. c0's cd is their code. A uv is a word as in a primitive:
// the first has the CLUT in its top half, and the second the texture page.
u_long *DivideF3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, void *packet, void *ot,
                 DIVPOLYGON3 *work);
u_long *DivideFT3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, void *uv0, void *uv1, void *uv2,
                  CVECTOR *c0, void *packet, void *ot, DIVPOLYGON3 *work);
u_long *DivideG3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
                 void *packet, void *ot, DIVPOLYGON3 *work);
u_long *DivideGT3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, void *uv0, void *uv1, void *uv2,
                  CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, void *packet, void *ot, DIVPOLYGON3 *work);
u_long *DivideF4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, void *packet,
                 void *ot, DIVPOLYGON4 *work);
u_long *DivideFT4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, void *uv0, void *uv1,
                  void *uv2, void *uv3, CVECTOR *c0, void *packet, void *ot, DIVPOLYGON4 *work);
u_long *DivideG4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
                 CVECTOR *c2, CVECTOR *c3, void *packet, void *ot, DIVPOLYGON4 *work);
u_long *DivideGT4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, void *uv0, void *uv1,
                  void *uv2, void *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3,
                  void *packet, void *ot, DIVPOLYGON4 *work);
// The same for a polygon that is projected already: cr[0] points at its corners.
u_long *RCpolyF3(void *packet, DIVPOLYGON3 *work);
u_long *RCpolyFT3(void *packet, DIVPOLYGON3 *work);
u_long *RCpolyG3(void *packet, DIVPOLYGON3 *work);
u_long *RCpolyGT3(void *packet, DIVPOLYGON3 *work);
u_long *RCpolyF4(void *packet, DIVPOLYGON4 *work);
u_long *RCpolyFT4(void *packet, DIVPOLYGON4 *work);
u_long *RCpolyG4(void *packet, DIVPOLYGON4 *work);
u_long *RCpolyGT4(void *packet, DIVPOLYGON4 *work);

// Dividing on the screen, into a grid of 9 by 9 points, of which `halvings` (1 to 3) fills every
// fourth, every second or all. `code` is 1 to 4 for F3, FT3, G3 and GT3, and 5 to 8 for the quads.
typedef struct {
    short xy[3], uv[2], rgb[3];
} SPOL;

typedef struct {
    short sxy[3][2], sz[3][2], uv[3][2], rgb[3][3], code;
} POL3;

typedef struct {
    short sxy[4][2], sz[4][2], uv[4][2], rgb[4][3], code;
} POL4;

void SubPol3(POL3 *p, SPOL *grid, int halvings);
void SubPol4(POL4 *p, SPOL *grid, int halvings);

// A corner of a clipped polygon.
typedef struct {
    SVECTOR v;
    VECTOR sxyz; // in view space; the P calls put the fog value in its pad
    DVECTOR sxy; // set by the P calls
    CVECTOR rgb;
    short txuv, pad;
    pp_gte_long chx, chy; // half the view's size at this depth
} EVECTOR;

#define TMPVTXNUM 16
#define OUTVTXNUM 10

// `corners` is room for TMPVTXNUM, and is in use until the next InitClip.
void InitClip(EVECTOR *corners, long width, long height, long distance, long near_z, long far_z);
// Each cuts a polygon to the view, points `out` at up to OUTVTXNUM corners, in order round its
// edge, and returns their count. Those that end in P also project them.
long Clip3F(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, EVECTOR **out);
long Clip3FP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, EVECTOR **out);
long Clip3FT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
             EVECTOR **out);
long Clip3FTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
              EVECTOR **out);
long Clip3G(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
            EVECTOR **out);
long Clip3GP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
             EVECTOR **out);
long Clip3GT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2, CVECTOR *c0,
             CVECTOR *c1, CVECTOR *c2, EVECTOR **out);
long Clip3GTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
              CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, EVECTOR **out);
long Clip4F(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, EVECTOR **out);
long Clip4FP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, EVECTOR **out);
long Clip4FT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1, short *uv2,
             short *uv3, EVECTOR **out);
long Clip4FTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1,
              short *uv2, short *uv3, EVECTOR **out);
long Clip4G(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
            CVECTOR *c2, CVECTOR *c3, EVECTOR **out);
long Clip4GP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
             CVECTOR *c2, CVECTOR *c3, EVECTOR **out);
long Clip4GT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1, short *uv2,
             short *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3, EVECTOR **out);
long Clip4GTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1,
              short *uv2, short *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3,
              EVECTOR **out);

// Lists of polygons, as in a PMD file: a u_long whose low half is their count, and then for each
// polygon two packets (`buffer` picks one) and its SVECTORs. With _SV it has, in their place,
// u_long byte offsets into `vertices`. The ordering table has 2^ot_bits entries.
typedef void pp_gte_pmd_(long *list, void *ot, int ot_bits, int buffer, int both_sides);
typedef void pp_gte_pmd_sv_(long *list, long *vertices, void *ot, int ot_bits, int buffer,
                            int both_sides);
extern pp_gte_pmd_ RotPMD_F3, RotPMD_FT3, RotPMD_G3, RotPMD_GT3;
extern pp_gte_pmd_ RotPMD_F4, RotPMD_FT4, RotPMD_G4, RotPMD_GT4;
extern pp_gte_pmd_sv_ RotPMD_SV_F3, RotPMD_SV_FT3, RotPMD_SV_G3, RotPMD_SV_GT3;
extern pp_gte_pmd_sv_ RotPMD_SV_F4, RotPMD_SV_FT4, RotPMD_SV_G4, RotPMD_SV_GT4;
// SMD draws the front only and RMD both sides. `clip_screen` drops a polygon with no corner in
// width by height, and `clip_near` one that is too near to project.
typedef void pp_gte_smd_(long *list, void *ot, int ot_bits, int buffer, int clip_screen, int width,
                         int height, int clip_near);
typedef void pp_gte_smd_sv_(long *list, long *vertices, void *ot, int ot_bits, int buffer,
                            int clip_screen, int width, int height, int clip_near);
extern pp_gte_smd_ RotSMD_F3, RotSMD_FT3, RotSMD_G3, RotSMD_GT3;
extern pp_gte_smd_ RotSMD_F4, RotSMD_FT4, RotSMD_G4, RotSMD_GT4;
extern pp_gte_smd_ RotRMD_F3, RotRMD_FT3, RotRMD_G3, RotRMD_GT3;
extern pp_gte_smd_ RotRMD_F4, RotRMD_FT4, RotRMD_G4, RotRMD_GT4;
extern pp_gte_smd_sv_ RotSMD_SV_F3, RotSMD_SV_FT3, RotSMD_SV_G3, RotSMD_SV_GT3;
extern pp_gte_smd_sv_ RotSMD_SV_F4, RotSMD_SV_FT4, RotSMD_SV_G4, RotSMD_SV_GT4;
extern pp_gte_smd_sv_ RotRMD_SV_F3, RotRMD_SV_FT3, RotRMD_SV_G3, RotRMD_SV_GT3;
extern pp_gte_smd_sv_ RotRMD_SV_F4, RotRMD_SV_FT4, RotRMD_SV_G4, RotRMD_SV_GT4;

// Meshes: vertices, normals, texture coordinates and colours.
typedef struct {
    SVECTOR *v, *n, *u;
    CVECTOR *c;
    u_long len;
} TMESH;

typedef struct {
    SVECTOR *v, *n, *u;
    CVECTOR *c;
    u_long lenv, lenh;
} QMESH;

// Strips (S) and fans (R) of triangles, into one packet each. F, G, FT and GT are lit. FC and GC
// take the mesh's colours unlit, T is grey, and FCT and GCT keep the packet's colours. A colour's
// cd is the packet's code.
typedef void pp_gte_mesh_(TMESH *mesh, void *packets, void *ot, u_long ot_bits, long fog,
                          u_long front_only);
extern pp_gte_mesh_ RotMeshPrimS_F3, RotMeshPrimS_G3, RotMeshPrimS_FT3;
extern pp_gte_mesh_ RotMeshPrimS_GT3, RotMeshPrimS_FC3, RotMeshPrimS_GC3;
extern pp_gte_mesh_ RotMeshPrimS_FCT3, RotMeshPrimS_GCT3, RotMeshPrimS_T3;
extern pp_gte_mesh_ RotMeshPrimR_F3, RotMeshPrimR_G3, RotMeshPrimR_FT3;
extern pp_gte_mesh_ RotMeshPrimR_GT3, RotMeshPrimR_FC3, RotMeshPrimR_GC3;
extern pp_gte_mesh_ RotMeshPrimR_FCT3, RotMeshPrimR_GCT3, RotMeshPrimR_T3;

PP_C_END

#endif
