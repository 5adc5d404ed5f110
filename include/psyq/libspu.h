// libspu: the sound processor's 24 voices, its 512 KB of memory, its reverb and its CD input.
//
//     SpuInit();
//     SpuSetCommonMasterVolume(0x3FFF, 0x3FFF);
//     SpuSetTransferStartAddr(0x1010);
//     SpuWrite(vag + 48, vag_size - 48); // and then SpuIsTransferCompleted(SPU_TRANSFER_WAIT)
//     SpuSetKeyOnWithAttr(&attr);        // attr.addr = 0x1010, with a volume, pitch and envelope
//
// Addresses are bytes in the SPU's memory, rounded up to 8. A pitch of 0x1000 is 44,100 Hz. A note
// is a semitone in its high byte and 128ths of one in its low. Volumes run to 0x3FFF, but to 0x7FFF
// for the reverb and the CD; a negative one inverts the wave. A `mask` names the fields to set,
// and 0 names them all. Callbacks run on the game's thread, as the console's time passes.
#ifndef PP_PSYQ_LIBSPU_H
#define PP_PSYQ_LIBSPU_H

#include "pocketport_types.h"

#ifdef __cplusplus
extern "C" {
#endif

#define SPU_SUCCESS 0
#define SPU_ERROR (-1)
#define SPU_INVALID_ARGS (-3)

#define SPU_DIAG (-2)
#define SPU_CHECK (-1)
#define SPU_OFF 0
#define SPU_ON 1
#define SPU_CLEAR 2
#define SPU_RESET 3
#define SPU_DONT_CARE 4
#define SPU_CONT 7
#define SPU_BIT 8 // each voice's bit says on or off
#define SPU_NULL 0

// A key's status, besides SPU_OFF and SPU_ON.
#define SPU_OFF_ENV_ON 2 // released, and still fading
#define SPU_ON_ENV_OFF 3 // held, but silent

#define SPU_KEYCH(voice) (1L << (voice))
#define SPU_VOICECH(voice) SPU_KEYCH(voice)
#define SPU_ALLCH 0xFFFFFFL
#define SPU_00CH SPU_KEYCH(0)
#define SPU_01CH SPU_KEYCH(1)
#define SPU_02CH SPU_KEYCH(2)
#define SPU_03CH SPU_KEYCH(3)
#define SPU_04CH SPU_KEYCH(4)
#define SPU_05CH SPU_KEYCH(5)
#define SPU_06CH SPU_KEYCH(6)
#define SPU_07CH SPU_KEYCH(7)
#define SPU_08CH SPU_KEYCH(8)
#define SPU_09CH SPU_KEYCH(9)
#define SPU_10CH SPU_KEYCH(10)
#define SPU_11CH SPU_KEYCH(11)
#define SPU_12CH SPU_KEYCH(12)
#define SPU_13CH SPU_KEYCH(13)
#define SPU_14CH SPU_KEYCH(14)
#define SPU_15CH SPU_KEYCH(15)
#define SPU_16CH SPU_KEYCH(16)
#define SPU_17CH SPU_KEYCH(17)
#define SPU_18CH SPU_KEYCH(18)
#define SPU_19CH SPU_KEYCH(19)
#define SPU_20CH SPU_KEYCH(20)
#define SPU_21CH SPU_KEYCH(21)
#define SPU_22CH SPU_KEYCH(22)
#define SPU_23CH SPU_KEYCH(23)
#define SPU_0CH SPU_00CH
#define SPU_1CH SPU_01CH
#define SPU_2CH SPU_02CH
#define SPU_3CH SPU_03CH
#define SPU_4CH SPU_04CH
#define SPU_5CH SPU_05CH
#define SPU_6CH SPU_06CH
#define SPU_7CH SPU_07CH
#define SPU_8CH SPU_08CH
#define SPU_9CH SPU_09CH

void SpuInit(void);
// Leaves the voices, the CD's volume and the memory as they are.
void SpuInitHot(void);
void SpuStart(void);
void SpuQuit(void);
long SpuSetMute(long on_off);
long SpuGetMute(void);

// Voices

#define SPU_VOICE_VOLL (1 << 0)
#define SPU_VOICE_VOLR (1 << 1)
#define SPU_VOICE_VOLMODEL (1 << 2)
#define SPU_VOICE_VOLMODER (1 << 3)
#define SPU_VOICE_PITCH (1 << 4)
#define SPU_VOICE_NOTE (1 << 5)
#define SPU_VOICE_SAMPLE_NOTE (1 << 6)
#define SPU_VOICE_WDSA (1 << 7)
#define SPU_VOICE_ADSR_AMODE (1 << 8)
#define SPU_VOICE_ADSR_SMODE (1 << 9)
#define SPU_VOICE_ADSR_RMODE (1 << 10)
#define SPU_VOICE_ADSR_AR (1 << 11)
#define SPU_VOICE_ADSR_DR (1 << 12)
#define SPU_VOICE_ADSR_SR (1 << 13)
#define SPU_VOICE_ADSR_RR (1 << 14)
#define SPU_VOICE_ADSR_SL (1 << 15)
#define SPU_VOICE_LSAX (1 << 16)
#define SPU_VOICE_ADSR_ADSR1 (1 << 17)
#define SPU_VOICE_ADSR_ADSR2 (1 << 18)

// How a volume or an envelope moves. With any but DIRECT, a volume is the sweep's rate, 0 to 127.
// The R forms are for inverted waves.
#define SPU_VOICE_DIRECT 0
#define SPU_VOICE_DIRECT16 SPU_VOICE_DIRECT
#define SPU_VOICE_LINEARIncN 1
#define SPU_VOICE_LINEARIncR 2
#define SPU_VOICE_LINEARDecN 3
#define SPU_VOICE_LINEARDecR 4
#define SPU_VOICE_EXPIncN 5
#define SPU_VOICE_EXPIncR 6
#define SPU_VOICE_EXPDec 7
#define SPU_VOICE_EXPDecN SPU_VOICE_EXPDec
#define SPU_VOICE_EXPDecR SPU_VOICE_EXPDec

typedef struct SpuVolume {
    short left, right;
} SpuVolume;

typedef struct SpuVoiceAttr {
    u_long voice; // a bit for each
    u_long mask;
    SpuVolume volume, volmode;
    SpuVolume volumex; // where a sweep has got to; only read
    u_short pitch, note;
    u_short sample_note; // the note that plays at a pitch of 0x1000
    short envx;          // the envelope's level; only read
    u_long addr, loop_addr;
    long a_mode, s_mode, r_mode; // each is set only along with its rate
    u_short ar, dr, sr, rr, sl;  // up to 127, 15, 127, 31 and 15; a larger rate is slower
    u_short adsr1, adsr2;        // the same as two registers, which win if both forms are set
} SpuVoiceAttr;

typedef struct SpuLVoiceAttr {
    short voiceNum, pad;
    SpuVoiceAttr attr;
} SpuLVoiceAttr;

void SpuSetVoiceAttr(SpuVoiceAttr *attr);
long SpuRSetVoiceAttr(long first, long last, SpuVoiceAttr *attr);
void SpuNSetVoiceAttr(int voice, SpuVoiceAttr *attr);
void SpuLSetVoiceAttr(int count, SpuLVoiceAttr *list);
// Of the lowest voice in attr->voice.
void SpuGetVoiceAttr(SpuVoiceAttr *attr);
void SpuNGetVoiceAttr(int voice, SpuVoiceAttr *attr);

// These take a voice's number, and do nothing for one outside 0 to 23.
void SpuSetVoiceVolume(int voice, short left, short right);
void SpuSetVoiceVolumeAttr(int voice, short left, short right, short left_mode, short right_mode);
void SpuSetVoicePitch(int voice, u_short pitch);
void SpuSetVoiceNote(int voice, u_short note);
void SpuSetVoiceSampleNote(int voice, u_short note);
void SpuSetVoiceStartAddr(int voice, u_long addr);
void SpuSetVoiceLoopStartAddr(int voice, u_long addr);
void SpuSetVoiceAR(int voice, u_short ar);
void SpuSetVoiceDR(int voice, u_short dr);
void SpuSetVoiceSR(int voice, u_short sr);
void SpuSetVoiceRR(int voice, u_short rr);
void SpuSetVoiceSL(int voice, u_short sl);
void SpuSetVoiceARAttr(int voice, u_short ar, long mode);
void SpuSetVoiceSRAttr(int voice, u_short sr, long mode);
void SpuSetVoiceRRAttr(int voice, u_short rr, long mode);
void SpuSetVoiceADSR(int voice, u_short ar, u_short dr, u_short sr, u_short rr, u_short sl);
void SpuSetVoiceADSRAttr(int voice, u_short ar, u_short dr, u_short sr, u_short rr, u_short sl,
                         long a_mode, long s_mode, long r_mode);

void SpuGetVoiceVolume(int voice, short *left, short *right);
void SpuGetVoiceVolumeAttr(int voice, short *left, short *right, short *left_mode,
                           short *right_mode);
void SpuGetVoiceVolumeX(int voice, short *left, short *right);
void SpuGetVoicePitch(int voice, u_short *pitch);
void SpuGetVoiceNote(int voice, u_short *note);
void SpuGetVoiceSampleNote(int voice, u_short *note);
void SpuGetVoiceStartAddr(int voice, u_long *addr);
void SpuGetVoiceLoopStartAddr(int voice, u_long *addr);
void SpuGetVoiceAR(int voice, u_short *ar);
void SpuGetVoiceDR(int voice, u_short *dr);
void SpuGetVoiceSR(int voice, u_short *sr);
void SpuGetVoiceRR(int voice, u_short *rr);
void SpuGetVoiceSL(int voice, u_short *sl);
void SpuGetVoiceARAttr(int voice, u_short *ar, long *mode);
void SpuGetVoiceSRAttr(int voice, u_short *sr, long *mode);
void SpuGetVoiceRRAttr(int voice, u_short *rr, long *mode);
void SpuGetVoiceADSR(int voice, u_short *ar, u_short *dr, u_short *sr, u_short *rr, u_short *sl);
void SpuGetVoiceADSRAttr(int voice, u_short *ar, u_short *dr, u_short *sr, u_short *rr, u_short *sl,
                         long *a_mode, long *s_mode, long *r_mode);

// Keys. The calls that ask of them let a little time pass, so a game may spin on them.

void SpuSetKey(long on_off, u_long voices);
void SpuSetKeyOnWithAttr(SpuVoiceAttr *attr);
// Of the lowest of `voices`, or -1 if there is none.
long SpuGetKeyStatus(u_long voices);
void SpuGetAllKeysStatus(char *status); // 24 of them
long SpuRGetAllKeysStatus(long first, long last, char *status);
void SpuGetVoiceEnvelope(int voice, short *envx);
void SpuGetVoiceEnvelopeAttr(int voice, long *status, short *envx);

// These take SPU_ON, SPU_OFF or SPU_BIT, and return the voices for which the effect is then on.
u_long SpuSetReverbVoice(long on_off, u_long voices);
u_long SpuSetNoiseVoice(long on_off, u_long voices);
u_long SpuSetPitchLFOVoice(long on_off, u_long voices); // bent by the wave of the voice before
u_long SpuGetReverbVoice(void);
u_long SpuGetNoiseVoice(void);
u_long SpuGetPitchLFOVoice(void);
long SpuSetNoiseClock(long clock); // 0 to 63, low to high
long SpuGetNoiseClock(void);

#define SPU_ENV_EVENT_QUEUEING 1

#define SPU_EVENT_ALL 0
#define SPU_EVENT_KEY 1
#define SPU_EVENT_PITCHLFO 2
#define SPU_EVENT_NOISE 4
#define SPU_EVENT_REVERB 8

typedef struct SpuEnv {
    u_long mask;
    u_long queueing; // with SPU_ON, keys and the three effects above wait for SpuFlush
} SpuEnv;

void SpuSetEnv(SpuEnv *env);
// Returns the kinds of event that had been waiting.
u_long SpuFlush(u_long events);

// The master volume and the inputs. Nothing is connected to the external one.

#define SPU_COMMON_MVOLL (1 << 0)
#define SPU_COMMON_MVOLR (1 << 1)
#define SPU_COMMON_MVOLMODEL (1 << 2)
#define SPU_COMMON_MVOLMODER (1 << 3)
#define SPU_COMMON_RVOLL (1 << 4)
#define SPU_COMMON_RVOLR (1 << 5)
#define SPU_COMMON_CDVOLL (1 << 6)
#define SPU_COMMON_CDVOLR (1 << 7)
#define SPU_COMMON_CDREV (1 << 8)
#define SPU_COMMON_CDMIX (1 << 9)
#define SPU_COMMON_EXTVOLL (1 << 10)
#define SPU_COMMON_EXTVOLR (1 << 11)
#define SPU_COMMON_EXTREV (1 << 12)
#define SPU_COMMON_EXTMIX (1 << 13)

typedef struct SpuExtAttr {
    SpuVolume volume;
    long reverb, mix;
} SpuExtAttr;

typedef struct SpuCommonAttr {
    u_long mask;
    SpuVolume mvol, mvolmode, mvolx;
    SpuExtAttr cd, ext;
} SpuCommonAttr;

void SpuSetCommonAttr(SpuCommonAttr *attr);
void SpuSetCommonMasterVolume(short left, short right);
void SpuSetCommonMasterVolumeAttr(short left, short right, short left_mode, short right_mode);
void SpuSetCommonCDVolume(short left, short right);
void SpuSetCommonCDMix(long on_off);
void SpuSetCommonCDReverb(long on_off);
void SpuGetCommonAttr(SpuCommonAttr *attr);
void SpuGetCommonMasterVolume(short *left, short *right);
void SpuGetCommonMasterVolumeAttr(short *left, short *right, short *left_mode, short *right_mode);
void SpuGetCommonMasterVolumeX(short *left, short *right);
void SpuGetCommonCDVolume(short *left, short *right);
void SpuGetCommonCDMix(long *on_off);
void SpuGetCommonCDReverb(long *on_off);

// Reverb. It works in the top of the memory, and is refused if SpuMalloc has given that away.

#define SPU_REV_MODE (1 << 0)
#define SPU_REV_DEPTHL (1 << 1)
#define SPU_REV_DEPTHR (1 << 2)
#define SPU_REV_DELAYTIME (1 << 3)
#define SPU_REV_FEEDBACK (1 << 4)

#define SPU_REV_MODE_CHECK (-1)
#define SPU_REV_MODE_OFF 0
#define SPU_REV_MODE_ROOM 1
#define SPU_REV_MODE_STUDIO_A 2
#define SPU_REV_MODE_STUDIO_B 3
#define SPU_REV_MODE_STUDIO_C 4
#define SPU_REV_MODE_HALL 5
#define SPU_REV_MODE_SPACE 6
#define SPU_REV_MODE_ECHO 7
#define SPU_REV_MODE_DELAY 8
#define SPU_REV_MODE_PIPE 9
#define SPU_REV_MODE_MAX 10
#define SPU_REV_MODE_CLEAR_WA 0x100 // added to a mode, clears its work area

typedef struct SpuReverbAttr {
    u_long mask;
    long mode;
    SpuVolume depth;
    long delay, feedback; // 0 to 127, for ECHO and DELAY
} SpuReverbAttr;

long SpuSetReverb(long on_off);
long SpuGetReverb(void);
// Setting the mode sets the depth to 0, even if the same call gives one.
long SpuSetReverbModeParam(SpuReverbAttr *attr);
long SpuSetReverbDepth(SpuReverbAttr *attr);
long SpuSetReverbModeType(long mode);
void SpuSetReverbModeDepth(short left, short right);
void SpuSetReverbModeDelayTime(long delay);
void SpuSetReverbModeFeedback(long feedback);
void SpuGetReverbModeParam(SpuReverbAttr *attr);
void SpuGetReverbModeType(long *mode);
void SpuGetReverbModeDepth(short *left, short *right);
void SpuGetReverbModeDelayTime(long *delay);
void SpuGetReverbModeFeedback(long *feedback);
// Keeps SpuMalloc out of the present mode's work area.
long SpuReserveReverbWorkArea(long on_off);
// With SPU_CHECK, whether it is reserved; with SPU_DIAG, whether it could be.
long SpuIsReverbWorkAreaReserved(long question);
long SpuClearReverbWorkArea(long mode);

// Memory. The bytes move at once, and a transfer by DMA is reported when the console's would end.

#define SPU_TRANSFER_BY_DMA 0L
#define SPU_TRANSFER_BY_IO 1L

#define SPU_TRANSFER_PEEK 0
#define SPU_TRANSFER_GLANCE SPU_TRANSFER_PEEK
#define SPU_TRANSFER_WAIT 1

typedef void (*SpuTransferCallbackProc)(void);

long SpuSetTransferMode(long mode);
long SpuGetTransferMode(void);
// Returns the address, or 0 for one below 0x1010 or past the memory.
u_long SpuSetTransferStartAddr(u_long addr);
u_long SpuGetTransferStartAddr(void);
u_long SpuWrite(const u_char *bytes, u_long size);
// Also moves the start address past what it wrote.
u_long SpuWritePartly(const u_char *bytes, u_long size);
u_long SpuWrite0(u_long size);
u_long SpuRead(u_char *bytes, u_long size);
long SpuIsTransferCompleted(long wait);
SpuTransferCallbackProc SpuSetTransferCallback(SpuTransferCallbackProc callback);

#define SPU_MALLOC_RECSIZ 8

// Allows `count` blocks at once, up to 256. The library keeps their records itself.
long SpuInitMalloc(long count, char *records);
// These return an address, or -1.
long SpuMalloc(long size);
long SpuMallocWithStartAddr(u_long addr, long size);
void SpuFree(u_long addr);

// The last 512 samples of the CD's input and of voices 1 and 3.

#define SPU_ALL 0
#define SPU_CDONLY 5
#define SPU_VOICEONLY 6

#define SPU_DECODED_FIRSTHALF 0
#define SPU_DECODED_SECONDHALF 1
#define SPU_DECODEDDATA_SIZE 0x200

typedef struct SpuDecodedData {
    short cd_left[SPU_DECODEDDATA_SIZE], cd_right[SPU_DECODEDDATA_SIZE];
    short voice1[SPU_DECODEDDATA_SIZE], voice3[SPU_DECODEDDATA_SIZE];
} SpuDecodedData;

// Returns the half that the SPU is now writing.
long SpuReadDecodedData(SpuDecodedData *data, long which);

// The interrupt comes when anything in the SPU touches an address. It then stays off until it is
// given SPU_RESET, or SPU_OFF and SPU_ON.

typedef void (*SpuIRQCallbackProc)(void);

long SpuSetIRQ(long on_off);
long SpuGetIRQ(void);
u_long SpuSetIRQAddr(u_long addr);
u_long SpuGetIRQAddr(void);
SpuIRQCallbackProc SpuSetIRQCallback(SpuIRQCallbackProc callback);

// Older spellings

typedef SpuDecodedData SpuDecodeData;

#define SpuDiag SPU_DIAG
#define SpuCheck SPU_CHECK
#define SpuOff SPU_OFF
#define SpuOn SPU_ON
#define SpuClear SPU_CLEAR
#define SpuReset SPU_RESET
#define SpuDontCare SPU_DONT_CARE
#define SpuALL SPU_ALL
#define SpuCDOnly SPU_CDONLY
#define SpuVoiceOnly SPU_VOICEONLY
#define SpuCont SPU_CONT
#define SpuNull SPU_NULL
#define SpuOffEnvOn SPU_OFF_ENV_ON
#define SpuOnEnvOff SPU_ON_ENV_OFF
#define SpuError SPU_ERROR
#define SpuTransferByDMA SPU_TRANSFER_BY_DMA
#define SpuTransferByIO SPU_TRANSFER_BY_IO
#define SpuTransByDMA SPU_TRANSFER_BY_DMA
#define SpuTransByIO SPU_TRANSFER_BY_IO
#define SPU_DECODE_FIRSTHALF SPU_DECODED_FIRSTHALF
#define SPU_DECODE_SECONDHALF SPU_DECODED_SECONDHALF
#define SPU_DECODEDATA_SIZE SPU_DECODEDDATA_SIZE
#define SpuSetTransMode(mode) SpuSetTransferMode(mode)
#define SpuGetTransMode() SpuGetTransferMode()
#define SpuSetTransStartAddr(addr) SpuSetTransferStartAddr(addr)
#define SpuGetTransStartAddr() SpuGetTransferStartAddr()
#define SpuReadDecodeData(data, which) SpuReadDecodedData(data, which)

#ifdef __cplusplus
}
#endif

#endif
