// A file being put together in memory. The tool ends if there is no room for it.
#ifndef FOGTOWN_BYTES_H
#define FOGTOWN_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Zeroed, it is empty.
typedef struct Bytes {
    uint8_t *data;
    uint32_t size, room;
} Bytes;

void put(Bytes *to, const void *data, size_t size);
// Moves one to the end of another.
void append(Bytes *to, Bytes *from);
void put_zeros(Bytes *to, size_t count);
void align(Bytes *to, uint32_t unit);
void put_text(Bytes *to, const char *text);
void put_half(Bytes *to, float value);
// Numbers of `size` bytes: little-endian, or big-endian if that is negative.
void put_numbers(Bytes *to, int size, const int64_t *values, size_t count);
void put_floats(Bytes *to, const float *values, size_t count);

#define LIST(type, ...)                                                                            \
    (const type[]){__VA_ARGS__}, sizeof((const type[]){__VA_ARGS__}) / sizeof(type)
#define U8(to, ...) put_numbers(to, 1, LIST(int64_t, __VA_ARGS__))
#define U16(to, ...) put_numbers(to, 2, LIST(int64_t, __VA_ARGS__))
#define U32(to, ...) put_numbers(to, 4, LIST(int64_t, __VA_ARGS__))
#define BE16(to, ...) put_numbers(to, -2, LIST(int64_t, __VA_ARGS__))
#define BE32(to, ...) put_numbers(to, -4, LIST(int64_t, __VA_ARGS__))
#define F32(to, ...) put_floats(to, LIST(float, __VA_ARGS__))

// Fills in a little-endian u32 that was left for later.
void patch(Bytes *to, uint32_t at, uint32_t value);

// Writes the file below the current folder, and empties it.
void save(Bytes *file, const char *format, ...) __attribute__((__format__(__printf__, 2, 3)));

// From 0 to 1, and always the same for the same numbers.
float chance(uint32_t a, uint32_t b, uint32_t c);

#endif
