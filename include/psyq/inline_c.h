// Sony's GTE macros: load registers, run a command, store results. They take any pointer, and work
// on the registers that libgte's calls use.
//
//     gte_ldv3(&a, &b, &c);
//     gte_rtpt();
//     gte_stsxy3_f3(poly);
//     gte_avsz3();
//     gte_stotz(&depth);
#ifndef PP_PSYQ_INLINE_C_H
#define PP_PSYQ_INLINE_C_H

#include "pocketport_gte_commands.h"
#include "pocketport_gte_moves.h"

// Loads of vertices V0 to V2, from SVECTORs. A name that ends in c takes neighbours in memory.
#define gte_ldv0(v) pp_gte_load_vertex_(PP_GTE_VXY0, PP_GTE_AT_(v))
#define gte_ldv1(v) pp_gte_load_vertex_(PP_GTE_VXY1, PP_GTE_AT_(v))
#define gte_ldv2(v) pp_gte_load_vertex_(PP_GTE_VXY2, PP_GTE_AT_(v))
#define gte_ldv01(a, b) (gte_ldv0(a), gte_ldv1(b))
#define gte_ldv3(a, b, c) (gte_ldv0(a), gte_ldv1(b), gte_ldv2(c))
#define gte_ldv01c(v) pp_gte_load_vertices_(2, PP_GTE_AT_(v), 8)
#define gte_ldv3c(v) pp_gte_load_vertices_(3, PP_GTE_AT_(v), 8)
#define gte_ldv3c_vertc(v) pp_gte_load_vertices_(3, PP_GTE_AT_(v), 12)
#define gte_ldlv0(v) pp_gte_load_long_vertex_(PP_GTE_AT_(v))

// Loads of IR1 to IR3: from a VECTOR, an SVECTOR, a matrix's column, two bytes and three.
#define gte_ldlvl(v) pp_gte_load_words_(PP_GTE_IR1, 1, PP_GTE_AT_(v))
#define gte_ldsv(v) pp_gte_load_halves_(PP_GTE_IR1, 1, PP_GTE_AT_(v), 1)
#define gte_ldclmv(column) pp_gte_load_halves_(PP_GTE_IR1, 1, PP_GTE_AT_(column), 3)
#define gte_ldbv(v) pp_gte_load_bytes_(PP_GTE_IR1, 2, PP_GTE_AT_(v))
#define gte_ldcv(v) pp_gte_load_bytes_(PP_GTE_IR1, 3, PP_GTE_AT_(v))

// Loads of colours.
#define gte_ldrgb(c) pp_gte_load_colour_(PP_GTE_RGBC, PP_GTE_AT_(c))
#define gte_SetRGBcd(c) gte_ldrgb(c)
#define gte_ldrgb3(a, b, c) pp_gte_load_colours_(PP_GTE_AT_(a), PP_GTE_AT_(b), PP_GTE_AT_(c))
#define gte_ldrgb3c(c) pp_gte_load_colour_row_(PP_GTE_AT_(c))
#define gte_ldbkdir(a, b, c) pp_gte_set3_(PP_GTE_BK, (uint32_t)(a), (uint32_t)(b), (uint32_t)(c))
#define gte_ldfcdir(a, b, c) pp_gte_set3_(PP_GTE_FC, (uint32_t)(a), (uint32_t)(b), (uint32_t)(c))
#define gte_SetBackColor(a, b, c)                                                                  \
    pp_gte_set3_(PP_GTE_BK, (uint32_t)(a) << 4, (uint32_t)(b) << 4, (uint32_t)(c) << 4)
#define gte_SetFarColor(a, b, c)                                                                   \
    pp_gte_set3_(PP_GTE_FC, (uint32_t)(a) << 4, (uint32_t)(b) << 4, (uint32_t)(c) << 4)
#define gte_ldfc(v) pp_gte_load_words_(PP_GTE_FC, 1, PP_GTE_AT_(v))

// Loads of values: the fog value, screen positions, depths and a number whose sign bits to count.
#define gte_lddp(p) pp_cop2_write(PP_GTE_IR0, (uint32_t)(p))
#define gte_ldsxy0(xy) pp_cop2_write(PP_GTE_SXY0, (uint32_t)(xy))
#define gte_ldsxy1(xy) pp_cop2_write(PP_GTE_SXY1, (uint32_t)(xy))
#define gte_ldsxy2(xy) pp_cop2_write(PP_GTE_SXY2, (uint32_t)(xy))
#define gte_ldsxy3(a, b, c) pp_gte_set3_(PP_GTE_SXY0, (uint32_t)(a), (uint32_t)(b), (uint32_t)(c))
#define gte_ldsxy3c(xy) pp_gte_load_words_(PP_GTE_SXY0, 1, PP_GTE_AT_(xy))
#define gte_ldsz3(a, b, c) pp_gte_set3_(PP_GTE_SZ1, (uint32_t)(a), (uint32_t)(b), (uint32_t)(c))
#define gte_ldsz4(a, b, c, d) (pp_cop2_write(PP_GTE_SZ0, (uint32_t)(a)), gte_ldsz3(b, c, d))
#define gte_ldlzc(a) pp_cop2_write(PP_GTE_LZCS, (uint32_t)(a))

// The operands of a cross product. The first overwrites the rotation.
#define gte_ldopv1(v) pp_gte_load_words_(PP_GTE_RT, 2, PP_GTE_AT_(v))
#define gte_ldopv1SV(v) pp_gte_load_halves_(PP_GTE_RT, 2, PP_GTE_AT_(v), 1)
#define gte_ldopv2(v) gte_ldlvl(v)
#define gte_ldopv2SV(v) gte_ldsv(v)

// The ends of gte_intpl. The one numbered 0 is the far end, and overwrites the far colour.
#define gte_ld_intpol_uv0(v) pp_gte_load_bytes_(PP_GTE_FC, 2, PP_GTE_AT_(v))
#define gte_ld_intpol_uv1(v) gte_ldbv(v)
#define gte_ld_intpol_bv0(v) pp_gte_load_bytes_(PP_GTE_FC, 2, PP_GTE_AT_(v))
#define gte_ld_intpol_bv1(v) gte_ldbv(v)
#define gte_ld_intpol_sv0(v) pp_gte_load_halves_(PP_GTE_FC, 1, PP_GTE_AT_(v), 1)
#define gte_ld_intpol_sv1(v) gte_ldsv(v)

// Matrices and the screen.
#define gte_SetRotMatrix(m) pp_gte_load_matrix_(PP_GTE_RT, PP_GTE_AT_(m))
#define gte_ReadRotMatrix(m) pp_gte_store_matrix_(PP_GTE_RT, PP_GTE_AT_(m))
#define gte_ldsvrtrow0(v) pp_gte_load_first_row_(PP_GTE_RT, PP_GTE_AT_(v))
#define gte_SetLightMatrix(m) pp_gte_load_matrix_(PP_GTE_LLM, PP_GTE_AT_(m))
#define gte_ReadLightMatrix(m) pp_gte_store_matrix_(PP_GTE_LLM, PP_GTE_AT_(m))
#define gte_ldsvllrow0(v) pp_gte_load_first_row_(PP_GTE_LLM, PP_GTE_AT_(v))
#define gte_SetColorMatrix(m) pp_gte_load_matrix_(PP_GTE_LCM, PP_GTE_AT_(m))
#define gte_ReadColorMatrix(m) pp_gte_store_matrix_(PP_GTE_LCM, PP_GTE_AT_(m))
#define gte_ldsvlcrow0(v) pp_gte_load_first_row_(PP_GTE_LCM, PP_GTE_AT_(v))
#define gte_SetTransVector(v) pp_gte_load_words_(PP_GTE_TR, 1, PP_GTE_AT_(v))
#define gte_SetTransMatrix(m) gte_SetTransVector(PP_GTE_AT_(m) + 20)
#define gte_ldtr(a, b, c) pp_gte_set3_(PP_GTE_TR, (uint32_t)(a), (uint32_t)(b), (uint32_t)(c))
#define gte_ldtx(x) pp_cop2_write(PP_GTE_TR, (uint32_t)(x))
#define gte_ldty(y) pp_cop2_write(PP_GTE_TR + 1, (uint32_t)(y))
#define gte_ldtz(z) pp_cop2_write(PP_GTE_TR + 2, (uint32_t)(z))
#define gte_mvlvtr()                                                                               \
    gte_ldtr(pp_cop2_read(PP_GTE_MAC1), pp_cop2_read(PP_GTE_MAC2), pp_cop2_read(PP_GTE_MAC3))
#define gte_FlipRotMatrixX() pp_gte_negate_first_row_()
#define gte_FlipTRX() gte_ldtx(0 - pp_cop2_read(PP_GTE_TR))
#define gte_SetGeomOffset(x, y)                                                                    \
    (pp_cop2_write(PP_GTE_OFX, (uint32_t)(x) << 16), pp_cop2_write(PP_GTE_OFY, (uint32_t)(y) << 16))
#define gte_SetGeomScreen(h) pp_cop2_write(PP_GTE_H, (uint32_t)(h))
#define gte_ReadGeomOffset(x, y)                                                                   \
    (PP_GTE_STORE_(x, (int32_t)pp_cop2_read(PP_GTE_OFX) >> 16),                                    \
     PP_GTE_STORE_(y, (int32_t)pp_cop2_read(PP_GTE_OFY) >> 16))
#define gte_ReadGeomScreen(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_H))

// Stores of one value each.
#define gte_stsxy0(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_SXY0))
#define gte_stsxy1(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_SXY1))
#define gte_stsxy2(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_SXY2))
#define gte_stsxy(out) gte_stsxy2(out)
#define gte_stsxy01(a, b) (gte_stsxy0(a), gte_stsxy1(b))
#define gte_stsxy3(a, b, c) (gte_stsxy0(a), gte_stsxy1(b), gte_stsxy2(c))
#define gte_stsz(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_SZ3))
#define gte_stsz3(a, b, c)                                                                         \
    (PP_GTE_STORE_(a, pp_cop2_read(PP_GTE_SZ1)), PP_GTE_STORE_(b, pp_cop2_read(PP_GTE_SZ2)),       \
     gte_stsz(c))
#define gte_stsz4(a, b, c, d) (PP_GTE_STORE_(a, pp_cop2_read(PP_GTE_SZ0)), gte_stsz3(b, c, d))
#define gte_stszotz(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_SZ3) >> 2)
#define gte_stotz(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_OTZ))
#define gte_stopz(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_MAC0))
#define gte_stdp(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_IR0))
#define gte_stflg(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_FLAG))
#define gte_stlzc(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_LZCR))
#define gte_stlvnl0(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_MAC1))
#define gte_stlvnl1(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_MAC2))
#define gte_stlvnl2(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_MAC3))
#define gte_stflg_4(out) PP_GTE_STORE_(out, pp_cop2_read(PP_GTE_FLAG) & 0x40000)

// Stores of neighbouring 32-bit words. stlvnl is MAC1 to MAC3, and stlvl their 16-bit limit, IR.
#define gte_stsxy01c(out) pp_gte_store_words_(PP_GTE_SXY0, 2, PP_GTE_AT_(out))
#define gte_stsxy3c(out) pp_gte_store_words_(PP_GTE_SXY0, 3, PP_GTE_AT_(out))
#define gte_stsz3c(out) pp_gte_store_words_(PP_GTE_SZ1, 3, PP_GTE_AT_(out))
#define gte_stsz4c(out) pp_gte_store_words_(PP_GTE_SZ0, 4, PP_GTE_AT_(out))
#define gte_stlvl(out) pp_gte_store_words_(PP_GTE_IR1, 3, PP_GTE_AT_(out))
#define gte_stlvnl(out) pp_gte_store_words_(PP_GTE_MAC1, 3, PP_GTE_AT_(out))
#define gte_sttr(out) pp_gte_store_words_(PP_GTE_TR, 3, PP_GTE_AT_(out))
#define gte_stfc(out) pp_gte_store_words_(PP_GTE_FC, 3, PP_GTE_AT_(out))

// Narrower stores of IR, and of colours.
#define gte_stsv(out) pp_gte_store_halves_(PP_GTE_AT_(out), 1)
#define gte_stclmv(column) pp_gte_store_halves_(PP_GTE_AT_(column), 3)
#define gte_stbv(out) pp_gte_store_bytes_(2, PP_GTE_AT_(out))
#define gte_stcv(out) pp_gte_store_bytes_(3, PP_GTE_AT_(out))
#define gte_strgb(out) pp_gte_store_colour_(PP_GTE_RGB2, PP_GTE_AT_(out))
#define gte_strgb3(a, b, c)                                                                        \
    (pp_gte_store_colour_(PP_GTE_RGB0, PP_GTE_AT_(a)),                                             \
     pp_gte_store_colour_(PP_GTE_RGB1, PP_GTE_AT_(b)), gte_strgb(c))

// Stores into the first three corners of a POLY_F3, POLY_G3 and so on, in either layout.
#define gte_stsxy3_f3(p) pp_gte_store_in_primitive_(PP_GTE_SXY0, PP_GTE_AT_(p), 1, 1)
#define gte_stsxy3_f4(p) gte_stsxy3_f3(p)
#define gte_stsxy3_g3(p) pp_gte_store_in_primitive_(PP_GTE_SXY0, PP_GTE_AT_(p), 1, 2)
#define gte_stsxy3_g4(p) gte_stsxy3_g3(p)
#define gte_stsxy3_ft3(p) pp_gte_store_in_primitive_(PP_GTE_SXY0, PP_GTE_AT_(p), 1, 2)
#define gte_stsxy3_ft4(p) gte_stsxy3_ft3(p)
#define gte_stsxy3_gt3(p) pp_gte_store_in_primitive_(PP_GTE_SXY0, PP_GTE_AT_(p), 1, 3)
#define gte_stsxy3_gt4(p) gte_stsxy3_gt3(p)
#define gte_strgb3_g3(p) pp_gte_store_in_primitive_(PP_GTE_RGB0, PP_GTE_AT_(p), 0, 2)
#define gte_strgb3_g4(p) gte_strgb3_g3(p)
#define gte_strgb3_gt3(p) pp_gte_store_in_primitive_(PP_GTE_RGB0, PP_GTE_AT_(p), 0, 3)
#define gte_strgb3_gt4(p) gte_strgb3_gt3(p)

// Sums and differences of DVECTORs: to two words (l) or to a DVECTOR (d).
#define gte_adddvl(a, b, out)                                                                      \
    pp_gte_add_points_(PP_GTE_AT_(a), 1, PP_GTE_AT_(b), PP_GTE_AT_(out), 1)
#define gte_adddvd(a, b, out)                                                                      \
    pp_gte_add_points_(PP_GTE_AT_(a), 1, PP_GTE_AT_(b), PP_GTE_AT_(out), 0)
#define gte_subdvl(a, b, out)                                                                      \
    pp_gte_add_points_(PP_GTE_AT_(a), -1, PP_GTE_AT_(b), PP_GTE_AT_(out), 1)
#define gte_subdvd(a, b, out)                                                                      \
    pp_gte_add_points_(PP_GTE_AT_(a), -1, PP_GTE_AT_(b), PP_GTE_AT_(out), 0)

#endif
