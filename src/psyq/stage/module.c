// psyz's module calls. A handle names one opening of a stage, so a stale one closes nothing.
#include <pocketport/stage.h>
#include <psyq/psyz/module.h>

#include <stdio.h>

#include "psyq/stage/stages.h"

static const char *without_folders(const char *path) {
    const char *name = path;
    for (; path && *path; path++) {
        if (*path == '/' || *path == '\\') {
            name = path + 1;
        }
    }
    return name;
}

PsyzModule Psyz_ModuleOpen(const char *name, void *param) {
    static PsyzModule last_handle;
    pp_stage *stage = pp_stage_require(without_folders(name));
    if (!stage) {
        return 0;
    }
    void (*start)(void *) = pp_stage_find_entry(stage, "Psyz_ModuleStart");
    if (!start) {
        fprintf(stderr, "pocketport: stage '%s' has no Psyz_ModuleStart among its entries\n",
                stage->name);
        return 0;
    }
    const pp_stage *resident = pp_stage_in_slot(stage->slot);
    if (resident) {
        Psyz_ModuleClose(resident->module);
    }
    pp_stage_load(stage->name);
    PsyzModule handle = ++last_handle;
    stage->module = handle;
    start(param);
    return handle;
}

void Psyz_ModuleClose(PsyzModule module) {
    for (pp_stage *stage = pp_stages(); stage && module; stage = stage->next) {
        if (stage->module == module) {
            stage->module = 0;
            void (*stop)(void) = pp_stage_find_entry(stage, "Psyz_ModuleStop");
            if (stop) {
                stop();
            }
            pp_stage_unload(stage->name);
        }
    }
}
