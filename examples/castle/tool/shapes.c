// The shapes of the art language. Each is a box and a test of whether a point lies in the shape.
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "art.h"

typedef struct Figure {
    const Brush *brush;
    const double *n; // the statement's numbers
    int count;
} Figure;

typedef struct Box {
    double left, top, right, bottom;
} Box;

typedef bool Inside(const Figure *figure, double x, double y);

// A sideways gradient spans each row by itself, so that it rounds a spire as well as a column.
static void fill(Figure figure, Box box, Inside *inside) {
    for (int y = (int)floor(box.top); y < box.bottom; y++) {
        int first = (int)floor(box.left), last = (int)ceil(box.right) - 1;
        while (first <= last && !inside(&figure, first + 0.5, y + 0.5))
            first++;
        while (last > first && !inside(&figure, last + 0.5, y + 0.5))
            last--;
        for (int x = first; x <= last; x++) {
            Point within = {(x + 0.5 - box.left) / (box.right - box.left),
                            fmin(fmax((y + 0.5 - box.top) / (box.bottom - box.top), 0), 1)};
            if (figure.brush->ink.texture == '>')
                within.x = (x + 0.5 - first) / (last + 1 - first);
            if (inside(&figure, x + 0.5, y + 0.5))
                ink_pixel(figure.brush, x, y, within);
        }
    }
}

static Box corner_box(const double *n) {
    return (Box){n[0], n[1], n[0] + n[2], n[1] + n[3]};
}

static Box centre_box(const double *n, double scale) {
    return (Box){n[0] - n[2] * scale, n[1] - n[3] * scale, n[0] + n[2] * scale,
                 n[1] + n[3] * scale};
}

static Box points_box(const double *n, int count, double margin) {
    Box box = {n[0], n[1], n[0], n[1]};
    for (int i = 2; i + 1 < count; i += 2)
        box = (Box){fmin(box.left, n[i]), fmin(box.top, n[i + 1]), fmax(box.right, n[i]),
                    fmax(box.bottom, n[i + 1])};
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

static double length(double x, double y) {
    return sqrt(x * x + y * y);
}

static bool everywhere(const Figure *figure, double x, double y) {
    (void)figure, (void)x, (void)y;
    return true;
}

static void draw_rect(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, corner_box(n), everywhere);
}

static double from_centre(const double *n, double x, double y) {
    return length((x - n[0]) / n[2], (y - n[1]) / n[3]);
}

static bool in_oval(const Figure *figure, double x, double y) {
    const double *n = figure->n;
    double distance = from_centre(n, x, y);
    return distance <= 1 && (figure->count < 5 || distance > 1 - n[4] / n[2]);
}

static void draw_oval(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, centre_box(n, 1), in_oval);
}

static bool in_cloud(const Figure *figure, double x, double y) {
    return from_centre(figure->n, x, y) < 0.35 + noise(figure->brush, x, y);
}

static void draw_cloud(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, centre_box(n, 1.35), in_cloud);
}

// An equilateral arch: each side is an arc round the foot of the other.
static bool in_arch(const Figure *figure, double x, double y) {
    const double *n = figure->n;
    double width = n[2], rise = fmax(n[1] + width * 0.866 - y, 0);
    double depth = width - length(fabs(x - n[0] - width / 2) + width / 2, rise);
    return depth >= (figure->count > 4 ? n[4] : 0) && (figure->count < 6 || depth < n[5]);
}

static void draw_arch(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, corner_box(n), in_arch);
}

static bool in_poly(const Figure *figure, double x, double y) {
    const double *n = figure->n;
    bool inside = false;
    for (int i = 0, j = figure->count - 2; i < figure->count; j = i, i += 2)
        if ((n[i + 1] > y) != (n[j + 1] > y) &&
            x < n[i] + (n[j] - n[i]) * (y - n[i + 1]) / (n[j + 1] - n[i + 1]))
            inside = !inside;
    return inside;
}

static void draw_poly(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, points_box(n, count, 0), in_poly);
}

// A line's points name pixels, so it runs through their centres.
static bool in_line(const Figure *figure, double x, double y) {
    const double *n = figure->n;
    for (int i = 1; i + 3 < figure->count; i += 2) {
        double dx = n[i + 2] - n[i], dy = n[i + 3] - n[i + 1];
        double px = x - 0.5 - n[i], py = y - 0.5 - n[i + 1];
        double along = fmin(fmax((px * dx + py * dy) / (dx * dx + dy * dy + 1e-9), 0), 1);
        if (length(px - dx * along - 0.01, py - dy * along - 0.02) < n[0] / 2)
            return true;
    }
    return false;
}

static void draw_line(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, points_box(n + 1, count - 1, n[0] + 1), in_line);
}

// A broad nib held at 45 degrees, as for blackletter.
static void draw_pen(const Brush *brush, const double *n, int count) {
    double h = n[0] / 2;
    for (int i = 1; i + 3 < count; i += 2) {
        const double *p = n + i;
        double quad[] = {p[0] - h, p[1] + h, p[0] + h, p[1] - h,
                         p[2] + h, p[3] - h, p[2] - h, p[3] + h};
        draw_poly(brush, quad, COUNT(quad));
        draw_line(brush, (double[]){1.2, p[0] - 0.5, p[1] - 0.5, p[2] - 0.5, p[3] - 0.5}, 5);
    }
}

static bool in_ridge(const Figure *figure, double x, double y) {
    const double *n = figure->n;
    return y > n[1] + n[4] * fabs(noise(figure->brush, x, 0) * 2 - 1);
}

static void draw_ridge(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, corner_box(n), in_ridge);
}

static bool in_scatter(const Figure *figure, double x, double y) {
    return chance(figure->brush->seed + 7, (int)x, (int)y) * 100 < figure->n[4];
}

static void draw_scatter(const Brush *brush, const double *n, int count) {
    fill((Figure){brush, n, count}, corner_box(n), in_scatter);
}

static void draw_branch(const Brush *brush, Point at, Point step, double width, int number) {
    for (int joint = 0; joint < 3; joint++) {
        double bend = (chance(brush->seed, number, joint) - 0.5) * 0.9;
        Point to = {at.x + (step.x - step.y * bend) / 3, at.y + (step.y + step.x * bend) / 3};
        draw_line(brush, (double[]){fmax(width, 1), at.x, at.y, to.x, to.y}, 5);
        at = to;
        width *= 0.92;
    }
    for (int side = 0; side < 2 && number < 64; side++) {
        double turn = (side ? 1 : -1) * (0.2 + 0.65 * chance(brush->seed, number, side + 3));
        double scale = (0.6 + 0.25 * chance(brush->seed, number, side + 5)) / length(1, turn);
        Point next = {(step.x - step.y * turn) * scale, (step.y + step.x * turn) * scale};
        draw_branch(brush, at, next, width * 0.8, number * 2 + side);
    }
}

static void draw_tree(const Brush *brush, const double *n, int count) {
    (void)count;
    draw_branch(brush, (Point){n[0], n[1]}, (Point){n[2], n[3]}, n[4], 1);
}

// Inks the pixels that are (or are not) clear, and whose neighbour at one of `steps` differs.
static void ink_edges(const Brush *brush, bool clear, const double *steps, int count) {
    Picture before = *brush->picture;
    size_t size = (size_t)before.width * (size_t)before.height;
    before.pixels = memcpy(allocate(size), brush->picture->pixels, size);
    for (int y = 0; y < before.height; y++) {
        for (int x = 0; x < before.width; x++) {
            bool edge = false;
            for (int i = 0; i + 1 < count; i += 2) {
                const uint8_t *next = pixel_at(&before, x + (int)steps[i], y + (int)steps[i + 1]);
                edge |= next && !*next != clear;
            }
            if (edge && !*pixel_at(&before, x, y) == clear)
                ink_pixel(brush, x, y, (Point){1.0 * x / before.width, 1.0 * y / before.height});
        }
    }
    free(before.pixels);
}

static void draw_rim(const Brush *brush, const double *n, int count) {
    ink_edges(brush, false, n, count);
}

static void draw_outline(const Brush *brush, const double *n, int count) {
    static const double around[] = {1, 0, -1, 0, 0, 1, 0, -1};
    ink_edges(brush, true, count ? n : around, count ? count : COUNT(around));
}

const Shape *find_shape(const char *name) {
    enum { MANY = 2 * MAX_POINTS };
    static const Shape shapes[] = {
        {"rect", 4, 4, false, 0, draw_rect},   {"oval", 4, 5, false, 0, draw_oval},
        {"cloud", 4, 4, false, 0, draw_cloud}, {"arch", 4, 6, false, 0, draw_arch},
        {"ridge", 5, 5, false, 0, draw_ridge}, {"scatter", 5, 5, false, 0, draw_scatter},
        {"tree", 5, 5, false, 0, draw_tree},   {"poly", 6, MANY, true, 0, draw_poly},
        {"line", 5, MANY, true, 1, draw_line}, {"pen", 5, MANY, true, 1, draw_pen},
        {"rim", 2, MANY, true, 0, draw_rim},   {"outline", 0, MANY, true, 0, draw_outline},
    };
    for (int i = 0; i < COUNT(shapes); i++)
        if (strcmp(shapes[i].name, name) == 0)
            return &shapes[i];
    return NULL;
}
