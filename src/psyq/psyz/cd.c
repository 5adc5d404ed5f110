#include <pocketport/disc.h>
#include <psyz/cd.h>

#include "platform/platform.h"
#include "psyq/libcd/cd.h"

int Psyz_CdSetDiskPath(const char *path) {
    static bool called;
    bool overridden = !called && pp_platform_options()->disc;
    called = true;
    return overridden || pp_disc_insert(path) ? 0 : -1;
}

void Psyz_CdShellOpen(int is_open) {
    pp_cd_set_lid(is_open != 0);
}

size_t Psyz_CdPullSamples(short *samples, size_t count) {
    return pp_cd_pull_samples(samples, count);
}
