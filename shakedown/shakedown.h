// What the shakedown's files share.
#ifndef SHAKEDOWN_H
#define SHAKEDOWN_H

#include "base/error.h"

// Adds a line to the screen's findings, which have 38 columns, and to the log.
void report(const char *format, ...) PP_PRINTF(1, 2);

void start_pictures(void);
// Each shows one frame, with the text that FntPrint has been given.
void show_bars(void);
void show_moving_stripes(int frame);

void time_card(void);
void time_chip(void);

#endif
