// What libspu's files share with each other and with libsnd.
#ifndef PP_PSYQ_LIBSPU_LIBRARY_H
#define PP_PSYQ_LIBSPU_LIBRARY_H

#include <libspu.h>

#include "psyq/libspu/sound.h"

// Each part's share of SpuInit.
void pp_libspu_reset_notes(void);
void pp_libspu_reset_keys(void);
void pp_libspu_reset_reverb(void);
void pp_libspu_reset_transfers(void);
void pp_libspu_reset_heap(void);

// Whether a `mask` asks for any of these fields.
static inline bool pp_libspu_asks(u_long mask, u_long fields) {
    return mask == 0 || mask & fields;
}

static inline bool pp_libspu_is_voice(long voice) {
    return voice >= 0 && voice < PP_SPU_VOICES;
}

// The lowest voice of a set, or -1.
static inline int pp_libspu_first_voice(u_long voices) {
    return __builtin_ffs((int)(voices & SPU_ALLCH)) - 1;
}

// An address as a register holds it, rounded up.
static inline uint16_t pp_libspu_address_units(u_long address) {
    return (uint16_t)((address + PP_SPU_ADDRESS_UNIT - 1) / PP_SPU_ADDRESS_UNIT);
}

// A voice's or the master's volume register, from and to its Sony form.
uint16_t pp_libspu_pack_volume(short volume, int mode);
void pp_libspu_unpack_volume(uint16_t packed, short *volume, short *mode);

// The pitch that is `fine` 128ths of a semitone above the sample's own, which may be negative.
uint16_t pp_libspu_pitch(int32_t fine);

// The end of the highest block that SpuMalloc has given, and the address that it must stay below.
uint32_t pp_libspu_heap_top(void);
uint32_t pp_libspu_heap_limit(void);

// SpuWrite by DMA, at an address of its own.
void pp_libspu_send(uint32_t address, const void *bytes, uint32_t size);

#endif
