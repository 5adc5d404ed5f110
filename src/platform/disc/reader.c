#include "platform/disc/reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"
#include "platform/disc.h"

enum { AHEAD_BATCH = 8, LOAD_BATCH = PP_PIECE_SIZE / PP_SECTOR_SIZE };

// One turn at the storage.
typedef struct piece {
    enum { NOTHING, AHEAD, LOAD, FETCH } purpose;
    int32_t first;
    int count;
    uint8_t *sectors;
    unsigned journey;
    pp_sector_choice choice;
    bool peek; // look at each sector before reading it

    // How it went:
    pp_arrival arrivals[AHEAD_BATCH];
    bool ok, all_chosen;
    uint64_t bytes;
} piece;

struct pp_reader {
    pp_image image;      // the thread's alone, but for the table of tracks
    pp_error last_error; // the same
    pp_disc_thread *thread;
    bool closing;
    piece *ordered; // the game's thread waits for this
    pp_error error;
    bool failed, failure_told;

    // The head. Its sector n is in slot n % PP_READ_AHEAD.
    bool following, peek;
    bool flowing;        // the last sector was not late
    int32_t head, ahead; // the sectors from the first up to the second have been read
    unsigned journey;    // counts the jumps, each of which makes a piece under way useless
    pp_sector_choice choice;
    pp_arrival arrivals[PP_READ_AHEAD];
    uint8_t slots[PP_READ_AHEAD][PP_SECTOR_SIZE];

    struct {
        int32_t first;
        size_t size, done;
        uint8_t *buffer;
        bool failed, copying;
        uint8_t sectors[LOAD_BATCH][PP_SECTOR_SIZE];
    } load;

    // The modelled card.
    uint64_t ticks_a_kb, free_at;
    piece on_card;
};

static bool is_chosen(const uint8_t *sector, pp_sector_choice choice) {
    if (pp_sector_is_xa(sector))
        return !choice.filtered || (sector[PP_SECTOR_FILE] == choice.file &&
                                    sector[PP_SECTOR_CHANNEL] == choice.channel);
    return sector[PP_SECTOR_SUBMODE] & (PP_SUBMODE_DATA | PP_SUBMODE_VIDEO | PP_SUBMODE_AUDIO);
}

// What to read next. The head comes first.
static piece choose(pp_reader *r) {
    int slot = r->ahead % PP_READ_AHEAD;
    int count = pp_min(AHEAD_BATCH - slot % AHEAD_BATCH, r->image.toc.end - r->ahead);
    if (r->following && count > 0 && r->ahead + count <= r->head + PP_READ_AHEAD)
        return (piece){.purpose = AHEAD,
                       .first = r->ahead,
                       .count = count,
                       .sectors = r->slots[slot],
                       .journey = r->journey,
                       .choice = r->choice,
                       .peek = r->peek};
    if (r->load.done < r->load.size && !r->load.failed)
        return (piece){.purpose = LOAD,
                       .first = r->load.first + (int32_t)(r->load.done / PP_SECTOR_DATA_SIZE),
                       .count = pp_min(LOAD_BATCH, pp_iso_sectors(r->load.size - r->load.done)),
                       .sectors = r->load.sectors[0]};
    return (piece){.purpose = NOTHING};
}

static void read_ahead(pp_reader *r, piece *p) {
    bool together =
        !p->peek && pp_image_read(&r->image, p->first, p->count, p->sectors, &r->last_error);
    p->ok = p->all_chosen = true;
    for (int i = 0; i < p->count; i++) {
        uint8_t *sector = p->sectors + i * PP_SECTOR_SIZE;
        bool ok = !p->peek || pp_image_peek(&r->image, p->first + i, sector, &r->last_error);
        bool chosen = is_chosen(sector, p->choice), whole = chosen || !p->peek;
        if (ok && whole && !together)
            ok = pp_image_read(&r->image, p->first + i, 1, sector, &r->last_error);
        p->arrivals[i] = !ok ? PP_UNREADABLE : whole ? PP_ARRIVED : PP_ARRIVED_IN_PART;
        p->ok &= ok;
        p->all_chosen &= chosen;
    }
}

// The reading thread's part, done with the lock let go.
static void perform(pp_reader *r, piece *p) {
    r->load.copying = p->purpose == LOAD;
    pp_disc_thread_unlock(r->thread);
    uint64_t before = r->image.bytes_read;
    if (p->purpose == AHEAD)
        read_ahead(r, p);
    else
        p->ok = pp_image_read(&r->image, p->first, p->count, p->sectors, &r->last_error);
    for (int i = 0; p->purpose == LOAD && p->ok && i < p->count; i++) {
        size_t at = r->load.done + (size_t)i * PP_SECTOR_DATA_SIZE;
        memcpy(r->load.buffer + at, r->load.sectors[i] + PP_SECTOR_DATA,
               pp_min(PP_SECTOR_DATA_SIZE, (int32_t)(r->load.size - at)));
    }
    p->bytes = r->image.bytes_read - before;
    pp_disc_thread_lock(r->thread);
    r->load.copying = false;
    if (!p->ok && !r->failed) {
        r->failed = true;
        r->error = r->last_error;
    }
}

// Lets the game's thread see what a piece brought.
static void publish(pp_reader *r, const piece *p) {
    if (p->purpose == LOAD) {
        r->load.failed |= !p->ok;
        if (p->ok)
            r->load.done +=
                pp_min(p->count * PP_SECTOR_DATA_SIZE, (int32_t)(r->load.size - r->load.done));
    } else if (p->purpose == AHEAD && p->journey == r->journey) {
        memcpy(&r->arrivals[p->first % PP_READ_AHEAD], p->arrivals, p->count * sizeof(pp_arrival));
        r->ahead += p->count;
        // Where every sector is wanted, as in a movie, looking first would only cost time.
        r->peek = p->choice.music && !p->all_chosen;
    }
}

static void work(void *context) {
    pp_reader *r = context;
    pp_disc_thread_lock(r->thread);
    while (!r->closing) {
        piece next = r->ticks_a_kb ? (piece){.purpose = NOTHING} : choose(r);
        if (r->ordered) {
            perform(r, r->ordered);
            r->ordered = NULL;
        } else if (next.purpose != NOTHING) {
            perform(r, &next);
            publish(r, &next);
        } else {
            pp_disc_thread_wait(r->thread);
            continue;
        }
        pp_disc_thread_wake(r->thread);
    }
    pp_disc_thread_unlock(r->thread);
}

// Has the thread read a piece now, and books the modelled card for as long as it would take.
static void order(pp_reader *r, piece *p) {
    r->ordered = p;
    pp_disc_thread_wake(r->thread);
    while (r->ordered)
        pp_disc_thread_wait(r->thread);
    r->free_at += p->bytes * r->ticks_a_kb / 1024;
}

// Takes the lock, and runs the modelled card up to the present. Nothing that decides its work has
// changed since the last call, so it makes the choices that it would have made at the time.
static void enter(pp_reader *r, uint64_t now) {
    pp_disc_thread_lock(r->thread);
    while (r->ticks_a_kb && r->free_at <= now) {
        publish(r, &r->on_card);
        r->on_card = choose(r);
        if (r->on_card.purpose == NOTHING) {
            r->free_at = now;
            break;
        }
        order(r, &r->on_card);
    }
}

static void leave(pp_reader *r) {
    if (!r->ticks_a_kb && choose(r).purpose != NOTHING)
        pp_disc_thread_wake(r->thread);
    pp_disc_thread_unlock(r->thread);
}

pp_reader *pp_reader_open(pp_image *image, uint64_t ticks_a_kb) {
    pp_reader *r = calloc(1, sizeof *r);
    if (r) {
        r->image = *image;
        r->ticks_a_kb = ticks_a_kb;
        if (pp_disc_thread_start(&r->thread, work, r))
            return r;
    }
    pp_image_close(image);
    free(r);
    return NULL;
}

void pp_reader_close(pp_reader *r) {
    if (!r)
        return;
    pp_disc_thread_lock(r->thread);
    r->closing = true;
    pp_disc_thread_wake(r->thread);
    pp_disc_thread_unlock(r->thread);
    pp_disc_thread_join(r->thread);
    pp_image_close(&r->image);
    free(r);
}

const pp_toc *pp_reader_toc(const pp_reader *r) {
    return &r->image.toc;
}

bool pp_reader_take_error(pp_reader *r, pp_error *error) {
    pp_disc_thread_lock(r->thread);
    bool news = r->failed && !r->failure_told;
    if (news) {
        *error = r->error;
        r->failure_told = true;
    }
    pp_disc_thread_unlock(r->thread);
    return news;
}

void pp_reader_follow(pp_reader *r, uint64_t now, int32_t number, pp_sector_choice choice) {
    enter(r, now);
    bool same_choice = choice.music == r->choice.music && choice.filtered == r->choice.filtered &&
                       choice.file == r->choice.file && choice.channel == r->choice.channel;
    if (!r->following || !same_choice || number < r->head || number > r->ahead) {
        r->following = true;
        r->flowing = false;
        r->journey++;
        r->ahead = number;
        r->choice = choice;
        r->peek = choice.music;
    }
    r->head = number;
    leave(r);
}

pp_arrival pp_reader_take(pp_reader *r, uint64_t now, uint8_t *sector) {
    enter(r, now);
    while (r->ahead <= r->head && !r->ticks_a_kb)
        pp_disc_thread_wait(r->thread);
    int slot = r->head % PP_READ_AHEAD;
    // A slow card must first gain a lead, or the sector after this one would be late.
    int lead = r->ticks_a_kb && !r->flowing ? 2 * AHEAD_BATCH : 1;
    r->flowing = r->ahead >= pp_min(r->head + lead, r->image.toc.end);
    pp_arrival arrival = r->flowing ? r->arrivals[slot] : PP_LATE;
    if (arrival == PP_ARRIVED || arrival == PP_ARRIVED_IN_PART)
        memcpy(sector, r->slots[slot], arrival == PP_ARRIVED ? PP_SECTOR_SIZE : PP_PEEK_SIZE);
    r->following = arrival != PP_UNREADABLE; // so that a retry reads it again
    leave(r);
    return arrival;
}

bool pp_reader_fetch(pp_reader *r, uint64_t now, int32_t number, uint8_t *sector) {
    if (number < 0 || number >= r->image.toc.end)
        return false;
    piece p = {.purpose = FETCH, .first = number, .count = 1, .sectors = sector};
    enter(r, now);
    order(r, &p);
    leave(r);
    return p.ok;
}

void pp_reader_load(pp_reader *r, uint64_t now, int32_t first, size_t size, void *buffer) {
    enter(r, now);
    r->load.first = first;
    r->load.size = size;
    r->load.done = 0;
    r->load.buffer = buffer;
    r->load.failed = false;
    leave(r);
}

void pp_reader_cancel_load(pp_reader *r) {
    pp_disc_thread_lock(r->thread);
    r->load.failed = true;
    while (r->load.copying)
        pp_disc_thread_wait(r->thread);
    if (r->on_card.purpose == LOAD)
        r->on_card.purpose = NOTHING;
    pp_disc_thread_unlock(r->thread);
}

long pp_reader_loaded(pp_reader *r, uint64_t now, size_t wanted) {
    enter(r, now);
    while (r->load.done < wanted && !r->load.failed && !r->ticks_a_kb)
        pp_disc_thread_wait(r->thread);
    long loaded = r->load.done >= wanted ? (long)wanted : r->load.failed ? -1 : (long)r->load.done;
    leave(r);
    return loaded;
}
