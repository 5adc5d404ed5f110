// A picture's hash as the desktop has it, with nothing but the C library.
#ifndef PP_HANDHELD_HASH_H
#define PP_HANDHELD_HASH_H

#include "base/picture.h"

// The 64-bit XXH3 of the picture as a binary PPM file. False for one of under 80 pixels, since XXH3
// treats short input in other ways. It needs 1 KB of stack.
bool pp_picture_hash(const pp_picture *picture, uint64_t *hash);

#endif
