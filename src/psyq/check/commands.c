#include "psyq/check/commands.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>

#include "psyq/check/faults.h"
#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/packet.h"

typedef struct command {
    const char *name;
    size_t words; // for a polyline or an upload, the fewest
} command;

static bool is_primitive(uint32_t word) {
    return word >> 24 >= GP0_FIRST_PRIMITIVE && word >> 24 < GP0_COPY;
}

static bool is_polyline(uint32_t word) {
    return word >> 29 == 2 && pp_bits(word, 27, 1);
}

// The GPU passes over these. A merged packet has one where its second part's tag was.
static bool does_nothing(uint32_t word) {
    return word >> 29 == 0 && word >> 24 != GP0_CLEAR_CACHE && word >> 24 != GP0_FILL;
}

static command command_of(uint32_t word) {
    // By the code less its two low bits, which are blending and shading.
    static const command primitives[] = {
        {"POLY_F3", 4},  {"POLY_FT3", 7}, {"POLY_F4", 5},   {"POLY_FT4", 9}, {"POLY_G3", 6},
        {"POLY_GT3", 9}, {"POLY_G4", 8},  {"POLY_GT4", 12}, {"LINE_F2", 3},  {"LINE_F2", 3},
        {"LINE_F3", 4},  {"LINE_F4", 4},  {"LINE_G2", 4},   {"LINE_G2", 4},  {"LINE_G3", 5},
        {"LINE_G4", 5},  {"TILE", 3},     {"SPRT", 4},      {"TILE_1", 2},   {"SPRT_1", 3},
        {"TILE_8", 2},   {"SPRT_8", 3},   {"TILE_16", 2},   {"SPRT_16", 3},
    };
    if (is_primitive(word)) {
        return primitives[((word >> 24) - GP0_FIRST_PRIMITIVE) / 4];
    }
    switch (word >> 29 << 5) {
    case GP0_COPY:
        return (command){"move", 4};
    case GP0_UPLOAD:
        return (command){"upload", 3};
    case GP0_DOWNLOAD:
        return (command){"download", 3};
    default:
        return word >> 24 == GP0_FILL ? (command){"fill", 3} : (command){"setting", 1};
    }
}

// How many words the first command takes, which may be more than there are.
static size_t words_taken(const uint32_t *words, size_t count) {
    size_t taken = command_of(words[0]).words;
    if (is_polyline(words[0])) {
        size_t step = pp_bits(words[0], 28, 1) ? 2 : 1;
        while (taken <= count && (words[taken - 1] & 0xF000F000) != 0x50005000) {
            taken += step;
        }
    } else if (words[0] >> 29 << 5 == GP0_UPLOAD && count >= taken) {
        taken += ((words[2] & 0xFFFF) * (size_t)(words[2] >> 16) + 1) / 2;
    }
    return taken;
}

typedef struct head {
    pp_tag tag;
    uint32_t word;
} head;

size_t pp_least_packet_size(uintptr_t packet) {
    head start;
    if (!pp_check_peek(&start, packet, sizeof start.tag + sizeof start.word)) {
        return sizeof(pp_tag);
    }
    size_t length = getlen(&start.tag), words = command_of(start.word).words;
    if (is_primitive(start.word) && length >= words) {
        return sizeof(pp_tag) + (is_polyline(start.word) ? length : words) * sizeof(uint32_t);
    }
    bool is_setting = start.word >> 24 >= GP0_MODE && start.word >> 24 <= GP0_MASK;
    return sizeof(pp_tag) + (is_setting && length <= 2 ? length * sizeof(u_long) : 0);
}

bool pp_packet_length_is_right(uintptr_t packet, pp_name *fault) {
    size_t count = getlen(packet);
    uint32_t words[PP_PACKET_MAX_WORDS];
    const char *body = (const char *)packet + sizeof(pp_tag);
    const char *stop = __asan_region_is_poisoned((void *)body, count * sizeof *words);
    if (stop) {
        snprintf(fault->text, sizeof fault->text, "its memory ends after %zu",
                 (size_t)(stop - body) / sizeof *words);
        return false;
    }
    count = pp_packet_words((const void *)packet, words);
    uint32_t last = 0;
    size_t end_of_last = 0;
    for (size_t at = 0; at < count;) {
        uint32_t word = words[at];
        at += words_taken(words + at, count - at);
        // What follows a primitive directly, and is cut short, is not a command of the game's.
        if (!does_nothing(word) && !(at > count && is_primitive(last))) {
            last = word;
            end_of_last = at;
        }
    }
    if (end_of_last == count || (end_of_last < count && !is_primitive(last))) {
        return true;
    }
    snprintf(fault->text, sizeof fault->text, "its %s (code %#04x) needs %s%zu",
             command_of(last).name, (unsigned)(last >> 24),
             is_polyline(last) && end_of_last > count ? "at least " : "", end_of_last);
    return false;
}
