// The small DR_ packets.
#include "psyq/libgpu/gpu_words.h"

// DR_MODE, DR_TWIN, DR_AREA, DR_OFFSET, DR_STP and DR_PRIO are alike. A word of 0 does nothing.
static void set_two_words(void *packet, uint32_t first, uint32_t second) {
    DR_MODE *p = packet;
    setlen(p, 2);
    p->code[0] = first;
    p->code[1] = second;
}

void SetDrawMode(DR_MODE *p, int on_display, int dither, int tpage, RECT *window) {
    set_two_words(p, _get_mode(on_display, dither, tpage), _get_tw(window));
}

void SetDrawTPage(DR_TPAGE *p, int on_display, int dither, int tpage) {
    setDrawTPage(p, on_display, dither, tpage);
}

void SetTexWindow(DR_TWIN *p, RECT *window) {
    set_two_words(p, _get_tw(window), 0);
}

void SetDrawArea(DR_AREA *p, RECT *area) {
    set_two_words(p, corner_word(GP0_AREA_FROM, area->x, area->y),
                  corner_word(GP0_AREA_TO, area->x + area->w - 1, area->y + area->h - 1));
}

void SetDrawOffset(DR_OFFSET *p, u_short *offset) {
    set_two_words(p, offset_word(offset[0], offset[1]), 0);
}

void SetDrawStp(DR_STP *p, int set_mask) {
    set_two_words(p, command_word(GP0_MASK, set_mask != 0), 0);
}

void SetPriority(void *p, int test_mask, int set_mask) {
    set_two_words(p, command_word(GP0_MASK, (test_mask != 0) << 1 | (set_mask != 0)), 0);
}

void GetDrawMode(DR_MODE *p) {
    set_two_words(p, pp_libgpu_setting(GP0_MODE), pp_libgpu_setting(GP0_WINDOW));
}

void GetTexWindow(DR_TWIN *p) {
    set_two_words(p, pp_libgpu_setting(GP0_WINDOW), 0);
}

void GetDrawArea(DR_AREA *p) {
    set_two_words(p, pp_libgpu_setting(GP0_AREA_FROM), pp_libgpu_setting(GP0_AREA_TO));
}

void GetDrawOffset(DR_OFFSET *p) {
    set_two_words(p, pp_libgpu_setting(GP0_OFFSET), 0);
}

void SetDrawMove(DR_MOVE *p, RECT *from, int x, int y) {
    setlen(p, from->w && from->h ? PP_COUNT(p->code) : 0);
    p->code[0] = command_word(GP0_CLEAR_CACHE, 0);
    p->code[1] = command_word(GP0_COPY, 0);
    p->code[2] = pair_word(from->x, from->y);
    p->code[3] = pair_word(x, y);
    p->code[4] = pair_word(from->w, from->h);
}

void SetDrawLoad(DR_LOAD *p, RECT *rect) {
    enum { MOST_PIXELS = 24 };
    int pixels = rect->w * rect->h;
    bool fits = pixels > 0 && pixels <= MOST_PIXELS;
    setlen(p, fits ? _get_len(rect) : 0);
    p->code[0] = command_word(GP0_UPLOAD, 0);
    p->code[1] = pair_word(rect->x, rect->y);
    p->code[2] = pair_word(rect->w, rect->h);
    if (fits)
        p->p[(pixels + 1) / 2] = command_word(GP0_CLEAR_CACHE, 0);
}
