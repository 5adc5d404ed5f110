// Reads a pack from the card, at most 64 KB at a time, and serves what is playing first. With a
// window it has a thread. Headless, the card runs on the game's clock, so that a run with a slow
// one is the same every time.
#ifndef PP_SCENE_PACK_CARD_H
#define PP_SCENE_PACK_CARD_H

#include <stdatomic.h>

#include "formats/pack/index.h"
#include "platform/disc.h"

enum { PP_SD_PIECE = 64 << 10, PP_HEAD_SIZE = 4096, PP_MAX_FOLDER = 4000 };
enum { PP_FEED_MUSIC, PP_FEED_VOICE, PP_FEED_MOVIE, PP_FEEDS };

// A whole asset or one texture, on its way into memory. It is checked before it is `finished`.
typedef struct pp_read {
    struct pp_read *next;
    uint32_t asset, offset, size, done;
    uint32_t checksum; // of a texture, which is what has an offset
    uint8_t *to;
    pp_pack_file file; // of an asset
    pp_pack_checking checking;
    atomic_bool finished;
} pp_read;

// A stretch of an asset, through a ring. One thread opens it and takes from it.
typedef struct pp_feed {
    uint8_t *ring;
    uint32_t size; // a power of two
    uint32_t asset, at, end;
    uint32_t again;   // where it goes on from at the end; `end` if it stops there
    uint32_t ahead;   // the most that is to be waiting
    uint32_t length;  // of all that it will give
    uint32_t opening; // counts, so that a piece for an earlier one is thrown away
    atomic_uint written, taken;
} pp_feed;

typedef struct pp_sd_card {
    const char *folder;
    const pp_pack_index *index;
    long throttle;  // KB a second, or 0
    int64_t credit; // bytes, on the game's clock
    pp_feed feeds[PP_FEEDS];
    pp_disc_thread *thread; // whose lock guards the rest, and the feeds' places
    pp_read *first, *last;
    int passed_over;     // pieces that the feeds have had while `first` waited
    bool busy, stopping; // the former with `first`
    atomic_bool failed;
    pp_error error;
} pp_sd_card;

// The fields down to `feeds` are to be set first.
bool pp_sd_start(pp_sd_card *card, bool threaded, pp_error *error);
void pp_sd_stop(pp_sd_card *card);
// Call it in every frame.
void pp_sd_tick(pp_sd_card *card);
// There is room in a feed.
void pp_sd_wake(pp_sd_card *card);
// For any thread. The first failure is kept, and names the asset.
void pp_sd_fail(pp_sd_card *card, uint32_t asset, const char *cause);

// For the start, when there is no frame to hold up.
bool pp_sd_read_now(pp_sd_card *card, uint32_t asset, uint32_t offset, void *to, size_t size);
void pp_sd_add(pp_sd_card *card, pp_read *read);
// False if the card is writing to it now.
bool pp_sd_cancel(pp_sd_card *card, pp_read *read);

// With `from` equal to `end`, this closes it.
void pp_feed_open(pp_sd_card *card, pp_feed *feed, uint32_t asset, uint32_t from, uint32_t end,
                  uint32_t again, uint32_t ahead);
void pp_feed_take(pp_feed *feed, void *to, uint32_t size);

static inline uint32_t pp_feed_has(const pp_feed *feed) {
    return feed->written - feed->taken;
}

// Whether there is enough to start playing.
static inline bool pp_feed_is_primed(const pp_feed *feed) {
    return pp_feed_has(feed) >= feed->ahead / 4 || feed->written == feed->length;
}

// The start of an asset that is streamed: its table of sections, and those that are small.
typedef struct pp_head {
    _Alignas(4) uint8_t bytes[PP_HEAD_SIZE];
    pp_pack_file file;
} pp_head;

void pp_head_ask(pp_sd_card *card, pp_feed *feed, uint32_t asset);
// False until it has come, or if it is damaged.
bool pp_head_take(pp_sd_card *card, pp_feed *feed, pp_head *head);
// Once its bytes are there.
bool pp_head_open(pp_sd_card *card, uint32_t asset, pp_head *head);
// One that is not within the head has no records.
pp_pack_section pp_head_find(const pp_head *head, const char *tag);

#endif
