// Memory cards below their files: is one there, and its sectors. <libapi.h> includes this.
// A channel is 0x00 or 0x10 for a port, plus 1 to 3 for a multitap's further cards.
//
//     InitCARD(1);
//     StartCARD();
//     _bu_init();
//     _card_info(0x00);
//     WaitEvent(done); // SwCARD, EvSpIOE
#ifndef PP_PSYQ_LIBCARD_H
#define PP_PSYQ_LIBCARD_H

#include "romio.h"
#ifdef __psyz
#include "psyz.h"
#endif

#ifdef __cplusplus
extern "C" {
#endif

// Requests are answered from StartCARD until StopCARD, which also brings the folders up to date.
void InitCARD(long share_with_pads);
long StartCARD(void);
long StopCARD(void);
// Acknowledges the cards, which are new at power-on, and turns _card_auto off.
void _bu_init(void);

// Each request gives 1, or 0 if its port is busy or an argument is wrong. A frame later comes one
// event: EvSpIOE for success, EvSpTIMOUT for no card, EvSpNEW for a new one, or EvSpERROR.
// These two answer from both HwCARD and SwCARD. To _card_load, EvSpNEW also means unformatted.
long _card_info(long channel);
long _card_load(long channel);
// These answer from HwCARD. A card has 1024 sectors of 128 bytes.
long _card_read(long channel, long sector, unsigned char *data);
long _card_write(long channel, long sector, unsigned char *data);
long _card_clear(long channel); // acknowledges a new card
// Lets the next read or write go ahead on a new card.
void _new_card(void);

// Of port 0 or 1: 1 ready, 2 reading, 4 writing, 8 asking, 0x11 no card, 0x21 failed.
long _card_status(long port);
// The same, once it is not busy.
long _card_wait(long port);
// The channel of the last answer.
unsigned long _card_chan(void);

// Erases every save. Gives 1, or 0 on failure.
long _card_format(long channel);
// Whether an unformatted card is formatted when it is first used. Gives the former setting.
long _card_auto(long on);

#ifdef __cplusplus
}
#endif

#endif
