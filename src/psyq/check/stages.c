// Each part of a stage has whole pages, so any use of an unloaded one faults at the line that does.
#include "psyq/check/stages.h"

#include <errno.h>
#include <pocketport/internal/check.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "platform/platform.h"
#include "psyq/check/report.h"

enum { REMEMBERED_UNLOADINGS = 64 };

static const pp_stage *stages;
static bool guarding;

static struct {
    const pp_stage *stage;
    pp_site site;
} unloadings[REMEMBERED_UNLOADINGS];
static size_t unloading_count;

static void protect(const pp_stage *stage, bool open) {
    static const int when_open[PP_STAGE_PARTS] = {
        [PP_STAGE_DATA] = PROT_READ | PROT_WRITE, [PP_STAGE_ZEROED] = PROT_READ | PROT_WRITE,
        [PP_STAGE_CODE] = PROT_READ | PROT_EXEC,  [PP_STAGE_CONSTANTS] = PROT_READ,
        [PP_STAGE_RELOCATED] = PROT_READ,         [PP_STAGE_LITERALS] = PROT_READ,
    };
    for (size_t i = 0; i < PP_STAGE_PARTS; i++) {
        pp_stage_range part = stage->parts[i];
        int closed = i == PP_STAGE_CODE ? PROT_READ : PROT_NONE; // the unwinder may read code
        if (part.end > part.start &&
            mprotect(part.start, (size_t)(part.end - part.start), open ? when_open[i] : closed)) {
            pp_platform_fatal("cannot protect stage '%s': %s", stage->name, strerror(errno));
        }
    }
}

void pp_check_stage_changed(const pp_stage *stage) {
    if (!guarding) {
        return;
    }
    protect(stage, stage->loaded);
    if (!stage->loaded) {
        size_t index = unloading_count++ % REMEMBERED_UNLOADINGS;
        unloadings[index].stage = stage;
        unloadings[index].site = PP_SITE();
    }
}

void pp_check_guard_stages(void) {
    stages = pp_stages();
    for (const pp_stage *stage = stages; stage; stage = stage->next) {
        protect(stage, stage->loaded);
    }
    guarding = true;
    atexit(pp_check_open_stages);
}

void pp_check_open_stages(void) {
    guarding = false;
    for (const pp_stage *stage = stages; stage; stage = stage->next) {
        protect(stage, true);
    }
}

const pp_stage *pp_check_unloaded_stage_at(uintptr_t address) {
    for (const pp_stage *stage = stages; stage; stage = stage->next) {
        for (size_t i = 0; i < PP_STAGE_PARTS && !stage->loaded; i++) {
            if (address >= (uintptr_t)stage->parts[i].start &&
                address < (uintptr_t)stage->parts[i].end) {
                return stage;
            }
        }
    }
    return NULL;
}

void pp_check_note_unloading(const pp_stage *stage) {
    for (size_t age = 1; age <= unloading_count && age <= REMEMBERED_UNLOADINGS; age++) {
        size_t index = (unloading_count - age) % REMEMBERED_UNLOADINGS;
        if (unloadings[index].stage == stage) {
            pp_check_note(&unloadings[index].site, "the stage left its slot here");
            return;
        }
    }
}
