// All 24 voices sound throughout, at 11 to 44 kHz. One is struck and one let go in each frame, so
// the envelopes never rest. Holding cross from the start adds the hall's reverb.
#include <libetc.h>
#include <libspu.h>
#include <rand.h>

enum { VOICES = 24, BLOCK = 16, BLOCKS = 600, FIRST_ADDRESS = 0x1010 };
enum { LOOP_END = 3, LOOP_START = 4 };

static void make_voice(int voice) {
    static u_char sample[BLOCKS][BLOCK];
    for (int block = 0; block < BLOCKS; block++) {
        for (int i = 2; i < BLOCK; i++)
            sample[block][i] = (u_char)rand();
        sample[block][0] = (u_char)((1 + rand() % 4) << 4 | (4 + rand() % 4));
        sample[block][1] = block == 0 ? LOOP_START : block == BLOCKS - 1 ? LOOP_END : 0;
    }
    u_long address = FIRST_ADDRESS + voice * sizeof sample;
    SpuSetTransferStartAddr(address);
    SpuWrite(sample[0], sizeof sample);
    SpuIsTransferCompleted(SPU_TRANSFER_WAIT);
    SpuSetVoiceStartAddr(voice, address);
    SpuSetVoicePitch(voice, (u_short)(0x400 + 0xC00 * voice / (VOICES - 1)));
    SpuSetVoiceVolume(voice, 0x600, 0x400);
    SpuSetVoiceADSRAttr(voice, 0x20, 10, 0x36, 14, 8, SPU_VOICE_LINEARIncN, SPU_VOICE_EXPDec,
                        SPU_VOICE_EXPDec);
}

int main(void) {
    PadInit(0);
    SpuInit();
    SpuSetCommonMasterVolume(0x3FFF, 0x3FFF);
    for (int voice = 0; voice < VOICES; voice++)
        make_voice(voice);
    VSync(0);
    if (PadRead(0) & PADRdown) {
        SpuSetReverbModeType(SPU_REV_MODE_HALL);
        SpuSetReverb(SPU_ON);
        SpuSetReverbModeDepth(0x3000, 0x3000);
        SpuSetReverbVoice(SPU_ON, SPU_ALLCH);
    }
    SpuSetKey(SPU_ON, SPU_ALLCH);
    VSync(0);
    for (int frame = 0;; frame++) {
        SpuSetKey(SPU_ON, 1UL << frame % VOICES);
        SpuSetKey(SPU_OFF, 1UL << (frame + 8) % VOICES);
        VSync(0);
        char status[VOICES];
        SpuGetAllKeysStatus(status);
        for (int voice = 0; voice < VOICES; voice++) {
            if (status[voice] == SPU_OFF || status[voice] == SPU_ON_ENV_OFF)
                return 1;
        }
    }
}
