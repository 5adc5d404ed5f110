// The packer's face to JavaScript, of which src/packer.js is the other half. Each worker has its
// own copy of this module, and so its own packer.
#include <stdlib.h>

#include "formats/tiled.h"
#include "pack/packer.h"

// JavaScript supplies these. Where one is false, it has put the reason in `message`.
bool js_read(size_t file, double offset, void *to, size_t size, char *message, size_t room);
void js_digest(const void *bytes, size_t size, char *digits);
void js_store(const char *path, const void *bytes, size_t size);
// It leaves the output for js_take_movie, and sets its size.
bool js_transcode(size_t file, const char *before, const char *after, bool may_be_absent,
                  size_t *size, char *message, size_t room);
void js_take_movie(void *to);
void js_task(size_t job, double share, bool is_a_movie);
void js_news(const void *bytes, size_t size);
void js_preview(const void *rgba, int width, int height);
void js_message(const char *text, bool damaged);

// JavaScript calls these. Where one is false, pp_web_error says why.
#pragma GCC visibility push(default)
void *pp_web_allocate(size_t size);
const char *pp_web_error(void);
// It keeps the path. Sources are numbered in the order that they are added.
bool pp_web_add_source(const char *path, double size);
bool pp_web_open(int texture_cap, bool movies);
const char *pp_web_game_name(void);
const char *pp_web_story_name(void);
bool pp_web_next_round(void);
bool pp_web_run(size_t job, bool previews);
// It frees the news.
bool pp_web_learn(size_t job, uint8_t *news, size_t size);
bool pp_web_finish(void);
#pragma GCC visibility pop

enum { LEAST_PREVIEW = 64 };

static pp_pack_source sources[PP_PACK_MAX_SOURCES];
static size_t source_count;
static pp_packer *packer;
static pp_error failure;
static bool wants_preview;

static bool read_source(void *context, size_t file, uint64_t offset, void *to, size_t size,
                        pp_error *error) {
    (void)context;
    return js_read(file, (double)offset, to, size, error->message, sizeof error->message);
}

static void digest(const pp_bytes *bytes, char digits[PP_PACK_DIGEST_ROOM]) {
    js_digest(bytes->data, bytes->size, digits);
}

static bool recall(void *context, const char *path, pp_bytes *bytes) {
    (void)context, (void)path, (void)bytes; // a zip is made whole each time
    return false;
}

// It is decoded from the pack's own bytes, so it shows what the handheld will.
static void preview(const pp_bytes *bytes) {
    pp_pack_file file;
    pp_error unused;
    if (!pp_pack_file_open_head(&file, bytes->data, bytes->size, &unused))
        return;
    pp_pack_section textures = pp_pack_find(&file, "TEXR");
    for (size_t i = 0; i < textures.count && i < 12; i += 3) {
        pp_pack_texture it = PP_PACK_RECORD(pp_pack_texture, textures, i);
        uint8_t *rgba = it.width < LEAST_PREVIEW ? NULL : malloc(4 * (size_t)it.width * it.height);
        if (!rgba)
            continue;
        pp_tiled_decode(it.alpha ? PP_ETC1A4 : PP_ETC1,
                        pp_pack_find(&file, "TEXL").bytes + it.offset, it.width, it.height, rgba);
        js_preview(rgba, it.width, it.height);
        free(rgba);
    }
}

static bool store(void *context, const char *path, const pp_bytes *bytes, pp_error *error) {
    (void)context, (void)error;
    if (wants_preview)
        preview(bytes);
    js_store(path, bytes->data, bytes->size);
    return true;
}

static bool transcode(void *context, size_t file, int track, pp_bytes *bytes, pp_error *error) {
    (void)context;
    pp_ffmpeg_words words = pp_pack_ffmpeg_words(track);
    if (!js_transcode(file, words.before, words.after, track != PP_PACK_PICTURES, &bytes->size,
                      error->message, sizeof error->message))
        return false;
    bytes->data = malloc(bytes->size + 1);
    if (bytes->data)
        js_take_movie(bytes->data);
    return bytes->data || pp_fail(error, "out of memory");
}

void *pp_web_allocate(size_t size) {
    return malloc(size);
}

const char *pp_web_error(void) {
    return failure.message;
}

bool pp_web_add_source(const char *path, double size) {
    if (source_count == PP_PACK_MAX_SOURCES)
        return pp_fail(&failure, "it has over %d files", PP_PACK_MAX_SOURCES);
    sources[source_count++] = (pp_pack_source){path, (uint64_t)size};
    return true;
}

bool pp_web_open(int texture_cap, bool movies) {
    pp_pack_host host = {NULL, read_source, digest, recall, store, movies ? transcode : NULL};
    pp_packer_close(packer);
    packer = pp_packer_open(sources, source_count, &(pp_pack_options){.texture_cap = texture_cap},
                            &host, &failure);
    return packer != NULL;
}

const char *pp_web_game_name(void) {
    return pp_packer_game_name(packer);
}

const char *pp_web_story_name(void) {
    return pp_packer_story_name(packer);
}

bool pp_web_next_round(void) {
    pp_pack_round round;
    if (!pp_packer_next_round(packer, &round, &failure))
        return false;
    for (size_t i = 0; i < round.count; i++)
        js_task(round.tasks[i].job, round.tasks[i].share, round.tasks[i].is_a_movie);
    return true;
}

bool pp_web_run(size_t job, bool previews) {
    pp_bytes news = {0};
    wants_preview = previews;
    bool ok = pp_packer_run(packer, job, &failure) && pp_packer_tell(packer, job, &news, &failure);
    if (ok)
        js_news(news.data, news.size);
    free(news.data);
    return ok;
}

bool pp_web_learn(size_t job, uint8_t *news, size_t size) {
    bool ok = pp_packer_learn(packer, job, &(pp_bytes){news, size}, &failure);
    free(news);
    return ok;
}

bool pp_web_finish(void) {
    pp_bytes bytes = {0};
    pp_pack_index index;
    bool ok = pp_packer_finish(packer, &bytes, &failure) &&
              pp_pack_index_open(&index, bytes.data, bytes.size, &failure);
    for (size_t i = 0; ok && i < index.messages.count; i++) {
        pp_pack_message message = PP_PACK_RECORD(pp_pack_message, index.messages, i);
        js_message(pp_pack_string(index.strings, message.text), message.damaged != 0);
    }
    if (ok)
        js_store(PP_PACK_INDEX_PATH, bytes.data, bytes.size);
    free(bytes.data);
    return ok;
}
