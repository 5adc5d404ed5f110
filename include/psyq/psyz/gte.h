// The GTE's registers by number, and the macros of inline_c.h as functions.
//
//     Psyz_GteLdv0(&vertex);
//     Psyz_GteRtps();
//     Psyz_GteStsxy(&screen);
//     Psyz_GteCommand(0x0180001); // the same transform
//     unsigned int flag = Psyz_GteCtrlRead(31);
#ifndef PSYZ_GTE_H
#define PSYZ_GTE_H

#include "../libgte.h"

#ifdef __cplusplus
extern "C" {
#endif

unsigned int Psyz_GteDataRead(unsigned index);
void Psyz_GteDataWrite(unsigned index, unsigned int value);
unsigned int Psyz_GteCtrlRead(unsigned index);
void Psyz_GteCtrlWrite(unsigned index, unsigned int value);
void Psyz_GteCommand(unsigned int command);

void Psyz_GteLdv0(const SVECTOR *vertex);
void Psyz_GteLdv01c(const SVECTOR *vertices);
void Psyz_GteLdv3(const SVECTOR *first, const SVECTOR *second, const SVECTOR *third);
void Psyz_GteLdv3c(const SVECTOR *vertices);
void Psyz_GteLdRgb(const CVECTOR *colour);
void Psyz_GteLdClmv(const void *column);
void Psyz_GteLdTr(long x, long y, long z);
void Psyz_GteLdTx(long x);
void Psyz_GteLdTy(long y);
void Psyz_GteLdTz(long z);

void Psyz_GteRtps(void);
void Psyz_GteRtpt(void);
void Psyz_GteNclip(void);
void Psyz_GteAvsz3(void);
void Psyz_GteAvsz4(void);
void Psyz_GteDpcs(void);
void Psyz_GteLcir(void);

void Psyz_GteStsxy(unsigned int *point);
void Psyz_GteStsxy01c(unsigned int *points);
void Psyz_GteStsxy3(unsigned int *first, unsigned int *second, unsigned int *third);
void Psyz_GteStsxy3Gt3(void *triangle);
void Psyz_GteStotz(unsigned int *depth);
void Psyz_GteStszotz(unsigned int *depth);
void Psyz_GteStopz(int *area);
void Psyz_GteStRgb(CVECTOR *colour);
void Psyz_GteStClmv(void *column);

#ifdef __cplusplus
}
#endif

#endif
