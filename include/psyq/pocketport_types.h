// The integer types that every PsyQ header is written in. Each of those includes this one.
//
//     u_long *pixels;    // image and file pointers have this type, but point at packed words
//     u_short clut;
//     u_char r, g, b;
//     #ifdef PP_LAYOUT_CONSOLE    // `long` and pointers have 32 bits, and a tag is Sony's 4 bytes
//     #endif                      // otherwise `wide`: u_long is as wide as a pointer
#ifndef PP_PSYQ_POCKETPORT_TYPES_H
#define PP_PSYQ_POCKETPORT_TYPES_H

#include <stddef.h>
#include <stdint.h>

// The host's <sys/types.h> may have these too. They are the same types, and C11 allows the repeat.
typedef unsigned char u_char;
typedef unsigned short u_short;
typedef unsigned int u_int;
typedef unsigned short ushort;

#ifdef _WIN64
// Here `long` is narrower than a pointer. The macro keeps MinGW from declaring its own u_long.
#define _BSDTYPES_DEFINED
typedef unsigned long long u_long;
#else
typedef unsigned long u_long;
#endif

#if defined(PP_LAYOUT_CONSOLE) && UINTPTR_MAX != UINT32_MAX
#error "The console layout needs a 32-bit target: build with -m32, or use the wide layout."
#endif

// For text that a call only reads. C games repeat Sony's prototypes, which lack the `const` that a
// literal needs in C++.
#ifdef __cplusplus
#define PP_CONST_IN_CXX const
#else
#define PP_CONST_IN_CXX
#endif

// PP_C_BEGIN and PP_C_END go round a header's declarations, for games in C++. The other pair goes
// round declarations that keep Sony's `()`, which lets a callback take any arguments.
#ifdef __cplusplus
#define PP_C_BEGIN extern "C" {
#define PP_C_END }
#define PP_UNPROTOTYPED_BEGIN
#define PP_UNPROTOTYPED_END
#else
#define PP_C_BEGIN
#define PP_C_END
#define PP_UNPROTOTYPED_BEGIN                                                                      \
    _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wstrict-prototypes\"")
#define PP_UNPROTOTYPED_END _Pragma("GCC diagnostic pop")
#endif

#endif
