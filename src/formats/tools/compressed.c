#include "formats/tools/compressed.h"

#include <lzma.h>
#include <stdlib.h>
#include <zstd.h>

#include "base/cursor.h"

// The unpacked bytes so far, in a buffer that doubles.
typedef struct sink {
    pp_bytes bytes;
    size_t capacity, limit;
} sink;

// Leaves room for at least one more byte, up to one past the limit so that excess is seen.
static bool make_room(sink *out, pp_error *error) {
    if (out->bytes.size > out->limit)
        return pp_fail(error, "it unpacks to more than the limit of %zu bytes", out->limit);
    if (out->bytes.size < out->capacity)
        return true;
    size_t capacity = out->capacity ? out->capacity * 2 : 1 << 20;
    capacity = capacity > out->limit ? out->limit + 1 : capacity;
    uint8_t *data = realloc(out->bytes.data, capacity);
    if (!data)
        return pp_fail(error, "out of memory");
    out->bytes.data = data;
    out->capacity = capacity;
    return true;
}

static bool unpack_zstd(pp_bytes packed, sink *out, pp_error *error) {
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_inBuffer in = {packed.data, packed.size, 0};
    bool ok = context || pp_fail(error, "out of memory");
    for (size_t wanted = 1; ok && (wanted != 0 || in.pos < in.size);) {
        if (!make_room(out, error)) {
            ok = false;
            break;
        }
        ZSTD_outBuffer room = {out->bytes.data, out->capacity, out->bytes.size};
        wanted = ZSTD_decompressStream(context, &room, &in);
        out->bytes.size = room.pos;
        if (ZSTD_isError(wanted))
            ok = pp_fail(error, "damaged zstd data after offset %zu: %s", in.pos,
                         ZSTD_getErrorName(wanted));
        else if (wanted != 0 && in.pos == in.size && room.pos < room.size)
            ok = pp_fail(error, "the zstd data is cut short at offset %zu", in.size);
    }
    ZSTD_freeDCtx(context);
    return ok;
}

static bool unpack_xz(pp_bytes packed, sink *out, pp_error *error) {
    lzma_stream stream = LZMA_STREAM_INIT;
    lzma_ret result = lzma_stream_decoder(&stream, UINT64_C(1) << 30, LZMA_CONCATENATED);
    stream.next_in = packed.data;
    stream.avail_in = packed.size;
    while (result == LZMA_OK && make_room(out, error)) {
        stream.next_out = out->bytes.data + out->bytes.size;
        stream.avail_out = out->capacity - out->bytes.size;
        result = lzma_code(&stream, LZMA_FINISH);
        out->bytes.size = stream.total_out;
    }
    size_t offset = stream.total_in;
    lzma_end(&stream);
    if (result == LZMA_BUF_ERROR)
        return pp_fail(error, "the xz data is cut short at offset %zu", offset);
    if (result == LZMA_MEM_ERROR || result == LZMA_MEMLIMIT_ERROR)
        return pp_fail(error, "the xz data needs too much memory");
    if (result != LZMA_OK && result != LZMA_STREAM_END)
        return pp_fail(error, "damaged xz data before offset %zu", offset);
    return result == LZMA_STREAM_END;
}

bool pp_compressed_read(const char *path, size_t limit, pp_bytes *bytes, pp_error *error) {
    pp_bytes packed;
    if (!pp_file_read(path, limit, &packed, error))
        return false;
    pp_cursor start = pp_cursor_over(packed.data, packed.size);
    bool zstd = pp_cursor_match(&start, "\x28\xB5\x2F\xFD");
    if (!zstd && !pp_cursor_match(&start, "\3757zXZ")) {
        *bytes = packed;
        return true;
    }
    sink out = {.limit = limit};
    bool ok = (zstd ? unpack_zstd : unpack_xz)(packed, &out, error) && make_room(&out, error);
    free(packed.data);
    if (!ok) {
        free(out.bytes.data);
        return pp_fail_in(error, "%s", path);
    }
    out.bytes.data[out.bytes.size] = 0;
    *bytes = out.bytes;
    return true;
}
