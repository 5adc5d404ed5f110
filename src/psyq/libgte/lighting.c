// Lighting and fog of colours.
#include "psyq/libgte/libgte_internal.h"

void LocalLight(SVECTOR *n, VECTOR *out) {
    gte_LocalLight(n, out);
}

void LightColor(VECTOR *light, VECTOR *out) {
    gte_LightColor(light, out);
}

void NormalColor(SVECTOR *n, CVECTOR *out) {
    gte_NormalColor(n, out);
}

void NormalColor3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *out0, CVECTOR *out1,
                  CVECTOR *out2) {
    gte_NormalColor3(n0, n1, n2, out0, out1, out2);
}

void NormalColorCol(SVECTOR *n, CVECTOR *colour, CVECTOR *out) {
    gte_NormalColorCol(n, colour, out);
}

void NormalColorCol3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, CVECTOR *out0,
                     CVECTOR *out1, CVECTOR *out2) {
    gte_NormalColorCol3(n0, n1, n2, colour, out0, out1, out2);
}

void NormalColorDpq(SVECTOR *n, CVECTOR *colour, long p, CVECTOR *out) {
    gte_NormalColorDpq(n, colour, p, out);
}

void NormalColorDpq3(SVECTOR *n0, SVECTOR *n1, SVECTOR *n2, CVECTOR *colour, long p, CVECTOR *out0,
                     CVECTOR *out1, CVECTOR *out2) {
    gte_NormalColorDpq3(n0, n1, n2, colour, p, out0, out1, out2);
}

void ColorCol(VECTOR *light, CVECTOR *colour, CVECTOR *out) {
    gte_ColorCol(light, colour, out);
}

void ColorDpq(VECTOR *light, CVECTOR *colour, long p, CVECTOR *out) {
    gte_ColorDpq(light, colour, p, out);
}

void DpqColor(CVECTOR *colour, long p, CVECTOR *out) {
    gte_DpqColor(colour, p, out);
}

void DpqColor3(CVECTOR *c0, CVECTOR *c1, CVECTOR *c2, long p, CVECTOR *out0, CVECTOR *out1,
               CVECTOR *out2) {
    gte_DpqColor3(c0, c1, c2, p, out0, out1, out2);
}

void DpqColorLight(VECTOR *light, CVECTOR *colour, long p, CVECTOR *out) {
    gte_DpqColorLight(light, colour, p, out);
}

void Intpl(VECTOR *colour, long p, CVECTOR *out) {
    gte_Intpl(colour, p, out);
}

// Even a shine of 0 squares once.
static void load_shiny_light(SVECTOR *n, CVECTOR *colour, long shine) {
    gte_ldv0(n);
    gte_ll();
    do
        gte_sqr12();
    while (shine-- > 1);
    gte_ldrgb(colour);
}

void ColorMatCol(SVECTOR *n, CVECTOR *colour, CVECTOR *out, long shine) {
    load_shiny_light(n, colour, shine);
    gte_cc();
    gte_strgb(out);
}

void ColorMatDpq(SVECTOR *n, CVECTOR *colour, long p, CVECTOR *out, long shine) {
    load_shiny_light(n, colour, shine);
    gte_lddp(p);
    gte_cdp();
    gte_strgb(out);
}
