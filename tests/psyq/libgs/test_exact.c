// libgs to the last bit. Each test folds its results on seeded input into one number. The expected
// numbers are what Sony's own library (release 4.4) gave for the same calls, in a MIPS interpreter.
#include <string.h>

#include "gs_fixture.h"
#include "support/digest.h"

enum { RAW = 1, TEXTURED = 4, QUAD = 8, SHADED = 0x10, POINTS = 16 };

static uint64_t seed;

static int pick(int low, int high) {
    return test_random_in(&seed, low, high);
}

// In turn, so that no compiler may choose the order.
static void pick_shorts(short *to, int count, int low, int high) {
    for (int i = 0; i < count; i++)
        to[i] = pick(low, high);
}

static void pick_bytes(void *to, size_t count) {
    for (size_t i = 0; i < count; i++)
        ((u_char *)to)[i] = test_random(&seed);
}

static void pick_matrix(MATRIX *m, int reach) {
    SVECTOR angles;
    angles.vx = pick(0, ONE), angles.vy = pick(0, ONE), angles.vz = pick(0, ONE);
    RotMatrix(&angles, m);
    for (int i = 0; i < 3; i++)
        m->t[i] = pick(-reach, reach);
}

static void start_round(int round) {
    seed = round + 1;
    start_screen(round & 1 ? GsOFSGPU : GsOFSGTE);
    if (round & 2)
        GsSwapDispBuff();
    GsInit3D();
    GsClearOt(pick(0, 3), 0, &ot);
}

// Clears what the GPU ignores of a polygon.
static void clear_spare_bits(uint32_t *word) {
    uint32_t command = *word >> 24;
    for (int i = 0; i < (command & QUAD ? 4 : 3); i++) {
        if (i == 0 || command & SHADED)
            *word++ &= i ? 0xFFFFFF : UINT32_MAX;
        word++;
        if (command & TEXTURED)
            *word++ &= i > 1 ? 0xFFFF : UINT32_MAX;
    }
}

// Sony's ends each row of a map with a quad of no width, which `wide_only` leaves out.
static void digest_packets(bool wide_only) {
    for (int i = 0, count = list_packets(); i < count; i++) {
        uint32_t *words = sorted[i].words;
        if (wide_only && words[1] == words[3])
            continue;
        if (words[0] >> 29 == 1)
            clear_spare_bits(words);
        digest_number(sorted[i].entry);
        digest_bytes(words, sorted[i].count * sizeof *words);
    }
    GsClearOt(ot.offset, 0, &ot);
}

static GsSPRITE pick_sprite(void) {
    short n[10];
    pick_shorts(n, 10, 1, 100);
    GsSPRITE s = {0, n[0], n[1], n[2], n[3], n[4] * 5, .cx = n[5] * 10, n[6], .mx = n[7], n[8]};
    pick_bytes(&s.u, 1), pick_bytes(&s.v, 1);
    pick_bytes(&s.r, 1), pick_bytes(&s.g, 1), pick_bytes(&s.b, 1);
    s.attribute = test_random(&seed) & (n[9] % 2 ? 0x7FFFFFFF : 0x733FFFFF);
    s.scalex = pick(0, 1) ? ONE : pick(-9000, 9000);
    s.scaley = pick(0, 1) ? ONE : pick(-9000, 9000);
    s.rotate = pick(0, 1) ? 0 : pick(-3000000, 3000000);
    return s;
}

TEST(sprites_lines_and_boxes_are_sonys) {
    for (int round = 0; round < 200; round++) {
        start_round(round);
        GsSPRITE s = pick_sprite();
        GsSortSprite(&s, &ot, 9), GsSortFastSprite(&s, &ot, 9), GsSortFlipSprite(&s, &ot, 9);
        GsSortSpriteB(&s, &ot, 8, round / 4 % 4), GsSortFastSpriteB(&s, &ot, 8, round / 4 % 4);
        GsSortLine(&(GsLINE){s.attribute, s.x, s.y, s.mx, s.my, 1, 2, 3}, &ot, 7);
        GsSortBoxFill(&(GsBOXF){s.attribute, s.x, s.y, s.w, s.h, 1, 2, 3}, &ot, 7);
        GsSortClear(4, 5, 6, &ot);
        digest_packets(false);
    }
    assert_digest(0xd9324903);
}

TEST(maps_are_sonys) {
    for (int round = 0; round < 200; round++) {
        start_round(round);
        GsSPRITE s = pick_sprite();
        GsCELL cells[8];
        short indices[15], n[4];
        pick_bytes(cells, sizeof cells), pick_shorts(indices, 15, -1, 7), pick_shorts(n, 4, 8, 40);
        for (int i = 0; i < 8; i++)
            cells[i].u %= 200, cells[i].v %= 200, cells[i].tpage %= 512;
        GsMAP map = {n[0], n[1], 5, 3, cells, (u_short *)indices};
        GsBG bg = {s.attribute, s.x, s.y,  s.w,  s.h,  n[2] * 13 - 300, n[3] * 11 - 300, s.r,
                   s.g,         s.b, &map, s.mx, s.my, s.scalex,        s.scaley,        s.rotate};
        GsSortBg(&bg, &ot, 9);
        digest_packets(true);
    }
    assert_digest(0x35f8029a);
}

static void digest_matrix(const MATRIX *m) {
    digest_bytes(m->m, sizeof m->m);
    digest_bytes(m->t, sizeof m->t);
}

TEST(views_and_coordinates_are_sonys) {
    for (int round = 0; round < 200; round++) {
        start_round(round);
        GsCOORDINATE2 parent, child;
        GsInitCoordinate2(WORLD, &parent), GsInitCoordinate2(&parent, &child);
        pick_matrix(&parent.coord, 100000), pick_matrix(&child.coord, 1000);
        short n[7];
        pick_shorts(n, 7, round % 3 ? -500 : -9000, round % 3 ? 500 : 9000);
        int far = round % 5 ? 0 : 1000000;
        GsRVIEW2 view = {n[0] + far, n[1], n[2], n[3] + far, n[4], n[5], .super = WORLD};
        view.rz = round % 2 * n[6] * 100, view.super = round & 4 ? &child : WORLD;
        GsSetRefView2(&view), digest_matrix(&GsWSMATRIX);
        GsSetRefView2L(&view), digest_matrix(&GsWSMATRIX);
        MATRIX world, screen;
        GsGetLws(&child, &world, &screen), digest_matrix(&world), digest_matrix(&screen);
    }
    assert_digest(0x7dea115f);
}

static struct file {
    uint32_t id, flags, count, object[7];
    short points[2 * POINTS][4]; // vertices, and then normals
    uint32_t primitives[4 * 11];
} file;

// Four polygons. `kind` is a mode, plus 256 for a colour at each corner.
static void pick_model(unsigned kind) {
    enum { OBJECT = sizeof file.object, TABLE = POINTS * 8 };
    file = (struct file){0x41, 0, 1,
                         .object = {OBJECT, POINTS, OBJECT + TABLE, POINTS, OBJECT + 2 * TABLE, 4}};
    for (int i = 0; i < 2 * POINTS; i++)
        pick_shorts(file.points[i], 3, i < POINTS ? -200 : -2400, i < POINTS ? 200 : 2400);
    int corners = kind & QUAD ? 4 : 3, texels = kind & TEXTURED ? corners : 0;
    bool each = kind & RAW ? kind & SHADED : kind >> 8;
    int colours = each ? corners : kind & RAW || !texels;
    int indices = kind & RAW ? corners : kind & SHADED ? 2 * corners : corners + 1;
    uint32_t mode = (kind & 0xFF) | pick(0, 1) << 1;
    for (uint32_t n = 0, *word = file.primitives; n < 4; n++) {
        *word++ = mode << 24 | ((kind & RAW) | kind >> 8 << 2) << 16;
        pick_bytes(word, (texels + colours) * sizeof *word);
        if (colours) // the command that draws it
            word[texels] = (texels ? mode & ~RAW : mode) << 24 | (word[texels] & 0xFFFFFF);
        word += texels + colours;
        pick_shorts((short *)word, indices, 0, POINTS - 1);
        word += (indices + 1) / 2;
    }
    GsMapModelingData((u_long *)&file.flags);
}

static void pick_scene(void) {
    short n[4];
    for (int i = 0; i < 3; i++) {
        pick_shorts(n, 4, 1, 255);
        GsSetFlatLight(i, &(GsF_LIGHT){n[0] - 128, n[1] - 128, n[2], n[3], n[0], n[1]});
    }
    GsSetAmbient(n[0] * 5, n[1] * 5, n[2] * 5);
    GsSetFogParam(&(GsFOGPARAM){-50 - n[0], (3000 + n[1] * 8) * ONE, n[2], n[3], n[0]});
    GsSetProjection(pick(200, 400));
    GsSetLightMode(pick(0, 3));
    MATRIX place;
    pick_matrix(&place, 100);
    place.t[2] = pick(200, 900);
    GsSetLightMatrix(&place), GsSetLsMatrix(&place);
}

// Each of the 16 modes, and then the four that may have a colour at each corner.
static unsigned nth_kind(unsigned n) {
    return n < 16 ? 0x20 | n / 2 << 2 | n % 2 : 0x120 | n % 4 << 3;
}

static void digest_models(unsigned kinds, int most_cuts, bool preset) {
    for (unsigned round = 0; round < 40 * kinds; round++) {
        start_round((int)(round / kinds + round * 4));
        pick_model(nth_kind(round % kinds)), pick_scene();
        u_long attribute = test_random(&seed) & (GsALON | GsATHREE | 0x1FF);
        attribute |= pick(most_cuts / 2, most_cuts) * GsDIV1;
        static u_long room[256];
        GsDOBJ2 object = {.attribute = attribute};
        GsDOBJ5 kept;
        if (preset) {
            GsLinkObject5((u_long)file.object, &kept, 0), GsPresetObject(&kept, room);
            GsSortObject5(&kept, &ot, 1, getScratchAddr(0)), digest_packets(false);
            kept.attribute = attribute;
            GsSortObject5(&kept, &ot, 1, getScratchAddr(0));
        } else {
            GsLinkObject4((u_long)file.object, &object, 0);
            GsSortObject4(&object, &ot, pick(0, 2), getScratchAddr(0));
        }
        digest_packets(false);
    }
}

TEST(whole_models_are_sonys) {
    digest_models(20, 0, false);
    assert_digest(0xaeb7f458);
}

TEST(cut_models_are_sonys) {
    digest_models(20, 3, false);
    assert_digest(0x9daef04d);
}

TEST(preset_models_are_sonys) {
    digest_models(16, 1, true);
    assert_digest(0x26ddf41b);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GS_TEST(sprites_lines_and_boxes_are_sonys),
        GS_TEST(maps_are_sonys),
        GS_TEST(views_and_coordinates_are_sonys),
        GS_TEST(whole_models_are_sonys),
        GS_TEST(cut_models_are_sonys),
        GS_TEST(preset_models_are_sonys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
