// Usage: movie IN.m1v OUT.yuv
// Decodes a stream whose sides are whole macroblocks, and marks each picture.
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "formats/mpeg.h"
#include "platform/platform.h"
#include "platform/qemu/qemu.h"

static size_t picture_after(const pp_bytes *stream, size_t at) {
    while (at + 4 <= stream->size && memcmp(stream->data + at, "\0\0\1\0", 4) != 0)
        at++;
    return at + 4 <= stream->size ? at : stream->size;
}

int main(int argc, char **argv) {
    static pp_mpeg mpeg;
    pp_error error = {"usage: movie IN.m1v OUT.yuv"};
    pp_bytes stream;
    pp_output output;
    if (argc != 3 || !pp_file_read(argv[1], 8 << 20, &stream, &error) ||
        !pp_output_open(&output, argv[2], &error))
        pp_platform_fatal("%s", error.message);
    pp_mpeg_start(&mpeg);
    for (size_t at = 0, end; at < stream.size; at = end) {
        end = picture_after(&stream, picture_after(&stream, at) + 4);
        pp_qemu_mark(PP_MARK_OTHER, 0, 0);
        if (!pp_mpeg_decode(&mpeg, stream.data + at, end - at, &error))
            pp_platform_fatal("%s", error.message);
        pp_qemu_mark(PP_MARK_FRAME, end - at, 0);
        fwrite(mpeg.pictures[mpeg.newest].bytes, 1, pp_mpeg_plane(&mpeg, 3), output.stream);
    }
    free(stream.data);
    return !pp_output_commit(&output, &error);
}
