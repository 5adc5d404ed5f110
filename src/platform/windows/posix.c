#include "platform/windows/posix.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

char *realpath(const char *path, char *resolved) {
    char *full = _fullpath(resolved, path, 0);
    for (char *slash = full; slash && (slash = strchr(slash, '\\'));)
        *slash = '/';
    return full;
}

int rename(const char *from, const char *to) {
    if (MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return 0;
    DWORD cause = GetLastError();
    errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
    return -1;
}

int setenv(const char *name, const char *value, int overwrite) {
    return (overwrite || !getenv(name)) && _putenv_s(name, value) != 0 ? -1 : 0;
}

char *strndup(const char *text, size_t limit) {
    size_t length = strnlen(text, limit);
    char *copy = calloc(length + 1, 1);
    return copy ? memcpy(copy, text, length) : NULL;
}
