// Constant tables that the compiler fills from a formula, so that they need no start-up and no RAM.
// PP_TABULATE_N(f, first) is f(first), f(first + 1) and so on: N entries.
#ifndef PP_BASE_TABULATE_H
#define PP_BASE_TABULATE_H

#define PP_TABULATE_4(f, i) f(i), f((i) + 1), f((i) + 2), f((i) + 3)
#define PP_TABULATE_16(f, i)                                                                       \
    PP_TABULATE_4(f, i), PP_TABULATE_4(f, (i) + 4), PP_TABULATE_4(f, (i) + 8),                     \
        PP_TABULATE_4(f, (i) + 12)
#define PP_TABULATE_64(f, i)                                                                       \
    PP_TABULATE_16(f, i), PP_TABULATE_16(f, (i) + 16), PP_TABULATE_16(f, (i) + 32),                \
        PP_TABULATE_16(f, (i) + 48)
#define PP_TABULATE_256(f, i)                                                                      \
    PP_TABULATE_64(f, i), PP_TABULATE_64(f, (i) + 64), PP_TABULATE_64(f, (i) + 128),               \
        PP_TABULATE_64(f, (i) + 192)
#define PP_TABULATE_1024(f, i)                                                                     \
    PP_TABULATE_256(f, i), PP_TABULATE_256(f, (i) + 256), PP_TABULATE_256(f, (i) + 512),           \
        PP_TABULATE_256(f, (i) + 768)

#endif
