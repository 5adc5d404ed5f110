// Files, paths and the main loop. As in psyz, the file calls are macros, and take Sony's flags for
// the host's files too.
//
//     int save = open("bu00:BASLUS-00000GAME", FREAD);
//     int notes = open("notes.txt", FWRITE | FCREAT);
//     char path[256] = "assets";
//     Psyz_JoinPath(path, "title.tim", sizeof path);
//     Psyz_SetVSyncCb(each_frame);
#ifndef PSYZ_SYSTEM_H
#define PSYZ_SYSTEM_H

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "../pocketport_files.h"
#include "../rand.h"

#ifdef __cplusplus
extern "C" {
#endif

int psyz_open(const char *path, int flags);
int psyz_close(int fd); // 0, or -1 on failure
long psyz_lseek(long fd, long offset, long from);
long psyz_read(long fd, void *data, long size);
long psyz_write(long fd, void *data, long size);
long psyz_ioctl(long fd, long request, long argument);

#undef open
#undef close
#undef lseek
#undef read
#undef write
#undef ioctl
#undef rename
#define open psyz_open
#define close psyz_close
#define lseek psyz_lseek
#define read psyz_read
#define write psyz_write
#define ioctl psyz_ioctl
#define rename pp_rename

// The host's path for one of the game's: a card's becomes a path in its folder.
void Psyz_AdjustPath(char *adjusted, const char *path, int size);
// `adjust` is asked first, and gives a negative number to pass. For a card it is asked once, about
// the bare device such as "bu00:", and names a folder; `run --saves` wins over it.
void Psyz_AdjustPathCB(int (*adjust)(char *adjusted, const char *path, int size));
// Adds to `left` with one separator between. NULL, with `left` as it was, if that does not fit.
char *Psyz_JoinPath(char *left, const char *right, int size);

// Closing the window ends the program from within the SDK, so only atexit handlers see 1.
int Psyz_QuitRequested(void);

// Called at each blank, after the pads are read and before the game's own callbacks.
typedef void (*PsyzVSyncCb)(void);
// Gives the former one.
PsyzVSyncCb Psyz_SetVSyncCb(PsyzVSyncCb callback);

#ifdef __cplusplus
}
#endif

#endif
