// Writes a file to the card, reads it back and removes it.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "platform/probe.h"
#include "shakedown.h"

enum { KB = 1024, PIECE_WORDS = 32 * KB / 4, PIECES = 32 };

typedef struct trial {
    int file;
    uint32_t *words;
    uint32_t microseconds, slowest, wrong_words;
} trial;

static uint32_t word_at(int piece, int index) {
    return (uint32_t)(piece * PIECE_WORDS + index) * 0x9E3779B1U;
}

static bool move_piece(trial *it, bool writing, bool last) {
    ssize_t size = PIECE_WORDS * sizeof *it->words;
    uint32_t start = pp_probe_cycles();
    bool ok = writing ? write(it->file, it->words, size) == size && (!last || fsync(it->file) == 0)
                      : read(it->file, it->words, size) == size;
    uint32_t taken = (pp_probe_cycles() - start) / PP_PROBE_CYCLES_A_MICROSECOND;
    it->microseconds += taken;
    it->slowest = taken > it->slowest ? taken : it->slowest;
    return ok;
}

static bool pass(int file, uint32_t *words, bool writing) {
    trial it = {.file = file, .words = words, .microseconds = 1};
    const char *verb = writing ? "write" : "read";
    for (int piece = 0; piece < PIECES; piece++) {
        for (int i = 0; i < PIECE_WORDS; i++)
            words[i] = writing ? word_at(piece, i) : 0;
        errno = ENOSPC; // which a short write does not set
        if (!move_piece(&it, writing, piece == PIECES - 1)) {
            report("card %s: %s", verb, strerror(errno));
            return false;
        }
        for (int i = 0; i < PIECE_WORDS; i++)
            it.wrong_words += words[i] != word_at(piece, i);
        show_bars();
    }
    report("card %s: %u KB/s, worst %u ms", verb,
           (unsigned)(PIECES * PIECE_WORDS * 4 / KB * 1000000U / it.microseconds),
           (unsigned)(it.slowest / 1000));
    if (it.wrong_words > 0)
        report("card: %u words came back wrong", (unsigned)it.wrong_words);
    return true;
}

void time_card(void) {
    const char *folder = pp_probe_card_folder();
    if (!folder) {
        report("card: none");
        return;
    }
    char path[64];
    snprintf(path, sizeof path, "%s/pocketport-shakedown.tmp", folder);
    uint32_t *words = malloc(PIECE_WORDS * sizeof *words);
    int file = words ? open(path, O_RDWR | O_CREAT | O_TRUNC, 0666) : -1;
    if (file < 0) {
        report("card: %s", strerror(errno));
    } else {
        if (pass(file, words, true) && lseek(file, 0, SEEK_SET) == 0)
            pass(file, words, false);
        close(file);
        unlink(path);
    }
    free(words);
}
