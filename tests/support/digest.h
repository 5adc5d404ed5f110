// Folds a test's many results into one number, to compare with another program's.
#ifndef PP_TEST_DIGEST_H
#define PP_TEST_DIGEST_H

#include <stddef.h>
#include <stdint.h>

void digest_bytes(const void *bytes, size_t size);
void digest_number(int32_t number);
// The first 32 bits of the SHA-256 of all that was folded in since the last call.
uint32_t digest_take(void);

#define assert_digest(expected) assert_int_equal(digest_take(), expected)

#endif
