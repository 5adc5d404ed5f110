// What the tests of memory cards share: empty cards, their events, and a look at the real folder.
#ifndef PP_TESTS_CARD_FIXTURE_H
#define PP_TESTS_CARD_FIXTURE_H

#include "support/test.h"

enum { BLOCK = 8192, NO_FILE = -1, MIXED = -2 };

// A test that starts with two empty, acknowledged cards.
#define CARD_TEST(sentence) cmocka_unit_test_setup(sentence, empty_the_cards)
int empty_the_cards(void **state);

// The spec of the next event from SwCARD or HwCARD, or 0 if none comes within a second.
long await_event(unsigned long source);
void wait_seconds(int seconds);

// While it is full, no file can have more than one block.
void fill_the_disk(bool full);
void put_file(const char *path, int byte, size_t size);
// The byte that fills a file of this size, or NO_FILE, or MIXED.
int filling_of(const char *path, size_t size);
// Creates a save and fills it, as a game does.
void make_save(const char *path, int blocks, int byte);

#endif
