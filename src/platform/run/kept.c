// The player's own small files, for the scene engine.
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/path.h"
#include "platform/engine.h"

bool pp_platform_fetch(const char *path, void *to, size_t *size, bool *exists, pp_error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        *exists = errno != ENOENT && errno != ENOTDIR;
        return pp_fail(error, "%s", strerror(errno));
    }
    *exists = true;
    if (!S_ISREG(status.st_mode) || (uint64_t)status.st_size > *size)
        return pp_fail(error, "it is %s", S_ISREG(status.st_mode) ? "too long" : "not a file");
    FILE *file = fopen(path, "rb");
    *size = file ? fread(to, 1, *size, file) : 0;
    bool ok = (file && !ferror(file)) || pp_fail(error, "%s", strerror(errno));
    if (file)
        fclose(file);
    return ok;
}

bool pp_platform_keep(const char *path, const void *data, size_t size, pp_error *error) {
    pp_path_make_folders(path);
    return pp_file_write(path, data, size, error);
}
