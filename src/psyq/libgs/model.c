// TMD models: mapping and linking them, and handing each run of primitives to its routine.
#include <string.h>

#include "platform/platform.h"
#include "psyq/console/console.h"
#include "psyq/libgs/run.h"

enum { MAPPED = 1, LONGEST_RUN = UINT16_MAX };

u_long GsMATE_C, GsLMODE, GsLIGNR, GsLIOFF, GsNDIV, GsTON, GsZOVER, GsBACKC, GsTRATE, GsDISPON;
_GsFCALL GsFCALL4, GsFCALL5;

static pp_tmd_place mapped(const struct TMD_STRUCT *first, const struct TMD_STRUCT *object,
                           pp_tmd_place offset) {
    uintptr_t address = (uintptr_t)first + (uintptr_t)offset;
    return (pp_tmd_place)(sizeof offset == sizeof address ? address : address - (uintptr_t)object);
}

void GsMapModelingData(u_long *flags) {
    uint32_t *header = (uint32_t *)flags;
    if (header[0] & MAPPED)
        return;
    header[0] |= MAPPED;
    struct TMD_STRUCT *first = (struct TMD_STRUCT *)(header + 2);
    for (struct TMD_STRUCT *object = first; object < first + header[1]; object++) {
        object->vertop = mapped(first, object, object->vertop);
        object->nortop = mapped(first, object, object->nortop);
        object->primtop = mapped(first, object, object->primtop);
    }
}

static bool is_polygon(unsigned kind) {
    return (kind & FAMILY) == POLYGON;
}

// As on the console, the mode alone says whether there are normals, and the flag for two sides is
// not read.
static unsigned kind_of(uint32_t header) {
    unsigned kind = header >> 24 & ~BLENDED;
    bool may_grade = is_polygon(kind) && !(kind & (TEXTURED | UNLIT));
    return may_grade && header >> 16 & GsTMDFlagGRD ? kind | GRADED : kind;
}

// 0 for a kind that there is not.
static int words_in(unsigned kind) {
    return is_polygon(kind) ? parts_of(kind).words : pp_tmd_mark_words(kind);
}

void GsLinkObject4(u_long objects, GsDOBJ2 *object, int index) {
    struct TMD_STRUCT *tmd = (struct TMD_STRUCT *)objects + index;
    object->tmd = (u_long *)tmd;
    uint32_t *primitive = pp_tmd_address(tmd, tmd->primtop), *run = primitive;
    for (uint32_t i = 0, count = 0; i < tmd->primn; i++) {
        int words = words_in(kind_of(*primitive));
        if (words == 0) {
            pp_platform_warn("GsLinkObject4: primitive %u of object %d has the mode %02x, which no "
                             "TMD has; it and the rest are not drawn",
                             (unsigned)i, index, (unsigned)(*primitive >> 24));
            return;
        }
        if (*primitive >> 16 != *run >> 16 || count == LONGEST_RUN)
            run = primitive, count = 0;
        *(uint16_t *)run = ++count;
        primitive += words;
    }
}

void GsLinkObject5(u_long objects, GsDOBJ5 *object, int index) {
    GsDOBJ2 linked;
    GsLinkObject4(objects, &linked, index);
    object->tmd = linked.tmd;
    object->attribute = 0;
}

// A walk over a linked object's runs.
typedef struct walk {
    pp_tmd_run run;
    uint32_t left;
} walk;

static walk start_walk(const u_long *object) {
    const struct TMD_STRUCT *tmd = (const struct TMD_STRUCT *)object;
    if (!tmd)
        pp_platform_fatal("libgs: an object has no model: call GsLinkObject4 or 5 on it first");
    return (walk){.run = {.primitives = pp_tmd_address(tmd, tmd->primtop),
                          .vertices = pp_tmd_address(tmd, tmd->vertop),
                          .normals = pp_tmd_address(tmd, tmd->nortop)},
                  .left = tmd->primn};
}

static bool next_run(walk *w) {
    pp_tmd_run *run = &w->run;
    run->primitives += run->count * words_in(run->kind);
    w->left -= run->count;
    if (w->left == 0)
        return false;
    uint16_t count = *run->primitives;
    run->kind = kind_of(*run->primitives);
    run->count = count < w->left ? count : w->left;
    return run->count > 0 && words_in(run->kind) > 0;
}

// As on the console, a run's preset packets follow two words: its mode, and its length.
typedef struct preset_head {
    u_long mode, count;
} preset_head;

static PACKET *after_preset(const pp_tmd_run *run, PACKET *room) {
    return room + sizeof(preset_head) + (size_t)2 * run->count * pp_tmd_preset_size(run->kind);
}

u_long *GsPresetObject(GsDOBJ5 *object, u_long *start) {
    PACKET *room = aligned_packet(start);
    object->packet = (u_long *)room;
    for (walk w = start_walk(object->tmd); next_run(&w);) {
        if (!is_polygon(w.run.kind))
            continue;
        *(preset_head *)room = (preset_head){command_word(*w.run.primitives >> 24, 0), w.run.count};
        pp_tmd_preset(&w.run, room + sizeof(preset_head));
        room = after_preset(&w.run, room);
    }
    return (u_long *)room;
}

static pp_tmd_routine routine_for(const _GsFCALL *t, const pp_tmd_run *run) {
    const pp_tmd_routine(*const lit[])[3] = {t->f3, t->tf3, t->f4, t->tf4,
                                             t->g3, t->tg3, t->g4, t->tg4};
    const pp_tmd_routine *const unlit[] = {t->nf3, t->ntf3, t->nf4, t->ntf4,
                                           t->ng3, t->ntg3, t->ng4, t->ntg4};
    const pp_tmd_routine *const graded[] = {t->f3g, t->f4g, t->g3g, t->g4g};
    unsigned shape = (run->kind & (SHADED | QUAD | TEXTURED)) / TEXTURED;
    return run->kind & GRADED  ? graded[shape / 2][run->light]
           : run->kind & UNLIT ? unlit[shape][run->cut == CUT]
                               : lit[shape][run->cut == CUT][run->light];
}

static PACKET *call_routine(const _GsFCALL *table, const pp_tmd_run *run, PACKET *out) {
    pp_tmd_routine routine = routine_for(table, run);
    void *primitives = (void *)run->primitives;
    VERT *vertices = (VERT *)run->vertices;
    u_long *scratch = (u_long *)run->scratch;
    if (!routine) {
        PP_UNSUPPORTED("GsFCALL%c has no routine for the mode %02x at [%d][%d]; it is not drawn",
                       table == &GsFCALL4 ? '4' : '5', run->kind & 0xFF, run->cut == CUT,
                       run->light);
        return out;
    }
    if (run->kind & UNLIT)
        return ((pp_tmd_unlit *)routine)(primitives, vertices, out, run->count, run->shift, run->ot,
                                         scratch);
    return ((pp_tmd_lit *)routine)(primitives, vertices, (VERT *)run->normals, out, run->count,
                                   run->shift, run->ot, scratch);
}

static void take_attribute(uint32_t attribute) {
    GsMATE_C = pp_bits(attribute, 0, 3);
    GsLMODE = pp_bits(attribute, 3, 2);
    GsLIGNR = (attribute & GsLLMOD) != 0;
    GsLIOFF = (attribute & GsLOFF) != 0;
    GsNDIV = pp_bits(attribute, 9, 3);
    GsTON = (attribute & GsALON) != 0;
}

u_long pp_tmd_light_mode(void) {
    return GsLIGNR ? GsLMODE : (u_long)GsLIGHT_MODE;
}

// For a preset object, the mode with both fog and shine has neither.
static pp_tmd_light light_for(const GsDOBJ5 *object) {
    u_long mode = object->packet ? pp_tmd_light_mode() : pp_tmd_light_mode() & GsLMODE_FOG;
    return GsLIOFF ? LIGHT_OFF : mode == GsLMODE_FOG ? FOGGED : LIT;
}

static PACKET *sort_run(const _GsFCALL *table, const pp_tmd_run *run, PACKET *out) {
    return table ? call_routine(table, run, out) : pp_tmd_sort_polygons(run, out);
}

// `table` is NULL for the usual routines, and `object->packet` for the work area.
static void sort_object(const GsDOBJ5 *object, const _GsFCALL *table, GsOT *ot, int shift,
                        u_long *scratch) {
    if (object->attribute & GsDOFF)
        return;
    take_attribute(object->attribute);
    u_long head[] = {GsNDIV, HWD0, VWD0};
    if (table && scratch && GsNDIV)
        memcpy(scratch, head, sizeof head);
    walk w = start_walk(object->tmd);
    pp_tmd_run *run = &w.run;
    run->light = light_for(object);
    run->shift = shift;
    run->ot = ot;
    run->scratch = table && scratch ? scratch : head;
    for (PACKET *room = (PACKET *)object->packet; next_run(&w);) {
        if (!is_polygon(run->kind)) {
            GsOUT_PACKET_P = pp_tmd_sort_marks(run, pp_gs_work());
            continue;
        }
        run->cut = GsNDIV && !(run->kind & GRADED) ? CUT : room ? PRESET : WHOLE;
        if (run->cut == PRESET)
            sort_run(table, run,
                     room + sizeof(preset_head) + (PSDIDX ? pp_tmd_preset_size(run->kind) : 0));
        else
            GsOUT_PACKET_P = sort_run(table, run, pp_gs_work());
        room = room ? after_preset(run, room) : NULL;
    }
}

void GsSortObject4(GsDOBJ2 *object, GsOT *ot, int shift, u_long *scratch) {
    sort_object(&(GsDOBJ5){.attribute = object->attribute, .tmd = object->tmd}, NULL, ot, shift,
                scratch);
}

void GsSortObject4J(GsDOBJ2 *object, GsOT *ot, int shift, u_long *scratch) {
    sort_object(&(GsDOBJ5){.attribute = object->attribute, .tmd = object->tmd}, &GsFCALL4, ot,
                shift, scratch);
}

void GsSortObject5(GsDOBJ5 *object, GsOT *ot, int shift, u_long *scratch) {
    sort_object(object, NULL, ot, shift, scratch);
}

void GsSortObject5J(GsDOBJ5 *object, GsOT *ot, int shift, u_long *scratch) {
    sort_object(object, &GsFCALL5, ot, shift, scratch);
}
