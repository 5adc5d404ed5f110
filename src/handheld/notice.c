// Screens of words that need no GPU and no pack.
#include <string.h>

#include "base/bits.h"
#include "base/glyphs.h"
#include "base/pad.h"
#include "handheld/sideways.h"

enum { MARGIN = 16, LETTER = 6, LINE = 12, FOOT = PP_PANEL_HEIGHT - MARGIN - PP_GLYPH_SIZE };
enum { PAPER = 0x14161C, INK = 0xE8E4D6, FAINT_INK = 0x90908A, BAR = 0x70221C, BUTTON = 0x2C303C };

const pp_spot pp_spare_buttons[PP_SPARE_BUTTONS] = {{0, 40, 156, 120, PP_BUTTON_L2, 0},
                                                    {164, 40, 156, 120, PP_BUTTON_R2, 0},
                                                    {0, 168, 156, 72, PP_BUTTON_L3, 0},
                                                    {164, 168, 156, 72, PP_BUTTON_R3, 0}};

static void fill(pp_sideways panel, int left, int top, int width, int height, uint32_t colour) {
    uint8_t(*columns)[PP_PANEL_HEIGHT][3] = panel.pixels;
    for (int x = left; x < pp_min(left + width, panel.width); x++) {
        for (int y = top; y < pp_min(top + height, PP_PANEL_HEIGHT); y++) {
            for (int i = 0; i < 3; i++)
                columns[x][PP_PANEL_HEIGHT - 1 - y][i] = (uint8_t)(colour >> 8 * i);
        }
    }
}

// Of UTF-8, only a character's first byte shows, as a box.
static void write_line(pp_sideways panel, int left, int top, int scale, const char *text,
                       size_t length, uint32_t colour) {
    for (const char *end = text + length; text < end; text++) {
        if ((*text & 0xC0) == 0x80)
            continue;
        for (int i = 0; i < PP_GLYPH_SIZE * PP_GLYPH_SIZE; i++) {
            int x = i % PP_GLYPH_SIZE, y = i / PP_GLYPH_SIZE;
            if (pp_glyph_has_ink((uint8_t)*text, x, y))
                fill(panel, left + scale * x, top + scale * y, scale, scale, colour);
        }
        left += scale * LETTER;
    }
}

static size_t line_length(const char *text, size_t room) {
    size_t length = strcspn(text, "\n"), space = room;
    if (length <= room)
        return length;
    while (space > 0 && text[space] != ' ')
        space--;
    return space > 0 ? space : room;
}

void pp_sideways_notice(pp_sideways panel, const char *heading, const char *text,
                        const char *foot) {
    fill(panel, 0, 0, panel.width, PP_PANEL_HEIGHT, PAPER);
    write_line(panel, MARGIN, MARGIN, 2, heading, strlen(heading), INK);
    fill(panel, MARGIN, MARGIN + 22, panel.width - 2 * MARGIN, 2, BAR);
    for (int y = MARGIN + 36; *text && y + LINE < FOOT; y += LINE) {
        size_t length = line_length(text, (size_t)(panel.width - 2 * MARGIN) / LETTER);
        write_line(panel, MARGIN, y, 1, text, length, INK);
        text += length + (text[length] == ' ' || text[length] == '\n');
    }
    write_line(panel, MARGIN, FOOT, 1, foot, strlen(foot), FAINT_INK);
}

void pp_sideways_buttons(pp_sideways panel, const char *title) {
    size_t length = line_length(title, (size_t)(panel.width - 2 * MARGIN) / LETTER);
    fill(panel, 0, 0, panel.width, PP_PANEL_HEIGHT, PAPER);
    write_line(panel, (panel.width - LETTER * (int)length) / 2, MARGIN, 1, title, length,
               FAINT_INK);
    for (const pp_spot *it = pp_spare_buttons; it < pp_spare_buttons + PP_SPARE_BUTTONS; it++) {
        const char *name = pp_button_name(it->buttons);
        const char capitals[] = {(char)(name[0] - 'a' + 'A'), name[1]};
        fill(panel, it->x, it->y, it->width, it->height, BUTTON);
        write_line(panel, it->x + it->width / 2 - 2 * LETTER,
                   it->y + it->height / 2 - PP_GLYPH_SIZE, 2, capitals, sizeof capitals, FAINT_INK);
    }
}
