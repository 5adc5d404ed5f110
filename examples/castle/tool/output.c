#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

Output open_output(const char *format, ...) {
    Output output;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(output.path, sizeof output.path, format, arguments);
    va_end(arguments);
    if (length >= PATH_SIZE)
        fail(NULL, "%s: the path is too long", output.path);
    snprintf(output.temporary, sizeof output.temporary, "%s.part", output.path);
    output.file = fopen(output.temporary, "wb");
    if (!output.file)
        fail(NULL, "%s: %s", output.path, strerror(errno));
    return output;
}

void close_output(Output *output) {
    bool failed = ferror(output->file);
    if (fclose(output->file) != 0 || failed || rename(output->temporary, output->path) != 0)
        fail(NULL, "%s: %s", output->path, strerror(errno));
}

void put_little(Output *output, int bytes, uint32_t value) {
    for (int i = 0; i < bytes; i++)
        fputc((int)(value >> 8 * i & 0xFF), output->file);
}

void put_big(Output *output, int bytes, uint32_t value) {
    for (int i = bytes - 1; i >= 0; i--)
        fputc((int)(value >> 8 * i & 0xFF), output->file);
}

void put_zeros(Output *output, int bytes) {
    for (int i = 0; i < bytes; i++)
        fputc(0, output->file);
}
