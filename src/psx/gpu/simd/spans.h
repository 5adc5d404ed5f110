// Which pixels of each row a triangle that has been set up covers, for a vector of rows at a time.
#ifndef PP_PSX_GPU_SIMD_SPANS_H
#define PP_PSX_GPU_SIMD_SPANS_H

#include "psx/gpu/simd/lanes.h"

// One triangle's part of a pp_edges.
typedef struct edge {
    floats start, slope, top;
} edge;

typedef struct outline {
    edge along, upper, lower;
    words left, width, end_row;
    words y; // the next rows
} outline;

// Row `y` covers `count` pixels from `left`.
typedef struct spans {
    words left, y, count;
} spans;

PP_SPECIALISED edge edge_of(const pp_edges *edges, size_t index) {
    return (edge){all_floats(edges->start[index]), all_floats(edges->slope[index]),
                  all_floats(edges->top[index])};
}

PP_SPECIALISED outline outline_of(const pp_simd_work *work, size_t index) {
    words top = all_words(work->top[index]);
    return (outline){edge_of(&work->along, index),  edge_of(&work->upper, index),
                     edge_of(&work->lower, index),  all_words(work->left[index]),
                     all_words(work->width[index]), top + work->height[index],
                     top + word_numbers()};
}

PP_SPECIALISED words edge_at(const edge *side, floats y) {
    return to_words(side->start + side->slope * (y - side->top));
}

// Rows below the box cover nothing.
PP_SPECIALISED spans next_spans(outline *shape) {
    words row = shape->y;
    shape->y += WORDS;
    floats y = to_floats(row);
    words one = edge_at(&shape->along, y);
    words other =
        choose_words(y < shape->lower.top, edge_at(&shape->upper, y), edge_at(&shape->lower, y));
    words left = greatest_words(least_words(one, other), all_words(0));
    words right = least_words(greatest_words(one, other), shape->width);
    return (spans){left + shape->left, row,
                   greatest_words(right - left, all_words(0)) & (row < shape->end_row)};
}

#endif
