// Usage: write-stream SEED > DUMP
// Writes random commands as a .psxgpu dump. Its display goes to and fro, so that the frames' hashes
// see most of VRAM before it is painted over.
#include <stdlib.h>

#include "formats/psxgpu.h"
#include "psx/gpu/stream.h"
#include "support/test.h"

static pp_dump_writer dump;

static void write_word(pp_dump_type port, uint32_t word) {
    pp_dump_write(&dump, port, &word, 1);
}

static void fill_with_noise(uint64_t seed) {
    pp_dump_write(&dump, PP_DUMP_GP0, (uint32_t[]){0xA0000000, 0, 0}, 3);
    for (int i = 0; i < PP_VRAM_WIDTH * PP_VRAM_HEIGHT / 2; i++) {
        uint32_t pair = test_random(&seed);
        write_word(PP_DUMP_GP0, pair % 5 ? pair : pair & 0xFFFF);
    }
}

int main(int argc, char **argv) {
    enum { SHOW = 0x03000000, MODE_640_BY_480 = 0x08000027, DISPLAY_FROM = 0x05000000 };
    if (argc != 2)
        return 2;
    uint64_t seed = strtoul(argv[1], NULL, 10);
    stream commands = {.seed = seed, .kind = seed % STREAM_KINDS};
    pp_dump_start(&dump, stdout);
    fill_with_noise(seed);
    write_word(PP_DUMP_GP1, SHOW);
    write_word(PP_DUMP_GP1, MODE_640_BY_480);
    stream_set_scene(&commands);
    for (int i = 1; i <= 3000; i++) {
        pp_dump_write(&dump, PP_DUMP_GP0, commands.words, commands.count);
        for (int side = 0; side < 2 && i % 100 == 0; side++) {
            write_word(PP_DUMP_GP1, DISPLAY_FROM | (side ? 32 << 10 | 384 : 0));
            pp_dump_write(&dump, PP_DUMP_VSYNC, NULL, 0);
        }
        stream_add_command(&commands);
    }
    pp_dump_finish(&dump);
    return fflush(stdout) != 0;
}
