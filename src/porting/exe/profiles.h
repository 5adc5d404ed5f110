// An executable's build profile, and carrying one over to another build.
#ifndef PP_PORTING_EXE_PROFILES_H
#define PP_PORTING_EXE_PROFILES_H

#include "base/file.h"
#include "formats/pc/profile.h"
#include "porting/exe/match.h"

// Takes the profile at `given` if that is not NULL. Otherwise it looks among the kit's own and
// those beside the executable, and leaves `text` empty if none is for it.
bool pp_exe_find_profile(const pp_exe *exe, const char *given, pp_profile *profile, pp_bytes *text,
                         pp_error *error);

// Writes the profile again for the second build. A line whose address could not be carried becomes
// a comment, and is counted in `lost`.
bool pp_exe_carry_profile(const pp_match *match, const pp_bytes *text, const char *path,
                          size_t *lost, pp_error *error);

#endif
