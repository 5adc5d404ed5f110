// What a psyz game may ask about its target.
//
//     #ifdef PLATFORM_64BIT
//     #define POINTER_WORDS 2
//     #else
//     #define POINTER_WORDS 1
//     #endif
#ifndef PSYZ_PLATFORM_H
#define PSYZ_PLATFORM_H

#if __SIZEOF_POINTER__ == 8 && !defined(PLATFORM_64BIT)
#define PLATFORM_64BIT
#endif

#if defined(__psyz) && !defined(PLATFORM_PSYZ)
#define PLATFORM_PSYZ
#endif

// Every target is little-endian.
#ifndef PLATFORM_LE
#define PLATFORM_LE
#endif

#endif
