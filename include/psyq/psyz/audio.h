// psyz's switches for its sound thread. Here the console's clock drives the sound and no game code
// runs on the mixer's thread, so there is nothing to lock.
//
//     Psyz_AudioInit();
//     Psyz_AudioLock();
//     Psyz_SpuWrite(0x188, 1); // key on
//     Psyz_AudioUnlock();
//     Psyz_AudioDestroy();
#ifndef PSYZ_AUDIO_H
#define PSYZ_AUDIO_H

#ifdef __cplusplus
extern "C" {
#endif

// Powers the sound on, and gives 0.
int Psyz_AudioInit(void);
// These say that they are not supported: the device stays open, and the sound goes on.
void Psyz_AudioDestroy(void);
void Psyz_AudioPause(void);
// These have nothing to do.
void Psyz_AudioUnpause(void);
void Psyz_AudioLock(void);
void Psyz_AudioUnlock(void);

#ifdef __cplusplus
}
#endif

#endif
