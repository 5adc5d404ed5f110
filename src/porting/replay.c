#include "porting/replay.h"

#include <stdlib.h>

#include "base/aligned.h"
#include "formats/tools/compressed.h"

static void play(pp_gpu *gpu, const pp_dump_packet *packet) {
    pp_cursor words = pp_cursor_over(packet->words, packet->count * sizeof(uint32_t));
    switch (packet->type) {
    case PP_DUMP_GP0:
        pp_gpu_write_gp0(gpu, packet->words, packet->count);
        break;
    case PP_DUMP_GP1:
        while (pp_cursor_left(&words) > 0)
            pp_gpu_write_gp1(gpu, pp_cursor_le32(&words));
        break;
    case PP_DUMP_VSYNC:
        pp_gpu_vblank(gpu);
        break;
    case PP_DUMP_DISCARD:
    case PP_DUMP_READBACK:
        // Reads past the end of a download change nothing, however many there are.
        for (uint32_t left = pp_cursor_le32(&words); left > 0 && pp_gpu_is_sending(gpu); left--)
            pp_gpu_read(gpu);
        break;
    default:
        break;
    }
}

// A dump with no marker is all trace.
static size_t find_trace_begin(pp_cursor dump) {
    size_t first_packet = dump.offset;
    for (pp_dump_packet packet; pp_dump_next(&dump, &packet);) {
        if (packet.type == PP_DUMP_TRACE_BEGIN)
            return dump.offset;
    }
    return first_packet;
}

pp_replay *pp_replay_open(const char *path, const pp_kernel *kernel, pp_error *error) {
    pp_bytes file;
    if (!pp_compressed_read(path, PP_REPLAY_SIZE_LIMIT, &file, error))
        return NULL;
    pp_cursor dump = pp_cursor_over(file.data, file.size);
    pp_replay *replay = NULL;
    if (pp_dump_open(&dump, error)) {
        replay = pp_aligned_new(sizeof *replay);
        if (!replay)
            pp_error_set(error, "out of memory");
    }
    if (!replay) {
        pp_error_prefix(error, "%s", path);
        free(file.data);
        return NULL;
    }
    replay->file = file;
    replay->next = dump;
    replay->first_packet = dump.offset;
    replay->trace_begin = find_trace_begin(dump);
    pp_replay_restart(replay, kernel);
    return replay;
}

void pp_replay_close(pp_replay *replay) {
    if (replay)
        free(replay->file.data);
    pp_aligned_free(replay);
}

void pp_replay_restart(pp_replay *replay, const pp_kernel *kernel) {
    pp_gpu_init(&replay->gpu, &replay->vram, kernel);
    pp_cursor_seek(&replay->next, replay->first_packet);
    pp_dump_packet packet;
    while (replay->next.offset < replay->trace_begin && pp_dump_next(&replay->next, &packet))
        play(&replay->gpu, &packet);
}

bool pp_replay_frame(pp_replay *replay) {
    for (pp_dump_packet packet; pp_dump_next(&replay->next, &packet);) {
        play(&replay->gpu, &packet);
        if (packet.type == PP_DUMP_VSYNC)
            return true;
    }
    return false;
}

void pp_replay_rewind(pp_replay *replay) {
    // The dump may have ended in the middle of a command.
    if (!pp_gpu_between_commands(&replay->gpu))
        pp_gpu_write_gp1(&replay->gpu, 0x01000000);
    pp_cursor_seek(&replay->next, replay->trace_begin);
}
