// Writes WAV files of 16-bit samples: this header, then the samples, little-endian and interleaved.
#ifndef PP_FORMATS_WAV_H
#define PP_FORMATS_WAV_H

#include <stdint.h>

enum { PP_WAV_HEADER_SIZE = 44 };

// For a length that is not known. It and any other past 4 GB are written as "to the file's end".
#define PP_WAV_UNKNOWN_FRAMES UINT64_MAX

// `trailer` is the size of any chunks that will follow the samples.
void pp_wav_header(uint8_t header[PP_WAV_HEADER_SIZE], int channels, uint32_t rate, uint64_t frames,
                   uint32_t trailer);

#endif
