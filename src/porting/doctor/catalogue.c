// Which names are the SDK's. Whether we have one is for our headers to say, so nothing needs to be
// taken out of here when one is added.
#include <fnmatch.h>

#include "base/bits.h"
#include "porting/doctor/exam.h"

// Shell patterns: for whole families where a game is unlikely to use the prefix, and otherwise for
// the names that we lacked among those of PsyQ 4.7.
static const struct {
    const char *owner, *patterns;
} families[] = {
    {"of libhmd", "GsU_* Gs*Unit Gs*UNIT* GsARGUNIT_* GsSEQ GsSEH GsRVIEWUNIT"},
    {"of libgs", "Gs[A-Z]* _Gs[A-Z]* dmyGs* TMD_P_* GPU_COM_* PSDBASE[XY] PSDOFS[XY] PSDCNT PSDIDX "
                 "HWD0 VWD0"},
    {"of the GTE's macros", "gte_*"},
    {"of libgte",
     "Clip[34][FG] Clip[34][FG][TP] Clip[34][FG]TP InitClip EVECTOR EigenMatrix PhongLine "
     "Rot[PRS]MD_* Rot[A-Z]*_nom Normal[A-Z]*_nom RotColorMatDpq RotMesh* SubPol[34] SPOL POL[34] "
     "Divide[FG][34] Divide[FG]T[34] RCpoly* pers_map read_opz read_otz read_rgb[012_]* read_sxsy* "
     "read_sz[012x] read_sz_fifo? store_rgb[012_]* store_sxsy*"},
    {"of libgpu", "GetDrawEnv2"},
    {"of libapi", "ReturnFromException SysClearRCnt SysToT PAD_init PAD_dr"},
    {"of libetc", "DMACallback"},
    {"of libcomb", "COMB_CTRL_* COMB_MODE_* COMB_STAT_*"},
    {"of libcd", "Cd[A-Z]* Cdl[A-Z]* CD_[a-z]*"},
    {"of libds", "Ds[A-Z]* Dsl[A-Z]*"},
    {"of libpress", "DecDCT* EncSPU* ENCSPU*"},
    {"of libspu", "Spu[A-Z]* _Spu[A-Z]* _spu_* SPU_ST_*"},
    {"of libsnd", "Ss[A-Z]* _Ss[A-Z]* dmy_Ss* SSSKIP_* SndRegisterAttr SndVoiceStats SndVolume2"},
    {"of libgun", "InitGUN RemoveGUN SelectGUN StartGUN StopGUN Pad*Gun"},
    {"of libmcx", "Mcx[A-Z]*"},
    {"of mcgui", "McGui* MCGUI_*_FONT"},
    {"of psyz", "Psyz_* Psyz[A-Z]*"},
};

// Not those such as memory.h and kernel.h, of which games have their own.
static const char headers[] =
    "libapi.h libcard.h libcd.h libcomb.h libds.h libetc.h libgpu.h libgs.h libgte.h libgun.h "
    "libhmd.h libmath.h libmcrd.h libmcx.h libpad.h libpress.h libsio.h libsn.h libsnd.h libspu.h "
    "libtap.h mcgui.h gtemac.h gtenom.h gtereg*.h inline_[acnos].h r3000.h romio.h overlay_sdl3*.h";

static bool matches(const char *patterns, const char *name) {
    for (; *patterns; patterns += strspn(patterns, " ")) {
        size_t length = strcspn(patterns, " ");
        if (patterns[0] == name[0]) {
            char pattern[32];
            snprintf(pattern, sizeof pattern, "%.*s", (int)length, patterns);
            if (fnmatch(pattern, name, 0) == 0)
                return true;
        }
        patterns += length;
    }
    return false;
}

bool pp_sdk_has_header(const char *name) {
    return matches(headers, name);
}

const char *pp_sdk_owner(const char *name) {
    for (size_t i = 0; i < PP_COUNT(families); i++) {
        if (matches(families[i].patterns, name))
            return families[i].owner;
    }
    return NULL;
}

bool pp_sdk_runs_a_program(const char *name) {
    return matches("Exec LoadExec CdReadExec DsReadExec", name);
}
