#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool too_large(size_t limit, pp_error *error) {
    return pp_fail(error, "the file is larger than the limit of %zu bytes", limit);
}

bool pp_file_read_rest(FILE *stream, size_t limit, pp_bytes *bytes, pp_error *error) {
    struct stat status;
    if (fstat(fileno(stream), &status) != 0)
        return pp_fail(error, "%s", strerror(errno));
    if ((uintmax_t)status.st_size > limit && S_ISREG(status.st_mode))
        return too_large(limit, error);

    // A pipe has no size to ask for, so the buffer grows until a read leaves some of it empty.
    for (size_t room = (size_t)status.st_size + 1;; room = room * 2 + 4096) {
        uint8_t *grown = realloc(bytes->data, room);
        if (!grown)
            return pp_fail(error, "out of memory");
        bytes->data = grown;
        bytes->size += fread(grown + bytes->size, 1, room - bytes->size, stream);
        if (ferror(stream))
            return pp_fail(error, "%s", strerror(errno));
        if (bytes->size > limit)
            return too_large(limit, error);
        if (bytes->size < room) {
            grown[bytes->size] = 0;
            return true;
        }
    }
}

bool pp_file_read(const char *path, size_t limit, pp_bytes *bytes, pp_error *error) {
    *bytes = (pp_bytes){0};
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return pp_fail(error, "%s: %s", path, strerror(errno));
    bool ok = pp_file_read_rest(stream, limit, bytes, error);
    fclose(stream);
    if (ok)
        return true;
    free(bytes->data);
    *bytes = (pp_bytes){0};
    return pp_fail_in(error, "%s", path);
}

bool pp_file_write(const char *path, const void *data, size_t size, pp_error *error) {
    pp_output output;
    if (!pp_output_open(&output, path, error))
        return false;
    if (size > 0)
        fwrite(data, 1, size, output.stream);
    return pp_output_commit(&output, error);
}

static FILE *open_temporary(pp_output *output) {
    size_t size = strlen(output->path) + sizeof ".-9223372036854775808.tmp";
    output->temporary = malloc(size);
    if (!output->temporary)
        return NULL;
    snprintf(output->temporary, size, "%s.%ld.tmp", output->path, (long)getpid());
    return fopen(output->temporary, "wb");
}

bool pp_output_open(pp_output *output, const char *path, pp_error *error) {
    struct stat status;
    bool exists = stat(path, &status) == 0;
    bool replaceable = !exists || S_ISREG(status.st_mode);
    // A symbolic link stays, and the file that it leads to is replaced.
    *output = (pp_output){.path = exists && replaceable ? realpath(path, NULL) : strdup(path)};
    if (output->path)
        output->stream = replaceable ? open_temporary(output) : fopen(path, "wb");
    if (output->stream)
        return true;
    pp_error_set(error, "%s: cannot write: %s", path, strerror(errno));
    pp_output_discard(output);
    return false;
}

static bool finish(pp_output *output) {
    if (fflush(output->stream) != 0 || ferror(output->stream))
        return false;
    if (output->temporary && !output->hasty && fsync(fileno(output->stream)) != 0)
        return false;
    FILE *stream = output->stream;
    output->stream = NULL;
    if (fclose(stream) != 0)
        return false;
    return !output->temporary || rename(output->temporary, output->path) == 0;
}

bool pp_output_commit(pp_output *output, pp_error *error) {
    if (errno != ENOSPC && errno != EFBIG && errno != EDQUOT)
        errno = EIO; // stands for an earlier write's failure, whose own code is lost
    bool ok = finish(output);
    if (ok) {
        free(output->temporary);
        output->temporary = NULL;
    } else {
        pp_error_set(error, "%s: cannot write: %s", output->path, strerror(errno));
    }
    pp_output_discard(output);
    return ok;
}

void pp_output_discard(pp_output *output) {
    if (output->stream)
        fclose(output->stream);
    if (output->temporary)
        remove(output->temporary);
    free(output->path);
    free(output->temporary);
    *output = (pp_output){0};
}
