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

// A band writes only its own pixels, its own links and the easel, and samples no other band.
static void draw_bands(const pp_canvas *canvas, pp_easel *easel, int first, int step) {
    pp_batch *batch = &canvas->banded->batch;
    bool hiding = much_is_hidden(batch, canvas->area);
    easel->tinted.from = NULL; // VRAM may have changed
    easel->levels = canvas->banded->levels + PP_LEVEL_ZERO;
    for (int turn = first; turn < PP_BANDS; turn += step) {
        int band = batch->upward ? PP_BANDS - 1 - turn : turn;
        if (!batch->newest[band])
            continue;
        easel->top = band * PP_BAND_ROWS;
        easel->bottom = easel->top + PP_BAND_ROWS - 1;
        if (hiding)
            draw_front_to_back(easel, batch, band);
        else
            draw_in_command_order(easel, batch, band);
        batch->newest[band] = 0;
    }
}

static void help(void *argument) {
    const pp_canvas *canvas = argument;
    draw_bands(canvas, &canvas->banded->helper->easel, 1, 2);
}

void pp_banded_flush(const pp_canvas *canvas) {
    pp_banded_work *work = canvas->banded;
    if (work->batch.used == 0)
        return;
    if (work->helper && work->batch.pixels >= SHARED_PIXELS) {
        work->helper->post(help, (void *)canvas);
        draw_bands(canvas, &work->easel, 0, 2);
        work->helper->wait();
    } else {
        draw_bands(canvas, &work->easel, 0, 1);
    }
    work->batch.upward = !work->batch.upward;
    work->batch.canvas_count = 0;
    work->batch.used = work->batch.pixels = work->batch.opaque_pixels = 0;
}
