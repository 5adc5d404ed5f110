// An overrun lands on something that is no packet, on a packet of another type, or on a like one.
// Types show the first two. The last shows only in the order of the additions, or in their table.
#include "psyq/check/pools.h"

#include <stdio.h>

#include "platform/platform.h"
#include "psyq/check/tables.h"

enum { MAX_DECLARED = 1024, FULL_POOLS = 16, NEAR_STEPS = 512, FAR_STEPS = 16384 };

static pp_span declared[MAX_DECLARED];
static size_t declared_count;

// The pools whose last packet was taken most lately.
static struct full_pool {
    pp_home home;
    uint32_t site_hash;
    const pp_table *earlier_table; // the one that this packet was in before
    pp_moment moment;
} full_pools[FULL_POOLS];

static bool overlap(pp_span a, pp_span b) {
    return a.start < b.end && b.start < a.end;
}

void pp_check_declare_pool(const void *start, size_t size) {
    pp_span pool = {(uintptr_t)start, (uintptr_t)start + size};
    for (size_t i = declared_count; i-- > 0;) {
        if (declared[i].start == pool.start || overlap(declared[i], pool)) {
            declared[i] = declared[--declared_count];
        }
    }
    if (size > 0 && declared_count == MAX_DECLARED) {
        pp_platform_fatal("pp_declare_pool: a game may have %d pools at once", MAX_DECLARED);
    }
    if (size > 0) {
        declared[declared_count++] = pool;
    }
}

// Of the declared pools that overlap a span, the one that starts last.
static const pp_span *declared_in(pp_span span) {
    const pp_span *found = NULL;
    for (const pp_span *pool = declared; pool < declared + declared_count; pool++) {
        found = overlap(*pool, span) && (!found || pool->start > found->start) ? pool : found;
    }
    return found;
}

static size_t size_of(pp_span span) {
    return (size_t)(span.end - span.start);
}

// Looks back through the variable for an array of packets of this size, of which the address would
// be an element if the array went on. It writes which element into `words`.
static bool find_origin(const pp_spot *spot, uintptr_t address, size_t size, size_t steps,
                        pp_name *words) {
    for (uintptr_t at = address - size; steps-- > 0 && at >= spot->block.start && at < address;
         at -= size) {
        pp_spot origin = pp_spot_in(&spot->block, at, size);
        if (origin.kind == PP_SPOT_PACKET && origin.array.end && origin.array.end <= address &&
            size_of(origin.element) == size) {
            snprintf(words->text, sizeof words->text, "element %zu of %.*s, which has %zu",
                     (size_t)(address - origin.array.start) / size, origin.array_name_length,
                     origin.name, size_of(origin.array) / size);
            return true;
        }
        // The rest of this array is no likelier.
        if (origin.kind != PP_SPOT_OTHER && origin.array.end) {
            at -= (at - origin.array.start) / size * size;
        }
    }
    return false;
}

static void judge_typed(const pp_spot *spot, uintptr_t address, size_t size, const pp_site *site) {
    bool words = spot->kind == PP_SPOT_WORDS;
    bool fits = spot->kind != PP_SPOT_OTHER &&
                address + size <= (words ? spot->array.end : spot->element.end);
    bool natural = size == sizeof(pp_tag) || size_of(spot->element) == (words ? 1 : size);
    pp_name origin;
    if (fits && natural) {
        return;
    }
    if (size > sizeof(pp_tag) &&
        find_origin(spot, address, size, fits ? NEAR_STEPS : FAR_STEPS, &origin)) {
        pp_check_fail(PP_RULE_POOL, site, "this packet is %s. It lies on %s", origin.text,
                      spot->name);
    } else if (!fits && words) {
        pp_check_fail(PP_RULE_POOL, site, "this packet at %s runs %zu bytes past the array's end",
                      spot->name, (size_t)(address + size - spot->array.end));
    } else if (!fits) {
        pp_check_fail(PP_RULE_POOL, site,
                      "this packet of %zu bytes lies on %s, which is no place for one", size,
                      spot->name);
    }
}

// Where a heap block or an arena has a declared pool, every packet in it must be in one.
static void judge_undeclared(pp_span arena, uintptr_t address, const pp_site *site) {
    const pp_span *before = declared_in((pp_span){arena.start, address});
    if (before) {
        pp_check_fail(PP_RULE_POOL, site,
                      "this packet starts %zu bytes past the end of a declared pool of %zu",
                      (size_t)(address - before->end), size_of(*before));
    } else if (declared_in(arena)) {
        pp_check_fail(PP_RULE_POOL, site, "this packet lies before its block's declared pools");
    }
}

static bool is_as_before(const pp_home *home, uintptr_t address, size_t size, uint32_t site_hash) {
    bool same_memory = home->is_static || home->site_hash == site_hash;
    bool same_size =
        size == home->packet_size || (home->is_bytes && address + size <= home->pool.end);
    return home->packet_size && same_memory && same_size;
}

void pp_check_home(pp_history *packet, size_t size, const pp_site *site) {
    uintptr_t address = packet->address;
    const pp_span *pool = declared_in((pp_span){address, address + 1});
    if (pool) {
        packet->home = (pp_home){.pool = *pool};
        if (address + size > pool->end) {
            pp_check_fail(PP_RULE_POOL, site,
                          "this packet runs %zu bytes past the end of a declared pool of %zu",
                          (size_t)(address + size - pool->end), size_of(*pool));
        }
        return;
    }
    uint32_t site_hash = pp_site_hash(site);
    if (is_as_before(&packet->home, address, size, site_hash)) {
        return;
    }
    pp_spot spot = pp_spot_at(address, size);
    pp_span block = {spot.block.start, spot.block.start + spot.block.size};
    packet->home = (pp_home){
        .packet_size = size,
        .site_hash = site_hash,
        .is_static = spot.block.kind == PP_BLOCK_STATIC,
        .is_bytes = spot.kind == PP_SPOT_WORDS,
        .pool = spot.array,
        .stack_variable = spot.block.kind == PP_BLOCK_STACK ? block : (pp_span){0},
        .earlier_owners = spot.earlier_owners,
        .field = spot.field,
    };
    if (spot.kind != PP_SPOT_UNTYPED) {
        judge_typed(&spot, address, size, site);
    }
    if (spot.kind == PP_SPOT_UNTYPED || spot.kind == PP_SPOT_WORDS) {
        judge_undeclared(spot.kind == PP_SPOT_WORDS ? spot.array : block, address, site);
    }
}

void pp_check_owner(const pp_history *packet, size_t size, uintptr_t entry, const pp_site *site) {
    if (!overlap(packet->home.earlier_owners, (pp_span){entry, entry + 1}) || !pp_table_at(entry)) {
        return;
    }
    pp_spot spot = pp_spot_at(packet->address, size);
    pp_name origin;
    if (size > sizeof(pp_tag) && find_origin(&spot, packet->address, size, FAR_STEPS, &origin)) {
        pp_check_fail(PP_RULE_POOL, site, "this packet is %s. It lies on %s", origin.text,
                      spot.name);
    }
}

static bool has_overrun(const struct full_pool *full, const pp_history *packet, uintptr_t entry,
                        const pp_site *site) {
    if (full->home.is_bytes) {
        return true;
    }
    if (full->site_hash != pp_site_hash(site)) {
        return false;
    }
    if (full->home.field != packet->home.field || !full->home.packet_size) {
        return true;
    }
    // The next row of the same field may be more of a grid, or the other frame's pool. It is the
    // latter if its packets went to another table, while the full pool's went to this one.
    const pp_table *table = pp_table_at(entry), *its_table = pp_table_at(packet->added.value);
    return table && its_table && its_table != table && full->earlier_table == table;
}

void pp_check_walk(const pp_history *packet, size_t size, uintptr_t entry, const pp_site *site) {
    static size_t full_count;
    for (const struct full_pool *full = full_pools; full < full_pools + FULL_POOLS; full++) {
        if (full->home.pool.end == packet->address && full->moment > pp_tables_last_cleared() &&
            has_overrun(full, packet, entry, site)) {
            pp_check_fail(
                PP_RULE_POOL, site,
                "this packet follows the last of a full pool, which was %s. It lies on %s",
                pp_check_name(full->home.pool.end - size).text,
                pp_check_name(packet->address).text);
        }
    }
    // A short row is one thing's own packets, and no pool.
    if (packet->address + size == packet->home.pool.end && size_of(packet->home.pool) >= 8 * size) {
        full_pools[full_count++ % FULL_POOLS] = (struct full_pool){
            packet->home, pp_site_hash(site), pp_table_at(packet->added.value), pp_next_moment()};
    }
}
