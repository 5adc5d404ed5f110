// Ordering tables, and the work area in which packets are made.
#include <string.h>

#include "platform/platform.h"
#include "psyq/libgpu/packet.h"
#include "psyq/libgs/libgs_internal.h"

PACKET *GsOUT_PACKET_P;

void GsSetWorkBase(PACKET *base) {
    GsOUT_PACKET_P = base;
}

PACKET *GsGetWorkBase(void) {
    return GsOUT_PACKET_P;
}

PACKET *pp_gs_work(void) {
    if (!GsOUT_PACKET_P)
        pp_platform_fatal("libgs: there is no work area for packets: call GsSetWorkBase first");
    return aligned_packet(GsOUT_PACKET_P);
}

void pp_gs_sort(GsOT_TAG *entry, const uint32_t *words, size_t count) {
    if (!entry)
        return;
    PACKET *packet = pp_gs_work();
    memcpy(words_of(packet), words, count * sizeof *words);
    GsOUT_PACKET_P = link_packet(entry, packet, words_of(packet) + count);
}

// The console links it to whatever memory lies there, where it is not drawn either.
GsOT_TAG *pp_gs_no_entry(const GsOT *ot, u_long index) {
    static bool said;
    if (!said)
        pp_platform_warn("libgs: the table at %p has %lu entries, so what is sorted at %ld is left "
                         "out. The console would overwrite other memory",
                         (const void *)ot, 1UL << (ot->length & 31), (long)index);
    said = true;
    return NULL;
}

void GsClearOt(u_short offset, u_short point, GsOT *ot) {
    enum { LONGEST = 16 };
    if (!ot->org || ot->length > LONGEST)
        pp_platform_fatal("GsClearOt: the table at %p needs its `org` set, and a `length` of at "
                          "most %d, which counts bits (it has %lu)",
                          (void *)ot, LONGEST, (unsigned long)ot->length);
    int entries = 1 << ot->length;
    ot->offset = offset;
    ot->point = point;
    ot->tag = &ot->org[entries - 1];
    ClearOTagR((OT_TYPE *)ot->org, entries);
}

void GsDrawOt(GsOT *ot) {
    DrawOTag((OT_TYPE *)ot->tag);
}

void GsDrawOtIO(GsOT *ot) {
    DrawOTagIO((OT_TYPE *)ot->tag);
}

static void pass_by(const void *packet) {
    (void)packet;
}

// It warns of one that does not.
static bool list_ends(const void *first, const char *call) {
    return pp_packet_walk(first, pass_by, call);
}

GsOT *GsSortOt(GsOT *from, GsOT *into) {
    GsOT_TAG *entry = entry_of(into, from->point - into->offset);
    if (!entry || !list_ends(from->org, __func__))
        return into;
    void *last = from->org;
    while (!isendprim(last))
        last = nextPrim(last);
    catPrim(last, nextPrim(entry));
    catPrim(entry, from->tag);
    return into;
}

GsOT *GsCutOt(GsOT *from, GsOT *to) {
    pp_tag head = {.addr = PP_END_OF_LIST};
    void *last = &head;
    if (list_ends(from->tag, __func__)) {
        for (void *p = from->tag; (uintptr_t)p != PP_END_OF_LIST; p = nextPrim(p)) {
            if (getlen(p) > 0) {
                catPrim(last, p);
                last = p;
            }
        }
    }
    termPrim(last);
    to->length = 0;
    to->org = NULL;
    to->tag = nextPrim(&head);
    return last == &head ? NULL : to;
}
