// Dividing a polygon in space before it is projected, so that its texture warps less and the part
// of it that is in view can be drawn. Packets come in the console's order.
#include "psyq/libgte/polygon.h"

#include <string.h>

enum { MAX_HALVINGS = 5 };

typedef struct job {
    shape kind;
    char *packet;
    void *ot;
    uint32_t near_z;
    int32_t left, right, top, bottom;
    CVECTOR colour;
    uint32_t texture[4]; // the top halves of the texel words
} job;

// The points are numbered from the corners on. These are the ends of each edge whose middle is a
// new point; a quad's last point is its centre.
static const uint8_t edges[2][4][2] = {{{0, 1}, {1, 2}, {2, 0}}, {{0, 1}, {0, 2}, {3, 1}, {3, 2}}};
static const uint8_t quarters[4][4] = {{0, 4, 5, 8}, {1, 6, 4, 8}, {2, 5, 7, 8}, {3, 7, 6, 8}};
static const uint8_t triangles[4][4] = {{0, 3, 5}, {1, 4, 3}, {2, 5, 4}, {3, 4, 5}};
static const uint8_t last_triangles[4][4] = {{1, 4, 3}, {3, 4, 5}, {0, 3, 5}, {2, 5, 4}};

static bool is_out_of_view(const job *j, const RVECTOR *const corners[]) {
    unsigned shared = ~0U;
    for (int i = 0; i < corners_of(j->kind) && shared; i++) {
        const DVECTOR at = corners[i]->sxy;
        shared &= (corners[i]->sz < j->near_z) | (at.vx < j->left) << 1 | (at.vx > j->right) << 2 |
                  (at.vy < j->top) << 3 | (at.vy > j->bottom) << 4;
    }
    return shared;
}

PP_SPECIALISED RVECTOR mean(const RVECTOR *a, const RVECTOR *b, const RVECTOR *c,
                            const RVECTOR *d) {
#define MEAN(field) ((a->field + b->field + c->field + d->field) >> 2)
    return (RVECTOR){.v = {MEAN(v.vx), MEAN(v.vy), MEAN(v.vz), 0},
                     .uv = {MEAN(uv[0]), MEAN(uv[1])},
                     .c = {MEAN(c.r), MEAN(c.g), MEAN(c.b), 0}};
#undef MEAN
}

static RVECTOR middle(const RVECTOR *a, const RVECTOR *b) {
    return mean(a, b, a, b);
}

static void project(RVECTOR *point) {
    gte_ldv0(&point->v);
    gte_rtps();
    gte_stsxy(&point->sxy);
    point->sz = gte_register(PP_GTE_SZ3);
}

static void write_piece(job *j, const RVECTOR *const corners[]) {
    for (int i = 0; i < corners_of(j->kind); i++) {
        pp_gte_word_ *words = corner_words(j->packet, j->kind, i);
        CVECTOR colour = j->kind & SHADED ? corners[i]->c : j->colour;
        colour.cd = j->colour.cd;
        if (i == 0 || j->kind & SHADED)
            memcpy(&words[COLOUR_WORD], &colour, sizeof colour);
        memcpy(&words[POSITION_WORD], &corners[i]->sxy, sizeof(DVECTOR));
        if (j->kind & TEXTURED)
            words[TEXEL_WORD] =
                (int32_t)(j->texture[i] | corners[i]->uv[1] << 8 | corners[i]->uv[0]);
    }
    link_packet(j->ot, j->packet, j->kind);
    j->packet += packet_size(j->kind);
}

static void halve(job *j, const RVECTOR *const corners[], int halvings) {
    if (is_out_of_view(j, corners))
        return;
    const bool quad = j->kind & QUAD;
    const int count = corners_of(j->kind);
    RVECTOR made[5];
    const RVECTOR *points[9] = {0};
    for (int i = 0; i < count; i++) {
        made[i] = middle(corners[edges[quad][i][0]], corners[edges[quad][i][1]]);
        project(&made[i]);
        points[i] = corners[i];
        points[count + i] = &made[i];
    }
    if (quad) { // the flat quad alone rounds its centre twice
        made[4] = j->kind == F4 ? middle(&made[0], &made[3])
                                : mean(corners[0], corners[1], corners[2], corners[3]);
        project(&made[4]);
        points[8] = &made[4];
    }
    const uint8_t(*pieces)[4] = quad ? quarters : halvings > 1 ? triangles : last_triangles;
    for (int i = 0; i < 4; i++) {
        const uint8_t *at = pieces[i];
        const RVECTOR *const piece[] = {points[at[0]], points[at[1]], points[at[2]], points[at[3]]};
        if (halvings > 1)
            halve(j, piece, halvings - 1);
        else
            write_piece(j, piece);
    }
}

// A DIVPOLYGON4 starts as a DIVPOLYGON3 does, up to the first corner.
static u_long *divide(shape kind, void *packet, const void *work, const RVECTOR *const corners[]) {
    DIVPOLYGON3 head;
    memcpy(&head, work, offsetof(DIVPOLYGON3, r0));
    int32_t x = gte_register(PP_GTE_OFX) >> 16, half_width = (int32_t)(head.pih / 2 & 0xFFFFFF);
    int32_t y = gte_register(PP_GTE_OFY) >> 16, half_height = (int32_t)(head.piv / 2 & 0xFFFFFF);
    job j = {
        .kind = kind,
        .packet = packet,
        .ot = head.ot,
        .near_z = gte_register(PP_GTE_H) >> 1,
        .left = x - half_width,
        .right = x + half_width,
        .top = y - half_height,
        .bottom = y + half_height,
        .colour = head.rgbc,
        .texture = {(uint32_t)head.clut << 16, (uint32_t)head.tpage << 16},
    };
    halve(&j, corners, head.ndiv < MAX_HALVINGS ? (int)head.ndiv : MAX_HALVINGS);
    return (u_long *)(void *)j.packet;
}

static u_long *divide3(shape kind, void *packet, const DIVPOLYGON3 *work) {
    const CRVECTOR3 *top = &work->cr[0];
    return divide(kind, packet, work, (const RVECTOR *const[4]){top->r0, top->r1, top->r2});
}

static u_long *divide4(shape kind, void *packet, const DIVPOLYGON4 *work) {
    const CRVECTOR4 *top = &work->cr[0];
    return divide(kind, packet, work, (const RVECTOR *const[]){top->r0, top->r1, top->r2, top->r3});
}

// Fills and projects the corners. False if the polygon faces away.
static bool take_corners(shape kind, const polygon *from, RVECTOR *const corners[]) {
    for (int i = 0; i < corners_of(kind); i++) {
        corners[i]->v = *from->v[i];
        if (kind & TEXTURED) {
            memcpy(corners[i]->uv, from->uv[i], sizeof corners[i]->uv);
            corners[i]->pad = ((const pp_gte_half_ *)from->uv[i])[1];
        }
        if (kind & SHADED)
            corners[i]->c = *from->c[i];
        project(corners[i]);
        if (i == 2 && (gte_nclip(), gte_register(PP_GTE_MAC0) <= 0))
            return false;
    }
    return true;
}

static u_long *start3(shape kind, const polygon *from, void *packet, void *ot, DIVPOLYGON3 *work) {
    CRVECTOR3 *top = &work->cr[0];
    top->r0 = &work->r0, top->r1 = &work->r1, top->r2 = &work->r2;
    if (!take_corners(kind, from, (RVECTOR *const[4]){top->r0, top->r1, top->r2}))
        return packet;
    work->ot = ot, work->rgbc = *from->c[0];
    if (kind & TEXTURED)
        work->clut = work->r0.pad, work->tpage = work->r1.pad;
    return divide3(kind, packet, work);
}

static u_long *start4(shape kind, const polygon *from, void *packet, void *ot, DIVPOLYGON4 *work) {
    CRVECTOR4 *top = &work->cr[0];
    top->r0 = &work->r0, top->r1 = &work->r1, top->r2 = &work->r2, top->r3 = &work->r3;
    if (!take_corners(kind, from, (RVECTOR *const[]){top->r0, top->r1, top->r2, top->r3}))
        return packet;
    work->ot = ot, work->rgbc = *from->c[0];
    if (kind & TEXTURED)
        work->clut = work->r0.pad, work->tpage = work->r1.pad;
    return divide4(kind, packet, work);
}

u_long *RCpolyF3(void *packet, DIVPOLYGON3 *work) {
    return divide3(F3, packet, work);
}

u_long *RCpolyFT3(void *packet, DIVPOLYGON3 *work) {
    return divide3(FT3, packet, work);
}

u_long *RCpolyG3(void *packet, DIVPOLYGON3 *work) {
    return divide3(G3, packet, work);
}

u_long *RCpolyGT3(void *packet, DIVPOLYGON3 *work) {
    return divide3(GT3, packet, work);
}

u_long *RCpolyF4(void *packet, DIVPOLYGON4 *work) {
    return divide4(F4, packet, work);
}

u_long *RCpolyFT4(void *packet, DIVPOLYGON4 *work) {
    return divide4(FT4, packet, work);
}

u_long *RCpolyG4(void *packet, DIVPOLYGON4 *work) {
    return divide4(G4, packet, work);
}

u_long *RCpolyGT4(void *packet, DIVPOLYGON4 *work) {
    return divide4(GT4, packet, work);
}

u_long *DivideF3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, void *packet, void *ot,
                 DIVPOLYGON3 *work) {
    const polygon from = {{v0, v1, v2}, {0}, {c0}};
    return start3(F3, &from, packet, ot, work);
}

u_long *DivideFT3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, void *uv0, void *uv1, void *uv2,
                  CVECTOR *c0, void *packet, void *ot, DIVPOLYGON3 *work) {
    const polygon from = {{v0, v1, v2}, {uv0, uv1, uv2}, {c0}};
    return start3(FT3, &from, packet, ot, work);
}

u_long *DivideG3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
                 void *packet, void *ot, DIVPOLYGON3 *work) {
    const polygon from = {{v0, v1, v2}, {0}, {c0, c1, c2}};
    return start3(G3, &from, packet, ot, work);
}

u_long *DivideGT3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, void *uv0, void *uv1, void *uv2,
                  CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, void *packet, void *ot,
                  DIVPOLYGON3 *work) {
    const polygon from = {{v0, v1, v2}, {uv0, uv1, uv2}, {c0, c1, c2}};
    return start3(GT3, &from, packet, ot, work);
}

u_long *DivideF4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, void *packet,
                 void *ot, DIVPOLYGON4 *work) {
    const polygon from = {{v0, v1, v2, v3}, {0}, {c0}};
    return start4(F4, &from, packet, ot, work);
}

u_long *DivideFT4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, void *uv0, void *uv1,
                  void *uv2, void *uv3, CVECTOR *c0, void *packet, void *ot, DIVPOLYGON4 *work) {
    const polygon from = {{v0, v1, v2, v3}, {uv0, uv1, uv2, uv3}, {c0}};
    return start4(FT4, &from, packet, ot, work);
}

u_long *DivideG4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
                 CVECTOR *c2, CVECTOR *c3, void *packet, void *ot, DIVPOLYGON4 *work) {
    const polygon from = {{v0, v1, v2, v3}, {0}, {c0, c1, c2, c3}};
    return start4(G4, &from, packet, ot, work);
}

u_long *DivideGT4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, void *uv0, void *uv1,
                  void *uv2, void *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3,
                  void *packet, void *ot, DIVPOLYGON4 *work) {
    const polygon from = {{v0, v1, v2, v3}, {uv0, uv1, uv2, uv3}, {c0, c1, c2, c3}};
    return start4(GT4, &from, packet, ot, work);
}
