#include "psyq/check/tables.h"

#include "psyq/check/faults.h"
#include "psyq/check/threads.h"

// A game has a few. Beyond this many, the one that was cleared longest ago is forgotten.
enum { MAX_TABLES = 64, NEAR = 0x10000 * sizeof(pp_tag) };

static pp_table tables[MAX_TABLES];
static size_t table_count;
static pp_moment last_cleared;

const pp_table *pp_table_at(uintptr_t address) {
    const pp_table *found = NULL;
    for (const pp_table *table = tables; table < tables + table_count; table++) {
        if (address >= table->entries.start && address < table->entries.end &&
            (!found || table->cleared > found->cleared)) {
            found = table;
        }
    }
    return found;
}

pp_moment pp_tables_last_cleared(void) {
    return last_cleared;
}

static void check_fits(pp_span entries, const pp_site *site) {
    pp_spot spot = pp_spot_at(entries.start, sizeof(pp_tag));
    bool is_array = spot.array.end && (spot.kind == PP_SPOT_PACKET || spot.kind == PP_SPOT_WORDS);
    if (!is_array || entries.end <= spot.array.end) {
        return;
    }
    pp_check_fail(PP_RULE_TABLE_SIZE, site, "this clears %zu entries, and %.*s has room for %zu",
                  (size_t)(entries.end - entries.start) / sizeof(pp_tag), spot.array_name_length,
                  spot.name, (size_t)(spot.array.end - entries.start) / sizeof(pp_tag));
}

static pp_table *place_for(pp_span entries, const pp_site *site) {
    pp_table *oldest = tables;
    for (pp_table *table = tables; table < tables + table_count; table++) {
        if (table->entries.start == entries.start && table->entries.end == entries.end) {
            return table;
        }
        oldest = table->cleared < oldest->cleared ? table : oldest;
    }
    check_fits(entries, site);
    return table_count < MAX_TABLES ? &tables[table_count++] : oldest;
}

void pp_check_clear_table(const void *table, int count) {
    if (!pp_check_enter() || count < 1) {
        return;
    }
    pp_history_catch_up();
    pp_site site = PP_SITE();
    pp_span entries = {(uintptr_t)table, (uintptr_t)table + (size_t)count * sizeof(pp_tag)};
    last_cleared = pp_next_moment();
    *place_for(entries, &site) = (pp_table){entries, last_cleared};
    // With a history each, the stores that follow are noted as any others are.
    for (uintptr_t entry = entries.start; entry < entries.end; entry += sizeof(pp_tag)) {
        pp_history_of(entry);
    }
}

// An entry that was set up by hand leads to the end, to its neighbour or to a known tag.
static bool has_a_sound_link(uintptr_t entry) {
    pp_tag tag;
    return pp_check_peek(&tag, entry, sizeof tag) &&
           (isendprim(&tag) || getaddr(&tag) == entry - sizeof tag ||
            getaddr(&tag) == entry + sizeof tag || pp_history_find(getaddr(&tag)));
}

void pp_check_entry(uintptr_t entry, const pp_site *site) {
    if (pp_history_find(entry) || has_a_sound_link(entry)) {
        return;
    }
    const pp_table *table = NULL;
    for (const pp_table *other = tables; other < tables + table_count; other++) {
        table = other->cleared == last_cleared ? other : table;
    }
    intptr_t offset = table ? (intptr_t)(entry - table->entries.start) : NEAR;
    if (offset > -(intptr_t)NEAR && offset < NEAR && offset % (intptr_t)sizeof(pp_tag) == 0) {
        pp_check_fail(PP_RULE_TABLE_SIZE, site,
                      "this adds to %s, which no ClearOTag has cleared. It would be entry %ld of "
                      "the last table, which has %zu",
                      pp_check_name(entry).text, (long)(offset / (intptr_t)sizeof(pp_tag)),
                      (size_t)(table->entries.end - table->entries.start) / sizeof(pp_tag));
    }
}
