// The rules of the checking build, and how a broken one is told.
#ifndef PP_PSYQ_CHECK_REPORT_H
#define PP_PSYQ_CHECK_REPORT_H

#include "base/error.h"
#include "platform/backtrace.h"

typedef enum pp_rule {
    PP_RULE_INDEX,
    PP_RULE_OVERRUN,
    PP_RULE_STACK_OVERRUN,
    PP_RULE_LIFETIME,
    PP_RULE_CONST,
    PP_RULE_NULL,
    PP_RULE_WILD,
    PP_RULE_STAGE,
    PP_RULE_THREAD,
    PP_RULE_POOL,
    PP_RULE_TWICE,
    PP_RULE_TABLE_SIZE,
    PP_RULE_BROKEN,
    PP_RULE_LOOP,
    PP_RULE_LENGTH,
    PP_RULE_VRAM,
    PP_RULES
} pp_rule;

// A backtrace that is cheap enough to take for every packet: offsets into the program, and then 0.
typedef struct pp_site {
    uint32_t code[10];
} pp_site;

// The calls that led to the function whose frame pointer this is.
pp_site pp_site_of_frame(const void *frame);
#define PP_SITE() pp_site_of_frame(__builtin_frame_address(0))
uint32_t pp_site_hash(const pp_site *site);

// Reads POCKETPORT_ALLOW. A word that means nothing there ends the run.
void pp_check_read_allowances(void);
extern size_t pp_check_allowed_places; // how many there are
bool pp_check_place_is_allowed(const pp_site *site);

// Adds a second place to the next report.
void pp_check_note(const pp_site *site, const char *text);
// Reports and ends the run, or returns in silence if the porter has allowed this.
void pp_check_fail(pp_rule rule, const pp_site *culprit, const char *format, ...) PP_PRINTF(3, 4);
// Only reports, for when the game cannot go on whatever is allowed.
void pp_check_print(pp_rule rule, const pp_backtrace *culprit, const char *format, ...)
    PP_PRINTF(3, 4);
// Ends the run with status 1, finishing its recording and other files where that is safe.
_Noreturn void pp_check_stop(void);

#endif
