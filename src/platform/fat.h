// Replacing a file on FAT, whose rename refuses a name that is taken. Whenever the power fails, the
// file is its old self or its new once pp_fat_recover has run.
#ifndef PP_PLATFORM_FAT_H
#define PP_PLATFORM_FAT_H

// As `rename`, but failing with EEXIST if `to` exists.
typedef int pp_fat_move(const char *from, const char *to);

// As POSIX's `rename`, for files.
int pp_fat_rename(const char *from, const char *to, pp_fat_move *move);
// Finishes the replacements that were cut short in a folder and in the folders that it holds.
void pp_fat_recover(const char *folder, pp_fat_move *move);

#endif
