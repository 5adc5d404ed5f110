#include "platform/disc/source.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/bits.h"
#include "base/cursor.h"

bool pp_source_size(const char *path, int64_t *size, pp_error *error) {
    struct stat status;
    if (stat(path, &status) != 0)
        return pp_fail(error, "%s: %s", path, strerror(errno));
    if (!S_ISREG(status.st_mode))
        return pp_fail(error, "%s: this is not a plain file", path);
    *size = status.st_size;
    if (*size > (int64_t)PP_MAX_SECTORS * PP_STRIDE_WITH_SUBCHANNELS)
        return pp_fail(error, "%s: this is larger than the 100 minutes of any CD", path);
    return true;
}

bool pp_source_read(const char *path, int64_t offset, void *bytes, size_t *size, pp_error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return pp_fail(error, "%s: %s", path, strerror(errno));
    *size = fseek(file, (long)offset, SEEK_SET) == 0 ? fread(bytes, 1, *size, file) : 0;
    bool ok = !ferror(file) || pp_fail(error, "%s: %s", path, strerror(errno));
    fclose(file);
    return ok;
}

bool pp_source_check_unpacked(const char *path, pp_error *error) {
    static const struct {
        char magic[9];
        size_t size;
        const char *kind, *remedy;
    } packings[] = {
        {"MComprHD", 8, "a CHD image", "`chdman extractcd -i GAME.chd -o GAME.cue`"},
        {"ECM", 4, "packed with ECM", "`ecm2bin` or `unecm`"},
        {"\0PBP", 4, "a PSP package (PBP)", "a tool such as PSXPackager"},
        {"PK\3\4", 4, "a zip archive", "`unzip`"},
        {"7z\xbc\xaf\x27\x1c", 6, "a 7z archive", "`7z x`"},
        {"Rar!\x1a\7", 6, "a RAR archive", "`unrar x`"},
        {"\x1f\x8b\10", 3, "compressed with gzip", "`gunzip`"},
    };
    uint8_t start[8];
    size_t size = sizeof start;
    if (!pp_source_read(path, 0, start, &size, error))
        return false;
    for (size_t i = 0; i < PP_COUNT(packings); i++)
        if (size >= packings[i].size && memcmp(start, packings[i].magic, packings[i].size) == 0)
            return pp_fail(error, "%s: this is %s: unpack it to CUE and BIN with %s", path,
                           packings[i].kind, packings[i].remedy);
    return true;
}

static bool is_cd_format(pp_cursor *format) {
    enum { PCM = 1, EXTENSIBLE = 0xfffe };
    int tag = pp_cursor_le16(format), channels = pp_cursor_le16(format);
    uint32_t rate = pp_cursor_le32(format);
    pp_cursor_take(format, 6);
    int bits = pp_cursor_le16(format);
    return (tag == PCM || tag == EXTENSIBLE) && channels == 2 && rate == 44100 && bits == 16;
}

bool pp_source_find_samples(const char *path, pp_extent *extent, pp_error *error) {
    enum { CHUNK_HEADER = 8, MAX_CHUNKS = 64 };
    int64_t size, at = 12;
    uint8_t bytes[CHUNK_HEADER + 16];
    size_t got = sizeof bytes;
    if (!pp_source_size(path, &size, error) || !pp_source_read(path, 0, bytes, &got, error))
        return false;
    bool wave = got >= 12 && memcmp(bytes, "RIFF", 4) == 0 && memcmp(bytes + 8, "WAVE", 4) == 0;

    bool as_on_cd = false;
    for (int i = 0; wave && i < MAX_CHUNKS && at + CHUNK_HEADER <= size; i++) {
        got = sizeof bytes;
        if (!pp_source_read(path, at, bytes, &got, error))
            return false;
        pp_cursor chunk = pp_cursor_over(bytes, got);
        bool format = pp_cursor_match(&chunk, "fmt "), data = pp_cursor_match(&chunk, "data");
        pp_cursor_seek(&chunk, 4);
        int64_t length = pp_cursor_le32(&chunk);
        at += CHUNK_HEADER;
        if (format)
            as_on_cd = is_cd_format(&chunk);
        if (data && as_on_cd) {
            if (length == UINT32_MAX) // written to a pipe, before its length was known
                length = size - at;
            if (length > size - at)
                return pp_fail(error, "%s: the sound is cut short: copy it again", path);
            *extent = (pp_extent){.kind = PP_EXTENT_AUDIO, .stride = PP_SECTOR_SIZE};
            extent->offset = at;
            extent->size = length;
            extent->count = (int32_t)((length + PP_SECTOR_SIZE - 1) / PP_SECTOR_SIZE);
            return true;
        }
        at += length + length % 2;
    }
    return pp_fail(error,
                   "%s: an audio track must be a WAV file of 16-bit stereo at 44100 Hz: convert it "
                   "with `ffmpeg -i IN -ar 44100 -ac 2 -c:a pcm_s16le OUT.wav`",
                   path);
}
