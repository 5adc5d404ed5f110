// Moonbell: a small side-scroller in plain PsyQ calls. README.md has a map of the source.
#include "assets.h"
#include "common_art.h"
#include "game.h"
#include "input.h"
#include "save.h"
#include "screens.h"
#include "sky_art.h"

int main(void) {
    ResetCallback();
    PadInit(0);
    init_video();
    init_card();
    init_sound();
    load_art(ART_COMMON, common_tim, art_common_cycles);
    load_art(ART_SKY, sky_tim, art_sky_cycles);
    for (;;) {
        title_screen();
        if (play() == WON)
            ending_screen();
    }
}
