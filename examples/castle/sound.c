// The game is silent until the SDK has libsnd.
#include "sound.h"
void init_sound(void) {}
void play_song(Song song) {
    (void)song;
}
void play_effect(Effect effect) {
    (void)effect;
}
void switch_music(bool on) {
    (void)on;
}
bool music_is_on(void) {
    return true;
}
