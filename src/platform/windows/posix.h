// What the kit asks of POSIX that MinGW lacks, or does otherwise. The build puts it ahead of each
// of the kit's own files. The names are changed, so that a game may have its own.
#ifndef PP_PLATFORM_WINDOWS_POSIX_H
#define PP_PLATFORM_WINDOWS_POSIX_H

#include <direct.h>
#include <dirent.h>
#include <errno.h>
#include <io.h>
#include <stdio.h>

#define EDQUOT ENOSPC
#define fsync _commit
#define mkdir(path, mode) _mkdir(path)

#define ioctl pp_windows_ioctl
#define realpath pp_windows_realpath
#define rename pp_windows_rename
#define scandir pp_windows_scandir
#define setenv pp_windows_setenv
#define strndup pp_windows_strndup
#define tell pp_windows_tell // which frees the name from <io.h>

// `resolved` is NULL. The path has forward slashes.
char *realpath(const char *path, char *resolved);
// It replaces `to`, which Windows' own will not.
int rename(const char *from, const char *to);
int scandir(const char *path, struct dirent ***entries, int (*keep)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **));
int setenv(const char *name, const char *value, int overwrite);
char *strndup(const char *text, size_t limit);

#endif
