// Sharing on the simulated board. Its one processor runs a job as soon as it is posted, so a chore
// goes to the second core now if that core would come for it before the first has done one more.
#include "platform/sim/guest.h"

typedef struct posted_chore {
    pp_chore *chore;
    void *argument;
    int index;
} posted_chore;

static void run_posted(void *argument) {
    const posted_chore *posted = argument;
    posted->chore(posted->argument, posted->index, 1);
}

void pp_guest_share(pp_chore *chore, void *argument, int count) {
    static uint64_t last_chore = 1; // in cycles of the first core
    for (int index = 0; index < count; index++) {
        pp_sim_clock clock = pp_guest_read_clock();
        if (index < count - 1 && clock.backlog < last_chore) {
            pp_guest_post(PP_SIM_DRAWING, run_posted, &(posted_chore){chore, argument, index});
        } else {
            chore(argument, index, 0);
            last_chore = pp_guest_read_clock().now - clock.now;
        }
    }
    pp_guest_await(PP_SIM_DRAWING);
}
