#include "scene/movie.h"

#include <string.h>

#include "formats/mpeg.h"

enum { MAX_PICTURE = 256 << 10, PICTURE_CODE = 0x100 };
// The sound may run this many frames ahead, so that one late frame leaves no gap in it.
enum { SLACK = 6 };

typedef struct pp_reel {
    pp_head head;
    bool open;
    uint32_t track, pictures;
    // The next picture, and then the start code of the one after.
    uint8_t bytes[MAX_PICTURE];
    uint32_t size, last_four, starts;
    pp_mpeg mpeg;
} pp_reel;

void pp_movie_start(pp_movie *movie, pp_store *store, pp_mixer *mixer, uint32_t asset, int track) {
    *movie = (pp_movie){pp_store_take(store, sizeof(pp_reel), asset), asset, 0};
    if (!movie->reel)
        return;
    movie->reel->open = false;
    movie->reel->track = (uint32_t)track;
    movie->reel->size = movie->reel->starts = 0;
    movie->reel->last_four = UINT32_MAX;
    pp_mpeg_start(&movie->reel->mpeg);
    pp_head_ask(&store->card, &store->card.feeds[PP_FEED_MOVIE], asset);
    pp_mixer_play(mixer, PP_FEED_VOICE, asset, track)->limit = 0;
}

static bool gather(pp_reel *reel, pp_feed *feed) {
    uint32_t taken = feed->taken, written = feed->written;
    for (; taken != written && reel->starts < 2 && reel->size < MAX_PICTURE; taken++) {
        uint8_t byte = reel->bytes[reel->size++] = feed->ring[taken & (feed->size - 1)];
        reel->last_four = reel->last_four << 8 | byte;
        reel->starts += reel->last_four == PICTURE_CODE;
    }
    feed->taken = taken;
    return reel->starts == 2 || reel->size == MAX_PICTURE || taken == feed->length;
}

bool pp_movie_is_ready(pp_movie *movie, pp_store *store, const pp_mixer *mixer) {
    pp_reel *reel = movie->reel;
    pp_feed *feed = &store->card.feeds[PP_FEED_MOVIE];
    if (reel && !reel->open && pp_head_take(&store->card, feed, &reel->head)) {
        pp_pack_entry stream = pp_pack_find_entry(&reel->head.file, "MPEG");
        uint32_t end = stream.offset + stream.count;
        reel->pictures =
            PP_PACK_RECORD(pp_pack_movie, pp_head_find(&reel->head, "MOVI"), 0).pictures;
        reel->open = true;
        if (reel->track > 0 && reel->track >= pp_head_find(&reel->head, "STRM").count) {
            pp_error error;
            pp_error_set(&error, "it has no track %u", (unsigned)reel->track);
            pp_sd_fail(&store->card, movie->asset, error.message);
        }
        pp_feed_open(&store->card, feed, movie->asset, stream.offset, end, end, feed->size);
    }
    return reel && reel->open && (movie->ticks > 0 || pp_feed_is_primed(feed)) &&
           mixer->streams[PP_FEED_VOICE].primed == mixer->wish.streams[PP_FEED_VOICE].serial &&
           (movie->ticks % 2 || gather(reel, feed));
}

bool pp_movie_step(pp_movie *movie, pp_store *store, pp_mixer *mixer) {
    pp_reel *reel = movie->reel;
    if (movie->ticks / 2 >= reel->pictures)
        return false;
    mixer->wish.streams[PP_FEED_VOICE].limit = pp_mixer_frames_in(movie->ticks + 1 + SLACK);
    if (movie->ticks++ % 2)
        return true;
    uint32_t kept = reel->starts == 2 ? 4 : 0;
    pp_error error;
    if (!pp_mpeg_decode(&reel->mpeg, reel->bytes, reel->size - kept, &error))
        pp_sd_fail(&store->card, movie->asset, error.message);
    memmove(reel->bytes, reel->bytes + reel->size - kept, kept);
    reel->size = kept;
    reel->starts = kept > 0;
    return true;
}

void pp_movie_stop(pp_movie *movie, pp_store *store, pp_mixer *mixer) {
    pp_feed_open(&store->card, &store->card.feeds[PP_FEED_MOVIE], 0, 0, 0, 0, 0);
    pp_mixer_play(mixer, PP_FEED_VOICE, PP_PACK_NONE, 0);
    pp_store_give_back(store, movie->reel);
    *movie = (pp_movie){0};
}

pp_film pp_movie_film(const pp_movie *movie) {
    if (!movie->reel || movie->reel->mpeg.width == 0)
        return (pp_film){0};
    const pp_mpeg *mpeg = &movie->reel->mpeg;
    const uint8_t *bytes = mpeg->pictures[mpeg->newest].bytes;
    return (pp_film){{bytes, bytes + pp_mpeg_plane(mpeg, 1), bytes + pp_mpeg_plane(mpeg, 2)},
                     mpeg->width,
                     mpeg->height,
                     mpeg->stride};
}
