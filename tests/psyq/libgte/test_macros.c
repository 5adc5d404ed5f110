// Every macro, on seeded registers and memory. The digests are what Sony's own headers
// (release 4.4) left in both, compiled for MIPS with the real commands for their placeholders and
// run in an interpreter. The macros that know a primitive's layout are in test_geometry.c.
#include "support/test.h"

#include <gtemac.h>
#include <inline_c.h>
#include <pocketport_gte.h>

#include "support/digest.h"

enum { ROUNDS = 20, OPERANDS = 16 };

static uint64_t seed;
static int half_bits;
static int32_t at[OPERANDS][8], n[OPERANDS];

static int32_t pair(void) {
    uint32_t low = pp_signed(test_random(&seed), half_bits);
    return (int32_t)((uint16_t)low | (uint32_t)pp_signed(test_random(&seed), half_bits) << 16);
}

// The vectors after the matrices are small, so that not every result saturates.
static void scramble(void) {
    for (unsigned i = 0; i <= PP_GTE_FLAG; i++) {
        bool vector = i >= PP_GTE_RT && i < PP_GTE_OFX && i % 8 >= 5;
        if (i != PP_GTE_IRGB)
            pp_cop2_write(i, vector ? pair() >> 16 : pair());
    }
    for (int i = 0; i < OPERANDS; i++) {
        n[i] = pair();
        for (int k = 0; k < 8; k++)
            at[i][k] = pair();
    }
}

static void fold(void) {
    for (unsigned i = 0; i <= PP_GTE_FLAG; i++)
        digest_number((int32_t)pp_cop2_read(i));
    digest_bytes(at, sizeof at);
    scramble();
}

static bool next_round(int round) {
    if (round == 0)
        seed = 1;
    half_bits = round % 4 ? 13 : 16;
    scramble();
    return round < ROUNDS;
}

#define EACH_ROUND for (int round = 0; next_round(round); round++)
#define TRY(macro)                                                                                 \
    macro;                                                                                         \
    fold()
#define BOTH(name) gte_##name(), fold(), gte_##name##_b(), fold()

TEST(loads_fill_the_registers_as_sonys) {
    EACH_ROUND {
        TRY(gte_ldv0(at[0]));
        TRY(gte_ldv1(at[0]));
        TRY(gte_ldv2(at[0]));
        TRY(gte_ldv3(at[0], at[1], at[2]));
        TRY(gte_ldv3c(at[0]));
        TRY(gte_ldv3c_vertc(at[0]));
        TRY(gte_ldv01(at[0], at[1]));
        TRY(gte_ldv01c(at[0]));
        TRY(gte_ldrgb(at[0]));
        TRY(gte_ldrgb3(at[0], at[1], at[2]));
        TRY(gte_ldrgb3c(at[0]));
        TRY(gte_ldlv0(at[0]));
        TRY(gte_ldlvl(at[0]));
        TRY(gte_ldsv(at[0]));
        TRY(gte_ldbv(at[0]));
        TRY(gte_ldcv(at[0]));
        TRY(gte_ldclmv(at[0]));
        TRY(gte_lddp(n[0]));
        TRY(gte_ldsxy0(n[0]));
        TRY(gte_ldsxy1(n[0]));
        TRY(gte_ldsxy2(n[0]));
        TRY(gte_ldsxy3(n[0], n[1], n[2]));
        TRY(gte_ldsxy3c(at[0]));
        TRY(gte_ldsz3(n[0], n[1], n[2]));
        TRY(gte_ldsz4(n[0], n[1], n[2], n[3]));
        TRY(gte_ldopv1(at[0]));
        TRY(gte_ldopv2(at[0]));
        TRY(gte_ldlzc(n[0]));
        TRY(gte_SetRGBcd(at[0]));
        TRY(gte_ldbkdir(n[0], n[1], n[2]));
        TRY(gte_SetBackColor(n[0], n[1], n[2]));
        TRY(gte_ldfcdir(n[0], n[1], n[2]));
        TRY(gte_SetFarColor(n[0], n[1], n[2]));
        TRY(gte_SetGeomOffset(n[0], n[1]));
        TRY(gte_SetGeomScreen(n[0]));
        TRY(gte_ldsvrtrow0(at[0]));
        TRY(gte_SetRotMatrix(at[0]));
        TRY(gte_ldsvllrow0(at[0]));
        TRY(gte_SetLightMatrix(at[0]));
        TRY(gte_ldsvlcrow0(at[0]));
        TRY(gte_SetColorMatrix(at[0]));
        TRY(gte_SetTransMatrix(at[0]));
        TRY(gte_ldtr(n[0], n[1], n[2]));
        TRY(gte_SetTransVector(at[0]));
        TRY(gte_ld_intpol_uv0(at[0]));
        TRY(gte_ld_intpol_uv1(at[0]));
        TRY(gte_ld_intpol_bv0(at[0]));
        TRY(gte_ld_intpol_bv1(at[0]));
        TRY(gte_ld_intpol_sv0(at[0]));
        TRY(gte_ld_intpol_sv1(at[0]));
        TRY(gte_ldfc(at[0]));
        TRY(gte_ldopv2SV(at[0]));
        TRY(gte_ldopv1SV(at[0]));
    }
    assert_digest(0x360BB63C);
}

TEST(stores_fill_memory_as_sonys) {
    EACH_ROUND {
        TRY(gte_stsxy(at[0]));
        TRY(gte_stsxy3(at[0], at[1], at[2]));
        TRY(gte_stsxy3c(at[0]));
        TRY(gte_stsxy2(at[0]));
        TRY(gte_stsxy1(at[0]));
        TRY(gte_stsxy0(at[0]));
        TRY(gte_stsxy01(at[0], at[1]));
        TRY(gte_stsxy01c(at[0]));
        TRY(gte_stdp(at[0]));
        TRY(gte_stflg(at[0]));
        TRY(gte_stflg_4(at[0]));
        TRY(gte_stsz(at[0]));
        TRY(gte_stsz3(at[0], at[1], at[2]));
        TRY(gte_stsz4(at[0], at[1], at[2], at[3]));
        TRY(gte_stsz3c(at[0]));
        TRY(gte_stsz4c(at[0]));
        TRY(gte_stszotz(at[0]));
        TRY(gte_stotz(at[0]));
        TRY(gte_stopz(at[0]));
        TRY(gte_stlvl(at[0]));
        TRY(gte_stlvnl(at[0]));
        TRY(gte_stlvnl0(at[0]));
        TRY(gte_stlvnl1(at[0]));
        TRY(gte_stlvnl2(at[0]));
        TRY(gte_stsv(at[0]));
        TRY(gte_stclmv(at[0]));
        TRY(gte_stbv(at[0]));
        TRY(gte_stcv(at[0]));
        TRY(gte_strgb(at[0]));
        TRY(gte_strgb3(at[0], at[1], at[2]));
        TRY(gte_ReadGeomOffset(at[0], at[1]));
        TRY(gte_ReadGeomScreen(at[0]));
        TRY(gte_ReadRotMatrix(at[0]));
        TRY(gte_sttr(at[0]));
        TRY(gte_ReadLightMatrix(at[0]));
        TRY(gte_ReadColorMatrix(at[0]));
        TRY(gte_stlzc(at[0]));
        TRY(gte_stfc(at[0]));
        TRY(gte_mvlvtr());
        TRY(gte_nop());
        TRY(gte_subdvl(at[0], at[1], at[2]));
        TRY(gte_subdvd(at[0], at[1], at[2]));
        TRY(gte_adddvl(at[0], at[1], at[2]));
        TRY(gte_adddvd(at[0], at[1], at[2]));
        TRY(gte_FlipRotMatrixX());
        TRY(gte_FlipTRX());
    }
    assert_digest(0x1C6365EC);
}

TEST(commands_are_sonys) {
    EACH_ROUND {
        BOTH(rtps), BOTH(rtpt), BOTH(dpcl), BOTH(dpcs), BOTH(dpct), BOTH(intpl), BOTH(sqr12),
            BOTH(sqr0), BOTH(ncs), BOTH(nct), BOTH(ncds), BOTH(ncdt), BOTH(nccs), BOTH(ncct),
            BOTH(cdp), BOTH(cc), BOTH(nclip), BOTH(avsz3), BOTH(avsz4), BOTH(op12), BOTH(op0),
            BOTH(gpf12), BOTH(gpf0), BOTH(gpl12), BOTH(gpl0);
        BOTH(rt), BOTH(rtv0), BOTH(rtv1), BOTH(rtv2), BOTH(rtir), BOTH(rtir_sf0), BOTH(rtv0tr),
            BOTH(rtv1tr), BOTH(rtv2tr), BOTH(rtirtr), BOTH(rtv0bk), BOTH(rtv1bk), BOTH(rtv2bk),
            BOTH(rtirbk), BOTH(ll), BOTH(llv0), BOTH(llv1), BOTH(llv2), BOTH(llir), BOTH(llv0tr),
            BOTH(llv1tr), BOTH(llv2tr), BOTH(llirtr), BOTH(llv0bk), BOTH(llv1bk), BOTH(llv2bk),
            BOTH(llirbk), BOTH(lc), BOTH(lcv0), BOTH(lcv1), BOTH(lcv2), BOTH(lcir), BOTH(lcv0tr),
            BOTH(lcv1tr), BOTH(lcv2tr), BOTH(lcirtr), BOTH(lcv0bk), BOTH(lcv1bk), BOTH(lcv2bk),
            BOTH(lcirbk);
    }
    assert_digest(0x8CB8175B);
}

TEST(the_calls_of_gtemac_work_as_sonys) {
    EACH_ROUND {
        TRY(gte_RotTransPers(at[0], at[1], at[2], at[3], at[4]));
        TRY(gte_RotTransPers3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8]));
        TRY(gte_RotTrans(at[0], at[1], at[2]));
        TRY(gte_LocalLight(at[0], at[1]));
        TRY(gte_LightColor(at[0], at[1]));
        TRY(gte_DpqColorLight(at[0], at[1], n[2], at[3]));
        TRY(gte_DpqColor(at[0], n[1], at[2]));
        TRY(gte_DpqColor3(at[0], at[1], at[2], n[3], at[4], at[5], at[6]));
        TRY(gte_Intpl(at[0], n[1], at[2]));
        TRY(gte_Square12(at[0], at[1]));
        TRY(gte_Square0(at[0], at[1]));
        TRY(gte_NormalColor(at[0], at[1]));
        TRY(gte_NormalColor3(at[0], at[1], at[2], at[3], at[4], at[5]));
        TRY(gte_NormalColorDpq(at[0], at[1], n[2], at[3]));
        TRY(gte_NormalColorDpq3(at[0], at[1], at[2], at[3], n[4], at[5], at[6], at[7]));
        TRY(gte_NormalColorCol(at[0], at[1], at[2]));
        TRY(gte_NormalColorCol3(at[0], at[1], at[2], at[3], at[4], at[5], at[6]));
        TRY(gte_ColorDpq(at[0], at[1], n[2], at[3]));
        TRY(gte_ColorCol(at[0], at[1], at[2]));
        TRY(gte_NormalClip(n[0], n[1], n[2], at[3]));
        TRY(gte_AverageZ3(n[0], n[1], n[2], at[3]));
        TRY(gte_AverageZ4(n[0], n[1], n[2], n[3], at[4]));
        TRY(gte_OuterProduct12(at[0], at[1], at[2]));
        TRY(gte_OuterProduct0(at[0], at[1], at[2]));
        TRY(gte_OuterProduct12SVL(at[0], at[1], at[2]));
        TRY(gte_OuterProduct0SVL(at[0], at[1], at[2]));
        TRY(gte_OuterProduct12SV(at[0], at[1], at[2]));
        TRY(gte_OuterProduct0SV(at[0], at[1], at[2]));
        TRY(gte_Lzc(n[0], at[1]));
        TRY(gte_RotAverage3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8]));
        TRY(gte_RotNclip3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9]));
        TRY(gte_RotAverageNclip3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8],
                                 at[9]));
        TRY(gte_RotColorDpq(at[0], at[1], at[2], at[3], at[4], at[5], at[6]));
        TRY(gte_RotColorDpq3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], at[8], at[9],
                             at[10], at[11], at[12], at[13], at[14]));
        TRY(gte_RotAverageNclipColorDpq3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7],
                                         at[8], at[9], at[10], at[11], at[12], at[13], at[14],
                                         at[15]));
        TRY(gte_RotAverageNclipColorCol3(at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7],
                                         at[8], at[9], at[10], at[11], at[12], at[13], at[14],
                                         at[15]));
        TRY(gte_LoadAverage12(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_LoadAverage0(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_LoadAverageShort12(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_LoadAverageShort0(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_LoadAverageByte(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_LoadAverageCol(at[0], at[1], n[2], n[3], at[4]));
        TRY(gte_MulMatrix0(at[0], at[1], at[2]));
        TRY(gte_ApplyMatrix(at[0], at[1], at[2]));
        TRY(gte_ApplyMatrixSV(at[0], at[1], at[2]));
        TRY(gte_CompMatrix(at[0], at[1], at[2]));
        TRY(gte_ApplyRotMatrix(at[0], at[1]));
    }
    assert_digest(0xFD83EE0A);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loads_fill_the_registers_as_sonys),
        cmocka_unit_test(stores_fill_memory_as_sonys),
        cmocka_unit_test(commands_are_sonys),
        cmocka_unit_test(the_calls_of_gtemac_work_as_sonys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
