#include "scene/pack/card.h"

#include <stdio.h>
#include <string.h>

#include "base/bits.h"
#include "formats/pack/validate.h"
#include "platform/engine.h"

enum { MOST_PASSED_OVER = 16 };

static void lock(pp_sd_card *card) {
    if (card->thread)
        pp_disc_thread_lock(card->thread);
}

static void unlock(pp_sd_card *card) {
    if (card->thread)
        pp_disc_thread_unlock(card->thread);
}

static pp_pack_asset entry_of(const pp_sd_card *card, uint32_t asset) {
    return PP_PACK_RECORD(pp_pack_asset, card->index->assets, asset);
}

void pp_sd_fail(pp_sd_card *card, uint32_t asset, const char *cause) {
    pp_pack_asset entry = entry_of(card, asset);
    lock(card);
    if (!card->failed)
        pp_error_set(&card->error, "%s/%s (%s): %s", card->folder,
                     pp_pack_key_path(pp_pack_asset_key(&entry)).text,
                     pp_pack_asset_name(card->index, asset), cause);
    card->failed = true;
    unlock(card);
}

static bool is_damaged(pp_sd_card *card, uint32_t asset, const char *cause) {
    pp_error advice;
    pp_error_set(&advice, "%s; pack again to mend it", cause);
    pp_sd_fail(card, asset, advice.message);
    return false;
}

bool pp_sd_read_now(pp_sd_card *card, uint32_t asset, uint32_t offset, void *to, size_t size) {
    char path[PP_MAX_FOLDER + sizeof(pp_pack_path) + 1];
    pp_pack_asset entry = entry_of(card, asset);
    pp_error error;
    snprintf(path, sizeof path, "%s/%s", card->folder,
             pp_pack_key_path(pp_pack_asset_key(&entry)).text);
    for (size_t done = 0; done < size; done += PP_SD_PIECE) {
        size_t piece = size - done < PP_SD_PIECE ? size - done : PP_SD_PIECE;
        if (!pp_platform_read(path, offset + (uint32_t)done, (uint8_t *)to + done, piece, &error))
            return is_damaged(card, asset, error.message);
    }
    return true;
}

static bool open_head(const pp_sd_card *card, uint32_t asset, pp_pack_file *file, const void *bytes,
                      size_t size, pp_error *error) {
    pp_pack_asset listed = entry_of(card, asset);
    return pp_pack_file_open_head(file, bytes, size, error) &&
           ((file->header.checksum == listed.checksum && file->header.size == listed.size) ||
            pp_fail(error, "it is not the file that the index lists"));
}

static bool verify_texture(pp_read *read, pp_error *error) {
    pp_pack_sum_up_to(&read->checking.sum, read->to, read->done);
    return read->done < read->size ||
           pp_pack_sum_end(read->checking.sum, read->to, read->size) == read->checksum ||
           pp_fail(error, "a texture fails its checksum");
}

// Of what has come so far: a whole room at once would take a 3DS longer than a frame.
static bool verify(pp_sd_card *card, pp_read *read) {
    pp_error error;
    bool ok = read->offset
                  ? verify_texture(read, &error)
                  : (read->done > PP_SD_PIECE ||
                     open_head(card, read->asset, &read->file, read->to, read->done, &error)) &&
                        pp_pack_file_check(&read->file, &read->checking, read->done, &error) &&
                        (read->done < read->size || pp_pack_validate(&read->file, &error));
    return ok || is_damaged(card, read->asset, error.message);
}

// The emptiest of those with room for a piece that is worth the trip.
static pp_feed *hungriest(pp_sd_card *card) {
    pp_feed *found = NULL;
    for (pp_feed *feed = card->feeds; feed < card->feeds + PP_FEEDS; feed++) {
        if (feed->at < feed->end && pp_feed_has(feed) <= feed->ahead - feed->ahead / 4 &&
            (!found || (uint64_t)pp_feed_has(feed) * found->ahead <
                           (uint64_t)pp_feed_has(found) * feed->ahead))
            found = feed;
    }
    return found;
}

static uint32_t serve_feed(pp_sd_card *card, pp_feed *feed) {
    uint32_t place = feed->written & (feed->size - 1), opening = feed->opening;
    uint32_t asset = feed->asset, at = feed->at;
    uint32_t size = (uint32_t)pp_min(pp_min(PP_SD_PIECE, feed->end - at),
                                     pp_min(feed->ahead - pp_feed_has(feed), feed->size - place));
    unlock(card);
    bool ok = pp_sd_read_now(card, asset, at, feed->ring + place, size);
    lock(card);
    if (ok && feed->opening == opening) {
        feed->at = at + size < feed->end ? at + size : feed->again;
        feed->written += size;
    }
    return size;
}

static uint32_t serve_read(pp_sd_card *card, pp_read *read) {
    uint32_t size = read->size - read->done < PP_SD_PIECE ? read->size - read->done : PP_SD_PIECE;
    card->busy = true;
    unlock(card);
    bool ok =
        pp_sd_read_now(card, read->asset, read->offset + read->done, read->to + read->done, size);
    read->done += size;
    bool finished = ok && verify(card, read) && read->done == read->size;
    lock(card);
    card->busy = false;
    if (finished)
        card->first = read->next;
    read->finished = finished;
    return size;
}

// With the lock held. Gives the bytes read, or 0 if there is nothing to do.
// A card too slow for the music gives the rest a turn now and then, or the game would never go on.
static uint32_t serve(pp_sd_card *card) {
    pp_feed *feed = card->first && card->passed_over >= MOST_PASSED_OVER ? NULL : hungriest(card);
    card->passed_over = feed && card->first ? card->passed_over + 1 : 0;
    if (card->failed)
        return 0;
    return feed ? serve_feed(card, feed) : card->first ? serve_read(card, card->first) : 0;
}

static void work(void *context) {
    pp_sd_card *card = context;
    lock(card);
    while (!card->stopping) {
        int64_t start = pp_platform_microseconds(), size = serve(card);
        if (size == 0) {
            pp_disc_thread_wait(card->thread);
        } else if (card->throttle) {
            unlock(card);
            pp_platform_sleep_until(start + size * 1000000 / (card->throttle * 1024));
            lock(card);
        }
    }
    unlock(card);
}

bool pp_sd_start(pp_sd_card *card, bool threaded, pp_error *error) {
    return !threaded || pp_disc_thread_start(&card->thread, work, card) ||
           pp_fail(error, "cannot start a thread to read the pack");
}

void pp_sd_wake(pp_sd_card *card) {
    lock(card);
    if (card->thread)
        pp_disc_thread_wake(card->thread);
    unlock(card);
}

void pp_sd_stop(pp_sd_card *card) {
    lock(card);
    card->stopping = true;
    unlock(card);
    pp_sd_wake(card);
    if (card->thread)
        pp_disc_thread_join(card->thread);
    card->thread = NULL;
}

void pp_sd_tick(pp_sd_card *card) {
    pp_sd_wake(card);
    if (card->thread)
        return;
    card->credit += card->throttle ? card->throttle * 1024 / 60 : INT32_MAX;
    for (uint32_t size = 1; size > 0 && card->credit > 0; card->credit -= size)
        size = serve(card);
    card->credit = card->credit < 0 ? card->credit : 0;
}

void pp_sd_add(pp_sd_card *card, pp_read *read) {
    read->next = NULL;
    read->done = 0;
    read->checking = (pp_pack_checking){0};
    read->finished = false;
    lock(card);
    *(card->first ? &card->last->next : &card->first) = read;
    card->last = read;
    unlock(card);
}

bool pp_sd_cancel(pp_sd_card *card, pp_read *read) {
    if (read->finished)
        return true;
    lock(card);
    bool free_to_go = !card->busy || card->first != read;
    for (pp_read **link = &card->first, *before = NULL; free_to_go && *link;
         before = *link, link = &before->next) {
        if (*link != read)
            continue;
        *link = read->next;
        card->last = card->last == read ? before : card->last;
        break;
    }
    unlock(card);
    return free_to_go;
}

void pp_feed_open(pp_sd_card *card, pp_feed *feed, uint32_t asset, uint32_t from, uint32_t end,
                  uint32_t again, uint32_t ahead) {
    lock(card);
    feed->asset = asset, feed->at = from, feed->end = end, feed->again = again;
    feed->ahead = ahead < PP_HEAD_SIZE ? PP_HEAD_SIZE : ahead < feed->size ? ahead : feed->size;
    feed->length = again < end ? UINT32_MAX : end - from;
    feed->opening++;
    feed->written = feed->taken = 0;
    unlock(card);
}

void pp_feed_take(pp_feed *feed, void *to, uint32_t size) {
    uint32_t place = feed->taken & (feed->size - 1);
    uint32_t before_end = size < feed->size - place ? size : feed->size - place;
    memcpy(to, feed->ring + place, before_end);
    memcpy((uint8_t *)to + before_end, feed->ring, size - before_end);
    feed->taken += size;
}

static uint32_t head_size(uint32_t file_size) {
    return file_size < PP_HEAD_SIZE ? file_size : PP_HEAD_SIZE;
}

void pp_head_ask(pp_sd_card *card, pp_feed *feed, uint32_t asset) {
    uint32_t size = head_size(entry_of(card, asset).size);
    pp_feed_open(card, feed, asset, 0, size, size, size);
}

static bool is_in_head(pp_pack_entry entry) {
    return entry.offset + (uint64_t)entry.stride * entry.count <= PP_HEAD_SIZE;
}

bool pp_head_open(pp_sd_card *card, uint32_t asset, pp_head *head) {
    pp_error error;
    bool ok = open_head(card, asset, &head->file, head->bytes,
                        head_size(entry_of(card, asset).size), &error);
    for (size_t i = 0; ok && i < head->file.header.section_count; i++) {
        pp_pack_entry entry;
        memcpy(&entry, head->bytes + sizeof(pp_pack_header) + i * sizeof entry, sizeof entry);
        ok = !is_in_head(entry) ||
             pp_pack_checksum(head->bytes + entry.offset, entry.stride * entry.count) ==
                 entry.checksum ||
             pp_fail(&error, "section %.4s fails its checksum", entry.tag);
    }
    return ok || is_damaged(card, asset, error.message);
}

bool pp_head_take(pp_sd_card *card, pp_feed *feed, pp_head *head) {
    if (pp_feed_has(feed) < feed->length)
        return false;
    pp_feed_take(feed, head->bytes, feed->length);
    return pp_head_open(card, feed->asset, head);
}

pp_pack_section pp_head_find(const pp_head *head, const char *tag) {
    return is_in_head(pp_pack_find_entry(&head->file, tag)) ? pp_pack_find(&head->file, tag)
                                                            : (pp_pack_section){0};
}
