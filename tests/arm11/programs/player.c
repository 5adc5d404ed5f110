// Usage: player DUMP VRAM
// Plays a dump that is not compressed, marks each frame, and writes VRAM as `replay --vram` does.
#include <malloc.h>
#include <stdlib.h>

#include "formats/tools/compressed.h"
#include "platform/platform.h"
#include "platform/qemu/qemu.h"
#include "porting/replay.h"

bool pp_compressed_read(const char *path, size_t limit, pp_bytes *bytes, pp_error *error) {
    return pp_file_read(path, limit, bytes, error);
}

// Debian's newlib has its own, but not the call that it makes.
void *aligned_alloc(size_t alignment, size_t size) {
    return memalign(alignment, size);
}

int main(int argc, char **argv) {
    pp_error error = {"usage: player DUMP VRAM"};
    pp_output output;
    pp_replay *replay = argc == 3 ? pp_replay_open(argv[1], pp_kernel_fastest(), &error) : NULL;
    if (!replay || !pp_output_open(&output, argv[2], &error))
        pp_platform_fatal("%s", error.message);
    for (pp_qemu_mark(PP_MARK_OTHER, 0, 0); pp_replay_frame(replay);) {
        pp_gpu_picture(&replay->gpu);
        pp_qemu_mark(PP_MARK_FRAME, 0, 0);
    }
    for (int y = 0; y < PP_VRAM_HEIGHT; y++)
        fwrite(pp_gpu_row(&replay->gpu, y), sizeof(uint16_t), PP_VRAM_WIDTH, output.stream);
    pp_replay_close(replay);
    return !pp_output_commit(&output, &error);
}
