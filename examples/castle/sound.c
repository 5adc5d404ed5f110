#include "sound.h"

#include <libsnd.h>

#include "assets.h"
#include "bank_programs.h"
#include "stream.h"

// Music has the first voices, and effects take turns on the rest.
enum { MUSIC_VOICES = 20, EFFECT_VOICES = 4, MIDDLE_C = 60 };
// As loud as they can be without clipping in the thick of a fight.
enum { MUSIC_VOLUME = 94, EFFECTS_VOLUME = 108 };

static short bank, sequences[SONG_NONE];
static Song current = SONG_NONE;
static bool music_on = true, have_stream;

void init_sound(void) {
    static const u_char *const scores[SONG_NONE] = {
        [SONG_RAMPARTS] = ramparts_seq, [SONG_CHAPEL] = chapel_seq, [SONG_CISTERN] = cistern_seq,
        [SONG_BELFRY] = belfry_seq,     [SONG_MOTH] = moth_seq,     [SONG_TITLE] = title_seq,
    };
    static char table[SS_SEQ_TABSIZ * SONG_NONE];
    SsInit();
    SsSetTableSize(table, SONG_NONE, 1);
    SsSetTickMode(SS_TICK240);
    SsSetReservedVoice(MUSIC_VOICES);
    bank = SsVabTransfer(bank_vh, bank_vb, -1, SS_WAIT_COMPLETED);
    for (Song song = 0; song < SONG_NONE; song++)
        sequences[song] = SsSeqOpen(scores[song], bank);
    SsUtSetReverbType(SS_REV_TYPE_HALL);
    SsUtReverbOn();
    SsUtSetReverbDepth(36, 36);
    SsSetMVol(127, 127);
    SsStart();

    have_stream = open_stream();
    SsSetSerialAttr(SS_CD, SS_MIX, SS_SON);
    SsSetSerialVol(SS_CD, 80, 80);
}

static void start_music(void) {
    if (current == SONG_NONE || !music_on)
        return;
    if (current == SONG_TITLE && have_stream) {
        start_stream();
    } else {
        SsSeqSetVol(sequences[current], MUSIC_VOLUME, MUSIC_VOLUME);
        SsSeqPlay(sequences[current], SSPLAY_PLAY, SSPLAY_INFINITY);
    }
}

static void stop_music(void) {
    stop_stream();
    if (current != SONG_NONE)
        SsSeqStop(sequences[current]);
}

void play_song(Song song) {
    if (song == current)
        return;
    stop_music();
    current = song;
    start_music();
}

void switch_music(bool on) {
    stop_music();
    music_on = on;
    start_music();
}

bool music_is_on(void) {
    return music_on;
}

void play_effect(Effect effect) {
    // One sample makes several effects, at different pitches.
    static const struct {
        short program, semitones, volume;
    } effects[] = {
        [EFFECT_JUMP] = {PROGRAM_WHOOSH, -9, 56},
        [EFFECT_FLUTTER] = {PROGRAM_FLUTTER, 0, 72},
        [EFFECT_LAND] = {PROGRAM_DRUM, 3, 56},
        [EFFECT_SWORD] = {PROGRAM_WHOOSH, 3, 76},
        [EFFECT_HIT] = {PROGRAM_HIT, 0, 88},
        [EFFECT_SLAIN] = {PROGRAM_BLAST, 2, 88},
        [EFFECT_HURT] = {PROGRAM_HURT, 0, 88},
        [EFFECT_CRUMBLE] = {PROGRAM_BLAST, -8, 88},
        [EFFECT_GATE] = {PROGRAM_CLANK, -2, 84},
        [EFFECT_HEART] = {PROGRAM_GLASS, 26, 72},
        [EFFECT_TREASURE] = {PROGRAM_FANFARE, 0, 88},
        [EFFECT_SHRIEK] = {PROGRAM_SHRIEK, 0, 80},
        [EFFECT_BELL] = {PROGRAM_BELL, 14, 88},
        [EFFECT_GREAT_BELL] = {PROGRAM_BELL, -10, 100},
        [EFFECT_MENU] = {PROGRAM_GLASS, 33, 48},
    };
    static int turn;
    turn = (turn + 1) % EFFECT_VOICES;
    short volume = (short)(effects[effect].volume * EFFECTS_VOLUME / 127);
    SsUtKeyOnV((short)(MUSIC_VOICES + turn), bank, effects[effect].program, 0,
               (short)(MIDDLE_C + effects[effect].semitones), 0, volume, volume);
}
