// Banks: opening them, sending their samples to the SPU, and their records.
#include "psyq/libsnd/bank.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "formats/vab.h"
#include "platform/platform.h"
#include "psyq/libspu/library.h"

enum { BANKS = 16, MORE_TO_COME = -2 };

_Static_assert(sizeof(VabHdr) == PP_VAB_TOTALS_SIZE && sizeof(ProgAtr) == PP_VAB_PROGRAM_SIZE &&
                   sizeof(VagAtr) == PP_VAB_TONE_SIZE,
               "the records are copied from the file as they are");

typedef struct open_bank {
    const uint8_t *header; // the game's, until there is a copy
    uint8_t *copy;
    pp_vab layout;
    uint32_t address, sent;
    bool loaded;
} open_bank;

static open_bank banks[BANKS];

static open_bank *find(int number) {
    return number >= 0 && number < BANKS && banks[number].header ? &banks[number] : NULL;
}

void SsVabClose(short bank) {
    open_bank *it = find(bank);
    if (!it)
        return;
    // Also for an address that the game chose, which it may have had from SpuMalloc.
    SpuFree(it->address);
    free(it->copy);
    *it = (open_bank){0};
}

void pp_snd_close_banks(void) {
    for (int bank = 0; bank < BANKS; bank++)
        SsVabClose((short)bank);
}

static short choose_number(short wanted) {
    for (int bank = 0; bank < BANKS; bank++)
        if (!banks[bank].header && (wanted == bank || wanted == -1))
            return (short)bank;
    return -1;
}

// With no address, it is SpuMalloc's.
static short open_head(const u_char *header, short wanted, const u_long *chosen) {
    short bank = choose_number(wanted);
    pp_vab layout;
    pp_error error;
    if (bank < 0 || !header)
        return -1;
    if (!pp_vab_read(header, SIZE_MAX, &layout, &error)) {
        pp_platform_warn("cannot open bank %d: %s", bank, error.message);
        return -1;
    }
    u_long address = chosen ? *chosen : (u_long)SpuMalloc(pp_max((int32_t)layout.body_size, 1));
    if (address > PP_SPU_RAM_SIZE - layout.body_size) {
        pp_platform_warn("cannot open bank %d: the SPU has no room for its %lu bytes", bank,
                         (unsigned long)layout.body_size);
        return -1;
    }
    banks[bank] = (open_bank){.header = header,
                              .layout = layout,
                              .address = pp_libspu_address_units(address) * PP_SPU_ADDRESS_UNIT};
    return bank;
}

short SsVabOpenHead(const u_char *header, short bank) {
    return open_head(header, bank, NULL);
}

short SsVabOpenHeadSticky(const u_char *header, short bank, u_long addr) {
    return open_head(header, bank, &addr);
}

short SsVabFakeHead(const u_char *header, short bank, u_long addr) {
    return open_head(header, bank, &addr);
}

// A transfer starts on a whole unit, so a part that does not is first made to.
static void send(uint32_t address, const u_char *bytes, uint32_t size) {
    uint8_t unit[PP_SPU_ADDRESS_UNIT];
    uint32_t into = address % sizeof unit;
    uint32_t lead = into ? (uint32_t)pp_min((int32_t)(sizeof unit - into), (int32_t)size) : 0;
    if (lead > 0) {
        pp_sound_download(address, unit, sizeof unit);
        memcpy(unit + into, bytes, lead);
        pp_sound_upload(address, unit, sizeof unit);
    }
    pp_libspu_send(address + lead, bytes + lead, size - lead);
}

short SsVabTransBodyPartly(const u_char *part, u_long size, short bank) {
    open_bank *it = find(bank);
    if (!it || it->loaded || !part)
        return -1;
    uint32_t left = it->layout.body_size - it->sent;
    uint32_t taken = size < left ? (uint32_t)size : left;
    send(it->address + it->sent, part, taken);
    it->sent += taken;
    it->loaded = taken == left;
    return it->loaded ? bank : MORE_TO_COME;
}

short SsVabTransBody(const u_char *body, short bank) {
    if (find(bank))
        banks[bank].sent = 0;
    return SsVabTransBodyPartly(body, PP_VAB_MAX_BODY, bank);
}

short SsVabFakeBody(short bank) {
    open_bank *it = find(bank);
    if (!it || it->loaded)
        return -1;
    it->loaded = true;
    return bank;
}

short SsVabTransCompleted(short wait) {
    return (short)SpuIsTransferCompleted(wait);
}

short SsVabTransfer(const u_char *header, const u_char *body, short bank, short wait) {
    bank = SsVabTransBody(body, body ? SsVabOpenHead(header, bank) : -1);
    if (bank >= 0)
        SsVabTransCompleted(wait);
    return bank;
}

short SsVabOpen(const u_char *file, VabHdr *totals) {
    (void)totals;
    short bank = SsVabOpenHead(file, -1);
    return bank < 0 ? bank : SsVabTransBody(file + banks[bank].layout.header_size, bank);
}

static size_t program_offset(short bank, short program) {
    return find(bank) ? pp_vab_program_offset(&banks[bank].layout, program) : 0;
}

static size_t tone_offset(short bank, short program, short tone) {
    const open_bank *it = find(bank);
    return it ? pp_vab_tone_offset(&it->layout, it->header, program, tone) : 0;
}

static short read_record(short bank, size_t offset, void *record, size_t size) {
    memcpy(record, banks[bank].header + offset, size);
    return 0;
}

static short write_record(short bank, size_t offset, const void *record, size_t size) {
    open_bank *it = &banks[bank];
    if (memcmp(it->header + offset, record, size) == 0)
        return 0;
    if (!it->copy) {
        it->copy = malloc(it->layout.header_size);
        if (!it->copy)
            return -1;
        it->header = memcpy(it->copy, it->header, it->layout.header_size);
    }
    memcpy(it->copy + offset, record, size);
    return 0;
}

short SsUtGetVabHdr(short bank, VabHdr *totals) {
    return find(bank) ? read_record(bank, 0, totals, sizeof *totals) : -1;
}

short SsUtGetProgAtr(short bank, short program, ProgAtr *attr) {
    size_t offset = program_offset(bank, program);
    return offset ? read_record(bank, offset, attr, sizeof *attr) : -1;
}

short SsUtGetVagAtr(short bank, short program, short tone, VagAtr *attr) {
    size_t offset = tone_offset(bank, program, tone);
    return offset ? read_record(bank, offset, attr, sizeof *attr) : -1;
}

// The counts in these two say where the rest of the header is, and so they stay.
short SsUtSetVabHdr(short bank, VabHdr *totals) {
    size_t first = offsetof(VabHdr, mvol);
    return find(bank)
               ? write_record(bank, first, &totals->mvol, offsetof(VabHdr, reserved1) - first)
               : -1;
}

short SsUtSetProgAtr(short bank, short program, ProgAtr *attr) {
    size_t offset = program_offset(bank, program);
    size_t first = offsetof(ProgAtr, mvol);
    size_t size = offsetof(ProgAtr, reserved1) - first;
    return offset ? write_record(bank, offset + first, &attr->mvol, size) : -1;
}

short SsUtSetVagAtr(short bank, short program, short tone, VagAtr *attr) {
    size_t offset = tone_offset(bank, program, tone);
    return offset ? write_record(bank, offset, attr, offsetof(VagAtr, reserved)) : -1;
}

u_long SsUtGetVBaddrInSB(short bank) {
    return find(bank) ? banks[bank].address : (u_long)-1;
}

long SsUtGetVagAddr(short bank, short sample) {
    const open_bank *it = find(bank);
    int32_t offset = it ? pp_vab_sample_offset(&it->layout, it->header, sample) : -1;
    return offset < 0 ? -1 : (long)it->address + offset;
}

u_long SsUtGetVagAddrFromTone(short bank, short program, short tone) {
    VagAtr attr;
    return (u_long)(SsUtGetVagAtr(bank, program, tone, &attr) ? -1
                                                              : SsUtGetVagAddr(bank, attr.vag));
}

int pp_snd_count_tones(int bank, int program) {
    ProgAtr attr;
    return SsUtGetProgAtr((short)bank, (short)program, &attr) ? 0
                                                              : pp_min(attr.tones, PP_VAB_TONES);
}

bool pp_snd_find_tone(int bank, int program, int number, pp_snd_tone *tone) {
    VabHdr totals;
    ProgAtr attr;
    *tone = (pp_snd_tone){.bank = (short)bank, .program = (short)program, .number = (short)number};
    if (SsUtGetVabHdr(tone->bank, &totals) || !banks[tone->bank].loaded ||
        SsUtGetProgAtr(tone->bank, tone->program, &attr) ||
        SsUtGetVagAtr(tone->bank, tone->program, tone->number, &tone->attr))
        return false;
    long address = tone->attr.vag == PP_SND_NOISE ? PP_SOUND_IDLE_BLOCK
                                                  : SsUtGetVagAddr(tone->bank, tone->attr.vag);
    tone->address = (uint32_t)address;
    tone->bank_volume = totals.mvol;
    tone->program_volume = attr.mvol;
    tone->program_pan = attr.mpan;
    return address >= 0;
}
