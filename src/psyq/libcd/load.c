// Reads that leave the drive's head alone: finding a file, and loading one beside the music.
#include <stdio.h>

#include "platform/platform.h"
#include "pocketport/disc.h"
#include "psyq/libcd/cd.h"

// With no throttle a load is seen to go at this pace on the console's clock, whatever the storage
// does, so that it ends on the same frame in every run.
enum { LOAD_CYCLES_A_KB = PP_CLOCK_HZ / 4096 };

static struct {
    size_t size;
    pp_cycles began;
    long left; // or -1
} load;

static void update(void) {
    if (load.left <= 0)
        return;
    pp_cycles now = pp_console_now();
    uint64_t due = (now - load.began) / LOAD_CYCLES_A_KB * 1024;
    bool paced = pp_platform_options()->sd_throttle == 0 && due < load.size;
    long loaded = pp_reader_loaded(pp_cd_reader(), now, paced ? (size_t)due : load.size);
    load.left = loaded < 0 ? -1 : (long)load.size - loaded;
    if (loaded < 0)
        pp_cd_explain_failure();
}

long pp_disc_load_sync(int mode) {
    do {
        if (mode == 0 && load.left > 0)
            pp_console_wait(PP_CLOCK_HZ / 1000);
        else
            pp_console_poll();
        update();
    } while (mode == 0 && load.left > 0);
    return load.left;
}

static bool holds_data(const pp_toc *toc, int32_t first, size_t size) {
    if (first < 0 || first >= toc->end || size > (size_t)(toc->end - first) * PP_SECTOR_DATA_SIZE)
        return false;
    int32_t last = first + (int32_t)(size > 0 ? (size - 1) / PP_SECTOR_DATA_SIZE : 0);
    return !toc->tracks[pp_toc_find(toc, first)].audio &&
           !toc->tracks[pp_toc_find(toc, last)].audio;
}

int pp_disc_load(const CdlLOC *place, size_t size, void *buffer) {
    while (load.left > 0)
        pp_disc_load_sync(0);
    CdlLOC copy = *place;
    int32_t first = CdPosToInt(&copy);
    pp_reader *reader = pp_cd_reader();
    load.left = -1;
    if (!reader || !holds_data(pp_reader_toc(reader), first, size)) {
        pp_cd_explain_failure();
        return 0;
    }
    load.size = size;
    load.left = (long)size;
    load.began = pp_console_now();
    pp_reader_load(reader, load.began, first, size, buffer);
    return 1;
}

void pp_cd_abandon_load(pp_reader *reader) {
    if (load.left <= 0)
        return;
    pp_reader_cancel_load(reader);
    load.left = -1;
}

typedef struct lookup {
    pp_reader *reader;
    uint8_t sector[PP_SECTOR_SIZE];
} lookup;

static const uint8_t *read_data(void *context, int32_t number) {
    lookup *l = context;
    bool ok = l->reader && pp_reader_fetch(l->reader, pp_console_now(), number, l->sector);
    if (!ok)
        pp_cd_explain_failure();
    return ok ? l->sector + PP_SECTOR_DATA : NULL;
}

CdlFILE *CdSearchFile(CdlFILE *fp, char *name) {
    // Games try again until this succeeds, so it must let time pass.
    pp_console_poll();
    lookup l = {.reader = pp_cd_reader()};
    pp_iso_file file;
    if (!name || !pp_iso_find((pp_iso_source){read_data, &l}, name, &file) ||
        file.sector > PP_MAX_SECTORS) {
        if (pp_cd.debug > 0)
            pp_platform_log("CdSearchFile: %s is not on the disc", name ? name : "NULL");
        return NULL;
    }
    *fp = (CdlFILE){.size = file.size};
    CdIntToPos((int)file.sector, &fp->pos);
    snprintf(fp->name, sizeof fp->name, "%.*s", (int)sizeof fp->name - 1, file.name);
    return fp;
}

int CdGetDiskType(void) {
    CdControl(CdlNop, NULL, NULL);
    if (pp_cd_drive()->lid_open)
        return CdlStatShellOpen;
    lookup l = {.reader = pp_cd_reader()};
    if (!l.reader)
        return CdlStatNoDisk;
    const uint8_t *volume = read_data(&l, PP_ISO_VOLUME_SECTOR);
    return volume && pp_iso_is_volume(volume) ? CdlCdromFormat : CdlOtherFormat;
}
