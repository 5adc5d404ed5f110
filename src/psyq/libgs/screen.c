// The two buffers, with their clip and origin.
#include <libapi.h>
#include <libetc.h>

#include "psyq/libgs/libgs_internal.h"

enum { PAL_TOP_MARGIN = 24, DEFAULT_NEAR_CLIP = 10 };

DRAWENV GsDRAWENV;
DISPENV GsDISPENV;
pp_gte_long HWD0, VWD0;
RECT CLIP2;
_GsPOSITION POSITION;
short PSDIDX;
u_long PSDCNT = 1;
short PSDBASEX[2], PSDBASEY[2];
pp_gte_long GsCLIP3near, GsCLIP3far;
DVECTOR pp_gs_shift;

static DVECTOR corners[2];
static bool gpu_adds_origin;

static DVECTOR active_corner(void) {
    return corners[PSDIDX != 0];
}

DVECTOR pp_gs_next_corner(void) {
    return corners[PSDIDX == 0];
}

DVECTOR pp_gs_next_offset(void) {
    DVECTOR corner = pp_gs_next_corner();
    return gpu_adds_origin ? (DVECTOR){corner.vx + POSITION.offx, corner.vy + POSITION.offy}
                           : (DVECTOR){0, 0};
}

void GsInitGraph2(u_short width, u_short height, u_short mode, u_short dither,
                  u_short true_colour) {
    GsDRAWENV.tpage = 0;
    GsDRAWENV.dtd = dither;
    GsDRAWENV.dfe = GsDRAWENV.isbg = 0;
    GsDISPENV.disp.w = width;
    GsDISPENV.disp.h = height;
    GsDISPENV.isinter = mode & GsINTER;
    GsDISPENV.isrgb24 = true_colour;
    gpu_adds_origin = mode & GsOFSGPU;

    HWD0 = width;
    VWD0 = height;
    CLIP2 = (RECT){0, 0, width, height};
    POSITION = (_GsPOSITION){0, 0};
    PSDBASEX[0] = PSDBASEX[1] = PSDBASEY[0] = PSDBASEY[1] = 0;
    PSDCNT = 1;
    pp_gs_reset_matrices();
    pp_gs_reset_lights();
}

void GsInitGraph(u_short width, u_short height, u_short mode, u_short dither, u_short true_colour) {
    ResetGraph((mode & GsRESET3) == GsRESET3 ? 3 : 0);
    GsDRAWENV.ofs[0] = GsDRAWENV.ofs[1] = 0;
    GsDRAWENV.tw = (RECT){0, 0, 0, 0};
    GsDISPENV = (DISPENV){.screen.y = GetVideoMode() == MODE_PAL ? PAL_TOP_MARGIN : 0};
    GsInitGraph2(width, height, mode, dither, true_colour);
    PutDispEnv(&GsDISPENV);
    InitGeom();
    SetFarColor(0, 0, 0);
    SetGeomOffset(0, 0);
    PSDIDX = 0;
    GsSetDrawBuffClip();
    GsSetDrawBuffOffset();
}

void GsInit3D(void) {
    GsSetOrign(HWD0 / 2, VWD0 / 2);
    GsSetDrawBuffOffset();
    GsSetNearClip(DEFAULT_NEAR_CLIP);
    GsSetFarClip(ZRESOLUTION);
    GsSetLightMode(GsLMODE_NORMAL);
}

void GsSetNearClip(long depth) {
    GsCLIP3near = depth;
}

void GsSetFarClip(long depth) {
    GsCLIP3far = depth;
}

void GsDefDispBuff2(u_short x0, u_short y0, u_short x1, u_short y1) {
    corners[0] = (DVECTOR){x0, y0};
    corners[1] = (DVECTOR){x1, y1};
    for (int i = 0; i < 2; i++) {
        PSDBASEX[i] = gpu_adds_origin ? 0 : corners[i].vx;
        PSDBASEY[i] = gpu_adds_origin ? 0 : corners[i].vy;
    }
}

void GsDefDispBuff(u_short x0, u_short y0, u_short x1, u_short y1) {
    GsDefDispBuff2(x0, y0, x1, y1);
    GsSetDrawBuffClip();
    GsSetDrawBuffOffset();
}

void GsSwapDispBuff(void) {
    GsDISPENV.disp.x = active_corner().vx;
    GsDISPENV.disp.y = active_corner().vy;
    PutDispEnv(&GsDISPENV);
    SetDispMask(1);
    GsIncFrame();
    GsSetDrawBuffClip();
    GsSetDrawBuffOffset();
}

int GsGetActiveBuff(void) {
    return PSDIDX;
}

DRAWENV *GsSetClip2(RECT *clip) {
    DVECTOR corner = active_corner();
    GsDRAWENV.clip = (RECT){corner.vx + clip->x, corner.vy + clip->y, clip->w, clip->h};
    return &GsDRAWENV;
}

void GsSetClip(RECT *clip) {
    PutDrawEnv(GsSetClip2(clip));
}

void GsSetClip2D(RECT *clip) {
    CLIP2 = *clip;
}

void GsSetDrawBuffClip(void) {
    GsSetClip(&CLIP2);
}

void GsSetOffset(long x, long y) {
    if (gpu_adds_origin) {
        pp_gs_shift = (DVECTOR){0, 0};
        GsDRAWENV.ofs[0] = active_corner().vx + (short)x;
        GsDRAWENV.ofs[1] = active_corner().vy + (short)y;
        PutDrawEnv(&GsDRAWENV);
    } else {
        // What is sorted now is drawn after the swap.
        DVECTOR corner = pp_gs_next_corner();
        pp_gs_shift = (DVECTOR){corner.vx + (short)x, corner.vy + (short)y};
        SetGeomOffset(pp_gs_shift.vx, pp_gs_shift.vy);
    }
}

void GsSetOrign(long x, long y) {
    POSITION = (_GsPOSITION){x, y};
}

void GsSetDrawBuffOffset(void) {
    GsSetOffset(POSITION.offx, POSITION.offy);
}

// As in the DR_ packets, each word has a u_long.
typedef struct fill_packet {
    O_TAG;
    u_long code[3];
} fill_packet;

void GsSortClear(u_char r, u_char g, u_char b, GsOT *ot) {
    static fill_packet fills[2];
    fill_packet *fill = &fills[PSDIDX != 0];
    fill->code[0] = colour_word(GP0_FILL, r, g, b);
    fill->code[1] = pair_word(active_corner().vx, active_corner().vy);
    fill->code[2] = pair_word(GsDISPENV.isrgb24 ? HWD0 * 3 / 2 : HWD0, VWD0);
    setlen(fill, PP_COUNT(fill->code));
    addPrim(ot->tag, fill);
}

void GsClearDispArea(u_char r, u_char g, u_char b) {
    ClearImage(&(RECT){active_corner().vx, active_corner().vy, HWD0, VWD0}, r, g, b);
}

void GsInitVcount(void) {
    SetRCnt(RCntCNT1, UINT16_MAX, RCntMdNOINTR);
    StartRCnt(RCntCNT1);
}

long GsGetVcount(void) {
    return GetRCnt(RCntCNT1);
}

void GsClearVcount(void) {
    ResetRCnt(RCntCNT1);
}
