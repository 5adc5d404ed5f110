// What the player is told on the screen when something goes wrong.
#ifndef PP_PLATFORM_ARM11_ALERTS_H
#define PP_PLATFORM_ARM11_ALERTS_H

#include "platform/platform.h"

typedef struct pp_notice {
    const char *heading, *foot;
    char text[1024];
} pp_notice;

pp_notice pp_notice_for(pp_alert alert, bool card_is_full, const char *message);

#endif
