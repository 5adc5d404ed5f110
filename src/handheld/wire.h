// The seam to a panel: an SPI device with a data/command line. A vendor layer fills it, and so does
// the model. Only scanout's thread calls it.
#ifndef PP_HANDHELD_WIRE_H
#define PP_HANDHELD_WIRE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// What a transaction costs beyond its bytes, in microseconds, by ESP-IDF's guide to its SPI master.
enum { PP_WIRE_POLLED_US = 11, PP_WIRE_QUEUED_US = 26 };
enum { PP_WIRE_MAX_WRITE = 16, PP_WIRE_MAX_QUEUED = 2 };

// Each call that sends returns false if the driver refuses it.
typedef struct pp_wire {
    void *context;
    // A command byte, or with `data` its parameters, sent before it returns. They may lie in flash.
    // It is never called while a transfer is pending.
    bool (*write)(void *context, bool data, const uint8_t *bytes, size_t size);
    // Starts or queues a transfer of data by DMA, and wakes scanout's thread when it is over.
    bool (*queue)(void *context, const uint8_t *bytes, size_t size);
    // How many of those are not over. It does not wait.
    int (*pending)(void *context);
    // Gives up on them, since they are long overdue. Afterwards none is pending.
    void (*abandon)(void *context);
    // Drives the panel's reset pin, low for true. Called only if the board has one.
    void (*reset)(void *context, bool held);
    // Microseconds, which may wrap. The game's thread calls it too.
    uint32_t (*now)(void *context);
} pp_wire;

#endif
