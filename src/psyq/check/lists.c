// Checks a packet as it is added, and a whole list before it is drawn.
#include <inttypes.h>
#include <sanitizer/asan_interface.h>

#include "psyq/check/commands.h"
#include "psyq/check/faults.h"
#include "psyq/check/pools.h"
#include "psyq/check/stages.h"
#include "psyq/check/tables.h"
#include "psyq/check/threads.h"

enum { LONGEST_ENTRY = 1 << 16 };

// The line that gave a field the value that it has. If no store that was seen did, it is
// `otherwise`, and a note on the report says where the field was last right.
static const pp_site *blame(const pp_store *store, uintptr_t value, const pp_site *otherwise) {
    if (store->moment && store->value == value) {
        return &store->site;
    }
    if (store->moment) {
        pp_check_note(&store->site,
                      "the tag was last seen set here, and a direct store to a static "
                      "variable has changed it since");
    }
    return otherwise;
}

// Whether the packets of one entry, up to the next entry, include this one.
static bool entry_leads_to(uintptr_t entry, uintptr_t packet) {
    const pp_table *table = pp_table_at(entry);
    pp_tag tag;
    uintptr_t at = entry;
    for (int steps = 0; steps < LONGEST_ENTRY && pp_history_find(at); steps++) {
        if (!pp_check_peek(&tag, at, sizeof tag)) {
            break;
        }
        at = getaddr(&tag);
        if (at == packet || (table && at >= table->entries.start && at < table->entries.end)) {
            return at == packet;
        }
    }
    return false;
}

static void check_is_free(const pp_history *packet, uintptr_t entry, const pp_site *site) {
    const pp_store *added = &packet->added;
    const pp_table *table = pp_table_at(added->value);
    if (!added->moment || (table && table->cleared > added->moment)) {
        return;
    }
    // Once drawn, a packet is free for another table, though this one still leads to it.
    bool drawn = packet->drawn > added->moment;
    bool same_table = table && table == pp_table_at(entry);
    if ((same_table || !drawn) && entry_leads_to(added->value, packet->address)) {
        pp_check_note(&added->site,
                      drawn
                          ? "it was added here, and the table has been drawn but not cleared since"
                          : "it was first added here");
        pp_check_fail(PP_RULE_TWICE, site, "this adds %s, which is already in a list",
                      pp_check_name(packet->address).text);
    }
}

static void add_one(pp_history *packet, uintptr_t entry, const pp_site *site) {
#ifdef PP_LAYOUT_CONSOLE
    if (packet->address >= PP_END_OF_LIST) {
        pp_check_fail(PP_RULE_BROKEN, site,
                      "this packet at %#" PRIxPTR " is beyond the 24 bits of a link: it is not "
                      "static, on the game's stack or from malloc",
                      packet->address);
    }
#endif
    size_t size = pp_least_packet_size(packet->address);
    pp_check_home(packet, size, site);
    pp_check_owner(packet, size, entry, site);
    pp_check_walk(packet, size, entry, site);
    check_is_free(packet, entry, site);
    packet->added = (pp_store){*site, entry, pp_next_moment(), false};
}

void pp_check_add(const void *entry, const void *first, const void *last) {
    if (!pp_check_enter()) {
        return;
    }
    pp_history_catch_up();
    pp_site site = PP_SITE();
    pp_tag tag;
    if (!pp_check_peek(&tag, (uintptr_t)entry, sizeof tag) || !first || !last) {
        return; // the fault that follows says more
    }
    pp_check_entry((uintptr_t)entry, &site);
    add_one(pp_history_of((uintptr_t)first), (uintptr_t)entry, &site);

    // If the entry's link is bad, the line that is about to copy it is innocent.
    pp_history *tail = pp_history_of((uintptr_t)last);
    tail->inherited_link = getaddr(&tag);
    pp_history *head = pp_history_of((uintptr_t)entry);
    tail->inherited_from = head->link;
    head->awaits_insertion = true;
}

// A walk along one list.
typedef struct walk {
    pp_moment moment;
    pp_site site;
    const pp_history *sound; // the last tag that the game is known to have meant as one
} walk;

static uintptr_t link_of(const pp_history *history) {
    return getaddr(history->address);
}

// The store that chose where a tag leads: its own, or the one that addPrim copied.
static const pp_store *author_of_link(const pp_history *tag) {
    bool copied =
        tag->added.moment && tag->inherited_from.moment && tag->inherited_link == link_of(tag);
    return copied ? &tag->inherited_from : &tag->link;
}

static bool was_meant(const pp_history *history) {
    return history->link.moment || history->length.moment || history->added.moment;
}

// A packet that was linked by hand, or as the middle of a chain, was never added.
static const pp_site *user_of(const pp_history *packet) {
    return packet->added.moment  ? &packet->added.site
           : packet->link.moment ? &packet->link.site
                                 : NULL;
}

static void report_link(const walk *list, const char *fault) {
    const pp_history *from = list->sound;
    if (!from) {
        pp_check_fail(PP_RULE_BROKEN, &list->site, "this list was never cleared, or starts at %s",
                      fault);
        return;
    }
    uintptr_t link = link_of(from);
    const pp_site *culprit = blame(author_of_link(from), link, &list->site);
    pp_check_fail(PP_RULE_BROKEN, culprit, "the link of %s is %#" PRIxPTR ", which leads to %s",
                  pp_check_name(from->address).text, link, fault);
}

static bool has_left_the_stack(const pp_history *packet) {
    pp_span variable = packet->home.stack_variable;
    if (!variable.end || !packet->added.moment) {
        return false;
    }
    pp_block now = pp_block_near(variable.start);
    return now.start != variable.start || now.size != variable.end - variable.start;
}

// Whether there is still a tag to read at the address. If not, it has been reported.
static bool check_exists(const walk *list, uintptr_t address) {
    const pp_history *packet = pp_history_find(address);
    const pp_site *adder = packet && packet->added.moment ? &packet->added.site : NULL;
    pp_tag tag;
    if (address % sizeof(uint32_t) == 0 && pp_check_peek(&tag, address, sizeof tag)) {
        bool poisoned = __asan_region_is_poisoned((void *)address, sizeof tag) != NULL;
        if (adder && (poisoned || has_left_the_stack(packet))) {
            pp_check_note(&list->site, "its list is drawn here");
            pp_check_fail(PP_RULE_LIFETIME, adder,
                          "this packet is freed or out of scope before it is drawn");
            return false;
        }
        if (!poisoned) {
            return true;
        }
    }
    const pp_stage *stage = pp_check_unloaded_stage_at(address);
    if (stage) {
        pp_check_note_unloading(stage);
        pp_check_fail(PP_RULE_STAGE, adder ? adder : &list->site,
                      "this packet belongs to stage '%s', which is unloaded before it is drawn",
                      stage->name);
    } else {
        report_link(list, "no packet");
    }
    return false;
}

// A link that changed unseen is the likeliest to have closed a loop, and then the latest.
static pp_moment suspicion_of(const pp_history *tag) {
    const pp_store *author = author_of_link(tag);
    return author->value != link_of(tag) ? UINT64_MAX : author->is_insertion ? 0 : author->moment;
}

static void report_loop(const walk *list, const pp_history *start) {
    const pp_history *latest = start, *at = start;
    size_t length = 0;
    do {
        latest = suspicion_of(at) > suspicion_of(latest) ? at : latest;
        at = pp_history_of(link_of(at));
        length++;
    } while (at != start);
    pp_check_fail(PP_RULE_LOOP, blame(author_of_link(latest), link_of(latest), &list->site),
                  "linking %s to %s closes a loop of %zu", pp_check_name(latest->address).text,
                  pp_check_name(link_of(latest)).text, length);
}

static void report_length(const walk *list, const pp_history *packet, const char *fault) {
    unsigned length = getlen(packet->address);
    const pp_site *user = user_of(packet);
    pp_check_fail(PP_RULE_LENGTH, blame(&packet->length, length, user ? user : &list->site),
                  "%s has a length of %u words, but %s", pp_check_name(packet->address).text,
                  length, fault);
}

// `user` is the line that put the packet to use, if one is known.
static bool check_packet(const walk *list, pp_history *packet, const pp_site *user) {
    if (user) {
        pp_check_home(packet, pp_least_packet_size(packet->address), user);
    }
    pp_name fault;
    if (pp_packet_length_is_right(packet->address, &fault)) {
        return true;
    }
    if (list->sound && list->sound != packet) {
        report_link(list, "no packet");
    } else {
        report_length(list, packet, fault.text);
    }
    return false;
}

// No tag of a list lies among the words of one of its packets.
static void check_overlaps(const walk *list, uintptr_t first) {
    for (uintptr_t at = first; at != PP_END_OF_LIST; at = getaddr(at)) {
        uintptr_t body = at + sizeof(pp_tag), end = body + getlen(at) * sizeof(uint32_t);
        for (uintptr_t word = body; word < end; word += sizeof(uint32_t)) {
            const pp_history *other = pp_history_find(word);
            if (other && other->drawn == list->moment) {
                report_length(list, pp_history_of(at),
                              "another packet of its list starts within them");
                break;
            }
        }
    }
}

void pp_check_draw_list(const void *start) {
    if (!pp_check_enter()) {
        return;
    }
    pp_history_catch_up();
    walk list = {pp_next_moment(), PP_SITE(), NULL};
    uintptr_t first = (uintptr_t)start;
#ifdef PP_LAYOUT_CONSOLE
    first = first >> 24 == 0x80 ? first & PP_END_OF_LIST : first; // as libgpu takes it
#endif
    for (uintptr_t at = first; at != PP_END_OF_LIST; at = getaddr(at)) {
        if (!check_exists(&list, at)) {
            return;
        }
        pp_history *packet = pp_history_of(at);
        if (packet->drawn == list.moment) {
            report_loop(&list, packet);
            return;
        }
        packet->drawn = list.moment;
        list.sound = was_meant(packet) ? packet : list.sound;
        if (getlen(at) > 0 && !check_packet(&list, packet, user_of(packet))) {
            return;
        }
    }
    check_overlaps(&list, first);
}

void pp_check_draw_packet(const void *packet) {
    pp_tag tag;
    if (!pp_check_enter() || !pp_check_peek(&tag, (uintptr_t)packet, sizeof tag)) {
        return;
    }
    pp_history_catch_up();
    walk list = {pp_next_moment(), PP_SITE(), NULL};
    check_packet(&list, pp_history_of((uintptr_t)packet), &list.site);
}
