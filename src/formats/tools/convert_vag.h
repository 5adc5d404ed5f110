// WAV into VAG and back.
#ifndef PP_FORMATS_TOOLS_CONVERT_VAG_H
#define PP_FORMATS_TOOLS_CONVERT_VAG_H

#include "formats/tools/convert.h"

// Mixes the channels into one. The loop is the job's, which runs to the end, or else the WAV's.
pp_conversion pp_convert_wav_to_vag;
// Every block once, at the VAG's own rate, with its loop as a `smpl` chunk.
pp_conversion pp_convert_vag_to_wav;

#endif
