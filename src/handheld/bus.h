// The SPI bus that the panel and the card share. Scanout owns it, and lends it once its own
// transfers have drained. While both have work, each gets about half of the time. Round each of the
// card's transactions:
//
//     pp_bus_ask(&bus);  wake scanout;  while (!pp_bus_is_lent(&bus)) sleep until `lent` is called;
//     the transaction;   pp_bus_give_back(&bus);  wake scanout;
#ifndef PP_HANDHELD_BUS_H
#define PP_HANDHELD_BUS_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>

// Zeroed, it is ready. It must lie in SRAM, as everything with atomics must.
typedef struct pp_bus {
    void (*lent)(void *context); // called on scanout's thread, to wake the card's; may be NULL
    void *context;
    atomic_uint asked, granted, returned; // counts of the card's turns

    // Scanout's alone.
    bool out;
    uint32_t since;
    int32_t owed; // microseconds that the panel may go on for, though the card asks
} pp_bus;

// For one thread at a time.
void pp_bus_ask(pp_bus *bus);
bool pp_bus_is_lent(pp_bus *bus);
void pp_bus_give_back(pp_bus *bus);

// For scanout, at each step: whether it may start a transfer now.
bool pp_bus_arbitrate(pp_bus *bus, uint32_t now, bool has_work, bool drained);

#endif
