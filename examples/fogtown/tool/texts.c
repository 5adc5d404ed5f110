// The messages, in English and French, and the pictures that stand alone.
#include "fogtown.h"

// In Windows-1252. A newline breaks the line, a form feed the page, and braces go round a name.
static const char *const common[2][8] = {
    {"", "", "", "", "It's locked.", "I unlocked it.", "The lock is broken.\nI can't open it.",
     "I got a {bottle of tonic}."},
    {"", "", "", "", "C'est ferm\xE9 \xE0 cl\xE9.", "J'ai ouvert la porte.",
     "La serrure est cass\351e.\nImpossible d'ouvrir.", "J'ai pris un {flacon de tonique}."},
};

static const char *const notices[2][MESSAGES] = {
    {"Past the fence there is no road,\nonly fog.",
     "The guest book. Every line is in\nthe same hand.\fIt is mine.",
     "A picture of this town,\nwith one more spire than it has.", "The bell rope is still swaying.",
     "The boiler is warm.\nSomebody keeps it lit."},
    {"Derri\xE8re la grille, plus de route,\nrien que le brouillard.",
     "Le registre. Chaque ligne est de\nla m\xEAme main.\fC'est la mienne.",
     "Un tableau de la ville,\navec un clocher de trop.", "La corde de la cloche oscille encore.",
     "La chaudi\xE8re est ti\350de.\nQuelqu'un l'entretient."},
};

static void end_page(Bytes *to, int ending) {
    U16(to, 0xFFFF);
    align(to, 2);
    U16(to, ending);
}

static void put_message(Bytes *to, const char *text) {
    U16(to, 0x8000);
    for (; *text; text++) {
        if (*text == '\f') {
            end_page(to, 0x1000);
            U16(to, 0x8000);
        } else if (*text == '\n' || *text == '{' || *text == '}') {
            U8(to, 0xFF, *text == '\n' ? 0xFD : *text == '{' ? 3 : 0);
        } else {
            U8(to, (unsigned char)*text - 0x20);
        }
    }
    end_page(to, 0x9000);
}

static void save_messages(const char *const *texts, int count, const char *name, int language) {
    Bytes file = {0}, messages = {0};
    U16(&file, count);
    for (int i = 0; i < count; i++) {
        U16(&file, 1 + count + messages.size / 2);
        put_message(&messages, texts[i]);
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
    static const char *const stages[] = {"stage_town", "stage_lodge", "stage_elsewhere"};
    for (int language = 0; language < 2; language++) {
        save_messages(common[language], COUNT(common[0]), "common", language);
        for (int i = 0; i < COUNT(stages); i++)
            save_messages(notices[language], MESSAGES, stages[i], language);
    }
    save_picture(FOG, "etc/effect/fog.tex");
    save_picture(TITLE, "pic/etc/title.tex");
    save_picture(TOWN_MAP, "menu/map/town.tbn2");
}
