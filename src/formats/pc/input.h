// A PC file being read by offset. The first rule that it breaks is kept, with the offset; from then
// on every read gives 0 and every span NULL, so a reader need only stop its loops.
#ifndef PP_FORMATS_PC_INPUT_H
#define PP_FORMATS_PC_INPUT_H

#include "base/cursor.h"
#include "base/error.h"

typedef struct pp_pc_input {
    pp_cursor cursor;
    const char *unit; // what a message calls a place: "offset", or "address"
    uint64_t first;   // the place that readers give for the first byte
    uint64_t origin;  // added to a place in a message
    uint64_t budget;  // bytes that spans may still take: offsets could name one list endlessly
    bool ok;
    pp_error *error;
} pp_pc_input;

pp_pc_input pp_pc_input_over(const void *bytes, size_t size, pp_error *error);

void pp_pc_break(pp_pc_input *in, uint64_t at, const char *format, ...) PP_PRINTF(3, 4);

// Whether this rule and all before it hold. The message says what should be so.
#define pp_pc_rule(in, holds, at, ...)                                                             \
    ((holds) ? (in)->ok : (pp_pc_break(in, at, __VA_ARGS__), false))
// The same, for a u32 that has one right value.
bool pp_pc_expect(pp_pc_input *in, uint64_t at, uint32_t value, const char *what);

// `count` records of `stride` bytes. `what` names them if they are not all in the file.
const uint8_t *pp_pc_span(pp_pc_input *in, uint64_t at, uint64_t count, size_t stride,
                          const char *what);
// Copies one record, or zeros.
bool pp_pc_copy(pp_pc_input *in, uint64_t at, void *to, size_t size, const char *what);

uint8_t pp_pc_u8(pp_pc_input *in, uint64_t at);
uint16_t pp_pc_u16(pp_pc_input *in, uint64_t at);
uint32_t pp_pc_u32(pp_pc_input *in, uint64_t at);
uint16_t pp_pc_be16(pp_pc_input *in, uint64_t at);
uint32_t pp_pc_be32(pp_pc_input *in, uint64_t at);
// These refuse an infinity or a NaN.
float pp_pc_f32(pp_pc_input *in, uint64_t at);
void pp_pc_floats(pp_pc_input *in, uint64_t at, float *to, size_t count);

// The game's 16-bit float, which has no zero, subnormals or infinities.
float pp_pc_half(uint16_t bits);
void pp_pc_halves(pp_pc_input *in, uint64_t at, float *to, size_t count);

#endif
