// The banded kernel's entry points. They clip each primitive and add it to the batch.
#include "psx/gpu/banded/batch.h"
#include "psx/gpu/banded/easel.h"
#include "psx/gpu/geometry.h"

enum { NEUTRAL_COLOUR = 0x808080 };

static void start(const pp_canvas *canvas, pp_vram *vram) {
    canvas->banded->batch.spill = vram->spill;
    pp_banded_make_levels(canvas->banded->levels);
}

static inline bool same_settings(const pp_canvas *a, const pp_canvas *b) {
    return a->window == b->window && a->masks == b->masks;
}

// Makes the batch's last canvas one like this.
PP_APART void find_canvas(const pp_canvas *canvas) {
    pp_batch *batch = &canvas->banded->batch;
    for (batch->last_canvas = 0; batch->last_canvas < batch->canvas_count; batch->last_canvas++) {
        if (same_settings(&batch->canvases[batch->last_canvas], canvas))
            return;
    }
    if (batch->canvas_count == PP_BATCH_CANVASES)
        pp_banded_flush(canvas);
    batch->last_canvas = batch->canvas_count++;
    batch->canvases[batch->last_canvas] = *canvas;
}

// Finds room for a record and the links before it, all in the arena or all in the spill, and a
// place for its canvas.
PP_SPECIALISED pp_link allocate(const pp_canvas *canvas, uint32_t links, uint32_t vertices) {
    pp_batch *batch = &canvas->banded->batch;
    uint32_t before = (links * sizeof(pp_link) + PP_LINK_UNIT - 1) / PP_LINK_UNIT;
    uint32_t after =
        (sizeof(pp_record) + vertices * sizeof(pp_vertex) + PP_LINK_UNIT - 1) / PP_LINK_UNIT;
    uint32_t size = (before + after) * PP_LINK_UNIT;
    if (batch->used + size > PP_BATCH_BYTES)
        pp_banded_flush(canvas);
    if (batch->used == batch->empty || !same_settings(&batch->canvases[batch->last_canvas], canvas))
        find_canvas(canvas);
    if (batch->used + size > PP_ARENA_BYTES)
        batch->used = pp_max(batch->used, PP_ARENA_BYTES);
    batch->used += size;
    return batch->used / PP_LINK_UNIT - after;
}

// The cheapest brush that paints the same.
PP_SPECIALISED void simplify(pp_brush *brush, const pp_vertex *vertices, int count) {
    uint32_t colour = pp_vertex_colour(&vertices[0]), differences = 0;
    PP_UNROLLED for (int i = 1; i < count; i++) {
        differences |= pp_vertex_colour(&vertices[i]) ^ colour;
    }
    if (differences)
        return;
    brush->shaded = false;
    if (brush->source == PP_SOURCE_MODULATED && colour == NEUTRAL_COLOUR && !brush->dithered)
        brush->source = PP_SOURCE_TEXEL;
}

PP_SPECIALISED pp_record *add(const pp_canvas *canvas, pp_shape shape, const pp_brush *brush,
                              pp_box box, const pp_vertex *vertices, int count) {
    pp_batch *batch = &canvas->banded->batch;
    int32_t first = pp_band_of(box.top), last = pp_band_of(box.bottom);
    pp_link link = allocate(canvas, last - first + 1, count);
    pp_record *record = pp_record_at(batch, link);
    record->left = box.left;
    record->top = box.top;
    record->right = box.right;
    record->bottom = box.bottom;
    record->shape = shape;
    record->canvas = batch->last_canvas;
    record->opaque = brush->blend == PP_BLEND_NONE && !canvas->mask_test;
    record->brush = *brush;
    PP_UNROLLED for (int i = 0; i < count; i++) {
        record->vertices[i] = vertices[i];
    }
    simplify(&record->brush, vertices, count);

    if (shape != PP_SHAPE_LINE) {
        uint32_t pixels = (box.right - box.left + 1) * (box.bottom - box.top + 1);
        batch->pixels += pixels;
        batch->opaque_pixels += record->opaque ? pixels : 0;
    }
    for (int32_t band = first; band <= last; band++) {
        *pp_record_link(record, band) = batch->newest[band];
        batch->newest[band] = link;
    }
    return record;
}

// Bands are independent only while nothing samples the drawing area. What does is a batch by
// itself, and what samples its own pixels, or wraps past VRAM's last row, is the reference
// kernel's.
typedef enum path { IN_BATCH, ALONE, BY_REFERENCE } path;

static bool is_out_of_harms_way(const pp_brush *brush, pp_box box) {
    return box.bottom < PP_VRAM_HEIGHT && !brush->page_in_area;
}

// Flushes, unless the path is IN_BATCH.
static path choose_path(const pp_canvas *canvas, const pp_brush *brush, pp_box box, pp_box uv) {
    pp_box source = pp_texel_box(canvas, brush, uv);
    bool wraps = box.bottom >= PP_VRAM_HEIGHT;
    if (!wraps && !pp_texels_meet(source, pp_canvas_reach(canvas)))
        return IN_BATCH;
    pp_banded_flush(canvas);
    return wraps || pp_texels_meet(source, box) ? BY_REFERENCE : ALONE;
}

static bool is_tile(const pp_canvas *canvas, const pp_record *record, pp_box uv) {
    const pp_brush *brush = &record->brush;
    return record->opaque && (brush->source == PP_SOURCE_TEXEL || pp_can_tint_palette(brush)) &&
           !canvas->mask_set && (uint32_t)(uv.left | uv.top | uv.right | uv.bottom) <= 255 &&
           pp_texture_is_plain(canvas, brush);
}

static void add_rectangle(const pp_canvas *canvas, const pp_brush *brush,
                          const pp_rectangle *shape) {
    pp_vertex corner = shape->corner;
    pp_box box =
        pp_box_overlap(canvas->area, (pp_box){corner.x, corner.y, corner.x + shape->width - 1,
                                              corner.y + shape->height - 1});
    if (pp_box_is_empty(box))
        return;
    int32_t u = corner.attribute[PP_U] += (box.left - corner.x) * shape->step_u;
    int32_t v = corner.attribute[PP_V] += (box.top - corner.y) * shape->step_v;
    int32_t last_u = u + (box.right - box.left) * shape->step_u;
    int32_t last_v = v + (box.bottom - box.top) * shape->step_v;
    pp_box uv = {pp_min(u, last_u), pp_min(v, last_v), pp_max(u, last_u), pp_max(v, last_v)};

    path way = is_out_of_harms_way(brush, box) ? IN_BATCH : choose_path(canvas, brush, box, uv);
    if (way == BY_REFERENCE) {
        pp_kernel_reference.rectangle(canvas, brush, shape);
        return;
    }
    pp_record *record = add(canvas, PP_SHAPE_RECTANGLE, brush, box, &corner, 1);
    record->step_u = shape->step_u;
    record->step_v = shape->step_v;
    if (is_tile(canvas, record, uv))
        record->shape = PP_SHAPE_TILE;
    if (way == ALONE)
        pp_banded_flush(canvas);
}

static void add_triangle(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *v) {
    pp_box whole = pp_corners_box(v);
    if (whole.right - whole.left >= PP_SPAN_LIMIT_X || whole.bottom - whole.top >= PP_SPAN_LIMIT_Y)
        return;
    pp_box box = pp_triangle_box(canvas, v);
    if (pp_box_is_empty(box))
        return;
    path way = is_out_of_harms_way(brush, box) ? IN_BATCH
                                               : choose_path(canvas, brush, box, pp_uv_box_of(v));
    if (way == BY_REFERENCE) {
        pp_kernel_reference.polygon(canvas, brush, v, 3);
        return;
    }
    add(canvas, PP_SHAPE_TRIANGLE, brush, box, v, 3);
    if (way == ALONE)
        pp_banded_flush(canvas);
}

static void add_polygon(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                        int count) {
    // The two halves of a quad can sample each other, in an order that a rectangle has not.
    if (count == 4 && pp_is_rectangle(brush, vertices) &&
        is_out_of_harms_way(brush, canvas->area)) {
        pp_rectangle shape = pp_rectangle_of(vertices);
        add_rectangle(canvas, brush, &shape);
        return;
    }
    add_triangle(canvas, brush, vertices);
    if (count == 4)
        add_triangle(canvas, brush, vertices + 1);
}

static void add_line(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex ends[2]) {
    pp_box whole = {pp_min(ends[0].x, ends[1].x), pp_min(ends[0].y, ends[1].y),
                    pp_max(ends[0].x, ends[1].x), pp_max(ends[0].y, ends[1].y)};
    pp_box box = pp_box_overlap(whole, canvas->area);
    if (whole.right - whole.left >= PP_SPAN_LIMIT_X ||
        whole.bottom - whole.top >= PP_SPAN_LIMIT_Y || pp_box_is_empty(box))
        return;
    if (is_out_of_harms_way(brush, box)) {
        bool backward = ends[1].x < ends[0].x;
        add(canvas, PP_SHAPE_LINE, brush, box, (pp_vertex[]){ends[backward], ends[!backward]}, 2);
    } else {
        pp_banded_flush(canvas);
        pp_kernel_reference.line(canvas, brush, ends);
    }
}

const pp_kernel pp_kernel_banded = {
    .name = "banded",
    .gathers = true,
    .start = start,
    .polygon = add_polygon,
    .rectangle = add_rectangle,
    .line = add_line,
    .flush = pp_banded_flush,
};
