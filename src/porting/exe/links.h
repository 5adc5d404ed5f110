// Votes on which address of one build is which of another.
#ifndef PP_PORTING_EXE_LINKS_H
#define PP_PORTING_EXE_LINKS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct pp_ballot {
    uint32_t address, other; // `other` has had the most votes
    uint32_t agree, against;
} pp_ballot;

// Zeroed, it is empty. Side 0 is the first build's addresses.
typedef struct pp_links {
    pp_ballot *sides[2];
    size_t sizes[2], counts[2];
} pp_links;

// Returns whether that is the first vote for `a`.
bool pp_links_vote(pp_links *links, uint32_t a, uint32_t b);
// The other build's address, if the votes on both agree clearly; or 0.
uint32_t pp_links_across(const pp_links *links, int side, uint32_t address);
uint32_t pp_links_votes(const pp_links *links, int side, uint32_t address);
void pp_links_free(pp_links *links);

#endif
