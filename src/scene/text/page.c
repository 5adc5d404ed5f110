#include "scene/text/page.h"

#include <stdio.h>

#include "base/bits.h"
#include "formats/pack/records.h"

enum { FIRST_CODE = 0xE100, BACK = 0xFC, FORWARD = 0xFD, COMMAND = 0xFF };
enum { VALUE = 0xE0, ASKS = 0xF6, BLOT, CHOICE = 0xF9, CENTRE, CENTRE_LINES, LINE = 0xFD, WIDE };
enum { WIDE_DIGITS = 0x172, WIDE_CAPITALS = 0x17C, WIDE_SMALLS = 0x196, NO_WAIT = 0x8000 };
enum { BOX = 0x7F, MOST_LINES = 18 };

typedef struct pen {
    pp_page *page;
    int x, y, colour, choice;
    int line_start; // a letter
    bool blots, centres;
} pen;

static void end_line(pen *it, int end) {
    pp_page *page = it->page;
    if (end > it->line_start) {
        int width = page->letters[end - 1].x + PP_LETTER_WIDTH;
        for (int i = it->line_start; it->centres && i < end; i++)
            page->letters[i].x = (int16_t)(page->letters[i].x + (PP_PAGE_WIDTH - width) / 2);
        page->width = it->centres ? PP_PAGE_WIDTH : width > page->width ? width : page->width;
        page->height = it->y + PP_LINE_HEIGHT;
    }
    it->line_start = end;
    it->x = 0;
    it->y += it->y < MOST_LINES * PP_LINE_HEIGHT ? PP_LINE_HEIGHT : 0;
}

// The last word goes down a line, unless it is all that this one has.
static void wrap(pen *it) {
    pp_page *page = it->page;
    int word = page->count;
    while (word > it->line_start && page->letters[word - 1].character != ' ')
        word--;
    word = word > it->line_start ? word : page->count;
    end_line(it, word);
    for (pp_letter *letter = page->letters + word; letter < page->letters + page->count; letter++) {
        letter->x = (int16_t)it->x;
        letter->y = (int16_t)it->y;
        it->x += PP_LETTER_WIDTH;
    }
}

static void put(pen *it, int character) {
    if (it->x + PP_LETTER_WIDTH > PP_PAGE_WIDTH)
        wrap(it);
    if (it->page->count < PP_PAGE_LETTERS)
        it->page->letters[it->page->count++] =
            (pp_letter){(int16_t)it->x, (int16_t)it->y,
                        (uint8_t)(it->blots && character != ' ' ? '#' : character),
                        (uint8_t)it->colour, (uint8_t)it->choice};
    it->x += PP_LETTER_WIDTH;
}

static void put_all(pen *it, const char *text) {
    for (; *text; text++)
        put(it, (uint8_t)*text);
}

static void start_choice(pen *it) {
    it->choice = it->page->choices += it->page->choices < UINT8_MAX;
}

static void ask(pen *it, const pp_blanks *blanks) {
    if (it->x > 0)
        end_line(it, it->page->count);
    for (int i = 0; i < 2; i++) {
        it->x += 3 * PP_LETTER_WIDTH;
        start_choice(it);
        put_all(it, i ? blanks->no : blanks->yes);
    }
    it->choice = 0;
}

static void obey(pen *it, int command, const pp_blanks *blanks) {
    char digits[16];
    if (command <= PP_GREEN) {
        it->colour = command;
    } else if (command >= VALUE && command < VALUE + PP_PAGE_VALUES) {
        snprintf(digits, sizeof digits, "%d", blanks->values[command - VALUE]);
        put_all(it, digits);
    } else if (command == ASKS) {
        ask(it, blanks);
    } else if (command == CHOICE) {
        start_choice(it);
    } else if (command == LINE) {
        end_line(it, it->page->count);
        it->choice = 0;
    } else if (command == WIDE) {
        put_all(it, "  ");
    }
    it->blots ^= command == BLOT;
    it->page->centred |= command == CENTRE;
    it->centres |= command == CENTRE_LINES;
}

static int narrow(int glyph) {
    return glyph < WIDE_DIGITS        ? BOX
           : glyph < WIDE_CAPITALS    ? '0' + glyph - WIDE_DIGITS
           : glyph < WIDE_SMALLS      ? 'A' + glyph - WIDE_CAPITALS
           : glyph < WIDE_SMALLS + 26 ? 'a' + glyph - WIDE_SMALLS
                                      : BOX;
}

// The game's screen has about twice our lines, so a move of the pen is halved.
static void take(pen *it, uint16_t code, const pp_blanks *blanks) {
    int high = code >> 8, low = code & 0xFF;
    if (code < FIRST_CODE)
        put(it, code >= PP_PACK_WIDE_GLYPH ? narrow(code - PP_PACK_WIDE_GLYPH) : high ? BOX : low);
    else if (high == COMMAND)
        obey(it, low, blanks);
    else if (high == BACK || high == FORWARD)
        it->x = pp_clamp(it->x + (high == BACK ? -low : low) / 2, 0, PP_PAGE_WIDTH);
}

bool pp_page_lay_out(pp_page *page, const pp_pack_file *text, uint32_t message, uint32_t number,
                     const pp_blanks *blanks) {
    pp_pack_run pages = PP_PACK_RECORD(pp_pack_run, pp_pack_find(text, "MSGS"), message);
    page->count = page->width = page->height = page->choices = 0;
    page->has_more = page->waits = page->centred = false;
    if (number >= pages.count)
        return false;
    pp_pack_page stored =
        PP_PACK_RECORD(pp_pack_page, pp_pack_find(text, "PAGE"), pages.first + number);
    pp_pack_section codes = pp_pack_find(text, "CODE");
    pen it = {.page = page};
    for (uint32_t i = 0; i < stored.code_count && i < 4 * PP_PAGE_LETTERS; i++)
        take(&it, PP_PACK_RECORD(uint16_t, codes, stored.first_code + i), blanks);
    end_line(&it, page->count);
    page->has_more = number + 1 < pages.count;
    page->waits = stored.ending != NO_WAIT || page->choices > 0;
    return true;
}

void pp_paint_page(pp_painter *painter, const pp_page *page, float x, float y, int chosen) {
    static const pp_vec3 colours[] = {
        {0.92F, 0.9F, 0.84F}, {0.5F, 0.68F, 1}, {1, 0.42F, 0.36F}, {0.5F, 0.9F, 0.5F}};
    pp_paint_letters(painter);
    for (const pp_letter *it = page->letters; it < page->letters + page->count; it++) {
        bool is_chosen = it->choice == chosen + 1 && it->choice > 0;
        pp_colour colour =
            pp_colour_of(pp_times(colours[it->colour], it->choice && !is_chosen ? 0.5F : 1), 1);
        if (is_chosen && (it == page->letters || it[-1].choice != it->choice))
            pp_paint_letter(painter, x + (float)it->x - 8, y + (float)it->y, '>', colour);
        pp_paint_letter(painter, x + (float)it->x, y + (float)it->y, it->character, colour);
    }
}
