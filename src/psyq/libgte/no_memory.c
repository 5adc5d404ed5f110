// The _nom calls, which leave their results in the GTE's registers.
#include "psyq/libgte/libgte_internal.h"

void RotTrans_nom(SVECTOR *v) {
    gte_ldv0(v);
    gte_rt();
}

void RotTransPers_nom(SVECTOR *v) {
    gte_ldv0(v);
    gte_rtps();
}

void RotTransPers3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2) {
    gte_ldv3(v0, v1, v2);
    gte_rtpt();
}

static long project3(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2) {
    RotTransPers3_nom(v0, v1, v2);
    return gte_register(PP_GTE_FLAG);
}

long RotTransPers4_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *v3) {
    long flags = project3(v0, v1, v2);
    RotTransPers_nom(v3);
    return flags;
}

long RotAverage3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2) {
    long flags = project3(v0, v1, v2);
    gte_avsz3();
    return flags;
}

long RotNclip3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2) {
    long flags = project3(v0, v1, v2);
    gte_nclip();
    return flags;
}

long RotAverageNclip3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2) {
    long flags = RotAverage3_nom(v0, v1, v2);
    gte_nclip();
    return flags;
}

void NormalColor_nom(SVECTOR *n) {
    gte_ldv0(n);
    gte_ncs();
}

void NormalColor3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2) {
    gte_ldv3(n0, n1, n2);
    gte_nct();
}

void NormalColorCol_nom(SVECTOR *n, CVECTOR *colour) {
    gte_ldv0(n);
    gte_ldrgb(colour);
    gte_nccs();
}

void NormalColorCol3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour) {
    gte_ldv3(n0, n1, n2);
    gte_ldrgb(colour);
    gte_ncct();
}

void NormalColorDpq_nom(SVECTOR *n, CVECTOR *colour, long p) {
    gte_ldv0(n);
    gte_ldrgb(colour);
    gte_lddp(p);
    gte_ncds();
}

void NormalColorDpq3_nom(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, long p) {
    gte_ldv3(n0, n1, n2);
    gte_ldrgb(colour);
    gte_lddp(p);
    gte_ncdt();
}

long RotColorDpq_nom(SVECTOR *v, SVECTOR *n, CVECTOR *colour) {
    RotTransPers_nom(v);
    long flags = gte_register(PP_GTE_FLAG);
    NormalColorDpq_nom(n, colour, gte_register(PP_GTE_IR0));
    return flags;
}

long RotColorDpq3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1, SVECTOR *n2,
                      CVECTOR *colour) {
    long flags = project3(v0, v1, v2);
    NormalColorDpq3_nom(n0, n1, n2, colour, gte_register(PP_GTE_IR0));
    return flags;
}

long RotAverageNclipColorCol3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                                  SVECTOR *n2, CVECTOR *colour) {
    long flags = RotAverageNclip3_nom(v0, v1, v2);
    NormalColorCol3_nom(n0, n1, n2, colour);
    return flags;
}

long RotAverageNclipColorDpq3_nom(SVECTOR *v0, SVECTOR *v1, SVECTOR *v2, SVECTOR *n0, SVECTOR *n1,
                                  SVECTOR *n2, CVECTOR *colour) {
    long flags = RotAverageNclip3_nom(v0, v1, v2);
    NormalColorDpq3_nom(n0, n1, n2, colour, gte_register(PP_GTE_IR0));
    return flags;
}
