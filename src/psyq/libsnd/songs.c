// Songs: opening them, the calls that steer their pieces, and their tick. A SEQ is a song of one
// piece.
#include "psyq/libsnd/songs.h"

#include <stdlib.h>

#include "base/bits.h"
#include "platform/platform.h"
#include "psyq/console/console.h"
#include "psyq/libsnd/piece.h"

enum { SONGS = 32, MAX_PIECES = 256 };
// A loop with no delay in it would otherwise never let its tick end.
enum { MAX_EVENTS_A_TICK = 1024 };

static struct {
    pp_snd_piece *pieces;
    int count;
} songs[SONGS];
static int songs_allowed = SONGS;

static pp_snd_piece *find(int song, int piece) {
    bool is_open = song >= 0 && song < SONGS && piece >= 0 && piece < songs[song].count;
    return is_open ? &songs[song].pieces[piece] : NULL;
}

void SsSetTableSize(char *table, short open_count, short sep_count) {
    (void)table;
    (void)sep_count;
    songs_allowed = pp_clamp(open_count, 0, SONGS);
}

static bool read_pieces(const uint8_t *file, bool is_sep, pp_snd_piece *pieces, int count,
                        pp_error *error) {
    if (!is_sep)
        return pp_seq_read(file, &pieces->seq, error);
    for (int i = 0; i < count; i++)
        if (!pp_sep_read(file, i ? &pieces[i - 1].seq : NULL, &pieces[i].seq, error))
            return false;
    return true;
}

static short open_song(const void *file, bool is_sep, short bank, int count) {
    int song = 0;
    while (song < songs_allowed && songs[song].pieces)
        song++;
    if (song == songs_allowed || !file || count < 1 || count > MAX_PIECES)
        return -1;
    pp_error error;
    pp_snd_piece *pieces = calloc((size_t)count, sizeof *pieces);
    if (!pieces || !read_pieces(file, is_sep, pieces, count, &error)) {
        pp_platform_warn("cannot open the music: %s", pieces ? error.message : "out of memory");
        free(pieces);
        return -1;
    }
    for (int i = 0; i < count; i++) {
        pieces[i] = (pp_snd_piece){.seq = pieces[i].seq,
                                   .owner = song * MAX_PIECES + i,
                                   .bank = bank,
                                   .volume = {PP_SND_FULL, PP_SND_FULL},
                                   .next_song = -1};
        pp_snd_piece_stop(&pieces[i]);
    }
    songs[song].pieces = pieces;
    songs[song].count = count;
    return (short)song;
}

short SsSeqOpen(const void *seq, short bank) {
    return open_song(seq, false, bank, 1);
}

short SsSepOpen(const void *sep, short bank, short pieces) {
    return open_song(sep, true, bank, pieces);
}

// Its notes are cut off, and are not taken for those of the next song to have its number.
void SsSepClose(short song) {
    if (!find(song, 0))
        return;
    for (int i = 0; i < songs[song].count; i++) {
        pp_snd_piece_set_volume(find(song, i), 0, 0);
        pp_snd_piece_release(find(song, i));
    }
    for (int number = 0; number < PP_SPU_VOICES; number++) {
        int *owner = &pp_snd_voice_at(number)->note.owner;
        if (*owner >= 0 && *owner / MAX_PIECES == song)
            *owner = PP_SND_NO_ONE;
    }
    free(songs[song].pieces);
    songs[song].pieces = NULL;
    songs[song].count = 0;
}

void pp_snd_close_songs(void) {
    for (int song = 0; song < SONGS; song++)
        SsSepClose((short)song);
    pp_snd_lift_damper();
}

void SsSetLoop(short song, short piece, short plays) {
    pp_snd_piece *it = find(song, piece);
    if (it) {
        it->plays = plays;
        it->now.plays_done = 0;
    }
}

void SsSepPause(short song, short piece) {
    pp_snd_piece *it = find(song, piece);
    if (it && it->state == PP_SND_PLAYING) {
        it->state = PP_SND_PAUSED;
        it->now.due = false;
        pp_snd_piece_release(it);
    }
}

void SsSepPlay(short song, short piece, char mode, short plays) {
    pp_snd_piece *it = find(song, piece);
    if (!it)
        return;
    SsSetLoop(song, piece, plays);
    it->state = PP_SND_PLAYING;
    if (mode == SSPLAY_PAUSE)
        SsSepPause(song, piece);
}

void SsSepReplay(short song, short piece) {
    pp_snd_piece *it = find(song, piece);
    if (it && it->state == PP_SND_PAUSED)
        it->state = PP_SND_PLAYING;
}

void SsSepStop(short song, short piece) {
    if (find(song, piece))
        pp_snd_piece_stop(find(song, piece));
}

void SsPlayBack(short song, short piece, short plays) {
    SsSepStop(song, piece);
    SsSepPlay(song, piece, SSPLAY_PLAY, plays);
}

short SsIsEos(short song, short piece) {
    pp_console_poll();
    return find(song, piece) && find(song, piece)->state == PP_SND_PLAYING;
}

void SsSetNext(short song, short piece, short next_song, short next_piece) {
    pp_snd_piece *it = find(song, piece);
    if (it) {
        it->next_song = next_song;
        it->next_piece = next_piece;
    }
}

void SsSepSetVol(short song, short piece, short left, short right) {
    if (find(song, piece))
        pp_snd_piece_set_volume(find(song, piece), left, right);
}

void SsSeqGetVol(short song, short piece, short *left, short *right) {
    pp_console_poll();
    const pp_snd_piece *it = find(song, piece);
    *left = (short)(it ? it->volume[0] : 0);
    *right = (short)(it ? it->volume[1] : 0);
}

static void fade(short song, short piece, int amount, long duration) {
    if (find(song, piece))
        find(song, piece)->now.fade = pp_snd_ramp_over(amount, duration);
}

void SsSepSetCrescendo(short song, short piece, short amount, long duration) {
    fade(song, piece, amount, duration);
}

void SsSepSetDecrescendo(short song, short piece, short amount, long duration) {
    fade(song, piece, -amount, duration);
}

void SsSetTempo(short song, short piece, short tempo) {
    if (find(song, piece))
        find(song, piece)->now.tempo = pp_max(tempo, 1);
}

void SsSepSetAccelerando(short song, short piece, long tempo, long duration) {
    pp_snd_piece *it = find(song, piece);
    int32_t goal = tempo < 1 ? 1 : tempo > INT16_MAX ? INT16_MAX : (int32_t)tempo;
    if (it)
        it->now.slide = pp_snd_ramp_over(goal - it->now.tempo, duration);
}

void SsSepSetRitardando(short song, short piece, long tempo, long duration) {
    SsSepSetAccelerando(song, piece, tempo, duration);
}

void SsSetMarkCallback(short song, short piece, SsMarkCallbackProc callback) {
    if (find(song, piece))
        find(song, piece)->on_mark = callback;
}

void SsChannelMute(short song, short piece, long channels) {
    if (find(song, piece))
        find(song, piece)->muted = (uint16_t)channels;
}

long SsGetChannelMute(short song, short piece) {
    return find(song, piece) ? find(song, piece)->muted : 0;
}

// A mark's callback may do anything to the piece, even close it.
static void tick_piece(short song, short piece, int ticks_a_second) {
    pp_snd_piece *it = find(song, piece);
    pp_snd_piece_begin_tick(it, ticks_a_second);
    for (int events = 0; it && it->now.due && events < MAX_EVENTS_A_TICK; events++) {
        int mark = pp_snd_piece_take_event(it);
        if (it->state == PP_SND_STOPPED) {
            SsPlayBack(it->next_song, it->next_piece, 1);
            return;
        }
        if (mark != PP_SND_NO_MARK && it->on_mark)
            it->on_mark(song, piece, (short)mark);
        it = find(song, piece);
    }
}

void pp_snd_tick_songs(int ticks_a_second) {
    for (int song = 0; song < SONGS; song++)
        for (int piece = 0; piece < songs[song].count; piece++)
            if (songs[song].pieces[piece].state == PP_SND_PLAYING)
                tick_piece((short)song, (short)piece, ticks_a_second);
}
