#include "platform/arm11/alerts.h"

enum { FULL = PP_ALERT_CARD + 1 };

static const struct {
    const char *heading, *advice;
} alerts[] = {
    [PP_ALERT_STOPPED] = {"The game has stopped", "What you have saved is safe."},
    [PP_ALERT_NO_PACK] = {"The game's data is missing",
                          "Make a pack on a computer, with `pocketport pack` or its web page. Copy "
                          "the whole folder to the SD card, beside this program and with the name "
                          "below."},
    [PP_ALERT_NEWER_PACK] = {"This pack is too new",
                             "A newer Pocketport made it. Replace this program with one built by "
                             "that version. Your saves will still open."},
    [PP_ALERT_CARD] = {"The SD card has failed",
                       "Nothing new was saved, and earlier saves are as they were. Check that the "
                       "card is in, and not locked."},
    [FULL] = {"The SD card is full",
              "Nothing new was saved, and earlier saves are as they were. Make some room on the "
              "card, and save again."},
};

pp_notice pp_notice_for(pp_alert alert, bool card_is_full, const char *message) {
    int kind = alert == PP_ALERT_CARD && card_is_full ? FULL : (int)alert;
    pp_notice it = {alerts[kind].heading,
                    alert == PP_ALERT_CARD ? "Press A to go on." : "Press A to leave.", ""};
    snprintf(it.text, sizeof it.text, "%s\n\n%s", alerts[kind].advice, message);
    return it;
}
