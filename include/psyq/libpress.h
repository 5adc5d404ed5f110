// libpress: pictures and movie frames, from a bitstream of version 1, 2 or 3, through run-level
// codes, to pixels. They come out in columns 16 pixels wide, each from top to bottom.
//
//     DecDCTReset(0);
//     DecDCTvlc(bitstream, codes);
//     DecDCTin(codes, 0);
//     for (column.x = 0; column.x < 320; column.x += 16)
//         DecDCTout(pixels, 16 * 240 / 2), LoadImage(&column, pixels);
//
// A "word" is four bytes in both layouts. Decoding takes no time on the console's clock: a
// transfer's callback has run when the call that started it returns, unless interrupts are held.
#ifndef PP_PSYQ_LIBPRESS_H
#define PP_PSYQ_LIBPRESS_H

#include "pocketport_types.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    u_char iq_y[64]; // quantisers for brightness, in zigzag order
    u_char iq_c[64]; // for colour
    short dct[64];   // the transform's cosines, times 32768
} DECDCTENV;

typedef u_short DECDCTTAB[34816];

// Stops any decoding. Mode 0 also restores the standard tables.
void DecDCTReset(int mode);
DECDCTENV *DecDCTGetEnv(DECDCTENV *env);
DECDCTENV *DecDCTPutEnv(DECDCTENV *env);

// The words of codes that a bitstream holds. Their buffer needs one more.
int DecDCTBufSize(u_long *bs);
// Returns 0 when done, -1 for a damaged bitstream, or 1 on reaching the limit of DecDCTvlcSize:
// call it again with NULLs to go on. It writes no more than DecDCTBufSize promises.
int DecDCTvlc(u_long *bs, u_long *buf);
// The words that one call may write, or 0 for no limit. Returns the previous limit.
int DecDCTvlcSize(int size);

// The same again, with a state of their own. The decoder here needs no table in the game's memory,
// so DecDCTvlcBuild leaves it alone and a port may shrink it.
int DecDCTvlc2(u_long *bs, u_long *buf, u_short *table);
int DecDCTvlcSize2(int size);
void DecDCTvlcBuild(u_short *table);

// Starts on a picture. Bit 0 of `mode` asks for 24 bits a pixel, and bit 1 sets the top bit of
// 16-bit pixels. The codes must stay as they are until the last pixels have been taken.
void DecDCTin(u_long *buf, int mode);
// Takes the next `size` words: a block of 16 by 16 is 128, or 192 at 24 bits.
void DecDCTout(u_long *buf, int size);
// 0 if the transfer is over. If not, 1 in mode 1; in mode 0, which would wait in vain, -1.
int DecDCTinSync(int mode);
int DecDCToutSync(int mode);

PP_UNPROTOTYPED_BEGIN
typedef void (*DecDCCb)();
PP_UNPROTOTYPED_END

// Each returns the callback that it replaces.
DecDCCb DecDCTinCallback(DecDCCb func);
DecDCCb DecDCToutCallback(DecDCCb func);

#ifdef __cplusplus
}
#endif

#endif
