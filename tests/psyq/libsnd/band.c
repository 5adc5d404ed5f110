#include "band.h"

#include <string.h>
#ifndef _WIN32
#include <sys/mman.h>
#endif

enum { PROGRAMS_AT = 32, TONES_AT = PROGRAMS_AT + 128 * 16, SIZES_AT = TONES_AT + 3 * 512 };

static void put_tone(u_char *file, int block, int number, VagAtr tone) {
    tone.vol = 127;
    tone.center = 60;
    tone.adsr1 = 0x000F;
    memcpy(file + TONES_AT + block * 512 + number * 32, &tone, sizeof tone);
}

static void put_program(u_char *file, int number, u_char tones) {
    memcpy(file + PROGRAMS_AT + number * 16, (u_char[]){tones, 127, 0, 0, 64}, 5);
}

const u_char *band_file(void) {
    static const u_char body[BAND_BODY_SIZE] = {EAR_SQUARE, 2, 0, 0x44, [32] = 0, PP_ADPCM_END};
    static const VabHdr totals = {0x56414270, 7,   0, BAND_HEADER_SIZE + BAND_BODY_SIZE, .ps = 3, 5,
                                  2,          127, 64};
    static u_char *pages;
    if (pages)
        return pages + 1;
    static u_char file[1 + BAND_HEADER_SIZE + BAND_BODY_SIZE];
    u_char *at = file + 1;
    memcpy(at, &totals, sizeof totals);
    put_program(at, BAND_SQUARE, 1);
    put_program(at, BAND_SPLIT, 2);
    put_program(at, BAND_DRUMS, 2);
    put_tone(at, 0, 0, (VagAtr){.pan = 64, .max = 127, .pbmin = 2, .pbmax = 12, .vag = 1});
    put_tone(at, 1, 0, (VagAtr){.pan = 64, .max = 60, .mode = 4, .vag = 1});
    put_tone(at, 1, 1, (VagAtr){.prior = 9, .min = 60, .max = 127, .vag = 1});
    put_tone(at, 2, 0, (VagAtr){.pan = 64, .max = 60, .vag = 2});
    put_tone(at, 2, 1, (VagAtr){.pan = 64, .min = 61, .max = 127, .vag = 255});
    memcpy(at + SIZES_AT, (uint16_t[]){0, 16 / 8, 32 / 8}, 6);
    memcpy(at + BAND_HEADER_SIZE, body, sizeof body);
#ifdef _WIN32
    pages = file;
#else
    FILE *backing = tmpfile();
    assert_true(backing && fwrite(file, sizeof file, 1, backing) == 1 && fflush(backing) == 0);
    pages = mmap(NULL, sizeof file, PROT_READ, MAP_PRIVATE, fileno(backing), 0);
    assert_true(pages != MAP_FAILED);
    fclose(backing);
#endif
    return pages + 1;
}

int band_start(void **state) {
    (void)state;
    SsEnd();
    SsInit();
    SsSetTableSize(NULL, 4, 4);
    SsSetTickMode(SS_TICK60 | SS_NOTICK);
    SsStart();
    return SsVabTransfer(band_file(), band_file() + BAND_HEADER_SIZE, -1, SS_WAIT_COMPLETED);
}

void band_tick(int count) {
    for (int i = 0; i < count; i++) {
        SsSeqCalledTbyT();
        pass_samples(50);
    }
}

const u_char *band_seq(const u_char *score, size_t size) {
    enum { HEADER_SIZE = 15 };
    static u_char seq[256] = {'p', 'Q', 'E', 'S', 0, 0, 0, 1, 0, 48, 0x06, 0x1A, 0x80, 4, 2};
    memcpy(seq + HEADER_SIZE, score, size);
    return seq;
}
