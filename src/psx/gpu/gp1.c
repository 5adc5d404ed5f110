// The control port: reset, the display, and GPUSTAT.
#include "base/bits.h"
#include "psx/gpu/gpu.h"

enum {
    RESET,
    RESET_COMMANDS,
    ACKNOWLEDGE,
    DISPLAY_OFF,
    DMA_DIRECTION,
    DISPLAY_START,
    DISPLAY_COLUMNS,
    DISPLAY_ROWS,
    DISPLAY_MODE,
    ALLOW_UPPER_BANK,
    QUERY = 0x10, // and the fifteen after it
};

// The display mode, GP1(08).
enum {
    TALL = 1 << 2,
    PAL = 1 << 3,
    TRUE_COLOUR = 1 << 4,
    INTERLACED = 1 << 5,
    WIDTH_368 = 1 << 6,
    REVERSED = 1 << 7,
};

enum { GPU_VERSION = 2 };

static void reset_commands(pp_gpu *gpu) {
    gpu->phase = PP_GP0_COMMAND;
    gpu->pending_count = 0;
    gpu->download.rows_left = 0;
    gpu->palette.count = 0;
}

static void reset(pp_gpu *gpu) {
    reset_commands(gpu);
    gpu->interrupt = false;
    gpu->display = (pp_display){
        .off = 1, .columns = 0x200 | (0x200 + 2560) << 12, .rows = 0x10 | (0x10 + 240) << 10};
    for (uint32_t setting = 0xE1; setting <= 0xE6; setting++)
        pp_gpu_set(gpu, setting << 24);
}

void pp_gpu_init(pp_gpu *gpu, pp_vram *vram, const pp_kernel *kernel) {
    memset(vram, 0, sizeof *vram);
    memset(gpu, 0, sizeof *gpu);
    gpu->kernel = kernel;
    gpu->canvas = (pp_canvas){.pixels = vram->words + PP_VRAM_MARGIN, .window_keep = {0xFF, 0xFF}};
    gpu->canvas.work = &gpu->work;
    if (kernel->start)
        kernel->start(&gpu->canvas, vram);
    gpu->palette.entries = gpu->palette.copy;
    gpu->area_from = UINT32_MAX; // no area, so that the reset changes it
    reset(gpu);
}

// What GPUREAD holds after GP1(10). An index with no register leaves it as it was.
static uint32_t query(const pp_gpu *gpu, uint32_t index) {
    switch (index) {
    case 2:
        return gpu->window;
    case 3:
        return gpu->area_from;
    case 4:
        return gpu->area_to;
    case 5:
        return gpu->offset;
    case 7:
        return GPU_VERSION;
    case 8:
        return 0;
    default:
        return gpu->read_latch;
    }
}

void pp_gpu_write_gp1(pp_gpu *gpu, uint32_t word) {
    uint32_t command = pp_bits(word, 24, 6);
    switch (command) {
    case RESET:
        reset(gpu);
        break;
    case RESET_COMMANDS:
        reset_commands(gpu);
        break;
    case ACKNOWLEDGE:
        gpu->interrupt = false;
        break;
    case DISPLAY_OFF:
        gpu->display.off = word & 1;
        break;
    case DMA_DIRECTION:
        gpu->display.dma = word & 3;
        break;
    case DISPLAY_START:
        if (gpu->view.viewer && pp_bits(word ^ gpu->display.start, 0, 19))
            gpu->view.flipping = gpu->view.wary = true;
        gpu->display.start = word;
        break;
    case DISPLAY_COLUMNS:
        gpu->display.columns = word;
        break;
    case DISPLAY_ROWS:
        gpu->display.rows = word;
        pp_gpu_view_flip(gpu); // PutDispEnv writes this one last
        break;
    case DISPLAY_MODE:
        gpu->display.mode = word;
        break;
    case ALLOW_UPPER_BANK:
        gpu->upper_bank_allowed = word & 1;
        break;
    default:
        if ((command & ~0xFU) == QUERY)
            gpu->read_latch = query(gpu, word & 0xF);
    }
}

static uint32_t bit_if(bool condition, int bit) {
    return (uint32_t)condition << bit;
}

static bool shows_480_lines(const pp_display *display) {
    return display->mode & INTERLACED && display->mode & TALL;
}

uint32_t pp_gpu_status(const pp_gpu *gpu) {
    const pp_display *display = &gpu->display;
    bool sending = pp_gpu_is_sending(gpu);
    // By DMA direction: off, room in the queue, ready for a block, ready to send.
    const bool dma_request[4] = {false, true, true, sending};
    return pp_bits(gpu->mode, 0, 11) | bit_if(gpu->canvas.mask_set, 11) |
           bit_if(gpu->canvas.mask_test, 12) |
           bit_if(!(display->mode & INTERLACED) || display->odd_field, 13) |
           bit_if(display->mode & REVERSED, 14) | bit_if(gpu->mode & PP_MODE_UPPER_BANK, 15) |
           bit_if(display->mode & WIDTH_368, 16) | pp_bits(display->mode, 0, 6) << 17 |
           display->off << 23 | bit_if(gpu->interrupt, 24) | bit_if(dma_request[display->dma], 25) |
           bit_if(pp_gpu_between_commands(gpu), 26) | bit_if(sending, 27) | bit_if(true, 28) |
           display->dma << 29 | bit_if(shows_480_lines(display) && display->odd_field, 31);
}

void pp_gpu_vblank(pp_gpu *gpu) {
    gpu->kernel->flush(&gpu->canvas);
    gpu->display.odd_field = !gpu->display.odd_field;
    if (gpu->view.viewer)
        pp_gpu_view_blank(gpu);
}

bool pp_gpu_is_pal(const pp_gpu *gpu) {
    return gpu->display.mode & PAL;
}

pp_picture pp_gpu_picture(pp_gpu *gpu) {
    static const int32_t clocks_a_pixel[4] = {10, 8, 5, 4}; // for 256, 320, 512 and 640 wide
    const pp_display *display = &gpu->display;
    int32_t clocks =
        (int32_t)pp_bits(display->columns, 12, 12) - (int32_t)pp_bits(display->columns, 0, 12);
    int32_t width =
        (clocks / (display->mode & WIDTH_368 ? 7 : clocks_a_pixel[display->mode & 3]) + 2) & ~3;
    int32_t height =
        (int32_t)pp_bits(display->rows, 10, 10) - (int32_t)pp_bits(display->rows, 0, 10);
    if (shows_480_lines(display))
        height *= 2;

    gpu->kernel->flush(&gpu->canvas);
    bool empty = width <= 0 || height <= 0;
    return (pp_picture){
        .vram = gpu->canvas.pixels,
        .stride = PP_VRAM_STRIDE,
        .x = pp_bits(display->start, 0, 10),
        .y = pp_bits(display->start, 10, 9),
        .width = empty ? 320 : pp_min(width, PP_PICTURE_MAX_WIDTH),
        .height = empty ? 240 : pp_min(height, PP_PICTURE_MAX_HEIGHT),
        .true_colour = display->mode & TRUE_COLOUR,
        .blank = display->off || empty,
    };
}
