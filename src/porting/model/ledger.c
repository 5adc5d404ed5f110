#include "porting/model/ledger.h"

#include <stdlib.h>

static int compare(const void *key, const void *thing) {
    uint32_t address = *(const uint32_t *)key;
    const pp_stretch *span = thing;
    return address < span->start ? -1 : !pp_stretch_holds(*span, address);
}

const void *pp_stretch_find(const void *things, size_t count, size_t size, uint32_t address) {
    return count ? bsearch(&address, things, count, size, compare) : NULL;
}
