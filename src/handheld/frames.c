#include "handheld/frames.h"

#include "handheld/hash.h"

enum { SECOND_US = 1000000, MOST_BEHIND_US = 50000 };

// For printf: a board's may know neither floats nor 64 bits, and its uint32_t is a long.
#define TENTHS(value) (unsigned)((value) / 10), (unsigned)((value) % 10)

static uint32_t tenths_of_ms(uint32_t microseconds, uint32_t count) {
    return count ? (microseconds / count + 50) / 100 : 0;
}

static uint32_t tenths_a_second(uint32_t count, uint32_t microseconds) {
    return (uint32_t)(((uint64_t)count * 10 * SECOND_US + microseconds / 2) / microseconds);
}

static void report(pp_frames *frames, uint32_t now) {
    pp_scanout_counts before = frames->second.counts, after = pp_scanout_count(frames->scanout);
    uint32_t span = now - frames->second.from, count = frames->second.frames;
    uint32_t shown = after.shown - before.shown;
    pp_log_print(frames->log,
                 "frame %u: game %u.%u fps, %u.%u ms, worst %u.%u, saving %u.%u; "
                 "panel %u.%u fps, %u.%u ms, %u interlaced, %u KB, %u faults",
                 (unsigned)frames->count, TENTHS(tenths_a_second(count, span)),
                 TENTHS(tenths_of_ms(frames->second.busy, count)),
                 TENTHS(tenths_of_ms(frames->second.worst, 1)),
                 TENTHS(tenths_of_ms(after.game_us - before.game_us, count)),
                 TENTHS(tenths_a_second(shown, span)),
                 TENTHS(tenths_of_ms(after.sending_us - before.sending_us, shown)),
                 (unsigned)(after.interlaced - before.interlaced),
                 (unsigned)((after.bytes - before.bytes) / 1024),
                 (unsigned)(after.faults - before.faults));
}

static void begin_second(pp_frames *frames, uint32_t now) {
    frames->second.from = now;
    frames->second.frames = frames->second.busy = frames->second.worst = 0;
    frames->second.counts = pp_scanout_count(frames->scanout);
}

void pp_frames_finish(pp_frames *frames, const pp_picture *picture, uint32_t now) {
    uint64_t hash;
    frames->count++;
    if (frames->hashes && pp_picture_hash(picture, &hash))
        pp_log_print(frames->log, "hash %u %08lx%08lx", (unsigned)frames->count,
                     (unsigned long)(hash >> 32), (unsigned long)(hash & UINT32_MAX));
    if (frames->count == 1) { // which began at no known time
        frames->due = now;
        begin_second(frames, now);
        return;
    }
    uint32_t busy = now - frames->began;
    frames->second.frames++;
    frames->second.busy += busy;
    if (busy > frames->second.worst)
        frames->second.worst = busy;
    if (now - frames->second.from >= SECOND_US) {
        report(frames, now);
        begin_second(frames, now);
    }
}

uint32_t pp_frames_wait(pp_frames *frames, uint32_t period, uint32_t now) {
    frames->due += period;
    int32_t left = (int32_t)(frames->due - now);
    if (left < -MOST_BEHIND_US || left > (int32_t)(2 * period)) // or it has been running unpaced
        frames->due = now;
    return left > 0 && frames->due != now ? (uint32_t)left : 0;
}

void pp_frames_begin(pp_frames *frames, uint32_t now) {
    frames->began = now;
}
