// The loops that project-x51/esp32-s3-memorycopy timed on boards: 100 KB, in units of 8, 16 and 32
// bits, between SRAM and PSRAM. Each has two frames. The second one pays for the lines that the
// first left dirty, as the board's paid for a final flush.
#include <libetc.h>
#include <stdint.h>

enum { SIZE = 100 * 1024 };

typedef union buffer {
    uint8_t bytes[SIZE];
    uint16_t halves[SIZE / 2];
    uint32_t words[SIZE / 4];
} buffer;

static buffer sram[2];
__attribute__((__section__(".bss.ext_ram"), __aligned__(64))) static buffer psram[2];

// Called through a pointer, so that each keeps its name and its loop.
static void copy_8(buffer *to, const buffer *from) {
    for (int i = 0; i < SIZE; i++)
        to->bytes[i] = from->bytes[i];
}

static void copy_16(buffer *to, const buffer *from) {
    for (int i = 0; i < SIZE / 2; i++)
        to->halves[i] = from->halves[i];
}

static void copy_32(buffer *to, const buffer *from) {
    for (int i = 0; i < SIZE / 4; i++)
        to->words[i] = from->words[i];
}

int main(void) {
    static void (*volatile copies[])(buffer *, const buffer *) = {copy_8, copy_16, copy_32};
    VSync(0);
    for (int frame = 0; frame < 24; frame++) {
        int route = frame / 6;
        copies[frame / 2 % 3](route % 2 ? psram : sram, route / 2 ? psram + 1 : sram + 1);
        VSync(0);
    }
    return 0;
}
