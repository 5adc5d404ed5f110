// libmcrd. A command does its work when it is given, and is reported when its time has passed.
#include <libcard.h>
#include <libmcrd.h>

#include "psyq/libcard/card_files.h"

static struct {
    long command, result;
    bool running, unreported;
    pp_card_file file;
    MemCB callback;
} library;

static void call_back(pp_interrupt *interrupt) {
    (void)interrupt;
    if (library.callback)
        library.callback((unsigned long)library.command, (unsigned long)library.result);
}

static void end_command(pp_alarm *alarm) {
    static pp_interrupt ended = {.handle = call_back};
    (void)alarm;
    library.running = false;
    library.unreported = true;
    pp_interrupt_raise(&ended);
}

static long run_command(long command, long result, size_t size) {
    static pp_alarm ending = {.ring = end_command};
    library.command = command;
    library.result = result;
    library.running = true;
    pp_alarm_after(&ending, pp_card_duration(size));
    return 1;
}

// Games repeat a refused call in a loop, so time must pass.
static bool is_busy(void) {
    pp_console_poll();
    return library.running;
}

static long result_of(pp_card_error error) {
    switch (error) {
    case PP_CARD_OK:
        return McErrNone;
    case PP_CARD_NO_FILE:
        return McErrFileNotExist;
    case PP_CARD_EXISTS:
        return McErrAlreadyExist;
    case PP_CARD_FULL:
        return McErrBlockFull;
    default:
        return McErrCardInvalid;
    }
}

static long presence(const pp_card *card) {
    return !card ? McErrCardNotExist : card->is_new ? McErrNewCard : McErrNone;
}

// A new card is reported once.
static long accept_card(long channel, pp_card **card) {
    *card = pp_card_at(channel);
    long result = presence(*card);
    if (!*card)
        return result;
    (*card)->is_new = false;
    return pp_card_mount(*card) ? result : McErrNotFormat;
}

void MemCardInit(long share_with_pads) {
    InitCARD(share_with_pads);
    StartCARD();
    _bu_init();
}

void MemCardStart(void) {
    library.unreported = false;
}

void MemCardStop(void) {
    while (library.running)
        pp_console_idle();
    pp_cards_settle();
}

void MemCardEnd(void) {
    MemCardStop();
    StopCARD();
}

long MemCardExist(long channel) {
    return !is_busy() && run_command(McFuncExist, presence(pp_card_at(channel)), 0);
}

long MemCardAccept(long channel) {
    pp_card *card;
    return !is_busy() && run_command(McFuncAccept, accept_card(channel, &card), 0);
}

static long open_file(long channel, const char *name) {
    pp_card *card;
    long result = accept_card(channel, &card);
    return result ? result : result_of(pp_card_open(card, name, &library.file));
}

// Games write a save in several pieces, each with its own open and close.
static long close_file(void) {
    return library.file.card ? result_of(pp_card_close(&library.file, true)) : McErrNone;
}

static bool in_sectors(long offset, long size) {
    return offset >= 0 && size >= 0 && (offset | size) % PP_CARD_SECTOR_SIZE == 0;
}

static long transfer(bool writes, unsigned long *data, long offset, size_t *size) {
    pp_card_error error = writes ? pp_card_write(&library.file, offset, data, size)
                                 : pp_card_read(&library.file, offset, data, size);
    return result_of(error);
}

static long transfer_data(long command, unsigned long *data, long offset, long size) {
    if (is_busy() || !library.file.card || !in_sectors(offset, size))
        return 0;
    size_t moved = (size_t)size;
    long result = transfer(command == McFuncWriteData, data, offset, &moved);
    return run_command(command, result, result ? 0 : moved);
}

static long transfer_file(long command, long channel, const char *name, unsigned long *data,
                          long offset, long size) {
    if (is_busy() || library.file.card || !in_sectors(offset, size))
        return 0;
    size_t moved = (size_t)size;
    long result = open_file(channel, name);
    if (result == McErrNone)
        result = transfer(command == McFuncWriteFile, data, offset, &moved);
    long closed = close_file();
    return run_command(command, result ? result : closed, result ? 0 : moved);
}

long MemCardReadData(unsigned long *data, long offset, long size) {
    return transfer_data(McFuncReadData, data, offset, size);
}

long MemCardWriteData(unsigned long *data, long offset, long size) {
    return transfer_data(McFuncWriteData, data, offset, size);
}

long MemCardReadFile(long channel, char *name, unsigned long *data, long offset, long size) {
    return transfer_file(McFuncReadFile, channel, name, data, offset, size);
}

long MemCardWriteFile(long channel, char *name, unsigned long *data, long offset, long size) {
    return transfer_file(McFuncWriteFile, channel, name, data, offset, size);
}

long MemCardSync(long mode, long *command, long *result) {
    while (is_busy() && mode == 0)
        pp_console_idle();
    if (!library.running && !library.unreported)
        return -1;
    if (command)
        *command = library.command;
    if (library.running)
        return 0;
    if (result)
        *result = library.result;
    library.unreported = false;
    return 1;
}

MemCB MemCardCallback(MemCB callback) {
    MemCB former = library.callback;
    library.callback = callback;
    return former;
}

long MemCardOpen(long channel, char *name, long flags) {
    (void)flags; // the BIOS lets any open file be read and written
    return is_busy() || library.file.card ? -1 : open_file(channel, name);
}

void MemCardClose(void) {
    close_file();
}

long MemCardCreateFile(long channel, char *name, long blocks) {
    pp_card *card;
    long result = is_busy() ? -1 : accept_card(channel, &card);
    return result ? result : result_of(pp_card_create(card, name, blocks));
}

long MemCardDeleteFile(long channel, char *name) {
    pp_card *card;
    long result = is_busy() ? -1 : accept_card(channel, &card);
    return result ? result : result_of(pp_card_erase(card, name));
}

long MemCardFormat(long channel) {
    if (is_busy())
        return -1;
    pp_card *card = pp_card_at(channel);
    return card ? result_of(pp_card_erase_all(card)) : McErrCardNotExist;
}

long MemCardUnformat(long channel) {
    static const uint8_t blank[PP_CARD_SECTOR_SIZE];
    if (is_busy())
        return -1;
    pp_card *card = pp_card_at(channel);
    return card && pp_card_write_sector(card, 0, blank);
}

long MemCardGetDirentry(long channel, char *pattern, struct DIRENTRY *entries, long *found,
                        long skip, long room) {
    pp_card *card;
    long result = is_busy() ? -1 : accept_card(channel, &card), count = 0;
    if (result != McErrNone)
        return result;
    pp_card_search search = pp_card_search_for(card, pattern);
    struct DIRENTRY entry;
    while (count < room && pp_card_search_next(&search, &entry)) {
        if (skip-- > 0)
            continue;
        if (entries)
            entries[count] = entry;
        count++;
    }
    if (found)
        *found = count;
    return McErrNone;
}
