#include "porting/threads/bands.h"

#include "base/aligned.h"

enum { MOST_WAITING = 8192 };

// Work is counted in pixels, and each row of a primitive is worth some more. A batch with less than
// the limit is not worth sharing.
enum { ROW_WORK = 16, SHARED_WORK = 16384 };

typedef enum kind { RECTANGLE, LINE = 2, TRIANGLE, QUAD } kind; // the last three count vertices

typedef struct primitive {
    pp_brush brush;
    union {
        pp_vertex vertices[4];
        pp_rectangle rectangle;
    };
    uint32_t window, masks;
    kind kind;
} primitive;

typedef struct rows {
    int16_t top, bottom;
} rows;

// What one band is drawn with.
typedef struct band {
    pp_vram spare; // for its spill
    pp_kernel_work work;
    pp_canvas canvas;
} band;

struct pp_bands {
    pp_crew crew;
    pp_kernel gatherer;
    const pp_kernel *kernel;
    band *band;
    size_t count;
    bool entangled;                        // a primitive may sample the area, or wrap past its end
    int32_t work_step[PP_VRAM_HEIGHT + 1]; // how much more work each row has than the one above
    rows reach[MOST_WAITING];
    primitive waiting[MOST_WAITING];
};

static void draw(const pp_kernel *kernel, pp_canvas *canvas, const primitive *it) {
    if (it->window != canvas->window || it->masks != canvas->masks) {
        if (!kernel->gathers)
            kernel->flush(canvas);
        canvas->window = it->window;
        canvas->masks = it->masks;
    }
    if (it->kind == RECTANGLE)
        kernel->rectangle(canvas, &it->brush, &it->rectangle);
    else if (it->kind == LINE)
        kernel->line(canvas, &it->brush, it->vertices);
    else
        kernel->polygon(canvas, &it->brush, it->vertices, (int)it->kind);
}

static void draw_band(void *argument, int index) {
    const pp_bands *self = argument;
    pp_canvas *canvas = &self->band[index].canvas;
    int32_t top = canvas->area.top, bottom = canvas->area.bottom;
    for (size_t i = 0, count = top <= bottom ? self->count : 0; i < count; i++) {
        if (self->reach[i].top <= bottom && self->reach[i].bottom >= top)
            draw(self->kernel, canvas, &self->waiting[i]);
    }
    self->kernel->flush(canvas);
}

// False if there is too little to share.
static bool cut_into_bands(pp_bands *self, pp_box area) {
    int64_t total = 0, done = 0;
    for (int32_t y = area.top, in_row = 0; y <= area.bottom; y++)
        total += in_row += self->work_step[y];
    if (total < SHARED_WORK)
        return false;
    for (int32_t i = 0, y = area.top, in_row = 0; i < self->crew.size; i++) {
        pp_box *share = &self->band[i].canvas.area;
        *share = area;
        for (share->top = y; y <= area.bottom && done * self->crew.size < total * (i + 1); y++)
            done += in_row += self->work_step[y];
        share->bottom = y - 1;
    }
    return true;
}

static void flush(const pp_canvas *canvas) {
    pp_bands *self = canvas->work;
    if (self->count == 0)
        return;
    if (!self->entangled && cut_into_bands(self, canvas->area)) {
        pp_crew_work(&self->crew);
    } else {
        self->band[0].canvas.area = canvas->area;
        draw_band(self, 0);
    }
    memset(self->work_step, 0, sizeof self->work_step);
    self->count = 0;
    self->entangled = false;
}

// `box` holds its pixels. NULL if it has none.
static inline primitive *add(const pp_canvas *canvas, const pp_brush *brush, pp_box box,
                             kind what) {
    pp_bands *self = canvas->work;
    box = pp_box_overlap(box, canvas->area);
    if (pp_box_is_empty(box))
        return NULL;
    if (self->count == MOST_WAITING)
        flush(canvas);
    if (brush->page_in_area || canvas->area.bottom >= PP_VRAM_HEIGHT) {
        self->entangled = true;
    } else {
        int32_t work =
            ROW_WORK + (what == LINE ? 0 : box.right - box.left) / (1 + (what == TRIANGLE));
        self->work_step[box.top] += work;
        self->work_step[box.bottom + 1] -= work;
    }
    self->reach[self->count] = (rows){(int16_t)box.top, (int16_t)box.bottom};
    primitive *it = &self->waiting[self->count++];
    it->brush = *brush;
    it->window = canvas->window;
    it->masks = canvas->masks;
    it->kind = what;
    return it;
}

static void add_polygon(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                        int count) {
    pp_box box = {vertices[0].x, vertices[0].y, vertices[0].x, vertices[0].y};
    for (const pp_vertex *v = vertices + 1; v < vertices + count; v++)
        box = (pp_box){pp_min(box.left, v->x), pp_min(box.top, v->y), pp_max(box.right, v->x),
                       pp_max(box.bottom, v->y)};
    primitive *it = add(canvas, brush, box, (kind)count);
    for (int i = 0; it && i < count; i++)
        it->vertices[i] = vertices[i];
}

static void add_line(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex ends[2]) {
    add_polygon(canvas, brush, ends, LINE);
}

static void add_rectangle(const pp_canvas *canvas, const pp_brush *brush,
                          const pp_rectangle *shape) {
    int32_t x = shape->corner.x, y = shape->corner.y;
    primitive *it =
        add(canvas, brush, (pp_box){x, y, x + shape->width - 1, y + shape->height - 1}, RECTANGLE);
    if (it)
        it->rectangle = *shape;
}

pp_bands *pp_bands_start(pp_gpu *gpu, int threads, pp_error *error) {
    pp_bands *self = pp_aligned_new(sizeof *self);
    if (!self || !(self->band = pp_aligned_new((size_t)threads * sizeof *self->band))) {
        pp_aligned_free(self);
        pp_error_set(error, "out of memory");
        return NULL;
    }
    self->crew.chore = draw_band;
    self->crew.argument = self;
    self->crew.size = threads;
    if (!pp_crew_start(&self->crew, error)) {
        pp_bands_stop(self);
        return NULL;
    }
    self->kernel = gpu->kernel;
    self->kernel->flush(&gpu->canvas);
    for (band *it = self->band; it < self->band + threads; it++) {
        it->canvas = gpu->canvas;
        it->canvas.work = &it->work;
        if (self->kernel->start)
            self->kernel->start(&it->canvas, &it->spare);
    }
    self->gatherer = (pp_kernel){.name = self->kernel->name,
                                 .gathers = true,
                                 .polygon = add_polygon,
                                 .rectangle = add_rectangle,
                                 .line = add_line,
                                 .flush = flush};
    gpu->kernel = &self->gatherer;
    gpu->canvas.work = self;
    return self;
}

void pp_bands_stop(pp_bands *bands) {
    if (!bands)
        return;
    pp_crew_stop(&bands->crew);
    pp_aligned_free(bands->band);
    pp_aligned_free(bands);
}
