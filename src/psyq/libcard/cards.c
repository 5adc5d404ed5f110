#include "psyq/libcard/cards.h"

#include <stdlib.h>

#include "platform/platform.h"

bool pp_cards_format_unasked;

static pp_card *cards[PP_CARD_PORTS * PP_CARD_TAPS];
static int (*locator)(char *folder, const char *device, int size);

pp_card_error pp_card_checked(bool ok, const pp_error *error) {
    if (!ok) {
        pp_error told;
        pp_error_set(&told, "memory card: %s", error->message);
        pp_platform_alert(PP_ALERT_CARD, told.message);
    }
    return ok ? PP_CARD_OK : PP_CARD_UNREADABLE;
}

static void settle(pp_alarm *alarm) {
    pp_card *card = (pp_card *)alarm;
    if (card->unfinished > 0)
        return;
    card->lost_a_write = false;
    pp_card_store_sectors(card);
    pp_alarm_cancel(alarm);
    pp_error error;
    pp_card_checked(pp_saves_commit_all(&card->saves, &error), &error);
}

void pp_card_changed(pp_card *card) {
    pp_alarm_after(&card->left_alone, PP_CLOCK_HZ);
}

void pp_cards_settle(void) {
    for (int i = 0; i < PP_CARD_PORTS * PP_CARD_TAPS; i++) {
        if (cards[i])
            settle(&cards[i]->left_alone);
    }
}

// A run that is cut short may be half way through a save, so it is treated as a power cut. Then
// this comes before pp_cards_settle; when the game ends itself, it comes after.
static bool drop_changes(pp_error *error) {
    (void)error;
    for (int i = 0; i < PP_CARD_PORTS * PP_CARD_TAPS; i++) {
        if (!cards[i])
            continue;
        if (cards[i]->unfinished > 0)
            pp_platform_warn("memory card: a save was left unfinished; %s is as it was before",
                             cards[i]->saves.folder);
        pp_saves_abandon(&cards[i]->saves, NULL);
        free(cards[i]->sectors);
        cards[i]->sectors = NULL;
    }
    return true;
}

static bool open_folder(pp_card *card) {
    char device[] = "bu00:", folder[PP_SAVES_MAX_FOLDER] = "";
    device[2] = (char)('0' + (card->channel >> 4));
    device[3] = (char)('0' + (card->channel & 15));
    const char *root = pp_platform_options()->saves;
    pp_error error;
    bool ok;
    if (!root && locator && locator(folder, device, sizeof folder - 1) >= 0) {
        ok = pp_saves_open(&card->saves, folder, ".", &error);
    } else {
        device[4] = 0;
        ok = pp_saves_open(&card->saves, root ? root : ".", device, &error);
    }
    return pp_card_checked(ok, &error) == PP_CARD_OK;
}

void pp_cards_set_locator(int (*locate)(char *folder, const char *device, int size)) {
    pp_cards_settle();
    locator = locate;
    for (int i = 0; i < PP_CARD_PORTS * PP_CARD_TAPS; i++) {
        if (cards[i] && cards[i]->unfinished == 0 && !cards[i]->sectors)
            open_folder(cards[i]);
    }
}

pp_card *pp_card_at(long channel) {
    long port = channel >> 4, tap = channel & 15;
    if (channel < 0 || port >= PP_CARD_PORTS || tap >= PP_CARD_TAPS)
        return NULL;
    pp_card **slot = &cards[port * PP_CARD_TAPS + tap];
    if (*slot)
        return *slot;

    pp_card *card = calloc(1, sizeof *card);
    if (!card)
        pp_platform_fatal("memory card: out of memory");
    card->left_alone.ring = settle;
    card->channel = (int)channel;
    card->is_new = true;
    if (!open_folder(card) || (tap > 0 && !pp_saves_folder_exists(&card->saves))) {
        free(card);
        return NULL;
    }
    static bool will_finish;
    if (!will_finish) {
        pp_platform_at_exit(drop_changes);
        atexit(pp_cards_settle);
        will_finish = true;
    }
    return *slot = card;
}

bool pp_card_mount(pp_card *card) {
    if (!pp_card_has_format(card))
        return pp_cards_format_unasked && pp_card_erase_all(card) == PP_CARD_OK;
    pp_card_store_sectors(card);
    free(card->sectors);
    card->sectors = NULL;
    return true;
}

pp_card_error pp_card_saves(pp_card *card, pp_save_list *list) {
    pp_error error;
    bool ok = pp_saves_list(&card->saves, list, &error);
    if (list->overfull && !card->told_overfull) {
        pp_platform_warn("memory card: %s holds more than 15 blocks, so not every save is listed",
                         card->saves.folder);
        card->told_overfull = true;
    }
    return pp_card_checked(ok, &error);
}

// Only what the game can list is erased: the player was not asked about the rest.
pp_card_error pp_card_erase_all(pp_card *card) {
    free(card->sectors);
    card->sectors = NULL;
    card->is_new = false;
    pp_save_list list;
    pp_error error;
    pp_card_error result = pp_card_saves(card, &list);
    for (int i = 0; i < list.count && result == PP_CARD_OK; i++)
        result = pp_card_checked(pp_saves_erase(&card->saves, &list.saves[i], &error), &error);
    pp_card_changed(card);
    return result;
}
