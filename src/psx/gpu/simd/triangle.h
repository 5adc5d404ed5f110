// Triangle set-up: which pixels of each row are covered, and the attributes' values there.
#ifndef PP_PSX_GPU_SIMD_TRIANGLE_H
#define PP_PSX_GPU_SIMD_TRIANGLE_H

#include "psx/gpu/simd/paint.h"

typedef struct triangle {
    const pp_vertex *vertices;
    int32_t determinant;   // twice the signed area
    int32_t width, height; // before clipping
    pp_box box;            // holds every pixel drawn, and lies in the drawing area
} triangle;

// x along an edge is `start` + `slope` * (y - `top`), measured from the box's left side.
typedef struct edge {
    floats start, slope, top;
} edge;

// The long edge runs the whole height. Across from it the upper edge gives way to the lower.
typedef struct edges {
    edge along, upper, lower;
} edges;

// Rows y to y + WORDS - 1: each covers `count` pixels from `left`.
typedef struct spans {
    words left, count;
} spans;

// False if the triangle draws nothing.
PP_SPECIALISED bool find_triangle(triangle *shape, const pp_canvas *canvas, const pp_vertex *v) {
    int32_t left = pp_min(v[0].x, pp_min(v[1].x, v[2].x));
    int32_t right = pp_max(v[0].x, pp_max(v[1].x, v[2].x));
    int32_t top = pp_min(v[0].y, pp_min(v[1].y, v[2].y));
    int32_t bottom = pp_max(v[0].y, pp_max(v[1].y, v[2].y));
    shape->vertices = v;
    shape->determinant =
        (v[1].x - v[0].x) * (v[2].y - v[0].y) - (v[2].x - v[0].x) * (v[1].y - v[0].y);
    shape->width = right - left;
    shape->height = bottom - top;
    shape->box = pp_box_overlap((pp_box){left, top, right - 1, bottom - 1}, canvas->area);
    return shape->determinant != 0 && !pp_box_is_empty(shape->box) &&
           shape->width < PP_SPAN_LIMIT_X && shape->height < PP_SPAN_LIMIT_Y;
}

PP_SPECIALISED floats to_floats(words a) {
    return __builtin_convertvector(a, floats);
}

// A corner is y in the upper half of a word and x in the lower, so corners sort from the top down.
PP_SPECIALISED words corner_of(const pp_vertex *vertex, int32_t left) {
    return all_words(vertex->y * 0x10000 + (vertex->x - left + PP_SPAN_LIMIT_X));
}

// The console rounds an edge's x up. The exact x is a multiple of 1 / 511 or more and single
// precision errs by under 1 / 2048, so adding 1 - 1 / 1024 and cutting the fraction is the same.
PP_SPECIALISED edge edge_between(words from, words to) {
    words x = from & 0xFFFF, y = from >> 16;
    words height = greatest_words((to >> 16) - y, all_words(1));
    return (edge){.start = to_floats(x) + (1.0F - 1.0F / 1024 - PP_SPAN_LIMIT_X),
                  .slope = to_floats((to & 0xFFFF) - x) / to_floats(height),
                  .top = to_floats(y)};
}

PP_SPECIALISED edges edges_of(const triangle *shape) {
    words a = corner_of(&shape->vertices[0], shape->box.left);
    words b = corner_of(&shape->vertices[1], shape->box.left);
    words c = corner_of(&shape->vertices[2], shape->box.left);
    words top = least_words(a, least_words(b, c)), bottom = greatest_words(a, greatest_words(b, c));
    words middle = a ^ b ^ c ^ top ^ bottom;
    return (edges){edge_between(top, bottom), edge_between(top, middle),
                   edge_between(middle, bottom)};
}

PP_SPECIALISED words edge_at(const edge *side, floats y) {
    return __builtin_convertvector(side->start + side->slope * (y - side->top), words);
}

// Rows below the box cover nothing.
PP_SPECIALISED spans spans_from(const edges *sides, pp_box box, int32_t first_row) {
    words row = word_numbers() + first_row;
    floats y = to_floats(row);
    words one = edge_at(&sides->along, y);
    words other = (words)choose((lanes)(y < sides->lower.top), (lanes)edge_at(&sides->upper, y),
                                (lanes)edge_at(&sides->lower, y));
    words left = greatest_words(least_words(one, other), all_words(0));
    words right = least_words(greatest_words(one, other), all_words(box.right - box.left + 1));
    return (spans){left + box.left,
                   greatest_words(right - left, all_words(0)) & (row <= box.bottom)};
}

// Stores the lower half of each word twice.
PP_SPECIALISED void store_twice(pp_twice *to, words value) {
    static const uint8_t lower_halves[16] = {0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13};
    store(to, pick_bytes((lanes)value, repeat_16_bytes(lower_halves)));
}

// The leftmost vertex, with ties broken as in the reference kernel.
PP_SPECIALISED const pp_vertex *origin_of(const pp_vertex *v) {
    int first = v[1].x <= v[0].x;
    int last = v[2].x < v[first].x + first;
    return v + (first & ~last) + 2 * last;
}

PP_SPECIALISED void set_up_plane(pp_plane *plane, const triangle *shape, const pp_vertex *origin) {
    const pp_vertex *v = shape->vertices;
    int32_t x1 = v[1].x - v[0].x, y1 = v[1].y - v[0].y, x2 = v[2].x - v[0].x, y2 = v[2].y - v[0].y;
    // A reciprocal a shade too large carries a whole quotient past its rounding error, and is too
    // small a change to carry any other quotient up to the next whole number.
    double reciprocal = 4096 * (1 + 0x1p-48) / shape->determinant;
    for (int i = 0; i < PP_ATTRIBUTE_BYTES; i += WORDS) {
        words a0 = words_from_bytes(v[0].attribute + i);
        words a1 = words_from_bytes(v[1].attribute + i) - a0;
        words a2 = words_from_bytes(v[2].attribute + i) - a0;
        words per_x = scale_words(a1 * y2 - a2 * y1, reciprocal);
        words per_y = scale_words(a2 * x1 - a1 * x2, reciprocal);
        store_twice(plane->start + i, words_from_bytes(origin->attribute + i) << 8 | 0x80);
        store_twice(plane->x_upper + i, per_x >> 4);
        store_twice(plane->y_upper + i, per_y >> 4);
        store_twice(plane->lower + i, (per_x & 15) | (per_y & 15) << 8);
    }
}

#endif
