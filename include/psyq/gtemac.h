// libgte's calls as macros. What a call returns, its macro stores through a last argument. The
// Nclip macros store everything even for a face that looks away.
//
//     long otz, area, p, flag;
//     gte_RotAverageNclip3(&a, &b, &c, &poly->x0, &poly->x1, &poly->x2, &p, &otz, &flag, &area);
//     gte_NormalColorCol(&normal, &colour, &poly->r0);
//     if (area > 0)
//         addPrim(ot + otz, poly);
#ifndef PP_PSYQ_GTEMAC_H
#define PP_PSYQ_GTEMAC_H

#include "inline_c.h"

// Each is a block, as Sony's are, so a game may leave out the semicolon.
// clang-format off

// Perspective.
#define gte_RotTrans(v, out, flag) { gte_ldv0(v), gte_rt(), gte_stlvnl(out), gte_stflg(flag); }
#define gte_RotTransPers(v, xy, p, flag, otz) \
    { gte_ldv0(v), gte_rtps(), gte_stsxy(xy), gte_stdp(p), gte_stflg(flag), gte_stszotz(otz); }
#define gte_RotTransPers3(v0, v1, v2, xy0, xy1, xy2, p, flag, otz) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stsxy3(xy0, xy1, xy2), gte_stdp(p), gte_stflg(flag), \
      gte_stszotz(otz); }
#define gte_RotAverage3(v0, v1, v2, xy0, xy1, xy2, p, flag, otz) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stsxy3(xy0, xy1, xy2), gte_stdp(p), gte_stflg(flag), \
      gte_avsz3(), gte_stotz(otz); }
#define gte_RotNclip3(v0, v1, v2, xy0, xy1, xy2, p, otz, flag, area) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stflg(flag), gte_nclip(), gte_stopz(area), \
      gte_stsxy3(xy0, xy1, xy2), gte_stdp(p), gte_stszotz(otz); }
#define gte_RotAverageNclip3(v0, v1, v2, xy0, xy1, xy2, p, otz, flag, area) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stflg(flag), gte_nclip(), gte_stopz(area), \
      gte_stsxy3(xy0, xy1, xy2), gte_stdp(p), gte_avsz3(), gte_stotz(otz); }
#define gte_NormalClip(xy0, xy1, xy2, area) \
    { gte_ldsxy3(xy0, xy1, xy2), gte_nclip(), gte_stopz(area); }
#define gte_AverageZ3(a, b, c, otz) { gte_ldsz3(a, b, c), gte_avsz3(), gte_stotz(otz); }
#define gte_AverageZ4(a, b, c, d, otz) { gte_ldsz4(a, b, c, d), gte_avsz4(), gte_stotz(otz); }

// Lighting and fog.
#define gte_LocalLight(n, out) { gte_ldv0(n), gte_ll(), gte_stlvl(out); }
#define gte_LightColor(light, out) { gte_ldlvl(light), gte_lc(), gte_stlvl(out); }
#define gte_NormalColor(n, out) { gte_ldv0(n), gte_ncs(), gte_strgb(out); }
#define gte_NormalColor3(n0, n1, n2, out0, out1, out2) \
    { gte_ldv3(n0, n1, n2), gte_nct(), gte_strgb3(out0, out1, out2); }
#define gte_NormalColorCol(n, colour, out) \
    { gte_ldv0(n), gte_ldrgb(colour), gte_nccs(), gte_strgb(out); }
#define gte_NormalColorCol3(n0, n1, n2, colour, out0, out1, out2) \
    { gte_ldv3(n0, n1, n2), gte_ldrgb(colour), gte_ncct(), gte_strgb3(out0, out1, out2); }
#define gte_NormalColorDpq(n, colour, p, out) \
    { gte_ldv0(n), gte_ldrgb(colour), gte_lddp(p), gte_ncds(), gte_strgb(out); }
#define gte_NormalColorDpq3(n0, n1, n2, colour, p, out0, out1, out2) \
    { gte_ldv3(n0, n1, n2), gte_ldrgb(colour), gte_lddp(p), gte_ncdt(), \
      gte_strgb3(out0, out1, out2); }
#define gte_ColorCol(light, colour, out) \
    { gte_ldlvl(light), gte_ldrgb(colour), gte_cc(), gte_strgb(out); }
#define gte_ColorDpq(light, colour, p, out) \
    { gte_ldlvl(light), gte_ldrgb(colour), gte_lddp(p), gte_cdp(), gte_strgb(out); }
#define gte_DpqColor(colour, p, out) { gte_ldrgb(colour), gte_lddp(p), gte_dpcs(), gte_strgb(out); }
#define gte_DpqColor3(c0, c1, c2, p, out0, out1, out2) \
    { gte_ldrgb3(c0, c1, c2), gte_lddp(p), gte_dpct(), gte_strgb3(out0, out1, out2); }
#define gte_DpqColorLight(light, colour, p, out) \
    { gte_ldlvl(light), gte_ldrgb(colour), gte_lddp(p), gte_dpcl(), gte_strgb(out); }
#define gte_Intpl(colour, p, out) { gte_ldlvl(colour), gte_lddp(p), gte_intpl(), gte_strgb(out); }

// Perspective and lighting together.
#define gte_RotColorDpq(v, n, colour, xy, out, flag, otz) \
    { gte_ldv0(v), gte_rtps(), gte_stsxy(xy), gte_stflg(flag), gte_ldv0(n), gte_ldrgb(colour), \
      gte_ncds(), gte_strgb(out), gte_stszotz(otz); }
#define gte_RotColorDpq3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, out2, flag, \
        otz) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stsxy3(xy0, xy1, xy2), gte_stflg(flag), \
      gte_ldv3(n0, n1, n2), gte_ldrgb(colour), gte_ncdt(), gte_strgb3(out0, out1, out2), \
      gte_stszotz(otz); }
#define gte_RotAverageNclipColorCol3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, \
        out2, otz, flag, area) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stflg(flag), gte_nclip(), gte_stopz(area), \
      gte_stsxy3(xy0, xy1, xy2), gte_ldv3(n0, n1, n2), gte_ldrgb(colour), gte_ncct(), \
      gte_strgb3(out0, out1, out2), gte_avsz3(), gte_stotz(otz); }
#define gte_RotAverageNclipColorDpq3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, \
        out2, otz, flag, area) \
    { gte_ldv3(v0, v1, v2), gte_rtpt(), gte_stflg(flag), gte_nclip(), gte_stopz(area), \
      gte_stsxy3(xy0, xy1, xy2), gte_ldv3(n0, n1, n2), gte_ldrgb(colour), gte_ncdt(), \
      gte_strgb3(out0, out1, out2), gte_avsz3(), gte_stotz(otz); }

// Vectors. Unlike the calls, the cross products overwrite the rotation.
#define gte_Square0(v, out) { gte_ldlvl(v), gte_sqr0(), gte_stlvnl(out); }
#define gte_OuterProduct0(a, b, out) { gte_ldopv1(a), gte_ldopv2(b), gte_op0(), gte_stlvnl(out); }
#define gte_OuterProduct0SVL(a, b, out) \
    { gte_ldopv1SV(a), gte_ldopv2SV(b), gte_op0(), gte_stlvnl(out); }
#define gte_OuterProduct0SV(a, b, out) \
    { gte_ldopv1SV(a), gte_ldopv2SV(b), gte_op0(), gte_stsv(out); }
#define gte_Square12(v, out) { gte_ldlvl(v), gte_sqr12(), gte_stlvnl(out); }
#define gte_OuterProduct12(a, b, out) { gte_ldopv1(a), gte_ldopv2(b), gte_op12(), gte_stlvnl(out); }
#define gte_OuterProduct12SVL(a, b, out) \
    { gte_ldopv1SV(a), gte_ldopv2SV(b), gte_op12(), gte_stlvnl(out); }
#define gte_OuterProduct12SV(a, b, out) \
    { gte_ldopv1SV(a), gte_ldopv2SV(b), gte_op12(), gte_stsv(out); }
#define gte_LoadAverage0(a, b, p, q, out) \
    { gte_lddp(p), gte_ldlvl(a), gte_gpf0(), gte_lddp(q), gte_ldlvl(b), gte_gpl0(), \
      gte_stlvl(out); }
#define gte_LoadAverage12(a, b, p, q, out) \
    { gte_lddp(p), gte_ldlvl(a), gte_gpf12(), gte_lddp(q), gte_ldlvl(b), gte_gpl12(), \
      gte_stlvl(out); }
#define gte_LoadAverageShort0(a, b, p, q, out) \
    { gte_lddp(p), gte_ldsv(a), gte_gpf0(), gte_lddp(q), gte_ldsv(b), gte_gpl0(), \
      gte_stsv(out); }
#define gte_LoadAverageShort12(a, b, p, q, out) \
    { gte_lddp(p), gte_ldsv(a), gte_gpf12(), gte_lddp(q), gte_ldsv(b), gte_gpl12(), \
      gte_stsv(out); }
#define gte_LoadAverageByte(a, b, p, q, out) \
    { gte_lddp(p), gte_ldbv(a), gte_gpf12(), gte_lddp(q), gte_ldbv(b), gte_gpl12(), \
      gte_stbv(out); }
#define gte_LoadAverageCol(a, b, p, q, out) \
    { gte_lddp(p), gte_ldcv(a), gte_gpf12(), gte_lddp(q), gte_ldcv(b), gte_gpl12(), \
      gte_stcv(out); }
#define gte_Lzc(a, out) { gte_ldlzc(a), gte_stlzc(out); }

// Matrices. Unlike the call, gte_CompMatrix also overwrites the translation.
#define gte_ApplyRotMatrix(v, out) { gte_ldv0(v), gte_rtv0(), gte_stlvnl(out); }
#define gte_ApplyMatrix(m, v, out) \
    { gte_SetRotMatrix(m), gte_ldv0(v), gte_rtv0(), gte_stlvnl(out); }
#define gte_ApplyMatrixSV(m, v, out) \
    { gte_SetRotMatrix(m), gte_ldv0(v), gte_rtv0(), gte_stsv(out); }
#define gte_MulMatrix0(a, b, out) \
    { gte_SetRotMatrix(a), gte_ldclmv(PP_GTE_AT_(b)), gte_rtir(), gte_stclmv(PP_GTE_AT_(out)), \
      gte_ldclmv(PP_GTE_AT_(b) + 2), gte_rtir(), gte_stclmv(PP_GTE_AT_(out) + 2), \
      gte_ldclmv(PP_GTE_AT_(b) + 4), gte_rtir(), gte_stclmv(PP_GTE_AT_(out) + 4); }
#define gte_CompMatrix(a, b, out) \
    { gte_MulMatrix0(a, b, out); gte_SetTransMatrix(a), gte_ldlv0(PP_GTE_AT_(b) + 20), gte_rt(), \
      gte_stlvnl(PP_GTE_AT_(out) + 20); }
// clang-format on

#endif
