// The fields of a voice's two envelope registers, taken as one word with the second on top.
#ifndef PP_PSYQ_LIBSPU_ADSR_H
#define PP_PSYQ_LIBSPU_ADSR_H

#include "base/bits.h"

typedef struct pp_adsr_field {
    int first, bits;
} pp_adsr_field;

#define PP_ADSR_SUSTAIN_LEVEL ((pp_adsr_field){0, 4})
#define PP_ADSR_DECAY ((pp_adsr_field){4, 4})
#define PP_ADSR_ATTACK ((pp_adsr_field){8, 7})
#define PP_ADSR_ATTACK_EXPONENTIAL ((pp_adsr_field){15, 1})
#define PP_ADSR_RELEASE ((pp_adsr_field){16, 5})
#define PP_ADSR_RELEASE_EXPONENTIAL ((pp_adsr_field){21, 1})
#define PP_ADSR_SUSTAIN ((pp_adsr_field){22, 7})
#define PP_ADSR_SUSTAIN_DOWN ((pp_adsr_field){30, 1})
#define PP_ADSR_SUSTAIN_EXPONENTIAL ((pp_adsr_field){31, 1})

static inline uint16_t pp_adsr_get(uint32_t adsr, pp_adsr_field field) {
    return (uint16_t)pp_bits(adsr, field.first, field.bits);
}

// A value too large for the field becomes its largest.
static inline uint32_t pp_adsr_with(uint32_t adsr, pp_adsr_field field, uint32_t value) {
    uint32_t largest = (1U << field.bits) - 1;
    return (adsr & ~(largest << field.first)) | (value < largest ? value : largest) << field.first;
}

#endif
