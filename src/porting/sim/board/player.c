// Runs on the simulated board, and plays the dump that `pocketport sim` feeds it.
#include "formats/psxgpu.h"
#include "platform/platform.h"
#include "platform/sim/guest.h"
#include "psx/gpu/gpu.h"

__attribute__((__section__(".bss.ext_ram"))) static pp_vram vram;
static pp_gpu gpu;
static uint32_t words[4096];
static bool trace_begun;

// False when the run is over.
static bool play(pp_dump_type type, const uint32_t *packet, size_t count) {
    if (type == PP_DUMP_GP0) {
        pp_gpu_write_gp0(&gpu, packet, count);
    } else if (type == PP_DUMP_GP1) {
        for (size_t i = 0; i < count; i++)
            pp_gpu_write_gp1(&gpu, packet[i]);
    } else if ((type == PP_DUMP_DISCARD || type == PP_DUMP_READBACK) && count > 0) {
        for (uint32_t left = packet[0]; left > 0 && pp_gpu_is_sending(&gpu); left--)
            pp_gpu_read(&gpu);
    } else if (type == PP_DUMP_VSYNC) {
        pp_gpu_vblank(&gpu);
        pp_picture picture = pp_gpu_picture(&gpu);
        return !trace_begun || pp_platform_present(&picture, PP_REFRESH_NTSC);
    }
    return true;
}

static void finish_drawing(void) {
    trace_begun = true;
    pp_picture picture = pp_gpu_picture(&gpu);
    pp_guest_note_vram(&picture);
    pp_guest_signal(PP_SIM_BLANK_UNPACED);
}

int main(void) {
    const char *name = pp_platform_options()->kernel;
    const pp_kernel *kernel = name ? pp_kernel_named(name) : pp_kernel_fastest();
    if (!kernel)
        pp_platform_fatal("there is no GPU kernel '%s' for the board", name);
    pp_gpu_init(&gpu, &vram, kernel);
    if (kernel == &pp_kernel_banded)
        pp_banded_share(gpu.canvas.banded, pp_platform_options()->share);
    pp_platform_set_paced(false);
    for (size_t size = sizeof words; size > 0;) {
        size = sizeof words;
        pp_guest_call((pp_sim_request){PP_SIM_PACKETS, {sizeof words}, 0}, NULL, words, &size);
        for (size_t at = 0, count; at < size / sizeof *words; at += 1 + count) {
            count = words[at] & 0xFFFFFF;
            if (words[at] >> 24 == PP_DUMP_TRACE_BEGIN)
                finish_drawing();
            else if (!play(words[at] >> 24, &words[at + 1], count))
                return 0;
        }
    }
    finish_drawing();
    return 0;
}
