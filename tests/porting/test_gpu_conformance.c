// Every kernel against pictures and probes taken from consoles, and against the benchmark scenes.
#include <sha2.h>
#include <stdlib.h>

#include "porting/replay.h"
#include "support/test.h"

static long number(const test_table *table, size_t row, const char *column, int base) {
    return strtol(test_table_cell(table, row, column), NULL, base);
}

static pp_replay *open_dump(const char *path, const pp_kernel *kernel) {
    pp_error error;
    pp_replay *replay = pp_replay_open(path, kernel, &error);
    assert_ok(replay != NULL, &error);
    return replay;
}

static void add_pixels(SHA2_CTX *hash, pp_gpu *gpu, pp_box box, uint16_t mask) {
    for (int y = box.top; y <= box.bottom; y++) {
        const uint16_t *row = pp_gpu_row(gpu, y);
        uint16_t masked[PP_VRAM_WIDTH];
        for (int x = box.left; x <= box.right; x++)
            masked[x - box.left] = row[x] & mask;
        SHA256Update(hash, (uint8_t *)masked, (box.right - box.left + 1) * sizeof *masked);
    }
}

static void check_hash(SHA2_CTX *hash, const char *expected, const char *name,
                       const pp_kernel *kernel) {
    char text[SHA256_DIGEST_STRING_LENGTH];
    if (strcmp(SHA256End(hash, text), expected) != 0)
        fail_msg("%s is wrong on %s", name, kernel->name);
}

static void check_case(const test_table *cases, size_t row, const pp_kernel *kernel) {
    const char *name = test_table_cell(cases, row, "name");
    pp_replay *replay = open_dump(test_data_path("psx-conformance/gpu/%s.psxgpu", name), kernel);
    while (pp_replay_frame(replay))
        continue;
    pp_box box = {.left = number(cases, row, "x", 10), .top = number(cases, row, "y", 10)};
    box.right = box.left + number(cases, row, "w", 10) - 1;
    box.bottom = box.top + number(cases, row, "h", 10) - 1;
    SHA2_CTX hash;
    SHA256Init(&hash);
    add_pixels(&hash, &replay->gpu, box, number(cases, row, "mask", 16));
    check_hash(&hash, test_table_cell(cases, row, "sha256"), name, kernel);
    pp_replay_close(replay);
}

TEST(every_kernel_draws_what_a_console_drew) {
    test_table cases = test_table_read(test_data_path("psx-conformance/gpu/manifest.tsv"));
    assert_true(cases.rows > 0);
    for (size_t row = 0; row < cases.rows; row++) {
        for (size_t kernel = 0; pp_kernel_at(kernel); kernel++)
            check_case(&cases, row, pp_kernel_at(kernel));
    }
    test_table_free(&cases);
}

// `writes` is a list such as "gp1=09000000 gp0=e1000000".
static uint32_t status_after(const char *writes, const pp_kernel *kernel) {
    static pp_gpu gpu;
    static pp_vram vram;
    pp_gpu_init(&gpu, &vram, kernel);
    for (const char *next = writes; (next = strchr(next, '=')); next++) {
        uint32_t word = strtoul(next + 1, NULL, 16);
        if (next[-1] == '0')
            pp_gpu_write_gp0(&gpu, &word, 1);
        else
            pp_gpu_write_gp1(&gpu, word);
    }
    return pp_gpu_status(&gpu);
}

TEST(gpustat_reads_as_on_a_console) {
    test_table cases = test_table_read(test_data_path("psx-conformance/gpu/gpustat.tsv"));
    assert_true(cases.rows > 0);
    for (size_t row = 0; row < cases.rows; row++) {
        for (size_t kernel = 0; pp_kernel_at(kernel); kernel++) {
            uint32_t status =
                status_after(test_table_cell(&cases, row, "writes"), pp_kernel_at(kernel));
            assert_int_equal(status & number(&cases, row, "mask", 16),
                             number(&cases, row, "expected", 16));
        }
    }
    test_table_free(&cases);
}

static void assert_same_vram(pp_gpu *gpu, pp_gpu *other, const char *name) {
    for (int y = 0; y < PP_VRAM_HEIGHT; y++) {
        if (memcmp(pp_gpu_row(gpu, y), pp_gpu_row(other, y), PP_VRAM_WIDTH * sizeof(uint16_t)) != 0)
            fail_msg("%s differs on %s and %s", name, gpu->kernel->name, other->kernel->name);
    }
}

// Hashing is slow, so one kernel's frames are hashed and the others' compared with them.
static void check_scene(const test_table *scenes, size_t row) {
    const pp_box all = {0, 0, PP_VRAM_WIDTH - 1, PP_VRAM_HEIGHT - 1};
    const char *name = test_table_cell(scenes, row, "scene");
    const char *path = test_data_path("psx-bench/%s.psxgpu.zst", name);
    pp_replay *replays[PP_MOST_KERNELS] = {open_dump(path, pp_kernel_at(0))};
    size_t count = 1;
    for (; count < PP_MOST_KERNELS && pp_kernel_at(count); count++)
        replays[count] = open_dump(path, pp_kernel_at(count));
    pp_gpu *first = &replays[0]->gpu;
    SHA2_CTX every_frame, last;
    SHA256Init(&every_frame);
    SHA256Init(&last);
    while (pp_replay_frame(replays[0])) {
        add_pixels(&every_frame, first, all, 0xFFFF);
        for (size_t i = 1; i < count; i++) {
            assert_true(pp_replay_frame(replays[i]));
            assert_same_vram(&replays[i]->gpu, first, name);
        }
    }
    add_pixels(&last, first, all, 0xFFFF);
    check_hash(&last, test_table_cell(scenes, row, "sha256"), name, pp_kernel_at(0));
    check_hash(&every_frame, test_table_cell(scenes, row, "sha256_every_frame"), name,
               pp_kernel_at(0));
    for (size_t i = 0; i < count; i++)
        pp_replay_close(replays[i]);
}

TEST(every_kernel_gives_every_frame_of_the_benchmark_scenes) {
    test_table scenes = test_table_read(test_data_path("psx-bench/expected.tsv"));
    assert_true(scenes.rows > 0);
    for (size_t row = 0; row < scenes.rows; row++)
        check_scene(&scenes, row);
    test_table_free(&scenes);
}

int main(void) {
    test_require_data("psx-conformance/gpu");
    test_require_data("psx-bench");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kernel_draws_what_a_console_drew),
        cmocka_unit_test(gpustat_reads_as_on_a_console),
        cmocka_unit_test(every_kernel_gives_every_frame_of_the_benchmark_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
