// Pictures between PNG and TIM.
//
// A TIM's pixel is clear (zero), solid, or one that blends when its primitive does. In a PNG those
// are an alpha below 32, of 255, and between.
#ifndef PP_FORMATS_TOOLS_CONVERT_TIM_H
#define PP_FORMATS_TOOLS_CONVERT_TIM_H

#include "formats/tools/convert.h"

pp_conversion pp_convert_png_to_tim;
pp_conversion pp_convert_tim_to_png;

#endif
