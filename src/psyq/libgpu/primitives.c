// The primitive macros, as functions.
#include <libgpu.h>

void SetPolyF3(POLY_F3 *p) {
    setPolyF3(p);
}

void SetPolyF4(POLY_F4 *p) {
    setPolyF4(p);
}

void SetPolyFT3(POLY_FT3 *p) {
    setPolyFT3(p);
}

void SetPolyFT4(POLY_FT4 *p) {
    setPolyFT4(p);
}

void SetPolyG3(POLY_G3 *p) {
    setPolyG3(p);
}

void SetPolyG4(POLY_G4 *p) {
    setPolyG4(p);
}

void SetPolyGT3(POLY_GT3 *p) {
    setPolyGT3(p);
}

void SetPolyGT4(POLY_GT4 *p) {
    setPolyGT4(p);
}

void SetLineF2(LINE_F2 *p) {
    setLineF2(p);
}

void SetLineF3(LINE_F3 *p) {
    setLineF3(p);
}

void SetLineF4(LINE_F4 *p) {
    setLineF4(p);
}

void SetLineG2(LINE_G2 *p) {
    setLineG2(p);
}

void SetLineG3(LINE_G3 *p) {
    setLineG3(p);
}

void SetLineG4(LINE_G4 *p) {
    setLineG4(p);
}

void SetSprt(SPRT *p) {
    setSprt(p);
}

void SetSprt8(SPRT_8 *p) {
    setSprt8(p);
}

void SetSprt16(SPRT_16 *p) {
    setSprt16(p);
}

void SetTile(TILE *p) {
    setTile(p);
}

void SetTile1(TILE_1 *p) {
    setTile1(p);
}

void SetTile8(TILE_8 *p) {
    setTile8(p);
}

void SetTile16(TILE_16 *p) {
    setTile16(p);
}

void SetSemiTrans(void *p, int on) {
    setSemiTrans(p, on);
}

void SetShadeTex(void *p, int off) {
    setShadeTex(p, off);
}

u_short GetTPage(int depth, int blend, int x, int y) {
    return getTPage(depth, blend, x, y);
}

u_short GetClut(int x, int y) {
    return getClut(x, (unsigned)y);
}
