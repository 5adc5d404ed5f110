// Fixed-point geometry: matrices, perspective, lighting and fog, on the console's coprocessor.
// ONE (4096) is 1.0, and also a full turn. These calls and the macros of inline_c.h share one set
// of registers, so a game may set up with one and compute with the other.
//
//     InitGeom(), SetGeomOffset(160, 120), SetGeomScreen(256);
//     RotMatrix(&angles, &world), TransMatrix(&world, &position);
//     SetRotMatrix(&world), SetTransMatrix(&world);
//     long depth = RotTransPers3(&a, &b, &c, (long *)&poly->x0, (long *)&poly->x1,
//                                (long *)&poly->x2, &fog, &flag);
#ifndef PP_PSYQ_LIBGTE_H
#define PP_PSYQ_LIBGTE_H

#include "pocketport_gte.h"
#include "pocketport_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define ONE 4096

// pp_gte_long is a 32-bit field. A pp_gte_out * receives a 32-bit result: in the wide layout it may
// point at an int, a long or a primitive's x (see PP_GTE_IS_LONG_).
#ifdef PP_LAYOUT_CONSOLE
typedef long pp_gte_long;
typedef long pp_gte_out;
#else
typedef int pp_gte_long;
typedef void pp_gte_out;
#endif

typedef struct {
    short m[3][3];    // rotation and scale, by row
    pp_gte_long t[3]; // translation
} MATRIX;

typedef struct {
    pp_gte_long vx, vy, vz, pad;
} VECTOR;

typedef struct {
    short vx, vy, vz, pad;
} SVECTOR;

typedef struct {
    u_char r, g, b, cd; // cd is a primitive's code, which lighting passes through
} CVECTOR;

typedef struct {
    short vx, vy;
} DVECTOR;

// Registers. The Read*Matrix calls fill t with the translation, back colour and far colour.
void InitGeom(void);
void SetGeomOffset(long x, long y);
void SetGeomScreen(long distance);
void SetRotMatrix(MATRIX *m);
void SetTransMatrix(MATRIX *m);
void SetTransVector(VECTOR *v);
void SetLightMatrix(MATRIX *m);
void SetColorMatrix(MATRIX *m);
void SetRGBcd(CVECTOR *colour);
void SetBackColor(long r, long g, long b);
void SetFarColor(long r, long g, long b);
void SetDQA(long slope); // the fog value is DQB + DQA * distance / z
void SetDQB(long offset);
void ReadGeomOffset(pp_gte_out *x, pp_gte_out *y);
long ReadGeomScreen(void);
void ReadRotMatrix(MATRIX *m);
void ReadLightMatrix(MATRIX *m);
void ReadColorMatrix(MATRIX *m);
void ReadSZfifo3(pp_gte_out *z0, pp_gte_out *z1, pp_gte_out *z2);
void ReadSZfifo4(pp_gte_out *z0, pp_gte_out *z1, pp_gte_out *z2, pp_gte_out *z3);
void ReadSXSYfifo(pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2);
void ReadRGBfifo(CVECTOR *c0, CVECTOR *c1, CVECTOR *c2);
// Save and restore the rotation and translation, 20 deep.
void PushMatrix(void);
void PopMatrix(void);

// Fog starts at `start` and is whole at `end`. Where only one is given, end is five times start.
void SetFogNear(long start, long distance);
void SetFogFar(long end, long distance);
void SetFogNearFar(long start, long end, long distance);
// From a fog value to a quarter of the depth that has it, and back.
long p2otz(long p, long distance);
long otz2p(long otz, long distance);

// Arithmetic. The c* functions are the slower, CORDIC ones. C has a csin, ccos, csqrt and catan of
// its own, for complex numbers.
#define csin pp_csin
#define ccos pp_ccos
#define csqrt pp_csqrt
#define catan pp_catan
int rsin(int angle);
int rcos(int angle);
long ratan2(long y, long x);
int csin(int angle);
int ccos(int angle);
int catan(int a);
int csqrt(int a);
int cln(int a);
long SquareRoot0(long a);
long SquareRoot12(long a);
void InvSquareRoot(long a, pp_gte_out *mantissa, pp_gte_out *exponent);
long Lzc(long a);

// Rotations. RotMatrix is X * Y * Z; the others name their order. They leave t alone.
MATRIX *RotMatrix(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixXZY(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixYXZ(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixYZX(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixZXY(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixZYX(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixC(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrix_gte(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixYXZ_gte(SVECTOR *angles, MATRIX *m);
MATRIX *RotMatrixZYX_gte(SVECTOR *angles, MATRIX *m);
// m becomes a rotation about one axis, times m.
MATRIX *RotMatrixX(long angle, MATRIX *m);
MATRIX *RotMatrixY(long angle, MATRIX *m);
MATRIX *RotMatrixZ(long angle, MATRIX *m);

// Matrices. A call that multiplies by `a` leaves `a` in the rotation register, as on the console.
MATRIX *TransMatrix(MATRIX *m, VECTOR *v);
MATRIX *ScaleMatrix(MATRIX *m, VECTOR *v);  // by column
MATRIX *ScaleMatrixL(MATRIX *m, VECTOR *v); // by row
MATRIX *TransposeMatrix(MATRIX *m, MATRIX *out);
MATRIX *MulMatrix0(MATRIX *a, MATRIX *b, MATRIX *out);
MATRIX *MulMatrix(MATRIX *a, MATRIX *b);  // into a
MATRIX *MulMatrix2(MATRIX *a, MATRIX *b); // into b
MATRIX *MulRotMatrix0(MATRIX *b, MATRIX *out);
MATRIX *MulRotMatrix(MATRIX *b);
MATRIX *SetMulMatrix(MATRIX *a, MATRIX *b); // into the rotation register
MATRIX *SetMulRotMatrix(MATRIX *b);
MATRIX *CompMatrix(MATRIX *a, MATRIX *b, MATRIX *out);   // with translations; b's must fit 16 bits
MATRIX *CompMatrixLV(MATRIX *a, MATRIX *b, MATRIX *out); // b's may be larger
int IsIdMatrix(MATRIX *m);
// out's columns are square to each other, and the first is the axis of the rotation m.
void EigenMatrix(MATRIX *m, MATRIX *out);
// Make the rows square to each other and of length ONE.
void MatrixNormal(MATRIX *m, MATRIX *out);
void MatrixNormal_0(MATRIX *m, MATRIX *out);
void MatrixNormal_1(MATRIX *m, MATRIX *out);
void MatrixNormal_2(MATRIX *m, MATRIX *out);
VECTOR *ApplyMatrix(MATRIX *a, SVECTOR *v, VECTOR *out);
SVECTOR *ApplyMatrixSV(MATRIX *a, SVECTOR *v, SVECTOR *out);
VECTOR *ApplyMatrixLV(MATRIX *a, VECTOR *v, VECTOR *out);
VECTOR *ApplyTransposeMatrixLV(MATRIX *a, VECTOR *v, VECTOR *out);
VECTOR *ApplyRotMatrix(SVECTOR *v, VECTOR *out);
VECTOR *ApplyRotMatrixLV(VECTOR *v, VECTOR *out);

// Vectors. A name's 12 or 0 is how far the result is shifted right.
VECTOR *Square0(VECTOR *v, VECTOR *out);
VECTOR *Square12(VECTOR *v, VECTOR *out);
VECTOR *SquareSL0(SVECTOR *v, VECTOR *out);
VECTOR *SquareSL12(SVECTOR *v, VECTOR *out);
SVECTOR *SquareSS0(SVECTOR *v, SVECTOR *out);
SVECTOR *SquareSS12(SVECTOR *v, SVECTOR *out);
void OuterProduct0(VECTOR *a, VECTOR *b, VECTOR *out);
void OuterProduct12(VECTOR *a, VECTOR *b, VECTOR *out);
// Scale to length ONE, and return the square of the old length.
long VectorNormal(VECTOR *v, VECTOR *out);
long VectorNormalS(VECTOR *v, SVECTOR *out);
long VectorNormalSS(SVECTOR *v, SVECTOR *out);
// out = a * p + b * q.
void LoadAverage0(VECTOR *a, VECTOR *b, long p, long q, VECTOR *out);
void LoadAverage12(VECTOR *a, VECTOR *b, long p, long q, VECTOR *out);
void LoadAverageShort0(SVECTOR *a, SVECTOR *b, long p, long q, SVECTOR *out);
void LoadAverageShort12(SVECTOR *a, SVECTOR *b, long p, long q, SVECTOR *out);
void LoadAverageByte(u_char *a, u_char *b, long p, long q, u_char *out);
void LoadAverageCol(u_char *a, u_char *b, long p, long q, u_char *out);
// Morphing: adds p times each difference to its vertex.
void gteMIMefunc(SVECTOR *vertices, SVECTOR *differences, long count, long p);

// Perspective. xy is a screen position (y in the top half), p the fog value, flag the FLAG register
// and otz a quarter of the depth, which is also what is returned. The Nclip calls return twice the
// signed area instead, and unless that is positive they store only flag. When it is positive,
// RotNclip4 returns the flags, as Sony's does.
void RotTrans(SVECTOR *v, VECTOR *out, pp_gte_out *flag);
void RotTransSV(SVECTOR *v, SVECTOR *out, pp_gte_out *flag);
long RotTransPers(SVECTOR *v, pp_gte_out *xy, pp_gte_out *p, pp_gte_out *flag);
long RotTransPers3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                   pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag);
long RotTransPers4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                   pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                   pp_gte_out *flag);
long RotAverage3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                 pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag);
long RotAverage4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                 pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                 pp_gte_out *flag);
long RotNclip3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
               pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag);
long RotNclip4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0, pp_gte_out *xy1,
               pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag);
long RotAverageNclip3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                      pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag);
long RotAverageNclip4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                      pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                      pp_gte_out *otz, pp_gte_out *flag);
// For arrays. Each flag is the register shifted right by 12. The second takes triangles.
void RotTransPersN(SVECTOR *v, DVECTOR *xy, u_short *z, u_short *p, u_short *flag, long count);
void RotTransPers3N(SVECTOR *v, DVECTOR *xy, u_short *z, u_short *flag, long count);
// A grid of heights, whose first x and z are in `base`.
void RotMeshH(short *heights, DVECTOR *xy, u_short *z, u_short *flag, short step_x, short step_z,
              short columns, short rows, DVECTOR *base);
// These translate first, and rotate after.
void TransRot_32(VECTOR *v, VECTOR *out, pp_gte_out *flag);
long TransRotPers(SVECTOR *v, pp_gte_out *xy, pp_gte_out *p, pp_gte_out *flag);
long TransRotPers3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                   pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag);
long NormalClip(long xy0, long xy1, long xy2);
long AverageZ3(long z0, long z1, long z2);
long AverageZ4(long z0, long z1, long z2, long z3);

// Lighting, from normals n. Col multiplies by a colour, and Dpq then fades it by p to the far one.
void LocalLight(SVECTOR *n, VECTOR *out);
void LightColor(VECTOR *light, VECTOR *out);
void NormalColor(SVECTOR *n, CVECTOR *out);
void NormalColor3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *out0, CVECTOR *out1,
                  CVECTOR *out2);
void NormalColorCol(SVECTOR *n, CVECTOR *colour, CVECTOR *out);
void NormalColorCol3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, CVECTOR *out0,
                     CVECTOR *out1, CVECTOR *out2);
void NormalColorDpq(SVECTOR *n, CVECTOR *colour, long p, CVECTOR *out);
void NormalColorDpq3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, long p, CVECTOR *out0,
                     CVECTOR *out1, CVECTOR *out2);
void ColorCol(VECTOR *light, CVECTOR *colour, CVECTOR *out);
void ColorDpq(VECTOR *light, CVECTOR *colour, long p, CVECTOR *out);
void DpqColor(CVECTOR *colour, long p, CVECTOR *out);
void DpqColor3(CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, long p, CVECTOR *out0, CVECTOR *out1,
               CVECTOR *out2);
void DpqColorLight(VECTOR *light, CVECTOR *colour, long p, CVECTOR *out);
void Intpl(VECTOR *colour, long p, CVECTOR *out);
// Shiny materials: each light's strength is squared `shine` times.
void ColorMatCol(SVECTOR *n, CVECTOR *colour, CVECTOR *out, long shine);
void ColorMatDpq(SVECTOR *n, CVECTOR *colour, long p, CVECTOR *out, long shine);

// Perspective and lighting together.
long RotColorDpq(SVECTOR *v, SVECTOR *n, CVECTOR *colour, pp_gte_out *xy, CVECTOR *out,
                 pp_gte_out *flag);
long RotColorDpq3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1, SVECTOR *n2,
                  CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2, CVECTOR *out0,
                  CVECTOR *out1, CVECTOR *out2, pp_gte_out *flag);
long RotAverageNclipColorCol3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                              SVECTOR *n2, CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1,
                              pp_gte_out *xy2, CVECTOR *out0, CVECTOR *out1, CVECTOR *out2,
                              pp_gte_out *otz, pp_gte_out *flag);
long RotAverageNclipColorDpq3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                              SVECTOR *n2, CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1,
                              pp_gte_out *xy2, CVECTOR *out0, CVECTOR *out1, CVECTOR *out2,
                              pp_gte_out *otz, pp_gte_out *flag);
long RotColorMatDpq(SVECTOR *v, SVECTOR *n, CVECTOR *colour, pp_gte_out *xy, CVECTOR *out,
                    long shine, pp_gte_out *flag);

// These store nothing: read the results from the registers, with the macros of inline_c.h. Those
// that go on after projecting return the projection's flags.
void RotTrans_nom(SVECTOR *v);
void RotTransPers_nom(SVECTOR *v);
void RotTransPers3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2);
long RotTransPers4_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3);
long RotAverage3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2);
long RotNclip3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2);
long RotAverageNclip3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2);
long RotColorDpq_nom(SVECTOR *v, SVECTOR *n, CVECTOR *colour);
long RotColorDpq3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1, SVECTOR *n2,
                      CVECTOR *colour);
long RotAverageNclipColorCol3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                                  SVECTOR *n2, CVECTOR *colour);
long RotAverageNclipColorDpq3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                                  SVECTOR *n2, CVECTOR *colour);
void NormalColor_nom(SVECTOR *n);
void NormalColor3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2);
void NormalColorCol_nom(SVECTOR *n, CVECTOR *colour);
void NormalColorCol3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour);
void NormalColorDpq_nom(SVECTOR *n, CVECTOR *colour, long p);
void NormalColorDpq3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, long p);

// MAC1 to MAC3, into three variables.
#define read_mt(x, y, z)                                                                           \
    ((x) = (int32_t)pp_cop2_read(PP_GTE_MAC1), (y) = (int32_t)pp_cop2_read(PP_GTE_MAC2),           \
     (z) = (int32_t)pp_cop2_read(PP_GTE_MAC3))

#ifdef __cplusplus
}
#endif

#include "pocketport_gte_polygons.h"

#if __SIZEOF_LONG__ == 8 && !defined(PP_GTE_UNWRAPPED_)
#include "pocketport_gte_long.h"
#endif

// psyz's libgte.h has the macros too.
#ifdef __psyz
#include "inline_c.h"
#endif

#endif
