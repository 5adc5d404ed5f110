// A bad tag is found when its list is drawn, long after the line that wrote it. So each store to a
// tag is noted: the SDK's macros say so, and accesses.c announces every other store.
#include "psyq/check/tags.h"

#include <stdlib.h>

#include "platform/platform.h"
#include "psyq/check/faults.h"
#include "psyq/check/threads.h"

enum { GRANULE = 256, GRANULES = 1 << 18, WORD = 4 };

static pp_history **table; // open addressing, at most half full
static size_t capacity, count;
// Whether a tag may be near an address, so that most stores cost one look.
static bool has_tags[GRANULES];

// A store is announced before it happens, so what it wrote is read at the next event.
static struct {
    pp_span span;
    pp_site site;
} announced;

pp_moment pp_next_moment(void) {
    static pp_moment now;
    return ++now;
}

static void *allocate(size_t number, size_t size) {
    void *memory = calloc(number, size);
    if (!memory) {
        pp_platform_fatal("the checking build has run out of memory");
    }
    return memory;
}

static pp_history **place_of(uintptr_t address) {
    size_t index = (size_t)(address * 0x9E3779B97F4A7C15ULL >> 32);
    while (table[index &= capacity - 1] && table[index]->address != address) {
        index++;
    }
    return &table[index];
}

static void grow(void) {
    pp_history **old = table;
    size_t old_capacity = capacity, larger = capacity ? capacity * 2 : 4096;
    table = allocate(larger, sizeof(pp_history *));
    capacity = larger;
    for (size_t i = 0; i < old_capacity; i++) {
        if (old[i]) {
            *place_of(old[i]->address) = old[i];
        }
    }
    free(old);
}

pp_history *pp_history_find(uintptr_t address) {
    return has_tags[address / GRANULE % GRANULES] ? *place_of(address) : NULL;
}

pp_history *pp_history_of(uintptr_t address) {
    pp_history *history = pp_history_find(address);
    if (!history) {
        if (++count * 2 > capacity) {
            grow();
        }
        history = allocate(1, sizeof *history);
        history->address = address;
        *place_of(address) = history;
        has_tags[address / GRANULE % GRANULES] = true;
    }
    return history;
}

// The first tag that ends after `from` and starts before `end`.
static pp_history *next_tag(uintptr_t from, uintptr_t end) {
    uintptr_t address = from / WORD * WORD - (sizeof(pp_tag) - WORD);
    while (address < end) {
        bool near = has_tags[address / GRANULE % GRANULES];
        pp_history *history = near ? *place_of(address) : NULL;
        if (history) {
            return history;
        }
        address += near ? WORD : GRANULE - address % GRANULE;
    }
    return NULL;
}

static void note_if_changed(pp_store *store, uintptr_t value) {
    if (!store->moment || store->value != value) {
        *store = (pp_store){announced.site, value, pp_next_moment(), false};
    }
}

void pp_history_catch_up(void) {
    pp_span span = announced.span;
    announced.span = (pp_span){0};
    for (pp_history *history = span.end ? next_tag(span.start, span.end) : NULL; history;
         history = next_tag(history->address + sizeof(pp_tag), span.end)) {
        // In both layouts the link comes first, and the length is the low byte of what follows.
        uintptr_t length = history->address + (sizeof(pp_tag) == WORD ? 3 : sizeof(u_long));
        pp_tag tag;
        if (!pp_check_peek(&tag, history->address, sizeof tag)) {
            return;
        }
        if (span.start < length) {
            note_if_changed(&history->link, getaddr(&tag));
        }
        if (span.start <= length && length < span.end) {
            note_if_changed(&history->length, getlen(&tag));
        }
    }
}

void pp_history_announce(uintptr_t address, size_t size, const void *frame) {
    if (!pp_check_on_game_thread()) {
        return;
    }
    if (announced.span.end) {
        pp_history_catch_up();
    }
    if (size > 0 && next_tag(address, address + size)) {
        announced.site = pp_site_of_frame(frame);
        announced.span = (pp_span){address, address + size};
    }
}

void pp_check_linked(const void *packet) {
    if (pp_check_enter()) {
        pp_history_catch_up();
        pp_history *history = pp_history_of((uintptr_t)packet);
        history->link =
            (pp_store){PP_SITE(), getaddr(packet), pp_next_moment(), history->awaits_insertion};
        history->awaits_insertion = false;
    }
}

void pp_check_sized(const void *packet) {
    if (pp_check_enter()) {
        pp_history_catch_up();
        pp_history_of((uintptr_t)packet)->length =
            (pp_store){PP_SITE(), getlen(packet), pp_next_moment(), false};
    }
}
