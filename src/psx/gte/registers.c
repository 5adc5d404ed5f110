// Reading and writing the GTE's registers, some of which are narrow, mirrored or computed.
#include "psx/gte/gte_internal.h"

_Static_assert(sizeof(pp_gte) == 4 * PP_GTE_REGISTERS, "a register is a word");

// clang-format off
enum {
    VZ0 = 1, VZ1 = 3, VZ2 = 5, OTZ = 7, IR0, IR1, IR2, IR3, SXYP = 15, SZ0, SZ1, SZ2, SZ3,
    IRGB = 28, ORGB, LZCR = 31, RT33 = 36, L33 = 44, LB3 = 52, H = 58, DQA, ZSF3 = 61, ZSF4, FLAG,
};
// clang-format on

static uint32_t ir_as_colour(const pp_gte *gte) {
    uint32_t colour = 0;
    for (int i = 0; i < 3; i++)
        colour |= pp_clamp(gte->ir[1 + i] >> 7, 0, 31) << 5 * i;
    return colour;
}

uint32_t pp_gte_read(const pp_gte *gte, unsigned index) {
    index %= PP_GTE_REGISTERS;
    switch (index) {
    case VZ0:
    case VZ1:
    case VZ2:
    case RT33:
    case L33:
    case LB3:
    case H: // unsigned in use, but the hardware extends its sign too
    case DQA:
    case ZSF3:
    case ZSF4:
        return pp_signed(gte->words[index], 16);
    case SXYP:
        return gte->sxy[2];
    case IRGB:
    case ORGB:
        return ir_as_colour(gte);
    case LZCR:
        return __builtin_clrsb((int32_t)gte->lzcs) + 1;
    default:
        return gte->words[index];
    }
}

void pp_gte_write(pp_gte *gte, unsigned index, uint32_t value) {
    index %= PP_GTE_REGISTERS;
    switch (index) {
    case IR0:
    case IR1:
    case IR2:
    case IR3:
        gte->words[index] = pp_signed(value, 16);
        break;
    case OTZ:
    case SZ0:
    case SZ1:
    case SZ2:
    case SZ3:
        gte->words[index] = (uint16_t)value;
        break;
    case SXYP:
        gte->sxy[0] = gte->sxy[1];
        gte->sxy[1] = gte->sxy[2];
        gte->sxy[2] = value;
        break;
    case IRGB:
        for (int i = 0; i < 3; i++)
            gte->ir[1 + i] = pp_bits(value, 5 * i, 5) << 7;
        break;
    case FLAG:
        gte->flag = gte_with_summary(value & GTE_FLAGS_ALL);
        break;
    default:
        gte->words[index] = value;
    }
}
