// The short integer types that psyz gives every game.
//
//     u8 flags;
//     s16 x, y;
//     u32 frame;
//     u_long link; // as wide as a pointer
//     PsyzSize size = Psyz_VideoGetDisplaySize();
#ifndef PSYZ_TYPES_H
#define PSYZ_TYPES_H

#include <sys/types.h>

#include "../pocketport_types.h"

// Spelled as games spell their own copies, since int32_t is a long on some boards.
typedef signed char s8, byte;
typedef short s16;
typedef int s32;
typedef unsigned char u8;
typedef unsigned short u16;
typedef unsigned int u32;

typedef struct {
    int w, h;
} PsyzSize;

typedef struct {
    int x, y, w, h;
} PsyzRect;

#endif
