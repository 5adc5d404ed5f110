// Primitives and their macros. The expected words are the GPU commands of psx-spx.
#include <string.h>

#include "gpu_fixture.h"

// The colours, points and texels that every test gives its corners, and the words that they make.
#define COLOURS_2(p) setRGB0(p, 0x10, 0x20, 0x30), setRGB1(p, 0x11, 0x21, 0x31)
#define COLOURS_3(p) COLOURS_2(p), setRGB2(p, 0x12, 0x22, 0x32)
#define COLOURS_4(p) COLOURS_3(p), setRGB3(p, 0x13, 0x23, 0x33)
#define POINTS_3(p) setXY3(p, 1, 2, -3, 4, 5, -6)
#define POINTS_4(p) setXY4(p, 1, 2, -3, 4, 5, -6, 7, 8)
#define PAGE(p) setClut(p, 32, 481), setTPage(p, 1, 2, 320, 256)
#define TEXELS_3(p) PAGE(p), setUV3(p, 0x40, 0x50, 0x41, 0x51, 0x42, 0x52)
#define TEXELS_4(p) PAGE(p), setUV4(p, 0x40, 0x50, 0x41, 0x51, 0x42, 0x52, 0x43, 0x53)
#define C0(command) ((command) << 24 | 0x302010)
enum { C1 = 0x312111, C2 = 0x322212, C3 = 0x332313, LINE_END = 0x55555555 };
enum { P0 = 0x00020001, P1 = 0x0004FFFD, P2 = (int)0xFFFA0005, P3 = 0x00080007 };
enum { T0 = 0x78425040, T1 = 0x00D55141, T2 = 0x5242, T3 = 0x5343 };

TEST(flat_polygons_are_the_gpus_commands) {
    POLY_F3 f3 = {0};
    setPolyF3(&f3), setRGB0(&f3, 0x10, 0x20, 0x30), POINTS_3(&f3);
    assert_words(&f3, C0(0x20), P0, P1, P2);
    POLY_F4 f4 = {0};
    setPolyF4(&f4), setRGB0(&f4, 0x10, 0x20, 0x30), POINTS_4(&f4);
    assert_words(&f4, C0(0x28), P0, P1, P2, P3);
    POLY_FT3 ft3 = {0};
    setPolyFT3(&ft3), setRGB0(&ft3, 0x10, 0x20, 0x30), POINTS_3(&ft3), TEXELS_3(&ft3);
    assert_words(&ft3, C0(0x24), P0, T0, P1, T1, P2, T2);
    POLY_FT4 ft4 = {0};
    setPolyFT4(&ft4), setRGB0(&ft4, 0x10, 0x20, 0x30), POINTS_4(&ft4), TEXELS_4(&ft4);
    assert_words(&ft4, C0(0x2C), P0, T0, P1, T1, P2, T2, P3, T3);
}

TEST(shaded_polygons_are_the_gpus_commands) {
    POLY_G3 g3 = {0};
    setPolyG3(&g3), COLOURS_3(&g3), POINTS_3(&g3);
    assert_words(&g3, C0(0x30), P0, C1, P1, C2, P2);
    POLY_G4 g4 = {0};
    setPolyG4(&g4), COLOURS_4(&g4), POINTS_4(&g4);
    assert_words(&g4, C0(0x38), P0, C1, P1, C2, P2, C3, P3);
    POLY_GT3 gt3 = {0};
    setPolyGT3(&gt3), COLOURS_3(&gt3), POINTS_3(&gt3), TEXELS_3(&gt3);
    assert_words(&gt3, C0(0x34), P0, T0, C1, P1, T1, C2, P2, T2);
    POLY_GT4 gt4 = {0};
    setPolyGT4(&gt4), COLOURS_4(&gt4), POINTS_4(&gt4), TEXELS_4(&gt4);
    assert_words(&gt4, C0(0x3C), P0, T0, C1, P1, T1, C2, P2, T2, C3, P3, T3);
}

TEST(lines_are_the_gpus_commands) {
    LINE_F2 f2 = {0};
    setLineF2(&f2), setRGB0(&f2, 0x10, 0x20, 0x30), setXY2(&f2, 1, 2, -3, 4);
    assert_words(&f2, C0(0x40), P0, P1);
    LINE_F3 f3 = {0};
    setLineF3(&f3), setRGB0(&f3, 0x10, 0x20, 0x30), POINTS_3(&f3);
    assert_words(&f3, C0(0x48), P0, P1, P2, LINE_END);
    LINE_F4 f4 = {0};
    setLineF4(&f4), setRGB0(&f4, 0x10, 0x20, 0x30), POINTS_4(&f4);
    assert_words(&f4, C0(0x4C), P0, P1, P2, P3, LINE_END);
    LINE_G2 g2 = {0};
    setLineG2(&g2), COLOURS_2(&g2), setXY2(&g2, 1, 2, -3, 4);
    assert_words(&g2, C0(0x50), P0, C1, P1);
    LINE_G3 g3 = {.p2 = 0x55};
    setLineG3(&g3), COLOURS_3(&g3), POINTS_3(&g3);
    assert_words(&g3, C0(0x58), P0, C1, P1, C2, P2, LINE_END);
    LINE_G4 g4 = {.p2 = 0x55, .p3 = 0x55};
    setLineG4(&g4), COLOURS_4(&g4), POINTS_4(&g4);
    assert_words(&g4, C0(0x5C), P0, C1, P1, C2, P2, C3, P3, LINE_END);
}

#define CORNER(p) setRGB0(p, 0x10, 0x20, 0x30), setXY0(p, 1, 2)
#define SPRITE(p) CORNER(p), setUV0(p, 0x40, 0x50), setClut(p, 32, 481)

TEST(tiles_and_sprites_are_the_gpus_commands) {
    TILE tile = {0};
    setTile(&tile), CORNER(&tile), setWH(&tile, 7, 8);
    assert_words(&tile, C0(0x60), P0, P3);
    TILE_1 dot = {0};
    setTile1(&dot), CORNER(&dot);
    assert_words(&dot, C0(0x68), P0);
    TILE_8 tile8 = {0};
    setTile8(&tile8), CORNER(&tile8);
    assert_words(&tile8, C0(0x70), P0);
    TILE_16 tile16 = {0};
    setTile16(&tile16), CORNER(&tile16);
    assert_words(&tile16, C0(0x78), P0);
    SPRT sprite = {0};
    setSprt(&sprite), SPRITE(&sprite), setWH(&sprite, 7, 8);
    assert_words(&sprite, C0(0x64), P0, T0, P3);
    SPRT_8 sprite8 = {0};
    setSprt8(&sprite8), SPRITE(&sprite8);
    assert_words(&sprite8, C0(0x74), P0, T0);
    SPRT_16 sprite16 = {0};
    setSprt16(&sprite16), SPRITE(&sprite16);
    assert_words(&sprite16, C0(0x7C), P0, T0);
}

#define assert_alike(type, macro, function)                                                        \
    do {                                                                                           \
        type by_macro, by_function;                                                                \
        memset(&by_macro, 0x5A, sizeof(type));                                                     \
        memset(&by_function, 0x5A, sizeof(type));                                                  \
        macro(&by_macro);                                                                          \
        function(&by_function);                                                                    \
        assert_memory_equal(&by_macro, &by_function, sizeof(type));                                \
    } while (0)

TEST(each_setter_function_does_what_its_macro_does) {
    assert_alike(POLY_F3, setPolyF3, SetPolyF3);
    assert_alike(POLY_F4, setPolyF4, SetPolyF4);
    assert_alike(POLY_FT3, setPolyFT3, SetPolyFT3);
    assert_alike(POLY_FT4, setPolyFT4, SetPolyFT4);
    assert_alike(POLY_G3, setPolyG3, SetPolyG3);
    assert_alike(POLY_G4, setPolyG4, SetPolyG4);
    assert_alike(POLY_GT3, setPolyGT3, SetPolyGT3);
    assert_alike(POLY_GT4, setPolyGT4, SetPolyGT4);
    assert_alike(LINE_F2, setLineF2, SetLineF2);
    assert_alike(LINE_F3, setLineF3, SetLineF3);
    assert_alike(LINE_F4, setLineF4, SetLineF4);
    assert_alike(LINE_G2, setLineG2, SetLineG2);
    assert_alike(LINE_G3, setLineG3, SetLineG3);
    assert_alike(LINE_G4, setLineG4, SetLineG4);
    assert_alike(SPRT, setSprt, SetSprt);
    assert_alike(SPRT_8, setSprt8, SetSprt8);
    assert_alike(SPRT_16, setSprt16, SetSprt16);
    assert_alike(TILE, setTile, SetTile);
    assert_alike(TILE_1, setTile1, SetTile1);
    assert_alike(TILE_8, setTile8, SetTile8);
    assert_alike(TILE_16, setTile16, SetTile16);
}

TEST(the_structs_have_sonys_sizes_or_psyzs) {
    const size_t sizes[] = {
        sizeof(OT_TYPE), offsetof(TILE, code), sizeof(POLY_F3),  sizeof(POLY_FT4), sizeof(POLY_GT4),
        sizeof(SPRT_16), sizeof(TILE),         sizeof(DR_TPAGE), sizeof(DR_MODE),  sizeof(DR_ENV),
        sizeof(DRAWENV), sizeof(TIM_IMAGE),    sizeof(DISPENV)};
#if defined(PP_LAYOUT_CONSOLE)
    const size_t wanted[] = {4, 7, 20, 40, 52, 16, 16, 8, 12, 64, 92, 20, 20};
#elif UINTPTR_MAX == UINT32_MAX
    const size_t wanted[] = {8, 11, 24, 44, 56, 20, 20, 12, 16, 68, 96, 20, 20};
#else
    const size_t wanted[] = {16, 19, 32, 56, 64, 32, 32, 24, 32, 136, 168, 40, 20};
#endif
    for (size_t i = 0; i < PP_COUNT(sizes); i++)
        assert_int_equal(sizes[i], wanted[i]);
}

TEST(blending_and_shading_each_change_one_bit_of_the_command) {
    SPRT sprite = {0};
    setSprt(&sprite);
    setSemiTrans(&sprite, 4);
    assert_int_equal(getcode(&sprite), 0x66);
    SetShadeTex(&sprite, 2);
    assert_int_equal(getcode(&sprite), 0x67);
    SetSemiTrans(&sprite, 0);
    assert_int_equal(getcode(&sprite), 0x65);
    setShadeTex(&sprite, 0);
    assert_int_equal(getcode(&sprite), 0x64);
}

TEST(a_tags_length_and_link_leave_each_other_alone) {
    TILE tile = {0}, other;
    setaddr(&tile, &other);
    setlen(&tile, 255);
    setcode(&tile, 0xE1);
    assert_int_equal(getaddr(&tile), (uintptr_t)&other);
    termPrim(&tile);
    assert_int_equal(getlen(&tile), 255);
    assert_int_equal(tile.code, 0xE1);
}

TEST(pages_and_palettes_are_packed_as_the_gpu_reads_them) {
    assert_int_equal(getTPage(2, 3, 960, 256), 0x17F);
    assert_int_equal(GetTPage(1, 0, 127, 255), 0x081);
    assert_int_equal(getClut(1008, 511), 0x7FFF);
    assert_int_equal(GetClut(31, 1), 0x0041);
}

TEST(a_quad_that_is_set_by_its_size_maps_a_texture_one_to_one) {
    draw_tile(RED, 64 + 3, 5, 8, 6);
    POLY_FT4 quad = {0};
    setPolyFT4(&quad);
    setShadeTex(&quad, 1);
    setTPage(&quad, 2, 0, 64, 0);
    setUVWH(&quad, 2, 4, 10, 8);
    setXYWH(&quad, 200, 100, 10, 8);
    DrawPrim(&quad);
    draw_tile(0, 64, 0, 16, 16);
    assert_only_rect(RED, 201, 101, 8, 6);
}

TEST(the_vector_macros_work_on_vectors_of_either_size) {
    SVECTOR small;
    VECTOR large;
    setVector(&small, 1, -2, 3);
    copyVector(&large, &small);
    applyVector(&large, 100000, 1 + 1, 3, *=);
    addVector(&large, &small);
    assert_true(large.vx == 100001 && large.vy == -6 && large.vz == 12);
    limitRange(large.vx, 0, 10), limitRange(large.vy, 0, 10), limitRange(large.vz, 0, 20);
    assert_true(large.vx == 10 && large.vy == 0 && large.vz == 12);
}

TEST(check_prim_finds_a_length_that_does_not_suit_the_command) {
    POLY_G3 triangle = {0};
    setPolyG3(&triangle);
    assert_int_equal(CheckPrim("hero", (OT_TYPE *)&triangle), 0);
    setlen(&triangle, 4);
    assert_int_equal(CheckPrim("hero", (OT_TYPE *)&triangle), -1);
    assert_non_null(strstr(printed(), "hero: a POLY_G3 has 6 words"));
}

TEST(the_dump_calls_print_what_the_setters_were_given) {
    POLY_GT4 quad = {0};
    COLOURS_4(&quad), POINTS_4(&quad), TEXELS_4(&quad);
    DumpTPage(quad.tpage);
    DumpClut(quad.clut);
    assert_string_equal(printed(), "tpage: (1,2,320,256)\nclut: (32,481)\n");
    dumpXY4(&quad), dumpUV3(&quad), dumpRGB3(&quad);
    assert_string_equal(printed(),
                        "(1,2)-(-3,4)-(5,-6)-(7,8)\n(64,80)-(65,81)-(66,82)\n( 19, 35, 51)\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GPU_TEST(flat_polygons_are_the_gpus_commands),
        GPU_TEST(shaded_polygons_are_the_gpus_commands),
        GPU_TEST(lines_are_the_gpus_commands),
        GPU_TEST(tiles_and_sprites_are_the_gpus_commands),
        GPU_TEST(each_setter_function_does_what_its_macro_does),
        GPU_TEST(the_structs_have_sonys_sizes_or_psyzs),
        GPU_TEST(blending_and_shading_each_change_one_bit_of_the_command),
        GPU_TEST(a_tags_length_and_link_leave_each_other_alone),
        GPU_TEST(pages_and_palettes_are_packed_as_the_gpu_reads_them),
        GPU_TEST(a_quad_that_is_set_by_its_size_maps_a_texture_one_to_one),
        GPU_TEST(the_vector_macros_work_on_vectors_of_either_size),
        GPU_TEST(check_prim_finds_a_length_that_does_not_suit_the_command),
        GPU_TEST(the_dump_calls_print_what_the_setters_were_given),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
