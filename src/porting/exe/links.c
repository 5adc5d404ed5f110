#include "porting/exe/links.h"

#include <stdlib.h>

#include "porting/exe/exe.h"

enum { FIRST_SIZE = 1024, CLEAR_MAJORITY = 4 };

// The address's ballot, or the empty one where it would go.
static pp_ballot *find(pp_ballot *table, size_t size, uint32_t address) {
    size_t at = (size_t)pp_exe_mix(0, address);
    while (table[at % size].address && table[at % size].address != address)
        at++;
    return &table[at % size];
}

static void grow(pp_links *links, int side) {
    size_t old_size = links->sizes[side], size = old_size ? 4 * old_size : FIRST_SIZE;
    pp_ballot *old = links->sides[side], *table = calloc(size, sizeof *table);
    if (!table)
        abort();
    for (size_t i = 0; i < old_size; i++) {
        if (old[i].address)
            *find(table, size, old[i].address) = old[i];
    }
    free(old);
    links->sides[side] = table;
    links->sizes[side] = size;
}

static bool cast(pp_links *links, int side, uint32_t address, uint32_t other) {
    if (2 * links->counts[side] >= links->sizes[side])
        grow(links, side);
    pp_ballot *ballot = find(links->sides[side], links->sizes[side], address);
    bool first = !ballot->address;
    links->counts[side] += first;
    if (first)
        *ballot = (pp_ballot){address, other, 1, 0};
    else if (ballot->other == other)
        ballot->agree++;
    else if (++ballot->against > ballot->agree)
        *ballot = (pp_ballot){address, other, 1, ballot->agree + ballot->against - 1};
    return first;
}

bool pp_links_vote(pp_links *links, uint32_t a, uint32_t b) {
    cast(links, 1, b, a);
    return cast(links, 0, a, b);
}

static pp_ballot look_up(const pp_links *links, int side, uint32_t address) {
    return links->sides[side] ? *find(links->sides[side], links->sizes[side], address)
                              : (pp_ballot){0};
}

uint32_t pp_links_across(const pp_links *links, int side, uint32_t address) {
    pp_ballot there = look_up(links, side, address), back = look_up(links, !side, there.other);
    return back.other == address && there.agree >= CLEAR_MAJORITY * there.against &&
                   back.agree >= CLEAR_MAJORITY * back.against
               ? there.other
               : 0;
}

uint32_t pp_links_votes(const pp_links *links, int side, uint32_t address) {
    return look_up(links, side, address).agree;
}

void pp_links_free(pp_links *links) {
    free(links->sides[0]);
    free(links->sides[1]);
}
