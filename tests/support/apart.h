// Running a part of a test in a process of its own: for what ends a program, and what is said once.
#ifndef PP_TEST_APART_H
#define PP_TEST_APART_H

#include "support/test.h"

// Fails unless the function, which may use assertions, ends with `status` and has printed `words`
// exactly once, on either stream. Returning is status 0.
#define assert_says_once(function, status, words)                                                  \
    test_assert_says_once(function, status, words, __FILE__, __LINE__)

void test_assert_says_once(void (*function)(void), int status, const char *words, const char *file,
                           int line);

#endif
