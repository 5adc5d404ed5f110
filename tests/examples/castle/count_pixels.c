// Usage: count-pixels DUMP
// Prints, for each frame, how many pixels of the drawing area its polygons and rectangles cover.
#include <stdio.h>

#include "porting/replay.h"

static long covered;
static pp_vram sheet;

// Paints the triangle flat on a clean sheet, and counts its pixels while wiping them off.
static void count_triangle(const pp_canvas *canvas, const pp_vertex *corners) {
    pp_canvas plain = {.pixels = sheet.words, .area = canvas->area, .mask_set = PP_MASK_BIT};
    pp_kernel_reference.polygon(&plain, &(pp_brush){.blend = PP_BLEND_NONE}, corners, 3);
    pp_box box = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    for (const pp_vertex *corner = corners; corner < corners + 3; corner++)
        box = (pp_box){pp_min(box.left, corner->x), pp_min(box.top, corner->y),
                       pp_max(box.right, corner->x), pp_max(box.bottom, corner->y)};
    box = pp_box_overlap(box, canvas->area);
    for (int y = box.top; y <= box.bottom; y++) {
        uint16_t *row = pp_canvas_row(&plain, y);
        for (int x = box.left; x <= box.right; x++) {
            covered += row[x] != 0;
            row[x] = 0;
        }
    }
}

static void count_polygon(const pp_canvas *canvas, const pp_brush *brush, const pp_vertex *vertices,
                          int count) {
    (void)brush;
    for (int first = 0; first + 3 <= count; first++)
        count_triangle(canvas, vertices + first);
}

static void count_rectangle(const pp_canvas *canvas, const pp_brush *brush,
                            const pp_rectangle *shape) {
    (void)brush;
    int32_t x = shape->corner.x, y = shape->corner.y;
    pp_box box =
        pp_box_overlap((pp_box){x, y, x + shape->width - 1, y + shape->height - 1}, canvas->area);
    if (!pp_box_is_empty(box))
        covered += (box.right - box.left + 1) * (box.bottom - box.top + 1);
}

int main(int argc, char **argv) {
    pp_kernel counter = pp_kernel_reference;
    counter.polygon = count_polygon;
    counter.rectangle = count_rectangle;
    pp_error error;
    pp_replay *replay = argc == 2 ? pp_replay_open(argv[1], &counter, &error) : NULL;
    if (!replay) {
        fprintf(stderr, "%s\n", argc == 2 ? error.message : "usage: count-pixels DUMP");
        return 1;
    }
    for (covered = 0; pp_replay_frame(replay); covered = 0)
        printf("%ld\n", covered);
    pp_replay_close(replay);
    return 0;
}
