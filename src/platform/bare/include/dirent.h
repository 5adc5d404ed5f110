/* Debian's C libraries for bare processors have no folders. Each target supplies them. */
#ifndef PP_BARE_DIRENT_H
#define PP_BARE_DIRENT_H

typedef struct __dirstream DIR;

struct dirent {
    char d_name[256];
};

DIR *opendir(const char *path);
struct dirent *readdir(DIR *folder);
int closedir(DIR *folder);
int scandir(const char *path, struct dirent ***entries, int (*keep)(const struct dirent *),
            int (*compare)(const struct dirent **, const struct dirent **));

#endif
