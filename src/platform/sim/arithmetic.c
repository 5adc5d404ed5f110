// The 64-bit arithmetic that Debian's libgcc leaves to the ESP8266's ROM.
#include <stdint.h>

uint64_t __udivmoddi4(uint64_t a, uint64_t b, uint64_t *remainder);

uint64_t __muldi3(uint64_t a, uint64_t b);
uint64_t __udivdi3(uint64_t a, uint64_t b);
uint64_t __umoddi3(uint64_t a, uint64_t b);
int64_t __divdi3(int64_t a, int64_t b);

uint64_t __muldi3(uint64_t a, uint64_t b) {
    return a * b; // which this core does in line
}

// Debian's is for a core that cannot divide, so the common case is taken here, as the chip would.
static uint64_t divide(uint64_t a, uint64_t b, uint64_t *remainder) {
    if (b >> 32 || (a >> 32 && b >> 16))
        return __udivmoddi4(a, b, remainder);
    uint32_t divisor = (uint32_t)b, high = (uint32_t)(a >> 32), low = (uint32_t)a;
    if (high == 0) {
        *remainder = low % divisor;
        return low / divisor;
    }
    uint32_t middle = high % divisor << 16 | low >> 16;
    uint32_t last = middle % divisor << 16 | (low & 0xFFFF);
    *remainder = last % divisor;
    return (uint64_t)(high / divisor) << 32 | middle / divisor << 16 | last / divisor;
}

uint64_t __udivdi3(uint64_t a, uint64_t b) {
    uint64_t remainder;
    return divide(a, b, &remainder);
}

uint64_t __umoddi3(uint64_t a, uint64_t b) {
    uint64_t remainder;
    divide(a, b, &remainder);
    return remainder;
}

int64_t __divdi3(int64_t a, int64_t b) {
    uint64_t size =
        __udivdi3(a < 0 ? -(uint64_t)a : (uint64_t)a, b < 0 ? -(uint64_t)b : (uint64_t)b);
    return (int64_t)((a < 0) != (b < 0) ? -size : size);
}
