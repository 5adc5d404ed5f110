// The story's flags. Flag 0 stands for none, and is never set.
#ifndef PP_SCENE_WORLD_FLAGS_H
#define PP_SCENE_WORLD_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

enum { PP_FLAGS = 1 << 14 };

typedef struct pp_flags {
    uint32_t words[PP_FLAGS / 32];
} pp_flags;

static inline bool pp_flag(const pp_flags *flags, uint32_t number) {
    return number < PP_FLAGS && flags->words[number / 32] >> number % 32 & 1;
}

static inline void pp_set_flag(pp_flags *flags, uint32_t number, bool on) {
    if (number > 0 && number < PP_FLAGS && pp_flag(flags, number) != on)
        flags->words[number / 32] ^= UINT32_C(1) << number % 32;
}

#endif
