#include "handheld/bus.h"

#include "base/bits.h"

// The longest that the card waits for the panel to catch up, before its transfers drain.
enum { MOST_OWED_US = 4000 };

void pp_bus_ask(pp_bus *bus) {
    atomic_store(&bus->asked, atomic_load(&bus->asked) + 1);
}

bool pp_bus_is_lent(pp_bus *bus) {
    return atomic_load(&bus->granted) == atomic_load(&bus->asked);
}

void pp_bus_give_back(pp_bus *bus) {
    atomic_store(&bus->returned, atomic_load(&bus->granted));
}

bool pp_bus_arbitrate(pp_bus *bus, uint32_t now, bool has_work, bool drained) {
    uint32_t elapsed = now - bus->since;
    int32_t passed = elapsed < MOST_OWED_US ? (int32_t)elapsed : MOST_OWED_US;
    bus->since = now;
    bus->owed = pp_clamp(bus->owed + (bus->out ? passed : -passed), 0, MOST_OWED_US);

    unsigned granted = atomic_load(&bus->granted);
    bus->out = atomic_load(&bus->returned) != granted;
    if (bus->out)
        return false;
    if (atomic_load(&bus->asked) == granted || (has_work && bus->owed > 0))
        return true;
    if (drained) {
        bus->out = true;
        atomic_store(&bus->granted, granted + 1);
        if (bus->lent)
            bus->lent(bus->context);
    }
    return false;
}
