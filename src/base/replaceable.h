// Marks a function of the C library's kind, of which a game may have its own.
#ifndef PP_BASE_REPLACEABLE_H
#define PP_BASE_REPLACEABLE_H

#ifdef _WIN32 // MinGW's linker does not find a weak function in a library
#define PP_REPLACEABLE
#else
#define PP_REPLACEABLE __attribute__((__weak__))
#endif

#endif
