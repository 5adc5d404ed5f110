#include "scene/game/events.h"

#include "base/bits.h"
#include "scene/world/doors.h"

enum { BUTTON = 1, USE = 2 };                 // either of those that are named will do
enum { ANYWHERE, LOOKING, INSIDE, BY_SHAPE }; // the last is inside an area, and looking otherwise
enum { FIRST_AREA = 11 };

static const struct trigger {
    uint8_t by, where;
    bool needs_item;
} triggers[] = {
    {0, ANYWHERE, false},
    {0, ANYWHERE, false},
    {BUTTON, BY_SHAPE, false},
    {0, LOOKING, false},
    {0, INSIDE, false},
    {USE, LOOKING, true},
    {USE, INSIDE, true},
    {BUTTON, BY_SHAPE, true},
    {0, LOOKING, true},
    {0, INSIDE, true},
    {BUTTON | USE, BY_SHAPE, true},
};

bool pp_event_passes(const pp_pack_event *event, const pp_progress *progress,
                     const pp_doing *doing) {
    if (event->trigger >= PP_COUNT(triggers))
        return false;
    const struct trigger *it = &triggers[event->trigger];
    unsigned done = (doing->acts ? BUTTON : 0) | (doing->uses == event->item ? USE : 0);
    if ((it->by && !(it->by & done)) || (doing->uses && !(it->by & USE)) ||
        (it->needs_item && !progress->items[event->item]) ||
        (event->needs_light && !doing->can_see))
        return false;
    for (const pp_pack_flag_test *test = event->tests; test < event->tests + 2; test++) {
        if (test->flag && pp_flag(&progress->flags, test->flag) != test->wanted)
            return false;
    }
    if (it->where == INSIDE || (it->where == BY_SHAPE && event->where.type >= FIRST_AREA))
        return pp_shape_holds(&event->where, doing->feet);
    return it->where == ANYWHERE || pp_shape_is_faced(&event->where, doing->feet, doing->yaw);
}

void pp_event_finish(const pp_pack_event *event, pp_progress *progress) {
    pp_flags *flags = &progress->flags;
    for (const pp_pack_flag_test *test = event->tests; test < event->tests + 2; test++) {
        if (test->flips && event->tests[0].flag)
            pp_set_flag(flags, test->flag, !pp_flag(flags, test->flag));
    }
    pp_set_flag(flags, event->sets_flag, event->result != PP_EVENT_CLEARS);
    if (event->uses_item_up && progress->items[event->item] > 0)
        progress->items[event->item]--;
}
