// Projecting, colouring and sorting strips and fans of triangles. After the first triangle, the
// GTE's FIFOs hold two corners and each new vertex brings the third.
#include "psyq/libgte/polygon.h"

typedef enum colouring { LIT, UNLIT, GREY, KEPT } colouring;

typedef struct job {
    const TMESH *mesh;
    shape kind;
    colouring colouring;
    bool fan, fog, front_only;
} job;

static void light_triangle(const job *j, u_long triangle) {
    const bool shaded = j->kind & SHADED;
    const u_long vertex = shaded && triangle > 0 ? triangle + 2 : triangle;
    gte_ldrgb(&j->mesh->c[j->kind == GT3 ? triangle : vertex]);
    if (shaded && triangle == 0) {
        gte_ldv3c(j->mesh->n);
        j->fog ? gte_ncdt() : gte_ncct();
    } else {
        gte_ldv0(&j->mesh->n[vertex]);
        j->fog ? gte_ncds() : gte_nccs();
    }
}

static void fade_triangle(const job *j, u_long triangle) {
    static const CVECTOR grey = {128, 128, 128, 0x24}; // with a POLY_FT3's code
    if (!j->fog)
        gte_lddp(0);
    if (j->kind & SHADED && triangle == 0) {
        gte_ldrgb3c(j->mesh->c);
        gte_ldrgb(j->mesh->c);
        gte_dpct();
    } else {
        gte_ldrgb(j->colouring == GREY ? &grey : &j->mesh->c[triangle > 0 ? triangle + 2 : 0]);
        gte_dpcs();
    }
}

// Every second triangle of a strip runs the other way round.
static bool is_turned_away(const job *j, u_long triangle) {
    gte_nclip();
    int32_t area = gte_register(PP_GTE_MAC0);
    return !j->fan && triangle % 2 ? area >= 0 : area <= 0;
}

static void write_triangle(const job *j, u_long triangle, void *packet) {
    // Sony's bug, kept: the first lit POLY_G3 has its first corner's colour throughout.
    const bool one_colour = j->kind == G3 && j->colouring == LIT && triangle == 0;
    for (int i = 0; i < 3; i++) {
        pp_gte_word_ *words = corner_words(packet, j->kind, i);
        words[POSITION_WORD] = gte_register(PP_GTE_SXY0 + i);
        if (j->colouring != KEPT && j->kind & SHADED)
            words[COLOUR_WORD] = gte_register(PP_GTE_RGB0 + (one_colour ? 0 : i));
        else if (j->colouring != KEPT && i == 0)
            words[COLOUR_WORD] = gte_register(PP_GTE_RGB2);
    }
}

// Puts a fan's hub where the next vertex will push it back to the first corner.
static void keep_hub(void) {
    pp_cop2_write(PP_GTE_SXY1, gte_register(PP_GTE_SXY0));
    pp_cop2_write(PP_GTE_SZ2, gte_register(PP_GTE_SZ1));
    pp_cop2_write(PP_GTE_RGB1, gte_register(PP_GTE_RGB0));
}

static void sort_mesh(const job *j, char *packet, void *ot, u_long ot_bits) {
    for (u_long triangle = 0; triangle + 2 < j->mesh->len; triangle++) {
        if (triangle == 0) {
            gte_ldv3c(j->mesh->v);
            gte_rtpt();
        } else {
            gte_ldv0(&j->mesh->v[triangle + 2]);
            gte_rtps();
        }
        const bool projected = !(gte_register(PP_GTE_FLAG) & (FLAG_BEHIND | FLAG_TOO_NEAR));
        if (j->colouring == LIT)
            light_triangle(j, triangle);
        else if (j->colouring != KEPT)
            fade_triangle(j, triangle);
        if (projected && !(j->front_only && is_turned_away(j, triangle))) {
            write_triangle(j, triangle, packet);
            gte_avsz3();
            sort_packet(ot, ot_bits, packet, j->kind);
        }
        if (j->fan)
            keep_hub();
        packet += packet_size(j->kind);
    }
}

#define CALL(name, kind, colouring, fan)                                                           \
    void name(TMESH *mesh, void *packets, void *ot, u_long ot_bits, long fog, u_long front_only) { \
        const job j = {mesh, kind, colouring, fan, fog, front_only};                               \
        sort_mesh(&j, packets, ot, ot_bits);                                                       \
    }

#define CALLS(suffix, kind, colouring)                                                             \
    CALL(RotMeshPrimS_##suffix, kind, colouring, false)                                            \
    CALL(RotMeshPrimR_##suffix, kind, colouring, true)

CALLS(F3, F3, LIT)
CALLS(G3, G3, LIT)
CALLS(FT3, FT3, LIT)
CALLS(GT3, GT3, LIT)
CALLS(FC3, F3, UNLIT)
CALLS(GC3, G3, UNLIT)
CALLS(FCT3, FT3, KEPT)
CALLS(GCT3, GT3, KEPT)
CALLS(T3, FT3, GREY)
