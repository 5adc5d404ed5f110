// What the engine's tests share.
#ifndef PP_TEST_SCENE_MADE_H
#define PP_TEST_SCENE_MADE_H

#include "formats/pack/writer.h"
#include "scene/pack/store.h"
#include "support/test.h"

#define assert_near(actual, expected, slack)                                                       \
    check_near((double)(actual), (double)(expected), slack, __FILE__, __LINE__)
void check_near(double actual, double expected, double slack, const char *file, int line);

// The file lasts until the next call.
pp_pack_file made_file(pp_pack_writer *writer);

#define ROWS_OF(array)                                                                             \
    ((pp_pack_section){(const uint8_t *)(array), sizeof((array)[0]), PP_COUNT(array)})

#endif
