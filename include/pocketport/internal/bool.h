// The public headers' truth value. They avoid <stdbool.h>, since many games define their own
// `bool`.
#ifndef POCKETPORT_INTERNAL_BOOL_H
#define POCKETPORT_INTERNAL_BOOL_H

#ifdef __cplusplus
typedef bool pp_bool;
#else
typedef _Bool pp_bool;
#endif

#endif
