// The chips' streams of commands. Where a chip has several kernels, they must agree.
#include <stdlib.h>
#include <string.h>

#include "base/cursor.h"
#include "formats/bs.h"
#include "fuzz.h"
#include "porting/replay.h"
#include "psx/mdec/mdec.h"
#include "psx/spu/spu.h"

// Enough for a few screens, and no more than a slow kernel draws in time.
enum { MOST_GPU_BYTES = 1024, MOST_SPU_WRITES = 400 };

static void draw(pp_gpu *gpu, pp_vram *vram, const pp_kernel *kernel, const uint8_t *bytes,
                 size_t size) {
    static uint32_t noise[PP_VRAM_WIDTH * PP_VRAM_HEIGHT / 2];
    for (uint32_t i = 0; !noise[PP_COUNT(noise) - 1]; i++)
        noise[i] = i % 7 ? i * 2654435761U : 1;
    pp_gpu_init(gpu, vram, kernel);
    pp_gpu_write_gp0(gpu, (uint32_t[]){0xE4000000 | 239 << 10 | 319, 0xA0000000, 0, 0}, 4);
    pp_gpu_write_gp0(gpu, noise, PP_COUNT(noise));
    pp_gpu_write_gp0(gpu, bytes, (size < MOST_GPU_BYTES ? size : MOST_GPU_BYTES) / 4);
}

static void run_gp0(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    static pp_gpu gpus[2];
    static pp_vram vrams[2];
    (void)target;
    draw(&gpus[0], &vrams[0], pp_kernel_at(0), bytes, size);
    for (size_t i = 1; pp_kernel_at(i); i++) {
        draw(&gpus[1], &vrams[1], pp_kernel_at(i), bytes, size);
        for (int y = 0; y < PP_VRAM_HEIGHT; y++)
            fuzz_require(memcmp(pp_gpu_row(&gpus[0], y), pp_gpu_row(&gpus[1], y),
                                PP_VRAM_WIDTH * sizeof(uint16_t)) == 0,
                         pp_kernel_at(i)->name);
    }
}

// It has both ports, and may be packed with zstd or xz.
static void run_dump(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    pp_error error;
    pp_replay *replay = pp_replay_open(target->file, pp_kernel_fastest(), &error);
    (void)bytes, (void)size;
    for (int frame = 0; replay && frame < 4 && pp_replay_frame(replay); frame++) {
        uint8_t rgb[3 * PP_PICTURE_MAX_WIDTH];
        pp_picture picture = pp_gpu_picture(&replay->gpu);
        pp_picture_row_to_rgb(&picture, picture.height - 1, rgb);
    }
    pp_replay_close(replay);
}

// Each four bytes are a register, how many samples to mix first, and a value. They are its memory
// too.
static uint32_t play(const pp_spu_kernel *kernel, const uint8_t *bytes, size_t size) {
    static pp_spu spu;
    static pp_spu_ram ram;
    uint32_t digest = 0;
    pp_spu_init(&spu, &ram, kernel);
    memcpy(ram.bytes + PP_SPU_CAPTURE_SIZE, bytes, size < 1 << 16 ? size : 1 << 16);
    pp_cursor in = pp_cursor_over(bytes, size);
    for (int i = 0; i < MOST_SPU_WRITES && pp_cursor_left(&in) >= 4; i++) {
        int16_t out[2 * UINT8_MAX];
        size_t place = pp_cursor_u8(&in), frames = pp_cursor_u8(&in);
        pp_spu_mix(&spu, NULL, out, frames);
        pp_spu_write(&spu, (unsigned)(2 * place), pp_cursor_le16(&in));
        digest = 31 * digest + pp_spu_read(&spu, (unsigned)(2 * place) ^ 12);
        for (size_t at = 0; at < 2 * frames; at++)
            digest = 31 * digest + (uint16_t)out[at];
    }
    return digest;
}

static void run_spu(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    uint32_t plain = play(pp_spu_kernel_at(0), bytes, size);
    (void)target;
    for (size_t i = 1; pp_spu_kernel_at(i); i++)
        fuzz_require(play(pp_spu_kernel_at(i), bytes, size) == plain,
                     pp_spu_kernel_name(pp_spu_kernel_at(i)));
}

static void decode(pp_mdec mdec) {
    uint8_t pixels[PP_MDEC_MAX_OUTPUT];
    while (pp_mdec_decode(&mdec, pixels) > 0)
        continue;
}

// A byte of settings, then any tables, then codes.
static void run_mdec(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    pp_mdec mdec = {.tables = pp_mdec_standard_tables};
    size_t head = size > sizeof mdec.tables && bytes[0] & 16 ? 1 + sizeof mdec.tables : size > 0;
    uint8_t settings = size > 0 ? bytes[0] : 0;
    (void)target;
    if (head > 1)
        memcpy(&mdec.tables, bytes + 1, sizeof mdec.tables);
    uint16_t *codes = fuzz_copy(bytes + head, size - head);
    decode(
        (pp_mdec){mdec.tables, settings & 3, settings & 4, settings & 8, codes, (size - head) / 2});
    free(codes);
}

static void run_bitstream(const fuzz_target *target, const uint8_t *bytes, size_t size) {
    pp_bs bs;
    (void)target;
    if (!pp_bs_open(&bs, bytes, size))
        return;
    uint16_t *codes = calloc(bs.code_count + !bs.code_count, sizeof *codes);
    while (pp_bs_decode(&bs, codes, 100) == PP_BS_MORE)
        continue;
    decode((pp_mdec){pp_mdec_standard_tables, PP_MDEC_24_BITS, .codes = codes,
                     .codes_left = bs.code_count});
    free(codes);
}

const fuzz_target fuzz_chips[] = {
    {"gp0", run_gp0, NULL, NULL},      {"psxgpu", run_dump, "a.psxgpu", NULL},
    {"spu", run_spu, NULL, NULL},      {"mdec", run_mdec, NULL, NULL},
    {"bs", run_bitstream, NULL, NULL}, {0},
};
