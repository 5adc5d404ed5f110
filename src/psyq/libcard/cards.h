// The cards in the console's ports, and when their folders catch up with them.
//
// A file is committed when it is closed. But games also erase a save to write it afresh, and create
// it blank first, so every other change waits until the card has been left alone for a second.
#ifndef PP_PSYQ_LIBCARD_CARDS_H
#define PP_PSYQ_LIBCARD_CARDS_H

#include "platform/saves.h"
#include "psyq/console/console.h"

enum { PP_CARD_PORTS = 2, PP_CARD_TAPS = 4 };

// The BIOS's error numbers.
typedef enum pp_card_error {
    PP_CARD_OK = 0,
    PP_CARD_NO_FILE = 0x02,
    PP_CARD_BAD_HANDLE = 0x09,
    PP_CARD_UNREADABLE = 0x10,
    PP_CARD_EXISTS = 0x11,
    PP_CARD_OTHER_DEVICE = 0x12,
    PP_CARD_NO_DEVICE = 0x13,
    PP_CARD_BAD_ARGUMENT = 0x16,
    PP_CARD_NO_HANDLES = 0x18,
    PP_CARD_FULL = 0x1C,
} pp_card_error;

typedef struct pp_card_sectors pp_card_sectors;

typedef struct pp_card {
    pp_alarm left_alone; // first, so that the alarm leads to its card
    pp_saves saves;
    int channel;
    bool is_new, told_overfull;
    int unfinished; // open files that are partly written, which nothing may commit
    // The disk failed within a save. Its other pieces are refused, or they would join the old
    // one's.
    bool lost_a_write;
    pp_card_sectors *sectors; // while the game uses the card by sector
} pp_card;

// NULL if there is no card. A port always has one; a multitap's is there if its folder is.
pp_card *pp_card_at(long channel);
// Readies the card for calls on its files. False if it is not formatted.
bool pp_card_mount(pp_card *card);
void pp_card_changed(pp_card *card);
// Commits what has waited, on every card.
void pp_cards_settle(void);
// Tells the player of the error unless `ok`.
pp_card_error pp_card_checked(bool ok, const pp_error *error);
pp_card_error pp_card_saves(pp_card *card, pp_save_list *list);
pp_card_error pp_card_erase_all(pp_card *card);

extern bool pp_cards_format_unasked;
// May give the folder of a device such as "bu00:", in place of the one under the saves' folder.
void pp_cards_set_locator(int (*locate)(char *folder, const char *device, int size));

// The card as 1024 sectors, made from its saves. What is written reaches them at the next of
// pp_card_store_sectors, which keeps the sectors, and pp_card_mount, which lets them go.
bool pp_card_read_sector(pp_card *card, int sector, uint8_t *data);
bool pp_card_write_sector(pp_card *card, int sector, const uint8_t *data);
void pp_card_store_sectors(pp_card *card);
bool pp_card_has_format(const pp_card *card);

typedef enum pp_card_status {
    PP_CARD_READY = 0x01,
    PP_CARD_READING = 0x02,
    PP_CARD_WRITING = 0x04,
    PP_CARD_ASKING = 0x08,
    PP_CARD_TIMED_OUT = 0x11,
    PP_CARD_FAILED = 0x21,
} pp_card_status;

// How long a request takes that moves so many bytes.
pp_cycles pp_card_duration(size_t size);
// Keeps the port busy with a transfer, then delivers its event from HwCARD, SwCARD and `fd`.
void pp_card_announce(int channel, pp_card_status work, size_t size, bool ok, int fd);

#endif
