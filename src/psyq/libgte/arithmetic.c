// Sines, arctangents and square roots by table, with the rounding of Sony's.
#include "psyq/libgte/libgte_internal.h"

#include "base/tabulate.h"

#define PI 3.14159265358979323846

// Taylor's series, which is good to 1e-11 for a quarter turn.
#define TERM(x, n, rest) (1 - (x) * (x) / ((n) * ((n) + 1)) * (rest))
#define SIN(x)                                                                                     \
    ((x)*TERM(x, 2, TERM(x, 4, TERM(x, 6, TERM(x, 8, TERM(x, 10, TERM(x, 12, TERM(x, 14, 1))))))))
#define SINE(i) ((int16_t)(ONE * SIN((i) * (PI / 2048)) + 0.5))
static const int16_t sines[1025] = {PP_TABULATE_1024(SINE, 0), ONE};

// Gauss's continued fraction, which is good to 1e-8 for slopes up to 1. Sony's table is the angle
// at three eighths of the way through each step.
#define LEVEL(x, n, rest) (2 * (n)-1 + (n) * (n) * (x) * (x) / (rest))
#define LEVELS(x, n, rest) LEVEL(x, n, LEVEL(x, (n) + 1, LEVEL(x, (n) + 2, rest)))
#define ATAN(x) ((x) / LEVELS(x, 1, LEVELS(x, 4, LEVELS(x, 7, 23))))
#define ANGLE(i) ((int16_t)(ATAN(((i) + 0.375) / 1024) * (2048 / PI) + 0.5))
static const int16_t angles[1025] = {PP_TABULATE_1024(ANGLE, 0), ONE / 8};

// Roots of 1 up to 4 in steps of 1/64, and their inverses, rounded down. Newton's method ends just
// above the root, so a nudge keeps exact inverses whole.
#define NEWTON(x, guess) (((guess) + (x) / (guess)) / 2)
#define SQRT(x) NEWTON(x, NEWTON(x, NEWTON(x, ((x) + 2) / 3)))
#define ROOT(i) ((int16_t)(ONE * SQRT((i) / 64.0) + 1e-6))
#define INVERSE(i) ((int16_t)(ONE / SQRT((i) / 64.0) + 1e-6))
#define FROM_1_TO_4(f) PP_TABULATE_64(f, 64), PP_TABULATE_64(f, 128), PP_TABULATE_64(f, 192)
static const int16_t roots[192] = {FROM_1_TO_4(ROOT)};
static const int16_t inverse_roots[192] = {FROM_1_TO_4(INVERSE)};

static inline int sine(unsigned angle) {
    unsigned half = angle % (ONE / 2);
    int size = sines[half <= ONE / 4 ? half : ONE / 2 - half];
    return angle & ONE / 2 ? -size : size;
}

int rsin(int angle) {
    return sine(angle);
}

int rcos(int angle) {
    return sine((unsigned)angle + ONE / 4);
}

static uint32_t magnitude(int32_t value) {
    return value < 0 ? 0 - (uint32_t)value : (uint32_t)value;
}

static int32_t angle_of_slope(uint32_t rise, uint32_t run) {
    return angles[rise >> 21 ? rise / (run >> 10) : (rise << 10) / run];
}

long ratan2(long y, long x) {
    uint32_t rise = magnitude(y), run = magnitude(x);
    if (rise == 0 && run == 0)
        return 0;
    int32_t angle = rise < run ? angle_of_slope(rise, run) : ONE / 4 - angle_of_slope(run, rise);
    if ((int32_t)x < 0)
        angle = ONE / 2 - angle;
    return (int32_t)y < 0 ? -angle : angle;
}

// Takes `a` as 4^exponent times a number from 1 to 4, and returns that number's place in the
// tables. Only its top seven or eight bits count.
static unsigned split(uint32_t a, int *exponent) {
    int zeroes = __builtin_clz(a) & ~1;
    *exponent = 15 - zeroes / 2;
    return (a << zeroes >> 24) - 64;
}

// The root with 12 bits of fraction. For a negative number the console reads outside its table.
static int32_t fixed_root(int32_t a) {
    if (a <= 0)
        return 0;
    int exponent;
    int32_t root = roots[split(a, &exponent)];
    return root << exponent;
}

long SquareRoot0(long a) {
    return fixed_root(a) >> 12;
}

long SquareRoot12(long a) {
    return fixed_root(a) >> 6;
}

int32_t pp_gte_inverse_root(uint32_t a, int *exponent) {
    return inverse_roots[split(a, exponent)];
}

void InvSquareRoot(long a, pp_gte_out *mantissa, pp_gte_out *exponent) {
    if ((int32_t)a <= 0)
        return;
    int shift;
    gte_put(mantissa, pp_gte_inverse_root(a, &shift));
    gte_put(exponent, shift);
}

long Lzc(long a) {
    gte_ldlzc(a);
    return gte_register(PP_GTE_LZCR);
}
