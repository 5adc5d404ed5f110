// Passes a board's log on, and after each line of a panic says where its addresses are in the
// source.
#ifndef PP_PORTING_MONITOR_DECODER_H
#define PP_PORTING_MONITOR_DECODER_H

#include <elfutils/libdwfl.h>
#include <sha2.h>
#include <stdio.h>

#include "handheld/board.h"

// Set the first three and zero the rest.
typedef struct pp_decoder {
    FILE *out;
    const char *elf;       // or NULL
    const pp_board *board; // that the firmware should be for, or NULL

    Dwfl *session;
    Dwfl_Module *program;
    char hash[SHA256_DIGEST_STRING_LENGTH];
    bool panicked, foreign; // the board runs another build
    char line[2048];        // the start of one that is longer
    size_t length;
} pp_decoder;

bool pp_decoder_open(pp_decoder *decoder, pp_error *error);
void pp_decoder_feed(pp_decoder *decoder, const char *bytes, size_t size);
// Ends a line that was cut short.
void pp_decoder_finish_line(pp_decoder *decoder);
void pp_decoder_close(pp_decoder *decoder);

#endif
