#include <inline_c.h>
#include <psyz/gte.h>

enum { FIRST_CONTROL = 32 };

unsigned int Psyz_GteDataRead(unsigned index) {
    return pp_cop2_read(index % 32);
}

void Psyz_GteDataWrite(unsigned index, unsigned int value) {
    pp_cop2_write(index % 32, value);
}

unsigned int Psyz_GteCtrlRead(unsigned index) {
    return pp_cop2_read(FIRST_CONTROL + index % 32);
}

void Psyz_GteCtrlWrite(unsigned index, unsigned int value) {
    pp_cop2_write(FIRST_CONTROL + index % 32, value);
}

void Psyz_GteCommand(unsigned int command) {
    pp_cop2_run(command);
}

void Psyz_GteLdv0(const SVECTOR *vertex) {
    gte_ldv0(vertex);
}

void Psyz_GteLdv01c(const SVECTOR *vertices) {
    gte_ldv01c(vertices);
}

void Psyz_GteLdv3(const SVECTOR *first, const SVECTOR *second, const SVECTOR *third) {
    gte_ldv3(first, second, third);
}

void Psyz_GteLdv3c(const SVECTOR *vertices) {
    gte_ldv3c(vertices);
}

void Psyz_GteLdRgb(const CVECTOR *colour) {
    gte_ldrgb(colour);
}

void Psyz_GteLdClmv(const void *column) {
    gte_ldclmv(column);
}

void Psyz_GteLdTr(long x, long y, long z) {
    gte_ldtr(x, y, z);
}

void Psyz_GteLdTx(long x) {
    gte_ldtx(x);
}

void Psyz_GteLdTy(long y) {
    gte_ldty(y);
}

void Psyz_GteLdTz(long z) {
    gte_ldtz(z);
}

void Psyz_GteRtps(void) {
    gte_rtps();
}

void Psyz_GteRtpt(void) {
    gte_rtpt();
}

void Psyz_GteNclip(void) {
    gte_nclip();
}

void Psyz_GteAvsz3(void) {
    gte_avsz3();
}

void Psyz_GteAvsz4(void) {
    gte_avsz4();
}

void Psyz_GteDpcs(void) {
    gte_dpcs();
}

void Psyz_GteLcir(void) {
    gte_lcir();
}

void Psyz_GteStsxy(unsigned int *point) {
    gte_stsxy(point);
}

void Psyz_GteStsxy01c(unsigned int *points) {
    gte_stsxy01c(points);
}

void Psyz_GteStsxy3(unsigned int *first, unsigned int *second, unsigned int *third) {
    gte_stsxy3(first, second, third);
}

void Psyz_GteStsxy3Gt3(void *triangle) {
    gte_stsxy3_gt3(triangle);
}

void Psyz_GteStotz(unsigned int *depth) {
    gte_stotz(depth);
}

void Psyz_GteStszotz(unsigned int *depth) {
    gte_stszotz(depth);
}

void Psyz_GteStopz(int *area) {
    gte_stopz(area);
}

void Psyz_GteStRgb(CVECTOR *colour) {
    gte_strgb(colour);
}

void Psyz_GteStClmv(void *column) {
    gte_stclmv(column);
}
