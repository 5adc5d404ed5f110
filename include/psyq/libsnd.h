// libsnd: music (SEQ and SEP) and effects, played on banks of instruments (VAB).
//
//     SsInit(); SsSetTickMode(SS_TICK60); SsStart(); SsSetMVol(127, 127);
//     short bank = SsVabTransfer(vh, vb, -1, SS_WAIT_COMPLETED);
//     short song = SsSeqOpen((u_long *)seq, bank);
//     SsSeqPlay(song, SSPLAY_PLAY, SSPLAY_INFINITY);
//     SsUtKeyOn(bank, program, tone, 60, 0, 127, 127);
//
// Volumes, pans and notes are 0 to 127, and `fine` is in 128ths of a semitone. What a call asks of
// a voice reaches the SPU at the next tick. A bank's header and a piece are used where they lie,
// so they must stay there while open; they are never written to, and need no alignment. A call that
// returns a number returns -1 on failure.
#ifndef PP_PSYQ_LIBSND_H
#define PP_PSYQ_LIBSND_H

#include "pocketport_types.h"

#ifdef __cplusplus
extern "C" {
#endif

// Starting and ticking

#define SS_NOTICK 0x1000 // added to a mode or a rate: the game calls SsSeqCalledTbyT that often
#define SS_NOTICK0 0
#define SS_TICK60 1
#define SS_TICK240 2
#define SS_TICK120 3
#define SS_TICK50 4
#define SS_TICKVSYNC 5
#define SS_TICKMODE_MAX 6 // from here up, a mode is itself the ticks a second

#define SS_SEQ_TABSIZ 176

typedef void (*SndTickCallback)(void);

void SsInit(void);
// Leaves the SPU's memory and the CD's volume as they are.
void SsInitHot(void);
// Allows `open_count` pieces or SEPs to be open, each of `sep_count` pieces. The library keeps
// their state itself, and does not touch the table.
void SsSetTableSize(char *table, short open_count, short sep_count);
void SsSetTickMode(long mode);
// Replaces SsSeqCalledTbyT as what each tick calls, and returns what it replaced.
SndTickCallback SsSetTickCallback(SndTickCallback callback);
void SsStart(void);
// The same, but a tick at the rate of the display takes the place of the game's VSyncCallback.
void SsStart2(void);
void SsSeqCalledTbyT(void);
void SsEnd(void);
void SsQuit(void);

// The mixer

#define SS_SOFF 0
#define SS_SON 1
#define SS_MIX 0
#define SS_REV 1
#define SS_SERIAL_A 0
#define SS_SERIAL_B 1
#define SS_CD SS_SERIAL_A
#define SS_EXT SS_SERIAL_B
#define SS_MUTE_OFF 0
#define SS_MUTE_ON 1

#define SS_REV_TYPE_OFF 0
#define SS_REV_TYPE_ROOM 1
#define SS_REV_TYPE_STUDIO_A 2
#define SS_REV_TYPE_STUDIO_B 3
#define SS_REV_TYPE_STUDIO_C 4
#define SS_REV_TYPE_HALL 5
#define SS_REV_TYPE_SPACE 6
#define SS_REV_TYPE_ECHO 7
#define SS_REV_TYPE_DELAY 8
#define SS_REV_TYPE_PIPE 9

typedef struct SndVolume {
    u_short left, right;
} SndVolume;

void SsSetMVol(short left, short right);
void SsGetMVol(SndVolume *volume);
void SsSetRVol(short left, short right);
void SsGetRVol(SndVolume *volume);
void SsSetMute(char mode);
char SsGetMute(void);
void SsSetMono(void);
void SsSetStereo(void);
void SsSetSerialAttr(char input, char attribute, char mode);
char SsGetSerialAttr(char input, char attribute);
void SsSetSerialVol(char input, short left, short right);
void SsGetSerialVol(char input, SndVolume *volume);

// Sets the depth to 0. A type given as its negative also clears the work area.
short SsUtSetReverbType(short type);
short SsUtGetReverbType(void);
void SsUtReverbOn(void);
void SsUtReverbOff(void);
void SsUtSetReverbDepth(short left, short right);
void SsUtSetReverbDelay(short delay);
void SsUtSetReverbFeedback(short feedback);

// Banks. The three records are laid out as in the file.

#define SS_IMMEDIATE 0
#define SS_IMEDIATE SS_IMMEDIATE
#define SS_WAIT_COMPLETED 1

typedef struct VabHdr {
    int form, ver, id;
    unsigned int fsize;
    u_short reserved0;
    u_short ps, ts, vs; // how many programs, tones and samples
    u_char mvol, pan, attr1, attr2;
    unsigned int reserved1;
} VabHdr;

typedef struct ProgAtr {
    u_char tones, mvol, prior, mode, mpan;
    char reserved0;
    short attr;
    unsigned int reserved1, reserved2;
} ProgAtr;

typedef struct VagAtr {
    u_char prior;
    u_char mode; // 4 for reverb
    u_char vol, pan;
    u_char center, shift; // the note that plays the sample at 44,100 Hz, and a fine tuning upward
    u_char min, max;      // the notes that it answers to
    u_char vibW, vibT, porW, porT;
    u_char pbmin, pbmax; // a full bend down and up, in semitones
    u_char reserved1, reserved2;
    u_short adsr1, adsr2;
    short prog;
    short vag; // the sample, counted from 1; 255 is noise
    short reserved[4];
} VagAtr;

// These take a bank's number, 0 to 15, or -1 for any, and return it.
short SsVabOpenHead(const u_char *header, short bank);
// At an address in the SPU that the game chooses, in place of one from SpuMalloc.
short SsVabOpenHeadSticky(const u_char *header, short bank, u_long addr);
short SsVabTransBody(const u_char *body, short bank);
// Returns -2 while more is to come.
short SsVabTransBodyPartly(const u_char *part, u_long size, short bank);
short SsVabTransfer(const u_char *header, const u_char *body, short bank, short wait);
// For a whole .VAB. `totals` is not used.
short SsVabOpen(const u_char *file, VabHdr *totals);
// For a body that is in the SPU already.
short SsVabFakeHead(const u_char *header, short bank, u_long addr);
short SsVabFakeBody(short bank);
short SsVabTransCompleted(short wait);
void SsVabClose(short bank);

// The first change to a bank makes the library a copy of its header.
short SsUtGetVabHdr(short bank, VabHdr *totals);
short SsUtSetVabHdr(short bank, VabHdr *totals);
short SsUtGetProgAtr(short bank, short program, ProgAtr *attr);
short SsUtSetProgAtr(short bank, short program, ProgAtr *attr);
short SsUtGetVagAtr(short bank, short program, short tone, VagAtr *attr);
short SsUtSetVagAtr(short bank, short program, short tone, VagAtr *attr);
u_long SsUtGetVBaddrInSB(short bank);
long SsUtGetVagAddr(short bank, short sample);
u_long SsUtGetVagAddrFromTone(short bank, short program, short tone);

// Music. `song` is what SsSeqOpen or SsSepOpen returned, and `piece` is 0 for a SEQ. `plays` is
// how many times to play. `duration` is in ticks, and a tempo is quarter notes a minute.

#define SSPLAY_PAUSE 0
#define SSPLAY_PLAY 1
#define SSPLAY_INFINITY 0

// Called for each mark in the score (controller 99 set to 40, then a value), within the tick.
typedef void (*SsMarkCallbackProc)(short song, short piece, short value);

short SsSeqOpen(const void *seq, short bank);
void SsSeqClose(short song);
void SsSeqPlay(short song, char mode, short plays);
void SsSeqPause(short song);
void SsSeqReplay(short song); // goes on from a pause
void SsSeqStop(short song);
void SsSeqSetVol(short song, short left, short right);
void SsSeqSetCrescendo(short song, short amount, long duration);
void SsSeqSetDecrescendo(short song, short amount, long duration);
void SsSeqSetAccelerando(short song, long tempo, long duration);
void SsSeqSetRitardando(short song, long tempo, long duration);
void SsSeqSetNext(short song, short next_song);

short SsSepOpen(const void *sep, short bank, short pieces);
void SsSepClose(short song);
void SsSepPlay(short song, short piece, char mode, short plays);
void SsSepPause(short song, short piece);
void SsSepReplay(short song, short piece);
void SsSepStop(short song, short piece);
void SsSepSetVol(short song, short piece, short left, short right);
void SsSepSetCrescendo(short song, short piece, short amount, long duration);
void SsSepSetDecrescendo(short song, short piece, short amount, long duration);
void SsSepSetAccelerando(short song, short piece, long tempo, long duration);
void SsSepSetRitardando(short song, short piece, long tempo, long duration);

// Lets a little time pass, so a game may spin until a fade ends.
void SsSeqGetVol(short song, short piece, short *left, short *right);
// Plays from the start.
void SsPlayBack(short song, short piece, short plays);
// Despite its name, 1 while the piece plays and 0 when it does not. Lets a little time pass.
short SsIsEos(short song, short piece);
void SsSetLoop(short song, short piece, short plays);
void SsSetNext(short song, short piece, short next_song, short next_piece);
void SsSetTempo(short song, short piece, short tempo);
void SsSetMarkCallback(short song, short piece, SsMarkCallbackProc callback);
void SsChannelMute(short song, short piece, long channels); // a bit for each
long SsGetChannelMute(short song, short piece);

// Voices and effects

// The library allots voices from the first `count` only.
char SsSetReservedVoice(char count);
// Nor does it allot these, a bit for each.
void SsSetVoiceMask(u_long mask);
u_long SsGetVoiceMask(void);
// With 0, a held note that has been silent for 15 ticks gives up its voice.
void SsSetAutoKeyOffMode(short mode);

// These return the voice.
short SsUtKeyOn(short bank, short program, short tone, short note, short fine, short left,
                short right);
short SsUtKeyOnV(short voice, short bank, short program, short tone, short note, short fine,
                 short left, short right);
short SsUtKeyOff(short voice, short bank, short program, short tone, short note);
short SsUtKeyOffV(short voice);
void SsUtAllKeyOff(short unused);
// Every tone of a program that answers to a note. The arguments are bank << 8 | program, and
// note << 8 | fine. Returns the voices, a bit for each.
long SsVoKeyOn(long bank_and_program, long pitch, u_short left, u_short right);
long SsVoKeyOff(long bank_and_program, long pitch);

short SsUtPitchBend(short voice, short bank, short program, short note, short bend); // 64 is none
short SsUtChangePitch(short voice, short bank, short program, short old_note, short old_fine,
                      short new_note, short new_fine);
short SsUtChangeADSR(short voice, short bank, short program, short note, u_short adsr1,
                     u_short adsr2);
short SsUtSetVVol(short voice, short left, short right);
short SsUtGetVVol(short voice, short *left, short *right);
short SsUtSetDetVVol(short voice, short left, short right); // 0 to 0x3FFF
short SsUtGetDetVVol(short voice, short *left, short *right);
short SsUtAutoVol(short voice, short from, short to, short duration);
short SsUtAutoPan(short voice, short from, short to, short duration);
// Sends what is waiting to the SPU now.
void SsUtFlush(void);
u_short SsPitchFromNote(short note, short fine, u_char center, u_char shift);

#ifdef __cplusplus
}
#endif

#endif
