// A checksum shows that a file is as it was written. This shows that it was written rightly.
#ifndef PP_FORMATS_PACK_VALIDATE_H
#define PP_FORMATS_PACK_VALIDATE_H

#include "formats/pack/file.h"

// Checks that every record of an asset names only records that exist, and that the sections which
// are used in place have the strides of this version.
bool pp_pack_validate(const pp_pack_file *file, pp_error *error);

#endif
