#include "psyq/libspu/mixer.h"

#include <string.h>

#include "platform/audio.h"

// Enough for a PAL frame.
enum { BATCH_FRAMES = 896, BATCH_WRITES = 512 };

typedef struct noted_write {
    uint16_t frame; // that it comes before
    uint16_t offset, value;
} noted_write;

typedef struct batch {
    int16_t cd[2 * BATCH_FRAMES];
    noted_write writes[BATCH_WRITES];
    size_t frames, write_count;
    bool has_cd; // or it is silent, and `cd` is not filled in
} batch;

// A board keeps these two in PSRAM.
static pp_spu_ram ram;
static batch batches[2];

static struct {
    pp_spu spu, follower;
    bool has_worker;
    bool following; // the follower is the one that is up to date
    batch *open;    // the other may be the worker's
    pp_mixer_listener *listener;
} mixer;

void pp_mixer_start(bool has_worker) {
    pp_spu_init(&mixer.spu, &ram, pp_spu_kernel_fastest());
    mixer.open = batches;
    mixer.has_worker = has_worker;
}

static void play(void *argument) {
    batch *played = argument;
    int16_t out[2 * BATCH_FRAMES];
    size_t done = 0;
    for (size_t i = 0; i <= played->write_count; i++) {
        size_t until = i < played->write_count ? played->writes[i].frame : played->frames;
        pp_spu_mix(&mixer.spu, played->has_cd ? played->cd + 2 * done : NULL, out + 2 * done,
                   until - done);
        done = until;
        if (i < played->write_count)
            pp_spu_write(&mixer.spu, played->writes[i].offset, played->writes[i].value);
    }
    played->frames = played->write_count = 0;
    played->has_cd = false;
    if (done > 0)
        pp_platform_audio_write(out, done);
    if (done > 0 && mixer.listener)
        mixer.listener(out, done);
}

void pp_mixer_send(void) {
    if (!mixer.following)
        return;
    pp_platform_audio_post(play, mixer.open);
    mixer.open = &batches[mixer.open == batches];
}

pp_spu *pp_mixer_settle(void) {
    if (mixer.following) {
        pp_platform_audio_wait();
        play(mixer.open);
        mixer.following = false;
    }
    return &mixer.spu;
}

void pp_mixer_run(pp_mixer_source *cd, uint64_t frames) {
    if (mixer.has_worker && !mixer.following && pp_spu_can_follow(&mixer.spu)) {
        mixer.follower = mixer.spu;
        mixer.following = true;
    }
    while (frames > 0) {
        batch *open = mixer.open;
        size_t room = BATCH_FRAMES - open->frames;
        size_t count = frames < room ? (size_t)frames : room;
        int16_t *input = open->cd + 2 * open->frames;
        if (cd && !open->has_cd)
            memset(open->cd, 0, 2 * open->frames * sizeof *input);
        open->has_cd |= cd != NULL;
        if (cd)
            cd(input, count);
        else if (open->has_cd)
            memset(input, 0, 2 * count * sizeof *input);
        open->frames += count;
        frames -= count;
        if (!mixer.following) {
            play(open);
            continue;
        }
        pp_spu_follow(&mixer.follower, count);
        if (open->frames == BATCH_FRAMES)
            pp_mixer_send();
    }
}

// These write to the memory, change what of it the follower may read, or may end its following.
static bool needs_the_spu(unsigned offset, uint16_t value) {
    bool changes = pp_spu_read(&mixer.follower, offset) != value;
    return offset == PP_SPU_TRANSFER_DATA ||
           (changes && (offset == PP_SPU_CONTROL || offset == PP_SPU_REVERB_BASE ||
                        offset == PP_SPU_MODULATED || offset == PP_SPU_MODULATED + 2));
}

void pp_mixer_write(unsigned offset, uint16_t value) {
    if (!mixer.following || offset >= PP_SPU_REGISTERS_END || needs_the_spu(offset, value)) {
        pp_spu_write(pp_mixer_settle(), offset, value);
        return;
    }
    batch *open = mixer.open;
    pp_spu_write(&mixer.follower, offset, value);
    open->writes[open->write_count++] =
        (noted_write){(uint16_t)open->frames, (uint16_t)offset, value};
    if (open->write_count == BATCH_WRITES)
        pp_mixer_send();
}

const pp_spu *pp_mixer_registers(void) {
    return mixer.following ? &mixer.follower : &mixer.spu;
}

void pp_mixer_listen(pp_mixer_listener *listener) {
    pp_mixer_settle();
    mixer.listener = listener;
}
