// What decompiled files that were written for psyz start with. Outside that dialect this passes on
// to a game's own header of the name.
//
//     #include <common.h>
//     INCLUDE_ASM("asm/main", func_80012345); // stands for nothing
//     static const s16 speeds[] = {1, 2, 4};
//     for (s32 i = 0; i < LEN(speeds); i++)
//         move(speeds[i]);
#if !defined(__psyz) && __has_include_next(<common.h>)
#include_next <common.h>
#elif !defined(PP_PSYQ_COMMON_H)
#define PP_PSYQ_COMMON_H

#include "psyz.h"

#define INCLUDE_ASM(folder, function)
#define WEAK_INCLUDE_ASM(folder, function)
#define NOP

#ifndef LEN
#define LEN(array) ((s32)(sizeof(array) / sizeof((array)[0])))
#endif
#ifndef LENU
#define LENU(array) ((u32)(sizeof(array) / sizeof((array)[0])))
#endif

#endif
