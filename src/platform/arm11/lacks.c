// The parts of the seams that need a desktop's libraries or its debugging aids, or motors.
#include "handheld/hash.h"
#include "platform/run/snapshot.h"
#include "platform/watch.h"
#include "platform/watchdog.h"

bool pp_snapshot_save_sight(pp_sight sight, const char *path, pp_error *error) {
    (void)sight, (void)path;
    return pp_fail(error, "a desktop can save its picture");
}

uint64_t pp_snapshot_hash(const pp_picture *picture) {
    uint64_t hash;
    if (!pp_picture_hash(picture, &hash))
        pp_platform_fatal("only a desktop can hash a picture of under 80 pixels");
    return hash;
}

bool pp_platform_watch(const volatile void *address, size_t size, pp_error *error) {
    (void)address, (void)size;
    return pp_fail(error, "a 3DS gives a program no watchpoints; use a desktop build");
}

void pp_platform_unwatch(const volatile void *address) {
    (void)address;
}

void pp_watchdog_start(uint32_t (*progress)(void)) {
    (void)progress;
}

void pp_platform_rumble(int port, uint8_t small_motor, uint8_t large_motor) {
    (void)port, (void)small_motor, (void)large_motor;
}
