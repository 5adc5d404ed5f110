// player copy NAME   writes a file of the disc to standard output
// player image       writes all of the disc, as an ISO image
// player load NAME   as copy, with pp_disc_load, while channel 0 of \MUSIC.XA plays
// player read NAME   the same with CdRead, which takes the drive from the music
#include <libcd.h>
#include <libetc.h>
#include <pocketport/disc.h>
#include <stdio.h>
#include <string.h>

static u_long buffer[(1 << 20) / sizeof(u_long)];

static int read_sectors(CdlLOC *place, int count) {
    return CdControl(CdlSetloc, (u_char *)place, NULL) && CdRead(count, buffer, CdlModeSpeed) &&
           CdReadSync(0, NULL) == 0;
}

static void play_music(void) {
    CdlFILE music;
    CdSearchFile(&music, "\\MUSIC.XA;1");
    CdControl(CdlSetmode, &(u_char){CdlModeSpeed | CdlModeRT | CdlModeSF}, NULL);
    CdControl(CdlSetfilter, (u_char *)&(CdlFILTER){1, 0, 0}, NULL);
    CdControl(CdlReadS, (u_char *)&music.pos, NULL);
    VSync(30);
}

int main(int count, char **words) {
    CdlFILE file;
    CdInit();
    if (strcmp(words[1], "image") == 0) {
        for (int i = 0; read_sectors(CdIntToPos(i, &file.pos), 1); i++)
            fwrite(buffer, 1, 2048, stdout);
        return 0;
    }
    if (count < 3 || !CdSearchFile(&file, words[2]) || file.size > sizeof buffer)
        return 3;

    int music = strcmp(words[1], "copy") != 0, loads = strcmp(words[1], "load") == 0;
    if (music)
        play_music();
    int start = VSync(-1);
    if (loads ? !pp_disc_load(&file.pos, file.size, buffer) || pp_disc_load_sync(0) != 0
              : !read_sectors(&file.pos, (int)(file.size + 2047) / 2048))
        return 4;
    fprintf(stderr, "%d frames\n", VSync(-1) - start);
    if (music && !loads)
        play_music();
    VSync(30);
    fwrite(buffer, 1, file.size, stdout);
    return 0;
}
