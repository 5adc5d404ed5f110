// From a bitstream to run-level codes.
#include <string.h>

#include "formats/bs.h"
#include "psyq/libcd/cd.h"
#include "psyq/libpress.h"

typedef struct unpacker {
    pp_bs bs;
    uint16_t *codes; // NULL unless it has stopped part way
    int limit;       // in words
} unpacker;

static unpacker first, second;

static int unpack(unpacker *u, const u_long *bs, u_long *buf) {
    if (bs) {
        u->codes = NULL;
        if (!buf)
            return PP_BS_DAMAGED;
        if (!pp_bs_open(&u->bs, bs, pp_cd_stream_room(bs))) {
            if (u->bs.code_count > 0)
                PP_UNSUPPORTED("this is not a bitstream of version 1, 2 or 3");
            memset(buf, 0, PP_CD_WORD); // no codes, should DecDCTin be given it
            return PP_BS_DAMAGED;
        }
        memcpy(buf, bs, PP_CD_WORD); // the MDEC's command, with the number of words
        u->codes = (uint16_t *)buf + PP_CD_WORD / sizeof *u->codes;
    }
    if (!u->codes)
        return PP_BS_DONE;
    size_t limit = u->limit > 0 ? 2 * (size_t)u->limit : SIZE_MAX;
    pp_bs_status status = pp_bs_decode(&u->bs, u->codes, limit);
    if (status != PP_BS_MORE) {
        u->codes[-2] = (uint16_t)(u->bs.code_count / 2);
        u->codes = NULL;
    }
    return status;
}

static int set_limit(unpacker *u, int size) {
    int previous = u->limit;
    u->limit = size;
    return previous;
}

int DecDCTBufSize(u_long *bs) {
    uint16_t words;
    memcpy(&words, bs, sizeof words);
    return words;
}

int DecDCTvlc(u_long *bs, u_long *buf) {
    return unpack(&first, bs, buf);
}

int DecDCTvlcSize(int size) {
    return set_limit(&first, size);
}

int DecDCTvlc2(u_long *bs, u_long *buf, u_short *table) {
    (void)table;
    return unpack(&second, bs, buf);
}

int DecDCTvlcSize2(int size) {
    return set_limit(&second, size);
}

void DecDCTvlcBuild(u_short *table) {
    (void)table;
}
