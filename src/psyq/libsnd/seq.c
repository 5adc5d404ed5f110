// The calls for a SEQ, which are those for the first piece of a SEP.
#include <libsnd.h>

void SsSeqClose(short song) {
    SsSepClose(song);
}

void SsSeqPlay(short song, char mode, short plays) {
    SsSepPlay(song, 0, mode, plays);
}

void SsSeqPause(short song) {
    SsSepPause(song, 0);
}

void SsSeqReplay(short song) {
    SsSepReplay(song, 0);
}

void SsSeqStop(short song) {
    SsSepStop(song, 0);
}

void SsSeqSetVol(short song, short left, short right) {
    SsSepSetVol(song, 0, left, right);
}

void SsSeqSetCrescendo(short song, short amount, long duration) {
    SsSepSetCrescendo(song, 0, amount, duration);
}

void SsSeqSetDecrescendo(short song, short amount, long duration) {
    SsSepSetDecrescendo(song, 0, amount, duration);
}

void SsSeqSetAccelerando(short song, long tempo, long duration) {
    SsSepSetAccelerando(song, 0, tempo, duration);
}

void SsSeqSetRitardando(short song, long tempo, long duration) {
    SsSepSetRitardando(song, 0, tempo, duration);
}

void SsSeqSetNext(short song, short next_song) {
    SsSetNext(song, 0, next_song, 0);
}
