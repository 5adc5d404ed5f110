// Dividing, clipping and sorting polygons. The digests are what Sony's own library (release 4.4)
// gave for the same calls, in a MIPS interpreter; they take in what the GPU would read, in order.
#include "support/test.h"

#include <libgpu.h>
#include <libgte.h>
#include <stdlib.h>
#include <string.h>

#include "support/digest.h"

enum { ROUNDS = 200, OT_BITS = 6, LIST_LENGTH = 6 };

// In the order F3, FT3, G3, GT3, F4, FT4, G4, GT4. Each letter is a word of the packet: the colour
// with the code, a plain colour, a position, and a texel with and without its top half.
static const struct {
    size_t size;
    const char *words;
} shapes[] = {{sizeof(POLY_F3), "Cppp"},     {sizeof(POLY_FT3), "CpTpTpt"},
              {sizeof(POLY_G3), "Cpcpcp"},   {sizeof(POLY_GT3), "CpTcpTcpt"},
              {sizeof(POLY_F4), "Cpppp"},    {sizeof(POLY_FT4), "CpTpTptpt"},
              {sizeof(POLY_G4), "Cpcpcpcp"}, {sizeof(POLY_GT4), "CpTcpTcptcpt"}};

static uint64_t seed;
static OT_TYPE ot[1 << OT_BITS], end;
static u_long memory[1024 * sizeof(POLY_GT4) / sizeof(u_long)];
static SVECTOR v[12], n[12];
static CVECTOR c[12];
static short uv[4][2] __attribute__((aligned(4)));

static void fill(void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        ((u_char *)bytes)[i] = test_random(&seed);
}

static void empty_table(void) {
    for (size_t i = 0; i < PP_COUNT(ot); i++)
        setaddr(&ot[i], &end);
}

static void set_camera(MATRIX *m) {
    InitGeom();
    SetGeomOffset(160, 120);
    SetGeomScreen(256);
    SetRotMatrix(m);
    SetTransMatrix(m);
    empty_table();
}

static bool next_round(int round) {
    if (round == 0)
        seed = 1;
    SVECTOR angles;
    MATRIX m = {.t = {0, 0, test_random_in(&seed, 100, 1500)}};
    fill(&angles, sizeof angles);
    set_camera(RotMatrix(&angles, &m));
    SetLightMatrix(&m);
    SetColorMatrix(&m);
    SetBackColor(60, 70, 80);
    SetFarColor(200, 100, 50);
    SetFogNear(300, 256);
    fill(c, sizeof c);
    fill(uv, sizeof uv);
    fill(n, sizeof n);
    fill(v, sizeof v);
    for (size_t i = 0; i < PP_COUNT(v); i++) {
        v[i] = (SVECTOR){v[i].vx / 50, v[i].vy / 50, v[i].vz / 50, 0};
        n[i] = (SVECTOR){n[i].vx / 10, n[i].vy / 10, n[i].vz / 10, 0};
    }
    if (round % 8 == 0) // seen edge on
        v[1] = v[0];
    return round < ROUNDS;
}

#define EACH_ROUND for (int round = 0; next_round(round); round++)

// Folds in the table's packets and empties it. Returns their count.
static int fold_table(int shape) {
    int count = 0;
    for (size_t i = 0; i < PP_COUNT(ot); i++) {
        for (char *p = nextPrim(&ot[i]); p != (char *)&end; p = nextPrim(p), count++) {
            assert_int_equal(getlen(p), strlen(shapes[shape].words));
            digest_number(i);
            const char *word = p + sizeof(OT_TYPE);
            for (const char *kind = shapes[shape].words; *kind; kind++, word += 4)
                digest_bytes(word, *kind == 't' ? 2 : *kind == 'c' ? 3 : 4);
        }
    }
    empty_table();
    return count;
}

static void fold_pieces(int shape, const void *next) {
    size_t written = (const char *)next - (const char *)memory;
    assert_int_equal(written, fold_table(shape) * shapes[shape].size);
}

#define V3 v, v + 1, v + 2
#define V4 V3, v + 3
#define UV3 uv[0], uv[1], uv[2]
#define UV4 UV3, uv[3]
#define C3 c, c + 1, c + 2
#define C4 C3, c + 3

TEST(polygons_are_divided_as_sonys) {
    EACH_ROUND {
        DIVPOLYGON3 three = {.ndiv = 1 + round % 3, .pih = 320, .piv = 240};
        DIVPOLYGON4 four = {.ndiv = 1 + round % 3, .pih = 200, .piv = 100};
        fold_pieces(0, DivideF3(V3, c, memory, ot, &three));
        fold_pieces(1, DivideFT3(V3, UV3, c, memory, ot, &three));
        fold_pieces(2, DivideG3(V3, C3, memory, ot, &three));
        fold_pieces(3, DivideGT3(V3, UV3, C3, memory, ot, &three));
        fold_pieces(4, DivideF4(V4, c, memory, ot, &four));
        fold_pieces(5, DivideFT4(V4, UV4, c, memory, ot, &four));
        fold_pieces(6, DivideG4(V4, C4, memory, ot, &four));
        fold_pieces(7, DivideGT4(V4, UV4, C4, memory, ot, &four));
        if (!three.ot) // it faced away
            continue;
        three.cr[0].r0 = &three.r1, three.cr[0].r1 = &three.r0;
        four.cr[0].r0 = &four.r1, four.cr[0].r1 = &four.r0;
        fold_pieces(0, RCpolyF3(memory, &three));
        fold_pieces(1, RCpolyFT3(memory, &three));
        fold_pieces(2, RCpolyG3(memory, &three));
        fold_pieces(3, RCpolyGT3(memory, &three));
        fold_pieces(4, RCpolyF4(memory, &four));
        fold_pieces(5, RCpolyFT4(memory, &four));
        fold_pieces(6, RCpolyG4(memory, &four));
        fold_pieces(7, RCpolyGT4(memory, &four));
    }
    assert_digest(0xFAA50239);
}

static MATRIX ahead = {{{ONE, 0, 0}, {0, ONE, 0}, {0, 0, ONE}}, {0, 0, 256}};
static SVECTOR square[] = {{-64, -64, 0, 0}, {64, -64, 0, 0}, {-64, 64, 0, 0}, {64, 64, 0, 0}};

TEST(a_square_halved_five_times_is_tiled_by_1024) {
    DIVPOLYGON4 work = {.ndiv = 5, .pih = 320, .piv = 240};
    bool covered[32][32] = {0};
    set_camera(&ahead);
    const void *next = DivideF4(square, square + 1, square + 2, square + 3, c, memory, ot, &work);
    const POLY_F4 *piece = (POLY_F4 *)(void *)memory;
    assert_ptr_equal(next, piece + 1024);
    for (; piece != next; piece++) {
        int x = pp_min(piece->x0, piece->x3) - 96, y = pp_min(piece->y0, piece->y3) - 56;
        assert_true(x >= 0 && x < 128 && y >= 0 && y < 128 && !covered[y / 4][x / 4]);
        assert_int_equal(pp_max(piece->x0, piece->x3) - 96, x + 4);
        covered[y / 4][x / 4] = true;
    }
}

static EVECTOR room[TMPVTXNUM], *outline[2 * OUTVTXNUM];

static void fold_outline(long count) {
    digest_number(count);
    for (long i = 0; i < count; i++) {
        digest_number(outline[i] - room);
        digest_bytes(outline[i], sizeof(EVECTOR));
    }
    memset(room, 0, sizeof room);
}

TEST(polygons_are_clipped_as_sonys) {
    InitClip(room, 320, 240, 256, 200, 1200);
    EACH_ROUND {
        v[3] = (SVECTOR){v[1].vx + v[2].vx - v[0].vx, v[1].vy + v[2].vy - v[0].vy,
                         v[1].vz + v[2].vz - v[0].vz, 0};
        fold_outline(Clip3F(V3, outline));
        fold_outline(Clip3FP(V3, outline));
        fold_outline(Clip3FT(V3, UV3, outline));
        fold_outline(Clip3FTP(V3, UV3, outline));
        fold_outline(Clip3G(V3, C3, outline));
        fold_outline(Clip3GP(V3, C3, outline));
        fold_outline(Clip3GT(V3, UV3, C3, outline));
        fold_outline(Clip3GTP(V3, UV3, C3, outline));
        fold_outline(Clip4F(V4, outline));
        fold_outline(Clip4FP(V4, outline));
        fold_outline(Clip4FT(V4, UV4, outline));
        fold_outline(Clip4FTP(V4, UV4, outline));
        fold_outline(Clip4G(V4, C4, outline));
        fold_outline(Clip4GP(V4, C4, outline));
        fold_outline(Clip4GT(V4, UV4, C4, outline));
        fold_outline(Clip4GTP(V4, UV4, C4, outline));
    }
    assert_digest(0xE3A442B7);
}

TEST(a_square_larger_than_the_view_is_cut_to_its_corners) {
    set_camera(&ahead);
    InitClip(room, 64, 32, 256, 10, 1000);
    assert_int_equal(Clip4FP(square, square + 1, square + 2, square + 3, outline), 4);
    int seen = 0;
    for (int i = 0; i < 4; i++) {
        const DVECTOR at = outline[i]->sxy;
        assert_in_range(abs(at.vx - 160), 30, 34);
        assert_in_range(abs(at.vy - 120), 14, 18);
        seen |= 1 << ((at.vx > 160) + 2 * (at.vy > 120));
    }
    assert_int_equal(seen, 15);
    InitClip(room, 64, 32, 256, 300, 1000);
    assert_int_equal(Clip4F(square, square + 1, square + 2, square + 3, outline), 0);
}

TEST(grids_are_filled_as_sonys) {
    EACH_ROUND {
        SPOL grid[81] = {0};
        POL3 three;
        POL4 four;
        fill(&three, sizeof three);
        fill(&four, sizeof four);
        three.code = 1 + round % 3; // Sony's leaves a GT3's inner points without colours
        four.code = 5 + round % 4;
        SubPol3(&three, grid, round / 4 % 4);
        digest_bytes(grid, sizeof grid);
        SubPol4(&four, grid, round / 4 % 4);
        digest_bytes(grid, sizeof grid);
    }
    assert_digest(0x25706D77);
}

// Both packets of each polygon, and then its vertices or their offsets.
static long *make_list(int shape, bool shared) {
    char *at = (char *)(memory + 1);
    memory[0] = LIST_LENGTH | shape << 16;
    for (int i = 0; i < LIST_LENGTH; i++) {
        for (int buffer = 0; buffer < 2; buffer++, at += shapes[shape].size)
            fill(at + sizeof(OT_TYPE), 4 * strlen(shapes[shape].words));
        for (int k = i; k < i + 3 + shape / 4; k++) {
            u_long offset = k * sizeof(SVECTOR);
            size_t size = shared ? sizeof offset : sizeof *v;
            memcpy(at, shared ? (void *)&offset : (void *)&v[k], size);
            at += size;
        }
    }
    return (long *)memory;
}

#define EACH_SHAPE(f)                                                                              \
    { f##F3, f##FT3, f##G3, f##GT3, f##F4, f##FT4, f##G4, f##GT4 }

TEST(pmd_lists_are_sorted_as_sonys) {
    pp_gte_pmd_ *const own[] = EACH_SHAPE(RotPMD_);
    pp_gte_pmd_sv_ *const shared[] = EACH_SHAPE(RotPMD_SV_);
    EACH_ROUND {
        for (int i = 0; i < 8; i++) {
            own[i](make_list(i, false), ot, OT_BITS, round % 2, round % 3);
            fold_table(i);
            shared[i](make_list(i, true), (long *)(void *)v, ot, OT_BITS, round % 2, round % 3);
            fold_table(i);
        }
    }
    assert_digest(0x07823FF4);
}

TEST(smd_and_rmd_lists_are_sorted_as_sonys) {
    pp_gte_smd_ *const own[][8] = {EACH_SHAPE(RotSMD_), EACH_SHAPE(RotRMD_)};
    pp_gte_smd_sv_ *const shared[][8] = {EACH_SHAPE(RotSMD_SV_), EACH_SHAPE(RotRMD_SV_)};
    EACH_ROUND {
        for (int i = 0; i < 8; i++) {
            own[round % 2][i](make_list(i, false), ot, OT_BITS, round & 2, round % 3, 200, 150,
                              round & 4);
            fold_table(i);
            shared[round % 2][i](make_list(i, true), (long *)(void *)v, ot, OT_BITS, round & 2,
                                 round % 3, 200, 150, round & 4);
            fold_table(i);
        }
    }
    assert_digest(0x11364D70);
}

#define EACH_MESH(f)                                                                               \
    { f##F3, f##FT3, f##G3, f##GT3, f##FC3, f##FCT3, f##GC3, f##GCT3, f##T3 }

TEST(strips_and_fans_are_sorted_as_sonys) {
    pp_gte_mesh_ *const calls[][9] = {EACH_MESH(RotMeshPrimS_), EACH_MESH(RotMeshPrimR_)};
    TMESH mesh = {v, n, NULL, c, 8};
    EACH_ROUND {
        for (int i = 0; i < 9; i++) {
            memset(memory, 0x55, mesh.len * sizeof(POLY_GT3));
            calls[round % 2][i](&mesh, memory, ot, OT_BITS, round & 2, round % 3);
            fold_table(i < 8 ? i % 4 : 1);
        }
    }
    assert_digest(0x7600B5D0);
}

TEST(counts_that_would_overrun_the_console_are_bounded) {
    set_camera(&ahead);
    DIVPOLYGON4 work = {.ndiv = 0, .pih = 320, .piv = 240};
    DivideF4(square, square + 1, square + 2, square + 3, c, memory, ot, &work);
    assert_int_equal(fold_table(4), 4);
    work.ndiv = 99;
    RCpolyF4(memory, &work);
    assert_int_equal(fold_table(4), 1024);
    memory[0] = 0;
    RotPMD_F3((long *)memory, ot, OT_BITS, 0, 1);
    assert_int_equal(fold_table(0), 0);
    for (u_long length = 0; length <= 4; length++) {
        RotMeshPrimS_FC3(&(TMESH){square, NULL, NULL, c, length}, memory, ot, OT_BITS, 0, 0);
        assert_int_equal(fold_table(0), length < 3 ? 0 : length - 2);
    }
    digest_take();
}

TEST(twisted_quads_are_clipped_within_their_buffers) {
    EVECTOR *corners[OUTVTXNUM];
    InitClip(room, 64, 48, 256, 400, 600);
    long most = 0;
    for (int round = 0; round < 3000; round++) {
        next_round(round);
        long count = Clip4F(V4, corners);
        for (long i = 0; i < count; i++)
            assert_in_range(corners[i] - room, 0, TMPVTXNUM - 1);
        most = pp_max(most, count);
    }
    assert_in_range(most, 7, OUTVTXNUM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(polygons_are_divided_as_sonys),
        cmocka_unit_test(a_square_halved_five_times_is_tiled_by_1024),
        cmocka_unit_test(polygons_are_clipped_as_sonys),
        cmocka_unit_test(a_square_larger_than_the_view_is_cut_to_its_corners),
        cmocka_unit_test(grids_are_filled_as_sonys),
        cmocka_unit_test(pmd_lists_are_sorted_as_sonys),
        cmocka_unit_test(smd_and_rmd_lists_are_sorted_as_sonys),
        cmocka_unit_test(strips_and_fans_are_sorted_as_sonys),
        cmocka_unit_test(counts_that_would_overrun_the_console_are_bounded),
        cmocka_unit_test(twisted_quads_are_clipped_within_their_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
