// The files of messages, and the pictures that stand alone.
#include <string.h>

#include "fogtown.h"

enum { FIRST_ITEM_NAME = 18 };

static void end_page(Bytes *to, int ending) {
    U16(to, 0xFFFF);
    align(to, 2);
    U16(to, ending);
}

// The first four control characters are the pad's buttons, which the format can only spell.
static void put_character(Bytes *to, unsigned character) {
    static const char *const buttons[] = {"Cross", "Circle", "Square", "Triangle"};
    if (character >= ' ')
        U8(to, character - ' ');
    for (const char *name = character < ' ' ? buttons[character - 1] : ""; *name; name++)
        U8(to, *name - ' ');
}

static void put_message(Bytes *to, const char *text) {
    static const char signs[] = "\n{}[]<>|~%^";
    static const uint8_t commands[] = {0xFD, 3, 0, 2, 0, 1, 0, 0xF9, 0xF6, 0xE0, 0xFA};
    U16(to, 0x8000);
    for (const unsigned char *at = (const unsigned char *)(text ? text : ""); *at; at++) {
        const char *sign = strchr(signs, *at);
        if (*at == '\f') {
            end_page(to, 0x1000);
            U16(to, 0x8000);
        } else if (sign) {
            U8(to, 0xFF, commands[sign - signs]);
            if (*at == '^')
                U8(to, 0xFF, 0xFB);
        } else if (*at < 0x80) {
            put_character(to, *at);
        } else {
            put_character(to, (at[0] & 3U) << 6 | (at[1] & 0x3F));
            at++;
        }
    }
    end_page(to, 0x9000);
}

static void save_messages(const Phrase *phrases, int count, const char *name, int language) {
    Bytes file = {0}, messages = {0};
    U16(&file, count);
    for (int i = 0; i < count; i++) {
        U16(&file, 1 + count + messages.size / 2);
        put_message(&messages, phrases[i].in[language]);
    }
    append(&file, &messages);
    save(&file, "data/etc/message/%s_msg_%c.mes", name, "ef"[language]);
}

static void save_picture(Texture texture, const char *path) {
    Bytes file = {0};
    bool wanted[TEXTURE_END] = {false};
    wanted[texture] = true;
    put_textures(&file, wanted);
    save(&file, "data/%s", path);
}

void make_texts(void) {
    static const char *const sets[] = {"stage_town", "stage_lodge", "stage_elsewhere"};
    Phrase items[FIRST_ITEM_NAME + 2 * ITEM_END] = {0};
    memcpy(items + FIRST_ITEM_NAME, item_phrases, sizeof item_phrases);
    for (int language = 0; language < 2; language++) {
        save_messages(common_phrases, COMMON_END, "common", language);
        save_messages(items, COUNT(items), "item_x", language);
        for (int i = 0; i < COUNT(sets); i++)
            save_messages(stage_phrases, MESSAGES, sets[i], language);
    }
    save_picture(FOG, "etc/effect/fog.tex");
    save_picture(TITLE, "pic/etc/title.tex");
    save_picture(TOWN_MAP, "menu/map/town.tbn2");
}
