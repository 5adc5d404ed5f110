// The GPU's ports, and a filter on packets for psyz's own commands and its horizontal grid.
#include <psyz/gpu.h>

#include "base/bits.h"
#include "psx/gpu/gpu.h"
#include "psyq/console/video.h"
#include "psyq/libgpu/packet.h"

// An opcode's top three bits are its family. The rest are flags in the three that draw.
enum { MISCELLANY, POLYGON, LINE, RECTANGLE, COPY, UPLOAD, DOWNLOAD, SETTING };
enum { TEXTURED = 0x04, MANY_POINTS = 0x08, SHADED = 0x10 };
enum { FILL = 0x02, INTERRUPT = 0x1F, TEXTURED_QUAD = 0x2C, FIRST_SETTING = 0xE1 };
enum { LAST_SETTING = 0xE6, END_MASK = 0x70007000, END_OF_LINE = 0x50005000 };

static struct {
    PsyzGpuCommandHandler run;
    void *context;
} handlers[64]; // the first family and the last

static int64_t grid_source = 1, grid_target = 1;

void Psyz_GpuWriteGP0(unsigned int word) {
    pp_video_write_gp0(&word, 1);
}

void Psyz_GpuDisplayCommand(unsigned int word) {
    pp_video_write_gp1(word);
}

int Psyz_GpuExeque(void) {
    pp_gpu_row(pp_video_gpu(), 0);
    return 0;
}

static bool is_free(unsigned opcode) {
    return (opcode > FILL && opcode < INTERRUPT) || opcode == FIRST_SETTING - 1 ||
           (opcode > LAST_SETTING && opcode <= 0xFF);
}

// To the nearest pixel.
static int32_t on_grid(int32_t x) {
    int64_t twice = 2 * grid_target * x + grid_source, divisor = 2 * grid_source;
    return (int32_t)((twice - (twice < 0 ? divisor - 1 : 0)) / divisor);
}

static uint32_t with_x(uint32_t word, int32_t x) {
    return (word & 0xFFFF0000) | (uint16_t)x;
}

// A sprite cannot stretch, so it becomes a quad on the current texture page.
static void send_rectangle(const uint32_t *words, bool textured) {
    static const uint32_t fixed_sizes[] = {0, 0x010001, 0x080008, 0x100010};
    uint32_t size_code = pp_bits(words[0], 27, 2);
    uint32_t size = size_code ? fixed_sizes[size_code] : words[2 + textured];
    int32_t x = pp_signed(words[1], 11), width = pp_bits(size, 0, 10);
    int32_t left = on_grid(x), right = on_grid(x + width);
    if (!textured) {
        uint32_t tile[] = {words[0] & ~(3U << 27), with_x(words[1], left),
                           with_x(size, right - left)};
        pp_video_write_gp0(tile, PP_COUNT(tile));
        return;
    }
    uint32_t height = pp_bits(size, 16, 9), top = words[1], bottom = top + (height << 16);
    uint32_t u0 = words[2] & 0xFF, u1 = pp_min(u0 + width, 0xFF);
    uint32_t v0 = words[2] & 0xFF00, v1 = pp_min(v0 + (height << 8), 0xFF00);
    uint32_t page = pp_bits(pp_video_status(), 0, 9) << 16;
    uint32_t command = TEXTURED_QUAD << 24 | pp_bits(words[0], 0, 26);
    uint32_t quad[] = {command,        with_x(top, left),    words[2], with_x(top, right),
                       page | v0 | u1, with_x(bottom, left), v1 | u0,  with_x(bottom, right),
                       v1 | u1};
    pp_video_write_gp0(quad, PP_COUNT(quad));
}

// Sends the command at `words` and gives its length. One that is cut short goes as it is.
static size_t send_command(uint32_t *words, size_t left) {
    unsigned opcode = words[0] >> 24, family = opcode >> 5;
    size_t textured = family != LINE && opcode & TEXTURED, shaded = (opcode & SHADED) != 0;
    size_t stride = 1 + textured + shaded, length = opcode == FILL ? 3 : 1;
    if (family == POLYGON || family == LINE)
        length = !shaded + stride * (family == LINE ? 2 : opcode & MANY_POINTS ? 4 : 3);
    else if (family == RECTANGLE)
        length = 2 + textured + (pp_bits(opcode, 3, 2) == 0);
    else if (family >= COPY && family <= DOWNLOAD)
        length = family == COPY ? 4 : left;
    bool open_ended = family == LINE && opcode & MANY_POINTS;
    while (open_ended && length < left && (words[length] & END_MASK) != END_OF_LINE)
        length += stride;

    bool stretched = length <= left && grid_source != grid_target;
    if (stretched && family == RECTANGLE) {
        send_rectangle(words, textured);
        return length;
    }
    for (size_t i = 1; stretched && (family == POLYGON || family == LINE) && i < length;
         i += stride)
        words[i] = with_x(words[i], on_grid(pp_signed(words[i], 11)));
    length = pp_min(length + open_ended, left);
    pp_video_write_gp0(words, length);
    return length;
}

static size_t run_handler(unsigned opcode, const uint32_t *words, size_t left) {
    u_long wide[PP_PACKET_MAX_WORDS];
    for (size_t i = 0; i < left; i++)
        wide[i] = words[i];
    int taken = handlers[opcode & 63].run(wide, (int)left, handlers[opcode & 63].context);
    return (size_t)pp_clamp(taken, 1, (int32_t)left);
}

static void filter(const void *packet) {
    uint32_t words[PP_PACKET_MAX_WORDS];
    size_t count = pp_packet_words(packet, words);
    for (size_t at = 0; at < count;) {
        unsigned opcode = words[at] >> 24;
        if (!pp_gpu_between_commands(pp_video_gpu()))
            pp_video_write_gp0(&words[at++], 1);
        else if (is_free(opcode) && handlers[opcode & 63].run)
            at += run_handler(opcode, words + at, count - at);
        else
            at += send_command(words + at, count - at);
    }
}

int Psyz_GpuRegisterCommandHandler(unsigned int opcode, PsyzGpuCommandHandler handler,
                                   void *context) {
    if (!is_free(opcode))
        return -1;
    handlers[opcode & 63].run = handler;
    handlers[opcode & 63].context = context;
    pp_packet_filter = filter;
    return 0;
}

int Psyz_GpuSetHorizontalGrid(unsigned int source_width, unsigned int target_width) {
    if (source_width == 0 || target_width == 0)
        return -1;
    grid_source = source_width;
    grid_target = target_width;
    pp_packet_filter = filter;
    return 0;
}
