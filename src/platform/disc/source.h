// Looking at a file before it becomes part of a disc. Errors name the file.
#ifndef PP_PLATFORM_DISC_SOURCE_H
#define PP_PLATFORM_DISC_SOURCE_H

#include "platform/disc/image.h"

// Refuses what is not a plain file, or is larger than any disc.
bool pp_source_size(const char *path, int64_t *size, pp_error *error);
// Reads up to `*size` bytes from `offset`, and sets `*size` to how many there were.
bool pp_source_read(const char *path, int64_t offset, void *bytes, size_t *size, pp_error *error);
// Refuses an archive or a compressed image, and says how to unpack it.
bool pp_source_check_unpacked(const char *path, pp_error *error);
// Finds the samples of a WAV file, which must be as a CD has them. Sets all of the extent but its
// first sector and its path.
bool pp_source_find_samples(const char *path, pp_extent *extent, pp_error *error);

#endif
