// Cutting a polygon to the six planes of the view, one plane after another.
#include "psyq/libgte/polygon.h"

typedef enum plane { FAR_Z, NEAR_Z, TOP, BOTTOM, LEFT, RIGHT, PLANES } plane;

static struct {
    EVECTOR *corners;
    int32_t near_z, far_z;
    int32_t x_per_z, y_per_z, z_per_x, z_per_y; // along the view's edges
} view;

typedef struct outline {
    EVECTOR *at[OUTVTXNUM];
    int count;
} outline;

typedef struct job {
    shape kind;
    int used;        // of view.corners
    bool overflowed; // only a twisted quad can
} job;

static int32_t ratio(int32_t a, int32_t b) {
    return quiet_divide(wrapping_multiply(a, ONE), b);
}

static int32_t times(int32_t a, int32_t fixed) {
    return wrapping_multiply(a, fixed) >> 12;
}

static int32_t minus(int32_t a, int32_t b) {
    return (int32_t)((uint32_t)a - (uint32_t)b);
}

void InitClip(EVECTOR *corners, long width, long height, long distance, long near_z, long far_z) {
    view.corners = corners;
    view.near_z = near_z;
    view.far_z = far_z;
    view.x_per_z = ratio(width / 2, distance);
    view.y_per_z = ratio(height / 2, distance);
    view.z_per_x = ratio(distance, width / 2);
    view.z_per_y = ratio(distance, height / 2);
}

static void place(EVECTOR *corner) {
    RotTrans(&corner->v, &corner->sxyz, NULL);
    corner->chx = times(corner->sxyz.vz, view.x_per_z);
    corner->chy = times(corner->sxyz.vz, view.y_per_z);
}

static bool is_inside(const EVECTOR *c, plane side) {
    switch (side) {
    case FAR_Z:
        return c->sxyz.vz < view.far_z;
    case NEAR_Z:
        return c->sxyz.vz >= view.near_z;
    case TOP:
        return c->sxyz.vy >= -c->chy;
    case BOTTOM:
        return c->sxyz.vy <= c->chy;
    case LEFT:
        return c->sxyz.vx >= -c->chx;
    default:
        return c->sxyz.vx <= c->chx;
    }
}

// How far the plane lies along an edge, where ONE is all the way from `out` to `in`.
static int32_t crossing(shape kind, const VECTOR *out, const VECTOR *in, plane side) {
    if (side == FAR_Z || side == NEAR_Z)
        return ratio(minus(side == FAR_Z ? view.far_z : view.near_z, out->vz),
                     minus(in->vz, out->vz));
    const bool in_x = side == LEFT || side == RIGHT;
    const int32_t slope = in_x ? view.z_per_x : view.z_per_y;
    const int32_t from = in_x ? out->vx : out->vy, to = in_x ? in->vx : in->vy;
    const int sign = side == TOP || side == LEFT ? 1 : -1;
    // Sony's rounds once for a flat polygon, and twice for the others.
    const int32_t across = kind & (TEXTURED | SHADED) ? times(from, slope) - times(to, slope)
                                                      : times(minus(from, to), slope);
    return ratio(wrapping_add(out->vz, sign * times(from, slope)),
                 wrapping_add(minus(out->vz, in->vz), sign * across));
}

static EVECTOR *cut_edge(job *j, EVECTOR *out, EVECTOR *in, plane side) {
    if (j->used == TMPVTXNUM) {
        j->overflowed = true;
        return in;
    }
    EVECTOR *cut = &view.corners[j->used++];
    const int32_t q = crossing(j->kind, &out->sxyz, &in->sxyz, side), p = minus(ONE, q);
    LoadAverageShort12(&out->v, &in->v, p, q, &cut->v);
    if (j->kind & TEXTURED)
        LoadAverageByte((u_char *)&out->txuv, (u_char *)&in->txuv, p, q, (u_char *)&cut->txuv);
    if (j->kind & SHADED)
        LoadAverageCol((u_char *)&out->rgb, (u_char *)&in->rgb, p, q, (u_char *)&cut->rgb);
    place(cut);
    return cut;
}

static void append(job *j, outline *to, EVECTOR *corner) {
    if (to->count == OUTVTXNUM)
        j->overflowed = true;
    else
        to->at[to->count++] = corner;
}

static outline cut_outline(job *j, const outline *whole, plane side) {
    outline kept = {.count = 0};
    for (int i = 0; i < whole->count; i++) {
        EVECTOR *a = whole->at[i], *b = whole->at[i + 1 < whole->count ? i + 1 : 0];
        const bool inside = is_inside(a, side);
        if (inside)
            append(j, &kept, a);
        if (inside != is_inside(b, side))
            append(j, &kept, inside ? cut_edge(j, b, a, side) : cut_edge(j, a, b, side));
    }
    return kept;
}

static long clip(shape kind, const polygon *from, EVECTOR **out) {
    job j = {.kind = kind, .used = corners_of(kind)};
    outline left = {.count = j.used};
    for (int i = 0; i < left.count; i++) {
        const int given = kind & QUAD && i >= 2 ? 5 - i : i; // a quad's corners run in a Z
        EVECTOR *corner = left.at[i] = &view.corners[i];
        corner->v = *from->v[given];
        if (kind & TEXTURED)
            corner->txuv = *(const pp_gte_half_ *)from->uv[given];
        if (kind & SHADED)
            corner->rgb = *from->c[given];
        place(corner);
    }
    for (plane side = 0; side < PLANES; side++)
        left = cut_outline(&j, &left, side);
    if (j.overflowed)
        return 0;
    for (int i = 0; i < left.count; i++)
        out[i] = left.at[i];
    return left.count;
}

static long projected(long count, EVECTOR **corners) {
    for (long i = 0; i < count; i++)
        RotTransPers(&corners[i]->v, (pp_gte_out *)&corners[i]->sxy, &corners[i]->sxyz.pad, NULL);
    return count;
}

long Clip3F(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, EVECTOR **out) {
    const polygon from = {{v0, v1, v2}, {0}, {0}};
    return clip(F3, &from, out);
}

long Clip3FP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, EVECTOR **out) {
    return projected(Clip3F(v0, v1, v2, out), out);
}

long Clip3FT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
             EVECTOR **out) {
    const polygon from = {{v0, v1, v2}, {uv0, uv1, uv2}, {0}};
    return clip(FT3, &from, out);
}

long Clip3FTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
              EVECTOR **out) {
    return projected(Clip3FT(v0, v1, v2, uv0, uv1, uv2, out), out);
}

long Clip3G(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
            EVECTOR **out) {
    const polygon from = {{v0, v1, v2}, {0}, {c0, c1, c2}};
    return clip(G3, &from, out);
}

long Clip3GP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2,
             EVECTOR **out) {
    return projected(Clip3G(v0, v1, v2, c0, c1, c2, out), out);
}

long Clip3GT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2, CVECTOR *c0,
             CVECTOR *c1, CVECTOR *c2, EVECTOR **out) {
    const polygon from = {{v0, v1, v2}, {uv0, uv1, uv2}, {c0, c1, c2}};
    return clip(GT3, &from, out);
}

long Clip3GTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, short *uv0, short *uv1, short *uv2,
              CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, EVECTOR **out) {
    return projected(Clip3GT(v0, v1, v2, uv0, uv1, uv2, c0, c1, c2, out), out);
}

long Clip4F(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, EVECTOR **out) {
    const polygon from = {{v0, v1, v2, v3}, {0}, {0}};
    return clip(F4, &from, out);
}

long Clip4FP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, EVECTOR **out) {
    return projected(Clip4F(v0, v1, v2, v3, out), out);
}

long Clip4FT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1, short *uv2,
             short *uv3, EVECTOR **out) {
    const polygon from = {{v0, v1, v2, v3}, {uv0, uv1, uv2, uv3}, {0}};
    return clip(FT4, &from, out);
}

long Clip4FTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1,
              short *uv2, short *uv3, EVECTOR **out) {
    return projected(Clip4FT(v0, v1, v2, v3, uv0, uv1, uv2, uv3, out), out);
}

long Clip4G(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
            CVECTOR *c2, CVECTOR *c3, EVECTOR **out) {
    const polygon from = {{v0, v1, v2, v3}, {0}, {c0, c1, c2, c3}};
    return clip(G4, &from, out);
}

long Clip4GP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, CVECTOR *c0, CVECTOR *c1,
             CVECTOR *c2, CVECTOR *c3, EVECTOR **out) {
    return projected(Clip4G(v0, v1, v2, v3, c0, c1, c2, c3, out), out);
}

long Clip4GT(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1, short *uv2,
             short *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3, EVECTOR **out) {
    const polygon from = {{v0, v1, v2, v3}, {uv0, uv1, uv2, uv3}, {c0, c1, c2, c3}};
    return clip(GT4, &from, out);
}

long Clip4GTP(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, short *uv0, short *uv1,
              short *uv2, short *uv3, CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, CVECTOR *c3,
              EVECTOR **out) {
    return projected(Clip4GT(v0, v1, v2, v3, uv0, uv1, uv2, uv3, c0, c1, c2, c3, out), out);
}
