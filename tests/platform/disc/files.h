// Makes the files of a disc, and looks at what was mounted.
#ifndef PP_TEST_DISC_FILES_H
#define PP_TEST_DISC_FILES_H

#include "platform/disc.h"
#include "support/test.h"

extern pp_image image;

void write_bytes(const char *path, const void *bytes, size_t size);
void write_text(const char *path, const char *text);
// Whole sectors. All the data of the first is the byte `mark`, of the next `mark + 1`, and so on.
void write_sectors(const char *path, int count, int mark, bool audio);
// The same as a WAV file.
void write_wave(const char *path, int count, int mark, uint32_t rate);

// Both close the last disc first.
void mount(const char *path);
void assert_refused(const char *path, const char *words);
const uint8_t *sector_at(int32_t number);
int mark_at(int32_t number);
// For the file system's reader.
extern const pp_iso_source mounted;

#endif
