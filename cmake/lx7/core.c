/* Tells Debian's Xtensa compiler and assembler which options the ESP32-S3's LX7 core has. They
 * load this as a plug-in, named by XTENSA_GNU_CONFIG. The calling convention stays call0, since
 * Debian's C library is built for it. */
#include <xtensa-dynconfig.h>

#define OPTIONS(HAVE)                                                                              \
    HAVE(abs, ABS)                                                                                 \
    HAVE(addx, ADDX)                                                                               \
    HAVE(booleans, BOOLEANS)                                                                       \
    HAVE(density, DENSITY)                                                                         \
    HAVE(div32, DIV32)                                                                             \
    HAVE(fp, FP)                                                                                   \
    HAVE(fp_div, FP_DIV)                                                                           \
    HAVE(fp_postinc, FP_POSTINC)                                                                   \
    HAVE(l32r, L32R)                                                                               \
    HAVE(loops, LOOPS)                                                                             \
    HAVE(mac16, MAC16)                                                                             \
    HAVE(minmax, MINMAX)                                                                           \
    HAVE(mul16, MUL16)                                                                             \
    HAVE(mul32, MUL32)                                                                             \
    HAVE(mul32_high, MUL32_HIGH)                                                                   \
    HAVE(nsa, NSA)                                                                                 \
    HAVE(release_sync, RELEASE_SYNC)                                                               \
    HAVE(s32c1i, S32C1I)                                                                           \
    HAVE(sext, SEXT)
#define AS_FIELD(field, MACRO) .xchal_have_##field = 1,
#define AS_MACRO(field, MACRO) "__XCHAL_HAVE_" #MACRO "=1",

enum { CALL0 = 1, LX7_RELEASE = 270012 };

const struct xtensa_config_v1 xtensa_config_v1 = {.xchal_num_aregs = 32,
                                                  .xchal_max_instruction_size = 3,
                                                  .xchal_inst_fetch_width = 4,
                                                  .xshal_abi = CALL0,
                                                  .xthal_abi_call0 = CALL0,
                                                  OPTIONS(AS_FIELD)};
const struct xtensa_config_v2 xtensa_config_v2 = {2, LX7_RELEASE, LX7_RELEASE};
const struct xtensa_config_v3 xtensa_config_v3 = {.xchal_have_clamps = 1};
const char *const xtensa_config_strings[] = {"__XSHAL_ABI=1", "__XTHAL_ABI_CALL0=1",
                                             OPTIONS(AS_MACRO) 0};

/* The compiler loads no plug-in without this name. */
int plugin_is_GPL_compatible;
