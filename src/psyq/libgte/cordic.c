// The c* functions, which work by shifts and additions (CORDIC). They take as few steps as Sony's,
// and so have the same errors: 3% of ONE for csin and ccos, and under 5 units for the rest.
#include "psyq/libgte/libgte_internal.h"

// atan(2^-i) and ln(1 + 2^-i), as Sony rounded them.
static const int16_t turns[] = {511, 302, 159, 81, 41, 20, 10, 5, 3, 1, 0, 0};
static const int16_t logarithms[] = {2839, 1661, 914, 482, 248, 126, 63};

typedef struct point {
    int32_t x, y;
} point;

static int32_t nudge(int32_t value, int direction, int32_t by) {
    return wrapping_add(value, wrapping_multiply(direction, by));
}

// Turns by atan(2^-step), anticlockwise for direction 1, and grows a little.
static point turn(point p, int step, int direction) {
    return (point){nudge(p.x, -direction, p.y >> step), nudge(p.y, direction, p.x >> step)};
}

// The cosine and sine of an angle's size.
static point on_circle(int angle) {
    unsigned size = (angle < 0 ? 0 - (unsigned)angle : (unsigned)angle) % ONE;
    unsigned quadrant = size / (ONE / 4);
    int32_t left = (quadrant % 2 ? ~size : size) % (ONE / 4);
    point p = {2487, 0}; // ONE, less the growth
    for (int step = 0; step < 6; step++) {
        int direction = left < 0 ? -1 : 1;
        p = turn(p, step, direction);
        left -= direction * turns[step];
    }
    p = (point){p.x - (left * p.y >> 12), p.y + (left * p.x >> 12)};
    return (point){quadrant == 1 || quadrant == 2 ? -p.x : p.x, quadrant >= 2 ? -p.y : p.y};
}

int ccos(int angle) {
    return on_circle(angle).x;
}

int csin(int angle) {
    return angle < 0 ? -on_circle(angle).y : on_circle(angle).y;
}

int catan(int a) {
    point p = {ONE, a};
    int angle = 0;
    for (int step = 0; step < (int)PP_COUNT(turns); step++) {
        int direction = p.y < 0 ? 1 : -1;
        p = turn(p, step, direction);
        angle -= direction * turns[step];
    }
    return angle;
}

static int32_t shift_right(int32_t value, int by) {
    return by >= 0 ? value >> by : (int32_t)((uint32_t)value << -by);
}

int cln(int a) {
    int doublings = 20 - Lzc(a);
    int32_t fraction = shift_right(a, doublings), sum = doublings * logarithms[0];
    for (int step = 1; step < (int)PP_COUNT(logarithms); step++) {
        if (fraction + (fraction >> step) < ONE) {
            fraction += fraction >> step;
            sum -= logarithms[step];
        }
    }
    return sum + fraction - ONE;
}

// Along a hyperbola, x^2 - y^2 keeps its value. Step 4 is repeated, or it would not converge.
int csqrt(int a) {
    static const int steps[] = {1, 2, 3, 4, 4, 5, 6};
    const int32_t quarter = 0x5D50AD; // with 24 bits of fraction, and allowing for the shrinking
    if (a == 0)
        return 0;
    int excess = 8 - Lzc(a);
    int exponent = (excess >> 1) + (excess < 0);
    int32_t scaled = shift_right(a, 2 * exponent);
    point p = {scaled + quarter, scaled - quarter};
    for (size_t i = 0; i < PP_COUNT(steps); i++) {
        int direction = p.y < 0 ? 1 : -1;
        p = (point){p.x + direction * (p.y >> steps[i]), p.y + direction * (p.x >> steps[i])};
    }
    return shift_right(p.x, 6 - exponent);
}
