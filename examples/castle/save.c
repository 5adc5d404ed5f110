// A save is three sectors: the header that the console's card manager shows, its icon, and the
// progress. That is written a byte at a time, so it is the same on every processor and layout.
#include "save.h"

#include <libapi.h>
#include <sys/file.h>

#include "common_art.h"

static const char PATH[] = "bu00:BASLUS-00000MOONBELL";

enum { SECTOR = 128, ONE_BLOCK = 1 << 16, VERSION = 1 };
// Where things are in the third sector. Numbers are little-endian. Every version keeps its number
// and its sum where they are here.
enum { AT_VERSION, AT_STAGE, AT_ROOM, AT_HEARTS, AT_FEATHER };
enum { AT_FOES = 6, AT_FRAMES = 8, AT_MARKS = 12, AT_SUM = SECTOR - 4 };

typedef struct SaveFile {
    char magic[2];
    u_char icon_kind, blocks;
    u_char title[92];
    uint32_t palette[8];
    uint32_t icon[SECTOR / 4];
    u_char data[SECTOR];
} SaveFile;

void init_card(void) {
    InitCARD(1);
    StartCARD();
    _bu_init();
}

static void put_number(u_char *at, int bytes, uint32_t value) {
    for (int i = 0; i < bytes; i++)
        at[i] = (u_char)(value >> 8 * i);
}

static uint32_t get_number(const u_char *at, int bytes) {
    uint32_t value = 0;
    for (int i = 0; i < bytes; i++)
        value |= (uint32_t)at[i] << 8 * i;
    return value;
}

static uint32_t sum_of(const u_char *data) {
    uint32_t sum = 0;
    for (int i = 0; i < AT_SUM; i++)
        sum = sum * 31 + data[i];
    return sum;
}

static void fill_header(SaveFile *file) {
    enum { STILL_ICON = 0x11, WIDE_A = 0x8260 }; // a title is in Shift JIS's full-width letters
    static const char title[] = "MOONBELL";
    *file = (SaveFile){.magic = {'S', 'C'}, .icon_kind = STILL_ICON, .blocks = 1};
    for (int i = 0; title[i]; i++) {
        file->title[2 * i] = WIDE_A >> 8;
        file->title[2 * i + 1] = (u_char)(WIDE_A + title[i] - 'A');
    }
    // The icon is a sprite like any other, so it is read back from VRAM.
    const Sprite *icon = art_icon;
    RECT pixels = {icon->page % 16 * 64 + icon->u / 4, icon->page / 16 * 256 + icon->v, 4, 16};
    RECT colours = {icon->clut % 64 * 16, icon->clut / 64, 16, 1};
    StoreImage(&pixels, (u_long *)(void *)file->icon);
    StoreImage(&colours, (u_long *)(void *)file->palette);
    DrawSync(0);
}

bool write_save(const Progress *saved) {
    SaveFile file;
    fill_header(&file);
    u_char *data = file.data;
    data[AT_VERSION] = VERSION;
    data[AT_STAGE] = saved->stage;
    data[AT_ROOM] = saved->room;
    data[AT_HEARTS] = saved->hearts;
    data[AT_FEATHER] = saved->feather;
    put_number(data + AT_FOES, 2, saved->foes_slain);
    put_number(data + AT_FRAMES, 4, saved->frames_played);
    for (int i = 0; i < STAGE_COUNT * MAX_ROOMS; i++)
        put_number(data + AT_MARKS + 4 * i, 4, saved->marks[i / MAX_ROOMS][i % MAX_ROOMS]);
    put_number(data + AT_SUM, 4, sum_of(data));

    // Creating fails if the file is there already, which is as good.
    int card = open(PATH, O_CREAT | ONE_BLOCK, 0);
    if (card >= 0)
        close(card);
    card = open(PATH, O_WRONLY);
    if (card < 0)
        return false;
    bool written = write(card, &file, sizeof file) == sizeof file;
    return close(card) >= 0 && written;
}

SaveState read_save(Progress *saved) {
    SaveFile file;
    int card = open(PATH, O_RDONLY);
    if (card < 0)
        return SAVE_ABSENT;
    bool whole = read(card, &file, sizeof file) == sizeof file;
    close(card);
    const u_char *data = file.data;
    if (!whole || get_number(data + AT_SUM, 4) != sum_of(data) || data[AT_VERSION] == 0)
        return SAVE_DAMAGED;
    if (data[AT_VERSION] > VERSION)
        return SAVE_TOO_NEW;
    *saved = (Progress){
        .stage = data[AT_STAGE],
        .room = data[AT_ROOM],
        .hearts = data[AT_HEARTS],
        .feather = data[AT_FEATHER],
        .foes_slain = (u_short)get_number(data + AT_FOES, 2),
        .frames_played = get_number(data + AT_FRAMES, 4),
    };
    for (int i = 0; i < STAGE_COUNT * MAX_ROOMS; i++)
        saved->marks[i / MAX_ROOMS][i % MAX_ROOMS] = get_number(data + AT_MARKS + 4 * i, 4);
    bool possible = saved->stage < STAGE_COUNT && saved->room < MAX_ROOMS && saved->hearts >= 1 &&
                    saved->hearts <= MAX_HEARTS;
    return possible ? SAVE_GOOD : SAVE_DAMAGED;
}
