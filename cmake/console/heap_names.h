// Gives C++ the console layout's heap. C has it by macros, which <cstdlib> would undefine.
#pragma GCC system_header

#include <stddef.h>

extern "C" {
void *malloc(size_t size) throw() __asm__("pp_console_malloc");
void *calloc(size_t count, size_t size) throw() __asm__("pp_console_calloc");
void *realloc(void *pointer, size_t size) throw() __asm__("pp_console_realloc");
void free(void *pointer) throw() __asm__("pp_console_free");
}
