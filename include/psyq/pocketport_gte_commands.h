// The half of inline_c.h that names the GTE's commands. Include inline_c.h to have it.
#ifndef PP_PSYQ_POCKETPORT_GTE_COMMANDS_H
#define PP_PSYQ_POCKETPORT_GTE_COMMANDS_H

#include "pocketport_gte_moves.h"

// Perspective of one vertex and of three, signed area, and average depth.
#define gte_rtps() pp_cop2_run(0x0180001)
#define gte_rtpt() pp_cop2_run(0x0280030)
#define gte_nclip() pp_cop2_run(0x1400006)
#define gte_avsz3() pp_cop2_run(0x158002D)
#define gte_avsz4() pp_cop2_run(0x168002E)

// Lighting of one normal (s) or three (t): plain, times RGBC (c), or that and fog (d).
#define gte_ncs() pp_cop2_run(0x0C8041E)
#define gte_nct() pp_cop2_run(0x0D80420)
#define gte_nccs() pp_cop2_run(0x108041B)
#define gte_ncct() pp_cop2_run(0x118043F)
#define gte_ncds() pp_cop2_run(0x0E80413)
#define gte_ncdt() pp_cop2_run(0x0F80416)
#define gte_cc() pp_cop2_run(0x138041C)
#define gte_cdp() pp_cop2_run(0x1280414)

// Fog: of RGBC, of the colour FIFO, of RGBC times IR, and of IR.
#define gte_dpcs() pp_cop2_run(0x0780010)
#define gte_dpct() pp_cop2_run(0x0F8002A)
#define gte_dpcl() pp_cop2_run(0x0680029)
#define gte_intpl() pp_cop2_run(0x0980011)

// Square, cross product, IR0 * IR, and MAC + IR0 * IR, shifted right by 0 or 12.
#define gte_sqr0() pp_cop2_run(0x0A00428)
#define gte_sqr12() pp_cop2_run(0x0A80428)
#define gte_op0() pp_cop2_run(0x170000C)
#define gte_op12() pp_cop2_run(0x178000C)
#define gte_gpf0() pp_cop2_run(0x190003D)
#define gte_gpf12() pp_cop2_run(0x198003D)
#define gte_gpl0() pp_cop2_run(0x1A0003E)
#define gte_gpl12() pp_cop2_run(0x1A8003E)

// Matrix times vector: the rotation (rt), light (ll) or colour (lc) matrix, times V0 to V2 or IR,
// plus nothing, the translation (tr) or the back colour (bk).
#define gte_mvmva_core(word) pp_gte_run_either_(word)
#define gte_mvmva(sf, mx, v, cv, lm)                                                               \
    pp_cop2_run(0x0400012 | (sf) << 19 | (mx) << 17 | (v) << 15 | (cv) << 13 | (lm) << 10)
#define gte_rt() gte_mvmva(1, 0, 0, 0, 0)
#define gte_ll() gte_mvmva(1, 1, 0, 3, 1)
#define gte_lc() gte_mvmva(1, 2, 3, 1, 1)
#define gte_rtir_sf0() gte_mvmva(0, 0, 3, 3, 0)
#define gte_rtv0() gte_mvmva(1, 0, 0, 3, 0)
#define gte_rtv1() gte_mvmva(1, 0, 1, 3, 0)
#define gte_rtv2() gte_mvmva(1, 0, 2, 3, 0)
#define gte_rtir() gte_mvmva(1, 0, 3, 3, 0)
#define gte_rtv0tr() gte_mvmva(1, 0, 0, 0, 0)
#define gte_rtv1tr() gte_mvmva(1, 0, 1, 0, 0)
#define gte_rtv2tr() gte_mvmva(1, 0, 2, 0, 0)
#define gte_rtirtr() gte_mvmva(1, 0, 3, 0, 0)
#define gte_rtv0bk() gte_mvmva(1, 0, 0, 1, 0)
#define gte_rtv1bk() gte_mvmva(1, 0, 1, 1, 0)
#define gte_rtv2bk() gte_mvmva(1, 0, 2, 1, 0)
#define gte_rtirbk() gte_mvmva(1, 0, 3, 1, 0)
#define gte_llv0() gte_mvmva(1, 1, 0, 3, 0)
#define gte_llv1() gte_mvmva(1, 1, 1, 3, 0)
#define gte_llv2() gte_mvmva(1, 1, 2, 3, 0)
#define gte_llir() gte_mvmva(1, 1, 3, 3, 0)
#define gte_llv0tr() gte_mvmva(1, 1, 0, 0, 0)
#define gte_llv1tr() gte_mvmva(1, 1, 1, 0, 0)
#define gte_llv2tr() gte_mvmva(1, 1, 2, 0, 0)
#define gte_llirtr() gte_mvmva(1, 1, 3, 0, 0)
#define gte_llv0bk() gte_mvmva(1, 1, 0, 1, 0)
#define gte_llv1bk() gte_mvmva(1, 1, 1, 1, 0)
#define gte_llv2bk() gte_mvmva(1, 1, 2, 1, 0)
#define gte_llirbk() gte_mvmva(1, 1, 3, 1, 0)
#define gte_lcv0() gte_mvmva(1, 2, 0, 3, 0)
#define gte_lcv1() gte_mvmva(1, 2, 1, 3, 0)
#define gte_lcv2() gte_mvmva(1, 2, 2, 3, 0)
#define gte_lcir() gte_mvmva(1, 2, 3, 3, 0)
#define gte_lcv0tr() gte_mvmva(1, 2, 0, 0, 0)
#define gte_lcv1tr() gte_mvmva(1, 2, 1, 0, 0)
#define gte_lcv2tr() gte_mvmva(1, 2, 2, 0, 0)
#define gte_lcirtr() gte_mvmva(1, 2, 3, 0, 0)
#define gte_lcv0bk() gte_mvmva(1, 2, 0, 1, 0)
#define gte_lcv1bk() gte_mvmva(1, 2, 1, 1, 0)
#define gte_lcv2bk() gte_mvmva(1, 2, 2, 1, 0)
#define gte_lcirbk() gte_mvmva(1, 2, 3, 1, 0)

// The console waits for its registers with no-ops, which the _b forms leave out. Nothing waits
// here.
#define gte_nop() ((void)0)
#define gte_mvmva_core_b gte_mvmva_core
#define gte_mvmva_b gte_mvmva
#define gte_rtps_b gte_rtps
#define gte_rtpt_b gte_rtpt
#define gte_nclip_b gte_nclip
#define gte_avsz3_b gte_avsz3
#define gte_avsz4_b gte_avsz4
#define gte_ncs_b gte_ncs
#define gte_nct_b gte_nct
#define gte_nccs_b gte_nccs
#define gte_ncct_b gte_ncct
#define gte_ncds_b gte_ncds
#define gte_ncdt_b gte_ncdt
#define gte_cc_b gte_cc
#define gte_cdp_b gte_cdp
#define gte_dpcs_b gte_dpcs
#define gte_dpct_b gte_dpct
#define gte_dpcl_b gte_dpcl
#define gte_intpl_b gte_intpl
#define gte_sqr0_b gte_sqr0
#define gte_sqr12_b gte_sqr12
#define gte_op0_b gte_op0
#define gte_op12_b gte_op12
#define gte_gpf0_b gte_gpf0
#define gte_gpf12_b gte_gpf12
#define gte_gpl0_b gte_gpl0
#define gte_gpl12_b gte_gpl12
#define gte_rt_b gte_rt
#define gte_ll_b gte_ll
#define gte_lc_b gte_lc
#define gte_rtir_sf0_b gte_rtir_sf0
#define gte_rtv0_b gte_rtv0
#define gte_rtv1_b gte_rtv1
#define gte_rtv2_b gte_rtv2
#define gte_rtir_b gte_rtir
#define gte_rtv0tr_b gte_rtv0tr
#define gte_rtv1tr_b gte_rtv1tr
#define gte_rtv2tr_b gte_rtv2tr
#define gte_rtirtr_b gte_rtirtr
#define gte_rtv0bk_b gte_rtv0bk
#define gte_rtv1bk_b gte_rtv1bk
#define gte_rtv2bk_b gte_rtv2bk
#define gte_rtirbk_b gte_rtirbk
#define gte_llv0_b gte_llv0
#define gte_llv1_b gte_llv1
#define gte_llv2_b gte_llv2
#define gte_llir_b gte_llir
#define gte_llv0tr_b gte_llv0tr
#define gte_llv1tr_b gte_llv1tr
#define gte_llv2tr_b gte_llv2tr
#define gte_llirtr_b gte_llirtr
#define gte_llv0bk_b gte_llv0bk
#define gte_llv1bk_b gte_llv1bk
#define gte_llv2bk_b gte_llv2bk
#define gte_llirbk_b gte_llirbk
#define gte_lcv0_b gte_lcv0
#define gte_lcv1_b gte_lcv1
#define gte_lcv2_b gte_lcv2
#define gte_lcir_b gte_lcir
#define gte_lcv0tr_b gte_lcv0tr
#define gte_lcv1tr_b gte_lcv1tr
#define gte_lcv2tr_b gte_lcv2tr
#define gte_lcirtr_b gte_lcirtr
#define gte_lcv0bk_b gte_lcv0bk
#define gte_lcv1bk_b gte_lcv1bk
#define gte_lcv2bk_b gte_lcv2bk
#define gte_lcirbk_b gte_lcirbk

#endif
