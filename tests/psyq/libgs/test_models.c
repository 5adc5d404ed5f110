// TMD models. Counts of pieces and limits of depth are ones measured on Sony's library.
#include <string.h>

#include "gs_fixture.h"

enum { DISTANCE = 256, SHIFT = 2, LIT = 0, GRADED = GsTMDFlagGRD, NO_LIGHT = 1 };

// The second object is the one that tests use.
static struct file {
    uint32_t id, flags, count, objects[2][7];
    SVECTOR vertices[5], normals[5];
    uint32_t primitives[256];
} file;
static size_t used;
static GsDOBJ2 object;

static void move_to(int x, int z) {
    MATRIX at = GsIDMATRIX;
    at.t[0] = x, at.t[2] = z;
    GsSetLsMatrix(&at);
    start_frame();
}

// A square of 80 by 60 pixels, under a white light that its corners face less and less.
static void start_model(void) {
    file = (struct file){
        .id = 0x41,
        .count = 2,
        .vertices = {{0}, {-40, -30, 0, 0}, {40, -30, 0, 0}, {-40, 30, 0, 0}, {40, 30, 0, 0}},
        .normals = {{.vz = -ONE}, {.vz = -ONE * 3 / 4}, {.vz = -ONE / 2}, {.vz = -ONE / 4}}};
    const size_t base = offsetof(struct file, objects);
    file.objects[1][0] = offsetof(struct file, vertices) - base;
    file.objects[1][2] = offsetof(struct file, normals) - base;
    file.objects[1][4] = offsetof(struct file, primitives) - base;
    used = 0;
    GsInit3D();
    GsSetProjection(DISTANCE);
    GsSetFlatLight(0, &(GsF_LIGHT){0, 0, 64, 255, 255, 255});
    GsSetAmbient(0, 0, 0);
    GsSetLightMatrix(&GsIDMATRIX);
    GsSetFogParam(&(GsFOGPARAM){0, ONE / 2 * ONE, 0, 200, 0}); // half way to green, everywhere
    move_to(0, DISTANCE);
}

static void add(int mode, int flags, const void *primitive, size_t size) {
    memcpy(&file.primitives[used], primitive, size);
    file.primitives[used] = (uint32_t)mode << 24 | flags << 16 | (size / 4 - 1) << 8;
    if (!(mode & 4))
        file.primitives[used + 1] |= (uint32_t)mode << 24;
    used += size / 4;
    file.objects[1][5]++;
}

static void link_model(u_long attribute) {
    GsMapModelingData((u_long *)&file.flags);
    object.attribute = attribute;
    GsLinkObject4((u_long)file.objects, &object, 1);
}

// Each kind, in the header's own struct. Corner i has the normal i, the texel i + 1 and, if it has
// a colour of its own, the red 128 + 16 * i.
#define V3 .v0 = 1, .v1 = 2, .v2 = 3
#define V4 V3, .v3 = 4
#define N3 .n1 = 1, .n2 = 2
#define N4 N3, .n3 = 3
#define C1 .r0 = 128
#define C3 C1, .r1 = 144, .r2 = 160
#define C4 C3, .r3 = 176
#define T3 .tu0 = 1, .clut = 7, .tu1 = 2, .tpage = 9, .tu2 = 3
#define T4 T3, .tu3 = 4
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define KIND(type, mode, flags, ...)                                                               \
    { &(const type){__VA_ARGS__}, sizeof(type), mode, flags }

static const struct kind {
    const void *primitive;
    size_t size;
    int mode, flags;
} kinds[] = {
    KIND(TMD_P_F3, GPU_COM_F3, LIT, V3, C1),
    KIND(TMD_P_G3, GPU_COM_G3, LIT, V3, N3, C1),
    KIND(TMD_P_TF3, GPU_COM_TF3, LIT, V3, T3),
    KIND(TMD_P_TG3, GPU_COM_TG3, LIT, V3, N3, T3),
    KIND(TMD_P_F4, GPU_COM_F4, LIT, V4, C1),
    KIND(TMD_P_G4, GPU_COM_G4, LIT, V4, N4, C1),
    KIND(TMD_P_TF4, GPU_COM_TF4, LIT, V4, T4),
    KIND(TMD_P_TG4, GPU_COM_TG4, LIT, V4, N4, T4),
    KIND(TMD_P_NF3, GPU_COM_NF3, NO_LIGHT, V3, C1),
    KIND(TMD_P_NG3, GPU_COM_NG3, NO_LIGHT, V3, C3),
    KIND(TMD_P_TNF3, GPU_COM_NTF3, NO_LIGHT, V3, T3, C1),
    KIND(TMD_P_TNG3, GPU_COM_NTG3, NO_LIGHT, V3, T3, C3),
    KIND(TMD_P_NF4, GPU_COM_NF4, NO_LIGHT, V4, C1),
    KIND(TMD_P_NG4, GPU_COM_NG4, NO_LIGHT, V4, C4),
    KIND(TMD_P_TNF4, GPU_COM_NTF4, NO_LIGHT, V4, T4, C1),
    KIND(TMD_P_TNG4, GPU_COM_NTG4, NO_LIGHT, V4, T4, C4),
    KIND(TMD_P_F3G, GPU_COM_F3, GRADED, V3, C3),
    KIND(TMD_P_G3G, GPU_COM_G3, GRADED, V3, N3, C3),
    KIND(TMD_P_F4G, GPU_COM_F4, GRADED, V4, C4),
    KIND(TMD_P_G4G, GPU_COM_G4, GRADED, V4, N4, C4),
};
enum { F3, G3, F4 = 4, G4, TG4 = 7, NF3, NG4 = 13, KINDS = PP_COUNT(kinds), UNGRADED = 16 };

static void add_kind(int n) {
    add(kinds[n].mode, kinds[n].flags, kinds[n].primitive, kinds[n].size);
}

static void start_with_every_kind(u_long attribute) {
    start_model();
    for (int n = KINDS - 1; n >= 0; n--) // the last sorted is the first drawn
        add_kind(n);
    link_model(attribute);
}

static int sort(void) {
    GsSortObject4(&object, &ot, SHIFT, getScratchAddr(0));
    return list_packets();
}

static void assert_is_kind(const sorted_packet *packet, const struct kind *kind, int light) {
    bool textured = kind->mode & 4, smooth = kind->mode & 0x10, has_normals = !(kind->mode & 1);
    bool raw = textured && smooth && has_normals && light == GsLMODE_LOFF;
    bool shaded = (smooth || kind->flags & GRADED) && !raw,
         lit = has_normals && light != GsLMODE_LOFF;
    const uint32_t *word = packet->words;
    assert_int_equal(*word >> 24, (kind->mode & (textured ? 0x2C : 0x2D)) | shaded << 4 | raw);
    for (int i = 0; i < (kind->mode & 8 ? 4 : 3); i++) {
        int red = !has_normals || kind->flags & GRADED ? 128 + 16 * i : 128;
        red = lit && smooth ? red * (4 - i) / 4 : red;
        int blue = textured && has_normals ? red : 0, green = blue;
        if (lit && light == GsLMODE_FOG)
            red /= 2, green = green / 2 + 100, blue /= 2;
        if (i == 0 || shaded)
            assert_int_equal(*word++ & 0xFFFFFF, red | green << 8 | blue << 16);
        assert_int_equal(*word++, xy(i % 2 ? 40 : -40, i < 2 ? -30 : 30));
        if (textured)
            assert_int_equal(*word++, xy(i + 1, i == 0 ? 7 : i == 1 ? 9 : 0));
    }
    assert_int_equal(word - packet->words, packet->count);
    // The GTE's third is a little short.
    assert_int_equal(packet->entry, (DISTANCE / 4 - !(kind->mode & 8)) >> SHIFT);
}

static void assert_every_kind(int light) {
    assert_int_equal(list_packets(), KINDS);
    const sorted_packet *packet = sorted;
    for (int quad = 8; quad >= 0; quad -= 8) // the quads are an entry deeper
        for (int n = 0; n < KINDS; n++)
            if ((kinds[n].mode & 8) == quad)
                assert_is_kind(packet++, &kinds[n], light);
}

TEST(every_kind_of_polygon_is_projected_and_is_lit_as_the_mode_and_attribute_say) {
    static const int cases[][3] = {
        {GsLMODE_NORMAL, 0, GsLMODE_NORMAL},     {GsLMODE_FOG, 0, GsLMODE_FOG},
        {GsLMODE_FOG, GsLOFF, GsLMODE_LOFF},     {GsLMODE_FOG, GsLLMOD, GsLMODE_NORMAL},
        {GsLMODE_NORMAL, GsFOG, GsLMODE_NORMAL}, {GsLMODE_NORMAL, GsLLMOD | GsFOG, GsLMODE_FOG},
    };
    for (size_t n = 0; n < PP_COUNT(cases); n++) {
        start_with_every_kind(cases[n][1]);
        GsSetLightMode(cases[n][0]);
        sort();
        assert_every_kind(cases[n][2]);
    }
}

TEST(an_object_or_a_polygon_may_be_blended_and_an_object_hidden) {
    for (int own = 0; own < 2; own++) {
        start_model();
        for (int n = 0; n < UNGRADED; n++) {
            uint32_t *primitive = &file.primitives[used];
            add_kind(n);
            primitive[kinds[n].mode & 4 ? 0 : 1] |= own << 25;
        }
        link_model(own ? 0 : GsALON);
        assert_int_equal(sort(), UNGRADED);
        for (int n = 0; n < UNGRADED; n++)
            assert_true(sorted[n].words[0] >> 24 & 2);
    }
    start_with_every_kind(GsDOFF);
    assert_int_equal(sort(), 0);
}

TEST(a_file_is_mapped_once_and_linking_counts_its_runs) {
    start_model();
    add_kind(F3), add_kind(F3), add_kind(UNGRADED), add_kind(TG4);
    link_model(0), link_model(0);
    const struct TMD_STRUCT *tmd = (const struct TMD_STRUCT *)object.tmd;
    assert_true(file.flags == 1 && tmd->primn == 4);
    assert_ptr_equal(tmd, file.objects[1]);
    assert_ptr_equal(pp_tmd_address(tmd, tmd->vertop), file.vertices);
    assert_ptr_equal(pp_tmd_address(tmd, tmd->nortop), file.normals);
    assert_int_equal(file.primitives[0], 0x20000002);
    assert_int_equal(file.primitives[8], 0x20040001);
    assert_int_equal(file.primitives[14], 0x3C000001);
    GsLinkObject4((u_long)file.objects, &object, 0);
    assert_int_equal(sort(), 0);
}

static void link_a_damaged_model(void) {
    start_model();
    add_kind(F3), add(0xA5, 0, (uint32_t[2]){0}, 8), add_kind(F3);
    link_model(0);
    assert_int_equal(sort(), 1);
}

static void sort_with_no_model(void) {
    object = (GsDOBJ2){0};
    sort();
}

TEST(a_damaged_or_missing_model_is_reported) {
    assert_says_once(link_a_damaged_model, 0, "primitive 1 of object 1 has the mode a5");
    assert_says_once(sort_with_no_model, 1, "call GsLinkObject4");
}

TEST(a_polygon_that_faces_away_is_left_out_whatever_its_flag) {
    for (int cuts = 0; cuts < 2; cuts++) {
        start_model();
        add(GPU_COM_NF3, NO_LIGHT | 2, &(TMD_P_NF3){.v0 = 2, .v1 = 1, .v2 = 3}, sizeof(TMD_P_NF3));
        link_model(cuts * GsDIV1);
        assert_int_equal(sort(), 0);
    }
}

static int pieces_at(int x, int z, u_long attribute) {
    object.attribute = attribute;
    move_to(x, z);
    return sort();
}

TEST(a_polygon_is_dropped_at_half_the_projection_distance_and_cut_up_to_it) {
    start_model();
    add_kind(F4), link_model(0);
    GsSetProjection(300);
    assert_true(pieces_at(0, 150, 0) == 0 && pieces_at(0, 151, 0) == 1);
    assert_true(pieces_at(0, 149, GsDIV1) == 0 && pieces_at(0, 150, GsDIV1) == 4);
    file.vertices[4].vz = -300;
    assert_true(pieces_at(0, 200, 0) == 0 && pieces_at(0, 200, GsDIV1) == 4);
    assert_int_equal(sorted->entry, 37 >> SHIFT);
}

TEST(pieces_that_are_off_screen_are_not_cut_further) {
    start_model();
    add_kind(F4), link_model(0);
    assert_int_equal(pieces_at(160, DISTANCE, GsDIV2), 16);
    assert_int_equal(pieces_at(161, DISTANCE, GsDIV2), 8);
    assert_int_equal(pieces_at(201, DISTANCE, GsDIV2), 0);
}

TEST(the_table_offset_comes_off_a_depth_before_the_shift) {
    start_model();
    add_kind(F4), link_model(0);
    GsClearOt(24, 0, &ot);
    assert_true(sort() == 1 && sorted->entry == (DISTANCE / 4 - 24) >> SHIFT);
}

// Draws the table, and gives the pixels about the square.
static void draw_into(uint16_t pixels[64][84]) {
    GsClearDispArea(0, 0, 255);
    LoadClut2((u_long *)(uint16_t[16]){0x4210}, 112, 0); // the texture is all grey
    GsDrawOt(&ot);
    for (int i = 0; i < 64 * 84; i++)
        pixels[i / 84][i % 84] = pixel_at(118 + i % 84, 88 + i / 84);
}

TEST(each_cut_makes_four_pieces_which_look_like_the_whole) {
    for (int n = 0; n < UNGRADED; n++) {
        start_model();
        add_kind(n), link_model(0);
        uint16_t whole[64][84], cut[64][84];
        sort();
        const sorted_packet one = *sorted;
        for (int cuts = 1; cuts <= (n == NG4 ? 5 : 2); cuts++) {
            assert_int_equal(pieces_at(0, DISTANCE, cuts * GsDIV1), 1 << 2 * cuts);
            assert_true(sorted->entry == one.entry && sorted->count == one.count);
            assert_int_equal(sorted->words[0] >> 24, one.words[0] >> 24);
        }
        pieces_at(0, DISTANCE, 0), draw_into(whole);
        pieces_at(0, DISTANCE, GsDIV1), draw_into(cut);
        assert_int_not_equal(whole[9][9], whole[0][0]);
        for (int i = 0; i < 64 * 84; i++)
            assert_in_range((cut[i / 84][i % 84] & 31) + 1 - (whole[i / 84][i % 84] & 31), 0, 2);
    }
}

// As games fill a table.
#define FILL_LIT(column, prefix, name)                                                             \
    (column)[GsLMODE_NORMAL] = prefix##name##L, (column)[GsLMODE_FOG] = prefix##name##LFG,         \
    (column)[GsLMODE_LOFF] = prefix##name##NL
#define FILL_PAIR(table, row, prefix, low, up)                                                     \
    FILL_LIT((table).low[row], prefix, up), FILL_LIT((table).t##low[row], prefix, T##up),          \
        (table).n##low[row] = prefix##N##up, (table).nt##low[row] = prefix##TN##up
#define FILL(table, row, prefix)                                                                   \
    FILL_PAIR(table, row, prefix, f3, F3), FILL_PAIR(table, row, prefix, g3, G3),                  \
        FILL_PAIR(table, row, prefix, f4, F4), FILL_PAIR(table, row, prefix, g4, G4)
#define FILL_GRADED(table, prefix)                                                                 \
    FILL_LIT((table).f3g, prefix, F3G), FILL_LIT((table).g3g, prefix, G3G),                        \
        FILL_LIT((table).f4g, prefix, F4G), FILL_LIT((table).g4g, prefix, G4G)

static const u_long light_attributes[] = {0, GsLLMOD | GsFOG, GsLOFF};

static int sort_by_table(void) {
    GsSortObject4J(&object, &ot, SHIFT, getScratchAddr(0));
    return list_packets();
}

TEST(a_table_of_routines_sorts_as_the_plain_call_does) {
    FILL(GsFCALL4, GsDivMODE_NDIV, GsTMDfast), FILL_GRADED(GsFCALL4, GsTMDfast);
    FILL(GsFCALL4, GsDivMODE_DIV, GsTMDdiv);
    for (int light = 0; light < 3; light++) {
        start_with_every_kind(light_attributes[light]);
        sort_by_table();
        assert_every_kind(light);
        static sorted_packet plain[4 * UNGRADED + KINDS - UNGRADED];
        assert_int_equal(pieces_at(0, DISTANCE, light_attributes[light] | GsDIV1), PP_COUNT(plain));
        memcpy(plain, sorted, sizeof plain);
        start_frame();
        assert_int_equal(sort_by_table(), PP_COUNT(plain));
        for (size_t i = 0; i < PP_COUNT(plain); i++)
            assert_memory_equal(sorted[i].words, plain[i].words, sizeof sorted->words);
    }
}

static PACKET *own_routine(void *primitives, VERT *vertices, PACKET *out, int count, int shift,
                           GsOT *table, u_long *scratch) {
    assert_true(primitives == file.primitives && vertices == (VERT *)file.vertices && table == &ot);
    assert_true(count == 2 && shift == SHIFT && scratch == (u_long *)getScratchAddr(0));
    assert_true(scratch[0] == 3 && scratch[1] == 320 && scratch[2] == 240);
    assert_true(GsNDIV == 3 && GsTON && GsMATE_C == 5 && GsLMODE == 2 && GsLIGNR && !GsLIOFF);
    return out + 96;
}

TEST(a_games_own_routine_gets_a_whole_run) {
    start_model();
    add_kind(NF3), add_kind(NF3), link_model(GsDIV3 | GsALON | GsLDIM5 | GsMATE | GsLLMOD);
    GsFCALL4.nf3[GsDivMODE_DIV] = own_routine;
    PACKET *base = GsGetWorkBase();
    sort_by_table();
    assert_ptr_equal(GsGetWorkBase(), base + 96);
}

static void sort_twice_by_table(void) {
    start_model();
    add_kind(G3), link_model(0);
    assert_true(sort_by_table() == 0 && sort_by_table() == 0);
}

TEST(a_missing_or_dummy_routine_is_named_once) {
    GsFCALL4.g3[GsDivMODE_NDIV][GsLMODE_NORMAL] = NULL;
    assert_says_once(sort_twice_by_table, 0, "GsFCALL4 has no routine for the mode 30 at [0][0]");
    GsFCALL4.g3[GsDivMODE_NDIV][GsLMODE_NORMAL] = dmyGsTMDfastG3L;
    assert_says_once(sort_twice_by_table, 0, "GsTMDfastG3L");
}

TEST(a_shiny_polygon_squares_its_light) {
    GsFCALL4.g3[GsDivMODE_NDIV][GsLMODE_NORMAL] = GsTMDfastG3M;
    GsFCALL4.g3[GsDivMODE_NDIV][GsLMODE_FOG] = GsTMDfastG3MFG;
    for (int fog = 0; fog < 2; fog++) {
        start_model();
        add_kind(G3), link_model(GsLLMOD | GsMATE | GsLDIM1 | fog * GsFOG);
        assert_int_equal(sort_by_table(), 1);
        assert_int_equal(sorted->words[0], fog ? 0x30006440 : 0x30000080);
        assert_int_equal(sorted->words[4] & 0xFF, 128 / 4 >> fog);
    }
}

TEST(a_near_polygon_is_cut_until_its_pieces_have_the_size_asked_for) {
    FILL(GsFCALL4, GsDivMODE_DIV, GsA4div), FILL_GRADED(GsFCALL4, GsTMDfast);
    start_with_every_kind(GsDIV5);
    GsSetAzwh(DISTANCE / 4 - 1, 20, 20);
    sort_by_table();
    assert_every_kind(GsLMODE_NORMAL);
    GsSetAzwh(DISTANCE / 4 + 1, 20, 20);
    start_frame();
    assert_int_equal(sort_by_table(), 16 * UNGRADED + KINDS - UNGRADED);
    object.attribute = GsDIV1;
    start_frame();
    assert_int_equal(sort_by_table(), 4 * UNGRADED + KINDS - UNGRADED);
}

TEST(a_preset_object_keeps_each_buffers_packets_and_their_colours_in_its_own_room) {
    FILL(GsFCALL5, GsDivMODE_NDIV, GsPrst), FILL_GRADED(GsFCALL5, GsPrst);
    static u_long room[1024];
    for (int n = 0; n < 4; n++) {
        void (*sort_preset)(GsDOBJ5 *, GsOT *, int, u_long *) =
            n < 2 ? GsSortObject5 : GsSortObject5J;
        start_with_every_kind(0);
        GsDOBJ5 preset = {.attribute = GsDOFF};
        GsLinkObject5((u_long)file.objects, &preset, 1);
        const void *end = GsPresetObject(&preset, room);
        preset.attribute |= light_attributes[n % 2];
        GsSetWorkBase(NULL);
        for (int frame = 1; frame <= 2; frame++, GsSwapDispBuff()) {
            sort_preset(&preset, &ot, SHIFT, getScratchAddr(0));
            assert_int_equal(list_packets(), frame * KINDS);
        }
        for (int i = 0; i < 2 * KINDS; i++)
            assert_true(sorted[i].address >= (void *)room && sorted[i].address < end);
        start_frame();
        preset.attribute = GsLOFF;
        sort_preset(&preset, &ot, SHIFT, getScratchAddr(0));
        assert_every_kind(n % 2);
    }
}

TEST(lines_and_sprites_are_drawn_at_their_vertices) {
    start_model();
    add(0x40, NO_LIGHT, (uint32_t[]){0, 0x40000011, xy(1, 4)}, 12);
    add(0x52, NO_LIGHT, (uint32_t[]){0, 0x52000011, 0x22, xy(2, 3)}, 16);
    add(0x64, NO_LIGHT, (uint32_t[]){0, xy(1, 9), xy(0x0201, 7), xy(5, 6)}, 16);
    add(0x7C, NO_LIGHT, (uint32_t[]){0, xy(4, 9), xy(0x0201, 7)}, 12);
    link_model(0);
    const uint32_t expected[4][5] = {
        {0xE1000209, 0x7D000000, xy(40, 30), xy(0x0201, 7)},
        {0xE1000209, 0x65000000, xy(-40, -30), xy(0x0201, 7), xy(5, 6)},
        {0x52000011, xy(40, -30), 0x22, xy(-40, 30)},
        {0x40000011, xy(-40, -30), xy(40, 30)},
    };
    assert_int_equal(sort(), 4);
    for (int i = 0; i < 4; i++) {
        assert_memory_equal(sorted[i].words, expected[i], sizeof *expected);
        assert_int_equal(sorted[i].entry, DISTANCE / 4 >> SHIFT);
    }
    assert_int_equal(pieces_at(0, DISTANCE / 4, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GS_TEST(every_kind_of_polygon_is_projected_and_is_lit_as_the_mode_and_attribute_say),
        GS_TEST(an_object_or_a_polygon_may_be_blended_and_an_object_hidden),
        GS_TEST(a_file_is_mapped_once_and_linking_counts_its_runs),
        GS_TEST(a_damaged_or_missing_model_is_reported),
        GS_TEST(a_polygon_that_faces_away_is_left_out_whatever_its_flag),
        GS_TEST(a_polygon_is_dropped_at_half_the_projection_distance_and_cut_up_to_it),
        GS_TEST(pieces_that_are_off_screen_are_not_cut_further),
        GS_TEST(the_table_offset_comes_off_a_depth_before_the_shift),
        GS_TEST(each_cut_makes_four_pieces_which_look_like_the_whole),
        GS_TEST(a_table_of_routines_sorts_as_the_plain_call_does),
        GS_TEST(a_games_own_routine_gets_a_whole_run),
        GS_TEST(a_missing_or_dummy_routine_is_named_once),
        GS_TEST(a_shiny_polygon_squares_its_light),
        GS_TEST(a_near_polygon_is_cut_until_its_pieces_have_the_size_asked_for),
        GS_TEST(a_preset_object_keeps_each_buffers_packets_and_their_colours_in_its_own_room),
        GS_TEST(lines_and_sprites_are_drawn_at_their_vertices),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
