// What a port can do with the disc that a console cannot: choose it, and read a file at the
// storage's own speed while XA music or CD audio plays on.
//
//     CdlFILE file;
//     CdSearchFile(&file, "\\STAGES\\CELLAR.BIN;1");
//     pp_disc_load(&file.pos, file.size, buffer);
//     while (pp_disc_load_sync(1) > 0)
//         draw_a_frame();
//
// A game starts with the disc of `run --disc`. Failing that, it takes the first that it finds
// beside its executable GAME of GAME.disc (a folder), GAME.cue, GAME.bin, GAME.iso and GAME.xml.
#ifndef POCKETPORT_DISC_H
#define POCKETPORT_DISC_H

#include <stddef.h>

#include <libcd.h>

#ifdef __cplusplus
extern "C" {
#endif

// Changes the disc, as a player does by opening and closing the lid. NULL empties the drive.
// Returns 1; or logs the cause, keeps the old disc and returns 0.
int pp_disc_insert(const char *path);

// Starts to load exactly `size` bytes from the sectors at `place`, leaving the drive's head where
// it is. It first waits for any earlier load. Returns 1, or 0 if the disc has no such data.
int pp_disc_load(const CdlLOC *place, size_t size, void *buffer);
// The bytes left, or -1 if the load failed. Mode 0 waits, while callbacks fire and music plays, and
// mode 1 only looks. Leave the buffer alone until none are left.
long pp_disc_load_sync(int mode);

#ifdef __cplusplus
}
#endif

#endif
