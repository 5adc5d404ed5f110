#include "formats/wav.h"

#include <stdbool.h>

#include "base/store.h"

void pp_wav_header(uint8_t header[PP_WAV_HEADER_SIZE], int channels, uint32_t rate, uint64_t frames,
                   uint32_t trailer) {
    enum { FORMAT_SIZE = 16, FORMAT_PCM = 1, BITS = 16 };
    uint32_t frame_size = (uint32_t)channels * BITS / 8;
    bool fits = frames <= (UINT32_MAX - PP_WAV_HEADER_SIZE - trailer) / frame_size;
    uint32_t size = (uint32_t)frames * frame_size;
    uint8_t *to = pp_store_text(header, "RIFF");
    to = pp_store_le(to, fits ? size + trailer + PP_WAV_HEADER_SIZE - 8 : UINT32_MAX, 4);
    to = pp_store_text(to, "WAVEfmt ");
    to = pp_store_le(to, FORMAT_SIZE, 4);
    to = pp_store_le(to, FORMAT_PCM, 2);
    to = pp_store_le(to, (uint32_t)channels, 2);
    to = pp_store_le(to, rate, 4);
    to = pp_store_le(to, rate * frame_size, 4);
    to = pp_store_le(to, frame_size, 2);
    to = pp_store_le(to, BITS, 2);
    to = pp_store_text(to, "data");
    pp_store_le(to, fits ? size : UINT32_MAX, 4);
}
