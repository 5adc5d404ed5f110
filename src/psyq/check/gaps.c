// A decompilation declares many a table with no size, so its index cannot be checked, and the
// sanitizer's red zone is a few dozen bytes that such an index jumps. So the link gives each
// variable whole cells of PP_TABLE_SPACING bytes, and the rest of its last cell is poisoned here.
#include "psyq/check/gaps.h"

#include <sanitizer/asan_interface.h>

#include "psyq/stage/stages.h"

// From cmake/checks/spread.ld.
extern char pp_spread_constants_start[], pp_spread_constants_end[], pp_spread_relocated_start[],
    pp_spread_relocated_end[], pp_spread_data_start[], pp_spread_data_end[],
    pp_spread_zeroed_start[], pp_spread_zeroed_end[];

static char *cell_of(char *address) {
    return address - (uintptr_t)address % PP_TABLE_SPACING;
}

// A cell has one variable, so all that follows its red zone is gap.
static void poison(pp_stage_range range) {
    for (char *cell = cell_of(range.end); cell > range.start; cell -= PP_TABLE_SPACING) {
        char *start = cell - PP_TABLE_SPACING < range.start ? range.start : cell - PP_TABLE_SPACING;
        char *gap = __asan_region_is_poisoned(start, (size_t)(cell - start));
        while (gap && gap < cell && __asan_address_is_poisoned(gap)) {
            gap++;
        }
        if (gap && gap < cell) {
            __asan_poison_memory_region(gap, (size_t)(cell - gap));
        }
    }
}

void pp_check_poison_gaps(void) {
    poison((pp_stage_range){pp_spread_constants_start, pp_spread_constants_end});
    poison((pp_stage_range){pp_spread_relocated_start, pp_spread_relocated_end});
    poison((pp_stage_range){pp_spread_data_start, pp_spread_data_end});
    poison((pp_stage_range){pp_spread_zeroed_start, pp_spread_zeroed_end});
    for (const pp_stage *stage = pp_stages(); stage; stage = stage->next) {
        poison(stage->parts[PP_STAGE_CONSTANTS]);
        poison(stage->parts[PP_STAGE_RELOCATED]);
        poison(stage->parts[PP_STAGE_DATA]);
        poison(stage->parts[PP_STAGE_ZEROED]);
    }
}

pp_block pp_block_before_gap(uintptr_t address) {
    char *cell = cell_of((char *)address);
    pp_block block = pp_block_near((uintptr_t)cell);
    bool is_before = block.kind == PP_BLOCK_STATIC && block.start + block.size <= address;
    return is_before ? block : (pp_block){0};
}
