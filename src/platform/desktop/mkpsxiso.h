// Reads the XML layouts of mkpsxiso. This alone needs expat, so a board does without.
#ifndef PP_PLATFORM_DESKTOP_MKPSXISO_H
#define PP_PLATFORM_DESKTOP_MKPSXISO_H

#include "platform/disc/image.h"

pp_image_reader pp_image_read_mkpsxiso;

#endif
