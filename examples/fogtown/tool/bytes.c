#include "bytes.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static _Noreturn void fail(const char *what) {
    perror(what);
    exit(EXIT_FAILURE);
}

void put_zeros(Bytes *to, size_t count) {
    if (to->size + count > to->room || !to->data) {
        to->room = (uint32_t)(to->size + count) * 2 + 64;
        uint8_t *grown = realloc(to->data, to->room);
        if (!grown)
            fail("fogtown");
        to->data = grown;
    }
    memset(to->data + to->size, 0, count);
    to->size += (uint32_t)count;
}

void put(Bytes *to, const void *data, size_t size) {
    put_zeros(to, size);
    if (size > 0)
        memcpy(to->data + to->size - size, data, size);
}

void append(Bytes *to, Bytes *from) {
    put(to, from->data, from->size);
    free(from->data);
    *from = (Bytes){0};
}

void align(Bytes *to, uint32_t unit) {
    put_zeros(to, (unit - to->size % unit) % unit);
}

void put_text(Bytes *to, const char *text) {
    put(to, text, strlen(text));
}

// The game's has no zero: that becomes its least value, 2^-15.
void put_half(Bytes *to, float value) {
    int exponent;
    float fraction = frexpf(fmaxf(fabsf(value), 0x1p-15F), &exponent);
    U16(to, (value < 0 ? 0x8000 : 0) + ((exponent + 14) << 10) + lrintf(fraction * 2048 - 1024));
}

void put_numbers(Bytes *to, int size, const int64_t *values, size_t count) {
    int width = abs(size);
    put_zeros(to, (size_t)width * count);
    uint8_t *at = to->data + to->size - (size_t)width * count;
    for (size_t i = 0; i < count; i++) {
        for (int byte = 0; byte < width; byte++)
            *at++ = (uint8_t)((uint64_t)values[i] >> 8 * (size < 0 ? width - 1 - byte : byte));
    }
}

void put_floats(Bytes *to, const float *values, size_t count) {
    put(to, values, count * sizeof *values);
}

void patch(Bytes *to, uint32_t at, uint32_t value) {
    memcpy(to->data + at, &value, sizeof value);
}

static void make_folders(const char *path) {
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char *folder = strndup(path, (size_t)(slash - path));
        if (folder)
            mkdir(folder, 0777);
        free(folder);
    }
}

void save(Bytes *file, const char *format, ...) {
    char path[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path, sizeof path, format, arguments);
    va_end(arguments);
    make_folders(path);
    FILE *stream = fopen(path, "wb");
    if (!stream || (file->size > 0 && fwrite(file->data, 1, file->size, stream) != file->size) ||
        fclose(stream) != 0)
        fail(path);
    free(file->data);
    *file = (Bytes){0};
}

float chance(uint32_t a, uint32_t b, uint32_t c) {
    uint32_t mixed = a * 0x9E3779B1U + b * 0x85EBCA77U + c * 0xC2B2AE3DU;
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 12) * 0x297A2D39U;
    return (float)((mixed ^ mixed >> 15) >> 8) / (1 << 24);
}
