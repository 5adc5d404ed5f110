// The packer's two folders on this machine: the game's, which is only read, and the pack's.
#ifndef PP_CLI_PACKING_FOLDERS_H
#define PP_CLI_PACKING_FOLDERS_H

#include <limits.h>

#include "pack/packer.h"

typedef struct pp_folders {
    char game[PATH_MAX];     // the one that holds data/
    pp_pack_source *sources; // an array of stb_ds
    const char *pack;
    int lock; // or 0
} pp_folders;

// Takes the game's folder or its data/, and lists the files.
bool pp_folders_open_game(pp_folders *folders, const char *path, pp_error *error);
// Makes the folder if need be, and keeps other runs out of it.
bool pp_folders_open_pack(pp_folders *folders, const char *path, pp_error *error);
pp_pack_host pp_folders_host(pp_folders *folders, bool movies);
// Puts the new index in place, and then removes the files that it does not list.
bool pp_folders_commit(pp_folders *folders, const pp_bytes *bytes, const pp_pack_index *index,
                       pp_error *error);
void pp_folders_close(pp_folders *folders);

// movie.c: runs ffmpeg.
bool pp_transcode_movie(const char *path, int track, pp_bytes *bytes, pp_error *error);

#endif
