#include "psyq/libcard/card_files.h"

#include <kernel.h>
#include <string.h>

enum { ATTRIBUTE_IN_USE = 0x50 };

typedef struct card_name {
    char text[PP_CARD_NAME_LENGTH + 1];
} card_name;

static card_name cut(const char *name, size_t length) {
    card_name result = {0};
    memcpy(result.text, name, strnlen(name, length));
    return result;
}

// As in the BIOS, a ? that meets the end of the name matches all that is left of the pattern.
static bool matches(const char *pattern, const char *name) {
    for (; *name && (*pattern == *name || *pattern == '?'); pattern++)
        name++;
    return *pattern == '*' || (!*name && (!*pattern || *pattern == '?'));
}

// psyz stored a name of twenty characters without its last.
static bool find_exactly(const pp_card *card, const char *name, pp_save *save) {
    return pp_saves_find(&card->saves, cut(name, PP_CARD_NAME_LENGTH).text, save) ||
           pp_saves_find(&card->saves, cut(name, PP_CARD_NAME_LENGTH - 1).text, save);
}

// A ? in the name stands for any character, and the first save that matches is taken.
static pp_card_error find_save(pp_card *card, const char *name, pp_save *save) {
    if (!pp_card_mount(card))
        return PP_CARD_UNREADABLE;
    if (find_exactly(card, name, save))
        return PP_CARD_OK;
    pp_save_list list = {0};
    if (strchr(name, '?') && !strchr(name, '*'))
        pp_card_saves(card, &list);
    for (int i = 0; i < list.count; i++) {
        *save = list.saves[i];
        if (matches(cut(name, PP_CARD_NAME_LENGTH).text, save->name))
            return PP_CARD_OK;
    }
    return PP_CARD_NO_FILE;
}

static pp_card_error check_new_name(pp_card *card, const char *name) {
    pp_save save;
    if (!pp_card_mount(card))
        return PP_CARD_UNREADABLE;
    if (!name[0] || strpbrk(name, "*?"))
        return PP_CARD_BAD_ARGUMENT;
    return pp_saves_find(&card->saves, name, &save) ? PP_CARD_EXISTS : PP_CARD_OK;
}

static pp_card_error changed(pp_card *card, bool ok, const pp_error *error) {
    pp_card_changed(card);
    return pp_card_checked(ok, error);
}

pp_card_error pp_card_create(pp_card *card, const char *name, long blocks) {
    card_name kept = cut(name, PP_CARD_NAME_LENGTH);
    pp_save_list list;
    pp_card_error result = blocks < 1 ? PP_CARD_BAD_ARGUMENT : check_new_name(card, kept.text);
    if (result == PP_CARD_OK)
        result = pp_card_saves(card, &list);
    if (result != PP_CARD_OK)
        return result;
    if (blocks > list.free_blocks)
        return PP_CARD_FULL;
    pp_error error;
    bool ok = pp_saves_create(&card->saves, kept.text, (int)blocks, NULL, &error);
    return changed(card, ok, &error);
}

pp_card_error pp_card_erase(pp_card *card, const char *name) {
    pp_save save;
    pp_error error;
    pp_card_error result = find_save(card, name, &save);
    return result ? result : changed(card, pp_saves_erase(&card->saves, &save, &error), &error);
}

pp_card_error pp_card_unerase(pp_card *card, const char *name) {
    card_name kept = cut(name, PP_CARD_NAME_LENGTH);
    pp_card_error result = check_new_name(card, kept.text);
    if (result == PP_CARD_OK && !pp_saves_unerase(&card->saves, kept.text))
        return PP_CARD_NO_FILE;
    return result;
}

pp_card_error pp_card_rename(pp_card *card, const char *from, const char *to) {
    card_name kept = cut(to, PP_CARD_NAME_LENGTH);
    pp_save save;
    pp_card_error result = check_new_name(card, kept.text);
    if (result == PP_CARD_OK)
        result = find_save(card, from, &save);
    if (result != PP_CARD_OK)
        return result;
    pp_error error;
    return changed(card, pp_saves_rename(&card->saves, &save, kept.text, &error), &error);
}

pp_card_search pp_card_search_for(pp_card *card, const char *pattern) {
    pp_card_search search = {.card = card};
    card_name kept = cut(pattern[0] ? pattern : "*", PP_CARD_NAME_LENGTH);
    memcpy(search.pattern, kept.text, sizeof search.pattern);
    return search;
}

bool pp_card_search_next(pp_card_search *search, struct DIRENTRY *entry) {
    pp_save_list list;
    if (!search->card || !pp_card_mount(search->card) || pp_card_saves(search->card, &list))
        return false;
    pp_save exact;
    bool has_exact =
        !strpbrk(search->pattern, "*?") && find_exactly(search->card, search->pattern, &exact);
    long sector = PP_CARD_BLOCK_SIZE / PP_CARD_SECTOR_SIZE;
    for (const pp_save *save = list.saves; save < list.saves + list.count; save++) {
        const char *name =
            has_exact && strcmp(save->name, exact.name) == 0 ? search->pattern : save->name;
        if (strcmp(save->name, search->last) > 0 && matches(search->pattern, name)) {
            memcpy(search->last, save->name, sizeof search->last);
            *entry = (struct DIRENTRY){.attr = ATTRIBUTE_IN_USE,
                                       .size = save->blocks * PP_CARD_BLOCK_SIZE,
                                       .head = sector};
            memcpy(entry->name, name, strnlen(name, sizeof entry->name));
            return true;
        }
        sector += save->blocks * (PP_CARD_BLOCK_SIZE / PP_CARD_SECTOR_SIZE);
    }
    return false;
}

pp_card_error pp_card_open(pp_card *card, const char *name, pp_card_file *file) {
    *file = (pp_card_file){0};
    pp_card_error result = find_save(card, name, &file->save);
    if (result == PP_CARD_OK)
        file->card = card;
    return result;
}

static size_t size_of(const pp_card_file *file) {
    return (size_t)file->save.blocks * PP_CARD_BLOCK_SIZE;
}

// The save may have been erased or made anew since it was opened.
static pp_card_error check_range(pp_card_file *file, long offset, size_t *size) {
    pp_save save;
    if (!pp_card_mount(file->card) || !pp_saves_find(&file->card->saves, file->save.name, &save))
        return PP_CARD_UNREADABLE;
    file->save = save;
    if (offset < 0 || (size_t)offset >= size_of(file))
        return PP_CARD_BAD_ARGUMENT;
    if (*size > size_of(file) - (size_t)offset)
        *size = size_of(file) - (size_t)offset;
    return PP_CARD_OK;
}

pp_card_error pp_card_read(pp_card_file *file, long offset, void *data, size_t *size) {
    pp_card_error result = check_range(file, offset, size);
    if (result != PP_CARD_OK || *size == 0)
        return result;
    pp_error error;
    bool ok = pp_saves_read(&file->card->saves, &file->save, (size_t)offset, data, *size, &error);
    return pp_card_checked(ok, &error);
}

static void set_unfinished(pp_card_file *file, bool unfinished) {
    file->card->unfinished += unfinished - file->unfinished;
    file->unfinished = unfinished;
}

pp_card_error pp_card_write(pp_card_file *file, long offset, const void *data, size_t *size) {
    pp_card_error result = check_range(file, offset, size);
    if (result != PP_CARD_OK || *size == 0)
        return result;
    pp_card *card = file->card;
    if (card->lost_a_write && *size < size_of(file))
        return PP_CARD_UNREADABLE;
    size_t start = (size_t)offset;
    if (start <= file->rewritten && start + *size > file->rewritten)
        file->rewritten = start + *size;
    file->written = true;
    pp_error error;
    bool ok = pp_saves_write(&card->saves, &file->save, start, data, *size, &error);
    if (!ok)
        pp_saves_abandon(&card->saves, file->save.name);
    card->lost_a_write = !ok;
    set_unfinished(file, !ok || file->rewritten < size_of(file));
    return changed(card, ok, &error);
}

pp_card_error pp_card_close(pp_card_file *file, bool more_may_follow) {
    pp_card *card = file->card;
    bool waits = more_may_follow && file->unfinished;
    set_unfinished(file, false);
    file->card = NULL;
    if (!file->written)
        return PP_CARD_OK;
    if (card->lost_a_write) {
        card->lost_a_write = more_may_follow || card->unfinished > 0;
        pp_card_changed(card);
        return PP_CARD_UNREADABLE;
    }
    pp_error error;
    pp_save save;
    bool ok = waits || !pp_saves_find(&card->saves, file->save.name, &save) ||
              pp_saves_commit(&card->saves, save.name, &error);
    return changed(card, ok, &error);
}
