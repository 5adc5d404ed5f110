#include "psyq/libgpu/packet.h"

#include <string.h>

#include "base/packed.h"
#include "platform/platform.h"
#include "psyq/console/video.h"
#include "psyq/libgpu/gpu_words.h"

// The longest packet that MargePrim makes: the GPU's queue holds no more.
enum { MERGE_LIMIT = 16 };

static const uint8_t *body_of(const void *packet) {
    return (const uint8_t *)packet + sizeof(pp_tag);
}

static bool is_primitive(uint32_t word) {
    return word >> 24 >= GP0_FIRST_PRIMITIVE && word >> 24 < GP0_COPY;
}

static bool is_setting(uint32_t word) {
    return word >> 24 >= GP0_MODE && word >> 24 <= GP0_MASK;
}

// How many of a body's first words have a 64-bit slot each. The rest are packed.
static size_t slots_in(const uint8_t *body, size_t count) {
    if (sizeof(u_long) == sizeof(uint32_t) || count < 2 || is_primitive(pp_word_at(body)))
        return 0;
    if (pp_word_at(body) >> 24 == GP0_UPLOAD)
        return count < 3 ? count : 3;
    uint32_t second = pp_word_at(body + sizeof(uint32_t));
    return is_setting(pp_word_at(body)) && (is_setting(second) || is_primitive(second)) ? 0 : count;
}

static void copy_body(const uint8_t *body, size_t count, uint32_t *words) {
    size_t slots = slots_in(body, count);
    for (size_t i = 0; i < slots; i++)
        words[i] = pp_word_at(body + i * sizeof(u_long));
    memcpy(words + slots, body + slots * sizeof(u_long), (count - slots) * sizeof *words);
}

#ifdef PP_LAYOUT_CONSOLE

static bool is_merged(const void *packet) {
    (void)packet;
    return false;
}

size_t pp_packet_words(const void *packet, uint32_t words[PP_PACKET_MAX_WORDS]) {
    copy_body(body_of(packet), getlen(packet), words);
    return getlen(packet);
}

// The second's tag becomes a command that does nothing.
static void merge(void *first, void *second, size_t total) {
    setlen(first, total);
    memset(second, 0, sizeof(pp_tag));
}

// A game may pass a link that it has made into a console's pointer.
static const pp_tag *start_of_list(const void *first) {
    uintptr_t address = (uintptr_t)first;
    return (const pp_tag *)(address >> 24 == 0x80 ? address & PP_END_OF_LIST : address);
}

#else

// A wide tag cannot pass for a word of the packet before it. So a merged packet is a chain of
// parts, and above the total that getlen shows, `len` holds a part's own length and the distance to
// the next.
enum { OWN_LENGTH_SHIFT = 8, DISTANCE_SHIFT = 16, DISTANCE_LIMIT = 0xFFFF };

static size_t distance_to_next_part(const void *part) {
    return pp_bits(((const pp_tag *)part)->len, DISTANCE_SHIFT, 16);
}

static bool is_merged(const void *packet) {
    return distance_to_next_part(packet) != 0;
}

size_t pp_packet_words(const void *packet, uint32_t words[PP_PACKET_MAX_WORDS]) {
    size_t total = getlen(packet), count = 0;
    for (const uint8_t *part = packet; count < total; part += distance_to_next_part(part)) {
        size_t own = is_merged(part) ? pp_bits(((const pp_tag *)part)->len, OWN_LENGTH_SHIFT, 8)
                                     : getlen(part);
        own = pp_min(own, total - count);
        copy_body(body_of(part), own, words + count);
        count += own;
        if (!is_merged(part) || count == total)
            break;
        words[count++] = 0; // where the console has the next part's tag
    }
    return count;
}

static void merge(void *first, void *second, size_t total) {
    uint8_t *last = first;
    while (is_merged(last) && last + distance_to_next_part(last) != second)
        last += distance_to_next_part(last);
    uintptr_t distance = (uintptr_t)second - (uintptr_t)last;
    if (distance == 0 || distance > DISTANCE_LIMIT) {
        pp_platform_warn("MargePrim: the packet at %p does not follow the one at %p", second,
                         first);
        return;
    }
    if (!is_merged(last))
        ((pp_tag *)last)->len |= (u_long)getlen(last) << OWN_LENGTH_SHIFT | distance
                                                                                << DISTANCE_SHIFT;
    ((pp_tag *)first)->len += total - getlen(first);
}

static const pp_tag *start_of_list(const void *first) {
    return first;
}

#endif

int MargePrim(void *first, void *second) {
    size_t total = getlen(first) + 1 + getlen(second);
    if (total > MERGE_LIMIT)
        return -1;
    merge(first, second, total);
    return 0;
}

static void send_copy(const void *packet) {
    uint32_t words[PP_PACKET_MAX_WORDS];
    pp_video_write_gp0(words, pp_packet_words(packet, words));
}

void (*pp_packet_filter)(const void *packet);

void pp_packet_send(const void *packet) {
    if (pp_packet_filter)
        pp_packet_filter(packet);
    else if (is_merged(packet) || slots_in(body_of(packet), getlen(packet)) > 0)
        send_copy(packet);
    else
        pp_video_write_gp0(body_of(packet), getlen(packet));
}

// Steps over a run of empty entries that ClearOTag or ClearOTagR linked, in the direction `step`.
// Most of a table is such runs. Comparing a link does not wait for memory, as following it would.
static inline const pp_tag *skip_empty(const pp_tag *entry, int step) {
    uintptr_t at = (uintptr_t)entry, stride = step * sizeof *entry;
    for (;;) {
        const pp_tag *tag = (const pp_tag *)at;
        if ((tag->addr ^ (at + stride)) | tag->len)
            return tag;
        at += stride;
    }
}

static bool give_up(const char *call, const void *first, const char *fault, const void *packet) {
    // It would come again at every frame.
    static const char *said;
    if (said != fault)
        pp_platform_warn("%s: the ordering table at %p %s %p; the rest is not drawn. A build with "
                         "POCKETPORT_CHECKS names the line at fault",
                         call, first, fault, packet);
    said = fault;
    return false;
}

bool pp_packet_walk(const void *first, void (*visit)(const void *packet), const char *call) {
    // Brent's test for a loop: remember a packet, and do so again after twice as many.
    const pp_tag *remembered = NULL, *before = NULL;
    uint32_t steps = 0;
    for (const pp_tag *packet = start_of_list(first); (uintptr_t)packet != PP_END_OF_LIST;
         packet = nextPrim(packet)) {
        if (!packet)
            return give_up(call, first, "has a null link in the packet at", before);
        if (packet == remembered)
            return give_up(call, first, "loops, as when a primitive is added twice, at", packet);
        steps++;
        if ((steps & (steps - 1)) == 0)
            remembered = packet;
        if (packet->len == 0)
            packet = skip_empty(packet, packet->addr < (uintptr_t)packet ? -1 : 1);
        if (packet->len != 0)
            visit(packet);
        before = packet;
    }
    return true;
}
