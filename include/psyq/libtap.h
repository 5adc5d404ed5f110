// The older multitap driver. No multitap is plugged in, so each buffer gets one pad's bytes, as
// <libpad.h> describes them.
//
//     static char pads[2][34];
//     InitTAP(pads[0], 34, pads[1], 34);
//     StartTAP();
//     VSync(0);
//     bool is_multitap = (u_char)pads[0][1] == 0x80;
#ifndef PP_PSYQ_LIBTAP_H
#define PP_PSYQ_LIBTAP_H

#include "pocketport_types.h"

PP_C_BEGIN

// Gives 1.
int InitTAP(char *first, long first_size, char *second, long second_size);
void StartTAP(void);
void StopTAP(void);
void EnableTAP(void);
void DisableTAP(void);

PP_C_END

#endif
