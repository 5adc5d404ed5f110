// Ordering tables: clearing, linking and drawing them.
#include "psyq/libgpu/gpu_words.h"
#include "psyq/libgpu/packet.h"

static void link_empty(OT_TYPE *entry, uintptr_t next) {
    *(pp_tag *)entry = (pp_tag){.addr = next};
}

OT_TYPE *ClearOTag(OT_TYPE *ot, int count) {
    PP_CHECK(pp_check_clear_table(ot, count));
    if (count < 1)
        return ot;
    for (int i = 0; i < count - 1; i++)
        link_empty(&ot[i], (uintptr_t)&ot[i + 1]);
    link_empty(&ot[count - 1], PP_END_OF_LIST);
    return &ot[count - 1];
}

OT_TYPE *ClearOTagR(OT_TYPE *ot, int count) {
    PP_CHECK(pp_check_clear_table(ot, count));
    if (count < 1)
        return ot;
    link_empty(ot, PP_END_OF_LIST);
    for (int i = 1; i < count; i++)
        link_empty(&ot[i], (uintptr_t)&ot[i - 1]);
    return ot;
}

static bool draw_list(const void *first, const char *call) {
    PP_CHECK(pp_check_draw_list(first));
    return pp_packet_walk(first, pp_packet_send, call);
}

void DrawOTag(OT_TYPE *first) {
    draw_list(first, __func__);
    pp_libgpu_finished();
}

int DrawOTag2(OT_TYPE *first) {
    return draw_list(first, __func__) ? 0 : -1;
}

void DrawOTagIO(OT_TYPE *first) {
    draw_list(first, __func__);
}

void DrawOTagEnv(OT_TYPE *first, DRAWENV *env) {
    PutDrawEnv(env);
    draw_list(first, __func__);
}

void DrawPrim(void *p) {
    PP_CHECK(pp_check_draw_packet(p));
    pp_packet_send(p);
}

u_long *BreakDraw(void) {
    return NULL;
}

void ContinueDraw(u_long *inserted, u_long *rest) {
    if (inserted)
        draw_list(inserted, __func__);
    if (rest)
        draw_list(rest, __func__);
    pp_libgpu_finished();
}

void AddPrim(void *ot, void *p) {
    addPrim(ot, p);
}

void AddPrims(void *ot, void *first, void *last) {
    addPrims(ot, first, last);
}

void CatPrim(void *first, void *second) {
    catPrim(first, second);
}

void TermPrim(void *p) {
    termPrim(p);
}

void *NextPrim(void *p) {
    return nextPrim(p);
}

int IsEndPrim(void *p) {
    return isendprim(p);
}
