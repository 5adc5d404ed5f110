// The pixels of triangles, rectangles and lines, and how their attributes vary. All of it is exact
// in 32 bits.
#include <stdlib.h>

#include "psx/gpu/banded/easel.h"

// An edge's x has 20 fraction bits. Its slope is truncated, which loses less than 512 units in 512
// rows, and a true x is whole or at least 2048 units from whole. So this bias rounds it up exactly.
enum { EDGE_FRACTION = 20, EDGE_ONE = 1 << EDGE_FRACTION, ROUND_UP = EDGE_ONE - 1024 };

typedef struct edge {
    int32_t x, slope;
} edge;

static inline edge edge_at(const pp_vertex *upper, const pp_vertex *lower, int32_t y) {
    int32_t slope = (lower->x - upper->x) * EDGE_ONE / (lower->y - upper->y);
    return (edge){upper->x * EDGE_ONE + ROUND_UP + slope * (y - upper->y), slope};
}

// Adds left <= x < right of a row, clipped, unless that is nothing.
PP_SPECIALISED pp_span *add_row(pp_span *out, pp_box box, int32_t y, int32_t left, int32_t right) {
    left = pp_max(left, box.left);
    right = pp_min(right, box.right + 1);
    if (left < right)
        *out++ = pp_span_of(left, y, right - left);
    return out;
}

PP_SPECIALISED pp_span *add_rows_between(pp_span *out, pp_box box, edge a, edge b) {
    for (int32_t y = box.top; y <= box.bottom; y++, a.x += a.slope, b.x += b.slope)
        out = add_row(out, box, y, pp_min(a.x, b.x) >> EDGE_FRACTION,
                      pp_max(a.x, b.x) >> EDGE_FRACTION);
    return out;
}

static inline void sort_down(const pp_vertex **upper, const pp_vertex **lower) {
    const pp_vertex *a = *upper, *b = *lower;
    *upper = a->y <= b->y ? a : b;
    *lower = a->y <= b->y ? b : a;
}

static pp_span *triangle_rows(pp_span *out, pp_box box, const pp_vertex *v) {
    const pp_vertex *top = &v[0], *middle = &v[1], *bottom = &v[2];
    sort_down(&top, &middle);
    sort_down(&middle, &bottom);
    sort_down(&top, &middle);
    pp_box upper = box, lower = box;
    upper.bottom = pp_min(box.bottom, middle->y - 1);
    lower.top = pp_max(box.top, middle->y);
    if (upper.top <= upper.bottom)
        out = add_rows_between(out, upper, edge_at(top, bottom, upper.top),
                               edge_at(top, middle, upper.top));
    if (lower.top <= lower.bottom)
        out = add_rows_between(out, lower, edge_at(top, bottom, lower.top),
                               edge_at(middle, bottom, lower.top));
    return out;
}

static pp_span *rectangle_rows(pp_span *out, pp_box box) {
    for (int32_t y = box.top; y <= box.bottom; y++)
        *out++ = pp_span_of(box.left, y, box.right - box.left + 1);
    return out;
}

static inline bool is_straight(const pp_record *rectangle) {
    return rectangle->step_u > 0 &&
           rectangle->vertices->attribute[PP_U] + rectangle->right - rectangle->left <= 255;
}

// Sprites are mostly 4-bit, and many are largely entry 0, which is clear.
static inline bool can_trim(const pp_canvas *canvas, const pp_record *rectangle) {
    const pp_brush *brush = &rectangle->brush;
    return brush->source != PP_SOURCE_COLOUR && brush->depth == PP_DEPTH_4 &&
           is_straight(rectangle) && pp_texture_is_plain(canvas, brush) && brush->palette[0] == 0;
}

// Leaves out the words of texels at each end of a row that are all entry 0.
PP_APART pp_span *trimmed_rows(pp_span *out, pp_box box, const pp_canvas *canvas,
                               const pp_record *rectangle) {
    int32_t u = rectangle->vertices->attribute[PP_U], words = (u % 4 + box.right - box.left) / 4;
    int32_t v =
        rectangle->vertices->attribute[PP_V] + (box.top - rectangle->top) * rectangle->step_v;
    const uint16_t *page = pp_texture_row(canvas, &rectangle->brush, 0) + u / 4;
    for (int32_t y = box.top; y <= box.bottom; y++, v += rectangle->step_v) {
        const uint16_t *row = page + (v & 255) * PP_VRAM_STRIDE, *first = row, *last = row + words;
        while (*last == 0 && last > first)
            last--;
        if (*last == 0)
            continue;
        while (*first == 0)
            first++;
        int32_t x = box.left - u % 4;
        out = add_row(out, box, y, x + 4 * (first - row), x + 4 * (last - row + 1));
    }
    return out;
}

// The step at which a shallow line first lies `rows` from its start. A half rounds away from it.
static inline int32_t first_step_in(int32_t rows, int32_t dx, int32_t dy) {
    return rows == 0 ? 0 : rows > dy ? dx + 1 : ((2 * rows - 1) * dx + 2 * dy - 1) / (2 * dy);
}

// The ends are in order from left to right.
static pp_span *line_rows(pp_span *out, pp_box box, const pp_vertex *ends) {
    int32_t x = ends[0].x, dx = ends[1].x - x, dy = abs(ends[1].y - ends[0].y);
    for (int32_t y = box.top; y <= box.bottom; y++) {
        int32_t rows = abs(y - ends[0].y);
        if (dy > dx) {
            int32_t left = x + (2 * rows * dx + dy - 1) / (2 * dy);
            out = add_row(out, box, y, left, left + 1);
        } else {
            out = add_row(out, box, y, x + first_step_in(rows, dx, dy),
                          x + first_step_in(rows + 1, dx, dy));
        }
    }
    return out;
}

pp_spans pp_banded_find_rows(pp_easel *easel, const pp_record *record) {
    pp_box box = pp_box_in_band(easel, record);
    pp_span *rows = easel->rows;
    if (record->shape == PP_SHAPE_TRIANGLE)
        return (pp_spans){rows, triangle_rows(rows, box, record->vertices)};
    if (record->shape == PP_SHAPE_LINE)
        return (pp_spans){rows, line_rows(rows, box, record->vertices)};
    if (can_trim(easel->canvas, record))
        return (pp_spans){rows, trimmed_rows(rows, box, easel->canvas, record)};
    return (pp_spans){rows, rectangle_rows(rows, box)};
}

// The plane that has a value at (x, y), from half a unit in.
static inline pp_plane plane_through(uint32_t value, uint32_t x, uint32_t y, uint32_t per_x,
                                     uint32_t per_y) {
    return (pp_plane){value * PP_ONE + PP_ONE / 2 - per_x * x - per_y * y, per_x, per_y};
}

static inline void set_flat_colour(pp_easel *easel, const pp_vertex *vertex) {
    easel->red = (pp_plane){.start = vertex->attribute[PP_RED] * PP_ONE};
    easel->green = (pp_plane){.start = vertex->attribute[PP_GREEN] * PP_ONE};
    easel->blue = (pp_plane){.start = vertex->attribute[PP_BLUE] * PP_ONE};
}

// Two sides of a triangle, from its vertex 0, and the vertex that attributes are measured from.
typedef struct frame {
    int32_t x1, y1, x2, y2, determinant;
    const pp_vertex *origin;
} frame;

PP_SPECIALISED pp_plane triangle_plane(const pp_vertex *v, const frame *f, int which) {
    int32_t a1 = v[1].attribute[which] - v[0].attribute[which];
    int32_t a2 = v[2].attribute[which] - v[0].attribute[which];
    return plane_through(f->origin->attribute[which], f->origin->x, f->origin->y,
                         PP_ONE * (a1 * f->y2 - a2 * f->y1) / f->determinant,
                         PP_ONE * (f->x1 * a2 - f->x2 * a1) / f->determinant);
}

static void triangle_planes(pp_easel *easel, const pp_brush *brush, const pp_vertex *v) {
    frame f = {
        .x1 = v[1].x - v[0].x, .y1 = v[1].y - v[0].y, .x2 = v[2].x - v[0].x, .y2 = v[2].y - v[0].y};
    f.determinant = f.x1 * f.y2 - f.x2 * f.y1;
    // The leftmost, with ties broken as in the reference kernel.
    f.origin = f.x1 <= 0 ? (f.x2 <= f.x1 ? &v[2] : &v[1]) : (f.x2 < 0 ? &v[2] : &v[0]);
    if (brush->source != PP_SOURCE_COLOUR) {
        easel->u = triangle_plane(v, &f, PP_U);
        easel->v = triangle_plane(v, &f, PP_V);
    }
    if (brush->shaded) {
        easel->red = triangle_plane(v, &f, PP_RED);
        easel->green = triangle_plane(v, &f, PP_GREEN);
        easel->blue = triangle_plane(v, &f, PP_BLUE);
    }
}

// A line's colour changes along its longer axis alone.
static pp_plane line_plane(const pp_vertex *ends, int which) {
    int32_t dx = ends[1].x - ends[0].x, dy = ends[1].y - ends[0].y;
    int32_t change = PP_ONE * (ends[1].attribute[which] - ends[0].attribute[which]);
    bool steep = abs(dy) > dx;
    return plane_through(ends[0].attribute[which], ends[0].x, ends[0].y,
                         steep || dx == 0 ? 0 : change / dx, steep ? change / dy : 0);
}

void pp_banded_find_planes(pp_easel *easel, const pp_record *record) {
    const pp_brush *brush = &easel->brush;
    const pp_vertex *v = record->vertices;
    if (!brush->shaded)
        set_flat_colour(easel, v);
    if (record->shape == PP_SHAPE_TRIANGLE) {
        triangle_planes(easel, brush, v);
        // Interpolation never leaves the range of the vertices' own values, so it cannot wrap.
        easel->straight = easel->u.per_x == PP_ONE && easel->v.per_x == 0;
    } else if (record->shape != PP_SHAPE_LINE) {
        easel->u = plane_through(v->attribute[PP_U], record->left, 0, record->step_u * PP_ONE, 0);
        easel->v = plane_through(v->attribute[PP_V], 0, record->top, 0, record->step_v * PP_ONE);
        easel->straight = is_straight(record);
    } else if (brush->shaded) {
        easel->red = line_plane(v, PP_RED);
        easel->green = line_plane(v, PP_GREEN);
        easel->blue = line_plane(v, PP_BLUE);
    }
}
