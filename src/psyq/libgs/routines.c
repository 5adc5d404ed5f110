// The routines that games put in GsFCALL4 and GsFCALL5. A name says a kind and how to sort it.
#include "platform/platform.h"
#include "psyq/libgs/run.h"

enum { SHINY_MODE = GsMATE / GsFOG };

// What a name's first part stands for.
static const pp_tmd_cut GsTMDfast = WHOLE, GsPrst = PRESET, GsTMDdiv = CUT, GsA4div = CUT_TO_SIZE;

#define LIT_ARGUMENTS                                                                              \
    void *primitives, VERT *vertices, VERT *normals, PACKET *out, int count, int shift, GsOT *ot,  \
        u_long *scratch
#define UNLIT_ARGUMENTS                                                                            \
    void *primitives, VERT *vertices, PACKET *out, int count, int shift, GsOT *ot, u_long *scratch

static PACKET *sort_as(pp_tmd_cut cut, unsigned kind, pp_tmd_light light, LIT_ARGUMENTS) {
    bool later = light >= SHINY || cut == CUT_TO_SIZE;
    // Shine also needs its light mode.
    if (light == SHINY && pp_tmd_light_mode() != SHINY_MODE)
        light = LIT;
    if (light == SHINY_FOGGED && pp_tmd_light_mode() != (SHINY_MODE | GsLMODE_FOG))
        light = FOGGED;
    pp_tmd_run run = {kind,  light, cut, primitives, vertices, normals,
                      count, shift, ot,  later,      scratch};
    return pp_tmd_sort_polygons(&run, out);
}

// A dummy's other arguments end here, unused.
static PACKET *ask_for(const char *routine, bool *asked, PACKET *out, ...) {
    if (!*asked)
        pp_platform_log("%s", routine);
    *asked = true;
    return out;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define REAL(prefix, name, kind, light, arguments, normals)                                        \
    PACKET *prefix##name(arguments) {                                                              \
        return sort_as(prefix, POLYGON | (kind), light, primitives, vertices, normals, out, count, \
                       shift, ot, scratch);                                                        \
    }
#define DUMMY(prefix, name, kind, light, arguments, normals)                                       \
    PACKET *dmy##prefix##name(arguments) {                                                         \
        static bool asked;                                                                         \
        return ask_for(#prefix #name, &asked, out, primitives, vertices, normals, count, shift,    \
                       ot, scratch);                                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define EACH_LIGHT(make, prefix, name, kind)                                                       \
    make(prefix, name##L, kind, LIT, LIT_ARGUMENTS, normals)                                       \
        make(prefix, name##LFG, kind, FOGGED, LIT_ARGUMENTS, normals)                              \
            make(prefix, name##NL, kind, LIGHT_OFF, LIT_ARGUMENTS, normals)

// `t` is T or nothing.
#define PLAIN_AND_UNLIT(make, prefix, t, name, kind)                                               \
    EACH_LIGHT(make, prefix, t##name, kind)                                                        \
    make(prefix, t##N##name, (kind) | UNLIT, LIGHT_OFF, UNLIT_ARGUMENTS, NULL)

#define SHAPE_OF(make, prefix, name, kind)                                                         \
    PLAIN_AND_UNLIT(make, prefix, , name, kind)                                                    \
    PLAIN_AND_UNLIT(make, prefix, T, name, (kind) | TEXTURED)

#define SHINY_PAIR(name, kind)                                                                     \
    REAL(GsTMDfast, name##M, kind, SHINY, LIT_ARGUMENTS, normals)                                  \
    REAL(GsTMDfast, name##MFG, kind, SHINY_FOGGED, LIT_ARGUMENTS, normals)

#define WITH_DUMMIES(make, name, kind)                                                             \
    SHAPE_OF(make, GsTMDfast, name, kind)                                                          \
    SHAPE_OF(make, GsTMDdiv, name, kind)                                                           \
    SHAPE_OF(make, GsPrst, name, kind)                                                             \
    EACH_LIGHT(make, GsTMDfast, name##G, (kind) | GRADED)                                          \
    EACH_LIGHT(make, GsPrst, name##G, (kind) | GRADED)

#define ROUTINES(name, kind)                                                                       \
    WITH_DUMMIES(REAL, name, kind)                                                                 \
    WITH_DUMMIES(DUMMY, name, kind)                                                                \
    SHAPE_OF(REAL, GsA4div, name, kind)                                                            \
    SHINY_PAIR(name, kind)                                                                         \
    SHINY_PAIR(T##name, (kind) | TEXTURED)

ROUTINES(F3, 0)
ROUTINES(G3, SHADED)
ROUTINES(F4, QUAD)
ROUTINES(G4, SHADED | QUAD)
