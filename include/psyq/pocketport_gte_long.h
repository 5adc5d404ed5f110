// Included by libgte.h where `long` has 64 bits. Each call with a pp_gte_out marks the addresses of
// whole longs by making them odd, which no address of a word is on the console.
// As with any macro, a compound literal among the arguments needs parentheses.
#ifndef PP_PSYQ_POCKETPORT_GTE_LONG_H
#define PP_PSYQ_POCKETPORT_GTE_LONG_H

#define PP_GTE_OUT_(out) ((void *)((uintptr_t)(out) + PP_GTE_IS_LONG_(out)))

#define ReadGeomOffset(x, y) ReadGeomOffset(PP_GTE_OUT_(x), PP_GTE_OUT_(y))
#define ReadSZfifo3(z0, z1, z2) ReadSZfifo3(PP_GTE_OUT_(z0), PP_GTE_OUT_(z1), PP_GTE_OUT_(z2))
#define ReadSZfifo4(z0, z1, z2, z3)                                                                \
    ReadSZfifo4(PP_GTE_OUT_(z0), PP_GTE_OUT_(z1), PP_GTE_OUT_(z2), PP_GTE_OUT_(z3))
#define ReadSXSYfifo(xy0, xy1, xy2)                                                                \
    ReadSXSYfifo(PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2))
#define InvSquareRoot(a, mantissa, exponent)                                                       \
    InvSquareRoot(a, PP_GTE_OUT_(mantissa), PP_GTE_OUT_(exponent))
#define RotTrans(v, out, flag) RotTrans(v, out, PP_GTE_OUT_(flag))
#define RotTransSV(v, out, flag) RotTransSV(v, out, PP_GTE_OUT_(flag))
#define RotTransPers(v, xy, p, flag)                                                               \
    RotTransPers(v, PP_GTE_OUT_(xy), PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define RotTransPers3(v0, v1, v2, xy0, xy1, xy2, p, flag)                                          \
    RotTransPers3(v0, v1, v2, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),                \
                  PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define RotTransPers4(v0, v1, v2, v3, xy0, xy1, xy2, xy3, p, flag)                                 \
    RotTransPers4(v0, v1, v2, v3, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),            \
                  PP_GTE_OUT_(xy3), PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define RotAverage3(v0, v1, v2, xy0, xy1, xy2, p, flag)                                            \
    RotAverage3(v0, v1, v2, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2), PP_GTE_OUT_(p),  \
                PP_GTE_OUT_(flag))
#define RotAverage4(v0, v1, v2, v3, xy0, xy1, xy2, xy3, p, flag)                                   \
    RotAverage4(v0, v1, v2, v3, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),              \
                PP_GTE_OUT_(xy3), PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define RotNclip3(v0, v1, v2, xy0, xy1, xy2, p, otz, flag)                                         \
    RotNclip3(v0, v1, v2, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2), PP_GTE_OUT_(p),    \
              PP_GTE_OUT_(otz), PP_GTE_OUT_(flag))
#define RotNclip4(v0, v1, v2, v3, xy0, xy1, xy2, xy3, p, otz, flag)                                \
    RotNclip4(v0, v1, v2, v3, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),                \
              PP_GTE_OUT_(xy3), PP_GTE_OUT_(p), PP_GTE_OUT_(otz), PP_GTE_OUT_(flag))
#define RotAverageNclip3(v0, v1, v2, xy0, xy1, xy2, p, otz, flag)                                  \
    RotAverageNclip3(v0, v1, v2, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),             \
                     PP_GTE_OUT_(p), PP_GTE_OUT_(otz), PP_GTE_OUT_(flag))
#define RotAverageNclip4(v0, v1, v2, v3, xy0, xy1, xy2, xy3, p, otz, flag)                         \
    RotAverageNclip4(v0, v1, v2, v3, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),         \
                     PP_GTE_OUT_(xy3), PP_GTE_OUT_(p), PP_GTE_OUT_(otz), PP_GTE_OUT_(flag))
#define TransRot_32(v, out, flag) TransRot_32(v, out, PP_GTE_OUT_(flag))
#define TransRotPers(v, xy, p, flag)                                                               \
    TransRotPers(v, PP_GTE_OUT_(xy), PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define TransRotPers3(v0, v1, v2, xy0, xy1, xy2, p, flag)                                          \
    TransRotPers3(v0, v1, v2, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1), PP_GTE_OUT_(xy2),                \
                  PP_GTE_OUT_(p), PP_GTE_OUT_(flag))
#define RotColorDpq(v, n, colour, xy, out, flag)                                                   \
    RotColorDpq(v, n, colour, PP_GTE_OUT_(xy), out, PP_GTE_OUT_(flag))
#define RotColorMatDpq(v, n, colour, xy, out, shine, flag)                                         \
    RotColorMatDpq(v, n, colour, PP_GTE_OUT_(xy), out, shine, PP_GTE_OUT_(flag))
#define RotColorDpq3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, out2, flag)        \
    RotColorDpq3(v0, v1, v2, n0, n1, n2, colour, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1),               \
                 PP_GTE_OUT_(xy2), out0, out1, out2, PP_GTE_OUT_(flag))
#define RotAverageNclipColorCol3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, out2,  \
                                 otz, flag)                                                        \
    RotAverageNclipColorCol3(v0, v1, v2, n0, n1, n2, colour, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1),   \
                             PP_GTE_OUT_(xy2), out0, out1, out2, PP_GTE_OUT_(otz),                 \
                             PP_GTE_OUT_(flag))
#define RotAverageNclipColorDpq3(v0, v1, v2, n0, n1, n2, colour, xy0, xy1, xy2, out0, out1, out2,  \
                                 otz, flag)                                                        \
    RotAverageNclipColorDpq3(v0, v1, v2, n0, n1, n2, colour, PP_GTE_OUT_(xy0), PP_GTE_OUT_(xy1),   \
                             PP_GTE_OUT_(xy2), out0, out1, out2, PP_GTE_OUT_(otz),                 \
                             PP_GTE_OUT_(flag))

#endif
