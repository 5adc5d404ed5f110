// Cuts the stream of GP0 words into commands.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

// The top three bits of a command.
enum { OTHER, POLYGON, LINE, RECTANGLE, COPY, UPLOAD, DOWNLOAD, SETTING };
// The top byte of the others. Any not named here does nothing.
enum { CLEAR_CACHE = 0x01, FILL = 0x02, INTERRUPT = 0x1F };

static size_t command_length(uint32_t word) {
    // By the top three bits, and then by the next three: shaded, quad and textured, or as they
    // apply.
    static const uint8_t lengths[8][8] = {
        [OTHER] = {1, 1, 1, 1, 1, 1, 1, 1},    [POLYGON] = {4, 7, 5, 9, 6, 9, 8, 12},
        [LINE] = {3, 3, 3, 3, 4, 4, 4, 4},     [RECTANGLE] = {3, 4, 2, 3, 2, 3, 2, 3},
        [COPY] = {4, 4, 4, 4, 4, 4, 4, 4},     [UPLOAD] = {3, 3, 3, 3, 3, 3, 3, 3},
        [DOWNLOAD] = {3, 3, 3, 3, 3, 3, 3, 3}, [SETTING] = {1, 1, 1, 1, 1, 1, 1, 1},
    };
    return word >> 24 == FILL ? 3 : lengths[word >> 29][pp_bits(word, 26, 3)];
}

static bool ends_polyline(uint32_t word) {
    return (word & 0xF000F000) == 0x50005000;
}

// How many words make up whatever starts with this one.
static size_t length_of(const pp_gpu *gpu, uint32_t word) {
    if (gpu->phase == PP_GP0_COMMAND)
        return command_length(word);
    return gpu->polyline_command & PP_GP0_SHADED && !ends_polyline(word) ? 2 : 1;
}

static void take_line_vertex(pp_gpu *gpu, const uint8_t *words) {
    pp_gpu_before_drawing(gpu);
    if (gpu->polyline_command & PP_GP0_SHADED)
        pp_gpu_line_to(gpu, pp_gp0_word(words, 0), pp_gp0_word(words, 1));
    else
        pp_gpu_line_to(gpu, gpu->polyline_command, pp_gp0_word(words, 0));
}

static void start_line(pp_gpu *gpu, const uint8_t *words) {
    gpu->polyline_command = gpu->polyline_colour = pp_gp0_word(words, 0);
    gpu->polyline_position = pp_gp0_word(words, 1);
    take_line_vertex(gpu, words + 2 * sizeof(uint32_t));
    if (gpu->polyline_command & PP_GP0_POLYLINE)
        gpu->phase = PP_GP0_POLYLINE_VERTEX;
}

static void start_upload(pp_gpu *gpu, const uint8_t *words) {
    pp_gpu_settle(gpu);
    gpu->upload = pp_transfer_from(words);
    pp_gpu_view_write(gpu, gpu->upload);
    gpu->phase = PP_GP0_PIXELS;
}

static void start_download(pp_gpu *gpu, const uint8_t *words) {
    gpu->download = pp_transfer_from(words);
}

static void run_setting(pp_gpu *gpu, const uint8_t *words) {
    pp_gpu_set(gpu, pp_gp0_word(words, 0));
}

static void run_other(pp_gpu *gpu, const uint8_t *words) {
    uint32_t code = pp_gp0_word(words, 0) >> 24;
    if (code == CLEAR_CACHE)
        gpu->palette.count = 0;
    else if (code == FILL)
        pp_gpu_fill(gpu, words);
    else if (code == INTERRUPT)
        gpu->interrupt = true;
}

// Indexed as the lengths are. One jump costs less than a branch for each bit.
#define BY_TEXTURE(plain, textured) plain, textured, plain, textured
#define ALIKE(command) BY_TEXTURE(command, command), BY_TEXTURE(command, command)
static pp_gp0_command *const commands[8][8] = {
    [OTHER] = {ALIKE(run_other)},
    [POLYGON] = {BY_TEXTURE(pp_gpu_flat_polygon, pp_gpu_textured_polygon),
                 BY_TEXTURE(pp_gpu_shaded_polygon, pp_gpu_shaded_textured_polygon)},
    [LINE] = {ALIKE(start_line)},
    [RECTANGLE] = {BY_TEXTURE(pp_gpu_flat_rectangle, pp_gpu_textured_rectangle),
                   BY_TEXTURE(pp_gpu_flat_rectangle, pp_gpu_textured_rectangle)},
    [COPY] = {ALIKE(pp_gpu_copy)},
    [UPLOAD] = {ALIKE(start_upload)},
    [DOWNLOAD] = {ALIKE(start_download)},
    [SETTING] = {ALIKE(run_setting)},
};

// Runs the commands that are whole and aligned where they lie, and returns where they end.
static const uint8_t *run_in_place(pp_gpu *gpu, const uint8_t *next, const uint8_t *end) {
    while (next < end && gpu->phase == PP_GP0_COMMAND) {
        uint32_t word = pp_gp0_word(next, 0);
        size_t size = command_length(word) * sizeof(uint32_t);
        if (size > (size_t)(end - next))
            break;
        commands[word >> 29][pp_bits(word, 26, 3)](gpu, next);
        next += size;
    }
    return next;
}

// Takes at least one word of whatever else comes, and returns how many.
static size_t take(pp_gpu *gpu, const uint8_t *words, size_t count) {
    if (gpu->phase == PP_GP0_PIXELS)
        return pp_gpu_upload(gpu, words, count);
    size_t held = gpu->pending_count;
    if (!held)
        memcpy(gpu->pending, words, sizeof(uint32_t));
    size_t wanted = length_of(gpu, gpu->pending[0]) - held, taken = wanted < count ? wanted : count;
    memcpy(gpu->pending + held, words, taken * sizeof(uint32_t));
    gpu->pending_count = taken == wanted ? 0 : held + taken;
    if (taken < wanted)
        return taken;
    words = (const uint8_t *)gpu->pending;
    if (gpu->phase == PP_GP0_COMMAND)
        run_in_place(gpu, words, words + (held + taken) * sizeof(uint32_t));
    else if (ends_polyline(gpu->pending[0]))
        gpu->phase = PP_GP0_COMMAND;
    else
        take_line_vertex(gpu, words);
    return taken;
}

void pp_gpu_write_gp0(pp_gpu *gpu, const void *words, size_t count) {
    const uint8_t *next = words, *end = count ? next + count * sizeof(uint32_t) : next;
    while (next < end) {
        if (gpu->pending_count == 0 && (uintptr_t)next % sizeof(uint32_t) == 0)
            next = run_in_place(gpu, next, end);
        if (next < end)
            next += take(gpu, next, (size_t)(end - next) / sizeof(uint32_t)) * sizeof(uint32_t);
    }
}

bool pp_gpu_between_commands(const pp_gpu *gpu) {
    return gpu->phase == PP_GP0_COMMAND && gpu->pending_count == 0;
}
