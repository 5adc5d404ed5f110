// Triangle set-up, with a queued triangle in each word of a vector: which pixels each covers, and
// how its attributes vary over them.
#ifndef PP_PSX_GPU_SIMD_TRIANGLE_H
#define PP_PSX_GPU_SIMD_TRIANGLE_H

#include "psx/gpu/simd/narrow_lanes.h"

typedef struct points {
    words x, y;
} points;

// What turns the vertices' values of any attribute into its plane.
typedef struct basis {
    points first, second;           // vertices 1 and 2, from vertex 0
    doubles reciprocal;             // of twice the signed area, times 4096
    words origin_is_1, origin_is_2; // where neither, it is vertex 0
} basis;

PP_SPECIALISED words least_of_3(words a, words b, words c) {
    return least_words(a, least_words(b, c));
}

PP_SPECIALISED words greatest_of_3(words a, words b, words c) {
    return greatest_words(a, greatest_words(b, c));
}

PP_SPECIALISED points points_of(words positions) {
    return (points){(words)((unsigned_words)positions << 16) >> 16, positions >> 16};
}

PP_SPECIALISED words at_origin(const basis *frame, words a, words b, words c) {
    return choose_words(frame->origin_is_2, c, choose_words(frame->origin_is_1, b, a));
}

// Stores the lower half of each word twice.
PP_SPECIALISED void store_twice(pp_twice *to, words value) {
    static const uint8_t lower_halves[16] = {0, 1, 0, 1, 4, 5, 4, 5, 8, 9, 8, 9, 12, 13, 12, 13};
    store(to, pick_bytes((lanes)value, repeat_16_bytes(lower_halves)));
}

// The attribute is the byte at bit `shift` of each vertex's word.
PP_SPECIALISED void set_up_planes(pp_planes *planes, size_t index, const basis *frame,
                                  const words vertices[3], int shift) {
    words a = vertices[0] >> shift & 0xFF, b = vertices[1] >> shift & 0xFF;
    words c = vertices[2] >> shift & 0xFF;
    words per_x = scale((b - a) * frame->second.y - (c - a) * frame->first.y, frame->reciprocal);
    words per_y = scale((c - a) * frame->first.x - (b - a) * frame->second.x, frame->reciprocal);
    store_twice(planes->start + index, at_origin(frame, a, b, c) << 8 | 0x80);
    store_twice(planes->x_upper + index, per_x >> 4);
    store_twice(planes->y_upper + index, per_y >> 4);
    store_twice(planes->lower + index, (per_x & 15) | (per_y & 15) << 8);
}

PP_SPECIALISED void set_up_attributes(pp_simd_work *work, size_t index, const basis *frame) {
    words colour[3], texel[3];
    PP_UNROLLED for (int i = 0; i < 3; i++) {
        colour[i] = (words)load(work->corners[i].colour + index);
        texel[i] = (words)load(work->corners[i].texel + index);
    }
    set_up_planes(&work->red, index, frame, colour, 0);
    set_up_planes(&work->green, index, frame, colour, 8);
    set_up_planes(&work->blue, index, frame, colour, 16);
    set_up_planes(&work->u, index, frame, texel, 0);
    set_up_planes(&work->v, index, frame, texel, 8);
}

// The console rounds an edge's x up. The exact x is a multiple of 1 / 511 or more and single
// precision errs by under 1 / 2048, so adding 1 - 1 / 1024 and cutting the fraction is the same.
PP_SPECIALISED void set_up_edge(pp_edges *edges, size_t index, points from, points to, words left) {
    words height = greatest_words(to.y - from.y, all_words(1));
    store(edges->start + index, (lanes)(to_floats(from.x - left) + (1.0F - 1.0F / 1024)));
    store(edges->slope + index, (lanes)(to_floats(to.x - from.x) / to_floats(height)));
    store(edges->top + index, (lanes)to_floats(from.y));
}

// y is a position's upper half, so positions sort from the top down.
PP_SPECIALISED void set_up_edges(pp_simd_work *work, size_t index, const words at[3], words left) {
    words top = least_of_3(at[0], at[1], at[2]), bottom = greatest_of_3(at[0], at[1], at[2]);
    words middle = at[0] ^ at[1] ^ at[2] ^ top ^ bottom;
    set_up_edge(&work->along, index, points_of(top), points_of(bottom), left);
    set_up_edge(&work->upper, index, points_of(top), points_of(middle), left);
    set_up_edge(&work->lower, index, points_of(middle), points_of(bottom), left);
}

// Returns all ones where the triangle draws something.
PP_SPECIALISED words set_up_box(pp_simd_work *work, size_t index, const points v[3],
                                words determinant, pp_box area) {
    points near = {least_of_3(v[0].x, v[1].x, v[2].x), least_of_3(v[0].y, v[1].y, v[2].y)};
    points far = {greatest_of_3(v[0].x, v[1].x, v[2].x), greatest_of_3(v[0].y, v[1].y, v[2].y)};
    points size = {far.x - near.x, far.y - near.y};
    words left = greatest_words(near.x, all_words(area.left));
    words top = greatest_words(near.y, all_words(area.top));
    words width = least_words(far.x, all_words(area.right + 1)) - left;
    words height = least_words(far.y, all_words(area.bottom + 1)) - top;
    words drawn = (determinant != 0) & (least_words(width, height) > 0) &
                  (size.x < PP_SPAN_LIMIT_X) & (size.y < PP_SPAN_LIMIT_Y);
    // The longest row is the one through the middle vertex: twice the area over the height.
    floats across = to_floats(greatest_words(determinant, -determinant)) /
                    to_floats(greatest_words(size.y, all_words(1)));
    store(work->left + index, (lanes)left);
    store(work->top + index, (lanes)top);
    store(work->width + index, (lanes)width);
    store(work->height + index, (lanes)(height & drawn));
    words longest_row = to_words(across) + 1;
    store(work->longest_row + index, (lanes)longest_row);
    store(work->suits_pieces + index, (lanes)((longest_row <= PP_PIECES_ROW_LIMIT) &
                                              ((size.x | size.y) < PP_PIECES_SIZE_LIMIT)));
    return drawn;
}

// Sets up the WORDS triangles from `index` on.
static void set_up_triangles(pp_simd_work *work, size_t index, pp_box area) {
    words at[3];
    points v[3];
    PP_UNROLLED for (int i = 0; i < 3; i++) {
        at[i] = (words)load(work->corners[i].position + index);
        v[i] = points_of(at[i]);
    }
    basis frame = {.first = {v[1].x - v[0].x, v[1].y - v[0].y},
                   .second = {v[2].x - v[0].x, v[2].y - v[0].y}};
    words determinant = frame.first.x * frame.second.y - frame.second.x * frame.first.y;
    words drawn = set_up_box(work, index, v, determinant, area);
    set_up_edges(work, index, at, (words)load(work->left + index));

    // The leftmost vertex, with ties broken as in the reference kernel.
    frame.origin_is_1 = v[1].x <= v[0].x;
    frame.origin_is_2 = v[2].x < least_words(v[0].x, v[1].x) - frame.origin_is_1;
    words origin = at_origin(&frame, at[0], at[1], at[2]);
    store(work->origin + index, (lanes)origin);
    store_twice(work->origin_bytes + index, (origin & 0xFF) | (origin >> 8 & 0xFF00));

    // A reciprocal a shade too large carries a whole quotient past its rounding error, and is too
    // small a change to carry any other quotient up to the next whole number.
    frame.reciprocal =
        quotients(4096 * (1 + 0x1p-48), choose_words(drawn, determinant, all_words(INT32_MAX)));
    set_up_attributes(work, index, &frame);
}

#endif
