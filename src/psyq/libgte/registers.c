// The game's one GTE, and the calls that only set or read its registers.
#include "psyq/libgte/libgte_internal.h"

#include <stdio.h>

#include "psx/gte/gte.h"

_Static_assert(sizeof(MATRIX) == sizeof(pp_gte_matrix), "a MATRIX is eight registers");

enum { STACK_DEPTH = 20 };
enum { FOG_AT_INFINITY = 0x1400000 }; // 1.25, with 24 bits of fraction

pp_gte pp_cop2_;

static MATRIX stack[STACK_DEPTH];
static int stacked;

void pp_cop2_run(uint32_t command) {
    pp_gte_execute(&pp_cop2_, command);
}

uint32_t pp_cop2_read_(unsigned index) {
    return pp_gte_read(&pp_cop2_, index);
}

void pp_cop2_write_(unsigned index, uint32_t value) {
    pp_gte_write(&pp_cop2_, index, value);
}

void SetDQA(long slope) {
    pp_cop2_write(PP_GTE_DQA, slope);
}

void SetDQB(long offset) {
    pp_cop2_write(PP_GTE_DQB, offset);
}

static void set_fog(int32_t slope, int32_t offset) {
    SetDQA(slope);
    SetDQB(offset);
}

void InitGeom(void) {
    pp_cop2_write(PP_GTE_ZSF3, ONE / 4 / 3);
    pp_cop2_write(PP_GTE_ZSF4, ONE / 4 / 4);
    set_fog(-4194, FOG_AT_INFINITY);
    gte_SetGeomScreen(1000);
    gte_SetGeomOffset(0, 0);
}

void SetFogNear(long start, long distance) {
    set_fog(quiet_divide(wrapping_multiply(start, -5 * 64), distance), FOG_AT_INFINITY);
}

void SetFogFar(long end, long distance) {
    set_fog(quiet_divide(wrapping_multiply(end, -64), distance), FOG_AT_INFINITY);
}

void SetFogNearFar(long start, long end, long distance) {
    int32_t range = (int32_t)((uint32_t)end - (uint32_t)start);
    if (range < 100)
        return;
    int32_t slope = wrapping_multiply(wrapping_multiply(start, -1), end) / range;
    slope = quiet_divide(wrapping_multiply(slope, 256), distance);
    set_fog(pp_clamp(slope, INT16_MIN, INT16_MAX),
            wrapping_multiply(wrapping_multiply(end, ONE) / range, ONE));
}

static int32_t fog_numerator(long distance) {
    return wrapping_multiply(gte_register(PP_GTE_DQA) * 4, distance);
}

long p2otz(long p, long distance) {
    int32_t from_infinity = wrapping_add(p, -(gte_register(PP_GTE_DQB) >> 12));
    return from_infinity ? quiet_divide(fog_numerator(distance), from_infinity) : -1;
}

long otz2p(long otz, long distance) {
    if (otz == 0)
        return 0;
    int32_t p = quiet_divide(fog_numerator(distance), otz);
    return pp_clamp(wrapping_add(p, gte_register(PP_GTE_DQB) >> 12), 0, ONE);
}

void PushMatrix(void) {
    if (stacked == STACK_DEPTH)
        fprintf(stderr, "PushMatrix: nothing was saved, as the stack holds %d matrices\n", stacked);
    else
        gte_ReadRotMatrix(&stack[stacked++]);
}

void PopMatrix(void) {
    if (stacked == 0) {
        fprintf(stderr, "PopMatrix: nothing was restored, as the stack is empty\n");
        return;
    }
    stacked--;
    gte_SetRotMatrix(&stack[stacked]);
    gte_SetTransMatrix(&stack[stacked]);
}

void SetGeomOffset(long x, long y) {
    gte_SetGeomOffset(x, y);
}

void SetGeomScreen(long distance) {
    gte_SetGeomScreen(distance);
}

void SetRotMatrix(MATRIX *m) {
    gte_SetRotMatrix(m);
}

void SetTransMatrix(MATRIX *m) {
    gte_SetTransMatrix(m);
}

void SetTransVector(VECTOR *v) {
    gte_SetTransVector(v);
}

void SetLightMatrix(MATRIX *m) {
    gte_SetLightMatrix(m);
}

void SetColorMatrix(MATRIX *m) {
    gte_SetColorMatrix(m);
}

void SetRGBcd(CVECTOR *colour) {
    gte_SetRGBcd(colour);
}

void SetBackColor(long r, long g, long b) {
    gte_SetBackColor(r, g, b);
}

void SetFarColor(long r, long g, long b) {
    gte_SetFarColor(r, g, b);
}

void ReadRotMatrix(MATRIX *m) {
    gte_ReadRotMatrix(m);
}

void ReadLightMatrix(MATRIX *m) {
    gte_ReadLightMatrix(m);
}

void ReadColorMatrix(MATRIX *m) {
    gte_ReadColorMatrix(m);
}

void ReadGeomOffset(pp_gte_out *x, pp_gte_out *y) {
    gte_put(x, gte_register(PP_GTE_OFX) >> 16);
    gte_put(y, gte_register(PP_GTE_OFY) >> 16);
}

long ReadGeomScreen(void) {
    return gte_register(PP_GTE_H);
}

void ReadSZfifo3(pp_gte_out *z0, pp_gte_out *z1, pp_gte_out *z2) {
    gte_put(z0, gte_register(PP_GTE_SZ1));
    gte_put(z1, gte_register(PP_GTE_SZ2));
    gte_put(z2, gte_register(PP_GTE_SZ3));
}

void ReadSZfifo4(pp_gte_out *z0, pp_gte_out *z1, pp_gte_out *z2, pp_gte_out *z3) {
    gte_put(z0, gte_register(PP_GTE_SZ0));
    ReadSZfifo3(z1, z2, z3);
}

void ReadSXSYfifo(pp_gte_out *xy0, pp_gte_out *xy1, pp_gte_out *xy2) {
    gte_put_positions(xy0, xy1, xy2);
}

void ReadRGBfifo(CVECTOR *c0, CVECTOR *c1, CVECTOR *c2) {
    gte_strgb3(c0, c1, c2);
}
