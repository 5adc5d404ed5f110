// The order in which a band's records are drawn.
//
// From the front to the back, an opaque record draws the pixels that are not yet covered, and
// covers them. Any other needs what lies behind it, so it only keeps a list of its uncovered spans.
// Those are painted last, from the back to the front.
#include "psx/gpu/banded/batch.h"
#include "psx/gpu/banded/easel.h"

// A smaller batch is not worth waking a second core for.
enum { SHARED_PIXELS = 4096 };

// Finds a record, and gives the easel its canvas.
static inline pp_record *take_up(pp_easel *easel, pp_batch *batch, pp_link link) {
    pp_record *record = pp_record_at(batch, link);
    easel->canvas = &batch->canvases[record->canvas];
    return record;
}

// Draws a record's uncovered pixels, using the easel's spans from `room` on.
static void draw_uncovered(pp_easel *easel, const pp_record *record, pp_span *room, bool cover) {
    if (record->shape == PP_SHAPE_TILE && pp_banded_draw_tile(easel, record, cover))
        return;
    if (pp_banded_is_hidden(easel, record))
        return;
    for (pp_spans rows = pp_banded_find_rows(easel, record); rows.first < rows.end;) {
        pp_spans seen = {room, pp_banded_cut(easel, &rows, room, cover)};
        if (seen.first < seen.end)
            pp_banded_paint(easel, record, seen, cover);
    }
}

static void draw_whole(pp_easel *easel, const pp_record *record) {
    if (record->shape == PP_SHAPE_TILE && pp_banded_draw_tile(easel, record, false))
        return;
    pp_spans rows = pp_banded_find_rows(easel, record);
    if (rows.first < rows.end)
        pp_banded_paint(easel, record, rows, false);
}

// Keeps a record's uncovered spans from `room` on, and after them a word with its link and their
// number. Returns the room that is left, or NULL if they do not fit.
static pp_span *keep(pp_easel *easel, const pp_record *record, pp_link link, pp_span *room) {
    if (pp_banded_is_hidden(easel, record))
        return room;
    pp_spans rows = pp_banded_find_rows(easel, record);
    pp_span *end = rows.first < rows.end ? pp_banded_cut(easel, &rows, room, false) : room;
    if (end == room)
        return room;
    if (end >= easel->spans + PP_KEPT_SPANS)
        return NULL;
    *end = (uint32_t)(end - room) << 16 | link;
    return end + 1;
}

static void paint_kept(pp_easel *easel, pp_batch *batch, const pp_span *end) {
    while (end > easel->spans) {
        uint32_t label = *--end;
        pp_spans spans = {end - (label >> 16), end};
        pp_banded_paint(easel, take_up(easel, batch, (pp_link)label), spans, false);
        end = spans.first;
    }
}

// Turns a band's list round from `link` on, and returns its oldest record.
static pp_link reverse(pp_batch *batch, pp_link link, int band) {
    pp_link newer = 0;
    while (link) {
        pp_link *next = pp_record_link(pp_record_at(batch, link), band), older = *next;
        *next = newer;
        newer = link;
        link = older;
    }
    return newer;
}

static void draw_front_to_back(pp_easel *easel, pp_batch *batch, int band) {
    pp_span *room = easel->spans;
    pp_link link = batch->newest[band];
    while (link) {
        pp_record *record = take_up(easel, batch, link);
        if (record->opaque) {
            draw_uncovered(easel, record, room, true);
        } else {
            pp_span *left = keep(easel, record, link, room);
            if (!left)
                break;
            room = left;
        }
        link = *pp_record_link(record, band);
    }
    // With no room to keep more, the rest go in command order. What is covered by now stays hidden.
    for (link = reverse(batch, link, band); link;) {
        pp_record *record = take_up(easel, batch, link);
        draw_uncovered(easel, record, room, false);
        link = *pp_record_link(record, band);
    }
    paint_kept(easel, batch, room);
    pp_banded_uncover_all(easel);
}

static void draw_in_command_order(pp_easel *easel, pp_batch *batch, int band) {
    for (pp_link link = reverse(batch, batch->newest[band], band); link;) {
        pp_record *record = take_up(easel, batch, link);
        draw_whole(easel, record);
        link = *pp_record_link(record, band);
    }
}

// Tracking what is covered pays only if opaque records lie on top of one another.
static bool much_is_hidden(const pp_batch *batch, pp_box area) {
    uint32_t pixels = (area.right - area.left + 1) * (area.bottom - area.top + 1);
    return batch->opaque_pixels > pixels + pixels / 2;
}

// The bands that a flush draws, in their order.
typedef struct flush {
    pp_banded_work *work;
    bool hiding;
    uint8_t bands[PP_BANDS];
} flush;

// A band writes only its own pixels, its own links and the easel, and samples no other band.
static void draw_band(void *argument, int index, int core) {
    const flush *job = argument;
    pp_batch *batch = &job->work->batch;
    pp_easel *easel = core ? &batch->second_easel : &job->work->easel;
    int band = job->bands[index];
    easel->tinted.from = NULL; // VRAM may have changed
    easel->levels = job->work->levels + PP_LEVEL_ZERO;
    easel->top = band * PP_BAND_ROWS;
    easel->bottom = easel->top + PP_BAND_ROWS - 1;
    if (job->hiding)
        draw_front_to_back(easel, batch, band);
    else
        draw_in_command_order(easel, batch, band);
    batch->newest[band] = 0;
}

void pp_banded_flush(const pp_canvas *canvas) {
    pp_banded_work *work = canvas->banded;
    pp_batch *batch = &work->batch;
    if (batch->used == batch->empty)
        return;
    flush job = {.work = work, .hiding = much_is_hidden(batch, canvas->area)};
    int count = 0;
    for (int turn = 0; turn < PP_BANDS; turn++) {
        job.bands[count] = (uint8_t)(batch->upward ? PP_BANDS - 1 - turn : turn);
        count += batch->newest[job.bands[count]] != 0;
    }
    if (work->share && batch->pixels >= SHARED_PIXELS) {
        work->share(draw_band, &job, count);
    } else {
        for (int index = 0; index < count; index++)
            draw_band(&job, index, 0);
    }
    batch->upward = !batch->upward;
    batch->used = batch->empty;
    batch->canvas_count = batch->pixels = batch->opaque_pixels = 0;
}

void pp_banded_share(pp_banded_work *work, pp_share *share) {
    work->share = share;
    work->batch.used = work->batch.empty = share ? sizeof work->batch.second_easel : 0;
}
