// Errors as values: a function that can fail returns false and leaves a sentence for a person.
#ifndef PP_BASE_ERROR_H
#define PP_BASE_ERROR_H

#include <stdbool.h>

#ifdef __MINGW32__ // where `printf` would mean Microsoft's dialect
#define PP_PRINTF(string, first) __attribute__((__format__(__gnu_printf__, string, first)))
#else
#define PP_PRINTF(string, first) __attribute__((__format__(__printf__, string, first)))
#endif

typedef struct pp_error {
    char message[1024];
} pp_error;

void pp_error_set(pp_error *error, const char *format, ...) PP_PRINTF(2, 3);
// Puts "CONTEXT: " ahead of the message, as a caller does that knows the file's name.
void pp_error_prefix(pp_error *error, const char *format, ...) PP_PRINTF(2, 3);

// The same two as expressions that are false, for `return pp_fail(error, ...)`.
#define pp_fail(...) (pp_error_set(__VA_ARGS__), false)
#define pp_fail_in(...) (pp_error_prefix(__VA_ARGS__), false)

#endif
