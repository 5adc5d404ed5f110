// A port's controller, as the bytes that it sends: a status, its kind, then buttons and sticks.
//
//     static void replay(void) {
//         Psyz_PadsSet(0, recording[frame++], PSYZ_PAD_BUF_LEN);
//     }
//     Psyz_PadsSetKind(0, 0, PSYZ_CTRL_ANALOG_PAD);
//     Psyz_SetVSyncCb(replay);
#ifndef PSYZ_INPUT_H
#define PSYZ_INPUT_H

#ifdef __cplusplus
extern "C" {
#endif

#define PSYZ_PAD_BUF_LEN 34

typedef enum {
    PSYZ_CTRL_ERROR = 0,
    PSYZ_CTRL_QUERY_KIND = 0,
    PSYZ_CTRL_MOUSE = 0x12,
    PSYZ_CTRL_DIGITAL_PAD = 0x41,
    PSYZ_CTRL_ANALOG_STICK = 0x53,
    PSYZ_CTRL_ANALOG_PAD = 0x73,
    PSYZ_CTRL_KEYBOARD = 0x96,
    PSYZ_CTRL_DISCONNECTED = 0xFF,
} PsyzControllerKind;

// Chooses the digital or the analog pad from the next blank, and gives the former kind. Any other
// kind, and a multitap's channel above 0, gives PSYZ_CTRL_ERROR.
PsyzControllerKind Psyz_PadsSetKind(int port, int channel, PsyzControllerKind kind);
void Psyz_PadsGet(int port, char *bytes, int size);
// Holds until the next blank.
void Psyz_PadsSet(int port, const char *bytes, int size);

#ifdef __cplusplus
}
#endif

#endif
