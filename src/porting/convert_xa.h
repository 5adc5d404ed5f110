// The conversions of a disc's streams: XA music to and from WAV, and STR movies to a PC's.
#ifndef PP_PORTING_CONVERT_XA_H
#define PP_PORTING_CONVERT_XA_H

#include "formats/tools/convert.h"

// The first takes the sound of an STR file too.
pp_conversion pp_convert_xa_to_wav, pp_convert_wav_to_xa, pp_convert_str_to_movie;

#endif
