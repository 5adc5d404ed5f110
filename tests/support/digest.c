#include "support/digest.h"

#include <sha2.h>
#include <stdbool.h>

static SHA2_CTX context;
static bool started;

void digest_bytes(const void *bytes, size_t size) {
    if (!started)
        SHA256Init(&context);
    started = true;
    SHA256Update(&context, bytes, size);
}

void digest_number(int32_t number) {
    digest_bytes(&number, sizeof number);
}

uint32_t digest_take(void) {
    uint8_t sum[SHA256_DIGEST_LENGTH];
    digest_bytes("", 0);
    SHA256Final(sum, &context);
    started = false;
    return (uint32_t)sum[0] << 24 | sum[1] << 16 | sum[2] << 8 | sum[3];
}
