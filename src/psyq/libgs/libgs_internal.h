// What libgs's files share.
#ifndef PP_PSYQ_LIBGS_INTERNAL_H
#define PP_PSYQ_LIBGS_INTERNAL_H

#include <libgs.h>
#include <stdbool.h>

#include "psyq/libgpu/gpu_words.h"

// The bits of a drawing command.
enum {
    RAW = 0x01,
    BLENDED = 0x02,
    TEXTURED = 0x04,
    QUAD = 0x08,
    SHADED = 0x10,
    POLYGON = 0x20,
    LINE = 0x40,
    SPRITE = GP0_TILE | TEXTURED,
    FAMILY = 0xE0,
    FIXED_SIZE = 0x18, // a rectangle with neither bit has a word for its size
};

enum { FLIP_DOWN = 1, FLIP_ACROSS = 2, NO_CELL = 0xFFFF, RGB_BITS = 0xFFFFFF };

// screen.c
// What a 2D sort adds to every point. It is 0 if the GPU adds the origin.
extern DVECTOR pp_gs_shift;
// The corner of the buffer that the coming swap will make active, and the GPU's offset for it.
DVECTOR pp_gs_next_corner(void);
DVECTOR pp_gs_next_offset(void);

// table.c
// Warns that a table has no such entry, and gives NULL.
GsOT_TAG *pp_gs_no_entry(const GsOT *ot, u_long index);

static inline GsOT_TAG *entry_of(const GsOT *ot, u_long index) {
    return index >> (ot->length & 31) ? pp_gs_no_entry(ot, index) : &ot->org[index];
}

static inline PACKET *aligned_packet(void *at) {
    return (PACKET *)at + (-(uintptr_t)at & (sizeof(u_long) - 1));
}

static inline size_t packet_size(size_t words) {
    return sizeof(pp_tag) +
           (words * sizeof(uint32_t) + sizeof(u_long) - 1) / sizeof(u_long) * sizeof(u_long);
}

static inline uint32_t *words_of(PACKET *packet) {
    return (uint32_t *)(packet + sizeof(pp_tag));
}

// Links a packet whose words stop at `end`, and gives the place for the next.
static inline PACKET *link_packet(void *entry, PACKET *packet, const uint32_t *end) {
    size_t words = end - words_of(packet);
    setlen(packet, words);
    addPrim(entry, packet);
    return packet + packet_size(words);
}

// The work area's next packet. A game that has set no work base is ended.
PACKET *pp_gs_work(void);
// Copies words into a packet in the work area, and links it. A NULL entry takes nothing.
void pp_gs_sort(GsOT_TAG *entry, const uint32_t *words, size_t count);

// sprite.c
// A rectangle of a texture, and the flags of what it belongs to.
typedef struct pp_gs_patch {
    uint32_t attribute, rgb;
    int u, v, w, h;
    uint16_t tpage, clut;
    uint16_t flips;   // for a quad
    uint16_t mirrors; // for a rectangle: the GPU's own, which read back from the first texel
} pp_gs_patch;

// Each sorts it at full size with its corner at x, y. At the page's edge, a quad's texels either
// wrap or are stretched by one.
void pp_gs_sort_rectangle(GsOT_TAG *entry, const pp_gs_patch *patch, int x, int y);
void pp_gs_sort_upright_quad(GsOT_TAG *entry, const pp_gs_patch *patch, int x, int y, bool wraps);
// Its corners are points of the screen, in a Z.
void pp_gs_sort_turned_quad(GsOT_TAG *entry, const pp_gs_patch *patch, const uint32_t corners[4]);
// Scales, and then turns about z.
MATRIX pp_gs_turn(int32_t rotate, short scalex, short scaley);

static inline uint32_t page_of(uint32_t attribute, uint16_t tpage) {
    return (tpage & 0x1F) | pp_bits(attribute, 28, 2) << 5 | pp_bits(attribute, 24, 2) << 7;
}

// libgs's 2D drawing always dithers.
static inline uint32_t mode_word(uint32_t page) {
    return _get_mode(0, 1, page);
}

static inline uint32_t blend_bit(uint32_t attribute) {
    return attribute & GsALON ? BLENDED : 0;
}

// light.c
void pp_gs_reset_lights(void);

// view.c
// Makes GsIDMATRIX and GsIDMATRIX2, for the screen's size.
void pp_gs_reset_matrices(void);
// A vector's length, rounded as SquareRoot0 does.
int64_t pp_gs_length(int32_t x, int32_t y, int32_t z);

#endif
