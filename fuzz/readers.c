// The readers that no command reaches quickly.
#include <stdlib.h>
#include <string.h>

#include "formats/hashes.h"
#include "formats/iso9660.h"
#include "formats/mpeg.h"
#include "formats/pack/checksum.h"
#include "formats/pack/saved.h"
#include "formats/pc/profile.h"
#include "formats/script.h"
#include "formats/seq.h"
#include "formats/str.h"
#include "formats/vab.h"
#include "fuzz.h"
#include "platform/disc.h"
#include "platform/run/settings.h"
#include "porting/budget/link_map.h"
#include "porting/budget/program.h"
#include "porting/sim/program.h"
#include "porting/stream_file.h"

// Some take the file, and some the bytes.
#define READER(name)                                                                               \
    static void name(__attribute__((__unused__)) const fuzz_target *target,                        \
                     __attribute__((__unused__)) const uint8_t *bytes,                             \
                     __attribute__((__unused__)) size_t size)

static pp_error error;

READER(script) {
    pp_script it = {0};
    if (pp_script_parse(&it, bytes, size, &error))
        pp_script_play(&it, PP_SCRIPT_MAX_FRAME);
    pp_script_free(&it);
}

READER(hashes) {
    pp_hashes it = {0};
    if (pp_hashes_read(&it, target->file, &error))
        free(it.values);
}

READER(options) {
    static pp_settings it;
    pp_settings_read_file(&it, target->file, &error);
    pp_settings_free(&it);
}

READER(profile) {
    static pp_profile it;
    pp_profile_read(&it, bytes, size, &error);
}

READER(saved) {
    uint8_t record[64], *file = fuzz_copy(bytes, size);
    if (size >= 8)
        memcpy(file + 4, &(uint32_t){pp_pack_checksum(file + 8, size - 8)}, 4);
    pp_saved_unwrap(file, size, "PPST", record, sizeof record, &error);
    free(file);
}

READER(mpeg) {
    static pp_mpeg it;
    pp_mpeg_start(&it);
    pp_mpeg_decode(&it, bytes, size, &error);
}

static void play_score(const pp_seq *seq) {
    pp_seq_place place = {0};
    do
        pp_seq_next_delay(seq, &place);
    while (pp_seq_next_event(seq, &place).kind < PP_SEQ_END);
}

// Sony's API gives no size, so a piece is trusted to end as it should.
READER(seq) {
    enum { HEAD = 32 };
    uint8_t *file = calloc(size + HEAD + 3, 1);
    pp_seq piece;
    memcpy(file, bytes, size);
    memcpy(file + size + HEAD, (uint8_t[]){0xFF, 0x2F, 0}, 3);
    if (pp_seq_read(file, &piece, &error) || pp_sep_read(file, NULL, &piece, &error))
        play_score(&piece);
    free(file);
}

READER(vab) {
    pp_vab it;
    if (!pp_vab_read(bytes, size, &it, &error))
        return;
    for (int i = -1; i <= PP_VAB_SAMPLES + 1; i++)
        fuzz_require(pp_vab_program_offset(&it, i) + PP_VAB_PROGRAM_SIZE <= size &&
                         pp_vab_tone_offset(&it, bytes, i, i % PP_VAB_TONES) + PP_VAB_TONE_SIZE <=
                             size &&
                         pp_vab_sample_offset(&it, bytes, i) <= (int32_t)it.body_size,
                     "each part is within the bank");
}

static const uint8_t *read_data(void *image, int32_t number) {
    static uint8_t sector[PP_SECTOR_SIZE];
    const pp_toc *toc = &((pp_image *)image)->toc;
    return number >= 0 && number < toc->end && pp_image_read(image, number, 1, sector, &error)
               ? sector + PP_SECTOR_DATA
               : NULL;
}

READER(disc) {
    pp_image image;
    pp_iso_file file;
    if (!pp_platform_mount_disc(&image, target->file, &error))
        return;
    pp_iso_find((pp_iso_source){read_data, &image}, "\\FILES\\A.BIN;1", &file);
    for (int32_t step = image.toc.end / 8 + 1, at = image.toc.end - 1; at >= 0; at -= step)
        read_data(&image, at);
    pp_image_close(&image);
}

READER(str) {
    pp_stream_file in;
    pp_str_header header;
    pp_convert_job job = {target->file, .file = PP_CONVERT_UNSET, .channel = PP_CONVERT_UNSET};
    if (!pp_stream_open(&in, &job, &error))
        return;
    for (int32_t i = 0; i < in.count && pp_stream_read(&in, i, &error); i++) {
        if (pp_str_parse(in.sector + PP_SECTOR_DATA, &header))
            fuzz_require(header.index < header.count, "it has a place in its frame");
    }
    pp_stream_close(&in);
}

READER(link_map) {
    pp_link_map it = {0};
    pp_link_map_read(&it, target->file, &error);
    pp_link_map_free(&it);
}

READER(elf) {
    pp_program it = {0};
    pp_sim_program simulated = {0};
    int line;
    bool ok = pp_program_open(&it, target->file, &error);
    for (size_t i = 0; ok && i < it.symbol_count; i++)
        pp_program_frame_size(&it, &it.symbols[i]);
    pp_program_close(&it);
    if (pp_sim_program_open(&simulated, target->file, &error) && simulated.symbol_count > 0)
        pp_sim_line_at(&simulated, simulated.symbols[0].span.start, &line);
    pp_sim_program_close(&simulated);
}

const fuzz_target fuzz_readers[] = {
    {"script", script, NULL, NULL},
    {"hashes", hashes, "a.txt", NULL},
    {"options", options, "a.options", NULL},
    {"profile", profile, NULL, NULL},
    {"saved", saved, NULL, NULL},
    {"mpeg", mpeg, NULL, NULL},
    {"seq", seq, NULL, NULL},
    {"vab", vab, NULL, NULL},
    {"cue", disc, "a.cue", NULL},
    {"iso", disc, "a.iso", NULL},
    {"xml", disc, "a.xml", NULL},
    {"str", str, "a.str", NULL},
    {"link-map", link_map, "a.map", NULL},
    {"elf", elf, "a.elf", NULL},
    {0},
};
