// Projecting and sorting lists of ready-made packets: PMD, SMD and RMD.
#include "psyq/libgte/polygon.h"

#include <string.h>

typedef enum sides { FRONT, BOTH, BOTH_BUT_NOT_EDGE_ON } sides;

typedef struct job {
    shape kind;
    const char *vertices; // NULL if each polygon has its own
    void *ot;
    int ot_bits;
    bool second_buffer;
    sides sides;
    int32_t dropping_flags;
    bool clips_screen;
    int width, height;
} job;

static const void *vertex_of(const job *j, const void *corners, int i) {
    if (j->vertices)
        return j->vertices + (int32_t)((const u_long *)corners)[i];
    return (const SVECTOR *)corners + i;
}

static bool is_turned_away(const job *j) {
    if (j->sides == BOTH)
        return false;
    gte_nclip();
    int32_t area = gte_register(PP_GTE_MAC0);
    return j->sides == FRONT ? area <= 0 : area == 0;
}

static bool has_corner_on_screen(const job *j, const DVECTOR xy[]) {
    for (int i = 0; i < corners_of(j->kind); i++)
        if (xy[i].vx >= 0 && xy[i].vx < j->width && xy[i].vy >= 0 && xy[i].vy < j->height)
            return true;
    return false;
}

// A quad is judged by its first three corners, but for the test against the screen.
static void sort_polygon(const job *j, void *packet, const void *corners) {
    DVECTOR xy[4] = {0};
    gte_ldv3(vertex_of(j, corners, 0), vertex_of(j, corners, 1), vertex_of(j, corners, 2));
    gte_rtpt();
    if (gte_register(PP_GTE_FLAG) & j->dropping_flags || is_turned_away(j))
        return;
    gte_stsxy3c(xy);
    if (j->kind & QUAD) {
        gte_ldv0(vertex_of(j, corners, 3));
        gte_rtps();
        gte_stsxy(&xy[3]);
    }
    if (j->clips_screen && !has_corner_on_screen(j, xy))
        return;
    for (int i = 0; i < corners_of(j->kind); i++)
        memcpy(&corner_words(packet, j->kind, i)[POSITION_WORD], &xy[i], sizeof *xy);
    if (j->kind & QUAD)
        gte_avsz4();
    else
        gte_avsz3();
    sort_packet(j->ot, j->ot_bits, packet, j->kind);
}

static void sort_list(const job *j, long *list) {
    const size_t packet = packet_size(j->kind);
    const size_t corners = corners_of(j->kind) * (j->vertices ? sizeof(u_long) : sizeof(SVECTOR));
    char *record = (char *)list + sizeof(u_long);
    for (int left = ((pp_gte_half_ *)list)[0] & 0xFFFF; left > 0; left--) {
        sort_polygon(j, record + (j->second_buffer ? packet : 0), record + 2 * packet);
        record += 2 * packet + corners;
    }
}

static void sort_pmd(shape kind, long *list, const long *vertices, void *ot, int ot_bits,
                     int buffer, int both_sides) {
    const sides both = kind & TEXTURED ? BOTH_BUT_NOT_EDGE_ON : BOTH;
    const job j = {kind,
                   (const char *)vertices,
                   ot,
                   ot_bits,
                   buffer,
                   both_sides ? both : FRONT,
                   .dropping_flags = FLAG_BEHIND | FLAG_TOO_NEAR};
    sort_list(&j, list);
}

#define PMD(kind)                                                                                  \
    void RotPMD_##kind(long *list, void *ot, int ot_bits, int buffer, int both_sides) {            \
        sort_pmd(kind, list, NULL, ot, ot_bits, buffer, both_sides);                               \
    }                                                                                              \
    void RotPMD_SV_##kind(long *list, long *vertices, void *ot, int ot_bits, int buffer,           \
                          int both_sides) {                                                        \
        sort_pmd(kind, list, vertices, ot, ot_bits, buffer, both_sides);                           \
    }

#define CLIPPED(name, kind, sides)                                                                 \
    void name##_SV_##kind(long *list, long *vertices, void *ot, int ot_bits, int buffer,           \
                          int clip_screen, int width, int height, int clip_near) {                 \
        const int32_t flags = FLAG_BEHIND | (clip_near ? FLAG_TOO_NEAR : 0);                       \
        const job j = {kind,  (char *)vertices, ot,    ot_bits, buffer, sides,                     \
                       flags, clip_screen,      width, height};                                    \
        sort_list(&j, list);                                                                       \
    }                                                                                              \
    void name##_##kind(long *list, void *ot, int ot_bits, int buffer, int clip_screen, int width,  \
                       int height, int clip_near) {                                                \
        name##_SV_##kind(list, NULL, ot, ot_bits, buffer, clip_screen, width, height, clip_near);  \
    }

#define CALLS(kind) PMD(kind) CLIPPED(RotSMD, kind, FRONT) CLIPPED(RotRMD, kind, BOTH)

CALLS(F3)
CALLS(FT3)
CALLS(G3)
CALLS(GT3)
CALLS(F4)
CALLS(FT4)
CALLS(G4)
CALLS(GT4)
