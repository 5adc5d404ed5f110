// The GTE's commands, written plainly. This is the specification for fast.c, and its fallback.
#include "base/tabulate.h"
#include "psx/gte/gte_internal.h"

#define SEED(i) ((0x40000 / ((i) + 0x100) + 1) / 2 - 0x101)
const uint8_t pp_gte_reciprocal_seeds[257] = {PP_TABULATE_256(SEED, 0), 0};

typedef struct job {
    pp_gte *gte;
    int shift;      // 12 or 0
    int32_t ir_min; // 0 or INT16_MIN
} job;

static const int32_t no_translation[3];

static int32_t saturate(pp_gte *gte, int64_t value, int32_t low, int32_t high, uint32_t flag) {
    if (value >= low && value <= high)
        return (int32_t)value;
    gte->flag |= flag;
    return value < low ? low : high;
}

// Accumulator i has 44 bits. It wraps, and is checked, after every addition.
static int64_t accumulate(pp_gte *gte, int i, int64_t sum) {
    const int64_t limit = INT64_C(1) << 43;
    if (sum >= limit)
        gte->flag |= GTE_FLAG_MAC_HIGH >> i;
    if (sum < -limit)
        gte->flag |= GTE_FLAG_MAC_LOW >> i;
    return (int64_t)((uint64_t)sum << 20) >> 20;
}

// What follows a write to MAC0 sees the value before it is cut to 32 bits.
static int64_t set_mac0(pp_gte *gte, int64_t value) {
    if (value > INT32_MAX)
        gte->flag |= GTE_FLAG_MAC0_HIGH;
    if (value < INT32_MIN)
        gte->flag |= GTE_FLAG_MAC0_LOW;
    gte->mac[0] = (int32_t)value;
    return value;
}

static void set_mac(const job *j, int i, int64_t value) {
    j->gte->mac[1 + i] = (int32_t)(accumulate(j->gte, i, value) >> j->shift);
}

static void set_ir(const job *j, int i) {
    pp_gte *gte = j->gte;
    gte->ir[1 + i] = saturate(gte, gte->mac[1 + i], j->ir_min, INT16_MAX, GTE_FLAG_IR >> i);
}

static void set_irs(const job *j) {
    for (int i = 0; i < 3; i++)
        set_ir(j, i);
}

static void push_colour(const job *j) {
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++)
        rgb |= saturate(j->gte, j->gte->mac[1 + i] >> 4, 0, 255, GTE_FLAG_COLOUR >> i) << 8 * i;
    gte_push_colour(j->gte, rgb);
    set_irs(j);
}

static void load_vector(const pp_gte *gte, unsigned which, int32_t v[3]) {
    v[0] = which == GTE_OTHER ? gte->ir[1] : gte->v[which].x;
    v[1] = which == GTE_OTHER ? gte->ir[2] : gte->v[which].y;
    v[2] = which == GTE_OTHER ? gte->ir[3] : gte->v[which].z;
}

static int64_t dot(pp_gte *gte, int i, const int16_t row[3], int32_t t, const int32_t v[3]) {
    int64_t sum = (int64_t)t * 0x1000;
    for (int k = 0; k < 3; k++)
        sum = accumulate(gte, i, sum + row[k] * v[k]);
    return sum;
}

static void transform(const job *j, const int16_t m[3][3], const int32_t t[3], const int32_t v[3]) {
    for (int i = 0; i < 3; i++)
        set_mac(j, i, dot(j->gte, i, m[i], t[i], v));
}

static void multiply(const job *j, unsigned matrix, unsigned vector, unsigned translation) {
    const pp_gte *in = j->gte;
    const int16_t(*r)[3] = in->matrix[PP_GTE_ROTATION].m;
    const int16_t red = gte_channel(in->rgbc, 0) << 4;
    const int16_t stray[3][3] = {
        {-red, red, in->ir[0]}, {r[0][2], r[0][2], r[0][2]}, {r[1][1], r[1][1], r[1][1]}};
    const int16_t(*m)[3] = matrix == GTE_OTHER ? stray : in->matrix[matrix].m;
    const int32_t *t = translation == GTE_OTHER ? no_translation : in->matrix[translation].t;
    int32_t v[3];
    load_vector(in, vector, v);

    if (translation == PP_GTE_COLOUR) {
        // A hardware fault: the far colour and the first column set flags, and are then dropped.
        const job first = {j->gte, j->shift, INT16_MIN};
        transform(j, m, t, (const int32_t[3]){v[0], 0, 0});
        set_irs(&first);
        v[0] = 0;
        t = no_translation;
    }
    transform(j, m, t, v);
    set_irs(j);
}

// h / z, with 16 bits of fraction.
static int64_t divide(pp_gte *gte, uint32_t h, uint32_t z) {
    if (h >= 2 * z) {
        gte->flag |= GTE_FLAG_DIVIDE;
        return GTE_QUOTIENT_MAX;
    }
    while (z < 0x8000) {
        z <<= 1;
        h <<= 1;
    }
    int64_t quotient = ((int64_t)h * gte_reciprocal(z) + 0x8000) >> 16;
    return quotient < GTE_QUOTIENT_MAX ? quotient : GTE_QUOTIENT_MAX;
}

static void project(const job *j, unsigned vector, bool last) {
    pp_gte *gte = j->gte;
    const pp_gte_matrix *r = &gte->matrix[PP_GTE_ROTATION];
    int32_t v[3];
    load_vector(gte, vector, v);
    transform(j, r->m, r->t, v);
    int64_t z = dot(gte, 2, r->m[2], r->t[2], v) >> 12;

    set_ir(j, 0);
    set_ir(j, 1);
    // IR3's flag ignores both sf and lm, though its value follows them.
    gte->ir[3] = pp_clamp(gte->mac[3], j->ir_min, INT16_MAX);
    saturate(gte, z, INT16_MIN, INT16_MAX, GTE_FLAG_IR >> 2);

    for (int i = 0; i < 3; i++)
        gte->sz[i] = gte->sz[i + 1];
    gte->sz[3] = saturate(gte, z, 0, GTE_Z_MAX, GTE_FLAG_Z);

    int64_t scale = divide(gte, gte->h, gte->sz[3]);
    int64_t x = set_mac0(gte, scale * gte->ir[1] + gte->ofx) >> 16;
    int64_t y = set_mac0(gte, scale * gte->ir[2] + gte->ofy) >> 16;
    gte->sxy[0] = gte->sxy[1];
    gte->sxy[1] = gte->sxy[2];
    gte->sxy[2] =
        gte_pack_xy(saturate(gte, x, GTE_SCREEN_MIN, GTE_SCREEN_MAX, GTE_FLAG_SCREEN),
                    saturate(gte, y, GTE_SCREEN_MIN, GTE_SCREEN_MAX, GTE_FLAG_SCREEN >> 1));
    if (last) {
        int64_t fog = set_mac0(gte, scale * gte->dqa + gte->dqb) >> 12;
        gte->ir[0] = saturate(gte, fog, 0, GTE_IR0_MAX, GTE_FLAG_IR0);
    }
}

static void signed_area(pp_gte *gte) {
    int64_t sum = 0;
    for (int i = 0; i < 3; i++) {
        int32_t height = gte_y_of(gte->sxy[(i + 1) % 3]) - gte_y_of(gte->sxy[(i + 2) % 3]);
        sum += (int64_t)gte_x_of(gte->sxy[i]) * height;
    }
    set_mac0(gte, sum);
}

static void average_z(pp_gte *gte, int first, int32_t scale) {
    int64_t sum = 0;
    for (int i = first; i < 4; i++)
        sum += gte->sz[i];
    gte->otz = saturate(gte, set_mac0(gte, sum * scale) >> 12, 0, GTE_Z_MAX, GTE_FLAG_Z);
}

// The rotation's diagonal, crossed with IR.
static void cross(const job *j) {
    const pp_gte *gte = j->gte;
    const int16_t(*r)[3] = gte->matrix[PP_GTE_ROTATION].m;
    for (int i = 0; i < 3; i++) {
        int a = (i + 1) % 3, b = (i + 2) % 3;
        set_mac(j, i, (int64_t)r[a][a] * gte->ir[1 + b] - (int64_t)r[b][b] * gte->ir[1 + a]);
    }
    set_irs(j);
}

static void square(const job *j) {
    for (int i = 0; i < 3; i++)
        set_mac(j, i, j->gte->ir[1 + i] * j->gte->ir[1 + i]);
    set_irs(j);
}

static void scale_and_add(const job *j, bool add) {
    const pp_gte *gte = j->gte;
    for (int i = 0; i < 3; i++) {
        int64_t base = add ? (int64_t)gte->mac[1 + i] * (1 << j->shift) : 0;
        set_mac(j, i, base + gte->ir[0] * gte->ir[1 + i]);
    }
    push_colour(j);
}

// Moves channel i from `near` towards the far colour, by IR0.
static void fade(const job *j, int i, int32_t near) {
    pp_gte *gte = j->gte;
    set_mac(j, i, (int64_t)gte->matrix[PP_GTE_COLOUR].t[i] * 0x1000 - near);
    int32_t way = saturate(gte, gte->mac[1 + i], INT16_MIN, INT16_MAX, GTE_FLAG_IR >> i);
    set_mac(j, i, (int64_t)near + way * gte->ir[0]);
}

static void fade_colour(const job *j, uint32_t colour) {
    for (int i = 0; i < 3; i++)
        fade(j, i, gte_channel(colour, i) << 16);
    push_colour(j);
}

static void fade_ir(const job *j) {
    for (int i = 0; i < 3; i++)
        fade(j, i, j->gte->ir[1 + i] * 0x1000);
    push_colour(j);
}

typedef enum finish { AS_LIT, TINTED, FADED } finish;

// From the light's colour, in IR, to the colour FIFO.
static void shade(const job *j, finish how) {
    for (int i = 0; i < 3 && how != AS_LIT; i++) {
        int32_t tinted = gte_channel(j->gte->rgbc, i) * j->gte->ir[1 + i] * 16;
        if (how == FADED)
            fade(j, i, tinted);
        else
            set_mac(j, i, tinted);
    }
    push_colour(j);
}

static void mix_lights(const job *j, finish how) {
    multiply(j, PP_GTE_COLOUR, GTE_OTHER, PP_GTE_LIGHT);
    shade(j, how);
}

static void light(const job *j, unsigned normals, finish how) {
    for (unsigned i = 0; i < normals; i++) {
        multiply(j, PP_GTE_LIGHT, i, GTE_OTHER);
        mix_lights(j, how);
    }
}

void pp_gte_execute_plain(pp_gte *gte, uint32_t command) {
    const job j = {gte, command & GTE_SF ? 12 : 0, command & GTE_LM ? 0 : INT16_MIN};
    const unsigned operation = command & 63;
    gte->flag = 0;
    switch (operation) {
    case GTE_RTPS:
        project(&j, 0, true);
        break;
    case GTE_RTPT:
        for (unsigned i = 0; i < 3; i++)
            project(&j, i, i == 2);
        break;
    case GTE_NCLIP:
        signed_area(gte);
        break;
    case GTE_AVSZ3:
        average_z(gte, 1, gte->zsf3);
        break;
    case GTE_AVSZ4:
        average_z(gte, 0, gte->zsf4);
        break;
    case GTE_MVMVA:
        multiply(&j, gte_matrix_of(command), gte_vector_of(command), gte_translation_of(command));
        break;
    case GTE_OP:
        cross(&j);
        break;
    case GTE_SQR:
        square(&j);
        break;
    case GTE_GPF:
    case GTE_GPL:
        scale_and_add(&j, operation == GTE_GPL);
        break;
    case GTE_NCS:
    case GTE_NCT:
        light(&j, operation == GTE_NCT ? 3 : 1, AS_LIT);
        break;
    case GTE_NCCS:
    case GTE_NCCT:
        light(&j, operation == GTE_NCCT ? 3 : 1, TINTED);
        break;
    case GTE_NCDS:
    case GTE_NCDT:
        light(&j, operation == GTE_NCDT ? 3 : 1, FADED);
        break;
    case GTE_CC:
    case GTE_CDP:
        mix_lights(&j, operation == GTE_CDP ? FADED : TINTED);
        break;
    case GTE_DCPL:
        shade(&j, FADED);
        break;
    case GTE_DPCS:
        fade_colour(&j, gte->rgbc);
        break;
    case GTE_DPCT:
        for (int i = 0; i < 3; i++)
            fade_colour(&j, gte->rgb[0]);
        break;
    case GTE_INTPL:
        fade_ir(&j);
        break;
    default:
        break;
    }
    gte->flag = gte_with_summary(gte->flag);
}
