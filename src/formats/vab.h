// VAB, a bank of instruments. Its header (alone, a .VH) holds 32 bytes of totals, the programs,
// 16 tones for each program that has any, and the samples' sizes. Its body (a .VB) is the samples.
#ifndef PP_FORMATS_VAB_H
#define PP_FORMATS_VAB_H

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

enum { PP_VAB_PROGRAMS = 128, PP_VAB_TONES = 16, PP_VAB_SAMPLES = 254 };
enum { PP_VAB_TOTALS_SIZE = 32, PP_VAB_PROGRAM_SIZE = 16, PP_VAB_TONE_SIZE = 32 };
enum { PP_VAB_MAX_BODY = 0x80000 };

// Where things are in a header that has been checked.
typedef struct pp_vab {
    uint32_t header_size, body_size;
    uint16_t programs;    // slots for them: 128, or 64 before version 5
    uint16_t tone_blocks; // each of 16 tones
    uint16_t samples;     // numbered from 1
    uint16_t size_unit;   // of the table of sizes, in bytes
} pp_vab;

// `size` is SIZE_MAX if it is not known, as in Sony's API. The header's counts are then believed
// only as far as they bear each other out.
bool pp_vab_read(const uint8_t *header, size_t size, pp_vab *vab, pp_error *error);

// Offsets in the header, or 0 where the bank has no such thing.
size_t pp_vab_program_offset(const pp_vab *vab, int program);
size_t pp_vab_tone_offset(const pp_vab *vab, const uint8_t *header, int program, int tone);
// An offset in the body, or -1 likewise.
int32_t pp_vab_sample_offset(const pp_vab *vab, const uint8_t *header, int sample);

#endif
