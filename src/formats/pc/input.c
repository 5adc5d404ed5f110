#include "formats/pc/input.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

pp_pc_input pp_pc_input_over(const void *bytes, size_t size, pp_error *error) {
    return (pp_pc_input){
        .cursor = pp_cursor_over(bytes, size),
        .unit = "offset",
        .budget = (uint64_t)size * 16 + (1 << 20),
        .ok = true,
        .error = error,
    };
}

void pp_pc_break(pp_pc_input *in, uint64_t at, const char *format, ...) {
    if (!in->ok)
        return;
    char rule[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rule, sizeof rule, format, arguments);
    va_end(arguments);
    unsigned long long place = in->origin + at;
    pp_error_set(in->error, "%s 0x%llX: %s", in->unit, place, rule);
    in->ok = false;
}

bool pp_pc_expect(pp_pc_input *in, uint64_t at, uint32_t value, const char *what) {
    uint32_t found = pp_pc_u32(in, at);
    return pp_pc_rule(in, found == value, at, "%s must be 0x%X, not 0x%X", what, value, found);
}

static const uint8_t *take(pp_pc_input *in, uint64_t at, uint64_t size, const char *what) {
    uint64_t end = in->cursor.size, offset = at - in->first;
    if (!pp_pc_rule(in, offset <= end && size <= end - offset, at, "%s must lie within the file",
                    what))
        return NULL;
    pp_cursor_seek(&in->cursor, (size_t)offset);
    return pp_cursor_take(&in->cursor, (size_t)size);
}

const uint8_t *pp_pc_span(pp_pc_input *in, uint64_t at, uint64_t count, size_t stride,
                          const char *what) {
    uint64_t size = count > UINT32_MAX ? UINT64_MAX : count * stride;
    const uint8_t *bytes = take(in, size ? at : in->first, size, what);
    if (!pp_pc_rule(in, size <= in->budget, at, "%s must not be used over and over", what))
        return NULL;
    in->budget -= size;
    return bytes;
}

bool pp_pc_copy(pp_pc_input *in, uint64_t at, void *to, size_t size, const char *what) {
    const uint8_t *bytes = take(in, at, size, what);
    if (bytes)
        memcpy(to, bytes, size);
    else
        memset(to, 0, size);
    return bytes != NULL;
}

uint8_t pp_pc_u8(pp_pc_input *in, uint64_t at) {
    const uint8_t *bytes = take(in, at, 1, "a field");
    return bytes ? bytes[0] : 0;
}

uint16_t pp_pc_u16(pp_pc_input *in, uint64_t at) {
    const uint8_t *bytes = take(in, at, 2, "a field");
    return bytes ? (uint16_t)(bytes[0] | bytes[1] << 8) : 0;
}

uint32_t pp_pc_u32(pp_pc_input *in, uint64_t at) {
    const uint8_t *bytes = take(in, at, 4, "a field");
    return bytes ? bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24 : 0;
}

uint16_t pp_pc_be16(pp_pc_input *in, uint64_t at) {
    return __builtin_bswap16(pp_pc_u16(in, at));
}

uint32_t pp_pc_be32(pp_pc_input *in, uint64_t at) {
    return __builtin_bswap32(pp_pc_u32(in, at));
}

static float from_bits(uint32_t bits) {
    float value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

float pp_pc_f32(pp_pc_input *in, uint64_t at) {
    float value = from_bits(pp_pc_u32(in, at));
    return pp_pc_rule(in, isfinite(value), at, "a number must be finite") ? value : 0;
}

void pp_pc_floats(pp_pc_input *in, uint64_t at, float *to, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = pp_pc_f32(in, at + 4 * i);
}

float pp_pc_half(uint16_t bits) {
    uint32_t sign = bits >> 15, exponent = bits >> 10 & 31, fraction = bits & 1023;
    return from_bits(sign << 31 | (exponent + 112) << 23 | fraction << 13);
}

void pp_pc_halves(pp_pc_input *in, uint64_t at, float *to, size_t count) {
    for (size_t i = 0; i < count; i++)
        to[i] = pp_pc_half(pp_pc_u16(in, at + 2 * i));
}
