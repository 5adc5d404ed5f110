// From a model's vertices to the screen. Games pass one variable for both p and flag, or for every
// result that they do not want, so the stores keep the console's order.
#include "psyq/libgte/libgte_internal.h"

static int32_t flags(void) {
    return gte_register(PP_GTE_FLAG);
}

static int32_t last_otz(void) {
    return gte_register(PP_GTE_SZ3) >> 2;
}

static int32_t otz_of_3(void) {
    gte_avsz3();
    return gte_register(PP_GTE_OTZ);
}

static int32_t otz_of_4(void) {
    gte_avsz4();
    return gte_register(PP_GTE_OTZ);
}

static void put_fog(pp_gte_out *p) {
    gte_put(p, gte_register(PP_GTE_IR0));
}

// These two return the flags.
static inline int32_t project(const SVECTOR *v, pp_gte_out *xy) {
    gte_ldv0(v);
    gte_rtps();
    gte_put(xy, gte_register(PP_GTE_SXY2));
    return flags();
}

static inline int32_t project3(const SVECTOR *v0, const SVECTOR *v1, const SVECTOR *v2) {
    gte_ldv3(v0, v1, v2);
    gte_rtpt();
    return flags();
}

// Stores the flags, and the positions if the face looks this way. Returns twice its area.
static inline int32_t put_facing(int32_t raised, pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2,
                                 pp_gte_out *flag) {
    gte_put(flag, raised);
    gte_nclip();
    int32_t area = gte_register(PP_GTE_MAC0);
    if (area > 0)
        gte_put_positions(xy0, xy1, xy2);
    return area;
}

void RotTrans(SVECTOR *v, VECTOR *out, pp_gte_out *flag) {
    gte_ldv0(v);
    gte_rt();
    gte_stlvnl(out);
    gte_put(flag, flags());
}

void RotTransSV(SVECTOR *v, SVECTOR *out, pp_gte_out *flag) {
    gte_ldv0(v);
    gte_rt();
    gte_store_padded(out);
    gte_put(flag, flags());
}

long RotTransPers(SVECTOR *v, pp_gte_out *xy, pp_gte_out *p, pp_gte_out *flag) {
    int32_t raised = project(v, xy);
    put_fog(p);
    gte_put(flag, raised);
    return last_otz();
}

long RotTransPers3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                   pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag) {
    int32_t raised = project3(v0, v1, v2);
    gte_put_positions(xy0, xy1, xy2);
    put_fog(p);
    gte_put(flag, raised);
    return last_otz();
}

long RotTransPers4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                   pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                   pp_gte_out *flag) {
    int32_t raised = project3(v0, v1, v2);
    gte_put_positions(xy0, xy1, xy2);
    raised |= project(v3, xy3);
    put_fog(p);
    gte_put(flag, raised);
    return last_otz();
}

long RotAverage3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                 pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag) {
    RotTransPers3(v0, v1, v2, xy0, xy1, xy2, p, flag);
    return otz_of_3();
}

long RotAverage4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                 pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                 pp_gte_out *flag) {
    RotTransPers4(v0, v1, v2, v3, xy0, xy1, xy2, xy3, p, flag);
    return otz_of_4();
}

long RotNclip3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
               pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag) {
    int32_t area = put_facing(project3(v0, v1, v2), xy0, xy1, xy2, flag);
    if (area > 0) {
        put_fog(p);
        gte_put(otz, last_otz());
    }
    return area;
}

long RotAverageNclip3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                      pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag) {
    int32_t area = put_facing(project3(v0, v1, v2), xy0, xy1, xy2, flag);
    if (area > 0) {
        put_fog(p);
        gte_put(otz, otz_of_3());
    }
    return area;
}

long RotNclip4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0, pp_gte_out *xy1,
               pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p, pp_gte_out *otz, pp_gte_out *flag) {
    int32_t raised = project3(v0, v1, v2);
    int32_t area = put_facing(raised, xy0, xy1, xy2, flag);
    if (area <= 0)
        return area;
    raised |= project(v3, xy3);
    put_fog(p);
    gte_put(otz, last_otz());
    gte_put(flag, raised);
    return raised; // Sony's bug, kept: the flags overwrite the area
}

long RotAverageNclip4(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3, pp_gte_out *xy0,
                      pp_gte_out *xy1, pp_gte_out *xy2, pp_gte_out *xy3, pp_gte_out *p,
                      pp_gte_out *otz, pp_gte_out *flag) {
    int32_t raised = project3(v0, v1, v2);
    int32_t area = put_facing(raised, xy0, xy1, xy2, flag);
    if (area > 0) {
        raised |= project(v3, xy3);
        put_fog(p);
        gte_put(flag, raised);
        gte_put(otz, otz_of_4());
    }
    return area;
}

long NormalClip(long xy0, long xy1, long xy2) {
    gte_ldsxy3(xy0, xy1, xy2);
    gte_nclip();
    return gte_register(PP_GTE_MAC0);
}

long AverageZ3(long z0, long z1, long z2) {
    gte_ldsz3(z0, z1, z2);
    return otz_of_3();
}

long AverageZ4(long z0, long z1, long z2, long z3) {
    gte_ldsz4(z0, z1, z2, z3);
    return otz_of_4();
}

static void project_to_arrays(const SVECTOR *v, DVECTOR *xy, u_short *z, u_short *flag) {
    *flag = project(v, (pp_gte_out *)xy) >> 12;
    *z = gte_register(PP_GTE_SZ3);
}

void RotTransPersN(SVECTOR *v, DVECTOR *xy, u_short *z, u_short *p, u_short *flag, long count) {
    for (long i = 0; i < count; i++) {
        project_to_arrays(&v[i], &xy[i], &z[i], &flag[i]);
        p[i] = gte_register(PP_GTE_IR0);
    }
}

void RotTransPers3N(SVECTOR *v, DVECTOR *xy, u_short *z, u_short *flag, long count) {
    for (long i = 0; i < count; i++, v += 3, xy += 3, z += 3) {
        flag[i] = project3(&v[0], &v[1], &v[2]) >> 12;
        gte_stsxy3c(xy);
        z[0] = gte_register(PP_GTE_SZ1);
        z[1] = gte_register(PP_GTE_SZ2);
        z[2] = gte_register(PP_GTE_SZ3);
    }
}

void RotMeshH(short *heights, DVECTOR *xy, u_short *z, u_short *flag, short step_x, short step_z,
              short columns, short rows, DVECTOR *base) {
    for (int row = 0; row < rows; row++) {
        for (int i = 0; i < columns; i++) {
            SVECTOR v = {base->vx + i * step_x, *heights++, base->vy + row * step_z, 0};
            project_to_arrays(&v, xy++, z++, flag++);
        }
    }
}

// Returns the translation, and leaves none in the GTE.
static VECTOR take_translation(void) {
    VECTOR t = {0};
    gte_sttr(&t);
    gte_ldtr(0, 0, 0);
    return t;
}

static SVECTOR moved(const SVECTOR *v, const VECTOR *t) {
    return (SVECTOR){v->vx + (short)t->vx, v->vy + (short)t->vy, v->vz + (short)t->vz, 0};
}

void TransRot_32(VECTOR *v, VECTOR *out, pp_gte_out *flag) {
    VECTOR sum = {wrapping_add(v->vx, gte_register(PP_GTE_TR)),
                  wrapping_add(v->vy, gte_register(PP_GTE_TR + 1)),
                  wrapping_add(v->vz, gte_register(PP_GTE_TR + 2)), 0};
    ApplyRotMatrixLV(&sum, out);
    gte_put(flag, flags());
}

long TransRotPers(SVECTOR *v, pp_gte_out *xy, pp_gte_out *p, pp_gte_out *flag) {
    VECTOR t = take_translation();
    SVECTOR a = moved(v, &t);
    long otz = RotTransPers(&a, xy, p, flag);
    gte_SetTransVector(&t);
    return otz;
}

long TransRotPers3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, pp_gte_out *xy0, pp_gte_out *xy1,
                   pp_gte_out *xy2, pp_gte_out *p, pp_gte_out *flag) {
    VECTOR t = take_translation();
    SVECTOR a = moved(v0, &t), b = moved(v1, &t), c = moved(v2, &t);
    long otz = RotTransPers3(&a, &b, &c, xy0, xy1, xy2, p, flag);
    gte_SetTransVector(&t);
    return otz;
}

long RotColorDpq(SVECTOR *v, SVECTOR *n, CVECTOR *colour, pp_gte_out *xy, CVECTOR *out,
                 pp_gte_out *flag) {
    gte_put(flag, project(v, xy));
    NormalColorDpq(n, colour, gte_register(PP_GTE_IR0), out);
    return last_otz();
}

long RotColorMatDpq(SVECTOR *v, SVECTOR *n, CVECTOR *colour, pp_gte_out *xy, CVECTOR *out,
                    long shine, pp_gte_out *flag) {
    gte_put(flag, project(v, xy));
    ColorMatDpq(n, colour, gte_register(PP_GTE_IR0), out, shine);
    return last_otz();
}

long RotColorDpq3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1, SVECTOR *n2,
                  CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2, CVECTOR *out0,
                  CVECTOR *out1, CVECTOR *out2, pp_gte_out *flag) {
    long otz = RotTransPers3(v0, v1, v2, xy0, xy1, xy2, NULL, flag);
    NormalColorDpq3(n0, n1, n2, colour, gte_register(PP_GTE_IR0), out0, out1, out2);
    return otz;
}

long RotAverageNclipColorCol3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                              SVECTOR *n2, CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1,
                              pp_gte_out *xy2, CVECTOR *out0, CVECTOR *out1, CVECTOR *out2,
                              pp_gte_out *otz, pp_gte_out *flag) {
    long area = RotAverageNclip3(v0, v1, v2, xy0, xy1, xy2, NULL, otz, flag);
    if (area > 0)
        NormalColorCol3(n0, n1, n2, colour, out0, out1, out2);
    return area;
}

long RotAverageNclipColorDpq3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                              SVECTOR *n2, CVECTOR *colour, pp_gte_out *xy0, pp_gte_out *xy1,
                              pp_gte_out *xy2, CVECTOR *out0, CVECTOR *out1, CVECTOR *out2,
                              pp_gte_out *otz, pp_gte_out *flag) {
    long area = RotAverageNclip3(v0, v1, v2, xy0, xy1, xy2, NULL, otz, flag);
    if (area > 0)
        NormalColorDpq3(n0, n1, n2, colour, gte_register(PP_GTE_IR0), out0, out1, out2);
    return area;
}
