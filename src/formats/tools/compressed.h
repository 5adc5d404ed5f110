// Files that may be wrapped in zstd or xz, told by their first bytes.
#ifndef PP_FORMATS_TOOLS_COMPRESSED_H
#define PP_FORMATS_TOOLS_COMPRESSED_H

#include "base/file.h"

// As pp_file_read, and unpacks the file if it is wrapped. `limit` holds before and after.
bool pp_compressed_read(const char *path, size_t limit, pp_bytes *bytes, pp_error *error);

#endif
