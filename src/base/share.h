// Work that two cores can share.
#ifndef PP_BASE_SHARE_H
#define PP_BASE_SHARE_H

// `core` is 0 for the one that asked, and 1 for the other.
typedef void pp_chore(void *argument, int index, int core);

// Does each chore below `count` once, starting them in order, on whichever core is free. The chores
// see all that was written before the call, and when it returns all that they wrote can be seen.
typedef void pp_share(pp_chore *chore, void *argument, int count);

#endif
